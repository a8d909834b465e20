"""The built-in courses' exercises as plain data, with whole circuits."""

from functools import cache

from curriculum.loading import BUILT_IN, CourseSource


@cache
def exercises_of(course):
    places = CourseSource(BUILT_IN[course]).load("fr").places()
    return {exercise.id: exercise.model_dump(mode="json", exclude_unset=True) for _, _, exercise in places}
