"""A run on IBM, one stored step at a time, so that any server can go on from where another stopped.

    not sent --store the tag, submit--> perhaps sent --IBM's answer, or found by tag--> at IBM --poll--> closed

`sent_at` is stored with `HardwareSubmissionStarted` before the submission leaves, and removed only when it is certain
that IBM made no job. While it is there nothing is submitted again, so one request never costs two jobs.
"""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

import anyio

from curriculum.catalogue import say
from eventstore.records import Job, Status, UnreadableEvent
from tutor.domain import events
from tutor.domain.events import ToldError
from tutor.domain.history import evolve
from tutor.domain.progress import new_badges
from tutor.failures import ibm_child_failure
from tutor.handlers.local import in_its_language, told
from tutor.replies import HardwareResult
from tutor.storage.histories import Writer
from tutor.storage.payloads import ANY_DEVICE, Doubt, HardwarePayload
from tutor.storage.storage import Storage
from workers import limits
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.backends.ibm.presence import account_mark, may_have_account
from workers.messages import hardware as messages
from workers.messages.base import Request, Result
from workers.messages.devices import Placement
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.processes.runner import POLL_SECONDS
from workers.refusal import Notice, Refusal

MOST_TRIES_TO_SEND = 7  # The last pause is longer than the minute over which IBM counts submissions.
# A job or a result that IBM does not show is given up only after this long and this many looks.
DOUBT_SECONDS = 300
OUTAGE_SECONDS = 24 * 3600
LEAST_LOOKS = 10

_STEP_SECONDS = 90
_REST_SECONDS = 5


def pause_after(age: float) -> float:
    """Brisk while the learner may still be there, then rarer."""
    return min(1 + age / 4, 8) if age < 330 else min(age / 20, 120)


@dataclass
class HardwareHandler:
    storage: Storage
    ibm: Pool
    local: Pool

    async def handle(self, claimed: Job) -> None:
        with in_its_language(claimed):
            await _Step(self, claimed).take()

    async def give_up(self, claimed: Job) -> None:
        with in_its_language(claimed):
            if claimed.payload:
                await _Step(self, claimed).give_up()
                return
            # A spoilt job has nothing to go on from.
            lost = ToldError(code="job_lost", message=say("job-lost"))
            async with self.storage.histories.holding(claimed) as (writer, job):
                await writer.close_job(job, events.JobFailed(learner=job.stream, job_id=job.id, error=lost))


@dataclass
class _Update:
    """The job under its lock. Its state is stored when the block ends."""

    writer: Writer
    job: Job
    state: HardwarePayload
    outcome: events.Outcome | None = None

    def postpone(self, seconds: float, status: Status) -> None:
        """Gives the job back. It holds no worker until its next step."""
        self.job = self.job.postponed(time.time() + seconds, status)


