"""A repair that passes is told only as far as it is likely to be the mistake, and never as a certainty."""

import pytest

from curriculum.catalogue import speaking
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from tests.workers.grading.answers import HEADER, diagnosis, exercises
from tests.workers.grading.natural import Answer
from workers.grading.verdict import grade
from workers.qasm.loading import load

BARE_ROUND = "oracle q[0], q[1], q[2]; h q; ctrl(2) @ z q[0], q[1], q[2]; h q;"


def told(exercise, statements, language="en"):
    """The diagnosis, and the statements that it points at."""
    answer = Answer(exercise, 0, [], statements)
    found = diagnosis(answer.source(), exercise, language)
    return found, [answer.lines()[line - 1] for line in found.lines or filter(None, [found.line])]


def test_a_free_choice_of_qubits_is_no_mistake():
    found, _ = told("advanced/4-3-a", "ccx q[2], q[3], q[6]; ccx q[6], q[1], q[5]; ccx q[5], q[0], q[4];")
    assert found.code == "missing_gate" and "nothing undoes it" in found.message
    _, blamed = told("5-1-a", "h q[1]; h q[2]; cx q[0], q[1]; cx q[1], q[2];")
    assert blamed == ["h q[2];", "cx q[0], q[1];"]


def test_a_free_choice_of_bits_is_no_mistake():
    answer = "pairs q[0], q[1], q[2], q[3]; cx q[1], q[2]; c[1] = measure q[1]; c[0] = measure q[2]; if (c[0]) x q[3];"
    found, _ = told("advanced/3-2-a", answer)
    assert "A correction is missing" in found.message and "pair the right qubit" not in found.message


def test_a_far_fetched_repair_blames_no_line():
    found, blamed = told("4-2-a", "x q[0]; h q[1]; cx q[0], q[1]; s q[1];")
    assert (found.code, blamed) == ("not_entangled", [])


def test_of_a_doubtful_repair_only_the_recognisable_slip_is_told():
    found, blamed = told("advanced/2-3-a", "pair q[0], q[1]; h q; cx q[0], q[1]; c = measure q;")
    assert (found.code, blamed) == ("extra_gate", ["h q;"]) and "Start with this one" in found.message


def test_one_missing_gate_is_not_read_as_two_slips_from_another_plan():
    bell = GradingContext(solutions=(HEADER + "qubit[2] q; h q[0]; cx q[0], q[1];",))
    criteria = Criteria.model_validate({"qubits": 2, "state": {"circuit": "h q[0]; cx q[0], q[1];"}})
    with speaking("en"):
        assert grade(load(HEADER + "qubit[2] q; h q; cz q[0], q[1];"), criteria, bell).code == "missing_gate"


def test_where_either_of_two_lines_could_change_both_are_told():
    found, _ = told("4-1-a", "h q[1]; cx q[0], q[1];")
    assert "`h q[1]` is the right gate" in found.message and "Or leave that line as it is" in found.message
    found, _ = told("5-1-a", "h q[1]; cx q[0], q[1]; cx q[0], q[2];")
    assert "In `cx q[0], q[1]`" in found.message and "`h q[1]` is the right gate" in found.message


@pytest.mark.parametrize(("language", "words"), [("en", "likeliest cause"), ("fr", "la plus probable")])
def test_a_repair_is_not_told_as_a_fact(language, words):
    assert words in told("1-1-a", "h q[0]; c = measure q;", language)[0].message


def test_a_gate_that_would_only_cancel_its_neighbour_is_not_missing():
    answer = load(HEADER + "qubit[3] q; h q[1]; h q[2]; cx q[0], q[1]; cx q[1], q[2];")
    with speaking("en"):
        found = grade(answer, exercises()["5-1-a"].criteria, GradingContext(taught=("h", "cx")))
    assert "missing" not in found.message


def test_a_right_line_does_not_share_the_fault_of_a_layer_above_it():
    _, blamed = told("7-1-a", "h q; x q[2]; h q[0]; ccx q[1], q[2], q[0]; h q[0];")
    assert "h q;" in blamed and "h q[0];" not in blamed


def test_a_toffoli_for_a_parity_is_the_wrong_gate():
    answer = "received q[0], q[1], q[2]; ccx q[0], q[1], q[3]; ccx q[1], q[2], q[4]; c = measure q[3:4];"
    found, _ = told("advanced/8-3-a", answer)
    assert found.code == "wrong_gate" and "too many controls" not in found.message


