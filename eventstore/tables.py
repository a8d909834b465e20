"""The log and the queue as both stores keep them. Each store has its own SQL for the named queries."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import Any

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
from eventstore.rows import event_from, event_row, job_from


class Table(ABC):
    @abstractmethod
    async def _query(self, name: str, /, *values: Any, **named: Any) -> list[Any]: ...

    @abstractmethod
    def _listed(self, values: Collection[str]) -> object:
        """Several values as one parameter of a query."""


class LogTable(Table):
    @abstractmethod
    async def _insert(self, rows: list[tuple[Any, ...]]) -> None: ...

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None:
        if (await self.versions([stream])).get(stream, 0) != expected_version:
            raise VersionConflict(stream)
        rows = [event_row(stream, version, event) for version, event in enumerate(events, expected_version + 1)]
        await self._insert(rows)

    async def read(self, stream: str, after_version: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read", stream, after_version, PAGE)]

    async def read_all(self, after_position: int = 0) -> list[StoredEvent]:
        return [event_from(*row) for row in await self._query("read_all", after_position, PAGE)]

    async def versions(self, streams: Collection[str] | None = None) -> dict[str, int]:
        if streams is None:
            return dict(await self._query("all_versions"))
        return {stream: version for stream, version in await self._query("versions", self._listed(streams)) if version}

    async def known(self, event_ids: Collection[str]) -> dict[str, str]:
        return dict(await self._query("known", self._listed(event_ids)))

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, StoredEvent]:
        return {row[0]: event_from(*row[1:]) for row in await self._query("outcomes", self._listed(job_ids))}

    async def snapshot(self, stream: str) -> Snapshot | None:
        return next((Snapshot(*row) for row in await self._query("snapshot", stream)), None)

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None:
        await self._query("save_snapshot", stream, *snapshot)


class QueueTable(Table):
    async def get(self, job_ids: Collection[str]) -> dict[str, Job]:
        return {row[0]: job_from(*row) for row in await self._query("jobs", self._listed(job_ids))}

    async def tokens(self, job_ids: Collection[str]) -> dict[str, int]:
        return dict(await self._query("open_tokens", self._listed(job_ids)))

    async def latest(self, stream: str, status: Status | None, limit: int) -> list[Job]:
        return [job_from(*row) for row in await self._query("latest_jobs", stream, status, limit)]

    async def due(self, now: float, each: int) -> list[DueJob]:
        limits = {"lease": LEASE_SECONDS, "longest_delay": LONGEST_DELAY_SECONDS}
        return [DueJob(*row) for row in await self._query("due_jobs", now=now, each=each, **limits)]

    async def remove(self, job_ids: Collection[str]) -> None:
        await self._query("remove_jobs", self._listed(job_ids))

    async def without_events(self) -> list[str]:
        return [row[0] for row in await self._query("jobs_without_events")]
