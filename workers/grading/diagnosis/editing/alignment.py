"""The most steps that an answer has in common with a right one, whose commuting steps may come in any order."""

import heapq
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from workers.grading.diagnosis.editing.steps import Step

_MOST_STATES = 400


class Alignment(NamedTuple):
    twins: dict[int, int]  # From a step of the right answer to the same step of the answer.
    missing: dict[int, int]  # From each other step of the right answer to the step of the answer that needs it.


def align(answer: Sequence[Step], right: Sequence[Step], before: Sequence[int]) -> Alignment | None:
    """A best-first search that reads the answer in order. None if the two are too different to tell.

    Sets of steps are bits of an integer, and `before` has the steps that must come before each step of `right`.
    Leaving out a step is free while its side has more of its like than the other side.
    """
    ours, theirs = _by_key(answer), _by_key(right)

    def surplus(key: Hashable, read: int, used: int) -> int:
        return (ours[key] >> read).bit_count() - (theirs[key] & ~used).bit_count()

    # The cost, how many steps of the answer are left, the steps of `right` that are used, and the pairs so far.
    queue: list[tuple[int, int, int, tuple[tuple[int, int], ...]]] = [(0, len(answer), 0, ())]
    seen: set[tuple[int, int]] = set()
    while len(seen) < _MOST_STATES:
        cost, left, used, pairs = heapq.heappop(queue)
        if not left:
            return _completed(dict(pairs), before, len(answer))
        if (left, used) in seen:
            continue
        seen.add((left, used))
        read = len(answer) - left
        key = answer[read].key
        candidates = members(theirs[key] & ~used)
        for twin in candidates[:3]:
            skipped, lost = used, 0
            for step in members(before[twin] & ~used):
                lost += surplus(right[step].key, read, skipped) >= 0
                skipped |= 1 << step
            heapq.heappush(queue, (cost + lost, left - 1, skipped | 1 << twin, (*pairs, (twin, read))))
        if not candidates or before[candidates[0]] & ~used:
            heapq.heappush(queue, (cost + (surplus(key, read, used) <= 0), left - 1, used, pairs))
    return None


def with_whole_statements(alignment: Alignment, answer: Sequence[Step]) -> Alignment:
    """Of two like steps in a row, the one too many is the one whose statement has others too many."""
    orders = {at: order for order, at in alignment.twins.items()}

    def has_extra_company(at: int) -> bool:
        statement = (other for other, step in enumerate(answer) if step.op.site == answer[at].op.site)
        return any(other != at and other not in orders for other in statement)

    for at in sorted(orders) if len(orders) < len(answer) else ():
        step = answer[at]
        later = next((later for later in range(at + 1, len(answer)) if answer[later].qubits & step.qubits), at)
        is_twin = later not in orders and answer[later].key == step.key
        if is_twin and has_extra_company(at) and not has_extra_company(later):
            orders[later] = orders.pop(at)
    return alignment._replace(twins={order: at for at, order in orders.items()})


def predecessors(steps: Sequence[Step]) -> list[int]:
    """For each step, those that must come before it."""
    found: list[int] = []
    for step in steps:
        earlier = 0
        for index in reversed(range(len(found))):
            if not earlier >> index & 1 and not step.commutes_with(steps[index]):
                earlier |= 1 << index | found[index]
        found.append(earlier)
    return found


def members(bits: int) -> list[int]:
    return [index for index in range(bits.bit_length()) if bits >> index & 1]


def _by_key(steps: Sequence[Step]) -> dict[Hashable, int]:
    found: dict[Hashable, int] = defaultdict(int)
    for index, step in enumerate(steps):
        found[step.key] |= 1 << index
    return found


def _completed(twins: dict[int, int], before: Sequence[int], end: int) -> Alignment:
    missing = {
        step: min((at for later, at in twins.items() if before[later] >> step & 1), default=end)
        for step in range(len(before))
        if step not in twins
    }
    return Alignment(twins, missing)
