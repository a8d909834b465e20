"""Each criterion, with verdicts worked out by hand."""

import math
import re

import pytest

from curriculum.catalogue import speaking
from curriculum.criteria import Criteria
from curriculum.loading import BUILT_IN, CourseSource
from tests.workers.grading.answers import code, diagnosis
from workers.grading.sampled import held_against
from workers.refusal import Refusal

ONE = "qubit q; bit c; "
TWO = "qubit[2] q; bit[2] c; "
BELL = "h q[0]; cx q[0], q[1]; "
BELL_STATE = {"statevector_check": {"00": 1, "11": 1}}
AND = {
    "qubits": 3,
    "truth_table": {"inputs": [0, 1], "outputs": [2], "rows": {"00": "0", "01": "0", "10": "0", "11": "1"}},
}
CZ = {"qubits": 2, "unitary": "cz q[0], q[1];"}
CZ_WITH_ANCILLA = {"qubits": 3, "ancillas": [2], "unitary": "cz q[0], q[1];"}


def passes(statements, criteria):
    return code(statements, criteria) == "pass"


def reading_one(chance):
    return f"{ONE} ry({2 * math.asin(math.sqrt(chance))}) q; c = measure q;"


@pytest.mark.parametrize(("chance", "right"), [(0.3693, False), (0.3695, True), (0.6306, True), (0.6307, False)])
def test_a_required_outcome_is_allowed_two_standard_deviations(chance, right):
    # 2·√(0.4·0.6/1024) = 0.030619
    criteria = {"required_outcomes": [{"bitstring": "1", "min_ratio": 0.4, "max_ratio": 0.6}]}
    assert passes(reading_one(chance), criteria) == right


@pytest.mark.parametrize(
    ("criteria", "right", "wrong"),
    [
        ({"required_outcomes": [{"bitstring": "1"}]}, 0.001, 0),
        ({"forbidden_outcomes": ["1"]}, 0.9e-6, 1.1e-6),
        ({"distribution": {"0": 0.75, "1": 0.25}}, 0.2549, 0.2551),
        ({"distribution": {"0": 1}}, 0.0049, 0.0051),
        ({"accepted_outcomes": {"bitstrings": ["1"], "min_probability": 0.85}}, 0.85, 0.8499),
        ({"statevector_check": [1, 0]}, 0.9e-6, 1.1e-6),
        ({"qubits": 1, "unitary": "id q[0];"}, 0.9e-6, 1.1e-6),
        # ⟨Z⟩ = 1 − 2p
        ({"qubits": 1, "expectations": [{"observable": {"Z": 1}, "minimum": 0.5}]}, 0.25, 0.2501),
        ({"qubits": 1, "expectations": [{"observable": {"Z": 2, "I": 1}, "maximum": 2}]}, 0.25, 0.2499),
    ],
)
def test_each_bound_is_where_it_is_stated(criteria, right, wrong):
    assert passes(reading_one(right), criteria)
    assert not passes(reading_one(wrong), criteria)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (f"{TWO} x q[0]; c = measure q;", "pass"),
        ("qubit[5] q; bit[2] c; x q[3]; c[0] = measure q[3]; c[1] = measure q[4];", "pass"),
        ("qubit a; bit first; bit second; x a; first = measure a;", "pass"),
        (f"{TWO} x q[0];", "no_measurement"),
        (f"{TWO} x q[0]; measure q;", "no_measurement"),
        ('qubit[2] q; bit[2] c = "01";', "no_measurement"),
        (f'{TWO} c = measure q; c = "01";', "no_measurement"),
        (f"{TWO} c[1] = measure q[1]; c[0] = 1;", "no_measurement"),
        ("qubit[3] q; bit[3] c; x q[0]; c = measure q;", "register_size"),
        (f"{TWO} x q[1]; c = measure q;", "bit_order"),
    ],
)
def test_the_original_schema_leaves_the_number_of_qubits_free(answer, expected):
    assert code(answer, {"required_outcomes": [{"bitstring": "01", "min_ratio": 0.95}]}) == expected


def test_a_distribution_wants_its_measurements_last_unless_it_allows_feed_forward():
    answer, criteria = f"{ONE} h q; c = measure q; if (!c) x q; c = measure q;", {"distribution": {"1": 1}}
    assert code(answer, criteria) == "gate_after_measurement"
    assert passes(answer, criteria | {"feed_forward": True})
    assert (
        code(f"{TWO} c[1] = measure q[1]; if (!c[1]) x q[0]; c[0] = measure q[0];", {"distribution": {"01": 1}})
        == "early_measurement"
    )


def test_read_picks_bits_with_the_first_listed_rightmost():
    criteria = {"read": [2, 0], "distribution": {"01": 1}}
    assert passes("qubit[4] q; bit[4] c; x q[2]; h q[1]; h q[3]; c = measure q;", criteria)
    assert not passes("qubit[3] q; bit[3] c; x q[0]; c = measure q;", criteria)
    assert code(f"{TWO} c = measure q;", criteria) == "register_size"


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (f"{TWO} reset q; {BELL} barrier q; gphase(1); c = measure q; barrier q; c = measure q;", "pass"),
        ("qubit a; qubit b; h b; cx b, a;", "pass"),
        (f"def read(qubit a) -> bit {{ return measure a; }} {TWO} {BELL} c[0] = read(q[0]);", "pass"),
        (f"{TWO} h q[0]; c[0] = measure q[0]; reset q[0]; {BELL}", "pass"),
        (f"{TWO} h q[0]; c[0] = measure q[0]; if (c[0]) x q[1];", "mismatch"),
        (f"{TWO} h q[0]; c[0] = measure q[0]; cx q[0], q[1];", "early_measurement"),
        (f"qubit[3] q; {BELL}", "register_size"),
    ],
)
def test_a_state_is_judged_before_final_measurements_only(answer, expected):
    assert code(answer, BELL_STATE) == expected


