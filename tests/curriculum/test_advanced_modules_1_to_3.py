"""The right answers of the first three advanced modules, run by Qiskit alone and held against the mathematics."""

import math
import re
from functools import cache
from itertools import product

import numpy as np
import pytest
from qiskit import QuantumCircuit, qasm3
from qiskit.quantum_info import Operator, Statevector, partial_trace, state_fidelity

from tests.curriculum.built_in import exercises_of

ZERO, ONE = np.eye(2)
PLUS, MINUS = (ZERO + ONE) / math.sqrt(2), (ZERO - ONE) / math.sqrt(2)
BB84 = {(0, 0): ZERO, (1, 0): ONE, (0, 1): PLUS, (1, 1): MINUS}  # By (bit, basis).
BELL = {  # By (sign, parity).
    (0, 0): np.array([1, 0, 0, 1]) / math.sqrt(2),
    (1, 0): np.array([1, 0, 0, -1]) / math.sqrt(2),
    (0, 1): np.array([0, 1, 1, 0]) / math.sqrt(2),
    (1, 1): np.array([0, 1, -1, 0]) / math.sqrt(2),
}
COS_SQUARED_PI_OVER_8 = (2 + math.sqrt(2)) / 4


def exercises():
    return exercises_of("advanced")


def right_answers(exercise_id):
    exercise = exercises()[exercise_id]
    sources = [exercise["solution"], *exercise["other_solutions"]]
    return pytest.mark.parametrize("source", sources, ids=[f"{exercise_id}.{n}" for n in range(len(sources))])


@cache
def imported(source):
    """Qiskit's reading of a circuit, with the syntax that it lacks spelt out."""
    source = re.sub(r"sqrt\(([\d.]+) / (\d+)\)", lambda m: repr(math.sqrt(float(m[1]) / int(m[2]))), source)
    source = re.sub(r"arccos\(([\d.]+)\)", lambda m: repr(math.acos(float(m[1]))), source)
    return qasm3.loads(source.replace(" == 1)", ")"))


class Run:
    """A circuit's final state, with each measurement deferred: bit k is copied onto one more qubit.

    A box is replaced by a list of steps, each the name of a `QuantumCircuit` method and the box's operands it takes.
    """

    def __init__(self, source, **boxes):
        circuit = imported(source)
        self.width = circuit.num_qubits
        deferred = QuantumCircuit(self.width + circuit.num_clbits)
        for step in circuit.data:
            qubits = [circuit.find_bit(qubit).index for qubit in step.qubits]
            records = [self.width + circuit.find_bit(bit).index for bit in step.clbits]
            if step.name in boxes:
                for name, *operands in boxes[step.name]:
                    getattr(deferred, name)(*(qubits[operand] for operand in operands))
            elif step.name == "measure":
                deferred.cx(*qubits, *records)
            elif step.name == "if_else":
                (only,) = step.operation.blocks[0].data
                record = self.width + circuit.find_bit(step.operation.condition[0]).index
                deferred.append(only.operation.control(annotated=False), [record, *qubits])
            else:
                deferred.append(step.operation, qubits)
        self.state = Statevector(deferred)

    def bits(self, count):
        """The probabilities of the first bits, by the number that they spell."""
        return self.state.probabilities(range(self.width, self.width + count))

    def overlap(self, qubits, amplitudes):
        others = [qubit for qubit in range(self.state.num_qubits) if qubit not in qubits]
        return state_fidelity(partial_trace(self.state, others), Statevector(amplitudes))


def flips(*values):
    return [("x", operand) for operand, value in enumerate(values) if value]


def bell_pair(sign, parity, first=0, second=1):
    return [("h", first), ("cx", first, second)] + [("z", first)] * sign + [("x", second)] * parity


@right_answers("1-1-a")
def test_thirds(source):
    assert Statevector(imported(source)).equiv(np.sqrt([1 / 3, 2 / 3]))


@right_answers("1-2-a")
def test_any_state(source):
    assert Statevector(imported(source)).equiv([0.6j, 0.8 * np.exp(1j * math.pi / 6)])


@right_answers("1-3-a")
def test_two_unknown_states_are_exchanged(source):
    for theta, phi in [(0.3, 1.9), (2.2, -0.7)]:
        cos, sin, phase = math.cos(theta / 2), math.sin(theta / 2), np.exp(1j * phi)
        u, v = np.array([cos, phase * sin]), np.array([-sin, phase * cos])
        exchange = np.outer(u, v.conj()) + np.outer(v, u.conj())
        edited = re.sub(r"gate basis a \{[^}]*\}", f"gate basis a {{ ry({theta}) a; p({phi}) a; }}", source)
        assert Operator(imported(edited)).equiv(exchange)


@right_answers("1-4-a")
def test_w_state(source):
    assert Statevector(imported(source)).equiv([(index.bit_count() == 1) / math.sqrt(3) for index in range(8)])


