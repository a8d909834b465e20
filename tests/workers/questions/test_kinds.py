"""Each kind reads answers as people type them, names the usual slips, and finds its author's faults."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from curriculum.arithmetic import algebra
from curriculum.arithmetic.numbers import typed_number, typed_vector
from curriculum.catalogue import speaking
from curriculum.questions import Question
from workers.messages.questions import Variant
from workers.questions.asking import draw, mark
from workers.questions.soundness import question_faults
from workers.questions.writing import decimal_text, kets_text, value_text
from workers.refusal import Refusal

BELL = "h q[0];\ncx q[0], q[1];"
ASKED_BACK = "asked back"


@pytest.fixture(params=["fr", "en"], autouse=True)
def language(request):
    with speaking(request.param):
        yield request.param


def question(kind, **fields):
    return Question(**{"id": "q", "kind": kind, "prompt": "What?", "explanation": "Because."} | fields)


def variant(kind, **fields):
    """As it comes back from the log."""
    return Variant.model_validate_json(draw(question(kind, **fields), None, seed=0).model_dump_json())


def verdict(asked, answer):
    try:
        marking = mark(asked, answer)
    except Refusal as refusal:
        assert refusal.code == "invalid_argument"
        return ASKED_BACK
    return marking.correct or marking.misconception or False


def check(asked, answers):
    wanted = {answer: outcome for outcome, texts in answers.items() for answer in texts}
    assert {answer: verdict(asked, answer) for answer in wanted} == wanted


def test_probabilities():
    right = [
        "00: 1/2, 11: 1/2",
        "00 50 % ; 11 50 %",
        '{"00": 0.5, "11": 0.5}',
        '{"00":0.5,"11":0.5}',
        "{'11': '1/2', '00': '50%'}",
        '{\n  "00": 0.5,\n  "01": 0,\n  "11": 0.5\n}',
        "00: 0,5, 11: 0,5",
        "00:0,5,11:0,5",
        "00 : 0,5 ; 11 : 0,5",
        "00 0,5 ; 11 0,5",
        "00=50%\n11=50%",
        "- 00: 50 %\n- 11: 50 %",
        "P(00) = 1/2 et P(11) = 1/2",
        "|00⟩: ½, |11⟩: ½.",
        "00: 1/2 11: 1/2",
        "00 50% 11 50%",
        "00 → 0.5; 11 -> 0.5;",
        "50 % pour 00, 50 % pour 11",
        "50% for 00 and 50% for 11",
        "`00`: 1/2, `11`: 1/2",
        "00: 1/2, 01: 0, 10: 0, 11: 1/2",
        "00:0.5,01:0,10:0,11:0.5",
        "00: (1/√2)², 11: (1/√2)²",
        "00\t0.5\r\n11\t0.5",
        "00\u00a0: 50\u202f% ; 11\u00a0: 50\u202f%",
        "00 1/2, 11 1/2",
        "00 0,5, 11 0,5",
        "00 1/2 11 1/2",
        "00 0.5,11 0.5",
        "00 (50 %), 11 (50 %)",
        "00: 1/2 | 11: 1/2",
        "`00: 1/2, 11: 1/2`",
        "00 - 50%, 11 - 50%",
        "00 – 1/2\n11 – 1/2",
        "00 with probability 1/2 and 11 with probability 1/2",
        "00: 1/2, 11: 1/2, others: 0",
        "00 ou 11, 50% chacun",
        "00 and 11: 1/2 each",
        "00, 11 : 0,5",
        "00=11=1/2",
        "00 et 11 : 1/2 ; 01 et 10 : 0",
    ]
    check(
        variant("probabilities", circuit=BELL),
        {
            True: right,
            "amplitude_as_probability": ["00: 1/√2, 11: 1/√2", "00: 0,71 ; 11: 0,71", "00: 1/2, 11: -1/2"],
            "control_target": ["00: 1/2, 01: 1/2"],
            "total": ["00: 1/2", "00: 1, 11: 1"],
            False: [
                "00: 1/4, 01: 1/4, 10: 1/4, 11: 1/4",
                "all 25%",
                "00 = 10 % ; 11 = 90 %",
                "00",
                "?",
                "je ne sais pas",
                "I don't know",
            ],
            ASKED_BACK: [
                "",
                "1/2",
                "0: 1/2, 1: 1/2",
                "00: 1/2, 00: 1/2",
                "00: 50, 11: 50",
                "half",
                "00, 11",
                "00 ou 11 : 100 %",
                "00: 512, 11: 512",
                "{}",
            ],
        },
    )


def test_probabilities_of_one_bit_and_their_slips():
    check(
        variant("probabilities", circuit="ry(pi/4) q[0];"),
        {
            True: [
                "0: 0,85 ; 1: 0,15",
                "0:0,85,1:0,15",
                "0 85 %, 1 15 %",
                "0: cos(pi/8)^2, 1: sin(pi/8)^2",
                "0: 0.854 1: 0.146",
            ],
            "rounding": ["0: 0.86, 1: 0.14"],
            False: ["0: 0.9, 1: 0.1"],
            ASKED_BACK: ["0,85", "0.85, 0.15", "0,85 ; 0,15"],
        },
    )
    check(
        variant("probabilities", circuit="h q[0];\nh q[0];"),
        {
            True: ["0", "0: 1", "0:1,1:0", "toujours 0", "0 100%"],
            "hidden_coin": ["0: 1/2, 1: 1/2", "50/50", "0 ou 1, 50 % chacun"],
            ASKED_BACK: ["0 1", "[1 0]"],
        },
    )
    check(variant("probabilities", circuit="x q[0];", qubits=2), {True: ["01: 1"], "bit_order": ["10: 100 %"]})


def test_states():
    circuit = f"{BELL}\ns q[0];"
    check(
        variant("state", circuit=circuit),
        {
            True: [
                "(|00> + i|11>)/sqrt(2)",
                "(i|00⟩ − |11⟩)/√2",
                "[0.71, 0, 0, 0.71i]",
                "0,707|00> + 0,707i|11>",
                "e^(iπ/5)(|00>+i|11>)/√2",
                "[-0,71 ; 0 ; 0 ; -0,71i]",
            ],
            "lost_sign": ["(|00> + |11>)/√2"],
            "conjugate": ["(|00> - i|11>)/√2"],
            "not_normalised": ["|00> + i|11>", "(|00> + i|11>)/2", "0.7|00> + 0.7i|11>"],
            "probability_as_amplitude": ["[1/2, 0, 0, 1/2]"],
            False: ["|01>", "[0, 0, 0, 0]"],
            ASKED_BACK: ["|0>", "[1, 0]", "1/2", "|00> + |1>"],
        },
    )
    check(variant("state", circuit="x q[0];", qubits=2), {True: ["|01>", "-|01>", "[0,1,0,0]"], "bit_order": ["|10>"]})
    check(
        variant("state", key="Z X |0>", up_to="nothing"),
        {True: ["-|1>", "(0, −1)"], "lost_sign": ["|1>"], "global_phase": ["i|1>"]},
    )
    check(variant("state", circuit=BELL), {True: ["|Φ+⟩", "-|phi+>"], "lost_sign": ["|Φ−⟩"], False: ["|Ψ+⟩"]})
    check(variant("state", key="H X |0>"), {True: ["|->"], "lost_sign": ["|+>"]})
    check(variant("state", key="S H |0>"), {True: ["|i>", "|+i>"], "conjugate": ["|-i>"]})
    check(
        variant("state", key="[1, 2, 3]", up_to="factor"),
        {True: ["2 4 6", "[-1,-2,-3]", "i[1,2,3]"], False: ["[0,0,0]", "[1,2,4]"]},
    )


def test_numbers():
    check(
        variant("number", circuit="ry(pi/3) q[0];", key="prob(1)", quantity="probability"),
        {
            True: ["1/4", "0,25", "25 %", "1 fois sur 4"],
            "amplitude_as_probability": ["1/2", "50-50", "50/50"],
            "other_outcome": ["75%"],
            False: ["0.3"],
            ASKED_BACK: ["25", "1/4 1/4", "un peu"],
        },
    )
    check(
        variant("number", key="-1/√2", quantity="amplitude"),
        {
            True: ["−√2/2", "-0,71", "-1/V2"],
            "lost_sign": ["0.707"],
            "probability_as_amplitude": ["1/2"],
            "rounding": ["-0.7"],
        },
    )
    check(
        variant("number", key="arg(-i)", quantity="phase"),
        {True: ["-pi/2", "3π/2", "270°", "-1,57", "4.71"], "lost_sign": ["pi/2"], ASKED_BACK: ["270", "-90", "22,5"]},
    )
    check(variant("number", key="inner([1, i], [1, 1])"), {True: ["1 - i"], "conjugate": ["1 + i"]})
    check(
        variant("number", key="2^5", slips=[{"answer": "2*5", "belief": "two_n", "why": "No."}]),
        {True: ["32"], "two_n": ["10"], False: ["31"], ASKED_BACK: ["32 sur 64", "32 out of 64"]},
    )
    check(
        variant("number", key="30", quantity="degrees"),
        {True: ["30", "30°", "30 degrés", "pi/6", "0.52 rad"], "lost_sign": ["-30°"], False: ["60°", "0.52"]},
    )


def test_matrices():
    answers = {
        True: ["1/√2 [[1, 1], [i, -i]]", "0,71 0,71; 0,71i -0,71i"],
        "matrix_order": ["1/√2 [1 i; 1 -i]"],
        "missing_factor": ["1 1; i -i"],
        "global_phase": ["-1/√2 [1 1; i -i]"],
        "lost_sign": ["1/√2 [1 1; i i]"],
        ASKED_BACK: ["[1, 1, i, -i]", "1 0 0; 0 1 0; 0 0 1", "SH", "1 1; 1"],
    }
    check(variant("matrix", key="S H"), answers)
    check(variant("matrix", circuit="h q[0];\ns q[0];"), answers)
    check(
        variant("matrix", key="X ⊗ I"),
        {True: ["0 0 1 0; 0 0 0 1; 1 0 0 0; 0 1 0 0"], "tensor_order": ["0 1 0 0; 1 0 0 0; 0 0 0 1; 0 0 1 0"]},
    )
    check(variant("matrix", key="|0><1|"), {True: ["0 1; 0 0"], "transposed": ["0 0; 1 0"]})
    check(variant("matrix", circuit="rz(pi) q[0];", up_to="phase"), {True: ["1 0; 0 -1"], "lost_sign": ["1 0; 0 1"]})


def options(*right):
    return [
        {"text": text, "right": text in right, "belief": f"likes_{text}", "why": "No."}
        for text in ("cats", "dogs", "owls")
    ]


def test_choices():
    asked = variant("choice", options=options("cats"))
    ids = {option.text: option.id for option in asked.options}
    cats, dogs = ids["cats"], ids["dogs"]
    right = [cats, cats.upper(), f"({cats})", f"{cats}.", f"réponse {cats}", f'["{cats}"]', "Cats", f"{cats}) cats"]
    check(
        asked, {True: right, "likes_dogs": [dogs], ASKED_BACK: ["z", "1", f"{cats}, {dogs}", f"{dogs}) cats", "maybe"]}
    )
    asked = variant("choice", options=options("cats", "owls"), several=True)
    owls = ids["owls"]
    both = [f"{cats}, {owls}", f"{owls} et {cats}", f"{cats} and {owls}", cats + owls]
    check(asked, {True: both, False: [cats], "likes_dogs": ["a b c"], ASKED_BACK: [f"{cats} ou {owls}"]})


def test_an_option_that_is_a_letter_cannot_be_taken_for_another_options_id():
    letters = [{"text": text, "right": text == "A", "belief": "other", "why": "No."} for text in "ABC"]
    assert [trail for trail, _ in question_faults(question("choice", options=letters))] == [("options",)]


def test_options_are_shuffled_evenly():
    written = question("choice", options=options("cats"))
    keys = [draw(written, None, seed).right_answer for seed in range(600)]
    assert all(160 < keys.count(each) < 240 for each in "abc")


def test_lines():
    asked = variant("line", circuit="h q[0];\ncz q[0], q[1]; => cx q[0], q[1];")
    assert "=>" not in asked.circuit and asked.circuit.splitlines()[6] == "cz q[0], q[1];"
    right = ["7", "ligne 7", "Line 7.", "la 7e ligne", "L7", "cz q[0],q[1]", "7: cz q[0], q[1];", "c'est la ligne 7"]
    check(
        asked,
        {True: right, False: ["6", "4"], ASKED_BACK: ["0", "3", "99", "6 ou 7", "6, 7", "6-7", "-7", "x q[0];", "6.7"]},
    )


def test_any_line_that_can_mend_the_circuit_is_right():
    circuit = "h q[0];\ncx q[1], q[0]; => cx q[0], q[1];"
    check(variant("line", circuit=circuit), {True: ["6", "7"]})
    check(variant("line", circuit=circuit, goal="text"), {True: ["7"], False: ["6"]})
    check(variant("line", circuit="ry(pi/3) q[0];\nry(pi/3) q[0]; => ry(pi/6) q[0];"), {True: ["6", "7"]})


def test_circuits():
    asked = variant("circuit", solution=BELL, goal="state", criteria={"rules": {"max_total_gates": 2}})
    assert "cx" not in asked.circuit
    check(
        asked,
        {
            True: [
                asked.right_answer,
                "h q[1]; cx q[1], q[0];",
                f"{asked.circuit}{BELL}",
                f"```qasm\n{asked.right_answer}```",
            ],
            "control_target": ["h q[0];\ncx q[1], q[0];"],
            "rule": [f"{BELL}\nx q[0];\nx q[0];"],
            ASKED_BACK: ["h q[0", "h q[5];"],
        },
    )
    with pytest.raises(Refusal) as refused:
        mark(asked, "h q[0];\nfoo q[1];")
    assert refused.value.errors[0].line == 2
    check(variant("circuit", solution="x q[0];", goal="probabilities"), {True: ["y q[0];", "x q[0]; // flip"]})
    asked = variant("circuit", circuit="h q[0];", solution=BELL, goal="state")
    python = "from qiskit import QuantumCircuit\nqc = QuantumCircuit(2)\nqc.h(0)\nqc.cx(0, 1)"
    check(asked, {True: ["cx q[0], q[1];", BELL, python]})
    asked = variant("circuit", solution="x q[0];", goal="operator")
    assert verdict(asked, "h q; z q; h q;") is True and verdict(asked, "y q;") is not True


def test_a_family_goes_through_all_its_variants_before_any_comes_back():
    family = question("number", draw={"a": "1..6", "b": "1..6"}, where="a != b", prompt="<<a>>, <<b>>", key="a - b")
    last, prompts = None, []
    for seed in range(30):
        asked = draw(family, last, seed)
        last = asked.number
        prompts.append(asked.prompt)
    assert sorted(prompts) == [f"{a}, {b}" for a in range(1, 7) for b in range(1, 7) if a != b]


@pytest.mark.parametrize(
    ("kind", "fields", "field"),
    [
        ("number", {"key": "1/k", "draw": {"k": "0..3"}, "prompt": "<<k>>"}, "key"),
        ("number", {"key": "k", "draw": {"k": "0..3"}}, "prompt"),
        ("number", {"key": "1", "prompt": "It is <<key>>"}, "prompt"),
        ("number", {"key": "1", "explanation": "<<nothing>>"}, "explanation"),
        ("number", {"key": "1", "prompt": "<<1"}, "prompt"),
        ("number", {"key": "a", "let": {"a": "b", "b": "a"}}, "key"),
        ("number", {"key": "1", "where": "1 > 2"}, "where"),
        ("number", {"key": "2", "quantity": "probability"}, "key"),
        ("number", {"key": "prob(0)", "circuit": BELL}, "key"),
        ("number", {"key": "1", "circuit": "foo q[0];"}, "circuit"),
        ("number", {"key": "__import__(1)"}, "key"),
        ("state", {"key": "[1, 1]"}, "key"),
        ("state", {"circuit": "h q[0];\nc[0] = measure q[0];\nh q[0];"}, "circuit"),
        ("matrix", {"key": "X", "slips": [{"answer": "1", "belief": "b", "why": "w"}]}, "slips"),
        ("probabilities", {"key": "[1/2, 1/3]"}, "key"),
        ("choice", {"options": options()}, "options"),
        ("choice", {"options": options("cats", "dogs")}, "options"),
        ("line", {"circuit": BELL}, "circuit"),
        ("line", {"circuit": "h q[0];\nz q[0]; => \nc = measure q;"}, "circuit"),
        ("circuit", {"solution": "z q[0];", "goal": "state"}, "circuit"),
        ("circuit", {"solution": "h q[0];"}, "criteria"),
        ("circuit", {"solution": BELL, "goal": "state", "criteria": {"rules": {"max_total_gates": 1}}}, "solution"),
    ],
)
def test_an_authors_fault_is_found_and_placed(kind, fields, field):
    assert [trail[0] for trail, _ in question_faults(question(kind, **fields))] == [field]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("number", {}),
        ("state", {}),
        ("number", {"key": "1", "options": options("cats")}),
        ("number", {"key": "1", "draw": {"i": "1..2"}}),
        ("number", {"key": "1", "draw": {"k": "1-9"}}),
        ("number", {"key": "1", "draw": {"row": [{"a": "1"}, {"b": "1"}]}}),
        ("number", {"key": "1", "draw": {"k": "1..99999999"}}),
        ("choice", {"options": [{"text": "unexplained"}]}),
    ],
)
def test_a_question_that_lacks_something_does_not_load(kind, fields):
    with pytest.raises(ValidationError):
        question(kind, **fields)


SIMPLE = st.builds(
    lambda top, bottom, root, eighths: complex(top / bottom * root**0.5 * np.exp(1j * np.pi * eighths / 8)),
    *(st.integers(-20, 20), st.integers(1, 16), st.sampled_from([1, 2, 3, 5, np.e]), st.integers(0, 15)),
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(first=SIMPLE, second=SIMPLE)
def test_what_we_write_reads_back(first, second):
    assert typed_number(value_text(first + second)).matches(first + second)
    vector = algebra.column([first, second or 1])
    assert typed_vector(value_text(vector), 2).matches(vector)
    assert typed_vector(kets_text(vector), 2).matches(vector)


def test_any_answer_gets_a_verdict_or_a_refusal():
    variants = [
        *(variant(kind, circuit="h q[0];") for kind in ("probabilities", "state", "matrix")),
        variant("number", key="1", quantity="phase"),
        variant("choice", options=options("cats")),
        variant("line", circuit="x q[0]; => h q[0];"),
    ]
    pieces = [*"0159.,;:+-/^()[]{}|> \n%√iab²\0", "1e308", "|0>", "0:", "9^9^2"]

    @settings(max_examples=200, deadline=None, derandomize=True)
    @given(st.lists(st.sampled_from(pieces), max_size=10).map("".join))
    def holds(answer):
        for asked in variants:
            with contextlib.suppress(Refusal):
                mark(asked, answer)

    holds()


def test_rounding_noise_is_written_as_zero():
    assert decimal_text(complex(np.cos(np.pi / 2))) == "0"
