"""The puzzles' solutions, run with Qiskit's matrices and held against the mathematics.

Boxes get matrices drawn here, not the course's hidden cases.
"""

import math
from functools import reduce
from itertools import combinations, permutations, product

import numpy as np
import pytest
from qiskit.circuit import library
from qiskit.quantum_info import Operator, Statevector, partial_trace, random_unitary, state_fidelity

from curriculum.catalogue import LANGUAGES
from curriculum.loading import BUILT_IN, CourseSource
from tests.curriculum.built_in import exercises_of
from tests.workers.grading.answers import code
from tests.workers.grading.metamorphic.reference import Branch, Run
from workers.program.program import Gate
from workers.qasm.loading import load

ONE, X, Y, Z, H, S, T = (Operator.from_label(label).data for label in "IXYZHST")
SWAP = library.SwapGate().to_matrix()
RANDOM = [random_unitary(2, seed=seed).data for seed in range(3)]


def operator(puzzle, **boxes):
    """Of the solution's gates: all its measurements must be final."""
    program = load(exercises_of("puzzles")[f"{puzzle}-a"]["solution"])
    gates = [op for op in program.ops if isinstance(op, Gate)]
    run = Run({name: Operator(matrix) for name, matrix in boxes.items()})
    return run.through(gates, [Branch(Operator(np.eye(2**program.num_qubits)), ())])[0].value


def state(puzzle, **boxes):
    return Statevector(operator(puzzle, **boxes).data[:, 0])


def kron(*matrices):
    """The first acts on the first qubit."""
    return reduce(np.kron, reversed(matrices))


def permutation(width, image):
    return np.eye(2**width)[:, [image(number) for number in range(2**width)]]


def writing(width, number):
    return permutation(width, lambda held: held ^ number)


def rotation(axis, angle):
    return math.cos(angle / 2) * ONE - 1j * math.sin(angle / 2) * axis


@pytest.mark.parametrize("language", LANGUAGES)
def test_ten_series_of_six_puzzles_are_whole(language):
    course = CourseSource(BUILT_IN["puzzles"]).load(language)
    assert [len(module.exercises) for module in course.modules] == [6] * 10
    for _, lesson, exercise in course.places():
        assert lesson.skills and lesson.questions, exercise.id
        assert {"title", "concept"} <= lesson.en.keys(), exercise.id
        assert {"prompt", "hint", "hints", "explanation", "why_it_works"} <= exercise.en.keys(), exercise.id
        assert len({exercise.hint, *exercise.hints}) == 4 and exercise.other_solutions, exercise.id
        assert sum(bool(wrong.diagnosis) for wrong in exercise.wrong_answers) >= 2, exercise.id


@pytest.mark.parametrize(
    ("puzzle", "amplitude"),
    [
        ("1-1", lambda n: [1, -1, 1j, -1j][n]),
        ("1-2", lambda n: n.bit_count() % 2),
        ("1-3", lambda n: (n == 0b01100) - (n == 0b10101)),
        ("1-4", lambda n: n < 3),
        ("1-5", lambda n: 1 <= n <= 6),
        ("5-6", lambda n: (-1) ** math.comb(n.bit_count(), 2)),
        ("8-1", lambda n: n in (0, 15)),
        ("8-3", lambda n: n in (0, 3)),
    ],
)
def test_states(puzzle, amplitude):
    found = state(puzzle)
    wanted = np.array([amplitude(number) for number in range(found.dim)], dtype=complex)
    assert found.equiv(wanted / np.linalg.norm(wanted))


@pytest.mark.parametrize(
    ("puzzle", "inputs", "image"),
    [
        ("4-1", 4, lambda n: n ^ n >> 1),
        ("4-3", 8, lambda n: {3: 5, 5: 3}.get(n, n)),
        ("5-2", 4, lambda n: n >> 1 | n.bit_count() % 2 << 1),
        ("5-3", 4, lambda n: 2 * n),
        ("5-4", 16, lambda n: n ^ 8 * (n % 8 in (0, 7))),
        ("5-5", 8, lambda n: int(f"{n:03b}"[::-1], 2)),
        ("7-1", 8, lambda n: (n + 1) % 8),
        ("7-2", 8, lambda n: -n % 8),
        ("7-3", 8, lambda n: 3 * n % 8),
        ("7-4", 8, lambda n: n + 8 * (n * n % 16)),
        ("7-5", 32, lambda n: n ^ 8 * (n % 8 == 7)),
        ("7-6", 16, lambda n: n + 16 * (n % 3)),
        ("8-4", 4, lambda n: [0, 2, 1, 3][n]),
    ],
)
def test_reversible_functions(puzzle, inputs, image):
    matrix = operator(puzzle).data
    assert np.allclose([matrix[image(number), number] for number in range(inputs)], 1)


