"""`QuantumCircuit`: making one, and making one from others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from workers import limits
from workers.python.api import synthesis
from workers.python.api.arrays import Array
from workers.python.api.bits import Bit, Register, new_register
from workers.python.api.circuits.control_flow import ControlFlow
from workers.python.api.circuits.gate_methods import GateMethods
from workers.python.api.circuits.gates import GateObject
from workers.python.api.circuits.wiring import Placed, Wires
from workers.python.api.operations import MEASURE, Operation, Step, bound_steps, phase
from workers.python.api.parameters import Angle, Parameter, angle, bound, calculate
from workers.python.api.session import session
from workers.python.api.signatures import METHODS
from workers.python.api.values import Function, Unknown, exposed, flag, members, sequence, whole, wrong
from workers.python.errors import PythonError
from workers.qasm.errors import nearest
from workers.qasm.text.tokens import words

_READINGS = words(
    "draw qasm depth size count_ops data num_nonlocal_gates num_connected_components num_tensor_factors layout "
    "metadata duration get_instructions to_dag num_ancillas snapshot num_unitary_factors estimate_duration"
)
_UNSUPPORTED = words(
    "add_input add_var add_capture store box break_loop continue_loop if_else ms iso isometry squ uc ucrx ucry ucrz "
    "hamiltonian set_statevector set_density_matrix set_unitary set_stabilizer from_instructions noop "
    "reverse_ops ancillas has_register has_parameter get_parameter ensure_physical add_uninitialized_var"
)
_OTHER_NAMES = {
    "hadamard": "h",
    "not": "x",
    "phase": "p",
    "ccnot": "ccx",
    "cphase": "cp",
    "mcz": "mcp",
    "add": "append",
}


class Circuit(GateMethods, ControlFlow):
    kind = "circuit"

    def __init__(self, *regs: object, name: object = None, global_phase: object = 0, metadata: object = None) -> None:
        super().__init__()
        self.site = session().here()
        self.given_name = name[:60] if isinstance(name, str) else None
        self.variable: str | None = None
        self.phase = angle(global_phase)
        self.parts: list[object] = []  # The circuits that went into this one.
        self.views: list[Circuit] = []
        self.is_view = False  # Made from another, to run or to look at, and not changed since `created_at`.
        self.stands_for: Operation | None = None  # The one gate that it is, while it has just that step.
        self.run_at = 0
        session().spend(20)
        session().circuits.append(self)
        if regs and all(isinstance(each, int | float) for each in regs) and len(regs) <= 2:
            sizes = [int(each) if isinstance(each, float) and each.is_integer() else each for each in regs]
            pairs = zip((True, False), sizes, "qc", strict=False)
            regs = tuple(new_register(is_quantum, size, label) for is_quantum, size, label in pairs if size)
        self.add_register(*regs)
        self.created_at = self.changed_at = session().tick()

    def describe(self) -> str:
        return self.variable or self.given_name or "QuantumCircuit"

    def note_run(self) -> None:
        self.run_at = session().tick()

    def missing(self, name: str) -> object:
        if name in _READINGS or name.startswith("save_"):
            return Unknown(f"{self.describe()}.{name}", "unsupported", is_circuit_data=True)
        if name in _UNSUPPORTED:
            return super().missing(name)
        known = METHODS | members(Circuit) | _READINGS
        near = _OTHER_NAMES.get(name.lower()) or ("cx" if name.lower() == "cnot" else nearest(name, known))
        raise PythonError("python-unknown-method", name=name, near=near)

    def assign(self, name: str, value: object) -> None:
        if name == "global_phase":
            self.phase = angle(value)
        elif name == "name":
            self.given_name = value[:60] if isinstance(value, str) else None
        elif name not in ("metadata", "label"):
            super().assign(name, value)

    def operate(self, operator: str, *others: Any) -> object:
        match operator:
            case "add" | "iadd":
                return (self if operator == "iadd" else self.derived(self.steps)).extend(others[0], "+")
            case "and" | "iand":
                return self.compose(others[0], inplace=operator == "iand") or self
            case "xor" | "ixor":
                return self.tensor(others[0], inplace=operator == "ixor") or self
            case "bool":
                return bool(self.steps)
            case "len" | "iter" | "getitem":
                return Unknown(f"{self.describe()}.data", "unsupported", is_circuit_data=True).operate(operator)
            case "eq" if isinstance(others[0], Circuit):
                return Unknown(f"{self.describe()} == …", "unsupported").operate(operator)
        return super().operate(operator, *others)

    def attribute(self, name: str) -> object:
        match name:
            case "num_qubits" | "n_qubits" | "num_clbits":
                return len(self.classical if name == "num_clbits" else self.quantum)
            case "qubits" | "clbits":
                return (self.quantum if name == "qubits" else self.classical).bits
            case "qregs" | "cregs":
                return (self.quantum if name == "qregs" else self.classical).registers
            case "parameters" | "num_parameters":
                return self.free_parameters() if name == "parameters" else len(self.free_parameters())
            case "global_phase":
                return self.phase
            case "name":
                return self.describe()
            case "width":
                return Function(name, lambda: len(self.quantum) + len(self.classical))
        return super().attribute(name)

    def free_parameters(self) -> list[Parameter]:
        return sorted(self.as_operation().parameters, key=lambda each: each.order)

    def all_steps(self) -> list[Step]:
        """With the global phase as a step."""
        session().spend(len(self.steps))
        return [*self.steps, Step(phase(self.phase), (), (), self.site)] if self.phase else self.steps[:]

    def as_operation(self, label: object = None) -> Operation:
        if self.stands_for and len(self.steps) == 1 and not self.phase and self.is_unchanged():
            return self.stands_for
        name = self.given_name or (label if isinstance(label, str) else None) or self.variable or "circuit"
        body = tuple(self.all_steps())
        return Operation(name, len(self.quantum), num_bits=len(self.classical), body=body, definition=self.site)

    def is_unchanged(self) -> bool:
        return self.changed_at <= self.created_at

    def derived(self, steps: Iterable[Step]) -> Circuit:
        """A circuit on the same qubits and bits, made from this one."""
        made = Circuit(name=self.given_name, global_phase=self.phase)
        made.quantum.add(self.quantum.bits, self.quantum.registers)
        made.classical.add(self.classical.bits, self.classical.registers)
        made.parts.append(self)
        made._add_steps(steps)
        made.created_at = made.changed_at
        return made

    def view(self) -> Circuit:
        made = self.derived(self.steps)
        made.is_view, made.site = True, self.site
        self.views.append(made)
        made.stands_for = self.stands_for if self.is_unchanged() else None
        return made

    @classmethod
    def of(cls, operation: Operation, parts: Sequence[object] = ()) -> Circuit:
        made = cls(operation.num_qubits)
        made.place(operation, range(operation.num_qubits))
        made.stands_for, made.parts, made.created_at = operation, list(parts), made.changed_at
        return made

    def _keeping_what_ran(self) -> Circuit:
        """Before steps are taken out: a circuit that was run stays a candidate as it then was."""
        if self.run_at or any(each.run_at for each in self.views):
            ran = self.derived(self.steps)
            ran.variable, ran.site = self.variable, self.site
            ran.note_run()
            for each in (self, *self.views):
                each.run_at = 0
        return self

    def _add_steps(self, steps: Iterable[Step]) -> None:
        for step in list(steps):
            session().spend(1)
            self.add_step(step)

    @exposed
    def add_register(self, *regs: object) -> None:
        for each in regs:
            if isinstance(each, Register):
                if any(each.name == other.name for other in (*self.quantum.registers, *self.classical.registers)):
                    raise PythonError("python-register-twice", name=each.name)
                self._wires(each).add(each.bits, [each])
            elif isinstance(each, list | tuple) and all(isinstance(bit, Bit) for bit in each):
                self.add_bits(each)
            else:
                raise wrong("python-circuit-arguments", each)

    @exposed
    def add_bits(self, bits: Sequence[Bit]) -> None:
        for bit in sequence(bits):
            self._wires(bit).add([bit])

    def _wires(self, holder: Bit | Register) -> Wires:
        return self.quantum if holder.is_quantum else self.classical

    @exposed
    def find_bit(self, bit: Bit) -> Function:
        position = self._wires(bit).find(bit)[0]
        return Function("BitLocations", lambda: None, index=position)

    @exposed
    def measure_all(self, inplace: object = True, add_bits: object = True) -> Circuit | None:
        circuit = self if flag(inplace) else self.derived(self.steps)
        circuit._measure_each(range(len(self.quantum)), flag(add_bits))
        return None if inplace else circuit

    @exposed
    def measure_active(self) -> None:
        self._measure_each(sorted({qubit for step in self.steps for qubit in _active(step)}), add_bits=True)

    def _measure_each(self, qubits: Sequence[int], add_bits: bool) -> None:
        first = len(self.classical) if add_bits else 0
        if add_bits:
            if first:
                session().warn("python-measure-all-adds", count=first, suggestion="measure_all(add_bits=False)")
            taken = any(register.name == "meas" for register in self.classical.registers)
            self.add_register(new_register(False, len(qubits), None if taken else "meas", "meas"))
        elif len(self.classical) < len(qubits):
            raise PythonError("python-measure-sizes", qubits=len(qubits), bits=len(self.classical))
        self.barrier()
        for rank, qubit in enumerate(qubits):
            self.place(MEASURE, [qubit], [first + rank])

    @exposed
    def remove_final_measurements(self, inplace: object = True) -> Circuit | None:
        circuit = self._keeping_what_ran() if flag(inplace) else self.view()
        kept: list[Step] = []
        qubits: set[int] = set()
        bits: set[int] = set()
        freed: set[int] = set()
        for step in reversed(self.steps):
            if step.operation.test or (step.bits and step.operation is not MEASURE):
                raise PythonError("python-unsupported", name="remove_final_measurements + if_test")
            is_reading = step.operation is MEASURE or step.operation.name == "barrier"
            if is_reading and qubits.isdisjoint(step.qubits) and bits.isdisjoint(step.bits):
                freed.update(step.bits)
            else:
                kept.append(step)
                qubits.update(step.qubits)
                bits.update(step.bits)
        # As in Qiskit, a register goes once none of its bits is used, and so do its bits.
        old, wires = self.classical, Wires(False)
        gone = [each for each in old.registers if bits.isdisjoint(old.find(each)) and freed & {*old.find(each)}]
        wires.add([bit for bit in old.bits if bit.register not in gone], [r for r in old.registers if r not in gone])
        circuit.steps = [step._replace(bits=tuple(wires.positions[old.bits[b]] for b in step.bits)) for step in kept]
        circuit.steps.reverse()
        circuit.classical = wires
        if inplace:
            self.changed_at = session().tick()
        return None if inplace else circuit

    @exposed
    def append(self, instruction: object, qargs: object = None, cargs: object = None, copy: object = True) -> Placed:
        operation = self._taken(instruction)
        qubits, bits = sequence([] if qargs is None else qargs), sequence([] if cargs is None else cargs)
        if operation.is_gate and not operation.num_bits and len(qubits) == operation.num_qubits:
            return self.broadcast(operation, qubits)
        start = len(self.open_steps())
        found = [qubit for each in qubits for qubit in self.quantum.find(each)]
        self.place(operation, found, [bit for each in bits for bit in self.classical.find(each)])
        return Placed(self, start)

    def _taken(self, given: object) -> Operation:
        if isinstance(given, Array) and given.is_matrix:
            return synthesis.unitary(given)
        if not isinstance(given, Circuit | GateObject):
            raise wrong("python-not-appendable", given)
        self.parts += [given] if isinstance(given, Circuit) else given.sources
        return given.as_operation() if isinstance(given, Circuit) else given.operation

    @exposed
    def compose(
        self,
        other: object,
        qubits: object = None,
        clbits: object = None,
        front: object = False,
        inplace: object = False,
        wrap: object = False,
        *,
        copy: object = True,
    ) -> Circuit | None:
        circuit = self if flag(inplace) else self.derived(self.steps)
        operation = circuit._taken(other)
        if not circuit.classical and operation.num_bits and isinstance(other, Circuit) and clbits is None:
            circuit.classical.add(other.classical.bits, other.classical.registers)
        on = circuit.quantum.find(slice(operation.num_qubits) if qubits is None else qubits)
        into = circuit.classical.find(slice(operation.num_bits) if clbits is None else clbits)
        start = len(circuit.open_steps())
        circuit.place(operation, on, into)
        # A circuit with a name stays whole, so that it can be an exercise's black box.
        if isinstance(other, Circuit) and not other.given_name and operation is not other.stands_for:
            circuit.total_steps -= circuit.open_steps().pop().operation.size
            circuit._add_steps(_moved(step, on, into) for step in operation.body or ())
        if flag(front):
            steps = circuit.open_steps()
            steps[:] = steps[start:] + steps[:start]
        return None if inplace else circuit

    @exposed
    def extend(self, rhs: object, written: str = "extend") -> Circuit:
        """Before Qiskit 1.0, circuits were joined register by register."""
        session().warn_old(written, "qc.compose(other, inplace=True)")
        if not isinstance(rhs, Circuit):
            raise wrong("python-not-appendable", rhs)
        for ours, theirs in ((self.quantum, rhs.quantum), (self.classical, rhs.classical)):
            for register in theirs.registers:
                if register not in ours.registers:
                    self.add_register(register)
        self.compose(rhs, rhs.quantum.bits, rhs.classical.bits, inplace=True)
        return self

    @exposed
    def combine(self, rhs: object) -> Circuit:
        return self.derived(self.steps).extend(rhs, "combine")

    @exposed
    def tensor(self, other: object, inplace: object = False) -> Circuit | None:
        if not isinstance(other, Circuit):
            raise wrong("python-not-appendable", other)
        low, low_bits = len(other.quantum), len(other.classical)
        made = Circuit(low + len(self.quantum), low_bits + len(self.classical))
        registers = other.quantum.registers + self.quantum.registers
        if len({each.name for each in registers}) == len(registers) > 1:
            made.quantum = Wires(True)
            made.quantum.add(other.quantum.bits + self.quantum.bits, registers)
        made.compose(other, inplace=True)
        made.compose(self, slice(low, None), slice(low_bits, None), inplace=True)
        if not flag(inplace):
            return made
        self.quantum, self.classical, self.steps, self.phase = made.quantum, made.classical, made.steps, made.phase
        self.total_steps, self.changed_at = made.total_steps, session().tick()
        self.parts.append(other)
        return None

    @exposed
    def to_instruction(self, *, label: object = None) -> GateObject:
        return GateObject(self.as_operation(label), [self])

    @exposed
    def to_gate(self, *, label: object = None) -> GateObject:
        operation = self.as_operation(label)
        if not operation.is_gate:
            raise PythonError("python-not-a-gate", name="to_gate")
        return GateObject(replace(operation, num_bits=0), [self])

    @exposed
    def control(
        self, num_ctrl_qubits: int = 1, label: object = None, ctrl_state: object = None, annotated: object = None
    ) -> Circuit:
        return Circuit.of(self.to_gate().control(num_ctrl_qubits, label, ctrl_state).operation, [self])

    @exposed
    def inverse(self, annotated: object = None) -> Circuit:
        if (self.given_name or self.stands_for) and not self.classical:
            return self._as_one(self.as_operation().inverse())
        made = self.derived(step._replace(operation=step.operation.inverse()) for step in reversed(self.steps))
        made.phase, made.given_name = calculate("*", -1.0, self.phase), None
        return made

    @exposed
    def power(self, power: object, matrix_power: object = False, annotated: object = None) -> Circuit:
        if isinstance(power, int) and power >= 0:
            return self.repeat(power)
        return self._as_one(self.to_gate().power(power).operation)

    @exposed
    def repeat(self, reps: int, *, insert_barriers: object = False) -> Circuit:
        operation, made = self.as_operation(), self.derived([])
        made.phase, made.given_name = 0.0, None
        for _ in range(whole(reps, 0, limits.STEPS)):
            made.place(operation, range(len(self.quantum)), range(len(self.classical)))
        return made

    def _as_one(self, operation: Operation) -> Circuit:
        made = self.derived([Step(operation, tuple(range(len(self.quantum))), (), session().here())])
        made.phase, made.given_name, made.stands_for = 0.0, None, operation
        return made

    @exposed
    def reverse_bits(self) -> Circuit:
        qubits, bits = range(len(self.quantum))[::-1], range(len(self.classical))[::-1]
        made = self.derived(_moved(step, qubits, bits) for step in self.steps)
        for name, old in (("quantum", self.quantum), ("classical", self.classical)):
            if len(old.registers) > 1:
                wires = Wires(old.is_quantum)
                wires.add([bit for each in old.registers[::-1] for bit in each.bits] + old.bits, old.registers[::-1])
                setattr(made, name, wires)
        made.given_name = None
        return made

    @exposed
    def copy(self, name: object = None) -> Circuit:
        made = self.view()
        if name is not None:
            made.assign("name", name)
            made.stands_for = None
        return made

    @exposed
    def copy_empty_like(self, name: object = None) -> Circuit:
        made = self.derived([])
        made.parts = []
        made.assign("name", name)
        return made

    @exposed
    def decompose(self, gates_to_decompose: object = None, reps: object = 1) -> Circuit:
        return self.view()

    @exposed
    def clear(self) -> None:
        self._keeping_what_ran()
        self.steps, self.phase, self.total_steps, self.changed_at = [], 0.0, 0, session().tick()

    @exposed
    def assign_parameters(
        self, parameters: object, inplace: object = False, *, strict: object = True
    ) -> Circuit | None:
        free = self.free_parameters()
        values: dict[Parameter, Angle] = {}
        if isinstance(parameters, dict):
            by_name = {each.name: each for each in free}
            for key, given in parameters.items():
                keys, each_value = sequence(by_name.get(key, key)), sequence(given)
                if len(keys) != len(each_value) or (flag(strict) and not set(keys) <= set(free)):
                    raise wrong("python-parameter-unknown", key)
                values.update(zip(keys, map(angle, each_value), strict=True))
        elif len(given := [angle(each) for each in sequence(parameters)]) == len(free):
            values = dict(zip(free, given, strict=True))
        else:
            raise PythonError("python-parameter-count", wanted=len(free), given=len(given))
        circuit = self if flag(inplace) else self.derived([])
        circuit.steps, circuit.phase = list(bound_steps(self.steps, values)), bound(self.phase, values)
        circuit.total_steps, circuit.changed_at = self.total_steps, session().tick()
        return None if inplace else circuit

    @exposed
    def bind_parameters(self, values: object) -> Circuit | None:
        session().warn_old("bind_parameters", "qc.assign_parameters(values)")
        return self.assign_parameters(values)


def _moved(step: Step, qubits: Sequence[int], bits: Sequence[int]) -> Step:
    return step._replace(qubits=tuple(qubits[each] for each in step.qubits), bits=tuple(bits[b] for b in step.bits))


def _active(step: Step) -> Sequence[int]:
    if step.operation.test is None:
        return step.qubits
    return [
        step.qubits[qubit]
        for inner in (*(step.operation.body or ()), *step.operation.otherwise)
        for qubit in _active(inner)
    ]
