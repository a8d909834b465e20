"""`explain_result`: what each statement did, what the circuit shows, and whether a result is really its own."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from curriculum.catalogue import say
from curriculum.course import GateDescription
from workers import limits
from workers.explaining.counts.judging import judge
from workers.explaining.counts.reading import read_counts
from workers.explaining.entanglement import entangled_groups, entangled_in
from workers.explaining.given import compare_statevector, read_initial_state, read_statevector
from workers.explaining.kets import ket_text
from workers.explaining.outcomes import outcomes_of, summary_of
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.trace import Trace, concepts_of
from workers.explaining.wording import named, order_text, sentences, split_kets, state_text, warnings_of
from workers.messages.explanations import ConceptId, Explanation
from workers.program.narrowing import declared_numbers
from workers.program.plan import plan_of
from workers.program.program import Program
from workers.refusal import Notice

_BY_RANK: tuple[ConceptId, ...] = ("feed_forward", "interference", "entanglement", "phase", "superposition")


def explain(
    program: Program,
    descriptions: Mapping[str, GateDescription],
    counts: Mapping[str, float] | None,
    statevector: list[list[float]] | None,
    initial_state: str | None = None,
) -> Explanation:
    """Empty `counts`, which is what a circuit with no measurement gives, and an empty `statevector` count as none."""
    read = read_counts(counts, plan_of(program)) if counts else None
    shots = read.shots if read else None
    start, notices = read_initial_state(initial_state, program)
    given = read_statevector(statevector, program.num_qubits) if statevector else None
    trace, simulated = Trace(program, descriptions, start), SimulatedCircuit(program, start)
    judgement = judge(shots, simulated) if shots else None
    outcomes = outcomes_of(simulated, shots, partial=judgement is not None and judgement.partial)
    reply = Explanation(
        gate_breakdown=trace.steps,
        num_steps=trace.num_steps,
        num_qubits=program.num_declared_qubits,
        initial_state=None if start is None else split_kets(ket_text(start), program),
        counts_reading=(read and read.reading) or None,
        bit_order=order_text(program.qubit_names) or say("explain-order-single"),
        dominant_outcomes=outcomes.dominant,
        missing_outcomes=outcomes.missing,
        outcomes_explanation=outcomes.explanation,
        warnings=[],
    )
    if judgement:
        reply.counts_match_circuit, reply.counts_verdict = judgement.matches, judgement.verdict
        reply.counts_explanation = judgement.message
    if given is not None:
        reply.statevector_summary = summary_of(given)
        reply.statevector_matches_circuit, reply.statevector_explanation = compare_statevector(given, simulated)
    elif simulated.branches:
        reply.statevector_summary = summary_of(simulated.branches.states)
    if simulated.branches and program.num_qubits:
        reply.final_state = state_text(simulated.branches, program, simulated.slots)
        reply.entangled_qubits, reply.entanglement = _entanglement(simulated)
    if concept := _key_concept(trace, simulated, bool(reply.entangled_qubits)):
        reply.concept_id = concept
        reply.key_concept = say("explain-concept", concept=concept)
        reply.concept_explanation = say("explain-concept-meaning", concept=concept)
    reply.warnings = warnings_of(program, [*notices, *_notices(reply, trace, simulated)])
    if program.idle_qubits:
        _renumber(reply, declared_numbers(program))
    return reply


def _renumber(reply: Explanation, declared: Sequence[int]) -> None:
    """A reply numbers the qubits as they were declared."""

    def groups(found: list[list[int]] | None) -> list[list[int]] | None:
        return found and [[declared[qubit] for qubit in group] for group in found]

    reply.entangled_qubits = groups(reply.entangled_qubits)
    for step in reply.gate_breakdown:
        singles = step.qubit, step.control, step.target
        step.qubit, step.control, step.target = (None if qubit is None else declared[qubit] for qubit in singles)
        step.qubits = step.qubits and [declared[qubit] for qubit in step.qubits]
        step.entangled_qubits = groups(step.entangled_qubits)


def _entanglement(simulated: SimulatedCircuit) -> tuple[list[list[int]], str | None]:
    assert simulated.branches is not None
    if simulated.state is not None:
        groups, complete = entangled_groups(simulated.state), True
    else:
        groups, complete = entangled_in(simulated.branches, simulated.slots)
    names = simulated.program.qubit_names
    if not groups:
        text = say("explain-not-entangled" if complete else "explain-entanglement-unknown")
        return [], text if len(names) > 1 else None
    key = "explain-entangled" if simulated.state is not None else "explain-entangled-by-branch"
    texts = [say(key, qubits=named(names, group)) for group in groups[:3]]
    return groups[:12], sentences(*texts, say("explain-entangled-meaning"))


def _key_concept(trace: Trace, simulated: SimulatedCircuit, ends_entangled: bool) -> ConceptId | None:
    """The most advanced concept that a state showed. None if the states that would tell are out of reach."""
    reached = set(trace.concepts)
    if simulated.branches:
        reached |= concepts_of(simulated.branches)
    if ends_entangled and "feed_forward" not in reached:
        assert simulated.branches is not None
        # Interference that gathers most shots on one outcome is the point, whatever entanglement is left: Grover.
        gathered = "interference" in reached and (np.abs(simulated.branches.states) ** 2).sum(axis=0).max() > 0.51
        return "interference" if gathered else "entanglement"
    fallback: ConceptId | None = None if trace.lost_at and not simulated.branches else "basis_state"
    return next((concept for concept in _BY_RANK if concept in reached), fallback)


def _notices(reply: Explanation, trace: Trace, simulated: SimulatedCircuit) -> Iterator[Notice]:
    start = simulated.program.start
    if trace.num_steps > len(trace.steps):
        yield start.notice("shortened", say("explain-cut-steps", shown=len(trace.steps), total=trace.num_steps))
    if trace.lost_at:
        yield trace.lost_at.notice("shortened", say("explain-cut-states", line=str(trace.lost_at.line)))
    if simulated.wide:
        yield start.notice("no_state", say("wide-no-state", limit=limits.SIMULATED_QUBITS))
    elif simulated.shots:
        yield start.notice("estimated", say("explain-sampled", shots=simulated.shots))
    elif simulated.branches is None:
        yield start.notice("not_simulated", say("explain-not-simulated"))
    elif simulated.state is None:
        yield start.notice("no_single_state", say("explain-mixture"))
    if summary := reply.statevector_summary:
        shown = max(len(summary.non_zero_amplitudes), len(summary.zero_amplitudes))
        if max(summary.num_non_zero, summary.num_zero) > shown:
            yield start.notice("shortened", say("explain-cut-amplitudes", limit=shown))
