"""The chance of each value that a circuit's variables end with."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from workers import limits
from workers.program.program import Expr, Memory, Program
from workers.simulation.branches import Branches, weights
from workers.simulation.flow import flatten
from workers.simulation.outcomes import Distribution, Simulation
from workers.simulation.walk import SampledWalk, TooManyBranches, Walk

Memories = list[tuple[Memory, float]]  # Each with its chance.


@dataclass(frozen=True)
class Values:
    chances: dict[str, dict[str, float]]  # A register of bits may list only its likeliest values.
    exact: bool


def values_of(program: Program, ideal: Simulation, shots: int, seed: int) -> Values:
    """Variables made of the result's bits are read off `ideal`. The others take a walk through every measurement."""
    slots = {slot for value in program.outputs.values() if not _in_bits(value, program) for slot in value.reads}
    memories, exact = _final_memories(program, slots, shots, seed) if slots else ([], True)
    chances = {}
    for name, value in program.outputs.items():
        if not value.reads:
            chances[name] = {value.evaluate(()): 1.0}
        elif _in_bits(value, program):
            chances[name] = _tally(value, _bit_memories(ideal.distribution, value.reads))
            exact = exact and ideal.exact
        else:
            chances[name] = _tally(value, memories)
    return Values(chances, exact)


def _in_bits(value: Expr, program: Program) -> bool:
    return all(slot < program.num_bits for slot in value.reads)


def _tally(value: Expr, memories: Iterable[tuple[Memory, float]]) -> dict[str, float]:
    chances: dict[str, float] = defaultdict(float)
    for memory, chance in memories:
        chances[value.evaluate(memory)] += chance
    return chances


def _bit_memories(distribution: Distribution, bits: frozenset[int]) -> Iterator[tuple[Memory, float]]:
    # With no table, nothing was measured and every bit is still 0.
    top: Mapping[str, float] = distribution.of_bits(bits).top(limits.LISTED_OUTCOMES) or {"0" * distribution.width: 1}
    for outcome, chance in top.items():
        yield tuple(map(int, reversed(outcome))), chance


def _final_memories(program: Program, slots: set[int], shots: int, seed: int) -> tuple[Memories, bool]:
    try:
        return _walked(program, slots, None, 1), True
    except TooManyBranches:
        pass  # Sampling starts once the exception has let go of the exact walk's arrays.
    sampled = _walked(program, slots, np.random.default_rng(seed), shots)
    return [(memory, count / shots) for memory, count in sampled], False


def _walked(program: Program, slots: set[int], chance: np.random.Generator | None, shots: int) -> Memories:
    if program.num_qubits > limits.SIMULATED_QUBITS:
        # Imported late, with Stim: few circuits are wide.
        from workers.simulation.clifford import small_gates
        from workers.simulation.stabilizer import StabilizerWalk

        walk = StabilizerWalk(flatten(program.ops, slots, small_gates(program)), chance)
        return [(branch.memory, branch.weight) for branch in walk.run(program.num_slots, shots)]
    flow, start = flatten(program.ops, slots), Branches.start(program.num_qubits, program.num_slots)
    parts = SampledWalk(flow, chance).sample(start, shots) if chance else [Walk(flow).run(start)]
    return [pair for part in parts for pair in zip(part.memories, weights(part.states[:, 0]).tolist(), strict=True)]
