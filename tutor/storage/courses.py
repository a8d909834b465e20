"""The courses on offer, read when first needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from curriculum.catalogue import Language, current_language, say
from curriculum.course import CORE, Course, Exercise, Lesson, Module, course_of
from curriculum.documents import BrokenCourse
from curriculum.loading import BUILT_IN, CourseSource
from workers.refusal import Refusal, RefusalCode, quoted

_FAULTS_SHOWN = 3


class Place(NamedTuple):
    course: Course
    module: Module
    lesson: Lesson
    exercise: Exercise

    @property
    def id(self) -> str:
        return self.course.full_id(self.exercise)


@dataclass
class Shelf:
    """In one language. A broken course is kept by its cause, and troubles no other."""

    courses: dict[str, Course] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)

    def course(self, name: str, code: RefusalCode = "unknown_lesson") -> Course:
        if name in self.courses:
            return self.courses[name]
        if name in self.broken:
            raise Refusal(code, self.broken[name])
        raise Refusal(code, say("study-unknown-course", name=quoted(name), names=", ".join(self.courses)))

    def place(self, exercise_id: str) -> Place:
        wanted = exercise_id.strip().removeprefix(f"{CORE}/")
        course = self.course(course_of(wanted), "unknown_exercise")
        for place in course.places():
            if course.full_id(place[2]) == wanted:
                return Place(course, *place)
        ids = [course.full_id(exercise) for _, _, exercise in course.places()]
        example = next(iter(get_close_matches(wanted[:80].lower(), ids, n=1)), ids[0])
        raise Refusal("unknown_exercise", say("study-unknown-exercise", id=quoted(exercise_id), example=example))


class Courses:
    def __init__(self, added: Sequence[Path]) -> None:
        self._paths = list(dict.fromkeys([*BUILT_IN.values(), *added]))
        self._shelves: dict[Language, Shelf] = {}

    @property
    def shelf(self) -> Shelf:
        """In the current language."""
        language = current_language()
        if language not in self._shelves:
            self._shelves[language] = _read(self._paths, language)
        return self._shelves[language]


def module_of(course: Course, module_id: int) -> Module:
    for module in course.modules:
        if module.id == module_id:
            return module
    ids = ", ".join(str(module.id) for module in course.modules)
    raise Refusal("unknown_lesson", say("study-unknown-module", id=quoted(module_id), ids=ids))


def _read(paths: Iterable[Path], language: Language) -> Shelf:
    shelf = Shelf()
    for path in paths:
        name = path.name
        try:
            source = CourseSource(path)
            name = str(source.main.data.get("id", name))
            course = source.load(language)
            if course.name in shelf.courses:
                raise BrokenCourse(source.fault(("id",), say("course-name-taken", id=course.name)))
            shelf.courses[course.name] = course
        except BrokenCourse as broken:
            cause = "\n".join(quoted(fault, 400) for fault in broken.faults[:_FAULTS_SHOWN])
            shelf.broken[quoted(path, 400) if name in shelf.courses else quoted(name)] = say(
                "study-broken-course", cause=cause
            )
    return shelf
