"""Finding in the log what was asked and answered."""

from curriculum.catalogue import LANGUAGES, speaking
from curriculum.questions import Question
from eventstore.log import events_of
from tutor.caller import Caller
from tutor.domain.events import QuestionAnswered, QuestionAsked, ToldVariant
from tutor.domain.history import History
from tutor.storage.courses import Courses, lesson_of, module_of
from tutor.storage.folding import decoded
from tutor.storage.storage import Storage
from tutor.usecases.services import Services
from workers.messages.questions import TranslateVariant, Variant
from workers.refusal import Refusal


async def open_question(services: Services, caller: Caller, history: History, question_id: str) -> QuestionAsked:
    """Worded in the caller's language where that can be done. The log keeps it as it was first asked."""
    async with services.storage.store.reading() as (log, _, _):
        page = await log.read(caller.learner, history.answers.open[question_id].version - 1)
    asked = decoded(page[0])
    assert isinstance(asked, QuestionAsked)
    language = next((each for each in LANGUAGES if asked.request.endswith(f" {each}")), caller.language)
    if language == caller.language or asked.assignment_id:
        return asked
    with speaking(language):
        original = _source_of(asked, services.storage.courses)
    translation = _source_of(asked, services.storage.courses)
    if original is None or translation is None:
        return asked
    variant = Variant.model_validate(asked.variant.data())
    request = TranslateVariant(variant=variant, language=language, original=original, translation=translation)
    variant = await services.ask_child(caller, request)
    return asked.model_copy(update={"variant": ToldVariant(**variant.plain())})


def _source_of(asked: QuestionAsked, courses: Courses) -> Question | None:
    """None if its course no longer has it."""
    try:
        course = courses.outline(asked.course)
        module = module_of(course, asked.module)
        lesson = courses.lesson(course, module, lesson_of(module, asked.lesson))
    except Refusal:
        return None
    return next((each for each in lesson.standalone_questions if each.id == asked.question), None)


async def first_answer(storage: Storage, learner: str, question_id: str) -> QuestionAnswered | None:
    """Reads the learner's stream: only an answer sent twice, or a wrong id, comes this way."""
    async with storage.store.reading() as (log, _, _):
        async for stored in events_of(log, learner):
            if stored.data.get("question_id") == question_id and isinstance(event := decoded(stored), QuestionAnswered):
                return event
    return None
