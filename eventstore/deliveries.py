"""An engine that hands due jobs to the workers of many machines, each job at least once."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from eventstore.records import DueJob


class Delivery(NamedTuple):
    number: int
    job: DueJob


class Deliveries(Protocol):
    """A delivery gives no right to a job: the worker must still claim it in the queue."""

    async def run(self) -> None:
        """Until cancelled, tells the channel what other processes save, and delivers again what a worker has lost."""

    async def take(self, kinds: Collection[str]) -> Delivery | None:
        """Learners take turns, and each has one job of a kind under way at a time."""

    async def finish(self, delivery: Delivery) -> None:
        """Whatever became of the job. If it is still open, it will be delivered again."""
