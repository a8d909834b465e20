"""Claims due jobs and sees each through its handler, for as long as its lease holds."""

import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Protocol

import anyio
from anyio.abc import TaskGroup

from eventstore.protocols import Queue
from eventstore.records import Job, LeaseLost, StorageError

MAX_ATTEMPTS = 3
AT_ONCE = 4  # Of each kind, so that long runs never hold up a check, nor IBM either of them.
POLL_SECONDS = 0.5

_RENEW_SECONDS = 1.0

_log = logging.getLogger(__name__)


class Handler(Protocol):
    """Both methods end by closing or rescheduling the job, in a unit of work that holds its claim."""

    async def handle(self, job: Job) -> None: ...

    async def give_up(self, job: Job) -> None:
        """The job has killed its worker too often, or its handler broke."""


class Runner:
    def __init__(self, queue: Queue, *, works_for_others: bool) -> None:
        """A short-lived command works only on the jobs that it asks for."""
        self._queue = queue
        self._wanted: set[str] | None = None if works_for_others else set()
        self._running: dict[str, tuple[Job, anyio.CancelScope]] = {}
        self._handlers: Mapping[str, Handler] = {}
        self._tasks: TaskGroup | None = None
        self._to_release: list[Job] = []
        self._woken = anyio.Event()
        self._watchers: dict[object, tuple[str, Callable[[], None]]] = {}
        self.trouble: StorageError | None = None  # Why work cannot go on, while it cannot.

    def take_up(self, job_id: str) -> None:
        if self._wanted is not None:
            self._wanted.add(job_id)
        self.trouble = None
        if job_id not in self._running:
            self._woken.set()

    def has_room_for(self, job: Job) -> bool:
        return self._has_room(job.kind)

    def take(self, claimed: Job) -> None:
        if self._tasks is None:
            return  # We are stopping: the lease will run out.
        self._running[claimed.id] = claimed, anyio.CancelScope()
        self._tasks.start_soon(self._work, claimed, self._handlers[claimed.kind])

    def stop(self, job_id: str) -> None:
        """For a job that was just closed. A worker in another process finds out when it renews its lease."""
        if job_id in self._running:
            self._running[job_id][1].cancel()

    @contextmanager
    def watching(self, job_id: str) -> Iterator[Callable[[float], Awaitable[None]]]:
        """Gives a pause that ends early if this process has done something to the job since the last one."""
        news = anyio.Event()
        key = object()

        def notify() -> None:
            news.set()

        async def pause(seconds: float) -> None:
            nonlocal news
            with anyio.move_on_after(seconds):
                await news.wait()
                news = anyio.Event()

        self._watchers[key] = job_id, notify
        try:
            yield pause
        finally:
            del self._watchers[key]

    async def run(self, handlers: Mapping[str, Handler]) -> None:
        self._handlers = handlers
        try:
            async with anyio.create_task_group() as self._tasks:
                self._queue.offer_new_jobs_to(self)
                try:
                    await self._keep_claiming()
                finally:
                    self._queue.offer_new_jobs_to(None)
                    self._tasks = None
        finally:
            # So that the next server need not wait for the leases to run out.
            with anyio.move_on_after(1, shield=True), suppress(StorageError):
                await self._release()

    async def _keep_claiming(self) -> None:
        while True:
            self._woken = anyio.Event()
            try:
                await self._release()
                await self._claim_one()
            except StorageError as error:
                self.trouble = error
            with anyio.move_on_after(POLL_SECONDS):
                await self._woken.wait()

    async def _release(self) -> None:
        while self._to_release:
            await self._queue.release(self._to_release[-1])
            self._to_release.pop()

    async def _claim_one(self) -> None:
        if self._wanted == set():
            return
        job = await self._queue.claim(list(filter(self._has_room, self._handlers)), self._running, self._wanted)
        self.trouble = None
        if job:
            self.take(job)
            self._woken.set()

    def _has_room(self, kind: str) -> bool:
        return sum(job.kind == kind for job, _ in self._running.values()) < AT_ONCE

    async def _work(self, job: Job, handler: Handler) -> None:
        settled = False
        try:
            with self._running[job.id][1] as scope:
                async with anyio.create_task_group() as tasks:
                    tasks.start_soon(self._keep_lease, job, scope)
                    settled = await self._settle(job, handler)
                    tasks.cancel_scope.cancel()
        finally:
            if not settled:
                self._to_release.append(job)
            if not self._has_room(job.kind):
                self._woken.set()
            del self._running[job.id]
            for watched, notify in self._watchers.values():
                if watched == job.id:
                    notify()

    async def _settle(self, job: Job, handler: Handler) -> bool:
        for step in (handler.handle, handler.give_up)[job.attempts > MAX_ATTEMPTS :]:
            try:
                await step(job)
            except LeaseLost:
                pass
            except StorageError as error:
                self.trouble = error
                return False
            except Exception:  # noqa: BLE001
                # The one place that catches everything: a fault in one job must not end the server.
                _log.exception("job %s broke its handler", job.id)
                continue
            break
        return True

    async def _keep_lease(self, job: Job, scope: anyio.CancelScope) -> None:
        while True:
            await anyio.sleep(_RENEW_SECONDS)
            with suppress(StorageError):
                if not await self._queue.renew(job):
                    scope.cancel()
