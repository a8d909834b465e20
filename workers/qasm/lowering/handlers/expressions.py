"""Evaluates expressions, as far as can be done before the circuit runs."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.program.program import Expr
from workers.qasm.classical import operators
from workers.qasm.classical.symbols import Variable
from workers.qasm.classical.values import (
    BIT,
    BOOL,
    COMPLEX,
    DURATION,
    FLOAT,
    INT,
    INTEGERS,
    UINT,
    UNKNOWN,
    Doubt,
    Type,
    Value,
    converted,
    lifted,
    wrapper,
)
from workers.qasm.errors import LimitError, QasmError, QasmValueError, extent
from workers.qasm.lowering import locations, paths
from workers.qasm.lowering.context import Context, Handlers
from workers.qasm.lowering.variables import read, undoubted, write

_SIZED = {ast.IntType: "int", ast.UintType: "uint", ast.FloatType: "float", ast.AngleType: "angle"}
_UNSIZED = {ast.BoolType: BOOL, ast.ComplexType: COMPLEX, ast.DurationType: DURATION, ast.StretchType: DURATION}
_NANOSECONDS = {"dt": 1j, "ns": 1, "us": 1e3, "ms": 1e6, "s": 1e9}
# An enumeration's own `name` and hash are slow enough to show in a long loop.
_SYMBOLS = {id(operator): operator.name for operator in ast.BinaryOperator}
DEVICE_DURATION = Value(DURATION, complex(math.nan, math.nan))


def size_of(context: Context, node: ast.Expression, least: int = 1) -> int:
    size = locations.known_integer(context, node)
    if size < least:
        raise QasmValueError("qasm-size-not-positive", node)
    if not isinstance(node, ast.IntegerLiteral):
        context.has_computed_sizes = True
        for name in sorted(context.survey([node]).read):
            if isinstance(variable := context.find(name), Variable) and not variable.shape:
                context.report.warn(QasmError("qasm-size-not-constant", node, name=name))
    return size


def type_of(context: Context, node: Any) -> Type:
    if type(node) in _UNSIZED:
        return _UNSIZED[type(node)]
    if isinstance(node, ast.BitType):
        if node.size is None:
            return BIT
        if (size := size_of(context, node.size, least=0)) > limits.BITS:
            raise LimitError("qasm-too-many-bits", node, limit=limits.BITS)
        return Type("bits", size)
    if type(node) not in _SIZED:
        raise QasmError("qasm-type-form", node)
    width = None if node.size is None else size_of(context, node.size)
    if width is not None and width > limits.NUMBER_BITS:
        raise LimitError("qasm-type-too-wide", node, limit=limits.NUMBER_BITS)
    return INT if (result := Type(_SIZED[type(node)], width)) == INT else result


def truth(context: Context, node: ast.Expression) -> int | Expr:
    value = context.value(node)
    data: int | Expr = (value if value.type is BOOL else converted(value, BOOL)).data
    return data


def combined(context: Context, node: ast.BinaryExpression, left: Value, right: Value) -> Value:
    symbol = _SYMBOLS[id(node.op)]
    if symbol in ("+", "-", "*") or (symbol == "%" and not left.doubts and not right.doubts):
        doubts = left.doubts + right.doubts
    elif symbol in operators.COMPARISONS:
        doubts = ()
        if symbol in ("==", "!=") and (left.type is not INT or right.type is not INT):
            _check_equality(context, node, left, right)
        if left.type is not right.type:
            _check_signs(context, node, left, right)
    else:
        left, right, doubts = _prepared(context, node, left, right)
    result, function = operators.binary(symbol, left.type, right.type)
    if isinstance(left.data, Expr) or isinstance(right.data, Expr):
        return Value(result, lifted(function, left.data, right.data), doubts)
    return Value(result, function(left.data, right.data), doubts)


def _prepared(
    context: Context, node: ast.BinaryExpression, left: Value, right: Value
) -> tuple[Value, Value, tuple[Doubt, ...]]:
    """The operands as the operator is to take them, and the doubts about its result."""
    symbol, doubts = _SYMBOLS[id(node.op)], left.doubts + right.doubts
    if symbol == "/" and right.data == 0:
        undoubted(context, 0, right.doubts)
    if left.type.kind not in INTEGERS or right.type.kind not in INTEGERS:
        return left, right, doubts
    if symbol in ("/", "**"):
        if context.dialect.version == 2 or (symbol == "**" and right.known and right.data < 0):
            return converted(left, FLOAT), right, doubts
        remainder = lifted(lambda a, b: a % b, left.data, right.data) if symbol == "/" else 0
        if remainder:
            doubts += (Doubt(node, remainder if isinstance(remainder, Expr) else None),)
        return left, right, doubts
    if symbol not in operators.BITWISE:
        return left, right, ()
    doubts = ()
    if symbol == "^" and left.type == INT and (right.type.kind in ("int", "uint")):
        if isinstance(node.lhs, ast.IntegerLiteral) or (left.known and isinstance(node.rhs, ast.IntegerLiteral)):
            doubts = (Doubt(node, None),)
        if context.report.quote(node.lhs) in ("2", "10"):
            power = f"{context.report.quote(node.lhs)}**{context.report.quote(node.rhs)}"
            context.report.warn(QasmError("qasm-caret", node, suggestion=power))
    return _as_wide_as(node.lhs, left, right), _as_wide_as(node.rhs, right, left), doubts


def _as_wide_as(node: ast.Expression, number: Value, pattern: Value) -> Value:
    """A literal beside a bit pattern takes its width, so that `~(c & 1)` keeps that width."""
    if isinstance(node, ast.IntegerLiteral) and pattern.type.kind != "int" and node.value < 1 << pattern.type.size:
        return Value(pattern.type, number.data)
    return number


def _check_equality(context: Context, node: ast.BinaryExpression, left: Value, right: Value) -> None:
    for literal, other, value in ((node.rhs, node.lhs, left), (node.lhs, node.rhs, right)):
        type = value.type
        if isinstance(literal, ast.BitstringLiteral) and type.kind in ("bit", "bits") and literal.width != type.size:
            raise QasmValueError("qasm-bit-sizes-differ", literal, given=literal.width, wanted=type.size)
        bounded = type.kind in INTEGERS and type not in (INT, UINT)
        if isinstance(literal, ast.IntegerLiteral) and bounded and wrapper(type)(literal.value) != literal.value:
            code = context.report.quote(other)
            context.report.warn(
                QasmError("qasm-never-equal", literal, code=code, type=str(type), value=str(literal.value))
            )


def _check_signs(context: Context, node: ast.BinaryExpression, left: Value, right: Value) -> None:
    if operators.unsigned_type(left.type, right.type) and any(side.known and side.data < 0 for side in (left, right)):
        context.report.warn(QasmError("qasm-unsigned-comparison", node, code=context.report.quote(node)))


def _binary(context: Context, node: ast.BinaryExpression) -> Value:
    if _SYMBOLS[id(node.op)] in ("&&", "||"):
        return (
            read(context, locations.joined(context, node), node) if _joins(context, node) else _logical(context, node)
        )
    if type(node.rhs) is ast.FunctionCall and node.rhs.name.name == "in":
        return _membership(context, node.lhs, node.rhs.arguments)
    return combined(context, node, context.value(node.lhs), context.value(node.rhs))


def _joins(context: Context, node: ast.BinaryExpression) -> bool:
    """Whether its `||` was written `++`."""
    between = context.report.tokens[extent(node.lhs)[1] + 1 : extent(node.rhs)[0]]
    return any(context.report.source.text.startswith("++", token.start) for token in between)


def _membership(context: Context, item: ast.Expression, members: Sequence[ast.Expression]) -> Value:
    numbers = [locations.integer(context, node) for node in (item, *members)]
    return Value(BOOL, lifted(lambda number, *others: int(number in others), *numbers))


def _logical(context: Context, node: ast.BinaryExpression) -> Value:
    """The right side is evaluated only if the left does not settle the result."""
    left, settling = truth(context, node.lhs), int(node.op.name == "||")
    if not isinstance(left, Expr):
        if left != settling:
            return Value(BOOL, truth(context, node.rhs))
        context.rehearse_once([node.rhs], lambda: _check(context, node.rhs))
        return Value(BOOL, left)
    if context.memory.rehearsing:
        context.rehearse(lambda: _check(context, node.rhs))
        context.memory.forget(context.changed_by([node.rhs]))
        return Value(BOOL, UNKNOWN)
    if context.calls_subroutine([node.rhs]):
        result = context.temporary(BOOL)
        write(context, result, Value(BOOL, settling))
        unsettled = lifted(lambda side: side != settling, left)
        paths.fork(context, unsettled, lambda: write(context, result, Value(BOOL, truth(context, node.rhs))))
        return read(context, result, node)
    right = truth(context, node.rhs)
    if not isinstance(right, Expr):
        return Value(BOOL, right if right == settling else left)
    first, second = left.evaluate, right.evaluate
    either = Expr(left.reads | right.reads, lambda memory: settling if first(memory) == settling else second(memory))
    return Value(BOOL, either)


def _check(context: Context, node: ast.Expression) -> None:
    with suppress(QasmValueError):
        truth(context, node)


def _unary(context: Context, node: ast.UnaryExpression) -> Value:
    operand = context.value(node.expression)
    result, function = operators.unary(node.op.name, operand.type)
    return Value(result, lifted(function, operand.data), operand.doubts if node.op.name == "-" else ())


def _name(context: Context, node: ast.Identifier) -> Value:
    symbol = context.find(node.name)
    if type(symbol) is Value:
        return symbol
    return read(context, symbol if type(symbol) is Variable else locations.locate(context, node), node)


def _indexed(context: Context, node: ast.IndexExpression) -> Value:
    return read(context, locations.locate(context, node), node)


def _size_of_array(context: Context, node: ast.SizeOf) -> Value:
    array = locations.locate(context, node.target)
    while isinstance(array, locations.Choice):
        array = array.options[0]
    axis = 0 if node.index is None else locations.known_integer(context, node.index)
    if not isinstance(array, Variable) or not 0 <= axis < len(array.shape):
        raise QasmError("qasm-sizeof-form")
    # In a subroutine that is only being checked, an array's size is a stand-in.
    return Value(UINT, UNKNOWN if context.memory.rehearsing and context.definitions else array.shape[axis])


def _duration_of(context: Context, node: ast.DurationOf) -> Value:
    context.rehearse_once(node.target)
    return DEVICE_DURATION


def _misplaced_list(context: Context, node: ast.ArrayLiteral) -> Value:
    raise QasmError("qasm-list-as-value")


HANDLERS: Handlers = {
    ast.IntegerLiteral: lambda context, node: Value(INT, node.value),
    ast.FloatLiteral: lambda context, node: Value(FLOAT, node.value),
    ast.ImaginaryLiteral: lambda context, node: Value(COMPLEX, complex(0, node.value)),
    ast.BooleanLiteral: lambda context, node: Value(BOOL, int(node.value)),
    ast.BitstringLiteral: lambda context, node: Value(Type("bits", node.width), node.value),
    ast.DurationLiteral: lambda context, node: Value(DURATION, complex(node.value * _NANOSECONDS[node.unit.name])),
    ast.Cast: lambda context, node: converted(context.value(node.argument), type_of(context, node.type), cast=True),
    ast.Identifier: _name,
    ast.IndexExpression: _indexed,
    ast.BinaryExpression: _binary,
    ast.UnaryExpression: _unary,
    ast.SizeOf: _size_of_array,
    ast.DurationOf: _duration_of,
    ast.ArrayLiteral: _misplaced_list,
}
