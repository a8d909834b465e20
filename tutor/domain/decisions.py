"""Pure decisions: from a history and a wish to the event that follows, or a refusal."""

from typing import Literal

from curriculum.catalogue import say
from curriculum.course import CourseOutline, Exercise, ModuleOutline
from tutor.domain.events import HintGiven, ProgressReset, ResetUndone, SolutionShown, Stamp
from tutor.domain.history import History
from tutor.domain.offer import CourseExercise
from tutor.domain.rules import Closed
from workers.refusal import Refusal


def is_unaided(history: History, exercise_id: str) -> bool:
    return not history.hint_level(exercise_id) and not history.when("solution", exercise_id)


def free_hint(exercise: Exercise) -> str:
    return exercise.hint or next(iter(exercise.hints), None) or say("study-plain-hint")


def earned_hint(history: History, asked: CourseExercise) -> str:
    """The furthest hint that was asked for, else the free one."""
    given = asked.exercise.ladder[: history.hint_level(asked.id)]
    return given[-1] if given else free_hint(asked.exercise)


def require_released(closed: Closed, exercise_id: str, kind: Literal["hints", "solution"]) -> None:
    if exercise_id not in closed:
        return
    if time := closed[exercise_id]:
        raise Refusal(
            "solution_locked", say("school-help-later", kind=kind, time=f"{time:%Y-%m-%d %H:%M} ({time.tzinfo})")
        )
    raise Refusal("solution_locked", say("school-help-never", kind=kind))


def give_hint(history: History, asked: CourseExercise, learner: str, stamp: Stamp) -> HintGiven:
    """One step further, and the last one again once there."""
    if not asked.exercise.ladder:
        raise Refusal("invalid_argument", say("study-no-hints"))
    level = min(history.hint_level(asked.id) + 1, len(asked.exercise.ladder))
    return HintGiven(learner=learner, course=asked.course.name, exercise_id=asked.id, stamp=stamp, level=level)


def show_solution(
    history: History, asked: CourseExercise, learner: str, stamp: Stamp, *, freely: bool = False
) -> SolutionShown:
    if asked.exercise.solution is None:
        raise Refusal("solution_locked", say("study-no-solution"))
    hints_left = max(0, len(asked.exercise.ladder) - history.hint_level(asked.id))
    tried = history.when("failed", asked.id)
    if not freely and not history.passed(asked.id) and (hints_left or not tried):
        key = "study-solution-try" if not hints_left else "study-solution-hints" if tried else "study-solution-both"
        raise Refusal("solution_locked", say(key, count=hints_left))
    return SolutionShown(learner=learner, course=asked.course.name, exercise_id=asked.id, stamp=stamp)


def reset(
    history: History, learner: str, reset_id: str, course: CourseOutline | None, module: ModuleOutline | None
) -> ProgressReset:
    """Of one module, one course, or everything."""
    return ProgressReset(
        learner=learner,
        reset_id=reset_id,
        clock=history.clock,
        course=course.name if course else None,
        module=module.id if module else None,
        exercises=course.ids[module.id] if course and module else None,
    )


def undo_reset(history: History, learner: str) -> ResetUndone:
    if not history.resets:
        raise Refusal("invalid_argument", say("admin-nothing-to-undo"))
    return ResetUndone(learner=learner, reset_id=history.resets[-1].reset_id)
