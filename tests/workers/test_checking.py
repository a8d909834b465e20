"""A verdict never waits for the shots that illustrate it."""

import subprocess
import sys

import pytest

from curriculum.catalogue import speaking
from curriculum.criteria import Criteria
from tests.computer import BELL, ENDLESS, RIGHT, circuit
from workers.messages.circuits import Grade, Simulate
from workers.refusal import Refusal
from workers.tasks.checking import check
from workers.tasks.circuits import run

READS_ONE = Criteria(qubits=1, distribution={"1": 1})


def checked(source, backend="local"):
    with speaking("en"):
        return check(Grade(circuit=source, criteria=READS_ONE, backend=backend, seed=1))


@pytest.mark.parametrize("backend", ["local", "noisy"])
@pytest.mark.parametrize(
    "source",
    [
        ENDLESS,
        circuit("for int i in [1:2000] { h q; t q; }", 16, 1),
        circuit("h q[0]; c[0] = measure q[0]; int n; while (n >= 0 && c[0]) { n += 1; rx(n) q[1]; }", 14, 1),
    ],
    ids=["wide", "long", "never ending"],
)
def test_a_heavy_answer_gets_its_diagnosis_and_no_shots(source, backend):
    graded = checked(source, backend)
    assert (graded.diagnosis.code, graded.counts) == ("register_size", {})
    assert "No shots" in graded.counts_note


def test_an_answer_too_wide_for_noise_keeps_its_diagnosis_and_says_that_its_counts_are_ideal():
    graded = checked(circuit("x q;", 13, 1), "noisy")
    assert (graded.diagnosis.code, graded.counts, graded.device) == ("register_size", {"1": 1024}, None)
    assert "ideal" in graded.counts_note


def test_an_unknown_backend_is_an_error():
    with pytest.raises(Refusal, match="elsewhere"):
        checked(RIGHT["1-1-a"], "elsewhere")
    with pytest.raises(Refusal, match="elsewhere"):
        run(Simulate(circuit=BELL, backend="elsewhere", shots=1, seed=1))


def test_a_small_circuit_is_checked_and_run_without_qiskit():
    script = f"""
import sys
from workers.messages.circuits import Grade, Simulate
from workers.tasks import checking, circuits
checking.check(Grade(circuit={BELL!r}, criteria={{"forbidden_outcomes": ["01"]}}, backend="local", seed=1))
circuits.run(Simulate(circuit={BELL!r}, backend="local", shots=9, seed=1)).counts
assert "qiskit" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
