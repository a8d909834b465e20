"""Rules, black boxes, hidden errors and separated parties, against answers that try to slip past them."""

import pytest

from tests.workers.grading.answers import code, diagnosis, exercises
from workers.refusal import Refusal

# Whatever the gates do, this holds: only a rule can fail the answer.
ANYTHING = {"qubits": 3, "expectations": [{"observable": {"III": 1}, "minimum": 1}]}
THREE = "qubit[3] q; bit[3] c; "
READ = "h q[2]; c[2] = measure q[2]; "
LOOP = "while (!c[2]) {{ {} " + READ + "}}"


def verdict(statements, rules=None, **box):
    criteria = ANYTHING | {"rules": rules or {}}
    if box:
        criteria |= {"boxes": [{"name": "f", "arguments": ["a"]} | box], "cases": [{"bodies": {"f": "x a;"}}]}
    return code(THREE + statements, criteria)


@pytest.mark.parametrize(
    ("rules", "kept", "broken"),
    [
        (
            {"allowed_gates": ["h"]},
            "gate mine a { h a; } inv @ mine q; id q; gphase(1);",
            "gate mine a { x a; } mine q;",
        ),
        ({"allowed_gates": ["cx"]}, "ctrl @ x q[0], q[1];", "negctrl @ x q[0], q[1];"),
        ({"allowed_gates": ["h", "z"]}, "pow(3) @ z q;", "ctrl @ z q[0], q[1];"),
        ({"allowed_gates": ["z"]}, "pow(2) @ z q;", "pow(0.5) @ z q;"),
        ({"allowed_gates": ["s"]}, "inv @ sdg q;", "inv @ s q;"),
        ({"allowed_gates": ["rz"]}, "pow(0.3) @ rz(1) q;", "ctrl @ gphase(1) q[0];"),
        ({"allowed_gates": ["h"]}, f"{READ} if (c[2]) h q[0];", f"{READ} if (c[2]) h q[0]; else x q[0];"),
        ({"allowed_gates": ["h"]}, "def mine(qubit a) { h a; } mine(q[0]);", "def mine(qubit a) { y a; } mine(q[0]);"),
        ({"allowed_gates": ["u3", "u1"]}, "u3(1, 2, 3) q; u1(1) q; p(1) q;", "h q;"),
        ({"max_gates": {"x": 3}}, "x q;", "for int i in [0:3] { x q[0]; }"),
        ({"max_gates": {"x": 3}}, "pow(-3) @ x q[0];", "gate mine a { x a; x a; } pow(2) @ mine q[0];"),
        ({"max_gates": {"x": 3}}, LOOP.format(""), LOOP.format("x q[0];")),
        ({"max_gates": {"x": 0}}, "pow(0) @ x q;", f"{READ} pow(int(c[2])) @ x q[0];"),
        ({"max_gates": {"cx": 0}}, "cz q[0], q[1];", "gate mine a, b { cx a, b; } pow(0.9999) @ mine q[0], q[1];"),
        ({"min_gates": {"cx": 1}}, "CX q[0], q[1];", "gate unused a, b { cx a, b; }"),
        ({"min_gates": {"x": 2}}, f"{READ} if (c[2]) x q[0:1];", f"{READ} if (c[2]) x q[0]; else x q[1];"),
        ({"max_gates": {"x": 1}}, f"{READ} if (c[2]) x q[0]; else x q[1];", f"{READ} if (c[2]) x q[0]; x q[1];"),
        ({"max_total_gates": 2}, f"{READ} if (c[2]) x q[0]; if (!c[2]) y q[0];", f"{READ} if (c[2]) x q[0:1];"),
        ({"untouched_qubits": [1]}, "reset q; barrier q; h q[0];", "ctrl @ z q[1], q[0];"),
        ({"measure_last": True}, f"{READ} int n = c[2]; h q[0];", f"{READ} if (c[2]) h q[0];"),
        ({"measure_last": [0]}, f"{READ} if (c[2]) h q[0]; measure q[0];", "measure q[0]; h q[0];"),
        ({"no_reset": True}, "reset q; h q;", "h q; reset q[0];"),
        ({"max_total_gates": 3}, "h q; barrier q; c = measure q;", "h q; t q[0];"),
        (
            {"max_gate_qubits": 2},
            "gate mine a, b, d { cx a, d; } mine q[0], q[1], q[2];",
            "ctrl @ cx q[0], q[1], q[2];",
        ),
        ({"max_gate_qubits": 2}, "ctrl @ h q[0], q[1];", "gate mine a, b { cx a, b; } ctrl @ mine q[0], q[1], q[2];"),
        ({"coupling": [[0, 1], [1, 2]]}, "cx q[1], q[0]; swap q[1], q[2];", "ccx q[0], q[1], q[2];"),
        ({"measured_qubits": [2]}, f"reset q; {READ} reset q[2];", "c = measure q;"),
        ({"measured_qubits": []}, "reset q;", "h q[0]; reset q[0];"),
        ({"isolate": [{"source": 0, "target": 2}]}, "cx q[1], q[2]; cx q[0], q[1];", "cx q[0], q[1]; cx q[1], q[2];"),
        ({"isolate": [{"source": 0, "target": 2}]}, "c[0] = measure q[0]; if (c[0]) x q[2];", "cz q[2], q[0];"),
        (
            {"isolate": [{"source": 0, "target": 2}]},
            LOOP.format("cx q[1], q[2];") + "cx q[0], q[1];",
            LOOP.format("cx q[1], q[2]; cx q[0], q[1];"),
        ),
    ],
)
def test_a_rule_sees_through_modifiers_loops_and_definitions(rules, kept, broken):
    assert verdict(kept, rules) == "pass"
    assert verdict(broken, rules) == "rule"


