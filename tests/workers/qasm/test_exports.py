"""Other tools' exports. Qiskit is run here; the others' forms and matrices are written out."""

import cmath
import math
import random

import numpy as np
import pytest
from qiskit import QuantumCircuit, qasm2, qasm3
from qiskit.circuit.classical import expr
from qiskit.circuit.library import PauliGate, get_standard_gate_name_mapping
from qiskit.circuit.random import random_circuit
from qiskit.quantum_info import Operator, random_unitary
from qiskit_aer import AerSimulator

from tests.workers.qasm.circuits import HEADER, operator_of, outcomes
from workers.qasm.loading import load
from workers.qasm.signatures import ACCEPTED, QELIB1, QISKIT_QELIB1, RECIPES

EXPORTERS = pytest.mark.parametrize("exporter", [qasm2, qasm3], ids=["2", "3"])
SHOTS = 4000


@EXPORTERS
@pytest.mark.parametrize("seed", range(15))
def test_a_random_circuit_has_qiskits_operator(exporter, seed):
    circuit = random_circuit(1 + seed % 5, depth=6, max_operands=min(4, 1 + seed % 5), seed=seed)
    assert Operator(operator_of(exporter.dumps(circuit))).equiv(Operator(circuit))


def random_steps(chance, circuit, depth):
    for _ in range(chance.randint(2, 4)):
        a, b = chance.sample(range(3), 2)
        circuit.ry(chance.uniform(0, 3), a)
        circuit.cx(a, b)
        circuit.measure(a, b)
        kind, bits = chance.choice(["if", "else", "switch", "for", "while"]) if depth else "reset", circuit.cregs[0]
        if kind == "reset":
            circuit.reset(chance.randrange(3))
        elif kind in ("if", "else"):
            tests = [(bits[b], 1), (bits, chance.randrange(4)), expr.less(expr.bit_and(bits, 5), 4)]
            with circuit.if_test(chance.choice([*tests, expr.logic_or(bits[a], expr.logic_not(bits[b]))])) as otherwise:
                random_steps(chance, circuit, depth - 1)
            if kind == "else":
                with otherwise:
                    circuit.h(b)
        elif kind == "switch":
            with circuit.switch(bits) as case:
                with case(0, 3):
                    circuit.x(a)
                with case(case.DEFAULT):
                    circuit.h(b)
        elif kind == "for":
            with circuit.for_loop(range(chance.randint(1, 3))):
                circuit.rx(0.7, b)
        else:
            with circuit.while_loop((bits[b], 1)):
                circuit.h(a)
                circuit.measure(a, b)


@pytest.mark.parametrize("seed", range(8))
def test_a_random_dynamic_circuit_agrees_with_aer(seed):
    circuit = QuantumCircuit(3, 3)
    random_steps(random.Random(seed), circuit, depth=1)
    circuit.measure(0, 0)
    counts = AerSimulator(seed_simulator=seed).run(circuit, shots=SHOTS).result().get_counts()
    exact = outcomes(qasm3.dumps(circuit))
    for bits in {*counts, *exact}:
        p = exact.get(bits, 0)
        assert counts.get(bits, 0) / SHOTS == pytest.approx(
            p, abs=5 * math.sqrt(p * (1 - p) / SHOTS) + 1e-9 + p / SHOTS
        )


@EXPORTERS
def test_parameters_that_are_not_angles(exporter):
    circuit = QuantumCircuit(2)
    circuit.prepare_state([0.6, 0, 0, 0.8j])
    circuit.append(PauliGate("XY"), [0, 1])
    expected = Operator(circuit)
    circuit.delay(10, 0)
    assert Operator(operator_of(exporter.dumps(circuit))).equiv(expected)


def test_initialize_resets_its_qubits():
    circuit = QuantumCircuit(2, 2)
    circuit.h(0)
    circuit.initialize([0.6, 0, 0, 0.8j])
    circuit.measure([0, 1], [0, 1])
    assert outcomes(qasm2.dumps(circuit)) == pytest.approx({"00": 0.36, "11": 0.64})


@pytest.mark.parametrize("name", sorted({*QELIB1, *QISKIT_QELIB1}))
def test_version_2_gates_are_qiskits(name):
    gate = ACCEPTED[name]
    angles, qubits = ", ".join("1234"[: gate.num_params]), ", ".join(f"q[{k}]" for k in range(gate.num_qubits))
    source = f'OPENQASM 2.0;\ninclude "qelib1.inc";\nqreg q[{gate.num_qubits}];\n{name}({angles}) {qubits};'
    theirs = qasm2.loads(source, custom_instructions=qasm2.LEGACY_CUSTOM_INSTRUCTIONS)
    assert np.allclose(operator_of(source), Operator(theirs).data)
    assert load(source).warnings == ()


