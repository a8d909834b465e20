"""The circuit that a learner's Python built, as a `Program`."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import cast

from workers.program.inputs import Inputs, check_inputs, input_real
from workers.program.program import (
    Barrier,
    Definition,
    Expr,
    Gate,
    If,
    Measure,
    Memory,
    Op,
    Program,
    Reset,
    Site,
    While,
)
from workers.python.api.circuits.circuit import Circuit
from workers.python.api.operations import Operation, Step
from workers.python.api.parameters import Angle, Formula, Parameter, bound
from workers.python.api.session import session
from workers.python.errors import PythonError, PythonLimitError


def lower(circuit: Circuit, max_qubits: int, inputs: Inputs, allow_missing_inputs: bool) -> Program:
    if len(circuit.quantum) > max_qubits:
        raise PythonLimitError("qasm-too-many-qubits", circuit.site, limit=max_qubits)
    parameters = circuit.free_parameters()
    names = dict.fromkeys(each.name for each in parameters)
    if len(names) < len(parameters):
        twice = next(each for rank, each in enumerate(parameters[1:]) if each.name == parameters[rank].name)
        raise PythonError("python-parameter-twice", twice.site, name=twice.name)
    missing = check_inputs(names, inputs, allow_missing_inputs)
    values = {each: input_real(each.name, inputs[each.name]) for each in parameters if each.name in inputs}
    num_bits = len(circuit.classical)
    lowering = _Lowering(values, {name: num_bits + rank for rank, name in enumerate(missing)})
    ops = tuple(lowering.ops(circuit.all_steps(), range(len(circuit.quantum)), range(num_bits), circuit.site))
    for other in session().circuits:
        if other.given_name and other is not circuit:
            lowering.definitions.setdefault(other.given_name, Definition(0, len(other.quantum), other.site))
    return Program(
        ops=ops,
        qubit_names=tuple(bit.describe() for bit in circuit.quantum.bits),
        bit_names=tuple(bit.describe() for bit in circuit.classical.bits),
        num_slots=num_bits + len(missing),
        start=circuit.site,
        definitions=lowering.definitions,
        syntax="qiskit",
        missing_inputs=missing,
    )


class _Lowering:
    def __init__(self, values: dict[Parameter, float], missing_slots: dict[str, int]) -> None:
        self._values, self._missing_slots = values, missing_slots
        self._names: dict[object, str] = {}
        self._taken: set[str] = set()
        self._given = {circuit.given_name for circuit in session().circuits}
        self.definitions: dict[str, Definition] = {}

    def ops(self, steps: Sequence[Step], qubits: Sequence[int], bits: Sequence[int], outer: Site) -> Iterator[Op]:
        for operation, on, into, site in steps:
            placed = tuple([qubits[each] for each in on])
            yield from self._lowered(operation, placed, [bits[each] for each in into], site or outer)

    def _lowered(self, operation: Operation, qubits: tuple[int, ...], bits: list[int], site: Site) -> Iterator[Op]:
        if operation.body is None and operation.name == "measure":
            yield Measure(qubits[0], bits[0], site)
        elif operation.body is None and operation.name == "reset":
            yield Reset(qubits[0], site)
        elif operation.body is None and operation.name == "barrier":
            yield Barrier(qubits, site)
        elif operation.is_gate:
            yield self._gate(operation, qubits, bits, site)
        elif operation.test is None:
            yield from self.ops(operation.body or (), qubits, bits, site)
        else:
            slots = [bits[each] for each in operation.tested]
            condition = Expr(frozenset(slots), partial(_holds, operation, slots))
            body = tuple(self.ops(operation.body or (), qubits, bits, site))
            if operation.name == "while":
                yield While(condition, body, site)
            else:
                yield If(condition, body, tuple(self.ops(operation.otherwise, qubits, bits, site)), site)

    def _gate(self, operation: Operation, qubits: tuple[int, ...], bits: list[int], site: Site) -> Gate:
        controls, targets = tuple(zip(qubits, operation.controls, strict=False)), qubits[len(operation.controls) :]
        if operation.body is None:
            angles = tuple([self._angle(each, site) for each in operation.angles])
            return Gate(operation.name, targets, angles, site, controls, operation.powers)
        name = self._name(operation)
        body = tuple(op for op in self.ops(operation.body, targets, bits, site) if isinstance(op, Gate))
        return Gate(name, targets, (), site, controls, operation.powers, body)

    def _name(self, operation: Operation) -> str:
        """The grader knows a black box by its name, so another gate never shares it."""
        size = len(operation.body or ()) if operation.definition else None
        key = (operation.name, operation.definition, operation.targets, size)
        if key not in self._names:
            is_taken = operation.name in self._taken or (not operation.definition and operation.name in self._given)
            name = f"{operation.name}_{len(self._names) + 1}" if is_taken else operation.name
            self._names[key] = name
            self._taken.add(name)
            if operation.definition:
                self.definitions[name] = Definition(0, operation.targets, operation.definition)
        return self._names[key]

    def _angle(self, angle: Angle, site: Site) -> float | Expr:
        try:
            value = bound(angle, self._values)
        except PythonError as error:
            error.site = site
            raise
        if not isinstance(value, Formula):
            return value
        slots = frozenset(self._missing_slots[each.name] for each in value.parameters)
        return Expr(slots, InputFormula(value))


class InputFormula:
    """An angle that waits for an input. It is never evaluated, but can be written out again."""

    def __init__(self, formula: Formula) -> None:
        self.formula = formula

    def __call__(self, memory: Memory) -> float:
        return 0.0


def _holds(operation: Operation, slots: list[int], memory: Memory) -> bool:
    assert operation.test is not None
    return bool(operation.test([cast(int, memory[slot]) for slot in slots]))
