"""Valid YAML or JSON that does not say what its author meant, such as a text cut at a `#`."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from curriculum.catalogue import say
from curriculum.documents import Document, Fault, Trail, field_of, lines_of, texts_in
from curriculum.validation import TRANSLATABLE

CIRCUIT_FIELDS = frozenset({"example_circuit", "starter", "solution", "other_solutions", "circuit", "unitary"})
_TEXT_FIELDS = TRANSLATABLE | CIRCUIT_FIELDS

# What is left of \alpha, \beta, \rangle, \theta, \nu and their like once the backslash is read as an escape.
_ESCAPED = re.compile(r"[\x00\a\b\v\f\x1b\x85\u2028\u2029]|\r(?!\n)|\t(?:heta|imes|au|ext|ilde|frac|an|o)\b")
_ESCAPED_N = re.compile(r"\$[^$\n]*\n(?:u|eq?|abla|ot|otin)(?![a-zà-ÿ])[^$\n]*\$")


def notation_faults(document: Document) -> Iterator[Fault]:
    content = document.file.read_bytes()
    is_json = document.file.suffix == ".json"
    lines = lines_of(content)
    for trail, text in texts_in(document.data):
        event = document.events.get(trail)
        may_have_escapes = is_json or (isinstance(event, yaml.ScalarEvent) and event.style == '"')
        if may_have_escapes and (_ESCAPED.search(text) or _ESCAPED_N.search(text)):
            yield document.fault(trail, say("course-backslash"))
    if is_json:
        yield from (document.fault((), say("course-key-twice", key=key)) for key in _repeated_keys(content))
    for trail, event in document.events.items():
        if isinstance(event, yaml.ScalarEvent):
            message = _scalar_slip(trail, event, lines)
        else:
            message = _comma_slip(trail, document) if event.flow_style else None
        if message:
            yield document.fault(trail, message)


def _scalar_slip(trail: Trail, event: Any, lines: list[str]) -> str | None:
    if field_of(trail) not in _TEXT_FIELDS:
        return None
    if event.tag or event.anchor:
        return say("lint-first-word-lost", word=event.tag or f"&{event.anchor}")
    end = event.end_mark
    rest = lines[end.line][end.column :].strip() if end.line < len(lines) else ""
    if not event.style and rest.startswith("#"):
        return say("lint-cut-at-hash", lost=rest[:60])
    lines_are_joined = event.style in (">", "", None) and end.line > event.start_mark.line
    if field_of(trail) in CIRCUIT_FIELDS and lines_are_joined and re.search(r"//.*;", event.value):
        return say("lint-lines-joined")
    return None


def _comma_slip(trail: Trail, document: Document) -> str | None:
    """Between brackets or braces, a comma ends a value that has no quotes."""
    value: Any = document.data
    for step in trail:
        value = value[step]
    steps = list(value) if isinstance(value, dict) else range(len(value))
    items = [(step, document.events[*trail, step]) for step in steps]
    bare = [(*one, *other) for one, other in pairwise(items) if _is_bare(one[1]) and _is_bare(other[1])]
    if isinstance(value, dict):
        return next((say("lint-cut-at-comma", text=f"{a.value}, {key}") for _, a, key, b in bare if not b.value), None)
    if bare and field_of(trail) in _TEXT_FIELDS:
        return say("lint-cut-at-comma", text=f"{bare[0][1].value}, {bare[0][3].value}")
    # [0,6, 0,8]: only some of its commas have a space after them.
    tight = [f"{a.value},{b.value}" for _, a, _, b in bare if b.start_mark.index == a.end_mark.index + 1]
    decimals = [each for each in tight if re.fullmatch(r"-?0,\d+i?", each)]
    if decimals and len(tight) < len(bare) and {"statevector_check", "state", "unitary"} & set(trail[-3:]):
        return None if "qubits" in trail else say("course-decimal-comma", value=decimals[0])
    return None


def _is_bare(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style


def _repeated_keys(content: bytes) -> list[str]:
    repeated: list[str] = []

    def count(pairs: list[tuple[str, Any]]) -> None:
        repeated.extend(key for key, times in Counter(key for key, _ in pairs).items() if times > 1)

    json.loads(content, object_pairs_hook=count)
    return repeated
