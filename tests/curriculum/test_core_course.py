"""What the core course states and asks, held against Qiskit and plain mathematics."""

import re
from itertools import product

import numpy as np
import pytest
from qiskit import QuantumCircuit, qasm3
from qiskit.circuit.library import get_standard_gate_name_mapping
from qiskit.quantum_info import Operator, Pauli, Statevector

from curriculum.catalogue import LANGUAGES
from curriculum.loading import BUILT_IN, CURRICULUM_FOLDER, CourseSource
from workers.qasm.loading import load
from workers.qasm.signatures import STDGATES

HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'
COURSES = {language: CourseSource(BUILT_IN["core"]).load(language) for language in LANGUAGES}
LESSONS = {
    language: {exercise.id: lesson for _, lesson, exercise in course.places()} for language, course in COURSES.items()
}
EXERCISES = {exercise.id: exercise for _, _, exercise in COURSES["en"].places()}
QISKIT_GATES = get_standard_gate_name_mapping()
ONE_QUBIT_GATES = [
    name for name, gate in QISKIT_GATES.items() if gate.num_qubits == 1 and name not in ("delay", "measure", "reset")
]

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def hidden_cases(exercise_id):
    """Each case, with the operator of its box."""
    criteria = EXERCISES[exercise_id].criteria
    (box,) = criteria.boxes
    declarations = "".join(f"qubit {name};" for name in box.arguments)
    return [(case, Operator(qasm3.loads(HEADER + declarations + case.bodies[box.name]))) for case in criteria.cases]


def final_state(source):
    return Statevector(qasm3.loads(source).remove_final_measurements(inplace=False))


def as_state(amplitudes):
    vector = sum(complex(*pair) * Statevector.from_label(bits).data for bits, pair in amplitudes.items())
    return Statevector(vector / np.linalg.norm(vector))


def marking(item, size=8):
    return np.diag([-1 if index == item else 1 for index in range(size)])


def without_comments(source):
    return re.sub(r"//.*", "", source).split()


def reference_page(language, name):
    return (CURRICULUM_FOLDER / "reference" / language / f"{name}.md").read_text(encoding="utf-8")


@in_each_language
def test_seven_modules_hold_eighteen_lessons_of_one_exercise(language):
    course = COURSES[language]
    assert [len(module.exercises) for module in course.modules] == [2, 3, 3, 3, 3, 2, 2]
    for module, lesson, exercise in course.places():
        assert exercise.id == f"{module.id}-{lesson.id}-a"
        assert 150 <= len(lesson.concept.split()) <= 350, exercise.id
        assert len(set(exercise.hints)) == 3, exercise.id


@pytest.mark.parametrize("exercise_id", EXERCISES)
def test_translation_changes_the_words_and_not_the_circuits(exercise_id):
    french, english = LESSONS["fr"][exercise_id], LESSONS["en"][exercise_id]
    assert " the " in english.concept and " the " not in french.concept
    assert without_comments(french.example_circuit) == without_comments(english.example_circuit)
    for field in ("starter", "solution"):
        ours, theirs = (getattr(lesson.exercises[0], field) for lesson in (french, english))
        assert without_comments(ours) == without_comments(theirs)


@in_each_language
def test_each_percentage_to_observe_is_promised(language):
    for exercise_id, lesson in LESSONS[language].items():
        told = re.findall(r"(\d+(?:[.,]\d+)?) ?%", lesson.what_to_observe)
        promised = set(lesson.promises.probabilities.values())
        assert {float(number.replace(",", ".")) / 100 for number in told} == promised, exercise_id


@pytest.mark.parametrize("exercise_id", [each for each, lesson in LESSONS["en"].items() if lesson.promises.state])
def test_examples_reach_the_promised_state(exercise_id):
    lesson = LESSONS["en"][exercise_id]
    # Lessons quote the amplitudes themselves, so here the global phase counts.
    assert np.allclose(final_state(lesson.example_circuit), as_state(lesson.promises.state), atol=1e-6)


@pytest.mark.parametrize(
    ("exercise_id", "amplitudes"),
    [
        ("2-2-a", [1, -1]),
        ("3-2-a", [1, 1j]),
        ("4-1-a", [1, 0, 0, 1]),
        ("4-2-a", [0, 1, -1, 0]),
        ("5-1-a", [1, 0, 0, 0, 0, 0, 0, 1]),
        ("5-3-a", [1, 1, 1, 1, 1, 1, -1, 1]),
    ],
)
def test_the_state_judged_is_the_state_asked_for(exercise_id, amplitudes):
    exercise, asked = EXERCISES[exercise_id], Statevector(amplitudes / np.linalg.norm(amplitudes))
    assert as_state(exercise.criteria.statevector_check).equiv(asked)
    assert final_state(exercise.solution).equiv(asked)


@pytest.mark.parametrize(
    ("exercise_id", "matrix"),
    [
        ("3-1-a", np.eye(2)[[1, 0]]),
        ("4-3-a", marking(0b11, size=4)),
        ("5-2-a", np.eye(8)[[0, 0b101, 2, 3, 4, 0b001, 6, 7]]),
        ("7-1-a", marking(0b011)),
    ],
)
def test_the_operator_judged_is_the_operator_asked_for(exercise_id, matrix):
    criteria = EXERCISES[exercise_id].criteria
    assert Operator(qasm3.loads(f"{HEADER}qubit[{criteria.qubits}] q;{criteria.unitary}")) == Operator(matrix)


