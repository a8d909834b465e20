"""Gates and subroutines in a forecast."""

from collections.abc import Sequence
from typing import Any

from openqasm3 import ast

from workers import limits
from workers.qasm.classical.values import FLOAT, Value
from workers.qasm.errors import Excess
from workers.qasm.forecast import effects, frames, reading, tables
from workers.qasm.forecast.frames import Frame, Measured, Place, Reader, Unfollowed
from workers.qasm.forecast.reading import reader
from workers.qasm.forecast.sketch import END, Action, Qubits, Sketch, Stop, nothing
from workers.qasm.forecast.steering import parameter_name

_WORK_OF_CALL = 12
Definition = ast.QuantumGateDefinition | ast.SubroutineDefinition


class Routine:
    """Its frame starts with its result, then its classical parameters."""

    def __init__(self, top: Sketch, node: Definition) -> None:
        constants = {name: symbol for name, symbol in top.names.maps[0].items() if isinstance(symbol, Value)}
        self.node = node
        self.sketch = Sketch(dict(constants), top.tally)
        returned = getattr(node, "return_type", None)
        self.result = self.sketch.allot(FLOAT if returned is None else reading.type_of(top, returned))
        self.body: Action = nothing
        self._parameters = [self._declare(top, parameter) for parameter in node.arguments]
        self.sketch.names.update({qubit.name: Qubits(1) for qubit in getattr(node, "qubits", ())})
        self._takes_arrays = any(place and place.rank for place in self._parameters)
        self._mutable = [
            place
            for place, parameter in zip(self._parameters, node.arguments, strict=True)
            if place and getattr(parameter, "access", None) is ast.AccessControl.mutable
        ]
        self._earlier: dict[tuple[Any, ...], tuple[int, Any]] = {}

    def _declare(self, top: Sketch, node: Any) -> Place | None:
        name, place = parameter_name(node), None
        if isinstance(node, ast.QuantumArgument):
            self.sketch.names[name] = Qubits(1 if node.size is None else reading.known_integer(top, node.size))
            return None
        if isinstance(node, ast.Identifier):
            place = self.sketch.allot(FLOAT)
        elif isinstance(node.type, ast.ArrayReferenceType):
            sizes = node.type.dimensions
            rank = len(sizes) if isinstance(sizes, list) else reading.known_integer(top, sizes)
            place = self.sketch.allot(reading.type_of(top, node.type.base_type), rank)
        else:
            place = self.sketch.allot(reading.type_of(top, node.type))
        self.sketch.names[name] = place
        return place

    def value_of_call(self, caller: Sketch, arguments: Sequence[Any]) -> Place:
        return caller.run_first(self.result.type, self.call(caller, arguments))

    def call(self, caller: Sketch, arguments: Sequence[Any]) -> Reader:
        """Runs it, and gives its result's content."""
        tally, getters, qubits, earlier = caller.tally, [], [], self._earlier
        caller.work += _WORK_OF_CALL + len(arguments)
        for parameter, place, node in zip(self.node.arguments, self._parameters, arguments, strict=True):
            if place is None:
                qubits.append(node)
            elif place.rank:
                getters.append(_array_given(caller, node, parameter, place))
            else:
                wanted = parameter_name(parameter) in tally.steering
                getters.append(reading.content(caller, node, place.type, wanted=wanted))
        cases = frames.content_of(reader(effects.extent(caller, qubits)[1]))

        def run(frame: Frame) -> Any:
            given = tuple([get(frame) for get in getters])
            if qubits and (ways := cases(frame)) != 1:
                tally.steps += ways if isinstance(ways, int) else 0
                return self._gave(Unfollowed, [Unfollowed, *given])
            if self._takes_arrays:
                result = self._run(given)
                # The lowering calls it once for each row that a measurement may choose.
                is_repeated = any(map(tables.is_chosen_later, given))
                return self._gave(Unfollowed, [Unfollowed, *given]) if is_repeated else result
            if known := earlier.get(given):
                tally.steps += known[0]
                return known[1]
            steps, result = tally.steps, self._run(given)
            earlier[given] = tally.steps - steps, result
            return result

        return run

    def _run(self, given: tuple[Any, ...]) -> Any:
        tally = self.sketch.tally
        if tally.depth >= limits.NESTING:
            raise Excess("qasm-too-deep", self.node.name, limit=limits.NESTING)
        frame = [Unfollowed] * self.sketch.size
        frame[1 : len(given) + 1] = given
        outer, tally.exits = tally.exits, 0
        tally.depth += 1
        try:
            if ((self.body(frame) or 0) | tally.exits) & END:
                raise Stop
            return self._gave(Measured, frame) if tally.exits else frame[0]
        except Unfollowed:
            return self._gave(Unfollowed, frame)
        finally:
            tally.exits = outer
            tally.depth -= 1

    def _gave(self, unsure: type[Unfollowed], frame: Frame) -> type[Unfollowed]:
        if unsure is Unfollowed and self.node.name.name in self.sketch.tally.ending:
            raise Stop
        for array in self._mutable:
            array.put(frame, unsure)
        return unsure


def _array_given(caller: Sketch, node: Any, parameter: Any, wanted: Place) -> Reader:
    # The call runs first, so what the statement read before it would be read too late.
    if caller.has_read_array and parameter.access is ast.AccessControl.mutable:
        raise Unfollowed
    place = reading.locate(caller, node)
    if (place.type, place.rank) != (wanted.type, wanted.rank):
        raise Unfollowed
    return place.get


def gate(sketch: Sketch, node: ast.QuantumGate, routine: Routine | None) -> Action:
    tally, modifiers = sketch.tally, [each for each in node.modifiers if each.argument]
    exponents = [reading.content(sketch, each.argument, FLOAT, wanted=routine is not None) for each in modifiers]
    if routine is None:
        for argument in node.arguments:
            reading.content(sketch, argument, FLOAT, wanted=False)
        return effects.spend(sketch, effects.steps_on(sketch, node.qubits))
    if isinstance(routine.node, ast.SubroutineDefinition):
        routine.value_of_call(sketch, [*node.arguments, *node.qubits])
        return nothing
    call, (width, cases) = routine.call(sketch, node.arguments), map(reader, effects.extent(sketch, node.qubits))
    powers = [get for get, each in zip(exponents, modifiers, strict=True) if each.modifier.name == "pow"]

    def run(frame: Frame) -> None:
        if (ways := cases(frame)) > 1:
            tally.steps += ways
            return
        steps, repeats = tally.steps, width(frame)
        for get in powers:
            if isinstance(power := get(frame), float):
                repeats *= max(1, abs(int(power)))
        call(frame)
        tally.steps += (repeats - 1) * (tally.steps - steps)

    return run
