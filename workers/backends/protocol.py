"""What use cases know of the places where circuits run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from workers.program.program import Program
from workers.refusal import Notice

if TYPE_CHECKING:
    from workers.messages.devices import Device, Placement, PreparedJob, RemoteAccount, RemoteState
    from workers.simulation.outcomes import Simulation


@dataclass(frozen=True)
class Run:
    counts: Mapping[str, int]  # Every outcome drawn; empty when nothing is measured.
    ideal: Simulation
    warnings: tuple[Notice, ...] = ()
    device: str | None = None


class Backend(Protocol):
    """Runs a circuit to its end, in a child process. The same seed gives the same counts."""

    def run(self, program: Program, shots: int, seed: int) -> Run: ...


class RemoteBackend(Protocol):
    """A backend whose runs outlive the process that starts them, so each step is a call of its own.

    A `Refusal` is a definite no, `NotSent` a submission that made no job, `Unreachable` no usable answer.
    """

    def has_account(self) -> bool: ...

    def account(self) -> RemoteAccount: ...

    def devices(self) -> list[Device]: ...

    def prepare(self, program: Program, device: str | None, shots: int, allow_paid: bool) -> PreparedJob: ...

    def submit(self, prepared: PreparedJob, tag: str, shots: int) -> str: ...

    def find(self, instance: str, tag: str) -> list[str]: ...

    def poll(self, placement: Placement, remote_job_id: str, started: bool = False) -> RemoteState: ...

    def cancel(self, instance: str, remote_job_id: str) -> None: ...
