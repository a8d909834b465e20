"""What a history keeps of questions and module tests. It grows with the course, not with the number of answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from tutor.domain.events import Event, ModuleTestClosed, ProgressReset, QuestionAnswered, QuestionAsked, QuestionEvent

DAY_SECONDS = 86_400
PASS_MARK = 0.8

# Of each question, besides its first answer and its first right one.
_LATEST_KEPT = 12


class AnswerMark(NamedTuple):
    seconds: int  # Since 1970.
    right: bool
    origin: str
    tick: int


class QuestionMarks(NamedTuple):
    skill: str
    variant: int  # The last one asked.
    asked: int  # The version at which it was last asked.
    answers: tuple[AnswerMark, ...] = ()  # Oldest first.


class OpenQuestion(NamedTuple):
    request: str  # The call that gives it again.
    question: str
    version: int
    origin: str
    tick: int


class ModuleTest(NamedTuple):
    """One sitting of a module's test."""

    course: str
    module: int
    size: int
    origin: str
    tick: int
    asked: tuple[str, ...] = ()  # The questions answered so far. Forgotten at the end.
    answered: int = 0
    right: int = 0
    seconds: int = 0  # Of the last answer.
    version: int = 0
    closed: bool = False  # Its failure has been told, so the next request starts another.

    @property
    def finished(self) -> bool:
        return self.answered >= self.size

    @property
    def passed(self) -> bool:
        return self.finished and self.right >= PASS_MARK * self.size - 1e-9


@dataclass(frozen=True)
class Answers:
    questions: dict[str, QuestionMarks] = field(default_factory=dict)  # By full name, as in `core/1-1/predict`.
    open: dict[str, OpenQuestion] = field(default_factory=dict)  # By question id.
    tests: dict[str, ModuleTest] = field(default_factory=dict)  # By test id, oldest first.
    assigned: tuple[tuple[str, str], ...] = ()  # Each assignment and question that has had its one answer.


def full_name(course: str, module: int, lesson: int, question: str) -> str:
    return f"{course}/{module}-{lesson}/{question}"


def name_of(event: QuestionEvent) -> str:
    return full_name(event.course, event.module, event.lesson, event.question)


def place_of(name: str) -> tuple[str, int]:
    """The course and the module of a question."""
    course, lesson, _ = name.split("/")
    return course, int(lesson.partition("-")[0])


def stands(
    mark: AnswerMark | OpenQuestion | ModuleTest, place: tuple[str, int], resets: Sequence[ProgressReset]
) -> bool:
    """Whether no reset hides it."""
    course, module = place
    covering = (reset for reset in resets if reset.course in (None, course) and reset.module in (None, module))
    return all(mark.tick > reset.clock.get(mark.origin, 0) for reset in covering)


def evolve_answers(
    answers: Answers, event: Event, time: datetime, version: int, resets: Sequence[ProgressReset]
) -> Answers:
    if isinstance(event, QuestionAsked):
        return _asked(answers, event, version)
    # Two copies of one database may each have answered it. The first answer in the log stands.
    if isinstance(event, QuestionAnswered) and event.question_id in answers.open:
        return _answered(answers, event, int(time.timestamp()), version, resets)
    if isinstance(event, ModuleTestClosed) and event.test_id in answers.tests:
        return replace(
            answers, tests=answers.tests | {event.test_id: answers.tests[event.test_id]._replace(closed=True)}
        )
    return answers


def _asked(answers: Answers, event: QuestionAsked, version: int) -> Answers:
    name, origin, tick = name_of(event), event.stamp.origin, event.stamp.tick
    earlier = answers.questions[name].answers if name in answers.questions else ()
    tests = answers.tests
    if event.test and event.test.id not in tests:
        tests = tests | {event.test.id: ModuleTest(event.course, event.module, event.test.size, origin, tick)}
    return Answers(
        answers.questions | {name: QuestionMarks(event.skill, event.variant.number, version, earlier)},
        answers.open | {event.question_id: OpenQuestion(event.request, name, version, origin, tick)},
        tests,
        answers.assigned,
    )


def _answered(
    answers: Answers, event: QuestionAnswered, seconds: int, version: int, resets: Sequence[ProgressReset]
) -> Answers:
    name = answers.open[event.question_id].question
    marks = answers.questions[name]
    every = sorted([*marks.answers, AnswerMark(seconds, event.correct, event.stamp.origin, event.stamp.tick)])
    standing = [mark for mark in every if stands(mark, place_of(name), resets)]
    kept = tuple(sorted({*every} - {*standing} | _worth_keeping(standing)))
    tests = answers.tests
    if event.test and (test := tests.get(event.test.id)) and not test.finished and name not in test.asked:
        test = test._replace(answered=test.answered + 1, right=test.right + event.correct, seconds=seconds)
        tests = tests | {
            event.test.id: test._replace(asked=() if test.finished else (*test.asked, name), version=version)
        }
    return Answers(
        answers.questions | {name: marks._replace(answers=kept)},
        {key: each for key, each in answers.open.items() if key != event.question_id},
        tests,
        (*answers.assigned, (event.assignment_id, name)) if event.assignment_id else answers.assigned,
    )


def _worth_keeping(marks: list[AnswerMark]) -> set[AnswerMark]:
    """Of one date's right answers, and of its wrong ones, only the first and the last."""
    first: dict[tuple[int, bool], AnswerMark] = {}
    last: dict[tuple[int, bool], AnswerMark] = {}
    for mark in marks:
        key = mark.seconds // DAY_SECONDS, mark.right
        first.setdefault(key, mark)
        last[key] = mark
    latest = sorted({*first.values(), *last.values()})[-_LATEST_KEPT:]
    return {*latest, *marks[:1], *[mark for mark in marks if mark.right][:1]}
