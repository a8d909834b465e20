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
from workers.program.uses import Guard, Uses


def without_final_measurements(ops: Sequence[Op], num_bits: int) -> tuple[Op, ...]:
    """The classical work that steers no quantum operation goes too."""
    return _Slicer(num_bits).sliced(ops, _Later(), {})[0]


class _Later(NamedTuple):
    """What may still come, from one place in a circuit."""

    qubits: Uses = Uses()
    slots: frozenset[int] = frozenset()  # Steering a quantum operation.
    busy_blocks: frozenset[int] = frozenset()  # With something left to do, so that leaving them matters.

    def joined(self, other: "_Later") -> "_Later":
        return _Later(self.qubits | other.qubits, self.slots | other.slots, self.busy_blocks | other.busy_blocks)


_AfterBlocks = Mapping[int, _Later]  # By the label of each block that is open.


class _Slicer:
    """Reads backwards. Each method gives what remains of some operations, and what may come from just before them."""

    def __init__(self, num_bits: int) -> None:
        self._num_bits = num_bits

    def sliced(self, ops: Sequence[Op], later: _Later, after_blocks: _AfterBlocks) -> tuple[tuple[Op, ...], _Later]:
        kept: list[Op] = []
        for op in reversed(ops):
            rest, later = self._step(op, later, after_blocks)
            if rest:
                kept.append(rest)
            if rest or isinstance(op, Measure):
                later = later._replace(busy_blocks=frozenset(after_blocks))
        return tuple(reversed(kept)), later

    def _step(self, op: Op, later: _Later, after_blocks: _AfterBlocks) -> tuple[Op | None, _Later]:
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
                body, before_body = self._arm(op.body, Guard(op.condition, True), later, after_blocks)
                otherwise, before_otherwise = self._arm(op.otherwise, Guard(op.condition, False), later, after_blocks)
                # A condition that reads nothing is there to raise an error when it is reached.
                if body or otherwise or _is_quantum(op) or not op.condition.reads:
                    before = _preceded(before_body.joined(before_otherwise), op)
                    return replace(op, body=body, otherwise=otherwise), before
            case While():
                return self._loop(op, later, after_blocks)
            case Block():
                inside = later._replace(busy_blocks=later.busy_blocks - {op.label})
                body, before = self.sliced(op.body, inside, {**after_blocks, op.label: later})
                if body or _is_quantum(op):
                    return replace(op, body=body), before
            case Exit() if op.label in later.busy_blocks:
                return op, after_blocks[op.label]
        return None, later

    def _arm(
        self, ops: Sequence[Op], guard: Guard, later: _Later, after_blocks: _AfterBlocks
    ) -> tuple[tuple[Op, ...], _Later]:
        """Under `if (c[0])`, a measurement is final even if a later `if (!c[0])` acts on its qubit."""
        if not self._tests_bits(guard):
            return self.sliced(ops, later, after_blocks)
        outside, inside = later.qubits, list(nested(ops))
        if any(isinstance(op, Measure) for op in inside) and guard.condition.reads.isdisjoint(_written(inside)):
            later = later._replace(qubits=outside.given(guard))
        kept, before = self.sliced(ops, later, after_blocks)
        return kept, before._replace(qubits=before.qubits.under(guard, outside))

    def _loop(self, loop: While, later: _Later, after_blocks: _AfterBlocks) -> tuple[Op | None, _Later]:
        """A turn may have another after it, unless it leaves the loop or has made its test fail."""
        inside = list(nested([loop]))
        left = {op.label for op in inside if isinstance(op, Exit)} & after_blocks.keys()
        written = _written(inside)
        after = later
        for label in left:
            after = after.joined(after_blocks[label])
        if not _is_quantum(loop) and written.isdisjoint(after.slots) and left.isdisjoint(later.busy_blocks):
            return None, later
        turn = Uses(frozenset(qubit for op in inside for qubit in qubits_of(op)))
        if self._tests_bits(goes_on := Guard(loop.condition, True)):
            turn = turn.under(goes_on, Uses())
        slots = after.slots.union(slot for op in inside for slot in slots_read(op))
        at_the_test = _Later(turn | after.qubits.before_writing(written), slots, frozenset(after_blocks))
        body, _ = self.sliced(loop.body, at_the_test, after_blocks)
        return replace(loop, body=body), at_the_test

    def _tests_bits(self, guard: Guard) -> bool:
        """Other variables have too many values to try."""
        return all(slot < self._num_bits for slot in guard.condition.reads)


def _preceded(later: _Later, op: Op) -> _Later:
    qubits = later.qubits.before_writing(slots_written(op)) | Uses(frozenset(qubits_of(op)))
    return _Later(qubits, later.slots.difference(slots_written(op)) | slots_read(op), later.busy_blocks)


def _written(ops: Sequence[Op]) -> frozenset[int]:
    return frozenset(slot for op in ops for slot in slots_written(op))


def _is_quantum(op: Op) -> bool:
    return any(isinstance(inner, Gate | Measure | Reset) for inner in nested([op]))
