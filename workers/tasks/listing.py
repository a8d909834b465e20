"""Counts and probabilities cut to what a reply can hold."""

from collections.abc import Mapping
from heapq import nsmallest
from typing import TypeVar

from workers import limits
from workers.refusal import quoted

Number = TypeVar("Number", int, float)
_CHARACTERS = limits.REPLY_CHARACTERS // 3
_MOST_VARIABLES = 32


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


def listed_values(chances: Mapping[str, Mapping[str, float]]) -> tuple[dict[str, dict[str, float]], bool]:
    """The likeliest values of each variable, and whether those are all."""
    listed: dict[str, dict[str, float]] = {}
    names = list(chances)[:_MOST_VARIABLES]
    for name in names:
        longest = max(map(len, chances[name]), default=0)
        most = min(limits.LISTED_OUTCOMES, _CHARACTERS // 2 // len(names) // (longest + 22))
        likeliest = nsmallest(
            most, chances[name].items(), key=lambda item: (-round(item[1], 12), len(item[0]), item[0])
        )
        listed[quoted(name)] = {value: rounded for value, chance in likeliest if (rounded := round(chance, 12))}
    return listed, len(listed) == len(chances) and all(sum(each.values()) > 1 - 1e-9 for each in listed.values())


def _likeliest(values: Mapping[str, Number]) -> dict[str, Number]:
    most = _most_listed(len(next(iter(values), "")))
    return dict(sorted(nsmallest(most, values.items(), key=lambda item: (-item[1], item[0]))))
