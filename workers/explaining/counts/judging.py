"""What to tell a learner about their counts: they fit, noise would explain them, they are reversed, or none of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from curriculum.catalogue import percent, say
from workers import limits
from workers.explaining.counts.fit import ExpectedCounts, Fit, differ, surprise
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import order_text, sentences
from workers.messages.explanations import CountsVerdict
from workers.program.program import Gate, Measure, Program, nested
from workers.simulation.matrices import expand

# Error rates of a mediocre device, with room for the gates that routing adds.
_READOUT_ERROR = 0.04
_GATE_ERRORS = {0: 0.0, 1: 0.001, 2: 0.025}
_WIDE_GATE_ERROR = 0.12
# Past this, "noise" would explain anything.
_MOST_NOISE = 0.7


@dataclass(frozen=True)
class Judgement:
    verdict: CountsVerdict
    message: str
    partial: bool = False  # The counts may be only the likeliest outcomes of a longer list.

    @property
    def matches(self) -> bool | None:
        return None if self.verdict == "undecided" else self.verdict == "fits"


def judge(counts: Mapping[str, int], simulated: SimulatedCircuit) -> Judgement:
    shots = sum(counts.values())
    partial = len(counts) == limits.LISTED_OUTCOMES < 1 << simulated.program.num_bits
    if simulated.distribution is None:
        return Judgement("undecided", say("explain-counts-unknown"), partial)
    if simulated.shots:
        if not partial and differ(counts, simulated.sampled_counts):
            return Judgement("mismatch", say("explain-counts-unlike-sample", shots=simulated.shots))
        return Judgement("undecided", say("explain-counts-sampled", shots=simulated.shots), partial)
    expected = ExpectedCounts(simulated.distribution)
    fit = expected.judge(counts)
    partial = partial and (expected.support > len(counts) or fit.impossible > 0)
    if fit.fits:
        return Judgement("fits", say("explain-counts-fit", shots=shots, outcomes=expected.support), partial)
    if partial and not fit.impossible:
        return Judgement("undecided", say("explain-counts-partial", limit=limits.LISTED_OUTCOMES), partial)
    backwards = expected.judge({bits[::-1]: count for bits, count in counts.items()})
    noise = _noise_allowed(simulated.program)
    verdict: CountsVerdict
    if not backwards.fits and _is_noise(fit, noise, shots):
        verdict, advice = "noise", say("explain-counts-noise")
    elif backwards.fits or _is_noise(backwards, noise, shots):
        reading = say("explain-counts-reversed" if backwards.fits else "explain-counts-reversed-noise")
        verdict, advice = "reversed", sentences(reading, order_text(simulated.program.bit_names))
    else:
        verdict, advice = "mismatch", say("explain-counts-mismatch")
    return Judgement(verdict, sentences(_gap_text(fit), advice), partial)


def _gap_text(fit: Fit) -> str:
    gap = fit.widest
    if fit.impossible:
        return say("explain-counts-impossible", share=percent(fit.impossible), outcome=gap.outcome)
    return say("explain-counts-gap", outcome=gap.outcome, seen=percent(gap.seen), expected=percent(gap.expected))


def _noise_allowed(program: Program) -> float:
    """The share of shots that a real device might spoil on this circuit."""
    intact = 1.0
    for op in nested(program.ops):
        if isinstance(op, Measure):
            intact *= 1 - _READOUT_ERROR
        for gate in expand(op) if isinstance(op, Gate) else ():
            intact *= 1 - _GATE_ERRORS.get(len(gate.operands), _WIDE_GATE_ERROR)
        if intact < 1 - _MOST_NOISE:
            return _MOST_NOISE
    return 1 - intact


def _is_noise(fit: Fit, allowed: float, shots: int) -> bool:
    """Noise spoils a bounded share of the shots and scatters them: it builds no new peak."""

    def within(share: float, bound: float) -> bool:
        return share <= bound or bool(surprise(share, bound, shots) < 2.5)

    return within(fit.displaced, allowed) and within(fit.excess, max(1.5 * _READOUT_ERROR, allowed / 3))
