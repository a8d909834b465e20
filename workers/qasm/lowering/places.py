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
from workers.qasm.errors import Mistake, ValueMistake
from workers.qasm.lowering import names, paths
from workers.qasm.lowering.context import Context, Unknowable
from workers.qasm.syntax.survey import base_name


@dataclass(frozen=True, slots=True)
class Field:
    """Some bits of an integer or an angle."""

    number: Variable
    positions: Sequence[int]
    single: bool


@dataclass(frozen=True, slots=True)
class Choice:
    """One of several places, by an index that depends on a measurement."""

    index: Expr
    options: Sequence["Place"]


Place = Qubits | Variable | Value | Field | Choice
_Selector = int | Expr | slice | list[int]


def known_integer(context: Context, node: ast.Expression) -> int:
    number = integer(context, node)
    if isinstance(number, Expr):
        raise Unknowable("qasm-needs-known-value", node, code=context.report.quote(node))
    return number


def integer(context: Context, node: ast.Expression) -> int | Expr:
    if type(node) is ast.IntegerLiteral:
        return node.value
    try:
        number: int | Expr = whole(context.value(node))
    except Mistake as mistake:
        mistake.at = mistake.at or node
        raise
    return number


def locate(context: Context, node: ast.QASMNode) -> Place:
    if isinstance(node, ast.Identifier):
        symbol = names.lookup(context, node)
        if isinstance(symbol, (DefinedGate, Subroutine)):
            raise Mistake("qasm-gate-as-value", node, name=node.name)
        return symbol
    if isinstance(node, ast.IndexedIdentifier):
        place, indices = locate(context, node.name), node.indices
    elif isinstance(node, ast.IndexExpression):
        place, indices = locate(context, node.collection), [node.index]
    else:
        return context.value(node)
    for index in indices:
        items: Sequence[Any] = [index] if isinstance(index, ast.DiscreteSet) else index
        try:
            selectors = [_selector(context, item) for item in items]
            # Nearly every operand is a plain `q[k]`.
            if type(place) is Qubits and not place.single and len(selectors) == 1:
                rank = selectors[0]
                if type(rank) is int and 0 <= rank < len(place.indices):
                    place = Qubits((place.indices[rank],), True)
                    continue
            place = _select(context, place, selectors, base_name(node) or "…")
        except Mistake as mistake:
            mistake.at = mistake.at or node
            raise
    return place


def joined(context: Context, node: ast.QASMNode) -> Qubits | Variable:
    """What an alias names."""
    # Early exports of Qiskit join registers with `||`.
    if isinstance(node, ast.Concatenation) or (isinstance(node, ast.BinaryExpression) and node.op.name == "||"):
        left, right = joined(context, node.lhs), joined(context, node.rhs)
        if isinstance(left, Qubits) and isinstance(right, Qubits):
            return Qubits(left.indices + right.indices, single=False)
        if isinstance(left, Variable) and isinstance(right, Variable):
            cells, read_only = left.cells + right.cells, left.read_only or right.read_only
            if left.shape and right.shape and (left.type, left.shape[1:]) == (right.type, right.shape[1:]):
                return Variable(left.type, cells, (left.shape[0] + right.shape[0], *left.shape[1:]), read_only)
            if not left.shape and not right.shape:
                return Variable(Type("bits", len(cells)), cells, (), read_only)
        raise Mistake("qasm-alias-form", node)
    place = locate(context, node)
    if isinstance(place, Choice):
        raise Unknowable("qasm-needs-known-value", node, code=context.report.quote(node))
    if isinstance(place, Qubits) or (
        isinstance(place, Variable) and (place.shape or place.type.kind in ("bit", "bits"))
    ):
        return place
    raise Mistake("qasm-alias-form", node)


def each_case(context: Context, places: Sequence[Place], action: Callable[[Sequence[Place]], object]) -> None:
    """Applies the action to the places, once for each value of an index that a measurement gives."""
    for position, place in enumerate(places):
        if isinstance(place, Choice):
            variants = [[*places[:position], option, *places[position + 1 :]] for option in place.options]
            if context.memory.rehearsing:
                each_case(context, variants[0], action)
                return
            cases = [(frozenset([k]), partial(_case, context, variant, action)) for k, variant in enumerate(variants)]
            paths.choose(context, place.index, cases)
            return
    action(places)


