"""What use cases know of the places where circuits run."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from workers.qasm.program import Program
from workers.refusal import Notice

if TYPE_CHECKING:
    from workers.simulation.outcomes import Simulation


@dataclass(frozen=True)
class Run:
    counts: Mapping[str, int]  # Every outcome drawn; empty when nothing is measured.
    ideal: Simulation
    warnings: tuple[Notice, ...] = ()
    device: str | None = None


class Backend(Protocol):
    """Runs a circuit to its end, in a child process. The same seed gives the same counts."""

    @property
    def max_qubits(self) -> int: ...

    def run(self, program: Program, shots: int, seed: int) -> Run: ...
