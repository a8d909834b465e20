"""A question once drawn, and the verdict on an answer to it."""

from typing import ClassVar

from curriculum.catalogue import Language
from curriculum.course import Lesson
from curriculum.questions import Freedom, Goal, Kind, Quantity, Question
from workers.messages.base import Message
from workers.refusal import Json, Reply

Numbers = list[list[tuple[float, float]]]
"""Rows of `[re, im]`. A vector is one column, and a number one entry."""


class DrawnOption(Reply):
    id: str
    text: str
    right: bool
    belief: str | None = None
    why: str | None = None


class DrawnSlip(Reply):
    value: Numbers
    belief: str
    why: str


class Variant(Reply):
    """All that was shown and all that decides the verdict, so that grading needs no course."""

    kind: Kind
    number: int = 0
    """Which combination of the parameters it is."""
    prompt: str = ""
    explanation: str = ""
    answer_format: str
    right_answer: str
    circuit: str | None = None
    options: list[DrawnOption] | None = None
    several: bool | None = None
    key: Numbers | None = None
    slips: list[DrawnSlip] | None = None
    quantity: Quantity | None = None
    up_to: Freedom | None = None
    mended: str | None = None
    goal: Goal | None = None
    criteria: Json | None = None


class Marking(Reply):
    correct: bool
    reason: str | None = None
    """What is particular to this answer."""
    misconception: str | None = None
    diagnosis: Json | None = None
    """Of a wrong circuit, as an exercise's."""


class DrawVariant(Message):
    task: ClassVar[str] = "questions.draw"
    reply: ClassVar = Variant

    question: Question
    last: int | None
    seed: int


class TranslateVariant(Message):
    task: ClassVar[str] = "questions.translate"
    reply: ClassVar = Variant

    variant: Variant
    language: Language  # That of `variant` and of `original`.
    original: Question
    translation: Question


class MarkAnswer(Message):
    task: ClassVar[str] = "questions.mark"
    reply: ClassVar = Marking

    variant: Variant
    answer: str


class PreviewLines(Reply):
    lines: list[str]
    faults: list[tuple[tuple[str | int, ...], str]]  # Where in the lesson, and what.


class PreviewQuestions(Message):
    task: ClassVar[str] = "questions.preview"
    reply: ClassVar = PreviewLines

    lesson: Lesson
    count: int | None  # Of the variants to show. With None, the questions are only proved.
