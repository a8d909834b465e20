"""The one way to a learner's history: read it, add to it, and publish it as a file."""

import hashlib
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from curriculum.catalogue import current_language
from curriculum.course import CORE, Course
from eventstore.protocols import PAGE, Store, UnitOfWork
from eventstore.records import Event, Job, Snapshot, StorageError
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.domain.progress import Standing, progress_of
from tutor.replies import Progress
from tutor.settings import Settings
from tutor.storage import progress_file
from tutor.storage.courses import Courses

_log = logging.getLogger(__name__)


@dataclass
class Entry:
    """A learner's history, open for writing in one transaction."""

    work: UnitOfWork
    learner: str
    history: History
    outcome: events.Outcome | None = None

    def stamp(self) -> events.Stamp:
        origin = hashlib.sha256(f"{self.work.origin} {self.learner}".encode(errors="replace")).hexdigest()[:12]
        return self.history.next_stamp(origin)

    async def record(self, fact: events.Fact) -> None:
        """An outcome closes its job too. A second outcome for one job is ignored."""
        if isinstance(fact, events.Outcome):
            if earlier := (await self.work.outcomes([fact.job_id])).get(fact.job_id):
                first = events.read(earlier)
                assert isinstance(first, events.Outcome)
                await self.work.close({fact.job_id: first.closes_as})
                return
            await self.work.close({fact.job_id: fact.closes_as})
            self.outcome = fact
        await self.work.append(self.learner, self.history.version, [fact.stored()])
        self.history = evolve(self.history, fact)
        # A request's outcome follows soon, and will save for both.
        if not isinstance(fact, events.Request):
            await save_snapshot(self.work, self.learner, self.history)
        self.work.memo[self.learner] = self.history


class Ledger:
    def __init__(self, store: Store, courses: Courses, settings: Settings) -> None:
        self.store, self.courses, self.settings = store, courses, settings
        # Hears of each job that a worker of this process closes, once that is committed.
        self.on_outcome: Callable[[Job, events.Outcome], None] = lambda _job, _outcome: None
        self._last_content: tuple[object, bytes] = None, b""

    async def history(self, learner: str) -> History:
        async with self.store.read() as work:
            return await _known_history(work, learner)

    @asynccontextmanager
    async def writing(self, learner: str) -> AsyncIterator[Entry]:
        async with self.store.write() as work:
            yield Entry(work, learner, await _known_history(work, learner))

    @asynccontextmanager
    async def holding(self, claimed: Job) -> AsyncIterator[tuple[Entry, Job]]:
        """For a worker, with the job as it is now. One that has lost its lease gets `LeaseLost`, and writes nothing."""
        async with self.writing(claimed.stream) as entry:
            yield entry, (job := await entry.work.hold(claimed))
        if entry.outcome:
            self.on_outcome(replace(job, status=entry.outcome.closes_as), entry.outcome)

    def standing(self, history: History, course: Course) -> Standing:
        return Standing(history, course, self.settings.unlock_all)

    def progress(self, history: History, course: str = CORE) -> Progress:
        shelf = self.courses.shelf
        return progress_of(self.standing(history, shelf.course(course)), shelf)

    async def publish(self, learner: str, seen: History | None = None) -> bool:
        """Makes the progress file agree with the log. False if it could not, which fails nothing else."""
        path = self.settings.progress_file(learner)
        try:
            if progress_file.existing(path) != self._file_content(seen or await self.history(learner)):
                # From a fresh read under the lock, or a slower process could move the file backwards.
                async with self.writing(learner) as entry:
                    progress_file.write(path, self._file_content(entry.history))
        except (OSError, StorageError) as error:
            _log.warning("%s: %s", path, error)
            return False
        return True

    def _file_content(self, history: History) -> bytes:
        """The last one is kept, since a first pass asks for it three times."""
        if (key := (history, current_language())) != self._last_content[0]:
            self._last_content = key, progress_file.content(self.progress(history))
        return self._last_content[1]


@cache
def _snapshots() -> TypeAdapter[History]:
    return TypeAdapter(History)


def from_snapshot(snapshot: Snapshot) -> History | None:
    try:
        history = _snapshots().validate_json(snapshot.state)
    except ValidationError:
        return None
    return history if history.version == snapshot.version else None


async def save_snapshot(work: UnitOfWork, learner: str, history: History) -> None:
    await work.save_snapshot(learner, Snapshot(history.version, _snapshots().dump_json(history).decode()))


async def _known_history(work: UnitOfWork, learner: str) -> History:
    if not isinstance(history := work.memo.get(learner), History):
        work.memo[learner] = history = await current_history(work, learner)
    return history


async def current_history(work: UnitOfWork, learner: str) -> History:
    """The snapshot and the events since. It is only a cache: one that cannot be read is passed over."""
    snapshot = await work.snapshot(learner)
    return await replayed(work, learner, (snapshot and from_snapshot(snapshot)) or History())


async def replayed(work: UnitOfWork, learner: str, history: History, until: int | None = None) -> History:
    async for event in stream(work, learner, history.version):
        if until is not None and event.position > until:
            break
        if event.version != history.version + 1:
            raise StorageError("damaged", f"position {event.position}")
        history = evolve(history, events.read(event))
    return history


async def stream(work: UnitOfWork, learner: str, after: int = 0) -> AsyncIterator[Event]:
    while True:
        page = await work.load(learner, after)
        for event in page:
            yield event
        if len(page) < PAGE:
            return
        after = page[-1].version
