"""A run on IBM, one stored step at a time, so that any server can go on from where another stopped.

    not sent --store the tag, submit--> perhaps sent --IBM's answer, or found by tag--> at IBM --poll--> closed

`sent_at` is stored before the submission leaves, and removed only when it is certain that IBM made no job. While
it is there nothing is submitted again, so one request never costs two jobs.

Others leave two notes in the payload: `cancel`, and `asked`, which stays until IBM has been looked at afresh.
"""

import time
from dataclasses import replace
from typing import Any

import anyio

from curriculum.catalogue import say
from eventstore.records import Job, Status
from tutor.domain import events
from tutor.domain.history import evolve
from tutor.domain.progress import new_badges
from tutor.handlers.local import in_its_language
from tutor.replies import HardwareResult, JobError
from tutor.storage.histories import Ledger
from tutor.usecases.hardware import ANY_DEVICE
from workers import limits
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.backends.ibm.presence import account_mark, may_have_account
from workers.processes.pool import ChildFailed, Pool
from workers.processes.runner import POLL_SECONDS
from workers.refusal import Json, Notice, Refusal

MOST_TRIES_TO_SEND = 5
# A job or a result that IBM does not show is given up only after this long and this many looks.
DOUBT_SECONDS = 300
OUTAGE_SECONDS = 24 * 3600
LEAST_LOOKS = 10

_STEP_SECONDS = 90
_REST_SECONDS = 5
_CLEARED: Json = {"setback": "", "offered": False}


def pause_after(age: float) -> float:
    """Brisk while the learner may still be there, then rarer."""
    return min(1 + age / 4, 8) if age < 330 else min(age / 20, 120)


