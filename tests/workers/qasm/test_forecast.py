"""The forecast against the lowering, which is what counts steps for good."""

import random

import pytest

from tests.workers.qasm.circuits import HEADER, refusal_of
from tests.workers.qasm.test_random_programs import Writer
from workers import limits
from workers.qasm.errors import Report
from workers.qasm.forecast import first_past_limit
from workers.qasm.lowering import lower as lowering
from workers.qasm.syntax import parsing
from workers.qasm.syntax.dialect import read_dialect
from workers.qasm.text.source import Source

START = HEADER + "qubit[3] q; bit[3] c; c[0] = measure q[0];\n"
# As many turns as `n` says, in a loop that may stop.
N_TURNS = " for int i in [1:n] { x q[0]; if (i < 0) break; }"

FOLLOWED = [
    "for int i in [0:9] for int j in [0:i] rx(j) q;",
    "for int i in [0:99] { if (i % 3 == 0) continue; if (i > 50) break; reset q; }",
    "for uint[2] i in {5, 6} for int j in [i:-1:0] { }",
    "float f; while (f < 5) { f += sqrt(0.5); measure q; }",
    "uint[4] u = 9; while (u != 0) { u += 1; x q; } end; x q;",
    'bit[4] b = "0001"; while (!b[-1]) { b <<= 1; b[0] = ~(b & 2) == 13; }',
    "for int i in [0:9] { if (c[0]) { x q; h q; } else z q; if (c[1]) x q; }",
    "for int i in [0:5] switch (i) { case 1, 2 { x q; } default { switch (int(c)) { case 1 { h q; } } } }",
    "def f(int n, qubit a) -> int { if (n < 2) { x a; return n; } return f(n - 1, a) + f(n - 2, a); }"
    "int n = f(7, q[0]);" + N_TURNS,
    "const int k = 4; gate g(t) a { for int i in [0:int(t) + k] rx(i) a; } g(2) q; g(5) q[0];",
    "int n = 9; if (c[0]) n = 9;" + N_TURNS,
    "int n = 9; { int n = n + 5; n += 1;" + N_TURNS + "}" + N_TURNS,
    "array[uint[2], 3] a = {1, 6, 3}; a[-1] += a[1]; int n = a[1] * 10 + a[2];" + N_TURNS,
    "for uint[3] k in [0:7] for int j in [0:2] if (k[j]) x q;",
    "int n = 9 * int(!(c[0] && false));" + N_TURNS,
    "int n = 99; n[6] = 0;" + N_TURNS,
    "int n = 99; if (c[0]) n = 98;" + N_TURNS,
    'bit[7] n = "1111111"; n[3:6] = "0000";' + N_TURNS,
    'bit[7] n = "1000001"; let top = n[6]; top = 0;' + N_TURNS,
    "bit[2] a; bit b; let n = a ++ b; n = 6; if (b) x q; if (a[0]) h q;" + N_TURNS,
    'bit[6] b = "011010"; for int k in [0:3] { int n = b[k:k + 2];' + N_TURNS + "}",
    "array[int, 2, 2] a = {{1, 2}, {3, 4}}; let row = a[1]; row[0] += 4; int n = a[1, 0] + sizeof(a, 1);" + N_TURNS,
    "array[int, 1] a = {99}; def f(mutable array[int, 1] b) { b[0] = 1; } f(a); int n = a[0];" + N_TURNS,
    "array[int, 2] a = {99, 5}; array[int, 2] b; a[0:0] = b[1:1]; for int n in a {" + N_TURNS + "}",
    'for bit b in bit[3]("101") if (b) x q;',
    "int n = 99; while (c[0]) { n = 1; c[0] = measure q[0]; }" + N_TURNS,
    "int n = 1; for int k in [0:3] { if (c[0]) break; n += 30; x q; }" + N_TURNS,
    "for int k in [0:300] { if (c[0]) continue; x q; }",
    "for int k in [0:10**9] { c[0] = measure q[0]; if (c[0]) break; }",
    "def f(bit b) -> int { if (b) return 1; return 99; } int n = f(c[0]);" + N_TURNS,
    "bit[3] d = c; if (d[1]) { int n = 99;" + N_TURNS + "}",
    "for int k in [0:2] { let r = q[0:k]; h r; x q[{0, 2}]; } barrier q; gphase(1);",
    "def f(qubit[3] r) { h r; reset r[1:2]; } f(q);",
    "gate g a { x a; h a; } for int k in [1:3] pow(k) @ inv @ g q;",
    "x q[c[0]]; cx q[c[0]], q[c[0] + 1];",
    "def f(qubit a) -> int { x a; h a; return 2; } rx(c[0] + f(q[0])) q; bool b = c[0] && f(q[1]) > 0;",
    "array[int, 1] a = {99}; array[int, 2] b; let both = b ++ a; both[2] = 7; int n = a[0] + both[-1];" + N_TURNS,
    'bit[7] n = "1000001"; int k = 6; let top = n[k]; k = 0; top = 0;' + N_TURNS,
    'bit[4] n = "1111"; int k = 2; let two = n[k:k + 1]; k = 0; two = 0;' + N_TURNS,
    "array[int, 2] a = {9, 9}; if (c[0]) a[1] = 1; int n = a[0];" + N_TURNS,
    "array[int, 1] a = {9}; if (c[0]) a[0] = 9; int n = a[0];" + N_TURNS,
    "array[int, 1] a = {99}; if (c[0]) a[0] = 1; int n = a[0];" + N_TURNS,
    "array[int, 1] a = {3}; if (c[0]) { a[0] += 2; a[0] *= 2; } else a[0] += 7; int n = a[0];" + N_TURNS,
    "array[int, 1] a = {3}; c[1] = measure q[1]; if (c[0]) { if (c[1]) a[0] = 99; a[0] = 3; } int n = a[0];" + N_TURNS,
    "array[int, 1] a = {3}; if (c[0]) a[0] = 99; else { int n = a[0];" + N_TURNS + "}",
    "array[int, 1] a = {3}; if (c[0]) { a[0] = 99; end; } int n = a[0];" + N_TURNS,
    "array[int, 2, 2] a = {{9, 9}, {1, 1}}; a[1, c[0]] = 5; int n = a[0, 1];" + N_TURNS,
    "array[int, 2, 2] a = {{9, 1}, {9, 1}}; a[c[0]][1] = 5; int n = a[1, 0];" + N_TURNS,
    "array[int, 1] a = {3}; if (c[0]) { let r = a; r[0] = 99; } int n = a[0];" + N_TURNS,
    "array[int, 2] counts; for int i in [0:9] { counts[c[0]] += 1; x q; }",
    "array[int, 1] a = {9}; def f(readonly array[int, 1] r, bit b) { if (b) return; } f(a, c[0]); int n = a[0];"
    + N_TURNS,
    "int n = 2; n += 1; qubit[n] r; bit[n] d = measure r; if (d == 1) { h r; } else { x r; }",
]
# Each would count too much if what it does to `n` were missed.
UNFOLLOWED = [
    "array[int, 2, 1] a = {{1}, {99}}; array[int, 1] r = {1}; a[c[0]] = r; int n = a[1, 0];" + N_TURNS,
    "array[int, 1] a = {3}; array[int, 2] b = a ++ a; a[0] = 99; int n = b[1];" + N_TURNS,
    "array[int, 2] a = {99, 99}; a[c[0]] = 1; int n = a[0];" + N_TURNS,
    "array[int, 2, 2] a = {{1, 1}, {1, 99}}; a[c[0]][1] = 1; int n = a[1, 1];" + N_TURNS,
    "array[int, 2] a; array[int, 1] b; def f(mutable array[int, 1] m) -> int { m[0] = 99; return 1; }"
    "a[c[0]] = f(b); int n = b[0];" + N_TURNS,
    "array[int, 2, 1] a; array[int, 1] b; def f(readonly array[int, 1] r, mutable array[int, 1] m) { m[0] = 99; }"
    "f(a[c[0]], b); int n = b[0];" + N_TURNS,
    "array[int, 2] a; array[int, 1] b = {99}; let ab = a ++ b; a[c[0]] = 1; ab[2] = 1; int n = b[0];" + N_TURNS,
    "array[int, 1] a; def f(mutable array[int, 1] b) -> int { b[0] = 99; return 1; } int n = a[0] + f(a);" + N_TURNS,
    "def stop() { end; } stop(); int n = 99;" + N_TURNS,
    "def stop(bit b) { if (b) end; } for int i in [0:999] { stop(c[0]); x q; }",
    "int n = 9; switch (int(c)) { case 0 { n = 99; } case 1 { n = 99; } case 2 { n = 99; } case 3 { n = 99; }"
    "case 4 { n = 99; } default { n = 99; } }" + N_TURNS,
]
PRELUDE = """array[uint[2], 2, 3] table; bit[4] flags; uint[4] number = 5; let ends = flags[0:1] ++ c[2];
array[uint[2], 2] extra = {1, 2}; let line = table[1] ++ extra;
def bump(mutable array[uint[2], 3] row, uint[2] k, qubit r) -> uint[2] {
    row[k % 3] += 1; for int i in [0:row[0]] x r; if (k == 3) return 1; return row[1];
}
gate turns(a) r { for int i in [0:int(a)] x r; }
"""
TARGETS = ["table[{n} % 2, {n} % 3]", "flags[1:2]", "number[0:1]", "ends[1:2]", "number", "line[{n} % 5]"]
TARGETS += ["table[{n} % 2][{n} % 3]"]
NUMBERS = [*TARGETS, "1", "2", "flags[{n} % 4]", "c[{n} % 3]", "({n} + {n})", "bump(table[1], {n}, q[0])"]
SIMPLE = ["{t} = uint[2]({n});", "{t} += {n};", "flags[{n} % 4] = measure q[1];", "h q[0:{k} % 3];", "x q[{n} % 3];"]
SIMPLE += ["table[0] = table[1];", "pow({k}) @ turns({k}) q;", "ends[0] = {n} > 1 || {n} > 0;", "flags = ~flags;"]
SIMPLE += ["{{ let one = flags[extra[0] % 4]; extra[0] += 1; one = !one; }}", "line[2:4] = table[0];"]
SIMPLE += ["table[{n} % 2] = table[1];", "bump(table[{n} % 2], 1, q[0]);"]
COMPOUND = ["if ({n} > 1) {{ {s} {s} }} else {{ {s} }}", "for uint[2] k in table[0] {{ {s} if ({n} == 1) break; {s} }}"]
COMPOUND += ["for int k in [0:{n} % 4] {{ if ({n} == 2) continue; {s} {s} }}"]


