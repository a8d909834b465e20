"""The qubits that the rest of a circuit may act on, each with the tests that must come out right for that."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from workers.program.program import Expr
from workers.refusal import Refusal

# Past either, tests are forgotten: a qubit then counts as acted on, as in a circuit diagram.
_MOST_GUARDED = 64
_MOST_BITS_TRIED = 6


class Guard(NamedTuple):
    """A condition on bits as they are now, and the result that it must have."""

    condition: Expr
    holds: bool


@dataclass(frozen=True)
class Uses:
    plain: frozenset[int] = frozenset()
    guarded: frozenset[tuple[int, frozenset[Guard]]] = frozenset()

    def __contains__(self, qubit: int) -> bool:
        return qubit in self.plain or any(used == qubit for used, _ in self.guarded)

    def __or__(self, other: "Uses") -> "Uses":
        return _tidy(self.plain | other.plain, self.guarded | other.guarded)

    def under(self, guard: Guard, outside: "Uses") -> "Uses":
        """Those that `outside` lacks come from the block that `guard` leads into."""
        inner = {(qubit, frozenset[Guard]()) for qubit in self.plain - outside.plain} | self.guarded - outside.guarded
        guarded = {(qubit, guards | {guard}) for qubit, guards in inner}
        return _tidy(self.plain & outside.plain, guarded | self.guarded & outside.guarded)

    def before_writing(self, slots: Iterable[int]) -> "Uses":
        """A test that will read a new value tells nothing of the present one."""
        written = frozenset(slots)
        guarded = {
            (qubit, frozenset(guard for guard in guards if written.isdisjoint(guard.condition.reads)))
            for qubit, guards in self.guarded
        }
        return _tidy(self.plain, guarded)

    def given(self, known: Guard) -> "Uses":
        possible = frozenset((qubit, guards) for qubit, guards in self.guarded if _can_all_hold([known, *guards]))
        return Uses(self.plain, possible)


def _tidy(plain: frozenset[int], guarded: Iterable[tuple[int, frozenset[Guard]]]) -> Uses:
    left = [(qubit, guards) for qubit, guards in guarded if qubit not in plain]
    plain = plain.union(qubit for qubit, guards in left if not guards or len(left) > _MOST_GUARDED)
    return Uses(plain, frozenset((qubit, guards) for qubit, guards in left if qubit not in plain))


def _can_all_hold(guards: list[Guard]) -> bool:
    bits = sorted({bit for guard in guards for bit in guard.condition.reads})
    if len(bits) > _MOST_BITS_TRIED:
        return True
    with suppress(Refusal):  # Values that never come up may divide by zero.
        memories = (_memory(dict(zip(bits, values, strict=True))) for values in product((0, 1), repeat=len(bits)))
        return any(all(bool(test.evaluate(memory)) == holds for test, holds in guards) for memory in memories)
    return True


def _memory(values: dict[int, int]) -> tuple[int, ...]:
    return tuple(values.get(slot, 0) for slot in range(max(values, default=0) + 1))
