"""Each mistake gets its name, its line, and a message that is true of it."""

import re

import pytest

from tests.workers.grading.answers import code, diagnosis, exercises


def changed(exercise, old, new):
    """The solution without its comments, with every `old` replaced; spaces and line breaks match each other."""
    source = re.sub(r"//.*", "", exercises()[exercise].solution)
    source, count = re.subn(r"\s*".join(map(re.escape, old.split())), new, source)
    assert count
    return source


@pytest.mark.parametrize(
    ("exercise", "answer", "expected", "words"),
    [
        ("1-1-a", "qubit q; bit c; c = measure q; x q;", "gate_after_measurement", "`x q` acts on q after"),
        ("1-2-a", "qubit[2] q; bit[2] c; x q[1]; c = measure q;", "bit_order", "`c[0]` is the rightmost"),
        ("1-2-a", "qubit[2] q; bit[2] c; x q; c = measure q;", "extra_gate", "That is too many"),
        ("2-1-a", "qubit q; bit c; c = measure q;", "missing_gate", "no gate of its own yet"),
        ("2-2-a", "qubit q;", "missing_gate", "no gate of its own yet"),
        ("2-2-a", "qubit q; x q;", "missing_gate", "just after `x q`"),
        ("2-3-a", "qubit q; bit c; ry(60) q; c = measure q;", "angle", "in degrees"),
        ("2-3-a", "qubit q; bit c; ry(pi/6) q; c = measure q;", "angle", "half as far"),
        ("2-3-a", "qubit q; bit c; ry(2 * arcsin(0.25)) q; c = measure q;", "angle", "makes an amplitude equal"),
        ("3-1-a", "qubit q; z q; h q; h q;", "gate_order", "`z q`"),
        ("3-2-a", "qubit q; s q; h q;", "gate_order", "order of the gates"),
        ("3-2-a", "qubit q; h q; p(1.56) q;", "angle", "close, but not close enough"),
        ("4-1-a", "qubit[2] q; h q[0]; cx q[1], q[0];", "control_target", "`cx q[1], q[0]`"),
        ("4-1-a", "qubit[2] q; h q[0];", "not_entangled", "independent"),
        ("4-1-a", "qubit[2] q; ry(2*pi/3) q[0]; cx q[0], q[1];", "angle", "its angle is off"),
        ("5-1-a", "qubit[3] q; h q[0]; cx q[0], q[1];", "missing_gate", "just after `cx q[0], q[1]`"),
        ("5-2-a", "qubit[3] q; negctrl(2) @ x q[0], q[1], q[2];", "wrong_gate", "waits for the wrong value"),
        ("advanced/1-1-a", "qubit q; ry(2 * arccos(sqrt(1.0 / 3))) q; s q;", "relative_phase", "too many"),
        ("advanced/9-5-a", "qubit[2] q; ry(3.4) q[0]; cx q[0], q[1];", "angle", "result that you want.\n"),
    ],
)
def test_a_beginner_s_mistakes(exercise, answer, expected, words):
    found = diagnosis(answer, exercise)
    assert found.code == expected
    assert words in found.message


