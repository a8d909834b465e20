"""The one way to a learner's history: read it, or add to it."""

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime

import anyio

from eventstore.log import PAGE
from eventstore.queue import held
from eventstore.records import Job, StorageError, UnreadableEvent
from eventstore.sql import Sql
from eventstore.store import Store, Transaction
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.storage.folding import decoded, encoded, replayed, save_snapshot, saved_history
from tutor.storage.payloads import Payload

Subscriber = Callable[[str, History], Awaitable[object]]

# Subscribers hear of these.
_PROGRESS_EVENTS = (
    events.Verdict,
    events.ExerciseRegraded,
    events.HardwareRunCompleted,
    events.QuestionAnswered,
    events.ProgressReset,
    events.ResetUndone,
)


def now() -> datetime:
    """To the millisecond, as the log keeps it, so that a replay folds the very same times."""
    time = datetime.now(UTC)
    return time.replace(microsecond=time.microsecond // 1000 * 1000)


class Writer:
    """One learner's stream, locked for one transaction."""

    def __init__(
        self, transaction: Transaction, learner: str, version: int, history: History | UnreadableEvent, time: datetime
    ) -> None:
        self.log, self.queue, self.sql = transaction
        self.learner, self.time = learner, time
        self._version, self._history = version, history
        self.recorded: list[events.Event] = []

    @property
    def history(self) -> History:
        """Raises if an event cannot be read. The jobs of such a stream can still be closed."""
        if isinstance(self._history, UnreadableEvent):
            raise self._history
        return self._history

    def stamp(self) -> events.Stamp:
        origin = hashlib.sha256(f"{self.log.origin} {self.learner}".encode(errors="replace")).hexdigest()[:12]
        return self.history.next_stamp(origin)

    async def open_job(self, payload: Payload) -> Job:
        request = payload.request
        job = Job(request.job_id, self.learner, request.kind, request.backend, payload.data())
        await self.record(request)
        await self.queue.save(job)
        return job

    async def close_job(self, job: Job, outcome: events.Outcome) -> None:
        """The log has the last word: if it holds an outcome already, that one stands."""
        if earlier := (await self.log.outcomes([job.id])).get(job.id):
            first = decoded(earlier)
            assert isinstance(first, events.Outcome)
            outcome = first
        else:
            await self.record(outcome)
        await self.queue.save(job.closed(outcome.closes_as))

    async def record(self, event: events.Event) -> None:
        await self.log.append(self.learner, self._version, [encoded(event, self.time)])
        self._version += 1
        self.recorded.append(event)
        if isinstance(self._history, History):
            self._history = evolve(self._history, event, self.time)
            await save_snapshot(self.log, self.learner, self._history)


class Histories:
    def __init__(self, store: Store, clock: Callable[[], datetime] = now) -> None:
        self._store, self.clock = store, clock
        self.subscribers: list[Subscriber] = []
        self.admit: Callable[[Sql, str], Awaitable[None]] | None = None  # May refuse a learner who has no event yet.

    async def read(self, learner: str) -> History:
        async with self._store.reading() as (log, _, _):
            version = (await log.versions([learner])).get(learner, 0)
            saved = await saved_history(log, learner, version)
            history = await replayed(log, learner, saved) if saved.version < version else saved
        if history.version > saved.version + PAGE:
            # The snapshot had to be rebuilt: spare the next reader that.
            with suppress(StorageError):
                async with self._store.writing(learner) as (log, _, _):
                    await save_snapshot(log, learner, history)
        return history

    @asynccontextmanager
    async def writing(self, learner: str) -> AsyncIterator[Writer]:
        async with self._store.writing(learner) as transaction:
            version, history = await _folded(transaction, learner)
            if isinstance(history, UnreadableEvent):
                raise history
            if self.admit and not version:
                await self.admit(transaction.sql, learner)
            yield (writer := Writer(transaction, learner, version, history, self.clock()))
        await self._committed(writer)

    @asynccontextmanager
    async def holding(self, claimed: Job) -> AsyncIterator[tuple[Writer, Job]]:
        """For a worker, with the job as it is now. One that has lost its lease gets `LeaseLost`, and writes nothing."""
        async with self._store.writing(claimed.stream) as transaction:
            job = await held(transaction.queue, claimed)
            version, history = await _folded(transaction, job.stream)
            yield (writer := Writer(transaction, job.stream, version, history, self.clock())), job
        await self._committed(writer)

    async def publish(self, learner: str, history: History) -> None:
        for subscriber in self.subscribers:
            await subscriber(learner, history)

    async def _committed(self, writer: Writer) -> None:
        if any(isinstance(event, _PROGRESS_EVENTS) for event in writer.recorded):
            with anyio.CancelScope(shield=True), suppress(UnreadableEvent):
                await self.publish(writer.learner, writer.history)


async def _folded(transaction: Transaction, learner: str) -> tuple[int, History | UnreadableEvent]:
    """The stream's version, and its history or why it has none."""
    log = transaction.log
    version = (await log.versions([learner])).get(learner, 0)
    saved = await saved_history(log, learner, version)
    try:
        return version, await replayed(log, learner, saved) if saved.version < version else saved
    except UnreadableEvent as error:
        return version, error
