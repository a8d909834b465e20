"""Explaining and drawing a circuit, and proving a lesson sound."""

from typing import ClassVar

from curriculum.course import GateDescription, Lesson
from workers.messages.base import CircuitMessage, Message
from workers.messages.explanations import Comparison, Explanation
from workers.messages.pictures import Format, Picture, View
from workers.refusal import Reply


class Explain(CircuitMessage):
    task: ClassVar[str] = "teaching.explanation"
    reply: ClassVar = Explanation

    gates: dict[str, GateDescription]
    counts: dict[str, float] | None = None
    statevector: list[list[float]] | None = None
    initial_state: str | None = None


class CompareCircuits(CircuitMessage):
    task: ClassVar[str] = "teaching.comparison"
    reply: ClassVar = Comparison

    other: str


class Drawn(Reply):
    picture: Picture
    png: str | None = None  # Base64.


class Draw(CircuitMessage):
    task: ClassVar[str] = "teaching.picture"
    reply: ClassVar = Drawn

    view: View
    format: Format
    initial_state: str | None = None


class LessonFaults(Reply):
    faults: list[tuple[tuple[str | int, ...], str]]  # Where in the lesson, and what.


class ProveLesson(Message):
    task: ClassVar[str] = "teaching.soundness"
    reply: ClassVar = LessonFaults

    lesson: Lesson
