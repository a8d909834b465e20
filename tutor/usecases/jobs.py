"""Following, listing and cancelling a learner's own jobs."""

import time
import uuid
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import replace

import anyio

from curriculum.catalogue import current_language, say
from eventstore.protocols import UnitOfWork
from eventstore.records import OPEN, Job, Status
from tutor.domain import events
from tutor.replies import JobError, JobList, JobView
from tutor.storage.histories import Entry, Ledger
from workers.processes.runner import Runner
from workers.refusal import Json, Refusal, quoted

# Whoever faces the learner may set this, to hear every second or so how a long wait is going.
on_wait: ContextVar[Callable[[float, JobView], Awaitable[None]] | None] = ContextVar("on_wait", default=None)

_POLL_SECONDS = 0.2
_CANCEL_SECONDS = 10
_OLD_NEWS_MINUTES = 3
_LISTED_MESSAGE = 250
_MOST_LISTED = 100


def new_job_id() -> str:
    return uuid.uuid4().hex[:20]


async def open_job(entry: Entry, request: events.Request, payload: Json) -> None:
    """The request and its job in one transaction. The payload is all that a worker of any server needs."""
    await entry.record(request)
    whole = {"request": request.plain(), "language": current_language(), **payload}
    await entry.work.enqueue(Job(request.job_id, entry.learner, request.kind, request.backend, whole))


class Jobs:
    def __init__(self, ledger: Ledger, runner: Runner, longest_wait: float) -> None:
        self._ledger, self._runner, self.longest_wait = ledger, runner, longest_wait
        self._learner = ledger.settings.learner
        self._last_closed: tuple[Job, JobView] | None = None
        ledger.on_outcome = self._remember

    async def get_job(self, job_id: str, wait_seconds: float = 0) -> JobView:
        job = await self._view(job_id)
        return await self.follow(job.job_id, wait_seconds) if job.status in OPEN and wait_seconds else job

    def start(self, job_id: str) -> None:
        self._runner.take_up(job_id)

    async def look_afresh(self, job_id: str, seconds: float) -> JobView:
        """For a hardware job: brings its next step forward, and returns once that has news from IBM."""
        async with self._ledger.writing(self._learner) as entry:
            job = await self._own(entry.work, job_id)
            if job.status in OPEN:
                await entry.work.amend(replace(job, payload=job.payload | {"asked": True}))
        return await self.follow(job.id, seconds, lambda job: not job.payload["asked"])

    async def follow(self, job_id: str, seconds: float, until: Callable[[Job], object] = lambda _: False) -> JobView:
        """Sees that an open job is worked on, and returns once it is closed, `until` holds, or time is up."""
        start = reported = anyio.current_time()
        deadline = start + min(seconds, self.longest_wait)
        self.start(job_id)
        with self._runner.watching(job_id) as pause:
            while True:
                await pause(min(_POLL_SECONDS, deadline - anyio.current_time()))
                (row, job), now = await self._read(job_id), anyio.current_time()
                if job.status not in OPEN or until(row) or now >= deadline:
                    return job
                if trouble := self._runner.trouble:
                    raise trouble
                if now >= reported + 1 and (report := on_wait.get()):
                    await report((reported := now) - start, job)

    async def list_jobs(self, status: Status | None = None, limit: int = 20) -> JobList:
        async with self._ledger.store.read() as work:
            jobs = await work.latest_jobs(self._learner, status, min(limit, _MOST_LISTED))
            closing = await work.outcomes([job.id for job in jobs])
        outcomes = {job_id: events.read(event) for job_id, event in closing.items()}
        return JobList(jobs=[_brief(_view(job, outcomes.get(job.id))) for job in jobs])

    async def cancel_job(self, job_id: str) -> JobView:
        """A job that is over stays as it is."""
        async with self._ledger.writing(self._learner) as entry:
            job = await self._own(entry.work, job_id)
            # Once IBM may have it, only IBM can say whether the cancel or the result came first.
            remote = job.status in OPEN and "sent_at" in job.payload
            if remote and not job.payload.get("cancel"):
                await entry.record(events.JobCancelRequested(learner=self._learner, job_id=job.id))
                await entry.work.amend(replace(job, payload=job.payload | {"cancel": True}))
            elif job.status in OPEN and not remote:
                await entry.record(events.JobCancelled(learner=self._learner, job_id=job.id))
        if remote:
            return await self.follow(job.id, _CANCEL_SECONDS)
        if job.status in OPEN:
            self._runner.stop(job.id)
        return await self._view(job.id)

    async def _view(self, job_id: str) -> JobView:
        return (await self._read(job_id))[1]

    def _remember(self, job: Job, outcome: events.Outcome) -> None:
        """A closed job never changes, and the call that waits for it is about to ask."""
        if job.stream == self._learner:
            self._last_closed = job, _view(job, outcome)

    async def _read(self, job_id: str) -> tuple[Job, JobView]:
        if self._last_closed and self._last_closed[0].id == job_id:
            return self._last_closed
        async with self._ledger.store.read() as work:
            job = await self._own(work, job_id)
            outcome = None if job.status in OPEN else (await work.outcomes([job.id])).get(job.id)
        return job, _view(job, events.read(outcome) if outcome else None)

    async def _own(self, work: UnitOfWork, job_id: str) -> Job:
        job = next(iter((await work.jobs([quoted(job_id.strip())])).values()), None)
        if job is None or job.stream != self._learner:
            raise Refusal("unknown_job", say("job-unknown", id=quoted(job_id)))
        return job


def _view(job: Job, outcome: events.Fact | None) -> JobView:
    view = JobView(job_id=job.id, kind=job.kind, status=job.status, backend=job.backend, remote_job_id=job.remote_id)
    match outcome:
        case events.Failure(error=error):
            view.error = error
        case events.JobCancelled(message=message):
            view.message = message or say("job-cancelled")
        case (
            events.Verdict(result=result)
            | events.RunCompleted(result=result)
            | events.HardwareRunCompleted(result=result)
        ):
            view.result = result.plain()
        case _ if job.status in OPEN:
            view.message = _whereabouts(job)
    return view


def _whereabouts(job: Job) -> str:
    if job.kind != events.HardwareRunRequested.kind:
        return say("job-under-way")
    if job.payload.get("unconfirmed"):
        stage = say("job-unconfirmed") + (f" {say('job-cancel-once-found')}" if job.payload.get("cancel") else "")
    elif job.payload.get("cancel"):
        stage = say("job-cancelling")
    elif job.remote_id:
        stage = say("job-on-device" if job.status == "running" else "job-in-line", device=job.backend)
    else:
        stage = say("job-preparing")
    last_news = job.payload.get("looked_at") or job.payload.get("sent_at") or time.time()
    minutes = int(time.time() - last_news) // 60
    old = say("job-old-news", minutes=minutes) if minutes >= _OLD_NEWS_MINUTES else ""
    return " ".join(filter(None, (stage, job.payload.get("setback"), old)))


def _brief(job: JobView) -> JobView:
    error = job.error and JobError(code=job.error.code, message=job.error.message[:_LISTED_MESSAGE])
    return job.model_copy(update={"result": None, "message": None, "error": error})
