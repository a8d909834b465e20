"""A right answer on the qubits and bits that the learner chose, where the exercise leaves that choice free."""

from collections import Counter
from collections.abc import Callable, Container, Hashable, Sequence
from dataclasses import replace
from itertools import combinations

from workers.grading.diagnosis.editing.steps import Step
from workers.grading.diagnosis.layout import gate_name
from workers.program.narrowing import renumbered
from workers.program.program import Expr, Gate, If, Measure, Op, Program

Pair = tuple[int, int]  # Two wires: both qubits, or both bits, each as ~slot.
_Outline = list[tuple[Hashable, frozenset[tuple[int, Hashable]]]]  # Each step's kind, and its wires with their roles.

_MOST_TRIED = 3  # Of the exchanges that would bring two circuits closer.


class Relabeller:
    def __init__(
        self, program: Program, answer: Sequence[Step], pinned: Container[str], passes: Callable[[Sequence[Op]], bool]
    ) -> None:
        """`pinned` are the boxes whose operands the exercise sets."""
        self._qubits, self._pinned, self._passes = range(program.num_qubits), pinned, passes
        self._pairs = [*combinations(self._qubits, 2), *combinations(range(-program.num_bits, 0), 2)]
        self._features = _features(self._outline(answer))
        self._is_free: dict[Pair, bool] = {}

    def closest(self, ops: tuple[Op, ...], steps: Sequence[Step]) -> tuple[Op, ...]:
        """Exchanges two wires at a time, for as long as the circuit stays right and comes closer to the answer."""
        outline = self._outline(steps)
        while True:
            likeness = self._likeness(outline)
            gains = {pair: self._likeness(_outline_after(pair, outline)) - likeness for pair in self._pairs}
            best = sorted((pair for pair in gains if gains[pair] > 0), key=lambda pair: -gains[pair])[:_MOST_TRIED]
            pair = next((pair for pair in best if self._stays_right(pair, ops)), None)
            if pair is None:
                return ops
            ops, outline = self._exchanged(pair, ops), _outline_after(pair, outline)

    def _stays_right(self, pair: Pair, ops: Sequence[Op]) -> bool:
        """It is the criteria that cannot tell two wires apart, so one right answer speaks for the others."""
        if pair not in self._is_free:
            self._is_free[pair] = self._passes(self._exchanged(pair, ops))
        return self._is_free[pair]

    def _exchanged(self, pair: Pair, ops: Sequence[Op]) -> tuple[Op, ...]:
        if pair[0] < 0:
            return tuple(_with_slots_exchanged(op, (~pair[0], ~pair[1])) for op in ops)
        numbers = {qubit: _other(qubit, pair) for qubit in self._qubits}
        return tuple(op if gate_name(op) in self._pinned else renumbered(op, numbers) for op in ops)

    def _outline(self, steps: Sequence[Step]) -> _Outline:
        return [(step.kind, _wires(step)) for step in steps if gate_name(step.op) not in self._pinned]

    def _likeness(self, outline: _Outline) -> int:
        return (_features(outline) & self._features).total()


def reading_exchanged(condition: Expr, slots: Pair) -> Expr:
    """The same test, with each of two slots in the other's place."""
    reads = frozenset(_other(slot, slots) for slot in condition.reads)
    numbers = [_other(slot, slots) for slot in range(max(condition.reads, default=0) + 1)]
    return Expr(reads, lambda memory: condition.evaluate(tuple(memory[at] if at in reads else 0 for at in numbers)))


def _with_slots_exchanged(op: Op, slots: Pair) -> Op:
    if isinstance(op, Measure) and op.slot is not None:
        return replace(op, slot=_other(op.slot, slots))
    return replace(op, condition=reading_exchanged(op.condition, slots)) if isinstance(op, If) else op


def _wires(step: Step) -> frozenset[tuple[int, Hashable]]:
    if isinstance(step.op, Gate) and step.op.body is not None:
        return frozenset((qubit, index) for index, qubit in enumerate(step.op.operands))
    return frozenset(step.roles.items())


def _features(outline: _Outline) -> Counter[Hashable]:
    """Whole steps, and each one's part on each wire, which counts when a step is half right."""
    return Counter([*outline, *((kind, wire) for kind, wires in outline for wire in wires)])


def _outline_after(pair: Pair, outline: _Outline) -> _Outline:
    return [(kind, frozenset((_other(wire, pair), role) for wire, role in wires)) for kind, wires in outline]


def _other(wire: int, pair: Pair) -> int:
    return sum(pair) - wire if wire in pair else wire
