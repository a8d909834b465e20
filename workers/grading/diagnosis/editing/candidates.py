"""The gates and layers that may be missing from a scope, the likeliest first."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, permutations

from curriculum.criteria import Criteria
from workers.grading.counting import ROTATIONS, counted_as, plain_name
from workers.grading.diagnosis.editing.scopes import Scope, gate_of, runs
from workers.grading.diagnosis.layout import inverted, moved_onto, signature
from workers.program.program import Gate, Measure
from workers.program.standard_gates import STANDARD_GATES
from workers.simulation.matrices import expand

COMMON = ("h", "x", "z", "cx", "s", "sdg", "y", "t", "tdg", "cz", "swap", "ccx", "sx", "ccz", "cy", "ch", "cswap")
POWERS = (1.0, 2.0, 4.0, 8.0)  # Of a controlled box.

_RARE = ("cy", "cswap")
_ORDER_FREE = {"cz": 2, "swap": 2, "ccx": 2, "ccz": 3, "cp": 2, "rzz": 2}  # How many leading operands commute.
_LAYERED = ("h", "x", "z")
_FEW_QUBITS = 4  # Up to here, every subset of the qubits is tried.

Gates = Sequence[Gate]


class Candidates:
    def __init__(self, scope: Scope, criteria: Criteria, taught: Sequence[str] | None) -> None:
        self._scope, self._criteria = scope, criteria
        self._own = [gate_of(piece) for piece in scope.editable]
        self._known = None if taught is None else {*taught, *(gate.name for gate in self._own)}
        self._allowed_names = {*map(plain_name, criteria.rules.allowed_gates or ())}

    @cached_property
    def likely(self) -> list[Gate]:
        """The answer's own gates again, its calls undone or on other qubits, and the commonest gates anywhere."""
        layout, oracles = self._scope.layout, {box.name for box in self._criteria.boxes if box.role == "oracle"}
        calls = _distinct([gate for gate in self._own if gate.name in oracles or layout.is_call(gate)])
        found = [gate for gate in self._own if gate.body is None] + calls + [inverted(gate) for gate in calls]
        for call in calls:
            lists = self._operand_lists if layout.is_call(call) else []
            found += [moved_onto(call, other) for other in lists if len(other) == len(call.operands)]
            for qubit in set(self._scope.qubits) - {*call.qubits} if len(call.controls) == 1 else ():
                found += [replace(call, controls=((qubit, True),), powers=(power,)) for power in POWERS]
        for qubits in (each for each in self._operand_lists if len(each) < _FEW_QUBITS < len(self._scope.qubits)):
            found += [gate for kind in self._own_kinds for gate in self._placed(kind, qubits)]
        if len(self._scope.qubits) <= _FEW_QUBITS:
            found += [gate for kind in self._own_kinds for gate in self._placed(kind)]
        names = (
            ("ccx", "cx", *_LAYERED)
            if len(self._scope.qubits) < min(_FEW_QUBITS, layout.plan.program.num_qubits)
            else _LAYERED
        )
        found += [gate for name in names for gate in self._placed(self._named(name))]
        return [gate for gate in _distinct(found) if self.is_allowed(gate)]

    @cached_property
    def others(self) -> list[Gate]:
        """The answer's own kinds of gate, and the common ones, on any qubits."""
        own, few = [gate for gate in self._own if gate.body is None], len(self._scope.qubits) <= _FEW_QUBITS
        kinds = self._own_kinds + [self._named(name) for name in COMMON if few or name not in _RARE]
        kinds += [self._named(name, controls=3) for name in "zx" if few] + [gate for gate in own if gate.params][:2]
        kinds = _distinct([moved_onto(gate, range(len(gate.operands))) for gate in kinds])
        taken = {*map(signature, self.likely)}
        placed = (gate for kind in kinds if self.is_allowed(kind) for gate in self._placed(kind))
        return [gate for gate in placed if signature(gate) not in taken]

    @cached_property
    def likely_layers(self) -> list[Gates]:
        return self._layers(self._own_subsets)

    @cached_property
    def other_layers(self) -> list[Gates]:
        """On any subset of a few qubits, or on the first or the last of many."""
        qubits = tuple(sorted(self._scope.qubits))
        if len(qubits) <= _FEW_QUBITS:
            subsets = [subset for size in range(2, len(qubits)) for subset in combinations(qubits, size)]
        else:
            subsets = [subset for size in range(2, len(qubits)) for subset in (qubits[:size], qubits[-size:])]
        return self._layers([subset for subset in subsets if subset not in self._own_subsets])

    @cached_property
    def rotations(self) -> list[Gates]:
        """Single rotations, then layers of them on all qubits, whose one angle is still to be found."""
        own = [gate.name for gate in self._own if gate.name in ROTATIONS and gate.body is None]
        kinds = [self._named(name, 0.0) for name in dict.fromkeys([*own, "ry", "rx", "rz", "cp", "cry"])]
        kinds = [kind for kind in kinds if self.is_allowed(kind)]
        layered = [kind for kind in kinds if len(kind.qubits) == 1 and 1 < len(self._scope.qubits) <= _FEW_QUBITS]
        singles: list[Gates] = [[gate] for kind in kinds for gate in self._placed(kind)]
        return singles + [self._layer(kind, self._scope.qubits) for kind in layered]

    def is_known(self, name: str) -> bool:
        """Whether the learner has met that gate."""
        return self._known is None or name in self._known

    def is_allowed(self, gate: Gate) -> bool:
        rules, boxes = self._criteria.rules, self._scope.layout.boxes
        if gate.body is None and not self.is_known(gate.name):
            return False
        if rules.allowed_gates is None and rules.max_gate_qubits is None:
            return True
        return all(
            (rules.allowed_gates is None or counted_as(leaf).keys() <= self._allowed_names)
            and len(leaf.operands) <= (rules.max_gate_qubits or math.inf)
            for leaf in expand(gate, boxes)
            if leaf.name not in boxes
        )

    @cached_property
    def _own_kinds(self) -> list[Gate]:
        """Those with no angle, in the circuit or in its definitions."""
        plain = (gate for gate in self._scope.layout.gates.values() if gate.body is None and not gate.params)
        return _distinct([moved_onto(gate, range(len(gate.operands))) for gate in plain])

    @cached_property
    def _operand_lists(self) -> list[tuple[int, ...]]:
        return list(dict.fromkeys(gate.operands for gate in self._own if gate.body is not None))

    @cached_property
    def _own_subsets(self) -> list[tuple[int, ...]]:
        """All the qubits, and those that the answer treats together: in a layer, a call, or its final measurements."""
        scope = self._scope
        layers = [run for pieces, _ in scope.blocks for run in runs(pieces) if len(run) > 1]
        found = [set(scope.qubits), *({qubit for piece in run for qubit in scope.touched(piece)} for run in layers)]
        found.append({op.qubit for op in scope.layout.plan.finals if isinstance(op, Measure)} & {*scope.qubits})
        found += map(set, self._operand_lists[:2])
        return list(dict.fromkeys(tuple(sorted(subset)) for subset in found if len(subset) > 1))

    def _layers(self, subsets: Sequence[Sequence[int]]) -> list[Gates]:
        kinds = [self._named(name) for name in _LAYERED]
        return [self._layer(kind, qubits) for kind in kinds if self.is_allowed(kind) for qubits in subsets]

    def _placed(self, kind: Gate, qubits: Sequence[int] = ()) -> Iterator[Gate]:
        if len(kind.operands) > _FEW_QUBITS:
            return
        free = _ORDER_FREE.get(kind.name, 0) if not kind.controls else 0
        if kind.controls and all(value for _, value in kind.controls):
            free = len(kind.controls) + (kind.name == "z")
        for operands in permutations(qubits or self._scope.qubits, len(kind.operands)):
            if list(operands[:free]) == sorted(operands[:free]):
                yield moved_onto(kind, operands)

    def _named(self, name: str, *params: float, controls: int = 0) -> Gate:
        qubits = tuple(range(controls, controls + STANDARD_GATES[name].num_qubits))
        site = self._scope.layout.plan.program.start
        return Gate(name, qubits, params, site, tuple((qubit, True) for qubit in range(controls)))

    @staticmethod
    def _layer(kind: Gate, qubits: Sequence[int]) -> Gates:
        return [moved_onto(kind, [qubit]) for qubit in qubits]


def _distinct(gates: list[Gate]) -> list[Gate]:
    return list({signature(gate): gate for gate in gates}.values())
