"""The steps of a run on a real device."""

from workers import limits
from workers.backends.ibm import vetting
from workers.backends.protocol import RemoteBackend
from workers.messages.devices import Placement, PreparedJob
from workers.qasm.loading import load
from workers.refusal import Json


def has_account(backend: RemoteBackend) -> Json:
    return {"found": backend.has_account()}


def account(backend: RemoteBackend) -> Json:
    return backend.account().plain()


def devices(backend: RemoteBackend) -> Json:
    return {"devices": [device.plain() for device in backend.devices()]}


def vet(circuit: str) -> Json:
    """What can be refused without asking IBM."""
    vetting.vet(load(circuit, limits.HARDWARE_QUBITS))
    return {}


def prepare(backend: RemoteBackend, circuit: str, device: str | None, shots: int, allow_paid: bool) -> Json:
    return backend.prepare(load(circuit, limits.HARDWARE_QUBITS), device, shots, allow_paid).plain()


def submit(backend: RemoteBackend, prepared: Json, tag: str, shots: int) -> Json:
    return {"id": backend.submit(PreparedJob(**prepared), tag, shots)}


def find(backend: RemoteBackend, instance: str, tag: str) -> Json:
    return {"ids": backend.find(instance, tag)}


def poll(backend: RemoteBackend, prepared: Json, remote_job_id: str) -> Json:
    return backend.poll(Placement(**prepared), remote_job_id, bool(prepared.get("started"))).plain()


def cancel(backend: RemoteBackend, instance: str, remote_job_id: str) -> Json:
    backend.cancel(instance, remote_job_id)
    return {}


def result(circuit: str, counts: dict[str, int], criteria: Json | None) -> Json:
    # Here, so that a child which only speaks to IBM starts without the simulator and the grader.
    from curriculum.criteria import Criteria
    from workers.backends.ibm.comparison import compare
    from workers.grading.sampled import held_against
    from workers.tasks.circuits import bit_order
    from workers.tasks.listing import listed_counts, listed_probabilities

    program = load(circuit, limits.HARDWARE_QUBITS)
    reply: Json = compare(program, counts).plain() | listed_counts(counts) | {"bit_order": bit_order(program)}
    reply["warnings"] = [*(warning.plain() for warning in program.warnings), *reply["warnings"]]
    if "probabilities" in reply:
        reply |= listed_probabilities(reply["probabilities"])
    return reply | (held_against(Criteria.model_validate(criteria), counts) if criteria else {})