def test_identities():
    tilted = math.cos(0.9) * X + math.sin(0.9) * Z
    assert operator("4-2", turn=rotation(Z, 1.234)).equiv(rotation(Y, 1.234))
    assert operator("4-4", turn=rotation(tilted, 1.234)).equiv(rotation(tilted, -1.234))
    assert operator("4-5").equiv(library.CHGate())
    terms = [np.diag(Operator.from_label(label).data) for label in ("IZZ", "ZIZ", "ZZI", "IIZ", "IZI", "ZII")]
    angles = np.random.default_rng(0).normal(size=6)
    drift = np.diag(np.exp(1j * angles @ terms))
    assert operator("4-6", drift=drift).equiv(np.diag(np.exp(4j * angles[0] * terms[0])))
    assert operator("5-1").equiv(reduce(np.matmul, reversed([H, Z, H, T, X, T, H, T, H, H, T])))
    assert operator("6-1").equiv(np.diag([-1 if number in (2, 3, 5, 7) else 1 for number in range(8)]))


def test_telling_states_apart():
    for bit, columns in enumerate(([[3, 4], [4, -3]], [[4, 3], [-3, 4]])):
        assert state("2-1", mystery=np.array(columns) / 5).probabilities()[bit] == pytest.approx(1)
    for number in range(4):
        marked = np.diag(1 - 2 * np.eye(4)[number]) @ kron(H, H)
        assert state("2-2", mystery=marked).probabilities()[number] == pytest.approx(1)
        hidden = kron(*(H if number >> place & 1 else ONE for place in (0, 1)))
        assert state("2-6", mystery=hidden).probabilities()[number] == pytest.approx(0)
    for bit in (0, 1):
        ghz = permutation(3, lambda n: n ^ 6 * (n & 1)) @ kron(H, ONE, ONE) @ writing(3, bit)
        assert state("2-3", mystery=ghz).expectation_value(Operator.from_label("ZZZ")) == pytest.approx((-1) ** bit)
        chances = state("2-5", mystery=[ONE, H][bit]).probabilities()
        assert [chances[bit], chances[1 - bit]] == pytest.approx([1 - math.sqrt(0.5), 0])
    for turn in RANDOM:
        assert state("2-4", mystery=kron(turn, turn)).probabilities([2])[1] == pytest.approx(0)
        assert state("2-4", mystery=kron(turn, turn @ X)).probabilities([2])[1] == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("puzzle", "qubits", "gates"),
    [
        ("3-1", [0, 1], [np.eye(4), permutation(2, lambda n: n ^ n >> 1), library.CXGate()]),
        ("3-2", [0], [T, T.conj()]),
        ("3-3", [0], [X, -X]),
        ("3-4", [0, 1], [ONE, Z, X, Y]),
        ("3-5", [0], [X, H]),
    ],
)
def test_telling_gates_apart(puzzle, qubits, gates):
    assert np.allclose([state(puzzle, mystery=gate).probabilities(qubits)[at] for at, gate in enumerate(gates)], 1)


def test_the_bomb_and_the_composite_pulse():
    assert state("3-6", parcel=np.eye(8)).probabilities()[1] == pytest.approx(1)
    counting = permutation(3, lambda n: (n + 2 * (n & 1)) % 8)
    assert state("3-6", parcel=counting).probabilities()[0] == pytest.approx(27 / 64)
    for error in (-0.6, 0.123, 0.5):
        missed = state("8-6", pulse=rotation(X, math.pi + error)).probabilities()[0]
        assert missed == pytest.approx(math.sin(error / 2) ** 6)


