"""Noisy counts held against an exercise's outcomes. For information only: they never decide a verdict."""

from collections.abc import Mapping

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.requirements import required_bounds


def held_against(criteria: Criteria, counts: Mapping[str, int]) -> tuple[bool, str] | None:
    """Whether they fit, and a note. None where the exercise says nothing of the counts of the circuit as written."""
    if criteria.boxes or criteria.read or not counts:
        return None
    bounds = [(each.bitstring, each.min_ratio, each.max_ratio) for each in criteria.required_outcomes]
    if not bounds:
        bounds = [(bits, chance, chance) for bits, chance in (criteria.distribution or {}).items()]
    if not bounds:
        return None
    shots = sum(counts.values())
    ranges = {bits: required_bounds(least, most) for bits, least, most in bounds}
    within = all(low <= counts.get(bits, 0) / shots <= high for bits, (low, high) in ranges.items())
    return within, say("run-counts-within" if within else "run-counts-outside")
