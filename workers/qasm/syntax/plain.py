"""A shortcut past the reference parser for the commonest statements, on which it spends most of a load.

It builds the very nodes that the reference parser would, and leaves every other statement, and every error, to it.
"""

import re
from typing import Any, TypeVar

from openqasm3 import ast

from workers.qasm.text.tokens import Token

_Node = TypeVar("_Node", bound=ast.QASMNode)
_Operand = ast.Identifier | ast.IndexedIdentifier

# One character for each token, so that a regular expression can tell a statement's shape.
_LETTERS = {
    **{symbol: symbol for symbol in "[]();,=-*/"},
    **{"name": "n", "integer": "1", "real": "f", "physical": "$", "string": "s", "->": ">"},
    **{"include": "I", "qubit": "Q", "bit": "B", "qreg": "q", "creg": "c", "measure": "M", "barrier": "W"},
}
_TARGET = r"n(?:\[[1n]\])?"
_OPERAND = rf"(?:{_TARGET}|\$)"
_OPERANDS = rf"{_OPERAND}(?:,{_OPERAND})*"
_PRODUCT = r"-?[1fn](?:[*/]-?[1fn])*"
_SHAPE = re.compile(
    rf"""(?: (?P<gate>n(?:\({_PRODUCT}(?:,{_PRODUCT})*\))?{_OPERANDS})
    | (?P<assigned>{_TARGET}=M{_OPERAND}) | (?P<arrow>M{_OPERAND}>{_TARGET}) | (?P<barrier>W{_OPERANDS})
    | (?P<declaration>[QB](?:\[1\])?n|[qc]n\[1\]) | (?P<include>Is) );""",
    re.VERBOSE,
)


class PlainReader:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._shapes = "".join([_LETTERS.get(token.kind, "?") for token in tokens])
        self._next = 0

    def read(self, start: int) -> ast.QASMNode | None:
        """The statement that starts at that token, if it is a plain one."""
        if self._tokens[start].kind == "pragma":
            self._next = start + 1
            return self._spanning(start, ast.Pragma(self._tokens[start].text.partition("pragma")[2].strip()))
        match = _SHAPE.match(self._shapes, start)
        if match is None:
            return None
        self._next = start
        statement = self._statement(match.lastgroup)
        self._next = match.end()
        return self._spanning(start, statement)

    def _statement(self, shape: str | None) -> ast.Statement:
        if shape == "gate":
            name, arguments = self._name(), []
            while self._skip("(,"):
                arguments.append(self._product())
            self._skip(")")
            return ast.QuantumGate([], name, arguments, self._operands())
        if shape == "assigned":
            target = self._operand()
            self._skip("=")
            return ast.QuantumMeasurementStatement(self._measurement(), target)
        if shape == "arrow":
            measurement = self._measurement()
            self._skip(">")
            return ast.QuantumMeasurementStatement(measurement, self._operand())
        keyword = self._take()
        if shape == "barrier":
            qubits: list[Any] = self._operands()
            return ast.QuantumBarrier(qubits)
        if shape == "include":
            return ast.Include(self._take()[1:-1])
        start = self._next - 1
        size, name = self._index(), self._name()
        size = size or self._index()
        if keyword in ("qubit", "qreg"):
            return ast.QubitDeclaration(name, size)
        return ast.ClassicalDeclaration(self._spanning(start, ast.BitType(size)), name, None)

    def _measurement(self) -> ast.QuantumMeasurement:
        start = self._next
        self._skip("M")
        return self._spanning(start, ast.QuantumMeasurement(self._operand()))

    def _operands(self) -> list[_Operand]:
        operands = [self._operand()]
        while self._skip(","):
            operands.append(self._operand())
        return operands

    def _operand(self) -> _Operand:
        start, name, index = self._next, self._name(), self._index()
        return name if index is None else self._spanning(start, ast.IndexedIdentifier(name, [[index]]))

    def _index(self) -> ast.Expression | None:
        if not self._skip("["):
            return None
        index = self._factor()
        self._next += 1
        return index

    def _product(self) -> ast.Expression:
        start, product = self._next, self._factor()
        while self._shapes[self._next] in "*/":
            operator = ast.BinaryOperator[self._take()]
            product = self._spanning(start, ast.BinaryExpression(operator, product, self._factor()))
        return product

    def _factor(self) -> ast.Expression:
        start, letter = self._next, self._shapes[self._next]
        if letter == "n":
            return self._name()
        text = self._take()
        if letter == "-":
            return self._spanning(start, ast.UnaryExpression(ast.UnaryOperator["-"], self._factor()))
        return self._spanning(start, ast.IntegerLiteral(int(text)) if letter == "1" else ast.FloatLiteral(float(text)))

    def _name(self) -> ast.Identifier:
        return self._spanning(self._next, ast.Identifier(self._take()))

    def _take(self) -> str:
        self._next += 1
        return self._tokens[self._next - 1].text

    def _skip(self, letters: str) -> bool:
        found = self._shapes[self._next] in letters
        self._next += found
        return found

    def _spanning(self, start: int, node: _Node) -> _Node:
        node.span = ast.Span(start, 0, self._next - 1, 0)
        return node
