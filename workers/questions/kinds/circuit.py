"""A circuit to write, graded as an exercise is."""

import re
from random import Random
from typing import Any

from pydantic import ValidationError

from curriculum.algebra import EXACT
from curriculum.catalogue import say
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from curriculum.questions import Goal
from workers.grading.verdict import grade
from workers.messages.questions import Marking, Variant
from workers.qasm.loading import load
from workers.questions.circuits import Run, completed, declares_qubits, size_of
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.reading import is_python, read
from workers.refusal import Json, Refusal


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
    try:
        program = read(_with_declarations(answer, variant, criteria))
    except Refusal as refusal:
        code = "invalid_argument" if refusal.code == "invalid_circuit" else refusal.code
        raise Refusal(code, refusal.message, refusal.errors) from None
    diagnosis = grade(program, criteria, GradingContext(starter=variant.circuit, solutions=(variant.right_answer,)))
    if not diagnosis:
        return Marking(correct=True)
    return Marking(correct=False, reason=diagnosis.message, misconception=diagnosis.code, diagnosis=diagnosis.plain())


def _with_declarations(answer: str, variant: Variant, criteria: Criteria) -> str:
    """Bare statements get their declarations, on the same line so that line numbers stay those of the answer."""
    if declares_qubits(answer) or is_python(answer) or re.search(r"OPENQASM|include|```", answer):
        return answer
    whole = completed(answer, criteria.qubit_count(), measured=variant.goal == "probabilities")
    declarations, _, statements = whole.partition(f"\n\n{answer.rstrip()}")
    return f"{' '.join(declarations.split())} {answer.rstrip()}{statements}"
