"""Arithmetic on complex numbers and small matrices, without NumPy, which the server never imports."""

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import reduce

from curriculum.catalogue import say

MAX_ENTRIES = 1024
EXACT = 1e-9


class UnreadableError(ValueError):
    """Text that has no value, or more than one. The message says how to write it."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def __str__(self) -> str:
        return say(self.key, **self.values)


@dataclass(frozen=True)
class Matrix:
    """A vector is a matrix of one column."""

    rows: tuple[tuple[complex, ...], ...]

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])


Value = complex | Matrix

_HALF = math.sqrt(0.5)
_QUBITS: dict[str, tuple[complex, complex]] = {
    "0": (1, 0),
    "1": (0, 1),
    "+": (_HALF, _HALF),
    "-": (_HALF, -_HALF),
    "i": (_HALF, 1j * _HALF),
    "+i": (_HALF, 1j * _HALF),
    "-i": (_HALF, -1j * _HALF),
}


def matrix(rows: Iterable[Iterable[complex]]) -> Matrix:
    return Matrix(tuple(tuple(map(complex, row)) for row in rows))


def column(values: Iterable[complex]) -> Matrix:
    return matrix([value] for value in values)


def entries(value: Value) -> list[complex]:
    return [entry for row in value.rows for entry in row] if isinstance(value, Matrix) else [value]


def shape(value: Value) -> tuple[int, int]:
    return value.shape if isinstance(value, Matrix) else (1, 1)


def from_rows(rows: Sequence[Sequence[Value]]) -> Value:
    """What brackets hold: one value, a list of numbers (a vector), or rows of them (a matrix)."""
    items = [item for row in rows for item in row]
    if not items:
        raise UnreadableError("answer-unfinished")
    if len(items) == 1:
        return items[0]
    if all(isinstance(item, Matrix) and item.shape[1] == 1 for item in items):
        table = [entries(item) for item in items]
    else:
        table = [[number(item) for item in row] for row in rows]
    if len({len(row) for row in table}) > 1:
        raise UnreadableError("answer-ragged")
    return column(table[0]) if len(table) == 1 else matrix(table)


def ket(label: str) -> Value:
    factors: list[Value] = [column(_QUBITS[letter]) for letter in ([label] if label in _QUBITS else label)]
    return reduce(tensor, factors)


def number(value: Value) -> complex:
    if isinstance(value, Matrix):
        raise UnreadableError("answer-number-needed")
    return value


def real(value: Value) -> float:
    if abs(number(value).imag) > EXACT:
        raise UnreadableError("answer-real-needed")
    return number(value).real


def whole(value: Value) -> int:
    if abs(real(value) - round(real(value))) > EXACT:
        raise UnreadableError("answer-whole-needed")
    return round(real(value))


def holds(value: Value) -> bool:
    return abs(number(value)) > EXACT


def equal(first: Value, second: Value) -> bool:
    return shape(first) == shape(second) and all(
        abs(one - other) <= EXACT for one, other in zip(entries(first), entries(second), strict=True)
    )


def on_numbers(function: Callable[[complex], complex]) -> Callable[[Value], Value]:
    # Adding zero clears a negative zero, which would choose the other side of a branch cut.
    return lambda value: complex(function(number(value) + 0j))


root = on_numbers(cmath.sqrt)


def add(first: Value, second: Value) -> Value:
    if shape(first) != shape(second):
        raise UnreadableError("answer-sizes-differ")
    if isinstance(first, Matrix) and isinstance(second, Matrix):
        return matrix(map(complex.__add__, *rows) for rows in zip(first.rows, second.rows, strict=True))
    return number(first) + number(second)


def multiply(first: Value, second: Value) -> Value:
    """Two kets side by side are their tensor product."""
    if not isinstance(first, Matrix):
        if not isinstance(second, Matrix):
            return complex(first * second)
        return matrix([first * entry for entry in row] for row in second.rows)
    if not isinstance(second, Matrix):
        return multiply(second, first)
    if first.shape[1] == second.shape[1] == 1:
        return tensor(first, second)
    if first.shape[1] != second.shape[0]:
        raise UnreadableError("answer-sizes-differ")
    _fits(first.shape[0] * second.shape[1])
    columns = list(zip(*second.rows, strict=True))
    product = matrix([sum(map(complex.__mul__, row, each)) for each in columns] for row in first.rows)
    return product.rows[0][0] if product.shape == (1, 1) else product


def divide(first: Value, second: Value) -> Value:
    return multiply(first, 1 / number(second)) if isinstance(first, Matrix) else first / number(second)


def tensor(first: Value, second: Value) -> Value:
    if not (isinstance(first, Matrix) and isinstance(second, Matrix)):
        return multiply(first, second)
    _fits(math.prod((*first.shape, *second.shape)))
    return matrix([one * other for one in left for other in right] for left in first.rows for right in second.rows)


def adjoint(value: Value) -> Value:
    if not isinstance(value, Matrix):
        return value.conjugate()
    return matrix([entry.conjugate() for entry in each] for each in zip(*value.rows, strict=True))


def power(base: Value, exponent: Value) -> Value:
    if not isinstance(base, Matrix):
        return complex((base + 0j) ** number(exponent))
    size, count = base.shape[0], whole(exponent)
    if base.shape != (size, size) or not 0 <= count <= 64:
        raise UnreadableError("answer-matrix-power")
    result: Value = matrix([row == place for place in range(size)] for row in range(size))
    for _ in range(count):
        result = multiply(result, base)
    return result


def _fits(count: int) -> None:
    if count > MAX_ENTRIES:
        raise UnreadableError("answer-too-large")