def test_any_angle_of_a_gate_may_be_the_wrong_one():
    assert told("advanced/1-2-a", "U(2 * arccos(0.6), pi / 6, 0) q[0];")[0].code == "angle"


def test_a_misconception_gives_its_message_but_not_its_cause_to_other_gates():
    answer = "message q[0]; h q[1]; cx q[1], q[0]; h q[0]; c = measure q[0:1]; if (c[1]) x q[2]; if (c[0]) z q[2];"
    found, _ = told("6-2-a", answer.replace("cx q[1], q[0];", "cz q[1], q[0]; t q[1]; s q[0]; h q[2];"))
    assert (found.code, found.misconception) == ("mismatch", "entanglement-sends-a-message")


def test_a_box_on_one_qubit_has_no_kickback():
    cases = [{"bodies": {"rival": body}, "distribution": {"1": 1}} for body in ("", "x a;")]
    criteria = {"qubits": 1, "boxes": [{"name": "rival", "arguments": ["a"]}], "cases": cases}
    found = diagnosis("gate rival a { } qubit q; bit c; x q; rival q; h q; c = measure q;", criteria)
    assert found.code == "missing_gate"


@pytest.mark.parametrize(
    ("exercise", "answer", "lines"),
    [
        ("2-2-a", "h q[0]; s q[0];", ["s q[0];"]),
        ("4-1-a", "h q[1]; cz q[1], q[0];", ["cz q[1], q[0];"]),
        ("5-2-a", "x q[1]; ccx q[2], q[1], q[0]; x q[1];", ["ccx q[2], q[1], q[0];"]),
        ("3-2-a", "t q[0]; h q[0];", ["t q[0];"]),
        ("4-1-a", "x q[0]; h q[0]; cx q[1], q[0];", ["x q[0];", "cx q[1], q[0];"]),
        ("5-2-a", "x q[0]; x q[1]; ccx q[0], q[1], q[2]; x q[2];", ["x q[0];", "x q[2];"]),
        ("3-1-a", "h q[0]; z q[0]; c = measure q; h q[0];", ["h q[0];"]),
        (
            "advanced/5-5-a",
            "prepare q[0], q[1], q[2]; ctrl(2) @ z q[0], q[1], q[2]; inv @ prepare q[0], q[1], q[2];",
            [],
        ),
        ("5-3-a", "x q[0]; ctrl(2) @ z q[0], q[1], q[2]; x q[0]; h q;", ["h q;"]),
        (
            "advanced/4-4-a",
            "cx q[0], q[2]; cx q[1], q[2]; ccx q[0], q[1], q[3]; ccx q[0], q[2], q[3]; ccx q[1], q[2], q[3];",
            ["cx q[0], q[2];", "cx q[1], q[2];"],
        ),
    ],
)
def test_just_the_lines_at_fault_are_blamed(exercise, answer, lines):
    assert told(exercise, answer)[1] == lines


@pytest.mark.parametrize(
    ("exercise", "answer", "words"),
    [
        ("5-3-a", "h q; cz q[1], q[2];", "too few controls"),
        ("advanced/1-3-a", "x q[0]; basis q[0];", "A call of `basis` is missing"),
        ("7-2-a", f"h q; for int i in [1:2] {{ {BARE_ROUND} }} c = measure q;", "further on too"),
        ("advanced/5-3-a", "h q; oracle q[0], q[1], q[2], q[3]; c = measure q;", "`1101` at 6.2"),
        ("2-1-a", "ry(45) q[0]; c = measure q;", "in degrees"),
        ("4-3-a", "x q; h q[1]; cx q[0], q[1];", "take it out"),
        ("advanced/5-1-a", "h q[2]; oracle q[0], q[1], q[2];", "must be undone after the call"),
        ("6-1-a", "h q[0:2]; x q[3]; oracle q[0], q[1], q[2], q[3]; h q[0:1]; c = measure q[0:2];", "further on too"),
        ("5-1-a", "h q[0]; cx q[0], q[1];", "and q[2] together"),
    ],
)
def test_a_message_tells_enough_to_be_followed(exercise, answer, words):
    assert words in told(exercise, answer)[0].message


def test_a_result_written_over_the_one_that_a_correction_needs():
    answer = "pairs q[0], q[1], q[2], q[3]; cx q[1], q[2]; h q[1]; c[0] = measure q[1]; c[0] = measure q[2];"
    found, blamed = told("advanced/3-2-a", answer + " if (c[1]) x q[3]; if (c[0]) z q[3];")
    assert "erases it" in found.message and blamed == ["c[0] = measure q[2];"]


