"""Every exercise proved: its right answers pass; its starter, its lesson's example and its wrong answers fail."""

import pytest

from curriculum.loading import BUILT_IN, CourseSource
from workers.grading.soundness import lesson_faults

COURSES = {
    (name, language): CourseSource(path).load(language) for name, path in BUILT_IN.items() for language in ("fr", "en")
}


@pytest.mark.parametrize("index", range(18))
@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_core_lesson_is_sound(language, index):
    _, lesson, _ = list(COURSES["core", language].places())[index]
    assert list(lesson_faults(lesson)) == []


@pytest.mark.parametrize("index", range(54))
def test_an_advanced_lesson_is_sound(index):
    _, lesson, _ = list(COURSES["advanced", "fr"].places())[index]
    assert list(lesson_faults(lesson)) == []
