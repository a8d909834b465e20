"""What a circuit is made of: its qubits, its bits, and the steps on them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from workers import limits
from workers.python.api.bits import Bit, Register
from workers.python.api.conditions import Condition, equal, lift
from workers.python.api.operations import Operation, Step
from workers.python.api.session import session
from workers.python.api.values import Value, exposed, sequence, wrong
from workers.python.errors import PythonError, PythonLimitError


class Wires:
    """The qubits of a circuit, or its bits."""

    def __init__(self, is_quantum: bool) -> None:
        self.is_quantum = is_quantum
        self.bits: list[Bit] = []
        self.registers: list[Register] = []
        self.positions: dict[Bit, int] = {}

    def __len__(self) -> int:
        return len(self.bits)

    def add(self, bits: Sequence[Bit], registers: Sequence[Register] = ()) -> None:
        session().spend(len(bits))
        self.registers += [register for register in registers if register not in self.registers]
        for bit in bits:
            if self.positions.setdefault(bit, len(self.bits)) == len(self.bits):
                self.bits.append(bit)
        limit = limits.DECLARED_QUBITS if self.is_quantum else limits.BITS
        if len(self.bits) > limit:
            raise PythonLimitError("python-count-too-large", limit=limit)

    def find(self, given: object) -> list[int]:
        """The positions that an argument stands for: a number, a bit, a register, a slice, or a list."""
        if type(given) is int and 0 <= given < len(self.bits):
            return [given]
        if isinstance(given, slice):
            return list(range(len(self.bits))[given])
        return [self._position(each) for each in sequence(given)]

    def _position(self, given: object) -> int:
        what = "qubit" if self.is_quantum else "bit"
        if isinstance(given, Bit) and given.is_quantum == self.is_quantum:
            if given not in self.positions:
                raise PythonError("python-not-in-circuit", name=given.describe())
            return self.positions[given]
        if not isinstance(given, int):
            raise wrong(f"python-{what}", given)
        if not self.bits:
            raise PythonError(f"python-no-{what}s")
        if not -len(self.bits) <= given < len(self.bits):
            raise PythonError(f"python-{what}-index", index=str(given), count=len(self.bits), last=len(self.bits) - 1)
        return given % len(self.bits)


class Wiring(Value):
    def __init__(self) -> None:
        self.quantum, self.classical = Wires(True), Wires(False)
        self.steps: list[Step] = []
        self.blocks: list[list[Step]] = []  # The `with` blocks that are open, innermost last.
        self.total_steps = 0
        self.changed_at = session().tick()

    def open_steps(self) -> list[Step]:
        return self.blocks[-1] if self.blocks else self.steps

    def add_step(self, step: Step) -> None:
        operation = step.operation
        if operation.body is not None and operation.depth > limits.NESTING:
            raise PythonLimitError("qasm-too-deep", limit=limits.NESTING)
        self.total_steps += operation.size
        session().spend(len(step.qubits) // 4)
        if self.total_steps > limits.STEPS:
            raise PythonLimitError("qasm-too-many-steps", limit=limits.STEPS)
        self.open_steps().append(step)
        self.changed_at = session().tick()

    def place(self, operation: Operation, qubits: Sequence[int], bits: Sequence[int] = ()) -> None:
        if len(qubits) > 1 and len(set(qubits)) < len(qubits):
            twice = next(qubit for rank, qubit in enumerate(qubits) if qubit in qubits[:rank])
            raise PythonError("python-qubit-twice", name=self.quantum.bits[twice].describe())
        if (len(qubits), len(bits)) != (operation.num_qubits, operation.num_bits):
            counts = {"wanted": operation.num_qubits, "given": len(qubits)}
            if len(qubits) == operation.num_qubits:
                raise PythonError("python-bit-count", name=operation.name, wanted=operation.num_bits, given=len(bits))
            raise PythonError("python-qubit-count", near=None, name=operation.name, **counts)
        self.add_step(Step(operation, tuple(qubits), tuple(bits), session().here()))

    def broadcast(self, operation: Operation, arguments: Sequence[object]) -> Placed:
        """As Qiskit does: lists go in step, and with two operands a lone qubit goes with each of the other's."""
        start = len(self.open_steps())
        for row in _rows([self.quantum.find(each) for each in arguments]):
            self.place(operation, row)
        return Placed(self, start)

    def condition(self, given: object) -> Condition:
        if not isinstance(given, tuple | list):
            if not isinstance(given, Condition):
                raise wrong("python-condition", given)
            return given
        if len(given) != 2 or not isinstance(given[1], int):
            raise wrong("python-condition", given)
        target = self.classical.bits[self.classical.find(given[0])[0]] if isinstance(given[0], int) else given[0]
        # Qiskit takes any number but 0 as true for one bit.
        return equal(lift(target), bool(given[1]) if isinstance(target, Bit) else given[1])

    def block(self, name: str, condition: Condition, body: Sequence[Step], otherwise: Sequence[Step] = ()) -> Step:
        """An `if` or a `while` over the whole circuit, from steps that are taken out of it."""
        bits = list(condition.bits)
        session().spend(len(self.quantum) + len(self.classical))
        self.total_steps -= sum(step.operation.size for step in (*body, *otherwise))
        operation = Operation(
            name,
            len(self.quantum),
            num_bits=len(self.classical),
            body=tuple(body),
            test=lambda values: condition.evaluate(dict(zip(bits, values, strict=True))),
            tested=tuple(self.classical.find(bits)),
            otherwise=tuple(otherwise),
        )
        return Step(operation, tuple(range(len(self.quantum))), tuple(range(len(self.classical))), session().here())


class Placed(Value):
    """What a gate's method returns: the steps that it added."""

    def __init__(self, circuit: Wiring, start: int) -> None:
        self._circuit, self._steps = circuit, circuit.open_steps()
        self._start, self._stop = start, len(self._steps)

    def describe(self) -> str:
        return "InstructionSet"

    def missing(self, name: str) -> object:
        raise PythonError("python-chained", name=name)

    def operate(self, operator: str, *others: Any) -> object:
        if operator in ("bool", "eq"):
            raise PythonError("python-plain-if", name="measure")
        return super().operate(operator, *others)

    @exposed
    def c_if(self, classical: Any, val: Any) -> Placed:
        session().warn_old("c_if", "with qc.if_test((c, 1)):")
        circuit, steps = self._circuit, self._steps
        if steps is not circuit.open_steps() or any(step.operation.test for step in steps[self._start : self._stop]):
            raise PythonError("python-unsupported", name="c_if(…).c_if(…)")
        for index in range(self._start, self._stop):
            circuit.total_steps += steps[index].operation.size
            steps[index] = circuit.block("if", circuit.condition((classical, val)), [steps[index]])
        return self


def _rows(operands: list[list[int]]) -> Iterator[Sequence[int]]:
    sizes = [len(each) for each in operands]
    if len(operands) == 2 and 1 in sizes:
        return ((first, second) for first in operands[0] for second in operands[1])
    if len(set(sizes)) > 1:
        raise PythonError("python-sizes-differ", sizes=", ".join(map(str, sizes)))
    return zip(*operands, strict=True) if operands else iter([()])
