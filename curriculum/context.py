"""What a course knows about an exercise besides its criteria. It shapes a diagnosis, and never a verdict."""

import re
from functools import lru_cache
from typing import Self

from curriculum.course import CORE, Course, DiagnosisCode, Exercise, Lesson
from curriculum.criteria import Data


class Misconception(Data):
    """A wrong answer with a message of its own."""

    name: str
    circuit: str
    message: str
    code: DiagnosisCode = "mismatch"


class GradingContext(Data):
    starter: str | None = None
    solutions: tuple[str, ...] = ()
    """Right answers, the usual one first."""
    misconceptions: tuple[Misconception, ...] = ()
    taught: tuple[str, ...] | None = None
    """The words of code that the learner has met. Left out, all of them."""

    @classmethod
    def of(cls, exercise: Exercise, course: Course | None = None) -> Self:
        misconceptions = [
            Misconception(
                name=wrong.misconception or f"{exercise.id}#{number}",
                circuit=wrong.circuit,
                message=wrong.message,
                code=wrong.diagnosis or "mismatch",
            )
            for number, wrong in enumerate(exercise.wrong_answers, 1)
            if wrong.message
        ]
        return cls(
            starter=exercise.starter,
            solutions=tuple(circuit for circuit in (exercise.solution, *exercise.other_solutions) if circuit),
            misconceptions=tuple(misconceptions),
            # Only the core course is known to start from nothing.
            taught=_taught_by(course, exercise) if course and course.name == CORE else None,
        )


def _taught_by(course: Course, exercise: Exercise) -> tuple[str, ...]:
    words = set(_code_words(exercise.prompt, exercise.solution or ""))
    lessons: list[Lesson] = [lesson for module in course.modules for lesson in module.lessons]
    for lesson in lessons:
        words |= _code_words(lesson.concept, lesson.example_circuit or "")
        if any(each.id == exercise.id for each in lesson.exercises):
            break
    return tuple(sorted(words))


@lru_cache(maxsize=256)
def _code_words(prose: str, circuit: str) -> frozenset[str]:
    code = [*re.findall(r"`+([^`]+)`+", prose), circuit]
    return frozenset(re.findall(r"\b[a-z]+\b", re.sub(r"//.*", "", "\n".join(code))))
