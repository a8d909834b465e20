from itertools import combinations

import numpy as np
import pytest
from qiskit import QuantumCircuit
from qiskit.quantum_info import DensityMatrix, Pauli, Statevector, partial_trace, random_statevector

from tests.workers.explaining.circuits import random_circuit
from workers.explaining.entanglement import entangled_groups, entangled_in, is_product, weighted_vectors
from workers.simulation.branches import Branches


def groups_by_purity(state):
    """The smallest sets of qubits whose reduced state is pure."""
    left, groups = set(range(state.num_qubits)), []
    for size in range(1, state.num_qubits + 1):
        for group in combinations(range(state.num_qubits), size):
            others = [qubit for qubit in range(state.num_qubits) if qubit not in group]
            if left >= set(group) and partial_trace(state, others).purity().real > 1 - 1e-10:
                left -= set(group)
                groups.append(list(group))
    return sorted(group for group in groups if len(group) > 1)


def test_groups_are_the_factors_of_the_state():
    entangled = 0
    for seed in range(80):
        state = Statevector(random_circuit(seed, 5, 22)[1])
        expected = groups_by_purity(state)
        entangled += bool(expected)
        assert entangled_groups(state.data) == expected
        assert is_product(state.data) == (not expected)
    assert 20 < entangled < 75


@pytest.mark.parametrize("cluster", [False, True])
def test_a_long_chain_is_one_group_though_its_far_pairs_look_separate(cluster):
    circuit = QuantumCircuit(14)
    circuit.h(range(14) if cluster else 0)
    for qubit in range(13):
        (circuit.cz if cluster else circuit.cx)(qubit, qubit + 1)
    assert entangled_groups(Statevector(circuit).data) == [list(range(14))]


def test_bloch_vectors_of_a_mixture_are_its_pauli_averages():
    states = np.array([np.sqrt(share) * random_statevector(32, seed).data for seed, share in enumerate([0.3, 0.7])])
    mixture = DensityMatrix(states.T @ states.conj())
    expected = [[mixture.expectation_value(Pauli(axis), [qubit]).real for axis in "XYZ"] for qubit in range(5)]
    assert np.allclose(weighted_vectors(states).sum(axis=0), expected)


def test_bell_states_mixed_are_entangled_only_for_whoever_knows_which_came():
    states = np.array([[[1, 0, 0, 1]], [[1, 0, 0, -1]]], dtype=complex) / 2
    assert entangled_in(Branches(states, [(0,), (1,)]), [0]) == ([[0, 1]], True)
    assert entangled_in(Branches(states, [(0,), (0,)]), [0]) == ([], False)