def test_other_qubits_are_not_asked_for_where_the_order_must_change_too():
    found, blamed = told("advanced/4-4-a", "cx q[0], q[1]; ccx q[0], q[1], q[3]; ccx q[1], q[2], q[3]; cx q[1], q[2];")
    assert (found.code, blamed[0]) == ("gate_order", "cx q[0], q[1];")


def test_a_gate_that_a_repair_leaves_needless_is_the_one_blamed():
    _, blamed = told("4-2-a", "h q[0]; cx q[0], q[1]; x q[0]; cz q[0], q[1];")
    assert blamed == ["cz q[0], q[1];"]
    _, blamed = told("4-1-a", "h q[0]; x q[1]; cx q[1], q[0];")
    assert blamed == ["x q[1];", "cx q[1], q[0];"]
    found, blamed = told("4-2-a", "h q[0]; cx q[0], q[1]; x q; z q;")
    assert (found.code, blamed) == ("extra_gate", ["x q;", "z q;"])


def test_a_right_angle_is_not_turned_to_cancel_another_slip():
    _, blamed = told("advanced/1-2-a", "ry(2*arccos(0.6)) q[0]; s q[0]; p(pi/6) q[0];")
    assert blamed == ["s q[0];"]


@pytest.mark.parametrize("ending", ["", " c = measure q;"])
def test_one_misplaced_line_is_blamed_and_not_the_three_that_it_passes(ending):
    _, blamed = told("5-3-a", "x q[0]; ctrl(2) @ z q[0], q[1], q[2]; x q[0]; h q;" + ending)
    assert blamed == ["h q;"]


def test_what_is_missing_at_one_turn_of_a_loop_is_not_asked_for_at_all():
    diffusion = "h q; x q; ctrl(2) @ z q[0], q[1], q[2]; x q; h q;"
    found, _ = told("7-2-a", f"h q; oracle q[0], q[1], q[2]; for int i in [0:1] {{ {diffusion} }} c = measure q;")
    assert "check its range" in found.message


def test_a_correction_speaks_only_of_the_flips_that_happen():
    encoding = "message q[0]; cx q[0], q[1]; cx q[0], q[2]; noise q[0], q[1], q[2];"
    syndrome = "cx q[0], q[3]; cx q[1], q[3]; cx q[1], q[4]; cx q[2], q[4]; c[0] = measure q[3]; c[1] = measure q[4];"
    found, _ = told("advanced/8-4-a", f"{encoding} {syndrome} if (c[0]) x q[0]; if (c[1]) x q[2]; if (c == 3) x q[1];")
    assert found.code == "correction" and "may be exchanged" in found.message and "sign" not in found.message


def test_a_gate_that_must_be_both_turned_round_and_moved_is_told_of_both():
    found, _ = told("4-1-a", "cx q[1], q[0]; h q[0];")
    assert found.code == "control_target" and "where it stands too" in found.message


def test_a_missing_gate_is_placed_among_lines_that_stay_where_they_are():
    found, _ = told("advanced/9-2-a", "cx q[1], q[2]; cx q[1], q[0]; cx q[1], q[2];")
    assert "just after `cx q[1], q[2]`" in found.message and found.lines == [found.line, found.line + 1]


def test_one_other_qubit_comes_before_a_gate_that_another_plan_has():
    found, blamed = told("advanced/4-2-a", "ccx q[0], q[1], q[3]; cx q[0], q[1]; ccx q[0], q[2], q[3]; cx q[0], q[1];")
    assert (found.code, blamed) == ("wrong_qubit", ["ccx q[0], q[2], q[3];"])


def test_no_gate_is_asked_for_that_only_goes_round_a_second_slip():
    found, blamed = told("5-1-a", "h q[0]; cx q[0], q[1]; h q[1]; ccx q[0], q[2], q[1];")
    assert blamed == ["h q[1];"] and "missing" not in found.message


def test_a_right_correction_is_not_blamed_with_the_wrong_one():
    swapping = "pairs q[0], q[1], q[2], q[3]; cx q[1], q[2]; h q[1]; c[0] = measure q[1]; c[1] = measure q[2];"
    _, blamed = told("advanced/3-2-a", f"{swapping} if (c[1]) x q[3]; if (c[0]) z q[2];")
    assert blamed == ["if (c[0]) z q[2];"]


