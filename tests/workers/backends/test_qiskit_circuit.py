"""The translation, run without noise, against the exact walk and Qiskit's operators."""

import json
import math
from itertools import product
from random import Random

import pytest
from qiskit import ClassicalRegister, QuantumCircuit, transpile
from qiskit.quantum_info import Operator
from qiskit_aer import AerSimulator

from workers.backends.qiskit_circuit import NeedsProcessor, read_counts, to_qiskit, transpiler_for
from workers.backends.snapshot import cut, patch
from workers.backends.truth_tables import Table, combine, condition
from workers.program.program import Assign, Block, Exit, Expr, Gate, If, Measure, Program, Reset, Site
from workers.qasm.loading import load
from workers.refusal import Refusal
from workers.simulation.matrices import unitary
from workers.simulation.outcomes import simulate

HEAD = 'OPENQASM 3.0; include "stdgates.inc";\n'
SITE = Site(7, 1, "", "")
SHOTS = 400


def program_of(*ops):
    return Program(ops, ("a", "b", "c"), ("x", "y", "z"), 4, SITE)


def assert_faithful(program):
    circuit, readout = to_qiskit(program)
    assert len(circuit.cregs) == 1
    blocks = [block for step in circuit.data if step.is_control_flow() for block in step.operation.blocks]
    assert not any(block.has_control_flow_op() for block in blocks)
    native = transpiler_for(cut(patch(program.num_qubits))).run(circuit)
    raw = AerSimulator().run(native, shots=SHOTS, seed_simulator=1).result().data(0)["counts"]
    counts = read_counts(json.loads(json.dumps(readout)), {int(bits, 16): count for bits, count in raw.items()})
    exact = simulate(program).distribution
    for bits in {*counts, *exact.top(256)}:
        chance = min(1, exact.probability(bits))
        spread = 5 * math.sqrt(SHOTS * chance * (1 - chance)) + (2 if chance else 0)
        assert abs(counts.get(bits, 0) - SHOTS * chance) <= spread, bits


@pytest.mark.parametrize(
    "statement",
    [
        "U(0.3, 0.7, 1.1) q[1]; cu(1, 2, 3, 4) q[2], q[0]; cswap q[3], q[0], q[1]; u2(1, 2) q[0];",
        "ctrl @ U(0.3, 0.7, 1.1) q[2], q[0];",
        "negctrl @ ctrl(2) @ x q[3], q[0], q[2], q[1];",
        "negctrl(2) @ ry(0.4) q[3], q[0], q[1];",
        "negctrl @ gphase(0.4) q[1]; ctrl(2) @ gphase(pi) q[0], q[3]; gphase(1);",
        "ctrl @ pow(0.5) @ swap q[1], q[3], q[0];",
        "pow(0.3) @ inv @ ch q[2], q[1]; inv @ sx q[0];",
        "mine(0.2) q[3], q[1]; negctrl @ inv @ pow(2) @ mine(0.5) q[0], q[2], q[1];",
        "ctrl @ pow(0.25) @ mine(0.5) q[3], q[2], q[0]; pow(0.5) @ mine(1) q[1], q[0];",
    ],
)
def test_gates_keep_their_operator(statement):
    program = load(f"{HEAD} gate mine(t) a, b {{ h a; gphase(t); crx(t) a, b; s b; }} qubit[4] q; {statement}")
    circuit = transpile(to_qiskit(program).circuit, basis_gates=["u", "cx"], qubits_initially_zero=False)
    assert Operator.from_circuit(circuit).equiv(Operator(unitary(program.ops, 4)), atol=1e-6)


def test_plain_measurements_keep_their_place_in_one_register():
    source = "qubit[2] q; bit if_; bit[2] b; x q[1]; barrier q; b[1] = measure q[1]; if_ = measure q[0];"
    circuit = to_qiskit(load(HEAD + source)).circuit
    assert [(each.name, each.size) for each in circuit.cregs] == [("c", 3)]
    assert circuit.count_ops()["barrier"] == 1
    assert AerSimulator().run(circuit, shots=5).result().get_counts() == {"100": 5}


