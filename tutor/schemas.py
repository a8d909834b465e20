"""JSON schemas that every client accepts: no references, and no nulls, since what is absent is left out."""

from typing import Any, Literal

from pydantic import BaseModel

from workers.refusal import Json

_EXACT_IN_JAVASCRIPT = 2**53 - 1


def flat_schema(model: type[BaseModel], mode: Literal["validation", "serialization"]) -> Json:
    schema = model.model_json_schema(mode=mode)
    definitions = schema.pop("$defs", {})

    def flatten(node: Json) -> Json:
        node = {key: value for key, value in node.items() if key != "title" and (key, value) != ("default", None)}
        # A client would round such a bound, and then refuse its own rounding. We still check it.
        node = {key: value for key, value in node.items() if not _is_too_large(value)}
        if "$ref" in node:
            return flatten(definitions[node.pop("$ref").rpartition("/")[2]] | node)
        if "anyOf" in node:
            (only,) = (option for option in node.pop("anyOf") if option.get("type") != "null")
            return flatten(only | node)
        inner: dict[str, Any] = {
            key: flatten(node[key]) for key in ("items", "additionalProperties") if isinstance(node.get(key), dict)
        }
        if "properties" in node:
            inner["properties"] = {name: flatten(value) for name, value in node["properties"].items()}
        return node | inner

    return flatten(schema)


def _is_too_large(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) > _EXACT_IN_JAVASCRIPT
