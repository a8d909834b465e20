"""A circuit as a list of steps that compare by what they do, however they are spelt."""

from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from workers.grading.diagnosis.layout import Layout, Piece, gate_name
from workers.program.program import Expr, Gate, If, Measure, Op, Reset, Site, qubits_of, reads
from workers.refusal import Refusal
from workers.simulation.matrices import action, expand, whole_power

# Two steps commute on a wire that both only test (`z`), or both only flip (`x`).
Role = Literal["z", "x", "any"]
Conditions = tuple[tuple[If, bool], ...]

_DECIMALS = 4
_MOST_TESTED_BITS = 6
_NOWHERE = Site(0, 0, "", "")


class Effect(NamedTuple):
    base: Hashable  # What is done, whatever the qubits and the controls.
    wiring: Hashable  # The qubits and the controls, in no order where theirs does not matter.
    roles: Mapping[int, Role]  # By qubit, and by ~slot for a bit.


@dataclass(frozen=True, eq=False)
class Step:
    op: Gate | Measure | Reset
    effect: Effect
    places: Sequence[int]
    anchor: int  # The place, outside every `if`, before which a step goes to come before this one.
    conditions: Conditions = ()  # The `if` around it, outermost first, each with the arm that holds it.
    call: Gate | None = None  # The call of a defined gate that it comes from.

    @cached_property
    def key(self) -> Hashable:
        """The same for steps that do the same."""
        return self.kind, self.effect.wiring, self.condition

    @cached_property
    def kind(self) -> Hashable:
        """The same for one gate on any qubits."""
        return self.effect.base, len(self.qubits)

    @cached_property
    def qubits(self) -> frozenset[int]:
        return frozenset(qubits_of(self.op))

    @cached_property
    def condition(self) -> Hashable:
        """The bits that it tests, and the values of them that let it run."""
        slots = sorted({slot for each, _ in self.conditions for slot in each.condition.reads})
        if not slots or len(slots) > _MOST_TESTED_BITS:
            return tuple(slots)
        passing = []
        for values in product((0, 1), repeat=len(slots)):
            known = dict(zip(slots, values, strict=True))
            memory = tuple(known.get(slot, 0) for slot in range(slots[-1] + 1))
            with suppress(Refusal):  # Values that never come up may divide by zero.
                if all(bool(each.condition.evaluate(memory)) == arm for each, arm in self.conditions):
                    passing.append(values)
        return tuple(slots), tuple(passing)

    @cached_property
    def roles(self) -> Mapping[int, Role]:
        tested: dict[int, Role] = {~slot: "z" for each, _ in self.conditions for slot in each.condition.reads}
        return {**tested, **self.effect.roles}

    def commutes_with(self, other: "Step") -> bool:
        theirs = other.roles
        return all(wire not in theirs or theirs[wire] == role != "any" for wire, role in self.roles.items())

    def with_conditions(self, op: Op) -> Op:
        for each, arm in reversed(self.conditions):
            op = If(each.condition, (op,) if arm else (), () if arm else (op,), each.site)
        return op


def steps_of(layout: Layout, closed: Container[Hashable] = ()) -> list[Step]:
    """Defined gates are opened, unless what they do is among `closed`. Loops that a measurement ends are left out."""

    def steps_in(pieces: Sequence[Piece], anchor: int | None, conditions: Conditions) -> Iterator[Step]:
        for op, places in pieces:
            if isinstance(op, If):
                for block, arm in zip(layout.inner[places[0]], (True, False), strict=True):
                    outermost = places[0] if anchor is None else anchor
                    yield from steps_in(layout.pieces[block], outermost, (*conditions, (op, arm)))
            elif isinstance(op, Gate) and layout.is_call(op) and body_of(op, layout.boxes) not in closed:
                leaves = [Piece(leaf, [place]) for place in places if (leaf := layout.ops[place])]
                yield from (step(leaf, anchor, conditions, call=op) for leaf in leaves if qubits_of(leaf.op))
            elif qubits_of(op):
                yield step(Piece(op, places), anchor, conditions)

    def step(piece: Piece, anchor: int | None, conditions: Conditions, call: Gate | None = None) -> Step:
        op, places = piece
        assert isinstance(op, Gate | Measure | Reset)
        effect = _effect(op, layout.boxes)
        if gate_name(op) in layout.fences:
            effect = effect._replace(roles=dict.fromkeys(range(layout.plan.program.num_qubits), "any"))
        return Step(op, effect, places, places[0] if anchor is None else anchor, conditions, call)

    return list(steps_in([*layout.pieces[0], *layout.finals], None, ()))


def body_of(call: Gate, boxes: Container[str]) -> Hashable:
    """What a defined gate is made of, whatever its name and its qubits."""
    leaves = (leaf for inner in call.body or () for leaf in expand(inner, boxes))
    return tuple((_effect(leaf, boxes).base, tuple(map(call.qubits.index, leaf.operands))) for leaf in leaves)


def _effect(op: Gate | Measure | Reset, boxes: Container[str]) -> Effect:
    if isinstance(op, Reset):
        return Effect("reset", op.qubit, {op.qubit: "any"})
    if isinstance(op, Measure):
        wires = [op.qubit] if op.slot is None else [op.qubit, ~op.slot]
        return Effect("measure", tuple(wires), dict.fromkeys(wires, "any"))
    if op.body is None and not reads(op):
        return _plain_effect(Gate(op.name, op.qubits, op.params, _NOWHERE, op.controls, op.powers))
    name = op.name if op.name in boxes or op.body is None else body_of(op, boxes)
    angles = tuple(angle.reads if isinstance(angle, Expr) else angle for angle in op.params)
    roles: dict[int, Role] = dict.fromkeys(op.qubits, "any")
    roles |= dict.fromkeys([*(qubit for qubit, _ in op.controls), *(~slot for slot in reads(op))], "z")
    return Effect((name, angles, whole_power(op)), (op.qubits, frozenset(op.controls)), roles)


@lru_cache(maxsize=4096)
def _plain_effect(gate: Gate) -> Effect:
    matrix, targets, controls = action(gate)
    if not controls:
        matrix = matrix * np.exp(-1j * np.angle(matrix[0, np.abs(matrix[0]).round(_DECIMALS).argmax()]))
    entries = tuple(matrix.round(_DECIMALS).ravel().tolist())
    role: Role = "any"
    if len(targets) == 1 and entries[1] == entries[2]:
        role = "z" if entries[1] == 0 else "x" if entries[0] == entries[3] else "any"
    roles: dict[int, Role] = dict.fromkeys(targets, role)
    roles |= dict.fromkeys((qubit for qubit, _ in controls), "z")
    if role == "z" and entries[0] == 1:
        # A phase on |1⟩: its target is one more control.
        return Effect(entries, ((), frozenset([*controls, (targets[0], True)])), roles)
    ordered = sorted(targets) if gate.name in ("swap", "cswap") else targets
    return Effect(entries, (tuple(ordered), frozenset(controls)), roles)
