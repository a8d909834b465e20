"""Which question to ask next, in each mode."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from curriculum.course import CourseOutline, LessonOutline, ModuleOutline
from curriculum.questions import QuestionOutline
from tutor.domain.answers import ModuleTest, full_name
from tutor.domain.history import History
from tutor.domain.memory import memories, skill_id

# Four right answers of five, or eight of ten, are just 80%.
_TEST_SIZES = (10, 5)


class CourseQuestion(NamedTuple):
    course: CourseOutline
    module: ModuleOutline
    lesson: LessonOutline
    question: QuestionOutline

    @property
    def name(self) -> str:
        return full_name(self.course.name, self.module.id, self.lesson.id, self.question.id)

    @property
    def skill(self) -> str:
        return skill_id(self.course, self.lesson.skill_of(self.question) or "")


def questions_in(
    course: CourseOutline, module: ModuleOutline | None = None, lesson: LessonOutline | None = None
) -> list[CourseQuestion]:
    return [
        CourseQuestion(course, each_module, each_lesson, question)
        for each_module, each_lesson in course.lessons()
        if (module is None or module.id == each_module.id) and (lesson is None or lesson.id == each_lesson.id)
        for question in each_lesson.questions
    ]


def reached(history: History, questions: Sequence[CourseQuestion]) -> list[CourseQuestion]:
    """Those of the lessons in which the learner has answered a question or passed an exercise."""
    started = {id(each.lesson) for each in questions if history.answers_to(each.name)}
    return [
        each
        for each in questions
        if id(each.lesson) in started
        or any(history.passed(each.course.full_id(exercise)) for exercise in each.lesson.exercises)
    ]


def is_prediction(history: History, each: CourseQuestion) -> bool:
    """Only until its first answer, right or wrong, whose verdict tells what the example gives."""
    return each.question.before and not history.answers_to(each.name)


def for_lesson(history: History, questions: Sequence[CourseQuestion]) -> CourseQuestion | None:
    """Predictions first. One that was missed comes back after the others."""

    def rank(each: CourseQuestion) -> tuple[int, int, bool]:
        missed = bool(history.answers_to(each.name))
        return each.lesson.id, _last_asked(history, each) if missed else 0, not each.question.before

    return min((each for each in questions if not history.answered_right(each.name)), key=rank, default=None)


def weakest_skill(history: History, questions: Sequence[CourseQuestion], now: datetime) -> str:
    """One just missed, then a new one, then the shakiest of those not seen today, then each in turn."""
    known = memories(history)

    def strength(skill: str) -> tuple[int, float, int]:
        memory = known[skill]
        if memory.last is None:
            return 1, 0, 0
        last_asked = max(_last_asked(history, each) for each in questions if each.skill == skill)
        if not memory.last.right:
            return 0, 0, last_asked
        return (3, 0, last_asked) if memory.was_asked_today(now) else (2, memory.streak, last_asked)

    return min(dict.fromkeys(each.skill for each in questions), key=strength)


def freshest(history: History, questions: Sequence[CourseQuestion], families: set[str]) -> CourseQuestion:
    """The one asked longest ago, among those that have something new to show if there are any."""

    def rank(each: CourseQuestion) -> tuple[bool, int, bool]:
        is_family, last_asked = each.name in families, _last_asked(history, each)
        is_stale = not is_family and bool(last_asked or each.question.before)
        return is_stale, last_asked, not is_family

    return min(questions, key=rank)


def size_of_test(questions: Sequence[CourseQuestion]) -> int:
    return next((size for size in _TEST_SIZES if size <= len(questions)), len(questions))


def left_for_test(test: ModuleTest | None, questions: Sequence[CourseQuestion]) -> list[CourseQuestion]:
    """The unasked questions of the lesson that the test has asked least about."""
    asked = test.asked if test else ()
    by_lesson = Counter(each.lesson.id for each in questions if each.name in asked)
    left = [each for each in questions if each.name not in asked]
    lesson = min((each.lesson.id for each in left), key=by_lesson.__getitem__, default=None)
    return [each for each in left if each.lesson.id == lesson]


def _last_asked(history: History, each: CourseQuestion) -> int:
    marks = history.answers.questions.get(each.name)
    return marks.asked if marks else 0
