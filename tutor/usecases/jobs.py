"""Following, listing and cancelling a learner's own jobs."""

import math
import time
import uuid
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from dataclasses import replace
from typing import TypeVar, get_args

import anyio

from curriculum.catalogue import say
from eventstore.queue import Queue
from eventstore.records import OPEN, Job, Status, StoredEvent
from tutor.caller import Caller
from tutor.domain import events
from tutor.replies import JobError, JobList, JobReply, JobView
from tutor.storage.folding import decoded
from tutor.storage.payloads import HardwarePayload
from tutor.usecases.services import Services
from workers.refusal import Refusal, RefusalCode, quoted

Result = TypeVar("Result", bound=JobReply)

# A face may set this, to hear every second how a long wait is going.
on_wait: ContextVar[Callable[[float, JobView], Awaitable[None]] | None] = ContextVar("on_wait", default=None)

_CANCEL_SECONDS = 10
_OLD_NEWS_MINUTES = 3
_LISTED_MESSAGE = 250
_MOST_LISTED = 100


def new_job_id() -> str:
    return uuid.uuid4().hex[:20]


async def get_job(services: Services, caller: Caller, job_id: str, wait_seconds: float = 0) -> JobView:
    if wait_seconds:
        return await follow(services, caller, job_id, wait_seconds)
    return _view(*await _read(services, caller, job_id))


async def follow(
    services: Services,
    caller: Caller,
    job_id: str,
    seconds: float,
    until: Callable[[Job], object] = lambda _: False,
) -> JobView:
    job, outcome = await _read(services, caller, job_id)
    return await wait_for(services, caller, job, seconds, until) if job.status in OPEN else _view(job, outcome)


async def wait_for(
    services: Services,
    caller: Caller,
    job: Job,
    seconds: float = math.inf,
    until: Callable[[Job], object] = lambda _: False,
) -> JobView:
    """Sees that an open job is worked on, and returns once it is closed, `until` holds, or time is up."""
    start = reported = anyio.current_time()
    deadline, outcome = start + min(seconds, caller.longest_wait), None
    # News from just before this is not lost: the runner announces a job that is newly awaited, or over.
    with services.storage.store.channel.listening(job.id) as listener:
        services.runner.take_up(job.id)
        while job.status in OPEN and not until(job) and (now := anyio.current_time()) < deadline:
            if now >= reported + 1 and (report := on_wait.get()):
                await report((reported := now) - start, _view(job, outcome))
            if await listener.wait(min(1, deadline - now)):
                job, outcome = await _read(services, caller, job.id)
    return _view(job, outcome)


async def look_afresh(services: Services, caller: Caller, job_id: str, seconds: float) -> JobView:
    """For a hardware job: brings its next step forward, and returns once that has news from IBM."""
    async with services.storage.store.writing(caller.learner) as (_, queue, _):
        job = await _own(queue, caller, job_id)
        if state := _hardware_state(job):
            state.asked = True
            await queue.save(replace(job, payload=state.data(), run_after=0))
    return await follow(services, caller, job.id, seconds, until=_is_answered)


async def list_jobs(services: Services, caller: Caller, status: Status | None = None, limit: int = 20) -> JobList:
    async with services.storage.store.reading() as (log, queue, _):
        jobs = await queue.latest(caller.learner, status, min(limit, _MOST_LISTED))
        outcomes = await log.outcomes([job.id for job in jobs])
    return JobList(jobs=[_brief(_view(job, outcomes.get(job.id))) for job in jobs])


async def cancel_job(services: Services, caller: Caller, job_id: str) -> JobView:
    """A job that is over stays as it is. Its worker stops when it next renews its lease."""
    async with services.storage.histories.writing(caller.learner) as writer:
        job = await _own(writer.queue, caller, job_id)
        state = _hardware_state(job)
        # Once IBM may have it, only IBM can say whether the cancel or the result came first.
        if state and state.sent_at is not None:
            if not state.cancel:
                state.cancel = True
                await writer.record(events.JobCancelRequested(learner=caller.learner, job_id=job.id))
                await writer.queue.save(replace(job, payload=state.data(), run_after=0))
        elif job.status in OPEN:
            await writer.close_job(job, events.JobCancelled(learner=caller.learner, job_id=job.id))
    return await follow(services, caller, job.id, _CANCEL_SECONDS)


def reply_of(job: JobView, shape: type[Result]) -> Result:
    """What the tool that opened the job says of it."""
    if job.result:
        return shape(**job.result)
    if job.error and job.error.code in get_args(RefusalCode):
        raise Refusal.from_plain(job.error.plain())
    return shape(job_id=job.job_id, status=job.status, message=job.message, error=job.error)


async def _read(services: Services, caller: Caller, job_id: str) -> tuple[Job, StoredEvent | None]:
    async with services.storage.store.reading() as (log, queue, _):
        job = await _own(queue, caller, job_id)
        outcome = None if job.status in OPEN else (await log.outcomes([job.id])).get(job.id)
    return job, outcome


async def _own(queue: Queue, caller: Caller, job_id: str) -> Job:
    wanted = quoted(job_id.strip())
    job = (await queue.get([wanted])).get(wanted)
    if job is None or job.stream != caller.learner:
        raise Refusal("unknown_job", say("job-unknown", id=quoted(job_id)))
    return job


def _hardware_state(job: Job) -> HardwarePayload | None:
    """None unless it is an open hardware job."""
    if job.kind != events.HardwareRunRequested.kind or not job.payload:
        return None
    return HardwarePayload.model_validate(job.payload)


def _is_answered(job: Job) -> bool:
    state = _hardware_state(job)
    return state is None or not state.asked


def _view(job: Job, outcome: StoredEvent | None) -> JobView:
    view = JobView(job_id=job.id, kind=job.kind, status=job.status, backend=job.backend, remote_job_id=job.remote_id)
    match outcome and decoded(outcome):
        case events.Failure(error=error):
            view.error = JobError(**error.data())
        case events.JobCancelled(message=message):
            view.message = message or say("job-cancelled")
        case events.Verdict() | events.RunCompleted() | events.HardwareRunCompleted() as completed:
            view.result = completed.result.data()
        case _ if job.status in OPEN:
            view.message = _whereabouts(job)
    return view


def _whereabouts(job: Job) -> str:
    state = _hardware_state(job)
    if state is None:
        return say("job-under-way")
    if state.unconfirmed:
        stage = say("job-unconfirmed") + (f" {say('job-cancel-once-found')}" if state.cancel else "")
    elif state.cancel:
        stage = say("job-cancelling")
    elif job.remote_id:
        stage = say("job-on-device" if job.status == "running" else "job-in-line", device=job.backend)
    else:
        stage = say("job-preparing")
    last_news = state.looked_at or state.sent_at or time.time()
    minutes = int(time.time() - last_news) // 60
    old = say("job-old-news", minutes=minutes) if minutes >= _OLD_NEWS_MINUTES else ""
    return " ".join(filter(None, (stage, state.setback, old)))


def _brief(job: JobView) -> JobView:
    error = job.error and JobError(code=job.error.code, message=job.error.message[:_LISTED_MESSAGE])
    return job.model_copy(update={"result": None, "message": None, "error": error})
