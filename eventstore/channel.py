"""The one way by which whoever waits for a job, or for work, is woken."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import anyio

from eventstore.records import OPEN, Job, StorageError

WORK = ""  # The topic of jobs that wait for a worker. Every other topic is a job's id.


class Listener:
    def __init__(self) -> None:
        self._news = anyio.Event()
        self._error: StorageError | None = None

    def wake(self, error: StorageError | None) -> None:
        self._error = error or self._error
        self._news.set()

    async def wait(self, seconds: float) -> bool:
        """Whether there was news since the last wait, or within that time. Bad news is raised."""
        with anyio.move_on_after(seconds):
            await self._news.wait()
        if self._error:
            raise self._error
        if not self._news.is_set():
            return False
        self._news = anyio.Event()
        return True


class Channel:
    """News says only that something may have changed: a listener reads the store to learn what."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[Listener]] = {}

    @property
    def awaited_jobs(self) -> set[str]:
        return self._listeners.keys() - {WORK}

    @contextmanager
    def listening(self, topic: str) -> Iterator[Listener]:
        listener = Listener()
        self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def announce(self, topic: str, error: StorageError | None = None) -> None:
        for listener in self._listeners.get(topic, ()):
            listener.wake(error)

    def announce_saved(self, jobs: Iterable[Job]) -> None:
        for job in jobs:
            # A job that a worker holds has nothing to tell yet.
            if not job.lease_until:
                self.announce(job.id)
                if job.status in OPEN:
                    self.announce(WORK)
