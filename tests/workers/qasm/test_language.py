"""Expected values are worked out from the specification's rules."""

import math

import pytest

from tests.workers.qasm.circuits import HEADER, HEADER_2, TWO, outcomes
from workers.program.plan import plan_of
from workers.program.program import Assign, Block, Expr, Gate, If, Measure, While, nested
from workers.qasm.loading import load
from workers.refusal import Refusal

PI = math.pi
COIN = TWO + "h q[0];\nc[0] = measure q[0];\n"


@pytest.mark.parametrize(
    ("setup", "expression", "expected"),
    [
        ("", "-2**2 + 2**3**2", 508),
        ("", "2**-2 * τ", PI / 2),
        ("", "pow(2, 3) + pow(2, -1) * pow(16, pow(0.25, 0.5))", 10),
        ("array[int[8], 2] a = {1, 2}; array[int[8], 3] b = a[1:1] ++ a;", "b[0] * 100 + b[1] * 10 + b[2]", 212),
        ("ﬂoat ﬁrst = 0.5;", "first", 0.5),
        ("", "4/2 * pi", 2 * PI),
        ("", "int(-7/2)", -3),
        ("", "-7 % 2", -1),
        ("", "mod(7.5, 2)", 1.5),
        ("", "floor(7/2) + ceiling(0.2) + log(euler)", 5),
        ("", "0x1f + 0b1_0 + 0o7 + 1_000 + .5e1", 1045),
        ("", "pi / 2**70", PI / 2**70),
        ("", "real((1 + 2im) * (3 - 1im)) + imag(sqrt(-4 + 0im))", 7),
        ("", "2us / 500ns", 4),
        ("", "(1 < 2) + (true && !false) + (1 << 3 | 1)", 11),
        ("int half = 7/2;", "half * pi", 3 * PI),
        ("float f = 7/2;", "f == 3.0", 1),
        ("uint[4] u = 15; u += 2;", "u", 1),
        ("uint[4] u = 15;", "u + 1", 16),
        ("uint[64] u = 0;", "(u - 1) >> 62", 3),
        ("int[4] n = 7; n += 1;", "n", -8),
        ("int n = 2**63;", "n", -(2**63)),
        ("int n = -2.7;", "n", -2),
        ("float[32] f = 0.1;", "f", 0.10000000149011612),
        ('bit[2] b = "11";', "int[2](b)", -1),
        ('bit[2] b = "11";', "int(b) + uint[2](b)", 6),
        ('bit[4] b = "1001";', "uint[4](b << 1) + uint[4](rotl(b, 1)) * 16 + popcount(~b) * 256", 2 + 48 + 512),
        ('bit[4] b = "0110";', "uint(~(b & 3))", 13),
        ('bit[2] b = "10";', "(b[1] << 1) | b[0]", 2),
        ('bit[4] b = "0001"; b[2:3] = b[0:1]; b[0:-1] ^= "0011";', "uint(b)", 6),
        ('int[32] n = 15; n[4:7] = "1010";', "n", 0xAF),
        ("int[8] n = -1;", "uint(n[0:2:6])", 15),
        ("uint[6] u = 37;", "rotl(u, 3) + rotr(u, -3)", 88),
        ("angle a = -pi/2;", "a", 3 * PI / 2),
        ("angle[4] a = 7*(pi/8); uint[4] two = 2;", "a / two", 3 * PI / 8),
        ("angle[4] a = 7*(pi/8); angle[4] b = pi/8;", "b - a", 5 * PI / 4),
        ("angle[4] a = 5*(pi/4); angle[4] b = pi/8;", "a / b", 10),
        ("angle[4] a = 9*(pi/8);", "a << 2", PI / 2),
        ("angle[8] a = tau * (127./512.);", "a", PI / 2),
        ('angle[3] a = angle[3]("110");', "sin(a)", -1),
        ("array[int, 2, 3] a = {{1, 2, 3}, {4, 5, 6}}; a[0] = a[1]; a[1, -1] = 9;", "a[0][2] + a[1, 2]", 15),
        ("array[int, 2, 3] a;", "sizeof(a) * 10 + sizeof(a, 1)", 23),
        ("array[int, 3] a; def f(mutable array[int, #dim=1] b) { b[0] = sizeof(b); } f(a[1:2]);", "a[1]", 2),
        ("def f(int n) -> int { if (n < 2) return 1; return n * f(n - 1); }", "f(5)", 120),
        ("int n = 1; def f(int n) { n = 5; } f(n);", "n", 1),
        ("const int w = 2; def f(uint[w] n) -> int { return n; } int r; { const int w = 8; r = f(7); }", "r", 3),
        ("int n = 1; { int n = 2; n += 1; } for int n in [0:3] { n = 9; }", "n", 1),
        ("int n; for int i in [5:-2:0] n = 10*n + i;", "n", 531),
        ("int n; for int i in {1, 2, 3, 4} { if (i == 2) continue; if (i == 4) break; n += i; }", "n", 4),
        ('int n; bit[3] b = "011"; for bit one in b n = 2*n + one;', "n", 6),
        ("int n; while (n < 1000) n += 7;", "n", 1001),
        ("int n; switch (3) { case 1, 3 { n = 1; } default { n = 2; } }", "n", 1),
        ("float f; for v in {0.5, 0.25} f += v;", "f", 0.75),
    ],
)
def test_classical_value(setup, expression, expected):
    assert load(f"{TWO}{setup}\nrz({expression}) q[0];").ops[-1].params == (pytest.approx(expected, rel=1e-12, abs=0),)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [("1/2", 0.5), ("-2^2", -4), ("2^3^2", 512), ("2^-1*pi", PI / 2), ("ln(exp(+2))", 2), ("acos(0)", PI / 2)],
)
def test_version_2_arithmetic(expression, expected):
    program = load(f"{HEADER_2}qreg q[1];\nrz({expression}) q[0];")
    assert (program.ops[0].params, program.warnings) == ((pytest.approx(expected),), ())


