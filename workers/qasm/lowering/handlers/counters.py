"""Tells from its counters that a `while` will pass the limit on steps, as when a counter runs the wrong way."""

from collections.abc import Sequence

from openqasm3 import ast

from workers import limits
from workers.qasm.classical import operators
from workers.qasm.classical.symbols import Variable
from workers.qasm.classical.values import FLOAT, INT, INTEGERS, Value, wrapper
from workers.qasm.errors import NUMERIC_ERRORS, QasmError
from workers.qasm.lowering.context import Context
from workers.qasm.lowering.handlers.expressions import truth
from workers.qasm.syntax.survey import declared_name


def outlasts_the_steps(context: Context, loop: ast.WhileLoop) -> bool:
    """Just before a turn. False if there is any doubt."""
    try:
        return _never_leaves(context, loop)
    except (QasmError, *NUMERIC_ERRORS):
        return False  # It is for the turn that meets this error, if any does, to tell it.


def _never_leaves(context: Context, loop: ast.WhileLoop) -> bool:
    if context.may_end_in_call([loop]) or not _stays(context, loop, loop.while_condition, True):
        return False
    for statement in loop.block:
        if not context.survey([statement]).jumps:
            continue
        if not isinstance(statement, ast.BranchingStatement) or context.survey(statement.else_block).jumps:
            return False
        if not _stays(context, loop, statement.condition, False):
            return False
    return True


def _stays(context: Context, loop: ast.WhileLoop, condition: ast.Expression, outcome: bool) -> bool:
    """Whether the condition has that outcome at each turn, for as many turns as there may be steps."""
    if not _changers(context, loop.block, condition):
        return truth(context, condition) == outcome
    if not isinstance(condition, ast.BinaryExpression):
        return False
    sides = condition.lhs, condition.rhs
    if condition.op.name == ("&&" if outcome else "||"):
        return all(_stays(context, loop, side, outcome) for side in sides)
    if condition.op.name not in operators.COMPARISONS:
        return False
    left, right = (_bounds(context, loop, side) for side in sides)
    if not left or not right:
        return False
    if operators.unsigned_type(*(context.value(side).type for side in sides)) and min(left + right) < 0:
        return False
    never_meet = max(left) < min(right) or max(right) < min(left)
    return never_meet and truth(context, condition) == outcome


def _bounds(context: Context, loop: ast.WhileLoop, node: ast.Expression) -> list[float]:
    """The numbers between which a value stays during those turns. Empty if that cannot be told."""
    changers = _changers(context, loop.block, node)
    if not changers:
        value = context.value(node)
        return [value.data] if _is_number(value) else []
    if isinstance(node, ast.BinaryExpression) and node.op.name in ("+", "-", "*"):
        return _bounds_of_operation(context, loop, node)
    if len(changers) > 1 or not isinstance(node, ast.Identifier):
        return []
    stride = _stride(context, loop, changers[0], node)
    if stride is None or not _is_number(counter := context.value(node)):
        return []
    # Rounding can at most double a float's stride.
    last = counter.data + 2 * limits.STEPS * stride
    if counter.type.kind != "float" and (isinstance(stride, float) or wrapper(counter.type)(last) != last):
        return []
    return [counter.data, last]


def _bounds_of_operation(context: Context, loop: ast.WhileLoop, node: ast.BinaryExpression) -> list[float]:
    left, right = _bounds(context, loop, node.lhs), _bounds(context, loop, node.rhs)
    if not left or not right:
        return []
    type, function = operators.binary(node.op.name, context.value(node.lhs).type, context.value(node.rhs).type)
    corners = [function(a, b) for a in left for b in right]
    # Any other type wraps around.
    return [min(corners), max(corners)] if type in (INT, FLOAT) else []


def _stride(context: Context, loop: ast.WhileLoop, statement: ast.QASMNode, counter: ast.Identifier) -> float | None:
    """What `i += 2` or `i = i - 1` adds to the counter, perhaps under an `if`."""
    if isinstance(statement, ast.BranchingStatement):
        inner = [*statement.if_block, *statement.else_block]
        changers = _changers(context, inner, counter)
        if len(changers) != 1 or any(map(declared_name, inner)):
            return None
        return _stride(context, loop, changers[0], counter)
    if not isinstance(statement, ast.ClassicalAssignment) or statement.lvalue != counter:
        return None
    symbol, amount = statement.op.name.removesuffix("="), statement.rvalue
    if not symbol and isinstance(amount, ast.BinaryExpression) and amount.lhs == counter:
        symbol, amount = amount.op.name, amount.rhs
    if symbol not in ("+", "-") or _changers(context, loop.block, amount):
        return None
    value = context.value(amount)
    # Beside a wide `uint`, the sum itself would wrap around.
    if not _is_number(value) or (value.type.kind == "uint" and value.type.width):
        return None
    stride: float = value.data if symbol == "+" else -value.data
    return stride


def _changers(context: Context, block: Sequence[ast.QASMNode], node: ast.Expression) -> list[ast.QASMNode]:
    """The statements that may change the value of an expression, or the meaning of one of its names."""
    if context.calls_subroutine([node]):
        return [node]
    names = context.survey([node]).read
    cells = {cell for name in names if isinstance(variable := context.find(name), Variable) for cell in variable.cells}
    return [
        statement
        for statement in block
        if not cells.isdisjoint(context.changed_by([statement])) or declared_name(statement) in names
    ]


def _is_number(value: Value) -> bool:
    return value.known and (value.type.kind in INTEGERS or value.type.kind == "float")
