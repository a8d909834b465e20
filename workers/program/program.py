"""A circuit once lowered: numbered qubits, and operations that keep their place in the source.

Whatever is known before the circuit runs is already worked out: constants, broadcasts, subroutines, and the
loops and conditions that read no measured value. What depends on a measurement remains, as `Expr`, `If` and `While`.

Classical values live in numbered slots that all start at 0. The first slots are the bits declared at the top
level, in order; the others are the lowering's own (local bits, variables that came to depend on a measurement).
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from workers.refusal import Notice, Refusal
from workers.syntax import Syntax

Position = tuple[int, int]  # A line and a column.
Memory = tuple[Hashable, ...]


@dataclass(frozen=True, slots=True)
class Site:
    """Where a statement starts. `text` is the statement as written, less its semicolon; for a block, its head."""

    line: int
    column: int
    text: str
    source_line: str

    @property
    def position(self) -> Position:
        return self.line, self.column

    def notice(self, code: str, message: str, suggestion: str | None = None) -> Notice:
        return Notice(
            code=code,
            message=message,
            line=self.line,
            column=self.column,
            source_line=self.source_line,
            suggestion=suggestion,
        )

    def past_limit(self, message: str, code: str = "limit_exceeded") -> Refusal:
        return Refusal("limit_exceeded", message, [self.notice(code, message)])


@dataclass(frozen=True, slots=True)
class Expr:
    """A value worked out while the circuit runs. `evaluate` may raise a placed `Refusal` (a division by zero)."""

    reads: frozenset[int]
    evaluate: Callable[[Memory], Any]
    copy_of: int | None = None  # Set when the value is just that slot's.


@dataclass(frozen=True, slots=True)
class Gate:
    """One gate on given qubits.

    With no `body`, `name` is a key of Qiskit's standard gate mapping (whose matrix it has), `gphase`, or `U` for
    version 3's. A defined gate has its name and a `body`, already bound to these qubits and parameters; the
    modifiers below are not applied to that body.
    """

    name: str
    qubits: tuple[int, ...]
    params: tuple[float | Expr, ...]
    site: Site
    controls: tuple[tuple[int, bool], ...] = ()  # From `ctrl` (True) and `negctrl` (False), as written.
    powers: tuple[float | Expr, ...] = ()  # From `pow` and `inv` (-1), innermost first.
    body: tuple[Gate, ...] | None = None

    @property
    def operands(self) -> tuple[int, ...]:
        return (*(qubit for qubit, _ in self.controls), *self.qubits)


@dataclass(frozen=True, slots=True)
class Measure:
    qubit: int
    slot: int | None
    site: Site


@dataclass(frozen=True, slots=True)
class Reset:
    qubit: int
    site: Site


@dataclass(frozen=True, slots=True)
class Barrier:
    qubits: tuple[int, ...]
    site: Site


@dataclass(frozen=True, slots=True)
class Assign:
    """Evaluates every value, then writes every slot."""

    slots: tuple[int, ...]
    values: tuple[Expr, ...]
    site: Site


@dataclass(frozen=True, slots=True)
class If:
    condition: Expr
    body: tuple[Op, ...]
    otherwise: tuple[Op, ...]
    site: Site


@dataclass(frozen=True, slots=True)
class While:
    condition: Expr
    body: tuple[Op, ...]
    site: Site


@dataclass(frozen=True, slots=True)
class Block:
    """Operations that an `Exit` may leave early. Present only where a measurement decides such an exit."""

    label: int
    body: tuple[Op, ...]
    site: Site


@dataclass(frozen=True, slots=True)
class Exit:
    """`break`, `continue`, `return` or `end`: goes on after the enclosing `Block` of that label."""

    label: int
    site: Site


Op = Gate | Measure | Reset | Barrier | Assign | If | While | Block | Exit


@dataclass(frozen=True, slots=True)
class Definition:
    """A `gate` that the source defines."""

    num_params: int
    num_qubits: int
    site: Site


@dataclass(frozen=True, slots=True)
class Register:
    """Qubits or bits that were declared together. A lone one is a register too, and so are all the `$n` qubits."""

    name: str
    indices: range


@dataclass(frozen=True, slots=True)
class Program:
    ops: tuple[Op, ...]
    qubit_names: tuple[str, ...]  # As the learner writes them: `q[0]`, `a`, `$71`.
    bit_names: tuple[str, ...]
    num_slots: int
    start: Site  # For notices about the whole circuit: the first qubit declaration, else the first statement.
    definitions: Mapping[str, Definition] = field(default_factory=dict)
    warnings: tuple[Notice, ...] = ()
    syntax: Syntax = "openqasm3"
    # Inputs with no value. Each is a slot that nothing writes: such a program may be drawn, but never run.
    missing_inputs: tuple[str, ...] = ()
    # The variables to report, each as the text of its value once the circuit has ended.
    outputs: Mapping[str, Expr] = field(default_factory=dict)
    idle_qubits: tuple[int, ...] = ()  # Declared, but left out of this program: see `narrowing`.
    loops: tuple[tuple[Position, Position], ...] = ()  # Where the text of each starts and ends, unrolled or not.

    def is_in_a_loop(self, site: Site) -> bool:
        return any(start <= site.position <= stop for start, stop in self.loops)

    @property
    def num_qubits(self) -> int:
        return len(self.qubit_names)

    @property
    def num_declared_qubits(self) -> int:
        return self.num_qubits + len(self.idle_qubits)

    @property
    def num_bits(self) -> int:
        return len(self.bit_names)

    @property
    def qubit_registers(self) -> list[Register]:
        return registers_of(self.qubit_names)

    @property
    def bit_registers(self) -> list[Register]:
        return registers_of(self.bit_names)


def registers_of(names: Sequence[str]) -> list[Register]:
    registers: list[Register] = []
    start = 0
    for name, members in groupby(names, lambda name: "$" if name.startswith("$") else name.partition("[")[0]):
        stop = start + len(list(members))
        registers.append(Register(name, range(start, stop)))
        start = stop
    return registers


def nested(ops: Sequence[Op]) -> Iterator[Op]:
    """Every operation in source order, with those inside conditions, loops and blocks (not inside gates)."""
    for op in ops:
        yield op
        if isinstance(op, If | While | Block):
            yield from nested(op.body)
        if isinstance(op, If):
            yield from nested(op.otherwise)


def reads(gate: Gate) -> frozenset[int]:
    """The slots that the gate's angles and powers depend on."""
    found = [value.reads for value in (*gate.params, *gate.powers) if isinstance(value, Expr)]
    return frozenset().union(*found, *map(reads, gate.body or ()))


def qubits_of(op: Op) -> tuple[int, ...]:
    """The qubits that this one operation acts on, not counting what it holds."""
    if isinstance(op, Gate):
        return op.operands
    return (op.qubit,) if isinstance(op, Measure | Reset) else ()


def slots_read(op: Op) -> frozenset[int]:
    if isinstance(op, Gate):
        return reads(op)
    if isinstance(op, If | While):
        return op.condition.reads
    return frozenset().union(*(value.reads for value in op.values)) if isinstance(op, Assign) else frozenset()


def slots_written(op: Op) -> tuple[int, ...]:
    if isinstance(op, Measure) and op.slot is not None:
        return (op.slot,)
    return op.slots if isinstance(op, Assign) else ()
