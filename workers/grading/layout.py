"""An answer's gates and the gaps between them, numbered, so that an edit is a few numbers."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from curriculum.course import DiagnosisCode
from workers.qasm.program import Block, Gate, If, Op, Site, While
from workers.simulation.matrices import expand, reads
from workers.simulation.plan import Plan, qubits_of


class Edit(NamedTuple):
    """Drops the gates at the places `removed`, and puts gates in before the given places."""

    code: DiagnosisCode
    key: str  # Of the message, should the edited circuit pass.
    place: int  # Where the message points.
    removed: Sequence[int] = ()
    inserted: Sequence[tuple[int, Gate]] = ()


@dataclass
class Layout:
    """Each operation has a place, and so has the end of each block, where `ops` holds None."""

    plan: Plan
    boxes: Container[str]
    ops: list[Op | None] = field(default_factory=list)
    blocks: list[list[int]] = field(default_factory=list)  # The places of each block, in order; the top level first.
    gates: dict[int, Gate] = field(default_factory=dict)  # Those that an edit may touch: no box, no unknown angle.
    calls: list[list[int]] = field(default_factory=list)  # The places that each call of a defined gate opens into.
    _inner: dict[int, list[int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._number(self.plan.body)

    def _number(self, ops: Sequence[Op]) -> int:
        number, places = len(self.blocks), list[int]()
        self.blocks.append(places)
        for op in ops:
            first = len(places)
            for leaf in expand(op, self.boxes) if isinstance(op, Gate) else [op]:
                places.append(place := len(self.ops))
                self.ops.append(leaf)
                if isinstance(leaf, Gate) and leaf.body is None and leaf.qubits and not reads(leaf):
                    self.gates[place] = leaf
                elif isinstance(leaf, If | While | Block):
                    bodies = [leaf.body, leaf.otherwise] if isinstance(leaf, If) else [leaf.body]
                    self._inner[place] = [self._number(body) for body in bodies]
            if len(places) > first + 1:
                self.calls.append(places[first:])
        places.append(len(self.ops))
        self.ops.append(None)
        return number

    def rebuilt(self, fill: Callable[[int, Op | None], Iterable[Op]], block: int = 0) -> tuple[Op, ...]:
        """The body with each place's operation replaced by what `fill` gives for it."""
        ops: list[Op] = []
        for place in self.blocks[block]:
            op = self.ops[place]
            if isinstance(op, If | While | Block):
                body, *otherwise = (self.rebuilt(fill, inner) for inner in self._inner[place])
                op = replace(op, body=body, otherwise=otherwise[0]) if isinstance(op, If) else replace(op, body=body)
            ops += fill(place, op)
        return tuple(ops)

    def edited(self, edit: Edit) -> tuple[Op, ...]:
        def fill(place: int, op: Op | None) -> Iterator[Op]:
            yield from (gate for at, gate in edit.inserted if at == place)
            if op and place not in edit.removed:
                yield op

        return self.rebuilt(fill) + self.plan.finals

    def site(self, place: int) -> Site | None:
        """Of the operation at `place` or, at the end of a block, of the one before."""
        return next((op.site for op in reversed(self.ops[: place + 1]) if op), None)

    def runs(self, block: list[int]) -> list[list[int]]:
        """The block cut into layers (one one-qubit gate on several qubits) and single operations."""
        runs: list[list[int]] = []
        for kind, places in groupby(block[:-1], self._layer_kind):
            runs.append([])
            for place in places:
                taken = [self.gates[other].qubits for other in runs[-1]] if kind else []
                if runs[-1] and (not kind or self.gates[place].qubits in taken):
                    runs.append([])
                runs[-1].append(place)
        return runs

    def groups(self) -> list[tuple[int, ...]]:
        """Gates that one slip may have spoilt together: each alone, a statement, a layer, a call, or look-alikes."""
        layers = [run for block in self.blocks for run in self.runs(block)]
        found = [[place] for place in self.gates] + grouped(self.gates, lambda place: self.gates[place].site)
        found += layers + self.calls + grouped(self.gates, lambda place: signature(self.gates[place]))
        found += grouped(self.gates, lambda place: (self.gates[place].site, self.gates[place].qubits))
        return list(dict.fromkeys(tuple(group) for group in found if all(place in self.gates for place in group)))

    def _layer_kind(self, place: int) -> Hashable:
        gate = self.gates.get(place)
        return (gate.name, gate.params, gate.powers) if gate and len(gate.operands) == 1 else None


def signature(op: Op | None) -> Hashable:
    if isinstance(op, Gate):
        return op.name, op.qubits, op.params, op.controls, op.powers
    return type(op).__name__, qubits_of(op) if op else ()


def grouped(places: Iterable[int], key: Callable[[int], Hashable]) -> list[list[int]]:
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for place in places:
        groups[key(place)].append(place)
    return list(groups.values())


def moved_onto(gate: Gate, operands: Sequence[int]) -> Gate:
    count = len(gate.controls)
    controls = tuple((qubit, value) for qubit, (_, value) in zip(operands, gate.controls, strict=False))
    new = dict(zip(gate.operands, operands, strict=True))
    body = gate.body and tuple(moved_onto(inner, [new[qubit] for qubit in inner.operands]) for inner in gate.body)
    return Gate(gate.name, tuple(operands[count:]), gate.params, gate.site, controls, gate.powers, body)
