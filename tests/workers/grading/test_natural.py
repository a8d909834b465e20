import pytest

from tests.workers.grading.answers import diagnosis
from tests.workers.grading.natural import answers


@pytest.mark.parametrize(("mistakes", "share"), [(1, 0.97), (2, 0.75)])
def test_natural_mistakes_are_named_and_none_misleads(mistakes, share):
    own = [answer for answer in answers("tuned") if answer.mistakes == mistakes]
    told = [(answer, diagnosis(answer.source(), answer.exercise)) for answer in own]

    assert len(own) > 150
    assert sum(found.code != "mismatch" for _, found in told) >= share * len(own)
    assert [answer for answer, found in told if answer.is_misled_by(found)] == []
