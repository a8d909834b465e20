"""The verdict on an answer: exact, so always the same."""

from curriculum.catalogue import say
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from workers.grading.judge import Judge
from workers.messages.diagnoses import Diagnosis
from workers.program.program import Program
from workers.refusal import Refusal
from workers.simulation.walk import MAX_BRANCHES, TooManyBranches


def grade(
    program: Program, criteria: Criteria, context: GradingContext | None = None, source: str | None = None
) -> Diagnosis | None:
    """None for a right answer. `context` sharpens a diagnosis, and the answer's `source` adds `failing_circuit`."""
    judge, context = Judge(program, criteria), context or GradingContext()
    # The search for a mistake is most of the grader, and a command that checks a right answer never loads it.
    if fault := judge.formal_fault(judge.plan):
        from workers.grading.diagnosis.report import of_fault

        return of_fault(judge, fault, context)
    try:
        final = judge.run(judge.plan)
    except TooManyBranches:
        raise Refusal("limit_exceeded", say("mistake-too-many-branches", limit=MAX_BRANCHES)) from None
    if misses := judge.misses(final):
        from workers.grading.diagnosis.report import of_results

        return of_results(judge, final, misses, context, source)
    return None
