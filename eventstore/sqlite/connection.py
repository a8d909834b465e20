"""One connection to the file, and one transaction on it at a time."""

import errno
import os
import platform
import sqlite3
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiosqlite
import anyio

from eventstore.records import Cause, StorageError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))

# SQLite waits in a thread that nothing can stop, so it waits briefly and we come back.
_BUSY_SECONDS = 0.1
_RETRY_SECONDS = 0.002

# Reusing the journal halves the time of a commit. Windows would hold it open, against another process's removal of it.
_JOURNAL_MODE = "DELETE" if sys.platform == "win32" else "PERSIST"

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_IOERR: "io",
}


class Connection:
    """Opens at first use, and again after a failure. Must be closed, or the process cannot end.

    It keeps SQLite's rollback journal: in WAL mode, older releases may lose commits when processes share a file.
    """

    def __init__(self, path: Path, patience: float, *, writes: bool) -> None:
        self._path, self._patience, self._writes = path, patience, writes
        self._database: aiosqlite.Connection | None = None
        self._file: tuple[int, bool] | None = None
        self._turn = anyio.Lock(fast_acquire=True)
        self.origin = ""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            try:
                await self._once_unlocked(self._begin)
                assert self._database
                # A cancelled statement still runs in its thread, so a transaction is never left halfway.
                with anyio.CancelScope(shield=True):
                    yield self._database
                    await self._once_unlocked(self._database.commit)
            except sqlite3.Error as error:
                await self._disconnect()
                raise StorageError(cause_of(error), str(error)) from error
            except BaseException:
                await self._roll_back()
                raise

    async def vacuum(self) -> None:
        """Writes the file anew from its live rows, and removes the journal, which holds pages as they were."""
        async with self.transaction() as database:
            await database.commit()  # VACUUM is a transaction of its own.

            async def rewrite() -> None:
                await _set_journal_mode(database, "DELETE")
                await database.execute("VACUUM")

            await self._once_unlocked(rewrite)
        await self.close()  # The next connection reuses its journal again.

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            async with self._turn:
                # Removes the journal unless it is in use. SQLite can tell that only of the file that it has open.
                if self._database and self._writes and self._file == _file_at(self._path):
                    with suppress(sqlite3.Error):
                        await _set_journal_mode(self._database, "DELETE")
                await self._disconnect()

    async def _once_unlocked(self, step: Callable[[], Awaitable[None]]) -> None:
        deadline = anyio.current_time() + self._patience
        while True:
            await anyio.lowlevel.checkpoint_if_cancelled()
            try:
                with anyio.CancelScope(shield=True):
                    return await step()
            except sqlite3.Error as error:
                if cause_of(error) != "locked" or anyio.current_time() > deadline:
                    raise
            await anyio.sleep(_RETRY_SECONDS)

    async def _begin(self) -> None:
        # A connection would stay on a file that a restore has replaced, or read-only after its cause is gone.
        if self._file != _file_at(self._path):
            await self._disconnect()
        # With a journal already there SQLite would write, though it could never remove it.
        if self._writes and self._path.parent.is_dir() and not os.access(self._path.parent, os.W_OK):
            raise StorageError("read-only", str(self._path.parent))
        try:
            database = self._database or await self._connect()
            # Others go on reading until a writer commits.
            await database.execute("BEGIN IMMEDIATE" if self._writes else "BEGIN")
            # Each time, since a newer release may have migrated the file meanwhile.
            version = await _schema_version(database)
        except BaseException:
            await self._disconnect()
            raise
        if not version:  # The file was emptied under this connection.
            await self._disconnect()
            await self._begin()

    async def _connect(self) -> aiosqlite.Connection:
        # A reader creates nothing: where there is no file yet, it reads an empty database.
        in_memory = not self._writes and _is_absent(self._path)
        if self._writes:
            _make_folder(self._path.parent)
        target = ":memory:" if in_memory else self._path
        self._database = database = await aiosqlite.connect(target, isolation_level=None, timeout=_BUSY_SECONDS)
        if self._writes:
            await _set_journal_mode(database, _JOURNAL_MODE)
        # Where a commit is the removal of the journal, only EXTRA makes it survive a power cut. macOS needs fullfsync.
        await database.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;")
        await database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
        # A large transaction stays in memory, up to about 1 GB: once written to the file, it would block readers.
        await database.execute("PRAGMA cache_spill = 250000")
        if (version := await _schema_version(database)) < len(MIGRATIONS):
            try:
                await _migrate(database)
            except sqlite3.Error as error:
                # Every version has the same log and queue, so a file that cannot be written can be read as it is.
                if self._writes or not version or cause_of(error) not in ("read-only", "full"):
                    raise
                await database.rollback()
        identity = "".join(row[0] for row in await database.execute_fetchall("SELECT id FROM identity"))
        self._file = None if in_memory else _file_at(self._path)
        self.origin = f"{identity} {platform.node()} {self._path.resolve()}"
        return database

    async def _roll_back(self) -> None:
        if self._database:
            try:
                with anyio.CancelScope(shield=True):
                    await self._database.rollback()
            except sqlite3.Error:
                await self._disconnect()

    async def _disconnect(self) -> None:
        """Closing rolls back whatever was begun."""
        database, self._database = self._database, None
        if database:
            with anyio.CancelScope(shield=True), suppress(sqlite3.Error):
                await database.close()


def cause_of(error: sqlite3.Error) -> Cause:
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged")


def journal_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-journal")


def _file_at(path: Path) -> tuple[int, bool] | None:
    try:
        return path.stat().st_ino, os.access(path, os.W_OK)
    except OSError:
        return None


def _is_absent(path: Path) -> bool:
    """A file that cannot be reached may well be there."""
    try:
        path.stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError("full" if error.errno == errno.ENOSPC else "read-only", str(error)) from error


async def _set_journal_mode(database: aiosqlite.Connection, mode: str) -> None:
    """A file that another program has put in WAL mode stays so: it cannot leave while anyone else has it open."""
    ((current,),) = await database.execute_fetchall("PRAGMA journal_mode")
    if current != "wal":
        await database.executescript(f"PRAGMA journal_mode = {mode}; PRAGMA journal_size_limit = 1048576;")


async def _schema_version(database: aiosqlite.Connection) -> int:
    ((version,),) = await database.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError("newer", str(version))
    return int(version)


async def _migrate(database: aiosqlite.Connection) -> None:
    await database.execute("BEGIN EXCLUSIVE")
    # Read again under the lock: another first start may have come before.
    version = await _schema_version(database)
    if version <= 0 and await database.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise StorageError("damaged", "user_version")
    for script in MIGRATIONS[version:]:
        for statement in script.read_text(encoding="utf-8").split(";\n"):
            await database.execute(statement)
    await database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    await database.commit()
