"""Whether a circuit meets an exercise's criteria, exactly."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

import numpy as np

from curriculum.criteria import Criteria
from workers.grading.cases import Cases, cases_of
from workers.grading.counting import leaves
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates, Indices, Requirement
from workers.grading.rules import broken_rules
from workers.grading.shape import judged_bits, shape_faults
from workers.program.plan import Plan, plan_of, qubits_of
from workers.program.program import Gate, Measure, Op, Program
from workers.simulation.branches import Branches
from workers.simulation.flow import Flow, flatten
from workers.simulation.matrices import Complexes
from workers.simulation.walk import Walk

Misses = list[tuple[Requirement, list[int]]]


class Judge:
    """Judges one answer, and variants of it on the same qubits and bits."""

    def __init__(self, program: Program, criteria: Criteria) -> None:
        self.program, self.criteria = program, criteria
        self.error_box = next((box.name for box in criteria.boxes if box.role == "errors"), None)
        self.plan = self.plan_for(program.ops)

    @cached_property
    def cases(self) -> Cases:
        return cases_of(self.criteria, self.program.num_qubits)

    def plan_for(self, ops: Sequence[Op]) -> Plan:
        plan = plan_of(replace(self.program, ops=tuple(ops)))
        if not self.error_box or not plan.finals:
            return plan
        # Errors may strike any qubit, so a measurement made before them is not the last thing to touch its own.
        before = list(takewhile(lambda op: len(self._before_errors([op])) == len(self._leaves([op])), ops))
        marks = [Gate("id", (op.qubit,), (), op.site) for op in before if isinstance(op, Measure)]
        return plan_of(replace(self.program, ops=(*before, *marks, *ops[len(before) :]))) if marks else plan

    def formal_fault(self, plan: Plan) -> Finding | None:
        """What fails an answer without running it."""
        return next(chain(broken_rules(plan, self.criteria), shape_faults(plan, self.criteria)), None)

    def cases_for(self, plan: Plan) -> Indices:
        """Hidden errors strike the qubits in use when their box is called, and those it is given."""
        in_use = self._leaves(plan.body)[: len(self._before_errors(plan.body)) + 1] if self.error_box else []
        return self.cases.with_strikes_on({qubit for op in in_use for qubit in qubits_of(op)})

    def sources(self, plan: Plan) -> list[tuple[str, int]]:
        return [plan.sources[bit] for bit in judged_bits(self.criteria)]

    def flow(self, plan: Plan, remember: Sequence[int] = ()) -> Flow:
        results = [*remember, *(slot for kind, slot in self.sources(plan) if kind == "slot")]
        return flatten(plan.body, results, self.cases.boxes)

    def run(self, plan: Plan, remember: Sequence[int] = (), spend: Callable[[int], None] | None = None) -> FinalStates:
        """Branches that differ in a judged bit, or in a slot of `remember`, are kept apart.

        `spend` is told how many amplitudes each gate goes through.
        """
        cases = self.cases_for(plan)
        in_cases = self.cases.act(cases)

        def act(gate: Gate, states: Complexes) -> None:
            if spend:
                spend(states.size)
            in_cases(gate, states)

        start = Branches(np.tile(self.cases.start(), (1, len(cases), 1)), [(0,) * plan.program.num_slots])
        return FinalStates(Walk(self.flow(plan, remember), act).run(start), self.sources(plan), cases)

    def misses(self, final: FinalStates) -> Misses:
        """Each requirement that is missed, with the rows that miss it."""
        found = (
            (requirement, np.flatnonzero(requirement.misses(final)).tolist()) for requirement in self.cases.requirements
        )
        return [(requirement, rows) for requirement, rows in found if rows]

    def _leaves(self, ops: Sequence[Op]) -> list[Op]:
        return [leaf.op for leaf in leaves(ops, {box.name for box in self.criteria.boxes})]

    def _before_errors(self, ops: Sequence[Op]) -> list[Op]:
        return list(takewhile(lambda op: not (isinstance(op, Gate) and op.name == self.error_box), self._leaves(ops)))
