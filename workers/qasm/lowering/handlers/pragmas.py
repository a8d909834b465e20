"""Braket's pragmas, which unlike any others may stand for a gate, for noise or for a result."""

import json
import re

from openqasm3 import ast

from workers.program.program import Gate
from workers.qasm.classical.symbols import Qubits
from workers.qasm.errors import QasmError
from workers.qasm.lowering.context import Context, Handlers

UNITARY_QUBITS = 4

_UNITARY = re.compile(r"braket\s+unitary\s*\((?P<matrix>[^()]*)\)(?P<operands>[^/;]*)")
_ENTRY = re.compile(r"[^][,]+")
_OPERAND = re.compile(r"(?P<name>\w+)(?:\[(?P<index>[0-9]{1,9})\])?")


def _pragma(context: Context, node: ast.Pragma) -> None:
    verb = "".join(node.command.replace("(", " ").split()[1:2])
    if verb == "result":
        context.report.warn(QasmError("qasm-result-pragma", node))
    elif verb == "unitary":
        _unitary(context, node.command)
    else:
        raise QasmError("qasm-unsupported", word=f"#pragma braket {verb}")


def _unitary(context: Context, command: str) -> None:
    # Imported late: no other part of the front end needs Qiskit.
    import numpy as np
    from qiskit import QuantumCircuit, transpile

    error = QasmError("qasm-unitary-form", limit=UNITARY_QUBITS)
    match = _UNITARY.match(command)
    if match is None:
        raise error
    # Braket's first operand is the matrix's highest bit, and Qiskit's its lowest.
    qubits = [_qubit(context, operand.strip(), error) for operand in reversed(match["operands"].split(","))]
    try:
        entries = json.loads(_ENTRY.sub(r'"\g<0>"', "".join(match["matrix"].split()).replace("im", "j")))
        matrix = np.array([[complex(entry) for entry in row] for row in entries])
    except (ValueError, TypeError):
        raise error from None
    size = 1 << len(qubits)
    if len(set(qubits)) < len(qubits) or len(qubits) > UNITARY_QUBITS or matrix.shape != (size, size):
        raise error
    if not (np.abs(matrix) < 2).all() or not np.allclose(matrix @ matrix.conj().T, np.eye(size), atol=1e-6):
        raise error
    # The digits of an export are rounded: take the nearest matrix that is exactly unitary.
    left, _, right = np.linalg.svd(matrix)
    circuit = QuantumCircuit(len(qubits))
    circuit.unitary(left @ right, circuit.qubits)
    circuit = transpile(circuit, basis_gates=["u", "cx"], optimization_level=0)
    site = context.site()
    body = [
        Gate(step.name, tuple(qubits[circuit.find_bit(q).index] for q in step.qubits), tuple(step.params), site)
        for step in circuit.data
    ]
    body.append(Gate("gphase", (), (float(circuit.global_phase),), site))
    context.spend(len(body))
    context.memory.ops.append(Gate("unitary", tuple(reversed(qubits)), (), site, body=tuple(body)))


def _qubit(context: Context, operand: str, error: QasmError) -> int:
    match = _OPERAND.fullmatch(operand)
    register = context.find(match["name"]) if match else None
    if match is None or not isinstance(register, Qubits) or register.single != (match["index"] is None):
        raise error
    if (index := int(match["index"] or 0)) >= len(register.indices):
        raise error
    return register.indices[index]


HANDLERS: Handlers = {ast.Pragma: _pragma}