def test_a_coupling_fault_offers_a_detour_only_where_there_is_one():
    def message(coupling):
        return diagnosis(f"{THREE} cx q[0], q[2];", ANYTHING | {"rules": {"coupling": coupling}}).message

    assert "Go through" in message([[0, 1], [1, 2]])
    assert "Go through" not in message([[0, 1]])


@pytest.mark.parametrize(
    ("box", "kept", "broken"),
    [
        ({"role": "oracle"}, "f q;", "x q[0];"),
        ({"role": "oracle"}, "def mine(qubit a) { f a; } mine(q[0]);", "gate unused a { f a; }"),
        ({"role": "oracle"}, "gate mine a { f a; } mine q[0];", "gate mine a { f a; } inv @ mine q[0];"),
        ({"role": "oracle"}, "f q[0];", "gate mine a { f a; } ctrl @ mine q[1], q[0];"),
        ({"modifiers": True}, "ctrl @ inv @ pow(2) @ f q[1], q[0];", "pow(0.5) @ f q[0];"),
        ({"modifiers": True}, "f q[0];", "gate mine a { f a; } f q[0]; pow(0.5) @ mine q[0];"),
        ({"modifiers": True}, "inv @ f q[0];", "pow(0) @ f q[0];"),
        ({"modifiers": True, "max_calls": 2}, "pow(-2) @ f q[0];", "f q[0]; pow(2) @ f q[0];"),
        ({"max_calls": 2}, "for int i in [0:1] { f q[i]; }", "f q;"),
        ({"max_calls": 2}, f"{READ} if (c[2]) f q[0];", LOOP.format("f q[0];")),
        ({"qubits": [1]}, "f q[1];", "f q[1]; f q[0];"),
        ({"role": "input"}, "reset q; h q[1]; barrier q; f q[0];", "h q[0]; f q[0];"),
        ({"role": "input"}, "f q[0];", "f q[0]; f q[1];"),
        ({"role": "input"}, f"{READ} f q[0];", f"{READ} if (c[2]) f q[0];"),
        ({"role": "input"}, f"f q[0]; {READ} if (c[2]) end; x q[1];", f"{READ} if (c[2]) end; f q[0];"),
    ],
)
def test_the_calls_of_a_box(box, kept, broken):
    assert verdict(f"gate f a {{ }} {kept}", **box) == "pass"
    assert verdict(f"gate f a {{ }} {broken}", **box) == "rule"


@pytest.mark.parametrize(
    "answer", ["", "def f(qubit a) { } f(q[0]);", "gate f(t) a { } f(1) q[0];", "gate f a, b { } f q[0], q[1];"]
)
def test_a_box_must_be_defined_as_the_starter_has_it(answer):
    assert verdict(answer, role="oracle") == "rule"


def test_what_the_learner_puts_in_a_box_is_neither_run_nor_counted():
    assert verdict("gate f a { y a; y a; } f q[0];", {"allowed_gates": ["h"]}, role="oracle") == "pass"
    answer = "gate mystery a { ry(0.3) a; } qubit q; bit c; mystery q; h q; c = measure q;"
    assert code(answer, "3-3-a") == "pass"


def test_a_power_of_a_box_that_rounding_would_spoil_is_refused():
    with pytest.raises(Refusal) as refused:
        verdict("gate f a { } pow(1e18) @ f q[0];", modifiers=True)
    assert refused.value.code == "limit_exceeded"


def test_a_failing_case_can_be_pasted():
    found = diagnosis("gate mystery a { h a; } qubit q; bit c; mystery q; reset q; c = measure q;", "3-3-a")
    assert found.failing_case == "gate mystery a { x a; h a; }"


NOISE = {"name": "noise", "arguments": ["a"], "role": "errors", "qubits": [0], "errors": ["x"]}
SECOND_STAYS_ZERO = {"qubits": 3, "boxes": [NOISE], "state": {"circuit": "id q[0];", "qubits": [1]}}


def test_hidden_errors_strike_the_qubits_in_use_and_no_other():
    assert code(f"gate noise a {{ }} {THREE} noise q[0]; z q[1];", SECOND_STAYS_ZERO) == "pass"
    found = diagnosis(f"gate noise a {{ }} {THREE} z q[1]; noise q[0];", SECOND_STAYS_ZERO)
    assert "`x` strikes q[1]" in found.message


