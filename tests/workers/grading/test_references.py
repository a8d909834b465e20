"""What a course's starter, solutions and misconceptions add to a diagnosis, and how a failure can be replayed."""

import re

import numpy as np
import pytest

from curriculum.arithmetic.numbers import read_state
from curriculum.catalogue import speaking
from curriculum.context import GradingContext, Misconception
from curriculum.criteria import Criteria
from tests.workers.grading.answers import HEADER, contexts, diagnosis, exercises
from tests.workers.grading.test_diagnoses import changed
from workers.grading.verdict import grade
from workers.qasm.loading import load
from workers.reading import read
from workers.simulation.outcomes import simulate

WITH_MESSAGES = [(name, wrong) for name, each in exercises().items() for wrong in each.wrong_answers if wrong.message]
ESTIMATION = "gate mystery a { p(pi/4) a; } qubit[2] q; bit[3] c; x q[1]; h q[0]; ctrl @ mystery q[0], q[1]; "


def without_context(source, exercise):
    with speaking("en"):
        return grade(load(source), exercises()[exercise].criteria)


@pytest.mark.parametrize(
    ("exercise", "old", "new", "expected", "words"),
    [
        ("advanced/7-3-a", "reset q[0];", "", "missing_gate", "still holds the value"),
        ("advanced/7-3-a", "c[2] = measure q[0];", r"\g<0> c[0] = measure q[0];", "extra_gate", "erases it"),
        ("7-2-a", "ctrl(2) @ z q[0], q[1], q[2];", "cz q[0], q[1];", "wrong_gate", "too few controls"),
        ("advanced/7-5-a", "h q[0]; h q[1]; h q[2];", "h q;", "extra_gate", "That is too many"),
        ("advanced/4-3-a", "q[4]; ccx q[5], q[2], q[6]; ccx q[0], q[1], q[5];", "q[4];", "missing_gate", "undoes it"),
    ],
)
def test_these_mistakes_are_named_with_or_without_a_solution(exercise, old, new, expected, words):
    answer = changed(exercise, old, new)
    for found in (diagnosis(answer, exercise), without_context(answer, exercise)):
        assert found.code == expected
        assert words in found.message


def test_two_mistakes_are_both_told():
    found = diagnosis("qubit[2] q;\nry(2*pi/3) q[1];\ncx q[0], q[1];\nry(-2*pi/3) q[1];", "advanced/1-5-a")
    assert (found.code, found.line, found.lines) == ("angle", 2, [2, 4])
    assert "twice as far" in found.message
    assert "one that acts on q[0] and q[1] together" in found.message


def test_the_starter_s_line_is_a_landmark_and_not_blamed():
    found = diagnosis(changed("advanced/7-2-a", "x q[3];", ""), "advanced/7-2-a")
    assert found.line
    # The box is called too early, and it is the learner's gates that must move.
    answer = "gate message a { } gate noise a, b, d { } qubit[3] q;\nmessage q[0];\nnoise q[0], q[1], q[2];\n"
    found = diagnosis(answer + "cx q[0], q[1];\ncx q[0], q[2];\n" * 2 + "ccx q[1], q[2], q[0];", "advanced/8-1-a")
    assert (found.code, found.line) == ("gate_order", 4)
    found = diagnosis("gate mystery a { } qubit q; bit c;\nmystery q;\nh q;\nc = measure q;", "advanced/2-1-a")
    assert found.line is None
    assert "just after `mystery q`" in found.message


@pytest.mark.parametrize(("exercise", "wrong"), WITH_MESSAGES, ids=[name for name, _ in WITH_MESSAGES])
def test_each_misconception_of_the_courses_is_recognised_and_translated(exercise, wrong):
    found = diagnosis(wrong.circuit, exercise)
    assert (found.code, found.misconception) == (wrong.diagnosis, wrong.misconception)
    assert wrong.message in found.message
    assert wrong.message not in [each.message for each in contexts("fr")[exercise].misconceptions]


def test_a_misconception_is_known_by_its_results_and_not_by_its_text():
    copied = "qubit[2] q; bit b; ry(pi/2) q[1]; b = measure q[1]; if (b) x q[0];"
    assert diagnosis(copied, "4-1-a").misconception == "equal-bits-prove-entanglement"
    assert diagnosis(copied.replace("pi/2", "pi/3"), "4-1-a").misconception is None


