"""Names with their indices: the qubits that a gate acts on, and the variables that are read and assigned."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from openqasm3 import ast

from workers.program.program import Expr
from workers.qasm.classical.symbols import DefinedGate, Qubits, Subroutine, Variable
from workers.qasm.classical.values import BIT, Type, Value, bits_of, lifted, register, whole
from workers.qasm.errors import QasmError, QasmValueError
from workers.qasm.lowering import names, paths
from workers.qasm.lowering.context import Context, UnknownValueError
from workers.qasm.syntax.survey import base_name


@dataclass(frozen=True, slots=True)
class Field:
    """Some bits of an integer or an angle."""

    number: Variable
    positions: Sequence[int]
    single: bool


@dataclass(frozen=True, slots=True)
class Choice:
    """One of several locations, by an index that depends on a measurement."""

    index: Expr
    options: Sequence["Location"]


Location = Qubits | Variable | Value | Field | Choice
_Selector = int | Expr | slice | list[int]


def known_integer(context: Context, node: ast.Expression) -> int:
    number = integer(context, node)
    if isinstance(number, Expr):
        raise UnknownValueError("qasm-needs-known-value", node, code=context.report.quote(node))
    return number


def integer(context: Context, node: ast.Expression) -> int | Expr:
    if type(node) is ast.IntegerLiteral:
        return node.value
    try:
        number: int | Expr = whole(context.value(node))
    except QasmError as error:
        error.at = error.at or node
        raise
    return number


def locate(context: Context, node: ast.QASMNode) -> Location:
    if isinstance(node, ast.Identifier):
        symbol = names.lookup(context, node)
        if isinstance(symbol, (DefinedGate, Subroutine)):
            raise QasmError("qasm-gate-as-value", node, name=node.name)
        return symbol
    if isinstance(node, ast.IndexedIdentifier):
        location, indices = locate(context, node.name), node.indices
    elif isinstance(node, ast.IndexExpression):
        location, indices = locate(context, node.collection), [node.index]
    else:
        return context.value(node)
    for index in indices:
        items: Sequence[Any] = [index] if isinstance(index, ast.DiscreteSet) else index
        try:
            selectors = [_selector(context, item) for item in items]
            # Nearly every operand is a plain `q[k]`.
            if type(location) is Qubits and not location.single and len(selectors) == 1:
                rank = selectors[0]
                if type(rank) is int and 0 <= rank < len(location.indices):
                    location = Qubits((location.indices[rank],), True)
                    continue
            location = _select(context, location, selectors, base_name(node) or "…")
        except QasmError as error:
            error.at = error.at or node
            raise
    return location


def joined(context: Context, node: ast.QASMNode, error_key: str = "qasm-alias-form") -> Qubits | Variable:
    """What an alias names, or what `++` makes."""
    # Early exports of Qiskit join registers with `||`.
    if isinstance(node, ast.Concatenation) or (isinstance(node, ast.BinaryExpression) and node.op.name == "||"):
        left, right = (joined(context, side, "qasm-join-form") for side in (node.lhs, node.rhs))
        if isinstance(left, Qubits) and isinstance(right, Qubits):
            return Qubits(left.indices + right.indices, single=False)
        if isinstance(left, Variable) and isinstance(right, Variable):
            cells, read_only = left.cells + right.cells, left.read_only or right.read_only
            if left.shape and right.shape and (left.type, left.shape[1:]) == (right.type, right.shape[1:]):
                return Variable(left.type, cells, (left.shape[0] + right.shape[0], *left.shape[1:]), read_only)
            if not left.shape and not right.shape:
                return Variable(Type("bits", len(cells)), cells, (), read_only)
        raise QasmError("qasm-join-form", node)
    location = locate(context, node)
    if isinstance(location, Choice):
        raise UnknownValueError("qasm-needs-known-value", node, code=context.report.quote(node))
    if isinstance(location, Qubits) or (
        isinstance(location, Variable) and (location.shape or location.type.kind in ("bit", "bits"))
    ):
        return location
    raise QasmError(error_key, node)


def each_case(context: Context, locations: Sequence[Location], action: Callable[[Sequence[Location]], object]) -> None:
    """Applies the action to the locations, once for each value of an index that a measurement gives."""
    for position, location in enumerate(locations):
        if isinstance(location, Choice):
            variants = [[*locations[:position], option, *locations[position + 1 :]] for option in location.options]
            if context.memory.rehearsing:
                each_case(context, variants[0], action)
                return
            cases = [(frozenset([k]), partial(_case, context, variant, action)) for k, variant in enumerate(variants)]
            paths.choose(context, location.index, cases)
            return
    action(locations)


def _case(context: Context, locations: Sequence[Location], action: Callable[[Sequence[Location]], object]) -> None:
    context.charge(8)
    try:
        each_case(context, locations, action)
    except UnknownValueError:
        raise
    except QasmValueError as error:
        context.spend(1)
        paths.fail_when_reached(context, error)


def qubits_at(context: Context, location: Location, node: ast.QASMNode) -> Qubits:
    if not isinstance(location, Qubits):
        raise QasmError("qasm-not-a-qubit", node, name=context.report.quote(node))
    return location


def _selector(context: Context, item: ast.Expression | ast.RangeDefinition | ast.DiscreteSet) -> _Selector:
    if isinstance(item, ast.DiscreteSet):
        return [known_integer(context, value) for value in item.values]
    if isinstance(item, ast.RangeDefinition):
        bounds = (item.start, item.end, item.step)
        return slice(*(None if bound is None else known_integer(context, bound) for bound in bounds))
    return integer(context, item)


def _select(context: Context, location: Location, selectors: list[_Selector], name: str) -> Location:
    if isinstance(location, Choice):
        return Choice(location.index, [_select(context, option, selectors, name) for option in location.options])
    sizes = _sizes(location, name)
    if len(selectors) > len(sizes):
        raise QasmError("qasm-too-many-indices", name=name, suggestion=f"{name}[{{0, 1}}]")
    for axis, selector in enumerate(selectors):
        if isinstance(selector, Expr):
            # The options of a long array are work, though they make no operation.
            context.spend(sizes[axis] // 256)
            fixed = [[*selectors[:axis], k, *selectors[axis + 1 :]] for k in range(sizes[axis])]
            if not fixed:
                raise QasmValueError("qasm-empty-selection", name=name)
            options = [_select(context, location, option, name) for option in fixed]
            return Choice(lifted(partial(_position, size=sizes[axis], name=name), selector), options)
    if isinstance(location, Variable) and location.shape:
        ranks, shape = _selection(location.shape, selectors, name)
        context.charge(len(ranks) // 16)
        return Variable(location.type, tuple([location.cells[rank] for rank in ranks]), shape, location.read_only)
    positions, single = _positions(selectors[0], sizes[0], name), isinstance(selectors[0], int)
    if isinstance(location, Qubits):
        return Qubits(tuple([location.indices[k] for k in positions]), single)
    if isinstance(location, Field):
        return Field(location.number, [location.positions[k] for k in positions], single)
    if isinstance(location, Value):
        bits = bits_of(location, positions)
        return Value(BIT, bits[0]) if single else register(bits)
    if location.type.kind != "bits":
        return Field(location, positions, single)
    type = BIT if single else location.type._replace(width=len(positions))
    return Variable(type, tuple([location.cells[k] for k in positions]), (), location.read_only)


def _sizes(location: Qubits | Variable | Value | Field, name: str) -> tuple[int, ...]:
    if isinstance(location, Qubits | Field):
        if not location.single:
            return (len(location.indices if isinstance(location, Qubits) else location.positions),)
    elif isinstance(location, Variable) and location.shape:
        return location.shape
    elif location.type.kind in ("bits", "int", "uint", "angle"):
        return (location.type.size,)
    raise QasmError("qasm-not-indexable", name=name)


def _position(index: int, size: int, name: str) -> int:
    if not -size <= index < size:
        raise QasmValueError("qasm-index-out-of-range", name=name, index=str(index), size=size, last=str(size - 1))
    return index % size


def _positions(selector: _Selector, size: int, name: str) -> Sequence[int]:
    if isinstance(selector, int):
        return (_position(selector, size, name),)
    if isinstance(selector, list):
        return [_position(index, size, name) for index in selector]
    assert isinstance(selector, slice)
    step = 1 if selector.step is None else selector.step
    ends = (0, size - 1) if step > 0 else (size - 1, 0)
    first, last = (
        default if bound is None else bound + size if -size <= bound < 0 else bound
        for bound, default in zip((selector.start, selector.stop), ends, strict=True)
    )
    positions = inclusive_range(first, step, last)
    if not positions:
        raise QasmValueError("qasm-empty-selection", name=name)
    for position in (positions[0], positions[-1]):
        if not 0 <= position < size:
            raise QasmValueError("qasm-range-out-of-range", name=name, index=str(position), last=str(size - 1))
    return positions


def inclusive_range(first: int, step: int, last: int) -> range:
    if step == 0:
        raise QasmValueError("qasm-zero-step")
    return range(first, last + (1 if step > 0 else -1), step)


def _selection(sizes: tuple[int, ...], selectors: list[_Selector], name: str) -> tuple[list[int], tuple[int, ...]]:
    """The ranks of the elements that are selected in an array of these sizes, and the shape that they make."""
    offsets, shape = [0], []
    for selector, size in zip(selectors, sizes, strict=False):
        positions = _positions(selector, size, name)
        offsets = [offset * size + position for offset in offsets for position in positions]
        if not isinstance(selector, int):
            shape.append(len(positions))
    inner = sizes[len(selectors) :]
    stride = math.prod(inner)
    return [rank for offset in offsets for rank in range(offset * stride, (offset + 1) * stride)], (*shape, *inner)
