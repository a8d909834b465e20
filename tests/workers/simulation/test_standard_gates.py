import numpy as np
import pytest
from qiskit.circuit.library import get_standard_gate_name_mapping

from workers.simulation.standard_gates import STANDARD_GATES

QISKIT = get_standard_gate_name_mapping()


@pytest.mark.parametrize("name", sorted(QISKIT.keys() - {"global_phase", "delay", "reset", "measure"}))
def test_each_gate_is_qiskit_s(name):
    ours, theirs = STANDARD_GATES[name], QISKIT[name]
    shape = theirs.num_qubits, len(theirs.params), getattr(theirs, "num_ctrl_qubits", 0)
    assert (ours.num_qubits, ours.num_params, ours.num_ctrl_qubits) == shape
    for angles in np.random.default_rng(1).uniform(-9, 9, (5, ours.num_params)):
        whole, step = np.eye(2**ours.num_qubits, dtype=complex), 2**ours.num_ctrl_qubits
        whole[step - 1 :: step, step - 1 :: step] = ours.matrix(*angles)
        assert np.allclose(whole, theirs.base_class(*angles).to_matrix(), rtol=0, atol=1e-14)