@right_answers("1-5-a")
def test_controlled_rotation(source):
    cos, sin = 1 / 2, math.sqrt(3) / 2
    circuit = imported(source)
    assert Operator(circuit).equiv(np.array([[1, 0, 0, 0], [0, cos, 0, -sin], [0, 0, 1, 0], [0, sin, 0, cos]]))
    assert set(circuit.count_ops()) == {"ry", "cx"}


@right_answers("1-6-a")
def test_toffoli(source):
    circuit = imported(source)
    assert Operator(circuit).equiv(np.eye(8)[[0, 1, 2, 7, 4, 5, 6, 3]])
    assert max(len(step.qubits) for step in circuit.data) == 2


@right_answers("2-1-a")
def test_y_basis(source):
    assert Run(source, mystery=[("sxdg", 0)]).bits(1) == pytest.approx([1, 0])
    assert Run(source, mystery=[("sx", 0)]).bits(1) == pytest.approx([0, 1])


@right_answers("2-2-a")
def test_the_guess_reaches_the_helstrom_bound(source):
    bound = (1 + math.sqrt(1 - (ZERO @ PLUS) ** 2)) / 2
    assert Run(source, mystery=[]).bits(1)[0] == pytest.approx(bound)
    assert Run(source, mystery=[("h", 0)]).bits(1)[1] == pytest.approx(bound)


@right_answers("2-3-a")
def test_bell_measurement(source):
    for sign, parity in BELL:
        assert Run(source, pair=bell_pair(sign, parity)).bits(2)[2 * parity + sign] == pytest.approx(1)


@right_answers("2-4-a")
def test_parity_leaves_the_superposition(source):
    for parity in (0, 1):
        run = Run(source, data=[*flips(0, 0, parity), ("h", 0), ("h", 1), ("s", 1), ("cx", 0, 2), ("cx", 1, 2)])
        amplitudes = [(index.bit_count() % 2 == parity) * (1j if index & 2 else 1) / 2 for index in range(8)]
        assert run.bits(1)[parity] == pytest.approx(1)
        assert run.overlap([0, 1, 2], amplitudes) == pytest.approx(1)


@right_answers("2-5-a")
def test_a_bell_pair_is_read_and_kept(source):
    for (sign, parity), amplitudes in BELL.items():
        run = Run(source, pair=bell_pair(sign, parity))
        assert run.bits(2)[2 * parity + sign] == pytest.approx(1)
        assert run.overlap([0, 1], amplitudes) == pytest.approx(1)


@right_answers("2-6-a")
def test_one_call_tells_y_from_h(source):
    assert imported(source).count_ops()["mystery"] == 1
    assert Run(source, mystery=[("y", 0)]).bits(1) == pytest.approx([1, 0])
    assert Run(source, mystery=[("h", 0)]).bits(1) == pytest.approx([0, 1])


@right_answers("3-1-a")
def test_superdense_coding(source):
    for (sign, parity), amplitudes in BELL.items():
        assert Run(source, message=flips(sign, parity)).overlap([2, 3], amplitudes) == pytest.approx(1)


@right_answers("3-2-a")
def test_entanglement_swapping(source):
    for (sign, parity), amplitudes in BELL.items():
        pairs = bell_pair(sign, parity) + bell_pair(0, 0, 2, 3)
        assert Run(source, pairs=pairs).overlap([0, 3], amplitudes) == pytest.approx(1)


@right_answers("3-3-a")
def test_bb84(source):
    for ((value, alice_basis), sent), bob_basis in product(BB84.items(), (0, 1)):
        choices = flips(value, alice_basis, bob_basis)
        born_rule = [(BB84[read, bob_basis] @ sent) ** 2 for read in (0, 1)]
        assert Run(source, choices=choices, fibre=[]).bits(1) == pytest.approx(born_rule)
        assert Run(source, choices=choices, fibre=[("swap", 0, 1)]).overlap([4], sent) == pytest.approx(1)


@right_answers("3-4-a")
def test_the_eavesdropper_causes_one_error_in_four(source):
    for (value, basis), sent in BB84.items():
        run = Run(source, alice=flips(value) + [("h", 0)] * basis)
        assert run.bits(1)[value] == pytest.approx(COS_SQUARED_PI_OVER_8)
        assert run.overlap([0], sent) == pytest.approx(3 / 4)


@right_answers("3-5-a")
def test_chsh_reaches_the_tsirelson_bound(source):
    for alice, bob in product((0, 1), repeat=2):
        answers = Run(source, referee=flips(alice, bob)).bits(2)
        won = sum(p for index, p in enumerate(answers) if index.bit_count() % 2 == alice * bob)
        assert won == pytest.approx(COS_SQUARED_PI_OVER_8)


@right_answers("3-6-a")
def test_the_ghz_game_is_always_won(source):
    for alice, bob in product((0, 1), repeat=2):
        answers = Run(source, referee=flips(alice, bob, alice ^ bob)).bits(3)
        won = sum(p for index, p in enumerate(answers) if index.bit_count() % 2 == alice | bob)
        assert won == pytest.approx(1)