def test_part_of_a_state_must_be_its_own_and_in_the_order_listed():
    criteria = {"qubits": 3, "state": {"circuit": "x q[0]; h q[1];", "qubits": [2, 0]}}
    assert passes("qubit[3] q; x q[2]; h q[0]; ry(1) q[1];", criteria)
    assert not passes("qubit[3] q; x q[0]; h q[2];", criteria)
    assert not passes("qubit[3] q; x q[2]; h q[0]; cx q[0], q[1];", criteria)


def test_a_loop_that_repeats_until_success_is_followed_to_its_end():
    assert passes(f"{ONE} while (!c) {{ h q; c = measure q; }}", {"statevector_check": [0, 1]})


@pytest.mark.parametrize(
    ("gates", "expected"),
    [
        ("cp(pi) q[1], q[0]; gphase(2); c = measure q;", "pass"),
        ("reset q; cz q[0], q[1];", "early_measurement"),
        ("crz(pi) q[0], q[1];", "relative_phase"),
        ("c[0] = measure q[0]; if (c[0]) z q[1];", "early_measurement"),
        ("cz q[0], q[1]; reset q[1];", "early_measurement"),
    ],
)
def test_an_operator_is_judged_on_superpositions(gates, expected):
    assert code(TWO + gates, CZ) == expected


@pytest.mark.parametrize(
    ("gates", "right"),
    [
        ("ccx q[0], q[1], q[2]; z q[2]; ccx q[0], q[1], q[2];", True),
        ("cz q[0], q[1]; cx q[2], q[0];", True),
        ("ccx q[0], q[1], q[2]; z q[2];", False),
        ("ccx q[0], q[1], q[2]; z q[2]; reset q[2];", False),
        ("cz q[0], q[1]; x q[2];", False),
        # Uncomputing by a measurement that tells nothing about the input.
        ("ccx q[0], q[1], q[2]; h q[2]; c = measure q[2]; if (c) x q[2]; else cz q[0], q[1];", True),
    ],
)
def test_an_operator_s_ancillas_start_and_end_at_zero(gates, right):
    assert passes(f"qubit[3] q; bit c; {gates}", CZ_WITH_ANCILLA) == right


def test_a_state_s_ancillas_must_end_at_zero():
    criteria = {"qubits": 2, "ancillas": [1], "distribution": {"0": 0.5, "1": 0.5}}
    assert passes("qubit[2] q; bit c; h q[0]; c = measure q[0];", criteria)
    found = diagnosis(f"qubit[2] q; bit c; {BELL} ry(1) q[1]; t q[1]; h q[1]; c = measure q[0];", criteria)
    assert "q[1] must be back at |0⟩" in found.message


@pytest.mark.parametrize(
    ("gates", "right"),
    [
        ("ccx q[0], q[1], q[2];", True),
        ("z q[2]; ccx q[0], q[1], q[2];", True),  # The output starts at 0.
        ("ccx q[0], q[1], q[2]; z q[2];", False),
        ("ccx q[0], q[1], q[2]; x q[0];", False),
        ("swap q[0], q[1]; ccx q[0], q[1], q[2];", False),
    ],
)
def test_a_truth_table_keeps_its_inputs_and_allows_no_stray_phase(gates, right):
    assert passes(f"qubit[3] q; {gates}", AND) == right


def test_inputs_that_a_truth_table_leaves_out_are_free():
    criteria = {"qubits": 2, "truth_table": {"inputs": [0, 1], "outputs": [1], "rows": {"01": "1", "11": "0"}}}
    assert passes("qubit[2] q; x q[1];", criteria)
    assert passes("qubit[2] q; cx q[0], q[1];", criteria)
    assert not passes("qubit[2] q; cx q[1], q[0];", criteria)


def test_an_observable_s_first_qubit_is_rightmost():
    criteria = {"qubits": 2, "expectations": [{"observable": {"ZY": 1}, "minimum": 1}]}
    assert passes("qubit[2] q; h q[0]; s q[0];", criteria)
    assert not passes("qubit[2] q; h q[1]; s q[1];", criteria)


def test_an_answer_with_too_many_branches_is_refused_and_not_guessed():
    steps = "for int i in [0:15] { h q; c[i] = measure q; } if (c == 5) x q;"
    with pytest.raises(Refusal) as refused:
        code(f"qubit q; bit[16] c; {steps}", {"statevector_check": [1, 0]})
    assert refused.value.code == "limit_exceeded"


def test_a_faulty_exercise_is_not_the_learner_s_failure():
    with pytest.raises(Refusal, match="faulty, not your answer"):
        code("qubit q;", {"qubits": 1, "unitary": "reset q[0];"})


def test_sampled_counts_are_held_against_two_standard_deviations():
    criteria = Criteria(distribution={"0": 0.5, "1": 0.5})
    with speaking("en"):
        assert held_against(criteria, {"0": 544, "1": 480})[0]
        assert not held_against(criteria, {"0": 545, "1": 479})[0]
        assert held_against(Criteria.model_validate(BELL_STATE), {"00": 1024}) is None


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "name", ["advanced/5-3-a", "advanced/5-4-a", "advanced/5-6-a", "advanced/7-1-a", "advanced/9-3-a", "puzzles/8-6-a"]
)
def test_a_threshold_is_asked_only_of_the_cases_that_are_checked(name, language):
    course = CourseSource(BUILT_IN[name.partition("/")[0]]).load(language)
    (exercise,) = (each for _, _, each in course.places() if course.full_id(each) == name)
    assert re.search(rf" {len(exercise.criteria.cases)} (pai|sets|jeux|hidden|cas|angles)", exercise.prompt)
