"""Corners of the specification that the reference parser or other tools get wrong, and other vendors' includes."""

import random
from contextlib import suppress

import numpy as np
import pytest
from scipy.linalg import expm

from tests.workers.qasm.circuits import HEADER, HEADER_2, TWO, operator_of, outcomes, refusal_of
from workers.qasm.loading import load
from workers.qasm.text.tokens import KEYWORDS, OPERATORS, tokenise
from workers.refusal import Refusal

COIN = TWO + "h q[0];\nc[0] = measure q[0];\n"
X, Y, Z = np.array([[0, 1], [1, 0]]), np.array([[0, -1j], [1j, 0]]), np.diag([1, -1])


def holds(setup, condition):
    return outcomes(f"{HEADER}qubit q; {{ {setup} if ({condition}) x q; }} bit c = measure q;") == {"1": 1}


def warnings(source):
    return [warning.code for warning in load(source).warnings]


@pytest.mark.parametrize(
    ("setup", "condition", "expected"),
    [
        ("int i = 3;", "i in {0, 3}", True),
        ("int i = 2;", "i in {0, 3}", False),
        ("int i = 2;", "!(i in {0, 3}) && i + 1 in {i, 3}", True),
        ("bool b; for int i in {1, 2} { b = i in {2}; }", "b", True),
        ('bit[2] a = "01"; bit b = 1; bit[3] d; d = a ++ b;', 'd == "101"', True),
        ('bit[2] a = "01"; bit[4] d = a ++ a[1] ++ a[0];', 'd == "1001"', True),
        ("bit a; bit b = 1; bit d; d = a || b;", "d", True),
        ("int a = -1; uint b = 1;", "a < b", False),
        ("int[32] a = -1; uint[32] b = 1;", "b < a", True),
        ("int[32] a = -1; uint[32] b = 4294967295;", "a == b", True),
        ("int[64] a = -1; uint[32] b = 1;", "a < b", True),
        ("int[8] a = -1; uint[8] b = 1;", "a < b", True),
        ("int a = -1; uint b = 1;", "a < int(b)", True),
    ],
)
def test_conditions(setup, condition, expected):
    assert holds(setup, condition) == expected


def test_a_comparison_with_an_unsigned_number_gets_no_warning_unless_it_changes_a_sign():
    assert warnings(TWO + "uint n = 1; if (n > 0) x q;") == []


def test_a_measured_value_in_a_set():
    assert outcomes(COIN + "if (c in {1, 2}) x q[1]; c[1] = measure q[1];") == pytest.approx({"00": 0.5, "11": 0.5})


def test_arrays_joined_in_an_assignment():
    arrays = "array[int, 2] a = {0, 1}; array[int, 4] b = {5, 6, 7, 8}; b[0:3] = a[0:1] ++ b[1:2];"
    (gate,) = load(TWO + arrays + "rx(b[0] * 1000 + b[1] * 100 + b[2] * 10 + b[3]) q[0];").ops
    assert gate.params == (167,)


def test_a_subroutine_takes_a_creg():
    source = TWO + 'def f(creg v[2], creg w) -> bit { return v[1] ^ w; } bit d = f("10", 0); c = measure q;'
    assert outcomes(source) == {"100": 1}


@pytest.mark.parametrize(
    ("call", "angles"), [("u3(0.3, 0.5, 0.9)", "0.3, 0.5, 0.9"), ("u2(0.5, 0.9)", "pi/2, 0.5, 0.9")]
)
@pytest.mark.parametrize("use", ["ctrl @ g q[0], q[1];", "negctrl @ inv @ g q[1], q[0];", "pow(0.5) @ g q[0];"])
def test_u2_and_u3_under_a_modifier_are_those_of_stdgates(call, angles, use):
    defined = f"gate g a {{ gphase(-({angles.replace(',', ' +')})/2); U({angles}) a; }}"
    for source in (TWO + use.replace(" g ", f" {call} "), f"{TWO}gate g a {{ {call} a; }} {use}"):
        assert np.allclose(operator_of(source), operator_of(TWO + defined + use))
        assert warnings(source) == ["phase_of_u3"]


def test_u3_gets_no_warning_where_its_phase_cannot_matter():
    assert warnings(TWO + "inv @ u3(1, 2, 3) q[0]; ctrl @ u3(1, 0, 0) q[0], q[1]; ctrl @ x q[0], q[1];") == []


