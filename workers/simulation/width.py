"""Whether a program has few enough qubits for its gates."""

from importlib.util import find_spec

from curriculum.catalogue import say
from workers import limits
from workers.program.program import Program


def require_simulable(program: Program) -> None:
    if program.num_qubits <= limits.SIMULATED_QUBITS:
        return
    # Stim has no wheel for Linux on Arm, so it is not installed there.
    if find_spec("stim") is None:
        message = say("wide-no-stim", count=program.num_qubits, limit=limits.SIMULATED_QUBITS)
        raise program.start.past_limit(message, "too_many_qubits")
    from workers.simulation.clifford import require_clifford

    require_clifford(program)
