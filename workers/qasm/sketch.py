"""The values that a forecast follows, as functions of a frame: a list with a slot for each number or bit.

Wherever a value is given, it is the one that the lowering would find. What is not followed (aliases, slices, tables)
raises `Unfollowed`, and what the lowering would leave to the run raises `Measured`.
"""

from collections import ChainMap
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from openqasm3 import ast

from workers.qasm import expressions, functions, operators
from workers.qasm.program import Expr
from workers.qasm.values import BIT, BOOL, Type, Value, as_expr, converted, lifted, whole

Frame = Any
Reader = Callable[[Frame], Any]


class Unfollowed(Exception):
    """The class itself fills the slot of such a value."""


class Measured(Unfollowed):
    pass


@dataclass
class Tally:
    """What the sketches of one circuit share. No variable with an alias is followed, nor an array given to a call."""

    version: int
    aliased: set[str]
    passed: set[str]
    steps: int = 0


class Slots(NamedTuple):
    type: Type
    numbers: range
    is_array: bool = False


def computed(type: Type, reader: Reader) -> Value:
    return Value(type, Expr(frozenset(), reader))


def _content(slot: int, frame: Frame) -> Any:
    if type(data := frame[slot]) is type:
        raise data
    return data


def value_in(variable: Slots) -> Value:
    first, stop = variable.numbers.start, variable.numbers.stop

    def spelt(frame: Frame) -> int:
        bits, number = frame[first:stop], 0
        if type in map(type, bits):
            raise Measured if Measured in bits else Unfollowed
        for bit in reversed(bits):
            number += number + bit
        return number

    return computed(variable.type, spelt if variable.type.kind == "bits" else partial(_content, first))


def contents(value: Value, target: Type) -> Callable[[Frame], list[Any]]:
    """What the slots of a variable hold once it is given that value."""
    reader, is_register = as_expr(converted(value, target, cast=True).data).evaluate, target.kind == "bits"
    positions = range(target.size)

    def evaluate(frame: Frame) -> list[Any]:
        try:
            data = reader(frame)
        except Unfollowed as reason:
            # Some bits of a measured register may still be known to the lowering.
            return [Unfollowed] * target.size if is_register else [type(reason)]
        return [data >> k & 1 for k in positions] if is_register else [data]

    return evaluate


class Sketch:
    """The names of the top level or of one definition. A register of qubits stands for its size."""

    def __init__(self, names: dict[str, Any], tally: Tally, call: Callable[["Sketch", Any], Value | None]) -> None:
        self.names = ChainMap(names)
        self.size = 0
        self.tally = tally
        self._call = call

    def allot(self, type: Type) -> Slots:
        first, self.size = self.size, self.size + (type.size if type.kind == "bits" else 1)
        return Slots(type, range(first, self.size))

    def type_of(self, node: Any) -> Type:
        return expressions.declared_type(node, lambda size, least: self.known_integer(size))

    def known_integer(self, node: ast.Expression) -> int:
        if isinstance(number := whole(self.value(node)), Expr):
            raise Unfollowed
        return int(number)

    def integer(self, node: ast.Expression) -> Reader:
        return as_expr(whole(self.value(node))).evaluate

    def truth(self, node: ast.Expression) -> Reader:
        return as_expr(converted(self.value(node), BOOL).data).evaluate

    def variable(self, node: ast.QASMNode) -> Slots:
        found = self.names.get(node.name) if isinstance(node, ast.Identifier) else None
        if not isinstance(found, Slots) or found.is_array:
            raise Unfollowed
        return found

    def element(self, name: ast.QASMNode, index: Any) -> tuple[Type, Reader]:
        """The type and the slot of a register's bit or of an array's element."""
        found = self.names.get(name.name) if isinstance(name, ast.Identifier) else None
        if not isinstance(found, Slots) or not (found.is_array or found.type.kind == "bits"):
            raise Unfollowed
        position = self._position(index)
        return found.type if found.is_array else BIT, lambda frame: found.numbers[position(frame)]

    def _position(self, index: Any) -> Reader:
        if not isinstance(index, list) or len(index) != 1:
            raise Unfollowed
        return self.integer(index[0])

    def _indexed(self, name: ast.QASMNode, index: Any) -> Value:
        with suppress(Unfollowed):
            type, slot = self.element(name, index)
            return computed(type, lambda frame: _content(slot(frame), frame))
        number, position = self.value(name), self._position(index)
        read, positions = as_expr(number.data).evaluate, range(number.type.size)
        if not isinstance(name, ast.Identifier) or number.type.kind not in ("bits", "int", "uint", "angle"):
            raise Unfollowed
        return computed(BIT, lambda frame: read(frame) >> positions[position(frame)] & 1)

    def value(self, node: Any) -> Value:
        match node:
            case ast.Identifier():
                found = self.names.get(node.name)
                return found if isinstance(found, Value) else value_in(self.variable(node))
            case ast.IndexExpression(collection=name, index=index) | ast.IndexedIdentifier(name=name, indices=[index]):
                return self._indexed(name, index)
            case ast.BinaryExpression() if node.op.name in ("&&", "||"):
                return self._logical(node)
            case ast.BinaryExpression():
                return self.operation(node.op.name, node.lhs, node.rhs)
            case ast.UnaryExpression():
                operand = self.value(node.expression)
                result, function = operators.unary(node.op.name, operand.type)
                return Value(result, lifted(function, operand.data))
            case ast.Cast():
                return converted(self.value(node.argument), self.type_of(node.type), cast=True)
            case ast.FunctionCall() if functions.ARITIES.get(node.name.name) == len(node.arguments):
                return functions.apply(node.name.name, [self.value(argument) for argument in node.arguments])
            case ast.FunctionCall() if returned := self._call(self, node):
                return returned
        if type(node) not in expressions.LITERALS:
            raise Unfollowed
        return expressions.LITERALS[type(node)](None, node)

    def operation(self, symbol: str, lhs: Any, rhs: Any) -> Value:
        left, right = self.value(lhs), self.value(rhs)
        if symbol in ("/", "**") and self.tally.version == 2:
            raise Unfollowed
        if symbol in operators.BITWISE:
            left, right = expressions.of_one_width(lhs, left, rhs, right)
        result, function = operators.binary(symbol, left.type, right.type)
        return Value(result, lifted(function, left.data, right.data))

    def _logical(self, node: ast.BinaryExpression) -> Value:
        left, right, settling = self.truth(node.lhs), self.truth(node.rhs), int(node.op.name == "||")

        def evaluate(frame: Frame) -> Any:
            try:
                first = left(frame)
            except Measured:
                if right(frame) != settling:
                    raise
                return settling
            return settling if first == settling else right(frame)

        return computed(BOOL, evaluate)
