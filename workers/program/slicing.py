"""Takes the final measurements out of a circuit, however deep they stand."""

from collections.abc import Iterable, Mapping, Sequence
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
from workers.program.tested_bits import Rows, TestedBits


def without_final_measurements(ops: Sequence[Op], num_bits: int) -> tuple[Op, ...]:
    """The classical work that steers no quantum operation goes too."""
    return _Slicer(TestedBits(ops, num_bits)).sliced(ops, _Later({}), {})[0]


class _Later(NamedTuple):
    """What may still come, from one place in a circuit."""

    qubits: Mapping[int, Rows]  # For which values of the tested bits each may be acted on.
    slots: frozenset[int] = frozenset()  # Steering a quantum operation.
    busy_blocks: frozenset[int] = frozenset()  # With something left to do, so that leaving them matters.

    def joined(self, other: "_Later") -> "_Later":
        qubits = {
            qubit: self.qubits.get(qubit, 0) | other.qubits.get(qubit, 0) for qubit in {*self.qubits, *other.qubits}
        }
        return _Later(qubits, self.slots | other.slots, self.busy_blocks | other.busy_blocks)

    def within(self, rows: Rows) -> "_Later":
        return self._replace(qubits={qubit: used & rows for qubit, used in self.qubits.items()})


_AfterBlocks = Mapping[int, _Later]  # By the label of each block that is open.


class _Slicer:
    """Reads backwards. Each method gives what remains of some operations, and what may come from just before them."""

    def __init__(self, bits: TestedBits) -> None:
        self._bits = bits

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
            case Measure() if not later.qubits.get(op.qubit) and op.slot not in later.slots:
                return None, later
            case Gate() | Measure() | Reset():
                return op, self._preceded(later, op)
            case Assign() if not later.slots.isdisjoint(op.slots):
                pairs = [(slot, value) for slot, value in zip(op.slots, op.values, strict=True) if slot in later.slots]
                needed = Assign(tuple(slot for slot, _ in pairs), tuple(value for _, value in pairs), op.site)
                return needed, self._preceded(later, needed)
            case If():
                holding, failing = self._bits.split(op.condition)
                body, before_body = self._arm(op, op.body, holding, later, after_blocks)
                otherwise, before_otherwise = self._arm(op, op.otherwise, failing, later, after_blocks)
                # A condition that reads nothing is there to raise an error when it is reached.
                if body or otherwise or _is_quantum(op) or not op.condition.reads:
                    before = self._preceded(before_body.joined(before_otherwise), op)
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
        self, test: If, ops: Sequence[Op], rows: Rows, later: _Later, after_blocks: _AfterBlocks
    ) -> tuple[tuple[Op, ...], _Later]:
        """Under `if (c[0])`, a measurement is final even if a later `if (!c[0])` acts on its qubit."""
        still_holds = test.condition.reads.isdisjoint(_written(ops))
        kept, before = self.sliced(ops, later.within(rows) if still_holds else later, after_blocks)
        return kept, before.within(rows)

    def _loop(self, loop: While, later: _Later, after_blocks: _AfterBlocks) -> tuple[Op | None, _Later]:
        """Another turn, which acts on all the loop's qubits, follows wherever its test may hold."""
        inside, written = list(nested([loop])), _written([loop])
        left = {op.label for op in inside if isinstance(op, Exit)} & after_blocks.keys()
        after = later
        for label in left:
            after = after.joined(after_blocks[label])
        if not _is_quantum(loop) and written.isdisjoint(after.slots) and left.isdisjoint(later.busy_blocks):
            return None, later
        holding, _ = self._bits.split(loop.condition)
        turn = _Later(
            {qubit: holding for op in inside for qubit in qubits_of(op)},
            frozenset(slot for op in inside for slot in slots_read(op)),
            frozenset(after_blocks),
        )
        at_the_test = turn.joined(after._replace(qubits=self._before_writing(after.qubits, written)))
        body, _ = self.sliced(loop.body, at_the_test, after_blocks)
        return replace(loop, body=body), at_the_test

    def _preceded(self, later: _Later, op: Op) -> _Later:
        if isinstance(op, Assign) and not slots_read(op):
            qubits = dict(later.qubits)
            for slot, value in zip(op.slots, op.values, strict=True):
                qubits = self._before_writing(qubits, [slot], [int(bool(value.evaluate(())))])
        else:
            qubits = self._before_writing(later.qubits, slots_written(op))
        qubits |= dict.fromkeys(qubits_of(op), self._bits.every_row)
        return _Later(qubits, later.slots.difference(slots_written(op)) | slots_read(op), later.busy_blocks)

    def _before_writing(
        self, qubits: Mapping[int, Rows], slots: Iterable[int], values: Sequence[int] = (0, 1)
    ) -> dict[int, Rows]:
        before = dict(qubits)
        for slot in (slot for slot in slots if slot in self._bits):
            before = {qubit: self._bits.before_writing(rows, slot, values) for qubit, rows in before.items()}
        return before


def _written(ops: Sequence[Op]) -> frozenset[int]:
    return frozenset(slot for op in nested(ops) for slot in slots_written(op))


def _is_quantum(op: Op) -> bool:
    return any(isinstance(inner, Gate | Measure | Reset) for inner in nested([op]))
