"""A device's counts beside the ideal probabilities, and what the differences mean."""

import math
from collections.abc import Mapping

from curriculum.catalogue import percent, say
from workers import limits
from workers.backends.local import LocalBackend
from workers.messages.devices import IdealComparison
from workers.program.program import Gate, Program, nested
from workers.refusal import Refusal
from workers.simulation.matrices import expand
from workers.simulation.outcomes import Distribution, Simulation

_IMPOSSIBLE = 1e-12
_CHANCE_FACTOR = 6  # With two outcomes, a perfect device loses more than this many times the mean once in 70 runs.
_CLEAR, _BLURRED = 0.9, 0.5


def compare(program: Program, counts: Mapping[str, int]) -> IdealComparison:
    if program.num_qubits > limits.SIMULATED_QUBITS:
        return _without_ideal(program, say("ibm-too-large-to-compare", limit=limits.SIMULATED_QUBITS))
    try:
        ideal = LocalBackend().run(program, sum(counts.values()), seed=0).ideal
    except Refusal as refusal:
        return _without_ideal(program, say("ibm-cannot-compare", reason=refusal.message))
    except MemoryError:
        return _without_ideal(program, say("ibm-cannot-compare", reason="").strip())
    listed = ideal.distribution.top(limits.LISTED_OUTCOMES)
    rest = 1 - sum(listed.values())
    fidelity = _fidelity(ideal.distribution, counts)
    sentences = [say("ibm-fidelity", fidelity=percent(fidelity)), *_causes(ideal, counts, fidelity), _depth(program)]
    warnings = [] if ideal.exact else [program.start.notice("estimated", say("ibm-estimated"))]
    return IdealComparison(
        probabilities=listed,
        other_probability=rest if rest > 1e-9 else None,
        fidelity=fidelity,
        explanation=" ".join(sentences),
        warnings=warnings,
    )


def _without_ideal(program: Program, why: str) -> IdealComparison:
    return IdealComparison(
        explanation=f"{say('ibm-no-ideal')} {_depth(program)}",
        warnings=[program.start.notice("too_large_to_simulate", why)],
    )


def _fidelity(distribution: Distribution, counts: Mapping[str, int]) -> float:
    """Hellinger's. An outcome that was never drawn adds nothing to the sum, however likely it is."""
    overlap = sum(math.sqrt(distribution.probability(bits) * count) for bits, count in counts.items())
    return min(1.0, overlap**2 / sum(counts.values()))


def _causes(ideal: Simulation, counts: Mapping[str, int], fidelity: float) -> list[str]:
    shots, distribution = sum(counts.values()), ideal.distribution
    possible = sum(int((table > _IMPOSSIBLE).sum()) for table in distribution.tables.values())
    # An estimate cannot tell a rare outcome from an impossible one.
    stray = {bits: n for bits, n in counts.items() if ideal.exact and distribution.probability(bits) <= _IMPOSSIBLE}
    sentences = []
    if stray:
        example, total = max(stray, key=stray.__getitem__), sum(stray.values())
        sentences.append(say("ibm-impossible", count=total, share=percent(total / shots), example=example))
    perfect = _fidelity(distribution, ideal.counts)
    if perfect < _CLEAR or not ideal.exact:
        return [*sentences, say("ibm-few-shots", shots=shots)]
    if possible > 1:
        likeliest = max(distribution.top(1).values())
        spread = max(1, round(math.sqrt(shots * likeliest * (1 - likeliest))))
        sentences.append(say("ibm-chance", shots=shots, spread=spread))
    # Chance alone costs (outcomes - 1) / (4 shots) of fidelity on average.
    by_chance = min(1 - _CLEAR, (possible - 1) / (4 * shots)) + (_CHANCE_FACTOR - 1) * math.sqrt(possible - 1) / (
        4 * shots
    )
    if not stray and 1 - fidelity <= by_chance + _IMPOSSIBLE:
        return [*sentences, say("ibm-within-chance")]
    if fidelity >= _CLEAR:
        return [*sentences, say("ibm-light-noise")]
    return [*sentences, say("ibm-strong-noise") if fidelity >= _BLURRED else say("ibm-drowned")]


def _depth(program: Program) -> str:
    gates = (leaf for op in nested(program.ops) if isinstance(op, Gate) for leaf in expand(op))
    return say("ibm-depth", count=sum(len(gate.operands) > 1 for gate in gates))
