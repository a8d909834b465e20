"""A diagnosis points where the text can be mended: in or out of a loop, in a definition or at its calls."""

import pytest

from curriculum.catalogue import speaking
from tests.workers.grading.answers import contexts, diagnosis, exercises
from tests.workers.grading.test_doubt import told
from workers.grading.verdict import grade
from workers.reading import read

TURN = "sx q[0]; rz(pi/3) q[0]; sx q[0]; x q[0]; "
ROUND = "oracle q[0], q[1], q[2]; h q; x q; ctrl(2) @ z q[0], q[1], q[2]; x q; h q;"


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        ("7-2-a", f"for int i in [0:1] {{ {ROUND} }} c = measure q;", "just before the loop"),
        ("advanced/7-4-a", "for int i in [0:2] { swap q[i], q[i+1]; }", "at the end of the loop"),
        (
            "advanced/2-4-a",
            "data q[0], q[1], q[2]; for int i in [0:1] { cx q[i], q[3]; } c[0] = measure q[3];",
            "check its range",
        ),
        ("advanced/7-4-a", "swap q[0], q[1]; swap q[1], q[2]; x q;", "just after `"),
    ],
)
def test_a_missing_gate_is_placed_with_regard_to_its_loop(exercise, answer, words):
    assert words in told(exercise, answer)[0].message


def test_calls_on_the_wrong_qubit_are_blamed_and_not_their_definition():
    definition = "gate had a { rz(pi/2) a; sx a; rz(pi/2) a; } "
    found, blamed = told("advanced/9-1-a", f"{definition}{TURN}had q[0]; cz q[0], q[1]; had q[0];")
    assert blamed == ["had q[0];", "had q[0];"] and "definition" not in found.message


def test_a_gate_missing_from_a_definition_is_placed_where_it_serves_every_call():
    found, _ = told("advanced/9-1-a", f"gate had a {{ rz(pi/2) a; sx a; }} {TURN}had q[1]; cz q[0], q[1]; had q[1];")
    assert "definition of `had`" in found.message and "just after `sx a`" in found.message


def test_gates_in_a_loop_that_a_measurement_ends_are_the_learner_s_own():
    answer = "qubit[1] q; bit[1] c; for int i in [1:3] { reset q; h q; c = measure q; if (c[0]) break; }"
    assert "no gate of its own" not in diagnosis(answer, "1-1-a").message
    repeated = "qubit[2] q; bit[2] c; while (!c[0]) { h q[0]; c[0] = measure q[0]; }"
    assert "no gate of its own" not in diagnosis(repeated, {"qubits": 2, "state": {"circuit": "x q;"}}).message


def test_every_line_of_a_layer_that_must_move_is_named():
    answer = "qubit[3] q;\nh q[0];\nh q[1];\ncz q[0], q[2];\ncx q[1], q[2];\nccx q[0], q[1], q[2];"
    found = diagnosis(answer, {"qubits": 3, "unitary": "cz q[0], q[2]; cx q[1], q[2]; ccx q[0], q[1], q[2]; h q[0:1];"})
    assert (found.code, found.lines) == ("gate_order", [2, 3])


def test_a_statement_is_not_said_to_be_misplaced_when_only_one_of_its_qubits_is():
    answer = "x q[3]; h q[0:2]; oracle q[0], q[1], q[2], q[3]; h q; c = measure q[0:2];"
    found, _ = told("6-1-a", answer)
    assert "look at where `h q` stands" not in found.message
    found, blamed = told("5-1-a", "h q[1]; h q[2]; cz q[0], q[1]; cz q[0], q[2]; h q;")
    assert blamed == ["h q;"] and "one of them needs that gate at another step" in found.message


def test_a_subroutine_that_is_called_twice_is_no_loop():
    answer = "def link(qubit a, qubit b) { h b; cz a, b; h b; } link(q[0], q[1]); link(q[1], q[2]);"
    assert "loop" not in told("5-1-a", answer)[0].message


def test_a_loop_of_one_turn_is_a_loop():
    assert "check its range" in told("5-1-a", "h q[0]; for int i in [0:0] { cx q[i], q[i+1]; }")[0].message


@pytest.mark.parametrize(
    ("statements", "is_a_loop"),
    [("for i in range(3):\n    qc.swap(i, i + 1)", True), ("a, b = [0, 1, 2], [1, 2, 3]\nqc.swap(a, b)", False)],
)
def test_loops_are_told_from_lists_in_python_too(statements, is_a_loop):
    program = read(f"from qiskit import QuantumCircuit\nqc = QuantumCircuit(4)\n{statements}\n")
    with speaking("en"):
        found = grade(program, exercises()["advanced/7-4-a"].criteria, contexts()["advanced/7-4-a"])
    assert found.code == "missing_gate" and ("the loop that holds" in found.message) == is_a_loop


def test_a_call_on_too_many_qubits_is_not_one_too_many():
    found, _ = told("4-2-a", "gate f a { x a; } h q[0]; cx q[0], q[1]; z q[0]; f q;")
    assert "`f q` acts on every qubit" in found.message


def test_a_call_is_not_told_that_controls_come_first():
    found, _ = told("5-1-a", "gate link t, a { cx a, t; } h q[0]; link q[1], q[0]; link q[1], q[2];")
    assert "given in the wrong order" in found.message and "Controls are written first" not in found.message


def test_an_angle_that_one_call_passes_is_not_blamed_on_the_definition():
    definition = "gate r(t) a { rz(t) a; sx a; rz(pi/2) a; } "
    _, blamed = told("advanced/9-1-a", f"{definition}{TURN}r(pi/2) q[1]; cz q[0], q[1]; r(pi/4) q[1];")
    assert blamed == ["r(pi/4) q[1];"]
