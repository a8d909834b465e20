"""A learner's share of a school's queue, and of its IBM account."""

import sys

from curriculum.catalogue import say
from eventstore.queue import Queue
from eventstore.records import OPEN
from tutor.caller import Caller
from tutor.domain.events import HardwareRunRequested
from workers.refusal import Refusal

SHARED_ACCOUNT_SHOTS = 4096


async def require_room(queue: Queue, caller: Caller, kind: str) -> None:
    """Kinds count apart, so that a heap of runs never turns an answer away."""
    most = caller.rules.waiting_jobs
    if most is not None:
        waiting = await queue.latest(caller.learner, "queued", sys.maxsize)
        if sum(job.kind == kind for job in waiting) >= most:
            raise Refusal("limit_exceeded", say("school-queue-full", limit=most))


async def hardware_runs_left(queue: Queue, caller: Caller) -> int | None:
    """None on one's own account. A run that ended without reaching IBM is not counted."""
    if caller.rules.hardware_runs is None:
        return None
    jobs = await queue.latest(caller.learner, None, sys.maxsize)
    used = sum(job.kind == HardwareRunRequested.kind and bool(job.status in OPEN or job.remote_id) for job in jobs)
    return max(0, caller.rules.hardware_runs - used)


async def require_hardware_run(queue: Queue, caller: Caller, shots: int) -> None:
    left = await hardware_runs_left(queue, caller)
    if left == 0:
        raise Refusal("quota_exhausted", say("school-ibm-left", count=0))
    if left and shots > SHARED_ACCOUNT_SHOTS:
        raise Refusal("invalid_argument", say("school-ibm-shots", limit=SHARED_ACCOUNT_SHOTS))
