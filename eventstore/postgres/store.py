"""The store: a pool that reads and one that writes, so that reads do not queue behind writers who wait for a lock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

import anyio
from psycopg_pool import AsyncConnectionPool

from eventstore.channel import Channel
from eventstore.postgres import schema
from eventstore.postgres.connections import Connection, Server, transaction
from eventstore.postgres.deliveries import PostgresDeliveries
from eventstore.postgres.tables import PostgresLog, PostgresQueue, PostgresSql
from eventstore.store import Transaction

PATIENCE_SECONDS = 15.0

_READERS, _WRITERS = 4, 6


class PostgresStore:
    """Connects, and migrates, at first use. Raises `BadAddress` at once."""

    def __init__(self, url: str, patience: float = PATIENCE_SECONDS) -> None:
        self.server = Server(url, patience)
        self._readers, self._writers = self.server.pool(_READERS), self.server.pool(_WRITERS)
        self._opening, self._is_open = anyio.Lock(), False
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.channel = Channel()
        self.deliveries = PostgresDeliveries(self.server, self._readers, self.channel, self.open)

    async def open(self) -> None:
        if self._is_open:
            return
        async with self._opening:
            if not self._is_open:
                async with self.server.connection() as connection:
                    await schema.migrate(connection)
                await self._readers.open()
                await self._writers.open()
                self._is_open = True

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        async with self._transaction(self._readers, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY") as tables:
            yield Transaction(*tables)

    @asynccontextmanager
    async def writing(self, *streams: str) -> AsyncIterator[Transaction]:
        # At this level each statement sees what the lock's last holder committed.
        begin = f"BEGIN ISOLATION LEVEL READ COMMITTED; {schema.locking(streams)}"
        async with AsyncExitStack() as turns:
            # This process's writers of one stream wait here, so that they cannot take all the connections.
            for stream in sorted(set(streams)):
                await turns.enter_async_context(self._turns.setdefault(stream, asyncio.Lock()))
            async with self._transaction(self._writers, begin) as (log, queue, sql):
                yield Transaction(log, queue, sql)
        self.channel.announce_saved(queue.saved)

    async def damage(self) -> list[str]:
        """The server's files are its operator's to check, with pg_amcheck. Raises if it cannot be read."""
        async with self.reading():
            return []

    async def scrub(self) -> None:
        """Only the accounts are written anew: to rewrite the log would stop the whole school meanwhile."""
        async with self.server.connection() as connection:
            await connection.execute(f"SET lock_timeout = '{self.server.patience:.3f}s'")
            await connection.execute("VACUUM (FULL, ANALYZE) accounts")
            await connection.execute("VACUUM events, snapshots, jobs")

    async def close(self) -> None:
        with anyio.CancelScope(shield=True):
            await self._readers.close()
            await self._writers.close()

    @asynccontextmanager
    async def _transaction(
        self, pool: AsyncConnectionPool[Connection], begin: str
    ) -> AsyncIterator[tuple[PostgresLog, PostgresQueue, PostgresSql]]:
        await self.open()
        # Each time, since a newer release may have migrated the database meanwhile.
        async with transaction(pool, f"{begin}; SELECT id, schema_version FROM identity") as cursor:
            ((identity, version),) = await cursor.fetchall()
            schema.require_known(version)
            connection = cursor.connection
            log = PostgresLog(connection, f"{identity} {connection.info.dbname}")
            yield log, PostgresQueue(connection, self.deliveries), PostgresSql(connection)
