"""Subroutines, which are inlined at each call, and the calls of built-in functions."""

import math
from collections.abc import Sequence
from dataclasses import replace

from openqasm3 import ast

from workers.program.program import Gate, Reset
from workers.qasm.classical import functions
from workers.qasm.classical.memory import Cell
from workers.qasm.classical.symbols import Inlining, Qubits, Scope, Subroutine, Symbol, Variable, new_variable
from workers.qasm.classical.values import BIT, INT, UNKNOWN, Type, Value, converted
from workers.qasm.errors import QasmError, QasmValueError, extent, nearest
from workers.qasm.lowering import locations, names, paths
from workers.qasm.lowering.context import Context, Handlers, JumpTarget
from workers.qasm.lowering.handlers.expressions import size_of, type_of
from workers.qasm.lowering.variables import read, write
from workers.qasm.signatures import ACCEPTED, QDK_MEASUREMENT
from workers.qasm.syntax.surroundings import decimal_comma

_Parameter = ast.ClassicalArgument | ast.QuantumArgument
_ARRAY_DIMENSIONS = 7
_WORK_OF_A_CALL = 16
_FROM_PYTHON = {"range": "qasm-for-form", "measure_all": "qasm-measure-form", "print": "qasm-python"}


def _define(context: Context, node: ast.SubroutineDefinition) -> None:
    names.check_top_level(context)
    if node.name.name in functions.ARITIES:
        raise QasmError("qasm-reserved-name", node.name, name=node.name.name)
    subroutine = Subroutine(node, None if node.return_type is None else type_of(context, node.return_type))
    names.declare(context, node.name, subroutine)
    scope, num_qubits = Scope(None), 0
    for parameter in node.arguments:
        symbol: Symbol
        if isinstance(parameter, ast.QuantumArgument):
            size = 1 if parameter.size is None else size_of(context, parameter.size)
            context.check_qubits(num_qubits + size)
            # Stand-ins, numbered apart from any `$n`.
            symbol = Qubits(tuple(~k for k in range(num_qubits, num_qubits + size)), parameter.size is None)
            num_qubits += size
        else:
            symbol = _stand_in(context, parameter)
        names.declare(context, parameter.name, symbol, scope)
    with context.inside(node):
        result = None if subroutine.result is None else new_variable(subroutine.result)
        context.targets.append(JumpTarget("return", tuple, result))
        subroutine.least_steps = context.rehearse(lambda: context.run(node.body, scope))
    if subroutine.result is not None and "return" not in context.survey(node.body).jumps:
        raise QasmError("qasm-missing-return", name=node.name.name, type=str(subroutine.result))


def _stand_in(context: Context, parameter: ast.ClassicalArgument) -> Variable:
    if isinstance(parameter.type, ast.ArrayReferenceType):
        shape = tuple(size or 1 for size in _shape(context, parameter.type))
        context.expect(math.prod(shape))
        variable = new_variable(element_type(context, parameter.type), shape, math.prod(shape))
        context.has_computed_sizes = True
    else:
        variable = new_variable(type_of(context, parameter.type))
    context.memory.forget(variable.cells)
    return replace(variable, read_only=parameter.access is ast.AccessControl.readonly)


def element_type(context: Context, node: ast.ArrayType | ast.ArrayReferenceType) -> Type:
    type = type_of(context, node.base_type)
    if type.kind == "bits" or (isinstance(node.dimensions, list) and len(node.dimensions) > _ARRAY_DIMENSIONS):
        raise QasmError("qasm-type-form", node.base_type)
    return type


def _shape(context: Context, node: ast.ArrayReferenceType) -> tuple[int | None, ...]:
    if isinstance(node.dimensions, list):
        return tuple(size_of(context, size, least=0) for size in node.dimensions)
    if (rank := size_of(context, node.dimensions)) > _ARRAY_DIMENSIONS:
        raise QasmError("qasm-type-form", node.dimensions)
    return (None,) * rank


def call(context: Context, node: ast.FunctionCall | ast.QuantumCallExpression) -> Value | None:
    """None from a subroutine that gives no value."""
    if isinstance(node, ast.QuantumCallExpression):
        called = names.find_gate(context, node.name)
        if not isinstance(called, Subroutine):
            raise QasmError("qasm-gate-as-value", node, name=node.name.name)
        return _inline(context, called, [*node.arguments, *node.qubits])
    subroutine = context.globals.names.get(node.name.name)
    if isinstance(subroutine, Subroutine):
        return _inline(context, subroutine, node.arguments)
    if "qdk.inc" in context.includes and node.name.name == QDK_MEASUREMENT:
        return _measure_and_reset(context, node)
    if "qdk.inc" in context.includes and node.name.name == "postselectz":
        raise QasmError("qasm-unsupported", node, word=node.name.name)
    return _built_in(context, node)


