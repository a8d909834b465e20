"""Right answers that nobody expects, and wrong ones that nearly pass, on the built-in exercises."""

import pytest

from curriculum.catalogue import speaking
from curriculum.criteria import Rules
from tests.workers.grading.answers import code, diagnosis
from workers.grading.rules import unknown_gate_faults

ONE = "qubit[1] q; bit[1] c; "
TWO = "qubit[2] q; bit[2] c; "
BELL = TWO + "h q[0]; cx q[0], q[1]; "
MINUS = {"qubits": 1, "state": {"circuit": "x q[0]; h q[0];"}}
OR = "cx q[0], q[2]; cx q[1], q[2]; ccx q[0], q[1], q[2];"
TELEPORT = (
    "gate message a { } qubit[3] q; bit[2] c; bit r; {} message q[0]; h q[1]; cx q[1], q[2]; cx q[0], q[1]; h q[0];"
    "c = measure q[0:1]; if (c[1]) x q[2]; "
)
BB84 = "gate choices a, b, d { } gate fibre a, b { } qubit[5] q; bit[3] m; bit[1] c; choices q[0], q[1], q[2]; "
SENT = BB84 + "m = measure q[0:2]; if (m[0]) x q[3]; if (m[1]) h q[3]; "
FIBRE = "fibre q[3], q[4];"
CHSH = "gate referee a, b { } qubit[4] q; bit[2] m; bit[2] c; h q[2]; cx q[2], q[3]; "
CHSH += "referee q[0], q[1]; m = measure q[0:1]; "
PLAYED = CHSH + "if (m[0]) ry(pi/2) q[2]; ry(pi/4) q[3]; if (m[1]) ry(-pi/2) q[3]; "
ANSWERED = "c = measure q[2:3];"
PICK = "def pick(bit b, float no, float yes) -> float { if (b) { return yes; } return no; } "
HADAMARD_TEST = "gate prepare a { } gate mystery a { } qubit[2] q; bit c; prepare q[1]; h q[0]; "
PHASE = "gate mystery a { } qubit[2] q; bit[3] c; x q[1]; for int k in [0:2] { reset q[0]; h q[0];"
PHASE += "ctrl @ pow(2 ** (2 - k)) @ mystery q[0], q[1];"
PHASE += "for int j in [0:2] { if (j < k && c[j]) p(-{} / 2 ** (k - j)) q[0]; }"
PHASE += "h q[0]; c[k] = measure q[0]; }"
PARITY = "gate data a, b, d { } qubit[4] q; bit c; data q[0], q[1], q[2]; cx q[0], q[3]; cx q[1], q[3]; cx q[2], q[3]; "
KICKBACK = "gate oracle a, b, d { } qubit[3] q; {} x q[2]; h q[2]; oracle q[0], q[1], q[2]; "
CLAUSES = " ".join(f"clause_{name} q[0], q[1], q[2], q[{3 + at}];" for at, name in enumerate("abc"))
XY = "gate prepare a, b { } qubit[2] q; bit c; prepare q[0], q[1]; h q[0]; sdg q[1]; h q[1]; "


def filled(text, part=""):
    return text.replace("{}", part)


QFT_BY_POWERS = "qubit[4] q; for int i in [3:-1:0] { h q[i]; for int j in [0:3] {"
QFT_BY_POWERS += "if (j < i) pow(2 ** (3 - i + j)) @ cp(pi / 8) q[j], q[i]; } } swap q[0], q[3]; swap q[1], q[2];"