@pytest.mark.parametrize(
    ("statement", "generator"),
    [
        ("Rz(0.3) q[0];", 0.3 * np.kron(np.eye(2), Z)),
        ("U1q(0.3, 0.5) q[0];", 0.3 * np.kron(np.eye(2), np.cos(0.5) * X + np.sin(0.5) * Y)),
        ("ZZ() q[0], q[1];", np.pi / 2 * np.kron(Z, Z)),
        ("RZZ(0.3) q[0], q[1];", 0.3 * np.kron(Z, Z)),
        ("rxx(0.3) q[0], q[1];", 0.3 * np.kron(X, X)),
        ("Rxxyyzz(0.3, 0.5, 0.7) q[0], q[1];", 0.3 * np.kron(X, X) + 0.5 * np.kron(Y, Y) + 0.7 * np.kron(Z, Z)),
    ],
)
def test_the_gates_of_hqslib1(statement, generator):
    source = HEADER_2.replace("qelib1", "hqslib1") + "qreg q[2];" + statement
    assert np.allclose(operator_of(source), expm(-0.5j * generator)) and warnings(source) == []


def test_the_functions_of_qdk():
    start = TWO + 'include "qdk.inc"; h q[0];'
    read = "c[0] = mresetz_checked(q[0]) == 1; c[1] = measure q[0];"
    assert outcomes(start + read) == pytest.approx({"00": 0.5, "01": 0.5})
    assert outcomes(start + "while (mresetz_checked(q[0]) == 0) h q[0]; c = measure q;") == pytest.approx({"00": 1})
    assert "postselectz" in refusal_of(start + "postselectz(0, q[0]);").errors[0].message


@pytest.mark.parametrize(
    "text",
    [
        '{"cols":[["H"],["•","X"]]}',
        '```json\n{\n  "init": [1],\n  "cols": [["H"]]\n}\n```',
        "https://algassert.com/quirk#circuit=%7B%22cols%22%3A%5B%5B%22H%22%5D%5D%7D",
    ],
)
def test_quirk_is_named(text):
    assert refusal_of(text).errors[0].code == "quirk"


def test_a_very_long_name_is_read_and_quoted_briefly():
    name = "r" * 5000
    assert outcomes(f"{HEADER}qubit[2] {name}; bit c; x {name}; c = measure {name}[0];") == {"1": 1}
    assert len(refusal_of(f"{HEADER}qubit[2] {name}; x {name}[2];").message) < 1000


PRELUDE = TWO + 'include "qdk.inc"; int n = 1; array[int, 2] a; c[0] = measure q[0]; gate k(t) r { rx(t) r; }\n'
STATEMENTS = [
    "def f(creg v[2], qreg r[2], qubit s, readonly array[int, #dim=1] b) -> bit { return v[0]; }",
    "def f(mutable array[uint[2], 2] b, angle[4] t, complex[float[32]] w, creg v) { b[0] += sizeof(b, 0); }",
    "def f(int m, qubit r) -> int { if (m > 0) return f(m - 1, r); return measure r; } n = f(2, q[c[0]]);",
    "input angle[4] w; output bit[2] d; output array[float, 2] e; d = c[0] ++ c[1]; rz(w) q;",
    "for uint[2] i in {0, 1} { if (i in {n, 2}) continue; else ctrl @ pow(i) @ u3(1, n, c) q[0], q[1]; }",
    "switch (int(c)) { case 0, 1 { end; } default { let r = q[1:1:1] ++ q[{0}]; barrier r; } }",
    "box [10ns] { delay[durationof({ x q; }) / 2] q; stretch s; duration d = 2 * 1us; nop q; }",
    "while (n < 3 && !c[0]) { n <<= 1; a[n % 2] = popcount(rotl(c, n)) + mresetz_checked(q[0]); reset q; }",
    "const float w = real(2im ** 2) / -pi; negctrl(1) @ inv @ gphase(w) q[0]; measure q -> c; k(~n)[2dt] $0;",
    "array[bool, 2, 1] m = {{true}, {false}}; a[0:1] = a[1:1] ++ a[0:0]; bit[2] d = bit[2](uint[2](m[0, 0]));",
]


ALIKE = [
    ["q", "c", "n", "a", "k", "f", "r", "d", "0", "1", "2", "-1", "0.5", "1e999", "2im", "3dt", '"01"', "$0", "true"],
    ["int", "uint", "float", "angle", "bit", "bool", "complex", "duration", "stretch", "qubit", "creg", "qreg"],
    sorted(OPERATORS),
    sorted(KEYWORDS),
]


def mutated(chance):
    """A word is mostly swapped for one of its kind, so that the damage gets past the parser."""
    words = [token.text for token in tokenise(chance.choice(STATEMENTS))]
    for start in chance.sample(range(len(words)), 3):
        if alike := next((kind for kind in ALIKE if words[start] in kind), None):
            words[start] = chance.choice(alike)
        elif chance.random() < 0.1:
            words[start] = chance.choice(["", *words])
    return PRELUDE + " ".join(words)


def test_a_damaged_program_loads_or_is_refused():
    assert all(load(PRELUDE + statement, allow_missing_inputs=True) for statement in STATEMENTS)
    loaded = 0
    for seed in range(400):
        with suppress(Refusal):
            loaded += bool(load(mutated(random.Random(seed)), allow_missing_inputs=True))
    assert 50 < loaded < 350
