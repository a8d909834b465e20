"""Counts and probabilities cut to what a reply can hold."""

from collections.abc import Mapping
from heapq import nsmallest

from workers import limits
from workers.refusal import Json

_CHARACTERS = limits.REPLY_CHARACTERS // 3


def _most_listed(width: int) -> int:
    return min(limits.LISTED_OUTCOMES, _CHARACTERS // (width + 22))


def listed_counts(counts: Mapping[str, int]) -> Json:
    listed = _likeliest(counts)
    return {"counts": listed, "other_shots": sum(counts.values()) - sum(listed.values())}


def listed_probabilities(chances: Mapping[str, float]) -> Json:
    """`chances` may be cut short already: what is left is whatever is missing from 1."""
    listed = {bits: rounded for bits, chance in _likeliest(chances).items() if (rounded := round(chance, 12))}
    return {
        "probabilities": listed,
        "other_probability": max(0.0, round(1 - sum(listed.values()), 9)) if listed else 0.0,
    }


def _likeliest(values: Mapping[str, float]) -> dict[str, float]:
    most = _most_listed(len(next(iter(values), "")))
    return dict(sorted(nsmallest(most, values.items(), key=lambda item: (-item[1], item[0]))))
