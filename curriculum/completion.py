"""Gates alone, as they are typed in a chat, put into an exercise's starter."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_LONGEST = 10_000  # The server runs these patterns itself, and some are slow on a very long text.
_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_STANDS_ALONE = re.compile(
    r"openqasm|\b(?:include|import)\b|(?<![(,])(?<!, )\b(?:qubit|qreg)\b|\$\d|\w\.[a-z_]+\(|\"cols\"", re.IGNORECASE
)
_STATEMENT = re.compile(r";|[\w)] +\w+\[\d+\]|^\w+ q$")
_MEASUREMENT = re.compile(r"(?:^|;)\s*(?:(\w[^;=\s]*)\s*=\s*measure\b[^;]*|measure\b[^;]*->\s*([^;\s]+)\s*)(?=;)")


class Completion(NamedTuple):
    """What was typed, with the starter's text before and after it."""

    head: str
    typed: str
    tail: str

    @property
    def circuit(self) -> str:
        return "".join(self)

    @property
    def head_on_one_line(self) -> str:
        """Empty for Python, whose blocks cannot share a line."""
        return "" if self.is_python else " ".join(_COMMENT.sub(" ", self.head).split()) + " "

    @property
    def is_python(self) -> bool:
        return self.head.startswith("from ")


def completion_of(answer: str, starter: str, solution: str | None) -> Completion | None:
    """None for an answer that stands alone, or that is no list of statements."""
    if len(answer) > _LONGEST:
        return None
    code = _COMMENT.sub(" ", answer).strip()
    if _STANDS_ALONE.search(code) or not _STATEMENT.search(code):
        return None
    lines = starter.splitlines(keepends=True)
    start, stop = _gap(lines, solution)
    tail = lines[stop:]
    if "measure" in code.rstrip(";`\n ").rpartition(";")[2]:
        # The starter's own readout would overwrite the one that ends the answer.
        written = _measured(code)
        tail = [line for line in tail if not any(_overlap(a, b) for a in _measured(_code(line)) for b in written)]
    return Completion("".join(lines[:start]).rstrip("\n") + "\n", answer.rstrip() + "\n", "".join(tail))


def _gap(lines: Sequence[str], solution: str | None) -> tuple[int, int]:
    """The lines of the starter that an answer takes the place of: where the solution departs from it."""
    numbers = [number for number, line in enumerate(lines) if _code(line)]
    given = [_code(lines[number]) for number in numbers]
    if solution is None:
        before = max((rank + 1 for rank, line in enumerate(given) if not _measured(line)), default=0)
        after = len(given) - before
    else:
        solved = [code for line in solution.splitlines() if (code := _code(line))]
        before, after = _shared(given, solved), _shared(given[::-1], solved[::-1])
    numbers.append(len(lines))
    if before + after < len(given):
        return numbers[before], numbers[len(given) - after]
    # The solution only adds lines, and they may fit in several places. A comment marks the one that is meant.
    places = numbers[len(given) - after : before + 1]
    marked = [place for place in places if "".join(lines[:place]).rstrip().rpartition("\n")[2].lstrip()[:2] == "//"]
    place = (marked or places)[-1]
    return place, place


def _shared(lines: Sequence[str], others: Sequence[str]) -> int:
    pairs = enumerate(zip(lines, others, strict=False))
    return next((rank for rank, (line, other) in pairs if line != other), min(len(lines), len(others)))


def _code(line: str) -> str:
    return " ".join(_COMMENT.sub(" ", line).split())


def _measured(code: str) -> list[str]:
    """The bits and registers that these statements measure into."""
    return [assigned or pointed for assigned, pointed in _MEASUREMENT.findall(code)]


def _overlap(one: str, other: str) -> bool:
    return one == other or one == other.partition("[")[0] or other == one.partition("[")[0]
