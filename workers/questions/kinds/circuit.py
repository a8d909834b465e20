"""A circuit to write, graded as an exercise is."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from pydantic import ValidationError

from curriculum.arithmetic.algebra import EXACT
from curriculum.catalogue import say
from curriculum.completion import completion_of
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from curriculum.questions import Goal
from workers import limits
from workers.grading.verdict import grade
from workers.messages.questions import Marking, Variant
from workers.program.program import Program
from workers.qasm.loading import load
from workers.questions.circuits import Run, completed, size_of
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.reading import read
from workers.refusal import Json, Refusal
from workers.syntax import is_python, is_python_gates


def draw(scope: Scope, chance: Random) -> Variant:
    question = scope.question
    with reading("circuit"):
        given = scope.code(question.circuit or say("question-starter"))
    with reading("solution"):
        statements = scope.code(question.solution or "")
        size, measured = question.qubits or size_of(given, statements), question.goal == "probabilities"
        solution = completed(statements, size, measured)
        scope.known_run = run = Run(load(solution))
        computed = _criteria_for(question.goal, run)
    with reading("criteria"):
        written = computed | _filled(question.criteria, scope)
        try:
            criteria = Criteria.model_validate(written)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            raise FaultyQuestion(("criteria", *error["loc"]), say("sound-criteria", cause=error["msg"])) from None
    starter = completed(given, size, measured)
    with reading("circuit"):
        if not grade(load(starter), criteria):
            raise FaultyQuestion(("circuit",), say("question-fault-starter-passes"))
    return Variant(
        kind="circuit",
        answer_format=say("question-format-circuit"),
        right_answer=solution,
        circuit=starter,
        goal=question.goal,
        criteria=written,
    )


def _criteria_for(goal: Goal | None, run: Run) -> Json:
    criteria: Json = {"qubits": run.program.num_qubits}
    if goal == "probabilities":
        width = len(run.chances).bit_length() - 1
        chances = enumerate(run.chances.round(12).tolist())
        criteria["distribution"] = {f"{index:0{width}b}": each for index, each in chances if each > EXACT}
        criteria["no_other_outcomes"] = True
    elif goal == "state":
        criteria["statevector_check"] = [[each.real, each.imag] for each in run.state.tolist()]
    elif goal == "operator":
        criteria["unitary"] = [[[each.real, each.imag] for each in row] for row in run.unitary.tolist()]
    return criteria


def _filled(data: Any, scope: Scope) -> Any:
    if isinstance(data, dict):
        return {scope.code(key): _filled(value, scope) for key, value in data.items()}
    if isinstance(data, list):
        return [_filled(value, scope) for value in data]
    return scope.code(data) if isinstance(data, str) else data


def mark(variant: Variant, answer: str) -> Marking:
    criteria = Criteria.model_validate(variant.criteria)
    context = GradingContext(starter=variant.circuit, solutions=(variant.right_answer,))
    first, *others = _readings(answer, variant, criteria)
    for other in others:
        with suppress(Refusal):
            if not grade(other(), criteria):
                return Marking(correct=True)
    try:
        diagnosis = grade(first(), criteria, context)
    except Refusal as refusal:
        code = "invalid_argument" if refusal.code == "invalid_circuit" else refusal.code
        raise Refusal(code, refusal.message, refusal.errors) from None
    if not diagnosis:
        return Marking(correct=True)
    return Marking(correct=False, reason=diagnosis.message, misconception=diagnosis.code, diagnosis=diagnosis.plain())


def _readings(answer: str, variant: Variant, criteria: Criteria) -> list[Callable[[], Program]]:
    """Statements alone may fill the starter's gap or be all of the circuit's. Line numbers stay those of the answer."""
    size, is_measured = criteria.qubit_count(), variant.goal == "probabilities"
    if is_python_gates(answer):
        # Imported late: those who write OpenQASM never pay for them.
        from workers.converting.completing import in_starter
        from workers.python.loading import load_completed

        starters = [(variant.circuit or "", variant.right_answer), (completed("", size, measured=is_measured), None)]
        found = filter(None, (in_starter(answer, starter, solution) for starter, solution in starters))
        return [partial(load_completed, each, limits.SIMULATED_QUBITS) for each in found] or [partial(read, answer)]
    completion = None if is_python(answer) else completion_of(answer, variant.circuit or "", variant.right_answer)
    if completion is None:
        return [partial(read, answer)]
    filled = completion.head_on_one_line + completion.typed + completion.tail
    return [partial(read, filled), partial(read, completed(answer, size, measured=is_measured))]
