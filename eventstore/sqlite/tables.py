"""The unit of work on a SQLite connection."""

import json
import re
import time
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import aiosqlite

from eventstore.protocols import PAGE
from eventstore.records import Event, Job, Json, LeaseLost, NewEvent, Snapshot, Status, StorageError, VersionConflict

_parts = re.split(r"^-- (\w+)\n", Path(__file__).with_name("queries.sql").read_text(encoding="utf-8"), flags=re.M)
_SQL = {name: text.strip() for name, text in zip(_parts[1::2], _parts[2::2], strict=True)}


class SqliteWork:
    def __init__(self, connection: aiosqlite.Connection, origin: str, memo: dict[str, object] | None = None) -> None:
        self._connection = connection
        self.origin = origin
        self.memo = {} if memo is None else memo
        self.new_job: Job | None = None

    async def query(self, name: str, *values: Any, **named: Any) -> list[Any]:
        return list(await self._connection.execute_fetchall(_SQL[name], named or values))

    async def load(self, stream: str, after_version: int = 0) -> list[Event]:
        return [_event(*row) for row in await self.query("load", stream, after_version, PAGE)]

    async def log(self, after_position: int = 0) -> list[Event]:
        return [_event(*row) for row in await self.query("log", after_position, PAGE)]

    async def versions(self) -> dict[str, int]:
        return dict(await self.query("versions"))

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None:
        if await self.query("version", stream) != [(expected_version,)]:
            raise VersionConflict(stream)
        self.memo.pop(stream, None)
        rows = [
            (
                stream,
                version,
                new.id,
                new.type,
                new.schema_version,
                new.time,
                json.dumps(new.data),
                new.job_id,
                new.closes_job,
            )
            for version, new in enumerate(events, expected_version + 1)
        ]
        await self._connection.executemany(_SQL["append"], rows)

    async def known(self, event_ids: Collection[str]) -> set[str]:
        return {row[0] for row in await self.query("known", json.dumps([*event_ids]))}

    async def snapshot(self, stream: str) -> Snapshot | None:
        return next((Snapshot(*row) for row in await self.query("snapshot", stream)), None)

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None:
        self.memo.pop(stream, None)
        await self.query("save_snapshot", stream, *snapshot)

    async def enqueue(self, *jobs: Job) -> None:
        rows = [
            (job.id, job.stream, job.kind, job.backend, json.dumps(job.payload), job.status, job.remote_id)
            for job in jobs
        ]
        added = await self._connection.executemany(_SQL["enqueue"], rows)
        if len(jobs) == added.rowcount == 1 and jobs[0].payload:
            self.new_job = jobs[0]

    async def jobs(self, job_ids: Collection[str]) -> dict[str, Job]:
        return {row[0]: job_of(row) for row in await self.query("jobs", json.dumps([*job_ids]))}

    async def latest_jobs(self, stream: str, status: Status | None, limit: int) -> list[Job]:
        return [job_of(row) for row in await self.query("latest_jobs", stream, status, limit)]

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, Event]:
        return {row[0]: _event(*row[1:]) for row in await self.query("outcomes", json.dumps([*job_ids]))}

    async def hold(self, claimed: Job) -> Job:
        job = (await self.jobs([claimed.id])).get(claimed.id)
        if job is None or job.token != claimed.token:
            raise LeaseLost(claimed.id)
        return job

    async def amend(self, job: Job) -> None:
        await self.query("amend", json.dumps(job.payload), job.backend, job.remote_id, job.id)

    async def reschedule(self, job_id: str, delay: float, status: Status) -> None:
        await self.query("reschedule", time.time() + delay, status, job_id)

    async def close(self, statuses: Mapping[str, Status]) -> None:
        await self._connection.executemany(_SQL["close"], [(status, job_id) for job_id, status in statuses.items()])

    async def discard(self, job_ids: Collection[str]) -> None:
        await self.query("discard", json.dumps([*job_ids]))

    async def jobs_without_events(self) -> list[str]:
        return [row[0] for row in await self.query("jobs_without_events")]

    async def damage(self) -> list[str]:
        return [
            row[0] for row in await self._connection.execute_fetchall("PRAGMA integrity_check(5)") if row[0] != "ok"
        ]


def job_of(row: Sequence[Any]) -> Job:
    job_id, stream, kind, backend, payload, *rest = row
    try:
        return Job(job_id, stream, kind, backend, _object(payload), *rest)
    except ValueError:
        # One spoilt job must not hold up the queue: with nothing to work on, it fails by itself.
        return Job(job_id, stream, kind, backend, {}, *rest)


def _event(*row: Any) -> Event:
    event_id, position, stream, version, kind, schema_version, moment, data = row
    try:
        return Event(event_id, position, stream, version, kind, schema_version, moment, _object(data))
    except ValueError:
        raise StorageError("damaged", f"position {position}") from None


def _object(text: str) -> Json:
    value = json.loads(str(text))
    if not isinstance(value, dict):
        raise ValueError(text)
    return value
