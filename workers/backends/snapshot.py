"""A real device as it was calibrated one day: its gates, its wiring and their errors."""

from collections.abc import Sequence
from functools import cache

from qiskit.circuit import IfElseOp
from qiskit.quantum_info import Chi, pauli_basis
from qiskit.transpiler import Target
from qiskit_aer.noise import PauliError, QuantumError
from qiskit_aer.noise.device import basic_device_gate_errors
from qiskit_ibm_runtime.fake_provider import FakeFez

Qubits = tuple[int, ...]

_NATIVE = ("rz", "sx", "x", "id", "cz", "measure", "reset")


@cache
def device() -> FakeFez:
    return FakeFez()


def error_rate(name: str, qubits: Qubits) -> float:
    return float(device().target[name][qubits].error or 0)


@cache
def gate_error(name: str, qubits: Qubits) -> QuantumError | None:
    """What `NoiseModel.from_backend` would attach to this one gate."""
    errors = basic_device_gate_errors(target=cut(qubits, (name,)))
    return next((error for _, where, error in errors if tuple(where) == tuple(range(len(qubits)))), None)


@cache
def pauli_error(name: str, qubits: Qubits) -> PauliError | None:
    """The gate's error as random Pauli gates, with the same fidelity. Many times cheaper to draw shot by shot.

    What is lost is the drift towards 0 of a qubit that relaxes: here it flips either way.
    """
    error = gate_error(name, qubits)
    if error is None:
        return None
    chances = Chi(error).data.diagonal().real.clip(0)
    return PauliError(pauli_basis(len(qubits)), chances / chances.sum())


def cut(qubits: Sequence[int], names: Sequence[str] = _NATIVE) -> Target:
    """The device reduced to these qubits, numbered from 0 in this order."""
    whole, place = device().target, {qubit: index for index, qubit in enumerate(qubits)}
    part = Target(num_qubits=len(qubits), qubit_properties=[whole.qubit_properties[qubit] for qubit in qubits])
    for name in names:
        inside = {
            tuple(place[qubit] for qubit in where): properties
            for where, properties in whole[name].items()
            if all(qubit in place for qubit in where)
        }
        if inside:
            part.add_instruction(whole.operation_from_name(name), inside)
    part.add_instruction(IfElseOp, name="if_else")
    return part


@cache
def patch(size: int) -> Qubits:
    """That many connected qubits, grown from the best pair along the best links."""

    def flaws(pair: Qubits) -> float:
        return 3 * error_rate("cz", pair) + sum(error_rate("measure", (qubit,)) for qubit in pair)

    links: list[Qubits] = sorted(device().target["cz"], key=lambda pair: (flaws(pair), pair))
    chosen = list(links[0][:size])
    while len(chosen) < size:
        chosen.append(next(outer for inner, outer in links if inner in chosen and outer not in chosen))
    return tuple(chosen)
