"""A course folder to a `Course` in one language."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from curriculum.catalogue import LANGUAGES, Language, say
from curriculum.circuits import in_language, whole_answer, whole_circuit
from curriculum.course import CORE, FORMAT_VERSION, Course, CourseOutline, Lesson
from curriculum.documents import BrokenCourse, Document, Fault, Trail, read_abridged, read_document
from curriculum.fields import Outline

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

# A translation changes words, never what is graded.
TRANSLATABLE = frozenset({
    "title", "summary", "concept", "example_circuit", "what_to_observe", "explore", "prompt", "hint", "hints",
    "starter", "solution", "explanation", "why_it_works", "short", "effect_on_zero", "effect_on_one", "message",
    "text", "why",
})  # fmt: skip

_OUTLINE_KEYS = sorted({*LANGUAGES, "format_version"}.union(*(part.model_fields for part in Outline.__subclasses__())))

Model = TypeVar("Model", bound=BaseModel)
SomeCourse = TypeVar("SomeCourse", bound=CourseOutline)


def name_from(folder: Path) -> str:
    return re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", folder.resolve().name))[:60] or "course"


class CourseSource:
    """The files of one course. Raises `BrokenCourse` with every fault it can see.

    `abridged` reads little more than the outline. It is for the built-in courses, which tests prove sound.
    """

    def __init__(self, path: Path, *, abridged: bool = False) -> None:
        self._abridged = abridged
        main = path if path.is_file() else next((path / name for name in MAIN_FILES if (path / name).exists()), None)
        if main is None:
            raise BrokenCourse(Fault(path, say("course-no-main-file")))
        self.folder = main.parent
        self.main = self._read(main)
        version = str(self.main.data.get("format_version", 1))
        if version not in map(str, range(1, FORMAT_VERSION + 1)):
            raise BrokenCourse(self.main.fault(("format_version",), say("course-newer-format", version=version)))
        self.version = int(version)
        # Each file, by the trail at which its content stands in the whole course.
        self.documents: dict[Trail, Document] = {(): self.main}
        self._modules = self._read_modules()

    def _read(self, file: Path) -> Document:
        return read_abridged(file, _OUTLINE_KEYS) if self._abridged else read_document(file, self.folder)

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
                documents.append(self._read(file))
            except BrokenCourse as broken:
                faults += broken.faults
        if faults:
            raise BrokenCourse(*faults)
        return sorted(documents, key=lambda document: str(document.data.get("id", "")).zfill(9))

    def load(self, language: Language) -> Course:
        assert not self._abridged, "an abridged source gives an outline, or one lesson"
        return self._course(Course, language)

    def outline(self, language: Language) -> CourseOutline:
        return self._course(CourseOutline, language)

    def lesson(self, module_index: int, lesson_index: int, language: Language) -> Lesson:
        """Of a course whose lessons are files."""
        trail = ("modules", module_index, "lessons", lesson_index)
        self.documents[trail] = read_document(self.documents[trail].file, self.folder)
        return self._validated(Lesson, self.documents[trail].data, trail, language)

    def _course(self, model: type[SomeCourse], language: Language) -> SomeCourse:
        whole = {"id": name_from(self.folder), **self.main.data, "modules": self._modules}
        whole.pop("$schema", None)
        course = self._validated(model, whole, (), language)
        faults = list(self._repeated_ids(course)) if course.modules else [self.fault((), say("course-no-module"))]
        faults += self._unknown_skills(course)
        if faults:
            raise BrokenCourse(*faults)
        return course

    def _validated(self, model: type[Model], data: dict[str, Any], trail: Trail, language: Language) -> Model:
        faults: list[Fault] = []
        try:
            valid = model.model_validate(self._translate(data, language, trail, faults))
        except ValidationError as invalid:
            faults += [self.fault((*trail, *error["loc"]), _reworded(error), language) for error in invalid.errors()]
        except RecursionError:
            faults.append(self.fault(trail, say("course-too-deep")))
        if faults:
            raise BrokenCourse(*sorted(faults, key=lambda fault: (fault.file, fault.line or 0)))
        return valid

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

    def fault(self, trail: Trail, message: str, language: Language | None = None) -> Fault:
        """A fault at `trail`, counted in the whole course, placed in the file and translation that hold it."""
        depth = next(depth for depth in range(len(trail), -1, -1) if trail[:depth] in self.documents)
        document, trail = self.documents[trail[:depth]], trail[depth:]
        if language and trail and (translated := (*trail[:-1], language, trail[-1])) in document.lines:
            trail = translated
        return document.fault(trail, message)

    def _translate(self, value: Any, language: Language, trail: Trail, faults: list[Fault]) -> Any:
        if isinstance(value, list):
            return [self._translate(item, language, (*trail, index), faults) for index, item in enumerate(value)]
        if not isinstance(value, dict) or trail[-1:] == ("criteria",):
            return value
        table = {
            key: item if key in LANGUAGES else self._translate(item, language, (*trail, key), faults)
            for key, item in value.items()
        }
        if isinstance(words := value.get(language), dict):
            # The values of a question's row have names of the author's choosing.
            translatable = value.keys() if trail[-3:-2] == ("draw",) else TRANSLATABLE
            for key in words.keys() - translatable:
                faults.append(self.fault((*trail, language, key), say("course-not-translatable", key=key)))
            table |= {key: words[key] for key in words.keys() & translatable}
        if "questions" in trail:
            # A question's circuits are made whole once its parameters are drawn.
            written = [key for key in ("circuit", "solution") if isinstance(table.get(key), str)]
            table |= {key: in_language(table[key], language).rstrip("\n") for key in written}
        elif self.version > 1:
            self._complete_circuits(table, language, trail, faults)
        return table

    def _complete_circuits(self, table: dict[str, Any], language: Language, trail: Trail, faults: list[Fault]) -> None:
        """Values of the wrong type are left for the models to report."""
        starter = str(table.get("starter", ""))

        def answer(written: Any, *place: str | int) -> Any:
            try:
                return whole_answer(written, starter, language) if isinstance(written, str) else written
            except ValueError as error:
                faults.append(self.fault((*trail, *place), str(error), language))
                return written

        for key in ("example_circuit", "starter"):
            if isinstance(table.get(key), str):
                table[key] = whole_circuit(table[key], language)
        if "solution" in table:
            table["solution"] = answer(table["solution"], "solution")
        if isinstance(others := table.get("other_solutions"), list):
            table["other_solutions"] = [answer(each, "other_solutions", index) for index, each in enumerate(others)]
        if isinstance(wrong_answers := table.get("wrong_answers"), list):
            for index, wrong in enumerate(wrong_answers):
                if isinstance(wrong, dict) and "circuit" in wrong:
                    wrong["circuit"] = answer(wrong["circuit"], "wrong_answers", index, "circuit")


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


def _reworded(error: ErrorDetails) -> str:
    key = str(error["loc"][-1]) if error["loc"] else ""
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return say("course-field-missing", key=key)
        case "extra_forbidden":
            fields = {
                name for model in Course.model_json_schema()["$defs"].values() for name in model.get("properties", ())
            }
            near = get_close_matches(key, fields | Course.model_fields.keys(), n=1)
            if near and near[0] != key:
                return say("course-field-misspelt", key=key, near=near[0])
            return say("course-field-unknown", key=key)
        case "string_type" if isinstance(error["input"], dict):
            return say("course-colon-in-text")
        case "list_type":
            return say("course-not-a-list", key=key)
        case "model_type" | "dict_type":
            return say("course-not-a-table")
        case "float_parsing" | "int_parsing" if re.fullmatch(r"-?\d+,\d+", str(error["input"])):
            return say("course-decimal-comma", value=error["input"])
    return say("course-field-invalid", value=str(error["input"])[:60], cause=error["msg"])
