"""Keeping back the key of a question that is assigned, until the school's rules let it out."""

from curriculum.catalogue import say
from tutor.domain.answers import name_of
from tutor.domain.events import QuestionAnswered, ToldAnswer
from tutor.domain.rules import Rules

_HARMLESS = {"question_id", "correct", "skill", "level", "next_review", "test", "new_badges"}


def as_shown(answered: QuestionAnswered, rules: Rules) -> QuestionAnswered:
    """While the key is hidden, the verdict stands without anything that explains it."""
    if not rules.hides_key(name_of(answered), answered.assignment_id):
        return answered
    kept = {name: value for name, value in answered.result.data().items() if name in _HARMLESS}
    feedback = say("quiz-right") if answered.correct else f"{say('quiz-wrong')} {say('school-key-later')}"
    return answered.model_copy(update={"result": ToldAnswer(**kept, feedback=feedback, right_answer="")})
