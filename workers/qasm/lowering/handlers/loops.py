"""`for` and `while`: unrolled while their course is known, and left as loops once a measurement steers them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.program.program import Expr, While
from workers.qasm.classical.memory import Cell
from workers.qasm.classical.symbols import Qubits, Scope, Variable, new_variable
from workers.qasm.classical.values import BIT, BOOL, INT, UNKNOWN, Value, as_expr, bits_of, converted, lifted
from workers.qasm.errors import LimitError, QasmError, QasmValueError, sealed
from workers.qasm.lowering import locations, names, paths
from workers.qasm.lowering.context import Context, Handlers, JumpTarget
from workers.qasm.lowering.handlers import counters
from workers.qasm.lowering.handlers.expressions import truth, type_of
from workers.qasm.lowering.variables import held, read, write

# From this many turns on, it is worth counting a loop's steps before unrolling it.
_TURNS_WORTH_COUNTING = 32
# A loop that a measurement may stop is not unrolled past this many turns.
_UNROLLED_UNCERTAIN_TURNS = 256
_WATCHED_CELLS = 256
# A `while` has its counters looked at after each so many turns. An error in its first turns says more than a limit.
_TURNS_BETWEEN_LOOKS = 1024


class _Loop:
    def __init__(self, context: Context, node: ast.ForInLoop | ast.WhileLoop) -> None:
        self.context = context
        self.node = context.loops[id(node)] = node
        self.body = context.survey(node.block)
        self.type = type_of(context, node.type) if isinstance(node, ast.ForInLoop) else INT
        self._scope = context.scope
        self._exits_before = context.pending_exits

    @cached_property
    def cells(self) -> list[Cell]:
        """Those from outside that the loop may change."""
        return self.context.changed_by([self.node], self._scope)

    @property
    def may_have_stopped(self) -> bool:
        return self.context.pending_exits > self._exits_before

    @property
    def may_stop(self) -> bool:
        return bool(self.body.jumps - {"continue"}) or self.context.may_end_in_call([self.node])

    def lower(self, turns: paths.Action) -> None:
        paths.landing(self.context, JumpTarget("break", lambda: self.cells), turns)

    def turn(self, item: Value | None = None) -> None:
        context, scope = self.context, Scope(self.context.scope)
        if item is not None and isinstance(self.node, ast.ForInLoop):
            name = self.node.identifier
            if item.known and name.name not in self.body.assigned:
                scope.names[name.name], scope.declarations[name.name] = converted(item, self.type), name
            else:
                variable = new_variable(self.type)
                scope.cells += variable.cells
                write(context, variable, item)
                names.declare(context, name, variable, scope)
        if "continue" in self.body.jumps:
            paths.landing(
                context, JumpTarget("continue", lambda: self.cells), lambda: context.run(self.node.block, scope)
            )
        else:
            context.run(self.node.block, scope)

    def least_steps(self) -> int:
        """Of any one turn. This also checks the body."""

        def any_turn() -> None:
            self.context.memory.forget(self.cells)
            self.turn(Value(self.type, UNKNOWN))

        return self.context.rehearse(any_turn)

    def skip(self) -> None:
        self.context.rehearse_once(self.node.block, self.least_steps)

    def repeat(self, own: Sequence[Cell], condition: Callable[[], Any], turn: paths.Action) -> None:
        """Emits a `While`. Whatever a turn may change goes to slots first."""
        context, memory, cells = self.context, self.context.memory, [*self.cells, *own]
        memory.flush(cells)
        memory.forget(cells)
        goes_on = as_expr(condition())

        def whole_turn() -> None:
            turn()
            memory.flush(cells)

        body = paths.path(context, whole_turn)
        memory.ops.append(While(sealed(goes_on, context.site()), tuple(body.ops), context.site()))


def _for(context: Context, node: ast.ForInLoop) -> None:
    loop, values = _Loop(context, node), node.set_declaration
    if not isinstance(values, ast.RangeDefinition):
        items = [held(context, item) for item in _items(context, values)]
        loop.lower(lambda: _unroll(loop, items, len(items)))
        return
    if values.start is None or values.end is None:
        raise QasmError("qasm-for-form", values)
    first, last = locations.integer(context, values.start), locations.integer(context, values.end)
    step = 1 if values.step is None else locations.integer(context, values.step)
    if isinstance(first, Expr) or isinstance(step, Expr) or isinstance(last, Expr):
        loop.lower(lambda: _count(loop, first, step, last))
        return
    numbers = locations.inclusive_range(first, step, last)
    if not numbers and not context.survey([values]).read:
        context.report.warn(QasmError("qasm-empty-loop", values, code=context.report.quote(values)))
    loop.lower(lambda: _over_range(loop, numbers))


def _items(context: Context, node: ast.QASMNode) -> list[Value]:
    if isinstance(node, ast.DiscreteSet):
        return [context.value(item) for item in node.values]
    location = locations.locate(context, node)
    if isinstance(location, Variable) and len(location.shape) == 1:
        return [read(context, Variable(location.type, (cell,)), node) for cell in location.cells]
    if isinstance(location, Qubits) or (value := read(context, location, node)).type.kind != "bits":
        raise QasmError("qasm-for-form", node)
    return [Value(BIT, bit) for bit in bits_of(value, range(value.type.size))]


def _over_range(loop: _Loop, numbers: range) -> None:
    count = max(0, -((numbers.start - numbers.stop) // numbers.step))
    if count <= _UNROLLED_UNCERTAIN_TURNS or not loop.may_stop or loop.context.memory.rehearsing:
        _unroll(loop, (Value(INT, number) for number in numbers), count)
        return
    for number in numbers:
        if loop.may_have_stopped:
            _count(loop, number, numbers.step, numbers[-1])
            return
        loop.turn(Value(INT, number))


def _unroll(loop: _Loop, items: Iterable[Value], count: int) -> None:
    context, memory, body = loop.context, loop.context.memory, loop.body
    if memory.rehearsing:
        steps = loop.least_steps()
        memory.forget(loop.cells)
        context.spend(steps * (min(count, 1) if loop.may_stop else count))
        return
    if not count:
        loop.skip()
    if count > 1 and not loop.may_stop:
        # A short loop is counted too, the first time: it may hold others.
        if count >= _TURNS_WORTH_COUNTING or id(loop.node) not in context.counted_loops:
            context.counted_loops.add(id(loop.node))
            context.expect(count * loop.least_steps())
        assert isinstance(loop.node, ast.ForInLoop)
        if not loop.cells and not body.jumps and loop.node.identifier.name not in body.read | body.assigned:
            # Every turn is the same.
            begin, steps = len(memory.ops), context.steps
            loop.turn(next(iter(items)))
            context.spend((count - 1) * (context.steps - steps))
            memory.ops += memory.ops[begin:] * (count - 1)
            return
    for item in items:
        loop.turn(item)


def _count(loop: _Loop, first: int | Expr, step: int | Expr, last: int | Expr) -> None:
    """A `for` over a range, as a `While` with a counter."""
    context = loop.context
    if context.memory.rehearsing:
        _unroll(loop, (), 0)
        return
    counter = context.temporary(INT)
    step, last = (held(context, Value(INT, bound)).data for bound in (step, last))
    write(context, counter, Value(INT, first))

    def turn() -> None:
        number = read(context, counter, loop.node)
        loop.turn(number)
        write(context, counter, Value(INT, lifted(int.__add__, number.data, step)))

    loop.repeat(counter.cells, lambda: lifted(_within, read(context, counter, loop.node).data, step, last), turn)


def _within(number: int, step: int, last: int) -> bool:
    if step == 0:
        raise QasmValueError("qasm-zero-step")
    return number <= last if step > 0 else number >= last


def _while(context: Context, node: ast.WhileLoop) -> None:
    loop = _Loop(context, node)
    if context.memory.rehearsing:
        context.memory.forget(loop.cells)
        truth(context, node.while_condition)
        loop.lower(loop.least_steps)
    else:
        loop.lower(lambda: _while_known(loop, node))


def _while_known(loop: _Loop, node: ast.WhileLoop) -> None:
    context, test = loop.context, node.while_condition
    steering = _steering(loop, test)
    seen, turns = None, 0
    # Asked now, as a measurement may soon decide the counters. Once is enough for a loop that stands in another.
    is_doomed = id(node) not in context.counted_loops and counters.outlasts_the_steps(context, node)
    context.counted_loops.add(id(node))
    while True:
        condition = truth(context, test)
        if isinstance(condition, Expr) or (condition and loop.may_have_stopped):
            if is_doomed:
                paths.fail_when_reached(context, LimitError("qasm-too-many-steps", limit=limits.STEPS))
            _while_measured(loop, test, condition)
            return
        if not condition:
            break
        # A state that comes back will come back for ever. Comparing with the one at each power of two finds it.
        if len(steering) <= _WATCHED_CELLS:
            if (state := [cell.known for cell in steering]) == seen:
                raise LimitError("qasm-endless-loop", limit=limits.STEPS)
            if turns & (turns - 1) == 0:
                seen = state
        loop.turn()
        turns += 1
        if turns % _TURNS_BETWEEN_LOOKS == 0 and counters.outlasts_the_steps(context, node):
            context.expect(limits.STEPS)
    if not turns:
        loop.skip()


def _steering(loop: _Loop, test: ast.Expression) -> list[Cell]:
    """The cells that the loop may change and that may decide when it ends."""
    context = loop.context
    tested = context.survey([test]).read
    variables = {name: symbol for name in tested | loop.body.assigned if type(symbol := context.find(name)) is Variable}
    tested_cells = {cell for name in tested & variables.keys() for cell in variables[name].cells}
    if not loop.may_stop and tested_cells.isdisjoint(loop.cells):
        return []
    # Bits and arrays may be read under an alias.
    deciding = tested | _names_that_decide(context, loop.node.block)
    idle = {
        variable.cells[0]
        for name, variable in variables.items()
        if name not in deciding and not variable.shape and variable.type.kind not in ("bit", "bits")
    }
    return [cell for cell in loop.cells if cell not in idle]


def _names_that_decide(context: Context, block: Sequence[ast.QASMNode]) -> set[str]:
    """The names that a block reads, other than to apply a gate or to work out their own next value."""
    found: set[str] = set()
    for statement in block:
        match statement:
            case ast.QuantumGate() | ast.QuantumPhase() if not context.calls_subroutine([statement]):
                pass
            case ast.ClassicalAssignment(lvalue=ast.Identifier(name=name)) if not context.calls_subroutine([statement]):
                found |= context.survey([statement]).read - {name}
            case ast.BranchingStatement():
                found |= context.survey([statement.condition]).read
                found |= _names_that_decide(context, [*statement.if_block, *statement.else_block])
            case _:
                found |= context.survey([statement]).read
    return found


def _while_measured(loop: _Loop, test: ast.Expression, condition: int | Expr) -> None:
    context = loop.context
    if not context.calls_subroutine([test]):
        loop.repeat((), lambda: truth(context, test), loop.turn)
        return
    # The test has operations of its own, which must run again after each turn.
    flag = context.temporary(BOOL)
    write(context, flag, Value(BOOL, condition))

    def turn() -> None:
        loop.turn()
        write(context, flag, Value(BOOL, truth(context, test)))

    loop.repeat(flag.cells, lambda: read(context, flag, test).data, turn)


HANDLERS: Handlers = {ast.ForInLoop: _for, ast.WhileLoop: _while}
