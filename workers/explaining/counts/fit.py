"""Whether counts could come from a distribution by chance.

Three tests share the false alarms, and none leans on an approximation that needs many shots for each outcome:
each outcome's count and each bit's, against Chernoff's bound; and all counts together, against simulated draws.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from workers.simulation.branches import NEGLIGIBLE
from workers.simulation.matrices import Reals
from workers.simulation.outcomes import Distribution

FALSE_ALARMS = 1e-3

_SHARE = FALSE_ALARMS / 4  # For outcomes, and again for bits. The draws take the other half.
_DRAWS = 2000
_BATCH = 50
_OWN_CELLS = 1024  # The likeliest outcomes. The others are pooled by the power of two of their chance.
_LEVELS = 64


@dataclass(frozen=True)
class Deviation:
    """An outcome, the share of the shots that gave it, and its chance."""

    outcome: str
    seen: float
    expected: float


@dataclass(frozen=True)
class Fit:
    fits: bool
    impossible: float  # The share of shots on outcomes that cannot come out.
    displaced: float  # The share of shots that is out of place by more than chance explains.
    excess: float  # The most of those that one outcome has gained.
    widest: Deviation  # Among impossible outcomes if there are any.


class ExpectedCounts:
    """An exact distribution, ready to judge counts."""

    def __init__(self, distribution: Distribution) -> None:
        self._distribution = distribution
        table = np.concatenate(list(distribution.tables.values()))
        chances = table[table > NEGLIGIBLE]
        self.support = len(chances)
        self._own = distribution.top(_OWN_CELLS)
        self._levels = np.bincount(_level(chances), chances, _LEVELS)
        self._ones = _chances_of_one(distribution, table)

    def judge(self, counts: Mapping[str, int]) -> Fit:
        outcomes = [*self._own, *(bits for bits in counts if bits not in self._own)]
        seen = np.array([counts.get(bits, 0) for bits in outcomes], dtype=np.float64)
        chances = np.array([self._distribution.probability(bits) for bits in outcomes])
        shots, possible, ones = int(seen.sum()), chances > NEGLIGIBLE, _ones(counts)
        # An outcome too rare to be expected gets no cell of its own, or one shot on it would look suspect.
        own = (np.arange(len(seen)) < len(self._own)) & (chances * shots >= 0.5)
        levels = _level(chances)
        cells = np.concatenate([seen[own], np.bincount(levels, seen * (possible & ~own), _LEVELS)], dtype=np.float64)
        rest = self._levels - np.bincount(levels, chances * own, _LEVELS)
        expected = np.concatenate([chances[own], rest * (rest > 1e-9 * self._levels)])
        impossible = float(seen[~possible].sum() / shots)
        # These weights sum to 1 over all outcomes, and each has two tails.
        allowed = _SHARE * (chances + 1 / self.support) / 4
        fits = (
            not impossible
            and np.all(surprise(seen / shots, chances, shots) < -np.log(allowed))
            and np.all(surprise(ones / shots, self._ones, shots) < np.log(2 * len(ones) / _SHARE))
            and _is_ordinary(cells, expected, shots)
        )
        moved = _beyond_chance(cells / shots, expected, shots)
        flipped = _beyond_chance(ones / shots, self._ones, shots)
        gained = _beyond_chance(seen / shots, chances, shots)
        displaced = max(impossible + moved.clip(0).sum(), -moved.clip(max=0).sum(), np.abs(flipped).max())
        widest = int((seen * ~possible if impossible else np.abs(seen / shots - chances)).argmax())
        gap = Deviation(outcomes[widest], seen[widest] / shots, chances[widest])
        return Fit(bool(fits), impossible, float(displaced), float(gained.max()), gap)


def differ(counts: Mapping[str, int], others: Mapping[str, int]) -> bool:
    """Whether two samples surely come from different distributions, by their outcomes, bits and pairs of bits."""
    outcomes = list({*counts, *others})
    bits = _bit_table(outcomes)
    features = np.concatenate([bits, bits[:, 1:] ^ bits[:, :-1]], axis=1)
    samples = np.array([[sample.get(outcome, 0) for outcome in outcomes] for sample in (counts, others)], np.float64)
    shots = samples.sum(axis=1, keepdims=True)
    found = np.concatenate([samples, samples @ features], axis=1)
    # Chernoff's bound holds for draws without replacement too.
    evidence = surprise(found / shots, found.sum(axis=0) / shots.sum(), shots)
    return bool(evidence.max() > np.log(2 * found.size / FALSE_ALARMS))


def surprise(share: ArrayLike, chance: ArrayLike, shots: ArrayLike) -> Reals:
    """A share of the shots this far from its chance, on this side, comes at most e^(−surprise) of the time."""
    seen, expected = (np.clip(value, 1e-15, 1 - 1e-15) for value in (share, chance))
    return cast(Reals, shots * (seen * np.log(seen / expected) + (1 - seen) * np.log((1 - seen) / (1 - expected))))


def _is_ordinary(cells: Reals, expected: Reals, shots: int) -> bool:
    """Whether any of the simulated draws strays as far. Ordinary counts are matched within the first batch."""
    used = expected > 0
    chances = expected[used] / expected.sum()
    chance = np.random.default_rng(shots)

    def stray(counts: Reals) -> Reals:
        return cast(Reals, (counts * np.log(np.maximum(counts, 1) / (shots * chances))).sum(axis=-1))

    observed = stray(cells[used]) - 1e-6
    batches = (chance.multinomial(shots, chances, _BATCH).astype(np.float64) for _ in range(_DRAWS // _BATCH))
    return any(np.any(stray(batch) >= observed) for batch in batches)


def _beyond_chance(shares: Reals, chances: Reals, shots: int) -> Reals:
    gaps = shares - chances
    slack = 2 * np.sqrt(np.abs(chances * (1 - chances)) / shots)
    return cast(Reals, np.sign(gaps) * (np.abs(gaps) - slack).clip(0))


def _level(chances: Reals) -> np.ndarray:
    # The factor keeps exact powers of two, which are common, away from the edge of a level.
    return (-np.frexp(chances * 1.1)[1]).clip(0, _LEVELS - 1)


def _bit_table(outcomes: list[str]) -> np.ndarray:
    """`[outcome, bit]`, the first bit first."""
    return np.frombuffer("".join(outcomes).encode(), np.uint8).reshape(len(outcomes), -1)[:, ::-1] - ord("0")


def _ones(counts: Mapping[str, int]) -> Reals:
    return cast(Reals, np.einsum("o,ob->b", np.array(list(counts.values()), np.float64), _bit_table(list(counts))))


def _chances_of_one(distribution: Distribution, table: Reals) -> Reals:
    width = distribution.width
    ones = np.einsum("t,tb->b", table.sum(axis=1), _bit_table([f"{base:0{width}b}" for base in distribution.tables]))
    rest = table.sum(axis=0)
    for mask in reversed(distribution.masks):
        low, high = rest.reshape(2, -1)
        ones[[bit for bit in range(width) if mask >> bit & 1]] = high.sum()
        rest = low + high
    return cast(Reals, ones)
