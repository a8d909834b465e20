"""The log and the queue, on a connection that is in a transaction."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

import aiosqlite

from eventstore.records import Job
from eventstore.rows import job_row, named_queries
from eventstore.sql import Row, Value
from eventstore.tables import LogTable, QueueTable, Table

_SQL = named_queries(Path(__file__).with_name("queries.sql"))


class _Table(Table):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _query(self, name: str, /, *values: Any, **named: Any) -> list[Any]:
        return list(await self._connection.execute_fetchall(_SQL[name], named or values))

    def _listed(self, values: Collection[str]) -> str:
        return json.dumps(list(values))


class SqliteSql(_Table):
    async def run(self, statement: str, /, **values: Value) -> list[Row]:
        async with self._connection.execute(statement, values) as cursor:
            names = [column[0] for column in cursor.description or ()]
            return [dict(zip(names, row, strict=True)) for row in await cursor.fetchall()]


class SqliteLog(_Table, LogTable):
    def __init__(self, connection: aiosqlite.Connection, origin: str) -> None:
        super().__init__(connection)
        self.origin = origin

    async def _insert(self, rows: list[tuple[Any, ...]]) -> None:
        await self._connection.executemany(_SQL["append"], rows)

    async def absorb(self, other: Path) -> int:
        await self._connection.execute("ATTACH ? AS other", [str(other)])
        await self._query("absorb_jobs")
        before = self._connection.total_changes
        await self._query("absorb_events")
        return self._connection.total_changes - before

    async def erase(self, stream: str) -> None:
        for name in ("erase_events", "erase_snapshot", "erase_jobs"):
            await self._query(name, stream)


class SqliteQueue(_Table, QueueTable):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.saved: list[Job] = []

    async def save(self, *jobs: Job) -> None:
        await self._connection.executemany(_SQL["save_job"], [job_row(job) for job in jobs])
        self.saved += jobs
