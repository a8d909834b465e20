"""From a submitted answer to its verdict."""

import hashlib
import json

from curriculum.catalogue import say
from eventstore.records import Job, Json
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.domain.progress import new_badges
from tutor.handlers.local import LocalHandler
from tutor.replies import CheckResult
from tutor.storage.payloads import CheckPayload
from workers.messages.circuits import Grade, Graded


class CheckHandler(LocalHandler):
    rejection = events.SubmissionRejected

    async def _work(self, claimed: Job) -> None:
        payload = CheckPayload.model_validate(claimed.payload)
        request = payload.request
        graded = await self._children.call(
            Grade(
                circuit=request.circuit,
                criteria=payload.criteria,
                context=payload.context,
                backend=request.backend,
                seed=payload.seed,
                inputs=request.inputs,
                completion=payload.completion,
            )
        )
        result = CheckResult(
            job_id=request.job_id,
            status="done",
            exercise_id=request.exercise_id,
            backend=request.backend,
            passed=graded.diagnosis is None,
            completed_circuit=request.circuit if payload.completion else None,
            **dict(graded),
        )
        async with self._storage.histories.holding(claimed) as (writer, job):
            if graded.diagnosis:
                result.feedback, result.hint, result.progress_updated = graded.diagnosis.message, payload.hint, False
            else:
                after = evolve(writer.history, _verdict(payload, graded, result), writer.time)
                self._congratulate(result, payload, writer.history, after)
            await writer.close_job(job, _verdict(payload, graded, result))

    def _congratulate(self, result: CheckResult, payload: CheckPayload, before: History, after: History) -> None:
        exercise_id, offer = payload.request.exercise_id, self._storage.courses.offer()
        again, earned = before.passed(exercise_id), new_badges(before, after, offer)
        result.progress_updated, result.new_badges = after.passed(exercise_id) and not again, list(earned)
        parts = [say("study-passed-again" if again else "study-passed")]
        parts += [payload.why_it_works or say("study-passed-why")]
        parts += [say("study-badge-earned", title=title) for title in earned.values()]
        if course := offer.courses.get(payload.request.course):
            was, now = self._storage.status(before, course), self._storage.status(after, course)
            opened = [module for module in course.modules if was.still_needed(module) and not now.still_needed(module)]
            parts += [say("study-module-opened", id=module.id, title=module.title) for module in opened]
            result.next_step = now.next_step()
        result.feedback = " ".join(parts)


def _verdict(payload: CheckPayload, graded: Graded, result: CheckResult) -> events.Verdict:
    criteria = json.dumps(payload.criteria.model_dump(mode="json", exclude_defaults=True), sort_keys=True)
    fields: Json = dict(payload.request) | {
        "seed": payload.seed,
        "criteria_hash": hashlib.sha256(criteria.encode()).hexdigest()[:16],
        "counts": graded.counts,
        "result": result.plain(),
    }
    if graded.diagnosis:
        return events.ExerciseFailed(**fields)
    return events.ExercisePassed(**fields, unaided=payload.unaided, concepts=tuple(graded.concepts))
