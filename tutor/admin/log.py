"""Reading, replaying and resetting the log. Nothing here erases an event."""

import uuid
from collections import Counter, defaultdict
from collections.abc import AsyncIterator

from curriculum.catalogue import say
from curriculum.course import CORE
from eventstore.protocols import Store
from eventstore.records import Event
from tutor.domain import decisions as decider
from tutor.domain import events
from tutor.domain.history import History
from tutor.replies import CourseProgress, Progress
from tutor.storage.courses import module_of
from tutor.storage.histories import Ledger, replayed, save_snapshot
from workers.refusal import Json, Refusal, Reply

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


async def whole_log(store: Store) -> AsyncIterator[Event]:
    """A page at a time, holding no lock in between: the log only grows."""
    position = 0
    while True:
        async with store.read() as work:
            page = await work.log(position)
        if not page:
            return
        for event in page:
            yield event
        position = page[-1].position


def as_line(event: Event) -> Json:
    return {name: getattr(event, name) for name in Event.__dataclass_fields__}


async def replay(ledger: Ledger, course: str = CORE) -> Progress:
    """Rebuilds every learner's snapshot and progress file from the log alone."""
    ledger.courses.shelf.course(course)
    async with ledger.store.write() as work:
        histories = {
            name: await replayed(work, name, History()) for name in {*await work.versions(), ledger.settings.learner}
        }
        for name, history in histories.items():
            await save_snapshot(work, name, history)
    stuck = [name for name, history in histories.items() if not await ledger.publish(name, history)]
    if stuck:
        raise Refusal("storage_error", say("admin-file-stuck", path=str(ledger.settings.progress_file(stuck[0]))))
    return ledger.progress(histories[ledger.settings.learner], course)


async def progress_until(ledger: Ledger, position: int, course: str = CORE) -> Progress:
    async with ledger.store.read() as work:
        return ledger.progress(await replayed(work, ledger.settings.learner, History(), position), course)


async def reset(ledger: Ledger, course_name: str | None = None, module_id: int | None = None) -> Progress:
    course = ledger.courses.shelf.course(course_name or CORE) if course_name or module_id is not None else None
    module = module_of(course, module_id) if course and module_id is not None else None
    async with ledger.writing(ledger.settings.learner) as entry:
        await entry.record(decider.reset(entry.history, entry.learner, uuid.uuid4().hex, course, module))
    await ledger.publish(entry.learner, entry.history)
    return ledger.progress(entry.history, course_name or CORE)


async def undo_reset(ledger: Ledger) -> Progress:
    async with ledger.writing(ledger.settings.learner) as entry:
        course = entry.history.resets[-1].course if entry.history.resets else None
        await entry.record(decider.undo_reset(entry.history, entry.learner))
    await ledger.publish(entry.learner, entry.history)
    return ledger.progress(entry.history, course if course in ledger.courses.shelf.courses else CORE)


async def classroom(ledger: Ledger, course: str | None = None) -> Classroom:
    """Standings in one course, by default the core one; failures in that course, by default in all."""
    ledger.courses.shelf.course(course or CORE)
    last_active: dict[str, str] = {}
    by_learner: dict[str, Counter[str]] = defaultdict(Counter)
    diagnoses: dict[str, Counter[str]] = defaultdict(Counter)
    async for event in whole_log(ledger.store):
        last_active[event.stream] = max(event.time, last_active.get(event.stream, ""))
        fact = events.read(event) if event.type == events.ExerciseFailed.__name__ else None
        if isinstance(fact, events.ExerciseFailed) and course in (None, fact.course):
            by_learner[event.stream][fact.exercise_id] += 1
            diagnoses[fact.exercise_id][fact.result.diagnosis.code if fact.result.diagnosis else "mismatch"] += 1
    learners = []
    for name, time in sorted(last_active.items()):
        progress = ledger.progress(await ledger.history(name), course or CORE)
        learners.append(LearnerView(name=name, failures=by_learner[name].total(), last_active=time, **dict(progress)))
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
