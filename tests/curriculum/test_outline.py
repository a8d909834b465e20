"""The quick ways to read a built-in course give what the whole course holds."""

import pytest

from curriculum import built_in
from curriculum.catalogue import LANGUAGES
from curriculum.loading import BUILT_IN, CourseSource


@pytest.mark.parametrize("name", BUILT_IN)
def test_an_outline_and_a_lesson_read_alone_are_those_of_the_whole_course(name):
    whole = CourseSource(BUILT_IN[name])
    for language in LANGUAGES:
        course = whole.load(language)
        assert course.name == name
        assert built_in.outlines(language)[name] == whole.outline(language)
        assert built_in.outlines(language)[name].ids == course.ids
        for module in course.modules:
            assert [built_in.lesson(name, module.id, each.id, language) for each in module.lessons] == module.lessons
