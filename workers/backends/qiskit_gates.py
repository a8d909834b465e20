"""One of our gates, modifiers included, as gates that Qiskit's transpiler knows. Global phase is dropped."""

from collections.abc import Iterator

import numpy as np
from qiskit.circuit import Instruction
from qiskit.circuit.library import (
    HGate,
    MCPhaseGate,
    MCXGate,
    PhaseGate,
    UnitaryGate,
    XGate,
    get_standard_gate_name_mapping,
)
from scipy.linalg import schur

from workers.program.program import Gate
from workers.simulation.matrices import Controls, action

Placed = tuple[Instruction, tuple[int, ...]]

_ROUNDING = 1e-12

QISKIT_GATES = get_standard_gate_name_mapping()


def cost(gate: Gate) -> int:
    """Roughly how many elementary gates a gate from `expand` becomes, known before any matrix is built."""
    width = len(gate.operands)
    if gate.body is None and width <= 2:
        return width
    phase = 1 if width == 1 else width**2 if width <= 4 else 6 * width**2
    return phase if gate.body is None else 4 ** len(gate.qubits) + (phase << len(gate.qubits) if gate.controls else 0)


def instructions(gate: Gate) -> Iterator[Placed]:
    """Of a gate from `expand` whose angles are known."""
    if gate.body is None and gate.name in QISKIT_GATES and not gate.controls and not gate.powers:
        yield QISKIT_GATES[gate.name].base_class(*gate.params), gate.qubits
        return
    matrix, targets, controls = action(gate)
    if not controls:
        if targets:
            yield UnitaryGate(matrix, check_input=False), targets
        return
    # Only the eigenvalues need controls: a dense controlled matrix would grow as 4^n.
    diagonal, basis = schur(matrix, output="complex")
    rotates = not np.allclose(basis, np.eye(len(basis)), rtol=0, atol=_ROUNDING)
    if rotates:
        yield UnitaryGate(basis.conj().T, check_input=False), targets
    for index, angle in enumerate(np.angle(np.diag(diagonal)).tolist()):
        if abs(angle) > _ROUNDING:
            yield from _phase(angle, (*controls, *((qubit, bool(index >> k & 1)) for k, qubit in enumerate(targets))))
    if rotates:
        yield UnitaryGate(basis, check_input=False), targets


def _phase(angle: float, where: Controls) -> list[Placed]:
    """A phase on the states in which each of these qubits has its value."""
    qubits = tuple(qubit for qubit, _ in where)
    flips: list[Placed] = [(XGate(), (qubit,)) for qubit, value in where if not value]
    core: list[Placed]
    if len(qubits) == 1:
        core = [(PhaseGate(angle), qubits)]
    elif np.pi - abs(angle) < _ROUNDING:
        core = [(HGate(), qubits[-1:]), (MCXGate(len(qubits) - 1), qubits), (HGate(), qubits[-1:])]
    else:
        core = [(MCPhaseGate(angle, len(qubits) - 1), qubits)]
    return [*flips, *core, *flips]