def test_a_forgotten_reset_is_found_in_a_plan_that_skips_a_round():
    work = "q[1], q[2], q[3], q[4]"
    found, _ = told(
        "advanced/7-6-a",
        f"prepare {work}; c[0] = measure q[0]; h q[0]; ctrl @ pow(2) @ multiply q[0], {work}; h q[0]; "
        f"c[1] = measure q[0]; h q[0]; ctrl @ multiply q[0], {work}; if (c[1]) sdg q[0]; h q[0]; c[2] = measure q[0];",
    )
    assert "still holds the value" in found.message


def test_the_other_way_is_not_told_if_it_changes_the_same_line():
    found, _ = told("advanced/9-2-a", "cx q[1], q[2]; cx q[1], q[0]; cx q[1], q[2]; cx q[0], q[1];")
    assert found.code == "control_target" and "Or leave that line" not in found.message


def test_a_rotation_that_may_stand_for_a_missing_gate_is_told_both_ways():
    found, _ = told("2-3-a", "h q[0]; p(pi/3) q[0]; c = measure q;")
    assert "is not the gate needed" in found.message and "Or else that line is right" in found.message


def test_two_changes_that_stop_short_of_a_rarer_answer_are_not_told():
    answer = "ry(2*arcsin(1/sqrt(3))) q[0]; ch q[0], q[1]; cx q[0], q[1]; cx q[1], q[2]; x q[0];"
    found, blamed = told("advanced/1-4-a", answer)
    assert (found.code, blamed) == ("mismatch", [])


def test_one_angle_is_blamed_where_two_others_would_do_as_well():
    answer = "h q[2]; cx q[2], q[3]; referee q[0], q[1]; cry(-pi/2) q[0], q[2]; ry(-pi/4) q[3]; cry(-pi/2) q[1], q[3]; "
    _, blamed = told("advanced/3-5-a", answer + "c[0] = measure q[2]; c[1] = measure q[3];")
    assert blamed == ["cry(-pi/2) q[1], q[3];"]


def test_a_gate_on_a_whole_register_is_not_questioned_if_a_right_answer_has_it():
    found, _ = told("advanced/9-5-a", "ry(-0.23) q[0]; cx q[1], q[0]; x q;")
    assert "every qubit of the register" not in found.message


def test_a_repair_that_leaves_the_only_entangling_gate_idle_is_not_told():
    found, blamed = told("5-3-a", "h q[0]; h q[1]; x q[0]; h q[2]; ccx q[0], q[1], q[2]; h q[2];")
    assert (found.code, blamed) == ("not_entangled", [])


def test_controls_that_the_learner_has_negated_are_not_said_to_wait_for_1():
    gates = "ccx q[1], q[3], q[4]; ccx q[0], q[2], q[5]; cx q[1], q[3]; ccx q[3], q[5], q[4]; cx q[1], q[3];"
    assert told("advanced/4-6-a", "x q[2]; x q[3]; " + gates)[1] == []


def test_a_gate_added_in_another_basis_is_not_said_to_undo_one():
    assert "undoes" not in told("2-2-a", "h q[0]; s q[0]; h q[0];")[0].message


def test_a_gate_too_many_comes_before_a_rotation_that_would_make_up_for_it():
    found, blamed = told("2-3-a", "h q[0]; rx(pi/3) q[0]; c = measure q;")
    assert (found.code, blamed) == ("extra_gate", ["h q[0];"])


def test_a_phase_in_degrees_is_not_taken_for_the_missing_gate_beside_it():
    found, _ = told("3-2-a", "p(90) q[0];")
    assert "just before `p(90) q[0]`" in found.message and "is in degrees" in found.message


def test_a_phase_that_depends_on_the_input_is_not_left_to_look_global():
    found, _ = told(
        "advanced/9-4-a", "for int i in [0:1] { cx q[i], q[i+1]; rz(0.3) q[i+1]; cx q[i], q[i+1]; } rx(0.3) q;"
    )
    assert "not the same for every input" in found.obtained


def test_a_place_is_not_questioned_where_turning_the_gate_round_is_enough():
    found, _ = told("advanced/3-1-a", "h q[3]; cx q[3], q[2]; message q[0], q[1]; cx q[2], q[1]; cz q[0], q[2];")
    assert found.code == "control_target" and "where it stands" not in found.message


def test_two_slips_come_before_a_move_of_two_lines_that_passes_by_luck():
    answer = "prepare q[0], q[1]; h q[0]; h q[1]; sdg q[1]; cx q[1], q[0]; c[0] = measure q[1];"
    assert told("advanced/9-3-a", answer)[1] == ["cx q[1], q[0];"]
