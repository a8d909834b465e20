"""What a student has done, and when: the fold that grades are read from. A reset hides nothing from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from eventstore.records import Json, StoredEvent
from eventstore.store import Store
from tutor.domain.answers import full_name
from tutor.storage.folding import time_of

_MOST_KEPT = 2000


class Mistake(NamedTuple):
    name: str  # The course's name for the misconception, else the code of the diagnosis.
    message: str


@dataclass
class ExerciseWork:
    """Tries and help count up to the first pass."""

    tries: int = 0
    hints: int = 0
    saw_solution: bool = False
    passed: datetime | None = None  # When the answer was sent, however long it then waited.
    last_try: datetime | None = None
    mistakes: list[Mistake] = field(default_factory=list)  # Each name once, the latest last.


class Answer(NamedTuple):
    sent: datetime
    correct: bool
    misconception: Mistake | None
    test_size: int


@dataclass
class Coursework:
    version: int = 0
    last_active: datetime | None = None
    exercises: dict[str, ExerciseWork] = field(default_factory=dict)
    answers: dict[str, dict[str, Answer]] = field(default_factory=dict)  # The first ones, by assignment and question.
    submitted: dict[str, tuple[str, datetime]] = field(default_factory=dict)  # By job, until its outcome.

    def add(self, event: StoredEvent) -> None:
        """Reads the few fields that it needs: decoding a class's whole log would take far longer."""
        data, time = event.data, time_of(event)
        self.version, self.last_active = event.version, time
        if event.type == "ExerciseSubmitted":
            self.submitted[data["job_id"]] = data["exercise_id"], time
        elif data.get("job_id") in self.submitted:
            exercise_id, sent = self.submitted.pop(data["job_id"])
            _add_outcome(self.exercises.setdefault(exercise_id, ExerciseWork()), event, sent)
        elif event.type == "ExerciseRegraded":
            work = self.exercises.setdefault(data["exercise_id"], ExerciseWork())
            work.passed = min((datetime.fromisoformat(each["sent"]) for each in data["passes"]), default=None)
        elif event.type in ("HintGiven", "SolutionShown"):
            work = self.exercises.setdefault(data["exercise_id"], ExerciseWork())
            if not work.passed:
                work.hints = max(work.hints, data.get("level", 0))
                work.saw_solution |= event.type == "SolutionShown"
        elif event.type == "QuestionAnswered" and "assignment_id" in data:
            name = full_name(data["course"], data["module"], data["lesson"], data["question"])
            answers, answer = self.answers.setdefault(data["assignment_id"], {}), _answer(data)
            # A test that has taken a question's place may ask it again.
            if name not in answers or (answer.test_size and not answers[name].test_size):
                answers[name] = answer


class Courseworks:
    """A cache of the fold. Each reading takes only the events that are new since the last."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept: dict[str, Coursework] = {}

    async def of(self, learners: Sequence[str]) -> dict[str, Coursework]:
        async with self._store.reading() as (log, _, _):
            versions = await log.versions(learners)
        return {learner: await self._caught_up(learner, versions.get(learner, 0)) for learner in learners}

    async def _caught_up(self, learner: str, version: int) -> Coursework:
        # Taken out meanwhile, so that no other reader folds into it.
        work = self._kept.pop(learner, None)
        if work is None or work.version > version:
            work = Coursework()
        while work.version < version:
            async with self._store.reading() as (log, _, _):
                page = await log.read(learner, work.version)
            if not page:
                return Coursework()  # Erased meanwhile.
            for event in page:
                work.add(event)
        self._kept[learner] = work
        if len(self._kept) > _MOST_KEPT:
            del self._kept[next(iter(self._kept))]
        return work


def _add_outcome(work: ExerciseWork, outcome: StoredEvent, sent: datetime) -> None:
    if outcome.type not in ("ExercisePassed", "ExerciseFailed", "SubmissionRejected"):
        return
    # Verdicts may come in another order than their answers.
    if work.passed and work.passed <= sent:
        return
    work.tries, work.last_try = work.tries + 1, sent
    if outcome.type == "ExercisePassed":
        work.passed = sent
    elif told := outcome.data.get("error") or outcome.data["result"].get("diagnosis"):
        mistake = Mistake(told.get("misconception") or told["code"], told["message"])
        work.mistakes = [*(each for each in work.mistakes if each.name != mistake.name), mistake]


def _answer(data: Json) -> Answer:
    result = data["result"]
    misconception = Mistake(result["misconception"], result["feedback"]) if "misconception" in result else None
    size = data["test"]["size"] if "test" in data else 0
    return Answer(datetime.fromisoformat(data["sent"]), data["correct"], misconception, size)