def _case(context: Context, places: Sequence[Place], action: Callable[[Sequence[Place]], object]) -> None:
    context.charge(8)
    try:
        each_case(context, places, action)
    except Unknowable:
        raise
    except ValueMistake as mistake:
        context.spend(1)
        paths.fail_when_reached(context, mistake)


def qubits_at(context: Context, place: Place, node: ast.QASMNode) -> Qubits:
    if not isinstance(place, Qubits):
        raise Mistake("qasm-not-a-qubit", node, name=context.report.quote(node))
    return place


def _selector(context: Context, item: ast.Expression | ast.RangeDefinition | ast.DiscreteSet) -> _Selector:
    if isinstance(item, ast.DiscreteSet):
        return [known_integer(context, value) for value in item.values]
    if isinstance(item, ast.RangeDefinition):
        bounds = (item.start, item.end, item.step)
        return slice(*(None if bound is None else known_integer(context, bound) for bound in bounds))
    return integer(context, item)


def _select(context: Context, place: Place, selectors: list[_Selector], name: str) -> Place:
    if isinstance(place, Choice):
        return Choice(place.index, [_select(context, option, selectors, name) for option in place.options])
    sizes = _sizes(place, name)
    if len(selectors) > len(sizes):
        raise Mistake("qasm-too-many-indices", name=name, suggestion=f"{name}[{{0, 1}}]")
    for axis, selector in enumerate(selectors):
        if isinstance(selector, Expr):
            # The options of a long array are work, though they make no operation.
            context.spend(sizes[axis] // 256)
            fixed = [[*selectors[:axis], k, *selectors[axis + 1 :]] for k in range(sizes[axis])]
            if not fixed:
                raise ValueMistake("qasm-empty-selection", name=name)
            options = [_select(context, place, option, name) for option in fixed]
            return Choice(lifted(partial(_position, size=sizes[axis], name=name), selector), options)
    if isinstance(place, Variable) and place.shape:
        ranks, shape = _selection(place.shape, selectors, name)
        context.charge(len(ranks) // 16)
        return Variable(place.type, tuple([place.cells[rank] for rank in ranks]), shape, place.read_only)
    positions, single = _positions(selectors[0], sizes[0], name), isinstance(selectors[0], int)
    if isinstance(place, Qubits):
        return Qubits(tuple([place.indices[k] for k in positions]), single)
    if isinstance(place, Field):
        return Field(place.number, [place.positions[k] for k in positions], single)
    if isinstance(place, Value):
        bits = bits_of(place, positions)
        return Value(BIT, bits[0]) if single else register(bits)
    if place.type.kind != "bits":
        return Field(place, positions, single)
    type = BIT if single else place.type._replace(width=len(positions))
    return Variable(type, tuple([place.cells[k] for k in positions]), (), place.read_only)


def _sizes(place: Qubits | Variable | Value | Field, name: str) -> tuple[int, ...]:
    if isinstance(place, Qubits | Field):
        if not place.single:
            return (len(place.indices if isinstance(place, Qubits) else place.positions),)
    elif isinstance(place, Variable) and place.shape:
        return place.shape
    elif place.type.kind in ("bits", "int", "uint", "angle"):
        return (place.type.size,)
    raise Mistake("qasm-not-indexable", name=name)


def _position(index: int, size: int, name: str) -> int:
    if not -size <= index < size:
        raise ValueMistake("qasm-index-out-of-range", name=name, index=str(index), size=size, last=str(size - 1))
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
        raise ValueMistake("qasm-empty-selection", name=name)
    for position in (positions[0], positions[-1]):
        if not 0 <= position < size:
            raise ValueMistake("qasm-range-out-of-range", name=name, index=str(position), last=str(size - 1))
    return positions


def inclusive_range(first: int, step: int, last: int) -> range:
    if step == 0:
        raise ValueMistake("qasm-zero-step")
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
