"""Numbers, amplitudes and matrices as a course's author writes them: `1/2`, `1/sqrt(2)`, `[[0, -i], [i, 0]]`."""

import math
from itertools import combinations_with_replacement
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, StringConstraints

from curriculum.arithmetic.numbers import UnreadableError, read_matrix, read_number, read_state
from curriculum.catalogue import say

Pair = tuple[float, float]  # A complex number, as JSON can hold it.

# Entries rounded to three decimals pass, and a slip in one entry does not.
_UNITARY_MARGIN = 2e-3
_MOST_MATRIX_ROWS = 64


def _complex(written: Any) -> complex:
    try:
        if isinstance(written, list | tuple):
            real, imaginary = written
            return complex(_real(real), _real(imaginary))
        try:
            return complex(str(written).replace(" ", "").replace("i", "j"))
        except ValueError:
            return read_number(str(written))
    except (TypeError, ValueError, OverflowError):
        raise ValueError(say("course-amplitude-number", value=str(written))) from None


def _real(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    try:
        return float(written)
    except ValueError:
        number = read_number(written)
    if abs(number.imag) > 1e-12:
        raise ValueError(say("criteria-real-number", value=written))
    # So that sin(pi/4)^2 + cos(pi/4)^2 is still a probability.
    return round(number.real, 14)


def _by_bitstring(given: Any) -> Any:
    """Kets, a list, or a table by bitstring."""
    if isinstance(given, dict) and "amplitudes" in given:
        given = given["amplitudes"]
    if isinstance(given, str):
        given = read_state(given)
    if isinstance(given, list):
        width = len(given).bit_length() - 1
        if width < 1 or len(given) != 1 << width:
            raise ValueError(say("course-amplitude-count", count=len(given)))
        given = {f"{index:0{width}b}": amplitude for index, amplitude in enumerate(given)}
    if not isinstance(given, dict):
        return given
    amplitudes = {bits: _complex(amplitude) for bits, amplitude in given.items()}
    if len({len(bits) for bits in amplitudes}) != 1 or not any(amplitudes.values()):
        raise ValueError(say("course-amplitude-state"))
    return {bits: (amplitude.real, amplitude.imag) for bits, amplitude in amplitudes.items()}


def _circuit_or_matrix(given: Any) -> Any:
    """A circuit stays text. A matrix becomes rows of pairs."""
    if isinstance(given, str) and not given.rstrip().endswith((";", "}")):
        try:
            given = read_matrix(given)
        except UnreadableError:
            if "[[" in given.replace(" ", ""):
                raise
    if not isinstance(given, list):
        return given
    size = len(given)
    is_square = all(isinstance(row, list) and len(row) == size for row in given)
    if not is_square or not 2 <= size <= _MOST_MATRIX_ROWS or size.bit_count() != 1:
        raise ValueError(say("criteria-matrix-size", most=_MOST_MATRIX_ROWS))
    rows = [[_complex(entry) for entry in row] for row in given]
    scale = math.fsum(abs(entry) ** 2 for row in rows for entry in row) / size
    for first, second in combinations_with_replacement(range(size), 2):
        overlap = sum(row[first].conjugate() * row[second] for row in rows)
        if not abs(overlap - scale * (first == second)) < _UNITARY_MARGIN * scale:
            raise ValueError(say("criteria-matrix-unitary"))
    return [[(entry.real, entry.imag) for entry in row] for row in rows]


Bitstring = Annotated[str, StringConstraints(pattern=r"^[01]+$", max_length=16)]
Real = Annotated[float, BeforeValidator(_real, json_schema_input_type=float | str)]
Probability = Annotated[float, Field(ge=0, le=1), BeforeValidator(_real, json_schema_input_type=float | str)]
Amplitudes = Annotated[
    dict[Bitstring, Pair], BeforeValidator(_by_bitstring, json_schema_input_type=dict[str, Any] | list[Any] | str)
]
Operator = Annotated[
    str | list[list[Pair]], BeforeValidator(_circuit_or_matrix, json_schema_input_type=str | list[list[Any]])
]
