"""A run on IBM, one stored step at a time, so that any server can go on from where another stopped.

    not sent  --prepare, store the tag, submit-->  perhaps sent  --IBM's answer, or found by tag-->  at IBM  --poll-->  closed

`sent_at` is stored before the submission leaves, and removed only when it is certain that IBM made no job. While
it is there nothing is submitted again, so one request never costs two jobs.
"""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from curriculum.catalogue import say
from eventstore.records import Job, Status
from tutor import events
from tutor.hardware import ANY_DEVICE
from tutor.history import evolve
from tutor.ledger import Ledger
from tutor.local_jobs import in_its_language
from tutor.progress import new_badges
from tutor.replies import HardwareResult, JobError
from workers import limits
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.pool import ChildFailed, Pool
from workers.refusal import Json, Refusal

MOST_TRIES_TO_SEND = 5
SEARCH_SECONDS = 300
LEAST_SEARCHES = 10

_STEP_SECONDS = 90


def pause_after(age: float) -> float:
    """Brisk while the learner may still be there, then rarer."""
    return min(1 + age / 4, 8) if age < 330 else min(age / 20, 120)


class HardwareHandler:
    def __init__(self, ledger: Ledger, ibm: Pool, local: Pool) -> None:
        self._ledger, self._ibm, self._local = ledger, ibm, local

    async def handle(self, job: Job) -> None:
        with in_its_language(job):
            if "counts" in job.payload:
                await self._complete(job)
                return
            try:
                if job.remote_id:
                    await self._poll(job)
                elif "sent_at" in job.payload:
                    await self._search(job)
                else:
                    await self._send(job)
            except Unreachable as error:
                await self._wait(job, setback=error.message)
            except Refusal as refusal:
                await self._close(job, _failed(job, JobError(**refusal.plain())))

    async def give_up(self, job: Job) -> None:
        """Quota may have been spent on a job that was sent, so that one is never dropped."""
        with in_its_language(job):
            async with self._ledger.holding(job) as (entry, now):
                if "sent_at" in now.payload:
                    await entry.work.reschedule(job.id, _pause(now), now.status)
                else:
                    await entry.record(_failed(job, JobError(code="worker_lost", message=say("job-given-up"))))

    async def _send(self, job: Job) -> None:
        request, about = events.HardwareRunRequested(**job.payload["request"]), _about(job)
        try:
            prepared = await self._ask(
                "prepare",
                circuit=request.circuit,
                device=None if request.backend == ANY_DEVICE else request.backend,
                shots=request.shots,
                allow_paid=job.payload["allow_paid"],
            )
        except Unreachable as error:
            await self._defer(job, error.message)
            return
        # The circuit itself is not kept: nothing stored could be sent again.
        kept = {key: value for key, value in prepared.items() if key != "circuit"}
        async with self._ledger.holding(job) as (entry, now):
            where = {"device": prepared["device"], "instance": prepared["instance"], "tag": _tag(job)}
            await entry.record(events.HardwareSubmissionStarted(**about, **where))
            payload = now.payload | {"prepared": kept, "sent_at": time.time(), "setback": ""}
            await entry.work.amend(replace(now, backend=prepared["device"], payload=payload))
        try:
            sent = await self._ask("submit", prepared=prepared, tag=_tag(job), shots=request.shots)
        except NotSent as error:
            await self._defer(job, error.message)
        except Unreachable:
            await self._wait(job, unconfirmed=True)
        else:
            await self._adopt(job, sent["id"])

    async def _defer(self, job: Job, reason: str) -> None:
        """Only where it is certain that IBM has no job."""
        async with self._ledger.holding(job) as (entry, now):
            tries = now.payload.get("tries", 0) + 1
            if now.payload.get("cancel"):
                await entry.record(events.JobCancelled(**_about(job)))
            elif tries >= MOST_TRIES_TO_SEND:
                error = JobError(code="backend_unavailable", message=say("job-not-sent", reason=reason))
                await entry.record(_failed(job, error))
            else:
                await entry.record(events.HardwareSubmissionDeferred(**_about(job), reason=reason))
                payload = {key: value for key, value in now.payload.items() if key not in ("sent_at", "prepared")}
                await entry.work.amend(replace(now, payload=payload | {"tries": tries, "setback": reason}))
                await entry.work.reschedule(job.id, 2**tries, "queued")

    async def _search(self, job: Job) -> None:
        instance, misses = job.payload["prepared"]["instance"], job.payload.get("misses", 0) + 1
        if found := (await self._ask("find", instance=instance, tag=_tag(job)))["ids"]:
            for twin in found[1:]:
                await self._ask("cancel", instance=instance, remote_job_id=twin)
            await self._adopt(job, found[0])
        elif misses < LEAST_SEARCHES or time.time() < job.payload["sent_at"] + SEARCH_SECONDS:
            await self._wait(job, unconfirmed=True, misses=misses)
        else:
            error = JobError(code="submission_unknown", message=say("job-stays-unknown", tag=_tag(job)))
            await self._close(job, _failed(job, error))

    async def _adopt(self, job: Job, remote_id: str) -> None:
        async with self._ledger.holding(job) as (entry, now):
            await entry.record(events.HardwareJobSubmitted(**_about(job), remote_job_id=remote_id, device=now.backend))
            await entry.work.amend(replace(now, remote_id=remote_id, payload=now.payload | {"setback": ""}))
            await entry.work.reschedule(job.id, 0, "queued")

    async def _poll(self, job: Job) -> None:
        prepared, cancelling = job.payload["prepared"], job.payload.get("cancel")
        if cancelling:
            # Even if that fails, a result that came first must be found.
            with suppress(Unreachable):
                await self._ask("cancel", instance=prepared["instance"], remote_job_id=job.remote_id)
        state = await self._ask("poll", prepared=prepared, remote_job_id=job.remote_id)
        reason = state.get("reason") or say("ibm-no-reason")
        if state["status"] == "done":
            # Stored at once: the comparison with the ideal result may be long, or fail.
            await self._wait(job, "running", 0, counts=state["counts"])
        elif state["status"] == "failed":
            await self._close(
                job, _failed(job, JobError(code="hardware_failed", message=say("job-failed-at-ibm", reason=reason)))
            )
        elif state["status"] == "cancelled":
            message = None if cancelling else say("job-cancelled-at-ibm", reason=reason)
            await self._close(job, events.JobCancelled(**_about(job), message=message))
        else:
            await self._wait(job, state["status"])

    async def _complete(self, job: Job) -> None:
        request, counts = events.HardwareRunRequested(**job.payload["request"]), job.payload["counts"]
        try:
            compared = await self._local.call(
                "hardware.result", circuit=request.circuit, counts=counts, criteria=job.payload["criteria"]
            )
        except (ChildFailed, Refusal):
            likeliest = dict(sorted(counts.items(), key=lambda item: -item[1])[: limits.LISTED_OUTCOMES // 4])
            rest = sum(counts.values()) - sum(likeliest.values())
            compared = {"counts": likeliest, "other_shots": rest, "explanation": say("ibm-no-ideal")}
        result = HardwareResult(
            job_id=job.id,
            status="done",
            backend=job.backend,
            device=job.backend,
            remote_job_id=job.remote_id,
            shots=request.shots,
            check=job.payload["check"],
            **compared,
        )
        completed = events.HardwareRunCompleted(**_about(job), stamp=request.stamp, result=result)
        async with self._ledger.holding(job) as (entry, _):
            earned = new_badges(entry.history, evolve(entry.history, completed), self._ledger.courses.shelf)
            result.new_badges = list(earned)
            result.message = " ".join(say("study-badge-earned", title=title) for title in earned.values()) or None
            await entry.record(completed)
        await self._ledger.publish(job.stream, entry.history)

    async def _wait(self, job: Job, status: Status | None = None, pause: float | None = None, **notes: Any) -> None:
        """Gives the job back with what was learnt. It holds no worker until its next step."""
        async with self._ledger.holding(job) as (entry, now):
            if status == "running" and not now.payload.get("started"):
                await entry.record(events.HardwareJobStarted(**_about(job)))
                notes["started"] = True
            await entry.work.amend(replace(now, payload=now.payload | {"setback": ""} | notes))
            if now.payload.get("cancel") and not job.payload.get("cancel"):
                pause = 0
            await entry.work.reschedule(job.id, _pause(now) if pause is None else pause, status or now.status)

    async def _close(self, job: Job, outcome: events.Outcome) -> None:
        async with self._ledger.holding(job) as (entry, _):
            await entry.record(outcome)

    async def _ask(self, step: str, **arguments: Any) -> Json:
        try:
            return await self._ibm.call(f"hardware.{step}", _STEP_SECONDS, backend="ibm", **arguments)
        except ChildFailed:
            raise Unreachable(say("ibm-no-answer")) from None


def _about(job: Job) -> Json:
    return {"learner": job.stream, "job_id": job.id}


def _failed(job: Job, error: JobError) -> events.JobFailed:
    return events.JobFailed(**_about(job), error=error)


def _tag(job: Job) -> str:
    return f"quantum-tutor-{job.id}"


def _pause(job: Job) -> float:
    return pause_after(max(0, time.time() - job.payload.get("sent_at", time.time())))
