"""Answers and criteria written briefly, and the exercises of the two built-in courses."""

from functools import cache

from curriculum.catalogue import speaking
from curriculum.criteria import Criteria
from curriculum.loading import CORE_FOLDER, CourseSource
from workers.grading.verdict import grade
from workers.qasm.loading import load

HEADER = 'OPENQASM 3.0; include "stdgates.inc"; '


@cache
def exercises():
    courses = [CourseSource(folder).load("en") for folder in (CORE_FOLDER, CORE_FOLDER.parent / "advanced")]
    return {course.full_id(exercise): exercise for course in courses for _, _, exercise in course.places()}


def diagnosis(statements, criteria, language="en"):
    """`criteria` is a table of them, or the id of a built-in exercise. The header shares the first line."""
    asked = exercises()[criteria].criteria if isinstance(criteria, str) else Criteria.model_validate(criteria)
    with speaking(language):
        return grade(load(statements if "OPENQASM" in statements else HEADER + statements), asked)


def code(statements, criteria):
    found = diagnosis(statements, criteria)
    return found.code if found else "pass"
