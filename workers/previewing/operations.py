"""A program cut into steps, and the operations that a diagram shows for each."""

from collections.abc import Iterator, Sequence

from workers.explaining.kets import angle_text, decimal_text
from workers.explaining.statements import head_text, roles_of, statements
from workers.messages.previews import Control, Operation
from workers.program.program import (
    Assign,
    Barrier,
    Block,
    Expr,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    While,
    qubits_of,
)


def steps_of(program: Program) -> list[list[Op]]:
    """One for each statement that runs at the top level. An assignment draws nothing, and joins a neighbour."""
    steps: list[list[Op]] = []
    leading: list[Op] = []
    for statement in statements(program.ops, program):
        if isinstance(statement[0], Assign):
            (steps[-1] if steps else leading).extend(statement)
        else:
            steps.append(list(statement) if steps else [*leading, *statement])
    return steps


def is_drawn(op: Op) -> bool:
    return bool(op.qubits if isinstance(op, Barrier) else qubits_of(op))


def operations_of(ops: Sequence[Op], program: Program, step: int, condition: str | None = None) -> Iterator[Operation]:
    for op in ops:
        match op:
            case If() | While():
                head = _head(op, program)
                within = f"{condition}, " if condition else ""
                yield from operations_of(op.body, program, step, within + head)
                if isinstance(op, If):
                    yield from operations_of(op.otherwise, program, step, f"{within}{head} else")
            case Block():
                yield from operations_of(op.body, program, step, condition)
            case Gate() | Measure() | Reset() | Barrier() if is_drawn(op):
                yield _operation(op, program, step, condition)


def _head(op: If | While, program: Program) -> str:
    """Python's is too long to stand under a gate: only the bits that it tests are kept."""
    head = head_text(op, program)
    written, _, bits = head.rpartition(": ")
    if program.syntax == "qiskit" and written:
        return f"{type(op).__name__.lower()} {bits}"
    return head


def _operation(op: Gate | Measure | Reset | Barrier, program: Program, step: int, condition: str | None) -> Operation:
    kind = type(op).__name__.lower()
    operation = Operation.model_validate(
        {
            "kind": kind,
            "name": kind,
            "targets": op.qubits if isinstance(op, Gate | Barrier) else [op.qubit],
            "step": step,
            "line": op.site.line,
            "column": op.site.column,
            "text": op.site.text,
            "condition": condition,
        }
    )
    if isinstance(op, Measure) and op.slot is not None and op.slot < program.num_bits:
        operation.bit = op.slot
    if isinstance(op, Gate):
        _describe_gate(op, operation)
    return operation


def _describe_gate(gate: Gate, operation: Operation) -> None:
    """A standard controlled gate is its base and its controls: `cx` is an `x`, as `ctrl @ x` is."""
    controls, targets = (gate.controls, gate.qubits) if gate.name == "cu" else roles_of(gate)
    count = len(controls) - len(gate.controls)
    operation.name = gate.name.removeprefix("c" * count).removeprefix(f"c{count}")
    operation.targets = list(targets)
    operation.controls = [Control(qubit=qubit, value=value) for qubit, value in controls] or None
    operation.defined = gate.body is not None or None
    known = [value for value in gate.params if not isinstance(value, Expr)]
    operation.modified = bool(gate.powers) or len(known) < len(gate.params) or None
    operation.params = known or None
    angles = "; ".join("?" if isinstance(value, Expr) else angle_text(value) for value in gate.params[:4])
    operation.note = " ".join(filter(None, [angles, *map(_power_text, gate.powers[:3])])) or None


def _power_text(power: float | Expr) -> str:
    if isinstance(power, Expr):
        return "^?"
    return "†" if power == -1 else f"^{decimal_text(power)}"
