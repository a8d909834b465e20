"""Loading an answer to an exercise. Where only its gates were typed, places still count in what was typed."""

from collections.abc import Iterable

from curriculum.catalogue import say
from curriculum.completion import Completion
from workers import limits
from workers.messages.circuits import Grade
from workers.program.narrowing import narrowed, qubits_in_use
from workers.program.program import Program
from workers.qasm.errors import refusal as placed_refusal
from workers.qasm.text.source import clipped
from workers.refusal import Notice, Refusal
from workers.tasks.loading import load_declared


def answer_text(request: Grade) -> str:
    """The starter's head shares the first line, so that a line has the same number in every message."""
    completion = request.completion
    return completion.head_on_one_line + completion.typed + completion.tail if completion else request.circuit


def load_answer(request: Grade) -> Program:
    """Criteria name qubits by their numbers, so only the idle ones at the end may be left out."""
    if request.completion and request.completion.is_python:
        from workers.python.loading import load_completed

        program = load_completed(request.completion, limits.DECLARED_QUBITS, request.inputs)
    else:
        program = load_declared(answer_text(request), request.inputs)
    if program.num_qubits <= limits.SIMULATED_QUBITS:
        return program
    needed = max(qubits_in_use(program), default=0) + 1
    if needed > limits.SIMULATED_QUBITS:
        message = say("wide-answer", limit=limits.SIMULATED_QUBITS, qubit=program.qubit_names[needed - 1][-40:])
        raise Refusal("limit_exceeded", message, [program.start.notice("too_many_qubits", message)])
    # An exercise that sets the number of qubits finds the answer wrong without running it.
    return program if request.criteria.qubit_count() else narrowed(program, range(needed))


def as_typed(notices: Iterable[Notice], completion: Completion) -> list[Notice]:
    lines = completion.typed.splitlines()

    def placed(notice: Notice) -> Notice:
        line = min(notice.line, len(lines))
        column = typed_column(notice.line, notice.column, completion) if line == notice.line else 1
        return notice.model_copy(update={"line": line, "column": column, "source_line": clipped(lines[line - 1])})

    return [placed(notice) for notice in notices]


def typed_column(line: int, column: int, completion: Completion) -> int:
    return max(1, column - len(completion.head_on_one_line)) if line == 1 else column


def refusal_as_typed(refusal: Refusal, completion: Completion) -> Refusal:
    if not refusal.errors:
        return refusal
    errors = as_typed(refusal.errors, completion)
    return Refusal(refusal.code, f"{placed_refusal(errors).message} {say('run-gates-alone-refused')}", errors)
