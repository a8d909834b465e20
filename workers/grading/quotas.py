"""How many calls and gates an answer may use. They count in one run, so two arms of a condition do not add up."""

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

Walker = Callable[[Sequence[Op]], object]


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

    def gates(gate: Gate) -> int:
        return 0 if gate.name in boxes else sum(times for name, times in counted_as(gate).items() if name != "pow")

    for box in criteria.boxes:
        if (most := box.max_calls if box.role == "oracle" else 1) is not None:
            yield Quota(most, partial(calls, box.name), partial(say, "rule-box-calls", name=box.name, most=most))
    for written, most in criteria.rules.max_gates.items():
        name = plain_name(written)
        yield Quota(most, partial(_uses, boxes, name), partial(say, "rule-gate-most", name=name, most=most))
    if (most := criteria.rules.max_total_gates) is not None:
        yield Quota(most, gates, partial(say, "rule-gate-total", most=most))


def _uses(boxes: Container[str], name: str, gate: Gate) -> int:
    return 0 if gate.name in boxes else counted_as(gate)[name]


def exceeded_in_every_run(quota: Quota, steps: Sequence[Leaf]) -> Finding | None:
    used = 0
    for op, conditional, _ in steps:
        if isinstance(op, Gate) and not conditional:
            used += quota.cost(op)
            if used > quota.most:
                return Finding("rule", quota.message(), op.site)
    return None


def faults_in_runs(criteria: Criteria, plan: Plan, walk: Walker) -> Iterator[Finding]:
    """What the text alone cannot tell, since measurements decide which gates run."""
    boxes = {box.name for box in criteria.boxes}
    steps = leaves(plan.preparation, boxes) if boxes or criteria.rules.model_fields_set else ()
    uncertain = [op for op, conditional, _ in steps if conditional and isinstance(op, Gate)]
    for quota in quotas_of(criteria) if uncertain else ():
        if any(map(quota.cost, uncertain)) and (gate := _first_over(quota, plan, boxes, walk)):
            yield Finding("rule", quota.message(), gate.site)
    for name, least in criteria.rules.min_gates.items():
        too_few = Quota(
            least - 1,
            partial(_uses, boxes, plain_name(name)),
            partial(say, "rule-gate-least-in-a-run", name=name, least=least),
        )
        if any(map(too_few.cost, uncertain)) and not _first_over(too_few, plan, boxes, walk):
            yield Finding("rule", too_few.message())


def _first_over(quota: Quota, plan: Plan, boxes: Container[str], walk: Walker) -> Gate | None:
    """Follows every way that the measurements can go, with a counter in the slot after the answer's own."""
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
        return exceeded.gate
    return None
