"""The queue of jobs, as one transaction sees it."""

from collections.abc import Collection
from typing import Protocol

from eventstore.records import OPEN, DueJob, Job, LeaseLost, Status


class Queue(Protocol):
    async def save(self, *jobs: Job) -> None:
        """Adds each job, or replaces the one of the same id."""

    async def get(self, job_ids: Collection[str]) -> dict[str, Job]: ...

    async def tokens(self, job_ids: Collection[str]) -> dict[str, int]:
        """Of those that are open. Far cheaper than `get`, which reads their payloads."""

    async def latest(self, stream: str, status: Status | None, limit: int) -> list[Job]:
        """Newest first."""

    async def due(self, now: float, each: int) -> list[DueJob]:
        """The jobs for which `Job.is_due` holds, oldest first: at most `each` of one stream and kind."""

    async def remove(self, job_ids: Collection[str]) -> None: ...

    async def without_events(self) -> list[str]:
        """The ids of jobs that the log knows nothing of."""


async def held(queue: Queue, claimed: Job) -> Job:
    """The job as it is now. Raises `LeaseLost` unless that claim still stands."""
    job = (await queue.get([claimed.id])).get(claimed.id)
    if job is None or job.token != claimed.token or job.status not in OPEN:
        raise LeaseLost(claimed.id)
    return job
