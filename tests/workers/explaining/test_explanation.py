import json
import re

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import Statevector

from curriculum.catalogue import speaking
from curriculum.course import GateDescription
from tests.workers.explaining.circuits import BELL, TELEPORT, explained, random_circuit, read_kets
from workers.refusal import Refusal

DESCRIPTIONS = {"x": GateDescription(short="NOT, which flips", effect_on_zero="Gives |1⟩")}
GROVER = """gate mark a, b, c { h c; ccx a, b, c; h c; } qubit[3] q; h q;
for int i in [1:2] { mark q[0], q[1], q[2]; h q; x q; mark q[0], q[1], q[2]; x q; h q; }"""


def steps(body):
    return explained(body, descriptions=DESCRIPTIONS).gate_breakdown


def branches(text):
    """Chance and vector of each line of a state given by branch."""
    found = re.findall(r"([\d.]+)%(?:\)| of shots): (.*)", text)
    return [(float(share) / 100, read_kets(kets)) for share, kets in found]


def test_a_bell_pair():
    reply = explained(BELL, {"00": 490, "11": 510})
    h, cx, measure = reply.gate_breakdown
    assert (h.gate, h.line, h.qubit, h.state_after) == ("h q[0]", 4, 0, "(|00⟩ + |01⟩)/√2")
    assert (cx.control, cx.target, cx.qubit, cx.qubits, cx.entangled_qubits) == (0, 1, None, None, [[0, 1]])
    assert (measure.gate, measure.qubits, measure.entangled_qubits) == ("c = measure q", [0, 1], None)
    assert (reply.key_concept, reply.final_state) == ("entanglement", "(|00⟩ + |11⟩)/√2")
    assert (reply.dominant_outcomes, reply.missing_outcomes) == (["00", "11"], ["01", "10"])
    summary = reply.statevector_summary
    assert (summary.non_zero_amplitudes, summary.zero_amplitudes, reply.warnings) == ([0, 3], [1, 2], [])
    with speaking("fr"):
        assert explained(BELL).key_concept == "intrication"


@pytest.mark.parametrize("seed", range(12))
def test_each_state_and_each_cancellation_is_qiskits(seed):
    body, circuit = random_circuit(seed, 3, 14)
    state = Statevector.from_int(0, 8)
    for step, instruction in zip(steps(body), circuit.data, strict=True):
        one = QuantumCircuit(circuit.qubits)
        one.append(instruction)
        reached = sum(
            Statevector.from_int(k, 8).evolve(one).probabilities() * state.probabilities()[k] for k in range(8)
        )
        state = state.evolve(one)
        assert np.allclose(read_kets(step.state_after), state.data, atol=6e-3)
        cancelled = [f"{k:03b}" for k in range(8) if reached[k] > 1e-9 and abs(state.data[k]) < 1e-9]
        assert (step.cancelled_outcomes or []) == cancelled
        assert bool(step.interference) != np.allclose(reached, state.probabilities())


def test_a_cancellation_names_its_two_amplitudes():
    assert "|0⟩ receives 1/2 and −1/2" in steps("qubit q; h q; z q; h q;")[2].interference


@pytest.mark.parametrize(
    ("body", "concept"),
    [
        ("", "basis_state"),
        ("qubit[2] q; x q[0]; cx q[0], q[1]; z q[1];", "basis_state"),
        ("qubit[2] q; h q; cx q[0], q[1];", "superposition"),
        ("qubit q; z q; h q;", "superposition"),
        ("qubit q; bit c; h q; c = measure q; reset q;", "superposition"),
        ("qubit q; x q; h q;", "phase"),
        ("qubit q; h q; t q;", "phase"),
        ("qubit q; h q; h q;", "interference"),
        ("qubit[2] q; h q; cz q[0], q[1];", "entanglement"),
        ("qubit[2] q; h q[0]; cx q[0], q[1]; h q;", "entanglement"),
        ("qubit q; bit c; c = measure q; if (c == 1) { h q; }", "basis_state"),
        (GROVER, "interference"),
        (TELEPORT, "feed_forward"),
    ],
)
def test_the_concept_comes_from_the_states(body, concept):
    assert explained(body).concept_id == concept


