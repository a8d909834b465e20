"""Drawing a question, and marking an answer."""

from curriculum.catalogue import say
from workers.messages.questions import DrawVariant, MarkAnswer, Marking, Variant
from workers.questions import asking
from workers.questions.scope import FaultyQuestion
from workers.refusal import Refusal


def draw(request: DrawVariant) -> Variant:
    try:
        return asking.draw(request.question, request.last, request.seed)
    except FaultyQuestion as fault:
        raise Refusal("invalid_argument", say("question-broken", id=request.question.id, cause=fault.message)) from None


def mark(request: MarkAnswer) -> Marking:
    return asking.mark(request.variant, request.answer)
