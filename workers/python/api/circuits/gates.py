"""Gates as objects: `XGate()`, `qc.to_gate()`, and what `control`, `inverse` and `power` make of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from workers import limits
from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.operations import Operation, control_states, standard
from workers.python.api.parameters import angle
from workers.python.api.session import session
from workers.python.api.values import Unknown, Value, exposed, whole, wrong
from workers.python.errors import PythonError

_DEGREES = {30: "pi / 6", 45: "pi / 4", 60: "pi / 3", 90: "pi / 2", 180: "pi", 270: "3 * pi / 2", 360: "2 * pi"}


class GateObject(Value):
    def __init__(self, operation: Operation, sources: Sequence[Value] = ()) -> None:
        self.operation = operation
        self.sources = sources  # The circuits that it was made from.

    def describe(self) -> str:
        return self.operation.name

    def missing(self, name: str) -> object:
        if name in ("name", "num_qubits"):
            return getattr(self.operation, name)
        if name in ("to_matrix", "definition", "params", "label"):
            return Unknown(f"{self.describe()}.{name}", "unsupported", is_circuit_data=True)
        return super().missing(name)

    def assign(self, name: str, value: object) -> None:
        if name not in ("name", "label"):
            super().assign(name, value)
        if name == "name" and self.operation.definition and isinstance(value, str):
            self.operation = replace(self.operation, name=value[:60])

    @exposed
    def control(
        self, num_ctrl_qubits: int = 1, label: object = None, ctrl_state: object = None, annotated: object = None
    ) -> GateObject:
        count = whole(num_ctrl_qubits, 0, limits.DECLARED_QUBITS - self.operation.num_qubits)
        return GateObject(self.operation.controlled(control_states(count, ctrl_state)), self.sources)

    @exposed
    def inverse(self, annotated: object = None) -> GateObject:
        return GateObject(self.operation.inverse(), self.sources)

    @exposed
    def power(self, exponent: object, annotated: object = None) -> GateObject:
        value = angle(exponent)
        if not isinstance(value, float):
            raise wrong("python-wrong-value", exponent)
        return GateObject(self.operation.power(value), self.sources)

    @exposed
    def gates_to_uncompute(self) -> object:
        """Of an `Initialize`: its preparation, which follows the resets, undone."""
        if self.operation.name != "initialize" or self.operation.definition or not self.operation.body:
            return self.missing("gates_to_uncompute")
        return GateObject(self.operation.body[-1].operation.inverse())

    @exposed
    def repeat(self, n: int) -> GateObject:
        return self.power(whole(n, 1, limits.STEPS))

    @exposed
    def copy(self, name: object = None) -> GateObject:
        made = GateObject(self.operation, self.sources)
        made.assign("name", name)
        return made

    to_mutable = copy

    def operate(self, operator: str, *others: Any) -> object:
        return self.power(others[0]) if operator == "pow" else super().operate(operator, *others)


def standard_call(
    called: str, name: str, args: tuple[Any, ...], keywords: dict[str, Any], *, takes_qubits: bool
) -> tuple[Operation, list[Any]]:
    """Reads the arguments of a standard gate's method or class, and gives the operation and its qubit arguments."""
    gate = STANDARD_GATES[name]
    needed = gate.angles + gate.qubits if takes_qubits else gate.angles
    given = dict(zip(needed, args, strict=False))
    if keywords or len(args) != len(needed):
        optional = ("label", "ctrl_state") if gate.base else ("label",)
        optional = optional[::-1] if called == "ccx" else optional
        given = dict(zip(needed + optional, args, strict=False)) | keywords
        fits = len(given) == len(args) + len(keywords) and {*needed} <= given.keys() <= {*needed, *optional}
        # A qubit too many would otherwise pass for a label, or for the state of `ccx`'s controls.
        extra = args[len(needed) :]
        if (
            not fits
            or not isinstance(given.get("label"), str | None)
            or (extra and not isinstance(extra[0], str | None))
        ):
            if takes_qubits and len(gate.qubits) == 1 and not gate.angles and len(args) > 1:
                raise PythonError("python-list-of-qubits", name=called, suggestion=f"qc.{called}([0, 1])")
            raise PythonError("python-arguments", name=called, form=f"{called}({', '.join(needed)})")
    for each in gate.angles:
        if type(given[each]) is int and given[each] in _DEGREES:
            session().warn("qasm-like-degrees", value=str(given[each]), suggestion=_DEGREES[given[each]])
    if takes_qubits and gate.angles and type(given[gate.qubits[0]]) is float:
        raise PythonError("python-angle-first", form=f"{called}({', '.join(needed)})")
    operation = standard(name, tuple([angle(given[each]) for each in gate.angles]), given.get("ctrl_state"))
    return operation, [given[each] for each in gate.qubits] if takes_qubits else []
