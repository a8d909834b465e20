"""Explaining and drawing a circuit, and proving a lesson sound."""

from base64 import b64encode

from curriculum.catalogue import say
from workers.drawing.pictures import draw
from workers.explaining.equivalence import compare
from workers.explaining.explanation import explain
from workers.explaining.operators import gates_of
from workers.grading.soundness import lesson_faults
from workers.messages.explanations import Comparison, Explanation
from workers.messages.teaching import CompareCircuits, Draw, Drawn, Explain, LessonFaults, ProveLesson
from workers.program.inputs import Inputs, check_inputs
from workers.program.program import Program
from workers.questions.soundness import faults_in_questions
from workers.refusal import Refusal
from workers.tasks.loading import load_declared, simulable, without_idle_qubits


def explanation(request: Explain) -> Explanation:
    program = simulable(load_declared(request.circuit, request.inputs))
    return explain(program, request.gates, request.counts, request.statevector, request.initial_state)


def comparison(request: CompareCircuits) -> Comparison:
    inputs = request.inputs or {}
    first, first_inputs = _compared(request.circuit, inputs, "operator-in-first")
    second, second_inputs = _compared(request.other, inputs, "operator-in-second")
    check_inputs(list(dict.fromkeys(first_inputs + second_inputs)), inputs, allow_missing=False)
    return compare(first, second)


def _compared(circuit: str, inputs: Inputs, message_key: str) -> tuple[Program, tuple[str, ...]]:
    """One of two circuits, and the names of its own inputs. A refusal says which of the two it is about."""
    try:
        program = load_declared(circuit, None, allow_missing_inputs=True)
        if names := program.missing_inputs:
            program = load_declared(circuit, {name: inputs[name] for name in names if name in inputs})
        gates_of(simulable(program))
    except Refusal as refusal:
        raise Refusal(refusal.code, say(message_key, message=refusal.message), refusal.errors) from None
    return program, names


def picture(request: Draw) -> Drawn:
    if request.view == "circuit":
        program = without_idle_qubits(load_declared(request.circuit, request.inputs, allow_missing_inputs=True))
    else:
        program = simulable(load_declared(request.circuit, request.inputs))
    drawn, png = draw(program, request.view, request.format, request.initial_state)
    return Drawn(picture=drawn, png=b64encode(png).decode() if png else None)


def soundness(request: ProveLesson) -> LessonFaults:
    return LessonFaults(faults=[*lesson_faults(request.lesson), *faults_in_questions(request.lesson)])
