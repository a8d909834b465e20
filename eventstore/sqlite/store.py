"""The store and the queue on one SQLite file, which several processes may share."""

import errno
import json
import os
import platform
import sqlite3
import time
from collections.abc import AsyncIterator, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path

import aiosqlite
import anyio

from eventstore.protocols import Taker
from eventstore.records import Cause, Job, LeaseLost, StorageError
from eventstore.sqlite.tables import SqliteWork, job_of

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
LEASE_SECONDS = 10.0
PATIENCE_SECONDS = 10.0

# SQLite waits in a thread that nothing can stop, so it waits briefly and we come back.
_BUSY_SECONDS = 0.1

_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read-only",
    sqlite3.SQLITE_CANTOPEN: "read-only",
    sqlite3.SQLITE_PERM: "read-only",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_LOCKED: "locked",
    sqlite3.SQLITE_IOERR: "io",
}


class SqliteStore:
    """Opens its file at first use, and again after a failure. Must be closed, or the process cannot end.

    It keeps SQLite's rollback journal: in WAL mode, older releases may lose commits when processes share a file.
    """

    def __init__(self, path: Path, lease: float = LEASE_SECONDS, patience: float = PATIENCE_SECONDS) -> None:
        self._path, self._lease, self._patience = path, lease, patience
        self._connection: aiosqlite.Connection | None = None
        self._origin = ""
        self._memo: dict[str, object] = {}
        self._others_commits: int | None = None
        self._taker: Taker | None = None
        self._file: tuple[int, bool] | None = None
        self._lock = anyio.Lock(fast_acquire=True)

    def read(self) -> AbstractAsyncContextManager[SqliteWork]:
        return self._transaction("BEGIN")

    def write(self) -> AbstractAsyncContextManager[SqliteWork]:
        # Exclusive from the start, so that a commit never has to wait for a reader.
        return self._transaction("BEGIN EXCLUSIVE")

    def offer_new_jobs_to(self, taker: Taker | None) -> None:
        self._taker = taker

    async def claim(self, kinds: Collection[str], busy: Collection[str], only: Collection[str] | None) -> Job | None:
        async def due(work: SqliteWork) -> Job | None:
            lists = {"kinds": [*kinds], "busy": [*busy], "only": None if only is None else [*only]}
            named = {name: json.dumps(values) for name, values in lists.items()}
            return next(map(job_of, await work.query("due", now=time.time(), lease=self._lease, **named)), None)

        if not self._connection and _file_at(self._path) is None:
            return None
        # An idle server only reads, so that it stands in nobody's way.
        async with self.read() as work:
            if not await due(work):
                return None
        async with self.write() as work:
            job = await due(work)
            return job and await self._claimed(job, work)

    async def renew(self, claimed: Job) -> bool:
        async with self.write() as work:
            try:
                await work.hold(claimed)
            except LeaseLost:
                return False
            await work.query("renew", time.time() + self._lease, claimed.id, claimed.token)
        return True

    async def release(self, claimed: Job) -> None:
        async with self.write() as work:
            await work.query("release", claimed.id, claimed.token)

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            async with self._lock:
                await self._disconnect()

    @asynccontextmanager
    async def _transaction(self, begin: str) -> AsyncIterator[SqliteWork]:
        deadline = anyio.current_time() + self._patience
        while True:
            await anyio.lowlevel.checkpoint_if_cancelled()
            async with self._lock:
                # A cancelled statement still runs in its thread, so a transaction is never left halfway.
                with anyio.CancelScope(shield=True):
                    begun = False
                    try:
                        connection = await self._begin(begin)
                        begun = True
                        yield (work := SqliteWork(connection, self._origin, self._memo))
                        await self._commit(connection, work)
                        return
                    except sqlite3.Error as error:
                        await self._disconnect()
                        cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, "damaged")
                        if begun or cause != "locked" or anyio.current_time() > deadline:
                            raise StorageError(cause, str(error)) from error
                    except BaseException:
                        await self._disconnect()
                        raise
            await anyio.sleep(0.002)

    async def _commit(self, connection: aiosqlite.Connection, work: SqliteWork) -> None:
        job, taker = work.new_job, self._taker
        if job and taker and taker.has_room_for(job):
            # The work starts while the disk syncs. Should the commit fail, its claim will hold nothing.
            taker.take(await self._claimed(job, work))
        await connection.commit()

    async def _claimed(self, job: Job, work: SqliteWork) -> Job:
        await work.query("claim", time.time() + self._lease, job.id)
        return replace(job, token=job.token + 1, attempts=job.attempts + 1)

    async def _begin(self, begin: str) -> aiosqlite.Connection:
        # A connection would stay on a file that a restore has replaced, or read-only after its cause is gone.
        if self._file != _file_at(self._path):
            await self._disconnect()
        connection = self._connection or await self._connect()
        await connection.execute(begin)
        # This number changes when another connection commits, which may be a newer release that migrates the file.
        ((others_commits,),) = await connection.execute_fetchall("PRAGMA data_version")
        if others_commits != self._others_commits:
            self._memo.clear()
            await _schema_version(connection)
            self._others_commits = others_commits
        return connection

    async def _connect(self) -> aiosqlite.Connection:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError("full" if error.errno == errno.ENOSPC else "read-only", str(error)) from error
        self._connection = connection = await aiosqlite.connect(self._path, isolation_level=None, timeout=_BUSY_SECONDS)
        await connection.execute("PRAGMA synchronous = FULL")
        if await _schema_version(connection) < len(MIGRATIONS):
            await _migrate(connection)
        identity = "".join(row[0] for row in await connection.execute_fetchall("SELECT id FROM identity"))
        self._file = _file_at(self._path)
        self._origin = f"{identity} {platform.node()} {self._path.resolve()}"
        return connection

    async def _disconnect(self) -> None:
        """Closing rolls back whatever was begun."""
        connection, self._connection, self._others_commits = self._connection, None, None
        if connection:
            with suppress(sqlite3.Error):
                await connection.close()


def _file_at(path: Path) -> tuple[int, bool] | None:
    try:
        return path.stat().st_ino, os.access(path, os.W_OK)
    except OSError:
        return None


async def _schema_version(connection: aiosqlite.Connection) -> int:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version > len(MIGRATIONS):
        raise StorageError("newer", str(version))
    return int(version)


async def _migrate(connection: aiosqlite.Connection) -> None:
    await connection.execute("BEGIN EXCLUSIVE")
    # Read again under the lock: another first start may have come before.
    version = await _schema_version(connection)
    if version <= 0 and await connection.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise StorageError("damaged", "user_version")
    for script in MIGRATIONS[version:]:
        for statement in script.read_text(encoding="utf-8").split(";\n"):
            await connection.execute(statement)
    await connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    await connection.commit()
