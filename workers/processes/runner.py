"""Claims due jobs, fairly between learners, and sees each through its handler for as long as its lease holds."""

import logging
import time
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol

import anyio
from anyio.abc import TaskGroup

from eventstore.channel import WORK
from eventstore.deliveries import Deliveries, Delivery
from eventstore.queue import held
from eventstore.records import DueJob, Job, LeaseLost, StorageError
from eventstore.store import Store

MAX_ATTEMPTS = 3
POLL_SECONDS = 0.5

_RENEW_SECONDS = 1.0
_NEWS_SECONDS = 0.2
_FINISH_SECONDS = 5.0

_log = logging.getLogger(__name__)


class Handler(Protocol):
    """Both methods end by closing or postponing the job, in a transaction that holds its claim."""

    async def handle(self, claimed: Job) -> None: ...

    async def give_up(self, claimed: Job) -> None:
        """The job has killed its worker too often, or its handler broke."""


class Capacity(NamedTuple):
    """How many jobs of one kind run at once. Kinds count apart, so that long runs never hold up a check."""

    per_learner: int = 4
    total: int = 6


class Runner:
    def __init__(
        self, store: Store, handlers: Mapping[str, Handler], capacity: Capacity, *, works_for_others: bool
    ) -> None:
        """A short-lived command works only on the jobs that it takes up."""
        self._store, self._handlers, self._capacity = store, handlers, capacity
        self._taken_up: set[str] | None = None if works_for_others else set()
        self._running: set[DueJob] = set()
        self._delivered: Counter[str] = Counter()  # How many are under way, by kind.
        self._turns = count(1)
        self._last_turn: dict[str, int] = {}
        self._has_backlog = False

    def take_up(self, job_id: str) -> None:
        if self._taken_up is not None:
            self._taken_up.add(job_id)
            self._store.channel.announce(WORK)

    async def run(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._relay_news)
            deliveries = self._store.deliveries if self._taken_up is None else None
            if deliveries:
                tasks.start_soon(deliveries.run)
            with self._store.channel.listening(WORK) as listener:
                while True:
                    # Whoever waits for a job hears of a store that cannot be read from `_relay_news`.
                    with suppress(StorageError):
                        if deliveries:
                            await self._start_delivered(deliveries, tasks)
                        else:
                            self._start_fairly(await self._due(), tasks)
                    await listener.wait(POLL_SECONDS)

    async def work_on(self, due: DueJob) -> None:
        """Does nothing if the job is not due after all, so a job delivered twice is harmless."""
        job = await self._claim(due)
        if job is None:
            return
        try:
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._keep_lease, job, tasks.cancel_scope)
                await self._settle(job)
                tasks.cancel_scope.cancel()
        except anyio.get_cancelled_exc_class():
            # We are stopping: the next server need not wait for the lease to run out.
            with anyio.move_on_after(1, shield=True), suppress(StorageError, LeaseLost):
                async with self._store.writing(job.stream) as (_, queue, _):
                    await queue.save((await held(queue, job)).released())
            raise

    async def _due(self) -> list[DueJob]:
        if self._taken_up == set():
            return []
        async with self._store.reading() as (_, queue, _):
            if self._taken_up is None:
                # One more than can start, which tells whether any are left waiting.
                return await queue.due(time.time(), self._capacity.per_learner + 1)
            jobs = await queue.get(self._taken_up)
        return [DueJob(job.id, job.stream, job.kind) for job in jobs.values() if job.is_due(time.time())]

    def _start_fairly(self, due: list[DueJob], tasks: TaskGroup) -> None:
        """Learners take turns: the next job is the oldest of whoever was served longest ago."""
        waiting = [job for job in due if job.kind in self._handlers]
        while ready := list(filter(self._can_start, waiting)):
            job = min(ready, key=lambda each: self._last_turn.get(each.stream, 0))
            waiting.remove(job)
            self._last_turn[job.stream] = next(self._turns)
            self._running.add(job)
            tasks.start_soon(self._fill_slot, job)
        self._has_backlog = bool(waiting)

    def _can_start(self, job: DueJob) -> bool:
        learners = [other.stream for other in self._running if other.kind == job.kind]
        has_room = len(learners) < self._capacity.total and learners.count(job.stream) < self._capacity.per_learner
        return has_room and job not in self._running

    async def _fill_slot(self, job: DueJob) -> None:
        try:
            await self.work_on(job)
        except StorageError as error:
            self._store.channel.announce(job.id, error)
            await anyio.sleep(POLL_SECONDS)
        self._running.remove(job)
        if self._has_backlog:
            self._store.channel.announce(WORK)

    async def _start_delivered(self, deliveries: Deliveries, tasks: TaskGroup) -> None:
        """The engine sees to fairness. What this process has no room for is left to the others."""
        while kinds := [kind for kind in self._handlers if self._delivered[kind] < self._capacity.total]:
            delivery = await deliveries.take(kinds)
            if delivery is None:
                return
            self._delivered[delivery.job.kind] += 1
            tasks.start_soon(self._work_on_delivery, deliveries, delivery)

    async def _work_on_delivery(self, deliveries: Deliveries, delivery: Delivery) -> None:
        try:
            # A job that could not be claimed is delivered again.
            with suppress(StorageError):
                await self.work_on(delivery.job)
        finally:
            with anyio.move_on_after(_FINISH_SECONDS, shield=True), suppress(StorageError):
                await deliveries.finish(delivery)
        self._delivered[delivery.job.kind] -= 1
        # There is room again, and the learner's next job is free to go.
        self._store.channel.announce(WORK)

    async def _claim(self, due: DueJob) -> Job | None:
        async with self._store.writing(due.stream) as (_, queue, _):
            job, now = (await queue.get([due.id])).get(due.id), time.time()
            if job is None or not job.is_due(now):
                return None
            claimed = job.claimed(now)
            await queue.save(claimed)
        return claimed

    async def _settle(self, job: Job) -> None:
        handler = self._handlers[job.kind]
        steps = [handler.handle, handler.give_up] if job.attempts <= MAX_ATTEMPTS else [handler.give_up]
        for step in steps:
            try:
                await step(job)
            except LeaseLost:
                pass
            except StorageError as error:
                # The job comes back when its lease runs out.
                self._store.channel.announce(job.id, error)
            except Exception:  # noqa: BLE001
                # The one place that catches everything: a fault in one job must not end the server.
                _log.exception("job %s broke its handler", job.id)
                continue
            return

    async def _keep_lease(self, job: Job, work: anyio.CancelScope) -> None:
        """Stops the work on a job that was cancelled, or taken over."""
        while True:
            await anyio.sleep(_RENEW_SECONDS)
            try:
                with suppress(StorageError):
                    async with self._store.writing(job.stream) as (_, queue, _):
                        await queue.save((await held(queue, job)).renewed(time.time()))
            except LeaseLost:
                work.cancel()

    async def _relay_news(self) -> None:
        """Tells the channel which awaited jobs have changed hands or ended, in one read however many there are."""
        channel = self._store.channel
        seen: dict[str, int] = {}
        while True:
            await anyio.sleep(_NEWS_SECONDS)
            before, seen = seen, {}
            if awaited := channel.awaited_jobs:
                with suppress(StorageError):
                    async with self._store.reading() as (_, queue, _):
                        seen = await queue.tokens(awaited)
            for job_id in awaited:
                # The end of a job is told again, for whoever has begun to listen since.
                if job_id not in seen or seen[job_id] != before.get(job_id):
                    channel.announce(job_id)
