"""Starting a course, and proving one sound."""

import re
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import anyio

from curriculum.catalogue import Language, current_language, say
from curriculum.course import Course, CourseOutline, Lesson
from curriculum.documents import Fault, Trail
from curriculum.lint.proofreading import proofread
from curriculum.loading import BUILT_IN, CURRICULUM_FOLDER, CourseSource, name_from
from tutor.failures import child_failure
from workers.messages.teaching import ProveLesson
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.refusal import Refusal, Reply


class FaultView(Reply):
    file: str
    line: int | None = None
    place: str
    message: str


class Soundness(Reply):
    ok: bool
    courses: list[str]
    exercises: int
    faults: list[FaultView]
    unproved: list[str] | None = None
    """The exercises that have no solution."""


def new_course(folder: Path) -> str:
    """Writes a small sound course in the current language, and gives its id."""
    name = name_from(folder)
    name = f"my-{name}" if name in BUILT_IN else name
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refusal("invalid_argument", say("admin-folder-taken", path=str(folder)))
        _write_template(folder, name)
    except OSError as error:
        raise Refusal(
            "storage_error", say("admin-cannot-write", path=str(folder), cause=error.strerror or "")
        ) from None
    return name


def _write_template(folder: Path, name: str) -> None:
    """Into a folder that is empty or absent. A failure leaves it empty, ready for another try."""
    try:
        for model in (CURRICULUM_FOLDER / "template" / current_language(), CURRICULUM_FOLDER / "schemas"):
            for file in filter(Path.is_file, model.rglob("*")):
                text = re.sub(r"(?m)^id: [a-z].*$", f'id: "{name}"', file.read_text(encoding="utf-8"))
                copy = folder / file.relative_to(model)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(text, encoding="utf-8")
    except BaseException:
        shutil.rmtree(folder / "modules", ignore_errors=True)
        for file in folder.glob("*"):
            file.unlink()
        raise


async def check_courses(
    paths: Sequence[Path], offered: Mapping[str, CourseOutline], pool: Pool, report: Callable[[int, int, str], None]
) -> Soundness:
    """`report` hears of each lesson before it is proved: how many are done, of how many, and its name."""
    faults: list[Fault] = []
    lessons: list[tuple[CourseSource, Language, Trail, Lesson, str]] = []
    sizes: dict[str, int] = {}
    unproved: list[str] = []
    for path in paths:
        read = await anyio.to_thread.run_sync(proofread, path, offered)
        faults += read.faults
        if read.source and (course := next(iter(read.courses.values()), None)):
            sizes[course.name] = sum(1 for _ in course.places())
            unproved += [course.full_id(each) for _, _, each in course.places() if each.solution is None]
            lessons += [(read.source, *each) for each in _distinct_lessons(read.courses)]
    for done, (source, language, trail, lesson, label) in enumerate(lessons):
        report(done, len(lessons), label)
        try:
            found = (await pool.call(ProveLesson(lesson=lesson))).faults
        except ChildFailed as failure:
            found = [((), child_failure(failure).message)]
        faults += [source.fault((*trail, *inner), message, language) for inner, message in found]
    views = [
        FaultView(file=str(each.file), line=each.line, place=each.place, message=each.message)
        for each in dict.fromkeys(faults)
    ]
    return Soundness(
        ok=not faults, courses=list(sizes), exercises=sum(sizes.values()), faults=views, unproved=unproved or None
    )


def _distinct_lessons(courses: dict[Language, Course]) -> Iterator[tuple[Language, Trail, Lesson, str]]:
    """A translation is proved too, where there is one."""
    seen: dict[Trail, Lesson] = {}
    for language, course in courses.items():
        for first, module in enumerate(course.modules):
            for second, lesson in enumerate(module.lessons):
                if seen.get(trail := ("modules", first, "lessons", second)) != lesson:
                    seen[trail] = lesson
                    yield language, trail, lesson, f"{course.name} {module.id}-{lesson.id} ({language})"
