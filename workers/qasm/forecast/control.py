"""Statements, blocks and branches in a forecast. Where a measurement chooses, every branch counts."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.qasm.classical.functions import CONSTANTS
from workers.qasm.classical.values import INT
from workers.qasm.errors import Excess
from workers.qasm.forecast import calls, effects, frames, looping, reading
from workers.qasm.forecast.frames import Frame, Measured, Place, Reader, Unfollowed
from workers.qasm.forecast.reading import reader
from workers.qasm.forecast.sketch import (
    BREAK,
    CONTINUE,
    END,
    EVERY_PATH_LEFT,
    RETURN,
    UNREADABLE,
    Action,
    Sketch,
    Stop,
    Tally,
    nothing,
)
from workers.qasm.lowering import paths

_JUMPS = {ast.BreakStatement: BREAK, ast.ContinueStatement: CONTINUE, ast.EndStatement: END}
_WORK_OF_STATEMENT = 4
# What a statement does, what is left to do if that cannot be followed, and the work of its own expressions.
_Read = tuple[Action, Action, int]


def _lost(frame: Frame) -> None:
    raise Unfollowed


class Outline:
    def __init__(self, tally: Tally) -> None:
        self.top = Sketch(dict(CONSTANTS), tally)
        self._tally = tally
        self._routines: dict[str, calls.Routine] = {}
        self._defined: calls.Routine | None = None  # The one being read.

    def top_level(self, statement: ast.QASMNode, frame: Frame) -> _Read:
        self.top.now = frame if isinstance(statement, effects.DECLARATIONS) else None
        if isinstance(statement, calls.Definition):
            self._define(statement)
            return nothing, nothing, 0
        return self._read(self.top, statement)

    def _define(self, node: calls.Definition) -> None:
        name = node.name.name
        if self.top.may_end(node):
            self._tally.ending.add(name)
        routine = self._defined = self._routines[name] = calls.Routine(self.top, node)
        self._tally.routines[name] = routine.value_of_call
        # Exports declare `delay` as an opaque gate, which takes no step.
        routine.body = self._block(routine.sketch, node.body, counts_if_empty=name != "delay")
        self._defined = None

    def _read(self, sketch: Sketch, statement: ast.QASMNode) -> _Read:
        abandon, outer = sketch.abandon(statement), sketch.work
        sketch.work, sketch.has_read_array = _WORK_OF_STATEMENT, False
        try:
            return sketch.with_calls(lambda: self._statement(sketch, statement)), abandon, sketch.work
        except Excess:
            raise
        except UNREADABLE:
            return _lost, abandon, _WORK_OF_STATEMENT
        finally:
            sketch.work = outer

    def _block(self, sketch: Sketch, statements: Sequence[ast.QASMNode], *, counts_if_empty: bool = True) -> Action:
        with sketch.scope():
            actions = [self._read(sketch, statement) for statement in statements]
        if not actions and counts_if_empty:
            actions = [(nothing, nothing, _WORK_OF_STATEMENT)]
        tally, most_steps, most_work = self._tally, limits.STEPS, limits.CALCULATION

        def run(frame: Frame) -> int | None:
            for action, abandon, work in actions:
                tally.work += work
                if (steps := tally.steps) > most_steps or tally.work > most_work:
                    raise Stop
                try:
                    jump = action(frame)
                except Unfollowed:
                    jump = abandon(frame)
                if tally.steps == steps:
                    tally.steps += 1
                if jump:
                    return jump
            return None

        return run

    def _statement(self, sketch: Sketch, node: Any) -> Action:
        match node:
            case ast.QuantumGate():
                return calls.gate(sketch, node, self._routines.get(node.name.name))
            case ast.QuantumPhase():
                reading.content(sketch, node.argument, INT, wanted=False)
                return effects.spend(sketch, 1)
            case ast.QuantumBarrier() if self._tally.qubits and self._defined is None:
                effects.extent(sketch, node.qubits)
                return effects.spend(sketch, 1)
            case ast.ExpressionStatement(expression=call) | ast.QuantumMeasurementStatement(target=None, measure=call):
                if isinstance(call, ast.QuantumMeasurement):
                    return effects.spend(sketch, effects.steps_on(sketch, [call.qubit]))
                reading.locate(sketch, call)
                return nothing
            case ast.QuantumMeasurementStatement():
                return effects.assignment(sketch, node.target, node.measure)
            case ast.QuantumReset():
                return effects.spend(sketch, effects.steps_on(sketch, [node.qubits]))
            case ast.ClassicalAssignment():
                return effects.assignment(sketch, node.lvalue, node.rvalue, node.op.name[:-1])
            case ast.CompoundStatement(statements=body) | ast.Box(body=body, duration=None):
                return self._block(sketch, body)
            case ast.BranchingStatement():
                test = reading.truth(sketch, node.condition)
                return self._choice(sketch, node, test, [([1], node.if_block)], node.else_block)
            case ast.SwitchStatement():
                target = reader(reading.integer(sketch, node.target))
                cases = [([reading.known_integer(sketch, n) for n in ns], body.statements) for ns, body in node.cases]
                return self._choice(sketch, node, target, cases, node.default.statements if node.default else [])
            case ast.ForInLoop():
                return looping.for_loop(sketch, node, partial(self._block, sketch))
            case ast.WhileLoop():
                return looping.while_loop(sketch, node, partial(self._block, sketch))
            case ast.ReturnStatement() if self._defined:
                result, wanted = self._defined.result, self._defined.node.name.name in self._tally.steering
                store = effects.store(sketch, result, node.expression, wanted=wanted) if node.expression else nothing
                return lambda frame: store(frame) or RETURN
        if isinstance(node, effects.DECLARATIONS):
            return effects.declaration(sketch, node)
        return reader(_JUMPS[type(node)])

    def _choice(
        self, sketch: Sketch, node: ast.Statement, selector: Reader, cases: list[tuple[list[int], Any]], default: Any
    ) -> Action:
        changed, tally = sketch.changed_by(node), self._tally
        kept = [symbol for symbol in changed if isinstance(symbol, Place) and not symbol.rank]
        lost = [symbol for symbol in changed if not isinstance(symbol, Place)]
        has_arrays = any(isinstance(symbol, Place) and symbol.rank for symbol in changed)
        blocks = [self._block(sketch, body, counts_if_empty=False) for body in (*(body for _, body in cases), default)]
        chosen = {label: block for (labels, _), block in zip(cases, blocks, strict=False) for label in labels}
        otherwise = blocks[-1]
        if len(cases) > paths.CHAINED_CASES:
            blocks.append(nothing)  # The lowering halves a long list, and a half may match nothing.

        def every_path(frame: Frame) -> int | None:
            tally.work += len(blocks) * (3 + len(changed)) * _WORK_OF_STATEMENT
            for symbol in lost:
                symbol.put(frame, Unfollowed)
            before, outcomes, written = [place.get(frame) for place in kept], [], []
            for block in blocks:
                jump, changes = tally.journal.aside(block, frame) if has_arrays else (block(frame), {})
                if jump:
                    tally.exits |= jump & ~EVERY_PATH_LEFT
                else:
                    outcomes.append([place.get(frame) for place in kept])
                    written.append(changes)
                for place, content in zip(kept, before, strict=True):
                    place.put(frame, content)
            for place, *contents in zip(kept, *outcomes, strict=True) if outcomes else ():
                place.put(frame, frames.joined(place.type, contents))
            if has_arrays:
                tally.journal.join(written)
            return None if outcomes else EVERY_PATH_LEFT

        def run(frame: Frame) -> int | None:
            try:
                block = chosen.get(selector(frame), otherwise)
            except Measured:
                block = every_path
            return block(frame)

        return run
