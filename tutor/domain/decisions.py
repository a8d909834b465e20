"""Pure decisions: from a history and a wish to the fact that follows, or a refusal."""

from curriculum.catalogue import say
from curriculum.course import Course, Module
from tutor.domain.events import HintGiven, ProgressReset, ResetUndone, SolutionShown, Stamp
from tutor.domain.history import History
from tutor.storage.courses import Place
from workers.refusal import Refusal


def is_unaided(history: History, exercise_id: str) -> bool:
    return not history.hint_level(exercise_id) and not history.when("solution", exercise_id)


def give_hint(history: History, place: Place, learner: str, stamp: Stamp) -> HintGiven:
    """One step further, and the last one again once there."""
    if not place.exercise.ladder:
        raise Refusal("invalid_argument", say("study-no-hints"))
    level = min(history.hint_level(place.id) + 1, len(place.exercise.ladder))
    return HintGiven(learner=learner, course=place.course.name, exercise_id=place.id, stamp=stamp, level=level)


def show_solution(history: History, place: Place, learner: str, stamp: Stamp) -> SolutionShown:
    if place.exercise.solution is None:
        raise Refusal("solution_locked", say("study-no-solution"))
    hints_left = max(0, len(place.exercise.ladder) - history.hint_level(place.id))
    tried = history.when("failed", place.id)
    if not history.passed(place.id) and (hints_left or not tried):
        key = "study-solution-try" if not hints_left else "study-solution-hints" if tried else "study-solution-both"
        raise Refusal("solution_locked", say(key, count=hints_left))
    return SolutionShown(learner=learner, course=place.course.name, exercise_id=place.id, stamp=stamp)


def reset(history: History, learner: str, reset_id: str, course: Course | None, module: Module | None) -> ProgressReset:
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
