"""The built-in courses, read no further than asked: tests prove them sound."""

from functools import cache

from pydantic import TypeAdapter

from curriculum.catalogue import Language
from curriculum.course import FORMAT_VERSION, Course, CourseOutline, Lesson
from curriculum.documents import read_document
from curriculum.loading import BUILT_IN, CURRICULUM_FOLDER, CourseSource
from curriculum.validation import Documents

OUTLINES = CURRICULUM_FOLDER / "outlines"  # Written by scripts/course_files.py.


@cache
def outlines(language: Language) -> dict[str, CourseOutline]:
    return TypeAdapter(dict[str, CourseOutline]).validate_json((OUTLINES / f"{language}.json").read_bytes())


@cache
def lesson(name: str, module_id: int, lesson_id: int, language: Language) -> Lesson:
    (file,) = BUILT_IN[name].glob(f"modules/{module_id}-*/{lesson_id}-*.yaml")
    document = read_document(file, BUILT_IN[name])
    return Documents(document, FORMAT_VERSION).validated(Lesson, document.data, language)


@cache
def course(name: str, language: Language) -> Course:
    return CourseSource(BUILT_IN[name]).load(language)