def test_conditions_on_three_bits():
    for first in range(1, 255, 70):
        functions = range(first, min(first + 36, 255))
        circuits = []
        for row in product((0, 1), repeat=3):
            circuit = QuantumCircuit(4)
            circuit.add_register(ClassicalRegister(3 + len(functions)))
            for bit, value in enumerate(row):
                if value:
                    circuit.x(bit)
                circuit.measure(bit, bit)
            for place, function in enumerate(functions):
                table = combine(bool, [Table((0, 1, 2), tuple(function >> k & 1 for k in range(8)))])
                with circuit.if_test(condition(table, circuit.clbits)):
                    circuit.x(3)
                circuit.measure(3, 3 + place)
                circuit.reset(3)
            circuits.append(circuit)
        for counts in AerSimulator().run(circuits, shots=1).result().get_counts():
            outcome = int(next(iter(counts)), 2)
            assert [outcome >> 3 + k & 1 for k in range(len(functions))] == [f >> (outcome & 7) & 1 for f in functions]


def random_ops(chance, depth, labels):
    def logic():
        slots, truth = chance.sample(range(4), chance.randint(0, 3)), chance.getrandbits(8)
        return Expr(frozenset(slots), lambda memory: truth >> sum(memory[s] << k for k, s in enumerate(slots)) & 1)

    def one():
        a, b = chance.sample(range(3), 2)
        slot, value = chance.randrange(4), logic()
        match chance.randrange(11 if depth else 8):
            case 0:
                return Gate("h", (a,), (), SITE)
            case 1:
                return Gate(chance.choice(["cx", "swap"]), (a, b), (), SITE)
            case 2:
                return Gate(
                    "ry", (a,), (Expr(value.reads | {slot}, lambda memory: math.pi * value.evaluate(memory)),), SITE
                )
            case 3 | 4:
                return Measure(a, chance.choice([slot, slot, slot, None]), SITE)
            case 5:
                return Assign((slot, (slot + 1) % 4), (value, logic()), SITE)
            case 6:
                return Reset(a, SITE)
            case 7:
                return (
                    If(value, (Exit(chance.choice(labels), SITE),), (), SITE) if labels else Gate("x", (a,), (), SITE)
                )
            case 8:
                return Block(depth, random_ops(chance, depth - 1, [*labels, depth]), SITE)
        return If(value, random_ops(chance, depth - 1, labels), random_ops(chance, depth - 1, labels), SITE)

    return tuple(one() for _ in range(chance.randint(2, 5)))


@pytest.mark.parametrize("seed", range(20))
def test_random_dynamic_programs_keep_their_distribution(seed):
    start = [op for k in range(3) for op in (Gate("ry", (k,), (1.0 + k / 2,), SITE), Measure(k, k, SITE))]
    assert_faithful(program_of(*start, *random_ops(Random(seed), 2, []), Measure(seed % 3, 0, SITE)))


@pytest.mark.parametrize(
    "body",
    [
        'c = "110"; c[1] = measure q[0];',
        "c[0] = measure q[0]; c[2] = c[0]; h q[0]; c[0] = measure q[0]; c[1] = c[0] ^ c[2];",
        "def read(qubit a) -> bit { return measure a; } c[2] = read(q[0]); if (c[2]) x q[2]; c[0] = read(q[2]);",
        "c = measure q; switch (int(c)) { case 1, 2 { x q[2]; } case 3 { h q[2]; } default { } } c[2] = measure q[2];",
        "for int k in [0:2] { h q[2]; c[k] = measure q[2]; if (c[k]) break; }",
        "int n = 0; while (!c[0] && n < 3) { h q[2]; c[0] = measure q[2]; n += 1; } c[1] = n == 2;",
        "c[0] = measure q[0]; if (c[0]) { ry(pi / int(c[0])) q[2]; } c[2] = measure q[2];",
        "c[0] = measure q[0]; if (c[0]) { end; } c[1] = measure q[1];",
    ],
)
def test_classical_control_as_people_write_it(body):
    assert_faithful(load(f"{HEAD} qubit[3] q; bit[3] c; ry(1) q[0]; ry(2) q[1]; {body}"))


def test_a_loop_with_no_bound_is_refused_at_its_line():
    with pytest.raises(NeedsProcessor) as caught:
        to_qiskit(load(HEAD + "qubit q; bit c;\nwhile (!c) { h q; c = measure q; }"))
    assert (caught.value.code, caught.value.errors[0].line) == ("backend_unavailable", 3)


def test_what_would_explode_is_refused_at_its_line():
    names = ", ".join(f"a{k}" for k in range(9))
    operands = ", ".join(f"q[{k}]" for k in range(9))
    for source in (
        f"gate wide {names} {{ h a0; }} qubit[9] q;\npow(0.5) @ wide {operands};",
        "qubit[17] q; bit[17] c; c = measure q;\nif (c == 5) x q[0];",
    ):
        with pytest.raises(Refusal) as caught:
            to_qiskit(load(HEAD + source))
        assert (caught.value.code, caught.value.errors[0].line) == ("limit_exceeded", 3)