def test_the_mystery_reads_0_for_plus_and_1_for_minus():
    for (case, box), (state, reading) in zip(hidden_cases("3-3-a"), ("+0", "-1"), strict=True):
        assert Statevector.from_label("0").evolve(box).equiv(Statevector.from_label(state))
        assert case.distribution == {reading: 1}


def test_deutsch_jozsa_hides_every_constant_or_balanced_function_once():
    secrets = {
        tuple(((secret & x).bit_count() + flip) % 2 for x in range(8)): f"{secret:03b}"
        for secret, flip in product(range(8), (0, 1))
    }
    tables = []
    for case, box in hidden_cases("6-1-a"):
        table = tuple(round(abs(box.data[8 + x, x])) for x in range(8))
        assert box == Operator(np.eye(16)[[index ^ (table[index % 8] << 3) for index in range(16)]])
        if table in secrets:
            assert (case.accepted_outcomes.bitstrings, case.accepted_outcomes.min_probability) == ([secrets[table]], 1)
        else:
            assert (case.accepted_outcomes, case.forbidden_outcomes) == (None, ["000"])
        tables.append(table)
    assert sorted(tables) == [table for table in product((0, 1), repeat=8) if sum(table) in (0, 4, 8)]


def test_teleportation_is_tried_on_both_ends_of_each_axis():
    states = [Statevector.from_label("0").evolve(box) for _, box in hidden_cases("6-2-a")]
    vectors = [tuple(round(state.expectation_value(Pauli(axis)).real, 9) for axis in "XYZ") for state in states]
    assert sorted(vectors) == sorted(map(tuple, [*np.eye(3), *-np.eye(3)]))


@in_each_language
def test_bob_holds_what_the_lesson_lists(language):
    a, b = 0.6, 0.8j
    protocol = QuantumCircuit(3)
    protocol.h(1)
    protocol.cx(1, 2)
    protocol.cx(0, 1)
    protocol.h(0)
    amplitudes = Statevector([a, b, 0, 0, 0, 0, 0, 0]).evolve(protocol).data.reshape(2, 4)
    listed = re.findall(r"`([01]{2})` ?: a\|(.)⟩ (.) b\|(.)⟩", LESSONS[language]["6-2-a"].concept)
    assert len(listed) == 4
    for reading, first, sign, second in listed:
        held = a * np.eye(2)[int(first)] + {"+": b, "−": -b}[sign] * np.eye(2)[int(second)]
        assert np.allclose(amplitudes[:, int(reading, 2)], held / 2)


def test_each_grover_oracle_marks_the_item_that_must_be_read():
    items = []
    for case, box in hidden_cases("7-2-a"):
        (item,) = case.accepted_outcomes.bitstrings
        assert box == Operator(marking(int(item, 2)))
        assert case.accepted_outcomes.min_probability == 0.94
        items.append(int(item, 2))
    assert sorted(items) == list(range(8))


@in_each_language
def test_the_lesson_gives_grovers_odds_round_by_round(language):
    listed = re.findall(r"^- (\d+[.,]\d) ?%", LESSONS[language]["7-2-a"].concept, re.MULTILINE)
    odds = [100 * np.sin((2 * rounds + 1) * np.arcsin(16**-0.5)) ** 2 for rounds in range(1, 5)]
    assert [number.replace(",", ".") for number in listed] == [f"{each:.1f}" for each in odds]


@in_each_language
def test_every_standard_gate_is_described(language):
    names = {*STDGATES, *QISKIT_GATES, "U", "gphase", "barrier"} - {"delay", "global_phase"}
    assert names <= COURSES[language].gate_descriptions.keys()


def described_state(effect, angles):
    """The vector that a sentence such as "Turns |0⟩ into i|1⟩" ends on."""
    formula = re.search(r"(?:Leaves|Laisse|into|en) (.+?)(?: unchanged| inchangé|, |$)", effect)[1]
    formula = re.sub(r"(?<=[i)])(?=[|θφλ])", "*", formula)
    spellings = {"|0⟩": "zero", "|1⟩": "one", "−": "-", "·": "*", "√2": "sqrt(2)", "e^": "exp"}
    for printed, python in spellings.items():
        formula = formula.replace(printed, python)
    return eval(formula, {**vars(np), **angles, "i": 1j, "zero": np.array([1, 0]), "one": np.array([0, 1])})


@in_each_language
@pytest.mark.parametrize("name", ONE_QUBIT_GATES)
def test_described_effects_are_the_columns_of_the_gate(language, name):
    description = COURSES[language].gate_descriptions[name]
    letters = re.findall("[θφλ]", description.short.partition(")")[0])
    angles = dict(zip(letters, (0.7, 1.1, 1.9), strict=False))
    columns = [described_state(effect, angles) for effect in (description.effect_on_zero, description.effect_on_one)]
    assert np.allclose(np.column_stack(columns), QISKIT_GATES[name].base_class(*angles.values()).to_matrix())


@in_each_language
def test_every_snippet_of_the_crib_loads(language):
    snippets = re.findall(r"```qasm\n(.*?)```", reference_page(language, "openqasm"), re.DOTALL)
    assert len(snippets) == 8
    for snippet in snippets:
        program = load(snippet if snippet.startswith("OPENQASM") else f"{HEADER}qubit[3] q;\nbit[3] c;\n{snippet}")
        assert program.ops
        assert {warning.code for warning in program.warnings} <= {"no_measurement"}, snippet


def test_the_glossaries_have_as_many_terms():
    french, english = (set(re.findall(r"\*\*(.+?)\*\*", reference_page(each, "glossary"))) for each in ("fr", "en"))
    assert len(french) == len(english) >= 40
