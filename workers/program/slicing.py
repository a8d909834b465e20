"""Takes the final measurements out of a circuit, however deep they stand."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from workers.program.program import (
    Assign,
    Block,
    Exit,
    Gate,
    If,
    Measure,
    Op,
    Reset,
    While,
    nested,
    qubits_of,
    slots_read,
    slots_written,
)


def without_final_measurements(ops: Sequence[Op]) -> tuple[Op, ...]:
    return _sliced(ops, _Later(), {})[0]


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
