"""The tokens around a syntax error."""

from workers.qasm.errors import QasmError, Report
from workers.qasm.text.tokens import STATEMENT_ENDS, Token

CLOSERS = {"(": ")", "[": "]", "{": "}"}


class ParseFailure:
    """A statement that starts at one token and cannot go on at another."""

    def __init__(self, report: Report, start: int, index: int) -> None:
        self.source, self.tokens, self.start, self.index = report.source, report.tokens, start, index
        self.first, self.token, self.previous = self.tokens[start], self.at(0), self.at(-1)
        self.read = self.tokens[start:index]
        ends = (k for k in range(index, len(self.tokens)) if self.tokens[k].kind in STATEMENT_ENDS)
        self.rest = self.tokens[index : next(ends, len(self.tokens) - 1)]
        self.open = unclosed(self.read)

    def at(self, offset: int) -> Token:
        index = self.index + offset
        return self.tokens[index] if 0 <= index < len(self.tokens) else Token("eof", "", 0, 0)

    def starts_line(self, offset: int) -> bool:
        return "\n" in self.source.text[self.at(offset - 1).stop : self.at(offset).start]

    def quote(self, tokens: list[Token]) -> str:
        return self.source.quote(tokens[0].start, tokens[-1].stop) if tokens else ""


def decimal_comma(tokens: list[Token]) -> QasmError | None:
    """The first comma that stands between digits with no space, as in `1,57`."""
    for whole, comma, fraction in zip(tokens, tokens[1:], tokens[2:], strict=False):
        between_digits = whole.kind == "integer" and comma.kind == "," and fraction.kind in ("integer", "real")
        if between_digits and fraction.start == whole.stop + 1 and "." not in fraction.text:
            written = f"{whole.text},{fraction.text}"
            return QasmError("qasm-decimal-comma", comma, written=written, suggestion=written.replace(",", "."))
    return None


def unclosed(tokens: list[Token]) -> list[Token]:
    opened = []
    for token in tokens:
        if token.kind in CLOSERS:
            opened.append(token)
        elif opened and token.kind == CLOSERS[opened[-1].kind]:
            opened.pop()
    return opened
