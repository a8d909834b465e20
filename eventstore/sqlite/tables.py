"""The log and the queue, on a connection that is in a transaction."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

from eventstore.log import PAGE
from eventstore.records import (
    LEASE_SECONDS,
    LONGEST_DELAY_SECONDS,
    DueJob,
    Job,
    NewEvent,
    Snapshot,
    Status,
    StoredEvent,
    VersionConflict,
)
from eventstore.rows import event_from, event_row, job_from, job_row, named_queries
from eventstore.sql import Row, Value

_SQL = named_queries(Path(__file__).with_name("queries.sql"))


class _Table:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _query(self, name: str, *values: Any, **named: Any) -> list[Any]:
        return list(await self._connection.execute_fetchall(_SQL[name], named or values))


class SqliteSql(_Table):
    async def run(self, statement: str, /, **values: Value) -> list[Row]:
        async with self._connection.execute(statement, values) as cursor:
            names = [column[0] for column in cursor.description or ()]
            return [dict(zip(names, row, strict=True)) for row in await cursor.fetchall()]


class SqliteLog(_Table):
    def __init__(self, connection: aiosqlite.Connection, origin: str) -> None:
        super().__init__(connection)
        self.origin = origin

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None:
        if (await self.versions([stream])).get(stream, 0) != expected_version:
            raise VersionConflict(stream)
        rows = [event_row(stream, version, event) for version, event in enumerate(events, expected_version + 1)]
        await self._connection.executemany(_SQL["append"], rows)

    async def read(self, stream: str, after_version: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read", stream, after_version, PAGE)]

    async def read_all(self, after_position: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read_all", after_position, PAGE)]

    async def versions(self, streams: Collection[str] | None = None) -> dict[str, int]:
        if streams is None:
            return dict(await self._query("all_versions"))
        return {stream: version for stream, version in await self._query("versions", _listed(streams)) if version}

    async def known(self, event_ids: Collection[str]) -> dict[str, str]:
        return dict(await self._query("known", _listed(event_ids)))

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, StoredEvent]:
        return {row[0]: event_from(*row[1:]) for row in await self._query("outcomes", _listed(job_ids))}

    async def snapshot(self, stream: str) -> Snapshot | None:
        return next((Snapshot(*row) for row in await self._query("snapshot", stream)), None)

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None:
        await self._query("save_snapshot", stream, *snapshot)

    async def absorb(self, other: Path) -> int:
        await self._connection.execute("ATTACH ? AS other", [str(other)])
        await self._query("absorb_jobs")
        before = self._connection.total_changes
        await self._query("absorb_events")
        return self._connection.total_changes - before

    async def erase(self, stream: str) -> None:
        for name in ("erase_events", "erase_snapshot", "erase_jobs"):
            await self._query(name, stream)


class SqliteQueue(_Table):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.saved: list[Job] = []

    async def save(self, *jobs: Job) -> None:
        await self._connection.executemany(_SQL["save_job"], [job_row(job) for job in jobs])
        self.saved += jobs

    async def get(self, job_ids: Collection[str]) -> dict[str, Job]:
        return {row[0]: job_from(*row) for row in await self._query("jobs", _listed(job_ids))}

    async def latest(self, stream: str, status: Status | None, limit: int) -> list[Job]:
        return [job_from(*row) for row in await self._query("latest_jobs", stream, status, limit)]

    async def due(self, now: float, each: int) -> list[DueJob]:
        limits = {"lease": LEASE_SECONDS, "longest_delay": LONGEST_DELAY_SECONDS}
        return [DueJob(*row) for row in await self._query("due_jobs", now=now, each=each, **limits)]

    async def remove(self, job_ids: Collection[str]) -> None:
        await self._query("remove_jobs", _listed(job_ids))

    async def without_events(self) -> list[str]:
        return [row[0] for row in await self._query("jobs_without_events")]


def _listed(values: Collection[str]) -> str:
    return json.dumps(list(values))
