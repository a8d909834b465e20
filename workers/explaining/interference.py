"""Where amplitudes that reach the same outcome add up or cancel."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from curriculum.catalogue import percent, say
from workers.explaining.kets import amplitude_text, bits_of, largest
from workers.explaining.wording import listed
from workers.program.program import Gate, reads
from workers.simulation.branches import NEGLIGIBLE, Branches
from workers.simulation.flow import Flow
from workers.simulation.matrices import Complexes, Reals, action, apply, expand
from workers.simulation.walk import Walk

_NAMED_OUTCOMES = 4


@dataclass(frozen=True)
class Interference:
    """The chance of each basis state after some gates, beside what it would be if probabilities added up."""

    actual: Reals
    classical: Reals

    @classmethod
    def of(cls, flow: Flow, before: Branches, after: Branches) -> "Interference | None":
        chances = Branches((np.abs(before.states) ** 2).astype(np.complex128), before.memories)
        classical = Walk(flow, _act_on_chances).run(chances).states.real.sum(axis=(0, 1))
        actual = (np.abs(after.states) ** 2).sum(axis=(0, 1))
        return cls(actual, classical) if np.abs(actual - classical).sum() > 1e-9 else None

    def cancelled(self, num_qubits: int) -> tuple[list[str], int]:
        """The first few basis states that amplitudes reach only to cancel, and how many there are."""
        lost = np.where((self.actual <= NEGLIGIBLE) & (self.classical > 1e-10), self.classical, 0)
        return [bits_of(index, num_qubits) for index in largest(lost, _NAMED_OUTCOMES)], int(np.count_nonzero(lost))

    def text(self, gates: Sequence[Gate], before: Branches, num_qubits: int) -> str:
        outcomes, count = self.cancelled(num_qubits)
        if not outcomes:
            index = int((self.actual - self.classical).round(12).argmax())
            actual, classical = percent(self.actual[index]), percent(self.classical[index])
            return say("explain-reinforced", outcome=bits_of(index, num_qubits), actual=actual, classical=classical)
        kets = [f"|{outcome}⟩" for outcome in outcomes]
        if count > len(kets):
            kets.append(say("explain-others", count=count - len(kets)))
        text = say("explain-cancelled", outcomes=listed(kets), count=count)
        if (part := _one_of_two_parts(gates, before, int(outcomes[0], 2))) is None:
            return text
        first, second = amplitude_text(part), amplitude_text(-part)
        return f"{text} {say('explain-cancelled-parts', outcome=outcomes[0], first=first, second=second)}"


def _act_on_chances(gate: Gate, chances: Complexes) -> None:
    for leaf in expand(gate):
        what = action(leaf)
        apply(what._replace(matrix=(np.abs(what.matrix) ** 2).astype(np.complex128)), chances)


def _one_of_two_parts(gates: Sequence[Gate], before: Branches, index: int) -> complex | None:
    """A gate on one target brings two amplitudes to each basis state: the one that comes from the target's 0."""
    if len(gates) != 1 or len(before) != 1 or gates[0].body is not None or reads(gates[0]):
        return None
    matrix, targets, _ = action(gates[0])
    if len(targets) != 1:
        return None
    state = before.states[0, 0]
    return complex(matrix[index >> targets[0] & 1, 0] * state[index & ~(1 << targets[0])] / np.linalg.norm(state))
