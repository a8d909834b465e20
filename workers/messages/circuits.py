"""Validating, running and grading a circuit."""

from typing import ClassVar

from pydantic import Field

from curriculum.completion import Completion
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from workers.messages.base import CircuitMessage, Message
from workers.messages.diagnoses import Diagnosis
from workers.refusal import Notice, Reply
from workers.syntax import Syntax


class Validation(Reply):
    valid: bool
    syntax: Syntax
    errors: list[Notice] = Field(default_factory=list)
    warnings: list[Notice] = Field(default_factory=list)
    num_qubits: int = 0
    num_bits: int = 0
    depth: int = 0
    gate_counts: dict[str, int] = Field(default_factory=dict)
    num_measurements: int = 0
    num_qubits_in_use: int = 0
    inputs: list[str] = Field(default_factory=list)


class Validate(Message):
    task: ClassVar[str] = "circuits.validate"
    reply: ClassVar = Validation

    circuit: str


class Shots(Reply):
    counts: dict[str, int]
    other_shots: int
    device: str | None = None
    counts_note: str | None = None
    counts_meet_criteria: bool | None = None
    warnings: list[Notice] = Field(default_factory=list)


class Ran(Shots):
    num_qubits: int
    probabilities: dict[str, float]
    other_probability: float
    bit_order: str | None = None
    statevector: list[list[float]] | None = None
    values: dict[str, dict[str, float]] | None = None


class Simulate(CircuitMessage):
    task: ClassVar[str] = "circuits.run"
    reply: ClassVar = Ran

    backend: str
    shots: int
    seed: int
    return_statevector: bool = False


class Graded(Shots):
    diagnosis: Diagnosis | None = None  # None for a right answer.
    concepts: list[str] = Field(default_factory=list)


class Grade(CircuitMessage):
    task: ClassVar[str] = "checking.check"
    reply: ClassVar = Graded

    criteria: Criteria
    context: GradingContext | None = None
    backend: str
    seed: int
    completion: Completion | None = None  # How `circuit` was made, if only its gates were typed.