def test_oracles():
    for values in product((0, 1), repeat=4):
        signs = np.diag([(-1) ** value for value in values])
        flips = permutation(3, lambda n, values=values: n ^ 4 * values[n % 4])
        assert operator("6-2", oracle=signs).equiv(flips)
        assert state("6-3", oracle=signs).probabilities([0])[sum(values) % 2] == pytest.approx(1)
        if sum(values) == 2:
            assert state("6-6", oracle=flips).probabilities([0, 1]) @ values == pytest.approx(1)
        leaky = permutation(4, lambda n, values=values: n ^ 4 * (n & 1) ^ 8 * values[n % 4])
        assert state("8-5", oracle=leaky).probabilities([0, 1])[1] == pytest.approx(1)
    for shift in range(16):
        signs = np.diag([(-1) ** (((n ^ shift) % 4 == 3) + ((n ^ shift) // 4 == 3)) for n in range(16)])
        assert state("6-4", oracle=signs).probabilities()[shift] == pytest.approx(1)
    for coin in range(4):
        signs = np.diag([-1 if n.bit_count() % 2 == 0 and n >> coin & 1 else 1 for n in range(16)])
        assert state("6-5", balance=signs).probabilities([1, 2])[coin] == pytest.approx(1)


def test_games():
    assert np.allclose([state("9-1", rival=move).probabilities()[1] for move in (ONE, X)], 1)
    assert np.allclose([state("9-2", twist=kron(turn, turn)).probabilities()[[0, 3]] for turn in RANDOM], 0)
    for bits, asked in product(range(4), range(2)):
        chances = state("9-3", answers=writing(2, bits), question=writing(1, asked)).probabilities([2])
        assert chances[bits >> asked & 1] == pytest.approx(math.cos(math.pi / 8) ** 2)
    hardy = [state("9-4", referee=writing(2, asked)).probabilities([2, 3]) for asked in range(4)]
    assert [hardy[0][3], hardy[1][1], hardy[2][2], hardy[3][3]] == pytest.approx([0, 0, 0, 1 / 12])
    for corner, step in product(range(3), range(2)):
        chances = state("9-5", referee=writing(4, corner + 4 * ((corner + step) % 3))).probabilities([4, 5])
        assert chances[[1, 2] if step else [0, 3]].sum() == pytest.approx(math.cos(math.pi / 12) ** 2)
    for row, column in product(range(3), repeat=2):
        chances = state("9-6", referee=writing(4, row + 4 * column)).probabilities([4, 5, 6, 7])
        for number in np.flatnonzero(chances > 1e-9):
            a, b, c, d = (number >> place & 1 for place in range(4))
            assert (a, b, a ^ b)[column] == (c, d, 1 ^ c ^ d)[row]


def on_one_of(width, place, gate):
    return kron(*(gate if each == place else ONE for each in range(width)))


@pytest.mark.parametrize(
    ("puzzle", "width", "noises"),
    [
        ("10-1", 1, [SWAP]),
        ("10-2", 1, [kron(X, X)]),
        ("10-3", 1, [kron(rotation(Z, 1.234), rotation(Z, 1.234))]),
        ("10-4", 1, [on_one_of(3, place, H) for place in range(3)]),
        ("10-5", 2, [kron(gate, gate, gate) for gate in (X, Y, Z)]),
        ("10-6", 1, [kron(on_one_of(4, place, RANDOM[0]), writing(2, place)) for place in range(4)]),
    ],
)
def test_codes_keep_a_random_message(puzzle, width, noises):
    message = random_unitary(2**width, seed=7).data
    for noise in [np.eye(len(noises[0])), *noises]:
        end = state(puzzle, message=message, noise=noise)
        kept = partial_trace(end, list(range(width, end.num_qubits)))
        assert state_fidelity(kept, Statevector(message[:, 0])) == pytest.approx(1)


@pytest.mark.parametrize(
    ("puzzle", "start", "goal", "pairs"),
    [
        ("5-2", (1, 2), (2, 3), [(0, 1)]),
        ("5-3", (1, 2, 0), (0, 1, 2), list(combinations(range(3), 2))),
        ("5-5", (1, 2, 4), (4, 2, 1), [(0, 1), (1, 2)]),
    ],
)
def test_no_circuit_has_fewer_cnots(puzzle, start, goal, pairs):
    """Each qubit holds a sum of letters, and each letter is one bit of a number."""
    reached, count = {start}, 0
    while goal not in reached:
        count += 1
        reached = {
            (*held[:target], held[target] ^ held[control], *held[target + 1 :])
            for held in reached
            for pair in pairs
            for control, target in permutations(pair)
        }
    assert exercises_of("puzzles")[f"{puzzle}-a"]["criteria"]["rules"]["max_gates"] == {"cx": count}


def test_the_other_budgets_are_the_least():
    assert not any(operator("5-1").equiv(gate) for gate in (ONE, H, X, Z, S, S.conj(), T, T.conj()))
    # Two CNOTs leave four qubits in two groups, each in a pure state.
    for group in [*combinations(range(4), 1), *combinations(range(4), 2)]:
        assert partial_trace(state("5-6"), list(group)).purity().real == pytest.approx(0.5)


@pytest.mark.parametrize(
    "dodge",
    [
        "if (false) noise q[0], q[1];",
        "bit never; if (never) noise q[0], q[1];",
        "bit never = measure q[1]; if (never) noise q[0], q[1];",
        "pow(0) @ noise q[0], q[1];",
        "end; noise q[0], q[1];",
        "noise q[0], q[1]; noise q[0], q[1];",
    ],
)
def test_a_code_cannot_dodge_its_noise(dodge):
    start = "gate message m { } gate noise a, b { } qubit[2] q; message q[0]; "
    assert code(start + dodge, exercises_of("puzzles")["10-1-a"]["criteria"]) == "rule"
