"""Drives the language's reference parser over our tokens, one top-level statement at a time.

Each token is shown to it as a line of its own, so the spans of its nodes hold token numbers.
"""

from collections.abc import Iterator
from typing import Any, NoReturn

from antlr4 import PredictionMode
from antlr4.error.ErrorStrategy import BailErrorStrategy
from openqasm3 import ast
from openqasm3 import parser as reference

from workers import limits
from workers.qasm.errors import LimitError, QasmError, Report, extent
from workers.qasm.syntax import syntax_errors
from workers.qasm.syntax.plain import PlainReader
from workers.qasm.text.tokens import KEYWORDS, Token

_Grammar: Any = vars(reference)["qasm3Parser"]
_Visitor: Any = reference.QASMNodeVisitor

_KINDS = {
    **{keyword.upper(): keyword for keyword in KEYWORDS - {"true", "false"}},
    **{"LBRACKET": "[", "RBRACKET": "]", "LBRACE": "{", "RBRACE": "}", "LPAREN": "(", "RPAREN": ")", "COLON": ":"},
    **{"SEMICOLON": ";", "COMMA": ",", "EQUALS": "=", "ARROW": "->", "PLUS": "+", "DOUBLE_PLUS": "++", "MINUS": "-"},
    **{"ASTERISK": "*", "DOUBLE_ASTERISK": "**", "SLASH": "/", "PERCENT": "%", "PIPE": "|", "DOUBLE_PIPE": "||"},
    **{"AMPERSAND": "&", "DOUBLE_AMPERSAND": "&&", "CARET": "^", "AT": "@", "TILDE": "~", "EXCLAMATION_POINT": "!"},
    **{"EqualityOperator": "== !=", "ComparisonOperator": "< > <= >=", "BitshiftOperator": "<< >>", "DIM": "#dim"},
    **{"CompoundAssignmentOperator": "+= -= *= /= &= |= ^= <<= >>= %= **=", "BooleanLiteral": "true false"},
    **{"DecimalIntegerLiteral": "integer", "BinaryIntegerLiteral": "binary", "OctalIntegerLiteral": "octal"},
    **{"HexIntegerLiteral": "hexadecimal", "FloatLiteral": "real", "ImaginaryLiteral": "imaginary"},
    **{"TimingLiteral": "timing", "BitstringLiteral": "bitstring", "StringLiteral": "string"},
    **{"Identifier": "name", "HardwareQubit": "physical", "EOF": "eof"},
}
_TYPES = {kind: getattr(_Grammar, name) for name, kinds in _KINDS.items() for kind in kinds.split()}
_REFUSED_BY_NAME = ("extern", "defcal", "defcalgrammar", "cal")
# The checks that the reference visitor makes itself, by a word of its message.
_VISITOR_CHECKS = {
    "gphase": "qasm-gphase-form",
    "size must": "qasm-size-not-positive",
    "dimensions": "qasm-size-not-positive",
    "default": "qasm-switch-form",
    "sizeof": "qasm-sizeof-form",
}


def statements(report: Report) -> Iterator[ast.QASMNode]:
    """The top-level statements, up to the first one that cannot be read."""
    plain, parser, index = PlainReader(report.tokens), None, 0
    while report.tokens[index].kind != "eof":
        statement = plain.read(index)
        if statement is None:
            parser = parser or _Parser(report, plain)
            statement = parser.read(index)
        index = extent(statement)[1] + 1
        yield statement


class _Word:
    """A token as the parser reads it."""

    __slots__ = ("line", "text", "tokenIndex", "type")
    channel = column = start = stop = 0

    def __init__(self, token: Token, index: int) -> None:
        # No rule of the grammar accepts a dot, so it can stand for whatever is not a token of the language.
        self.type = _TYPES.get(token.kind, _Grammar.DOT)
        self.text = token.text
        self.line = self.tokenIndex = index


class _Stream:
    """What the parser needs of a token stream."""

    def __init__(self, tokens: list[Token]) -> None:
        self._words = [_Word(token, index) for index, token in enumerate(tokens)]
        self.index = 0

    def LT(self, ahead: int) -> _Word:
        return self._words[self.index + ahead - (ahead > 0)]

    def LA(self, ahead: int) -> int:
        return int(self._words[self.index + ahead - (ahead > 0)].type)

    def get(self, index: int) -> _Word:
        return self._words[index]

    def consume(self) -> None:
        self.index += 1

    def seek(self, index: int) -> None:
        self.index = index

    def mark(self) -> int:
        return 0

    def release(self, marker: int) -> None:
        """Nothing is ever dropped from the stream."""


