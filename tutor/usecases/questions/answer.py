"""Answering a question: marked from what was stored when it was asked, and only once."""

from datetime import datetime

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.domain.events import QuestionAnswered, QuestionAsked, ToldAnswer
from tutor.domain.history import History, evolve
from tutor.domain.memory import memories
from tutor.domain.progress import new_badges
from tutor.replies import AnswerResult
from tutor.storage.storage import Storage
from tutor.usecases.circuits import within_size
from tutor.usecases.questions.keys import as_shown
from tutor.usecases.questions.stored import first_answer, open_question
from tutor.usecases.questions.wording import feedback, outcome_of_test, score_of
from tutor.usecases.services import Services
from tutor.usecases.syntax import in_syntax
from workers.messages.questions import MarkAnswer, Variant
from workers.refusal import Refusal, quoted
from workers.syntax import is_python


async def answer_question(services: Services, caller: Caller, question_id: str, answer: str) -> AnswerResult:
    question_id = question_id.strip()
    answered = await _marked(services, caller, question_id, answer)
    answered = answered or await first_answer(services.storage, caller.learner, question_id)
    if answered is None:
        raise Refusal("unknown_question", say("quiz-unknown-question", id=quoted(question_id)))
    result = AnswerResult.model_validate(as_shown(answered, caller.rules).result.data())
    return await in_syntax(services, caller, result, syntax="qiskit" if is_python(answer) else None)


async def _marked(services: Services, caller: Caller, question_id: str, answer: str) -> QuestionAnswered | None:
    """None unless the question is open, and still is once the answer has been marked."""
    storage = services.storage
    sent = storage.histories.clock()
    history = await storage.histories.read(caller.learner)
    if question_id not in history.answers.open:
        return None
    asked = await open_question(services, caller, history, question_id)
    variant = Variant.model_validate(asked.variant.data())
    marking = await services.ask_child(caller, MarkAnswer(variant=variant, answer=within_size(answer)))
    result = AnswerResult(
        question_id=question_id,
        skill=asked.skill,
        correct=marking.correct,
        feedback=feedback(variant, marking),
        right_answer=variant.right_answer,
        misconception=marking.misconception,
        diagnosis=marking.diagnosis,
    )
    async with storage.histories.writing(caller.learner) as writer:
        if question_id not in writer.history.answers.open:
            return None
        after = evolve(writer.history, _answered(asked, answer, sent, result), writer.time)
        _add_consequences(result, storage, asked, writer.history, after)
        await writer.record(answered := _answered(asked, answer, sent, result))
    return answered


def _answered(asked: QuestionAsked, answer: str, sent: datetime, result: AnswerResult) -> QuestionAnswered:
    return QuestionAnswered(
        **dict(asked),
        answer=answer,
        sent=sent,
        correct=result.correct,
        prompt=asked.variant.prompt,
        circuit=asked.variant.circuit,
        result=ToldAnswer(**result.plain()),
    )


def _add_consequences(
    result: AnswerResult, storage: Storage, asked: QuestionAsked, before: History, after: History
) -> None:
    memory, offer = memories(after)[asked.skill], storage.courses.offer()
    result.level, result.next_review = memory.level, memory.due.isoformat() if memory.due else None
    earned = new_badges(before, after, offer)
    result.new_badges = list(earned) or None
    news = [say("study-badge-earned", title=title) for title in earned.values()]
    if memory.level == "mastered" != memories(before)[asked.skill].level:
        news.append(say("quiz-mastered"))
    if asked.test:
        test = after.answers.tests[asked.test.id]
        result.test = score_of(test)
        course = offer.courses.get(asked.course)
        if course and test.finished:
            status = storage.status(after, course)
            news += [outcome_of_test(status, module, test) for module in course.modules if module.id == asked.module]
    if news:
        result.feedback += "\n\n" + " ".join(news)
