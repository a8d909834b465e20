"""Clifford gates, recognised by their matrices and not by their names: `rz(pi/2)` is one."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import stim

from curriculum.catalogue import say
from workers import limits
from workers.program.program import Gate, Program, Site, nested, reads
from workers.refusal import quoted
from workers.simulation.matrices import expand, unitary

_MOST_OPERANDS = 4
_NOWHERE = Site(1, 1, "", "")


def require_clifford(program: Program) -> None:
    """For a program too wide for a statevector."""
    site, count = program.start, program.num_qubits
    if count > limits.CLIFFORD_QUBITS:
        message = say("wide-too-many", count=count, limit=limits.SIMULATED_QUBITS, clifford=limits.CLIFFORD_QUBITS)
        raise site.past_limit(message, "too_many_qubits")
    keep = small_gates(program)
    for op in nested(program.ops):
        if isinstance(op, Gate) and any(_instructions(leaf) is None for leaf in expand(op, keep)):
            message = say(
                "wide-not-clifford",
                count=count,
                limit=limits.SIMULATED_QUBITS,
                clifford=limits.CLIFFORD_QUBITS,
                gate=quoted(op.site.text),
                line=str(op.site.line),
            )
            raise op.site.past_limit(message, "too_many_qubits")


def small_gates(program: Program) -> set[str]:
    """The defined gates to take whole: an export's `ecr` is a Clifford gate made of others that are not."""
    return {name for name, definition in program.definitions.items() if definition.num_qubits <= 2}


def circuit_of(gates: Iterable[Gate]) -> stim.Circuit:
    """Of Clifford gates. Stim reads text far quicker than it appends instructions."""
    lines = []
    for gate in gates:
        instructions = _instructions(gate)
        assert instructions is not None
        lines.append(instructions.format(*gate.operands))
    return stim.Circuit("\n".join(lines))


def _instructions(gate: Gate) -> str | None:
    """In Stim's language, with `{0}` for the first operand. None unless it is a Clifford gate."""
    operands = gate.operands
    if reads(gate) or len(operands) > _MOST_OPERANDS:
        return None
    if gate.body is not None:
        return _from_matrix(unitary([gate], len(operands), operands).tobytes(), len(operands))
    return _standard(gate.name, len(gate.qubits), gate.params, gate.powers, tuple(value for _, value in gate.controls))


def telling_input(pair: Sequence[Program], gates: Sequence[Sequence[Gate]]) -> str | None:
    """A product state, such as `010` or `+++`, that two wide circuits send to different states, if there is one."""
    first, second = map(_whole_tableau, pair, gates)
    # One circuit, then the other undone.
    difference, size = first.then(second.inverse()), len(first)
    if difference == stim.Tableau(size):
        return None
    for ones in ([], *([qubit] for qubit in range(size))):
        simulator = stim.TableauSimulator()
        simulator.x(*ones)
        simulator.do_tableau(difference, range(size))
        if any(simulator.peek_z(qubit) != (-1 if qubit in ones else 1) for qubit in range(size)):
            return "".join(str(int(qubit in ones)) for qubit in reversed(range(size)))
    # It leaves these basis states alone, and so all of them: only their phases differ.
    return "+" * size


def _whole_tableau(program: Program, gates: Sequence[Gate]) -> stim.Tableau:
    keep = small_gates(program)
    circuit = circuit_of(leaf for gate in gates for leaf in expand(gate, keep))
    circuit.append("I", [program.num_qubits - 1])  # So that both have every qubit.
    return circuit.to_tableau()


@lru_cache(maxsize=4096)
def _standard(
    name: str, num_qubits: int, params: tuple[float, ...], powers: tuple[float, ...], states: tuple[bool, ...]
) -> str | None:
    size = len(states) + num_qubits
    gate = Gate(name, tuple(range(len(states), size)), params, _NOWHERE, tuple(enumerate(states)), powers)
    return _from_matrix(unitary([gate], size).tobytes(), size)


@lru_cache(maxsize=4096)
def _from_matrix(entries: bytes, size: int) -> str | None:
    if not size:
        return ""
    matrix = np.frombuffer(entries, np.complex128).reshape(1 << size, 1 << size)
    try:
        tableau = stim.Tableau.from_unitary_matrix(matrix, endian="little")
    except ValueError:
        return None
    # Stim rounds generously, and would take a small rotation for no gate at all.
    for qubit in range(size):
        for letter in "XZ":
            pauli = stim.PauliString("_" * qubit + letter + "_" * (size - qubit - 1))
            before, after = (each.to_unitary_matrix(endian="little") for each in (pauli, tableau(pauli)))
            if not np.allclose(matrix @ before, after @ matrix, rtol=0, atol=1e-9):
                return None
    return re.sub(r"\b\d\b", r"{\g<0>}", str(tableau.to_circuit()))
