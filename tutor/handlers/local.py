"""What a worker does with a submission or a run."""

import hashlib
import json
from contextlib import AbstractContextManager

from curriculum.catalogue import say, speaking
from eventstore.records import Job
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.domain.progress import new_badges
from tutor.failures import child_failure
from tutor.replies import CheckResult, JobError, RunResult
from tutor.storage.histories import Ledger
from workers.processes.pool import ChildFailed, Pool
from workers.refusal import Json, Refusal


def in_its_language(job: Job) -> AbstractContextManager[None]:
    """A job answers in the language that it was asked in, whichever server works on it."""
    return speaking(job.payload.get("language", "fr"))


class LocalHandler:
    rejection: type[events.Failure] = events.JobFailed

    def __init__(self, ledger: Ledger, pool: Pool) -> None:
        self._ledger, self._pool = ledger, pool

    async def handle(self, job: Job) -> None:
        with in_its_language(job):
            try:
                await self._work(job)
            except Refusal as refusal:
                await self._fail(job, self.rejection, JobError(**refusal.plain()))
            except ChildFailed as failure:
                await self._fail(job, events.JobFailed, JobError(**child_failure(failure).plain()))

    async def give_up(self, job: Job) -> None:
        with in_its_language(job):
            await self._fail(job, events.JobFailed, JobError(code="worker_lost", message=say("job-given-up")))

    async def _work(self, job: Job) -> None:
        raise NotImplementedError

    async def _fail(self, job: Job, failure: type[events.Failure], error: JobError) -> None:
        async with self._ledger.holding(job) as (entry, _):
            await entry.record(failure(learner=job.stream, job_id=job.id, error=error))


class RunHandler(LocalHandler):
    async def _work(self, job: Job) -> None:
        request = events.RunRequested(**job.payload["request"])
        ran = await self._pool.call(
            "circuits.run",
            **request.model_dump(include={"circuit", "backend", "shots", "seed"}),
            return_statevector=job.payload["return_statevector"],
        )
        result = RunResult(job_id=job.id, status="done", backend=request.backend, **ran)
        async with self._ledger.holding(job) as (entry, _):
            await entry.record(events.RunCompleted(learner=job.stream, job_id=job.id, result=result))


class CheckHandler(LocalHandler):
    rejection = events.SubmissionRejected

    async def _work(self, job: Job) -> None:
        request, payload = events.ExerciseSubmitted(**job.payload["request"]), job.payload
        graded = await self._pool.call(
            "circuits.check",
            circuit=request.circuit,
            backend=request.backend,
            criteria=payload["criteria"],
            seed=payload["seed"],
        )
        result = CheckResult(
            job_id=job.id, status="done", exercise_id=request.exercise_id, backend=request.backend, **graded
        )
        common: Json = request.model_dump(exclude={"circuit"}) | {
            "seed": payload["seed"],
            "criteria_hash": hashlib.sha256(json.dumps(payload["criteria"], sort_keys=True).encode()).hexdigest()[:16],
            "counts": result.counts,
            "result": result,
        }
        async with self._ledger.holding(job) as (entry, _):
            verdict: events.Verdict
            if result.diagnosis:
                result.feedback, result.hint, result.progress_updated = result.diagnosis.message, payload["hint"], False
                verdict = events.ExerciseFailed(**common)
            else:
                verdict = events.ExercisePassed(**common, unaided=payload["unaided"], concepts=graded["concepts"])
                self._congratulate(verdict, entry.history, payload["why_it_works"])
            await entry.record(verdict)
        await self._ledger.publish(job.stream, entry.history)

    def _congratulate(self, verdict: events.Verdict, before: History, why: str | None) -> None:
        result, after, shelf = verdict.result, evolve(before, verdict), self._ledger.courses.shelf
        earned = new_badges(before, after, shelf)
        again = before.passed(verdict.exercise_id)
        result.progress_updated, result.new_badges = after.passed(verdict.exercise_id) and not again, list(earned)
        parts = [say("study-passed-again" if again else "study-passed"), why or say("study-passed-why")]
        parts += [say("study-badge-earned", title=title) for title in earned.values()]
        if course := shelf.courses.get(verdict.course):
            was, now = self._ledger.standing(before, course), self._ledger.standing(after, course)
            opened = [module for module in course.modules if was.still_needed(module) and not now.still_needed(module)]
            parts += [say("study-module-opened", id=module.id, title=module.title) for module in opened]
            result.next_step = now.next_step()
        result.feedback = " ".join(parts)
