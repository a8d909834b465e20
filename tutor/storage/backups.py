"""Automatic backups of the SQLite file: a subscriber to the histories."""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import anyio

from eventstore.records import StorageError
from eventstore.sqlite import copies
from eventstore.store import Store
from tutor.domain.events import HardwareRunRequested
from tutor.domain.history import History
from tutor.files import replacing

_KEPT_DAYS = 3
_STALE_SECONDS = 3600
_SMALL_BYTES = 5 << 20  # Up to here a copy is too quick to be felt.
_DAY = slice(len("tutor-"), len("tutor-YYYYMMDD"))

_log = logging.getLogger(__name__)


def backups_in(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob("tutor-*.sqlite3"), reverse=True)


class Backups:
    def __init__(self, store: Store, database: Path, folder: Path, progress_file: Callable[[str], Path]) -> None:
        self._store, self._database, self.folder, self._progress_file = store, database, folder, progress_file

    def files(self) -> list[Path]:
        return backups_in(self.folder)

    async def update(self, learner: str, history: History) -> None:
        """Takes a backup if one is due. A failure fails nothing else."""
        if history.version:
            await self.refresh(learner)

    async def refresh(self, learner: str | None = None) -> None:
        """With no learner, only a stale backup is renewed."""
        try:
            if self._is_due(learner):
                await self._prune(await anyio.to_thread.run_sync(self._take))
        except (OSError, StorageError) as error:
            _log.warning("%s: %s", self.folder, error)

    async def is_ahead(self, backup: Path) -> bool:
        """Whether it holds events that the log lacks. One that cannot be read holds none."""
        try:
            last = await anyio.to_thread.run_sync(copies.last_settled_events, backup)
        except StorageError:
            return False
        async with self._store.reading() as (log, _, _):
            return len(await log.known(last)) < len(last)

    def _is_due(self, learner: str | None) -> bool:
        """After any change once the last one is stale, and while the database is small, after any progress."""
        taken, database = max((file.stat().st_mtime for file in self.files()), default=0), self._database.stat()
        if database.st_mtime < taken <= time.time():
            return False
        if abs(time.time() - taken) > _STALE_SECONDS:
            return True
        if learner is None or database.st_size > _SMALL_BYTES:
            return False
        return self._progress_file(learner).stat().st_mtime >= taken

    def _take(self) -> Path:
        began = datetime.now(UTC)
        backup = self.folder / f"tutor-{began:%Y%m%d-%H%M%S-%f}.sqlite3"
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(backup) as draft:
            copies.copy(self._database, draft)
            # A backup that is put back by hand would send again what has been sent since.
            copies.drop_unsent_jobs(draft, HardwareRunRequested.kind)
            if damage := copies.damage(draft):
                raise StorageError("damaged", damage[0])
            os.utime(draft, (began.timestamp(),) * 2)
        return backup

    async def _prune(self, newest: Path) -> None:
        """Leaves the last backup of each of the last days, and any that holds what the log has lost."""
        days = {newest.name[_DAY]}
        for backup in (file for file in self.files() if file.name < newest.name):
            if backup.name[_DAY] not in days and len(days) < _KEPT_DAYS:
                days.add(backup.name[_DAY])
            elif not await self.is_ahead(backup):
                with suppress(OSError):  # Another process may be reading it, or have removed it.
                    backup.unlink()
