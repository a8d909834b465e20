"""Validating and running a circuit."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.backends.choice import simulator
from workers.backends.protocol import Run
from workers.messages.circuits import Ran, Simulate, Validate, Validation
from workers.program.narrowing import qubits_in_use
from workers.program.program import Gate, Measure, Program, nested, qubits_of
from workers.refusal import Notice, Refusal, quoted
from workers.simulation.outcomes import Simulation
from workers.simulation.values import values_of
from workers.syntax import Syntax, is_python
from workers.tasks.listing import listed_counts, listed_probabilities, listed_values
from workers.tasks.loading import load_declared, simulable


def validate(request: Validate) -> Validation:
    try:
        program = simulable(load_declared(request.circuit, None, allow_missing_inputs=True))
    except Refusal as refusal:
        if refusal.code != "invalid_circuit":
            raise
        return Validation(valid=False, errors=refusal.errors, syntax=_apparent_syntax(request.circuit))
    depths = [0] * program.num_qubits
    for op in nested(program.ops):
        depth = 1 + max((depths[qubit] for qubit in qubits_of(op)), default=0)
        for qubit in qubits_of(op):
            depths[qubit] = depth
    names = Counter(op.name[:40] for op in nested(program.ops) if isinstance(op, Gate))
    return Validation(
        valid=True,
        syntax=program.syntax,
        warnings=list(program.warnings),
        num_qubits=program.num_declared_qubits,
        num_bits=program.num_bits,
        num_qubits_in_use=len(qubits_in_use(program)),
        inputs=[quoted(name) for name in program.missing_inputs[: limits.LISTED_OUTCOMES]],
        depth=max(depths, default=0),
        gate_counts=dict(names.most_common(limits.LISTED_OUTCOMES)),
        num_measurements=sum(isinstance(op, Measure) for op in nested(program.ops)),
    )


def _apparent_syntax(circuit: str) -> Syntax:
    """Of a circuit that does not load."""
    if is_python(circuit):
        return "qiskit"
    return "openqasm2" if re.search(r"OPENQASM\s+2", circuit, re.IGNORECASE) else "openqasm3"


def run(request: Simulate) -> Ran:
    program = simulable(load_declared(request.circuit, request.inputs), past=limits.STATEVECTOR_QUBITS)
    result = simulator(request.backend).run(program, request.shots, request.seed)
    counts, other_shots = listed_counts(result.counts)
    probabilities, other_probability = _probabilities(result.ideal)
    ran = Ran(
        counts=counts,
        other_shots=other_shots,
        probabilities=probabilities,
        other_probability=other_probability,
        device=result.device,
        counts_note=say("run-counts-beside-ideal") if result.device else None,
        num_qubits=program.num_declared_qubits,
        bit_order=bit_order(program),
        warnings=[*program.warnings, *result.warnings, *_caveats(program, result, request.return_statevector)],
    )
    state = result.ideal.state
    if request.return_statevector and state is not None and program.num_declared_qubits <= limits.STATEVECTOR_QUBITS:
        ran.statevector = (np.column_stack([state.real, state.imag]).round(14) + 0.0).tolist()
    if program.outputs:
        values = values_of(program, result.ideal, request.shots, request.seed)
        ran.values, complete = listed_values(values.chances)
        if not values.exact:
            ran.warnings.append(program.start.notice("estimated", say("run-values-estimated")))
        if not complete:
            ran.warnings.append(program.start.notice("shortened", say("run-values-cut")))
    return ran


def _probabilities(ideal: Simulation) -> tuple[dict[str, float], float]:
    if ideal.random_bits is None:
        return listed_probabilities(ideal.distribution.top(limits.LISTED_OUTCOMES))
    listed, _ = listed_probabilities(dict.fromkeys(ideal.counts, 0.5**ideal.random_bits))
    return listed, round(1 - sum(listed.values()), 9)


def bit_order(program: Program) -> str | None:
    if program.num_bits < 2:
        return None
    return say("run-bit-order", first=program.bit_names[0][:40], last=program.bit_names[-1][:40])


def _caveats(program: Program, result: Run, wants_state: bool) -> Iterator[Notice]:
    if not result.counts:
        if not any(value.reads for value in program.outputs.values()):
            yield program.start.notice("no_measurement", say("run-no-measurement"))
    elif result.ideal.random_bits:
        yield program.start.notice("shortened", say("wide-equally-likely", bits=result.ideal.random_bits))
    elif not result.ideal.exact:
        yield program.start.notice("estimated", say("run-estimated"))
    if wants_state and program.num_declared_qubits > limits.STATEVECTOR_QUBITS:
        yield program.start.notice("statevector_too_large", say("run-state-too-large", limit=limits.STATEVECTOR_QUBITS))
    elif wants_state and result.ideal.state is None:
        yield program.start.notice("no_single_state", say("run-no-single-state"))
