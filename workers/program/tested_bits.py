"""Sets of values of the few bits that a circuit's conditions test, so that conditions can be compared."""

from collections.abc import Sequence
from itertools import product

from workers.program.program import Expr, If, Measure, Op, While, nested
from workers.refusal import Refusal

# A set of rows, as the bits of an integer. In row r, the k-th tested bit has the value of bit k of r.
Rows = int

_MOST_BITS = 6


class TestedBits:
    def __init__(self, ops: Sequence[Op], num_bits: int) -> None:
        tests = [op for op in nested(ops) if isinstance(op, If | While)]
        measuring = [op for op in tests if any(isinstance(inner, Measure) for inner in nested([op]))]
        # Other variables have too many values to try. With no measurement under a test, nothing is to be compared.
        tests = measuring + tests if measuring else []
        read = (slot for op in tests for slot in sorted(op.condition.reads) if slot < num_bits)
        bits = list(dict.fromkeys(read))[:_MOST_BITS]
        rows = range(1 << len(bits))
        self.every_row: Rows = (1 << len(rows)) - 1
        self._ranks = {bit: rank for rank, bit in enumerate(bits)}
        self._ones = {bit: sum(1 << row for row in rows if row >> rank & 1) for bit, rank in self._ranks.items()}

    def __contains__(self, slot: int) -> bool:
        return slot in self._ranks

    def split(self, condition: Expr) -> tuple[Rows, Rows]:
        """Where it may hold, and where it may fail."""
        bits = sorted(condition.reads)
        if not bits or not self._ranks.keys() >= condition.reads:
            return self.every_row, self.every_row
        memory, holding = [0] * (bits[-1] + 1), 0
        for values in product((0, 1), repeat=len(bits)):
            rows = self.every_row
            for bit, value in zip(bits, values, strict=True):
                memory[bit] = value
                rows &= self._with(bit, value)
            try:
                holding |= rows if condition.evaluate(tuple(memory)) else 0
            except Refusal:  # Values that never come up may divide by zero.
                return self.every_row, self.every_row
        return holding, self.every_row ^ holding

    def before_writing(self, rows: Rows, slot: int, values: Sequence[int] = (0, 1)) -> Rows:
        """The rows from which writing one of `values` in a tested bit leads into `rows`."""
        distance, found = 1 << self._ranks[slot], 0
        for value in values:
            after = rows & self._with(slot, value)
            found |= after | (after >> distance if value else after << distance)
        return found

    def _with(self, bit: int, value: int) -> Rows:
        return self._ones[bit] if value else self.every_row ^ self._ones[bit]
