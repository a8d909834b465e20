"""Loops in a forecast. Like the lowering, it counts one turn only from where a measurement steers them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from openqasm3 import ast

from workers.qasm.classical.values import BIT, INT, Type, lifted
from workers.qasm.forecast import effects, frames, reading
from workers.qasm.forecast.frames import Frame, Measured, Place, Reader, Unfollowed
from workers.qasm.forecast.reading import reader
from workers.qasm.forecast.sketch import BREAK, CONTINUE, END, EVERY_PATH_LEFT, RETURN, Action, Opaque, Sketch, Tally
from workers.qasm.lowering.loops import UNROLLED_UNCERTAIN_TURNS
from workers.qasm.lowering.places import inclusive_range

_Block = Callable[[Sequence[ast.QASMNode]], Action]
# Yields before each turn: true if a measurement steers it, so that it stands for all that are left.
_Turns = Callable[[Frame], Iterable[bool]]


def while_loop(sketch: Sketch, node: ast.WhileLoop, block: _Block) -> Action:
    test, tally, work = frames.content_of(reading.truth(sketch, node.while_condition)), sketch.tally, sketch.work
    if sketch.may_end(node.while_condition):
        raise Unfollowed

    def turns(frame: Frame) -> Iterable[bool]:
        while holds := test(frame):
            if holds is Unfollowed:
                raise Unfollowed
            tally.work += work
            yield holds is Measured or tally.exits != 0

    return _loop(tally, sketch.changed_by(node), block(node.block), turns)


def for_loop(sketch: Sketch, node: ast.ForInLoop, block: _Block) -> Action:
    type, values, changed = reading.type_of(sketch, node.type), node.set_declaration, sketch.changed_by(node)
    variable = sketch.allot(type)
    if isinstance(values, ast.RangeDefinition):
        turns = _over_range(sketch, values, variable, alike=not changed and _turns_are_alike(sketch, node))
    else:
        turns = _over_items(_items(sketch, values, type), variable)
    with sketch.scope():
        sketch.names[node.identifier.name] = variable
        return _loop(sketch.tally, changed, block(node.block), turns)


def _turns_are_alike(sketch: Sketch, node: ast.ForInLoop) -> bool:
    name, body = node.identifier.name, list(map(sketch.tally.survey, node.block))
    steers = name in sketch.tally.steering and any(name in each.read | each.assigned for each in body)
    return not steers and not any(each.jumps for each in body)


def _over_range(sketch: Sketch, node: Any, variable: Place, *, alike: bool) -> _Turns:
    bounds = [reading.integer(sketch, bound) for bound in (node.start, node.step or ast.IntegerLiteral(1), node.end)]
    get = frames.content_of(reader(lifted(inclusive_range, *bounds)))
    tally, put, convert = sketch.tally, variable.put, effects.conversion(INT, variable.type)

    def turns(frame: Frame) -> Iterable[bool]:
        if (numbers := get(frame)) is Unfollowed:
            raise Unfollowed
        if numbers is not Measured and numbers and alike:
            steps = tally.steps
            put(frame, Unfollowed)
            yield False
            tally.steps += numbers.index(numbers[-1]) * (tally.steps - steps)
            return
        if numbers is not Measured:
            is_long = bool(numbers[UNROLLED_UNCERTAIN_TURNS:])
            for number in numbers:
                if is_long and tally.exits:
                    break
                put(frame, convert(number))
                yield False
            else:
                return
        put(frame, Measured)
        yield True

    return turns


def _items(sketch: Sketch, node: Any, type: Type) -> Reader:
    if isinstance(node, ast.DiscreteSet):
        return effects.listed(sketch, node.values, type)
    if (place := reading.locate(sketch, node)).rank:
        return sketch.charged(effects.items_of(place, type))
    convert = effects.conversion(BIT, type)
    bits = [frames.some_bits(place, BIT, reader([(k, 1)])).get for k in range(place.type.size)]
    return sketch.charged(lambda frame: [convert(get(frame)) for get in bits])


def _over_items(get: Reader, variable: Place) -> _Turns:
    def turns(frame: Frame) -> Iterable[bool]:
        if (items := get(frame)) is Unfollowed:
            raise Unfollowed
        for item in items:
            variable.put(frame, item)
            yield False

    return turns


def _loop(tally: Tally, changed: Sequence[Place | Opaque], body: Action, turns: _Turns) -> Action:
    def blur(frame: Frame) -> None:
        tally.work += len(changed)
        for symbol in changed:
            symbol.put(frame, Measured)

    def landed(frame: Frame, kind: int, jump: int) -> int:
        """The jump that is still on its way, once those of that kind have landed."""
        if not tally.exits & kind:
            return jump & ~kind
        tally.exits = (tally.exits | jump) & ~(kind | EVERY_PATH_LEFT)
        blur(frame)
        return 0

    def all_turns(frame: Frame) -> int:
        for is_steered in turns(frame):
            if is_steered:
                blur(frame)
                jump = landed(frame, CONTINUE, body(frame) or 0)
                tally.exits |= jump & ~EVERY_PATH_LEFT
                blur(frame)
                break
            if ((jump := body(frame) or 0) or tally.exits) and (jump := landed(frame, CONTINUE, jump)):
                return jump
        return 0

    def run(frame: Frame) -> int:
        outer, tally.exits = tally.exits, 0
        try:
            return landed(frame, BREAK, all_turns(frame))
        finally:
            tally.exits = outer | tally.exits & (RETURN | END)

    return run
