"""What a course knows about an exercise besides its criteria. It shapes a diagnosis, and never a verdict."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING, Self

from curriculum.criteria import Data
from curriculum.fields import DiagnosisCode

if TYPE_CHECKING:
    from curriculum.course import CourseOutline, Exercise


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
    """The gates that the learner has met. Left out, all of them."""
    to_come: tuple[str, ...] = ()
    """Those of later lessons, in order."""

    @classmethod
    def of(cls, exercise: Exercise, course: CourseOutline | None = None) -> Self:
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
        taught = _taught_before(exercise, course) if course else ()
        every_gate = [gate for _, lesson in course.lessons() for gate in lesson.new_gates] if course else []
        return cls(
            starter=exercise.starter,
            solutions=tuple(circuit for circuit in (exercise.solution, *exercise.other_solutions) if circuit),
            misconceptions=tuple(misconceptions),
            taught=taught or None,
            to_come=tuple(every_gate[len(taught) :]),
        )

    def having_seen(self, written: Container[str]) -> Self:
        """A learner who writes a gate of a later lesson has come that far."""
        ahead = max((count for count, gate in enumerate(self.to_come, 1) if gate in written), default=0)
        return self.model_copy(update={"taught": self.taught + self.to_come[:ahead]}) if self.taught else self


def _taught_before(exercise: Exercise, course: CourseOutline) -> tuple[str, ...]:
    gates: list[str] = []
    for _, lesson in course.lessons():
        gates += lesson.new_gates
        if any(each.id == exercise.id for each in lesson.exercises):
            break
    return tuple(gates)
