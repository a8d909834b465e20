"""An assignment as a teacher writes it, checked against the courses and the class's clock."""

from datetime import UTC, datetime
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field

from curriculum.catalogue import say
from curriculum.course import CourseOutline, LessonOutline, ModuleOutline
from tutor.domain.answers import full_name
from tutor.school.people.accounts import clean_name
from tutor.school.work.terms import Item, Release, Terms
from tutor.storage.courses import Courses
from workers.refusal import Refusal, quoted

_YEARS = range(2000, 2200)


class Draft(BaseModel):
    """A time with no offset is in the class's zone."""

    model_config = ConfigDict(extra="forbid")

    title: str
    items: list[Item] = Field(max_length=200)
    opens: str | None = None  # Left out, at once.
    deadline: str
    hints: str = "usual"
    solutions: str = "deadline"


class Assignable(NamedTuple):
    kind: Literal["exercise", "question", "test"]
    id: str
    module: ModuleOutline
    lesson: LessonOutline | None


def assignable(course: CourseOutline) -> dict[tuple[str, str], Assignable]:
    """By kind and id. A prediction is left out: its lesson goes on to tell the answer."""
    found = []
    for module in course.modules:
        for lesson in module.lessons:
            found += [Assignable("exercise", course.full_id(each), module, lesson) for each in lesson.exercises]
            found += [
                Assignable("question", full_name(course.name, module.id, lesson.id, each.id), module, lesson)
                for each in lesson.questions
                if not each.before
            ]
        if any(lesson.questions for lesson in module.lessons):
            found.append(Assignable("test", f"{course.name}/{module.id}", module, None))
    return {(each.kind, each.id): each for each in found}


def terms_of(draft: Draft, courses: Courses, zone: ZoneInfo, now: datetime) -> Terms:
    title = clean_name(draft.title)
    if not title or not draft.items:
        raise Refusal("invalid_argument", say("school-assignment-incomplete"))
    opens, deadline = local_time(draft.opens, zone) if draft.opens else now, local_time(draft.deadline, zone)
    if deadline <= opens:
        raise Refusal("invalid_argument", say("school-deadline-too-early"))
    known = {name: assignable(courses.outline(name)) for name in {item.course for item in draft.items}}
    modules = []
    for item in draft.items:
        # Taken out, so that an item cannot count twice.
        if (found := known[item.course].pop((item.kind, item.id), None)) is None:
            raise Refusal("invalid_argument", say("school-unknown-item", id=quoted(item.id)))
        modules.append((item.course, found.module.id))
    tested = {item.tested_module for item in draft.items if item.kind == "test"}
    for item, module in zip(draft.items, modules, strict=True):
        if item.kind == "question" and module in tested:
            raise Refusal("invalid_argument", say("school-question-in-test", id=item.id))
    return Terms(
        title=title,
        items=tuple(draft.items),
        modules=tuple(dict.fromkeys(modules)),
        opens=opens,
        deadline=deadline,
        hints=_release(draft.hints, zone),
        solutions=_release(draft.solutions, zone),
    )


def local_time(text: str, zone: ZoneInfo) -> datetime:
    """In UTC. Where the clocks change and a time is skipped or repeated, the later reading holds."""
    try:
        time = datetime.fromisoformat(text)
    except ValueError:
        time = None
    # A date alone could be either end of the day.
    if time is None or time.year not in _YEARS or ":" not in text:
        raise Refusal("invalid_argument", say("school-bad-time", text=quoted(text)))
    return max(time.replace(tzinfo=time.tzinfo or zone, fold=fold).astimezone(UTC) for fold in (0, 1))


def _release(text: str, zone: ZoneInfo) -> Release:
    match text:
        case "usual" | "deadline" | "never":
            return text
    return local_time(text, zone)
