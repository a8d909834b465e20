"""Starting a course, and proving one sound."""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from curriculum.catalogue import LANGUAGES, Language, current_language, say
from curriculum.course import Course, Lesson, Module
from curriculum.documents import BrokenCourse, Fault, Trail
from curriculum.loading import BUILT_IN, CORE_FOLDER, CourseSource, name_from
from tutor.failures import child_failure
from workers.messages.teaching import ProveLesson
from workers.processes.pool import ChildFailed, Pool
from workers.refusal import Refusal, Reply

TEMPLATES = CORE_FOLDER / "template"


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


def schemas() -> dict[str, str]:
    """For editors, by file name."""
    models: dict[str, type[Course | Module]] = {"course.schema.json": Course, "module.schema.json": Module}
    return {
        name: json.dumps(model.model_json_schema(), ensure_ascii=False, indent=1) + "\n"
        for name, model in models.items()
    }


def new_course(folder: Path) -> str:
    """Writes a small sound course in the current language, and gives its id."""
    name = name_from(folder)
    name = f"my-{name}" if name in BUILT_IN else name
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise Refusal("invalid_argument", say("admin-folder-taken", path=str(folder)))
        shutil.copytree(TEMPLATES / current_language(), folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        main = folder / "course.yaml"
        main.write_text(re.sub(r"(?m)^id: .*$", f'id: "{name}"', main.read_text(encoding="utf-8")), encoding="utf-8")
        for file, text in schemas().items():
            (folder / file).write_text(text, encoding="utf-8")
    except OSError as error:
        raise Refusal(
            "storage_error", say("admin-cannot-write", path=str(folder), cause=error.strerror or "")
        ) from None
    return name


async def check_courses(paths: Sequence[Path], pool: Pool, report: Callable[[int, int, str], None]) -> Soundness:
    """`report` hears of each lesson before it is proved: how many are done, of how many, and its name."""
    faults: list[Fault] = []
    lessons: list[tuple[CourseSource, Language, Trail, Lesson, str]] = []
    sizes: dict[str, int] = {}
    for path in paths:
        try:
            source = CourseSource(path)
            first = source.load(current_language())
            courses = {
                language: source.load(language)
                for language in sorted(LANGUAGES, key=lambda each: each != first.language)
            }
        except BrokenCourse as broken:
            faults += broken.faults
            continue
        if first.name in BUILT_IN and source.folder.resolve() != BUILT_IN[first.name].resolve():
            faults.append(source.fault(("id",), say("course-name-taken", id=first.name)))
        sizes[first.name] = sum(1 for _ in first.places())
        lessons += [(source, *each) for each in _distinct_lessons(courses)]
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
    return Soundness(ok=not faults, courses=list(sizes), exercises=sum(sizes.values()), faults=views)


def _distinct_lessons(courses: dict[Language, Course]) -> Iterator[tuple[Language, Trail, Lesson, str]]:
    """A translation is proved too, where there is one."""
    seen: dict[Trail, Lesson] = {}
    for language, course in courses.items():
        for first, module in enumerate(course.modules):
            for second, lesson in enumerate(module.lessons):
                if seen.get(trail := ("modules", first, "lessons", second)) != lesson:
                    seen[trail] = lesson
                    yield language, trail, lesson, f"{course.name} {module.id}-{lesson.id} ({language})"