def _measure_and_reset(context: Context, node: ast.FunctionCall) -> Value:
    """It would give 2 for a lost qubit, and none is ever lost here."""
    if len(node.arguments) != 1:
        raise QasmError("qasm-argument-count", name=node.name.name, wanted=1, given=len(node.arguments))
    operand, bit = node.arguments[0], context.temporary(BIT)

    def measure(chosen: Sequence[locations.Location]) -> None:
        qubits = locations.qubits_at(context, chosen[0], operand).indices
        if len(qubits) != 1:
            raise QasmValueError("qasm-argument-size", operand, name=node.name.name, wanted=1, given=len(qubits))
        context.spend(2)
        context.memory.measure(qubits[0], bit.cells[0])
        context.memory.ops.append(Reset(qubits[0], context.site()))

    locations.each_case(context, [locations.locate(context, operand)], measure)
    return converted(read(context, bit, node), INT)


def call_as_gate(context: Context, subroutine: Subroutine, node: ast.QuantumGate) -> None:
    """`name(angles) qubits;`, as drafts of the language and older exports call a subroutine."""
    if node.modifiers:
        raise QasmError("qasm-modified-subroutine", name=node.name.name)
    arguments = [*node.arguments, *node.qubits]
    form = f"{node.name.name}({', '.join(map(context.report.quote, arguments))});"
    context.report.warn(QasmError("qasm-subroutine-as-gate", node, name=node.name.name, suggestion=form))
    _inline(context, subroutine, arguments)


def _value_of_call(context: Context, node: ast.FunctionCall | ast.QuantumCallExpression) -> Value:
    value = call(context, node)
    if value is None:
        raise QasmError("qasm-no-value", name=node.name.name)
    return value


def _built_in(context: Context, node: ast.FunctionCall) -> Value:
    written = node.name.name
    name = functions.OTHER_SPELLINGS.get(written.lower(), written.lower())
    if written in context.gates or name not in functions.ARITIES:
        raise _not_a_function(context, node)
    if written in context.dialect.gate_names:
        names.check_defined(context, node.name)
    if written != name and (context.dialect.version == 3 or not written.islower()):
        context.report.warn(QasmError("qasm-other-name", node, name=written, suggestion=name))
    if len(node.arguments) != functions.ARITIES[name]:
        first, last = extent(node)
        raise decimal_comma(context.report.tokens[first:last]) or QasmError(
            "qasm-argument-count", name=written, wanted=functions.ARITIES[name], given=len(node.arguments)
        )
    return functions.apply(name, [context.value(argument) for argument in node.arguments])


def _not_a_function(context: Context, node: ast.FunctionCall) -> QasmError:
    name, quoted = node.name.name, [context.report.quote(argument) for argument in node.arguments]
    if gate := context.gates.get(name) or ACCEPTED.get(name.lower()):
        angles, qubits = quoted[: gate.num_params], quoted[gate.num_params :]
        qubits = [f"q[{qubit}]" if qubit.isdigit() else qubit for qubit in qubits]
        qubits = qubits or [f"q[{k}]" for k in range(gate.num_qubits)]
        form = f"{name}({', '.join(angles)})" if angles else name
        return QasmError("qasm-gate-call-form", node, suggestion=f"{form} {', '.join(qubits)};")
    if isinstance(symbol := context.find(name), Qubits | Variable | Value):
        if isinstance(symbol, Value):
            return QasmError("qasm-missing-operator", node, suggestion=f"{name}*({', '.join(quoted)})")
        return QasmError("qasm-square-brackets", node, suggestion=f"{name}[{', '.join(quoted)}]")
    names.check_defined(context, node.name)
    if name in _FROM_PYTHON:
        return QasmError(_FROM_PYTHON[name], node)
    near = nearest(name, [*functions.ARITIES, *context.dialect.gate_names, "measure"])
    return QasmError("qasm-unknown-function", node, name=name, near=near)


def _inline(context: Context, subroutine: Subroutine, arguments: Sequence[ast.QASMNode]) -> Value | None:
    node = subroutine.node
    if len(arguments) != len(node.arguments):
        raise QasmError("qasm-argument-count", name=node.name.name, wanted=len(node.arguments), given=len(arguments))
    located = [
        locations.locate(context, argument)
        if _by_reference(parameter)
        else read(context, locations.locate(context, argument), argument)
        for parameter, argument in zip(node.arguments, arguments, strict=True)
    ]
    result = None if subroutine.result is None else context.temporary(subroutine.result)
    locations.each_case(context, located, lambda chosen: _run(context, subroutine, arguments, chosen, result))
    if result is None:
        return None
    return Value(result.type, UNKNOWN) if context.memory.rehearsing else read(context, result, node)


