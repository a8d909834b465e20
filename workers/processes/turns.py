"""Shares the children between learners whose queries have no job, and so no place in the runner's queue."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

import anyio

from workers.processes.runner import Capacity


class Turns:
    def __init__(self, capacity: Capacity) -> None:
        self._per_learner = capacity.per_learner
        self._own: WeakValueDictionary[str, anyio.Semaphore] = WeakValueDictionary()
        self._shared = anyio.Semaphore(capacity.total, fast_acquire=True)

    @asynccontextmanager
    async def taken(self, learner: str) -> AsyncIterator[None]:
        """A learner's queries wait behind each other first, so that only a few stand in everyone's line."""
        own = self._own.setdefault(learner, anyio.Semaphore(self._per_learner, fast_acquire=True))
        async with own, self._shared:
            yield
