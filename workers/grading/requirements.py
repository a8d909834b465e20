"""Checks as arrays. Each gives values that are linear in the final density matrix, and bounds for them by case."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, cast

import numpy as np
from numpy.typing import NDArray

from curriculum.criteria import Checks
from workers.simulation.branches import Branches, weights
from workers.simulation.matrices import Action, Complexes, Reals, apply
from workers.simulation.outcomes import Distribution

Indices = NDArray[np.intp]
Sources = Sequence[tuple[str, int]]

ZERO = 1e-6
DISTRIBUTION_TOLERANCE = 0.005
SHOTS = 1024

PAULIS: Mapping[str, Complexes] = {
    "x": np.array([[0, 1], [1, 0]], dtype=np.complex128),
    "y": np.array([[0, -1j], [1j, 0]], dtype=np.complex128),
    "z": np.array([[1, 0], [0, -1]], dtype=np.complex128),
}


@dataclass
class FinalStates:
    """Where an answer ends, one row for each entry of `cases`."""

    branches: Branches
    sources: Sources  # Of the judged bits.
    cases: Indices
    measured: Branches | None = None  # Where the bits are read, if `branches` stopped short of that.

    @cached_property
    def outcomes(self) -> Reals:
        return Distribution.of(self.measured or self.branches, self.sources).dense()


@dataclass
class Requirement:
    """`low[case] <= values <= high[case]`. The bounds are infinite in the cases that the check is not about."""

    low: Reals
    high: Reals
    span: ClassVar[tuple[float, float]] = (0, 1)  # What the values stay within, whatever the answer.

    def values(self, final: FinalStates) -> Reals:
        raise NotImplementedError

    def forbidden_part(self, vectors: Complexes, case: int, sources: Sources) -> tuple[Complexes, float] | None:
        """What of each vector lies where a right answer has next to no weight, and the most weight that it may have."""
        return None

    def misses(self, final: FinalStates) -> NDArray[np.bool_]:
        values = self.values(final)
        within = (values >= self.low[final.cases]) & (values <= self.high[final.cases])
        return cast(NDArray[np.bool_], ~within.all(axis=1))


@dataclass
class OutcomeRequirement(Requirement):
    """The values are each outcome's probability, then that of the accepted ones together."""

    accepted: Reals
    checks: Sequence[Checks | None]

    @classmethod
    def of(cls, checks: Sequence[Checks | None], width: int, no_other_outcomes: bool) -> OutcomeRequirement:
        low, high = np.full((len(checks), (1 << width) + 1), -np.inf), np.full((len(checks), (1 << width) + 1), np.inf)
        accepted = np.zeros((len(checks), 1 << width))
        for case, each in enumerate(checks):
            if each is None:
                continue
            if each.distribution is not None:
                exact = np.zeros(1 << width)
                exact[[int(bits, 2) for bits in each.distribution]] = list(each.distribution.values())
                margin = DISTRIBUTION_TOLERANCE + 1e-12
                low[case, :-1], high[case, :-1] = exact - margin, exact + margin
                if no_other_outcomes:
                    high[case, np.flatnonzero(exact == 0)] = ZERO
            for required in each.required_outcomes:
                least, most = required_bounds(required.min_ratio, required.max_ratio)
                place = case, int(required.bitstring, 2)
                low[place], high[place] = max(low[place], least), min(high[place], most)
            high[case, [int(bits, 2) for bits in each.forbidden_outcomes]] = ZERO
            if each.accepted_outcomes:
                accepted[case, [int(bits, 2) for bits in each.accepted_outcomes.bitstrings]] = 1
                low[case, -1] = each.accepted_outcomes.min_probability - ZERO
        return cls(low, high, accepted, checks)

    def values(self, final: FinalStates) -> Reals:
        return np.column_stack([final.outcomes, np.vecdot(final.outcomes, self.accepted[final.cases])])

    def forbidden_part(self, vectors: Complexes, case: int, sources: Sources) -> tuple[Complexes, float] | None:
        indices = np.arange(vectors.shape[1])
        outcomes = sum((indices >> at & 1) << bit for bit, (kind, at) in enumerate(sources) if kind == "qubit")
        if self.accepted[case].any():
            return vectors * (1 - self.accepted[case, outcomes]), 1 - self.low[case, -1]
        rare = self.high[case, :-1] < 2 * DISTRIBUTION_TOLERANCE
        return (vectors * rare[outcomes], self.high[case, :-1][rare].max()) if rare.any() else None


