"""A program split into what changes the state and what only reads it at the end.

A measurement is final when nothing later acts on its qubit, and no later quantum operation depends on its bit.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from workers.program.program import (
    Assign,
    Barrier,
    Block,
    Exit,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    While,
    nested,
    reads,
)


@dataclass(frozen=True)
class Plan:
    program: Program
    ops: tuple[Op, ...]  # Less barriers, and resets of qubits that are still at 0. Split into the next two.
    body: tuple[Op, ...]
    finals: tuple[Measure | Assign, ...]  # The final measurements that can be read off the state, and plain copies.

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
        if not measurements:
            return self.body
        sliced, _ = _sliced(self.body, _Later(), {})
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


class _Later(NamedTuple):
    """What may still come, from one place in a circuit."""

    qubits: frozenset[int] = frozenset()  # Acted on.
    slots: frozenset[int] = frozenset()  # Steering a quantum operation.
    busy_blocks: frozenset[int] = frozenset()  # With something left to do, so that leaving them matters.

    def joined(self, other: "_Later") -> "_Later":
        return _Later(self.qubits | other.qubits, self.slots | other.slots, self.busy_blocks | other.busy_blocks)


def _sliced(ops: Sequence[Op], later: _Later, after_blocks: Mapping[int, _Later]) -> tuple[tuple[Op, ...], _Later]:
    """Less the final measurements, however deep they stand, and the classical work that steers no quantum operation."""
    kept: list[Op] = []
    for op in reversed(ops):
        rest, later = _step(op, later, after_blocks)
        if rest:
            kept.append(rest)
        if rest or isinstance(op, Measure):
            later = later._replace(busy_blocks=frozenset(after_blocks))
    return tuple(reversed(kept)), later


def _step(op: Op, later: _Later, after_blocks: Mapping[int, _Later]) -> tuple[Op | None, _Later]:
    """What remains of one operation, and what may come from just before it."""
    match op:
        case Measure() if op.qubit not in later.qubits and op.slot not in later.slots:
            return None, later
        case Gate() | Measure() | Reset():
            return op, _preceded(later, op)
        case Assign() if not later.slots.isdisjoint(op.slots):
            pairs = [(slot, value) for slot, value in zip(op.slots, op.values, strict=True) if slot in later.slots]
            needed = Assign(tuple(slot for slot, _ in pairs), tuple(value for _, value in pairs), op.site)
            return needed, _preceded(later, needed)
        case If():
            body, before_body = _sliced(op.body, later, after_blocks)
            otherwise, before_otherwise = _sliced(op.otherwise, later, after_blocks)
            # A condition that reads nothing is there to raise an error when it is reached.
            if body or otherwise or _is_quantum(op) or not op.condition.reads:
                return replace(op, body=body, otherwise=otherwise), _preceded(before_body.joined(before_otherwise), op)
        case While():
            return _loop(op, later, after_blocks)
        case Block():
            inside = later._replace(busy_blocks=later.busy_blocks - {op.label})
            body, before = _sliced(op.body, inside, {**after_blocks, op.label: later})
            if body or _is_quantum(op):
                return replace(op, body=body), before
        case Exit() if op.label in later.busy_blocks:
            return op, after_blocks[op.label]
    return None, later


def _loop(loop: While, later: _Later, after_blocks: Mapping[int, _Later]) -> tuple[Op | None, _Later]:
    """A loop stays or goes as a whole: in one that stays, any turn may have another after it."""
    inside = list(nested([loop]))
    left = {op.label for op in inside if isinstance(op, Exit)} & after_blocks.keys()
    written = {slot for op in inside for slot in slots_written(op)}
    before = later
    for label in left:
        before = before.joined(after_blocks[label])
    if not _is_quantum(loop) and written.isdisjoint(before.slots) and left.isdisjoint(later.busy_blocks):
        return None, later
    qubits = frozenset(qubit for op in inside for qubit in qubits_of(op))
    return loop, before.joined(_Later(qubits, frozenset(slot for op in inside for slot in slots_read(op))))


def _preceded(later: _Later, op: Op) -> _Later:
    slots = later.slots.difference(slots_written(op)) | slots_read(op)
    return _Later(later.qubits.union(qubits_of(op)), slots, later.busy_blocks)


def _is_quantum(op: Op) -> bool:
    return any(isinstance(inner, Gate | Measure | Reset) for inner in nested([op]))
