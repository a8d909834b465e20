"""The steps of a run that speak to IBM. Their child starts without the simulator and the grader."""

from workers.backends.choice import ibm
from workers.messages import hardware as messages
from workers.messages.base import Done
from workers.messages.devices import PreparedJob, RemoteAccount, RemoteState
from workers.tasks.loading import load_declared, without_idle_qubits


def has_account(request: messages.HasAccount) -> messages.AccountPresence:
    return messages.AccountPresence(found=ibm().has_account())


def account(request: messages.ReadAccount) -> RemoteAccount:
    return ibm().account()


def devices(request: messages.ListDevices) -> messages.Devices:
    return messages.Devices(devices=ibm().devices())


def prepare(request: messages.Prepare) -> PreparedJob:
    program = without_idle_qubits(load_declared(request.circuit, request.inputs))
    return ibm().prepare(program, request.device, request.shots, request.allow_paid)


def submit(request: messages.Submit) -> messages.RemoteIds:
    return messages.RemoteIds(ids=[ibm().submit(request.prepared, request.tag, request.shots)])


def find(request: messages.Find) -> messages.RemoteIds:
    return messages.RemoteIds(ids=ibm().find(request.instance, request.tag))


def poll(request: messages.Poll) -> RemoteState:
    return ibm().poll(request.placement, request.remote_job_id, request.started)


def cancel(request: messages.Cancel) -> Done:
    ibm().cancel(request.instance, request.remote_job_id)
    return Done()
