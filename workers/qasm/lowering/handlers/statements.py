"""Assignments, measurements, and the other statements that neither declare a name nor steer the run."""

from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from workers.program.program import Barrier, Reset
from workers.qasm.classical.symbols import Qubits, Variable
from workers.qasm.classical.values import BIT, DURATION, Type, Value, converted
from workers.qasm.errors import QasmError, QasmValueError
from workers.qasm.lowering import locations, names
from workers.qasm.lowering.context import Context, Handlers
from workers.qasm.lowering.handlers import subroutines
from workers.qasm.lowering.handlers.expressions import combined
from workers.qasm.lowering.locations import Field, Location
from workers.qasm.lowering.variables import read, writable, write, write_elements
from workers.qasm.signatures import ACCEPTED
from workers.qasm.syntax.survey import base_name

_PLAIN_ASSIGNMENT = ast.AssignmentOperator["="]


def assign(context: Context, target: Variable | Field, source: ast.QASMNode) -> None:
    if isinstance(target, Variable):
        if target.shape:
            write_elements(context, target, _elements(context, source, target.shape))
            return
        if isinstance(source, ast.QuantumMeasurement) and target.type.kind in ("bit", "bits", "bool"):
            _measure(context, source, target)
            return
    write(context, target, context.value(source))


def _elements(context: Context, source: ast.QASMNode, shape: tuple[int, ...]) -> list[Value]:
    if not shape:
        return [context.value(source)]
    if isinstance(source, ast.ArrayLiteral):
        if len(source.values) != shape[0]:
            raise QasmValueError("qasm-array-shape", source)
        return [element for row in source.values for element in _elements(context, row, shape[1:])]
    find = locations.joined if isinstance(source, ast.BinaryExpression) else locations.locate
    return _copied(context, find(context, source), source, shape)


def _copied(context: Context, array: Location, node: ast.QASMNode, shape: tuple[int, ...]) -> list[Value]:
    if isinstance(array, locations.Choice):
        rows = [_copied(context, option, node, shape) for option in array.options]
        return [read(context, locations.Choice(array.index, column), node) for column in zip(*rows, strict=True)]
    if not isinstance(array, Variable) or array.shape != shape:
        raise QasmValueError("qasm-array-shape", node)
    context.spend(len(array.cells))
    return [read(context, Variable(array.type, (cell,)), node) for cell in array.cells]


def _assignment(context: Context, node: ast.ClassicalAssignment) -> None:
    location = locations.locate(context, node.lvalue)
    if node.op is _PLAIN_ASSIGNMENT:
        _store(context, location, node.lvalue, node.rvalue)
    else:
        operand = context.value(node.rvalue)
        locations.each_case(context, [location], lambda chosen: _update(context, node, chosen[0], operand))


def _update(context: Context, node: ast.ClassicalAssignment, location: Location, operand: Value) -> None:
    target = writable(context, location, node.lvalue)
    operation = context.operations.get(id(node))
    if operation is None:
        parts: Any = (ast.BinaryOperator[node.op.name[:-1]], node.lvalue, node.rvalue)
        operation = context.operations[id(node)] = ast.BinaryExpression(*parts)
        operation.span = node.span
    write(context, target, combined(context, operation, read(context, target, node.lvalue), operand), cast=True)


def _store(context: Context, location: Location, target: ast.QASMNode, source: ast.QASMNode) -> None:
    locations.each_case(
        context, [location], lambda chosen: assign(context, writable(context, chosen[0], target), source)
    )


def _measurement(context: Context, node: ast.QuantumMeasurementStatement) -> None:
    if node.target is not None:
        location = locations.locate(context, node.target)
        if not isinstance(location, Qubits):
            _store(context, location, node.target, node.measure)
        elif isinstance(node.measure, ast.QuantumMeasurement) or "->" not in (text := context.site().text):
            raise QasmError("qasm-measure-form", node.target)
        else:
            raise QasmError("qasm-missing-comma", suggestion=",".join(map(str.rstrip, text.split("->"))) + ";")
    elif isinstance(node.measure, ast.QuantumMeasurement):
        context.unstored_measurement = context.unstored_measurement or node
        _measure(context, node.measure, None)
    else:
        subroutines.call(context, node.measure)


