"""Whole copies of a database that may be in use, by SQLite's own backup. Each call blocks."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from eventstore.records import StorageError
from eventstore.sqlite.connection import cause_of

_PATIENCE_SECONDS = 10


def copy(source: Path, target: Path) -> None:
    """Writers wait for about as long as it takes to copy the file."""
    with _opened(source) as original, closing(sqlite3.connect(target)) as duplicate:
        # The backup would wait for a lock without end, so it is taken first.
        original.executescript("BEGIN; SELECT 1 FROM sqlite_master;")
        duplicate.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
        original.backup(duplicate)


def drop_unsent_jobs(path: Path, kind: str) -> None:
    """Takes out of a copy's queue the open jobs of that kind that have no remote id."""
    with _opened(path) as database:
        query = "DELETE FROM jobs WHERE kind = ? AND status IN ('queued', 'running') AND remote_id IS NULL"
        database.execute(query, [kind])


def damage(path: Path) -> list[str]:
    with _opened(path) as database:
        return [row[0] for row in database.execute("PRAGMA integrity_check(5)") if row[0] != "ok"]


def damage_in_a_copy(path: Path) -> list[str]:
    """The check is slow, and nobody could commit while it read the file itself."""
    with tempfile.TemporaryDirectory() as folder:
        copy(path, duplicate := Path(folder, "copy"))
        return damage(duplicate)


def last_settled_events(path: Path) -> set[str]:
    """The id of each stream's last event that does not wait for a job's outcome: an import leaves out the others."""
    with _opened(path) as database:
        query = "SELECT id, max(version) FROM events WHERE job_id IS NULL OR closes_job GROUP BY stream"
        return {row[0] for row in database.execute(query)}


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():  # SQLite would create it.
        raise StorageError("io", str(path))
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS, isolation_level=None)) as database:
            yield database
    except sqlite3.Error as error:
        raise StorageError(cause_of(error), str(error)) from error
