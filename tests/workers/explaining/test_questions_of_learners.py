"""Are these two the same, what is its matrix, what does it do to this state, and are these its counts?"""

import numpy as np
import pytest
from qiskit.quantum_info import Operator

from curriculum.arithmetic.numbers import read_state
from curriculum.catalogue import speaking
from tests.workers.explaining.circuits import BELL, HEADER, explained, random_circuit
from workers.explaining.kets import ket_text
from workers.messages.teaching import CompareCircuits, Draw, Explain
from workers.refusal import Refusal
from workers.tasks.teaching import comparison, explanation, picture

GHZ = "qubit[50] q; bit[50] c; h q[0]; for int i in [1:49] cx q[i - 1], q[i];"
DEVICE = "qubit[127] q; bit[2] c; h q[61]; cx q[61], q[60]; c = measure q[60:61];"


def compared(body, other, **inputs):
    return comparison(CompareCircuits(circuit=HEADER + body, other=HEADER + other, inputs=inputs))


def drawn(body, view, format="text", **options):
    return picture(Draw(circuit=HEADER + body, view=view, format=format, **options)).picture


def told(body, **options):
    return explanation(Explain(circuit=HEADER + body, gates={}, **options))


@pytest.mark.parametrize(
    ("size", "gates", "other", "equivalent", "input"),
    [
        (1, "x q;", "rx(pi) q;", True, None),
        (2, "h q; cx q[0], q[1]; h q; bit[2] c = measure q; bool b = c[0];", "reset q; cx q[1], q[0];", True, None),
        (1, "x q;", "h q;", False, "|0⟩"),
        (1, "h q; s q;", "h q; rz(1.5708) q;", False, "|0⟩"),
        (2, "cx q[0], q[1];", "cx q[1], q[0];", False, "|01⟩"),
        (1, "z q;", "", False, "(|0⟩ + |1⟩)/√2"),
        (2, "cp(1) q[0], q[1];", "crz(1) q[0], q[1];", False, "(|00⟩ + |01⟩)/√2"),
        (14, "ctrl(13) @ x " + ", ".join(f"q[{k}]" for k in range(14)) + ";", "", False, f"|0{'1' * 13}⟩"),
        (127, "t q[60]; t q[60];", "s q[60];", True, None),
        (40, "h q; z q; h q;", "x q;", True, None),
        (40, "x q;", "z q;", False, f"|{'0' * 40}⟩"),
        (40, "z q; cx q[1], q[2];", "z q;", False, f"|{'0' * 38}10⟩"),
        (40, "z q; cz q[1], q[2];", "z q;", False, f"|{'+' * 40}⟩"),
    ],
)
def test_two_circuits(size, gates, other, equivalent, input):
    reply = compared(f"qubit[{size}] q; {gates}", f"qubit[{size}] q; {other}")
    assert (reply.equivalent, reply.input) == (equivalent, input)
    assert reply.same_from_zero == (input != f"|{'0' * size}⟩")


@pytest.mark.parametrize("seed", range(30))
def test_the_verdict_and_its_evidence_agree_with_qiskit(seed):
    (body, one), (other_body, other) = random_circuit(seed, 2, 2), random_circuit(seed % 10, 2, 2 + seed % 2)
    reply = compared(body, other_body)
    assert reply.equivalent == Operator(one).equiv(Operator(other))
    if not reply.equivalent:
        start = np.array(read_state(reply.input))
        images = [Operator(circuit).data @ start for circuit in (one, other)]
        assert abs(np.vdot(*images)) < 0.999
        assert np.allclose([read_state(reply.output), read_state(reply.other_output)], images, atol=2e-3)


def test_circuits_of_different_sizes_are_not_one_operator():
    reply = compared("qubit q; x q;", "qubit[2] q; x q[0];")
    assert not reply.equivalent and "one qubit and the second 2" in reply.explanation


def test_each_circuit_takes_its_own_inputs():
    assert compared("input float a; qubit q; rz(a) q;", "qubit q; s q;", a="pi/2").equivalent
    with pytest.raises(Refusal, match="`b`"):
        compared("input float a; qubit q; rz(a) q;", "qubit q; s q;", a="pi/2", b="1")


@pytest.mark.parametrize("other", ["qubit q; foo q;", "qubit q; bit c = measure q; x q;", "qubit q; h q; reset q;"])
def test_a_refusal_names_the_circuit_at_fault(other):
    with pytest.raises(Refusal, match="second circuit") as raised:
        compared("qubit q;", other)
    assert raised.value.errors[0].line == 3


@pytest.mark.parametrize("seed", range(5))
def test_the_matrix_is_qiskits(seed):
    body, circuit = random_circuit(seed, 3, 12)
    matrix = np.array(drawn(body + "bit[3] c = measure q;", "matrix").matrix)
    assert np.allclose(matrix @ [1, 1j], Operator(circuit).data)


def test_the_matrix_as_text_and_its_limit():
    assert drawn("qubit q; y q;", "matrix").drawing.split() == ["|0⟩", "|1⟩", "|0⟩", "0", "−i", "|1⟩", "i", "0"]
    assert picture(Draw(circuit=HEADER + BELL, view="matrix", format="png")).png.startswith("iVBOR")
    with pytest.raises(Refusal, match="limit of 4"):
        drawn("qubit[5] q;", "matrix")


