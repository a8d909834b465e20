"""The log and the queue, on a connection that is in a transaction."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from psycopg.rows import dict_row

from eventstore.postgres.connections import SQL, Connection, storage_errors
from eventstore.postgres.deliveries import PostgresDeliveries
from eventstore.records import OPEN, Job
from eventstore.rows import job_row
from eventstore.sql import Row, Value
from eventstore.tables import LogTable, QueueTable, Table


class _Table(Table):
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def _query(self, name: str, /, *values: Any, **named: Any) -> list[Any]:
        with storage_errors():
            cursor = await self._connection.execute(SQL[name], named or values)
            return await cursor.fetchall() if cursor.rownumber is not None else []

    def _listed(self, values: Collection[str]) -> list[str]:
        return list(values)


class PostgresSql(_Table):
    async def run(self, statement: str, /, **values: Value) -> list[Row]:
        # PostgreSQL's text cannot hold NUL. As the replacement character, it matches no name that is stored.
        texts = {name: value.replace("\0", "\ufffd") for name, value in values.items() if isinstance(value, str)}
        with storage_errors():
            cursor = self._connection.cursor(row_factory=dict_row)
            await cursor.execute(_for_psycopg(statement), values | texts)
            return await cursor.fetchall() if cursor.rownumber is not None else []


@lru_cache(maxsize=256)
def _for_psycopg(statement: str) -> str:
    """`:name` becomes `%(name)s`, except between quotes."""
    escaped = statement.replace("%", "%%")
    return re.sub(r"'[^']*'|:(\w+)", lambda found: f"%({found[1]})s" if found[1] else found[0], escaped)


class PostgresLog(_Table, LogTable):
    def __init__(self, connection: Connection, origin: str) -> None:
        super().__init__(connection)
        self.origin = origin

    async def _insert(self, rows: list[tuple[Any, ...]]) -> None:
        # Not `executemany`: a process frozen in its pipeline does not count as idle, and would keep its lock.
        if rows:
            await self._query("append", *map(list, zip(*rows, strict=True)))

    async def erase(self, stream: str) -> None:
        await self._query("erase", stream=stream)


class PostgresQueue(_Table, QueueTable):
    def __init__(self, connection: Connection, deliveries: PostgresDeliveries) -> None:
        super().__init__(connection)
        self._deliveries = deliveries
        self.saved: list[Job] = []

    async def save(self, *jobs: Job) -> None:
        for job in jobs:
            await self._query("save_job", **job_row(job))
            if job.status in OPEN and not job.lease_until:
                await self._deliveries.defer(self._connection, job)
        self.saved += jobs
