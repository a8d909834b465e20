"""Counts as other tools print them, turned into shots by bitstring."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from curriculum.catalogue import say
from workers.explaining.kets import bits_of, decimal_text
from workers.explaining.wording import clipped, sentences
from workers.program.plan import Plan
from workers.refusal import Refusal

_MOST_SHOTS = 10**9
_ASSUMED_SHOTS = 1024
_SHOTS_PER_OUTCOME = 8  # At least, so that a long list of probabilities keeps its small ones.
_ROUNDING = 0.02  # Of a sum of probabilities.

_SPACING = re.compile(r"[\s_|>⟩]")
_PREFIXED = re.compile(r"0x[0-9a-f]{1,100}|0b[01]{1,400}")
_TUPLE = re.compile(r"\((?:[01],?)+\)")
_NUMBER = re.compile(r"0|[1-9][0-9]{0,299}")


@dataclass(frozen=True)
class GivenCounts:
    shots: dict[str, int]  # Without the outcomes that never came.
    reading: str  # How they were read. Empty for shots by bitstring.


def read_counts(counts: Mapping[str, float], plan: Plan) -> GivenCounts:
    if not plan.measures:
        raise Refusal("invalid_argument", say("explain-counts-unmeasured"))
    outcomes, keys_read = _outcomes(counts, plan.program.num_bits)
    numbers, values_read = _shots(counts)
    shots: Counter[str] = Counter()
    for key, number in numbers.items():
        shots[outcomes[key]] += number
    if not 0 < shots.total() <= _MOST_SHOTS:
        raise Refusal("invalid_argument", say("explain-counts-total", limit=_MOST_SHOTS))
    return GivenCounts(+shots, sentences(keys_read, values_read))


def _outcomes(keys: Collection[str], width: int) -> tuple[dict[str, str], str | None]:
    """All keys are read in one way."""
    plain = {key: _SPACING.sub("", key).lower() for key in keys}
    if all(len(text) == width and not text.strip("01") for text in plain.values()):
        return plain, None
    readings = {}
    for kind in ("prefixed", "tuple", "decimal", "unpadded"):
        numbers = {key: _number(text, kind, width) for key, text in plain.items()}
        if None not in numbers.values():
            readings[kind] = {key: bits_of(number or 0, width) for key, number in numbers.items()}
    if not readings:
        key = clipped(_odd_key(plain, width), 40)
        raise Refusal("invalid_argument", say("explain-counts-key", key=key, width=width, like="1".zfill(width)))
    (kind, outcomes), *others = readings.items()
    key = max(outcomes, key=outcomes.__getitem__)
    if others and (other := others[0][1]) != outcomes:
        message = say("explain-counts-two-ways", key=clipped(key, 40), decimal=outcomes[key], binary=other[key])
        raise Refusal("invalid_argument", message)
    return outcomes, say("explain-counts-read-keys", kind=kind, key=clipped(key, 40), bits=outcomes[key])


def _number(text: str, kind: str, width: int) -> int | None:
    number = None
    if kind == "prefixed" and _PREFIXED.fullmatch(text):
        number = int(text, 0)
    elif kind == "tuple" and _TUPLE.fullmatch(text) and len(bits := re.sub("[(),]", "", text)) == width:
        number = int(bits[::-1], 2)  # As pytket writes them, the first bit first.
    elif kind == "decimal" and _NUMBER.fullmatch(text):
        number = int(text)
    elif kind == "unpadded" and _NUMBER.fullmatch(text) and not text.strip("01"):
        number = int(text, 2)
    return number if number is not None and number < 1 << width else None


def _odd_key(plain: Mapping[str, str], width: int) -> str:
    """One that fits no reading or, where only their mixture is wrong, one that is no bitstring."""
    odd = [key for key, text in plain.items() if len(text) != width or text.strip("01")]
    unreadable = (
        key for key in odd if all(_number(plain[key], kind, width) is None for kind in ("prefixed", "decimal"))
    )
    return next(unreadable, odd[0])


def _shots(counts: Mapping[str, float]) -> tuple[dict[str, int], str]:
    total = sum(counts.values())
    if not abs(total) <= _MOST_SHOTS:
        raise Refusal("invalid_argument", say("explain-counts-total", limit=_MOST_SHOTS))
    whole = all(value == int(value) for value in counts.values())
    # Error mitigation leaves values a little under zero, and never whole ones.
    floor = 0 if whole else -abs(total) / 4
    for key, value in counts.items():
        if value < floor:
            raise Refusal("invalid_argument", say("explain-counts-value", key=clipped(key, 40)))
    kept = {key: max(value, 0) for key, value in counts.items()}
    clipping = say("explain-counts-read-negative") if kept != counts else None
    if not whole and abs(total - 1) <= _ROUNDING:
        shots = max(_ASSUMED_SHOTS, _SHOTS_PER_OUTCOME * len(kept))
        scale = shots / sum(kept.values())
        reading = say("explain-counts-read-probabilities", shots=shots)
        return {key: round(value * scale) for key, value in kept.items()}, sentences(reading, clipping)
    if not whole and total < 2:
        raise Refusal("invalid_argument", say("explain-counts-sum", total=decimal_text(total)))
    rounding = None if whole else say("explain-counts-read-rounded")
    return {key: round(value) for key, value in kept.items()}, sentences(rounding, clipping)
