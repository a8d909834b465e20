"""The final state of a circuit of gates alone, from Aer."""

import numpy as np
from qiskit import QuantumCircuit
from qiskit.circuit import CircuitInstruction, Instruction
from qiskit.result import Result
from qiskit_aer import AerSimulator
from qiskit_aer.library import SaveStatevector

from workers.simulation.matrices import Action, Complexes

_FLIP = np.array([[0, 1], [1, 0]])
# Fusing up to three qubits is nearly twice as quick, at 20 qubits, as Aer's own five.
_AER = AerSimulator(method="statevector", enable_truncation=False, zero_threshold=0.0, fusion_max_qubit=3)


def final_state(actions: list[Action], num_qubits: int) -> Complexes:
    circuit, phase = QuantumCircuit(num_qubits), complex(1)
    wires = list(circuit.qubits)

    def add(instruction: Instruction, *qubits: int) -> None:
        circuit._append(CircuitInstruction(instruction, [wires[qubit] for qubit in qubits]))

    for matrix, targets, controls in actions:
        if not targets:
            phase *= matrix[0, 0]
            continue
        negated = [qubit for qubit, value in controls if not value]
        for qubit in negated:
            add(Instruction("x", 1, 0, []), qubit)
        add(_instruction(matrix, len(targets), len(controls)), *(qubit for qubit, _ in controls), *targets)
        for qubit in negated:
            add(Instruction("x", 1, 0, []), qubit)
    add(SaveStatevector(num_qubits), *range(num_qubits))
    result = succeeded(_AER.run(circuit, shots=1).result())
    state: Complexes = result.data(0)["statevector"].data
    if phase != 1:
        state *= phase
    return state


def succeeded(result: Result) -> Result:
    """Aer reports a failure in its result, and names the cause only in words."""
    if result.success:
        return result
    words = " ".join(str(each.status) for each in (result, *result.results))
    if "Insufficient memory" in words or "bad_alloc" in words:
        raise MemoryError(words)
    raise RuntimeError(words)


def _instruction(matrix: Complexes, targets: int, controls: int) -> Instruction:
    """By the names that Aer runs as they are, so that nothing is transpiled."""
    if not controls:
        return Instruction("unitary", targets, 0, [np.ascontiguousarray(matrix)])
    if np.array_equal(matrix, _FLIP):
        return Instruction("mcx", controls + 1, 0, [])
    # matrix = e^{iγ} U(θ, φ, λ). Each phase is read where the entries are largest.
    (a, b), (c, d) = matrix
    gamma = np.angle(a)
    phi = np.angle(c) - gamma
    lam = np.angle(d) - gamma - phi if abs(a) >= abs(b) else np.angle(-b) - gamma
    return Instruction("mcu", controls + 1, 0, [2 * np.arctan2(abs(c), abs(a)), phi, lam, gamma])
