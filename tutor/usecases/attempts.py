"""Looking back at one's answers, to exercises and to questions."""

from collections.abc import AsyncIterator, Callable
from datetime import datetime
from typing import NamedTuple

from curriculum.catalogue import say
from eventstore.log import Log, events_of
from eventstore.records import StoredEvent
from tutor.caller import Caller
from tutor.domain import events
from tutor.domain.rules import Rules
from tutor.replies import Attempt, AttemptList
from tutor.storage.folding import decoded, time_of
from tutor.usecases.questions.keys import as_shown
from tutor.usecases.services import Services
from workers.refusal import Json, Refusal, quoted

_MOST_ATTEMPTS = 100
_MOST_CHARACTERS = 45_000
_LONGEST_ANSWER = 12_000
_VERDICTS = {"ExercisePassed": True, "ExerciseFailed": False, "SubmissionRejected": False}


class _Entry(NamedTuple):
    time: datetime
    version: int
    passed: bool
    sent: StoredEvent
    outcome: StoredEvent


async def list_attempts(
    services: Services,
    caller: Caller,
    course: str | None = None,
    exercise_id: str | None = None,
    since: datetime | None = None,
    passed: bool | None = None,
    limit: int = 20,
    cursor: str | None = None,
    among: Callable[[Json], bool] = lambda _: True,
) -> AttemptList:
    """`among` keeps some of them, by the data of the event that holds the answer."""
    storage = services.storage
    wanted: Json = {"course": storage.courses.outline(course).name} if course else {}
    if exercise_id:
        wanted["exercise_id"] = storage.courses.exercise(exercise_id).id
    async with storage.store.reading() as (log, _, _):
        # Imported answers may be older than those before them in the log, so all are read and sorted.
        entries = sorted([entry async for entry in _entries(log, caller.learner)], reverse=True)
    if cursor:
        places = [at for at, entry in enumerate(entries) if entry.sent.id == cursor]
        if not places:
            raise Refusal("invalid_argument", say("quiz-unknown-cursor", cursor=quoted(cursor)))
        entries = entries[places[0] + 1 :]
    # A date with no time zone is this computer's.
    earliest = since and (since if since.tzinfo else since.replace(tzinfo=datetime.now().astimezone().tzinfo))
    entries = [
        entry
        for entry in entries
        if passed in (None, entry.passed)
        and (earliest is None or entry.time >= earliest)
        and all(entry.sent.data.get(field) == value for field, value in wanted.items())
        and among(entry.sent.data)
    ]
    attempts: list[Attempt] = []
    size = 0
    for attempt in (_attempt(entry, caller.rules) for entry in entries[: min(limit, _MOST_ATTEMPTS)]):
        size += len(attempt.model_dump_json(exclude_none=True))
        if attempts and size > _MOST_CHARACTERS:
            break
        attempts.append(attempt)
    has_more = len(attempts) < len(entries)
    return AttemptList(attempts=attempts, next_cursor=entries[len(attempts) - 1].sent.id if has_more else None)


async def _entries(log: Log, learner: str) -> AsyncIterator[_Entry]:
    """Only the few events that are shown get decoded."""
    waiting: dict[str, StoredEvent] = {}
    answered: set[str] = set()
    async for stored in events_of(log, learner):
        if stored.type == "ExerciseSubmitted":
            waiting[stored.data["job_id"]] = stored
        elif stored.type in _VERDICTS and (sent := waiting.pop(stored.data["job_id"], None)):
            yield _Entry(time_of(sent), sent.version, _VERDICTS[stored.type], sent, stored)
        elif stored.type == "QuestionAnswered" and stored.data["question_id"] not in answered:
            answered.add(stored.data["question_id"])
            yield _Entry(time_of(stored), stored.version, stored.data["correct"], stored, stored)


def _attempt(entry: _Entry, rules: Rules) -> Attempt:
    sent, outcome = decoded(entry.sent), decoded(entry.outcome)
    if isinstance(sent, events.QuestionAnswered):
        attempt = Attempt(time=entry.sent.time, course=sent.course, passed=entry.passed, answer=sent.answer)
        attempt.question_id, attempt.skill = sent.question_id, sent.skill
        attempt.prompt, attempt.circuit = sent.prompt, sent.circuit
        told = as_shown(sent, rules).result
        if not sent.correct:
            attempt.right_answer = told.right_answer or None
            attempt.diagnosis = told.diagnosis or {"code": told.misconception or "mismatch", "message": told.feedback}
    else:
        assert isinstance(sent, events.ExerciseSubmitted)
        attempt = Attempt(time=entry.sent.time, course=sent.course, passed=entry.passed, answer=sent.circuit)
        attempt.exercise_id = sent.exercise_id
        if isinstance(outcome, events.SubmissionRejected):
            attempt.diagnosis = {"code": outcome.error.code, "message": outcome.error.message}
        elif isinstance(outcome, events.Verdict) and outcome.result.diagnosis:
            attempt.diagnosis = outcome.result.diagnosis.data()
    if attempt.diagnosis:
        # It may hold the whole answer once more.
        attempt.diagnosis.pop("failing_circuit", None)
    if len(attempt.answer) > _LONGEST_ANSWER:
        attempt.answer, attempt.answer_cut = attempt.answer[:_LONGEST_ANSWER], True
    return attempt
