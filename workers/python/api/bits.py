"""Registers and their bits. As in Qiskit, two registers of the same kind, name and size are the same one."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from workers import limits
from workers.python.api.session import session
from workers.python.api.values import Value, exposed, sequence, whole, wrong
from workers.python.errors import PythonError


@dataclass(frozen=True)
class Bit(Value):
    is_quantum: bool
    register: Register | None
    index: int

    kind = "bit"
    exposed_fields = ("index", "_index")

    def describe(self) -> str:
        if self.register is None:
            return f"{'qubit' if self.is_quantum else 'bit'}{self.index}"
        return f"{self.register.describe()}[{self.index}]"

    @property
    def _index(self) -> int:
        return self.index

    def operate(self, operator: str, *others: Any) -> object:
        _refuse_test(self, operator, others)
        return super().operate(operator, *others)


@dataclass(frozen=True)
class Register(Value):
    is_quantum: bool
    name: str
    size: int
    is_ancilla: bool = False

    kind = "register"
    exposed_fields = ("name", "size")

    def describe(self) -> str:
        return session().register_variables.get(self, self.name)

    @cached_property
    def bits(self) -> list[Bit]:
        return [Bit(self.is_quantum, self, position) for position in range(self.size)]

    def items(self) -> list[Bit]:
        return self.bits

    @exposed
    def index(self, bit: Bit) -> int:
        return self.bits.index(bit)

    def operate(self, operator: str, *others: Any) -> object:
        _refuse_test(self, operator, others)
        if operator != "getitem":
            return super().operate(operator, *others)
        index = others[0]
        if isinstance(index, slice):
            return self.bits[index]
        found = [self._at(each) for each in sequence(index)]
        return found[0] if isinstance(index, int) else found

    def _at(self, index: object) -> Bit:
        if not isinstance(index, int):
            raise wrong("python-qubit" if self.is_quantum else "python-bit", index)
        if not -self.size <= index < self.size:
            raise PythonError("python-register-index", name=self.describe(), index=str(index), last=self.size - 1)
        return self.bits[index]


def _refuse_test(tested: Bit | Register, operator: str, others: tuple[Any, ...]) -> None:
    """Qiskit lets `if c[0] == 1:` pass, as always false, which is never what was meant."""
    if (operator == "eq" and isinstance(others[0], int | str)) or (operator == "bool" and isinstance(tested, Bit)):
        raise PythonError("python-plain-if", name=tested.describe())


def new_register(is_quantum: bool, size: object, name: object = None, prefix: str | None = None) -> Register:
    length = whole(size, 0, limits.DECLARED_QUBITS if is_quantum else limits.BITS)
    if name is None:
        name = f"{prefix or ('q' if is_quantum else 'c')}_{session().tick()}"
    if not isinstance(name, str):
        raise wrong("python-wrong-value", name)
    session().spend(length)
    return Register(is_quantum, name[:40], length, prefix == "a")


def loose_bit(is_quantum: bool) -> Bit:
    return Bit(is_quantum, None, session().tick())
