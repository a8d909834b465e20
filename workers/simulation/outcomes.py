"""What is read off a circuit: the distribution of its bits, shots drawn from it, and its state."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

import numpy as np

from workers.program.plan import Plan, plan_of
from workers.program.program import Program
from workers.simulation.branches import NEGLIGIBLE, Branches
from workers.simulation.flow import Flow, flatten
from workers.simulation.matrices import Complexes, Reals
from workers.simulation.walk import SampledWalk, TooManyBranches, Walk


def marginal(states: Complexes, qubits: Sequence[int]) -> Reals:
    """The weight of each value of `qubits` (in increasing order), along the last axis."""
    table = np.abs(states)
    table *= table
    width, lead = (table.shape[-1] - 1).bit_length(), table.shape[:-1]
    if table.shape[-1] != 1 << len(qubits):
        others = tuple(-1 - qubit for qubit in range(width) if qubit not in qubits)
        table = table.reshape(lead + (2,) * width).sum(axis=others)
    return cast(Reals, table.reshape(*lead, -1))


@dataclass
class Distribution:
    """Outcomes as whole numbers: `tables[base][case, index]` is the chance of `base` plus the masks of `index`.

    Final measurements stay one array for each value of the other bits, since there may be 2^24 of them.
    """

    width: int
    masks: list[int]
    tables: dict[int, Reals]

    @classmethod
    def of(cls, branches: Branches, sources: Sequence[tuple[str, int]]) -> Distribution:
        qubits = sorted({index for kind, index in sources if kind == "qubit"})
        masks = [sum((source == ("qubit", each)) << bit for bit, source in enumerate(sources)) for each in qubits]
        slots = [(1 << bit, index) for bit, (kind, index) in enumerate(sources) if kind == "slot"]
        tables: dict[int, Reals] = {}
        for memory, table in zip(branches.memories, marginal(branches.states, qubits), strict=True):
            base = sum(mask * bool(memory[slot]) for mask, slot in slots)
            tables[base] = tables[base] + table if base in tables else table
        return cls(len(sources), masks, tables)

    @classmethod
    def estimated(cls, counts: Mapping[str, int], width: int) -> Distribution:
        shots = sum(counts.values())
        return cls(width, [], {int(bits, 2): np.array([[count / shots]]) for bits, count in counts.items()})

    def top(self, limit: int) -> dict[str, float]:
        """The likeliest outcomes, in the order of their bitstrings. Among equals, the first in that order."""
        best = heapq.nsmallest(limit, self._candidates(limit))
        return dict(sorted((self._bits(self._outcome(base, index)), -chance) for chance, base, index in best))

    def probability(self, bits: str) -> float:
        outcome = int(bits, 2)
        index = sum(1 << place for place, mask in enumerate(self.masks) if outcome & mask)
        base = outcome & ~sum(self.masks)
        if base not in self.tables or self._outcome(base, index) != outcome:
            return 0.0
        return float(self.tables[base][0, index])

    def of_bits(self, bits: Iterable[int]) -> Distribution:
        """With every other bit at 0."""
        kept = sum(1 << bit for bit in bits)
        others = tuple(-1 - place for place, mask in enumerate(self.masks) if not mask & kept)
        tables: dict[int, Reals] = {}
        for base, table in self.tables.items():
            summed = table.reshape(len(table), *[2] * len(self.masks)).sum(axis=others).reshape(len(table), -1)
            tables[base & kept] = tables.get(base & kept, 0) + summed
        return Distribution(self.width, [mask & kept for mask in self.masks if mask & kept], tables)

    def dense(self) -> Reals:
        """`[case, outcome]`, for a few bits."""
        offsets = np.zeros(1, dtype=int)
        for mask in self.masks:
            offsets = np.concatenate([offsets, offsets + mask])
        whole = np.zeros((len(next(iter(self.tables.values()))), 1 << self.width))
        for base, table in self.tables.items():
            whole[:, base + offsets] = table
        return whole

    def sample(self, shots: int, chance: np.random.Generator) -> Counter[str]:
        totals = np.array([table[0].sum() for table in self.tables.values()])
        counts: Counter[str] = Counter()
        shares = chance.multinomial(shots, totals / totals.sum())
        for (base, table), share in zip(self.tables.items(), shares, strict=True):
            if share:
                edges = np.cumsum(table[0])
                drawn = np.searchsorted(edges, chance.random(share) * edges[-1], side="right")
                for index, count in zip(*np.unique(drawn, return_counts=True), strict=True):
                    counts[self._bits(self._outcome(base, int(index)))] = int(count)
        return counts

    def _candidates(self, limit: int) -> Iterator[tuple[float, int, int]]:
        for base, table in self.tables.items():
            chances = table[0].round(14)
            floor = max(np.partition(chances, -limit)[-limit] if len(chances) > limit else 0, NEGLIGIBLE)
            for chosen in (chances > floor, chances == floor):
                for index in np.flatnonzero(chosen)[:limit].tolist():
                    yield -float(chances[index]), base, index

    def _outcome(self, base: int, index: int) -> int:
        return base + sum([mask for place, mask in enumerate(self.masks) if index >> place & 1])

    def _bits(self, outcome: int) -> str:
        return f"{outcome:0{self.width}b}"


@dataclass
class Simulation:
    distribution: Distribution  # Empty when nothing is measured.
    counts: Mapping[str, int]
    state: Complexes | None  # Before the final measurements; None where measurements left a mixture.
    exact: bool = True
    random_bits: int | None = None  # Where outcomes are too many to list but equally likely: there are 2 to this power.

    @classmethod
    def of(cls, plan: Plan, branches: Branches, shots: int, chance: np.random.Generator) -> Simulation:
        state = branches.states[0, 0] if plan.is_static else _prepared(plan, branches).single_state()
        if not plan.measures:
            return cls(Distribution(plan.program.num_bits, [], {}), {}, state)
        distribution = Distribution.of(branches, plan.sources)
        return cls(distribution, distribution.sample(shots, chance), state)


def _prepared(plan: Plan, end: Branches) -> Branches:
    """Before the final measurements, some of which `end` may have gone through."""
    if plan.preparation is plan.body:
        return end
    return Walk(flatten(plan.preparation, ())).run(Branches.start(plan.program.num_qubits, plan.program.num_slots))


def flow_of(plan: Plan, keep: Container[str] = ()) -> Flow:
    return flatten(plan.body, (index for kind, index in plan.sources if kind == "slot"), keep)


def simulate(program: Program, shots: int = 1024, seed: int | None = None) -> Simulation:
    """By the exact walk or, past its budget of branches, by sampling."""
    plan, chance = plan_of(program), np.random.default_rng(seed)
    flow = flow_of(plan)
    try:
        return Simulation.of(plan, Walk(flow).run(Branches.start(program.num_qubits, program.num_slots)), shots, chance)
    except TooManyBranches:
        pass  # Sampling starts once the exception has let go of the exact walk's arrays.
    counts: Counter[str] = Counter()
    if plan.measures:
        for part in SampledWalk(flow, chance).sample(Branches.start(program.num_qubits, program.num_slots), shots):
            whole = Distribution.of(part, plan.sources)
            # Each table has its own number of shots already.
            for base, table in whole.tables.items():
                counts.update(Distribution(whole.width, whole.masks, {base: table}).sample(round(table.sum()), chance))
    return Simulation(Distribution.estimated(counts, program.num_bits), counts, None, exact=False)
