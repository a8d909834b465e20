"""Expressions as functions of a frame. Those of a `Value` raise `Measured` or `Unfollowed` in place of a result."""

from collections.abc import Callable
from typing import Any

from openqasm3 import ast

from workers.program.program import Expr
from workers.qasm.classical import functions, operators
from workers.qasm.classical.values import BIT, BOOL, INT, UINT, Type, Value, as_expr, converted, lifted, whole
from workers.qasm.forecast import frames, tables
from workers.qasm.forecast.frames import Frame, Measured, Place, Reader, Unfollowed, computed, content_of
from workers.qasm.forecast.sketch import UNREADABLE, Sketch
from workers.qasm.forecast.tables import Table
from workers.qasm.lowering import expressions, places

_WORK_OF_INDEX = 6
_PLACES = (ast.Identifier, ast.IndexedIdentifier, ast.IndexExpression)
_CALLS = (ast.FunctionCall, ast.QuantumCallExpression)
# Given how to get an index's content, gives how a place is to get it.
_Timing = Callable[[Reader], Reader]


def reader(data: Any) -> Reader:
    return as_expr(data).evaluate


def settled(sketch: Sketch, data: Any) -> Any:
    """Data that are needed while the text is read, such as a size."""
    if not isinstance(data, Expr):
        return data
    if sketch.now is None or sketch.calls:
        raise Unfollowed
    return data.evaluate(sketch.now)


def known_integer(sketch: Sketch, node: ast.Expression) -> int:
    return int(settled(sketch, integer(sketch, node)))


def type_of(sketch: Sketch, node: Any) -> Type:
    return expressions.declared_type(node, lambda size, least: known_integer(sketch, size))


def integer(sketch: Sketch, node: ast.Expression) -> Any:
    return node.value if type(node) is ast.IntegerLiteral else whole(value(sketch, node))


def truth(sketch: Sketch, node: ast.Expression) -> Reader:
    return sketch.with_calls(lambda: reader(converted(value(sketch, node), BOOL).data))


def content(sketch: Sketch, node: Any, type: Type, *, wanted: bool = True) -> Reader:
    """What a variable of that type holds once it is given the expression. If it is not `wanted`, only calls count."""
    if not wanted and not sketch.calls_routine(node):
        return frames.unknown
    try:
        # A register keeps what is known of each bit.
        place = locate(sketch, node) if type.kind == "bits" or _is_call(sketch, node) else None
        if place is not None and place.type == type and not place.rank:
            return place.get if wanted else frames.unknown
        given = value(sketch, node) if place is None else frames.value_at(place)
        return content_of(reader(converted(given, type, cast=True).data)) if wanted else frames.unknown
    except UNREADABLE:
        sketch.calls.append(sketch.abandon(node))
        return frames.unknown


def locate(sketch: Sketch, node: Any, when: _Timing = lambda get: get) -> Place:
    match node:
        case ast.Identifier() if isinstance(symbol := sketch.names.get(node.name), Place):
            return symbol
        case ast.IndexExpression():
            return _selected(sketch, locate(sketch, node.collection, when), node.index, when)
        case ast.IndexedIdentifier():
            place = locate(sketch, node.name)
            for index in node.indices:
                place = _selected(sketch, place, index, when)
            return place
        case ast.Concatenation():
            low, high = locate(sketch, node.lhs, when), locate(sketch, node.rhs, when)
            if not low.rank and not high.rank:
                return frames.concatenated(low, high)
            if (low.type, low.rank) != (high.type, high.rank):
                raise Unfollowed
            both = tables.stacked(low, high)
            return both._replace(get=when(sketch.charged(both.get)))
        case ast.Cast(type=ast.BitType()):
            place, type = locate(sketch, node.argument), type_of(sketch, node.type)
            if place.type == type:
                return place
            return Place(type, content_of(reader(converted(frames.value_at(place), type, cast=True).data)))
    if _is_call(sketch, node):
        return sketch.tally.routines[node.name.name](sketch, [*node.arguments, *getattr(node, "qubits", ())])
    given = value(sketch, node)
    return Place(given.type, content_of(reader(given.data)))


def selector(sketch: Sketch, item: Any) -> Any:
    """As the lowering's, or an `Expr` that gives it."""
    if isinstance(item, ast.DiscreteSet):
        return lifted(lambda *each: list(each), *[integer(sketch, member) for member in item.values])
    if isinstance(item, ast.RangeDefinition):
        return lifted(slice, *[bound and integer(sketch, bound) for bound in (item.start, item.end, item.step)])
    return integer(sketch, item)


def is_single(item: Any) -> bool:
    return not isinstance(item, ast.DiscreteSet | ast.RangeDefinition)