def _by_reference(parameter: _Parameter) -> bool:
    return isinstance(parameter, ast.QuantumArgument) or isinstance(parameter.type, ast.ArrayReferenceType)


def _run(
    context: Context,
    subroutine: Subroutine,
    arguments: Sequence[ast.QASMNode],
    located: Sequence[locations.Location],
    result: Variable | None,
) -> None:
    node, scope = subroutine.node, Scope(None)

    def body() -> None:
        context.run(node.body, scope)
        if result is not None:
            error = QasmValueError("qasm-missing-return", name=node.name.name, type=str(result.type))
            if not target.exits:
                raise error
            paths.fail_when_reached(context, error)

    with context.inside(node):
        # The types of the parameters are read where the subroutine is defined, whatever the caller's names hide.
        caller, context.scope = context.scope, Scope(None)
        try:
            for parameter, argument, location in zip(node.arguments, arguments, located, strict=True):
                names.declare(context, parameter.name, _passed(context, parameter, argument, location, scope), scope)
        finally:
            context.scope = caller
        arrays = [symbol for symbol in scope.names.values() if isinstance(symbol, Variable) and symbol.shape]
        changed = [cell for array in arrays if not array.read_only for cell in array.cells]
        context.charge(_WORK_OF_A_CALL + len(changed) // 512)
        if context.memory.rehearsing:
            context.memory.forget(changed)
            context.spend(subroutine.least_steps)
            return
        context.expect(subroutine.least_steps)
        target = JumpTarget("return", lambda: [*changed, *(result.cells if result else ())], result)
        key = None if arrays else _arguments_if_known(scope)
        _once_for(
            context, subroutine, key, result.cells if result else (), lambda: paths.landing(context, target, body)
        )


def _arguments_if_known(scope: Scope) -> object | None:
    if any(cell.known is None or cell.doubts for cell in scope.cells):
        return None
    qubits = [symbol for symbol in scope.names.values() if isinstance(symbol, Qubits)]
    return *qubits, *(cell.known for cell in scope.cells)


def _once_for(
    context: Context, subroutine: Subroutine, key: object | None, result: Sequence[Cell], inline: paths.Action
) -> None:
    """A call like an earlier one repeats its operations, so that a recursion that doubles is counted at once."""
    memory = context.memory
    if earlier := subroutine.inlinings.get(key):
        context.spend(earlier.steps)
        memory.ops += earlier.ops
        memory.write(result, earlier.result)
        return
    begin, steps = len(memory.ops), context.steps
    inline()
    ops = memory.ops[begin:]
    if key is not None and {Gate, Reset}.issuperset(map(type, ops)) and not any(cell.doubts for cell in result):
        subroutine.inlinings[key] = Inlining(ops, context.steps - steps, [cell.known for cell in result])


def _passed(
    context: Context, parameter: _Parameter, node: ast.QASMNode, location: locations.Location, scope: Scope
) -> Symbol:
    if isinstance(parameter, ast.QuantumArgument):
        qubits = locations.qubits_at(context, location, node).indices
        size = 1 if parameter.size is None else size_of(context, parameter.size)
        if len(qubits) != size:
            raise QasmValueError("qasm-argument-size", node, name=parameter.name.name, wanted=size, given=len(qubits))
        earlier = [qubit for symbol in scope.names.values() if isinstance(symbol, Qubits) for qubit in symbol.indices]
        if len({*qubits, *earlier}) < len(qubits) + len(earlier):
            raise QasmValueError("qasm-qubit-twice", node, name=context.report.quote(node))
        return Qubits(qubits, parameter.size is None)
    if isinstance(parameter.type, ast.ArrayReferenceType):
        shape, read_only = _shape(context, parameter.type), parameter.access is ast.AccessControl.readonly
        if not (
            isinstance(location, Variable)
            and location.type.kind == element_type(context, parameter.type).kind
            and len(location.shape) == len(shape)
            and all(wanted in (None, given) for wanted, given in zip(shape, location.shape, strict=True))
        ):
            raise QasmValueError("qasm-array-shape", node)
        if location.read_only and not read_only:
            raise QasmError("qasm-assigned-constant", node, name=context.report.quote(node))
        return replace(location, read_only=read_only)
    variable = new_variable(type_of(context, parameter.type))
    scope.cells += variable.cells
    write(context, variable, read(context, location, node))
    return variable


HANDLERS: Handlers = {
    ast.SubroutineDefinition: _define,
    ast.FunctionCall: _value_of_call,
    ast.QuantumCallExpression: _value_of_call,
}
