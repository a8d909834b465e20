"""The verdict on an answer: exact, so always the same."""

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.comparison import compare
from workers.grading.diagnosis.naming import name_mistake
from workers.grading.judge import Judge
from workers.grading.replies import Diagnosis, Finding
from workers.program.program import Program
from workers.refusal import Refusal
from workers.simulation.walk import MAX_BRANCHES, TooManyBranches


def grade(program: Program, criteria: Criteria) -> Diagnosis | None:
    """None for a right answer."""
    judge = Judge(program, criteria)
    if fault := judge.formal_fault(judge.plan):
        return _diagnosis(fault)
    try:
        ending = judge.run(judge.plan)
    except TooManyBranches:
        raise Refusal("limit_exceeded", say("mistake-too-many-branches", limit=MAX_BRANCHES)) from None
    misses = judge.misses(ending)
    if not misses:
        return None
    target, rows = min(misses, key=lambda miss: miss[1][0])
    comparison = compare(program, judge.cases, ending, target, rows[0])
    diagnosis = _diagnosis(name_mistake(judge, ending, misses))
    diagnosis.message += "\n" + comparison.text()
    diagnosis.expected, diagnosis.obtained = comparison.expected, comparison.obtained
    diagnosis.failing_case = comparison.failing_case or None
    return diagnosis


def _diagnosis(mistake: Finding) -> Diagnosis:
    line = mistake.site.line if mistake.site else None
    message = say("mistake-at-line", line=line, message=mistake.message) if line else mistake.message
    return Diagnosis(code=mistake.code, message=f"{mistake.lead}\n{message}".strip(), line=line)
