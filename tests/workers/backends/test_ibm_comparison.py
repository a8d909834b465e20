import pytest
from qiskit.quantum_info import hellinger_fidelity

from curriculum.catalogue import speaking
from workers.backends.ibm.comparison import compare
from workers.qasm.loading import load

BELL = "qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;"


def compared(source, counts, language="en"):
    with speaking(language):
        return compare(load(f'OPENQASM 3.0; include "stdgates.inc"; {source}', max_qubits=200), counts).plain()


def test_impossible_outcomes_are_told_from_chance():
    counts = {"00": 500, "11": 480, "01": 14, "10": 6}
    result = compared(BELL, counts)
    assert result["probabilities"] == pytest.approx({"00": 0.5, "11": 0.5})
    assert result["fidelity"] == pytest.approx(hellinger_fidelity({"00": 1, "11": 1}, counts))
    assert (result["warnings"], "other_probability" in result) == ([], False)
    for words in ("20 shots (2%)", "`01`", "about 16 in 1,000", "noise is light", "just one"):
        assert words in result["explanation"]
    assert "20 tirs" in compared(BELL, counts, "fr")["explanation"]


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"00": 515, "11": 485}, "larger than chance would explain"),
        ({"00": 600, "11": 400}, "noise is light"),
        ({"00": 350, "11": 350, "01": 300}, "noise is strong"),
        ({"00": 100, "01": 900}, "Noise hides"),
    ],
)
def test_the_verdict_on_the_noise(counts, words):
    assert words in compared(BELL, counts)["explanation"]


def test_fidelity_covers_the_outcomes_that_are_not_listed():
    result = compared("qubit[10] q; bit[10] c; h q; c = measure q;", {f"{k:010b}": 1 for k in range(512, 1024)})
    assert len(result["probabilities"]) == 256
    assert result["other_probability"] == pytest.approx(0.75)
    assert result["fidelity"] == pytest.approx(0.5)
    assert "even a perfect device" in result["explanation"]


def test_a_warning_replaces_what_cannot_be_simulated():
    result = compared("qubit[25] q; bit[25] c; c = measure q;", {"0" * 25: 10})
    assert set(result) == {"explanation", "warnings"}
    assert "24 qubits" in result["warnings"][0]["message"]
