"""Reading, replaying and resetting the log. Nothing here erases an event."""

import math
import uuid
from collections.abc import AsyncIterator, Iterable

from curriculum.catalogue import say
from curriculum.course import CORE
from eventstore.log import PAGE
from eventstore.records import StoredEvent
from eventstore.store import Store
from tutor.caller import Caller
from tutor.domain import decisions
from tutor.domain.history import History
from tutor.replies import Progress
from tutor.storage.courses import module_of
from tutor.storage.folding import replayed, save_snapshot, with_event
from tutor.storage.storage import Storage
from workers.refusal import Json, Refusal, quoted


async def whole_log(store: Store, learner: str | None = None) -> AsyncIterator[StoredEvent]:
    """Everyone's events, or one learner's. A page at a time, holding no lock in between."""
    position = version = 0
    while True:
        async with store.reading() as (log, _, _):
            page = await (log.read_all(position) if learner is None else log.read(learner, version))
        for event in page:
            yield event
        if len(page) < PAGE:
            return
        position, version = page[-1].position, page[-1].version


def unknown_learner(name: str, known: Iterable[str]) -> Refusal:
    return Refusal("invalid_argument", say("admin-unknown-learner", name=quoted(name), names=", ".join(known) or "—"))


async def _folded(storage: Storage, learner: str, until: float = math.inf) -> History:
    history = History()
    async for stored in whole_log(storage.store, learner):
        if stored.position <= until:
            history = with_event(history, stored)
    return history


def as_line(event: StoredEvent) -> Json:
    return {name: getattr(event, name) for name in StoredEvent.__dataclass_fields__}


async def rebuild(storage: Storage, learner: str) -> History:
    """One learner's snapshot, from the log alone."""
    history = await _folded(storage, learner)
    async with storage.store.writing(learner) as (log, _, _):
        history = await replayed(log, learner, history)
        await save_snapshot(log, learner, history)
    return history


async def replay(storage: Storage, caller: Caller, course: str = CORE) -> Progress:
    """Rebuilds every learner's snapshot and progress file."""
    storage.courses.outline(course)
    async with storage.store.reading() as (log, _, _):
        learners = {*await log.versions(), caller.learner}
    histories = {learner: await rebuild(storage, learner) for learner in sorted(learners)}
    if files := storage.progress_files:
        stuck = [learner for learner, history in histories.items() if not await files.update(learner, history)]
        if stuck:
            raise Refusal("storage_error", say("admin-file-stuck", path=str(files.path(stuck[0]))))
    return storage.progress(histories[caller.learner], course)


async def progress_until(storage: Storage, caller: Caller, position: int, course: str = CORE) -> Progress:
    return storage.progress(await _folded(storage, caller.learner, position), course)


async def reset(
    storage: Storage, caller: Caller, course_name: str | None = None, module_id: int | None = None
) -> Progress:
    course = storage.courses.outline(course_name or CORE) if course_name or module_id is not None else None
    module = module_of(course, module_id) if course and module_id is not None else None
    async with storage.histories.writing(caller.learner) as writer:
        await writer.record(decisions.reset(writer.history, caller.learner, uuid.uuid4().hex, course, module))
    return storage.progress(writer.history, course_name or CORE)


async def undo_reset(storage: Storage, caller: Caller) -> Progress:
    async with storage.histories.writing(caller.learner) as writer:
        course = writer.history.resets[-1].course if writer.history.resets else None
        await writer.record(decisions.undo_reset(writer.history, caller.learner))
    return storage.progress(writer.history, course if course in storage.courses.offer().courses else CORE)
