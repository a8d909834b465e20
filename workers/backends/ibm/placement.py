"""Chooses a device for a circuit, and translates the circuit for it."""

import base64
import io
import math
import zlib
from collections.abc import Callable

from qiskit import QuantumCircuit, qpy
from qiskit.transpiler import TranspilerError
from qiskit_ibm_runtime import IBMBackend

from curriculum.catalogue import say
from workers.backends.qiskit_circuit import operations, transpiler_for
from workers.messages.devices import Device
from workers.refusal import Refusal

# A job's bound is a few times its likely length: loading, then a pause and the circuit for each shot.
_LOADING_SECONDS = 2
_USUAL_PAUSE_SECONDS = 250e-6
_SHOT_OVERHEAD_SECONDS = 100e-6
_MARGIN = 3
_SHORTEST_BOUND = 30
_LONGEST_BOUND = 3 * 3600  # IBM takes no more.


def place(
    circuit: QuantumCircuit, shots: int, devices: list[Device], name: str | None, load: Callable[[str], IBMBackend]
) -> tuple[Device, QuantumCircuit, int]:
    """The device, the circuit in its gates, and the seconds to allow the job.

    It is the named device, else the least busy that fits. If none does, the least busy one says why.
    """
    refusals = []
    for device in _candidates(devices, name, circuit.num_qubits):
        backend = load(device.name)
        try:
            native = _transpiled(circuit, shots, backend)
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        seconds = _LOADING_SECONDS + shots * _shot_seconds(native, backend)
        return device, native, min(max(_SHORTEST_BOUND, math.ceil(_MARGIN * seconds)), _LONGEST_BOUND)
    raise refusals[0]


def unpacked(text: str) -> QuantumCircuit:
    return qpy.load(io.BytesIO(zlib.decompress(base64.b64decode(text))))[0]


def packed(circuit: QuantumCircuit) -> str:
    file = io.BytesIO()
    qpy.dump(circuit, file)
    return base64.b64encode(zlib.compress(file.getvalue())).decode()


def _shot_seconds(native: QuantumCircuit, backend: IBMBackend) -> float:
    """By the device's own figures: its pause between shots, then the circuit as if every condition held."""
    free_at = [0.0] * native.num_qubits
    for name, qubits in operations(native, range(native.num_qubits)):
        properties = backend.target[name].get(qubits)
        end = max(free_at[qubit] for qubit in qubits) + (getattr(properties, "duration", None) or 0)
        for qubit in qubits:
            free_at[qubit] = end
    pause = getattr(backend.configuration(), "default_rep_delay", _USUAL_PAUSE_SECONDS)
    return pause + _SHOT_OVERHEAD_SECONDS + max(free_at)


def _candidates(devices: list[Device], name: str | None, num_qubits: int) -> list[Device]:
    if name is not None and devices:
        names = ", ".join(f"`{each.name}`" for each in devices)
        devices = [each for each in devices if each.name == name]
        if not devices:
            raise Refusal("invalid_argument", say("ibm-unknown-device", names=names))
        if not devices[0].operational:
            raise Refusal("backend_unavailable", say("ibm-device-offline", device=name))
    working = [each for each in devices if each.operational]
    if not working:
        raise Refusal("backend_unavailable", say("ibm-no-device"))
    largest = max(working, key=lambda each: each.qubits)
    if largest.qubits < num_qubits:
        message = say("ibm-too-many-qubits", count=num_qubits, device=largest.name, limit=largest.qubits)
        raise Refusal("limit_exceeded", message)
    return sorted((each for each in working if each.qubits >= num_qubits), key=lambda each: each.pending_jobs)


def _transpiled(circuit: QuantumCircuit, shots: int, backend: IBMBackend) -> QuantumCircuit:
    target = backend.target
    if circuit.has_control_flow_op() and "if_else" not in target:
        raise Refusal("backend_unavailable", say("ibm-no-control-flow", device=backend.name))
    most = getattr(backend.configuration(), "max_shots", None)
    if most and shots > most:
        raise Refusal("limit_exceeded", say("ibm-too-many-shots", device=backend.name, limit=most))
    try:
        return transpiler_for(target).run(circuit)
    except TranspilerError as error:
        message = say("ibm-cannot-transpile", device=backend.name, reason=error.message[:300])
        raise Refusal("backend_unavailable", message) from None
