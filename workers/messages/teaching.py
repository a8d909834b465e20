"""Explaining and drawing a circuit, and proving a lesson sound."""

from typing import ClassVar

from curriculum.course import GateDescription, Lesson
from workers.messages.base import Message
from workers.messages.explanations import Comparison, Explanation
from workers.messages.pictures import Format, Picture, View
from workers.refusal import Reply


class Explain(Message):
    task: ClassVar[str] = "teaching.explanation"
    reply: ClassVar = Explanation

    circuit: str
    gates: dict[str, GateDescription]
    counts: dict[str, float] | None = None
    statevector: list[list[float]] | None = None
    initial_state: str | None = None
    inputs: dict[str, str] | None = None


class CompareCircuits(Message):
    task: ClassVar[str] = "teaching.comparison"
    reply: ClassVar = Comparison

    circuit: str
    other: str
    inputs: dict[str, str] | None = None


class Drawn(Reply):
    picture: Picture
    png: str | None = None  # Base64.


class Draw(Message):
    task: ClassVar[str] = "teaching.picture"
    reply: ClassVar = Drawn

    circuit: str
    view: View
    format: Format
    initial_state: str | None = None
    inputs: dict[str, str] | None = None


class LessonFaults(Reply):
    faults: list[tuple[tuple[str | int, ...], str]]  # Where in the lesson, and what.


class ProveLesson(Message):
    task: ClassVar[str] = "teaching.soundness"
    reply: ClassVar = LessonFaults

    lesson: Lesson
