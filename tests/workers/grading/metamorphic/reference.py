"""Whether an answer's results meet the criteria, worked out with Qiskit, one hidden case at a time.

It shares the loader with the grader, and nothing else. It knows no rule.
"""

import math
from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import Operator, Pauli, SparsePauliOp, Statevector

from tests.workers.grading.answers import HEADER
from workers.program.program import Assign, Block, Exit, Expr, Gate, If, Measure, Reset, While, nested, reads
from workers.qasm.loading import load

ZERO = 1e-6
STANDARD = get_standard_gate_name_mapping()
PROJECTORS = [Operator(np.diag([1, 0])), Operator(np.diag([0, 1]))]
RESETS = [PROJECTORS[0], Operator([[0, 1], [0, 0]])]


class Branch(NamedTuple):
    value: Statevector | Operator  # Not normalised.
    memory: tuple
    leaving: int | None = None  # The label of the block that it is on its way out of.

    def after(self, operator, qubits):
        if isinstance(self.value, Statevector):
            return self._replace(value=self.value.evolve(operator, list(qubits)))
        return self._replace(value=self.value.compose(operator, list(qubits)))

    def storing(self, values):
        return self._replace(memory=tuple(values.get(slot, held) for slot, held in enumerate(self.memory)))


class Run:
    """One hidden case: an operator for each box, and the error that strikes, if any."""

    def __init__(self, boxes, error_box=None, strike=None):
        self.boxes, self.error_box, self.strike = boxes, error_box, strike

    def through(self, ops, branches):
        for op in ops:
            branches = [
                end
                for branch in branches
                for end in ([branch] if branch.leaving is not None else self._step(op, branch))
            ]
        return branches

    def _step(self, op, branch):
        match op:
            case Gate():
                return [self._gate(op, branch)]
            case Measure() | Reset():
                parts = [branch.after(each, [op.qubit]) for each in (RESETS if isinstance(op, Reset) else PROJECTORS)]
                slot = op.slot if isinstance(op, Measure) else None
                return [
                    part.storing({slot: bit})
                    for bit, part in enumerate(parts)
                    if np.linalg.norm(part.value.data) > 1e-7
                ]
            case Assign():
                return [
                    branch.storing(
                        {slot: value.evaluate(branch.memory) for slot, value in zip(op.slots, op.values, strict=True)}
                    )
                ]
            case If():
                return self.through(op.body if op.condition.evaluate(branch.memory) else op.otherwise, [branch])
            case While() if op.condition.evaluate(branch.memory):
                return self.through([*op.body, op], [branch])
            case Block():
                ends = self.through(op.body, [branch])
                return [end._replace(leaving=None) if end.leaving == op.label else end for end in ends]
            case Exit():
                return [branch._replace(leaving=op.label)]
        return [branch]

    def _gate(self, gate, branch):
        if gate.name == self.error_box:
            return branch.after(Operator(Pauli(self.strike[1].upper())), self.strike[:1]) if self.strike else branch
        if gate.body is not None and gate.name not in self.boxes and not gate.controls and not gate.powers:
            return self.through(gate.body, [branch])[0]
        operator = self.operator(gate, branch.memory)
        if not operator.num_qubits:
            return branch._replace(value=branch.value * operator.data[0, 0])
        return branch.after(operator, (*gate.qubits, *(qubit for qubit, _ in gate.controls)))

    def operator(self, gate, memory):
        """On the gate's qubits, then its controls."""

        def known(values):
            return tuple(float(each.evaluate(memory)) if isinstance(each, Expr) else each for each in values)

        if gate.name in self.boxes:
            matrix = self.boxes[gate.name].data
        elif gate.body is None:
            matrix = _standard(gate.name, known(gate.params))
        else:
            whole = Operator(np.eye(2 ** len(gate.qubits)))
            for inner in gate.body:
                part, qubits = self.operator(inner, memory), (*inner.qubits, *(qubit for qubit, _ in inner.controls))
                whole = whole.compose(part, [*map(gate.qubits.index, qubits)]) if qubits else whole * part.data[0, 0]
            matrix = whole.data
        for power in known(gate.powers):
            matrix = Operator(matrix).power(int(power) if power == int(power) else power).data
        for _, value in gate.controls:
            matrix = np.kron(PROJECTORS[int(value)].data, matrix) + np.kron(
                PROJECTORS[1 - value].data, np.eye(len(matrix))
            )
        return Operator(matrix)


