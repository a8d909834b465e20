"""What declarations, assignments and operations on qubits do in a forecast."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import add, mul
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.program.program import Expr
from workers.qasm.classical.symbols import zero_of
from workers.qasm.classical.values import INT, Type, Value, converted, converter, lifted
from workers.qasm.errors import Excess
from workers.qasm.forecast import frames, reading, tables
from workers.qasm.forecast.frames import Frame, Measured, Place, Reader, Unfollowed
from workers.qasm.forecast.reading import reader
from workers.qasm.forecast.sketch import Action, Opaque, Qubits, Sketch, Stop, Symbol, nothing
from workers.qasm.forecast.tables import Table
from workers.qasm.lowering import places
from workers.qasm.syntax.survey import base_name


def spend(sketch: Sketch, steps: Any) -> Action:
    tally = sketch.tally

    def fixed(frame: Frame) -> None:
        tally.steps += steps

    def varying(frame: Frame) -> None:
        try:
            tally.steps += steps.evaluate(frame)
        except Unfollowed:
            return

    return varying if isinstance(steps, Expr) else fixed


def extent(sketch: Sketch, operands: Sequence[Any]) -> tuple[Any, Any]:
    """The width of a broadcast, and the number of cases that measured indices make of it."""
    width = cases = 1
    for count, options in (_qubits(sketch, operand) for operand in operands):
        width = count if width == 1 else lifted(max, width, count)
        cases = options if cases == 1 else lifted(mul, cases, options)
    return width, cases


def steps_on(sketch: Sketch, operands: Sequence[Any]) -> Any:
    """Of a standard gate, a measurement or a reset. A case takes one step at least."""
    width, cases = extent(sketch, operands)
    return cases if width == 1 else lifted(lambda rows, ways: rows if ways == 1 else ways, width, cases)


def _qubits(sketch: Sketch, node: Any) -> tuple[Any, Any]:
    match node:
        case ast.Identifier():
            symbol = sketch.names.get(node.name)
            return symbol.count if isinstance(symbol, Qubits) else 1, 1
        case ast.IndexedIdentifier(name=name, indices=[*_, index]) | ast.IndexExpression(collection=name, index=index):
            count = _qubits(sketch, name)[0]
            if len(getattr(node, "indices", ())) > 1 or not isinstance(sketch.names.get(base_name(node) or ""), Qubits):
                raise Unfollowed
            item = index if isinstance(index, ast.DiscreteSet) else index[0]
            chosen = reading.selector(sketch, item)
            if not reading.is_single(item):
                return lifted(lambda some, size: len(places.positions_of(some, size, "")), chosen, count), 1
            return 1, _options(chosen, reader(count)) if isinstance(chosen, Expr) else 1
        case ast.Concatenation():
            return lifted(add, _qubits(sketch, node.lhs)[0], _qubits(sketch, node.rhs)[0]), 1
    raise Unfollowed


def _options(index: Expr, count: Reader) -> Any:
    get = frames.content_of(index.evaluate)
    return frames.computed(INT, lambda frame: count(frame) if get(frame) is Measured else 1).data


def declaration(sketch: Sketch, node: Any) -> Action:
    # Unless all goes well, the name is hidden and its value unknown. Its initial value may read the one it hides.
    name = (getattr(node, "identifier", None) or getattr(node, "qubit", None) or node.target).name
    symbol: Symbol = _opaque(sketch, node)
    try:
        symbol, action = _DECLARERS[type(node)](sketch, node, name in sketch.tally.steering)
        return action
    finally:
        sketch.names[name] = symbol


def _opaque(sketch: Sketch, node: ast.QASMNode) -> Opaque:
    aliased = sketch.changed_by(node) if isinstance(node, ast.AliasStatement) else []

    def lose(frame: Frame, content: Any) -> None:
        for symbol in aliased:
            symbol.put(frame, Unfollowed)

    return Opaque(lose)


def _qubit_register(sketch: Sketch, node: ast.QubitDeclaration, steers: bool) -> tuple[Symbol, Action]:
    tally, count = sketch.tally, 1 if node.size is None else reading.known_integer(sketch, node.size)
    if count < 1:
        raise Unfollowed
    tally.qubits += count
    if tally.qubits > tally.max_qubits:
        raise Excess("qasm-too-many-qubits", node, limit=tally.max_qubits)
    return Qubits(count), nothing


def _alias(sketch: Sketch, node: ast.AliasStatement, steers: bool) -> tuple[Symbol, Action]:
    if any(isinstance(sketch.names.get(name), Qubits) for name in sketch.tally.survey(node).aliased):
        count = _qubits(sketch, node.value)[0]
        if isinstance(count, Expr):
            count = frames.value_at(sketch.run_first(INT, frames.content_of(count.evaluate))).data
        return Qubits(count), nothing
    # Its indices are worked out once, when it is declared.
    place = reading.locate(sketch, node.value, lambda get: sketch.run_first(INT, get).get)
    return sketch.run_first(place.type, place.get, place.rank) if place.rank else place, nothing


def _variable(sketch: Sketch, node: Any, steers: bool) -> tuple[Symbol, Action]:
    source, tally = getattr(node, "init_expression", None), sketch.tally
    if isinstance(node.type, ast.ArrayType):
        return _array(sketch, node.type, source, steers)
    type = reading.type_of(sketch, node.type)
    if isinstance(node, ast.ConstantDeclaration):
        return _constant(sketch, converted(reading.value(sketch, source), type)), nothing
    if sketch.is_top_level and type.kind in ("bit", "bits"):
        tally.bits += type.size
        if tally.bits > limits.BITS:
            raise Excess("qasm-too-many-bits", node, limit=limits.BITS)
    if isinstance(node.type, ast.StretchType):
        raise Unfollowed
    place = sketch.allot(type)
    if source is None:
        return place, _store(place, reader(zero_of(type)))
    return place, store(sketch, place, source, wanted=steers)


def _constant(sketch: Sketch, value: Value) -> Symbol:
    if value.known or (sketch.is_top_level and not sketch.calls):
        return Value(value.type, reading.settled(sketch, value.data))
    return sketch.run_first(value.type, frames.content_of(value.data.evaluate))._replace(put=frames.ignore)


def _array(sketch: Sketch, node: ast.ArrayType, source: Any, steers: bool) -> tuple[Symbol, Action]:
    type = reading.type_of(sketch, node.base_type)
    shape = tuple(reading.known_integer(sketch, size) for size in node.dimensions)
    if min(shape) < 0 or not sketch.is_top_level:
        raise Unfollowed
    sketch.tally.steps += math.prod(size or 1 for size in shape)
    if sketch.tally.steps > limits.STEPS:
        raise Stop
    place = sketch.run_first(type, reader(tables.new(shape, zero_of(type))), len(shape))
    return place, nothing if source is None else store(sketch, place, source, wanted=steers)


_DECLARERS: dict[type, Callable[[Sketch, Any, bool], tuple[Symbol, Action]]] = {
    ast.QubitDeclaration: _qubit_register,
    ast.AliasStatement: _alias,
    ast.ClassicalDeclaration: _variable,
    ast.ConstantDeclaration: _variable,
    ast.IODeclaration: _variable,
}
DECLARATIONS = tuple(_DECLARERS)


def assignment(sketch: Sketch, target: Any, source: Any, symbol: str = "") -> Action:
    action = _assignment(sketch, target, source, symbol)
    if symbol or not sketch.calls_routine(source):
        return action
    # The lowering runs the source's calls once for each place that a measurement may choose.
    indices = [item for index in getattr(target, "indices", ()) if isinstance(index, list) for item in index]
    getters = [
        frames.unknown if sketch.calls_routine(item) else frames.content_of(reader(reading.integer(sketch, item)))
        for item in filter(reading.is_single, indices)
    ]
    abandon = sketch.abandon(source)

    def run(frame: Frame) -> None:
        if any(type(get(frame)) is type for get in getters):
            abandon(frame)
        action(frame)

    return run if getters and sketch.changed_by(source) else action


def _assignment(sketch: Sketch, target: Any, source: Any, symbol: str) -> Action:
    name, tally = base_name(target) or "", sketch.tally
    whole, place, steers = sketch.names.get(name), reading.locate(sketch, target), name in tally.steering
    if not steers and isinstance(whole, Place) and not place.rank:
        return store(sketch, whole._replace(rank=0), source, wanted=False)
    if not symbol:
        return store(sketch, place, source, wanted=steers)
    result = reading.operation(sketch, symbol, target, frames.value_at(place), source)
    return _store(place, frames.content_of(reader(converted(result, place.type, cast=True).data)))


def store(sketch: Sketch, target: Place, source: Any, *, wanted: bool) -> Action:
    if target.rank:
        return _copy(sketch, target, source, wanted)
    if not isinstance(source, ast.QuantumMeasurement):
        return _store(target, reading.content(sketch, source, target.type, wanted=wanted))
    sketch.calls.append(spend(sketch, steps_on(sketch, [source.qubit])))
    return _store(target, reader(Measured))


def _store(target: Place, get: Reader) -> Action:
    put = target.put
    return lambda frame: put(frame, get(frame))


def _copy(sketch: Sketch, target: Place, source: Any, wanted: bool) -> Action:
    tally, is_written_out = sketch.tally, isinstance(source, ast.ArrayLiteral)
    if is_written_out:
        contents = listed(sketch, _leaves(source, target.rank), target.type, wanted=wanted)
    else:
        contents = items_of(reading.locate(sketch, source), target.type)

    def run(frame: Frame) -> None:
        items, table = contents(frame), target.get(frame)
        if items is Unfollowed:
            target.put(frame, Unfollowed)
            return
        tally.steps += 0 if is_written_out else len(items)
        if isinstance(table, Table):
            for offset, item in zip(table.offsets, items, strict=True):
                tally.journal.write(table.store, offset, item)

    return run


def _leaves(node: Any, rank: int) -> Iterator[Any]:
    if not rank:
        yield node
    elif isinstance(node, ast.ArrayLiteral):
        for row in node.values:
            yield from _leaves(row, rank - 1)
    else:
        raise Unfollowed


def listed(sketch: Sketch, nodes: Iterable[Any], type: Type, *, wanted: bool = True) -> Reader:
    getters = [reading.content(sketch, node, type, wanted=wanted) for node in nodes]
    return sketch.charged(lambda frame: [get(frame) for get in getters])


def items_of(array: Place, target: Type) -> Reader:
    """The contents of an array's elements, as that type."""
    convert = conversion(array.type, target)

    def contents(frame: Frame) -> Any:
        if not isinstance(table := array.get(frame), Table):
            return Unfollowed
        return [convert(table.store[offset]) if table.store else Unfollowed for offset in table.offsets]

    return contents


def conversion(source: Type, target: Type) -> Callable[[Any], Any]:
    """Of a content other than a register's."""
    function = converter(source, target)
    return lambda content: content if function is None or type(content) is type else function(content)
