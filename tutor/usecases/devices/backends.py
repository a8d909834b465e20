"""Where circuits can run, and the state of the IBM account."""

import math

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.failures import ibm_child_failure
from tutor.replies import Account, BackendList, BackendView
from tutor.storage.payloads import ANY_DEVICE
from tutor.usecases.allowances import hardware_runs_left
from tutor.usecases.services import Services
from workers import limits
from workers.backends.ibm.errors import Unreachable
from workers.backends.ibm.presence import may_have_account
from workers.messages.base import Request, Result
from workers.messages.devices import Device
from workers.messages.hardware import HasAccount, ListDevices, ReadAccount
from workers.processes.crashes import ChildFailed
from workers.refusal import Refusal

_LISTING_SECONDS = 7
_ONLY_LISTING_SECONDS = 15  # A command has no next call to leave a slow answer to.


async def list_backends(services: Services, caller: Caller) -> BackendList:
    local = BackendView(
        name="local",
        kind="simulator",
        available=True,
        max_qubits=limits.SIMULATED_QUBITS,
        description=say("job-backend-local"),
    )
    noisy = BackendView(
        name="noisy", kind="noisy", available=True, max_qubits=limits.NOISY_QUBITS, description=say("job-backend-noisy")
    )
    return BackendList(backends=[local, noisy, *await _hardware(services, caller)])


async def account(services: Services, caller: Caller) -> Account:
    try:
        await require_account(services)
        async with services.storage.store.reading() as (log, queue, _):
            left = await hardware_runs_left(log, queue, caller)
        if left is not None:
            # The account is the school's: a student sees their own share of it.
            return Account(usable=left > 0, message=say("school-ibm-left", count=left))
        found = await _ask_ibm(services, ReadAccount())
    except Refusal as refusal:
        return Account(usable=False, message=refusal.message)
    view = Account(usable=True, message=say("job-account-works"), **dict(found))
    if found.seconds_limit is not None and found.seconds_used is not None:
        view.seconds_left = max(0, found.seconds_limit - found.seconds_used)
        view.message += " " + say("job-account-quota", left=view.seconds_left, limit=found.seconds_limit)
    if found.units_limit is not None and found.units_used is not None:
        view.units_left = max(0, round(found.units_limit - found.units_used, 3))
        view.message += " " + say("ibm-quota-units", left=view.units_left, limit=found.units_limit)
    if found.paid and not services.storage.settings.allow_paid:
        view.usable, view.message = False, f"{view.message} {say('job-account-paid')}"
    elif found.exhausted:
        view.usable, view.message = False, f"{view.message} {say('job-account-spent')}"
    return view


async def require_account(services: Services) -> None:
    if services.storage.rules.hardware_runs == 0:
        raise Refusal("backend_unavailable", say("school-ibm-off"))
    if not may_have_account() or not (await _ask_ibm(services, HasAccount())).found:
        raise Refusal("backend_unavailable", say("ibm-no-account"))


async def _hardware(services: Services, caller: Caller) -> list[BackendView]:
    async def fetch() -> list[Device]:
        return (await _ask_ibm(services, ListDevices())).devices

    if caller.rules.hardware_runs == 0:
        return [_unavailable(say("school-ibm-off"))]
    if not may_have_account():
        return [_unavailable(say("ibm-no-account"))]
    seconds = _ONLY_LISTING_SECONDS if caller.longest_wait == math.inf else _LISTING_SECONDS
    found = await services.devices.within(seconds, fetch, services.tasks)
    if found is None:
        return [_unavailable(say("job-ibm-slow"))]
    if isinstance(found, Refusal):
        return [_unavailable(found.message)]
    return [_view(device) for device in found] or [_unavailable(say("job-no-devices"))]


async def _ask_ibm(services: Services, request: Request[Result]) -> Result:
    try:
        return await services.ibm_children.call(request)
    except Unreachable as error:
        raise Refusal("backend_unavailable", error.message) from None
    except ChildFailed as failure:
        raise Refusal("backend_unavailable", ibm_child_failure(failure)) from None


def _view(device: Device) -> BackendView:
    return BackendView(
        name=device.name,
        kind="hardware",
        available=device.operational,
        max_qubits=device.qubits,
        pending_jobs=device.pending_jobs,
        reason=None if device.operational else say("job-device-offline"),
    )


def _unavailable(reason: str) -> BackendView:
    return BackendView(name=ANY_DEVICE, kind="hardware", available=False, max_qubits=0, reason=reason)
