"""Questions and skills as authors write them. `<<…>>` in a text stands for a parameter or an expression."""

import math
import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from curriculum.catalogue import say
from curriculum.fields import Circuit, Outline, Slug, Text, Translated

Kind = Literal["probabilities", "state", "number", "matrix", "choice", "line", "circuit"]
Goal = Literal["probabilities", "state", "operator", "text"]
Quantity = Literal["probability", "amplitude", "phase", "degrees"]
Freedom = Literal["nothing", "phase", "factor"]

EXAMPLE = "example"
MAX_COMBINATIONS = 1_000_000


def _as_text(given: Any) -> Any:
    """JSON has numbers and booleans where YAML gives text."""
    return str(given).lower() if isinstance(given, bool | int | float) else given


Written = Annotated[str, BeforeValidator(_as_text, json_schema_input_type=str | float | bool)]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$", max_length=32)]
Row = dict[str, Written | dict[str, Written]]

_RANGE = re.compile(r"\s*(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})\s*")
_RESERVED = frozenset({"i", "e", "pi", "key", "and", "or", "not", "prob", "amp", "state", "unitary", "chances"})

# What each kind needs, and what else it may have.
_FIELDS: dict[Kind, tuple[set[str], set[str]]] = {
    "probabilities": (set(), {"key", "slips"}),
    "state": (set(), {"key", "slips", "up_to"}),
    "matrix": (set(), {"key", "slips", "up_to"}),
    "number": ({"key"}, {"slips", "quantity"}),
    "choice": ({"options"}, {"several"}),
    "line": ({"circuit"}, {"goal"}),
    "circuit": ({"solution"}, {"goal", "criteria"}),
}
_PARTICULAR = {field for needed, allowed in _FIELDS.values() for field in needed | allowed} - {"circuit"}


class SkillOutline(Outline):
    id: Slug
    """Names the skill in learners' history: keep it when the title changes."""
    title: Text


class Skill(SkillOutline, Translated):
    pass


class Option(Translated):
    text: Written
    right: Written = "false"
    """`true`, or the condition under which it is right."""
    belief: Slug | None = None
    """What someone who wrongly picks it believes."""
    why: Text | None = None
    """Said to someone who wrongly picks it."""

    @model_validator(mode="after")
    def _explained(self) -> Self:
        if self.right != "true" and not (self.belief and self.why):
            raise ValueError(say("question-fault-option"))
        return self


class Slip(Translated):
    """A wrong answer that has a known cause."""

    answer: Written
    belief: Slug
    why: Text


class QuestionOutline(Outline):
    id: Slug
    kind: Kind
    skill: Slug | None = None
    """One that this lesson or an earlier one names. Left out, this lesson's first."""
    before: bool = False
    """Asked before the result of the lesson's example is told."""


class Question(QuestionOutline, Translated):
    draw: dict[Name, Written | list[Written | Row]] = {}
    """Parameters: a range such as `1..9`, a list of texts, or a list of rows whose values go together."""
    let: dict[Name, Written] = {}
    """Values computed from the parameters."""
    where: Written | None = None
    """A condition that keeps only some variants."""
    circuit: Circuit | None = None
    """Shown with the prompt: statements on `q`, a whole program, or the word `example`."""
    qubits: int | None = Field(default=None, ge=1, le=16)
    """The size of `q`. Left out, just enough for the statements."""
    prompt: Text
    explanation: Text
    """Said after any answer."""
    key: Written | None = None
    """An expression for the right answer. Left out, what the circuit gives."""
    slips: list[Slip] = []
    quantity: Quantity | None = None
    """What a number stands for, which decides its usual slips. A phase is compared modulo 2π."""
    up_to: Freedom | None = None
    """What is free in the answer. Left out, the global phase of a state, and nothing in a matrix."""
    options: list[Option] = Field(default=[], max_length=26)
    several: bool = False
    """Any number of options may be right."""
    solution: Circuit | None = None
    goal: Goal | None = None
    """What a circuit must share with the solution, or with the mended circuit."""
    criteria: dict[str, Any] = {}
    """As an exercise's, added to those of `goal`."""

    def choices(self) -> dict[str, range | list[dict[str, str]]]:
        """For each entry of `draw`, its range or its rows."""
        return {name: _choices(name, given) for name, given in self.draw.items()}

    def combinations(self) -> int:
        return math.prod(map(len, self.choices().values()))

    def parameters(self, number: int) -> dict[str, str]:
        """The combination of that number, counted from 0."""
        values: dict[str, str] = {}
        for name, choices in self.choices().items():
            number, index = divmod(number, len(choices))
            chosen = choices[index]
            values |= chosen if isinstance(chosen, dict) else {name: str(chosen)}
        return values

    @field_validator("draw")
    @classmethod
    def _drawable(cls, draw: dict[str, str | list[str | Row]]) -> dict[str, str | list[str | Row]]:
        for name, given in draw.items():
            _choices(name, given)
        return draw

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        needed, allowed = _FIELDS[self.kind]
        given = {field for field in (*_PARTICULAR, "circuit") if getattr(self, field)}
        for field in sorted(needed - given):
            raise ValueError(say("question-fault-needs", kind=self.kind, field=field))
        for field in sorted(given & _PARTICULAR - needed - allowed):
            raise ValueError(say("question-fault-no-use", kind=self.kind, field=field))
        if "key" in allowed and not given & {"key", "circuit"}:
            raise ValueError(say("question-fault-no-key"))
        if self.combinations() > MAX_COMBINATIONS:
            raise ValueError(say("question-fault-combinations", limit=MAX_COMBINATIONS))
        names: list[str] = []
        for entry, choices in self.choices().items():
            names += [entry] if isinstance(choices, range) else choices[0]
        for name in (names := [*names, *self.let]):
            if name in _RESERVED or names.count(name) > 1:
                raise ValueError(say("question-fault-name", name=name))
        return self


def _choices(name: str, given: str | list[str | Row]) -> range | list[dict[str, str]]:
    if isinstance(given, str):
        if (ends := _RANGE.fullmatch(given)) and int(ends[1]) <= int(ends[2]):
            return range(int(ends[1]), int(ends[2]) + 1)
        raise ValueError(say("question-fault-range", name=name))
    rows = [
        {name: row} if isinstance(row, str) else {key: text for key, text in row.items() if isinstance(text, str)}
        for row in given
    ]
    # A comma inside `{a: f(1, 2)}` ends the value, and leaves a key that is no name.
    if not rows or any(row.keys() != rows[0].keys() or not all(map(str.isidentifier, row)) for row in rows):
        raise ValueError(say("question-fault-rows", name=name))
    return rows
