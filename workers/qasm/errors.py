"""What can be wrong with a circuit, and how that is placed in its text and worded."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from openqasm3 import ast

from curriculum.catalogue import say
from workers import limits
from workers.program.program import Expr, Memory, Position, Site
from workers.qasm.text.source import Source, clipped
from workers.qasm.text.tokens import Token
from workers.refusal import Notice, Refusal

_WARNINGS = 20
_QUOTED_CHARACTERS = 100


class QasmError(Exception):
    """An error, or a warning if it is given to `Report.warn`. Its code is its catalogue key, less the topic.

    With no place, it takes that of the expression or statement at hand. A `suggestion` is code that the message
    quotes; `near` is a likely name, offered after the message.
    """

    def __init__(
        self,
        key: str,
        at: ast.QASMNode | Token | None = None,
        /,
        *,
        near: str | None = None,
        **values: str | int,
    ) -> None:
        super().__init__(key)
        self.key = key
        self.at = at
        self.near = near
        self.values = values

    def notice(self, site: Site) -> Notice:
        values = {
            name: clipped(value, _QUOTED_CHARACTERS) if isinstance(value, str) else value
            for name, value in self.values.items()
        }
        message = say(self.key, **values)
        suggestion = values.get("suggestion")
        if self.near:
            suggestion = clipped(self.near, _QUOTED_CHARACTERS)
            message = f"{message} {say('qasm-did-you-mean', suggestion=suggestion)}"
        code = self.key.removeprefix("qasm-").replace("-", "_")
        return site.notice(code, message, None if suggestion is None else str(suggestion))


class QasmValueError(QasmError):
    """Wrong with these values, so perhaps not wrong in code that they never reach."""


class LimitError(QasmError):
    """A limit is passed."""


# What Python's own arithmetic raises on a division by zero, an overflow, or an argument outside a function's domain.
NUMERIC_ERRORS = (ArithmeticError, ValueError)


def numeric_error(error: Exception, at: ast.QASMNode | None = None) -> QasmValueError:
    return QasmValueError("qasm-division-by-zero" if isinstance(error, ZeroDivisionError) else "qasm-not-finite", at)


def refusal(errors: Sequence[Notice], *, excess: bool = False) -> Refusal:
    first = errors[0]
    code = first.source_line.strip().lstrip("\ufeff")
    message = say(
        "qasm-refused" if code else "qasm-refused-blank",
        line=str(first.line),
        code=clipped(code, _QUOTED_CHARACTERS),
        text=first.message,
    )
    if len(errors) > 1:
        message = f"{message} {say('qasm-more-errors', count=len(errors) - 1)}"
    return Refusal("limit_exceeded" if excess else "invalid_circuit", message, errors)


def sealed(expr: Expr, site: Site) -> Expr:
    """The same expression, whose failures while the circuit runs are refusals placed at `site`."""
    if expr.copy_of is not None:
        return expr
    unsafe = expr.evaluate

    def evaluate(memory: Memory) -> Any:
        try:
            return unsafe(memory)
        except QasmError as error:
            raise refusal([error.notice(site)], excess=isinstance(error, LimitError)) from None
        except NUMERIC_ERRORS as error:
            raise refusal([numeric_error(error).notice(site)]) from None
        except RecursionError:
            raise refusal([LimitError("qasm-too-deep", limit=limits.NESTING).notice(site)], excess=True) from None

    return Expr(expr.reads, evaluate)


def nearest(name: str, candidates: Iterable[str]) -> str | None:
    by_lower_case = {candidate.lower(): candidate for candidate in sorted(candidates)}
    matches = get_close_matches(name.lower()[:_QUOTED_CHARACTERS], by_lower_case, n=4, cutoff=0.6)
    # A slip seldom touches the first letters: `cxx` is nearer to `cx` than to `rxx`.
    alike = [match for match in matches if match[0] == name[0].lower()]
    return by_lower_case[(alike or matches)[0]] if matches else None


def extent(node: ast.QASMNode) -> tuple[int, int]:
    """The numbers of a node's first and last tokens, which the parser records in place of lines."""
    assert node.span is not None
    return node.span.start_line, node.span.end_line


class Report:
    """Places nodes and tokens in the source, and gathers the warnings."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.tokens: list[Token] = []
        self._sites: dict[int, Site] = {}
        self._warnings: dict[object, QasmError] = {}

    def warn(self, error: QasmError) -> None:
        """A warning that is given again in the same words is kept once."""
        if len(self._warnings) < _WARNINGS:
            self._warnings.setdefault((error.key, *error.values.values()), error)

    def warnings(self) -> tuple[Notice, ...]:
        return tuple(sorted(map(self.notice, self._warnings.values()), key=lambda notice: notice.line))

    def notice(self, error: QasmError) -> Notice:
        return error.notice(self.place(error.at))

    def line(self, at: ast.QASMNode | Token) -> int:
        return self.place(at).line

    def place(self, at: ast.QASMNode | Token | None) -> Site:
        start = 0 if at is None else (at if isinstance(at, Token) else self.tokens[extent(at)[0]]).start
        return self.source.site(start, start)

    def quote(self, node: ast.QASMNode) -> str:
        first, last = extent(node)
        return self.source.quote(self.tokens[first].start, self.tokens[last].stop)

    def site(self, statement: ast.QASMNode) -> Site:
        first, last = extent(statement)
        site = self._sites.get(first)
        if site is None:
            stop = self.tokens[self._head_end(statement, first, last)].stop
            site = self._sites[first] = self.source.site(self.tokens[first].start, stop)
        return site

    def span(self, statement: ast.QASMNode) -> tuple[Position, Position]:
        """Of its first token and of its last."""
        last = self.tokens[extent(statement)[1]]
        return self.site(statement).position, self.source.site(last.start, last.stop).position

    def _head_end(self, statement: ast.QASMNode, first: int, last: int) -> int:
        match self.tokens[first].kind, statement:
            case "if", ast.BranchingStatement(condition=head):
                return extent(head)[1] + 1
            case "while", ast.WhileLoop(while_condition=head):
                return extent(head)[1] + 1
            case "for", ast.ForInLoop(set_declaration=values):
                return extent(values)[1] + isinstance(values, ast.RangeDefinition)
            case "gate" | "def" | "box" | "switch", _:
                return next(index for index in range(first, last) if self.tokens[index + 1].kind == "{")
        return max(first, last - 1)