def _measure(
    context: Context, node: ast.QuantumMeasurement, bits: Variable | None, location: Location | None = None
) -> None:
    def measure(chosen: Sequence[Location]) -> None:
        qubits = locations.qubits_at(context, chosen[0], node.qubit).indices
        if bits is not None and len(bits.cells) != len(qubits):
            raise QasmValueError("qasm-measure-sizes-differ", qubits=len(qubits), bits=len(bits.cells))
        context.spend(len(qubits))
        for rank, qubit in enumerate(qubits):
            context.memory.measure(qubit, None if bits is None else bits.cells[rank])

    locations.each_case(context, [location or locations.locate(context, node.qubit)], measure)


def _measured_value(context: Context, node: ast.QuantumMeasurement) -> Value:
    first = location = locations.locate(context, node.qubit)
    while isinstance(first, locations.Choice):
        first = first.options[0]
    qubits = locations.qubits_at(context, first, node.qubit)
    bits = context.temporary(BIT if qubits.single else Type("bits", len(qubits.indices)))
    _measure(context, node, bits, location)
    return read(context, bits, node)


def _reset(context: Context, node: ast.QuantumReset) -> None:
    def reset(chosen: Sequence[Location]) -> None:
        qubits = locations.qubits_at(context, chosen[0], node.qubits).indices
        context.spend(len(qubits))
        context.memory.ops += [Reset(qubit, context.site()) for qubit in qubits]

    locations.each_case(context, [locations.locate(context, node.qubits)], reset)


def _touched(context: Context, operands: Sequence[ast.QASMNode]) -> tuple[int, ...]:
    """Every qubit that the operands may name, once."""
    qubits: dict[int, None] = {}
    for operand in operands:
        pending = [locations.locate(context, operand)]
        for location in pending:
            if isinstance(location, locations.Choice):
                pending += location.options
            else:
                qubits.update(dict.fromkeys(locations.qubits_at(context, location, operand).indices))
    return tuple(qubits)


def _barrier(context: Context, node: ast.QuantumBarrier) -> None:
    qubits = _touched(context, node.qubits) if node.qubits else tuple(range(len(context.qubit_names)))
    if qubits and not any(isinstance(definition, ast.QuantumGateDefinition) for definition in context.definitions):
        context.spend(1)
        context.memory.ops.append(Barrier(qubits, context.site()))


def _delay(context: Context, node: ast.DelayInstruction) -> None:
    converted(context.value(node.duration), DURATION)
    _touched(context, node.qubits)


def _box(context: Context, node: ast.Box) -> None:
    if node.duration is not None:
        converted(context.value(node.duration), DURATION)
    context.run(node.body)


def _expression(context: Context, node: ast.ExpressionStatement) -> None:
    expression = node.expression
    if isinstance(expression, ast.FunctionCall):
        subroutines.call(context, expression)
        return
    first = expression
    while isinstance(first, ast.BinaryExpression):
        first = first.lhs
    name = base_name(first) or ""
    if (gate := context.gates.get(name) or ACCEPTED.get(name.lower())) and context.find(name) in (None, gate):
        raise QasmError("qasm-gate-call-form", suggestion=names.example(name, gate))
    context.value(expression)
    context.report.warn(QasmError("qasm-no-effect", node, code=context.report.quote(expression)))


HANDLERS: Handlers = {
    ast.ClassicalAssignment: _assignment,
    ast.QuantumMeasurementStatement: _measurement,
    ast.QuantumMeasurement: _measured_value,
    ast.QuantumReset: _reset,
    ast.QuantumBarrier: _barrier,
    ast.QuantumNop: lambda context, node: _touched(context, node.operands),
    ast.DelayInstruction: _delay,
    ast.Box: _box,
    ast.CompoundStatement: lambda context, node: context.run(node.statements),
    ast.ExpressionStatement: _expression,
}
