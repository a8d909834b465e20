"""Criteria made ready to judge with: every hidden case as one row of a batch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

import numpy as np

from curriculum.catalogue import say
from curriculum.criteria import Box, Checks, Criteria, TruthTable
from curriculum.quantities import Pair
from workers.grading.requirements import (
    PAULIS,
    ZERO,
    ExpectationRequirement,
    Indices,
    OperatorRequirement,
    OutcomeRequirement,
    Requirement,
    StateRequirement,
)
from workers.program.program import Barrier, Gate
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.matrices import Action, Complexes, Reals, action, apply, expand, raised, unitary, whole_power
from workers.simulation.walk import Act

_HEADER = 'OPENQASM 3.0; include "stdgates.inc"; '
_MAX_AMPLITUDES = 2**22
_MAX_POWER = 2**24  # Of a box. Beyond it, rounding could decide a verdict.


class FaultyCriteria(Refusal):
    """The course's mistake, not the learner's."""

    def __init__(self, cause: str) -> None:
        super().__init__("unknown_exercise", say("mistake-faulty-exercise", cause=cause))
        self.cause = cause


def definition(box: Box, body: str) -> str:
    if "//" in body:
        return f"gate {box.name} {', '.join(box.arguments)} {{\n{body.strip()}\n}}"
    return " ".join(["gate", box.name, ", ".join(box.arguments), "{", *body.split(), "}"])


def cases_of(criteria: Criteria, num_qubits: int) -> Cases:
    return _compiled(criteria.model_dump_json(exclude_defaults=True), num_qubits)


@lru_cache(maxsize=16)
def _compiled(criteria: str, num_qubits: int) -> Cases:
    return Cases(Criteria.model_validate_json(criteria), num_qubits)


class Cases:
    """Case number k is the exercise's case `k // len(strikes)` under the error `strikes[k % len(strikes)]`."""

    def __init__(self, criteria: Criteria, num_qubits: int) -> None:
        self.criteria, self.num_qubits = criteria, num_qubits
        self.boxes = {box.name: box for box in criteria.boxes}
        self.error_box = next((box for box in criteria.boxes if box.role == "errors"), None)
        errors = self.error_box.errors if self.error_box else []
        self.strikes = [None, *((qubit, error) for qubit in range(num_qubits) for error in errors)]
        self.count = max(1, len(criteria.cases)) * len(self.strikes)
        self._matrices = {name: self._bodies(box) for name, box in self.boxes.items() if box is not self.error_box}
        self.requirements = list(self._requirements())
        self.operator = next(
            (requirement for requirement in self.requirements if isinstance(requirement, OperatorRequirement)), None
        )

    def start(self) -> Complexes:
        return self.operator.start() if self.operator else np.eye(1, 1 << self.num_qubits, dtype=np.complex128)[0]

    def matrices(self, box: str) -> Complexes:
        return self._matrices[box]

    def with_strikes_on(self, qubits: set[int]) -> Indices:
        """The cases with no error or one on these qubits, those with none first."""
        kept = [index for index, strike in enumerate(self.strikes) if strike is None or strike[0] in qubits]
        return np.array([first + strike for strike in kept for first in range(0, self.count, len(self.strikes))])

    def action(self, gate: Gate, case: int) -> Action:
        """Of a gate that is opened as far as it can be, in one case."""
        body, number = divmod(case, len(self.strikes))
        if gate.name in self._matrices:
            return Action(self._raised(gate, body), gate.qubits, gate.controls)
        if gate.name not in self.boxes:
            return action(gate)
        strike = self.strikes[number]
        return Action(PAULIS[strike[1]], (strike[0],)) if strike else Action(np.eye(2, dtype=np.complex128), (0,))

    def act(self, cases: Indices) -> Act:
        """Applies gates to a batch whose rows are `cases`, with each row's own body for a box."""
        bodies, strikes = np.divmod(cases, len(self.strikes))

        def act(gate: Gate, states: Complexes) -> None:
            for leaf in expand(gate, self.boxes):
                if leaf.name in self._matrices:
                    apply(Action(self._raised(leaf, bodies), leaf.qubits, leaf.controls), states)
                elif leaf.name in self.boxes:
                    for number in np.unique(strikes[strikes > 0]).tolist():
                        struck = np.ascontiguousarray(states[:, strikes == number])
                        apply(self.action(leaf, number), struck)
                        states[:, strikes == number] = struck
                else:
                    apply(action(leaf), states)

        return act

    def _raised(self, box: Gate, bodies: int | Indices) -> Complexes:
        power = whole_power(box) or 0
        if abs(power) > _MAX_POWER:
            message = say("run-power-too-large", limit=_MAX_POWER, line=box.site.line)
            raise Refusal("limit_exceeded", message, [box.site.notice("limit_exceeded", message)])
        return raised(self._matrices[box.name][bodies], power)

    def _bodies(self, box: Box) -> Complexes:
        width, bodies = len(box.arguments), [case.bodies[box.name] for case in self.criteria.cases]
        _afford(self.count << 2 * width)
        call = f"{box.name} {', '.join(f'q[{index}]' for index in range(width))};"
        known = {
            body: unitary(_gates(f"{definition(box, body)} qubit[{width}] q; {call}"), width) for body in {*bodies}
        }
        return np.array([known[body] for body in bodies])

    def _requirements(self) -> Iterator[Requirement]:
        criteria = self.criteria
        if self.count > 1:
            _afford(self.count << max(self.num_qubits, criteria.bit_count()))
        own = [criteria.cases[case // len(self.strikes)] if criteria.cases else None for case in range(self.count)]
        replaced = [bool(criteria.when_struck and case % len(self.strikes)) for case in range(self.count)]
        layers: list[list[Checks | None]] = [
            [None if struck else criteria for struck in replaced],
            [None if struck else checks for struck, checks in zip(replaced, own, strict=True)],
            [criteria.when_struck if struck else None for struck in replaced],
        ]
        for layer in layers:
            if any(checks and checks.bitstrings() for checks in layer):
                yield OutcomeRequirement.of(layer, criteria.bit_count(), criteria.no_other_outcomes)
            if any(checks and checks.judges_operator() for checks in layer):
                yield self._operator(layer)
            yield from self._states(layer)
            yield from self._expectations(layer)
        if criteria.ancillas and not any(checks.judges_operator() for checks in criteria.all_checks()):
            zeros = np.eye(1, 1 << len(criteria.ancillas), dtype=np.complex128).repeat(self.count, axis=0)
            cases = [case for case, struck in enumerate(replaced) if not struck]
            yield StateRequirement(*self._bounds(cases, 1 - ZERO), tuple(criteria.ancillas), zeros, is_ancillas=True)

    def _bounds(self, cases: Sequence[int], least: float, most: float = np.inf) -> tuple[Reals, Reals]:
        low, high = np.full((self.count, 1), -np.inf), np.full((self.count, 1), np.inf)
        low[list(cases)], high[list(cases)] = least, most
        return low, high

    def _states(self, layer: list[Checks | None]) -> Iterator[StateRequirement]:
        everything = tuple(range(self.num_qubits))
        wanted: dict[tuple[str, tuple[int, ...]], dict[int, Complexes]] = {}
        for checks, cases in _grouped(layer):
            if checks.statevector_check:
                state = amplitudes(checks.statevector_check)
                wanted.setdefault(("given", everything), {}).update(dict.fromkeys(cases, state))
            if checks.state:
                qubits = tuple(checks.state.qubits or everything)
                states = self._images(checks.state.circuit, len(qubits), [0], cases)[:, 0]
                wanted.setdefault(("prepared", qubits), {}).update(zip(cases, states, strict=True))
        for (_, qubits), by_case in wanted.items():
            states = np.zeros((self.count, 1 << len(qubits)), dtype=np.complex128)
            states[list(by_case)] = list(by_case.values())
            yield StateRequirement(*self._bounds(list(by_case), 1 - ZERO), qubits, states)

    def _expectations(self, layer: list[Checks | None]) -> Iterator[ExpectationRequirement]:
        for checks, cases in _grouped(layer):
            for each in checks.expectations:
                least = -np.inf if each.minimum is None else each.minimum - ZERO
                most = np.inf if each.maximum is None else each.maximum + ZERO
                yield ExpectationRequirement(*self._bounds(cases, least, most), each.observable)

    def _operator(self, layer: list[Checks | None]) -> OperatorRequirement:
        ancillas = sum(1 << qubit for qubit in self.criteria.ancillas)
        inputs: list[int] = []
        images: dict[int, Complexes] = {}
        for checks, cases in _grouped(layer):
            rows = _table_rows(checks.truth_table) if checks.truth_table else None
            own = sorted(rows) if rows else [index for index in range(1 << self.num_qubits) if not index & ancillas]
            _afford(self.count * len(own) << self.num_qubits)
            if inputs not in ([], own) or (rows and len(set(rows.values())) < len(rows)):
                raise FaultyCriteria(say("mistake-faulty-table"))
            inputs = own
            if rows:
                image = np.zeros((len(inputs), 1 << self.num_qubits), dtype=np.complex128)
                image[np.arange(len(inputs)), [rows[index] for index in inputs]] = 1
                images.update(dict.fromkeys(cases, image))
            elif isinstance(checks.unitary, list):
                images.update(dict.fromkeys(cases, _nearest_unitary(checks.unitary).T[inputs]))
            else:
                images.update(
                    zip(cases, self._images(checks.unitary or "", self.num_qubits, inputs, cases), strict=True)
                )
        if len(images) < self.count:
            raise FaultyCriteria(say("course-operator-alone"))
        stacked = np.array([images[case] for case in range(self.count)])
        return OperatorRequirement(*self._bounds(range(self.count), 1 - ZERO), inputs, stacked)

    def _images(self, circuit: str, width: int, inputs: list[int], cases: list[int]) -> Complexes:
        """`[case, input, amplitude]`: what a reference circuit makes of basis states."""
        boxes = " ".join(definition(box, "") for box in self.boxes.values() if box is not self.error_box)
        states = np.zeros((len(inputs), len(cases), 1 << width), dtype=np.complex128)
        states[np.arange(len(inputs)), :, inputs] = 1
        act = self.act(np.array(cases))
        for gate in _gates(f"{boxes} qubit[{width}] q; {circuit}"):
            act(gate, states)
        return states.swapaxes(0, 1)


def amplitudes(by_bitstring: dict[str, tuple[float, float]]) -> Complexes:
    state = np.zeros(1 << len(next(iter(by_bitstring))), dtype=np.complex128)
    for bits, (real, imaginary) in by_bitstring.items():
        state[int(bits, 2)] = complex(real, imaginary)
    return cast(Complexes, state / np.linalg.norm(state))


def _nearest_unitary(rows: list[list[Pair]]) -> Complexes:
    """Takes out a matrix's common factor, and the rounding of its entries."""
    left, _, right = np.linalg.svd(np.array(rows) @ [1, 1j])
    return cast(Complexes, left @ right)


def _grouped(layer: list[Checks | None]) -> Iterator[tuple[Checks, list[int]]]:
    groups: dict[int, tuple[Checks, list[int]]] = {}
    for case, checks in enumerate(layer):
        if checks:
            groups.setdefault(id(checks), (checks, []))[1].append(case)
    yield from groups.values()


def _table_rows(table: TruthTable) -> dict[int, int]:
    """From basis state to basis state, on all qubits."""

    def place(bits: str, qubits: list[int]) -> int:
        return sum(int(bit) << qubit for bit, qubit in zip(reversed(bits), qubits, strict=True))

    overwritten = sum(1 << qubit for qubit in table.outputs)
    starts = {place(given, table.inputs): result for given, result in table.rows.items()}
    return {start: start & ~overwritten | place(result, table.outputs) for start, result in starts.items()}


def _gates(statements: str) -> list[Gate]:
    try:
        ops = load(_HEADER + statements).ops
    except Refusal as refusal:
        raise FaultyCriteria(refusal.errors[0].message if refusal.errors else refusal.message) from None
    if not all(isinstance(op, Gate | Barrier) for op in ops):
        raise FaultyCriteria(say("mistake-faulty-reference"))
    return [op for op in ops if isinstance(op, Gate)]


def _afford(amplitudes: int) -> None:
    if amplitudes > _MAX_AMPLITUDES:
        raise FaultyCriteria(say("mistake-faulty-size", limit=_MAX_AMPLITUDES))
