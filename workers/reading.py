"""The one way in for a circuit, in any syntax."""

from workers import limits
from workers.program.inputs import Inputs
from workers.program.program import Program
from workers.qasm import loading
from workers.syntax import is_python


def read(
    circuit: str,
    max_qubits: int = limits.SIMULATED_QUBITS,
    inputs: Inputs | None = None,
    *,
    allow_missing_inputs: bool = False,
) -> Program:
    """As `workers.qasm.loading.load`, for Qiskit Python too."""
    if not is_python(circuit):
        return loading.load(circuit, max_qubits, inputs, allow_missing_inputs=allow_missing_inputs)
    # Imported late: those who write OpenQASM never pay for the sandbox.
    from workers.python.loading import load

    return load(circuit, max_qubits, inputs, allow_missing_inputs=allow_missing_inputs)
