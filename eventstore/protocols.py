"""What any store offers. `tests/eventstore/test_contract.py` holds a store to it."""

from collections.abc import Collection, Mapping, MutableMapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from eventstore.records import Event, Job, NewEvent, Snapshot, Status

PAGE = 500


class UnitOfWork(Protocol):
    """One transaction: committed when its block ends, rolled back if it raises."""

    @property
    def origin(self) -> str:
        """Names this copy of the store, unlike any other."""

    @property
    def memo(self) -> MutableMapping[str, object]:
        """What the caller has worked out from each stream, which a later unit of work may find again.

        An entry is gone once its stream or its snapshot may have changed, here or in another process.
        """

    async def load(self, stream: str, after_version: int = 0) -> list[Event]:
        """The stream's next page of events."""

    async def log(self, after_position: int = 0) -> list[Event]:
        """The next page of all streams."""

    async def versions(self) -> dict[str, int]:
        """The last version of each stream."""

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None: ...

    async def known(self, event_ids: Collection[str]) -> set[str]: ...

    async def snapshot(self, stream: str) -> Snapshot | None: ...

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None: ...

    async def enqueue(self, *jobs: Job) -> None:
        """A job that is already there stays as it is."""

    async def jobs(self, job_ids: Collection[str]) -> dict[str, Job]: ...

    async def latest_jobs(self, stream: str, status: Status | None, limit: int) -> list[Job]: ...

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, Event]:
        """The event that closed each of these jobs."""

    async def hold(self, claimed: Job) -> Job:
        """The job as it is now. Raises `LeaseLost` unless that claim still stands."""

    async def amend(self, job: Job) -> None:
        """Stores the job's payload, backend and remote id, and makes it due at once."""

    async def reschedule(self, job_id: str, delay: float, status: Status) -> None:
        """Gives the job back until later. Waiting uses no attempt."""

    async def close(self, statuses: Mapping[str, Status]) -> None: ...

    async def discard(self, job_ids: Collection[str]) -> None:
        """Removes jobs from the queue. Events stay."""

    async def jobs_without_events(self) -> list[str]: ...

    async def damage(self) -> list[str]:
        """What the store's own check of its files finds."""


class Store(Protocol):
    """Every method may raise `StorageError`."""

    def read(self) -> AbstractAsyncContextManager[UnitOfWork]: ...

    def write(self) -> AbstractAsyncContextManager[UnitOfWork]:
        """No other writer, in any process, runs until the block ends."""


class Taker(Protocol):
    def has_room_for(self, job: Job) -> bool: ...

    def take(self, claimed: Job) -> None: ...


class Queue(Protocol):
    def offer_new_jobs_to(self, taker: Taker | None) -> None:
        """A job that this process enqueues may then be claimed in the same transaction, which spares a sync."""

    async def claim(self, kinds: Collection[str], busy: Collection[str], only: Collection[str] | None) -> Job | None:
        """The oldest due job of these kinds that nobody holds, outside `busy` and within `only`."""

    async def renew(self, claimed: Job) -> bool:
        """False once the lease is lost."""

    async def release(self, claimed: Job) -> None:
        """Gives the job back, with the attempt that it took."""