class Steering:
    """Random statements whose count of steps depends on tables, slices, aliases and calls."""

    def __init__(self, seed):
        self.chance, self.depth = random.Random(seed), 0

    def __getitem__(self, kind):
        deep = self.depth > 2
        choices = {
            "k": ["1", "2", "3"],
            "t": TARGETS,
            "n": [each for each in NUMBERS if not deep or "{" not in each],
            "s": SIMPLE + COMPOUND * (0 if deep else 2),
        }
        self.depth += 1
        text = self.chance.choice(choices[kind]).format_map(self)
        self.depth -= 1
        return text

    def program(self):
        return START + PRELUDE + "\n".join(self["s"] for _ in range(6))


@pytest.fixture
def refused_at(monkeypatch):
    """Whether the forecast refuses a source when the limit is the source's own count, plus a margin."""

    def refused(source, margin):
        report, contexts, lowered = Report(Source(source)), [], lowering._lowered
        dialect = read_dialect(report)
        statements = list(parsing.statements(report))
        with monkeypatch.context() as patch:
            patch.setattr(
                lowering, "_lowered", lambda context, *rest: contexts.append(context) or lowered(context, *rest)
            )
            lowering.lower(report, dialect, statements, limits.SIMULATED_QUBITS)
            patch.setattr(limits, "STEPS", contexts[-1].steps + margin)
            return first_past_limit(statements, dialect.version) is not None

    return refused


@pytest.mark.parametrize("source", FOLLOWED)
def test_what_it_follows_is_counted_exactly(refused_at, source):
    assert (refused_at(START + source, -1), refused_at(START + source, 0)) == (True, False)


@pytest.mark.parametrize("source", UNFOLLOWED)
def test_what_it_cannot_follow_is_not_overcounted(refused_at, source):
    assert not refused_at(START + source, 0)


@pytest.mark.parametrize("seed", range(15))
def test_a_random_program_with_jumps_on_measurements_is_not_overcounted(refused_at, seed):
    assert not refused_at(Writer(seed).program()[0], 0)


@pytest.mark.parametrize("seed", range(15))
def test_a_random_program_steered_by_tables_and_aliases_is_not_overcounted(refused_at, seed):
    assert not refused_at(Steering(seed).program(), 0)


def test_the_refusal_is_on_the_line_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 10_000)
    loop = "for int i in [1:4000] rx(i) q[0];\n"
    assert [(error.code, error.line) for error in refusal_of(START + loop * 4).errors] == [("too_many_steps", 6)]
