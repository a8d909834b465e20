"""The names of the methods that add gates to a `QuantumCircuit`."""

from workers.program.standard_gates import STANDARD_GATES
from workers.qasm.text.tokens import words

# Methods from before Qiskit 1.0: the gate that each applies, and today's form.
OLD_METHODS = {
    "cnot": ("cx", "qc.cx(control, target)"),
    "toffoli": ("ccx", "qc.ccx(control1, control2, target)"),
    "fredkin": ("cswap", "qc.cswap(control, target1, target2)"),
    "i": ("id", "qc.id(qubit)"),
    "iden": ("id", "qc.id(qubit)"),
    "u1": ("u1", "qc.p(theta, qubit)"),
    "u2": ("u2", "qc.u(pi / 2, phi, lam, qubit)"),
    "u3": ("u3", "qc.u(theta, phi, lam, qubit)"),
    "cu1": ("cu1", "qc.cp(theta, control, target)"),
    "cu3": ("cu3", "qc.cu(theta, phi, lam, 0, control, target)"),
}

# The gates that today's QuantumCircuit has a method for.
METHODS = frozenset(STANDARD_GATES.keys() - OLD_METHODS.keys() - {"xx_plus_yy", "xx_minus_yy", "c3sx"})

# Methods that only a circuit has, and that change it.
GATE_METHODS = (METHODS | OLD_METHODS.keys()) | words(
    "mcx mct mcp mcu1 mcrx mcry mcrz ms rv pauli unitary diagonal initialize prepare_state barrier measure_all "
    "measure_active add_register add_bits c_if if_test if_else while_loop for_loop switch"
)
