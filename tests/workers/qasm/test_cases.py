import json
from pathlib import Path

import pytest

from tests.workers.qasm.circuits import outcomes, refusal_of
from workers.qasm.loading import load

CASES = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    if "error_line" in case:
        refusal = refusal_of(case["circuit"])
        assert (refusal.code, refusal.errors[0].line) == ("invalid_circuit", case["error_line"])
    else:
        assert outcomes(case["circuit"]) == pytest.approx(case["probabilities"])
        assert load(case["circuit"]).warnings or not case.get("warns")