class HardwareHandler:
    def __init__(self, ledger: Ledger, ibm: Pool, local: Pool) -> None:
        self._ledger, self._ibm, self._local = ledger, ibm, local

    async def handle(self, job: Job) -> None:
        job = replace(job, payload=job.payload | {"step_began": time.time()})
        with in_its_language(job):
            try:
                if "counts" in job.payload:
                    await self._complete(job, await self._compared(job))
                elif not await self._has_account_for(job):
                    await self._stand_aside(job)
                elif job.remote_id:
                    await self._poll(job)
                elif "sent_at" in job.payload:
                    await self._search(job)
                else:
                    await self._send(job)
            except Unreachable as error:
                await self._wait(job, setback=say("job-setback", reason=error.message))
            except Refusal as refusal:
                await self._fail(job, JobError(**refusal.plain()))

    async def give_up(self, job: Job) -> None:
        """Quota may have been spent on a job that was sent, so that one is never dropped."""
        with in_its_language(job):
            if "counts" in job.payload:
                await self._complete(job, _uncompared(job))
                return
            async with self._ledger.holding(job) as (entry, now):
                if "sent_at" not in now.payload:
                    await entry.record(_failed(now, JobError(code="worker_lost", message=say("job-given-up"))))
                    return
            await self._wait(job, setback=say("job-interrupted", tag=_tag(job)))

    async def _has_account_for(self, job: Job) -> bool:
        """Only the account that was asked may be spent. To follow a job, a renewed key will do."""
        if not may_have_account() or ("sent_at" not in job.payload and job.payload["account"] != account_mark()):
            return False
        try:
            return bool((await self._ask("has_account"))["found"])
        except Refusal:
            return False

    async def _stand_aside(self, job: Job) -> None:
        """Offers the job to the other servers. If none took the last offer, says so and lets it rest."""
        status = job.status if job.remote_id else "queued"
        if job.payload.get("offered"):
            await self._wait(job, status, _REST_SECONDS, setback=say("job-no-key-here"))
            return
        async with self._ledger.holding(job) as (entry, now):
            await entry.work.amend(replace(now, payload=now.payload | {"offered": True}))
            await entry.work.reschedule(job.id, 0, status)
        # Until this step ends, this server will not claim the job again.
        await anyio.sleep(2 * POLL_SECONDS)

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
        kept, sent_at = {key: value for key, value in prepared.items() if key != "circuit"}, time.time()
        async with self._ledger.holding(job) as (entry, now):
            where = {"device": prepared["device"], "instance": prepared["instance"], "tag": _tag(job)}
            await entry.record(events.HardwareSubmissionStarted(**about, **where))
            payload = now.payload | _CLEARED | {"prepared": kept, "sent_at": sent_at}
            await entry.work.amend(replace(now, backend=prepared["device"], payload=payload))
        try:
            prepared["send_by"] = sent_at + _STEP_SECONDS
            sent = await self._ask("submit", prepared=prepared, tag=_tag(job), shots=request.shots)
        except NotSent as error:
            await self._defer(job, error.message)
        except Unreachable:
            await self._wait(job)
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
                notes = _CLEARED | {"tries": tries, "setback": say("job-setback", reason=reason), "asked": False}
                await entry.work.amend(replace(now, payload=payload | notes))
                await entry.work.reschedule(job.id, 2**tries, "queued")

    async def _search(self, job: Job) -> None:
        if found := (await self._ask("find", instance=job.payload["prepared"]["instance"], tag=_tag(job)))["ids"]:
            await self._adopt(job, *found)
        else:
            await self._doubt(job, JobError(code="submission_unknown", message=say("job-stays-unknown", tag=_tag(job))))

    async def _adopt(self, job: Job, remote_id: str, *twins: str) -> None:
        async with self._ledger.holding(job) as (entry, now):
            await entry.record(events.HardwareJobSubmitted(**_about(job), remote_job_id=remote_id, device=now.backend))
            notes = _CLEARED | {"twins": twins, "doubt": None, "unconfirmed": False}
            await entry.work.amend(replace(now, remote_id=remote_id, payload=now.payload | notes))
            await entry.work.reschedule(job.id, 0, "queued")

    async def _poll(self, job: Job) -> None:
        # Even if a cancellation fails, a result that came first must be found.
        setback = await self._cancel_unwanted(job)
        prepared = job.payload["prepared"] | {"started": job.payload.get("started")}
        try:
            state = await self._ask("poll", prepared=prepared, remote_job_id=job.remote_id)
        except Refusal as unknown:
            await self._doubt(job, JobError(**unknown.plain()), say("job-not-listed"))
            return
        status, reason = state["status"], state.get("reason", "")
        if status == "done":
            # Stored at once: the comparison with the ideal result may be long, or fail.
            await self._wait(job, "running", 0, counts=state["counts"], asked=job.payload.get("asked"))
        elif status in ("unreadable", "withheld"):
            error = JobError(code="result_unreadable", message=say("job-result-unreadable", id=job.remote_id or ""))
            await self._doubt(job, error, say("job-result-late"), "running", outage=status == "withheld")
        elif status == "failed":
            await self._fail(job, JobError(code="hardware_failed", message=say("job-failed-at-ibm", reason=reason)))
        elif status == "cancelled":
            message = say("job-cancelled" if job.payload.get("cancel") else "job-cancelled-at-ibm")
            async with self._ledger.holding(job) as (entry, now):
                message = _told(now, message, reason and say("job-ibm-reason", reason=reason))
                await entry.record(events.JobCancelled(**_about(job), message=message))
        else:
            await self._wait(job, status, setback=setback, doubt=None)

    async def _cancel_unwanted(self, job: Job) -> str:
        """The job if the learner asked, and any other that bears its tag. Returns what went wrong."""
        twins, setback = job.payload["twins"], ""
        for remote_id in [str(job.remote_id), *twins] if job.payload.get("cancel") else twins:
            try:
                await self._ask("cancel", instance=job.payload["prepared"]["instance"], remote_job_id=remote_id)
            except Unreachable as error:
                setback = say("job-cancel-failed", id=remote_id, reason=error.message)
                continue
            if remote_id in twins:
                async with self._ledger.holding(job) as (entry, now):
                    left = [twin for twin in now.payload["twins"] if twin != remote_id]
                    await entry.work.amend(replace(now, payload=now.payload | {"twins": left}))
        return setback

    async def _doubt(
        self, job: Job, error: JobError, setback: str = "", status: Status | None = None, outage: bool = False
    ) -> None:
        """One answer of IBM's proves nothing. The same one, for long enough, ends the job with `error`."""
        kind, now = [error.code, outage], time.time()
        doubt = job.payload.get("doubt")
        since, looks = (doubt["since"], doubt["looks"] + 1) if doubt and doubt["kind"] == kind else (now, 1)
        if looks >= LEAST_LOOKS and now >= since + (OUTAGE_SECONDS if outage else DOUBT_SECONDS):
            await self._fail(job, error)
        else:
            await self._wait(job, status, setback=setback, doubt={"kind": kind, "since": since, "looks": looks})

    async def _compared(self, job: Job) -> Json:
        arguments = {name: job.payload[name] for name in ("counts", "criteria")}
        try:
            return await self._local.call("hardware.result", circuit=job.payload["request"]["circuit"], **arguments)
        except (ChildFailed, Refusal):
            return _uncompared(job)

    async def _complete(self, job: Job, compared: Json) -> None:
        request = events.HardwareRunRequested(**job.payload["request"])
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
            result.message = _told(job, *(say("study-badge-earned", title=title) for title in earned.values())) or None
            await entry.record(completed)
        await self._ledger.publish(job.stream, entry.history)

    async def _wait(self, job: Job, status: Status | None = None, pause: float | None = None, **notes: Any) -> None:
        """Gives the job back with what was learnt. It holds no worker until its next step."""
        async with self._ledger.holding(job) as (entry, now):
            if status == "running" and not now.payload.get("started"):
                await entry.record(events.HardwareJobStarted(**_about(job)))
                notes["started"] = True
            # A note left during this step calls for another at once.
            if any(now.payload.get(note) and not job.payload.get(note) for note in ("cancel", "asked")):
                pause, notes["asked"] = 0, now.payload.get("asked")
            unconfirmed = "sent_at" in now.payload and not now.remote_id
            seen = {"asked": False, "looked_at": time.time(), "unconfirmed": unconfirmed}
            await entry.work.amend(replace(now, payload=now.payload | _CLEARED | seen | notes))
            await entry.work.reschedule(job.id, _pause(job, now) if pause is None else pause, status or now.status)

    async def _fail(self, job: Job, error: JobError) -> None:
        async with self._ledger.holding(job) as (entry, now):
            await entry.record(_failed(now, error))

    async def _ask(self, step: str, **arguments: Any) -> Json:
        try:
            return await self._ibm.call(f"hardware.{step}", _STEP_SECONDS, backend="ibm", **arguments)
        except ChildFailed:
            raise Unreachable(say("job-client-stopped")) from None


