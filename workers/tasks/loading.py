"""How a task loads a circuit: with its inputs, and counting only the qubits in use."""

from workers import limits
from workers.program.inputs import Inputs
from workers.program.narrowing import narrowed, qubits_in_use
from workers.program.program import Program
from workers.reading import read
from workers.simulation.width import require_simulable


def load_declared(circuit: str, inputs: Inputs | None, *, allow_missing_inputs: bool = False) -> Program:
    """With every qubit that it declares, which may be more than can be simulated."""
    return read(circuit, limits.DECLARED_QUBITS, inputs, allow_missing_inputs=allow_missing_inputs)


def without_idle_qubits(program: Program, past: int = limits.SIMULATED_QUBITS) -> Program:
    """Up to that many qubits, the idle ones stay: a learner expects to see them."""
    return narrowed(program, qubits_in_use(program) or [0]) if program.num_qubits > past else program


def simulable(program: Program, past: int = limits.SIMULATED_QUBITS) -> Program:
    """Refuses one that has too many qubits in use for its gates."""
    program = without_idle_qubits(program, past)
    require_simulable(program)
    return program
