"""Operations on qubits numbered from 0, before they have a place in a circuit. None ever changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from workers import limits
from workers.program.program import Site
from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.parameters import Angle, Formula, Parameter, bound, calculate
from workers.python.api.session import session
from workers.python.api.values import wrong
from workers.python.errors import PythonError, PythonLimitError

NOT_GATES = ("measure", "reset", "if", "while")

_QUBITS_IN_A_STEP = 32
_SELF_INVERSE = frozenset(["id", "h", "x", "y", "z", "swap", "ch", "cx", "cy", "cz", "cswap", "ccx", "ccz", "barrier"])
_INVERSES = {"s": "sdg", "t": "tdg", "sx": "sxdg", "cs": "csdg"}
_INVERSES |= {inverse: name for name, inverse in _INVERSES.items()}
# Qiskit raises these to a power by scaling their first angle, which is not always the principal root.
_SCALED = frozenset(["rx", "ry", "rz", "p", "r", "cp", "rxx", "ryy", "rzz", "rzx", "xx_plus_yy", "xx_minus_yy"])


class Step(NamedTuple):
    operation: Operation
    qubits: tuple[int, ...]
    bits: tuple[int, ...]
    site: Site | None  # None within a library gate, which has no line of its own.


@dataclass(frozen=True, eq=False)
class Operation:
    """A standard gate or one of `NOT_GATES`, `barrier` and `gphase`; with a `body`, a circuit used as one step."""

    name: str
    targets: int  # Its qubits, less `controls`, which come first.
    angles: tuple[Angle, ...] = ()
    controls: tuple[bool, ...] = ()
    powers: tuple[float, ...] = ()
    num_bits: int = 0
    body: tuple[Step, ...] | None = None
    definition: Site | None = None  # Where the learner made the circuit.
    test: Callable[[Sequence[int]], object] | None = None  # For `if` and `while`, on the bits at `tested`.
    tested: tuple[int, ...] = ()
    otherwise: tuple[Step, ...] = ()

    @property
    def num_qubits(self) -> int:
        return len(self.controls) + self.targets

    @cached_property
    def inner(self) -> list[Operation]:
        return [step.operation for step in (*(self.body or ()), *self.otherwise)]

    @cached_property
    def size(self) -> int:
        """In steps, once expanded. A step on very many qubits costs as much as several."""
        repeats = 1
        for power in self.powers if self.body else ():
            repeats *= max(1, abs(int(power)))
        steps = max(1, repeats * sum(each.size for each in self.inner))
        return steps * (1 + len(self.controls) // _QUBITS_IN_A_STEP) + self.targets // _QUBITS_IN_A_STEP

    @cached_property
    def depth(self) -> int:
        return 1 + max((each.depth for each in self.inner), default=0)

    @cached_property
    def is_gate(self) -> bool:
        if self.test or (self.body is None and self.name in NOT_GATES):
            return False
        return all(each.is_gate for each in self.inner)

    @cached_property
    def parameters(self) -> frozenset[Parameter]:
        own = (each.parameters for each in self.angles if isinstance(each, Formula))
        return frozenset().union(*own, *(each.parameters for each in self.inner))

    def controlled(self, states: tuple[bool, ...]) -> Operation:
        self._check_is_gate("control")
        if self.body is None and not self.controls and not self.powers and all(states):
            for name, gate in STANDARD_GATES.items():
                if (gate.base, len(gate.qubits)) == (self.name, self.targets + len(states)) and name != "cu":
                    return standard(name, self.angles)
        return replace(self, controls=states + self.controls)

    def inverse(self) -> Operation:
        self._check_is_gate("inverse")
        if self.body is None and not self.powers:
            if self.name in _SELF_INVERSE:
                return self
            if self.name in _INVERSES:
                return replace(self, name=_INVERSES[self.name])
            if self.name in _SCALED or self.name in ("crx", "cry", "crz", "u1", "cu1", "gphase"):
                return self._scaled(-1.0)
        return self._raised(-1.0)

    def power(self, exponent: float) -> Operation:
        self._check_is_gate("power")
        if self.body is None and self.name in ("s", "sdg") and self.controls == (False,):
            # Qiskit forgets the control's state here, which cannot be what was meant.
            raise PythonError("python-unsupported", name="ctrl_state=0 + power")
        is_bare = not self.powers and len(self.controls) <= (self.name == "p")
        if self.body is None and self.name in _SCALED and is_bare:
            return self._scaled(exponent)
        if exponent != int(exponent) and self.targets > limits.FRACTIONAL_POWER_QUBITS:
            raise PythonLimitError("qasm-fractional-power", limit=limits.FRACTIONAL_POWER_QUBITS)
        return self._raised(exponent)

    def bound(self, values: Mapping[Parameter, Angle]) -> Operation:
        if self.parameters.isdisjoint(values):
            return self
        return replace(
            self,
            angles=tuple(bound(each, values) for each in self.angles),
            body=None if self.body is None else tuple(bound_steps(self.body, values)),
            otherwise=tuple(bound_steps(self.otherwise, values)),
        )

    def _raised(self, exponent: float) -> Operation:
        if len(self.powers) >= limits.NESTING:
            raise PythonLimitError("qasm-too-deep", limit=limits.NESTING)
        return replace(self, powers=(*self.powers, exponent))

    def _scaled(self, factor: float) -> Operation:
        return replace(self, angles=(calculate("*", factor, self.angles[0]), *self.angles[1:]))

    def _check_is_gate(self, method: str) -> None:
        if not self.is_gate:
            raise PythonError("python-not-a-gate", name=method)


MEASURE = Operation("measure", 1, num_bits=1)
RESET = Operation("reset", 1)


def bound_steps(steps: Sequence[Step], values: Mapping[Parameter, Angle]) -> Iterator[Step]:
    session().spend(len(steps))
    return (step._replace(operation=step.operation.bound(values)) for step in steps)


@lru_cache(maxsize=256)
def _without_angles(name: str) -> Operation:
    return Operation(name, len(STANDARD_GATES[name].qubits))


def standard(name: str, angles: tuple[Angle, ...] = (), ctrl_state: object = None) -> Operation:
    gate = STANDARD_GATES[name]
    if ctrl_state is not None and gate.base:
        states = control_states(gate.num_ctrl_qubits, ctrl_state)
        if not all(states):
            base = Operation(gate.base, gate.num_qubits - len(states), angles[:3])
            if name == "cu":
                base = composite("phased_u", 1, [(base, [0]), (phase(angles[3]), [])])
            return base.controlled(states)
    return Operation(name, len(gate.qubits), angles) if angles else _without_angles(name)


def phase(value: Angle) -> Operation:
    return Operation("gphase", 0, (value,))


def composite(name: str, num_qubits: int, parts: Sequence[tuple[Operation, Sequence[int]]]) -> Operation:
    """A library gate."""
    session().spend(len(parts))
    return Operation(name, num_qubits, body=tuple(Step(each, tuple(qubits), (), None) for each, qubits in parts))


def control_states(count: int, ctrl_state: object) -> tuple[bool, ...]:
    """The first control is the lowest bit, so the rightmost of a string."""
    if ctrl_state is None:
        return (True,) * count
    number = ctrl_state
    if isinstance(ctrl_state, str) and len(ctrl_state) == count and not ctrl_state.strip("01"):
        number = int(ctrl_state or "0", 2)
    if not isinstance(number, int) or not 0 <= number < 1 << count:
        raise wrong("python-control-state", ctrl_state, count=count)
    return tuple(bool(number >> rank & 1) for rank in range(count))