class _Step:
    def __init__(self, handler: HardwareHandler, claimed: Job) -> None:
        self._storage, self._ibm, self._local = handler.storage, handler.ibm, handler.local
        self._job, self._state = claimed, HardwarePayload.model_validate(claimed.payload)
        self._learner, self._id, self._tag = claimed.stream, claimed.id, f"quantum-tutor-{claimed.id}"
        self._began = time.time()

    async def take(self) -> None:
        state = self._state
        try:
            if state.counts is not None:
                await self._complete(await self._compared(state.counts))
            elif not await self._has_account():
                await self._stand_aside()
            elif state.prepared is None:
                await self._send()
            elif self._job.remote_id is None:
                await self._search(state.prepared)
            else:
                await self._poll(state.prepared, self._job.remote_id)
        except Unreachable as error:
            await self._wait(setback=say("job-setback", reason=error.message))
        except Refusal as refusal:
            await self._fail(told(refusal))

    async def give_up(self) -> None:
        """Quota may have been spent on a job that was sent, so that one is never dropped."""
        if self._state.counts is not None:
            await self._complete(_uncompared(self._state.counts))
            return
        async with self._updating() as update:
            if update.state.sent_at is None:
                update.outcome = self._failure(update, ToldError(code="worker_lost", message=say("job-given-up")))
            else:
                await self._note_look(update, setback=say("job-interrupted", tag=self._tag))

    async def _has_account(self) -> bool:
        """Only the account that was asked may be spent. To follow a job, a renewed key will do."""
        if not may_have_account() or (self._state.sent_at is None and self._state.account != account_mark()):
            return False
        try:
            return (await self._ask(messages.HasAccount())).found
        except Refusal:
            return False

    async def _stand_aside(self) -> None:
        """Offers the job to the other servers. If none took the last offer, says so and lets it rest."""
        status = self._job.status if self._job.remote_id else "queued"
        if self._state.offered:
            await self._wait(status, _REST_SECONDS, setback=say("job-no-key-here"))
            return
        async with self._updating() as update:
            update.state.offered = True
            update.postpone(0, status)
        # Until this step ends, this server will not claim the job again.
        await anyio.sleep(2 * POLL_SECONDS)

    async def _send(self) -> None:
        request = self._state.request
        device = None if request.backend == ANY_DEVICE else request.backend
        try:
            prepared = await self._ask(
                messages.Prepare(
                    circuit=request.circuit,
                    inputs=request.inputs,
                    device=device,
                    shots=request.shots,
                    allow_paid=self._state.allow_paid,
                )
            )
        except Unreachable as error:
            await self._defer(error.message)
            return
        sent_at = time.time()
        async with self._updating() as update:
            await update.writer.record(
                events.HardwareSubmissionStarted(
                    learner=self._learner,
                    job_id=self._id,
                    device=prepared.device,
                    instance=prepared.instance,
                    tag=self._tag,
                )
            )
            update.job = replace(update.job, backend=prepared.device)
            update.state.sent_at, update.state.prepared = sent_at, prepared.placement()
            update.state.setback, update.state.offered = "", False
        prepared.send_by = sent_at + _STEP_SECONDS
        try:
            sent = await self._ask(messages.Submit(prepared=prepared, tag=self._tag, shots=request.shots))
        except NotSent as error:
            await self._defer(error.message)
        except Unreachable:
            await self._wait()
        else:
            await self._adopt(*sent.ids)

    async def _defer(self, reason: str) -> None:
        """Only where it is certain that IBM has no job."""
        async with self._updating() as update:
            state = update.state
            state.tries += 1
            if state.cancel:
                update.outcome = events.JobCancelled(learner=self._learner, job_id=self._id)
            elif state.tries >= MOST_TRIES_TO_SEND:
                error = ToldError(code="backend_unavailable", message=say("job-not-sent", reason=reason))
                update.outcome = self._failure(update, error)
            else:
                deferred = events.HardwareSubmissionDeferred(learner=self._learner, job_id=self._id, reason=reason)
                await update.writer.record(deferred)
                state.sent_at = state.prepared = None
                state.setback, state.offered, state.asked = say("job-setback", reason=reason), False, False
                update.postpone(2**state.tries, "queued")

    async def _search(self, placement: Placement) -> None:
        found = await self._ask(messages.Find(instance=placement.instance, tag=self._tag))
        if found.ids:
            await self._adopt(*found.ids)
        else:
            await self._doubt(ToldError(code="submission_unknown", message=say("job-stays-unknown", tag=self._tag)))

    async def _adopt(self, remote_id: str, *twins: str) -> None:
        async with self._updating() as update:
            await update.writer.record(
                events.HardwareJobSubmitted(
                    learner=self._learner, job_id=self._id, remote_job_id=remote_id, device=update.job.backend
                )
            )
            update.job = replace(update.job, remote_id=remote_id)
            state = update.state
            state.twins, state.doubt, state.unconfirmed = twins, None, False
            state.setback, state.offered = "", False
            update.postpone(0, "queued")

    async def _poll(self, placement: Placement, remote_id: str) -> None:
        # Even if a cancellation fails, a result that came first must be found.
        setback = await self._cancel_unwanted(placement, remote_id)
        poll = messages.Poll(placement=placement, remote_job_id=remote_id, started=self._state.started)
        try:
            remote = await self._ask(poll)
        except Refusal as unknown:
            await self._doubt(told(unknown), say("job-not-listed"))
            return
        match remote.status:
            case "done":
                # Stored at once: the comparison with the ideal result may be long, or fail.
                async with self._updating() as update:
                    asked = update.state.asked
                    await self._note_look(update, "running", pause=0)
                    update.state.counts, update.state.asked = remote.counts, asked
            case "unreadable" | "withheld":
                error = ToldError(code="result_unreadable", message=say("job-result-unreadable", id=remote_id))
                await self._doubt(error, say("job-result-late"), "running", outage=remote.status == "withheld")
            case "failed":
                message = say("job-failed-at-ibm", reason=remote.reason or "")
                await self._fail(ToldError(code="hardware_failed", message=message))
            case "cancelled":
                whose = say("job-cancelled" if self._state.cancel else "job-cancelled-at-ibm")
                why = remote.reason and say("job-ibm-reason", reason=remote.reason)
                async with self._updating() as update:
                    message = _last_words(update.state, whose, why)
                    update.outcome = events.JobCancelled(learner=self._learner, job_id=self._id, message=message)
            case "queued" | "running":
                async with self._updating() as update:
                    await self._note_look(update, remote.status, setback=setback)
                    update.state.doubt = None

    async def _cancel_unwanted(self, placement: Placement, remote_id: str) -> str:
        """The job if the learner asked, and any other that bears its tag. Returns what went wrong."""
        twins, setback = self._state.twins, ""
        for unwanted in (remote_id, *twins) if self._state.cancel else twins:
            try:
                await self._ask(messages.Cancel(instance=placement.instance, remote_job_id=unwanted))
            except Unreachable as error:
                setback = say("job-cancel-failed", id=unwanted, reason=error.message)
                continue
            if unwanted in twins:
                async with self._updating() as update:
                    update.state.twins = tuple(twin for twin in update.state.twins if twin != unwanted)
        return setback

    async def _doubt(
        self, error: ToldError, setback: str = "", status: Status | None = None, outage: bool = False
    ) -> None:
        """One answer of IBM's proves nothing. The same one, for long enough, ends the job with `error`."""
        doubt = Doubt(kind=(error.code, outage), since=time.time(), looks=1)
        if (before := self._state.doubt) and before.kind == doubt.kind:
            doubt.since, doubt.looks = before.since, before.looks + 1
        if doubt.looks >= LEAST_LOOKS and time.time() >= doubt.since + (OUTAGE_SECONDS if outage else DOUBT_SECONDS):
            await self._fail(error)
            return
        async with self._updating() as update:
            await self._note_look(update, status, setback=setback)
            update.state.doubt = doubt

    async def _compared(self, counts: dict[str, int]) -> messages.Compared:
        request = self._state.request
        compare = messages.Compare(
            circuit=request.circuit, inputs=request.inputs, counts=counts, criteria=self._state.criteria
        )
        try:
            return await self._local.call(compare)
        except (ChildFailed, Refusal):
            return _uncompared(counts)

    async def _complete(self, compared: messages.Compared) -> None:
        request, job = self._state.request, self._job
        result = HardwareResult(job_id=job.id, status="done", backend=job.backend, **dict(compared))
        result.device, result.remote_job_id = job.backend, job.remote_id
        result.shots, result.check = request.shots, self._state.check

        def completed() -> events.HardwareRunCompleted:
            kept = events.ToldResult(**result.plain())
            return events.HardwareRunCompleted(learner=job.stream, job_id=job.id, stamp=request.stamp, result=kept)

        async with self._updating() as update:
            earned: dict[str, str] = {}
            # A result that cost quota is kept even where the history cannot be read.
            with suppress(UnreadableEvent):
                before = update.writer.history
                after = evolve(before, completed(), update.writer.time)
                earned = new_badges(before, after, self._storage.courses.offer())
            praise = (say("study-badge-earned", title=title) for title in earned.values())
            result.new_badges, result.message = list(earned), _last_words(update.state, *praise) or None
            update.outcome = completed()

    async def _wait(self, status: Status | None = None, pause: float | None = None, setback: str = "") -> None:
        async with self._updating() as update:
            await self._note_look(update, status, pause, setback)

    async def _note_look(
        self, update: _Update, status: Status | None = None, pause: float | None = None, setback: str = ""
    ) -> None:
        """Stores how this step went, and when the next is due."""
        state, now = update.state, time.time()
        if status == "running" and not state.started:
            await update.writer.record(events.HardwareJobStarted(learner=self._learner, job_id=self._id))
            state.started = True
        state.looked_at, state.setback, state.offered = now, setback, False
        state.unconfirmed = state.sent_at is not None and not update.job.remote_id
        if (state.cancel and not self._state.cancel) or (state.asked and not self._state.asked):
            pause = 0  # A wish made during this step calls for another at once.
        else:
            state.asked = False
        if pause is None:
            # Counted from the start of the step, so that a slow answer does not widen the gap between two polls.
            age, taken = now - (state.sent_at or now), now - self._began
            pause = max(0, pause_after(max(0, age)) - max(0, taken))
        update.postpone(pause, status or update.job.status)

    async def _fail(self, error: ToldError) -> None:
        async with self._updating() as update:
            update.outcome = self._failure(update, error)

    def _failure(self, update: _Update, error: ToldError) -> events.JobFailed:
        error = error.model_copy(update={"message": _last_words(update.state, error.message)})
        return events.JobFailed(learner=self._learner, job_id=self._id, error=error)

    @asynccontextmanager
    async def _updating(self) -> AsyncIterator[_Update]:
        async with self._storage.histories.holding(self._job) as (writer, job):
            update = _Update(writer, job, HardwarePayload.model_validate(job.payload))
            yield update
            if update.outcome:
                await writer.close_job(update.job, update.outcome)
            else:
                await writer.queue.save(replace(update.job, payload=update.state.data()))

    async def _ask(self, request: Request[Result]) -> Result:
        try:
            return await self._ibm.call(request, _STEP_SECONDS)
        except ChildFailed as failure:
            raise Unreachable(ibm_child_failure(failure)) from None


def _last_words(state: HardwarePayload, *sentences: str | None) -> str:
    """They name any twin that may still spend quota."""
    twins = (say("job-twin-left", id=twin) for twin in state.twins)
    return " ".join(filter(None, [*sentences, *twins]))


def _uncompared(counts: dict[str, int]) -> messages.Compared:
    likeliest = dict(sorted(counts.items(), key=lambda item: -item[1])[: limits.LISTED_OUTCOMES // 4])
    why = say("ibm-cannot-compare", reason="").strip()
    return messages.Compared(
        counts=likeliest,
        other_shots=sum(counts.values()) - sum(likeliest.values()),
        explanation=say("ibm-no-ideal"),
        warnings=[Notice(code="too_large_to_simulate", message=why, line=1, column=1, source_line="")],
    )
