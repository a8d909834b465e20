"""Rules out most places for a new gate without running the rest of the circuit, where the answer is gates alone.

A right answer ends with next to nothing along certain directions. Carried back through the last gates, a few of
those directions show at once whether a state in the middle can still end well.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workers.grading.diagnosis.trying.batch import Batch, apply_to_columns
from workers.grading.diagnosis.trying.budget import AMPLITUDE, CALL, Work
from workers.grading.judge import Judge
from workers.grading.requirements import Indices, Requirement
from workers.program.program import Gate
from workers.simulation.matrices import Complexes, Reals

Span = tuple[int, int]  # The places from the first up to the second give way to the new gates; none if they are equal.
SpanFilter = Callable[[Sequence[Gate]], list[bool]]

_DIRECTIONS = 2
_MARGIN = 4  # The directions are random: a state shows about its stray weight along them, seldom this many times more.
_SHARE = 0.4  # Of the budget left.


class _Ends(NamedTuple):
    """Of each span, in one case."""

    case: int
    states: Complexes  # [amplitude, span]: what comes in.
    directions: Complexes  # [span, direction, amplitude]: what must not come out.
    tolerance: float


class Screen:
    def __init__(
        self, judge: Judge, batch: Batch, targets: Sequence[Requirement], cases: Sequence[int], work: Work
    ) -> None:
        self._judge, self._batch, self._targets, self._cases, self._work = judge, batch, targets, cases, work

    def over(self, spans: Sequence[Span]) -> SpanFilter | None:
        """Says for which of the spans some gates might mend the answer. None where it cannot tell."""
        if not spans or not self._batch.is_static:
            return None
        ends_in = cache(partial(self._ends, spans))
        if not ends_in(self._cases[0]):
            return None
        floor = (1 - _SHARE) * self._work.left

        def may_fit(gates: Sequence[Gate]) -> list[bool]:
            hopeful = np.full(len(spans), self._work.left > floor)
            for case in self._cases:
                if not (left := np.flatnonzero(hopeful)).size:
                    break
                if ends := ends_in(case):
                    hopeful[left] = self._fits(gates, ends, left)
            return [*map(bool, hopeful)]

        return may_fit

    def _fits(self, gates: Sequence[Gate], ends: _Ends, spans: Indices) -> NDArray[np.bool_]:
        columns = ends.states.take(spans, axis=1)
        for gate in gates:
            apply_to_columns(self._judge.cases.action(gate, ends.case), columns[None])
        self._work.left -= (len(gates) + 1) * (CALL + AMPLITUDE * columns.size // 2)
        strays: Reals = np.abs(ends.directions[spans] @ columns.T[:, :, None]) ** 2
        fits: NDArray[np.bool_] = strays.sum(axis=(1, 2)) <= _DIRECTIONS * _MARGIN * ends.tolerance
        return fits

    def _ends(self, spans: Sequence[Span], case: int) -> _Ends | None:
        actions, states = self._batch.unedited(case)
        directions, tolerance = self._directions(len(states[0]), case)
        if not directions.any():
            return None
        backwards = [np.ascontiguousarray(directions.T)]
        for place in reversed(range(len(actions))):
            backwards.append(backwards[-1].copy())
            apply_to_columns(actions[place]._replace(matrix=actions[place].matrix.conj().T), backwards[-1][None])
        self._work.left -= CALL * len(actions)
        before = np.ascontiguousarray(np.array([states[start] for start, _ in spans]).T)
        return _Ends(case, before, np.array([backwards[-1 - stop].T for _, stop in spans]).conj(), tolerance)

    def _directions(self, dimension: int, case: int) -> tuple[Complexes, float]:
        """Random vectors among the states that the targets forbid, and the most weight a right answer has there."""
        chance, sources = np.random.default_rng(0), self._judge.sources(self._judge.plan)
        directions, tolerance = np.zeros((_DIRECTIONS, dimension), dtype=np.complex128), 0.0
        for target in self._targets:
            vectors = chance.normal(size=(_DIRECTIONS, dimension, 2)) @ [0.5**0.5, 0.5**0.5 * 1j]
            if forbidden := target.forbidden_part(vectors, case, sources):
                directions, tolerance = directions + forbidden[0], tolerance + forbidden[1]
        return directions, tolerance
