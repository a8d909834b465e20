"""All that a wrong answer is told: its mistake, then what was expected beside what was obtained."""

from dataclasses import replace

from curriculum.catalogue import say
from curriculum.context import GradingContext
from workers.explaining.kets import ket_text
from workers.grading.comparison import compare
from workers.grading.diagnosis import replay
from workers.grading.diagnosis.misconceptions import behaviour_of, has_the_gates_of, recognised
from workers.grading.diagnosis.naming import name_mistake
from workers.grading.judge import Judge, Misses
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates
from workers.messages.diagnoses import Diagnosis


def of_fault(judge: Judge, fault: Finding, context: GradingContext) -> Diagnosis:
    """For an answer that was found wrong without being run."""
    return _diagnosis(fault, judge, fault, context)


def of_results(
    judge: Judge, final: FinalStates, misses: Misses, context: GradingContext, source: str | None
) -> Diagnosis:
    diagnosis = _diagnosis(name_mistake(judge, final, misses, context), judge, final, context)
    sides, case = compare(judge.program, judge.cases, final, misses)
    parts = [diagnosis.message, case.text(), say("compare-sides", expected=sides.expected, obtained=sides.obtained)]
    if diagnosis.code == "mismatch":
        parts.append(replay.trace(judge, case.number, sides.start))
    if sides.start is not None:
        diagnosis.initial_state = ket_text(sides.start)
        if sides.start[0] != 1:
            parts.append(say("compare-initial-state", state=diagnosis.initial_state))
    diagnosis.message = "\n".join(filter(None, parts))
    diagnosis.expected, diagnosis.obtained = sides.expected, sides.obtained
    diagnosis.expected_probabilities, diagnosis.obtained_probabilities = sides.probabilities
    diagnosis.expected_amplitudes, diagnosis.obtained_amplitudes = sides.amplitudes
    if case.definitions:
        diagnosis.failing_case = "\n".join(case.definitions.values())
        if source and not case.stray_error:
            diagnosis.failing_circuit = replay.with_definitions(source, judge.program, case.definitions)
    return diagnosis


def _diagnosis(finding: Finding, judge: Judge, outcome: Finding | FinalStates, context: GradingContext) -> Diagnosis:
    """A misconception that the course knows is said first, and what the grader found follows."""
    known = None
    if context.misconceptions and finding.message != say("mistake-no-gate"):
        known = recognised(behaviour_of(judge, outcome), judge.criteria, context.misconceptions)
    if known and finding.code == "mismatch" and not has_the_gates_of(judge.program, known):
        # Many slips lead to the same results: the course's code names only the one in its own circuit.
        finding = replace(finding, symptom=known.message)
    elif known and finding.code in ("mismatch", "bit_order") and not finding.site:
        # These two point at no line, and a mirror image may be right by coincidence: the course knows better.
        finding = Finding(finding.code if known.code == "mismatch" else known.code, known.message)
    elif known:
        finding = replace(finding, symptom=known.message)
    site = finding.site
    lines = sorted({each.line for each in (site, *finding.also) if each})
    return Diagnosis(
        code=finding.code,
        message=finding.text(),
        misconception=known.name if known else None,
        line=site.line if site else next(iter(lines), None),
        column=site.column if site else None,
        lines=lines if len(lines) > 1 else None,
    )