@cache
def _standard(name, angles):
    if name == "gphase":
        return np.exp([[1j * angles[0]]])
    if name == "U":
        return np.exp(0.5j * angles[0]) * _standard("u", angles)
    return Operator(STANDARD[name].base_class(*angles)).data


@cache
def _loaded(statements):
    return load(HEADER + statements).ops


@cache
def _box(arguments, body):
    operands = ", ".join(f"q[{qubit}]" for qubit in range(len(arguments)))
    (call,) = _loaded(
        f"gate hidden {', '.join(arguments)} {{\n{body}\n}} qubit[{len(arguments)}] q; hidden {operands};"
    )
    return Run({}).operator(call, ())


def results_are_right(program, criteria):
    errors = next((box for box in criteria.boxes if box.role == "errors"), None)
    strikes = (
        [(qubit, error) for qubit in _in_use(program.ops, errors.name) for error in errors.errors] if errors else []
    )
    for strike in [None, *strikes]:
        for case in criteria.cases or [None]:
            boxes = {
                box.name: _box(tuple(box.arguments), case.bodies[box.name])
                for box in criteria.boxes
                if box is not errors
            }
            replaced = strike and criteria.when_struck
            checks = [criteria.when_struck] if replaced else [criteria, *([case] if case else [])]
            run = Run(boxes, errors and errors.name, strike)
            if not _holds(program, criteria, checks, run, [] if replaced else criteria.ancillas):
                return False
    return True


def _in_use(ops, error_box):
    qubits = set()
    for op in nested(ops):
        qubits.update(op.operands if isinstance(op, Gate) else [op.qubit] if isinstance(op, Measure) else [])
        if isinstance(op, Gate) and op.name == error_box:
            break
    return sorted(qubits)


def _without_finals(ops, error_box):
    before, acted, steering = [], set(), set()
    for op in reversed(ops):
        is_final = isinstance(op, Measure) and op.qubit not in acted and op.slot not in steering
        if not is_final and not (isinstance(op, Assign) and steering.isdisjoint(op.slots)):
            before.insert(0, op)
            for inner in nested([op]):
                if isinstance(inner, Gate):
                    acted.update(range(64) if inner.name == error_box else inner.operands)
                    steering.update(reads(inner))
                elif isinstance(inner, Measure | Reset):
                    acted.add(inner.qubit)
                elif isinstance(inner, If | While):
                    steering.update(inner.condition.reads)
                elif isinstance(inner, Assign):
                    steering.update(*(value.reads for value in inner.values))
    return before


