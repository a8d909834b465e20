"""An answer beside the starter that it grew from, and the right answers that its course knows."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import filterfalse

from curriculum.context import GradingContext
from workers.grading.diagnosis.editing.alignment import align, predecessors, with_whole_statements
from workers.grading.diagnosis.editing.differences import Difference, differences, differences_in_place
from workers.grading.diagnosis.editing.relabelling import Relabeller
from workers.grading.diagnosis.editing.repairs import Repairs
from workers.grading.diagnosis.editing.spelling import in_the_idiom_of
from workers.grading.diagnosis.editing.steps import Step, body_of, steps_of
from workers.grading.diagnosis.layout import Edit, Layout, grouped, position
from workers.grading.judge import Judge
from workers.program.program import Block, Gate, Op, Program, Site, While, nested, reads, slots_read, slots_written
from workers.qasm.loading import load
from workers.refusal import Refusal

_MOST_SOLUTIONS = 5
_MOST_DIFFERENCES = 48
_MOST_LACKING = 4
_MOST_MISTAKES = 2
_LEAST_SHARED = 1 / 3  # Of the statements of two circuits that follow the same plan.


@lru_cache(maxsize=64)
def course_circuit(source: str) -> Program | None:
    """None for one that does not load: that is for `course check` to report, and no reason to fail a learner."""
    try:
        return load(source)
    except Refusal:
        return None


class References:
    def __init__(self, judge: Judge, layout: Layout, context: GradingContext) -> None:
        self._judge, self._layout, self._taught = judge, layout, context.taught
        self._starter = next(map(self._laid_out, self._programs([context.starter or ""])), None)
        self._solutions: list[Layout] = []
        for program in self._programs(context.solutions[:_MOST_SOLUTIONS]):
            self._solutions.append(self._laid_out(program))
            if (ops := in_the_idiom_of(layout.gates.values(), program.ops)) != program.ops:
                self._solutions.append(self._laid_out(replace(program, ops=ops)))

    @cached_property
    def given(self) -> frozenset[Site]:
        """The statements that the starter gave and the usual solution keeps, unless the answer repeats them."""
        if not self._starter:
            return frozenset()
        offered = _statements(self._steps(self._starter))
        kept = Counter(step.key for step in self._steps((self._solutions or [self._starter])[0]))
        written = _statements(self._answer)
        sites = {
            step.op.site
            for keys, copies in written.items()
            if len(copies) <= len(offered.get(keys, ())) and Counter(keys) <= kept
            for statement in copies
            for step in statement
        }
        closed = [step for step in self._answer if self._layout.is_call(step.op)]
        inside = {op.site for step in closed for place in step.places if (op := self._layout.ops[place])}
        return frozenset(sites | inside)

    def is_as_usual(self, places: Sequence[int]) -> bool:
        return bool(self._solutions) and self._has_too(self._solutions[0], places)

    def is_as_in_a_solution(self, places: Sequence[int]) -> bool:
        return any(self._has_too(solution, places) for solution in self._solutions)

    def _has_too(self, solution: Layout, places: Sequence[int]) -> bool:
        """Whether it has all the answer's gates at these places, and as many times."""
        right = Counter(step.key for step in self._steps(solution))
        own = Counter(step.key for step in self._answer)
        keys = [step.key for step in self._answer if not {*step.places}.isdisjoint(places)]
        return bool(keys) and all(own[key] <= right[key] for key in keys)

    @property
    def has_own_gates(self) -> bool:
        gates = [step.op for step in self._answer if isinstance(step.op, Gate)]
        if _has_measured_loop(self._layout) and not (self._starter and _has_measured_loop(self._starter)):
            return True
        if self._starter:
            # Where the starter is a circuit to mend or to shorten, taking gates out of it is work too.
            offered = sum(isinstance(step.op, Gate) for step in self._steps(self._starter))
            return any(gate.site not in self.given for gate in gates) or 0 < len(gates) < offered - 1
        return any(gate.name not in self._layout.boxes for gate in gates)

    @property
    def need_no_early_measurement(self) -> bool:
        return bool(self._solutions) and not any(each.plan.early_measurements for each in self._solutions)

    @cached_property
    def may_need_rotations(self) -> bool:
        """False where neither the usual answer nor the learner has any."""
        return not self._solutions or any(
            gate.params for each in (self._solutions[0], self._layout) for gate in each.gates.values()
        )

    def lacking_gates(self) -> list[Gate]:
        """Those that a right answer uses more often than this one does."""
        own = Counter(step.key for step in self._answer)
        found: dict[Hashable, Op] = {}
        for right in map(self._steps, filter(self._is_within_reach, self._solutions)):
            lacking = Counter(step.key for step in right) - own
            if lacking.total() <= _MOST_LACKING:
                found |= {step.key: step.op for step in right if step.key in lacking and not step.conditions}
        return [op for op in found.values() if isinstance(op, Gate) and not reads(op)]

    def repairs(self, passes: Callable[[Sequence[Op]], bool]) -> Iterator[Edit]:
        """Towards each right answer that this one resembles."""
        solutions = list(filter(self._is_within_reach, self._solutions))
        for number, solution in enumerate([*solutions, *self._relabelled(solutions, passes)]):
            is_usual = _sites(solution) == _sites(self._solutions[0])
            right = self._judged(self._steps(solution), solution)
            for found in (differences_in_place(self._compared, right), self._differences(right)):
                if most := self._most_mistakes(found, right):
                    edits = Repairs(self._layout, self._answer, right, found, self.given).edits(
                        most, number, is_rare=not is_usual
                    )
                    yield from edits if is_usual else filterfalse(self._remakes_the_answer, edits)

    def _remakes_the_answer(self, repair: Edit) -> bool:
        """On the way to a rarer answer: adds its rotations, or mends two things across half the learner's lines."""
        if not self.may_need_rotations and repair.adds_a_rotation:
            return True
        own = {step.op.site for step in self._answer if isinstance(step.op, Gate)} - self.given
        changed = own - {step.op.site for step in self._answer if step.places[0] not in repair.removed}
        return len(repair.parts) > 1 and any(part.also for part in repair.parts) and 2 * len(changed) >= len(own)

    def _relabelled(self, solutions: Sequence[Layout], passes: Callable[[Sequence[Op]], bool]) -> Iterator[Layout]:
        pinned = {box.name for box in self._judge.criteria.boxes if box.qubits}
        relabeller = Relabeller(self._judge.program, self._compared, pinned, passes)
        for solution in solutions:
            program = solution.plan.program
            if (ops := relabeller.closest(program.ops, self._judged(self._steps(solution), solution))) != program.ops:
                yield self._laid_out(replace(program, ops=ops))

    def _differences(self, right: Sequence[Step]) -> list[Difference]:
        before = predecessors(right)
        alignment = align(self._answer, right, before)
        if alignment is None or len(self._answer) + len(right) - 2 * len(alignment.twins) > _MOST_DIFFERENCES:
            return []
        found = differences(self._answer, right, before, with_whole_statements(alignment, self._answer))
        return [each for each in found if each.new or each.old in self._compared]

    def _most_mistakes(self, found: Sequence[Difference], right: Sequence[Step]) -> int:
        """Differences are the learner's mistakes only as far as the two circuits follow the same plan."""
        # A gate in the place of another counts for half.
        shares = {each.old: 0.5 if each.new else 0 for each in found}
        statements = grouped((step for step in self._answer if isinstance(step.op, Gate)), lambda step: step.op.site)
        shared = sum(max(shares.get(step, 1) for step in statement) for statement in statements)
        if not found or (len(statements) > 1 and shared < _LEAST_SHARED * len(statements)):
            return 0
        given = sum(statement[0].op.site in self.given for statement in statements)
        wanted = len({step.op.site for step in right if isinstance(step.op, Gate)})
        return _MOST_MISTAKES if shared - given >= _LEAST_SHARED * (wanted - given - 1) else 1

    def _is_within_reach(self, solution: Layout) -> bool:
        """Whether it can be compared, uses no bit that the answer lacks, and no gate that is yet to be met."""
        if _has_measured_loop(self._layout) != _has_measured_loop(solution):
            return False  # What one has in its loop would seem to be missing from it.
        ops = list(nested(solution.plan.body))
        slots = {slot for op in ops for slot in (*slots_read(op), *slots_written(op))}
        if max(slots, default=-1) >= self._judge.program.num_slots:
            return False
        names = {gate.name for gate in solution.gates.values() if gate.body is None}
        return self._taught is None or names <= {*self._taught, *(gate.name for gate in self._layout.gates.values())}

    @cached_property
    def _answer(self) -> list[Step]:
        return self._steps(self._layout)

    @cached_property
    def _compared(self) -> list[Step]:
        return self._judged(self._answer, self._layout)

    def _judged(self, steps: Sequence[Step], layout: Layout) -> list[Step]:
        """Final measurements are free where no bit is judged."""
        return [step for step in steps if self._judge.bits or not layout.is_final(step.places[0])]

    @cached_property
    def _closed(self) -> set[Hashable]:
        """The gates that the starter defines for the learner to call."""
        names = self._starter.plan.program.definitions if self._starter else ()
        ops = (op for each in self._solutions for op in nested(each.plan.body))
        return {body_of(op, self._layout.boxes) for op in ops if isinstance(op, Gate) and op.name in names}

    def _steps(self, layout: Layout) -> list[Step]:
        return steps_of(layout, self._closed)

    def _programs(self, sources: Sequence[str]) -> list[Program]:
        programs = (course_circuit(source) for source in sources if source)
        return [each for each in programs if each and each.num_qubits == self._judge.program.num_qubits]

    def _laid_out(self, program: Program) -> Layout:
        return Layout(Judge(program, self._judge.criteria).plan, self._layout.boxes, self._layout.fences)


def _has_measured_loop(layout: Layout) -> bool:
    """With gates in it, which are not among the steps that are compared."""
    loops = [op for op in nested(layout.plan.body) if isinstance(op, While | Block)]
    return any(isinstance(op, Gate) for op in nested(loops))


def _sites(layout: Layout) -> set[Site]:
    """The same for a right answer in any idiom and on any qubits."""
    return {op.site for op in layout.plan.ops}


def _statements(steps: Sequence[Step]) -> dict[tuple[Hashable, ...], list[list[Step]]]:
    """By what they do."""
    statements = grouped(steps, lambda step: position(step.op))
    return {_keys(copies[0]): copies for copies in grouped(statements, _keys)}


def _keys(statement: Sequence[Step]) -> tuple[Hashable, ...]:
    return tuple(step.key for step in statement)
