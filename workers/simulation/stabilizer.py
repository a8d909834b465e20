"""Clifford circuits of any width, on Stim's tableaux.

A measurement along the way is certain or an even chance, and each result is followed as a branch. In one branch, the
final measurements are equally likely to give any point of an affine space, so they need no branching.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import stim

from workers import limits
from workers.program.plan import Plan
from workers.program.program import Assign, Gate, Measure, Memory, Reset
from workers.simulation.branches import NEGLIGIBLE
from workers.simulation.clifford import circuit_of, small_gates
from workers.simulation.flow import Flow, Jump, Turn
from workers.simulation.outcomes import Distribution, Simulation, flow_of
from workers.simulation.walk import TooManyBranches, assigned, endless_loop

_MOST_SPLITS = 1024
_MOST_OUTCOMES = 4096

Sources = Sequence[tuple[str, int]]


@dataclass
class Branch:
    """`weight` is its chance or, in a sampled walk, its number of shots."""

    simulator: stim.TableauSimulator
    memory: Memory
    weight: float
    place: int = 0
    loop_steps: int = 0


class StabilizerWalk:
    """Exact, or with `chance` for a number of shots."""

    def __init__(self, flow: Flow, chance: np.random.Generator | None = None) -> None:
        self._steps = flow.steps
        self._runs: dict[int, tuple[stim.Circuit, int]] = {}
        self._chance = chance
        self._pending: list[Branch] = []
        self._splits = 0

    def run(self, num_slots: int, weight: float = 1) -> Iterator[Branch]:
        self._pending.append(Branch(stim.TableauSimulator(), (0,) * num_slots, weight))
        while self._pending:
            branch = self._pending.pop()
            while branch.place < len(self._steps) and branch.weight > NEGLIGIBLE:
                self._advance(branch)
            if branch.weight > NEGLIGIBLE:
                yield branch

    def _advance(self, branch: Branch) -> None:
        step = self._steps[branch.place]
        branch.place += 1
        match step:
            case Gate():
                circuit, branch.place = self._gates_from(branch.place - 1)
                branch.simulator.do_circuit(circuit)
            case Measure() | Reset():
                self._measure(step, branch)
            case Assign():
                branch.memory = assigned(step, branch.memory)
            case Jump() if not (step.unless and step.unless.evaluate(branch.memory)):
                branch.place = step.target
            case Turn():
                branch.place = step.target
                branch.loop_steps += step.loop.steps
                if step.loop.is_stuck or branch.loop_steps > limits.STEPS:
                    raise endless_loop(step.loop)

    def _gates_from(self, start: int) -> tuple[stim.Circuit, int]:
        """The gates in a row from that place, as one circuit for every branch, and the place after them."""
        if start not in self._runs:
            gates: list[Gate] = []
            while (stop := start + len(gates)) < len(self._steps) and isinstance(step := self._steps[stop], Gate):
                gates.append(step)
            self._runs[start] = circuit_of(gates), stop
        return self._runs[start]

    def _measure(self, op: Measure | Reset, branch: Branch) -> None:
        if expectation := branch.simulator.peek_z(op.qubit):
            _collapse(branch, op, int(expectation < 0))
            return
        if self._chance is None:
            self._splits += 1
            if self._splits > _MOST_SPLITS:
                raise TooManyBranches
            ones = branch.weight / 2
        else:
            ones = self._chance.binomial(round(branch.weight), 0.5)
        if 0 < ones < branch.weight:
            self._pending.append(other := replace(branch, simulator=branch.simulator.copy(), weight=ones))
            _collapse(other, op, 1)
            branch.weight -= ones
            ones = 0
        _collapse(branch, op, int(ones > 0))


def _collapse(branch: Branch, op: Measure | Reset, value: int) -> None:
    branch.simulator.postselect_z(op.qubit, desired_value=bool(value))
    if isinstance(op, Reset):
        branch.simulator.reset(op.qubit)
    elif op.slot is not None:
        branch.memory = (*branch.memory[: op.slot], value, *branch.memory[op.slot + 1 :])


@dataclass(frozen=True)
class _Outcomes:
    """`base` with any of `directions` added by exclusive or. They share `weight` equally."""

    base: int
    directions: list[int]
    weight: float

    @classmethod
    def of(cls, branch: Branch, sources: Sources) -> "_Outcomes":
        masks: dict[int, int] = defaultdict(int)
        base, directions = 0, []
        for bit, (kind, index) in enumerate(sources):
            if kind == "qubit":
                masks[index] |= 1 << bit
            elif branch.memory[index]:
                base |= 1 << bit
        for qubit, mask in masks.items():
            # The kickback turns the state for one result into the state for the other.
            result, kickback = branch.simulator.measure_kickback(qubit)
            if kickback is None:
                base |= mask * result
                continue
            if result:
                branch.simulator.do(kickback)
            directions.append(sum(masks.get(flipped, 0) for flipped in kickback.pauli_indices("XY")))
        return cls(base, directions, branch.weight)

    def each(self) -> list[int]:
        outcomes = [self.base]
        for direction in self.directions:
            outcomes += [outcome ^ direction for outcome in outcomes]
        return outcomes

    def sample(self, shots: int, chance: np.random.Generator) -> list[int]:
        outcomes = np.full(shots, self.base, dtype=object)
        for direction in self.directions:
            outcomes[chance.random(shots) < 0.5] ^= direction
        return list(outcomes)


def simulate_clifford(plan: Plan, sources: Sources, shots: int, seed: int) -> Simulation:
    """Of a program that `require_clifford` accepts. It has no state to give."""
    width, num_slots, chance = len(sources), plan.program.num_slots, np.random.default_rng(seed)
    flow = flow_of(plan, small_gates(plan.program))
    try:
        parts = [_Outcomes.of(branch, sources) for branch in StabilizerWalk(flow).run(num_slots)]
    except TooManyBranches:
        parts = [_Outcomes.of(branch, sources) for branch in StabilizerWalk(flow, chance).run(num_slots, shots)]
        counts = _counts(parts, [round(part.weight) for part in parts], width, chance)
        return Simulation(Distribution.estimated(counts, width), counts, None, exact=False)
    weights = np.array([part.weight for part in parts])
    counts = _counts(parts, chance.multinomial(shots, weights / weights.sum()).tolist(), width, chance)
    if sum(1 << len(part.directions) for part in parts) > _MOST_OUTCOMES:
        random_bits = len(parts[0].directions) if len(parts) == 1 else None
        return Simulation(Distribution.estimated(counts, width), counts, None, exact=False, random_bits=random_bits)
    chances: dict[int, float] = defaultdict(float)
    for part in parts:
        for outcome in part.each():
            chances[outcome] += part.weight / (1 << len(part.directions))
    tables = {outcome: np.array([[share]]) for outcome, share in chances.items()}
    return Simulation(Distribution(width, [], tables), counts, None)


def _counts(parts: Sequence[_Outcomes], shots: Sequence[int], width: int, chance: np.random.Generator) -> Counter[str]:
    drawn = (outcome for part, share in zip(parts, shots, strict=True) for outcome in part.sample(share, chance))
    return Counter(f"{outcome:0{width}b}" for outcome in drawn)
