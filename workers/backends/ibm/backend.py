"""One blocking step at a time against IBM, with plain data in and out.

`Refusal` is a definite no, and `Unreachable` means "try again later". Nothing here retries.
"""

from collections.abc import Callable
from typing import TypeVar

from qiskit_ibm_runtime import Sampler
from qiskit_ibm_runtime.api.exceptions import RequestsApiError
from requests import Response

from curriculum.catalogue import say
from workers.backends.ibm.accounts import allowed_instances, find_account, is_paid, quota_of, scrubbed
from workers.backends.ibm.cloud import UNKNOWN, Instance
from workers.backends.ibm.connection import Connection, Connector, LoginFailed
from workers.backends.ibm.errors import NotSent, Unreachable
from workers.backends.ibm.placement import packed, place, unpacked
from workers.backends.ibm.progress import explained, progress_of
from workers.backends.ibm.vetting import no_measurement, vet
from workers.backends.ibm.wire import Interrupted, Wire
from workers.backends.qiskit_circuit import to_qiskit
from workers.messages.devices import Device, Placement, PreparedJob, Quota, RemoteAccount, RemoteState
from workers.program.program import Program
from workers.refusal import Refusal

_T = TypeVar("_T")

_JOBS_PER_TAG = 100


class IbmBackend:
    def __init__(self) -> None:
        self._connector = Connector()

    def has_account(self) -> bool:
        """Offline: says nothing of whether IBM accepts the key."""
        return find_account() is not None

    def account(self) -> RemoteAccount:
        """The first free instance with time left, else the first free one, else a paid one."""

        def work(ibm: Connection) -> RemoteAccount:
            instance, quota = _preferred(ibm)
            plan = None if instance["plan"] == UNKNOWN else instance["plan"]
            return RemoteAccount(instance=instance["crn"], plan=plan, paid=is_paid(instance), **quota.model_dump())

        return self._connector.call(work)

    def devices(self) -> list[Device]:
        return self._connector.call(lambda ibm: _devices(ibm, _preferred(ibm)[0]["crn"]))

    def prepare(self, program: Program, device: str | None, shots: int, allow_paid: bool) -> PreparedJob:
        """All that `submit` and `poll` need, in any process. Spends nothing."""
        if not self.has_account():
            raise Refusal("backend_unavailable", say("ibm-no-account"))
        vet(program)
        circuit, readout = to_qiskit(program, gates_only_in_if=True)
        if not any(wires for wires, _ in readout):
            raise no_measurement(program)

        def work(ibm: Connection) -> PreparedJob:
            instances = allowed_instances(ibm.account, ibm.instances())
            allowed = [each for each in instances if allow_paid or not is_paid(each)]
            if not allowed:
                raise Refusal("backend_unavailable", say("ibm-paid"))
            instance, quota = _first_with_time(ibm, allowed)
            _require_time(quota)
            crn = instance["crn"]
            chosen, native, seconds = place(circuit, shots, _devices(ibm, crn), device, ibm.service(crn).backend)
            return PreparedJob(
                instance=crn,
                paid=is_paid(instance),
                device=chosen.name,
                pending_jobs=chosen.pending_jobs,
                depth=native.depth(),
                max_execution_time=seconds,
                readout=readout,
                circuit=packed(native),
            )

        return self._connector.call(work)

    def submit(self, prepared: PreparedJob, tag: str, shots: int) -> str:
        """One POST at most. After `Refusal` or `NotSent` no job exists; after `Unreachable` one may."""
        wire = Wire(prepared.send_by)

        def work(ibm: Connection) -> str:
            service = ibm.service(prepared.instance)
            _require_time(quota_of(service.usage()))
            options = {"environment": {"job_tags": [tag]}, "max_execution_time": prepared.max_execution_time}
            sampler = Sampler(mode=service.backend(prepared.device), options=options)
            try:
                job_id = sampler.run([unpacked(prepared.circuit)], shots=shots).job_id()
            except Interrupted:
                if wire.rejection is None or wire.rejection.status_code == 429:
                    raise
            else:
                if not (job_id and isinstance(job_id, str)):
                    raise Interrupted
                return job_id
            raise _rejected(wire.rejection, ibm)

        try:
            return self._connector.call(work, wire)
        except (Refusal, Unreachable) as error:
            if wire.may_have_job:
                raise Unreachable(error.message) from None
            if isinstance(error, Unreachable | LoginFailed):
                raise NotSent(error.message) from None
            raise

    def find(self, instance: str, tag: str) -> list[str]:
        """Oldest first. An empty list does not prove that no job exists: IBM's search can lag."""

        def work(ibm: Connection) -> list[str]:
            jobs = ibm.api(instance).jobs_get(limit=_JOBS_PER_TAG, job_tags=[tag], descending=False)["jobs"]
            # The caller cancels all but one of these, so none of the learner's other jobs may slip in.
            return [job["id"] for job in jobs if tag in (job.get("tags", [tag]) or ())]

        return self._patiently(work)

    def poll(self, placement: Placement, remote_job_id: str, started: bool = False) -> RemoteState:
        """`started` is whether the job was ever seen running."""
        found = self._patiently(lambda ibm: progress_of(ibm, placement, remote_job_id, started))
        if found is None:
            raise Refusal("unknown_job", say("ibm-unknown-job", job=remote_job_id))
        return found

    def cancel(self, instance: str, remote_job_id: str) -> None:
        """A job that is over or unknown needs no cancelling: `poll` tells what became of it."""

        def work(ibm: Connection) -> None:
            api = ibm.api(instance)
            try:
                api.job_cancel(remote_job_id)
            except RequestsApiError as error:
                if error.status_code not in (404, 409):
                    raise

        self._patiently(work)

    def _patiently(self, work: Callable[[Connection], _T]) -> _T:
        """For a job that IBM may hold: a missing account or a failed login can be mended, and loses nothing."""
        try:
            return self._connector.call(work)
        except Refusal as refusal:
            raise Unreachable(refusal.message) from None


def _preferred(ibm: Connection) -> tuple[Instance, Quota]:
    instances = allowed_instances(ibm.account, ibm.instances())
    return _first_with_time(ibm, [each for each in instances if not is_paid(each)] or instances)


def _first_with_time(ibm: Connection, instances: list[Instance]) -> tuple[Instance, Quota]:
    """An instance and its quota. If all are spent, the first."""
    spent = []
    for instance in instances:
        quota = quota_of(ibm.service(instance["crn"]).usage())
        if not quota.exhausted:
            return instance, quota
        spent.append((instance, quota))
    return spent[0]


def _require_time(quota: Quota) -> None:
    if quota.exhausted:
        raise Refusal("quota_exhausted", say("ibm-quota-spent"))


def _devices(ibm: Connection, instance: str) -> list[Device]:
    return [
        Device(
            name=device["name"],
            qubits=device.get("qubits") or 0,
            pending_jobs=max(device.get("queue_length") or 0, 0),
            operational=device["status"]["name"] == "online",
        )
        for device in ibm.api(instance).list_backends()
        if device.get("class") != "mock"
    ]


def _rejected(response: Response, ibm: Connection) -> Refusal:
    try:
        reason = "; ".join(explained(error["message"], error.get("solution")) for error in response.json()["errors"])
    except (ValueError, LookupError, TypeError):
        reason = response.text
    reason = scrubbed(reason or response.reason, ibm.account)
    if response.status_code == 409:
        return Refusal("quota_exhausted", say("ibm-rejected-for-quota", reason=reason))
    return Refusal("backend_unavailable", say("ibm-rejected", status=str(response.status_code), reason=reason))
