"""Where each learner stands, and the exercises most often failed."""

import csv
import io
from collections import Counter, defaultdict

from curriculum.course import CORE
from tutor.admin.log import whole_log
from tutor.domain import events
from tutor.replies import CourseProgress
from tutor.spreadsheets import as_text
from tutor.storage.folding import decoded
from tutor.storage.storage import Storage
from workers.refusal import Reply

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
