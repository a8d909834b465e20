"""Qubits, variables, constants and aliases."""

import math

from openqasm3 import ast

from workers import limits
from workers.qasm.classical.symbols import Qubits, new_variable
from workers.qasm.classical.values import INTEGERS, Value, converted, whole
from workers.qasm.errors import LimitError, QasmError, QasmValueError
from workers.qasm.lowering import interface, locations, names
from workers.qasm.lowering.context import Context, Handlers, UnknownValueError
from workers.qasm.lowering.handlers.expressions import DEVICE_DURATION, size_of, type_of
from workers.qasm.lowering.handlers.statements import assign
from workers.qasm.lowering.handlers.subroutines import element_type
from workers.qasm.lowering.variables import write


def _labels(name: str, size: int | None) -> list[str]:
    return [name] if size is None else [f"{name}[{k}]" for k in range(size)]


def _qubits(context: Context, node: ast.QubitDeclaration) -> None:
    names.check_top_level(context)
    size = None if node.size is None else size_of(context, node.size)
    first = len(context.qubit_names)
    context.check_qubits(first + (size or 1))
    names.declare(context, node.qubit, Qubits(tuple(range(first, first + (size or 1))), size is None))
    context.qubit_names += _labels(node.qubit.name, size)
    context.start = context.start or context.site()
    if context.physical:
        context.report.warn(
            QasmError("qasm-physical-and-declared", next(iter(context.dialect.physical_qubits.values())))
        )


def _variable(context: Context, node: ast.ClassicalDeclaration | ast.IODeclaration) -> None:
    if isinstance(node, ast.IODeclaration) or isinstance(node.type, ast.ArrayType):
        names.check_top_level(context)
    if isinstance(node.type, ast.ArrayType):
        shape = tuple(size_of(context, size, least=0) for size in node.type.dimensions)
        context.spend(math.prod(size or 1 for size in shape))  # An empty row can be selected too.
        variable = new_variable(element_type(context, node.type), shape, math.prod(shape))
    else:
        variable = new_variable(type_of(context, node.type))
    type = variable.type
    if context.scope is context.globals and type.kind in ("bit", "bits") and not variable.shape:
        if len(context.bit_names) + type.size > limits.BITS:
            raise LimitError("qasm-too-many-bits", limit=limits.BITS)
        context.memory.show(variable.cells)
        context.bit_names += _labels(node.identifier.name, type.width)
    else:
        context.scope.cells += variable.cells
    if isinstance(node, ast.ClassicalDeclaration) and node.init_expression is not None:
        assign(context, variable, node.init_expression)
    elif isinstance(node.type, ast.StretchType):
        write(context, variable, DEVICE_DURATION)
    names.declare(context, node.identifier, variable)
    name = node.identifier.name
    if isinstance(node, ast.IODeclaration) and node.io_identifier is ast.IOKeyword.input:
        interface.set_input(context, name, variable)
    elif context.pending_exits:
        pass  # A measurement may have ended the circuit above: the variable then has no value to report.
    elif isinstance(node, ast.IODeclaration):
        context.declared_outputs.append(name)
    elif context.scope is context.globals:
        context.variables.append(name)


def _constant(context: Context, node: ast.ConstantDeclaration) -> None:
    type, value = type_of(context, node.type), context.value(node.init_expression)
    if not value.known:
        raise UnknownValueError(
            "qasm-needs-known-value", node.init_expression, code=context.report.quote(node.init_expression)
        )
    if type.kind in INTEGERS and value.type.kind == "float":
        whole(value)
    value = converted(value, type)
    names.declare(context, node.identifier, Value(type, value.data, value.doubts[:1]))


def _alias(context: Context, node: ast.AliasStatement) -> None:
    location = locations.joined(context, node.value)
    members = location.indices if isinstance(location, Qubits) else location.cells
    if len(set(members)) < len(members):
        raise QasmValueError("qasm-alias-repeats", node.value)
    context.has_computed_sizes |= any(
        not isinstance(context.find(name), Qubits) for name in context.survey([node]).read
    )
    names.declare(context, node.target, location)


HANDLERS: Handlers = {
    ast.Include: names.include,
    ast.QubitDeclaration: _qubits,
    ast.ClassicalDeclaration: _variable,
    ast.IODeclaration: _variable,
    ast.ConstantDeclaration: _constant,
    ast.AliasStatement: _alias,
}
