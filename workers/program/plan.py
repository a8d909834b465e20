"""A program split into what changes the state and what only reads it at the end.

A measurement is final when nothing later acts on its qubit, and no later quantum operation depends on its bit.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from workers.program.program import (
    Assign,
    Barrier,
    Block,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    nested,
    qubits_of,
    slots_read,
    slots_written,
)
from workers.program.slicing import without_final_measurements


@dataclass(frozen=True)
class Plan:
    program: Program
    ops: tuple[Op, ...]  # Less barriers, and resets of qubits that are still at 0. Split into the next two.
    body: tuple[Op, ...]
    finals: tuple[Measure | Assign, ...]  # The final measurements that can be read off the state, and plain copies.
    is_sliced: bool = False  # The body is already a `preparation`.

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
    def preparation(self) -> tuple[Op, ...]:
        """What leads to the state before the final measurements.

        This is `body` itself, unless a final measurement had to stay in it, under a condition or for some arithmetic.
        """
        measurements = _measurements(self.body)
        if not measurements or self.is_sliced:
            return self.body
        sliced = without_final_measurements(self.body, self.program.num_bits)
        return sliced if len(_measurements(sliced)) < len(measurements) else self.body

    @cached_property
    def early_measurements(self) -> list[Measure]:
        return _measurements(self.preparation)

    @cached_property
    def measures(self) -> bool:
        """Whether there are counts to show."""
        return self.program.num_bits > 0 and any(op.slot is not None for op in _measurements(self.ops))

    @cached_property
    def is_static(self) -> bool:
        return all(isinstance(op, Gate | Assign) and not slots_read(op) for op in self.body)


def plan_of(program: Program, inputs: Iterable[int] = ()) -> Plan:
    """`inputs` are the qubits that may start in another state than 0."""
    ops = _effective(program.ops, set(inputs))
    body: list[Op] = []
    finals: list[Measure | Assign] = []
    acted: set[int] = set()
    read: set[int] = set()
    written: set[int] = set()
    for op in reversed(ops):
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
    return Plan(program, ops, tuple(reversed(body)), tuple(reversed(finals)))


def _measurements(ops: Sequence[Op]) -> list[Measure]:
    return [op for op in nested(ops) if isinstance(op, Measure)]


def _effective(ops: Sequence[Op], touched: set[int]) -> tuple[Op, ...]:
    """Less barriers, and resets of qubits outside `touched`, which grows along the way."""
    kept: list[Op] = []
    for op in ops:
        if isinstance(op, Barrier) or (isinstance(op, Reset) and op.qubit not in touched):
            continue
        if isinstance(op, If):
            elsewhere = set(touched)
            op = replace(op, body=_effective(op.body, touched), otherwise=_effective(op.otherwise, elsewhere))
            touched |= elsewhere
        elif isinstance(op, Block):
            op = replace(op, body=_effective(op.body, touched))
        else:
            touched.update(qubit for inner in nested([op]) for qubit in qubits_of(inner))
        kept.append(op)
    return tuple(kept)
