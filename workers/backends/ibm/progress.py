"""Where a job stands at IBM, and its counts once it is done."""

from qiskit.primitives import BitArray
from qiskit_ibm_runtime.api.client import RuntimeClient
from qiskit_ibm_runtime.api.exceptions import RequestsApiError
from qiskit_ibm_runtime.decoders.executor.decoder import ExecutorResultDecoder

from curriculum.catalogue import say
from workers.backends.ibm.accounts import scrubbed
from workers.backends.ibm.connection import UNREADABLE, Connection
from workers.backends.ibm.wire import Interrupted
from workers.backends.qiskit_circuit import REGISTER, read_counts
from workers.messages.devices import Placement, Readout, RemoteState

_RAN_TOO_LONG = "1305"  # IBM files this failure under "Cancelled".


def progress_of(ibm: Connection, placement: Placement, job_id: str, started: bool) -> RemoteState | None:
    """None for a job that IBM does not know."""
    api = ibm.api(placement.instance)
    try:
        state = api.job_get(job_id)["state"]
    except RequestsApiError as error:
        if error.status_code == 404:
            return None
        raise
    status, reason = state["status"].lower(), state.get("reason")
    solution = scrubbed(state.get("reason_solution") or "", ibm.account)
    code = str(state.get("reason_code") or state.get("reasonCode") or "")
    if status == "completed":
        text = _results(api, job_id)
        if text is None:
            return RemoteState(status="withheld")
        if counts := _counts(text, placement.readout):
            return RemoteState(status="done", counts=counts)
        # Results often come a moment after the status: that is no fault yet in a job last seen waiting.
        return RemoteState(status="unreadable" if text or started else "running")
    if status == "failed" or "ran too long" in status or (status == "cancelled" and code == _RAN_TOO_LONG):
        reason = reason or (_results(api, job_id) or "").strip().rpartition("\n")[2]
        reason = explained(scrubbed(reason or say("ibm-no-reason"), ibm.account), solution)
        return RemoteState(status="failed", reason=f"{reason} ({scrubbed(code, ibm.account)})" if code else reason)
    if status == "cancelled":
        return RemoteState(status="cancelled", reason=explained(scrubbed(reason or "", ibm.account), solution) or None)
    return RemoteState(status="queued" if status == "queued" else "running")


def explained(reason: str, solution: str | None) -> str:
    """IBM's reason, then what it advises."""
    return f"{reason.rstrip('. ')}. {solution}" if reason and solution else reason or solution or ""


def _results(api: RuntimeClient, job_id: str) -> str | None:
    """Empty while IBM has not stored them yet, None when it fails to hand them over."""
    try:
        return str(api.job_results(job_id))
    except RequestsApiError as error:
        return "" if error.status_code == 404 else None
    except Interrupted:
        return None


def _counts(text: str, readout: Readout) -> dict[str, int]:
    try:
        shots = BitArray.from_bool_array(ExecutorResultDecoder.decode(text)[0][REGISTER], order="little")
        return read_counts(readout, shots.get_int_counts())
    except UNREADABLE:
        return {}
