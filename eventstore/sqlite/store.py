"""The store: a connection that reads and one that writes, so that reads do not queue behind writes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import anyio

from eventstore.channel import Channel
from eventstore.sqlite import copies
from eventstore.sqlite.connection import Connection
from eventstore.sqlite.tables import SqliteLog, SqliteQueue, SqliteSql
from eventstore.store import Transaction

PATIENCE_SECONDS = 10.0


class SqliteStore:
    deliveries = None

    def __init__(self, path: Path, patience: float = PATIENCE_SECONDS) -> None:
        """`patience` is how long a lock that another process holds is waited for."""
        self._path = path
        self._reader = Connection(path, patience, writes=False)
        self._writer = Connection(path, patience, writes=True)
        self.channel = Channel()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self._reader.transaction() as database:
            yield Transaction(SqliteLog(database, self._reader.origin), SqliteQueue(database), SqliteSql(database))

    @asynccontextmanager
    async def writing(self, *streams: str) -> AsyncIterator[Transaction]:
        """SQLite has one lock, which covers these streams with all the others."""
        async with self._writer.transaction() as database:
            queue = SqliteQueue(database)
            yield Transaction(SqliteLog(database, self._writer.origin), queue, SqliteSql(database))
        self.channel.announce_saved(queue.saved)

    async def absorb(self, other: Path) -> int:
        """Adds the events and finished jobs of another file, less those known or closed here, and counts the events.

        One lock covers every learner, and this holds it a fraction of the time that appending would.
        """
        try:
            async with self._writer.transaction() as database:
                return await SqliteLog(database, self._writer.origin).absorb(other)
        finally:
            await self._writer.close()  # Lets go of the other file.

    async def damage(self) -> list[str]:
        async with self._reader.transaction():
            if not self._path.exists():
                return []
        return await anyio.to_thread.run_sync(copies.damage_in_a_copy, self._path)

    async def scrub(self) -> None:
        await self._writer.vacuum()

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
