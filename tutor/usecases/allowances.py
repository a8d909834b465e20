"""A learner's share of a school's queue, and of its IBM account."""

import sys

from curriculum.catalogue import say
from eventstore.log import Log
from eventstore.queue import Queue
from eventstore.records import OPEN
from tutor.caller import Caller
from tutor.domain.events import HardwareRunRequested
from workers.refusal import Refusal

SHARED_ACCOUNT_SHOTS = 4096

_PERHAPS_SENT = ("submission_unknown", "job_lost")


async def require_room(queue: Queue, caller: Caller, kind: str) -> None:
    """Kinds count apart, so that a heap of runs never turns an answer away."""
    most = caller.rules.waiting_jobs
    if most is not None:
        waiting = await queue.latest(caller.learner, "queued", sys.maxsize)
        if sum(job.kind == kind for job in waiting) >= most:
            raise Refusal("limit_exceeded", say("school-queue-full", limit=most))


async def hardware_runs_left(log: Log, queue: Queue, caller: Caller) -> int | None:
    """None on one's own account. Only a run that certainly ended without reaching IBM is not counted."""
    if caller.rules.hardware_runs is None:
        return None
    runs = [
        job for job in await queue.latest(caller.learner, None, sys.maxsize) if job.kind == HardwareRunRequested.kind
    ]
    failures = await log.outcomes([job.id for job in runs if job.status == "failed"])
    in_doubt = {key for key, each in failures.items() if each.data.get("error", {}).get("code") in _PERHAPS_SENT}
    used = sum(bool(job.status in OPEN or job.remote_id or job.id in in_doubt) for job in runs)
    return max(0, caller.rules.hardware_runs - used)


async def require_hardware_run(log: Log, queue: Queue, caller: Caller, shots: int) -> None:
    left = await hardware_runs_left(log, queue, caller)
    if left == 0:
        raise Refusal("quota_exhausted", say("school-ibm-left", count=0))
    if left and shots > SHARED_ACCOUNT_SHOTS:
        raise Refusal("invalid_argument", say("school-ibm-shots", limit=SHARED_ACCOUNT_SHOTS))
