"""A classical value as a function of measured bits, and such a function as a Qiskit condition."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from qiskit.circuit import Clbit
from qiskit.circuit.classical import expr


@dataclass(frozen=True, slots=True)
class Table:
    """`values[row]`, where bit k of `row` is the measured bit `bits[k]`. Every listed bit makes a difference."""

    bits: tuple[int, ...]
    values: tuple[Hashable, ...]

    @classmethod
    def constant(cls, value: Hashable) -> Table:
        return cls((), (value,))

    @classmethod
    def of_bit(cls, bit: int) -> Table:
        return cls((bit,), (0, 1))

    def column(self, bits: Sequence[int]) -> list[Hashable]:
        """The value for each row over `bits`, which include this table's."""
        rows = [0]
        for bit in bits:
            step = 1 << self.bits.index(bit) if bit in self.bits else 0
            rows += [row + step for row in rows]
        return [self.values[row] for row in rows]


ALWAYS = Table.constant(True)
NEVER = Table.constant(False)


def bits_of(tables: Sequence[Table]) -> list[int]:
    return sorted({bit for table in tables for bit in table.bits})


def combine(function: Callable[..., Hashable], tables: Sequence[Table]) -> Table:
    bits = bits_of(tables)
    values = list(map(function, *(table.column(bits) for table in tables)))
    for place in reversed(range(len(bits))):
        step = 1 << place
        low = [value for row, value in enumerate(values) if not row & step]
        if low == [value for row, value in enumerate(values) if row & step]:
            values = low
            del bits[place]
    return Table(tuple(bits), tuple(values))


def condition(table: Table, clbits: Sequence[Clbit]) -> tuple[Clbit, bool] | expr.Expr:
    """For a table of truth values that is not constant."""
    wires = [clbits[bit] for bit in table.bits]
    if len(wires) == 1:
        return wires[0], bool(table.values[1])
    return _formula([bool(value) for value in table.values], wires)


def _formula(values: list[bool], wires: list[Clbit]) -> expr.Expr:
    """Splits on the last bit, so that comparisons and parities stay as short as they were written."""
    low, high = values[: len(values) // 2], values[len(values) // 2 :]
    rest, one, zero = wires[:-1], expr.lift(wires[-1]), expr.logic_not(wires[-1])
    if not rest:
        return one if high[0] else zero
    if low == high:
        return _formula(low, rest)
    for half, other, here, there in ((low, high, zero, one), (high, low, one, zero)):
        if not any(half):
            return there if all(other) else expr.logic_and(there, _formula(other, rest))
        if all(half):
            return expr.logic_or(here, _formula(other, rest)) if any(other) else here
    if low == [not value for value in high]:
        return expr.bit_xor(one, _formula(low, rest))
    return expr.logic_or(expr.logic_and(zero, _formula(low, rest)), expr.logic_and(one, _formula(high, rest)))
