"""What each qubit looks like alone, and which qubits have no state of their own."""

from collections.abc import Iterator

import numpy as np

from workers.simulation.matrices import Complexes, Reals

# A concurrence below this is rounding.
_SEPARATE = 1e-6

# Arbitrary but fixed, and unrelated to any angle that a learner would type.
_PROBES = [(0.7 + 0.2 * (k * 0.754877666 % 1)) * np.exp(1j * (0.5 + 2.399963229 * k)) for k in range(64)]


def bloch_vectors(states: Complexes) -> Reals:
    """`[qubit, xyz]` of one state, or of a mixture given as a stack of states weighted by their squared norms."""
    size = states.shape[-1]
    total = np.vdot(states, states).real
    vectors = np.empty(((size - 1).bit_length(), 3))
    for qubit in range(len(vectors)):
        halves = states.reshape(-1, 2, 1 << qubit)
        zero, one = halves[:, 0], halves[:, 1]
        # Along the longer axis, where the products are quick.
        axis = 0 if len(halves) > 1 << qubit and qubit < 3 else 1
        coherence = np.vecdot(zero, one, axis=axis).sum()
        vectors[qubit] = 2 * coherence.real, 2 * coherence.imag, total - 2 * np.vecdot(one, one, axis=axis).sum().real
    vectors /= total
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
