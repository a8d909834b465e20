"""A program split into what changes the state and what only reads it at the end."""

from dataclasses import dataclass
from functools import cached_property

from workers.program.program import Assign, Barrier, Gate, If, Measure, Op, Program, Reset, While, nested, reads


@dataclass(frozen=True)
class Plan:
    program: Program
    body: tuple[Op, ...]  # Less top-level barriers, and resets of untouched qubits.
    finals: tuple[Measure | Assign, ...]  # Final measurements, and plain copies of their bits.

    @cached_property
    def sources(self) -> list[tuple[str, int]]:
        """Where each declared bit gets its last value: from a `qubit` at the end, or from a `slot` of the body."""
        source: dict[int, tuple[str, int]] = {}
        for op in self.finals:
            if isinstance(op, Assign):
                copied = [value.copy_of or 0 for value in op.values]
                source.update(zip(op.slots, [source.get(slot, ("slot", slot)) for slot in copied], strict=True))
            elif op.slot is not None:
                source[op.slot] = ("qubit", op.qubit)
        return [source.get(bit, ("slot", bit)) for bit in range(self.program.num_bits)]

    @cached_property
    def early_measurements(self) -> list[Measure]:
        return [op for op in nested(self.body) if isinstance(op, Measure)]

    @cached_property
    def measures(self) -> bool:
        """Whether there are counts to show."""
        stored = (op.slot is not None for op in (*self.finals, *self.early_measurements) if isinstance(op, Measure))
        return self.program.num_bits > 0 and any(stored)

    @cached_property
    def is_static(self) -> bool:
        return all(isinstance(op, Gate | Assign) and not slots_read(op) for op in self.body)


def plan_of(program: Program) -> Plan:
    body: list[Op] = []
    finals: list[Measure | Assign] = []
    acted: set[int] = set()
    read: set[int] = set()
    written: set[int] = set()
    for op in reversed(_effective(program.ops)):
        if isinstance(op, Assign):
            can_wait = all(value.copy_of is not None and value.copy_of not in written for value in op.values)
        else:
            can_wait = isinstance(op, Measure) and op.qubit not in acted
        if can_wait and read.isdisjoint(slots_written(op)) and written.isdisjoint(slots_written(op)):
            assert isinstance(op, Measure | Assign)
            finals.append(op)
        else:
            body.append(op)
            for inner in nested([op]):
                acted.update(qubits_of(inner))
                read.update(slots_read(inner))
                written.update(slots_written(inner))
    return Plan(program, tuple(reversed(body)), tuple(reversed(finals)))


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


def _effective(ops: tuple[Op, ...]) -> list[Op]:
    kept: list[Op] = []
    touched: set[int] = set()
    for op in ops:
        if not isinstance(op, Barrier) and not (isinstance(op, Reset) and op.qubit not in touched):
            kept.append(op)
            touched.update(qubit for inner in nested([op]) for qubit in qubits_of(inner))
    return kept
