"""What a course that loads may still lack: a solution, an image, the lesson at the end of a link."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from curriculum.catalogue import LANGUAGES, Language, say
from curriculum.course import Course, CourseOutline, Lesson
from curriculum.documents import Fault, Trail, field_of, texts_in
from curriculum.lint.notation import CIRCUIT_FIELDS
from curriculum.loading import CourseSource
from curriculum.prose import MARKUP, UnusableImage, images, lesson_link, link_targets, read_image
from curriculum.validation import TRANSLATABLE

_PROSE_FIELDS = TRANSLATABLE - CIRCUIT_FIELDS


def content_faults(source: CourseSource, course: Course, others: Mapping[str, CourseOutline]) -> Iterator[Fault]:
    linkable = [*others.items(), (course.name, course), (None, course)]
    lessons = {
        (name, module.id, lesson.id) for name, each in linkable for module in each.modules for lesson in module.lessons
    }
    yield from _unread_files(source)
    # The original schema has no place for a solution.
    is_original = source.main.file.suffix == ".json" and "format_version" not in source.main.data
    needs_solutions = not is_original or any(exercise.solution for _, _, exercise in course.places())
    for module_index, module in enumerate(course.modules):
        for lesson_index, lesson in enumerate(module.lessons):
            for trail, message in _gaps(lesson, needs_solutions):
                yield source.fault(("modules", module_index, "lessons", lesson_index, *trail), message)
    for document in source.documents.values():
        for trail, text in texts_in(document.data):
            if field_of(trail) in _PROSE_FIELDS:
                messages = [*_image_faults(text, source.folder), *_link_faults(text, lessons), *_latex_faults(text)]
                yield from (document.fault(trail, message) for message in messages)


def _unread_files(source: CourseSource) -> Iterator[Fault]:
    read = {document.file for document in source.documents.values()}
    for file in sorted((source.folder / "modules").rglob("[!.]*")):
        if re.search(r"\.ya?ml(\.txt)?$", file.name, re.IGNORECASE) and file not in read:
            yield Fault(file, say("lint-file-unread"))


def _gaps(lesson: Lesson, needs_solutions: bool) -> Iterator[tuple[Trail, str]]:
    if lesson.example_circuit is None:
        for key in sorted({"what_to_observe", "promises"} & lesson.model_fields_set):
            yield (key,), say("lint-no-example", key=key)
    for index, exercise in enumerate(lesson.exercises):
        if needs_solutions and exercise.solution is None:
            yield ("exercises", index), say("lint-no-solution", id=exercise.id)


def uneven_hints(source: CourseSource, courses: dict[Language, Course]) -> Iterator[Fault]:
    """A learner keeps their hints when they change language, so each has as many."""
    for places in zip(*(courses[language].places() for language in LANGUAGES), strict=True):
        if len({len(exercise.ladder) for _, _, exercise in places}) > 1:
            module, lesson, exercise = places[0]
            trail = ("modules", courses[LANGUAGES[0]].modules.index(module), "lessons", module.lessons.index(lesson))
            yield source.fault((*trail, "exercises", lesson.exercises.index(exercise)), say("lint-uneven-hints"))


def _image_faults(text: str, folder: Path) -> Iterator[str]:
    for image in images(text):
        try:
            read_image(folder, image.path)
        except UnusableImage as unusable:
            yield str(unusable)
        if not image.description.strip():
            yield say("lint-image-undescribed", path=image.path)


def _link_faults(text: str, lessons: set[tuple[str | None, int, int]]) -> Iterator[str]:
    for target in link_targets(text):
        if target.startswith("lesson:") and lesson_link(target) not in lessons:
            yield say("lint-link-broken", target=target)


def _latex_faults(text: str) -> Iterator[str]:
    for found in MARKUP.finditer(text):
        formula = found["display"] or found["inline"] or ""
        bare = re.sub(r"\\[\\{}]", "", formula)
        opened, closed = (sorted(re.findall(rf"\\{word}\{{(.*?)\}}", bare)) for word in ("begin", "end"))
        if bare.count("{") != bare.count("}") or opened != closed:
            yield say("lint-latex-unclosed", formula=formula[:80])
    if command := re.search(r"(?<![\w:\\])\\[A-Za-z]{2,}", MARKUP.sub(" ", text)):
        yield say("lint-latex-outside", command=command[0])
