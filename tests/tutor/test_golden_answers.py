import json
from pathlib import Path

import pytest

from curriculum.loading import CORE_FOLDER, CourseSource
from workers.grading.verdict import grade
from workers.qasm.loading import load

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_bytes())
EXERCISES = {exercise.id: exercise for _, _, exercise in CourseSource(CORE_FOLDER).load("fr").places()}


@pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: f"{answer['exercise']} {answer['name']}")
def test_an_answer_gets_its_verdict_and_diagnosis(answer):
    diagnosis = grade(load(answer["circuit"]), EXERCISES[answer["exercise"]].criteria)
    assert (diagnosis is None) is answer["passed"]
    assert diagnosis is None or diagnosis.code in answer["diagnosis"]