def required_bounds(min_ratio: float | None, max_ratio: float) -> tuple[float, float]:
    """Each ratio widened by two binomial standard deviations. A required outcome is never an impossible one."""

    def spread(ratio: float) -> float:
        return 2 * math.sqrt(ratio * (1 - ratio) / SHOTS) + ZERO

    least = -np.inf if min_ratio == 0 else max(ZERO, (min_ratio or 0) - spread(min_ratio or 0))
    return least, max_ratio + spread(max_ratio)


@dataclass
class StateRequirement(Requirement):
    """The value is the fidelity of `qubits` with `states[case]`."""

    qubits: tuple[int, ...]
    states: Complexes
    is_ancillas: bool = False

    def parts(self, final: FinalStates) -> Complexes:
        """`[branch, row, the other qubits' value, the judged qubits' value]`."""
        return self._split(final.branches.states)

    def forbidden_part(self, vectors: Complexes, case: int, sources: Sources) -> tuple[Complexes, float] | None:
        if not np.isfinite(self.low[case, 0]):
            return None
        order, wanted = self._split(np.arange(vectors.shape[1])[None, None])[0, 0], self.states[case]
        rest = vectors.copy()
        rest[:, order] -= (vectors[:, order] @ wanted.conj())[..., None] * wanted
        return rest, 1 - self.low[case, 0]

    def values(self, final: FinalStates) -> Reals:
        overlaps = (self.parts(final) @ self.states[final.cases, :, None].conj())[..., 0]
        return cast(Reals, weights(overlaps).sum(axis=0)[:, None])

    def obtained(self, final: FinalStates, row: int) -> Complexes | None:
        """The judged qubits' state in that row, if they have one of their own."""
        return common_state(self.parts(final)[:, row].reshape(-1, 1 << len(self.qubits)))

    def _split(self, states: NDArray[Any]) -> NDArray[Any]:
        width = (states.shape[-1] - 1).bit_length()
        if self.qubits != tuple(range(len(self.qubits))):
            axes = [-1 - qubit for qubit in self.qubits]
            states = np.moveaxis(states.reshape(states.shape[:2] + (2,) * width), axes, range(-1, -len(axes) - 1, -1))
        return states.reshape(*states.shape[:2], -1, 1 << len(self.qubits))


@dataclass
class OperatorRequirement(Requirement):
    """The answer starts from all of `inputs` at once, each tied to its own value of a reference that it cannot reach.

    The value is the fidelity with `images[case]` tied in the same way: 1 only for the same operator, up to global
    phase, whatever the answer measures or resets on the way.
    """

    inputs: list[int]
    images: Complexes  # [case, input, amplitude]

    def start(self) -> Complexes:
        tied = np.zeros(self.images.shape[1:], dtype=np.complex128)
        tied[np.arange(len(self.inputs)), self.inputs] = len(self.inputs) ** -0.5
        return tied.ravel()

    def values(self, final: FinalStates) -> Reals:
        wanted = self.images[final.cases].reshape(len(final.cases), -1) * len(self.inputs) ** -0.5
        return cast(Reals, (np.abs(np.vecdot(wanted, final.branches.states)) ** 2).sum(axis=0)[:, None])

    def obtained(self, final: FinalStates, row: int) -> Complexes | None:
        """`[input, amplitude]`, if the answer is an operator at all."""
        tied = common_state(final.branches.states[:, row])
        return None if tied is None else tied.reshape(self.images.shape[1:]) * len(self.inputs) ** 0.5

    def probe(self) -> tuple[Complexes, StateRequirement]:
        """One generic input and what must become of it: a far cheaper test, which every right answer passes."""
        mix = np.random.default_rng(0).normal(size=(len(self.inputs), 2)) @ [1, 1j]
        mix /= np.linalg.norm(mix)
        start = np.zeros(self.images.shape[2], dtype=np.complex128)
        start[self.inputs] = mix
        qubits = tuple(range((len(start) - 1).bit_length()))
        return start, StateRequirement(self.low - 100 * ZERO, self.high, qubits, mix @ self.images)


@dataclass
class ExpectationRequirement(Requirement):
    observable: Mapping[str, float]
    span = (-np.inf, np.inf)

    def values(self, final: FinalStates) -> Reals:
        states = final.branches.states
        total = np.zeros(states.shape[1])
        for letters, weight in self.observable.items():
            image = states.copy()
            for qubit, letter in enumerate(reversed(letters.lower())):
                if letter in PAULIS:
                    apply(Action(PAULIS[letter], (qubit,)), image)
            total += weight * np.vecdot(states, image).real.sum(axis=0)
        return total[:, None]


def common_state(parts: Complexes) -> Complexes | None:
    return Branches(parts[:, None], []).single_state()