def test_every_accepted_name_has_a_matrix():
    known = get_standard_gate_name_mapping()
    for gate in ACCEPTED.values():
        if gate.name not in RECIPES:
            theirs = known[gate.name]
            assert (len(theirs.params), theirs.num_qubits) == (gate.num_params, gate.num_qubits - gate.num_controls)


def phase(angle):
    return cmath.exp(1j * angle)


COS, ISIN = math.cos(0.5), 1j * math.sin(0.5)


@pytest.mark.parametrize(
    ("call", "matrix"),
    [
        ("gpi(1)", [[0, phase(-1)], [phase(1), 0]]),
        ("gpi2(1)", np.array([[1, -1j * phase(-1)], [-1j * phase(1), 1]]) / math.sqrt(2)),
        ("prx(1, 2)", [[COS, -ISIN * phase(-2)], [-ISIN * phase(2), COS]]),
        ("vi", np.array([[1 - 1j, 1 + 1j], [1 + 1j, 1 - 1j]]) / 2),
        ("xy(1)", [[1, 0, 0, 0], [0, COS, ISIN, 0], [0, ISIN, COS, 0], [0, 0, 0, 1]]),
        ("pswap(1)", [[1, 0, 0, 0], [0, 0, phase(1), 0], [0, phase(1), 0, 0], [0, 0, 0, 1]]),
        ("cphaseshift00(1)", np.diag([phase(1), 1, 1, 1])),
        ("cphaseshift01(1)", np.diag([1, phase(1), 1, 1])),
        ("cphaseshift10(1)", np.diag([1, 1, phase(1), 1])),
        ("ms(2, 5, 1)", COS * np.eye(4) - ISIN * np.fliplr(np.diag([phase(-7), phase(3), phase(-3), phase(7)]))),
    ],
)
def test_brakets_gates(call, matrix):
    # Braket's matrices have their first operand as the highest bit.
    declaration, operands = ("qubit q", "q") if len(matrix) == 2 else ("qubit[2] q", "q[1], q[0]")
    assert np.allclose(operator_of(f"OPENQASM 3.0;\n{declaration};\n{call} {operands};"), matrix)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_brakets_unitary_pragma(size):
    matrix = random_unitary(1 << size, seed=size).data
    rows = ", ".join("[" + ", ".join(f"{z.real:.10f} {z.imag:+.10f}im" for z in row) + "]" for row in matrix)
    operands = ", ".join(f"q[{k}]" for k in reversed(range(size)))
    source = f"OPENQASM 3.0;\nqubit[{size}] q;\n#pragma braket unitary([{rows}]) {operands}\nx q[0];\nx q[0];"
    assert np.allclose(operator_of(source), matrix)


@pytest.mark.parametrize(
    "source",
    [
        # Braket, with a verbatim box
        "OPENQASM 3.0;\nbit[2] b;\n#pragma braket verbatim\nbox{\nh $4;\ncnot $4, $9;\n}\n"
        "b[0] = measure $4;\nb[1] = measure $9;\n#pragma braket result probability all",
        # Cirq
        '// Generated from Cirq\n\nOPENQASM 3.0;\ninclude "stdgates.inc";\n// Qubits: [q(0), q(1)]\nqubit[2] q;\n'
        "bit[1] m_a;\nbit[1] m_b;\nsxdg q[0];\nm_a[0] = measure q[0];\nif (m_a!=0) rx(pi*-1.0) q[1];\n"
        "m_b[0] = measure q[1];",
        # PennyLane
        'OPENQASM 2.0;\ninclude "qelib1.inc";\nqreg q[2];\ncreg c[1];\ncreg mcms[1];\nh q[0];\ngphase(0.3) ;\n'
        "gphase(-0.7) q[1];\nmeasure q[0] -> mcms[0];\nif(mcms[0]==1) x q[1];\nmeasure q[1] -> c[0];",
        # Early Qiskit
        "OPENQASM 3;\ninclude 'stdgates.inc';\ndef pair(qubit a, qubit b) {\n  h a;\n  cx a, b;\n  return;\n}\n"
        "bit[2] c;\nqubit[2] _all_qubits;\nlet q = _all_qubits[0:0] || _all_qubits[1:1];\npair q[0], q[1];\n"
        "c = measure q;",
        HEADER + "qubit[2] q;\noutput bit[2] c;\npragma mine\n@note.x y\nh q[0];\ncx q[0], q[1];\nc = measure q;",
    ],
)
def test_a_bell_pair_as_a_tool_writes_it(source):
    assert outcomes(source) == pytest.approx({"00": 0.5, "11": 0.5})