RIGHT = {
    "measurements that cross": ("1-2-a", TWO + "x q[1]; c[0] = measure q[1]; c[1] = measure q[0];"),
    "a power of a rotation as one gate": ("advanced/6-3-a", QFT_BY_POWERS),
    "arithmetic after the measurements": ("4-1-a", BELL + "c = measure q; bool same = (c[0] == c[1]);"),
    "arithmetic into a declared bit": ("4-1-a", BELL + "c = measure q; bit odd = c[0] ^ c[1]; if (odd) c = 0;"),
    "arithmetic in a subroutine": ("4-1-a", PICK + BELL + "c = measure q; float f = pick(c[0], 1, 2);"),
    "arithmetic between two measurements": ("4-1-a", BELL + "c[0] = measure q[0]; int n = c[0]; c[1] = measure q[1];"),
    "a bit overwritten before it steers": ("4-1-a", BELL + "c[0] = measure q[0]; c[0] = 0; if (c[0]) x q[1];"),
    "a delay after the measurements": ("4-1-a", BELL + "c = measure q; delay[10ns] q;"),
    "arithmetic after an operator": ("4-3-a", TWO + "h q[1]; cx q[0], q[1]; h q[1]; c = measure q; int n = c;"),
    "arithmetic after a distribution": ("1-2-a", TWO + "x q[0]; c = measure q; int n = popcount(c);"),
    "one qubit read before the other's gate": ("1-2-a", TWO + "c[1] = measure q[1]; x q[0]; c[0] = measure q[0];"),
    "pi to five decimals": ("1-2-a", TWO + "ry(3.14159) q[0]; c = measure q;"),
    "a parity worked out from two readings": (
        "advanced/9-3-a",
        "def odd(qubit[2] w) -> bit { bit[2] b = measure w; return b[0] ^ b[1]; } " + XY + "c = odd(q);",
    ),
    "a state and a bit that is then negated": ("advanced/2-4-a", PARITY + "x q[3]; c = measure q[3]; c = !c;"),
    "a final measurement in each arm": (
        "6-2-a",
        filled(TELEPORT) + "if (c[0]) { z q[2]; r = measure q[2]; } else { r = measure q[2]; }",
    ),
    "a final measurement under each of two opposite tests": (
        "6-2-a",
        filled(TELEPORT) + "if (!c[0]) r = measure q[2]; if (c[0]) { z q[2]; r = measure q[2]; }",
    ),
    "a final measurement for each value of a register": (
        "6-2-a",
        filled(TELEPORT) + "for int k in [0:3] { if (c == k) { pow(k % 2) @ z q[2]; r = measure q[2]; } }",
    ),
    "a final measurement on the way out of a loop": (
        MINUS,
        ONE + "bit r; while (true) { reset q; h q; c = measure q; if (c[0]) { h q; r = measure q[0]; break; } }",
    ),
    "a final measurement in a loop's last turn": (
        MINUS,
        ONE + "bit r; while (!c[0]) { reset q; h q; c = measure q; if (c[0]) { h q; r = measure q[0]; } }",
    ),
    "a final measurement before a loop's flag is set": (
        MINUS,
        ONE + "bit r; bit d; while (!d) { reset q; h q; c = measure q; if (c[0]) { h q; r = measure q[0]; d = 1; } }",
    ),
    "a final measurement under two tests that together exclude the last": (
        "6-2-a",
        filled(TELEPORT)
        + "if (c[0]) { if (c[1]) { z q[2]; r = measure q[2]; } } if (c[0] != c[1]) pow(int(c[0])) @ z q[2];",
    ),
    "an early end": ("6-2-a", filled(TELEPORT, "reset q;") + "if (!c[0]) end; z q[2]; r = measure q[2];"),
    "a reset of an ancilla at the start": ("advanced/5-1-a", filled(KICKBACK, "reset q[2];") + "h q[2]; x q[2];"),
    "one call in each arm": (
        "advanced/3-3-a",
        SENT + f"if (m[2]) {{ {FIBRE} h q[3]; }} else {FIBRE} c[0] = measure q[3];",
    ),
    "one call under each of two conditions": (
        "advanced/3-3-a",
        SENT + f"if (m[2]) {{ {FIBRE} h q[3]; }} if (!m[2]) {FIBRE} c[0] = measure q[3];",
    ),
    "one call in a loop that runs once": (
        "advanced/3-3-a",
        SENT
        + f"bool sent = m[0] && !m[0]; while (!sent) {{ {FIBRE} sent = true; }} ch q[2], q[3]; c[0] = measure q[3];",
    ),
    "spare bits declared first": ("advanced/3-5-a", PLAYED + ANSWERED),
    "a return inside a condition": (
        "advanced/3-5-a",
        PICK + CHSH + "ry(pick(m[0], 0, pi/2)) q[2]; ry(pick(m[1], pi/4, -pi/4)) q[3];" + ANSWERED,
    ),
    "one variable for each player in turn": (
        "advanced/3-5-a",
        CHSH
        + "float a = 0; if (m[0]) a = pi/2; ry(a) q[2]; if (m[1]) a = -pi/4; else a = pi/4; ry(a) q[3];"
        + ANSWERED,
    ),
    "a table of angles": (
        "advanced/3-5-a",
        CHSH
        + "array[float, 2, 2] a = {{0, pi/2}, {pi/4, -pi/4}}; for int k in [0:1] { ry(a[k, int(m[k])]) q[k + 2]; }"
        + ANSWERED,
    ),
    "a player that returns early": (
        "advanced/3-5-a",
        "def play(qubit asked, qubit w, float t) -> bit { bit b = measure asked; if (!b) { return measure w; } ry(t) w;"
        "return measure w; }" + CHSH + "ry(pi/4) q[3]; c[0] = play(q[0], q[2], pi/2); c[1] = play(q[1], q[3], -pi/2);",
    ),
    "both answers negated at once": ("advanced/3-5-a", PLAYED + ANSWERED + "c = ~c;"),
    "a score kept after the game": ("advanced/3-5-a", PLAYED + ANSWERED + "bit won = (c[0] ^ c[1]) == (m[0] & m[1]);"),
    "phase estimation in a loop": ("advanced/7-3-a", filled(PHASE, "pi")),
    "controlled roots, one gate each": (
        "advanced/6-3-a",
        "qubit[4] q; for int j in [3:-1:0] { h q[j];"
        "for int k in [0:3] { if (k < j) ctrl @ pow(0.5 ** (j - k)) @ z q[k], q[j]; } }"
        "for int k in [0:1] { cx q[k], q[3 - k]; cx q[3 - k], q[k]; cx q[k], q[3 - k]; }",
    ),
}

