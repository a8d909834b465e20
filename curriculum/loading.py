"""A course folder to a `Course` in one language."""

import re
import unicodedata
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from curriculum.catalogue import LANGUAGES, Language, say
from curriculum.course import CORE, FORMAT_VERSION, Course
from curriculum.documents import BrokenCourse, Document, Fault, Trail, read_document

CORE_FOLDER = Path(__file__).parent
BUILT_IN = {CORE: CORE_FOLDER, "advanced": CORE_FOLDER / "advanced"}
MAIN_FILES = ("course.yaml", "curriculum.json")

# A translation changes words, never what is graded.
TRANSLATABLE = frozenset({
    "title", "summary", "concept", "example_circuit", "what_to_observe", "explore", "prompt", "hint", "hints",
    "starter", "solution", "explanation", "why_it_works", "short", "effect_on_zero", "effect_on_one",
})  # fmt: skip


def name_from(folder: Path) -> str:
    return re.sub(r"[^\w.-]+", "-", unicodedata.normalize("NFC", folder.resolve().name))[:60] or "course"


class CourseSource:
    """The files of one course. Raises `BrokenCourse` with every fault it can see."""

    def __init__(self, path: Path) -> None:
        main = path if path.is_file() else next((path / name for name in MAIN_FILES if (path / name).exists()), None)
        if main is None:
            raise BrokenCourse(Fault(path, say("course-no-main-file")))
        self.folder = main.parent
        self.main = read_document(main, self.folder)
        version = str(self.main.data.get("format_version", FORMAT_VERSION))
        if version != str(FORMAT_VERSION):
            raise BrokenCourse(self.main.fault(("format_version",), say("course-newer-format", version=version)))
        self.parts = self._read_parts()

    def _read_parts(self) -> list[Document]:
        parts: list[Document] = []
        faults: list[Fault] = []
        for file in sorted((self.folder / "modules").glob("[!.]*.y*ml")):
            try:
                parts.append(read_document(file, self.folder))
            except BrokenCourse as broken:
                faults += broken.faults
        if faults:
            raise BrokenCourse(*faults)
        return sorted(parts, key=lambda part: str(part.data.get("id", "")).zfill(9))

    def load(self, language: Language) -> Course:
        inline = self.main.data.get("modules", [])
        modules = [*inline, *(part.data for part in self.parts)] if isinstance(inline, list) else inline
        whole = {"id": name_from(self.folder), **self.main.data, "modules": modules}
        whole.pop("$schema", None)
        faults: list[Fault] = []
        try:
            course = Course.model_validate(self._translate(whole, language, (), faults))
        except ValidationError as invalid:
            faults += [self.fault(error["loc"], _reworded(error), language) for error in invalid.errors()]
            raise BrokenCourse(*faults) from None
        if not course.modules:
            faults.append(self.fault((), say("course-no-module")))
        if faults:
            raise BrokenCourse(*faults)
        return course

    def fault(self, trail: Trail, message: str, language: Language | None = None) -> Fault:
        """A fault at `trail`, counted in the whole course, placed in the file and translation that hold it."""
        document, inline = self.main, len(self.main.data.get("modules", []))
        if trail[:1] == ("modules",) and len(trail) > 1 and isinstance(trail[1], int) and trail[1] >= inline:
            document, trail = self.parts[trail[1] - inline], trail[2:]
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
            for key in words.keys() - TRANSLATABLE:
                faults.append(self.fault((*trail, language, key), say("course-not-translatable", key=key)))
            table |= {key: words[key] for key in words.keys() & TRANSLATABLE}
        return table


def _reworded(error: ErrorDetails) -> str:
    key = str(error["loc"][-1]) if error["loc"] else ""
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return say("course-field-missing", key=key)
        case "extra_forbidden":
            fields = {name for model in Course.model_json_schema()["$defs"].values() for name in model["properties"]}
            near = get_close_matches(key, fields | Course.model_fields.keys(), n=1)
            if near and near[0] != key:
                return say("course-field-misspelt", key=key, near=near[0])
            return say("course-field-unknown", key=key)
    return say("course-field-invalid", value=str(error["input"])[:60], cause=error["msg"])
