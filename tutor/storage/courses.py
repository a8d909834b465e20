"""The courses, each read when first needed, in the current language."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from curriculum.catalogue import Language, current_language, say
from curriculum.course import CORE, Course, Module, course_of
from curriculum.documents import BrokenCourse
from curriculum.loading import BUILT_IN, CourseSource
from tutor.domain.offer import CourseExercise, Offer
from workers.refusal import Refusal, RefusalCode, quoted

_FAULTS_SHOWN = 3


class Courses:
    def __init__(self, added: Sequence[Path]) -> None:
        self._added = [path for path in dict.fromkeys(added) if path not in BUILT_IN.values()]
        self._built_in: dict[tuple[str, Language], Course] = {}
        self._offers: dict[Language, Offer] = {}

    def offer(self) -> Offer:
        """Every course."""
        language = current_language()
        if language not in self._offers:
            offer = Offer({name: self.course(name) for name in BUILT_IN})
            for path in self._added:
                _add(offer, path, language)
            self._offers[language] = offer
        return self._offers[language]

    def course(self, name: str, code: RefusalCode = "unknown_lesson") -> Course:
        if name in BUILT_IN:
            if (key := (name, current_language())) not in self._built_in:
                self._built_in[key] = CourseSource(BUILT_IN[name]).load(current_language())
            return self._built_in[key]
        offer = self.offer()
        if name in offer.courses:
            return offer.courses[name]
        if name in offer.broken:
            raise Refusal(code, offer.broken[name])
        raise Refusal(code, say("study-unknown-course", name=quoted(name), names=", ".join(offer.courses)))

    def exercise(self, exercise_id: str) -> CourseExercise:
        wanted = exercise_id.strip().removeprefix(f"{CORE}/")
        course = self.course(course_of(wanted), "unknown_exercise")
        for module, lesson, exercise in course.places():
            if course.full_id(exercise) == wanted:
                return CourseExercise(course, module, lesson, exercise)
        ids = [course.full_id(exercise) for _, _, exercise in course.places()]
        example = next(iter(get_close_matches(wanted[:80].lower(), ids, n=1)), ids[0])
        raise Refusal("unknown_exercise", say("study-unknown-exercise", id=quoted(exercise_id), example=example))


def module_of(course: Course, module_id: int) -> Module:
    for module in course.modules:
        if module.id == module_id:
            return module
    ids = ", ".join(str(module.id) for module in course.modules)
    raise Refusal("unknown_lesson", say("study-unknown-module", id=quoted(module_id), ids=ids))


def _add(offer: Offer, path: Path, language: Language) -> None:
    name = path.name
    try:
        source = CourseSource(path)
        name = str(source.main.data.get("id", name))
        course = source.load(language)
        if course.name in offer.courses:
            raise BrokenCourse(source.fault(("id",), say("course-name-taken", id=course.name)))
        offer.courses[course.name] = course
    except BrokenCourse as broken:
        cause = "\n".join(quoted(fault, 400) for fault in broken.faults[:_FAULTS_SHOWN])
        label = quoted(path, 400) if name in offer.courses else quoted(name)
        offer.broken[label] = say("study-broken-course", cause=cause)
