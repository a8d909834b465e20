"""What can be read off the states that a wrong answer ends in, without trying any edit."""

from functools import cached_property

import numpy as np

from curriculum.catalogue import say
from workers.explaining.entanglement import is_product
from workers.grading.judge import Judge, Misses
from workers.grading.replies import Finding
from workers.grading.requirements import ZERO, FinalStates, OperatorRequirement, StateRequirement
from workers.simulation.matrices import Complexes

_ROWS_LOOKED_AT = 8


class Facts:
    def __init__(self, judge: Judge, ending: FinalStates, misses: Misses) -> None:
        self._judge, self.ending, self.misses = judge, ending, misses

    def about_states(self) -> Finding | None:
        pure = [(wanted, obtained) for wanted, obtained in self._states if obtained is not None]
        on_states = all(isinstance(target, StateRequirement | OperatorRequirement) for target, _ in self.misses)
        if not on_states or len(pure) < len(self._states):
            return None
        if all(wanted.ndim == 1 and is_product(obtained) and not is_product(wanted) for wanted, obtained in pure):
            return Finding("not_entangled", "", symptom=say("mistake-not-entangled"))
        if all(np.allclose(np.abs(wanted), np.abs(obtained), atol=1e-4) for wanted, obtained in pure):
            key = "mistake-operator-phase" if self._judge.cases.operator else "mistake-relative-phase"
            kind = "signs" if all(_differ_by_signs(*pair) for pair in pure) else "phases"
            return Finding("relative_phase", "", symptom=say(key, kind=kind))
        return None

    def is_mixture(self) -> bool:
        """Whether measurements or resets left no single state or operator, where one was asked of all the qubits."""
        target = self.misses[0][0]
        partial = isinstance(target, StateRequirement) and len(target.qubits) < self._judge.program.num_qubits
        return not partial and any(obtained is None for _, obtained in self._states)

    def only_ancillas_miss(self) -> bool:
        return all(isinstance(target, StateRequirement) and target.is_ancillas for target, _ in self.misses)

    @cached_property
    def dirty_ancillas(self) -> list[int]:
        """Those that do not end at 0 in some case that fails."""
        if not self._judge.criteria.ancillas:
            return []
        rows = sorted({row for _, rows in self.misses for row in rows})
        chances = self.ending.branches.chances
        return [qubit for qubit in self._judge.criteria.ancillas if chances(qubit)[:, rows, 1].sum(axis=0).max() > ZERO]

    @cached_property
    def _states(self) -> list[tuple[Complexes, Complexes | None]]:
        """Wanted and obtained, for failing rows of each state or operator, taken evenly among them."""
        found = []
        for target, rows in self.misses:
            if isinstance(target, StateRequirement | OperatorRequirement):
                wanted = target.states if isinstance(target, StateRequirement) else target.images
                for row in rows[:: -(-len(rows) // _ROWS_LOOKED_AT)]:
                    found.append((wanted[self.ending.cases[row]], target.obtained(self.ending, row)))
        return found


def _differ_by_signs(wanted: Complexes, obtained: Complexes) -> bool:
    """Squares lose their signs, and may then differ only by the global phase."""
    overlap = np.vdot(wanted**2, obtained**2)
    return bool(np.allclose(wanted**2 * np.exp(1j * np.angle(overlap)), obtained**2, atol=1e-6))
