"""Computed values written as a teacher would, in a form that our reader of answers takes back."""

import cmath
import math
from fractions import Fraction

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, Matrix, Value
from curriculum.catalogue import say
from workers.explaining.kets import fraction_text

_NOISE = 1e-12


def value_text(value: Value) -> str:
    if not isinstance(value, Matrix):
        return number_text(value).replace(".", say("common-decimal-mark"))
    factor, rows = _factored(value)
    lists = [f"[{', '.join(row)}]" for row in rows] if value.shape[1] > 1 else [row[0] for row in rows]
    return f"{factor}[{', '.join(lists)}]"


def kets_text(vector: Value) -> str:
    """Any vector of 2ⁿ entries, whatever its norm."""
    amplitudes = algebra.entries(vector)
    width = len(amplitudes).bit_length() - 1
    if not isinstance(vector, Matrix) or vector.shape != (1 << width, 1):
        raise algebra.UnreadableError("answer-vector-needed")
    divisor = _common_divisor(amplitudes)
    terms = []
    for index, amplitude in enumerate(amplitudes):
        if abs(amplitude) > EXACT:
            size = number_text(amplitude * divisor)
            if " " in size and "/" in size and "√" in size:
                size = _polar(amplitude * divisor) or size
            size = f"({size})" if " " in size or ("/" in size and "e^" not in size) else size
            terms.append(f"{size[:-1] if size in ('1', '−1') else size}|{index:0{width}b}⟩")
    text = " + ".join(terms).replace("+ −", "− ").replace(".", say("common-decimal-mark")) or "0"
    return text if divisor == 1 else f"({text})/{_grouped(number_text(divisor))}"


def code_text(value: Value) -> str:
    """A real number as OpenQASM reads it, where `1/2` would be a division of whole numbers."""
    real = algebra.real(value)
    if abs(real - round(real)) < _NOISE:
        return str(round(real))
    if turn := _fraction(real / math.pi):
        size = "pi" if abs(turn.numerator) == 1 else f"{abs(turn.numerator)}*pi"
        return "-" * (turn < 0) + size + (f"/{turn.denominator}" if turn.denominator > 1 else "")
    return f"{real:.12g}"


def decimal_text(value: Value) -> str:
    real = algebra.real(value)
    return f"{real if abs(real) > _NOISE else 0:.4g}".replace(".", say("common-decimal-mark")).replace("-", "−")


def number_text(value: complex) -> str:
    """Exact where it is simple, else to four figures."""
    parts = [(size, unit) for size, unit in ((value.real, ""), (value.imag, "i")) if abs(size) > _NOISE]
    exact = [_exact(abs(size), unit) for size, unit in parts]
    if len(parts) == 2 and not all(text and " " not in text for text in exact) and (polar := _polar(value)):
        return polar
    terms = [
        "−" * (size < 0) + (text or f"{abs(size):#.4g}".removesuffix(".") + unit)
        for (size, unit), text in zip(parts, exact, strict=True)
    ]
    return " + ".join(terms).replace("+ −", "− ") or "0"


def polar_text(value: Value) -> str:
    return _polar(algebra.number(value)) or value_text(value)


def _polar(value: complex) -> str | None:
    radius, turn = _exact(abs(value)), _fraction(cmath.phase(value + _NOISE / 100 * 1j) / math.pi)
    if not (radius and turn):
        return None
    front = "" if radius == "1" else f"{radius}·"
    return f"{front}e^({fraction_text(turn, 'iπ')})"


def _root(square: Fraction, unit: str) -> str:
    """As `√3/2`, `2/√5` or `√(2/5)`."""
    top, bottom = square.numerator, square.denominator
    outside = max(each for each in range(1, math.isqrt(top) + 1) if top % (each * each) == 0)
    if math.isqrt(bottom) ** 2 == bottom:
        return fraction_text(Fraction(outside, math.isqrt(bottom)), f"{unit}√{top // outside**2}")
    return f"{fraction_text(Fraction(outside), unit)}/√{bottom}" if outside**2 == top else f"{unit}√({top}/{bottom})"


def _exact(size: float, unit: str = "") -> str | None:
    if ratio := _fraction(size):
        return fraction_text(ratio, unit)
    if (square := _fraction(size * size)) and square.numerator < 10**5:
        return _root(square, unit)
    if turn := _fraction(size / math.pi):
        return fraction_text(turn, f"{unit}π")
    return None if unit else _with_root(size)


def _with_root(size: float) -> str | None:
    """Such as (2 + √2)/4, which is cos²(π/8)."""
    for divisor in (1, 2, 4, 8):
        for radicand in (2, 3):
            for times in (1, -1, 2, -2):
                rest = size * divisor - times * math.sqrt(radicand)
                if abs(rest - round(rest)) < _NOISE:
                    text = f"{round(rest)} {'+−'[times < 0]} {fraction_text(Fraction(abs(times)), f'√{radicand}')}"
                    return f"({text.replace('-', '−')})" + (f"/{divisor}" if divisor > 1 else "")
    return None


def _fraction(value: float) -> Fraction | None:
    ratio = Fraction(value).limit_denominator(1024)
    return ratio if abs(value - ratio) < _NOISE * min(max(1, abs(value)), 1000) else None


def _common_divisor(entries: list[complex]) -> float:
    """The smallest √n that leaves entries with no fraction, or 1."""
    sizes = [abs(entry) ** 2 for entry in entries if abs(entry) > EXACT]
    squares = [_fraction(size) for size in sizes]
    if len(sizes) < 2 or not all(squares):
        return 1
    total = math.lcm(*(square.denominator for square in squares if square))
    for candidate, unwanted in ((total, "/."), (2 * total, "/.√")):
        if not any(sign in number_text(entry * math.sqrt(candidate)) for entry in entries for sign in unwanted):
            return math.sqrt(candidate)
    return math.sqrt(total) if len(set(squares)) == 1 else 1


def _factored(value: Matrix) -> tuple[str, list[list[str]]]:
    divisor = _common_divisor(algebra.entries(value))
    rows = [[number_text(entry * divisor) for entry in row] for row in value.rows]
    return "" if divisor == 1 else f"1/{_grouped(number_text(divisor))} ", rows


def _grouped(text: str) -> str:
    return text if text.lstrip("√").isdigit() else f"({text})"
