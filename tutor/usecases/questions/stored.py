"""Finding in the log what was asked and answered."""

from eventstore.log import events_of
from tutor.domain.events import QuestionAnswered, QuestionAsked
from tutor.domain.history import History
from tutor.storage.folding import decoded
from tutor.storage.storage import Storage


async def open_question(storage: Storage, learner: str, history: History, question_id: str) -> QuestionAsked:
    async with storage.store.reading() as (log, _, _):
        page = await log.read(learner, history.answers.open[question_id].version - 1)
    asked = decoded(page[0])
    assert isinstance(asked, QuestionAsked)
    return asked


async def first_answer(storage: Storage, learner: str, question_id: str) -> QuestionAnswered | None:
    """Reads the learner's stream: only an answer sent twice, or a wrong id, comes this way."""
    async with storage.store.reading() as (log, _, _):
        async for stored in events_of(log, learner):
            if stored.data.get("question_id") == question_id and isinstance(event := decoded(stored), QuestionAnswered):
                return event
    return None