@pytest.mark.parametrize(
    ("exercise", "old", "new", "expected", "words"),
    [
        ("6-1-a", "x q[3];", "", "kickback", "output qubit q[3]"),
        ("6-1-a", "h q[0]; h q[1]; h q[2];", "", "missing_gate", "each of q[0], q[1] and q[2]."),
        ("6-2-a", "if (c[0]) { z q[2]; }", "", "correction", "`if` lines"),
        ("advanced/1-3-a", "inv @ basis", "basis", "wrong_gate", "done, or undone"),
        ("advanced/2-5-a", "cx q[1], q[2]; h q[0]; h q[1];", "cx q[1], q[2];", "missing_gate", "same gate is missing"),
        ("advanced/3-6-a", "cp(pi / 2)", "cp(pi)", "angle", "have the same fault"),
        ("advanced/4-3-a", "q[4]; ccx q[5], q[2], q[6];", "q[4];", "missing_gate", "bring q[6] back to |0⟩"),
        ("advanced/4-5-a", "ccx q[0], q[2], q[5]; cx q[0], q[2];", "cx q[0], q[2];", "missing_gate", "bring q[5] back"),
        ("advanced/5-5-a", "inv @ prepare", "prepare", "wrong_gate", "done, or undone"),
        ("advanced/5-6-a", "[1:2]", "[1:1]", "iterations", "only once"),
        ("advanced/5-6-a", "[1:2]", "[1:3]", "iterations", "overshoots"),
        ("advanced/5-6-a", "inv @ prepare", "prepare", "wrong_gate", "done, or undone"),
        ("advanced/6-4-a", "cp(-pi", "cp(pi", "angle", "wrong direction"),
        ("advanced/6-6-a", "inv @ qft q[3], q[4], q[5];", "", "missing_gate", "q[3], q[4] and q[5]"),
        ("advanced/6-6-a", "cp(pi / 4) x0, x2;", "cp(pi / 8) x0, x2;", "angle", "inside the definition of `qft`"),
        ("advanced/7-2-a", "inv @ qft3 q[0], q[1], q[2]", "inv @ qft3 q[1], q[2], q[0]", "wrong_qubit", "`inv @ qft3"),
        ("advanced/7-2-a", "pow(4)", "pow(3)", "wrong_gate", "number of times"),
        ("advanced/7-3-a", "if (c[0]) { p(-pi/4)", "if (c[1]) { p(-pi/4)", "wrong_qubit", "the right test"),
        ("advanced/7-5-a", "inv @ qft3", "qft3", "wrong_gate", "done, or undone"),
        (
            "advanced/8-6-a",
            "vote q[0], q[3], q[6];",
            "cx q[0], q[3]; cx q[0], q[6];",
            "missing_gate",
            "q[0], q[3] and q[6]",
        ),
        ("advanced/8-6-a", "ccx d1, d2, d0;", "", "missing_gate", "inside the definition of `vote`"),
        ("advanced/9-3-a", "sdg q[1]; h q[1];", "h q[1]; sdg q[1];", "gate_order", " q[1]` stands"),
        ("advanced/9-4-a", "(0.", "(-0.", "angle", "wrong direction"),
        ("advanced/9-4-a", "rz(0.6) q[1];", "rz(0.5) q[1];", "angle", "first difference"),
        ("advanced/9-6-a", "rx(pi/4) q;", "", "missing_gate", "same gate is missing"),
        ("advanced/9-6-a", "rx(pi/4) q;", "rx(pi/8) q;", "angle", "half as far"),
    ],
)
def test_one_change_to_a_solution(exercise, old, new, expected, words):
    found = diagnosis(changed(exercise, old, new), exercise)
    assert found.code == expected
    assert words in found.message


def test_bits_reversed_together_with_their_conditions():
    answer = re.sub(r"c\[(\d)\]", lambda bit: f"c[{2 - int(bit[1])}]", exercises()["advanced/7-3-a"].solution)
    assert code(answer, "advanced/7-3-a") == "bit_order"


def test_a_layer_of_gates_left_out_is_no_missing_correction():
    parities = "cx q[0], q[3]; cx q[1], q[3]; h q[0]; h q[1]; cx q[0], q[2]; cx q[1], q[2];"
    answer = f"gate pair a, b {{ }} qubit[4] q; bit[2] c; pair q[0], q[1]; {parities} c = measure q[2:3];"
    assert code(answer, "advanced/2-5-a") == "missing_gate"


def test_the_line_is_that_of_the_gate_or_reset_at_fault():
    assert diagnosis("qubit[3] q;\nh q[0];\ncx q[0], q[1];\ncx q[2], q[1];", "5-1-a").line == 4
    found = diagnosis("qubit[3] q;\nccx q[0], q[1], q[2];\nreset q[0];\nx q[1];", "5-2-a")
    assert (found.code, found.line) == ("early_measurement", 3)


def test_french_expectation_values_have_a_decimal_comma():
    found = diagnosis("qubit[2] q; ry(3.4) q[0]; cx q[0], q[1];", "advanced/9-5-a", "fr")
    # ⟨IZ + ZI + XX⟩ = 2·cos θ + sin θ
    assert (found.expected, found.obtained) == ("⟨IZ + ZI + XX⟩ ≤ −2,22", "⟨IZ + ZI + XX⟩ = −2,1891")


def test_a_long_answer_is_compared_and_not_searched():
    found = diagnosis("qubit q; bit c; for int i in [1:500] { x q; } c = measure q;", "1-1-a")
    assert (found.code, found.obtained) == ("mismatch", "`0` at 100%")


def test_the_same_answer_always_gets_the_same_diagnosis():
    answer = changed("7-2-a", "ctrl(2) @ z q[0], q[1], q[2];", "t q[0]; ch q[1], q[2];")
    assert diagnosis(answer, "7-2-a") == diagnosis(answer, "7-2-a")
