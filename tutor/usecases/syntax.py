"""Showing a reply to someone who takes the course in Python."""

from collections.abc import Iterable
from typing import TypeVar

from curriculum.course import Lesson
from tutor.caller import Caller
from tutor.usecases.services import Services
from workers.messages.conversions import ConvertReply
from workers.refusal import Reply
from workers.syntax import CourseSyntax

Shown = TypeVar("Shown", bound=Reply)


async def in_syntax(
    services: Services,
    caller: Caller,
    reply: Shown,
    circuits: Iterable[str | None] = (),
    syntax: CourseSyntax | None = None,
    *,
    keeps_lines: bool = False,
) -> Shown:
    """Courses are written in OpenQASM. `circuits` define the gates that the reply's texts may name."""
    if (syntax or caller.syntax) != "qiskit":
        return reply
    request = ConvertReply(content=reply.plain(), circuits=[each for each in circuits if each], keeps_lines=keeps_lines)
    return reply.model_validate((await services.ask_child(caller, request)).content)


def circuits_of(lesson: Lesson) -> list[str | None]:
    return [lesson.example_circuit, *(each.starter for each in lesson.exercises)]
