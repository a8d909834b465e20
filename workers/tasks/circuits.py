"""Validating, running and grading a circuit."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers import limits
from workers.backends.protocol import Backend, Run
from workers.explaining.entanglement import is_product
from workers.grading.requirements import SHOTS, ZERO
from workers.grading.sampled import held_against
from workers.grading.verdict import grade
from workers.program.plan import qubits_of
from workers.program.program import Gate, Measure, Program, nested
from workers.qasm.loading import load
from workers.refusal import Json, Notice, Refusal
from workers.simulation.matrices import Complexes
from workers.tasks.listing import listed_counts, listed_probabilities


def validate(circuit: str) -> Json:
    try:
        program = load(circuit)
    except Refusal as refusal:
        if refusal.code != "invalid_circuit":
            raise
        return {"valid": False, "errors": refusal.plain()["errors"]}
    depths = [0] * program.num_qubits
    for op in nested(program.ops):
        depth = 1 + max((depths[qubit] for qubit in qubits_of(op)), default=0)
        for qubit in qubits_of(op):
            depths[qubit] = depth
    names = Counter(op.name[:40] for op in nested(program.ops) if isinstance(op, Gate))
    return {
        "valid": True,
        "warnings": [warning.plain() for warning in program.warnings],
        "num_qubits": program.num_qubits,
        "num_bits": program.num_bits,
        "depth": max(depths, default=0),
        "gate_counts": dict(names.most_common(limits.LISTED_OUTCOMES)),
        "num_measurements": sum(isinstance(op, Measure) for op in nested(program.ops)),
    }


def run(circuit: str, backend: Backend, shots: int, seed: int, return_statevector: bool = False) -> Json:
    program = load(circuit)
    result = backend.run(program, shots, seed)
    warnings = [*program.warnings, *result.warnings, *_caveats(program, result, return_statevector)]
    reply = {
        "shots": shots,
        "seed": seed,
        "device": result.device,
        "counts_note": say("run-counts-beside-ideal") if result.device else None,
        "num_qubits": program.num_qubits,
        **listed_counts(result.counts),
        **listed_probabilities(result.ideal.distribution.top(limits.LISTED_OUTCOMES)),
        "bit_order": bit_order(program),
        "warnings": [warning.plain() for warning in warnings],
    }
    state = result.ideal.state
    if return_statevector and state is not None and program.num_qubits <= limits.STATEVECTOR_QUBITS:
        reply["statevector"] = (np.column_stack([state.real, state.imag]).round(14) + 0.0).tolist()
    return reply


def check(circuit: str, criteria: Json, backend: Backend, seed: int) -> Json:
    program, asked = load(circuit), Criteria.model_validate(criteria)
    diagnosis = grade(program, asked)
    result = backend.run(program, SHOTS, seed)
    reply = {
        "passed": diagnosis is None,
        "diagnosis": diagnosis and diagnosis.plain(),
        **listed_counts(result.counts),
        "warnings": [warning.plain() for warning in (*program.warnings, *result.warnings)],
        "concepts": [] if diagnosis else list(_concepts(result.ideal.state)),
    }
    if result.device:
        reply |= {"device": result.device, "counts_note": say("run-counts-noisy")}
        reply |= {} if diagnosis else held_against(asked, result.counts)
    return reply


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


def _concepts(state: Complexes | None) -> Iterator[str]:
    if state is not None and np.abs(state).max() ** 2 < 1 - ZERO:
        yield "superposition"
        if not is_product(state):
            yield "entanglement"