@pytest.mark.parametrize(
    ("start", "end"),
    [("|10>", "|10⟩"), ("01", "|11⟩"), ("|0⟩|+⟩", "(|00⟩ + |11⟩)/√2"), ("|00> + i|01>", "(|00⟩ + i|11⟩)/√2")],
)
def test_an_initial_state(start, end):
    reply = told("qubit[2] q; cx q[0], q[1];", initial_state=start)
    assert reply.final_state == reply.gate_breakdown[0].state_after == end
    assert [warning.code for warning in reply.warnings] == ["normalised"] * ("i" in start)


def test_an_initial_state_is_reset_and_drawn():
    assert told("qubit[2] q; reset q[0];", initial_state="|11>").final_state == "|10⟩"
    assert drawn("qubit q; h q;", "bloch", initial_state="|1>").vectors == [[-1, 0, 0]]
    assert drawn("qubit[16] q; x q[0];", "histogram", initial_state="1" * 16).probabilities == {"1" * 15 + "0": 1}


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("state", [[0.6, 0.8j], [np.cos(0.3), np.sin(0.3) * np.exp(0.7j)], [0.5**0.5, 0.5 - 0.5j]])
def test_a_ket_that_the_tutor_writes_can_be_sent_back(language, state):
    with speaking(language):
        amplitudes = drawn("qubit q;", "state", initial_state=ket_text(np.array(state))).amplitudes
    assert np.allclose([complex(each.re, each.im) for each in amplitudes], state, atol=2e-3)


@pytest.mark.parametrize("start", ["|1>", "|0> - |0>", "0|00>", "ten", "|102>"])
def test_a_bad_initial_state(start):
    with pytest.raises(Refusal, match="initial_state"):
        told("qubit[2] q;", initial_state=start)


def test_registers_are_told_apart_in_kets_but_not_in_bitstrings():
    body = "qubit[2] data; qubit flag; bit[2] c; bit f; x data[0]; x flag; c = measure data; f = measure flag;"
    reply = told(body)
    assert (reply.final_state, reply.dominant_outcomes) == ("|1⟩|01⟩", ["101"])
    assert "`flag` (1 digit) and `data` (2 digits)" in reply.bit_order
    assert "|1⟩|01⟩" in drawn(body, "state").drawing and "|1⟩|01⟩" in drawn(body, "matrix").drawing
    assert "1 01" in drawn(body, "histogram").drawing and drawn(body, "histogram").probabilities == {"101": 1}


def test_classical_work_after_the_final_measurements_leaves_the_state_alone():
    reply = told(BELL + "bool b = !c[0]; if (c[1]) b = false;")
    assert (reply.final_state, reply.dominant_outcomes) == ("(|00⟩ + |11⟩)/√2", ["00", "11"])


def test_a_device_export_keeps_its_qubit_numbers():
    reply = told(DEVICE)
    assert (reply.num_qubits, reply.entangled_qubits, reply.gate_breakdown[1].control) == (127, [[60, 61]], 61)
    assert drawn(DEVICE, "bloch").qubit_names == ["q[60]", "q[61]"]
    assert [warning.code for warning in drawn(DEVICE, "circuit").warnings] == ["idle_qubits"]


def test_a_wide_circuit_has_outcomes_and_a_diagram_but_no_state():
    ends = ["0" * 50, "1" * 50]
    reply = told(GHZ + "c = measure q;", counts=dict.fromkeys(ends, 500))
    assert (reply.counts_match_circuit, reply.dominant_outcomes, reply.concept_id) == (True, ends, "entanglement")
    assert drawn(GHZ, "histogram").probabilities == dict.fromkeys(ends, 0.5)
    assert "q[49]" in drawn(GHZ, "circuit").drawing
    assert told("qubit[30] q; bit[30] c; h q; c = measure q;", counts={"0" * 30: 900}).counts_verdict == "mismatch"
    with pytest.raises(Refusal, match="histogram"):
        drawn(GHZ, "state")


FOUR = "qubit[4] q; bit[4] c; x q[1]; h q[3]; c = measure q;"


@pytest.mark.parametrize(
    ("counts", "reading"),
    [
        ({"0x2": 500, "0xA": 524}, "`0xA` is the outcome `1010`"),
        ({"0b10": 500, "0b1010": 524}, "prefix"),
        ({"2": 500, "10": 524}, "decimal"),
        ({"10": 500, "1010": 524}, "leading zeros"),
        ({"(0, 1, 0, 0)": 500, "(0, 1, 0, 1)": 524}, "first bit first"),
        ({"0010": 0.49, "1010": 0.51}, "probabilities"),
        ({"2": 0.51, "10": 0.5, "3": -0.01}, "quasi"),
        ({"0010": 500.3, "1010": 523.7}, "rounded"),
    ],
)
def test_counts_as_tools_print_them(counts, reading):
    reply = explained(FOUR, counts)
    assert (reply.counts_verdict, reply.dominant_outcomes) == ("fits", ["0010", "1010"])
    assert reading in reply.counts_reading


def test_ten_or_two():
    assert explained(BELL, {"10": 9}).dominant_outcomes == ["10"]
    with pytest.raises(Refusal, match="`1010`, or is it bits, the outcome `0010`"):
        explained(FOUR, {"10": 9})


def test_probabilities_can_be_wrong_or_incomplete():
    assert explained(BELL, {"00": 0.9, "11": 0.1}).counts_verdict == "mismatch"
    with pytest.raises(Refusal, match=r"0\.7 instead of 1"):
        explained(BELL, {"00": 0.5, "11": 0.2})
