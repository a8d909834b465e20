"""Aer with the noise of a real device's snapshot, cut down to the qubits in use."""

from collections.abc import Sequence
from random import Random

from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator
from qiskit_aer.noise import NoiseModel, ReadoutError

from curriculum.catalogue import say
from workers import limits
from workers.backends import snapshot
from workers.backends.aer import succeeded
from workers.backends.local import LocalBackend
from workers.backends.noisy_walk import sample_noisily
from workers.backends.protocol import Run
from workers.backends.qiskit_circuit import (
    NeedsProcessor,
    check_size,
    operations,
    read_counts,
    to_qiskit,
    transpiler_for,
)
from workers.program.plan import plan_of
from workers.program.program import Program, While, nested

_CHEAP_QUBITS = 7  # Routing may borrow qubits up to this total; each one at least doubles the work.
_AER_CONDITIONS = 64  # Aer tests each one in every shot: past this, the walk is much faster.
_BROKEN = 0.2  # The error rate of a link that is out of order.

# Rough costs of one operation in Aer, to choose a method and to refuse at once what cannot end in time.
_SHOT_SECONDS = 5e-6
_AMPLITUDE_SECONDS = 5e-9
_DENSITY_ENTRY_SECONDS = 8e-9


class NoisyBackend:
    def __init__(self) -> None:
        self._local = LocalBackend()
        self._aer = AerSimulator(enable_truncation=False)
        self._transpiler = transpiler_for(snapshot.device().target)

    def run(self, program: Program, shots: int, seed: int) -> Run:
        if program.num_qubits > limits.NOISY_QUBITS:
            message = say("noisy-too-many-qubits", count=program.num_qubits, limit=limits.NOISY_QUBITS)
            raise program.start.past_limit(message)
        if any(isinstance(op, While) for op in nested(program.ops)):
            check_size(program)
            # First, since the ideal run is the one that can tell that a loop never ends.
            ideal = self._local.run(program, shots, seed).ideal
            counts = sample_noisily(program, shots, seed) if ideal.counts else {}
        else:
            counts = self._counts(program, shots, seed) if plan_of(program).measures else {}
            ideal = self._local.run(program, shots, seed).ideal
        return Run(counts, ideal, device=snapshot.device().name)

    def _counts(self, program: Program, shots: int, seed: int) -> dict[str, int]:
        try:
            circuit, readout = to_qiskit(program)
        except NeedsProcessor:
            check_size(program)
            return sample_noisily(program, shots, seed)
        if circuit.count_ops().get("if_else", 0) > _AER_CONDITIONS:
            return sample_noisily(program, shots, seed)
        native, qubits = self._placed(circuit)
        steps = list(operations(native, range(len(qubits))))
        if not any(name == "measure" for name, _ in steps):
            return read_counts(readout, {0: shots})
        by_shots = len(steps) * shots * (_SHOT_SECONDS + 2 ** len(qubits) * _AMPLITUDE_SECONDS)
        at_once = len(steps) * 4 ** len(qubits) * _DENSITY_ENTRY_SECONDS if _measures_last(native) else by_shots
        if min(by_shots, at_once) > limits.JOB_SECONDS * 0.75:
            raise program.start.past_limit(say("noisy-too-long", gates=len(steps), qubits=len(qubits), shots=shots))
        result = self._aer.run(
            native,
            shots=shots,
            seed_simulator=_spread(seed),
            noise_model=_noise(set(steps), qubits, exact=at_once < by_shots),
            method="density_matrix" if at_once < by_shots else "statevector",
        ).result()
        counts = succeeded(result).data(0)["counts"]
        return read_counts(readout, {int(bits, 16): count for bits, count in counts.items()})

    def _placed(self, circuit: QuantumCircuit) -> tuple[QuantumCircuit, Sequence[int]]:
        """The circuit in native gates, and the device's qubit behind each of its own."""
        native = self._transpiler.run(circuit)
        steps = set(operations(native, range(native.num_qubits)))
        qubits: Sequence[int] = range(native.num_qubits)
        used = len({qubit for _, where in steps for qubit in where})
        if used > max(circuit.num_qubits, _CHEAP_QUBITS) or any(snapshot.error_rate(*step) > _BROKEN for step in steps):
            qubits = snapshot.patch(circuit.num_qubits)
            native = transpiler_for(snapshot.cut(qubits)).run(circuit)
        return _without_idle_qubits(native, qubits)


def _without_idle_qubits(native: QuantumCircuit, qubits: Sequence[int]) -> tuple[QuantumCircuit, list[int]]:
    steps = [step for step in native.data if step.name != "barrier"]
    used = list(dict.fromkeys(qubit for step in steps for qubit in step.qubits))
    small = QuantumCircuit(used, *native.cregs)
    for step in steps:
        small._append(step)
    return small, [qubits[native.find_bit(qubit).index] for qubit in used]


def _measures_last(native: QuantumCircuit) -> bool:
    """Whether Aer can draw every shot from one density matrix."""
    measured = set()
    for step in native.data:
        if step.name == "measure":
            measured.update(step.qubits)
        elif step.is_control_flow() or not measured.isdisjoint(step.qubits):
            return False
    return True


def _noise(steps: set[tuple[str, snapshot.Qubits]], qubits: Sequence[int], exact: bool) -> NoiseModel:
    error_of = snapshot.gate_error if exact else snapshot.pauli_error
    model = NoiseModel(basis_gates=snapshot.device().operation_names)
    for name, where in sorted(steps):
        physical = tuple(qubits[qubit] for qubit in where)
        if name == "measure":
            wrong = snapshot.error_rate(name, physical)
            model.add_readout_error(ReadoutError([[1 - wrong, wrong], [wrong, 1 - wrong]]), where)
        elif (error := error_of(name, physical)) is not None:
            model.add_quantum_error(error, name, where)
    return model


def _spread(seed: int) -> int:
    """Aer seeds shot k with seed + k, so neighbouring seeds would share nearly all their shots."""
    return Random(seed).getrandbits(62)
