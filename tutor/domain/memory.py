"""How well each skill is known and when to review it: FSRS over the days on which it was asked about."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from curriculum.course import CORE, CourseOutline
from tutor.domain.answers import DAY_SECONDS, AnswerMark, full_name
from tutor.domain.history import History
from tutor.domain.progress import CourseStatus
from tutor.domain.rules import Rules

if TYPE_CHECKING:
    from fsrs import Scheduler

Level = Literal["new", "learning", "mastered"]

DAYS_TO_MASTER = 2

# FSRS-6's default weights, pinned so that a newer library changes nobody's schedule.
_WEIGHTS = (
    *(0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796),
    *(1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542),
)
_RETENTION = 0.9
_LONGEST_INTERVAL_DAYS = 365


class Day(NamedTuple):
    """A day with a wrong answer is a lapse, whatever followed: by then the right answer had been shown."""

    seconds: int  # Of its first answer.
    recalled: bool


@dataclass(frozen=True)
class Memory:
    """Of one skill."""

    days: tuple[Day, ...] = ()
    last: AnswerMark | None = None

    @property
    def streak(self) -> int:
        """The days since the last lapse."""
        return next((count for count, day in enumerate(reversed(self.days)) if not day.recalled), len(self.days))

    @property
    def level(self) -> Level:
        if not self.days:
            return "new"
        return "mastered" if self.streak >= DAYS_TO_MASTER else "learning"

    @property
    def due(self) -> datetime | None:
        return _due(self.days) if self.days else None

    def was_asked_today(self, now: datetime) -> bool:
        return bool(self.days) and _same_day(self.days[-1].seconds, int(now.timestamp()))


def skill_id(course: CourseOutline, skill: str) -> str:
    return skill if course.name == CORE else f"{course.name}/{skill}"


def memories(history: History) -> defaultdict[str, Memory]:
    """By skill id."""
    by_skill: dict[str, list[AnswerMark]] = defaultdict(list)
    for name, marks in history.answers.questions.items():
        by_skill[marks.skill] += history.answers_to(name)
    return defaultdict(Memory, {skill: _memory(sorted(marks)) for skill, marks in by_skill.items() if marks})


def schedule(history: History, statuses: Iterable[CourseStatus], rules: Rules) -> dict[str, datetime]:
    """When each skill is due, the earliest first. One met only in the test of a locked module waits until it opens."""
    known = memories(history)
    asked_about = {
        skill_id(status.course, lesson.skill_of(question) or "")
        for status in statuses
        for module in status.course.modules
        if not status.still_needed(module)
        for lesson in module.lessons
        for question in lesson.questions
        if not rules.reserves(full_name(status.course.name, module.id, lesson.id, question.id))
    }
    dates = sorted((due, skill) for skill in asked_about if (due := known[skill].due))
    return {skill: due for due, skill in dates}


def _same_day(first: int, later: int) -> bool:
    """We know no learner's time zone, so another day is another UTC date and at least half a day later."""
    return first // DAY_SECONDS == later // DAY_SECONDS or later - first < DAY_SECONDS // 2


def _memory(marks: list[AnswerMark]) -> Memory:
    days: list[Day] = []
    for mark in marks:
        if days and _same_day(days[-1].seconds, mark.seconds):
            days[-1] = Day(days[-1].seconds, days[-1].recalled and mark.right)
        else:
            days.append(Day(mark.seconds, mark.right))
    return Memory(tuple(days), max(marks, key=lambda mark: (mark.seconds, mark.tick)))


@cache
def _scheduler() -> "Scheduler":
    # Imported late: start-up time is a goal.
    from fsrs import Scheduler

    return Scheduler(
        _WEIGHTS,
        desired_retention=_RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=_LONGEST_INTERVAL_DAYS,
        enable_fuzzing=False,
    )


@lru_cache(maxsize=8192)
def _due(days: tuple[Day, ...]) -> datetime:
    from fsrs import Card, Rating

    card = Card(card_id=0, due=datetime.fromtimestamp(days[0].seconds, UTC))
    for seconds, recalled in days:
        rating = Rating.Good if recalled else Rating.Again
        card, _ = _scheduler().review_card(card, rating, datetime.fromtimestamp(seconds, UTC))
    return card.due
