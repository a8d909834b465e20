"""All that one learner's log amounts to: a pure fold, whose size does not grow with the number of submissions.

A reset erases nothing. It notes the last tick that it has seen from each computer, and hides what was done up to
there. So a late verdict stays hidden, an imported reset hides only its own history, and undoing one is dropping it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from curriculum.course import course_of
from tutor.domain import events
from tutor.domain.events import Fact, ProgressReset, Stamp

NO_EXERCISE = ""


@dataclass(frozen=True)
class History:
    version: int = 0
    clock: dict[str, int] = field(default_factory=dict)
    # By deed and exercise, then by origin: the latest tick, and the version at which it came.
    marks: dict[str, dict[str, tuple[int, int]]] = field(default_factory=dict)
    resets: tuple[ProgressReset, ...] = ()

    def next_stamp(self, origin: str) -> Stamp:
        return Stamp(origin=origin, tick=self.clock.get(origin, 0) + 1)

    def when(self, deed: str, exercise_id: str = NO_EXERCISE) -> int:
        """The version at which it was last done; 0 if never, or only before a reset."""
        marks = self.marks.get(f"{deed} {exercise_id}")
        if not marks:
            return 0
        clocks = [reset.clock for reset in self.resets if _covers(reset, exercise_id)]
        live = (
            version for origin, (tick, version) in marks.items() if all(tick > each.get(origin, 0) for each in clocks)
        )
        return max(live, default=0)

    def passed(self, exercise_id: str) -> bool:
        return self.when("passed", exercise_id) > 0

    def where(self, deed: str) -> dict[str, int]:
        """`when`, for each exercise in which it was done, including those that no longer exist."""
        return dict(self._by_deed.get(deed, {}))

    @cached_property
    def _by_deed(self) -> dict[str, dict[str, int]]:
        done: dict[str, dict[str, int]] = {}
        for deed, _, exercise_id in (key.partition(" ") for key in self.marks):
            if version := self.when(deed, exercise_id):
                done.setdefault(deed, {})[exercise_id] = version
        return done

    def hint_level(self, exercise_id: str) -> int:
        level = 0
        while self.when(f"hint-{level + 1}", exercise_id):
            level += 1
        return level


def evolve(history: History, fact: Fact) -> History:
    version, clock, marks, resets = history.version + 1, history.clock, history.marks, history.resets
    if isinstance(fact, ProgressReset):
        resets += (fact,)
        clock = clock | {origin: max(tick, clock.get(origin, 0)) for origin, tick in fact.clock.items()}
    elif isinstance(fact, events.ResetUndone):
        resets = tuple(reset for reset in resets if reset.reset_id != fact.reset_id)
    elif isinstance(fact, events.Stamped):
        origin, tick = fact.stamp.origin, fact.stamp.tick
        clock = clock | {origin: max(tick, clock.get(origin, 0))}
        exercise_id = fact.exercise_id if isinstance(fact, events.ExerciseFact) else NO_EXERCISE
        for deed in _deeds(fact):
            by_origin = marks.get(key := f"{deed} {exercise_id}", {})
            marks = marks | {key: by_origin | {origin: max((tick, version), by_origin.get(origin, (0, 0)))}}
    return replace(history, version=version, clock=clock, marks=marks, resets=resets)


def _deeds(fact: Fact) -> Iterable[str]:
    match fact:
        case events.ExercisePassed():
            return ["passed", *["unaided"] * fact.unaided, *fact.concepts]
        case events.ExerciseFailed():
            return ["failed"]
        case events.HintGiven():
            return [f"hint-{level}" for level in range(1, fact.level + 1)]
        case events.SolutionShown():
            return ["solution"]
        case events.HardwareRunCompleted():
            return ["hardware"]
    return []


def _covers(reset: ProgressReset, exercise_id: str) -> bool:
    if reset.exercises is not None:
        return exercise_id in reset.exercises
    return reset.course is None or (exercise_id != NO_EXERCISE and course_of(exercise_id) == reset.course)
