"""What declarations, assignments and measurements do in a forecast."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.qasm.mistakes import NUMERIC_ERRORS, Mistake
from workers.qasm.sketch import Frame, Measured, Sketch, Slots, Unfollowed, contents
from workers.qasm.values import FLOAT, Type, Value, converted

# Runs a statement, and gives the word of the jump that ends it, if any.
Action = Callable[[Frame], str | None]
# The text is not checked yet. Its errors are for the lowering to word.
UNREADABLE = (Unfollowed, Mistake, LookupError, *NUMERIC_ERRORS)
_LONGEST_ARRAY = 256


def nothing(frame: Frame) -> None:
    """For a statement that takes no step of its own."""


def width(sketch: Sketch, operands: Sequence[Any]) -> int:
    """Of a broadcast, as far as whole registers tell."""
    sizes = [sketch.names.get(operand.name) for operand in operands if isinstance(operand, ast.Identifier)]
    return max([1, *(size for size in sizes if isinstance(size, int) and size <= limits.HARDWARE_QUBITS)])


def spend(sketch: Sketch, steps: int) -> Action:
    tally = sketch.tally

    def run(frame: Frame) -> None:
        tally.steps += steps

    return run


def parameter(sketch: Sketch, node: Any) -> Slots | None:
    """Declares it. Qubits and arrays have no slots."""
    of_gate = isinstance(node, ast.Identifier)
    name, slots = node.name if of_gate else node.name.name, None
    if name not in sketch.tally.aliased:
        with suppress(*UNREADABLE):
            slots = sketch.allot(FLOAT if of_gate else sketch.type_of(getattr(node, "type", None)))
    sketch.names[name] = slots
    return slots


def declaration(sketch: Sketch, node: Any) -> Action:
    name, source = node.identifier.name, getattr(node, "init_expression", None)
    # Unless all goes well, the name is hidden and its value unknown. Its initial value may read the one it hides.
    symbol: Slots | Value | None = None
    try:
        if isinstance(node.type, ast.ArrayType):
            slots, action = _array(sketch, node.type, source)
            symbol = None if name in sketch.tally.aliased or name in sketch.tally.passed else slots
            return action
        type = sketch.type_of(node.type)
        if isinstance(node, ast.ConstantDeclaration) and (value := sketch.value(source)).known:
            symbol = converted(value, type)
            return nothing
        slots = sketch.allot(type)
        action = store(sketch, slots, source or ast.IntegerLiteral(0))
        symbol = None if name in sketch.tally.aliased else slots
        return action
    finally:
        sketch.names[name] = symbol


def _array(sketch: Sketch, node: Any, source: Any) -> tuple[Slots, Action]:
    """Only a short list is followed, since each branch on a measurement copies the frame."""
    type, (size,) = sketch.type_of(node.base_type), map(sketch.known_integer, node.dimensions)
    if type.kind == "bits" or not 0 < size <= _LONGEST_ARRAY or not isinstance(source, ast.ArrayLiteral | None):
        raise Unfollowed
    values = [ast.IntegerLiteral(0)] * size if source is None else source.values
    first = sketch.size
    stores = [store(sketch, sketch.allot(type), value) for value, _ in zip(values, range(size), strict=True)]

    def run(frame: Frame) -> None:
        sketch.tally.steps += size
        for action in stores:
            action(frame)

    return Slots(type, range(first, first + size), is_array=True), run


def store(sketch: Sketch, target: Slots, source: Any) -> Action:
    first, stop = target.numbers.start, target.numbers.stop
    evaluate = given(sketch, source, target.type)

    def run(frame: Frame) -> None:
        frame[first:stop] = evaluate(frame)

    return run


def given(sketch: Sketch, source: Any, type: Type) -> Callable[[Frame], list[Any]]:
    """The slots of a variable of that type, once it is given a measurement, an expression or a `Value`."""
    size = type.size if type.kind == "bits" else 1
    if isinstance(source, ast.QuantumMeasurement):
        steps = width(sketch, [source.qubit])

        def measure(frame: Frame) -> list[Any]:
            sketch.tally.steps += steps
            return [Measured] * size

        return measure
    with suppress(*UNREADABLE):
        return contents(source if isinstance(source, Value) else sketch.value(source), type)
    return lambda frame: [Unfollowed] * size


def assignment(sketch: Sketch, target: Any, source: Any, symbol: str = "") -> Action:
    if target is None:
        return spend(sketch, width(sketch, [source.qubit]))
    if symbol:
        source = sketch.operation(symbol, target, source)
    if isinstance(target, ast.Identifier):
        return store(sketch, sketch.variable(target), source)
    (index,) = target.indices
    type, slot = sketch.element(target.name, index)
    evaluate = given(sketch, source, type)

    def run(frame: Frame) -> None:
        frame[slot(frame)] = evaluate(frame)[0]

    return run
