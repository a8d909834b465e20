"""The methods of a circuit that add a gate, a measurement or a reset."""

from __future__ import annotations

from typing import Any

from workers.python.api import synthesis
from workers.python.api.circuits.gates import standard_call
from workers.python.api.circuits.wiring import Placed, Wiring
from workers.python.api.operations import MEASURE, RESET, Operation, composite, control_states, standard
from workers.python.api.parameters import angle
from workers.python.api.session import session
from workers.python.api.signatures import METHODS, OLD_METHODS
from workers.python.api.values import Function, exposed, wrong
from workers.python.errors import PythonError

_CLEAN_ANCILLAS = ("v-chain", "basic")


class GateMethods(Wiring):
    def method(self, name: str, args: tuple[Any, ...], keywords: dict[str, Any]) -> object:
        gate = name
        if name in OLD_METHODS:
            gate, today = OLD_METHODS[name]
            session().warn_old(name, today)
        elif name not in METHODS:
            return super().method(name, args, keywords)
        return self.broadcast(*standard_call(name, gate, args, keywords, takes_qubits=True))

    def attribute(self, name: str) -> object:
        if name in METHODS or name in OLD_METHODS:
            return Function(name, lambda *args, **keywords: self.method(name, args, keywords))
        return super().attribute(name)

    @exposed
    def measure(self, qubit: object, cbit: object) -> Placed:
        start, qubits, bits = len(self.open_steps()), self.quantum.find(qubit), self.classical.find(cbit)
        if len(qubits) == 1:
            qubits *= len(bits)
        if len(qubits) != len(bits):
            raise PythonError("python-measure-sizes", qubits=len(qubits), bits=len(bits))
        for each, bit in zip(qubits, bits, strict=True):
            self.place(MEASURE, [each], [bit])
        return Placed(self, start)

    @exposed
    def reset(self, qubit: object) -> Placed:
        return self.broadcast(RESET, [qubit])

    @exposed
    def barrier(self, *qargs: object, label: object = None) -> Placed:
        qubits = dict.fromkeys(each for given in qargs or [slice(None)] for each in self.quantum.find(given))
        return self._whole(Operation("barrier", len(qubits)), list(qubits))

    @exposed
    def delay(self, duration: object, qarg: object = None, unit: object = None) -> None:
        if qarg is not None:
            session().spend(len(self.quantum.find(qarg)))

    @exposed
    def mcx(
        self,
        control_qubits: object,
        target_qubit: object,
        ancilla_qubits: object = None,
        mode: object = None,
        ctrl_state: object = None,
        label: object = None,
    ) -> Placed:
        controls = self.quantum.find(control_qubits)
        if mode in _CLEAN_ANCILLAS and len(controls) > 2:
            # It is the same gate only while its ancillas are at 0.
            state = sum(value << rank for rank, value in enumerate(control_states(len(controls), ctrl_state)))
            chain = synthesis.from_library("MCXVChain", len(controls), ctrl_state=state)
            ancillas = self.quantum.find(ancilla_qubits or [])[: len(controls) - 2]
            return self._whole(chain, [*controls, *self.quantum.find(target_qubit), *ancillas])
        return self._controlled(standard("x"), control_qubits, target_qubit, ctrl_state)

    @exposed
    def mct(
        self, control_qubits: object, target_qubit: object, ancilla_qubits: object = None, mode: object = None
    ) -> Placed:
        session().warn_old("mct", "qc.mcx(controls, target)")
        return self.mcx(control_qubits, target_qubit, ancilla_qubits, mode)

    @exposed
    def mcp(
        self, lam: object, control_qubits: object, target_qubit: object, ctrl_state: object = None, label: object = None
    ) -> Placed:
        return self._controlled(standard("p", (angle(lam),)), control_qubits, target_qubit, ctrl_state)

    @exposed
    def mcu1(self, lam: object, control_qubits: object, target_qubit: object) -> Placed:
        session().warn_old("mcu1", "qc.mcp(lam, controls, target)")
        return self.mcp(lam, control_qubits, target_qubit)

    @exposed
    def mcrx(self, theta: object, q_controls: object, q_target: object, use_basis_gates: object = False) -> Placed:
        return self._controlled(standard("rx", (angle(theta),)), q_controls, q_target)

    @exposed
    def mcry(
        self,
        theta: object,
        q_controls: object,
        q_target: object,
        q_ancillae: object = None,
        mode: object = None,
        use_basis_gates: object = False,
    ) -> Placed:
        if q_ancillae and mode != "noancilla":
            raise PythonError("python-unsupported", name="mcry(q_ancillae=…)")
        return self._controlled(standard("ry", (angle(theta),)), q_controls, q_target)

    @exposed
    def mcrz(self, lam: object, q_controls: object, q_target: object, use_basis_gates: object = False) -> Placed:
        return self._controlled(standard("rz", (angle(lam),)), q_controls, q_target)

    @exposed
    def rv(self, vx: float, vy: float, vz: float, qubit: object, label: object = None) -> Placed:
        return self.broadcast(synthesis.from_library("RVGate", float(vx), float(vy), float(vz)), [qubit])

    @exposed
    def pauli(self, pauli_string: object, qubits: object, label: object = None) -> Placed:
        return self._whole(pauli(pauli_string), qubits)

    @exposed
    def unitary(self, obj: object, qubits: object, label: object = None) -> Placed:
        operation = synthesis.unitary(obj)
        return self.broadcast(operation, [qubits]) if operation.num_qubits == 1 else self._whole(operation, qubits)

    @exposed
    def diagonal(self, diag: object, qubit: object) -> Placed:
        session().warn_old("diagonal", "qc.append(DiagonalGate(entries), qubits)")
        return self._whole(synthesis.diagonal(diag), qubit)

    @exposed
    def prepare_state(
        self, state: object, qubits: object = None, label: object = None, normalize: object = False
    ) -> Placed:
        found = self.quantum.find(slice(None) if qubits is None else qubits)
        return self._whole(synthesis.preparation(state, len(found), normalize), found)

    @exposed
    def initialize(self, params: object, qubits: object = None, normalize: object = False) -> Placed:
        found = self.quantum.find(slice(None) if qubits is None else qubits)
        return self._whole(synthesis.initialization(synthesis.preparation(params, len(found), normalize)), found)

    def _whole(self, operation: Operation, qubits: object) -> Placed:
        start = len(self.open_steps())
        self.place(operation, self.quantum.find(qubits))
        return Placed(self, start)

    def _controlled(self, base: Operation, controls: object, target: object, ctrl_state: object = None) -> Placed:
        found = self.quantum.find(controls)
        return self.broadcast(base.controlled(control_states(len(found), ctrl_state)), [*found, target])


def pauli(label: object) -> Operation:
    if not isinstance(label, str) or not label or set(label) - set("IXYZ"):
        raise wrong("python-wrong-value", label)
    parts = [(standard(letter.lower()), [qubit]) for qubit, letter in enumerate(label[::-1]) if letter != "I"]
    return composite("pauli", len(label), parts)
