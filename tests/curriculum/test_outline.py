"""The quick ways to read a built-in course give what the whole course holds."""

import pytest

from curriculum.catalogue import LANGUAGES
from curriculum.loading import BUILT_IN, CourseSource


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_abridged_source_gives_the_same_outline_and_lessons(name):
    whole, abridged = CourseSource(BUILT_IN[name]), CourseSource(BUILT_IN[name], abridged=True)
    for language in LANGUAGES:
        course = whole.load(language)
        assert course.name == name
        assert abridged.outline(language) == whole.outline(language)
        assert abridged.outline(language).ids == course.ids
        for index, module in enumerate(course.modules):
            assert [abridged.lesson(index, at, language) for at in range(len(module.lessons))] == module.lessons
