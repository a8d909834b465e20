"""The kinds of question. Each module draws its own variants, reads and marks answers, and checks itself."""

from random import Random
from typing import Protocol

from curriculum.questions import Kind
from workers.messages.questions import Marking, Variant
from workers.questions.kinds import choice, circuit, line, matrix, number, probabilities, state
from workers.questions.scope import Scope


class Handler(Protocol):
    def draw(self, scope: Scope, chance: Random) -> Variant:
        """Raises `FaultyQuestion` where the variant is not sound."""

    def mark(self, variant: Variant, answer: str) -> Marking:
        """Raises `UnreadableError` or `Refusal` for an answer that has no single reading."""


KINDS: dict[Kind, Handler] = {
    "probabilities": probabilities,
    "state": state,
    "number": number,
    "matrix": matrix,
    "choice": choice,
    "line": line,
    "circuit": circuit,
}
