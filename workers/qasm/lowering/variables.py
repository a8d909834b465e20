"""Reading and writing classical locations."""

from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from workers.qasm.classical.memory import Cell
from workers.qasm.classical.symbols import Qubits, Variable
from workers.qasm.classical.values import BIT, Doubt, Type, Value, bits_of, converted, lifted, register, wrapper
from workers.qasm.errors import QasmError, QasmValueError
from workers.qasm.lowering.context import Context
from workers.qasm.lowering.locations import Choice, Field, Location


def read(context: Context, location: Location, node: ast.QASMNode) -> Value:
    if isinstance(location, Value):
        return location
    if isinstance(location, Variable):
        if location.shape:
            raise QasmError("qasm-array-as-value", node, name=context.report.quote(node))
        if location.type.kind == "bits":
            return register([context.memory.read(cell) for cell in location.cells])
        return Value(location.type, context.memory.read(location.cells[0]), location.cells[0].doubts)
    if isinstance(location, Field):
        bits = bits_of(read(context, location.number, node), location.positions)
        return Value(BIT, bits[0]) if location.single else register(bits)
    if isinstance(location, Choice):
        options = [read(context, option, node) for option in location.options]
        doubts = next((option.doubts for option in options if option.doubts), ())
        chosen = lifted(lambda index, *contents: contents[index], location.index, *(option.data for option in options))
        return Value(options[0].type, chosen, doubts)
    raise QasmError("qasm-qubit-as-value", node, name=context.report.quote(node))


def writable(context: Context, location: Location, node: ast.QASMNode) -> Variable | Field:
    if isinstance(location, Variable) and not location.read_only:
        return location
    if isinstance(location, Qubits):
        raise QasmError("qasm-assigned-qubit", node, name=context.report.quote(node))
    if not isinstance(location, Field) or location.number.read_only:
        raise QasmError("qasm-assigned-constant", node, name=context.report.quote(node))
    return location


def write(context: Context, location: Variable | Field, value: Value, *, cast: bool = False) -> None:
    if isinstance(location, Field):
        _write_field(context, location, value, cast)
    elif location.type.kind == "bits":
        context.charge(len(location.cells) // 8)
        context.memory.write(
            location.cells, bits_of(converted(value, location.type, cast=cast), range(len(location.cells)))
        )
    else:
        cell = location.cells[0]
        context.memory.write_one(cell, _content(context, cell, converted(value, location.type, cast=cast)))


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
            error = QasmValueError("qasm-caret", node, suggestion=f"{left}**{right}")
        else:
            as_float = f"{left}.0" if left.isdigit() else f"float({left})"
            code = context.report.quote(node)
            error = QasmValueError("qasm-integer-division", node, code=code, suggestion=f"{as_float}/{right}")
        if when is None:
            raise error
        data = lifted(_unless, data, when, error)
    return data


def _unless(data: Any, ambiguous: int, error: QasmError) -> Any:
    if ambiguous:
        raise error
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