def test_a_broadcast_is_one_step_and_each_turn_of_a_loop_another():
    found = steps("qubit[2] q; qubit[2] r; x q; cx q, r; for int i in [0:1] { h q[i]; } for int i in [0:1] { z r; }")
    assert [(step.gate, step.qubit, step.qubits) for step in found] == [
        ("x q", None, [0, 1]),
        ("cx q, r", None, [0, 2, 1, 3]),
        ("h q[i]", 0, None),
        ("h q[i]", 1, None),
        ("z r", None, [2, 3]),
        ("z r", None, [2, 3]),
    ]
    assert found[1].state_after == "|11⟩|11⟩"


def test_the_courses_description_is_kept_for_the_bare_gate():
    bare, root, negated, toffoli = steps(
        "qubit[3] q; x q[0]; pow(0.5) @ x q[0]; negctrl @ x q[1], q[2]; ccx q[2], q[0], q[1];"
    )
    assert (bare.description, bare.effect_on_zero) == ("NOT, which flips.", "Gives |1⟩")
    assert "flips" not in root.description and "power 0.5" in root.description
    assert np.allclose(read_kets(root.effect_on_zero.partition("into ")[2]), [(1 + 1j) / 2, (1 - 1j) / 2])
    assert (negated.control, negated.target, negated.effect_on_zero) == (1, 2, None)
    assert "`q[1]` is 0" in negated.description
    assert (toffoli.qubits, toffoli.control) == ([2, 0, 1], None)


def test_a_gate_of_the_learners():
    (step,) = steps("gate minus a { x a; h a; }\nqubit q; minus q;")
    assert step.description == "Your gate `minus`, defined on line 3, stands for `x a` and `h a`."
    assert step.effect_on_zero == "Turns |0⟩ into (|0⟩ − |1⟩)/√2"


def test_teleportation_branch_by_branch():
    reply = explained(TELEPORT)
    fix = reply.gate_breakdown[-1]
    assert "`if (c[0] == 1)` holds" in fix.description and "50% of shots" in fix.description
    found = branches(fix.state_after)
    assert [share for share, _ in found] == [0.25] * 4
    for _, state in found:
        assert np.allclose(np.linalg.norm(state.reshape(2, 4), axis=1), [np.cos(np.pi / 6), np.sin(np.pi / 6)])
        assert np.all(state >= 0)
    assert (reply.entangled_qubits, [each.code for each in reply.warnings]) == ([], ["no_single_state"])


def test_else_and_a_condition_that_never_holds():
    body = "qubit[2] q; bit c; x q[0]; c = measure q[0]; if (c == 0) { h q[1]; } else { x q[1]; }"
    never, always = steps(body)[2:]
    assert "never runs" in never.description and never.state_after == "|01⟩"
    assert "fails" in always.description and always.state_after == "|11⟩"


@pytest.mark.parametrize(
    "loop",
    [
        "while (c == 0) { h q[0]; c = measure q[0]; }",
        "while (true) { h q[0]; c = measure q[0]; if (c == 1) { break; } }",
    ],
)
def test_repeat_until_success(loop):
    reply = explained(f"qubit[2] q; bit c; {loop} cx q[0], q[1];")
    assert reply.gate_breakdown[-1].state_after == reply.final_state == "|11⟩"
    assert any("inside the loop" in step.description and not step.state_after for step in reply.gate_breakdown)
    assert (reply.concept_id, reply.dominant_outcomes, reply.warnings) == ("feed_forward", ["1"], [])


