import numpy as np
import pytest
from qiskit.quantum_info import Statevector, random_statevector

from curriculum.catalogue import speaking
from tests.workers.explaining.circuits import random_circuit, read_kets
from workers.explaining.kets import amplitude_text, angle_text, ket_text


def unit(amplitudes):
    state = np.array(amplitudes, dtype=complex)
    return state / np.linalg.norm(state)


@pytest.mark.parametrize(
    ("amplitudes", "text"),
    [
        ([1, 0, 0, 1], "(|00⟩ + |11⟩)/√2"),
        ([0, 1, -1, 0], "(|01⟩ − |10⟩)/√2"),
        ([1, 1j], "(|0⟩ + i|1⟩)/√2"),
        ([0, -1], "−|1⟩"),
        ([0, -1 - 1e-16j], "−|1⟩"),
        ([3**0.5, 1], "(√3|0⟩ + |1⟩)/2"),
        ([3, -4j], "(3|0⟩ − 4i|1⟩)/5"),
        ([0, np.exp(0.25j * np.pi)], "e^(iπ/4)|1⟩"),
        ([0, 1, 1, 0, 1, 0, 0, 0], "(|001⟩ + |010⟩ + |100⟩)/√3"),
        ([1, np.exp(0.3j)], "≈ (|0⟩ + e^(0.3i)|1⟩)/√2"),
        ([np.cos(0.7854), np.sin(0.7854)], "≈ 0.707|0⟩ + 0.707|1⟩"),
        ([1, 2e-6], "≈ 1|0⟩ + 2×10⁻⁶|1⟩"),
    ],
)
def test_forms(amplitudes, text):
    assert ket_text(unit(amplitudes)) == text


def test_the_text_is_the_state_with_its_global_phase():
    states = [Statevector(random_circuit(seed, 3, 9)[1]).data for seed in range(150)]
    states += [random_statevector(2, seed).data for seed in range(150)]
    exact = 0
    for state in states:
        text = ket_text(state)
        exact += not text.startswith("≈")
        assert np.allclose(read_kets(text), state, rtol=0, atol=6e-3 if text.startswith("≈") else 1e-10), text
    assert exact > 50


def test_the_largest_terms_are_kept_and_the_others_counted():
    assert ket_text(unit([1, 1, 1, 1, 1, 1, 5, -1]), 2) == "(|000⟩ + 5|110⟩ + … [6 more terms])/√32"
    assert ket_text(unit(np.ones(2**18)), 1) == f"(|{'0' * 18}⟩ + … [262,143 more terms])/512"


def test_amplitudes_and_angles():
    assert [amplitude_text(a) for a in (0, -(0.5**0.5), 0.5j, -1, 0.123456)] == ["0", "−1/√2", "i/2", "−1", "≈ 0.123"]
    assert [angle_text(a) for a in (0, np.pi, -0.75 * np.pi, 3.14)] == ["0", "π", "−3π/4", "3.14"]


def test_french_decimals():
    with speaking("fr"):
        assert ket_text(unit([np.cos(0.5), np.sin(0.5)])) == "≈ 0,878|0⟩ + 0,479|1⟩"
