"""What the log and the queue carry, and how they fail."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

Json = dict[str, Any]
Status = Literal["queued", "running", "done", "failed", "cancelled"]
OPEN: tuple[Status, ...] = ("queued", "running")

LEASE_SECONDS = 10.0
LONGEST_DELAY_SECONDS = 3600.0


@dataclass(frozen=True, slots=True)
class NewEvent:
    id: str
    type: str
    schema_version: int
    time: str
    data: Json
    job_id: str | None = None
    closes_job: bool = False  # A log accepts one such event for each job.


@dataclass(frozen=True, slots=True)
class StoredEvent:
    id: str
    position: int  # In the whole log. Positions may have gaps.
    stream: str
    version: int  # In its stream: 1, 2, 3…
    type: str
    schema_version: int
    time: str
    data: Json


class Snapshot(NamedTuple):
    version: int
    state: str


@dataclass(frozen=True, slots=True)
class Job:
    """A job changes only under its stream's lock. Times are seconds since 1970."""

    id: str
    stream: str
    kind: str
    backend: str
    payload: Json  # What a worker needs. Emptied once the job is closed.
    status: Status = "queued"
    remote_id: str | None = None
    attempts: int = 0
    token: int = 0  # Goes up whenever the job changes hands: only the holder of the latest may write.
    lease_until: float = 0
    run_after: float = 0

    def is_due(self, now: float) -> bool:
        # A time further off than any that is ever set means that the clock was put back.
        held = now < self.lease_until <= now + 2 * LEASE_SECONDS
        postponed = now < self.run_after <= now + LONGEST_DELAY_SECONDS
        return self.status in OPEN and not held and not postponed

    def claimed(self, now: float) -> Self:
        # The status of a job that runs elsewhere is the one last seen there.
        status = self.status if self.remote_id else "running"
        return replace(self.renewed(now), status=status, token=self.token + 1, attempts=self.attempts + 1)

    def renewed(self, now: float) -> Self:
        return replace(self, lease_until=now + LEASE_SECONDS)

    def released(self) -> Self:
        """Given back unfinished, with the attempt that it took."""
        status = self.status if self.remote_id else "queued"
        return replace(self, status=status, token=self.token + 1, attempts=self.attempts - 1, lease_until=0)

    def postponed(self, until: float, status: Status) -> Self:
        """Given back until its next step. Waiting uses no attempt."""
        return replace(self, status=status, token=self.token + 1, attempts=0, lease_until=0, run_after=until)

    def closed(self, status: Status) -> Self:
        return replace(self, status=status, token=self.token + 1, payload={}, lease_until=0)


class DueJob(NamedTuple):
    id: str
    stream: str
    kind: str


Cause = Literal["full", "read-only", "locked", "damaged", "newer", "io"]


class StorageError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause: Cause = cause
        self.detail = detail


class UnreadableEvent(StorageError):
    """A fault of one stream, in a store that otherwise works."""


class VersionConflict(Exception):
    """The stream is not at the version that the writer expected."""


class LeaseLost(Exception):
    """The job was closed, or taken over, since this worker claimed it."""
