"""Tells from a loop's first turns what the others will do, when its mixture comes back as a fraction of itself.

Turns never add to the trace distance between two mixtures. So if some turns take ρ to λρ + E, then k times as many
leave a weight of at least λ^k tr ρ − k‖E‖; and all that ever leaves the loop is what leaves in those turns, over 1 − λ,
to within ‖E‖ / (1 − λ).
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from workers.simulation.branches import Branches, weights
from workers.simulation.flow import Loop
from workers.simulation.matrices import Complexes

_FIRST_COMPARED_TURN = 2
_MOST_AMPLITUDES = 2**22
_LARGEST_RANK = 512
_SUM_ERROR = 1e-12
_STILL_THERE = 1e-9


@dataclass
class Turns:
    """The turns of one run of a loop. Each power of two is compared with the one before."""

    loop: Loop
    live: tuple[int, ...]  # The slots that matter at its test.
    count: int = 0
    last: int | None = None  # Set once the turns up to that one stand for all that are left.
    _earlier: Branches | None = None
    _weight: float = np.inf
    _idle: int = 0  # Since any branch last left.
    _idle_memories: set[Hashable] = field(default_factory=set)

    def outlasts(self, branches: Branches, turns_allowed: int) -> bool:
        """Counts a turn. True if the loop is sure to go on for longer; may weigh the branches for a `last` turn."""
        self.count += 1
        if self.last is not None:
            return False
        if self._has_no_exit(branches):
            return True
        if self.count < _FIRST_COMPARED_TURN or self.count & (self.count - 1):
            return False
        earlier, self._earlier = self._earlier, None
        if branches.states.shape[1] > 1 or branches.states.size > _MOST_AMPLITUDES:
            return False
        self._earlier = Branches(branches.states.copy(), list(branches.memories))
        return earlier is not None and self._compare(earlier, branches, turns_allowed)

    def _has_no_exit(self, branches: Branches) -> bool:
        """Each turn can reach one more dimension at least: once all are spent with no exit, there is none."""
        weight = _weight(branches)
        if weight < self._weight * (1 - 1e-12):
            self._weight, self._idle, self._idle_memories = weight, 0, set()
            return False
        self._idle += 1
        self._idle_memories.update(tuple([memory[slot] for slot in self.loop.slots]) for memory in branches.memories)
        return self._idle > (len(self._idle_memories) << len(self.loop.qubits)) + 1

    def _compare(self, earlier: Branches, now: Branches, turns_allowed: int) -> bool:
        span, weight = self.count // 2, _weight(now)
        ratio = min(1.0, weight / _weight(earlier))
        everything = range(now.states.shape[-1].bit_length() - 1)
        # Rounding alone would be too much if hardly anything leaves.
        if ratio < 1 - 1e-4 and _distance(earlier, ratio, now, everything, self.live) < _SUM_ERROR * (1 - ratio):
            now.states /= np.sqrt(1 - ratio)
            self.last = self.count + span
            return False
        spans = turns_allowed // span + 1
        drift = _distance(earlier, ratio, now, self.loop.qubits, self.loop.slots)
        return bool(ratio**spans * weight - drift * min(spans, 1 / max(1 - ratio, 1e-300)) > _STILL_THERE)


def _weight(branches: Branches) -> float:
    return float(weights(branches.states.ravel()))


def _distance(earlier: Branches, ratio: float, now: Branches, qubits: Sequence[int], slots: Sequence[int]) -> float:
    """The trace norm of `now` less `ratio` times `earlier`, on those qubits and slots. Infinite if too costly."""
    columns: dict[Hashable, list[tuple[Complexes, float]]] = defaultdict(list)
    for branches, factor in ((earlier, -ratio), (now, 1.0)):
        for state, memory in zip(_by_value_of(branches.states[:, 0], qubits), branches.memories, strict=True):
            columns[tuple([memory[slot] for slot in slots])].append((state, factor))
    total = 0.0
    for parts in columns.values():
        vectors = np.concatenate([state for state, _ in parts], axis=1)
        if min(vectors.shape) > _LARGEST_RANK:
            return np.inf
        if vectors.shape[0] > vectors.shape[1]:
            vectors = cast(Complexes, np.linalg.qr(vectors, mode="r"))
        factors = np.repeat([factor for _, factor in parts], vectors.shape[1] // len(parts))
        total += np.abs(np.linalg.eigvalsh(vectors * factors @ vectors.conj().T)).sum()
    return float(total)


def _by_value_of(states: Complexes, qubits: Sequence[int]) -> Complexes:
    """`[branch, value of those qubits, value of the others]`."""
    width = states.shape[-1].bit_length() - 1
    axes = np.moveaxis(states.reshape(-1, *[2] * width), [width - qubit for qubit in qubits], range(1, len(qubits) + 1))
    return axes.reshape(len(states), 1 << len(qubits), -1)
