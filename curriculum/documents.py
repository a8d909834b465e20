"""One file of a course as plain data, with the line of each value."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from curriculum.catalogue import say

if TYPE_CHECKING:
    from yaml import MarkedYAMLError

FILE_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32

Trail = tuple[str | int, ...]

# Causes of a syntax error that the parser's own words do not name, by how their line starts.
_UNSEEN_CAUSES = {
    r" *\t": "course-tab",
    r" *(?:-|(?:- )?\w+:)?[\xa0\u202f]": "course-no-break-space",
    r"```": "course-fence",
}


@dataclass(frozen=True)
class Fault:
    file: Path
    message: str
    line: int | None = None
    place: str = ""

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}" if self.line else str(self.file)
        return ": ".join(part for part in (where, self.place, self.message) if part)


class BrokenCourse(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults


@dataclass
class Document:
    file: Path
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Trail, int] = field(default_factory=dict)
    events: dict[Trail, Any] = field(default_factory=dict)
    """The YAML event that opens each value, which says how it was written."""

    def fault(self, trail: Trail, message: str) -> Fault:
        known = (trail[:length] for length in range(len(trail), -1, -1))
        line = next((self.lines[each] for each in known if each in self.lines), None)
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail)
        return Fault(self.file, message, line, place.lstrip("."))


def texts_in(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, str]]:
    if isinstance(value, str):
        yield trail, value
    elif isinstance(value, dict | list):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from texts_in(item, (*trail, step))


def field_of(trail: Trail) -> str:
    """`hints` for the trail of any hint."""
    return next((step for step in reversed(trail) if isinstance(step, str)), "")


def read_document(file: Path, folder: Path) -> Document:
    import yaml  # Late: a server starts, and gives progress, without reading a lesson.

    document = Document(file)
    try:
        if not file.exists() and not file.is_symlink():
            raise BrokenCourse(Fault(file, say("course-file-missing")))
        if not file.resolve().is_relative_to(folder.resolve()) or not file.is_file():
            raise BrokenCourse(Fault(file, say("course-outside-folder")))
        if file.stat().st_size > FILE_BYTES:
            raise BrokenCourse(Fault(file, say("course-file-too-large", mebibytes=FILE_BYTES >> 20)))
        content = file.read_bytes()
        data = _from_json(content) if file.suffix == ".json" else _from_yaml(content, document)
    except OSError as error:
        raise BrokenCourse(Fault(file, say("course-unreadable", cause=error.strerror or ""))) from None
    except (UnicodeError, yaml.reader.ReaderError):
        raise BrokenCourse(Fault(file, say("course-encoding"))) from None
    except json.JSONDecodeError as error:
        message = say("course-backslash") if "escape" in error.msg else say("course-json-syntax", cause=error.msg)
        raise BrokenCourse(Fault(file, message, error.lineno)) from None
    except ValueError as error:
        raise BrokenCourse(Fault(file, say("course-json-syntax", cause=str(error)))) from None
    except RecursionError:
        raise BrokenCourse(Fault(file, say("course-too-deep"))) from None
    except yaml.MarkedYAMLError as error:
        raise BrokenCourse(_syntax_fault(file, content, error)) from None
    if not isinstance(data, dict):
        raise BrokenCourse(Fault(file, say("course-not-a-table")))
    document.data = data
    return document


def _syntax_fault(file: Path, content: bytes, error: "MarkedYAMLError") -> Fault:
    problem, context = error.problem or "", error.context or ""
    # A quote or a bracket that is left open is only noticed further down.
    is_open = "quoted" in context or "flow" in context or "simple key" in context
    is_escape = "escape" in problem or "hex" in problem
    mark = error.context_mark if is_open and not is_escape else error.problem_mark
    line = mark.line + 1 if mark else 1
    if is_escape:
        return Fault(file, say("course-backslash"), line)
    lines = lines_of(content)
    for number in range(min(line, len(lines)), max(line - 2, 0), -1):
        for pattern, key in _UNSEEN_CAUSES.items():
            if re.match(pattern, lines[number - 1]):
                return Fault(file, say(key), number)
    return Fault(file, say("course-yaml-syntax", cause=problem), line)


def lines_of(content: bytes) -> list[str]:
    return content.decode(json.detect_encoding(content), errors="replace").splitlines()


def _from_json(content: bytes) -> Any:
    data = json.loads(content)
    # JSON can spell half a character, which no reply could carry: this raises on one.
    json.dumps(data, ensure_ascii=False).encode()
    return data


def _from_yaml(content: bytes, document: Document) -> Any:
    """Built from the parser's events, which give lines and let repeated keys and aliases be refused."""
    import yaml

    # Every scalar stays text, so that `011` is a bitstring and `no` a word; the models convert the rest.
    parsed = yaml.parse(content, yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader)
    events = (event for event in parsed if isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent))

    def refuse(event: Any, message: str) -> BrokenCourse:
        return BrokenCourse(Fault(document.file, message, event.start_mark.line + 1))

    def build(event: Any, trail: Trail) -> Any:
        document.lines.setdefault(trail, event.start_mark.line + 1)
        document.events[trail] = event
        if isinstance(event, yaml.AliasEvent):
            raise refuse(event, say("course-alias"))
        if len(trail) > MAX_DEPTH:
            raise refuse(event, say("course-too-deep"))
        if isinstance(event, yaml.ScalarEvent):
            return event.value
        items: list[Any] = []
        table: dict[str, Any] = {}
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            if isinstance(event, yaml.SequenceStartEvent):
                items.append(build(inner, (*trail, len(items))))
            elif not isinstance(inner, yaml.ScalarEvent):
                raise refuse(inner, say("course-not-a-table"))
            else:
                document.lines[*trail, inner.value] = inner.start_mark.line + 1  # type: ignore[union-attr]
                value = build(next(events), (*trail, inner.value))
                if not value and event.flow_style and (number := _cut_number(table, inner.value)):
                    raise refuse(inner, say("course-decimal-comma", value=number))
                if inner.value in table:
                    raise refuse(inner, say("course-key-twice", key=inner.value))
                table[inner.value] = value
        return items if isinstance(event, yaml.SequenceStartEvent) else table

    first = next(events, None)
    data = first and build(first, ())
    if second := next(events, None):
        raise refuse(second, say("course-two-documents"))
    return data


def _cut_number(table: dict[str, Any], key: str) -> str | None:
    """YAML reads {a: 0,5} as {a: 0} and a key 5 with no value."""
    number = f"{next(reversed(table.values()), '')},{key}"
    return number if re.fullmatch(r"[-+]?\d+,\d+.*", number) else None
