"""Grading an answer. Its shots only illustrate the verdict, so they are left out where they would delay it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.backends.choice import simulator
from workers.explaining.entanglement import is_product
from workers.grading.requirements import SHOTS, ZERO
from workers.grading.sampled import held_against
from workers.grading.verdict import grade
from workers.messages.circuits import Grade, Graded
from workers.program.plan import plan_of
from workers.program.program import Gate, Program
from workers.refusal import Notice, Refusal
from workers.simulation.branches import Branches
from workers.simulation.matrices import Complexes, expand
from workers.simulation.outcomes import Simulation, flow_of
from workers.simulation.walk import TooManyBranches, Walk, act_ideally
from workers.tasks.answers import answer_text, as_typed, load_answer, refusal_as_typed, typed_column
from workers.tasks.listing import listed_counts

# Work is counted in amplitudes that a gate goes through, and never timed, so an answer always gets the same reply.
_IDEAL_WORK = 2**26
_NOISY_WORK = 2**18  # Noise repeats it for each shot.
_LEAST_WORK = 2**10  # Of one gate, however small the state.
_MOST_QUBITS = 20


class _TooLong(Exception):
    pass


class _QuickRun(NamedTuple):
    ideal: Simulation
    work: int


def check(request: Grade) -> Graded:
    if not (completion := request.completion):
        return _graded(request)
    try:
        graded = _graded(request)
    except Refusal as refusal:
        raise refusal_as_typed(refusal, completion) from None
    note = Notice(code="gates_alone", message=say("run-gates-alone"), line=1, column=1, source_line="")
    graded.warnings = as_typed([note, *graded.warnings], completion)
    if (diagnosis := graded.diagnosis) and diagnosis.line and diagnosis.column:
        diagnosis.column = typed_column(diagnosis.line, diagnosis.column, completion)
    return graded


def _graded(request: Grade) -> Graded:
    program = load_answer(request)
    diagnosis = grade(program, request.criteria, request.context, answer_text(request))
    graded = Graded(diagnosis=diagnosis, counts={}, other_shots=0, warnings=list(program.warnings))
    quick = _quick_run(program, request.seed)
    if quick is None:
        graded.counts_note = say("run-counts-skipped")
        return graded
    graded.counts, graded.other_shots = listed_counts(quick.ideal.counts)
    graded.concepts = [] if diagnosis else list(_concepts(quick.ideal.state))
    if request.backend != "local":
        _add_noise(graded, program, request, quick.work)
    return graded


def _quick_run(program: Program, seed: int) -> _QuickRun | None:
    """The circuit as written, where the grader ran it with hidden boxes and inputs."""
    work = 0

    def act(gate: Gate, states: Complexes) -> None:
        nonlocal work
        for leaf in expand(gate):
            work += max(states.size, _LEAST_WORK)
            if work > _IDEAL_WORK:
                raise _TooLong
            act_ideally(leaf, states)

    if program.num_qubits > _MOST_QUBITS:
        return None
    plan = plan_of(program)
    try:
        branches = Walk(flow_of(plan), act).run(Branches.start(program.num_qubits, program.num_slots))
    except (_TooLong, TooManyBranches, Refusal):
        return None
    return _QuickRun(Simulation.of(plan, branches, SHOTS, np.random.default_rng(seed)), work)


def _add_noise(graded: Graded, program: Program, request: Grade, work: int) -> None:
    """Where it cannot, the ideal counts stay."""
    graded.counts_note = say("run-counts-not-noisy")
    if program.num_qubits > limits.NOISY_QUBITS or work > _NOISY_WORK:
        return
    backend = simulator(request.backend)
    try:
        run = backend.run(program, SHOTS, request.seed)
    except Refusal:
        return
    graded.counts, graded.other_shots = listed_counts(run.counts)
    graded.device, graded.counts_note = run.device, say("run-counts-noisy")
    graded.warnings += run.warnings
    if not graded.diagnosis and (held := held_against(request.criteria, run.counts)):
        graded.counts_meet_criteria, graded.counts_note = held


def _concepts(state: Complexes | None) -> Iterator[str]:
    if state is not None and np.abs(state).max() ** 2 < 1 - ZERO:
        yield "superposition"
        if not is_product(state):
            yield "entanglement"
