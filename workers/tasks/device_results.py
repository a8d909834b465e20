"""The steps of a run on a real device that need no word from IBM: before it, and after."""

from workers import limits
from workers.backends.ibm import vetting
from workers.backends.ibm.comparison import compare
from workers.grading.sampled import held_against
from workers.messages.base import Done
from workers.messages.hardware import Compare, Compared, Vet
from workers.qasm.loading import load
from workers.tasks.circuits import bit_order
from workers.tasks.listing import listed_counts, listed_probabilities


def vet(request: Vet) -> Done:
    vetting.vet(load(request.circuit, limits.HARDWARE_QUBITS))
    return Done()


def compare_with_ideal(request: Compare) -> Compared:
    program = load(request.circuit, limits.HARDWARE_QUBITS)
    ideal = compare(program, request.counts)
    counts, other_shots = listed_counts(request.counts)
    compared = Compared(
        counts=counts,
        other_shots=other_shots,
        bit_order=bit_order(program),
        fidelity=ideal.fidelity,
        explanation=ideal.explanation,
        warnings=[*program.warnings, *ideal.warnings],
    )
    if ideal.probabilities is not None:
        compared.probabilities, compared.other_probability = listed_probabilities(ideal.probabilities)
    if request.criteria and (held := held_against(request.criteria, request.counts)):
        compared.counts_meet_criteria, compared.counts_note = held
    return compared
