"""Reads JSON that may hold comments and trailing commas, as VS Code's does, and changes one value in its text."""

import json
import re
from collections.abc import Sequence
from typing import Any

_STRING = r'("(?:\\.|[^"\\])*")'
_COMMENT = re.compile(_STRING + r"|//[^\r\n]*|/\*[\s\S]*?\*/")
_TRAILING_COMMA = re.compile(_STRING + r"|,(?=\s*[}\]])")
_KEY = re.compile(r"[\s,]*" + _STRING + r"\s*:\s*")
_INDENT = "  "


def loads(text: str) -> Any:
    return json.loads(_as_json(text))


def with_value(text: str, keys: Sequence[str], value: object) -> str:
    """Every other character stays. The text holds an object, and so does each key on the way that is there."""
    plain, newline = _as_json(text), "\r\n" if "\r\n" in text else "\n"
    start = plain.index("{")
    for depth, key in enumerate(keys, 1):
        members, margin = _members(plain, start), newline + _INDENT * depth
        if key not in members:
            for inner in reversed(keys[depth:]):
                value = {inner: value}
            after = "," if members else newline + _INDENT * (depth - 1)
            added = f"{margin}{json.dumps(key)}: {_written(value, margin)}{after}"
            return text[: start + 1] + added + text[start + 1 :]
        start, end = members[key]
    return text[:start] + _written(value, margin) + text[end:]


def _as_json(text: str) -> str:
    """With spaces for what JSON lacks, so that positions are the same."""
    for extra in (_COMMENT, _TRAILING_COMMA):
        text = extra.sub(lambda found: found[1] or re.sub(r"\S", " ", found[0]), text)
    return text


def _members(plain: str, start: int) -> dict[str, tuple[int, int]]:
    """Where each value starts and ends, in the object that opens at `start`."""
    members, end = {}, start + 1
    while key := _KEY.match(plain, end):
        _, end = json.JSONDecoder().raw_decode(plain, key.end())
        members[json.loads(key[1])] = (key.end(), end)
    return members


def _written(value: object, margin: str) -> str:
    return json.dumps(value, indent=_INDENT, ensure_ascii=False).replace("\n", margin)