def _holds(program, criteria, checks, run, ancillas):
    width, memory = program.num_qubits, (0,) * program.num_slots
    before = _without_finals(program.ops, run.error_box)
    if operator := next((each for each in checks if each.judges_operator()), None):
        ends = run.through(before, [Branch(Operator(np.eye(2**width)), memory)])
        inputs, wanted = _wanted_columns(operator, width, criteria, run)
        return sum(abs(np.vdot(wanted, end.value.data[:, inputs]) / len(inputs)) ** 2 for end in ends) >= 1 - ZERO
    start = Branch(Statevector.from_int(0, 2**width), memory)
    if criteria.bit_count():
        chances = _outcomes(run.through(program.ops, [start]), program, criteria)
        if not all(_outcomes_hold(chances, each, criteria.no_other_outcomes) for each in checks):
            return False
    wanted = [(ancillas, Statevector.from_int(0, 2 ** len(ancillas)))] if ancillas else []
    for each in checks:
        if each.statevector_check:
            given = np.array(
                [complex(*each.statevector_check.get(f"{index:0{width}b}", (0, 0))) for index in range(2**width)]
            )
            wanted.append((range(width), Statevector(given / np.linalg.norm(given))))
        if each.state:
            qubits = each.state.qubits or range(width)
            zeros = Statevector.from_int(0, 2 ** len(qubits))
            wanted.append((qubits, _reference(each.state.circuit, zeros, criteria, run)))
    expectations = [bounds for each in checks for bounds in each.expectations]
    states = [end.value for end in run.through(before, [start])] if wanted or expectations else []

    def mean(observable, qubits):
        return sum(state.expectation_value(observable, list(qubits)).real for state in states)

    for bounds in expectations:
        value = mean(SparsePauliOp.from_list(bounds.observable.items()).to_operator(), range(width))
        if (bounds.minimum is not None and value < bounds.minimum - ZERO) or (
            bounds.maximum is not None and value > bounds.maximum + ZERO
        ):
            return False
    return all(mean(state.to_operator(), qubits) >= 1 - ZERO for qubits, state in wanted)


def _reference(circuit, start, criteria, run):
    boxes = " ".join(f"gate {box.name} {', '.join(box.arguments)} {{ }}" for box in criteria.boxes)
    return run.through(_loaded(f"{boxes} qubit[{start.num_qubits}] q; {circuit}"), [Branch(start, ())])[0].value


def _wanted_columns(checks, width, criteria, run):
    """The basis states that are tried, and what each must become."""
    if table := checks.truth_table:
        images = {}
        for given, result in table.rows.items():
            start = dict(zip(table.inputs, given[::-1], strict=True))
            end = start | dict(zip(table.outputs, result[::-1], strict=True))
            images[_number(start)] = _number(end)
        return list(images), np.eye(2**width)[:, list(images.values())]
    if isinstance(checks.unitary, str):
        matrix = _reference(checks.unitary, Operator(np.eye(2**width)), criteria, run).data
    else:
        matrix = np.array(checks.unitary) @ [1, 1j]
        matrix /= np.linalg.norm(matrix, axis=0)
    inputs = [index for index in range(2**width) if not any(index >> qubit & 1 for qubit in criteria.ancillas)]
    return inputs, matrix[:, inputs]


def _number(bits):
    return sum(int(bit) << qubit for qubit, bit in bits.items())


def _outcomes(ends, program, criteria):
    slots = criteria.read or range(criteria.bit_count())
    names = [f"{criteria.read_register}[{slot}]" for slot in slots]
    if set(names) <= set(program.bit_names):
        slots = [*map(program.bit_names.index, names)]
    chances = Counter()
    for end in ends:
        chances["".join(str(int(end.memory[slot])) for slot in reversed(slots))] += np.linalg.norm(end.value.data) ** 2
    return chances


def _outcomes_hold(chances, checks, no_other_outcomes):
    def spread(ratio):
        return 2 * math.sqrt(ratio * (1 - ratio) / 1024) + ZERO

    held = [chances[bits] <= ZERO for bits in checks.forbidden_outcomes]
    for each in checks.required_outcomes:
        least = 0 if each.min_ratio == 0 else max(ZERO, (each.min_ratio or 0) - spread(each.min_ratio or 0))
        held.append(least <= chances[each.bitstring] <= each.max_ratio + spread(each.max_ratio))
    if accepted := checks.accepted_outcomes:
        held.append(sum(chances[bits] for bits in accepted.bitstrings) >= accepted.min_probability - ZERO)
    for bits in {*chances, *checks.distribution} if checks.distribution else ():
        wanted = checks.distribution.get(bits, 0)
        held.append(abs(chances[bits] - wanted) <= (ZERO if no_other_outcomes and not wanted else 0.005))
    return all(held)
