"""One fault of each kind. `trial.py` also runs a thousand."""


def test_no_fault_loses_a_verdict_doubles_an_outcome_or_sends_a_job_twice(cluster, tmp_path):
    from tests.faults.trial import WEIGHTS, Trial

    with Trial(tmp_path, cluster, seed=1) as trial:
        for fault in WEIGHTS:
            trial.inflict(fault)
        figures = trial.verify()
    assert figures["verdicts told"] > len(WEIGHTS)
