"""Counts and probabilities cut to what a reply can hold."""

from collections.abc import Mapping
from heapq import nsmallest
from typing import TypeVar

from workers import limits

Number = TypeVar("Number", int, float)
_CHARACTERS = limits.REPLY_CHARACTERS // 3


def _most_listed(width: int) -> int:
    return min(limits.LISTED_OUTCOMES, _CHARACTERS // (width + 22))


def listed_counts(counts: Mapping[str, int]) -> tuple[dict[str, int], int]:
    """The likeliest outcomes, and the number of other shots."""
    listed = _likeliest(counts)
    return listed, sum(counts.values()) - sum(listed.values())


def listed_probabilities(chances: Mapping[str, float]) -> tuple[dict[str, float], float]:
    """Likewise. `chances` may be cut short already: what is left is whatever is missing from 1."""
    listed = {bits: rounded for bits, chance in _likeliest(chances).items() if (rounded := round(chance, 12))}
    return listed, max(0.0, round(1 - sum(listed.values()), 9)) if listed else 0.0


def _likeliest(values: Mapping[str, Number]) -> dict[str, Number]:
    most = _most_listed(len(next(iter(values), "")))
    return dict(sorted(nsmallest(most, values.items(), key=lambda item: (-item[1], item[0]))))
