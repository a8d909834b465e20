"""Where a circuit ends up, within an effort that keeps a query quick."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from workers import limits
from workers.program.plan import plan_of
from workers.program.program import Gate, Program
from workers.simulation.branches import Branches, weights
from workers.simulation.flow import Flow, flatten
from workers.simulation.matrices import Complexes
from workers.simulation.outcomes import Distribution, flow_of
from workers.simulation.walk import SampledWalk, TooManyBranches, Walk, act_ideally

# Effort is counted in amplitudes touched and not in seconds, so that a circuit always gets the same answer.
_WALK_EFFORT = 2**29
_AER_EFFORT = 2**31
_AER_FROM_QUBITS = 16
_BRANCH_EFFORT = 512
_STEP_EFFORT = 2**11
_SPLIT_EFFORT = 2**14
# Merging branches takes several copies of them.
_MOST_AMPLITUDES = 2**25
_MOST_SHOTS = 1024
_FEWEST_SHOTS = 64


class TooCostly(Exception):
    """The effort allowed is spent."""


@dataclass
class Effort:
    left: int

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise TooCostly


class MeteredWalk(Walk):
    """The exact walk, which stops with `TooCostly` once its effort is spent."""

    def __init__(self, flow: Flow, effort: Effort) -> None:
        super().__init__(flow, self._act_metered)
        self._effort = effort

    def _act_metered(self, gate: Gate, states: Complexes) -> None:
        self._effort.spend(states.size)
        act_ideally(gate, states)

    def _merged(self, branches: Branches, place: int) -> Branches:
        if branches.states.size > _MOST_AMPLITUDES:
            raise TooManyBranches
        self._effort.spend(_SPLIT_EFFORT + 2 * branches.states.size + len(branches) * _BRANCH_EFFORT)
        return super()._merged(branches, place)


def start_of(program: Program, initial_state: Complexes | None) -> Branches:
    if initial_state is None:
        return Branches.start(program.num_qubits, program.num_slots)
    return Branches.of(initial_state, program.num_slots)


def stepped(flow: Flow, before: Branches, effort: Effort) -> Branches:
    """The branches after one statement. Those `before` it are left as they are."""
    effort.spend(_STEP_EFFORT * len(flow.steps))
    return MeteredWalk(flow, effort).run(Branches(before.states.copy(), before.memories))


class SimulatedCircuit:
    """A circuit just before its final measurements: exact `branches`, else a number of `shots`, else nothing.

    A `wide` one, made of Clifford gates, has a distribution and no state.
    """

    def __init__(self, program: Program, initial_state: Complexes | None = None) -> None:
        self.program = program
        self.plan = plan_of(program, () if initial_state is None else range(program.num_qubits))
        self.wide = program.num_qubits > limits.SIMULATED_QUBITS
        self.branches: Branches | None = None
        self.shots = 0
        self._initial_state = initial_state
        self._flow = self._preparation = flow_of(self.plan)
        if self.plan.preparation is not self.plan.body:
            self._preparation = flatten(self.plan.preparation, self.slots)
        self._end: Branches | None = None  # After the final measurements that cannot be read off `branches`.
        steps = self._flow.steps
        effort = len(steps) << program.num_qubits
        if self.wide:
            self._run_on_stim()
        elif self.plan.is_static and program.num_qubits >= _AER_FROM_QUBITS and initial_state is None:
            if effort <= _AER_EFFORT:
                self._run_on_aer()
        elif effort + _SPLIT_EFFORT * sum(not isinstance(step, Gate) for step in steps) <= _WALK_EFFORT:
            try:
                self._end = self._walked(self._flow)
                self.branches = self._end if self._preparation is self._flow else self._walked(self._preparation)
            except (TooManyBranches, TooCostly):
                shots = min(_MOST_SHOTS, _WALK_EFFORT // (effort + len(steps) * _BRANCH_EFFORT))
                self.shots = shots if shots >= _FEWEST_SHOTS else 0

    @cached_property
    def state(self) -> Complexes | None:
        """None unless there is a single one."""
        if self.branches is None:
            return None
        return self.branches.states[0, 0] if self.plan.is_static else self.branches.single_state()

    @cached_property
    def slots(self) -> list[int]:
        """The declared bits that keep a value measured on the way: those that tell the branches apart."""
        return [index for kind, index in self.plan.sources if kind == "slot"]

    @cached_property
    def distribution(self) -> Distribution | None:
        """Of the bits or, when nothing is measured, of the qubits. An estimate when there are `shots`."""
        if self._end is not None and not self.shots:
            return Distribution.of(self._end, self._sources)
        if self.shots and self.plan.measures:
            return Distribution.estimated(self.sampled_counts, self.program.num_bits)
        return None

    @cached_property
    def sampled_counts(self) -> Mapping[str, int]:
        chance = np.random.default_rng(1)
        counts: Counter[str] = Counter()
        for part in self._sampled(self._flow):
            for index, shots in enumerate(weights(part.states[:, 0])):
                counts.update(Distribution.of(part.take([index]), self.plan.sources).sample(round(shots), chance))
        return counts

    def sampled_branches(self) -> Iterator[Branches]:
        """A few at a time. A branch's squared norm is its number of shots."""
        return self._sampled(self._preparation)

    @property
    def _sources(self) -> list[tuple[str, int]]:
        return self.plan.sources if self.plan.measures else [("qubit", each) for each in range(self.program.num_qubits)]

    def _walked(self, flow: Flow) -> Branches:
        return MeteredWalk(flow, Effort(_WALK_EFFORT)).run(start_of(self.program, self._initial_state))

    def _sampled(self, flow: Flow) -> Iterator[Branches]:
        start = start_of(self.program, self._initial_state)
        return SampledWalk(flow, np.random.default_rng(0)).sample(start, self.shots)

    def _run_on_aer(self) -> None:
        # Imported late: small circuits are walked in less time than this import takes.
        from workers.backends.local import LocalBackend

        ideal = LocalBackend().run(self.program, shots=0, seed=0).ideal
        assert ideal.state is not None
        self.branches = self._end = Branches(ideal.state[None, None], [(0,) * self.program.num_slots])
        if self.plan.measures:
            self.distribution = ideal.distribution

    def _run_on_stim(self) -> None:
        from workers.simulation.stabilizer import simulate_clifford

        ideal = simulate_clifford(self.plan, self._sources, _MOST_SHOTS, seed=0)
        self.distribution, self.sampled_counts = ideal.distribution, ideal.counts
        self.shots = 0 if ideal.exact else _MOST_SHOTS
