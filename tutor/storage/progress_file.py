"""`progress.json`: a subscriber to the histories. It is output only, and replaced whole."""

import hashlib
import json
import logging
import os
from collections.abc import Callable
from pathlib import Path

from pydantic_core import to_json

from eventstore.records import StorageError
from tutor.domain.history import History
from tutor.replies import Progress
from tutor.storage.histories import Histories
from workers.refusal import Json

FORMAT_VERSION = 1

_log = logging.getLogger(__name__)


class ProgressFiles:
    def __init__(
        self, histories: Histories, path: Callable[[str], Path], progress: Callable[[History], Progress]
    ) -> None:
        self._histories, self.path, self._progress = histories, path, progress

    async def update(self, learner: str, history: History) -> bool:
        """Makes the file agree with the log. False if it could not, which fails nothing else."""
        path = self.path(learner)
        try:
            if existing(path) != content(self._progress(history)):
                # From a fresh read under the lock, or a slower process could move the file backwards.
                async with self._histories.writing(learner) as writer:
                    write(path, content(self._progress(writer.history)))
        except (OSError, StorageError) as error:
            _log.warning("%s: %s", path, error)
            return False
        return True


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
        _replace(path.with_name(f"{path.name}.{hashlib.sha256(found).hexdigest()[:8]}.bak"), found)
    _replace(path, wanted)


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
