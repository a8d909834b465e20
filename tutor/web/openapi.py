"""The table of tools as an OpenAPI document."""

from functools import cache
from importlib.metadata import version
from typing import get_args

from curriculum.catalogue import LANGUAGES
from tutor.schemas import flat_schema
from tutor.tools import TOOLS, Tool
from workers.refusal import Json, Notice
from workers.syntax import CourseSyntax


@cache
def description() -> Json:
    refusal = {
        "type": "object",
        "required": ["code", "message", "errors"],
        "properties": {
            "code": {"type": "string"},
            "message": {"type": "string", "description": "Says what to do next."},
            "errors": {"type": "array", "items": flat_schema(Notice, "serialization")},
        },
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Quantum Tutor", "version": version("quantum-tutor")},
        "paths": {f"/api/tools/{name}": {"post": _operation(tool)} for name, tool in TOOLS.items()},
        "security": [{"token": []}],
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": {"Refusal": refusal},
        },
    }


def _operation(tool: Tool) -> Json:
    refusal = _json({"$ref": "#/components/schemas/Refusal"})
    return {
        "operationId": tool.name,
        "description": tool.description,
        "parameters": [
            {"name": name, "in": "query", "schema": {"type": "string", "enum": list(values)}}
            for name, values in (("lang", LANGUAGES), ("syntax", get_args(CourseSyntax)))
        ],
        "requestBody": _json(flat_schema(tool.arguments, "validation")),
        "responses": {
            "200": {"description": "The result.", **_json(flat_schema(tool.result, "serialization"))},
            "401": {"description": "No valid token.", **refusal},
            "default": {"description": "A refusal.", **refusal},
        },
    }


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}
