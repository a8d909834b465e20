"""An image of a course. One that only a closed hint, solution or key shows is closed with it."""

from collections.abc import Iterator
from contextlib import suppress

from curriculum.catalogue import say
from curriculum.course import Course
from curriculum.prose import images
from tutor.caller import Caller
from tutor.domain.answers import full_name
from tutor.domain.decisions import free_hint
from tutor.domain.rules import Rules
from tutor.usecases.services import Services
from workers.refusal import Refusal, quoted


def course_image(services: Services, caller: Caller, name: str, path: str) -> tuple[bytes, str]:
    """Its content and media type."""
    courses = services.storage.courses
    image, course = courses.image(name, path), courses.outline(name)

    def shows_it(text: str | None) -> bool:
        # By content, since a path can be written in many ways.
        for each in images(text or ""):
            with suppress(Refusal):
                if courses.image(name, each.path) == image:
                    return True
        return False

    # A built-in course has only its outline here, and nothing secret.
    if isinstance(course, Course) and caller.rules.assignments:
        texts = list(_texts(course, caller.rules))
        is_in_closed = any(shows_it(text) for text, is_closed in texts if is_closed)
        if is_in_closed and not any(shows_it(text) for text, is_closed in texts if not is_closed):
            raise Refusal("invalid_argument", say("lint-image-missing", path=quoted(path)))
    return image


def _texts(course: Course, rules: Rules) -> Iterator[tuple[str | None, bool]]:
    """Each with whether it is closed."""
    for module in course.modules:
        for lesson in module.lessons:
            yield from ((text, False) for text in (lesson.concept, lesson.what_to_observe, lesson.explore))
            for exercise in lesson.exercises:
                yield from ((text, False) for text in (exercise.prompt, free_hint(exercise)))
                yield from ((hint, course.full_id(exercise) in rules.closed_hints) for hint in exercise.hints)
                yield exercise.explanation, course.full_id(exercise) in rules.closed_solutions
            for question in lesson.questions:
                name = full_name(course.name, module.id, lesson.id, question.id)
                is_kept = any(each.reserves(name) and not each.shows_keys for each in rules.assignments)
                yield question.prompt, False
                yield question.explanation, is_kept
