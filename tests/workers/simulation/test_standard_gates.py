import numpy as np
import pytest
from qiskit.circuit.library import get_standard_gate_name_mapping

from workers.program.standard_gates import STANDARD_GATES
from workers.simulation.standard_matrices import MATRICES

QISKIT = get_standard_gate_name_mapping()


@pytest.mark.parametrize("name", sorted(QISKIT.keys() - {"global_phase", "delay", "reset", "measure"}))
def test_each_gate_is_qiskit_s(name):
    ours, theirs = STANDARD_GATES[name], QISKIT[name]
    shape = theirs.num_qubits, len(theirs.params), getattr(theirs, "num_ctrl_qubits", 0)
    assert (ours.num_qubits, len(ours.angles), ours.num_ctrl_qubits) == shape
    for angles in np.random.default_rng(1).uniform(-9, 9, (5, len(ours.angles))):
        whole, step = np.eye(2**ours.num_qubits, dtype=complex), 2**ours.num_ctrl_qubits
        whole[step - 1 :: step, step - 1 :: step] = MATRICES[ours.base or name](*angles)
        assert np.allclose(whole, theirs.base_class(*angles).to_matrix(), rtol=0, atol=1e-14)
