"""Tells from its counters that a `while` will pass the limit on steps, as when a counter runs the wrong way."""

from openqasm3 import ast

from workers import limits
from workers.qasm.classical import operators
from workers.qasm.classical.symbols import Variable
from workers.qasm.classical.values import INTEGERS, Value, wrapper
from workers.qasm.lowering.context import Context
from workers.qasm.lowering.handlers.expressions import truth
from workers.qasm.syntax.survey import declared_name


def outlasts_the_steps(context: Context, loop: ast.WhileLoop) -> bool:
    """Between two turns of a loop that has made some. False if there is any doubt."""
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
    if not _changers(context, loop, condition):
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
    """The numbers between which a counter or a fixed value stays during those turns. Empty for anything else."""
    changers = _changers(context, loop, node)
    if not changers:
        value = context.value(node)
        return [value.data] if _is_number(value) else []
    if len(changers) > 1 or not isinstance(node, ast.Identifier):
        return []
    stride = _stride(context, loop, changers[0], node.name)
    if stride is None or not _is_number(counter := context.value(node)):
        return []
    # Rounding can at most double a float's stride.
    last = counter.data + 2 * limits.STEPS * stride
    if counter.type.kind != "float" and (isinstance(stride, float) or wrapper(counter.type)(last) != last):
        return []
    return [counter.data, last]


def _stride(context: Context, loop: ast.WhileLoop, statement: ast.QASMNode, name: str) -> float | None:
    """What `i += 2` or `i = i - 1` adds to the counter of that name."""
    counter = ast.Identifier(name)
    if not isinstance(statement, ast.ClassicalAssignment) or statement.lvalue != counter:
        return None
    symbol, amount = statement.op.name.removesuffix("="), statement.rvalue
    if not symbol and isinstance(amount, ast.BinaryExpression) and amount.lhs == counter:
        symbol, amount = amount.op.name, amount.rhs
    if symbol not in ("+", "-") or _changers(context, loop, amount) or not _is_number(value := context.value(amount)):
        return None
    # Beside a wide `uint`, the sum itself would wrap around.
    if value.type.kind == "uint" and value.type.width:
        return None
    stride: float = value.data if symbol == "+" else -value.data
    return stride


def _changers(context: Context, loop: ast.WhileLoop, node: ast.Expression) -> list[ast.QASMNode]:
    """The loop's statements that may change the value of an expression, or the meaning of one of its names."""
    if context.calls_subroutine([node]):
        return [loop]
    names = context.survey([node]).read
    cells = {cell for name in names if isinstance(variable := context.find(name), Variable) for cell in variable.cells}
    return [
        statement
        for statement in loop.block
        if not cells.isdisjoint(context.changed_by([statement])) or declared_name(statement) in names
    ]


def _is_number(value: Value) -> bool:
    return value.known and (value.type.kind in INTEGERS or value.type.kind == "float")
