"""The right answers of advanced modules 7 to 9, read by Qiskit's importer and held against the mathematics."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import gcd

import numpy as np
import pytest
from qiskit import qasm3
from qiskit.circuit.library import CXGate, RYGate, UGate, XGate
from qiskit.quantum_info import Operator, Pauli, SparsePauliOp, Statevector
from scipy.linalg import expm

from tests.curriculum.built_in import exercises_of

EXERCISES = exercises_of("advanced")
MESSAGE = UGate(1.1, 0.7, 0.3)
ALPHA, BETA = MESSAGE.to_matrix()[:, 0]
MULTIPLIERS = [a for a in range(2, 15) if gcd(a, 15) == 1]


def right_answers(*ids):
    sources = {
        f"{id_}.{index}": source
        for id_ in ids
        for index, source in enumerate([EXERCISES[id_]["solution"], *EXERCISES[id_]["other_solutions"]])
    }
    return pytest.mark.parametrize("source", sources.values(), ids=sources)


@cache
def load(source, boxes=()):
    """Each call of a box becomes a call of a gate named `box__power__control`, which `run` gives a matrix."""
    for box in boxes:
        source = re.sub(rf"gate {box} [^{{]*{{[^}}]*}}", "", source)
        for call in set(re.findall(rf"^((?:(neg)?(ctrl) @ )?(?:pow\((\d+)\) @ )?{box} (.*);)$", source, re.M)):
            text, negated, controlled, power, operands = call
            name = f"{box}__{power or 1}__{negated}{controlled}"
            arguments = ", ".join(f"a{index}" for index in range(operands.count(",") + 1))
            if f"gate {name} " not in source:
                source = source.replace("qubit[", f"gate {name} {arguments} {{ }}\nqubit[", 1)
            source = source.replace(f"\n{text}", f"\n{name} {operands};")
    return qasm3.loads(source)


def matrix(operation, boxes):
    box, *modifiers = operation.name.split("__")
    if not modifiers:
        return Operator(operation)
    gate = np.linalg.matrix_power(Operator(boxes[box]).data, int(modifiers[0]))
    if modifiers[1]:
        active = np.diag([0, 1] if modifiers[1] == "ctrl" else [1, 0])
        gate = np.kron(gate, active) + np.kron(np.eye(len(gate)), np.eye(2) - active)
    return Operator(gate)


def project(state, qubit, value):
    return Statevector(state.data * ((np.arange(state.dim) >> qubit & 1) == value))


def walk(block, circuit, branches, boxes):
    for instruction in block.data:
        operation = instruction.operation
        qubits = [circuit.find_bit(qubit).index for qubit in instruction.qubits]
        if operation.name in ("measure", "reset"):
            split = [(project(state, qubits[0], value), bits, value) for state, bits in branches for value in (0, 1)]
            split = [each for each in split if np.linalg.norm(each[0].data) > 1e-9]
            if operation.name == "reset":
                branches = [(state.evolve(XGate(), qubits) if value else state, bits) for state, bits, value in split]
            else:
                bit = circuit.find_bit(instruction.clbits[0]).index
                branches = [(state, bits & ~(1 << bit) | value << bit) for state, bits, value in split]
        elif operation.name == "if_else":
            tested, wanted = operation.condition
            before, branches = branches, []
            for state, bits in before:
                value = bits if tested in circuit.cregs else bits >> circuit.find_bit(tested).index & 1
                body = operation.params[0 if value == wanted else 1]
                branches += walk(body, circuit, [(state, bits)], boxes) if body else [(state, bits)]
        else:
            gate = matrix(operation, boxes)
            branches = [(state.evolve(gate, qubits), bits) for state, bits in branches]
    return branches


def run(source, **boxes):
    """Every measurement branch, as its unnormalised state and its bits, with these operators for the boxes."""
    circuit = load(source, tuple(boxes))
    return walk(circuit, circuit, [(Statevector.from_int(0, 2**circuit.num_qubits), 0)], boxes)


def outcomes(branches, modulo=256):
    found = Counter()
    for state, bits in branches:
        found[bits % modulo] += np.linalg.norm(state.data) ** 2
    return dict(found)


def fidelity(branches, wanted):
    """With the state `wanted` of the first qubits."""
    wanted = np.asarray(wanted)
    return sum(np.linalg.norm(state.data.reshape(-1, len(wanted)) @ wanted.conj()) ** 2 for state, _ in branches)


def preparing(amplitudes):
    """A unitary that takes |0…0⟩ to this state, up to a global phase."""
    return np.linalg.qr(np.column_stack([amplitudes, np.eye(len(amplitudes))]))[0]


def random_state(size, seed):
    amplitudes = np.random.default_rng(seed).normal(size=(size, 2)) @ [1, 1j]
    return amplitudes / np.linalg.norm(amplitudes)


def error(letter, qubit, width):
    return Pauli("I" * (width - qubit - 1) + letter + "I" * qubit).to_matrix()


def errors(letters, width):
    return [np.eye(2**width), *(error(letter, qubit, width) for letter in letters for qubit in range(width))]


def repeated(flips=0):
    state = np.zeros(8, complex)
    state[flips], state[7 ^ flips] = ALPHA, BETA
    return state


def times(a):
    return np.eye(16)[:, [*(a * y % 15 for y in range(15)), 15]]


def order(a):
    return next(r for r in range(1, 15) if pow(a, r, 15) == 1)


def peaks(a):
    return {8 * s // order(a): 1 / order(a) for s in range(order(a))}


def work_register_gate(body):
    statements = re.sub(r"y(\d)", r"q[\1]", body)
    return Operator(load(f'include "stdgates.inc"; qubit[4] q; {statements}')).data


@right_answers("7-1-a")
def test_the_hadamard_test_reads_the_imaginary_part(source):
    for seed in range(4):
        state, gate = random_state(2, seed), np.exp(1j * seed) * UGate(seed, 0.4, 1.3).to_matrix()
        found = outcomes(run(source, prepare=preparing(state), mystery=gate))
        assert found[0] == pytest.approx((1 + np.vdot(state, gate @ state).imag) / 2)


@right_answers("7-2-a", "7-3-a")
def test_phase_estimation_reads_every_eighth_of_a_turn(source):
    for k in range(8):
        gate = np.diag(np.exp([0.9j, 2j * np.pi * k / 8]))
        assert outcomes(run(source, mystery=gate)) == pytest.approx({k: 1})


@right_answers("7-4-a")
def test_the_multiplier_multiplies_by_seven(source):
    assert np.allclose(Operator(load(source)).data[:, 1:15], times(7)[:, 1:15])


@right_answers("7-5-a", "7-6-a")
def test_order_finding_reads_the_phase_of_each_eigenstate(source):
    for a in (4, 7):
        r = order(a)
        assert outcomes(run(source, prepare=error("X", 0, 4), multiply=times(a)), 8) == pytest.approx(peaks(a))
        for s in range(r):
            state = sum(np.exp(-2j * np.pi * s * j / r) * np.eye(16)[pow(a, j, 15)] for j in range(r))
            found = outcomes(run(source, prepare=preparing(state), multiply=times(a)), 8)
            assert found == pytest.approx({8 * s // r: 1})


@right_answers("7-6-a")
def test_shor_factors_fifteen_half_the_time_unless_the_multiplier_is_fourteen(source):
    for a in MULTIPLIERS:
        found = outcomes(run(source, prepare=error("X", 0, 4), multiply=times(a)))
        assert found == pytest.approx(peaks(a))
        success = 0
        for k, probability in found.items():
            r = Fraction(k, 8).denominator
            b = pow(a, r // 2, 15)
            success += probability * (pow(a, r, 15) == 1 and {gcd(b - 1, 15), gcd(b + 1, 15)} == {3, 5})
        assert success == pytest.approx(0 if a == 14 else 0.5)


@pytest.mark.parametrize("id_", ["7-5-a", "7-6-a"])
def test_the_hidden_boxes_are_all_the_multipliers(id_):
    found = set()
    for body in {case["bodies"]["multiply"] for case in EXERCISES[id_]["criteria"]["cases"]}:
        gate = work_register_gate(body)
        a = int(np.argmax(abs(gate[:, 1])))
        assert np.allclose(gate[:, 1:15], times(a)[:, 1:15])
        found.add(a)
    assert found == set(MULTIPLIERS)


@pytest.mark.parametrize("id_", ["7-5-a", "7-6-a"])
def test_a_certain_reading_is_the_phase_of_the_hidden_eigenstate(id_):
    readings = set()
    for case in EXERCISES[id_]["criteria"]["cases"]:
        if len(case["distribution"]) == 1:
            (k,) = (int(bits, 2) for bits in case["distribution"])
            state = work_register_gate(case["bodies"]["prepare"])[:, 0]
            multiplied = work_register_gate(case["bodies"]["multiply"]) @ state
            assert np.allclose(multiplied, np.exp(2j * np.pi * k / 8) * state)
            readings.add(k)
    assert readings >= {2, 4, 6}


@right_answers("8-1-a")
def test_the_bit_flip_code_returns_the_message(source):
    for noise in errors("X", 3):
        assert fidelity(run(source, message=MESSAGE, noise=noise), [ALPHA, BETA]) == pytest.approx(1)


@right_answers("8-2-a")
def test_the_phase_flip_code_returns_the_message(source):
    for noise in errors("Z", 3):
        assert fidelity(run(source, message=MESSAGE, noise=noise), [ALPHA, BETA]) == pytest.approx(1)


@right_answers("8-3-a")
def test_the_syndrome_is_two_parities_and_leaves_the_state(source):
    for flips in (0, 1, 2, 4):
        branches = run(source, received=preparing(repeated(flips)))
        assert outcomes(branches) == pytest.approx({(flips ^ flips >> 1) & 3: 1})
        assert fidelity(branches, repeated(flips)) == pytest.approx(1)


@right_answers("8-4-a")
def test_feed_forward_repairs_whole_and_partial_flips(source):
    for qubit, angle in product(range(3), (0, 0.4, np.pi / 2)):
        noise = expm(-1j * angle * error("X", qubit, 3))
        assert fidelity(run(source, message=MESSAGE, noise=noise), repeated()) == pytest.approx(1)


@right_answers("8-5-a")
def test_the_four_qubit_code_flags_every_error_and_nothing_else(source):
    message, encoded = random_state(4, seed=0), np.zeros(16, complex)
    for amplitude, word in zip(message, (0b0000, 0b0101, 0b0110, 0b0011), strict=True):
        encoded[[word, 15 - word]] = amplitude / np.sqrt(2)
    quiet, *struck = (run(source, message=preparing(message), noise=noise) for noise in errors("XYZ", 4))
    assert outcomes(quiet) == pytest.approx({0: 1})
    assert fidelity(quiet, encoded) == pytest.approx(1)
    assert not any(0 in outcomes(branches) for branches in struck)


@right_answers("8-6-a")
def test_the_nine_qubit_code_survives_any_rotation_of_any_qubit(source):
    for qubit in range(9):
        noise = np.kron(np.kron(np.eye(2 ** (8 - qubit)), UGate(2, 0.5, 1.4).to_matrix()), np.eye(2**qubit))
        assert fidelity(run(source, message=MESSAGE, noise=noise), [ALPHA, BETA]) == pytest.approx(1)


@right_answers("9-1-a")
def test_the_native_circuit_is_a_rotation_and_a_cx(source):
    circuit = load(source).decompose("hadamard")
    assert circuit.count_ops().keys() <= {"rz", "sx", "x", "cz"}
    assert Operator(circuit).equiv(CXGate().to_matrix() @ np.kron(np.eye(2), RYGate(np.pi / 3).to_matrix()))


@right_answers("9-2-a")
def test_the_bridge_is_a_distant_cx_and_three_gates_cannot_do_it(source):
    def acts_as_distant_cx(pairs):
        letters = [1, 2, 4]
        for control, target in pairs:
            letters[target] ^= letters[control]
        return letters == [1, 2, 4 ^ 1]

    circuit, neighbours = load(source), [(0, 1), (1, 0), (1, 2), (2, 1)]
    pairs = [tuple(circuit.find_bit(qubit).index for qubit in gate.qubits) for gate in circuit.data]
    assert circuit.count_ops() == {"cx": 4}
    assert set(pairs) <= set(neighbours)
    assert acts_as_distant_cx(pairs)
    assert not any(acts_as_distant_cx(shorter) for count in (1, 2, 3) for shorter in product(neighbours, repeat=count))


@right_answers("9-3-a")
def test_the_parity_bit_averages_to_the_pauli_string(source):
    for seed in range(4):
        state = random_state(4, seed)
        found = outcomes(run(source, prepare=preparing(state)))
        assert found[0] - found[1] == pytest.approx(Statevector(state).expectation_value(Pauli("YX")))


@right_answers("9-4-a")
def test_the_trotter_step_is_the_couplings_then_the_field(source):
    couplings = SparsePauliOp(["IZZ", "ZZI"]).to_matrix()
    field = 0.5 * SparsePauliOp(["IIX", "IXI", "XII"]).to_matrix()
    assert Operator(load(source)).equiv(expm(-0.3j * field) @ expm(-0.3j * couplings))


@right_answers("9-5-a")
def test_the_variational_state_is_near_the_ground_state(source):
    hamiltonian = SparsePauliOp(["IZ", "ZI", "XX"])
    ground = np.linalg.eigvalsh(hamiltonian.to_matrix())[0]
    assert ground == pytest.approx(-np.sqrt(5))
    assert ground <= Statevector(load(source)).expectation_value(hamiltonian).real <= -2.22


@right_answers("9-6-a")
def test_one_qaoa_layer_cuts_nearly_three_edges_of_every_ring(source):
    for ring in ((0, 1, 2, 3), (0, 2, 1, 3), (0, 1, 3, 2)):
        cuts = np.array([sum((split >> ring[i] ^ split >> ring[i - 1]) & 1 for i in range(4)) for split in range(16)])
        found = outcomes(run(source, cost=np.diag(np.exp(-1j * np.pi / 4 * cuts))))
        assert sum(cuts[split] * probability for split, probability in found.items()) >= 2.95
