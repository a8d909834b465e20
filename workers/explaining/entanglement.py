"""What each qubit looks like alone, and which qubits have no state of their own."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from typing import cast

import numpy as np

from workers.simulation.branches import Branches, weights
from workers.simulation.matrices import Complexes, Reals

EXAMINED_BRANCHES = 64

# A concurrence below this is rounding.
_SEPARATE = 1e-6

# Arbitrary but fixed, and unrelated to any angle that a learner would type.
_PROBES = [(0.7 + 0.2 * (k * 0.754877666 % 1)) * np.exp(1j * (0.5 + 2.399963229 * k)) for k in range(64)]


def weighted_vectors(states: Complexes) -> Reals:
    """`[state, qubit, xyz]`: the Bloch vectors of each state of a stack, times its squared norm."""
    states = states.reshape(-1, states.shape[-1])
    totals = weights(states)
    vectors = np.empty((len(states), (states.shape[1] - 1).bit_length(), 3))
    for qubit in range(vectors.shape[1]):
        halves = states.reshape(len(states), -1, 2, 1 << qubit)
        if qubit < 3:
            halves = halves.swapaxes(1, 3)  # Products along a very short axis are slow.
        zero, one = halves[:, :, 0], halves[:, :, 1]
        coherence = 2 * np.vecdot(zero, one).sum(axis=1)
        height = totals - 2 * np.vecdot(one, one).sum(axis=1).real
        vectors[:, qubit] = np.stack([coherence.real, coherence.imag, height], axis=1)
    return vectors


def is_product(state: Complexes) -> bool:
    """Whether each qubit of a pure state has a state of its own."""
    return next(_entangled_pairs(state), None) is None


def entangled_groups(state: Complexes) -> list[list[int]]:
    """The factors of a pure state that hold several qubits and cannot be split further."""
    groups: list[set[int]] = []
    for pair in _entangled_pairs(state):
        joined = pair.union(*(group for group in groups if group & pair))
        groups = [*(group for group in groups if not group & pair), joined]
    return sorted(sorted(group) for group in groups)


def entangled_in(branches: Branches, slots: Sequence[int]) -> tuple[list[list[int]], bool]:
    """The groups proved entangled for some measured value of `slots`, and whether there can be no other.

    Branches with the same values are one mixture, which may be written with entangled states and yet hold no
    entanglement. A group counts only if it has the same state in all of them.
    """
    mixtures: dict[Hashable, list[Complexes]] = defaultdict(list)
    for memory, cases in zip(branches.memories, branches.states, strict=True):
        mixtures[tuple(memory[slot] for slot in slots)].append(cases[0])
    found: list[list[int]] = []
    complete, examined = True, 0
    for states in mixtures.values():
        examined += len(states)
        if examined > EXAMINED_BRANCHES:
            return sorted(found), False
        each = [entangled_groups(state) for state in states]
        shared = [group for group in each[0] if all(group in groups for groups in each) and _agree(states, group)]
        complete = complete and all(groups == shared for groups in each)
        found += [group for group in shared if group not in found]
    return sorted(found), complete


def _agree(states: list[Complexes], group: list[int]) -> bool:
    if len(states) == 1:
        return True
    first = _factor(states[0], group)
    return all(abs(np.vdot(first, _factor(state, group))) > 1 - 1e-9 for state in states[1:])


def _factor(state: Complexes, group: list[int]) -> Complexes:
    """The state of a group that is entangled with nothing else."""
    count, pivot = (len(state) - 1).bit_length(), int(np.abs(state).argmax())
    index = tuple(slice(None) if qubit in group else pivot >> qubit & 1 for qubit in reversed(range(count)))
    factor = state.reshape((2,) * count)[index].ravel()
    return cast(Complexes, factor / np.linalg.norm(factor))


def _entangled_pairs(state: Complexes) -> Iterator[set[int]]:
    """Two qubits lie in one factor exactly when they stay entangled once all others are projected on generic states.

    (A state is a multilinear polynomial, and this is the commutator test for its factors.) Projections are shared
    between pairs, so the whole costs a few passes over the amplitudes.
    """
    count = (len(state) - 1).bit_length()
    below = [np.ones(1, dtype=np.complex128)]
    for qubit in range(count - 2):
        below.append(np.concatenate([below[-1], below[-1] * _PROBES[qubit]]))
    for high in reversed(range(1, count)):
        rest = state
        for low in reversed(range(high)):
            rest = rest.reshape(2, 2, -1)
            pair = rest @ below[low]
            if 2 * abs(pair[0, 0] * pair[1, 1] - pair[0, 1] * pair[1, 0]) > _SEPARATE * np.vdot(pair, pair).real:
                yield {low, high}
            rest = rest[:, 0] + _PROBES[low] * rest[:, 1]
        state = state[: 1 << high] + _PROBES[high] * state[1 << high :]
