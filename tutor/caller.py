"""Who is asking. It comes with each call, so that one process can serve many learners."""

from dataclasses import dataclass, field
from typing import Literal

from curriculum.catalogue import Language
from tutor.domain.rules import Rules
from workers import limits
from workers.syntax import CourseSyntax

Role = Literal["learner", "teacher"]


@dataclass(frozen=True)
class Caller:
    learner: str
    language: Language
    role: Role = "learner"
    longest_wait: float = limits.WAIT_SECONDS - 1  # Seconds. A chat client gives up on a call; a terminal does not.
    syntax: CourseSyntax = "openqasm"  # Of the examples, starters, hints and solutions.
    rules: Rules = field(default_factory=Rules)
