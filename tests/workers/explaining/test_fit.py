import numpy as np
import pytest

from tests.workers.explaining.circuits import BELL, COIN_TOSSES, explained
from workers.explaining.counts.fit import ExpectedCounts, differ
from workers.refusal import Refusal
from workers.simulation.outcomes import Distribution

COIN = "qubit q; bit c; h q; c = measure q;"
ONE_OF_TWO = "qubit[2] q; bit[2] c; x q[0]; c = measure q;"
UNIFORM = "qubit[12] q; bit[12] c; h q; c = measure q;"


def expectation(chances):
    width = (len(chances) - 1).bit_length()
    return ExpectedCounts(Distribution(width, [1 << bit for bit in range(width)], {0: np.array([chances])}))


def drawn(chances, shots, chance):
    width = (len(chances) - 1).bit_length()
    return {f"{index:0{width}b}": int(count) for index, count in enumerate(chance.multinomial(shots, chances)) if count}


@pytest.mark.parametrize("shots", [1, 7, 1024, 100_000])
@pytest.mark.parametrize("chances", [[0.5, 0.5], [0.999, 0.001], [121 / 128] + [1 / 128] * 7, [1 / 64] * 64])
def test_honest_counts_fit(chances, shots):
    expected, chance = expectation(chances), np.random.default_rng(shots)
    assert sum(not expected.judge(drawn(chances, shots, chance)).fits for _ in range(100)) <= 1


def test_many_outcomes_with_few_shots_each():
    chance = np.random.default_rng(0)
    chances = chance.dirichlet(np.ones(4096))
    expected = expectation(chances)
    assert expected.judge(drawn(chances, 1000, chance)).fits
    assert not expected.judge(drawn(np.full(4096, 1 / 4096), 1000, chance)).fits


@pytest.mark.parametrize(
    ("body", "counts", "verdict"),
    [
        (COIN, {"0": 540, "1": 484}, "fits"),
        (COIN, {"0": 3}, "fits"),
        (COIN, {"0": 30}, "mismatch"),
        (COIN, {"0": 768, "1": 256}, "mismatch"),
        (COIN, {"0": 51_500, "1": 48_500}, "noise"),
        (BELL, {"00": 50_000, "11": 49_999, "01": 1}, "noise"),
        (BELL, {"00": 490, "11": 484, "01": 28, "10": 22}, "noise"),
        (BELL, {"00": 512, "11": 512, "01": 0}, "fits"),
        (BELL, {"00": 256, "11": 256, "01": 256, "10": 256}, "mismatch"),
        (BELL, {"01": 512, "10": 512}, "mismatch"),
        (ONE_OF_TWO, {"10": 1024}, "reversed"),
        (ONE_OF_TWO, {"10": 990, "00": 24, "11": 10}, "reversed"),
        (UNIFORM.replace("12", "15"), {"0" * 15: 1}, "fits"),
        (UNIFORM, {"0" * 12: 1024}, "mismatch"),
        ("qubit[2] q; bit a; bit[2] b; x q[0]; a = measure q[0]; b[1] = measure q[1];", {"00 1": 9}, "fits"),
    ],
)
def test_verdicts(body, counts, verdict):
    reply = explained(body, counts)
    assert (reply.counts_verdict, reply.counts_match_circuit) == (verdict, verdict == "fits")
    assert ("noise would explain" in reply.counts_explanation) == (verdict == "noise")


def test_counts_cut_to_their_likeliest_outcomes_are_not_called_wrong():
    counts = drawn(np.full(4096, 1 / 4096), 20_000, np.random.default_rng(0))
    reply = explained(UNIFORM, dict(sorted(counts.items(), key=lambda item: -item[1])[:256]))
    assert (reply.counts_verdict, reply.counts_match_circuit, reply.missing_outcomes) == ("undecided", None, [])


def test_past_the_branch_budget_counts_are_compared_with_a_sample():
    assert explained(COIN_TOSSES, {"0" * 20: 100}).counts_match_circuit is False
    honest = {f"{outcome:020b}": 1 for outcome in np.random.default_rng(0).integers(2**20, size=100)}
    reply = explained(COIN_TOSSES, honest)
    assert (reply.counts_verdict, reply.final_state) == ("undecided", None)
    assert "estimated" in [warning.code for warning in reply.warnings]


def test_two_samples():
    chance, flat = np.random.default_rng(0), np.full(16, 1 / 16)
    assert not any(differ(drawn(flat, 500, chance), drawn(flat, 4000, chance)) for _ in range(200))
    assert differ(drawn(flat, 500, chance), drawn(np.tile([1, 0, 0, 1], 4) / 8, 4000, chance))


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"001": 1}, "2 digits"),
        ({"0x4": 1}, "2 digits"),
        ({"a1": 1}, "a 0 or a 1"),
        ({"00": -1, "11": 5}, "0 or more"),
        ({"00": 0}, "add up to"),
        ({"00": 10**30}, "add up to"),
    ],
)
def test_counts_of_the_wrong_shape(counts, words):
    with pytest.raises(Refusal, match=words) as refusal:
        explained(BELL, counts)
    assert refusal.value.code == "invalid_argument"


def test_a_circuit_that_measures_nothing_has_empty_counts_only():
    assert explained("qubit q; h q;", {}).counts_match_circuit is None
    with pytest.raises(Refusal, match="measures nothing"):
        explained("qubit q; h q;", {"0": 5})
