"""Counts a long circuit's steps without lowering it, which is several times quicker.

It follows only classical values and control flow, and never counts more than the lowering would: a statement that it
cannot follow counts for what it had taken so far, and makes whatever it may assign unknown.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.qasm import effects
from workers.qasm.effects import UNREADABLE, Action
from workers.qasm.functions import CONSTANTS
from workers.qasm.places import inclusive_range
from workers.qasm.sketch import Frame, Measured, Reader, Sketch, Slots, Tally, Unfollowed, computed, value_in
from workers.qasm.survey import JUMPS, Survey, survey
from workers.qasm.values import INT, Value, as_expr, converted, converter


class _Stop(Exception):
    """The limit is passed, or nothing more can be told."""


@dataclass(slots=True)
class _Routine:
    """A gate or a subroutine. Its steps and its result depend on its arguments alone."""

    sketch: Sketch
    parameters: list[Slots | None]
    result: Slots | None
    body: Action = effects.nothing
    calls: dict[tuple[Any, ...], tuple[int, Frame]] = field(default_factory=dict)


def first_past_limit(statements: Sequence[ast.QASMNode], version: int) -> ast.QASMNode | None:
    """A top-level statement by the end of which the circuit is sure to have passed the limit on steps."""
    forecast = _Forecast(version, survey(statements))
    frame: Frame = []
    for statement in statements:
        stopped = True
        with suppress(_Stop, *UNREADABLE):
            action = forecast.guarded(forecast.top, statement)
            frame += [Unfollowed] * (forecast.top.size - len(frame))
            stopped = bool(action(frame))
        if forecast.steps > limits.STEPS:
            return statement
        if stopped:
            break
    return None


# CPython maps and unmaps memory whenever calls cross the end of a 16 KiB chunk of frames, which doubles the time of a
# recursion that hovers there. One very large frame makes it take a chunk with room for all the others.
first_past_limit.__code__ = first_past_limit.__code__.replace(co_stacksize=70_000)


def _lost(frame: Frame) -> None:
    raise Unfollowed


class _Forecast(Tally):
    def __init__(self, version: int, whole: Survey) -> None:
        super().__init__(version, whole.aliased, whole.passed)
        self.top = Sketch(dict(CONSTANTS), self, self._value_of_call)
        self._routines: dict[str, _Routine] = {}
        self._result: Slots | None = None  # Of the subroutine being read.
        self._statements = self._depth = 0

    def guarded(self, sketch: Sketch, statement: ast.QASMNode) -> Action:
        found = survey([statement])
        changed = [slots.numbers for slots in map(sketch.names.get, found.assigned) if isinstance(slots, Slots)]
        try:
            action = self._statement(sketch, statement)
        except UNREADABLE:
            action = _lost

        def run(frame: Frame) -> str | None:
            try:
                return action(frame)
            except Unfollowed:
                for slots in changed:
                    frame[slots.start : slots.stop] = [Unfollowed] * len(slots)
                return None

        # Nothing is sure after a jump that may have been taken, until the end of its loop or subroutine.
        return action if found.jumps else run

    def _block(self, sketch: Sketch, statements: Sequence[ast.QASMNode]) -> Action:
        outer, sketch.names = sketch.names, sketch.names.new_child()
        actions = [self.guarded(sketch, statement) for statement in statements]
        sketch.names = outer

        def run(frame: Frame) -> str | None:
            for action in actions:
                self._statements += 1
                steps = self.steps
                jump = action(frame)
                if self.steps == steps:
                    self.steps += 1
                if jump:
                    return jump
            if self.steps > limits.STEPS or self._statements > 2 * limits.STATEMENTS_RUN:
                raise _Stop
            return None

        return run

    def _statement(self, sketch: Sketch, node: Any) -> Action:
        match node:
            case ast.QuantumGate():
                return self._gate(sketch, node)
            case ast.ExpressionStatement(expression=ast.FunctionCall(name=name, arguments=arguments)):
                call = self._call(sketch, self._routines[name.name], arguments)
                return lambda frame: call(frame) and None
            case ast.QuantumMeasurementStatement(measure=ast.QuantumMeasurement() as measurement):
                return effects.assignment(sketch, node.target, measurement)
            case ast.QuantumReset():
                return effects.spend(sketch, effects.width(sketch, [node.qubits]))
            case ast.ClassicalAssignment():
                return effects.assignment(sketch, node.lvalue, node.rvalue, node.op.name[:-1])
            case ast.ClassicalDeclaration() | ast.ConstantDeclaration() | ast.IODeclaration():
                return effects.declaration(sketch, node)
            case ast.QubitDeclaration():
                sketch.names[node.qubit.name] = 1 if node.size is None else sketch.known_integer(node.size)
                return effects.nothing
            case ast.AliasStatement():
                sketch.names[node.target.name] = None
                return effects.nothing
            case ast.QuantumGateDefinition() | ast.SubroutineDefinition() if not sketch.names.parents:
                self._define(node)
                return effects.nothing
            case ast.CompoundStatement(statements=body) | ast.Box(body=body):
                return self._block(sketch, body)
            case ast.BranchingStatement():
                blocks = [self._block(sketch, block) for block in (node.if_block, node.else_block)]
                return _choice(node, sketch.truth(node.condition), {1: blocks[0]}, blocks)
            case ast.SwitchStatement():
                bodies = [*(body.statements for _, body in node.cases), node.default.statements if node.default else []]
                blocks = [self._block(sketch, body) for body in bodies]
                labelled = zip(node.cases, blocks, strict=False)
                cases = {sketch.known_integer(label): block for (labels, _), block in labelled for label in labels}
                return _choice(node, sketch.integer(node.target), cases, blocks)
            case ast.ForInLoop():
                return self._for(sketch, node)
            case ast.WhileLoop():
                test = sketch.truth(node.while_condition)
                return self._loop(sketch, node.block, lambda frame: iter(lambda: test(frame), 0))
            case ast.ReturnStatement():
                store = effects.store(sketch, self._result, node.expression) if self._result else effects.nothing
                return lambda frame: store(frame) or "return"
        jump = JUMPS.get(type(node))
        return (lambda frame: jump) if jump else _lost

    def _gate(self, sketch: Sketch, node: ast.QuantumGate) -> Action:
        width, routine = effects.width(sketch, node.qubits), self._routines.get(node.name.name)
        if routine is None:
            return effects.spend(sketch, width)
        # A subroutine that is called like a gate takes its registers whole.
        is_gate = len(routine.parameters) == len(node.arguments)
        call = self._call(sketch, routine, node.arguments if is_gate else [*node.arguments, *node.qubits])

        def run(frame: Frame) -> None:
            for _ in range(width if is_gate else 1):
                call(frame)

        return run

    def _for(self, sketch: Sketch, node: ast.ForInLoop) -> Action:
        values, type = node.set_declaration, sketch.type_of(node.type)
        if type.kind == "bits":
            raise Unfollowed
        if isinstance(values, ast.DiscreteSet):
            readers = [as_expr(converted(sketch.value(item), type).data).evaluate for item in values.values]
        elif isinstance(values, ast.RangeDefinition) and values.start and values.end:
            readers = list(map(sketch.integer, (values.start, values.step or ast.IntegerLiteral(1), values.end)))
        else:
            raise Unfollowed
        convert = None if isinstance(values, ast.DiscreteSet) else converter(INT, type)
        variable = sketch.allot(type)
        slot = variable.numbers[0]

        def turns(frame: Frame) -> Iterable[None]:
            given = [read(frame) for read in readers]
            for item in given if isinstance(values, ast.DiscreteSet) else inclusive_range(*given):
                frame[slot] = convert(item) if convert else item
                yield None

        name, outer = node.identifier.name, sketch.names
        sketch.names = outer.new_child({name: None if name in self.aliased else variable})
        action = self._loop(sketch, node.block, turns)
        sketch.names = outer
        return action

    def _loop(self, sketch: Sketch, block: list[ast.Statement], turns: Callable[[Frame], Iterable[Any]]) -> Action:
        body = self._block(sketch, block or [ast.CompoundStatement([])])

        def run(frame: Frame) -> str | None:
            for _ in turns(frame):
                jump = body(frame)
                if jump and jump != "continue":
                    return None if jump == "break" else jump
                if jump and self.steps > limits.STEPS:
                    raise _Stop
            return None

        return run

    def _define(self, node: Any) -> None:
        if "end" in survey(node.body).jumps:
            raise _Stop
        visible = {name: symbol if isinstance(symbol, Value) else None for name, symbol in self.top.names.items()}
        sketch = Sketch(visible, self, self._value_of_call)
        result = sketch.allot(self.top.type_of(node.return_type)) if getattr(node, "return_type", None) else None
        parameters = [effects.parameter(sketch, parameter) for parameter in node.arguments]
        routine = self._routines[node.name.name] = _Routine(sketch, parameters, result)
        self._result = routine.result
        routine.body = self._block(sketch, node.body)
        self._result = None

    def _call(self, sketch: Sketch, routine: _Routine, arguments: Sequence[Any]) -> Reader:
        """What it gives is the start of the routine's frame, which holds the result."""
        pairs = [(slots, node) for slots, node in zip(routine.parameters, arguments, strict=True) if slots]
        readers = [effects.given(sketch, node, slots.type) for slots, node in pairs]
        result = [Unfollowed] * len(routine.result.numbers) if routine.result else []

        def call(frame: Frame) -> Frame:
            inner = result.copy()
            for read in readers:
                inner += read(frame)
            if earlier := routine.calls.get(key := tuple(inner)):
                self.steps += earlier[0]
                return earlier[1]
            if self._depth > limits.NESTING or self.steps > limits.STEPS:
                raise _Stop
            inner += [Unfollowed] * (routine.sketch.size - len(inner))
            steps = self.steps
            self._depth += 1
            try:
                routine.body(inner)
            except Unfollowed:
                inner[: len(result)] = result
            self._depth -= 1
            del inner[len(result) :]
            routine.calls[key] = self.steps - steps, inner
            return inner

        return call

    def _value_of_call(self, sketch: Sketch, node: ast.FunctionCall) -> Value | None:
        routine = self._routines[node.name.name]
        if routine.result is None:
            return None
        call, read = self._call(sketch, routine, node.arguments), as_expr(value_in(routine.result).data).evaluate
        return computed(routine.result.type, lambda frame: read(call(frame)))


def _choice(node: ast.Statement, selector: Reader, cases: dict[int, Action], blocks: list[Action]) -> Action:
    """The last block is the default. Where a measurement chooses, every block is lowered, so each one counts."""
    may_jump = bool(survey([node]).jumps)

    def run(frame: Frame) -> str | None:
        try:
            number = selector(frame)
        except Measured:
            if may_jump:
                raise
            copies = [frame.copy() for _ in blocks]
            for block, copy in zip(blocks, copies, strict=True):
                block(copy)
            same = copies.count(copies[0]) == len(copies)
            frame[:] = copies[0] if same else [_joined(set(each)) for each in zip(*copies, strict=True)]
            return None
        return cases.get(number, blocks[-1])(frame)

    return run


def _joined(outcomes: set[Any]) -> Any:
    if len(outcomes) == 1:
        return outcomes.pop()
    return Unfollowed if Unfollowed in outcomes else Measured
