"""A question's circuit: its whole text, what it gives, and what it would give if misread."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from curriculum.arithmetic.algebra import UnreadableError
from curriculum.circuits import HEADER, without_comments
from workers.program.plan import plan_of
from workers.program.program import Gate, Measure, Op, Program
from workers.simulation.matrices import Complexes, Reals, unitary
from workers.simulation.outcomes import Simulation, simulate

MAX_WIDTH = 8
MAX_MATRIX_QUBITS = 4


def declares_qubits(circuit: str) -> bool:
    return bool(re.search(r"(?m)(^|;)\s*(qubit|qreg)\b", without_comments(circuit)))


def size_of(*statements: str) -> int:
    indices = re.findall(r"\bq\[(\d{1,3})\]", without_comments("\n".join(statements)))
    return max(map(int, indices), default=0) + 1


def completed(statements: str, qubits: int | None = None, measured: bool = False) -> str:
    """Statements on `q` and `c` as a program. With `measured`, one that measures nothing ends by measuring all."""
    if declares_qubits(statements):
        return statements if "OPENQASM" in statements else f"{HEADER}\n{statements}"
    code, size = without_comments(statements), qubits or size_of(statements)
    lines = [f"qubit[{size}] q;"]
    ending = ["c = measure q;"] if measured and not re.search(r"\bmeasure\b", code) else []
    if (ending or re.search(r"\bc\b", code)) and not re.search(r"\bbit\s*(\[\d+\])?\s*c\b", code):
        indices = [int(index) for index in re.findall(r"\bc\[(\d{1,3})\]", code)]
        whole = ending or re.search(r"\bc\s*=\s*measure|->\s*c\s*;", code)
        lines.append(f"bit[{size if whole else max(indices, default=0) + 1}] c;")
    return "\n".join([HEADER, *lines, "", statements.rstrip(), *ending]) + "\n"


@dataclass
class Run:
    """What a circuit gives. Each property raises `UnreadableError` where the circuit has no such thing."""

    program: Program
    bits_reversed: bool = False

    @cached_property
    def _simulation(self) -> Simulation:
        return simulate(self.program, shots=1, seed=0)

    @cached_property
    def chances(self) -> Reals:
        """Of each outcome; with no measurement, of reading all the qubits."""
        if not plan_of(self.program).measures:
            return np.abs(self.state) ** 2
        if self.program.num_bits > MAX_WIDTH or not self._simulation.exact:
            raise UnreadableError("question-fault-too-wide", limit=MAX_WIDTH)
        chances: Reals = self._simulation.distribution.dense()[0]
        return chances[self._order(len(chances))]

    @cached_property
    def state(self) -> Complexes:
        if self.program.num_qubits > MAX_WIDTH:
            raise UnreadableError("question-fault-too-wide", limit=MAX_WIDTH)
        state = self._simulation.state
        if state is None:
            raise UnreadableError("question-fault-mixture")
        return state[self._order(len(state))]

    @cached_property
    def unitary(self) -> Complexes:
        gates = self._gates()
        if gates is None or self.program.num_qubits > MAX_MATRIX_QUBITS:
            raise UnreadableError("question-fault-no-matrix", limit=MAX_MATRIX_QUBITS)
        order = self._order(1 << self.program.num_qubits)
        return unitary(gates, self.program.num_qubits)[order][:, order]

    def misreadings(self) -> Iterator[tuple[str, Run]]:
        """The circuit as each belief sees it, the likeliest belief first."""
        yield "bit_order", Run(self.program, bits_reversed=True)
        gates = self._gates()
        if gates is None or len(gates) > 64:
            return
        tossed: list[Op] = []
        for gate in gates:
            tossed += [gate, *(Measure(qubit, None, gate.site) for qubit in gate.operands)]
        yield "hidden_coin", self._with(tossed)
        swapped = [replace(gate, qubits=gate.qubits[::-1]) if gate.name == "cx" else gate for gate in gates]
        if swapped != gates:
            yield "control_target", self._with([*swapped])
        yield "matrix_order", self._with([*reversed(gates)])

    def _gates(self) -> list[Gate] | None:
        plan = plan_of(self.program)
        return [op for op in plan.body if isinstance(op, Gate)] if plan.is_static else None

    def _with(self, body: list[Op]) -> Run:
        return Run(replace(self.program, ops=(*body, *plan_of(self.program).finals)))

    def _order(self, size: int) -> list[int]:
        width = size.bit_length() - 1
        return [int(f"{index:0{width}b}"[::-1], 2) if self.bits_reversed else index for index in range(size)]
