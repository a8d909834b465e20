"""`progress.json`: a subscriber to the histories. It is output only, and replaced whole."""

import hashlib
import json
import logging
import math
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import to_json

from curriculum.catalogue import say
from eventstore.records import StorageError
from eventstore.store import Store
from tutor.domain.history import History
from tutor.files import write_whole
from tutor.replies import Progress
from tutor.settings import Settings
from tutor.storage.backups import Backups
from tutor.storage.folding import time_of
from tutor.storage.histories import Histories
from workers.refusal import Json, Reply

FORMAT_VERSION = 1

_log = logging.getLogger(__name__)


class _CourseEarned(Reply):
    id: str
    exercises_solved: int


class _Earned(Reply):
    solved: list[str]
    courses: list[_CourseEarned]
    questions_answered: int = 0


class ProgressFiles:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        histories: Histories,
        backups: Backups,
        progress: Callable[[History], Progress],
    ) -> None:
        self._store, self._histories, self._backups, self._progress = store, histories, backups, progress
        self._database, self.path = settings.database, settings.progress_file

    async def update(self, learner: str, history: History) -> bool:
        """Makes the file agree with the log. False if it could not, which fails nothing else."""
        path = self.path(learner)
        try:
            if (found := existing(path)) != content(self._progress(history)):
                if found and await self._outlived_the_log(learner, history):
                    write_whole(kept := _beside(path, found, "lost"), found)
                    _log.warning(say("data-kept", path=str(kept)))
                # From a fresh read under the lock, or a slower process could move the file backwards.
                async with self._histories.writing(learner) as writer:
                    write(path, content(self._progress(writer.history)))
                    for kept in self._kept(learner):
                        if not self._is_ahead(kept, writer.history):
                            kept.unlink()
        except (OSError, StorageError) as error:
            _log.warning("%s: %s", path, error)
            return False
        return True

    def known_loss(self, learner: str, history: History) -> str | None:
        """What to tell a learner whose progress the log has lost, until it is back or the kept file is deleted."""
        with suppress(OSError):
            for kept in self._kept(learner):
                if self._is_ahead(kept, history):
                    return self._told(kept)
        return None

    async def loss(self, learner: str, history: History) -> str | None:
        """The same, also where no update has put the file aside yet."""
        with suppress(OSError):
            if await self._outlived_the_log(learner, history):
                return self._told(self.path(learner))
        return self.known_loss(learner, history)

    def remove(self, learner: str) -> None:
        with suppress(OSError):
            self.path(learner).unlink()

    async def _outlived_the_log(self, learner: str, history: History) -> bool:
        """A file that claims too much may just have been edited. After a loss the log is younger, or a backup ahead."""
        path = self.path(learner)
        # Asked twice, since another process may have added to the log and the file after `history` was read.
        if not (self._is_ahead(path, history) and self._is_ahead(path, await self._histories.read(learner))):
            return False
        async with self._store.reading() as (log, _, _):
            page, names = await log.read(learner), await log.versions()
        # On Windows and macOS, `Ada` and `ada` share one file.
        if any(name != learner and name.casefold() == learner.casefold() for name in names):
            return False
        if not page or time_of(page[0]).timestamp() > path.stat().st_mtime:
            return True
        return any([await self._backups.is_ahead(backup) for backup in self._backups.files()])

    def _is_ahead(self, file: Path, history: History) -> bool:
        """Whether it records something that this history never earned, even before a reset."""
        try:
            saved = _Earned.model_validate(as_ours(existing(file) or b""))
        except ValidationError:
            return False
        ever = self._progress(replace(history, resets=()))
        solved_in = {course.id: course.exercises_solved for course in ever.courses}
        return not (
            {*saved.solved} <= {*ever.solved}
            and saved.questions_answered <= (ever.questions_answered or 0)
            and all(course.exercises_solved <= solved_in.get(course.id, math.inf) for course in saved.courses)
        )

    def _kept(self, learner: str) -> list[Path]:
        path = self.path(learner)
        return sorted(path.parent.glob(f"{path.name}.*.lost"))

    def _told(self, file: Path) -> str:
        return say("data-lost", database=str(self._database), path=str(file), name=file.name)


def content(progress: Progress) -> bytes:
    saved = {"format_version": FORMAT_VERSION, **progress.plain()}
    return to_json(saved, indent=2) + b"\n"


def existing(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def as_ours(saved: bytes) -> Json | None:
    try:
        data = json.loads(saved)
    except (ValueError, RecursionError):
        return None
    ours = (
        isinstance(data, dict)
        and data.get("format_version") == FORMAT_VERSION
        and {"solved", "badge_titles"} <= {*data}
    )
    return dict(data) if ours else None


def write(path: Path, wanted: bytes) -> None:
    """Only under the learner's write lock. A file that may be another program's is copied beside it first."""
    found = existing(path)
    if found == wanted:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if found and as_ours(found) is None:
        _replace(_beside(path, found, "bak"), found)
    _replace(path, wanted)


def _beside(path: Path, data: bytes, suffix: str) -> Path:
    return path.with_name(f"{path.name}.{hashlib.sha256(data).hexdigest()[:8]}.{suffix}")


def _replace(path: Path, data: bytes) -> None:
    # One fixed name, so that a crash leaves at most one behind.
    draft = path.with_name(f".{path.name}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
