import pytest

from tests.workers.grading.answers import diagnosis
from tests.workers.grading.natural import answers


@pytest.mark.parametrize(("mistakes", "share"), [(1, 0.97), (2, 0.75)])
def test_natural_mistakes_are_named_and_single_ones_never_mislead(mistakes, share):
    own = [answer for answer in answers("tuned") if answer.mistakes == mistakes]
    told = [(answer, diagnosis(answer.source(), answer.exercise)) for answer in own]

    assert len(own) > 150
    assert sum(found.code != "mismatch" for _, found in told) >= share * len(own)
    # Two mistakes in three or four gates can often be read in another way that leads to a right answer too.
    assert sum(answer.is_misled_by(found) for answer, found in told) <= (0 if mistakes == 1 else 4)