def _selected(sketch: Sketch, place: Place, index: Any, when: _Timing) -> Place:
    items = [index] if isinstance(index, ast.DiscreteSet) else index
    selectors = [selector(sketch, item) for item in items]
    singles = sum(map(is_single, items))
    sketch.work += _WORK_OF_INDEX * len(items)
    if len(items) > max(1, place.rank):
        raise Unfollowed
    if place.rank:
        sketch.has_read_array = True
        pairs = zip(items, map(reader, selectors), strict=True)
        getters = [content_of(get) if is_single(item) else get for item, get in pairs]
        if singles == place.rank:
            return tables.element(place, list(map(when, getters)), sketch.tally.journal)
        part = tables.part(place, getters, place.rank - singles)
        return part._replace(get=when(sketch.charged(part.get)))
    if place.type.kind not in ("bits", "int", "uint", "angle"):
        raise Unfollowed
    size, (chosen,) = place.type.size, selectors
    if isinstance(chosen, Expr) and singles:
        each = [frames.runs_of([position]) for position in range(size)]
        find = content_of(reader(lifted(each.__getitem__, chosen)))
        return frames.some_bits(place, BIT, when(find))
    if isinstance(chosen, Expr):
        return _window(sketch, place, chosen, when)
    positions = places.positions_of(chosen, size, "")
    sketch.work += len(runs := frames.runs_of(positions))
    return frames.some_bits(place, BIT if singles else Type("bits", len(positions)), reader(runs))


def _window(sketch: Sketch, place: Place, chosen: Expr, when: _Timing) -> Place:
    """A slice that moves, as in `b[i:i + 3]`. It is followed while it is as wide as with every variable at zero."""
    size = place.type.size
    width = len(places.positions_of(chosen.evaluate((0,) * sketch.size), size, ""))
    sketch.work += width

    def find(frame: Frame) -> frames.Runs:
        if len(positions := places.positions_of(chosen.evaluate(frame), size, "")) != width:
            raise Unfollowed
        return frames.runs_of(positions)

    return frames.some_bits(place, Type("bits", width), when(content_of(find)))


def _is_call(sketch: Sketch, node: Any) -> bool:
    return isinstance(node, _CALLS) and node.name.name in sketch.tally.routines


def value(sketch: Sketch, node: Any) -> Value:
    sketch.work += 1
    match node:
        case ast.Identifier():
            symbol = sketch.names.get(node.name)
            if isinstance(symbol, Value):
                return symbol
            if not isinstance(symbol, Place):
                raise Unfollowed
        case ast.BinaryExpression() if node.op.name in ("&&", "||"):
            return _logical(sketch, node)
        case ast.BinaryExpression():
            return operation(sketch, node.op.name, node.lhs, value(sketch, node.lhs), node.rhs)
        case ast.UnaryExpression():
            operand = value(sketch, node.expression)
            result, function = operators.unary(node.op.name, operand.type)
            return Value(result, lifted(function, operand.data))
        case ast.Cast():
            return converted(value(sketch, node.argument), type_of(sketch, node.type), cast=True)
        case ast.SizeOf():
            axis = 0 if node.index is None else integer(sketch, node.index)
            return Value(UINT, lifted(_size_along, computed(INT, locate(sketch, node.target).get).data, axis))
        case ast.FunctionCall() if functions.ARITIES.get(node.name.name) == len(node.arguments):
            return functions.apply(node.name.name, [value(sketch, argument) for argument in node.arguments])
    if isinstance(node, _PLACES) or _is_call(sketch, node):
        return frames.value_at(locate(sketch, node))
    if type(node) not in expressions.LITERALS:
        raise Unfollowed
    return expressions.LITERALS[type(node)](None, node)


def _size_along(table: Any, axis: int) -> int:
    if not isinstance(table, Table):
        raise Unfollowed
    return table.shape[axis]


def operation(sketch: Sketch, symbol: str, lhs: Any, left: Value, rhs: Any) -> Value:
    right = value(sketch, rhs)
    if symbol in ("/", "**") and sketch.tally.version == 2:
        raise Unfollowed
    if symbol in operators.BITWISE:
        left, right = expressions.of_one_width(lhs, left, rhs, right)
    result, function = operators.binary(symbol, left.type, right.type)
    sketch.work += 3 * (result.width is not None)  # It wraps around.
    return Value(result, lifted(function, left.data, right.data))


def _logical(sketch: Sketch, node: ast.BinaryExpression) -> Value:
    left, settling = reader(converted(value(sketch, node.lhs), BOOL).data), int(node.op.name == "||")
    right = truth(sketch, node.rhs)
    if not sketch.calls_routine(node.rhs):
        return computed(BOOL, _either(left, right, settling))
    first, second, abandon = content_of(left), content_of(right), sketch.abandon(node.rhs)

    def get(frame: Frame) -> Any:
        side = first(frame)
        if type(side) is not type:
            return side if side == settling else second(frame)
        abandon(frame)
        # The lowering keeps the result where both paths agree on it.
        other = second(frame) if side is Measured else Unfollowed
        return other if other in (settling, Unfollowed) else Measured

    return frames.value_at(sketch.run_first(BOOL, get))


def _either(left: Reader, right: Reader, settling: int) -> Reader:
    def evaluate(frame: Frame) -> Any:
        try:
            first = left(frame)
        except Measured:
            if right(frame) != settling:
                raise
            return settling
        return settling if first == settling else right(frame)

    return evaluate
