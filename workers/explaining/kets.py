"""States written as a teacher would: `(|00⟩ + |11⟩)/√2`. Whatever is rounded starts with `≈`."""

import cmath
import math
from fractions import Fraction
from typing import Any, cast

import numpy as np

from curriculum.catalogue import say
from workers.simulation.branches import NEGLIGIBLE
from workers.simulation.matrices import Complexes, Reals

# Far above the rounding of a long circuit, far below the error of an angle typed with a few decimals.
_EXACT = 1e-11
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def ket_text(state: Complexes, max_terms: int = 8, num_qubits: int = 0) -> str:
    """A normalised state with its global phase. Past `max_terms` the largest are kept and the others counted.

    Any of `num_qubits` beyond the state's own are written as 0.
    """
    chances = np.abs(state)
    chances *= chances
    shown = largest(chances, max_terms)
    left_out = int(np.count_nonzero(chances > NEGLIGIBLE)) - len(shown)
    width = max(num_qubits, (len(state) - 1).bit_length())
    sizes, divisor, exact = _sizes([float(chances[index]) for index in shown])
    text = ""
    for index, size in zip(shown, sizes, strict=True):
        negative, phase, exact_phase = _phase(complex(state[index]))
        exact = exact and exact_phase
        sign = (" − " if negative else " + ") if text else "−" * negative
        text += f"{sign}{_product(size, phase)}|{bits_of(index, width)}⟩"
    if left_out:
        text += f" + {say('explain-more-terms', count=left_out)}"
    if divisor:
        text = f"({text})/{divisor}"
    return text if exact else f"≈ {text}"


def amplitude_text(amplitude: complex) -> str:
    """One amplitude: `−1/√2`, `i/2`, `≈ 0.955`."""
    if abs(amplitude) ** 2 <= NEGLIGIBLE:
        return "0"
    (size,), divisor, exact = _sizes([abs(amplitude) ** 2])
    negative, phase, exact_phase = _phase(amplitude)
    text = "−" * negative + (_product(size, phase) or "1") + (f"/{divisor}" if divisor else "")
    return text if exact and exact_phase else f"≈ {text}"


def angle_text(angle: float) -> str:
    """Radians, as a fraction of π where they are one."""
    turn = _fraction_of_pi(angle)
    return decimal_text(angle) if turn is None else fraction_text(turn, "π")


def fraction_text(ratio: Fraction, unit: str = "") -> str:
    """`1/2` or, of a unit, `−π` and `3π/4`."""
    if not ratio:
        return "0"
    factor = "" if unit and abs(ratio.numerator) == 1 else abs(ratio.numerator)
    return f"{'−' * (ratio < 0)}{factor}{unit}" + (f"/{ratio.denominator}" if ratio.denominator > 1 else "")


def decimal_text(value: float, digits: int = 3) -> str:
    mantissa, _, exponent = f"{value:.{digits}g}".partition("e")
    text = mantissa.replace(".", say("common-decimal-mark")).replace("-", "−")
    return f"{text}×10{str(int(exponent)).translate(_SUPERSCRIPTS)}" if exponent else text


def bits_of(index: int, width: int) -> str:
    return f"{index:0{width}b}" if width else ""


def pairs_of(values: Complexes, digits: int) -> list[Any]:
    """Each entry as `[re, im]`, with no negative zero."""
    return cast(list[Any], (np.stack([values.real, values.imag], axis=-1).round(digits) + 0.0).tolist())


def phase_of(amplitude: complex) -> float:
    """In (−π, π], on whichever side of −1 rounding fell."""
    angle = cmath.phase(amplitude)
    return math.pi if angle < -math.pi + _EXACT else angle


def largest(chances: Reals, limit: int) -> list[int]:
    """The indices of the `limit` largest chances that are not zero, in order. Among equals, the first."""
    possible = chances > NEGLIGIBLE
    if np.count_nonzero(possible) <= limit:
        return [int(index) for index in np.flatnonzero(possible)]
    floor = np.partition(chances, -limit)[-limit]
    above = chances > floor * (1 + 1e-9)
    tied = np.flatnonzero((chances >= floor * (1 - 1e-9)) & ~above)
    return sorted([*np.flatnonzero(above).tolist(), *tied[:limit].tolist()][:limit])


def _sizes(chances: list[float]) -> tuple[list[str], str, bool]:
    """Each amplitude's size, their common divisor, and whether these are exact."""
    for smallest in (*range(1, 17), *(root * root for root in range(5, 32))):
        total = round(smallest / min(chances))
        if not (total <= 1000 or total.bit_count() == 1):
            continue
        shares = [round(chance * total) for chance in chances]
        if all(_is_share(chance, share, total) for chance, share in zip(chances, shares, strict=True)):
            return [_root(share) for share in shares], _root(total), True
    return [decimal_text(math.sqrt(chance)) for chance in chances], "", False


def _is_share(chance: float, share: int, total: int) -> bool:
    readable = share < 100 or (math.isqrt(share) ** 2 == share and share < 10**8)
    return readable and abs(chance * total - share) < _EXACT * share


def _root(number: int) -> str:
    if number == 1:
        return ""
    return str(math.isqrt(number)) if math.isqrt(number) ** 2 == number else f"√{number}"


def _product(size: str, phase: str) -> str:
    if phase == "i" and size.startswith("√"):
        return f"i{size}"
    return f"{size}·{phase}" if size and phase.startswith("e") else size + phase


def _phase(amplitude: complex) -> tuple[bool, str, bool]:
    """Whether a minus sign is needed, the factor after it, and whether that is exact."""
    angle = phase_of(amplitude)
    turn = _fraction_of_pi(angle)
    if turn is None:
        return False, f"e^({decimal_text(angle)}i)", False
    if turn.denominator <= 2:
        return turn < 0 or turn == 1, "i" * (turn.denominator - 1), True
    return False, f"e^({fraction_text(turn, 'iπ')})", True


def _fraction_of_pi(angle: float) -> Fraction | None:
    if abs(angle) > 1000:
        return None
    turn = Fraction(angle / math.pi).limit_denominator(1024)
    readable = turn.denominator <= 36 or turn.denominator.bit_count() == 1
    return turn if readable and abs(angle - math.pi * turn) < _EXACT else None
