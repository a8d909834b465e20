"""A course's documents to its models, in one language, with each fault placed in its file."""

import re
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from curriculum.catalogue import LANGUAGES, Language, say
from curriculum.circuits import in_language, whole_answer, whole_circuit
from curriculum.course import Course
from curriculum.documents import BrokenCourse, Document, Fault, Trail

# A translation changes words, never what is graded.
TRANSLATABLE = frozenset({
    "title", "summary", "concept", "example_circuit", "what_to_observe", "explore", "prompt", "hint", "hints",
    "starter", "solution", "explanation", "why_it_works", "short", "effect_on_zero", "effect_on_one", "message",
    "text", "why",
})  # fmt: skip

Model = TypeVar("Model", bound=BaseModel)


class Documents:
    def __init__(self, main: Document, version: int) -> None:
        self.version = version
        # Each file, by the trail at which its content stands in the whole.
        self.documents: dict[Trail, Document] = {(): main}

    def validated(self, model: type[Model], data: dict[str, Any], language: Language) -> Model:
        faults: list[Fault] = []
        try:
            valid = model.model_validate(self._translate(data, language, (), faults))
        except ValidationError as invalid:
            faults += [self.fault(error["loc"], _reworded(error), language) for error in invalid.errors()]
        except RecursionError:
            faults.append(self.fault((), say("course-too-deep")))
        if faults:
            raise BrokenCourse(*sorted(faults, key=lambda fault: (fault.file, fault.line or 0)))
        return valid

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
