"""A learner's Python reaches nothing outside its sandbox, ends at its limits, and leaves nothing behind."""

import os
import subprocess
import sys

import psutil
import pytest

from tests.workers.python.helpers import distribution, refusal_of
from workers.reading import read

START = "qc = QuantumCircuit(1, 1)\n"


def the_next_call_works():
    return distribution(read(START + "qc.x(0)\nqc.measure(0, 0)")) == {"1": 1}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("open({path!r}, 'w').write('x')", "forbidden"),
        ("print(open({path!r}).read())", "forbidden"),
        ("import os; os.mkdir({path!r})", "forbidden"),
        ("import os; print(os.environ['TUTOR_TEST_VALUE'])", "forbidden"),
        ("from os import getenv; getenv('TUTOR_TEST_VALUE')", "forbidden"),
        ("import sys; sys.modules", "forbidden"),
        ("__import__('os')", "forbidden"),
        ("from pathlib import Path", "import"),
        ("import subprocess", "import"),
        ("import socket", "import"),
        ("from . import tutor", "import"),
        ("exec('x = 1')", "unsupported"),
        ("qc.__class__", "unknown_method"),
        ("qc.steps", "unknown_method"),
        ("qc.h.function", "unsupported"),
    ],
)
def test_files_imports_and_the_environment_are_refused(line, code, tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_TEST_VALUE", "made-up")
    refusal = refusal_of(START + line.format(path=str(tmp_path / "file")))
    assert (refusal.code, refusal.errors[0].line, refusal.errors[0].code) == ("invalid_circuit", 2, code)
    assert "made-up" not in refusal.message and not os.listdir(tmp_path) and the_next_call_works()  # noqa: PTH208


def test_what_is_passed_over_is_not_done(tmp_path):
    path = str(tmp_path / "file")
    lines = f"qc.draw(filename={path!r})\nnp.save({path!r}, [1])\nnp.eye(2).tofile({path!r})\nIBMQ.save_account('')"
    assert "passed_over" in [each.code for each in read(f"{START}{lines}\nopen({path!r}, 'w').write('x')").warnings]
    assert not list(tmp_path.iterdir())


def test_signing_in_does_not_bring_the_environment_into_the_circuit(monkeypatch):
    monkeypatch.setenv("TUTOR_TEST_VALUE", "1")
    source = START + "import os\nQiskitRuntimeService()\nqc.rx(float(os.environ['TUTOR_TEST_VALUE']), 0)"
    assert refusal_of(source).errors[0].line == 4


@pytest.mark.parametrize(
    "line",
    [
        "while True: pass",
        "while True: qc.h(0)",
        "while True: print(qc)",
        "def f(): f()\nf()",
        "def f(): qc.h([0]); f()\nf()",
        "x = 9**9**9",
        "x = [0] * 10**10",
        "x = 'a' * 10**10",
        "QuantumCircuit(10**9)",
        "qc.h(range(10**9))",
        "np.zeros((10**5, 10**5))",
        "np.kron(np.eye(256), np.eye(256))",
        "np.arange(60000).reshape(-1, 1) + np.arange(60000)",
        "np.zeros((1, 60000))[[0] * 60000]",
        "np.zeros((0, 10**9)).sum(0)",
        "np.eye(1 << 10**7)",
        "qc.pauli('X' * 10**7, [0])",
        "wide = QuantumCircuit(2000); wide.barrier(); wide.repeat(9000)",
        "n_local(16, 'ry', ['c3sx'] * 32, 'full', 16)",
        "ParameterVector('v', 10**8)",
        "QFT(10**4)",
        "qc.h(0); qc.repeat(10**5).repeat(10**5)",
        "qc.h(0); [qc.compose(qc, inplace=True) for _ in range(99)]",
        "x = " + "(" * 300 + ")" * 300,
        "x = " + "1+" * 50_000 + "1",
    ],
    ids=lambda line: line[:30],
)
def test_endless_loops_and_huge_values_meet_a_limit(line):
    refusal = refusal_of(START + line)
    assert refusal.code == "limit_exceeded" and "limit" in refusal.message
    assert refusal.errors[0].line == 2 or len(line) > 500
    assert the_next_call_works()


def test_one_program_sees_nothing_of_another():
    read(START + "secret = 1")
    assert refusal_of(START + "qc.rx(secret, 0)").errors[0].code == "unknown_name"


def test_a_sandbox_that_died_is_replaced():
    assert the_next_call_works()
    workers = [child for child in psutil.Process().children() if child.name().startswith("monty")]
    assert len(workers) == 1
    workers[0].kill()
    psutil.wait_procs(workers, timeout=0)
    assert the_next_call_works()


def test_openqasm_loads_nothing_of_python_and_a_small_python_program_no_qiskit():
    script = f"""
import sys
from workers.reading import read
read("qubit q; h q;")
assert not [name for name in sys.modules if name.startswith(("pydantic_monty", "workers.python", "workers.conv"))]
read({START + "qc.h(0)"!r})
assert "qiskit" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)
