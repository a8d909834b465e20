"""Where a repair can be read in two ways, the message gives the reading that a learner would recognise."""

import pytest

from tests.workers.grading.answers import diagnosis

BELL = "qubit[2] q; h q[0]; cx q[0], q[1]; "
UNCALLED = "gate mark a, b, d { x d; ctrl(2) @ z a, b, d; x d; } qubit[3] q;"
HALFWAY = "qubit q; bit c; h q; c = measure q; h q; h q; c = measure q;"


@pytest.mark.parametrize(
    ("exercise", "answer", "said", "unsaid"),
    [
        ("4-2-a", BELL + "x q; z q[0];", "With no number in brackets, `x q`", "right gates"),
        ("4-2-a", BELL + "x q; z q;", "`x q` acts on every qubit", "right gates"),
        ("4-3-a", "qubit[2] q; h q; cx q[0], q[1]; h q;", "`h q` acts on every qubit", "order"),
        ("4-1-a", "qubit[2] q; h q; cx q[0], q[1];", "`h q` acts on every qubit", "do you need it"),
        ("4-1-a", "qubit[2] q; h q[0:1]; cx q[0], q[1];", "more qubits than it should", "brackets"),
        ("2-1-a", "qubit q; bit c; x q; c = measure q;", "not the gate needed", "missing"),
        ("3-2-a", "qubit q; h q; sdg q;", "wrong direction", "missing"),
        ("3-2-a", "qubit q; h q; t q;", "not the phases", "direction"),
        ("5-2-a", "qubit[3] q; ccx q[0], q[1], q[2];", "when it is 0", "not the gate"),
        ("7-1-a", UNCALLED, "`mark` is defined, but never called", "no gate of its own"),
        ("2-3-a", "qubit q; bit c; ry(2*pi/3) q; c = measure q;", "exchanges the probabilities", "twice"),
        ("2-3-a", "qubit q; bit c; ry(pi/6) q; c = measure q;", "`ry(θ)` halves its angle", "`rx`"),
        ("3-2-a", "qubit q; h q; rz(pi) q;", "twice as far", "`ry`"),
        ("4-1-a", BELL + "z q[0];", "not the signs", "phase"),
        ("2-1-a", HALFWAY, "first measurement", "Measure after the gates"),
    ],
)
def test_the_likelier_reading(exercise, answer, said, unsaid):
    message = diagnosis(answer, exercise).message
    assert said in message
    assert unsaid not in message


def test_a_sign_between_inputs_is_shown_on_two_of_them():
    found = diagnosis("qubit q; h q; z q; h q; z q;", "3-1-a")
    assert (found.expected, found.obtained) == ("|0⟩ → |1⟩; |1⟩ → |0⟩", "|0⟩ → −|1⟩; |1⟩ → |0⟩")


def test_the_item_marked_by_mistake_is_shown():
    answer = "qubit[3] q; x q[0:1]; ctrl(2) @ z q[0], q[1], q[2]; x q[0:1];"
    assert "|100⟩ → −|100⟩" in diagnosis(answer, "7-1-a").obtained


@pytest.mark.parametrize(("language", "between"), [("en", "%; `1`"), ("fr", "% ; `1`")])
def test_a_semicolon_is_spaced_as_the_language_wants(language, between):
    assert between in diagnosis("qubit q; bit c; x q; c = measure q;", "2-1-a", language).expected
