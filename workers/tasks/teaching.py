"""Explaining and drawing a circuit, and proving a lesson sound."""

from base64 import b64encode

from workers.drawing.pictures import draw
from workers.explaining.explanation import explain
from workers.grading.soundness import lesson_faults
from workers.messages.explanations import Explanation
from workers.messages.teaching import Draw, Drawn, Explain, LessonFaults, ProveLesson
from workers.qasm.loading import load
from workers.questions.soundness import faults_in_questions


def explanation(request: Explain) -> Explanation:
    return explain(load(request.circuit), request.gates, request.counts, request.statevector)


def picture(request: Draw) -> Drawn:
    drawn, png = draw(load(request.circuit), request.view, request.format)
    return Drawn(picture=drawn, png=b64encode(png).decode() if png else None)


def soundness(request: ProveLesson) -> LessonFaults:
    return LessonFaults(faults=[*lesson_faults(request.lesson), *faults_in_questions(request.lesson)])
