"""What a store holds, and how it fails."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Json = dict[str, Any]
Status = Literal["queued", "running", "done", "failed", "cancelled"]
OPEN: tuple[Status, ...] = ("queued", "running")


@dataclass(frozen=True, slots=True)
class NewEvent:
    id: str
    type: str
    schema_version: int
    time: str
    data: Json
    job_id: str | None = None
    closes_job: bool = False  # A store accepts one such event for each job.


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    position: int
    stream: str
    version: int
    type: str
    schema_version: int
    time: str
    data: Json


class Snapshot(NamedTuple):
    version: int
    state: str


@dataclass(frozen=True, slots=True)
class Job:
    id: str
    stream: str
    kind: str
    backend: str
    payload: Json  # What a worker needs. Emptied once the job is closed.
    status: Status = "queued"
    remote_id: str | None = None
    attempts: int = 0
    token: int = 0  # Goes up at each claim: only the holder of the latest may write.


Cause = Literal["full", "read-only", "locked", "damaged", "newer", "io"]


class StorageError(Exception):
    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause: Cause = cause
        self.detail = detail


class VersionConflict(Exception):
    """The stream is not at the version that the writer expected."""


class LeaseLost(Exception):
    """The job was closed, or taken over, since this worker claimed it."""
