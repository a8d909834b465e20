"""Every core exercise proved: its right answers pass; its starter, its lesson's example and its wrong answers fail.

`quantum-tutor course check`, which CI runs, does the same for both courses in both languages.
"""

import pytest

from curriculum.loading import BUILT_IN, CourseSource
from workers.grading.soundness import lesson_faults

LESSONS = {exercise.id: lesson for _, lesson, exercise in CourseSource(BUILT_IN["core"]).load("fr").places()}


@pytest.mark.parametrize("exercise_id", LESSONS)
def test_a_lesson_is_sound(exercise_id):
    assert list(lesson_faults(LESSONS[exercise_id])) == []


def test_a_rule_that_names_no_known_gate_is_a_fault():
    lesson = LESSONS["2-2-a"].model_copy(deep=True)
    lesson.exercises[0].criteria.rules.max_gates["cnot"] = 0
    assert [trail for trail, _ in lesson_faults(lesson)] == [("exercises", 0, "criteria", "rules", "max_gates")]
