"""The ways a circuit's measurements may have gone so far."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from workers.program.program import Memory
from workers.simulation.matrices import Complexes, Reals

NEGLIGIBLE = 1e-15

# Merging k branches costs k³.
_LARGEST_MERGE = 256


def weights(states: Complexes) -> Reals:
    """Squared norms along the last axis."""
    return cast(Reals, np.vecdot(states, states).real)


def _overlaps(stacks: Complexes) -> Complexes:
    """Of each two states. A product is much quicker for many, but needs a copy, and a few may be very large."""
    if stacks.shape[-2] > 8:
        return stacks @ stacks.conj().swapaxes(-1, -2)
    return cast(Complexes, np.vecdot(stacks[..., None, :, :], stacks[..., :, None, :]))


@dataclass
class Branches:
    """`states[branch, case]` is unnormalised: its squared norm is the chance of that branch in that hidden case.

    The last axis may be longer than the qubits need; its higher bits are then a reference that no gate touches.
    """

    states: Complexes
    memories: list[Memory]

    @classmethod
    def start(cls, num_qubits: int, num_slots: int) -> Branches:
        states = np.zeros((1, 1, 1 << num_qubits), dtype=np.complex128)
        states[0, 0, 0] = 1
        return cls(states, [(0,) * num_slots])

    @classmethod
    def of(cls, state: Complexes, num_slots: int) -> Branches:
        return cls(state[None, None].copy(), [(0,) * num_slots])

    @classmethod
    def joined(cls, parts: Sequence[Branches]) -> Branches:
        parts = [part for part in parts if part.memories] or parts[:1]
        if len(parts) == 1:
            return parts[0]
        memories = [memory for part in parts for memory in part.memories]
        return cls(np.concatenate([part.states for part in parts]), memories)

    def __len__(self) -> int:
        return len(self.memories)

    def take(self, chosen: Sequence[int]) -> Branches:
        if len(chosen) == len(self.memories):
            return self
        return Branches(self.states[list(chosen)], [self.memories[index] for index in chosen])

    def chances(self, qubit: int) -> Reals:
        """`[branch, case, value]`: the weight of reading each value on `qubit`."""
        parts = self.states.view(np.float64).reshape(*self.states.shape[:2], -1, 2, 2 << qubit)
        return cast(Reals, np.einsum("bchvl,bchvl->bcv", parts, parts))

    def collapsed(self, qubit: int, parents: list[int], values: list[int], slot: int | None, reset: bool) -> Branches:
        """One branch for each parent and the value read in it. May reuse this object's array."""
        states = self.states if parents == list(range(len(self))) else self.states[parents]
        halves = states.reshape(*states.shape[:2], states.shape[2] >> qubit + 1, 2, 1 << qubit)
        memories = [self.memories[parent] for parent in parents]
        for index, value in enumerate(values):
            if reset and value:
                halves[index, :, :, 0] = halves[index, :, :, 1]
            halves[index, :, :, 1 if reset else 1 - value] = 0
            if slot is not None and memories[index][slot] != value:
                memories[index] = (*memories[index][:slot], value, *memories[index][slot + 1 :])
        return Branches(states, memories)

    def merged(self, key: Callable[[Memory], Hashable]) -> Branches:
        """The same mixture in the fewest branches: those with one key become its density matrix's eigenvectors."""
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, memory in enumerate(self.memories):
            groups[key(memory)].append(index)
        if len(groups) == len(self):
            return self
        by_size: dict[int, list[list[int]]] = defaultdict(list)
        for group in groups.values():
            if 1 < len(group) <= _LARGEST_MERGE:
                by_size[len(group)].append(group)
        for alike in by_size.values():
            stacks = self.states[np.array(alike)].swapaxes(1, 2)
            _, mixes = np.linalg.eigh(_overlaps(stacks))
            # An eigenvector's phase is arbitrary: keep that of the branch it owes most to.
            main = np.take_along_axis(mixes, np.abs(mixes).argmax(axis=-2)[..., None, :], axis=-2)
            mixes = (mixes.conj() * (main / np.abs(main))).swapaxes(-1, -2)
            self.states[np.array(alike)] = (mixes @ stacks).swapaxes(1, 2)
        return self.take(np.flatnonzero(weights(self.states).max(axis=1) > NEGLIGIBLE).tolist())

    def single_state(self) -> Complexes | None:
        """The normalised state of the first case, if every branch holds the same one."""
        states = self.states[:, 0]
        shares = weights(states)
        state = states[shares.argmax()] / np.sqrt(shares.max())
        inside = np.abs(np.vecdot(state, states)) ** 2
        return cast(Complexes, state) if inside.sum() >= shares.sum() * (1 - 1e-9) else None
