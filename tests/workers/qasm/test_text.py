"""Text as it is saved, pasted or damaged."""

import json
import random
import re
from pathlib import Path

import openqasm3
import pytest

from tests.workers.qasm.circuits import TWO, meaning, refusal_of
from workers.qasm.errors import Report
from workers.qasm.loading import load
from workers.qasm.syntax import parsing
from workers.qasm.syntax.dialect import read_dialect
from workers.qasm.text.source import Source
from workers.qasm.text.tokens import KEYWORDS, OPERATORS
from workers.refusal import Refusal

CLEAN = TWO + "rx(-pi*0.5) q[0]; // turn\ncx q[0], q[1];\nmeasure q -> c;\n"
RICH = (
    TWO
    + """const int n = 0x2; array[int[8], 2] a = {1, 2}; angle[4] w = pi / 2; complex z1 = 1.5 im; duration d = 2ns;
gate g(u) a, b { for int i in [0:n] { ctrl @ rx(u / 2 * -i) a, b; } gphase(-u); barrier a, b; }
def f(qubit r, readonly array[int[8], #dim=1] v) -> bit { if (v[0] > 1) return 0; h r; return measure r; }
let pair = q[1] ++ q[{0}]; qreg old[1]; creg flag[1]; qubit lone; bit one;
inv @ pow(2) @ g(w) pair[0], pair[1]; u2(1e-3/4, -.5) old; delay[d] q; box { reset q[0:1]; }
c[0] = f(q[0], a); measure old -> flag; one = measure lone; /* a
b */ while (!c[0] && c != "10") { h q; c = measure q; if (c[1]) { a[c[0]] += 1; continue; } else break; }
switch (int(c)) { case 0, 1 { x q[c[0]]; } default { rz(sin(a[1]) ** 2) q; end; } }
"""
)


@pytest.mark.parametrize(
    "source",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\u2028"),
        CLEAN.replace(" ", "\u202f"),
        CLEAN.replace("rx", "\tr\u200bx").replace("cx", "c\u00adx\u2060"),
        CLEAN.replace('"stdgates.inc"', "«\u00a0stdgates.inc\u00a0»"),
        CLEAN.replace("(-pi*", "(−π×").replace(";", "；"),
        CLEAN.replace("(-", "(–"),
        CLEAN.replace("stdgates.inc", " stdgates . inc "),
        CLEAN.replace("turn", "d\ufffdj\ufffd \ud800 # ``` «"),
        "// Un titre\n/* et\nune note */\n" + CLEAN,
        f"```qasm\n{CLEAN}```",
        f"~~~\n{CLEAN}~~~\n",
        f"```openqasm\n{CLEAN.strip()}```",
        f"```\n{CLEAN}",
        f"`{CLEAN}`",
        CLEAN.replace("cx q[0], q[1];", "```\ncx q[0], q[1];;\n```"),
    ],
)
def test_the_same_as_clean_text(source):
    program = load(source)
    assert (meaning(program.ops), program.warnings) == (meaning(load(CLEAN).ops), ())


def test_prose_around_a_fence_is_ignored_with_a_warning():
    program = load(f"Voici l'idée :\n\n```qasm\n{CLEAN}```\nQu'en dis-tu ?")
    assert meaning(program.ops) == meaning(load(CLEAN).ops)
    assert [(warning.code, warning.line) for warning in program.warnings] == [("prose_ignored", 1)]
    assert program.ops[0].site.line == 8


def test_positions_count_in_the_text_as_sent():
    line = "\u200b\th\u200b q[0];\u00a0cxx q[0], q[1];"
    (error,) = refusal_of("\ufeff```\r\n" + TWO.replace("\n", "\r\n") + line + "\r\n```").errors
    assert (error.line, error.column, error.source_line) == (6, line.index("cxx") + 1, line)


def test_a_site_is_its_statement_less_the_semicolon():
    ops = load(TWO + "h q[0]; cx q[0], // control\n   q[1] ;\ngate g a { x a; }\ng q[1];").ops
    assert [(op.site.line, op.site.column, op.site.text) for op in (*ops, *ops[2].body)] == [
        (5, 1, "h q[0]"),
        (5, 9, "cx q[0], q[1]"),
        (8, 1, "g q[1]"),
        (7, 12, "x a"),
    ]


def test_the_tree_is_the_reference_parsers_own():
    report = Report(Source(RICH))
    read_dialect(report)
    assert list(parsing.statements(report)) == openqasm3.parse(RICH).statements
    assert load(RICH).warnings == ()


PIECES = [
    *sorted(KEYWORDS | OPERATORS),
    *"()[]{};,:@=#$\"'.\\\n\r\0\ud800\ufeff`éπ²",
    *[
        "q",
        "c",
        "a",
        "g",
        "f",
        "h",
        "0",
        "-1",
        "99",
        "1.5",
        "1e999",
        "2im",
        "3dt",
        '"01"',
        "$1",
        "/*",
        "//",
        "```",
        "+=",
    ],
    *["OPENQASM 2.0;", "opaque", "sizeof", "\n#pragma braket unitary([[0, 1], [1, 0]]) q[0]\n"],
]


def damaged(chance, source):
    pieces = re.findall(r"\w+|\s+|.", source)
    for _ in range(chance.choice([1, 1, 2, 4])):
        at, kind = chance.randrange(len(pieces)), chance.random()
        if kind < 0.05:
            del pieces[at + 1 :]
        elif kind < 0.25:
            pieces[at] = ""
        else:
            new = chance.choice(PIECES if kind < 0.7 else pieces)
            pieces[at] = chance.choice([new, f" {new} {pieces[at]}"])
    return "".join(pieces)


@pytest.mark.parametrize("seed", range(8))
def test_damaged_text_gives_a_program_or_a_placed_error(seed):
    chance = random.Random(seed)
    cases = [case["circuit"] for case in json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))]
    for _ in range(100):
        source = damaged(chance, chance.choice([RICH, chance.choice(cases)]))
        lines = re.split("\r\n|\r|\n", source)
        try:
            notices = load(source).warnings
        except Refusal as refusal:
            notices = refusal.errors
            assert notices and refusal.message.encode(), source
        for notice in notices:
            assert 1 <= notice.column <= len(lines[notice.line - 1]) + 1, source
            assert notice.model_dump_json()
