"""A diagnosis sends the learner to the line at fault, and never to one that is right."""

import pytest

from tests.workers.grading.answers import diagnosis

SENT = "gate message a { } qubit[3] q; bit[2] c; message q[0]; h q[1]; cx q[1], q[2]; cx q[0], q[1]; h q[0];"
SENT += "c[0] = measure q[0]; c[1] = measure q[1];\nif (c[1]) x q[2];\n"


@pytest.mark.parametrize(("last", "line"), [("if (c[0]) x q[2];", 3), ("if (c[1]) z q[2];", 3), ("", None)])
def test_a_right_correction_is_not_blamed_for_another(last, line):
    found = diagnosis(SENT + last, "6-2-a")
    assert (found.code, found.line) == ("correction", line)


def test_a_missing_layer_is_placed_after_the_last_gate_on_any_of_its_qubits():
    answer = "gate pair a, b { } qubit[4] q; bit[2] c; pair q[0], q[1]; cx q[0], q[3]; cx q[1], q[3]; h q[0]; h q[1];"
    answer += "\ncx q[0], q[2];\ncx q[1], q[2];\nc[0] = measure q[2]; c[1] = measure q[3];"
    found = diagnosis(answer, "advanced/2-5-a")
    assert found.code == "missing_gate" and "just after `cx q[1], q[2]`" in found.message


@pytest.mark.parametrize(("language", "words"), [("en", "wrong order"), ("fr", "mauvais ordre")])
def test_the_right_qubits_in_another_order_are_not_called_the_wrong_qubits(language, words):
    answer = "gate oracle a, b, d, e { } qubit[4] q; bit[3] c; x q[3]; h q;\n"
    answer += "oracle q[3], q[0], q[1], q[2];\nh q[0:2]; c = measure q[0:2];"
    found = diagnosis(answer, "6-1-a", language)
    assert (found.code, found.line) == ("wrong_qubit", 2) and words in found.message


@pytest.mark.parametrize(("first", "code", "line"), [(0, "relative_phase", 2), (2, "bit_order", None)])
def test_one_gate_of_a_pair_on_the_far_qubit_is_no_mirror_image(first, code, line):
    answer = f"qubit[3] q; h q; x q[{first}]; ctrl(2) @ z q[0], q[1], q[2];\nx q[2];"
    found = diagnosis(answer, "5-3-a")
    assert (found.code, found.line) == (code, line)


def test_two_gates_taken_for_each_other_are_not_a_missing_stage():
    found = diagnosis("qubit[1] q;\nz q[0];\nh q[0];\nz q[0];", "3-1-a")
    assert (found.code, found.line) == ("wrong_gate", 2) and "Lines 3 and 4 have the same fault" in found.message


def test_a_layer_too_wide_does_not_stand_for_a_later_one_that_is_missing():
    answer = "gate pair a, b { } qubit[4] q; bit[2] c; pair q[0], q[1];\nh q;\ncx q[0], q[2]; cx q[1], q[2];"
    answer += "\ncx q[0], q[3]; cx q[1], q[3]; c[0] = measure q[2]; c[1] = measure q[3];"
    found = diagnosis(answer, "advanced/2-5-a")
    assert (found.code, found.line) == ("extra_gate", 2) and "missing on each of q[0] and q[1]" in found.message
    assert "just after `cx q[1], q[2]`" in found.message


@pytest.mark.parametrize(("language", "words"), [("en", "its angle too"), ("fr", "aussi son angle")])
@pytest.mark.parametrize("angle", ["pi/4", "pi", "90"])
def test_a_misplaced_rotation_by_a_wrong_angle_is_not_called_the_wrong_gate(angle, language, words):
    answer = "gate referee a, b, d { } qubit[6] q; bit[3] c; h q[3]; cx q[3], q[4]; cx q[3], q[5];"
    answer += "referee q[0], q[1], q[2]; h q[3:5];\n"
    answer += "".join(f"cp({angle}) q[{player}], q[{player + 3}];\n" for player in range(3))
    found = diagnosis(answer + "c = measure q[3:5];", "advanced/3-6-a", language)
    assert (found.code, found.line) == ("gate_order", 2) and words in found.message