def test_version_2_may_use_later_keywords_as_names():
    source = "qreg in[1]; creg output[1]; opaque o(a) b; gate ctrl(angle, tau) bit { rx(angle^2*tau) bit; }"
    assert outcomes(f"{HEADER_2}{source} ctrl(2, pi/4) in; measure in -> output;") == pytest.approx({"1": 1})


@pytest.mark.parametrize(
    ("operand", "qubits"),
    [
        ("q[-1]", [4]),
        ("q[1:3]", [1, 2, 3]),
        ("q[:1]", [0, 1]),
        ("q[3:]", [3, 4]),
        ("q[0:2:5]", [0, 2, 4]),
        ("q[-1:-2:0]", [4, 2, 0]),
        ("q[{3, 0}]", [3, 0]),
        ("joined", [4, 0, 1]),
        ("joined[1:][1]", [1]),
    ],
)
def test_selection(operand, qubits):
    program = load(f"{HEADER}qubit[5] q;\nlet joined = q[4] ++ q[0:1];\nx {operand};")
    assert [op.qubits[0] for op in program.ops] == qubits


def test_modifiers_keep_their_order():
    gate = load(f"{HEADER}qubit[4] q;\npow(0.5) @ negctrl(2) @ inv @ ctrl@x q[3], q[2], q[1], q[0];").ops[0]
    assert (gate.controls, gate.powers, gate.qubits) == (((3, False), (2, False), (1, True)), (-1, 0.5), (0,))


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (TWO + "CX q[0], q[1];", "cx"),
        (TWO + "cnot q[0], q[1];", "cx"),
        (TWO + "phase(1) q[0];", "p"),
        (TWO + "cphase(1) q[0], q[1];", "cp"),
        (TWO + "U(1, 2, 3) q[0];", "U"),
        (TWO + "gphase(1);", "gphase"),
        (HEADER_2 + "qreg q[1]; U(1, 2, 3) q[0];", "u"),
    ],
)
def test_canonical_name(source, name):
    assert [op.name for op in load(source).ops] == [name]


@pytest.mark.parametrize(
    "source",
    [
        TWO + "gate rzz a { x a; }\nrzz q[0];",
        TWO + "gate nop a { x a; }\nnop q[0];",
        TWO + "gate H a { x a; }\nH q[0];",
        HEADER_2 + "qreg q[1]; gate swap a { x a; }\nswap q[0];",
        "OPENQASM 3.0;\nqubit q; gate h a { x a; }\nh q;",
    ],
)
def test_own_definition_wins(source):
    program = load(source)
    assert [gate.name for gate in program.ops[0].body] == ["x"]
    assert list(program.definitions) == [program.ops[0].name]


def test_a_gate_argument_may_be_named_like_a_gate():
    assert load(TWO + "gate g(t) x, y { cx x, y; rx(t) y; }\ng(1) q[1], q[0];").ops[0].body[1].qubits == (0,)


def test_physical_qubits_in_use_are_numbered_in_order():
    program = load(HEADER + "cx $71, $9;\ndelay[5dt] $3;\nbarrier $3, $9;")
    assert program.qubit_names == ("$9", "$71")
    assert [op.qubits for op in program.ops] == [(1, 0), (0,)]


