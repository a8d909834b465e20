"""Validating and running a circuit."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.backends.choice import simulator
from workers.backends.protocol import Run
from workers.messages.circuits import Ran, Simulate, Validate, Validation
from workers.program.plan import qubits_of
from workers.program.program import Gate, Measure, Program, nested
from workers.qasm.loading import load
from workers.refusal import Notice, Refusal
from workers.tasks.listing import listed_counts, listed_probabilities


def validate(request: Validate) -> Validation:
    try:
        program = load(request.circuit)
    except Refusal as refusal:
        if refusal.code != "invalid_circuit":
            raise
        return Validation(valid=False, errors=refusal.errors)
    depths = [0] * program.num_qubits
    for op in nested(program.ops):
        depth = 1 + max((depths[qubit] for qubit in qubits_of(op)), default=0)
        for qubit in qubits_of(op):
            depths[qubit] = depth
    names = Counter(op.name[:40] for op in nested(program.ops) if isinstance(op, Gate))
    return Validation(
        valid=True,
        warnings=list(program.warnings),
        num_qubits=program.num_qubits,
        num_bits=program.num_bits,
        depth=max(depths, default=0),
        gate_counts=dict(names.most_common(limits.LISTED_OUTCOMES)),
        num_measurements=sum(isinstance(op, Measure) for op in nested(program.ops)),
    )


def run(request: Simulate) -> Ran:
    program = load(request.circuit)
    result = simulator(request.backend).run(program, request.shots, request.seed)
    counts, other_shots = listed_counts(result.counts)
    probabilities, other_probability = listed_probabilities(result.ideal.distribution.top(limits.LISTED_OUTCOMES))
    ran = Ran(
        counts=counts,
        other_shots=other_shots,
        probabilities=probabilities,
        other_probability=other_probability,
        device=result.device,
        counts_note=say("run-counts-beside-ideal") if result.device else None,
        num_qubits=program.num_qubits,
        bit_order=bit_order(program),
        warnings=[*program.warnings, *result.warnings, *_caveats(program, result, request.return_statevector)],
    )
    state = result.ideal.state
    if request.return_statevector and state is not None and program.num_qubits <= limits.STATEVECTOR_QUBITS:
        ran.statevector = (np.column_stack([state.real, state.imag]).round(14) + 0.0).tolist()
    return ran


def bit_order(program: Program) -> str | None:
    if program.num_bits < 2:
        return None
    return say("run-bit-order", first=program.bit_names[0][:40], last=program.bit_names[-1][:40])


def _caveats(program: Program, result: Run, wants_state: bool) -> Iterator[Notice]:
    if not result.counts:
        yield program.start.notice("no_measurement", say("run-no-measurement"))
    elif not result.ideal.exact:
        yield program.start.notice("estimated", say("run-estimated"))
    if wants_state and program.num_qubits > limits.STATEVECTOR_QUBITS:
        yield program.start.notice("statevector_too_large", say("run-state-too-large", limit=limits.STATEVECTOR_QUBITS))
    elif wants_state and result.ideal.state is None:
        yield program.start.notice("no_single_state", say("run-no-single-state"))
