"""Circuits for the tests of explanations and pictures."""

import re

import numpy as np
from qiskit import QuantumCircuit

from workers.explaining.explanation import explain
from workers.qasm.loading import load

HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'
BELL = "qubit[2] q; bit[2] c;\nh q[0];\ncx q[0], q[1];\nc = measure q;"
TELEPORT = """qubit[3] q; bit[2] c;
ry(pi/3) q[0]; h q[1]; cx q[1], q[2]; cx q[0], q[1]; h q[0];
c[0] = measure q[0]; c[1] = measure q[1];
if (c[1] == 1) { x q[2]; }
if (c[0] == 1) { z q[2]; }
"""
# 2^20 branches on one qubit.
COIN_TOSSES = "qubit q; bit[20] c; for int i in [0:19] { h q; c[i] = measure q; }"


def program(body):
    return load(HEADER + body)


def explained(body, counts=None, statevector=None, descriptions=None):
    return explain(program(body), descriptions or {}, counts, statevector)


def random_circuit(seed, num_qubits, length):
    """The same gates as statements and as a Qiskit circuit."""
    chance = np.random.default_rng(seed)
    lines, circuit = [f"qubit[{num_qubits}] q;"], QuantumCircuit(num_qubits)
    for _ in range(length):
        name = str(chance.choice(["h", "h", "x", "s", "t", "z", "ry", "rz", "cx", "cz", "swap"]))
        qubits = chance.permutation(num_qubits)[: 2 if name in ("cx", "cz", "swap") else 1].tolist()
        angles = [float(chance.choice([np.pi / 3, np.pi / 2, 1.0]))] if name in ("ry", "rz") else []
        getattr(circuit, name)(*angles, *qubits)
        lines.append(f"{name}{f'({angles[0]!r})' if angles else ''} {', '.join(f'q[{k}]' for k in qubits)};")
    return "\n".join(lines) + "\n", circuit


def read_kets(text):
    """The vector that an English ket text stands for, by turning it into Python."""
    code = text.removeprefix("≈ ").replace("−", "-").replace("·", "")
    code = re.sub(
        r"×10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+)", lambda m: "E" + m[1].translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")), code
    )
    code = re.sub(r"\|([01]+)⟩", r"#ket('\1')", code)
    code = re.sub(r"√(\d+)", r"#sqrt(\1)", code)
    code = code.replace("e^(", "#exp(").replace("i", "#(1j)").replace("π", "#PI")
    code = re.sub(r"(?<=[\d)])#", "*", code).replace("#", "")
    names = {"ket": lambda bits: np.eye(2 ** len(bits))[int(bits, 2)], "sqrt": np.sqrt, "exp": np.exp, "PI": np.pi}
    return eval(code, names)
