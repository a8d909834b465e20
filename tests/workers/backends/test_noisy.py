import pytest
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel
from scipy.stats import chi2_contingency

from workers.backends import snapshot
from workers.backends.noisy import NoisyBackend
from workers.backends.noisy_walk import sample_noisily
from workers.backends.qiskit_circuit import to_qiskit
from workers.qasm.loading import load
from workers.refusal import Refusal

HEAD = 'OPENQASM 3.0; include "stdgates.inc";\n'
BELL = "qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;"


@pytest.fixture(scope="module")
def noisy():
    return NoisyBackend()


def run(noisy, source, shots=1024, seed=1):
    return noisy.run(load(HEAD + source), shots, seed)


def assert_alike(first, second):
    outcomes = sorted({*first, *second})
    assert chi2_contingency([[counts.get(bits, 0) for bits in outcomes] for counts in (first, second)]).pvalue > 1e-3


def aers_own(circuit, qubits, shots):
    """With the model that Aer builds itself for these qubits of the device."""
    model = NoiseModel.from_backend(AerSimulator(target=snapshot.cut(qubits)))
    return AerSimulator(noise_model=model).run(circuit, shots=shots, seed_simulator=5).result().get_counts()


def test_a_bell_pair_shows_a_few_wrong_shots_beside_the_ideal(noisy):
    result = run(noisy, BELL, 10_000)
    assert result.device == "fake_fez"
    assert result.ideal.distribution.top(4) == pytest.approx({"00": 0.5, "11": 0.5})
    assert sum(result.counts.values()) == 10_000
    assert 40 < result.counts["01"] + result.counts["10"] < 300


def test_the_seed_decides_the_counts(noisy):
    source = "qubit[3] q; bit[3] c; h q; c = measure q; if (c[0] == 1) h q[1]; c = measure q;"
    first, again, other = (run(noisy, source, seed=seed).counts for seed in (1, 1, 2))
    assert first == again
    assert sum(abs(first[bits] - other[bits]) for bits in first) > 10


def test_both_engines_agree_with_aers_own_model(noisy):
    program = load(
        HEAD + "qubit[2] q; bit[2] c; x q[0]; for int k in [1:40] { cz q[0], q[1]; barrier q; } c = measure q;"
    )
    circuit = QuantumCircuit(2, 2)
    circuit.x(0)
    for _ in range(40):
        circuit.cz(0, 1)
    circuit.measure([0, 1], [0, 1])
    placed = noisy._transpiler.run(to_qiskit(program).circuit).layout.final_index_layout()
    assert_alike(noisy.run(program, 20_000, 1).counts, aers_own(circuit, placed, 20_000))
    # Pauli errors keep how often a shot goes wrong, not the drift towards 0.
    both = sample_noisily(program, 20_000, 1), aers_own(circuit, snapshot.patch(2), 20_000)
    assert_alike(*({"right": counts["01"], "wrong": 20_000 - counts["01"]} for counts in both))


def test_a_misread_bit_steers_the_condition(noisy):
    source = "qubit[3] q; bit[3] c; c[0] = measure q[0]; c[1] = measure q[1]; if (c != 0) x q[2]; c[2] = measure q[2];"
    misread = {bits: count for bits, count in run(noisy, source, 10_000).counts.items() if bits[1:] != "00"}
    assert sum(count for bits, count in misread.items() if bits[0] == "1") > 0.8 * sum(misread.values()) > 0


def test_twelve_qubits_that_need_routing_keep_our_bit_order(noisy):
    source = "qubit[12] q; bit[12] c; x q[0]; for int k in [1:8] { cx q[0], q[k]; } cx q[3], q[10]; c = measure q;"
    counts = run(noisy, source, 100).counts
    assert max(counts, key=counts.get) == "010111111111"


def test_a_loop_with_a_counter_and_a_distant_gate(noisy):
    source = """qubit[4] q; bit[4] c; int tries = 0;
        while (true) { h q[0]; c[0] = measure q[0]; tries += 1; if (c[0]) break; }
        switch (tries) { case 2 { x q[1]; } default { } }
        cx q[1], q[3]; cx q[1], q[2]; cx q[3], q[2]; c[1:3] = measure q[1:3];"""
    result = run(noisy, source, 2000)
    assert result.ideal.distribution.top(2) == pytest.approx({"0001": 0.75, "1011": 0.25})
    assert sum(result.counts.values()) == 2000
    assert 1250 < result.counts["0001"] < 1550
    assert 380 < result.counts["1011"] < 550
    assert len(result.counts) > 2


def test_a_condition_too_wide_for_a_device_still_runs(noisy):
    source = "qubit q; bit[18] c; x q; for int k in [0:17] { c[k] = measure q; } if (c != 0) x q; c[0] = measure q;"
    counts = run(noisy, source, 100).counts
    assert max(counts, key=counts.get) == "1" * 17 + "0"


def test_an_endless_loop_is_refused(noisy):
    with pytest.raises(Refusal) as caught:
        run(noisy, "qubit q; bit c; c = measure q; while (!c) { z q; c = measure q; }")
    assert caught.value.code == "limit_exceeded"


def test_no_measurement_gives_no_counts(noisy):
    assert run(noisy, "qubit q; bit c; h q;").counts == {}


@pytest.mark.parametrize(
    ("source", "shots"),
    [
        ("qubit[13] q; bit c; c = measure q[0];", 1),
        ("qubit[3] q; bit c; for int k in [1:3000] { ccx q[0], q[1], q[2]; } c = measure q[0];", 1),
        ("qubit[12] q; bit[12] c; for int k in [1:40] { h q; cx q[0:10], q[1:11]; barrier q; } c = measure q;", 10**5),
    ],
)
def test_past_a_limit(noisy, source, shots):
    with pytest.raises(Refusal) as caught:
        run(noisy, source, shots)
    assert caught.value.code == "limit_exceeded"
    assert caught.value.errors
