"""On every built-in exercise: the way an answer is written changes no verdict, and what it does decides."""

from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from curriculum.catalogue import speaking
from curriculum.criteria import Rules
from curriculum.loading import BUILT_IN, CourseSource
from tests.workers.grading.metamorphic.mutants import mutants
from tests.workers.grading.metamorphic.reference import results_are_right
from tests.workers.grading.metamorphic.rewrites import REWRITES, Answer, with_measurements_deferred
from workers.grading.judge import Judge
from workers.grading.requirements import OutcomeRequirement
from workers.qasm.loading import load
from workers.refusal import Refusal

COURSES = [CourseSource(folder).load("en") for folder in BUILT_IN.values()]
EXERCISES = {course.full_id(exercise): exercise for course in COURSES for _, _, exercise in course.places()}

every_exercise = pytest.mark.parametrize("name", EXERCISES)
loaded = cache(load)


def fault(program, criteria):
    """Why it fails, without the search for a diagnosis. None for a pass."""
    with speaking("en"):
        judge = Judge(program, criteria)
        if found := judge.formal_fault(judge.plan):
            return found.message
        return "results" if judge.misses(judge.run(judge.plan)) else None


def right_answers(name):
    return [EXERCISES[name].solution, *EXERCISES[name].other_solutions]


@every_exercise
def test_a_rewrite_that_keeps_the_meaning_keeps_the_pass(name):
    criteria, chance = EXERCISES[name].criteria, Random(name)
    answers = [Answer(text, loaded(text), criteria) for text in right_answers(name)]
    without_rules = criteria.model_copy(update={"rules": Rules()})
    tried = 0
    for rewrite, asked in [*((each, criteria) for each in REWRITES), (with_measurements_deferred, without_rules)]:
        for answer in chance.sample(answers, len(answers)):
            statements = rewrite(answer, chance)
            if statements not in (None, answer.statements):
                text = "\n".join(statements)
                assert fault(load(text), asked) is None, f"{rewrite.__name__}:\n{text}"
                tried += 1
                break
    assert tried >= 3


@every_exercise
def test_a_mutant_gets_the_verdict_that_qiskit_gives_it(name):
    criteria, chance = EXERCISES[name].criteria, Random(name)
    program = loaded(chance.choice(right_answers(name)))
    assert results_are_right(program, criteria)
    for kind, mutant in mutants(program, chance):
        try:
            found = fault(mutant, criteria)
        except Refusal as refusal:
            assert refusal.code == "limit_exceeded"  # The change made a loop endless.
            continue
        # The reference knows no rule, so it has no say on a mutant that breaks one.
        if found in (None, "results"):
            assert results_are_right(mutant, criteria) == (found is None), f"{kind}: {mutant.ops}"


@pytest.mark.parametrize("name", [name for name, each in EXERCISES.items() if each.criteria.input_qubits()])
def test_a_reset_that_wipes_the_inputs_fails(name):
    criteria, text = EXERCISES[name].criteria, EXERCISES[name].solution
    answer = Answer(text, loaded(text), criteria)
    resets = [f"reset {qubit};" for qubit in answer.program.qubit_names]
    wiped = answer.with_at(answer.body - 1, answer.statements[answer.body - 1], *resets)
    assert fault(load("\n".join(wiped)), criteria.model_copy(update={"rules": Rules()})) == "results"


@every_exercise
def test_built_in_criteria_mean_never_and_read_the_register_named(name):
    criteria = EXERCISES[name].criteria
    possible = [sum(map(bool, each.distribution.values())) for each in criteria.all_checks() if each.distribution]
    assert criteria.no_other_outcomes or all(count == 2 ** criteria.bit_count() for count in possible)
    assert criteria.read_register or not criteria.read


# Their prompts accept some outcomes alike, whatever the box, or their solutions never give some.
WITH_FREE_OUTCOMES = {
    *(f"advanced/{name}-a" for name in ("3-5", "3-6", "7-5", "7-6", "8-5")),
    *(f"puzzles/{name}-a" for name in ("2-5", "3-1", "8-6", "9-1", "9-2", "9-4", "9-5", "9-6")),
}


@pytest.mark.parametrize("name", [name for name, exercise in EXERCISES.items() if exercise.criteria.cases])
def test_some_hidden_case_fails_an_answer_that_reports_one_outcome_for_another(name):
    judge = Judge(loaded(EXERCISES[name].solution), EXERCISES[name].criteria)
    final = judge.run(judge.plan)
    unnoticed = []
    for requirement in judge.cases.requirements:
        outcomes = range(1 << len(judge.bits)) if isinstance(requirement, OutcomeRequirement) else ()
        for outcome, reported in permutations(outcomes, 2):
            chances = final.outcomes.copy()
            chances[:, reported] += chances[:, outcome]
            chances[:, outcome] = 0
            values = np.column_stack([chances, np.vecdot(chances, requirement.accepted[final.cases])])
            if ((values >= requirement.low[final.cases]) & (values <= requirement.high[final.cases])).all():
                unnoticed.append((outcome, reported))
    assert bool(unnoticed) == (name in WITH_FREE_OUTCOMES), unnoticed