WRONG = {
    "a power of another gate as many": ("advanced/6-3-a", QFT_BY_POWERS + "pow(10) @ x q[0];"),
    "a reset wipes an operator's input": (
        "advanced/7-4-a",
        "qubit[4] q; reset q; swap q[0], q[1]; swap q[1], q[2]; swap q[2], q[3]; x q;",
    ),
    "a reset wipes a truth table's target": ("advanced/4-1-a", "qubit[3] q; reset q[2]; " + OR),
    "a reset in a subroutine": ("advanced/4-1-a", "def clear(qubit a) { reset a; } qubit[3] q; clear(q[0]); " + OR),
    "a reset in place of uncomputing": ("advanced/5-1-a", filled(KICKBACK) + "reset q[2];"),
    "a measurement in place of uncomputing": (
        "advanced/5-1-a",
        filled(KICKBACK) + "bit b = measure q[2]; if (b) x q[2];",
    ),
    "a state reached by measuring": ("2-2-a", ONE + "h q; c = measure q; if (!c[0]) x q; h q;"),
    "a measurement that steers another": ("4-1-a", BELL + "c[0] = measure q[0]; if (c[0]) c[1] = measure q[1];"),
    "a measurement that steers through a variable": (
        "4-1-a",
        BELL + "c[0] = measure q[0]; int n = c[0]; n += 1; if (n == 2) z q[1];",
    ),
    "a measurement that decides an end": ("4-1-a", BELL + "c[0] = measure q[0]; if (c[0]) end; id q[1];"),
    "Bob measures before he receives": ("6-2-a", filled(TELEPORT, "r = measure q[2];") + "if (c[0]) z q[2];"),
    "a measurement under a test that a later one overlaps": (
        "6-2-a",
        filled(TELEPORT) + "if (c[1]) r = measure q[2]; if (c[0]) z q[2];",
    ),
    "a measurement under a test whose bit then changes": (
        "6-2-a",
        filled(TELEPORT) + "if (c[0]) r = measure q[2]; c[0] = !c[0]; if (!c[0]) z q[2];",
    ),
    "a sure measurement that steers another, where all must be final": (
        {"qubits": 2, "state": {"circuit": "x q[0]; h q[1];"}, "rules": {"measure_last": True}},
        TWO + "x q[0]; c[0] = measure q[0]; h q[1]; if (c[0]) c[1] = measure q[1];",
    ),
    "nearly always": ("1-2-a", TWO + "ry(3.01) q[0]; c = measure q;"),
    "nearly always, in hidden cases": ("3-3-a", "gate mystery a { } " + ONE + "mystery q; ry(-1.5) q; c = measure q;"),
    "pi taken as 3": ("advanced/7-3-a", filled(PHASE, "3.0")),
    "the bit flipped, not the qubit": ("1-1-a", ONE + "c = measure q; c = ~c;"),
    "one qubit read for two": ("1-2-a", TWO + "c[1] = measure q[1]; c[0] = !c[1];"),
    "the spy's qubit borrowed": (
        "advanced/3-3-a",
        BB84 + f"cx q[0], q[4]; ch q[1], q[4]; swap q[3], q[4]; {FIBRE} ch q[2], q[3]; c[0] = measure q[3];",
    ),
    "the spy's qubit read": (
        "advanced/3-3-a",
        SENT + f"{FIBRE} ch q[2], q[3]; c[0] = measure q[3]; m[0] = measure q[4];",
    ),
    "three calls in one arm": (
        "advanced/3-3-a",
        SENT + f"{FIBRE} if (m[2]) {{ {FIBRE} {FIBRE} h q[3]; }} c[0] = measure q[3];",
    ),
    "the answers in the spare bits": ("advanced/3-5-a", PLAYED + "c = m; m = measure q[2:3];"),
    "a signal through a subroutine": (
        "advanced/3-5-a",
        PICK + CHSH + "ry(pick(m[0] & m[1], 0, pi)) q[3]; c[0] = measure q[2]; c[1] = measure q[3];",
    ),
    "a signal in a variable that one arm keeps": (
        "advanced/3-5-a",
        CHSH + "bool a = m[0]; if (!m[1]) a = false; if (a) x q[3];" + ANSWERED,
    ),
    "a signal in the answer": ("advanced/3-5-a", CHSH + ANSWERED + "c[1] ^= m[0] & m[1];"),
    "three false clauses taken for three true ones": (
        "advanced/5-4-a",
        "".join(f"gate clause_{name} a, b, d, e {{ }} " for name in "abc")
        + f"qubit[6] q; bit[3] c; h q[0:2]; {CLAUSES} ctrl(2) @ z q[3], q[4], q[5];"
        + f"negctrl(3) @ gphase(pi) q[3], q[4], q[5]; {CLAUSES} h q[0:2];"
        + "negctrl(3) @ gphase(pi) q[0], q[1], q[2]; h q[0:2]; c = measure q[0:2];",
    ),
    **{
        f"the power {power} of the box": (
            "advanced/7-1-a",
            HADAMARD_TEST + f"ctrl @ pow({power}) @ mystery q[0], q[1]; sdg q[0]; h q[0]; c = measure q[0];",
        )
        for power in (5, 13, 25, -7)
    },
}