def test_a_misconception_must_match_in_every_hidden_case():
    box = {"name": "hidden", "arguments": ["a"]}
    cases = [{"bodies": {"hidden": body}, "distribution": {bit: 1}} for body, bit in (("", "0"), ("z a;", "1"))]
    criteria = Criteria.model_validate({"qubits": 1, "boxes": [box], "cases": cases})

    def circuit(statements):
        return f"{HEADER} gate hidden a {{ }} qubit q; bit c; {statements} c = measure q;"

    known = Misconception(name="always-zero", circuit=circuit("hidden q;"), message="Always 0.")
    context = GradingContext(misconceptions=(known,))
    assert grade(load(circuit("z q; hidden q;")), criteria, context).misconception == "always-zero"
    assert grade(load(circuit("ry(1) q; hidden q; ry(-1) q;")), criteria, context).misconception is None


def test_an_untouched_starter_has_no_misconception():
    assert diagnosis(exercises()["3-3-a"].starter, "3-3-a").misconception is None


def test_no_advice_relies_on_a_gate_that_is_still_to_come():
    criteria, answer = exercises()["2-3-a"].criteria, load(HEADER + "qubit q; bit c; x q; c = measure q;")
    assert grade(answer, criteria).code != "mismatch"
    assert grade(answer, criteria, GradingContext(taught=("x", "h"))).code == "mismatch"
    assert contexts()["2-1-a"].taught == ("x", "h")


def test_the_measurement_that_is_suggested_is_allowed():
    answer = changed("advanced/2-4-a", "c[0] = measure q[3];", "")
    (suggestion,) = re.findall(r"`(.*measure.*)`", diagnosis(answer, "advanced/2-4-a").message)
    assert diagnosis(answer + suggestion, "advanced/2-4-a") is None


def test_an_unnamed_mistake_is_traced_from_the_simplest_input_that_shows_it():
    criteria = {"qubits": 3, "unitary": "ccx q[0], q[1], q[2]; cswap q[1], q[0], q[2]; cz q[1], q[2]; ch q[1], q[0];"}
    found = diagnosis("qubit[3] q;\nch q[1], q[2];\ncx q[2], q[0];", criteria)
    assert (found.code, found.initial_state) == ("mismatch", "|010⟩")
    assert (
        "- line 2, `ch q[1], q[2]`: (|010⟩ + |110⟩)/√2\n- line 3, `cx q[2], q[0]`: (|010⟩ + |111⟩)/√2" in found.message
    )
    assert found.obtained_amplitudes == {bits: pytest.approx([0.5**0.5, 0]) for bits in ("010", "111")}


def test_a_phase_between_inputs_is_shown_on_their_superposition():
    found = diagnosis("qubit[3] q; x q[2]; cz q[0], q[1]; x q[2];", "7-1-a")
    assert np.allclose(read_state(found.initial_state), np.array([1, 0, 0, 0, 0, 0, 0, 1]) / 2**0.5)
    assert found.expected_amplitudes["111"][0] == -found.obtained_amplitudes["111"][0] > 0


def test_the_failing_circuit_gives_what_the_diagnosis_says():
    answer = changed("advanced/2-3-a", "cx q[0], q[1]; h q[0];", "cx q[0], q[1]; x q[0];").replace("{", "{ // }\n", 1)
    found = diagnosis(answer, "advanced/2-3-a")
    assert found.failing_case in found.failing_circuit
    assert simulate(load(found.failing_circuit)).distribution.top(4) == pytest.approx(found.obtained_probabilities)


def test_an_answer_in_python_is_quoted_as_written():
    source = "from qiskit import QuantumCircuit\nqc = QuantumCircuit(3)\nqc.h(0)\nqc.cx(1, 0)\n"
    with speaking("en"):
        found = grade(read(source), exercises()["5-1-a"].criteria, contexts()["5-1-a"], source)
    assert "`qc.cx(1, 0)`" in found.message


@pytest.mark.parametrize(
    "rest",
    [
        "c[0] = measure q[0]; while (c[0]) { h q[0]; c[0] = measure q[0]; }",
        "c[0] = measure q[0]; p(-pi * int(c[0]) / 2) q[0]; h q[0]; c[0] = measure q[0];",
        "c[0] = measure q[0]; int n = int(c[0]) + 1; if (4 / n == 2) { x q[0]; } else { reset q[0]; }",
        "c[0] = measure q[0]; int n = 2 * int(c[0]); switch (n) { case 2 { x q[0]; } default { s q[0]; } }",
        "def again(qubit a) -> bit { h a; bit b = measure a; if (b) { return b; } x a; return b; } c[0] = again(q[0]);",
        "gate half a { h a; t a; } pow(0.5) @ half q[0]; gphase(1); ctrl @ gphase(1) q[0]; c[0] = measure q[0];",
        "measure q[0]; c[0] = measure q[0]; if (c[0]) { c[0] = measure q[1]; }",
    ],
)
def test_any_kind_of_statement_can_be_compared(rest):
    assert diagnosis(f"{ESTIMATION} {rest} c[1] = measure q[0]; c[2] = measure q[0];", "advanced/7-3-a").expected
