"""Converting a circuit, or the code within a reply."""

from typing import ClassVar, Literal

from pydantic import Field

from curriculum.completion import Completion
from workers.messages.base import Message
from workers.refusal import Json, Notice, Reply

TargetSyntax = Literal["openqasm3", "qiskit"]


class Conversion(Reply):
    circuit: str
    syntax: TargetSyntax
    warnings: list[Notice] = Field(default_factory=list)


class Convert(Message):
    task: ClassVar[str] = "converting.convert"
    reply: ClassVar = Conversion

    circuit: str
    to: TargetSyntax


class ConvertedReply(Reply):
    content: Json


class ConvertReply(Message):
    """To Python, in every text of `content`."""

    task: ClassVar[str] = "converting.convert_reply"
    reply: ClassVar = ConvertedReply

    content: Json
    circuits: list[str]  # Those that define the gates which the texts name.
    keeps_lines: bool = False


class Completed(Reply):
    completion: Completion | None = None


class CompleteInPython(Message):
    """Gates alone, in the Python of an exercise's starter."""

    task: ClassVar[str] = "converting.complete"
    reply: ClassVar = Completed

    answer: str
    starter: str
    solution: str | None
