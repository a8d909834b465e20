"""A preview, as plain data."""

from typing import ClassVar, Literal

from workers.messages.base import CircuitMessage
from workers.refusal import Notice, Reply


class Control(Reply):
    qubit: int
    value: bool


class Operation(Reply):
    """`line`, `column` and `text` are those of the statement that made it. It has run from `step` on."""

    kind: Literal["gate", "measure", "reset", "barrier"]
    name: str
    targets: list[int]
    step: int
    line: int
    column: int
    text: str
    controls: list[Control] | None = None
    params: list[float] | None = None
    note: str | None = None  # Its angles and powers, as they are drawn.
    defined: bool | None = None  # By the circuit itself.
    modified: bool | None = None  # By a power, or by an angle that a measurement decides.
    bit: int | None = None
    condition: str | None = None


class DefinedGate(Reply):
    name: str
    num_params: int
    num_qubits: int


class Branch(Reply):
    """One way that the measurements so far may have gone. An amplitude is `[index, re, im]`; zeros are left out."""

    probability: float
    bits: str
    ket: str
    amplitudes: list[list[float]]


class State(Reply):
    step: int
    branches: list[Branch]
    other_branches: int
    vectors: list[list[float]]
    probabilities: dict[str, float]  # Of reading every qubit now.


class Details(Reply):
    """Of one step, for a few qubits and gates alone. Entries are `[re, im]`."""

    step: int
    matrix: list[list[list[float]]] | None = None  # Of all the steps up to this one.
    matrix_text: list[list[str]] | None = None
    paths: list[list[list[float]]] | None = None  # `[to][from]`: what each amplitude gives to each in this step.


class Preview(Reply):
    """Step 0 is the start. `states` has every step or, for a long circuit, those around the one asked for."""

    valid: bool
    errors: list[Notice] = []
    warnings: list[Notice] = []
    syntax: str | None = None
    qubits: list[str] = []
    idle_qubits: int = 0  # Left out of `qubits`, in a wide circuit.
    bits: list[str] = []
    inputs: list[str] = []
    gates: list[DefinedGate] = []
    operations: list[Operation] = []
    other_operations: int = 0
    num_steps: int = 0
    unmeasured_step: int = 0  # The last before the measurements that end the circuit.
    states: list[State] = []
    probabilities: dict[str, float] | None = None  # Of the bits, at the end.
    details: Details | None = None
    note: str | None = None  # Why states are missing.


class PreviewCircuit(CircuitMessage):
    task: ClassVar[str] = "previews.circuit"
    reply: ClassVar = Preview

    step: int | None = None
    details: bool = False
    initial_state: str | None = None
