"""Drawing a question, and marking an answer."""

from curriculum.catalogue import say
from workers.messages.questions import (
    DrawVariant,
    MarkAnswer,
    Marking,
    PreviewLines,
    PreviewQuestions,
    TranslateVariant,
    Variant,
)
from workers.questions import asking
from workers.questions.preview import PREVIEWED_VARIANTS, preview_lines
from workers.questions.scope import FaultyQuestion
from workers.questions.soundness import faults_in_questions
from workers.questions.translating import translated
from workers.refusal import Refusal


def draw(request: DrawVariant) -> Variant:
    try:
        return asking.draw(request.question, request.last, request.seed)
    except FaultyQuestion as fault:
        raise Refusal("invalid_argument", say("question-broken", id=request.question.id, cause=fault.message)) from None


def translate(request: TranslateVariant) -> Variant:
    return translated(request.variant, request.language, request.original, request.translation)


def mark(request: MarkAnswer) -> Marking:
    return asking.mark(request.variant, request.answer)


def preview(request: PreviewQuestions) -> PreviewLines:
    if request.count is None:
        return PreviewLines(lines=[], faults=list(faults_in_questions(request.lesson)))
    faults = list(faults_in_questions(request.lesson, PREVIEWED_VARIANTS))
    faulty = {trail[1] for trail, _ in faults}
    sound = [question for index, question in enumerate(request.lesson.standalone_questions) if index not in faulty]
    return PreviewLines(lines=[line for each in sound for line in preview_lines(each, request.count)], faults=faults)
