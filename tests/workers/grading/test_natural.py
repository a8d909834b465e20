import pytest

from tests.workers.grading.answers import diagnosis
from tests.workers.grading.natural import answers

# Each is told its own mistake in other words than the label's, or at the twin of the marked line.
FAIR_OFF_THE_LABEL = {
    ("3-1-a", "!h q[0]; h q[0]; z q[0]; h q[0]; c = measure q;"),
    ("4-3-a", "!h q[0]; cx q[0], q[1]; !h q[0]; c = measure q;"),
    ("5-1-a", "h q[0]; !ccx q[0], q[1], q[2]; c = measure q;"),
    ("5-2-a", "!negctrl @ ctrl @ x q[0], q[1], q[2]; c = measure q;"),
    ("3-3-a", "!h q[0]; mystery q[0]; !z q[0]; c = measure q;"),
    (
        "6-1-a",
        "h q; oracle q[0], q[1], q[2], q[3]; h q; !c[2] = measure q[0]; c[1] = measure q[1]; !c[0] = measure q[2];",
    ),
    ("2-2-a", "x q[0]; !c = measure q; !h q[0];"),
    ("3-3-a", "!h q[0]; mystery q[0]; c = measure q;"),
    ("7-1-a", "!x q[0]; !ccx q[0], q[1], q[2]; !x q[0]; c = measure q;"),
    (
        "advanced/7-5-a",
        "prepare q[3], q[4], q[5], q[6]; h q[0]; h q[1]; h q[2]; "
        "!ctrl @ pow(4) @ multiply q[0], q[3], q[4], q[5], q[6]; "
        "ctrl @ pow(2) @ multiply q[1], q[3], q[4], q[5], q[6]; !ctrl @ multiply q[2], q[3], q[4], q[5], q[6]; "
        "inv @ qft3 q[0], q[1], q[2]; c[0] = measure q[0]; c[1] = measure q[1]; c[2] = measure q[2];",
    ),
}


@pytest.mark.parametrize("name", ["tuned", "blind", "blind-2"])
@pytest.mark.parametrize(("mistakes", "share"), [(1, 0.97), (2, 0.75)])
def test_natural_mistakes_are_named_and_none_misleads(name, mistakes, share):
    own = [answer for answer in answers(name) if answer.mistakes == mistakes]
    told = [(answer, diagnosis(answer.source(), answer.exercise)) for answer in own]

    assert len(own) > 50
    assert sum(found.code != "mismatch" for _, found in told) >= share * len(own)
    assert {(each.exercise, each.marked) for each, found in told if each.is_misled_by(found)} <= FAIR_OFF_THE_LABEL
