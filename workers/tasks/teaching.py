"""Explaining and drawing a circuit, and proving a lesson sound."""

from base64 import b64encode

from curriculum.course import GateDescription, Lesson
from workers.drawing.pictures import draw
from workers.explaining.explanation import explain
from workers.grading.soundness import lesson_faults
from workers.messages.pictures import Format, View
from workers.qasm.loading import load
from workers.questions.soundness import faults_in_questions
from workers.refusal import Json


def explanation(
    circuit: str, gates: Json, counts: dict[str, int] | None, statevector: list[list[float]] | None
) -> Json:
    descriptions = {name: GateDescription.model_validate(words) for name, words in gates.items()}
    return explain(load(circuit), descriptions, counts, statevector).plain()


def picture(circuit: str, view: View, format: Format) -> Json:
    drawn, png = draw(load(circuit), view, format)
    return drawn.plain() | ({"png": b64encode(png).decode()} if png else {})


def soundness(lesson: Json) -> Json:
    whole = Lesson.model_validate(lesson)
    return {"faults": [*lesson_faults(whole), *faults_in_questions(whole)]}
