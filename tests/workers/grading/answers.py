"""Answers and criteria written briefly, and the exercises of the two built-in courses."""

from functools import cache

from curriculum.catalogue import speaking
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from curriculum.loading import BUILT_IN, CourseSource
from workers.grading.verdict import grade
from workers.qasm.loading import load

HEADER = 'OPENQASM 3.0; include "stdgates.inc"; '


@cache
def courses(language="en"):
    return [CourseSource(BUILT_IN[name]).load(language) for name in ("core", "advanced")]


@cache
def exercises():
    return {course.full_id(exercise): exercise for course in courses() for _, _, exercise in course.places()}


@cache
def contexts(language="en"):
    places = [(course, exercise) for course in courses(language) for _, _, exercise in course.places()]
    return {course.full_id(exercise): GradingContext.of(exercise, course) for course, exercise in places}


def diagnosis(statements, criteria, language="en"):
    """`criteria` is a table of them, or the id of a built-in exercise. The header shares the first line."""
    if isinstance(criteria, str):
        asked, context = exercises()[criteria].criteria, contexts(language)[criteria]
    else:
        asked, context = Criteria.model_validate(criteria), None
    source = statements if "OPENQASM" in statements else HEADER + statements
    with speaking(language):
        return grade(load(source), asked, context, source)


def code(statements, criteria):
    found = diagnosis(statements, criteria)
    return found.code if found else "pass"
