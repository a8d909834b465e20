from random import Random

import pytest

from tests.workers.qasm.circuits import HEADER, refusal_of
from workers import limits
from workers.qasm.loading import load
from workers.qasm.lowering.handlers import counters, loops
from workers.refusal import Refusal
from workers.simulation.outcomes import simulate

ONE = HEADER + "qubit q;\nbit c;\nc = measure q;\n"


def gates(levels, calls):
    return "gate g0 a { x a; }\n" + "".join(f"gate g{n + 1} a {{ {f'g{n} a; ' * calls}}}\n" for n in range(levels))


def subroutines(levels, calls):
    chain = "".join(f"def f{n + 1}(qubit a) {{ {f'f{n}(a); ' * calls}}}\n" for n in range(levels))
    return "def f0(qubit a) { x a; }\n" + chain


PAST = {
    "source_too_long": [ONE + "x q;\n" * 60_000, ONE + "// " + "é" * 140_000],
    "too_many_qubits": [
        ONE + "qubit[24] r;",
        ONE + "qubit[10**30] r;",
        HEADER + "".join(f"x ${n};" for n in range(25)),
    ],
    "too_many_bits": [ONE + "bit[256] d;", ONE + "{ bit[1000000000] d; }"],
    "too_many_steps": [
        ONE + "for int i in [1:200000] x q;",
        ONE + "for int i in [0:10**30] { }",
        ONE + "for int i in [0:999] for int j in [0:999] rx(i * j) q;",
        ONE + "".join(f"for int i{n} in [0:9] " for n in range(9)) + "rx(i0 * i8) q;",
        ONE + gates(40, 2) + "g40 q;",
        ONE + gates(0, 1) + "pow(-1000000) @ g0 q;",
        ONE + subroutines(40, 2) + "f40(q);",
        ONE + "def f(int n) -> int { if (n < 2) return n; return f(n - 1) + f(n - 2); } int n = f(50);",
        ONE + "array[int, 100000, 100000] a;",
        ONE + "array[int, 10**9, 0] a; let b = a[:];",
    ],
    "endless_loop": [
        ONE + "while (true) { x q; }",
        ONE + "int i; while (true) { i += 1; } end;",
        ONE + "int i; while (true) { i += 1; }",
        ONE + "int i; while (i < 2) { i = 1 - i; }",
        ONE + "while (true) { h q; c = measure q; }",
        ONE + "int i; int n; while (true) { if (i > 3) break; rx(n) q; n += 1; }",
        ONE + "def f(qubit a) { h a; } int i; int n; while (true) { f(q); n += 1; if (i > 3) break; }",
        ONE + "int i; float a; while (i < 3) { a = a + 0.1; if (i > 0) { i += 1; } }",
    ],
    "too_deep": [
        ONE + f"rx({'(' * 65}1{')' * 65}) q;",
        ONE + "if (c) { " * 65 + "x q;" + " }" * 65,
        ONE + "if (c) " * 3000 + "x q;",
        ONE + gates(64, 1) + "g64 q;",
        ONE + "def f(int n) { f(n + 1); } f(0);",
    ],
    "long_expression": [ONE + f"rx({'1+' * 5000}1) q;", ONE + f"rx({'-' * 5000}1) q;"],
    "type_too_wide": [ONE + "int[1000000000] n;"],
    "fractional_power": [
        HEADER
        + "qubit[9] q; gate g a,b,c,d,e,f,i,j,k { x a; } pow(0.5) @ g "
        + "".join(f"q[{n}]," for n in range(9))
        + ";"
    ],
}
LONG = {
    "too_many_steps": [
        "int i; while (i < 10**9) { x q; i += 1; }",
        "int i = 1; while (i != 0) { i = i + 2; }",
        "for int i in [0:10**9] { rx(i) q; if (i < 0) break; }",
    ],
    "too_much_calculation": [
        "def f(int n, int k) { if (n > 0) { f(n - 1, 2 * k); f(n - 1, 2 * k + 1); } } f(40, 1);",
        "int n; for int i in [1:1000] n = " + "0 * i + " * 50 + "i;",
    ],
}


@pytest.mark.parametrize(
    ("code", "source"),
    [pytest.param(code, source, id=code) for code, sources in PAST.items() for source in sources],
)
def test_past_a_limit(code, source):
    refusal = refusal_of(source)
    assert (refusal.code, [error.code for error in refusal.errors]) == ("limit_exceeded", [code])
    assert "limite de" in refusal.message


