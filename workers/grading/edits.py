"""The single edits of an answer, by the mistake that each would mend."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, pairwise, permutations
from typing import cast

from curriculum.course import DiagnosisCode
from curriculum.criteria import Rules
from workers.grading.layout import Edit, Layout, grouped, moved_onto, signature
from workers.grading.rules import ROTATIONS, counted_as
from workers.qasm.program import Gate, Site, nested
from workers.simulation.matrices import STANDARD_GATES
from workers.simulation.plan import qubits_of

_COMMON = ("h", "x", "z", "y", "s", "sdg", "t", "tdg", "sx", "cx", "cz", "swap", "cy", "ch", "ccx", "ccz", "cswap")
_ROTATION_FAMILIES = (("rx", "ry", "rz", "p"), ("crx", "cry", "crz", "cp"), ("rxx", "ryy", "rzz"))
_ORDER_FREE = {"cz": 2, "swap": 2, "ccx": 2, "ccz": 3, "cp": 2, "rzz": 2}  # How many leading operands commute.
_LAYERED = ("h", "x", "z")


def _for_probability(angle: float, half: Callable[[float], float], inverse: Callable[[float], float]) -> float:
    return 2 * inverse(math.sqrt(abs(half(angle / 2))))


_SLIPS: dict[str, Callable[[float], float]] = {
    "mistake-angle-degrees": lambda angle: math.radians(angle) if abs(angle) > 2 * math.pi else angle,
    "mistake-angle-sign": lambda angle: -angle,
    "mistake-angle-half": lambda angle: 2 * angle,
    "mistake-angle-double": lambda angle: angle / 2,
}
_AMPLITUDE_SLIPS: tuple[Callable[[float], float], ...] = (
    lambda angle: _for_probability(angle, math.sin, math.asin),
    lambda angle: _for_probability(angle, math.cos, math.acos),
)


class Edits:
    def __init__(self, layout: Layout, rules: Rules) -> None:
        self._layout, self._rules = layout, rules
        self._program = layout.plan.program
        self._qubits = range(self._program.num_qubits)
        self._groups = layout.groups()

    def control_target(self) -> Iterator[Edit]:
        for group, gate in self._alike():
            for control in range(len(gate.operands) - 1) if _is_controlled(gate) else ():
                order = list(range(len(gate.operands)))
                order[control], order[-1] = order[-1], order[control]
                gates = [moved_onto(each, [each.operands[index] for index in order]) for each in self._gates(group)]
                yield self._replacing("control_target", "mistake-control-target", group, gates)

    def gate_order(self) -> Iterator[Edit]:
        layout = self._layout
        for block in layout.blocks:
            runs = layout.runs(block)
            exchanges: dict[tuple[Site | None, ...], list[Edit]] = defaultdict(list)
            for first, second in pairwise(runs):
                if all(place in layout.gates for place in first):
                    exchange = self._moving(first, block[block.index(second[-1]) + 1])
                    exchanges[layout.site(first[0]), layout.site(second[0])].append(exchange)
            # Two statements in a loop, or in a gate called twice, change places in every turn.
            for twins in exchanges.values():
                removed = [place for twin in twins for place in twin.removed]
                yield twins[0]._replace(removed=removed, inserted=[pair for twin in twins for pair in twin.inserted])
            units = [[place] for place in block[:-1]] + [run for run in runs if len(run) > 1]
            units = [unit for unit in units if unit[0] in layout.gates]
            for unit in units:
                qubits = {qubit for gate in self._gates(unit) for qubit in gate.operands}
                for place, after in pairwise(block):
                    if place not in unit and not qubits.isdisjoint(self._touched[place]):
                        yield self._moving(unit, after if place > unit[0] else place)
            for one, other in combinations([place for place in block if place in layout.gates], 2):
                if signature(layout.ops[one]) != signature(layout.ops[other]):
                    yield self._replacing("gate_order", "mistake-gate-order", (one, other), self._gates((other, one)))

    def angle(self) -> Iterator[Edit]:
        for group, gate in self._alike():
            slips = list(_SLIPS.items())
            if gate.name in ("rx", "ry", "crx", "cry", "u", "U", "u3"):
                slips[1:1] = [("mistake-angle-amplitude", slip) for slip in _AMPLITUDE_SLIPS]
            for index in range(len(gate.params)):
                for key, slip in slips:
                    gates = [
                        with_angle(each, index, slip(cast(float, each.params[index]))) for each in self._gates(group)
                    ]
                    yield self._replacing("angle", key, group, gates)

    def wrong_qubit(self) -> Iterator[Edit]:
        for group in self._groups:
            gates = self._gates(group)
            for old in sorted(set.intersection(*(set(gate.operands) for gate in gates))):
                for new in set(self._qubits) - {old}:
                    other = {old: new, new: old}
                    moved = [moved_onto(gate, [other.get(qubit, qubit) for qubit in gate.operands]) for gate in gates]
                    yield self._replacing("wrong_qubit", "mistake-wrong-qubit", group, moved)

    def extra_gate(self) -> Iterator[Edit]:
        for group in self._groups:
            yield Edit(
                "extra_gate", "mistake-extra-gate" if len(group) == 1 else "mistake-extra-gates", group[0], group
            )

    def missing_gate(self) -> Iterator[Edit]:
        for gates in self._candidates:
            yield from self._inserting(gates)

    def wrong_gate(self) -> Iterator[Edit]:
        for group, gate in self._alike():
            family = next((names for names in _ROTATION_FAMILIES if gate.name in names), ())
            kinds = [(name, gate.params) for name in family] + [(name, ()) for name in _COMMON]
            for name, params in kinds:
                if name != gate.name and STANDARD_GATES[name].num_qubits == len(gate.qubits):
                    gates = [replace(each, name=name, params=params, powers=()) for each in self._gates(group)]
                    yield self._replacing("wrong_gate", "mistake-wrong-gate", group, gates)
        for place, gate in self._layout.gates.items():
            for candidate, *more in self._candidates:
                if not more and candidate.name != gate.name and not {*gate.operands}.isdisjoint(candidate.operands):
                    yield self._replacing("wrong_gate", "mistake-wrong-gate", (place,), [candidate])

    # In the three below, the one gate put in has an angle that is still to be found.

    def any_angle(self) -> Iterator[Edit]:
        for place, gate in self._layout.gates.items():
            if gate.params and not gate.powers:
                yield self._replacing("angle", "mistake-angle-other", (place,), [gate])

    def any_rotation_instead(self) -> Iterator[Edit]:
        for place, gate in self._layout.gates.items():
            for rotation in self._rotations:
                if rotation.qubits == gate.operands and rotation.name != gate.name:
                    yield self._replacing("wrong_gate", "mistake-wrong-gate", (place,), [rotation])

    def any_rotation_more(self) -> Iterator[Edit]:
        for rotation in self._rotations:
            yield from (edit for edit in self._inserting([rotation]) if len(edit.inserted) == 1)

    def _inserting(self, gates: list[Gate]) -> Iterator[Edit]:
        key = "mistake-missing-gate" if len(gates) == 1 else "mistake-missing-layer"
        qubits = {qubit for gate in gates for qubit in gate.operands}
        for places, before in self._gaps:
            # Past an operation on other qubits, it would be the same circuit again.
            if before is None or not qubits.isdisjoint(before):
                yield Edit("missing_gate", key, places[0], (), [(place, gate) for place in places for gate in gates])

    @cached_property
    def _gaps(self) -> list[tuple[list[int], set[int] | None]]:
        """Each place, then the places that one source position or one repeated passage stands for."""
        layout = self._layout
        before = {after: place for block in layout.blocks for place, after in pairwise(block)}
        places = [place for block in layout.blocks if len(block) > 1 or block is layout.blocks[0] for place in block]
        gaps = [([place], self._touched[before[place]] if place in before else None) for place in places]
        twins = grouped(before, lambda place: (layout.site(before[place]), signature(layout.ops[before[place]])))
        twins += grouped(before, lambda place: (signature(layout.ops[before[place]]), signature(layout.ops[place])))
        twins += grouped(before, lambda place: (layout.site(place), signature(layout.ops[place])))
        return gaps + [(list(group), None) for group in dict.fromkeys(map(tuple, twins)) if len(group) > 1]

    @cached_property
    def _touched(self) -> list[set[int]]:
        return [
            {qubit for inner in nested([op] if op else []) for qubit in qubits_of(inner)} for op in self._layout.ops
        ]

    @cached_property
    def _candidates(self) -> list[list[Gate]]:
        """Common gates and the answer's own kinds of gate on any qubits, then layers; the likeliest first."""
        count = len(self._qubits)
        names = [name for name in _COMMON if count <= 3 or name not in ("cy", "ch", "cswap", "sx")]
        kinds = [self._gate(name, range(STANDARD_GATES[name].num_qubits)) for name in names]
        kinds += [moved_onto(gate, range(len(gate.operands))) for gate in self._layout.gates.values()]
        kinds = [gate for gate in {signature(gate): gate for gate in kinds}.values() if self._allowed(gate)]
        subsets: list[Sequence[int]] = [range(start, stop) for start, stop in combinations(range(count + 1), 2)]
        if count <= 4:
            subsets = [subset for size in range(count + 1) for subset in combinations(self._qubits, size)]
        layers = [[self._gate(name, [qubit]) for qubit in subset] for name in _LAYERED for subset in reversed(subsets)]
        layers = [layer for layer in layers if len(layer) > 1 and self._allowed(layer[0])]
        narrow = [[gate] for kind in kinds if len(kind.operands) <= 2 for gate in self._placed(kind)]
        wide = [[gate] for kind in kinds if 2 < len(kind.operands) <= 4 for gate in self._placed(kind)]
        return narrow + layers + wide

    @cached_property
    def _rotations(self) -> list[Gate]:
        own = {gate.name for gate in self._layout.gates.values() if gate.name in ROTATIONS and not gate.controls}
        names = ["ry", "rx", "rz", "cp", "cry"]
        names += sorted(own - {*names})
        kinds = [self._gate(name, range(STANDARD_GATES[name].num_qubits), 0.0) for name in names]
        return [gate for kind in kinds if self._allowed(kind) for gate in self._placed(kind)]

    def _placed(self, kind: Gate) -> Iterator[Gate]:
        free = 0 if kind.controls else _ORDER_FREE.get(kind.name, 0)
        for operands in permutations(self._qubits, len(kind.operands)):
            if list(operands[:free]) == sorted(operands[:free]):
                yield moved_onto(kind, operands)

    def _allowed(self, gate: Gate) -> bool:
        allowed, widest = self._rules.allowed_gates, self._rules.max_gate_qubits
        return (allowed is None or counted_as(gate).keys() <= {*allowed}) and len(gate.operands) <= (widest or math.inf)

    def _gate(self, name: str, qubits: Sequence[int], *params: float) -> Gate:
        return Gate(name, tuple(qubits), params, self._program.start)

    def _gates(self, places: Sequence[int]) -> list[Gate]:
        return [self._layout.gates[place] for place in places]

    def _alike(self) -> Iterator[tuple[tuple[int, ...], Gate]]:
        """The groups of one kind of gate, each with its first."""
        for group in self._groups:
            gates = self._gates(group)
            if len({(gate.name, len(gate.operands)) for gate in gates}) == 1:
                yield group, gates[0]

    def _moving(self, places: list[int], to: int) -> Edit:
        return Edit("gate_order", "mistake-gate-order", places[0], places, [(to, gate) for gate in self._gates(places)])

    @staticmethod
    def _replacing(code: DiagnosisCode, key: str, places: Sequence[int], gates: list[Gate]) -> Edit:
        return Edit(code, key, places[0], places, list(zip(places, gates, strict=True)))


def with_angle(gate: Gate, index: int, angle: float) -> Gate:
    params = (*gate.params[:index], angle, *gate.params[index + 1 :])
    return Gate(gate.name, gate.qubits, params, gate.site, gate.controls, gate.powers)


def _is_controlled(gate: Gate) -> bool:
    return bool(gate.controls or getattr(STANDARD_GATES.get(gate.name), "num_ctrl_qubits", 0))
