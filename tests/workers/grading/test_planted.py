from collections import Counter

from curriculum.course import course_of
from tests.workers.grading.planted import outcomes


def test_planted_mistakes_get_their_own_code_or_one_that_teaches_more():
    results = list(outcomes(each_kind=1, seed=0, kinds_per_answer=2))

    assert len(Counter(each.planted for each in results)) == 7
    for course, least in (("core", 40), ("advanced", 120)):
        own = [each for each in results if course_of(each.exercise) == course]
        assert len(own) >= least
        assert sum(each.named for each in own) >= 0.95 * len(own), [each for each in own if not each.named]
