"""A diagnosis points where the text can be mended: in or out of a loop, in a definition or at its calls."""

import pytest

from tests.workers.grading.answers import diagnosis
from tests.workers.grading.test_doubt import told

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
    answer = "prepare q[0], q[1]; h q[0]; h q[1]; sdg q[1]; cx q[1], q[0]; c[0] = measure q[1];"
    assert told("advanced/9-3-a", answer)[1] == ["h q[0];", "h q[1];"]