def _about(job: Job) -> Json:
    return {"learner": job.stream, "job_id": job.id}


def _failed(job: Job, error: JobError) -> events.JobFailed:
    return events.JobFailed(**_about(job), error=error.model_copy(update={"message": _told(job, error.message)}))


def _told(job: Job, *sentences: str | None) -> str:
    """A job's last words, which name any twin that may still spend quota."""
    twins = (say("job-twin-left", id=twin) for twin in job.payload.get("twins", ()))
    return " ".join(filter(None, [*sentences, *twins]))


def _uncompared(job: Job) -> Json:
    counts, why = job.payload["counts"], say("ibm-cannot-compare", reason="").strip()
    likeliest = dict(sorted(counts.items(), key=lambda item: -item[1])[: limits.LISTED_OUTCOMES // 4])
    return {
        "counts": likeliest,
        "other_shots": sum(counts.values()) - sum(likeliest.values()),
        "explanation": say("ibm-no-ideal"),
        "warnings": [Notice(code="too_large_to_simulate", message=why, line=1, column=1, source_line="")],
    }


def _tag(job: Job) -> str:
    return f"quantum-tutor-{job.id}"


def _pause(claimed: Job, now: Job) -> float:
    """Counted from the start of the step, so that a slow answer does not widen the gap between two polls."""
    clock = time.time()
    age, taken = clock - now.payload.get("sent_at", clock), clock - claimed.payload.get("step_began", clock)
    return max(0, pause_after(max(0, age)) - max(0, taken))
