"""Grading stored answers again, by today's criteria. The first verdicts stay in the log, as they were told."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from curriculum.catalogue import say
from tutor.admin.log import unknown_learner, whole_log
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.storage.folding import decoded, time_of
from tutor.storage.storage import Storage
from workers.messages.circuits import Grade
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.refusal import Refusal, Reply, quoted


class Change(Reply):
    learner: str
    exercise_id: str
    job_id: str
    time: str
    passed: bool


class Regraded(Reply):
    regraded: int
    changed: list[Change]
    not_graded: list[str]  # Exercises that are not on offer, or with an answer that the grader could not finish.
    message: str


class _Answer(NamedTuple):
    request: events.ExerciseSubmitted
    as_pass: events.Pass


@dataclass
class _Exercise:
    answers: list[_Answer] = field(default_factory=list)
    passes: dict[str, events.Pass] = field(default_factory=dict)  # Those that count at present, by job.


async def regrade(storage: Storage, children: Pool, only: str | None = None, *, dry_run: bool = False) -> Regraded:
    async with storage.store.reading() as (log, _, _):
        learners = sorted(await log.versions())
    if only is not None and only not in learners:
        raise unknown_learner(only, learners)
    grader, changed, count = _Grader(storage, children), [], 0
    for learner in learners if only is None else [only]:
        changes, graded = await _regrade_learner(storage, grader, learner, dry_run)
        changed += changes
        count += graded
    lines = [
        say(
            "gathering-regrade-now-passes" if each.passed else "gathering-regrade-now-fails",
            name=each.learner,
            exercise=quoted(each.exercise_id),
            time=each.time[:16].replace("T", " "),
        )
        for each in changed
    ]
    lines.append(say("gathering-regrade-done", count=count, changed=len(changed)))
    if changed:
        lines.append(say("gathering-regrade-not-recorded" if dry_run else "gathering-regrade-recorded"))
    if not_graded := sorted(grader.not_graded):
        lines.append(say("gathering-regrade-not-graded", exercises=", ".join(map(quoted, not_graded))))
    return Regraded(regraded=count, changed=changed, not_graded=not_graded, message="\n".join(lines))


class _Grader:
    """A class sends many answers that are the very same: each is graded once."""

    def __init__(self, storage: Storage, children: Pool) -> None:
        self._courses, self._children = storage.courses, children
        self._verdicts: dict[str, bool | None] = {}
        self.not_graded: set[str] = set()

    async def passes(self, answer: events.ExerciseSubmitted) -> bool | None:
        """None where it cannot tell."""
        key = json.dumps([answer.exercise_id, answer.circuit, answer.inputs])
        if key not in self._verdicts:
            self._verdicts[key] = await self._graded(answer)
        if self._verdicts[key] is None:
            self.not_graded.add(answer.exercise_id)
        return self._verdicts[key]

    async def _graded(self, answer: events.ExerciseSubmitted) -> bool | None:
        try:
            criteria = self._courses.exercise(answer.exercise_id).exercise.criteria
        except Refusal:
            return None
        request = Grade(circuit=answer.circuit, inputs=answer.inputs, criteria=criteria, backend="local", seed=0)
        try:
            return (await self._children.call(request)).diagnosis is None
        except ChildFailed:
            return None
        except Refusal as refusal:
            return None if refusal.code == "backend_unavailable" else False


async def _regrade_learner(storage: Storage, grader: _Grader, learner: str, dry_run: bool) -> tuple[list[Change], int]:
    """What changes, and how many answers were graded. Starts again if the learner has worked meanwhile."""
    while True:
        history, clock, exercises = await _work_of(storage, learner)
        changes, corrections, count = [], [], 0
        for exercise_id, exercise in exercises.items():
            verdicts = [(answer.as_pass, await grader.passes(answer.request)) for answer in exercise.answers]
            count += sum(passed is not None for _, passed in verdicts)
            before = exercise.passes
            now = {
                each.job_id: each for each, passed in verdicts if passed or (passed is None and each.job_id in before)
            }
            changes += [
                Change(
                    learner=learner, exercise_id=exercise_id, job_id=job, time=each.sent.isoformat(), passed=job in now
                )
                for job, each in (before | now).items()
                if (job in before) != (job in now)
            ]
            if now != before:
                corrections.append(
                    events.ExerciseRegraded(
                        learner=learner, exercise_id=exercise_id, clock=clock, passes=tuple(now.values())
                    )
                )
        if dry_run or not corrections or await _recorded(storage, learner, history.version, corrections):
            return changes, count


async def _recorded(storage: Storage, learner: str, version: int, corrections: list[events.ExerciseRegraded]) -> bool:
    async with storage.histories.writing(learner) as writer:
        if writer.history.version != version:
            return False
        for correction in corrections:
            await writer.record(correction)
    return True


async def _work_of(storage: Storage, learner: str) -> tuple[History, dict[str, int], dict[str, _Exercise]]:
    """The clock covers every pass that the log claims: an edited export may hold some that rest on no answer."""
    history, clock = History(), Counter[str]()
    exercises: dict[str, _Exercise] = defaultdict(_Exercise)
    waiting: dict[str, _Answer] = {}
    async for stored in whole_log(storage.store, learner):
        event, time = decoded(stored), time_of(stored)
        if isinstance(event, events.ExerciseSubmitted):
            help_taken: events.Help = "solution" if history.when("solution", event.exercise_id) else "hints"
            as_pass = events.Pass(job_id=event.job_id, stamp=event.stamp, sent=time, help=help_taken)
            waiting[event.job_id] = _Answer(event, as_pass)
        elif isinstance(event, events.Verdict | events.SubmissionRejected):
            answer = waiting.pop(event.job_id, None)
            if isinstance(event, events.ExercisePassed):
                claimed = events.Pass(job_id=event.job_id, stamp=event.stamp, sent=time, help="hints")
                if answer and event.unaided:
                    answer = answer._replace(as_pass=answer.as_pass.model_copy(update={"help": "none"}))
                exercises[event.exercise_id].passes[event.job_id] = answer.as_pass if answer else claimed
            if answer:
                exercises[answer.request.exercise_id].answers.append(answer)
        elif isinstance(event, events.ExerciseRegraded):
            for each in event.passes:
                clock |= Counter({each.stamp.origin: each.stamp.tick})
            exercise = exercises[event.exercise_id]
            unseen = (
                each for each in exercise.passes.values() if not event.has_seen(each.stamp.origin, each.stamp.tick)
            )
            exercise.passes = {each.job_id: each for each in (*unseen, *event.passes)}
        history = evolve(history, event, time)
    return history, dict(clock | Counter(history.clock)), exercises