@pytest.mark.parametrize(
    ("source", "operations"),
    [
        ("for int i in [1:199999] x q;", 199_999),
        ("qubit[23] r; bit[255] d; h r;", 23),
        ("int i; while (i != 300) { x q; i += 3; }", 100),
        ("uint[8] i = 1; while (i > 0) { x q; i += 1; }", 255),
        (f"rx({'(' * 64}1{')' * 64}) q;", 1),
        (f"rx({'c+' * 500}1) q;", 1),
        ("if (c) { h q; c = measure q; " * 64 + " }" * 64, 1),
        (gates(63, 1) + "g63 q;", 1),
        (subroutines(63, 1) + "f63(q);", 1),
        (gates(17, 2) + "g17 q;", 1),
        (gates(40, 2), 0),
        ("pow(1000000000) @ x q;", 1),
        ("int i; int n; while (true) { if (i > 3) break; n += 1; i = n / 100; x q; }", 400),
        ("def f(int n) -> int { if (n > 9) end; return n + 1; } int n; while (true) { x q; n = f(n); }", 11),
        ("int i; while (true) { i += 1; if (i > 300) break; x q; }", 300),
        ("{ bit[8] a; bit b; let n = a ++ b; while (!b) { n = bit[9](uint(n) + 1); x q; } }", 256),
        ("def stop(int n) { if (n == 2) end; } for int i in [0:10**9] { x q; stop(i); }", 3),
        (
            "def f() -> bit { for j in [1:9000] { } return 1; } for i in [0:99] { bool b = !i && f(); } x q;",
            1,
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_within_the_limits(source, operations):
    assert len(load(ONE + source).ops) == 1 + operations


@pytest.mark.parametrize(("code", "source"), [(code, source) for code, sources in LONG.items() for source in sources])
def test_what_must_be_unrolled_stops_at_a_limit(monkeypatch, code, source):
    monkeypatch.setattr(limits, "STEPS", 2000)
    monkeypatch.setattr(limits, "CALCULATION", 50_000)
    refusal = refusal_of(ONE + source)
    assert (refusal.code, [(error.code, error.line) for error in refusal.errors]) == ("limit_exceeded", [(code, 6)])


@pytest.mark.parametrize(
    "loop",
    [
        "int i; while (i < 3) { c = measure q; if (c) x q; i -= 1; }",
        "int i = 3; int n; while (0 < i) { c = measure q; if (c) n += 1; i = i + 1; }",
        "int i = 1; while (i != 3000) { x q; i += 2; }",
        "int i; int n = 5; while (i < n && n > 0) { int twice = 2 * i; rx(twice) q; i -= n; }",
        "int i; while (true) { x q; if (i > 3) break; i -= 1; }",
        "int i; while (2 * i + 1 < 5) { x q; i -= 1; }",
        "uint i = 3; while (i >= 0) { x q; i -= 1; }",
        "float a; while (a < pi) { rx(a) q; a -= 0.1; }",
    ],
)
def test_a_counter_that_runs_away_is_not_followed_to_the_limit(monkeypatch, loop):
    monkeypatch.setattr(limits, "CALCULATION", 50_000)
    assert [(error.code, error.line) for error in refusal_of(ONE + loop).errors] == [("too_many_steps", 6)]


@pytest.mark.parametrize(
    ("loop", "turns"),
    [
        ("int i; while (i < 1500) { x q; i += 1; }", 1500),
        ("int[12] i; while (i < 3) { x q; i -= 1; }", 2049),
        ("int i = 1500; uint n = 2000; while (i < n) { x q; i -= 1; }", 1501),
        ("int i; while (i < 3) { x q; i -= 1; if (i == -1500) i = 3; }", 1500),
        ("int i; while (i < 3) { x q; i -= 1; if (i == -1500) break; }", 1500),
        ("int i; while (i < 3) { x q; i -= 1; if (i > -1500) { } else { break; } }", 1500),
        ("int i; int n = 1500; while (i < n) { x q; i -= 1; n -= 2; }", 1500),
        ("int i; int k = 750; while (i < 3) { x q; i -= k; k -= 1; }", 1502),
        ("int i; int n; while (i < 1500) { x q; if (n > 0) i -= 1 / n; else i += 1; }", 1500),
        ("int i; int n = -1; while (i < 1500) { x q; if (true) { int n = 1; i += n; } }", 1500),
        ("int i; int n; int k; while (i < 1500 && k < 5) { x q; i += 1; if (n > 0) k -= 1 / n; }", 1500),
        ("int i = 1500; while (i > 0) { x q; i -= 0.001; }", 1500),
        ("int i; int n = 9; while (i < 3) { x q; i -= 1; int n = 2 * i + 1500; if (i > n) break; }", 1501),
        ("def stop(int n) { if (n == -1500) end; } int i; while (i < 3) { x q; i -= 1; stop(i); }", 1500),
    ],
)
def test_a_long_loop_that_ends_is_unrolled(loop, turns):
    assert len(load(ONE + loop).ops) == 1 + turns


def test_a_measured_angle_that_doubles_at_each_level_is_worked_out_once():
    chain = "".join(f"gate g{n + 1}(a) r {{ g{n}(a + a) r; }}" for n in range(50))
    gate = load(f"{ONE}gate g0(a) r {{ rx(a) r; }} {chain} g50(c) q;").ops[1]
    while gate.body:
        (gate,) = gate.body
    assert [gate.params[0].evaluate((bit,)) for bit in (0, 1)] == [0, 2**50]


def test_the_caller_sets_the_number_of_qubits():
    assert load(HEADER + "qubit[156] q;", max_qubits=156).num_qubits == 156
    assert "12" in refusal_of(HEADER + "qubit[13] q;", max_qubits=12).message


def test_what_is_quoted_from_one_long_line_is_short():
    line = "x q; " * 2000 + "".join(f"k{n}{'k' * 500} q; " for n in range(100))
    refusal = refusal_of(ONE + line)
    assert len(refusal.errors) == 10
    assert (refusal.errors[0].column, len(str(refusal.plain())) < limits.REPLY_CHARACTERS // 4) == (10_001, True)
    assert "kkk" in refusal.errors[0].source_line


def test_a_counter_that_a_measurement_sends_the_wrong_way_is_refused_where_it_is_reached():
    loop = "{ int i; while (i < 3) { h q; c = measure q; if (c) i -= 1; } }"
    assert simulate(load(f"{ONE}if (c) {loop}")).counts == {"0": 1024}
    assert simulate(load(ONE + loop.replace("-=", "+="))).counts == {"1": 1024}
    with pytest.raises(Refusal) as refused:
        simulate(load(ONE + loop))
    assert [(error.code, error.line) for error in refused.value.errors] == [("too_many_steps", 6)]


def random_loop(chance):
    def test():
        left = chance.choice(["i", "i", "i + 1", "n - i", "i * i"])
        sides = chance.sample([left, chance.choice(["j", "n", "0", "7", "-20", "90", "2.5"])], 2)
        return f" {chance.choice(['<', '<=', '>', '>=', '!=', '=='])} ".join(sides)

    def change(name):
        amount = chance.choice(["1", "1", "1", "3", "3", "n", "j", "0.5"])
        return chance.choice(["{0} += {1};", "{0} -= {1};", "{0} = {0} - {1};", "{0} *= {1};"]).format(name, amount)

    types = ["int", "int", "uint", "int[6]", "uint[32]", "float", "float[16]"]
    declarations = "".join(f"{chance.choice(types)} {name} = {chance.choice([1, 2, 40])};" for name in "ijn")
    others = [change("i"), change("j"), f"if ({test()}) break;", f"if ({test()}) continue;", "if (c) x q;"]
    others.append(f"if ({test()}) {change('i')}")
    body = [change("i"), "x q;", *chance.sample(others, chance.randrange(3))]
    chance.shuffle(body)
    condition = chance.choice(["true", test(), test(), test(), f"{test()} {chance.choice(['&&', '||'])} {test()}"])
    return f"{declarations} while ({condition}) {{ {' '.join(body)} }}"


def test_a_loop_that_its_counters_condemn_is_refused_when_unrolled_too(monkeypatch):
    foresee, foreseen = counters.outlasts_the_steps, []
    monkeypatch.setattr(limits, "STEPS", 200)
    monkeypatch.setattr(loops, "_TURNS_BETWEEN_LOOKS", 4)
    monkeypatch.setattr(counters, "outlasts_the_steps", lambda *args: foreseen.append(foresee(*args)))
    chance, condemned = Random(1), 0
    for _ in range(600):
        foreseen.clear()
        source = ONE + random_loop(chance)
        try:
            load(source)
        except Refusal:
            condemned += any(foreseen)
        else:
            assert not any(foreseen), source
    assert condemned > 10
