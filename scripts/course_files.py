"""Writes the editors' schemas from the models, and the outlines and curriculum.json from the built-in lessons.

A test fails when one of these files is out of date.
"""

import ast
import inspect
import json
from itertools import pairwise
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema

from curriculum.built_in import OUTLINES
from curriculum.catalogue import LANGUAGES, Language
from curriculum.course import CORE, Course, Lesson, Module
from curriculum.loading import BUILT_IN, CourseSource

CURRICULUM = Path(__file__).parents[1] / "curriculum"

_PARTS = ("modules", "lessons", "exercises")
# Added by format 2, and so not for a reader of format 1.
_LATER_FIELDS = {"figure", "unlocked", "new_gates", "skills", "questions", "misconception", "message"}


class _WithDocstrings(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` would read the models' source at every start of the product."""

    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        generated = super().model_schema(schema)
        for model in reversed(schema["cls"].__mro__):
            if model.__module__.startswith("curriculum."):
                for name, text in _field_docstrings(model).items():
                    generated["properties"].get(name, {})["description"] = text
        return generated


def _field_docstrings(model: type) -> dict[str, str]:
    (definition,) = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    found = {}
    for statements in pairwise(definition.body):
        match statements:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                found[name] = inspect.cleandoc(text)
    return found


def files() -> dict[Path, Any]:
    module = Module.model_json_schema(schema_generator=_WithDocstrings)
    # In a module's folder, the lessons are files.
    module["required"].remove("lessons")
    return {
        CURRICULUM / "schemas" / "course.schema.json": Course.model_json_schema(schema_generator=_WithDocstrings),
        CURRICULUM / "schemas" / "module.schema.json": module,
        CURRICULUM / "schemas" / "lesson.schema.json": Lesson.model_json_schema(schema_generator=_WithDocstrings),
        CURRICULUM / "curriculum.json": core_in_format_1(),
        **{OUTLINES / f"{language}.json": outlines(language) for language in LANGUAGES},
    }


def outlines(language: Language) -> dict[str, Any]:
    return {
        name: CourseSource(folder).outline(language).model_dump(mode="json", exclude_defaults=True)
        for name, folder in BUILT_IN.items()
    }


def core_in_format_1() -> Any:
    source = CourseSource(BUILT_IN[CORE])
    french, english = source.load("fr"), source.load("en")
    dumps = (course.model_dump(mode="json", exclude_unset=True) for course in (french, english))
    return _bilingual(*dumps) | {"format_version": 1}


def _bilingual(french: dict[str, Any], english: dict[str, Any]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    translated = {}
    for key, value in sorted(french.items(), key=lambda item: item[0] in _PARTS):
        if key in _LATER_FIELDS or key in ("fr", "en"):
            continue
        if key == "gate_descriptions":
            table[key] = {name: _bilingual(value[name], english[key][name]) for name in value}
        elif key in _PARTS:
            table[key] = [_bilingual(*pair) for pair in zip(value, english[key], strict=True)]
        elif key == "wrong_answers":
            table[key] = [_bilingual(answer, answer) for answer in value]
        else:
            table[key] = value
            if key != "other_solutions" and english[key] != value:
                translated[key] = english[key]
    return table | {"en": translated} if translated else table


if __name__ == "__main__":
    for file, content in files().items():
        file.write_text(json.dumps(content, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")
