"""Whether a circuit meets an exercise's criteria, exactly."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

import numpy as np

from curriculum.criteria import Criteria
from workers.grading.cases import Cases, cases_of
from workers.grading.replies import Mistake
from workers.grading.rules import broken_rules, leaves
from workers.grading.shape import judged_bits, shape_faults
from workers.grading.targets import Ending, Indices, Target
from workers.qasm.program import Gate, Op, Program
from workers.refusal import Refusal
from workers.simulation.branches import Branches
from workers.simulation.flow import flatten
from workers.simulation.matrices import Complexes
from workers.simulation.plan import Plan, plan_of, qubits_of
from workers.simulation.walk import Act, TooManyBranches, Walk


class Judge:
    """Judges one answer, and variants of it on the same qubits and bits."""

    def __init__(self, program: Program, criteria: Criteria) -> None:
        self.program, self.criteria = program, criteria
        self.plan = plan_of(program)

    @cached_property
    def cases(self) -> Cases:
        return cases_of(self.criteria, self.program.num_qubits)

    def plan_for(self, ops: Sequence[Op]) -> Plan:
        return plan_of(replace(self.program, ops=tuple(ops)))

    def formal_fault(self, plan: Plan) -> Mistake | None:
        """What fails an answer without running it."""
        return next(chain(broken_rules(plan, self.criteria), shape_faults(plan, self.criteria)), None)

    def cases_for(self, plan: Plan) -> Indices:
        """Hidden errors strike the qubits in use when their box is called, and those it is given."""
        in_use: set[int] = set()
        if box := self.cases.error_box:
            ops = [leaf.op for leaf in leaves(plan.body, self.cases.boxes)]
            before = list(takewhile(lambda op: not (isinstance(op, Gate) and op.name == box.name), ops))
            in_use.update(qubit for op in ops[: len(before) + 1] for qubit in qubits_of(op))
        return self.cases.with_strikes_on(in_use)

    def run(
        self,
        plan: Plan,
        cases: Indices | None = None,
        *,
        act: Act | None = None,
        start: Complexes | None = None,
        remember: Sequence[int] = (),
    ) -> Ending:
        """Branches that differ in a judged bit, or in a slot of `remember`, are kept apart."""
        cases = self.cases_for(plan) if cases is None else cases
        sources = [plan.sources[bit] for bit in judged_bits(self.criteria)]
        flow = flatten(plan.body, [*remember, *(slot for kind, slot in sources if kind == "slot")], self.cases.boxes)
        states = np.tile(self.cases.start() if start is None else start, (1, len(cases), 1))
        branches = Branches(states, [(0,) * plan.program.num_slots])
        return Ending(Walk(flow, act or self.cases.act(cases)).run(branches), sources, cases)

    def misses(self, ending: Ending) -> list[tuple[Target, list[int]]]:
        """Each target that is missed, with the rows that miss it."""
        found = ((target, np.flatnonzero(target.misses(ending)).tolist()) for target in self.cases.targets)
        return [(target, rows) for target, rows in found if rows]

    def passes(self, ops: Sequence[Op], *, with_rules: bool = True) -> bool:
        plan = self.plan_for(ops)
        try:
            return not (with_rules and self.formal_fault(plan)) and not self.misses(self.run(plan))
        except (TooManyBranches, Refusal):
            # A variant that cannot be followed to its end proves nothing.
            return False