def test_a_break_takes_its_share_of_the_shots():
    found = steps("qubit q; bit c; for int i in [0:2] { h q; c = measure q; if (c == 1) { break; } } id q;")
    shares = [re.findall(r"runs in (\S+)", step.description) for step in found if step.gate == "h q"]
    assert shares == [[], ["50%"], ["25%"]]
    assert sum(share for share, state in branches(found[-1].state_after) if state[1]) == 7 / 8


def test_each_case_of_a_switch_is_named():
    found = steps("qubit[2] q; bit[2] c; h q; c = measure q; switch (int(c)) { case 1, 2 { x q[0]; } default { } }")
    assert "c[1]c[0] = 01|10" in found[-1].description


def test_resetting_half_of_a_pair_ends_its_entanglement_but_not_another_pairs():
    reply = explained("qubit[4] q; h q[0]; cx q[0], q[1]; h q[2]; cx q[2], q[3]; reset q[0];")
    assert reply.entangled_qubits == reply.gate_breakdown[-1].entangled_qubits == [[2, 3]]
    assert reply.dominant_outcomes == ["0000", "0010", "1100", "1110"]


@pytest.mark.parametrize(
    ("state", "matches", "words"),
    [
        ([[0.5**0.5, 0], [0.5**0.5, 0], [0, 0], [0, 0]], True, "is this circuit's"),
        ([[0, 0.707], [0, 0.707], [0, 0], [0, 0]], True, "global phase"),
        ([[0.707, 0], [-0.707, 0], [0, 0], [0, 0]], False, "other relative phases"),
        ([[0.707, 0], [0, 0], [0.707, 0], [0, 0]], False, "reverse order"),
        ([[np.cos(0.786), 0], [np.sin(0.786), 0], [0, 0], [0, 0]], False, "is not"),
    ],
)
def test_a_given_statevector(state, matches, words):
    reply = explained("qubit[2] q; h q[0];", statevector=state)
    assert reply.statevector_matches_circuit is matches and words in reply.statevector_explanation


@pytest.mark.parametrize(
    "state", [[[1, 0]], [[1], [0]], [[0, 0], [0, 0]], [[1, 0], [1, 0]], [[np.nan, 0], [1, 0]], [[0, np.inf], [0, 0]]]
)
def test_a_statevector_of_the_wrong_shape(state):
    with pytest.raises(Refusal, match="`statevector`") as refusal:
        explained("qubit q;", statevector=state)
    assert refusal.value.code == "invalid_argument"


def test_a_wide_circuit_is_simulated_to_its_end():
    reply = explained("qubit[17] q; bit[17] c; h q[0]; for int i in [1:16] { cx q[0], q[i]; } c = measure q;")
    assert (reply.dominant_outcomes, reply.entangled_qubits) == (["0" * 17, "1" * 17], [list(range(17))])
    assert reply.statevector_summary.num_zero == 2**17 - 2


def test_a_circuit_too_costly_to_simulate_claims_nothing():
    reply = explained("qubit[24] q; bit c; for int i in [0:999] { h q; } c = measure q[0];", {"0": 5})
    assert (reply.concept_id, reply.final_state, reply.counts_match_circuit) == (None, None, None)
    assert reply.num_steps == 1001 and "not_simulated" in [each.code for each in reply.warnings]


def test_a_long_circuit_with_long_names_stays_short_and_says_so():
    q, c = "q" * 500, "c" * 500
    body = f"""qubit[6] {q}; bit[256] {c};
    for int i in [0:5] {{ ry(0.3 + i) {q}[i]; rz(1) {q}[i]; {c}[40 * i] = measure {q}[i]; rx(1) {q}[i]; }}
    for int i in [0:60] {{ if ({c}[0] == 1) {{ ctrl(2) @ inv @ ry(1) {q}[0], {q}[1], {q}[2]; }} }}"""
    with speaking("fr"):
        reply = explained(body, {"1" * 256: 3})
    assert len(json.dumps(reply.plain(), ensure_ascii=False)) < 26_000
    assert reply.num_steps == 85 and any("sur 85" in each.message for each in reply.warnings)
