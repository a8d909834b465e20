"""All that one learner's log amounts to: a pure fold, whose size does not grow with the number of submissions.

A reset erases nothing. It notes the last tick that it has seen from each computer, and hides what was done up to
there. So a late verdict stays hidden, an imported reset hides only its own history, and undoing one is dropping it.
"""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, get_args

from curriculum.course import course_of
from tutor.domain import events
from tutor.domain.answers import AnswerMark, Answers, ModuleTest, evolve_answers, place_of, stands
from tutor.domain.events import Event, ProgressReset, Stamp

FOLD_VERSION = 4  # Goes up with any change to `History` or `evolve`, so that older snapshots are rebuilt.
NO_EXERCISE = ""


class Mark(NamedTuple):
    """The last time that an act was done on one computer."""

    tick: int
    version: int


Marks = dict[str, dict[str, Mark]]  # By act and exercise, then by origin.


@dataclass(frozen=True)
class History:
    version: int = 0
    last_active: datetime | None = None
    clock: dict[str, int] = field(default_factory=dict)  # The last tick of each origin.
    marks: Marks = field(default_factory=dict)
    resets: tuple[ProgressReset, ...] = ()
    answers: Answers = field(default_factory=Answers)

    def next_stamp(self, origin: str) -> Stamp:
        return Stamp(origin=origin, tick=self.clock.get(origin, 0) + 1)

    def when(self, act: str, exercise_id: str = NO_EXERCISE) -> int:
        """The version at which it was last done; 0 if never, or only before a reset."""
        marks = self.marks.get(f"{act} {exercise_id}", {})
        clocks = [reset.clock for reset in self.resets if _covers(reset, exercise_id)]
        live = (mark for origin, mark in marks.items() if all(mark.tick > each.get(origin, 0) for each in clocks))
        return max((mark.version for mark in live), default=0)

    def passed(self, exercise_id: str) -> bool:
        return self.when("passed", exercise_id) > 0

    def where(self, act: str) -> dict[str, int]:
        """`when`, for each exercise in which it was done, including those that no longer exist."""
        return dict(self._by_act.get(act, {}))

    def hint_level(self, exercise_id: str) -> int:
        level = 0
        while self.when(f"hint-{level + 1}", exercise_id):
            level += 1
        return level

    def solved_with_solution(self) -> set[str]:
        """Exercises passed only once their solution had been shown."""
        return self.where("passed").keys() - self.where("unaided").keys() - self.where("with-hints").keys()

    def answers_to(self, question: str) -> list[AnswerMark]:
        """Oldest first. The first answer and the first right one are always among them."""
        marks = self.answers.questions.get(question)
        if marks is None or not self.resets:
            return list(marks.answers) if marks else []
        return [mark for mark in marks.answers if stands(mark, place_of(question), self.resets)]

    def answered_right(self, question: str) -> bool:
        return any(mark.right for mark in self.answers_to(question))

    def open_question(self, request: str) -> str | None:
        """The id of the unanswered question that this request was given."""
        for question_id, each in self.answers.open.items():
            if each.request == request and stands(each, place_of(each.question), self.resets):
                return question_id
        return None

    def tests_of(self, course: str, module: int) -> dict[str, ModuleTest]:
        """The sittings of a module's test by id, oldest first."""
        place, tests = (course, module), self.answers.tests.items()
        return {
            key: test for key, test in tests if (test.course, test.module) == place and stands(test, place, self.resets)
        }

    @cached_property
    def _by_act(self) -> dict[str, dict[str, int]]:
        done: dict[str, dict[str, int]] = {}
        for act, _, exercise_id in (key.partition(" ") for key in self.marks):
            if version := self.when(act, exercise_id):
                done.setdefault(act, {})[exercise_id] = version
        return done


def evolve(history: History, event: Event, time: datetime) -> History:
    version, clock, marks, resets = history.version + 1, history.clock, history.marks, history.resets
    if isinstance(event, ProgressReset):
        resets += (event,)
        clock = clock | {origin: max(tick, clock.get(origin, 0)) for origin, tick in event.clock.items()}
    elif isinstance(event, events.ResetUndone):
        resets = tuple(reset for reset in resets if reset.reset_id != event.reset_id)
    elif isinstance(event, events.ExerciseRegraded):
        marks = marks | _regraded(marks, event, version)
    elif isinstance(event, events.StampedEvent):
        origin, tick = event.stamp.origin, event.stamp.tick
        clock = clock | {origin: max(tick, clock.get(origin, 0))}
        exercise_id = event.exercise_id if isinstance(event, events.ExerciseEvent) else NO_EXERCISE
        for act in _acts(event, history):
            by_origin = marks.get(key := f"{act} {exercise_id}", {})
            latest = max(Mark(tick, version), by_origin.get(origin, Mark(0, 0)))
            marks = marks | {key: by_origin | {origin: latest}}
    # Imported events may be older than those that were here first.
    last_active = max(time, history.last_active or time)
    answers = evolve_answers(history.answers, event, time, version, resets)
    return replace(
        history, version=version, last_active=last_active, clock=clock, marks=marks, resets=resets, answers=answers
    )


def _regraded(marks: Marks, event: events.ExerciseRegraded, version: int) -> Marks:
    """The marks of that exercise's passes."""
    regraded: Marks = {}
    for act, helps in {"passed": get_args(events.Help), "unaided": ("none",), "with-hints": ("hints",)}.items():
        key = f"{act} {event.exercise_id}"
        kept = {origin: mark for origin, mark in marks.get(key, {}).items() if not event.has_seen(origin, mark.tick)}
        for stamp in (each.stamp for each in event.passes if each.help in helps):
            kept[stamp.origin] = max(Mark(stamp.tick, version), kept.get(stamp.origin, Mark(0, 0)))
        regraded[key] = kept
    return regraded


def _acts(event: Event, history: History) -> list[str]:
    match event:
        case events.ExercisePassed(unaided=True):
            return ["passed", "unaided", *event.concepts]
        case events.ExercisePassed() if not history.when("solution", event.exercise_id):
            return ["passed", "with-hints", *event.concepts]
        case events.ExercisePassed():
            return ["passed", *event.concepts]
        case events.ExerciseFailed():
            return ["failed"]
        case events.HintGiven():
            return [f"hint-{level}" for level in range(1, event.level + 1)]
        case events.SolutionShown():
            return ["solution"]
        case events.HardwareRunCompleted():
            return ["hardware"]
    return []


def _covers(reset: ProgressReset, exercise_id: str) -> bool:
    if reset.exercises is not None:
        return exercise_id in reset.exercises
    return reset.course is None or (exercise_id != NO_EXERCISE and course_of(exercise_id) == reset.course)
