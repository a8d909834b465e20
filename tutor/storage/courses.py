"""The courses, each read when first needed, in the current language."""

import logging
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from curriculum import built_in
from curriculum.catalogue import Language, current_language, say
from curriculum.course import CORE, Course, CourseOutline, Lesson, LessonOutline, ModuleOutline, course_of
from curriculum.documents import BrokenCourse, Fault
from curriculum.loading import BUILT_IN, RESERVED_IDS, CourseSource
from curriculum.prose import UnusableImage, read_image
from tutor.domain.offer import CourseExercise, Offer
from workers.refusal import Refusal, RefusalCode, quoted

_FAULTS_SHOWN = 3


class Courses:
    """A built-in course is read no further than asked. An added one is read whole, so that its faults are known."""

    def __init__(self, added: Sequence[Path]) -> None:
        self._added = [path for path in dict.fromkeys(added) if path not in BUILT_IN.values()]
        self._added_offers: dict[Language, Offer] = {}
        self._folders = dict(BUILT_IN)

    def including(self, more: Sequence[Path]) -> "Courses":
        return _shared((*self._added, *more)) if more else self

    def offer(self) -> Offer:
        """Every course."""
        added = self._added_offer()
        return Offer(built_in.outlines(current_language()) | added.courses, added.broken)

    def outline(self, name: str, code: RefusalCode = "unknown_lesson") -> CourseOutline:
        if name not in RESERVED_IDS:
            added = self._added_offer()
            if name in added.courses:
                return added.courses[name]
            if name in added.broken:
                raise Refusal(code, added.broken[name])
        if outline := built_in.outlines(current_language()).get(name):
            return outline
        raise Refusal(code, say("study-unknown-course", name=quoted(name), names=", ".join(self.offer().courses)))

    def course(self, name: str, code: RefusalCode = "unknown_lesson") -> Course:
        """The whole of it: far slower than its outline and one lesson."""
        outline = self.outline(name, code)
        return outline if isinstance(outline, Course) else built_in.course(name, current_language())

    def lesson(self, course: CourseOutline, module: ModuleOutline, lesson: LessonOutline) -> Lesson:
        if isinstance(lesson, Lesson):
            return lesson
        return built_in.lesson(course.name, module.id, lesson.id, current_language())

    def exercise(self, exercise_id: str) -> CourseExercise:
        wanted = exercise_id.strip().removeprefix(f"{CORE}/")
        course = self.outline(course_of(wanted), "unknown_exercise")
        for module, outline in course.lessons():
            for index, exercise in enumerate(outline.exercises):
                if course.full_id(exercise) == wanted:
                    lesson = self.lesson(course, module, outline)
                    return CourseExercise(course, module, lesson, lesson.exercises[index])
        ids = [each for ids in course.ids.values() for each in ids]
        if not ids:
            raise Refusal("unknown_exercise", say("study-no-exercise", course=course.name))
        example = next(iter(get_close_matches(wanted[:80].lower(), ids, n=1)), ids[0])
        raise Refusal("unknown_exercise", say("study-unknown-exercise", id=quoted(exercise_id), example=example))

    def image(self, course: str, path: str) -> tuple[bytes, str]:
        """Its content and media type. `path` is as a text of the course gives it."""
        name = self.outline(course).name
        try:
            return read_image(self._folders[name], path)
        except UnusableImage as unusable:
            raise Refusal("invalid_argument", str(unusable)) from None

    def _added_offer(self) -> Offer:
        language = current_language()
        if language not in self._added_offers:
            offer = Offer()
            for path in self._added:
                self._add(offer, path)
            self._added_offers[language] = offer
        return self._added_offers[language]

    def _add(self, offer: Offer, path: Path) -> None:
        name, taken = path.name, {*RESERVED_IDS, *offer.courses}
        try:
            source = CourseSource(path)
            name = str(source.main.data.get("id", name))
            course = source.load(current_language())
            if course.name in taken:
                raise BrokenCourse(source.fault(("id",), say("course-name-taken", id=course.name)))
        except BrokenCourse as broken:
            faults = broken.faults
        # Whatever one course holds, the others go on working.
        except Exception as error:
            logging.getLogger(__name__).exception("The course in %s could not be read", path)
            faults = (Fault(path, say("course-unexpected", cause=type(error).__name__)),)
        else:
            offer.courses[course.name], self._folders[course.name] = course, source.folder
            return
        cause = "\n".join(quoted(fault, 400) for fault in faults[:_FAULTS_SHOWN])
        label = quoted(path, 400) if name in taken or name in BUILT_IN else quoted(name)
        offer.broken[label] = say("study-broken-course", cause=cause)


def module_of(course: CourseOutline, module_id: int) -> ModuleOutline:
    for module in course.modules:
        if module.id == module_id:
            return module
    ids = ", ".join(str(module.id) for module in course.modules)
    raise Refusal("unknown_lesson", say("study-unknown-module", id=quoted(module_id), ids=ids))


def lesson_of(module: ModuleOutline, lesson_id: int) -> LessonOutline:
    for lesson in module.lessons:
        if lesson.id == lesson_id:
            return lesson
    ids = ", ".join(str(lesson.id) for lesson in module.lessons)
    raise Refusal("unknown_lesson", say("study-unknown-lesson", module=module.id, id=quoted(lesson_id), ids=ids))


@lru_cache(maxsize=64)
def _shared(added: tuple[Path, ...]) -> Courses:
    return Courses(added)