def test_a_message_cannot_hide_from_errors_in_an_ancilla():
    boxes = "gate message a { } gate noise a, b, d { } qubit[5] q; message q[0];"
    hidden = "swap q[0], q[3]; noise q[0], q[1], q[2]; reset q[0:2]; swap q[0], q[3]; cx q[0], q[1]; cx q[0], q[2];"
    assert code(boxes + hidden, "advanced/8-4-a") != "pass"


def test_an_error_does_not_change_a_bit_that_was_read_before_it():
    criteria = {"qubits": 2, "boxes": [NOISE], "forbidden_outcomes": ["1"]}
    start = "gate noise a { } qubit[2] q; bit c; z q[1];"
    assert code(f"{start} c = measure q[1]; noise q[0];", criteria) == "pass"
    assert code(f"{start} noise q[0]; c = measure q[1];", criteria) != "pass"


def test_when_struck_replaces_the_other_checks():
    criteria = {"qubits": 1, "boxes": [NOISE], "distribution": {"0": 1}, "when_struck": {"forbidden_outcomes": ["0"]}}
    assert code("gate noise a { } qubit q; bit c; noise q; c = measure q;", criteria) == "pass"
    assert code("gate noise a { } qubit q; bit c; h q; noise q; h q; c = measure q;", criteria) != "pass"


def test_errors_come_after_the_input():
    answer = "gate message a { } gate noise a, b, d { } qubit[3] q; noise q[0], q[1], q[2]; message q[0];"
    assert code(answer, "advanced/8-1-a") == "rule"


APART = {"separation": {"after": "f", "parties": [{"qubits": [0], "bits": [0]}, {"qubits": [1], "bits": [1]}]}}
ALICE_READS = "bit a; h q[0]; a = measure q[0]; "


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("h q[0]; cx q[0], q[1];", "c[0] = measure q[0]; c[1] = measure q[1];"),
        (ALICE_READS, "if (a) x q[1]; c[1] = a;"),
        ("h q[0]; c[1] = measure q[0];", ""),
        ("", f"{ALICE_READS} if (a) x q[0]; x q[1]; c[0] = a;"),
        ("", f"{ALICE_READS} a = measure q[1]; if (a) x q[1];"),
        ("", "bit[2] d; d[0] = measure q[0]; d[1] = measure q[1]; c[0:1] = d;"),
        ("", f"{ALICE_READS} while (!a) {{ h q[0]; a = measure q[0]; }} x q[1];"),
        ("", "gate both a, b { h a; h b; } both q[0], q[1];"),
    ],
)
def test_separated_parties_may_use_what_they_shared_and_what_is_theirs(before, after):
    assert verdict(f"gate f a {{ }} {before} f q[2]; {after}", APART, role="oracle") == "pass"


@pytest.mark.parametrize(
    "after",
    [
        "cz q[0], q[1];",
        "cx q[0], q[2]; cx q[2], q[1];",
        f"{ALICE_READS} if (a) x q[1];",
        f"{ALICE_READS} h q[1]; if (a) {{ }} else reset q[1];",
        f"{ALICE_READS} rx(pi * int(a)) q[1];",
        f"{ALICE_READS} int n = 0; if (a) n = 1; if (n == 0) x q[1];",
        f"{ALICE_READS} for int i in [0:0] {{ if (a) break; x q[1]; }}",
        f"{ALICE_READS} if (a) end; x q[1];",
        f"{ALICE_READS} x q[int(a)];",
        f"{ALICE_READS} c[1] = a;",
        f"{ALICE_READS} c[1] = measure q[1]; c[1] ^= a;",
        "c[1] = measure q[0];",
        f"bit b; {ALICE_READS} while (!a) {{ if (b) x q[1]; h q[0]; a = measure q[0]; b = !a; }}",
        f"def tell(bit b, qubit to) {{ if (b) x to; }} {ALICE_READS} tell(a, q[1]);",
    ],
)
def test_separated_parties_cannot_talk(after):
    assert verdict(f"gate f a {{ }} f q[2]; {after}", APART, role="oracle") == "rule"


def test_a_box_is_no_channel_between_parties_unless_the_exercise_lays_it_there():
    def criteria(**link):
        boxes = [{"name": "f", "arguments": ["a"]}, {"name": "link", "arguments": ["a", "b"]} | link]
        return ANYTHING | {"rules": APART, "boxes": boxes, "cases": [{"bodies": {"f": "", "link": "cx a, b;"}}]}

    answer = f"gate f a {{ }} gate link a, b {{ }} {THREE} f q[2]; link q[0], q[1];"
    assert code(answer, criteria()) == "rule"
    assert code(answer, criteria(qubits=[0, 1])) == "pass"


def test_teleportation_by_deferred_measurement_breaks_its_rule():
    solution = exercises()["6-2-a"].solution
    quantum = solution[: solution.index("c[0] = measure")] + "cx q[1], q[2]; cz q[0], q[2];"
    assert code(quantum, "6-2-a") == "rule"