class _StopAtFirstError(BailErrorStrategy):  # type: ignore[misc]
    def reportError(self, parser: "_Parser", error: Any) -> NoReturn:
        parser.stuck_at(error.offendingToken.tokenIndex)

    def recoverInline(self, parser: "_Parser") -> NoReturn:
        parser.stuck_at(parser.getCurrentToken().tokenIndex)


class _AlreadyRead(_Grammar.StatementOrScopeContext):  # type: ignore[misc]
    def __init__(self, parser: "_Parser", parent: Any, statement: ast.QASMNode) -> None:
        super().__init__(parser, parent)
        self._statement = statement

    def accept(self, visitor: Any) -> ast.QASMNode:
        return self._statement


class _Parser(_Grammar):  # type: ignore[misc]
    def __init__(self, report: Report, plain: PlainReader) -> None:
        super().__init__(_Stream(report.tokens))
        self._interp.predictionMode = PredictionMode.SLL
        self._errHandler = _StopAtFirstError()
        self._report = report
        self._plain = plain
        self._starts: list[int] = []
        self._depth = 0

    def read(self, index: int) -> ast.QASMNode:
        self._input.seek(index)
        try:
            statement: ast.QASMNode = _Builder().visit(self.statementOrScope())
        except reference.QASM3ParsingError as error:
            key = next((key for word, key in _VISITOR_CHECKS.items() if word in str(error)), "qasm-type-form")
            raise QasmError(key, self._report.tokens[error.line or index]) from None
        return statement

    def stuck_at(self, index: int) -> NoReturn:
        raise syntax_errors.explain(self._report, self._starts[-1], index)

    def statementOrScope(self) -> Any:
        index = self._input.index
        token = self._report.tokens[index]
        if token.kind in _REFUSED_BY_NAME:
            raise QasmError("qasm-unsupported", token, word=token.text)
        # The braces of an `if` or a loop are the same level as their statement.
        level = token.kind != "{" or self._ctx is None or isinstance(self._ctx, _Grammar.ScopeContext)
        if level and self._depth > limits.NESTING:
            raise LimitError("qasm-too-deep", token, limit=limits.NESTING)
        if self._ctx is not None and (statement := self._plain.read(index)):
            self._input.seek(extent(statement)[1] + 1)
            return self._ctx.addChild(_AlreadyRead(self, self._ctx, statement))
        self._starts.append(index)
        self._depth += level
        tree = super().statementOrScope()
        self._depth -= level
        self._starts.pop()
        return tree


class _Builder(_Visitor):  # type: ignore[misc]
    """Where a statement may stand is checked by the lowering, which has the words for it."""

    def __init__(self) -> None:
        super().__init__()
        self._contexts: list[list[Any]] = [[]]

    def _in_global_scope(self) -> bool:
        return True

    _in_loop = _in_subroutine = _in_global_scope

    def _in_gate(self) -> bool:
        return False

    def visitAssignmentStatement(self, tree: Any) -> Any:
        statement = super().visitAssignmentStatement(tree)
        if isinstance(statement, ast.QuantumMeasurementStatement) and tree.op.text != "=":
            # The reference visitor reads `c ^= measure q` as `c = measure q`.
            parts: Any = (statement.target, ast.AssignmentOperator[tree.op.text], statement.measure)
            return ast.ClassicalAssignment(*parts)
        return statement

    def visitArgumentDefinition(self, tree: Any) -> Any:
        if not (tree.CREG() and tree.designator()):
            return super().visitArgumentDefinition(tree)
        # The reference visitor raises on `creg c[2]`.
        parts: Any = ast.BitType(self.visit(tree.designator())), ast.Identifier(tree.Identifier().getText())
        argument = ast.ClassicalArgument(*parts)
        argument.span = argument.type.span = reference.get_span(tree)
        argument.name.span = reference.get_span(tree.Identifier())
        return argument