@pytest.mark.parametrize("name", RIGHT)
def test_an_unusual_right_answer_passes(name):
    exercise, answer = RIGHT[name]
    found = diagnosis(answer, exercise)
    assert found is None, found.message


@pytest.mark.parametrize("name", WRONG)
def test_a_near_miss_fails(name):
    exercise, answer = WRONG[name]
    assert code(answer, exercise) != "pass"


def test_without_the_register_named_the_first_bits_are_read_and_a_failure_says_so():
    renamed = (PLAYED + ANSWERED).replace("] c;", "] out;").replace("c = ", "out = ")
    found = diagnosis(renamed, "advanced/3-5-a")
    assert found.code == "register_size" and "m[0], m[1]" in found.message
    assert code(renamed.replace("bit[2] m; bit[2] out;", "bit[2] out; bit[2] m;"), "advanced/3-5-a") == "pass"


def test_criteria_without_the_stricter_fields_mean_what_they_did():
    assert code(ONE + "ry(3.01) q; c = measure q;", {"distribution": {"1": 1}}) == "pass"
    assert code("qubit q; bit m; bit c; x q; m = measure q;", {"read": [0], "distribution": {"1": 1}}) == "pass"
    assert code(ONE + "h q; c = measure q; if (!c[0]) x q;", {"statevector_check": [0, 1]}) == "pass"


@pytest.mark.parametrize("name", ["cnot", "CNOT", "Cx"])
def test_a_rule_on_another_name_of_a_gate_holds_and_its_author_is_told(name):
    rules = {"max_gates": {name: 0}}
    assert code(BELL, {"statevector_check": {"00": 1, "11": 1}, "rules": rules}) == "rule"
    with speaking("en"):
        assert [(rule, "`cx`" in text) for rule, text in unknown_gate_faults(Rules(**rules))] == [("max_gates", True)]


def test_only_names_that_no_gate_is_counted_under_are_faults():
    known = ["h", "CX", "u1", "U", "phase", "ccx", "cccz", "csdg", "cswap", "rzz", "pow"]
    with speaking("en"):
        assert not [*unknown_gate_faults(Rules(allowed_gates=known))]
        assert len([*unknown_gate_faults(Rules(allowed_gates=["hh", "measure", "c"], min_gates={"qft": 1}))]) == 4
