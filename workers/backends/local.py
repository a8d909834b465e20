"""The ideal simulator: Aer for static circuits, the exact walk for the others."""

import numpy as np
from qiskit import QuantumCircuit
from qiskit.circuit import CircuitInstruction, Instruction
from qiskit_aer import AerSimulator
from qiskit_aer.library import SaveStatevector

from workers import limits
from workers.backends.protocol import Run
from workers.program.plan import plan_of
from workers.program.program import Assign, Gate, Program
from workers.simulation.branches import Branches
from workers.simulation.flow import flatten
from workers.simulation.matrices import Action, Complexes, action, expand
from workers.simulation.outcomes import Simulation, simulate
from workers.simulation.walk import Walk

_FLIP = np.array([[0, 1], [1, 0]])


class LocalBackend:
    max_qubits = limits.SIMULATED_QUBITS

    def __init__(self) -> None:
        # Fusing up to three qubits is nearly twice as quick, at 20 qubits, as Aer's own five.
        self._aer = AerSimulator(method="statevector", enable_truncation=False, zero_threshold=0.0, fusion_max_qubit=3)

    def run(self, program: Program, shots: int, seed: int) -> Run:
        plan = plan_of(program)
        gates = (leaf for op in plan.body if isinstance(op, Gate) for leaf in expand(op))
        actions = [action(gate) for gate in gates] if plan.is_static and program.num_qubits else None
        # Aer keeps controls native on one target only, and has none on a bare phase.
        if actions is None or any(each.controls and len(each.targets) != 1 for each in actions):
            ideal = simulate(program, shots, seed)
        else:
            constants = flatten([op for op in plan.body if isinstance(op, Assign)], results=())
            memories = Walk(constants).run(Branches.start(0, program.num_slots)).memories
            branches = Branches(self._state(actions, program.num_qubits)[None, None], memories)
            ideal = Simulation.of(plan, branches, shots, np.random.default_rng(seed))
        return Run(ideal.counts, ideal)

    def _state(self, actions: list[Action], num_qubits: int) -> Complexes:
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
        result = self._aer.run(circuit, shots=1).result()
        if not result.success:
            raise MemoryError(result.status)
        state: Complexes = result.data(0)["statevector"].data
        if phase != 1:
            state *= phase
        return state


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
