"""Whether a circuit meets an exercise's criteria, exactly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, takewhile

import numpy as np

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.cases import Cases, cases_of
from workers.grading.counting import leaves
from workers.grading.quotas import faults_in_runs
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates, Indices, OutcomeRequirement, Requirement
from workers.grading.rules import broken_rules
from workers.grading.shape import judged_slots, measuring_faults, shape_faults, unnamed_register
from workers.program.plan import Plan, plan_of
from workers.program.program import Gate, Measure, Op, Program, nested, qubits_of
from workers.refusal import Refusal
from workers.simulation.branches import Branches
from workers.simulation.flow import Flow, flatten
from workers.simulation.matrices import Complexes
from workers.simulation.walk import MAX_BRANCHES, TooManyBranches, Walk

Misses = list[tuple[Requirement, list[int]]]


class Judge:
    """Judges one answer, and variants of it on the same qubits and bits."""

    def __init__(self, program: Program, criteria: Criteria) -> None:
        self.program, self.criteria = program, criteria
        self.error_box = next((box.name for box in criteria.boxes if box.role == "errors"), None)
        self.bits = judged_slots(criteria, program)
        self._inputs = criteria.input_qubits()
        self.plan = self.plan_for(program.ops)

    @cached_property
    def cases(self) -> Cases:
        return cases_of(self.criteria, self.program.num_qubits)

    def plan_for(self, ops: Sequence[Op]) -> Plan:
        if self.error_box:
            # Errors may strike any qubit, so a measurement made before them is not the last thing to touch its own.
            before = list(takewhile(lambda op: len(self._before_errors([op])) == len(self._leaves([op])), ops))
            marks = [Gate("id", (op.qubit,), (), op.site) for op in nested(before) if isinstance(op, Measure)]
            ops = (*before, *marks, *ops[len(before) :])
        plan = plan_of(replace(self.program, ops=tuple(ops)), self._inputs)
        return plan if self.bits else replace(plan, body=plan.preparation, is_sliced=True)

    def formal_fault(self, plan: Plan) -> Finding | None:
        """What fails an answer for the way it is written, and not for its results."""
        faults = chain(broken_rules(plan, self.criteria), shape_faults(plan, self.criteria), self._faults_by_run(plan))
        try:
            return next(faults, None)
        except TooManyBranches:
            raise Refusal("limit_exceeded", say("mistake-too-many-branches", limit=MAX_BRANCHES)) from None

    def _faults_by_run(self, plan: Plan) -> Iterator[Finding]:
        yield from faults_in_runs(self.criteria, plan, lambda ops: self._walk(plan, ops, ()))
        # Where the results are wrong too, the diagnosis of what the measurement did to them teaches more.
        if (fault := next(measuring_faults(plan, self.criteria), None)) and not self.misses(self.run(plan)):
            yield fault
        if (fault := unnamed_register(self.criteria, self.program)) and self.misses(self.run(plan)):
            yield fault

    def cases_for(self, plan: Plan) -> Indices:
        """Hidden errors strike the qubits in use when their box is called, and those it is given."""
        in_use = self._leaves(plan.body)[: len(self._before_errors(plan.body)) + 1] if self.error_box else []
        return self.cases.with_strikes_on({qubit for op in in_use for qubit in qubits_of(op)})

    def sources(self, plan: Plan) -> list[tuple[str, int]]:
        return [plan.sources[bit] for bit in self.bits]

    def flow(self, plan: Plan, remember: Sequence[int] = ()) -> Flow:
        return flatten(plan.body, self._results(plan, remember), self.cases.boxes)

    def run(self, plan: Plan, remember: Sequence[int] = (), spend: Callable[[int], None] | None = None) -> FinalStates:
        """Branches that differ in a judged bit, or in a slot of `remember`, are kept apart.

        `spend` is told how many amplitudes each gate goes through.
        """
        end = self._walk(plan, plan.body, self._results(plan, remember), spend)
        judges_states = not all(isinstance(each, OutcomeRequirement) for each in self.cases.requirements)
        if self.bits and judges_states and not remember and plan.preparation is not plan.body:
            prepared = self._walk(plan, plan.preparation, (), spend)
            return FinalStates(prepared, self.sources(plan), self.cases_for(plan), measured=end)
        return FinalStates(end, self.sources(plan), self.cases_for(plan))

    def _results(self, plan: Plan, remember: Sequence[int]) -> list[int]:
        return [*remember, *(slot for kind, slot in self.sources(plan) if kind == "slot")]

    def _walk(
        self, plan: Plan, ops: Sequence[Op], results: Sequence[int], spend: Callable[[int], None] | None = None
    ) -> Branches:
        cases = self.cases_for(plan)
        in_cases = self.cases.act(cases)

        def act(gate: Gate, states: Complexes) -> None:
            if spend:
                spend(states.size)
            in_cases(gate, states)

        # One slot more than the answer's own, for counting against a quota.
        start = Branches(np.tile(self.cases.start(), (1, len(cases), 1)), [(0,) * (plan.program.num_slots + 1)])
        return Walk(flatten(ops, results, self.cases.boxes), act).run(start)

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
