"""Reading and writing classical places."""

from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from workers.qasm.classical.memory import Cell
from workers.qasm.classical.symbols import Qubits, Variable
from workers.qasm.classical.values import BIT, Doubt, Type, Value, bits_of, converted, lifted, register, wrapper
from workers.qasm.errors import Mistake, ValueMistake
from workers.qasm.lowering.context import Context
from workers.qasm.lowering.places import Choice, Field, Place


def read(context: Context, place: Place, node: ast.QASMNode) -> Value:
    if isinstance(place, Value):
        return place
    if isinstance(place, Variable):
        if place.shape:
            raise Mistake("qasm-array-as-value", node, name=context.report.quote(node))
        if place.type.kind == "bits":
            return register([context.memory.read(cell) for cell in place.cells])
        return Value(place.type, context.memory.read(place.cells[0]), place.cells[0].doubts)
    if isinstance(place, Field):
        bits = bits_of(read(context, place.number, node), place.positions)
        return Value(BIT, bits[0]) if place.single else register(bits)
    if isinstance(place, Choice):
        options = [read(context, option, node) for option in place.options]
        doubts = next((option.doubts for option in options if option.doubts), ())
        chosen = lifted(lambda index, *contents: contents[index], place.index, *(option.data for option in options))
        return Value(options[0].type, chosen, doubts)
    raise Mistake("qasm-qubit-as-value", node, name=context.report.quote(node))


def writable(context: Context, place: Place, node: ast.QASMNode) -> Variable | Field:
    if isinstance(place, Variable) and not place.read_only:
        return place
    if isinstance(place, Qubits):
        raise Mistake("qasm-assigned-qubit", node, name=context.report.quote(node))
    if not isinstance(place, Field) or place.number.read_only:
        raise Mistake("qasm-assigned-constant", node, name=context.report.quote(node))
    return place


def write(context: Context, place: Variable | Field, value: Value, *, cast: bool = False) -> None:
    if isinstance(place, Field):
        _write_field(context, place, value, cast)
    elif place.type.kind == "bits":
        context.charge(len(place.cells) // 8)
        context.memory.write(place.cells, bits_of(converted(value, place.type, cast=cast), range(len(place.cells))))
    else:
        cell = place.cells[0]
        context.memory.write_one(cell, _content(context, cell, converted(value, place.type, cast=cast)))


def write_elements(context: Context, array: Variable, values: Sequence[Value]) -> None:
    pairs = zip(array.cells, values, strict=True)
    context.memory.write(array.cells, [_content(context, cell, converted(value, array.type)) for cell, value in pairs])


def _content(context: Context, cell: Cell, value: Value) -> Any:
    if not value.doubts and not cell.doubts:
        return value.data
    context.memory.doubt(cell, tuple(doubt for doubt in value.doubts if doubt.when is None))
    # A doubt that depends on a measurement cannot wait: what it reads may change.
    return undoubted(context, value.data, [doubt for doubt in value.doubts if doubt.when is not None])


def held(context: Context, value: Value) -> Value:
    """The value as it is now, whatever later happens to the variables that it reads."""
    if value.known:
        return value
    copy = context.temporary(value.type)
    write(context, copy, value, cast=True)
    return read(context, copy, context.statement)


def undoubted(context: Context, data: Any, doubts: Sequence[Doubt]) -> Any:
    """The data of an angle, refused if an operation on the way to it was ambiguous."""
    for node, when in doubts:
        left, right = context.report.quote(node.lhs), context.report.quote(node.rhs)
        if node.op.name == "^":
            mistake = ValueMistake("qasm-caret", node, suggestion=f"{left}**{right}")
        else:
            as_float = f"{left}.0" if left.isdigit() else f"float({left})"
            code = context.report.quote(node)
            mistake = ValueMistake("qasm-integer-division", node, code=code, suggestion=f"{as_float}/{right}")
        if when is None:
            raise mistake
        data = lifted(_unless, data, when, mistake)
    return data


def _unless(data: Any, ambiguous: int, mistake: Mistake) -> Any:
    if ambiguous:
        raise mistake
    return data


def _write_field(context: Context, field: Field, value: Value, cast: bool) -> None:
    positions, wrap = field.positions, wrapper(field.number.type)

    def merged(number: int, bits: int) -> int:
        for rank, position in enumerate(positions):
            number = number & ~(1 << position) | (bits >> rank & 1) << position
        return wrap(number)

    bits = converted(value, Type("bits", len(positions)), cast=cast)
    cells = field.number.cells
    context.memory.write(cells, [lifted(merged, context.memory.read(cells[0]), bits.data)])
