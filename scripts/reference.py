"""Writes docs/tools.md and the MCP server's schemas from the tools themselves. A test fails when they are stale."""

import json
from collections.abc import Iterator
from pathlib import Path

from tutor.schemas import flat_schema
from tutor.server.protocol import SCHEMAS
from tutor.server.view import APP_ONLY
from tutor.tools import TOOLS
from workers.refusal import Json

PAGE = Path(__file__).parents[1] / "docs" / "tools.md"

_INTRODUCTION = """\
# Tools

Written by `uv run scripts/reference.py`. [Usage](usage.md) has the commands, settings and limits.

- A result is one object in `structuredContent`, repeated as JSON text. A field marked `?` is left out when it has
  nothing to say. A job that is not done answers with only `job_id`, `status` and a `message` or `error`.
- A refusal has `isError: true` and one text block, `{"code", "message", "errors"}`. The codes are
  `invalid_circuit`, `limit_exceeded`, `invalid_argument`, `unknown_exercise`, `unknown_lesson`, `unknown_job`,
  `unknown_question`, `module_locked`, `solution_locked`, `backend_unavailable`, `quota_exhausted` and `storage_error`.
- An entry of `errors` or `warnings` is `{code, message, line, column, source_line, suggestion?}`. Lines and columns
  start at 1 and count in the text as it was sent.
- A bitstring holds every declared bit, the first declared rightmost: `x q[0]` on two qubits reads `01`. Amplitude
  *i* belongs to the basis state whose bits spell *i* the same way.
- `counts` and `probabilities` list the 256 likeliest outcomes at most, fewer past 56 bits. `other_shots` and
  `other_probability` hold the rest.
- An unknown argument is refused. `null` is an argument left out. Numbers and objects may come as JSON text.
- Prompts: `start`, `review`, `practice`, `review_mistake`, `explain_result`, `explore`. Resources, under
  `quantum-tutor://`: `openqasm`, `qiskit`, `gates`, `glossary`, `progress`.
"""
_EFFECTS = {"reads": "Read-only.", "records": "Adds to the log.", "cancels": "Ends a job.", "spends": "Spends quota."}
_DESCRIBED_ONCE = {"errors", "warnings", "check"}


def page() -> str:
    sections = (
        _section(name, flat_schema(tool.arguments, "validation"), flat_schema(tool.result, "serialization"))
        for name, tool in TOOLS.items()
    )
    return _INTRODUCTION + "\n".join(line for section in sections for line in section) + "\n"


def _section(name: str, arguments: Json, result: Json) -> Iterator[str]:
    yield from ("", f"## `{name}`", "", f"{TOOLS[name].description} {_EFFECTS[TOOLS[name].effect]}", "")
    if arguments.get("properties"):
        yield from ("| Argument | Type | Default | Notes |", "|---|---|---|---|")
        for argument, schema in arguments["properties"].items():
            kind = ", ".join(f"`{value}`" for value in schema.get("enum", ())) or schema["type"]
            default = "required" if argument in arguments.get("required", ()) else schema.get("default", "")
            yield f"| `{argument}` | {kind} | {default} | {schema.get('description', '')} |"
        yield ""
    yield f"Result: `{_fields(result)}`"


def _fields(schema: Json) -> str:
    def shape(field: Json) -> str:
        if field.get("type") == "array":
            return f"[{shape(field['items'])}]"
        return f"{{{_fields(field)}}}" if "properties" in field else ""

    return ", ".join(
        name
        + "?" * (name not in schema.get("required", ()) and "default" not in field)
        + ("" if name in _DESCRIBED_ONCE else shape(field))
        for name, field in schema["properties"].items()
    )


def schemas() -> str:
    listed = {
        name: {
            "arguments": flat_schema(tool.arguments, "validation"),
            # The view knows its own tool's fields, and the list has a size to keep.
            "result": {"type": "object"} if name in APP_ONLY else _abridged(flat_schema(tool.result, "serialization")),
        }
        for name, tool in TOOLS.items()
    }
    return json.dumps(listed, ensure_ascii=False, indent=1) + "\n"


def _abridged(schema: Json, levels: int = 2) -> Json:
    """Without descriptions, nor the fields of objects below that many levels: a model reads the whole list of tools."""
    if "properties" in schema and not levels:
        return {"type": "object"}
    kept = {key: value for key, value in schema.items() if key != "description"}
    if "items" in kept:
        kept["items"] = _abridged(kept["items"], levels)
    if "properties" in kept:
        kept["properties"] = {name: _abridged(value, levels - 1) for name, value in kept["properties"].items()}
    return kept


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
    SCHEMAS.write_text(schemas(), encoding="utf-8", newline="\n")
