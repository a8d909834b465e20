"""Python as people paste it gives its exact distribution, or its error on the right line."""

import re
from pathlib import Path
from random import Random

import pytest

from curriculum.catalogue import speaking
from tests.workers.python.helpers import distribution, refusal_of
from workers.reading import read
from workers.refusal import Refusal

_, *PARTS = re.split(r"(?m)^=== (.*): (.*)\n", Path(__file__).with_name("snippets.txt").read_text(encoding="utf-8"))
SNIPPETS = {name: (expected, source) for name, expected, source in zip(*[iter(PARTS)] * 3, strict=True)}


@pytest.mark.parametrize("name", SNIPPETS)
def test_a_snippet(name):
    expected, source = SNIPPETS[name]
    if expected.startswith("error"):
        error = refusal_of(source).errors[0]
        assert f"error {error.line} {error.code}" == expected, error.message
        assert error.source_line == source.split("\n")[error.line - 1] and "_qt_" not in error.message
        return
    outcomes, _, warnings = expected.partition(" + ")
    weights = {bits: int(weight or 1) for bits, _, weight in (each.partition(":") for each in outcomes.split())}
    with speaking("fr"):
        program = read(source)
    assert distribution(program) == pytest.approx({bits: w / sum(weights.values()) for bits, w in weights.items()})
    assert {warning.code for warning in program.warnings} == set(warnings.split())
    assert sum(warning.code == "passed_over" for warning in program.warnings) <= 1


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_site_counts_in_the_text_as_it_was_sent(ending):
    lines = [
        "\ufeff```python",
        ">>> é = QuantumCircuit(2)",
        ">>> for k in [1]:",
        "... \u00a0\u00a0é.cx(k, 0)  # é",
        "```",
    ]
    program = read(ending.join(lines))
    site = program.ops[0].site
    assert (program.syntax, site.line, site.column, site.text) == ("qiskit", 4, 7, "é.cx(k, 0)")


@pytest.mark.parametrize(
    "source",
    [
        "// from qiskit import QuantumCircuit\nqubit q; h q;",
        "/*\nqc.h(0)\n*/\nOPENQASM 3.0; qubit q;",
        "OPENQASM 3.0;\ndef f(qubit a) {\nh a; }\nqubit q;\nfor int i in [0:\n1] { f(q); }",
    ],
)
def test_openqasm_that_mentions_python_is_still_openqasm(source):
    assert read(source).syntax == "openqasm3"


@pytest.mark.parametrize("source", ["qc = QFT(2)", "qc = real_amplitudes(2)"])
def test_a_library_circuit_alone_is_python(source):
    assert read(source, allow_missing_inputs=True).syntax == "qiskit"


def test_a_parameter_is_an_input():
    source = 'qc = QuantumCircuit(1)\nqc.ry(2 * Parameter("theta"), 0)\nqc.measure_all()'
    assert distribution(read(source, inputs={"theta": "pi/6"})) == pytest.approx({"0": 0.75, "1": 0.25})
    assert read(source, allow_missing_inputs=True).missing_inputs == ("theta",)
    assert refusal_of(source).code == refusal_of(source, inputs={"theta": "1", "phi": "1"}).code == "invalid_argument"


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_snippet_is_read_or_refused_on_one_of_its_lines(seed):
    chance = Random(seed)
    for _, source in SNIPPETS.values():
        words = re.findall(r"\w+|\s+|.", source)
        place = chance.choice([rank for rank, word in enumerate(words) if word.strip()])
        words[place] = chance.choice(
            [*words[:8], "None", "qc", "[]", "-1", "1.5", "'a'", "1j", "pi", "{}", "print", ""]
        )
        try:
            read(damaged := "".join(words), allow_missing_inputs=True)
        except Refusal as refusal:
            assert 1 <= refusal.errors[0].line <= damaged.count("\n") + 1 and "_qt_" not in refusal.message
