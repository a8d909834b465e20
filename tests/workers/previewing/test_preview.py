"""Each step of a preview against Qiskit, and against what measurements must do."""

import random

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Operator, Pauli, Statevector

from tests.computer import HEADER, circuit
from workers.messages.previews import PreviewCircuit
from workers.tasks import previews

GATES = {"h": (0, 1), "s": (0, 1), "t": (0, 1), "ry": (1, 1), "cx": (0, 2), "cp": (1, 2), "swap": (0, 2), "ccx": (0, 3)}


def preview(source, **options):
    return previews.circuit(PreviewCircuit(circuit=source, **options))


def numbers(pairs):
    return np.array(pairs) @ [1, 1j]


def dense(branch, size):
    state = np.zeros(size, complex)
    for index, re, im in branch.amplitudes:
        state[int(index)] = re + 1j * im
    return state


@pytest.mark.parametrize("seed", range(5))
def test_every_step_is_qiskit_s(seed):
    chance, lines, built, operators = random.Random(seed), [], QuantumCircuit(3), [Operator(np.eye(8))]
    for name in chance.choices(list(GATES), k=12):
        angles = [chance.uniform(-4, 4) for _ in range(GATES[name][0])]
        qubits = chance.sample(range(3), GATES[name][1])
        getattr(built, name)(*angles, *qubits)
        operators.append(Operator(built))
        lines.append(f"{name}{f'({angles[0]})' if angles else ''} {', '.join(f'q[{each}]' for each in qubits)};")
    result = preview(circuit("\n".join(lines), 3), step=7, details=True)
    assert (result.num_steps, result.unmeasured_step) == (13, 12)
    assert [(each.line, each.step) for each in result.operations[:12]] == [(5 + k, 1 + k) for k in range(12)]
    for state, operator in zip(result.states[:13], operators, strict=True):
        expected = Statevector(operator.data[:, 0].copy())
        assert dense(state.branches[0], 8) == pytest.approx(expected.data, abs=2e-6)
        vectors = [[expected.expectation_value(Pauli(axis), [qubit]).real for axis in "XYZ"] for qubit in range(3)]
        assert np.array(state.vectors) == pytest.approx(np.array(vectors), abs=2e-6)
    assert result.probabilities == pytest.approx(expected.probabilities_dict(decimals=12), abs=1e-9)
    assert numbers(result.details.matrix) == pytest.approx(operators[7].data, abs=2e-6)
    assert numbers(result.details.paths).sum(axis=1) == pytest.approx(operators[7].data[:, 0], abs=1e-5)


def test_a_measurement_makes_branches_and_a_condition_acts_in_one():
    result = preview(circuit("ry(pi/3) q[0];\nc[1] = measure q[0];\nif (c[1]) { x q[0]; h q[1]; }", 2), details=True)
    measured, corrected = (
        [(each.bits, each.probability, each.ket) for each in result.states[k].branches] for k in (2, 3)
    )
    assert measured == [("00", 0.75, "|00⟩"), ("10", 0.25, "|01⟩")]
    assert corrected == [("00", 0.75, "|00⟩"), ("10", 0.25, "(|00⟩ + |10⟩)/√2")]
    assert [each.condition for each in result.operations if each.step == 3] == ["if (c[1])"] * 2
    assert result.states[3].vectors[1] == [0.25, 0, 0.75] and result.details.matrix is None


def test_a_controlled_gate_is_drawn_the_same_however_it_is_written():
    result = preview(circuit("ccx q[2], q[0], q[1];\nctrl @ cx q[2], q[0], q[1];\nnegctrl @ inv @ s q[0], q[1];", 3))
    first, second, third = result.operations[:3]
    assert (first.name, first.targets, first.controls) == (second.name, second.targets, second.controls)
    assert (first.name, first.targets, [each.qubit for each in first.controls]) == ("x", [1], [2, 0])
    assert (third.note, third.modified, third.controls[0].value) == ("†", True, False)


def test_a_long_circuit_gives_the_states_around_the_step_asked_for():
    source = circuit("for int i in [1:1001] { x q[0]; }")
    last, middle = preview(source), preview(source, step=300)
    assert (len(last.operations), last.other_operations) == (600, 402)
    assert {state.step: state for state in last.states}[1001].branches[0].ket == "|1⟩"
    assert {state.step: state for state in middle.states}[300].branches[0].ket == "|0⟩" and len(middle.states) == 64


@pytest.mark.parametrize(
    "source",
    [
        circuit("h q;", 20),
        circuit("for int i in [1:2000] { h q; }", 12),
        f"{HEADER}qubit q;\nbit c;\nwhile (!c) {{ c = measure q; }}",
    ],
)
def test_what_cannot_be_followed_is_still_drawn_and_says_why(source):
    result = preview(source)
    assert result.valid and result.operations and result.note
    assert result.unmeasured_step not in [state.step for state in result.states]


def test_inputs_and_a_first_state_are_taken_and_python_keeps_its_lines():
    source = f"{HEADER}input float theta;\nqubit q;\nbit c;\nry(theta) q;\nc = measure q;\n"
    waiting = preview(source, inputs={"gone": "1"})
    assert (waiting.inputs, waiting.states, waiting.operations[0].note) == (["theta"], [], "?")
    assert preview(source, inputs={"theta": "pi/3"}, initial_state="|1>").probabilities == pytest.approx(
        {"0": 0.25, "1": 0.75}
    )
    python = preview("from qiskit import QuantumCircuit\nqc = QuantumCircuit(2)\nqc.h(0)\nqc.cx(0, 1)\n")
    assert (python.syntax, [each.line for each in python.operations]) == ("qiskit", [3, 4])
