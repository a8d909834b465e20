"""A program without the qubits that it declares and never uses, as a device's export has."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from workers.program.program import Barrier, Block, Gate, If, Measure, Op, Program, Reset, While, nested, qubits_of


def qubits_in_use(program: Program) -> list[int]:
    return sorted({qubit for op in nested(program.ops) for qubit in qubits_of(op)})


def narrowed(program: Program, kept: Sequence[int]) -> Program:
    """With only the `kept` qubits, which include all those in use. Each keeps its name."""
    if len(kept) == program.num_qubits:
        return program
    numbers = {qubit: number for number, qubit in enumerate(kept)}
    return replace(
        program,
        ops=tuple(renumbered(op, numbers) for op in program.ops),
        qubit_names=tuple(program.qubit_names[qubit] for qubit in kept),
        idle_qubits=tuple(qubit for qubit in range(program.num_qubits) if qubit not in numbers),
    )


def declared_numbers(program: Program) -> list[int]:
    """The number that each qubit had before the program was narrowed."""
    return sorted(set(range(program.num_declared_qubits)).difference(program.idle_qubits))


def renumbered(op: Op, numbers: Mapping[int, int]) -> Op:
    def each(ops: Sequence[Op]) -> tuple[Op, ...]:
        return tuple(renumbered(inner, numbers) for inner in ops)

    match op:
        case Gate():
            return _renumbered_gate(op, numbers)
        case Measure() | Reset():
            return replace(op, qubit=numbers[op.qubit])
        case Barrier():
            return replace(op, qubits=tuple(numbers[qubit] for qubit in op.qubits if qubit in numbers))
        case If():
            return replace(op, body=each(op.body), otherwise=each(op.otherwise))
        case While() | Block():
            return replace(op, body=each(op.body))
    return op


def _renumbered_gate(gate: Gate, numbers: Mapping[int, int]) -> Gate:
    return replace(
        gate,
        qubits=tuple(numbers[qubit] for qubit in gate.qubits),
        controls=tuple((numbers[qubit], value) for qubit, value in gate.controls),
        body=gate.body and tuple(_renumbered_gate(inner, numbers) for inner in gate.body),
    )
