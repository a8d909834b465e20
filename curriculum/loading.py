"""A course folder to a `Course` in one language."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from curriculum.catalogue import Language, say
from curriculum.course import CORE, FORMAT_VERSION, Course, CourseOutline
from curriculum.documents import BrokenCourse, Document, Fault, Trail, read_document
from curriculum.validation import Documents

CURRICULUM_FOLDER = Path(__file__).parent
CORE_FOLDER = CURRICULUM_FOLDER / CORE
MAIN_FILES = ("course.yaml", "curriculum.json")
MODULE_FILE = "module.yaml"
# A folder here that holds a course.yaml is a built-in course, whose id is the folder's name.
BUILT_IN = {CORE: CORE_FOLDER} | {
    main.parent.name: main.parent for main in sorted(CURRICULUM_FOLDER.glob("*/course.yaml"))
}
# A teacher's course may be older than any other built-in course of its id, and then takes that one's place.
RESERVED_IDS = frozenset({CORE, "advanced"})

SomeCourse = TypeVar("SomeCourse", bound=CourseOutline)


def name_from(folder: Path) -> str:
    return re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", folder.resolve().name))[:60] or "course"


class CourseSource(Documents):
    """The files of one course. Raises `BrokenCourse` with every fault it can see."""

    def __init__(self, path: Path) -> None:
        main = path if path.is_file() else next((path / name for name in MAIN_FILES if (path / name).exists()), None)
        if main is None:
            raise BrokenCourse(Fault(path, say("course-no-main-file")))
        self.folder = main.parent
        self.main = read_document(main, self.folder)
        version = str(self.main.data.get("format_version", 1))
        if version not in map(str, range(1, FORMAT_VERSION + 1)):
            raise BrokenCourse(self.main.fault(("format_version",), say("course-newer-format", version=version)))
        super().__init__(self.main, int(version))
        self._modules = self._read_modules()

    def _read_modules(self) -> list[Any]:
        inline = self.main.data.get("modules", [])
        if not isinstance(inline, list):
            raise BrokenCourse(self.main.fault(("modules",), say("course-not-a-list", key="modules")))
        files = _yaml_files(self.folder / "modules")
        if self.version > 1:
            folders = sorted(each for each in (self.folder / "modules").glob("[!.]*") if each.is_dir())
            files += [folder / MODULE_FILE for folder in folders if _yaml_files(folder)]
        modules = [*inline]
        for module in self._read_all(files):
            trail: Trail = ("modules", len(modules))
            self.documents[trail] = module
            has_folder = module.file.parent != self.folder / "modules"
            modules.append(module.data | {"lessons": self._read_lessons(module, trail)} if has_folder else module.data)
        return modules

    def _read_lessons(self, module: Document, trail: Trail) -> list[Any]:
        if "lessons" in module.data:
            raise BrokenCourse(module.fault(("lessons",), say("course-lessons-are-files")))
        lessons = self._read_all([file for file in _yaml_files(module.file.parent) if file != module.file])
        self.documents |= {(*trail, "lessons", index): lesson for index, lesson in enumerate(lessons)}
        return [lesson.data for lesson in lessons]

    def _read_all(self, files: list[Path]) -> list[Document]:
        """In the order of their ids."""
        documents: list[Document] = []
        faults: list[Fault] = []
        for file in files:
            try:
                documents.append(read_document(file, self.folder))
            except BrokenCourse as broken:
                faults += broken.faults
        if faults:
            raise BrokenCourse(*faults)
        return sorted(documents, key=lambda document: str(document.data.get("id", "")).zfill(9))

    def load(self, language: Language) -> Course:
        return self._course(Course, language)

    def outline(self, language: Language) -> CourseOutline:
        return self._course(CourseOutline, language)

    def _course(self, model: type[SomeCourse], language: Language) -> SomeCourse:
        whole = {"id": name_from(self.folder), **self.main.data, "modules": self._modules}
        whole.pop("$schema", None)
        course = self.validated(model, whole, language)
        faults = list(self._repeated_ids(course)) if course.modules else [self.fault((), say("course-no-module"))]
        faults += self._unknown_skills(course)
        if faults:
            raise BrokenCourse(*faults)
        return course

    def _repeated_ids(self, course: CourseOutline) -> Iterator[Fault]:
        first_use: dict[tuple[str, int | str], Trail] = {}
        for scope, used, trail in _ids(course):
            if (first := first_use.setdefault((scope, used), trail)) != trail:
                other = self.fault((*first, "id"), "")
                where = f"{other.file.relative_to(self.folder).as_posix()}:{other.line or other.place}"
                yield self.fault((*trail, "id"), say("course-id-twice", id=str(used), first=where))

    def _unknown_skills(self, course: CourseOutline) -> Iterator[Fault]:
        taught: set[str] = set()
        for module_index, module in enumerate(course.modules):
            for lesson_index, lesson in enumerate(module.lessons):
                taught |= {skill.id for skill in lesson.skills}
                for index, skill in enumerate(map(lesson.skill_of, lesson.questions)):
                    if skill not in taught:
                        message = say("question-fault-skill", id=skill) if skill else say("question-fault-no-skill")
                        yield self.fault(
                            ("modules", module_index, "lessons", lesson_index, "questions", index), message
                        )


def _ids(course: CourseOutline) -> Iterator[tuple[str, int | str, Trail]]:
    """Each with the scope within which it must be unique, and its place."""
    for module_index, module in enumerate(course.modules):
        yield "modules", module.id, ("modules", module_index)
        for lesson_index, lesson in enumerate(module.lessons):
            trail = ("modules", module_index, "lessons", lesson_index)
            yield f"lessons of {module_index}", lesson.id, trail
            for index, exercise in enumerate(lesson.exercises):
                yield "exercises", exercise.id, (*trail, "exercises", index)
            for index, skill in enumerate(lesson.skills):
                yield "skills", skill.id, (*trail, "skills", index)
            for index, question in enumerate(lesson.questions):
                yield f"questions of {trail}", question.id, (*trail, "questions", index)


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.y*ml"))
