"""Tells early that a `while` will pass the limit on steps, so that it need not be unrolled that far."""

from collections.abc import Sequence

from openqasm3 import ast

from workers import limits
from workers.qasm.context import Context
from workers.qasm.memory import Cell
from workers.qasm.mistakes import Excess
from workers.qasm.operators import COMPARISONS
from workers.qasm.symbols import Variable
from workers.qasm.values import wrapper

_WATCHED_CELLS = 256
# Most loops are over by then, and never pay for a forecast.
_TURNS_BEFORE_FORECAST = 64


class Watch:
    """`changed` are the cells that the loop may change; `may_stop` says whether its body may jump out of it."""

    def __init__(
        self,
        context: Context,
        test: ast.Expression,
        body: Sequence[ast.Statement],
        changed: Sequence[Cell],
        *,
        may_stop: bool,
    ) -> None:
        self._context = context
        self._test = test
        self._body = body
        self._changed = changed
        self._may_stop = may_stop
        self._steering = changed if may_stop or self._may_change(test) else ()
        self._seen: list[object] | None = None

    def before_turn(self, turns: int) -> None:
        # A state that comes back will come back for ever. Comparing with the one at each power of two finds it.
        if len(self._steering) <= _WATCHED_CELLS:
            state = [cell.known for cell in self._steering]
            if state == self._seen:
                raise Excess("qasm-endless-loop", limit=limits.STEPS)
            if turns & (turns - 1) == 0:
                self._seen = state
        if turns == _TURNS_BEFORE_FORECAST and not self._may_stop:
            turns_allowed = limits.STEPS // len(self._body) if self._body else limits.STEPS
            if not self._context.survey(self._body).jumps and self._counts_for(turns_allowed):
                raise Excess("qasm-too-many-steps", limit=limits.STEPS)

    def _may_change(self, node: ast.Expression) -> bool:
        variables = map(self._context.find, self._context.survey([node]).read)
        cells = {cell for variable in variables if isinstance(variable, Variable) for cell in variable.cells}
        return not cells.isdisjoint(self._changed)

    def _counts_for(self, turns: int) -> bool:
        """Whether this is `while (i < bound) { …; i += 1; }` or its like, with at least that many turns to go."""
        context, test = self._context, self._test
        if not isinstance(test, ast.BinaryExpression) or not isinstance(test.lhs, ast.Identifier):
            return False
        counter, symbol = context.find(test.lhs.name), test.op.name
        if not isinstance(counter, Variable) or counter.type.kind not in ("int", "uint") or symbol not in COMPARISONS:
            return False
        cell = counter.cells[0]
        updates = [statement for statement in self._body if cell in context.changed_by([statement])]
        step = _step(updates[0], test.lhs) if len(updates) == 1 else 0
        if not step or self._may_change(test.rhs) or context.calls_subroutine([test.rhs]):
            return False
        bound, last = context.value(test.rhs), cell.known + step * turns
        if bound.type.kind not in ("int", "uint", "float") or wrapper(counter.type)(last) != last:
            return False
        if symbol == "!=":
            return bound.data not in range(cell.known, last + step, step)
        return bool(COMPARISONS[symbol](last, bound.data))


def _step(statement: ast.Statement, counter: ast.Identifier) -> int:
    """What `i += 2` or `i = i - 1` adds to the counter; 0 for any other statement."""
    match statement:
        case ast.ClassicalAssignment(lvalue=target, op=operator, rvalue=ast.IntegerLiteral(value=step)):
            sign = operator.name.removesuffix("=") if target == counter else ""
        case ast.ClassicalAssignment(rvalue=ast.BinaryExpression(rhs=ast.IntegerLiteral(value=step)) as total):
            sign = total.op.name if statement.op.name == "=" and statement.lvalue == total.lhs == counter else ""
        case _:
            return 0
    return {"+": step, "-": -step}.get(sign, 0)
