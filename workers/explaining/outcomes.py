"""The outcomes that stand out and those that never come, in lists of a readable length."""

import heapq
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, count, islice

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.explaining.kets import bits_of
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import sentences
from workers.messages.explanations import StatevectorSummary
from workers.simulation.branches import NEGLIGIBLE
from workers.simulation.matrices import Complexes
from workers.simulation.outcomes import Distribution

_MOST_LISTED = 64
_LIST_CHARACTERS = 900
# Of the likeliest outcome's share. Clear of the halves and thirds that small circuits give.
_DOMINANT = 0.4


@dataclass(frozen=True)
class Outcomes:
    dominant: list[str]
    missing: list[str]
    explanation: str


def outcomes_of(simulated: SimulatedCircuit, counts: Mapping[str, int] | None, partial: bool) -> Outcomes:
    """From the counts if there are any. `partial` ones cannot show that an outcome never came."""
    program = simulated.program
    width = program.num_bits if simulated.plan.measures else program.num_qubits
    limit = min(_MOST_LISTED, _LIST_CHARACTERS // (width + 3))
    missing: list[str] = []
    if counts:
        shares: Mapping[str, float] = counts
        source = say("explain-outcomes-partial" if partial else "explain-outcomes-counts")
        if not partial:
            absent = (bits for index in range(1 << width) if (bits := bits_of(index, width)) not in counts)
            missing = list(islice(absent, limit + 1))
    elif simulated.distribution is None or not width:
        return Outcomes([], [], say("explain-outcomes-unknown"))
    else:
        shares = simulated.distribution.top(limit + 1)
        if simulated.shots:
            source = say("explain-outcomes-sampled", shots=simulated.shots)
        else:
            source = say("explain-outcomes-exact" if simulated.plan.measures else "explain-outcomes-state")
            missing = list(islice(_impossible(simulated.distribution), limit + 1))
    floor = _DOMINANT * max(shares.values())
    ranked = heapq.nsmallest(limit + 1, shares, key=lambda bits: (-shares[bits], bits))
    dominant = [bits for bits in ranked if shares[bits] >= floor]
    cut = say("explain-cut-outcomes", limit=limit) if max(len(dominant), len(missing)) > limit else None
    return Outcomes(sorted(dominant[:limit]), sorted(missing[:limit]), sentences(source, cut))


def summary_of(states: Complexes) -> StatevectorSummary:
    """Of one state, or of a stack of branches: an amplitude is then zero if it is in all of them."""
    present = (np.abs(states.reshape(-1, states.shape[-1])) > np.sqrt(NEGLIGIBLE)).any(axis=0)
    non_zero, zero = np.flatnonzero(present), np.flatnonzero(~present)
    return StatevectorSummary(
        non_zero_amplitudes=non_zero[:_MOST_LISTED].tolist(),
        zero_amplitudes=zero[:_MOST_LISTED].tolist(),
        num_non_zero=len(non_zero),
        num_zero=len(zero),
    )


def _impossible(distribution: Distribution) -> Iterator[str]:
    width = distribution.width
    if width <= limits.SIMULATED_QUBITS:
        return (bits_of(int(index), width) for index in np.flatnonzero(distribution.dense()[0] <= NEGLIGIBLE))
    # Too many to go through, but most are impossible: a stride that stirs every bit soon meets some.
    stride = 3**200 % (1 << width)
    tried = chain(range(256), (index for turn in count(1) if (index := turn * stride % (1 << width)) >= 256))
    return (
        bits for index in islice(tried, 4096) if distribution.probability(bits := bits_of(index, width)) <= NEGLIGIBLE
    )
