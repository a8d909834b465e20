"""What a remote backend takes and gives. Open jobs store some of these, so a field keeps its name."""

from typing import Literal

from workers.refusal import Notice, Reply

# For each of a program's bits: the bits of the device's register that decide it, and its value for each of theirs.
Readout = list[list[list[int]]]


class Quota(Reply):
    seconds_used: float | None = None
    seconds_limit: float | None = None
    units_used: float | None = None
    units_limit: float | None = None
    exhausted: bool


class RemoteAccount(Quota):
    """The instance that a job would go to, and its quota."""

    instance: str
    plan: str | None = None
    paid: bool


class Device(Reply):
    name: str
    qubits: int
    pending_jobs: int
    operational: bool


class Placement(Reply):
    """Where a job runs and how to read its result: the part of a prepared job that is stored."""

    instance: str
    paid: bool
    device: str
    pending_jobs: int
    depth: int
    max_execution_time: int
    readout: Readout


class PreparedJob(Placement):
    """Ready to be sent. The circuit is never stored, so that nothing stored can be sent again."""

    circuit: str
    send_by: float | None = None  # Seconds since the epoch. Any later, nobody may be left to follow the job.

    def placement(self) -> Placement:
        return Placement(**self.model_dump(include=set(Placement.model_fields)))


class RemoteState(Reply):
    """Where a job stands. The result of a finished one may be `withheld` by an outage, or `unreadable`."""

    status: Literal["queued", "running", "done", "failed", "cancelled", "withheld", "unreadable"]
    counts: dict[str, int] | None = None
    reason: str | None = None


class IdealComparison(Reply):
    """A device's counts beside the ideal result. With no ideal result, a warning stands for the figures."""

    probabilities: dict[str, float] | None = None
    other_probability: float | None = None
    fidelity: float | None = None
    explanation: str
    warnings: list[Notice]
