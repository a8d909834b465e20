"""Advanced modules 4 to 6, read by Qiskit's importer and held against arithmetic and the Fourier matrix."""

import math
import re
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from qiskit import qasm3
from qiskit.quantum_info import Operator, Statevector, random_unitary

from tests.curriculum.built_in import exercises_of

OUTERMOST_LOOP = re.compile(r"for int (\w+) in \[([^\]]*)\] \{((?:[^{}]|\{[^{}]*\})*)\}")

# Raised by the importer's own call of `Gate.control`.
pytestmark = pytest.mark.filterwarnings("ignore:.*argument ``annotated`` is deprecated:DeprecationWarning")

# From the number that the input qubits spell to the number that all qubits spell at the end.
ARITHMETIC = {
    "4-1-a": (3, lambda n: n ^ (n % 4 != 0) << 2),
    "4-2-a": (4, lambda n: n ^ ((n % 8).bit_count() >= 2) << 3),
    "4-3-a": (5, lambda n: n ^ (n % 16 == 15) << 4),
    "4-4-a": (3, lambda n: n % 4 + 4 * n.bit_count()),
    "4-5-a": (4, lambda n: n % 4 + 4 * (n % 4 + n // 4)),
    "4-6-a": (5, lambda n: n ^ (n % 4 > n // 4 % 4) << 4),
    "6-6-a": (6, lambda n: n % 8 + 8 * ((n % 8 + n // 8) % 8)),
}


def exercise(exercise_id):
    return exercises_of("advanced")[exercise_id]


def value(expression):
    return eval(expression, {"__builtins__": {}, "pi": math.pi, "sqrt": math.sqrt, "arccos": math.acos})


def unrolled(loop):
    name, bounds, body = loop.groups()
    first, *middle, last = map(value, bounds.split(":"))
    step = middle[0] if middle else 1
    return "".join(re.sub(rf"\b{name}\b", str(index), body) for index in range(first, last + step, step))


@cache
def imported(source):
    """Loops, indices and angles are worked out first: the importer does not know them all."""
    while OUTERMOST_LOOP.search(source):
        source = OUTERMOST_LOOP.sub(unrolled, source)
    source = re.sub(r"\[([^\]]+)\]", lambda index: f"[{value(index[1])}]", source)
    source = re.sub(r"\b(c?p|ry)\(([^;]*)\) ", lambda gate: f"{gate[1]}({value(gate[2])}) ", source)
    if "inv @ prepare" in source:
        source = source.replace("gate prepare", "gate unprepare x0, x1, x2 { }\ngate prepare")
    return qasm3.loads(source.replace("inv @ prepare", "unprepare"))


def steps(circuit, qubits, boxes):
    """Each gate's matrix, or the name of a box, with its qubits."""
    for step in circuit.data:
        operands = [qubits[circuit.find_bit(qubit).index] for qubit in step.qubits]
        if step.name in boxes:
            yield step.name, operands
        elif step.name == "step":
            yield from steps(step.operation.definition, operands, boxes)
        elif step.name != "measure":
            yield Operator(step.operation), operands


class Answer:
    """A right answer, in which matrices stand for the boxes. All its measurements are final."""

    def __init__(self, source):
        circuit = imported(source)
        self.width = circuit.num_qubits
        boxes = {"oracle", "prepare", "unprepare", "clause_a", "clause_b", "clause_c"}
        self.steps = list(steps(circuit, range(self.width), boxes))
        self.read = {
            circuit.find_bit(step.clbits[0]).index: circuit.find_bit(step.qubits[0]).index
            for step in circuit.get_instructions("measure")
        }

    def matrix(self, **boxes):
        whole = Operator(np.eye(2**self.width))
        for gate, qubits in self._filled(boxes):
            whole = whole.compose(gate, qubits)
        return whole.data

    def probabilities(self, bits, **boxes):
        state = Statevector.from_int(0, 2**self.width)
        for gate, qubits in self._filled(boxes):
            state = state.evolve(gate, qubits)
        return state.probabilities([self.read[bit] for bit in range(bits)])

    def _filled(self, boxes):
        if "prepare" in boxes:
            boxes["unprepare"] = boxes["prepare"].conj().T
        return [(Operator(boxes[gate]) if isinstance(gate, str) else gate, qubits) for gate, qubits in self.steps]


def right_answers(exercise_id):
    return [Answer(source) for source in [exercise(exercise_id)["solution"], *exercise(exercise_id)["other_solutions"]]]


def hidden_cases(exercise_id):
    """Each case, after the matrices of its boxes."""
    criteria = exercise(exercise_id)["criteria"]
    for case in criteria["cases"]:
        yield *(matrix_of(case["bodies"][box["name"]], box["arguments"]) for box in criteria["boxes"]), case


def matrix_of(statements, qubits):
    declarations = "".join(f"qubit {name};" for name in qubits) if isinstance(qubits, list) else f"qubit[{qubits}] q;"
    return Operator(imported(f'include "stdgates.inc"; {declarations} {statements}')).data


def same_but_for_global_phase(found, wanted):
    return np.allclose(found, wanted * np.vdot(wanted, found) / np.vdot(wanted, wanted)) and np.any(found)


def xor_oracle(values, outputs):
    size = len(values)
    return np.eye(size << outputs)[[n ^ values[n % size] * size for n in range(size << outputs)]]


def values_of(oracle, inputs):
    values = [int(abs(oracle[:, x]).argmax()) >> inputs for x in range(2**inputs)]
    assert np.allclose(oracle, xor_oracle(values, len(oracle).bit_length() - 1 - inputs))
    return values


def phase_oracle(marked, size):
    return np.diag([-1 if x in marked else 1 for x in range(size)])


def accepted(case):
    return [int(bits, 2) for bits in case["accepted_outcomes"]["bitstrings"]]


def distribution(case):
    return [case["distribution"].get(f"{y:03b}", 0) for y in range(8)]


def fourier(size):
    return np.exp(2j * np.pi * np.outer(range(size), range(size)) / size) / math.sqrt(size)


def success(chance, rounds):
    return math.sin((2 * rounds + 1) * math.asin(math.sqrt(chance))) ** 2


@pytest.mark.parametrize("exercise_id", ARITHMETIC)
def test_answers_do_the_arithmetic_and_leave_no_trace(exercise_id):
    inputs, result = ARITHMETIC[exercise_id]
    for answer in right_answers(exercise_id):
        wanted = np.eye(2**answer.width)[:, [result(n) for n in range(2**inputs)]]
        assert same_but_for_global_phase(answer.matrix()[:, : 2**inputs], wanted)


@pytest.mark.parametrize("exercise_id", ARITHMETIC)
def test_truth_tables_hold_every_row_of_the_arithmetic(exercise_id):
    inputs, result = ARITHMETIC[exercise_id]
    table = exercise(exercise_id)["criteria"]["truth_table"]
    assert table["inputs"] == list(range(inputs))
    assert table["rows"] == {
        f"{n:0{inputs}b}": "".join(str(result(n) >> qubit & 1) for qubit in reversed(table["outputs"]))
        for n in range(2**inputs)
    }


def test_one_call_turns_each_of_the_sixteen_functions_into_signs():
    seen, answers = set(), right_answers("5-1-a")
    for oracle, case in hidden_cases("5-1-a"):
        seen.add(values := tuple(values_of(oracle, 2)))
        signs = np.eye(8, 4) * (-1) ** np.array(values)
        for found in [matrix_of(case["unitary"], 3), *(answer.matrix(oracle=oracle) for answer in answers)]:
            assert same_but_for_global_phase(found[:, :4], signs)
    assert seen == set(product((0, 1), repeat=4))


def test_simon_reads_the_strings_orthogonal_to_each_secret():
    seen, answers = set(), right_answers("5-2-a")
    for oracle, case in hidden_cases("5-2-a"):
        values = values_of(oracle, 3)
        (secret,) = {a ^ b for a, b in combinations(range(8), 2) if values[a] == values[b]}
        assert len(set(values)) == 4
        seen.add(secret)
        clues = [0 if (y & secret).bit_count() % 2 else 1 / 4 for y in range(8)]
        for found in [distribution(case), *(answer.probabilities(3, oracle=oracle) for answer in answers)]:
            assert found == pytest.approx(clues)
    assert seen == set(range(1, 8))


def test_two_rounds_find_either_of_two_items_among_sixteen():
    answers = right_answers("5-3-a")
    for oracle, case in hidden_cases("5-3-a"):
        marked = accepted(case)
        assert np.allclose(oracle, phase_oracle(marked, 16))
        for answer in answers:
            assert answer.probabilities(4, oracle=oracle)[marked] == pytest.approx([success(2 / 16, 2) / 2] * 2)


def test_one_round_finds_the_two_assignments_that_satisfy_every_clause():
    answers, patterns = right_answers("5-4-a"), set()
    for a, b, c, case in hidden_cases("5-4-a"):
        satisfying = [set(np.flatnonzero(values_of(clause, 3))) for clause in (a, b, c)]
        solutions = sorted(set.intersection(*satisfying))
        assert solutions == accepted(case)
        patterns |= {tuple(candidate in each for each in satisfying) for candidate in range(8)}
        for answer in answers:
            assert answer.probabilities(3, clause_a=a, clause_b=b, clause_c=c)[solutions] == pytest.approx([0.5, 0.5])
    assert len(patterns) == 8, "only the AND of all three clauses is right in every case"


def test_the_reflection_negates_the_prepared_state_alone():
    reference = 'include "stdgates.inc"; gate prepare x0, x1, x2 { } qubit[3] q;'
    reference += exercise("5-5-a")["criteria"]["unitary"]
    for answer, seed in product([*right_answers("5-5-a"), Answer(reference)], range(3)):
        prepare = random_unitary(8, seed=seed).data
        reflection = np.eye(8) - 2 * np.outer(prepare[:, 0], prepare[:, 0].conj())
        assert same_but_for_global_phase(answer.matrix(prepare=prepare), reflection)


def test_two_rounds_amplify_one_chance_in_ten():
    answers = right_answers("5-6-a")
    for prepare, oracle, case in hidden_cases("5-6-a"):
        good = accepted(case)
        assert np.allclose(oracle, phase_oracle(good, 8))
        assert sum(abs(prepare[good, 0]) ** 2) == pytest.approx(0.1)
        for answer in answers:
            assert sum(answer.probabilities(3, prepare=prepare, oracle=oracle)[good]) == pytest.approx(success(0.1, 2))


@pytest.mark.parametrize(
    ("exercise_id", "wanted"),
    [("6-1-a", fourier(4)), ("6-2-a", fourier(8)), ("6-3-a", fourier(16)), ("6-4-a", np.linalg.inv(fourier(8)))],
)
def test_transforms_are_the_fourier_matrix(exercise_id, wanted):
    criteria = exercise(exercise_id)["criteria"]
    assert np.allclose(matrix_of(criteria["unitary"], criteria["qubits"]), wanted)
    for answer in right_answers(exercise_id):
        assert np.allclose(answer.matrix(), wanted)


def test_period_finding_gives_the_spectrum_of_the_combs():
    seen, answers = set(), right_answers("6-5-a")
    for oracle, case in hidden_cases("6-5-a"):
        values = values_of(oracle, 3)
        seen.add(period := len(set(values)))
        assert values[period:] == values[:-period]
        spectrum = sum(abs(np.fft.fft(np.arange(8) % period == offset)) ** 2 for offset in range(period)) / 64
        assert distribution(case) == pytest.approx(spectrum, abs=1e-4)
        for answer in answers:
            assert answer.probabilities(3, oracle=oracle) == pytest.approx(spectrum)
    assert seen == {1, 2, 3, 4}
