"""A log and a queue that commit together. `tests/eventstore/test_contract.py` holds every store to this."""

from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from eventstore.channel import Channel
from eventstore.deliveries import Deliveries
from eventstore.log import Log
from eventstore.queue import Queue
from eventstore.sql import Sql


class Transaction(NamedTuple):
    """Committed when its block ends, rolled back if it raises. A cancellation waits for its end."""

    log: Log
    queue: Queue
    sql: Sql


class Store(Protocol):
    """Any call, here or in a transaction, may raise `StorageError`."""

    @property
    def channel(self) -> Channel:
        """Hears of each job that this process saves, once that is committed."""

    @property
    def deliveries(self) -> Deliveries | None:
        """None where workers look in the queue themselves."""

    def reading(self) -> AbstractAsyncContextManager[Transaction]:
        """Sees one committed state, and does not wait for a writer's block to end."""

    def writing(self, *streams: str) -> AbstractAsyncContextManager[Transaction]:
        """Until the block ends, nobody else writes to these streams or their jobs, in any process."""

    async def damage(self) -> list[str]:
        """What the store's own check of its files finds."""

    async def scrub(self) -> None:
        """Leaves in the store's files no trace of what was deleted. Slow: it is for after an erasure."""

    async def close(self) -> None: ...
