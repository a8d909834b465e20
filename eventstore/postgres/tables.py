"""The log and the queue, on a connection that is in a transaction."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

from psycopg.rows import dict_row

from eventstore.log import PAGE
from eventstore.postgres.connections import SQL, Connection, storage_errors
from eventstore.postgres.deliveries import PostgresDeliveries
from eventstore.records import (
    LEASE_SECONDS,
    LONGEST_DELAY_SECONDS,
    OPEN,
    DueJob,
    Job,
    NewEvent,
    Snapshot,
    Status,
    StoredEvent,
    VersionConflict,
)
from eventstore.rows import event_from, event_row, job_from, job_row
from eventstore.sql import Row, Value


class _Table:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def _query(self, name: str, /, *values: Any, **named: Any) -> list[Any]:
        with storage_errors():
            cursor = await self._connection.execute(SQL[name], named or values)
            return await cursor.fetchall() if cursor.rownumber is not None else []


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


class PostgresLog(_Table):
    def __init__(self, connection: Connection, origin: str) -> None:
        super().__init__(connection)
        self.origin = origin

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None:
        if (await self.versions([stream])).get(stream, 0) != expected_version:
            raise VersionConflict(stream)
        rows = [event_row(stream, version, event) for version, event in enumerate(events, expected_version + 1)]
        # Not `executemany`: a process frozen in its pipeline does not count as idle, and would keep its lock.
        if rows:
            await self._query("append", *map(list, zip(*rows, strict=True)))

    async def read(self, stream: str, after_version: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read", stream, after_version, PAGE)]

    async def read_all(self, after_position: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read_all", after_position, PAGE)]

    async def versions(self, streams: Collection[str] | None = None) -> dict[str, int]:
        if streams is None:
            return dict(await self._query("all_versions"))
        return {stream: version for stream, version in await self._query("versions", list(streams)) if version}

    async def known(self, event_ids: Collection[str]) -> dict[str, str]:
        return dict(await self._query("known", list(event_ids)))

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, StoredEvent]:
        return {row[0]: event_from(*row[1:]) for row in await self._query("outcomes", list(job_ids))}

    async def snapshot(self, stream: str) -> Snapshot | None:
        return next((Snapshot(*row) for row in await self._query("snapshot", stream)), None)

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None:
        await self._query("save_snapshot", stream, *snapshot)

    async def erase(self, stream: str) -> None:
        await self._query("erase", stream=stream)


class PostgresQueue(_Table):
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

    async def get(self, job_ids: Collection[str]) -> dict[str, Job]:
        return {row[0]: job_from(*row) for row in await self._query("jobs", list(job_ids))}

    async def latest(self, stream: str, status: Status | None, limit: int) -> list[Job]:
        return [job_from(*row) for row in await self._query("latest_jobs", stream, status, limit)]

    async def due(self, now: float, each: int) -> list[DueJob]:
        limits = {"lease": LEASE_SECONDS, "longest_delay": LONGEST_DELAY_SECONDS}
        return [DueJob(*row) for row in await self._query("due_jobs", now=now, each=each, **limits)]

    async def remove(self, job_ids: Collection[str]) -> None:
        await self._query("remove_jobs", list(job_ids))

    async def without_events(self) -> list[str]:
        return [row[0] for row in await self._query("jobs_without_events")]
