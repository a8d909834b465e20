"""Use cases on real devices. None of them waits long for IBM."""

import math
from dataclasses import dataclass, field

import anyio
from anyio.abc import TaskGroup

from curriculum.catalogue import say
from tutor.domain import events
from tutor.replies import Account, BackendList, BackendView, HardwareResult
from tutor.storage.histories import Ledger
from tutor.usecases.circuits import Practice
from tutor.usecases.jobs import Jobs, new_job_id, open_job
from workers import limits
from workers.backends.ibm.errors import Unreachable
from workers.backends.ibm.presence import account_mark, may_have_account
from workers.processes.pool import ChildFailed, Pool
from workers.refusal import Json, Refusal, quoted

ANY_DEVICE = "ibm"

_LISTING_SECONDS = 7
_ONLY_LISTING_SECONDS = 15  # A command has no next call to leave a slow answer to.
_FRESH_SECONDS = 120
_CHECK_SECONDS = 30


@dataclass
class _Listing:
    done: anyio.Event = field(default_factory=anyio.Event)
    backends: list[BackendView] = field(default_factory=list)
    good_until: float = math.inf


class Hardware:
    def __init__(self, ledger: Ledger, jobs: Jobs, practice: Practice, ibm: Pool, tasks: TaskGroup) -> None:
        self._ledger, self._jobs, self._practice, self._ibm, self._tasks = ledger, jobs, practice, ibm, tasks
        self._listing: _Listing | None = None

    async def run_on_hardware(
        self, circuit: str, backend: str | None = None, shots: int = 1024, exercise_id: str | None = None
    ) -> HardwareResult:
        if backend in ("local", "noisy"):
            raise Refusal("invalid_argument", say("argument-not-hardware", name=backend))
        await self._require_account()
        check = criteria = None
        if exercise_id is not None:
            check = await self._practice.check_exercise(exercise_id, circuit, wait_seconds=_CHECK_SECONDS)
            if not check.passed:
                message = say("job-wrong-not-sent" if check.status == "done" else "job-ungraded-not-sent")
                return HardwareResult(job_id=check.job_id, status=check.status, check=check, message=message)
            criteria = self._ledger.courses.shelf.place(exercise_id).exercise.criteria
        await self._practice.ask("hardware.vet", circuit)
        settings = self._ledger.settings
        async with self._ledger.writing(settings.learner) as entry:
            request = events.HardwareRunRequested(
                learner=settings.learner,
                job_id=new_job_id(),
                circuit=circuit,
                backend=quoted(backend.strip()) if backend else ANY_DEVICE,
                shots=shots,
                exercise_id=check.exercise_id if check else None,
                stamp=entry.stamp(),
            )
            payload = {
                "account": account_mark(),
                "allow_paid": settings.allow_paid,
                "criteria": criteria and criteria.model_dump(mode="json", exclude_defaults=True),
                "check": check and check.plain(),
            }
            await open_job(entry, request, payload)
        # Nothing may fail from here on: a refusal would invite a second request.
        self._jobs.start(request.job_id)
        return HardwareResult(job_id=request.job_id, status="queued", check=check, message=say("job-hardware-accepted"))

    async def list_backends(self) -> BackendList:
        local = [
            BackendView(
                name="local",
                kind="simulator",
                available=True,
                max_qubits=limits.SIMULATED_QUBITS,
                description=say("job-backend-local"),
            ),
            BackendView(
                name="noisy",
                kind="noisy",
                available=True,
                max_qubits=limits.NOISY_QUBITS,
                description=say("job-backend-noisy"),
            ),
        ]
        if not may_have_account():
            return BackendList(backends=[*local, _unavailable(say("ibm-no-account"))])
        # A slow answer is not abandoned: the next call finds it under way, or ready.
        if self._listing is None or self._listing.good_until < anyio.current_time():
            self._listing = _Listing()
            self._tasks.start_soon(self._list_devices, self._listing)
        listing = self._listing
        with anyio.move_on_after(_ONLY_LISTING_SECONDS if self._jobs.longest_wait == math.inf else _LISTING_SECONDS):
            await listing.done.wait()
            listing.good_until = -math.inf
        return BackendList(backends=[*local, *(listing.backends or [_unavailable(say("job-ibm-slow"))])])

    async def account(self) -> Account:
        try:
            await self._require_account()
            found = await self._ask("hardware.account")
        except Refusal as refusal:
            return Account(usable=False, message=refusal.message)
        account = Account(usable=True, message=say("job-account-works"), **found)
        if account.seconds_limit is not None and account.seconds_used is not None:
            account.seconds_left = max(0, account.seconds_limit - account.seconds_used)
            account.message += " " + say("job-account-quota", left=account.seconds_left, limit=account.seconds_limit)
        if found["paid"] and not self._ledger.settings.allow_paid:
            account.usable, account.message = False, f"{account.message} {say('job-account-paid')}"
        elif found["exhausted"]:
            account.usable, account.message = False, f"{account.message} {say('job-account-spent')}"
        return account

    async def _require_account(self) -> None:
        if not may_have_account() or not (await self._ask("hardware.has_account"))["found"]:
            raise Refusal("backend_unavailable", say("ibm-no-account"))

    async def _list_devices(self, listing: _Listing) -> None:
        try:
            devices = (await self._ask("hardware.devices"))["devices"]
            listing.backends = [_device(each) for each in devices] or [_unavailable(say("job-no-devices"))]
            listing.good_until = anyio.current_time() + _FRESH_SECONDS
        except Refusal as refusal:
            listing.backends = [_unavailable(refusal.message)]
            listing.good_until = -math.inf
        listing.done.set()

    async def _ask(self, task: str) -> Json:
        try:
            return await self._ibm.call(task, backend="ibm")
        except Unreachable as error:
            raise Refusal("backend_unavailable", error.message) from None
        except ChildFailed:
            raise Refusal("backend_unavailable", say("job-client-stopped")) from None


def _device(device: Json) -> BackendView:
    return BackendView(
        name=device["name"],
        kind="hardware",
        available=device["operational"],
        max_qubits=device["qubits"],
        pending_jobs=device["pending_jobs"],
        reason=None if device["operational"] else say("job-device-offline"),
    )


def _unavailable(reason: str) -> BackendView:
    return BackendView(name=ANY_DEVICE, kind="hardware", available=False, max_qubits=0, reason=reason)