def test_timing_does_nothing():
    source = "stretch a; duration d = 2 * durationof({ x q[1]; }); delay[a + d] q; box[1 μs] { x q[0]; } nop q[1];"
    assert [op.name for op in load(TWO + source).ops] == ["x"]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("c[0] ^= measure q[0];", {"00": 1}),
        ("rx(c[0] * pi) q[1]; c[1] = measure q[1];", {"00": 0.5, "11": 0.5}),
        ("gate g(a) b { rx(2*a) b; } pow(c[0]) @ g(pi/2) q[1]; c[1] = measure q[1];", {"00": 0.5, "11": 0.5}),
        ("x q[int(c[0])]; c = measure q;", {"01": 0.5, "11": 0.5}),
        ("int i = c[0]; x q[1]; cx q[i], q[1 - i]; c = measure q;", {"10": 1}),
        ("def flip(qubit a) { x a; } flip(q[c[0]]); c = measure q;", {"01": 0.5, "11": 0.5}),
        ("int i = c[0]; c[i] = measure q[i];", {"00": 0.5, "01": 0.5}),
        ("array[float, 2] a = {0, pi}; rx(a[c[0]]) q[1]; c[1] = measure q[1];", {"00": 0.5, "11": 0.5}),
        ("if (c[0]) end; x q[1]; c[1] = measure q[1];", {"01": 0.5, "10": 0.5}),
        ("for int i in [0:c[0]] x q[1]; c[1] = measure q[1];", {"10": 0.5, "01": 0.5}),
        ("for bit b in c { c = 0; if (b) x q[1]; } c[1] = measure q[1];", {"00": 0.5, "10": 0.5}),
        ("while (true) { h q[1]; c[1] = measure q[1]; if (c[1]) break; }", {"10": 0.5, "11": 0.5}),
        ("for int i in [0:10**9] { h q[1]; c[1] = measure q[1]; if (c[1]) break; }", {"10": 0.5, "11": 0.5}),
        ("def toss(qubit a) -> bit { h a; return measure a; } while (toss(q[1])) c[1] = !c[1];", None),
        ("let a = c[1] ++ c[0]; a = measure q;", {"00": 0.5, "10": 0.5}),
        ("uint[2] n; n[1] = measure q[0]; c = n;", {"00": 0.5, "10": 0.5}),
        ("if (c[0] && 1 / int(c[0]) == 1) c[1] = 1;", {"00": 0.5, "11": 0.5}),
    ],
)
def test_measured_values(source, expected):
    # An even number of heads before the first tail has probability 1/2 + 1/8 + … = 2/3.
    expected = expected or {"00": 1 / 3, "01": 1 / 3, "10": 1 / 6, "11": 1 / 6}
    assert outcomes(COIN + source) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("rx(1.0 / c[0]) q[1];", "division_by_zero"),
        ("rx(int(c) / 2 * pi) q[1];", "integer_division"),
        ("x q[c[0] + 1];", "index_out_of_range"),
        ("rx(2 ** -c[0]) q[1];", "negative_exponent"),
        ("cx q[c[0]], q[1];", "qubit_twice"),
        ("def f(bit b) -> bit { if (b) return 1; } c[1] = f(c[0]);", "missing_return"),
    ],
)
def test_an_error_that_only_a_run_shows_is_placed(source, code):
    load(COIN + source)
    with pytest.raises(Refusal) as raised:
        outcomes(COIN + source + "\nc[1] = measure q[1];")
    assert [(error.code, error.line) for error in raised.value.errors] == [(code, 7)]


def test_what_is_known_leaves_only_gates():
    source = """def f(qubit a, int n) { for int i in [0:9] { if (i == n) return; x a; } }
        if (c == 0) f(q[0], 2); while (true) { h q[1]; break; } end; y q;"""
    assert [op.name for op in load(TWO + source).ops] == ["x", "x", "h"]


def test_a_measured_jump_is_a_block():
    ops = load(COIN + "for int i in [0:2] { if (c[0]) break; x q[1]; }").ops
    assert isinstance(ops[-1], Block)
    assert not any(isinstance(op, While) for op in nested(ops))


def test_a_condition_reads_only_its_bit():
    condition = load(TWO + "c = measure q;\nif (c[1] == 1) x q[0];").ops[-1]
    assert isinstance(condition, If)
    assert (condition.condition.reads, condition.site.text) == ({1}, "if (c[1] == 1)")


def test_a_measured_angle_is_an_expression():
    gate = load(COIN + "rz(c[0] * pi) q[1];").ops[-1]
    assert isinstance(gate, Gate) and isinstance(gate.params[0], Expr)
    assert gate.params[0].evaluate((1, 0)) == PI


def test_a_returned_measurement_is_still_final():
    program = load(TWO + "def read(qubit[2] a) -> bit[2] { return measure a; }\nh q[0];\nc = read(q);")
    assert [type(op) for op in plan_of(program).finals] == [Measure, Measure, Assign]


def test_bits_take_the_first_slots_however_late_they_come():
    source = COIN + "int n = c[0];\nbit late;\nif (n) x q[1];\nlate = measure q[1];"
    program = load(source)
    assert (program.bit_names, program.ops[-1].slot) == (("c[0]", "c[1]", "late"), 2)
    assert outcomes(source) == pytest.approx({"000": 0.5, "101": 0.5})


def test_local_bits_share_their_slots():
    assert load(TWO + "for int i in [0:99] { bit b = measure q[i % 2]; if (b) x q[0]; }").num_slots == 3


@pytest.mark.parametrize(
    "source",
    [
        "for int i in [0:1] { if (i > 0) cx q[i - 1], q[i]; }",
        "for int i in [0:1] { if (i < 1) cx q[i], q[i + 1]; }",
        "const int n = 2; qubit[n] r; if (n > 2) x r[2];",
        "if (c != 0) rx(1.0 / int(c)) q;",
        "def f(qubit[2] a, int k) { let b = a[0:k]; h b; ctrl(k) @ x a[0], a[1]; } f(q, 1);",
    ],
)
def test_code_that_values_keep_from_running_is_not_an_error(source):
    assert load(TWO + source).warnings == ()
