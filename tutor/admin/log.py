"""Reading, replaying and resetting the log. Nothing here erases an event."""

import csv
import io
import math
import uuid
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable

from curriculum.catalogue import say
from curriculum.course import CORE
from eventstore.log import PAGE
from eventstore.records import StoredEvent
from eventstore.store import Store
from tutor.caller import Caller
from tutor.domain import decisions, events
from tutor.domain.history import History
from tutor.replies import CourseProgress, Progress
from tutor.spreadsheets import as_text
from tutor.storage.courses import module_of
from tutor.storage.folding import decoded, replayed, save_snapshot, with_event
from tutor.storage.storage import Storage
from workers.refusal import Json, Refusal, Reply, quoted

_HARDEST = 10


class LearnerView(Reply):
    name: str
    current_module: int
    current_lesson: int
    total_exercises_solved: int
    total_exercises: int
    percent_complete: int
    failures: int
    last_active: str
    courses: list[CourseProgress]


class HardExercise(Reply):
    exercise_id: str
    failures: int
    learners: int
    commonest_diagnosis: str


class Classroom(Reply):
    course: str
    learners: list[LearnerView]
    most_failed: list[HardExercise]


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


async def classroom_csv(storage: Storage, course: str | None = None) -> str:
    """With 1 under each exercise that is solved, and 0 under the others."""
    exercises = [each for ids in storage.courses.outline(course or CORE).ids.values() for each in ids]
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    rows.writerow(["name", "solved", "total", "percent", "failures", "last_active", *map(as_text, exercises)])
    for each in (await classroom(storage, course)).learners:
        history = await storage.histories.read(each.name)
        totals = each.total_exercises_solved, each.total_exercises, each.percent_complete, each.failures
        solved = (int(history.passed(exercise)) for exercise in exercises)
        rows.writerow([as_text(each.name), *totals, each.last_active, *solved])
    return text.getvalue()


async def classroom(storage: Storage, course: str | None = None) -> Classroom:
    """Progress in one course, by default the core one; failures in that course, by default in all."""
    storage.courses.outline(course or CORE)
    by_learner: dict[str, Counter[str]] = {}
    diagnoses: dict[str, Counter[str]] = defaultdict(Counter)
    async for stored in whole_log(storage.store):
        failures = by_learner.setdefault(stored.stream, Counter())
        event = decoded(stored) if stored.type == events.ExerciseFailed.__name__ else None
        if isinstance(event, events.ExerciseFailed) and course in (None, event.course):
            failures[event.exercise_id] += 1
            diagnoses[event.exercise_id][event.result.diagnosis.code if event.result.diagnosis else "mismatch"] += 1
    learners = []
    for name, failures in sorted(by_learner.items()):
        history = await storage.histories.read(name)
        progress = storage.progress(history, course or CORE)
        last_active = history.last_active.isoformat(timespec="milliseconds") if history.last_active else ""
        learners.append(LearnerView(name=name, failures=failures.total(), last_active=last_active, **dict(progress)))
    hardest = sorted(diagnoses, key=lambda exercise: (-diagnoses[exercise].total(), exercise))[:_HARDEST]
    most_failed = [
        HardExercise(
            exercise_id=exercise,
            failures=diagnoses[exercise].total(),
            learners=sum(exercise in failed for failed in by_learner.values()),
            commonest_diagnosis=diagnoses[exercise].most_common(1)[0][0],
        )
        for exercise in hardest
    ]
    return Classroom(course=course or CORE, learners=learners, most_failed=most_failed)
