"""The most calls and gates that an answer may use. They count in one run, so two arms of a condition do not add up."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.counting import Leaf, counted_as, leaves, plain_name
from workers.grading.replies import Finding
from workers.program.plan import Plan
from workers.program.program import Assign, Block, Expr, Gate, If, Memory, Op, While
from workers.simulation.matrices import expand, whole_power


class Quota(NamedTuple):
    most: int
    cost: Callable[[Gate], int]
    message: Callable[[], str]


class _Exceeded(Exception):
    def __init__(self, gate: Gate) -> None:
        self.gate = gate


def quotas_of(criteria: Criteria) -> Iterator[Quota]:
    boxes = {box.name for box in criteria.boxes}

    def calls(name: str, gate: Gate) -> int:
        return abs(whole_power(gate) or 0) if gate.name == name else 0

    def uses(name: str, gate: Gate) -> int:
        return 0 if gate.name in boxes else counted_as(gate)[name]

    def gates(gate: Gate) -> int:
        return 0 if gate.name in boxes else counted_as(gate).total()

    for box in criteria.boxes:
        if (most := box.max_calls if box.role == "oracle" else 1) is not None:
            yield Quota(most, partial(calls, box.name), partial(say, "rule-box-calls", name=box.name, most=most))
    for written, most in criteria.rules.max_gates.items():
        name = plain_name(written)
        yield Quota(most, partial(uses, name), partial(say, "rule-gate-most", name=name, most=most))
    if (most := criteria.rules.max_total_gates) is not None:
        yield Quota(most, gates, partial(say, "rule-gate-total", most=most))


def exceeded_in_every_run(quota: Quota, steps: Sequence[Leaf]) -> Finding | None:
    used = 0
    for op, conditional, _ in steps:
        if isinstance(op, Gate) and not conditional:
            used += quota.cost(op)
            if used > quota.most:
                return Finding("rule", quota.message(), op.site)
    return None


def exceeded_in_a_run(
    quota: Quota, plan: Plan, boxes: Container[str], walk: Callable[[Sequence[Op]], object]
) -> Finding | None:
    """Follows every way that the measurements can go, with a counter in the slot after the answer's own."""
    steps = leaves(plan.preparation, boxes)
    if not any(conditional and isinstance(op, Gate) and quota.cost(op) for op, conditional, _ in steps):
        return None
    counter = plan.program.num_slots

    def add(gate: Gate, memory: Memory) -> int:
        used = memory[counter]
        assert isinstance(used, int)
        if used + quota.cost(gate) > quota.most:
            raise _Exceeded(gate)
        return used + quota.cost(gate)

    def counted(ops: Sequence[Op]) -> Iterator[Op]:
        for op in ops:
            if isinstance(op, Gate):
                for gate in filter(quota.cost, expand(op, boxes)):
                    yield Assign((counter,), (Expr(frozenset([counter]), partial(add, gate)),), gate.site)
            elif isinstance(op, If):
                op = replace(op, body=tuple(counted(op.body)), otherwise=tuple(counted(op.otherwise)))
            elif isinstance(op, While | Block):
                op = replace(op, body=tuple(counted(op.body)))
            yield op

    try:
        walk(list(counted(plan.preparation)))
    except _Exceeded as exceeded:
        return Finding("rule", quota.message(), exceeded.gate.site)
    return None
