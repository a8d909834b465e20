"""The steps of a run on a real device that need no word from IBM: before it, and after."""

from workers.backends.ibm import vetting
from workers.backends.ibm.comparison import compare
from workers.grading.sampled import held_against
from workers.messages.base import Done
from workers.messages.hardware import Compare, Compared, Vet
from workers.tasks.circuits import bit_order
from workers.tasks.listing import listed_counts, listed_probabilities
from workers.tasks.loading import load_declared, without_idle_qubits


def vet(request: Vet) -> Done:
    vetting.vet(without_idle_qubits(load_declared(request.circuit, request.inputs)))
    return Done()


def compare_with_ideal(request: Compare) -> Compared:
    program = without_idle_qubits(load_declared(request.circuit, request.inputs))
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
