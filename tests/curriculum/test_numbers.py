"""Values as people type them."""

import cmath
import contextlib
from math import cos, pi, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from curriculum.arithmetic.numbers import (
    UnreadableError,
    read_matrix,
    read_number,
    read_state,
    typed_matrix,
    typed_number,
    typed_vector,
)
from curriculum.catalogue import speaking

R = sqrt(0.5)

NUMBERS = {
    0.5: [
        "1/2",
        "0,5",
        "0.5",
        ".5",
        "50 %",
        "50%",
        "50\u202f%",
        "½",
        " 1 / 2 ",
        "p = 1/2",
        "P(0) = 0,5",
        "`1/2`",
        "0.5.",
        "5e-1",
        "2^-1",
        "2⁻¹",
        "1 sur 2",
        "1 chance sur 2",
        "50 pour cent",
        "50 percent",
        r"\frac{1}{2}",
        r"$\frac12$",
        "１/２",
        "1÷2",
        "(1/√2)²",
        "≈ 0,5",
        "environ 0,5",
        '"1/2"',
        "cos²(π/4)",
        "cos^2(pi/4)",
        "sin(pi/4)**2",
        "sin(30°)",
        "1/2 = 50 %",
        "|a|² = 1/2",
    ],
    R: [
        "√2/2",
        "1/√2",
        "1/sqrt(2)",
        "sqrt(2)/2",
        "sqrt(1/2)",
        "1/sqrt2",
        "SQRT(0,5)",
        "1/racine(2)",
        "1/racine de 2",
        "√(0.5)",
        r"\frac{1}{\sqrt{2}}",
        "2^(-1/2)",
        "1/np.sqrt(2)",
        "1/2 √2",
    ],
    pi / 4: ["pi/4", "π/4", "Pi / 4", "45°", "45 degrés", "0,25π", "pi/4 rad", r"\pi/4", "1/4 pi"],
    1 - 1j: [
        "1 - i",
        "1−i",
        "1 – i",
        "-i+1",
        "1-1j",
        "z = 1 - i",
        "√2 e^(-iπ/4)",
        "sqrt(2)*exp(-i*pi/4)",
        "√2·e^{-i pi/4}",
        "2/(1+i)",
    ],
    -4: ["-2^2", "−4", "2i·2i", "(2i)²", "-2×2"],
    1j: ["sqrt(-1)", "I", "e^(ipi/2)"],
    1024: ["1024", "1 024", "1\u202f024", "2^10", "2¹⁰", "2**10"],
    3 * pi / 4: ["3pi/4", "3π/4", "3*pi/4"],
    0.5 + 0.5j: ["1/2 + 1/2 i", "1/2 + i/2", "0,5+0,5i", "(1+i)/2"],
}


@pytest.mark.parametrize("language", ["fr", "en"])
def test_numbers(language):
    with speaking(language):
        for value, texts in NUMBERS.items():
            for text in texts:
                assert read_number(text) == pytest.approx(value), text


@pytest.mark.parametrize(
    "text",
    [
        "1/2i",
        "1/2√2",
        "1/2pi",
        "1/2π",
        "e^iπ/4",
        "e^i*pi",
        "√1/2",
        "1 1/2",
        "1½",
        "0, 5",
        "1,2,3",
        "0.5.5",
        "1 2",
        "1/2 = 0.25",
    ],
)
def test_what_reads_two_ways_is_asked_back(text):
    with pytest.raises(UnreadableError):
        read_number(text)


def test_a_comma_before_three_digits():
    with speaking("en"):
        with pytest.raises(UnreadableError, match=r"`1024` or `1\.024`"):
            read_number("1,024")
        assert read_number("0,707") == 0.707
        assert read_number("1,048,576") == 2**20
    with speaking("fr"):
        assert read_number("1,414") == 1.414


@pytest.mark.parametrize(
    "text",
    [
        "",
        "abc",
        "1/0",
        "9^9^9",
        "1e999",
        "(" * 500 + "1",
        "__import__('os')",
        "1 +",
        "(1",
        "1)",
        "|0>",
        "1 == 1",
        "1 or 2",
        "√" * 900 + "2",
        "1" * 5000,
        "nan",
        "0^-1",
    ],
)
def test_what_is_no_number_is_refused_with_a_sentence(text):
    with pytest.raises(UnreadableError) as refused:
        read_number(text)
    assert " " in str(refused.value)


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (R, ["0.71", "0,707", "0.7071", "71 %", "70,7 %"], ["0.7", "0.70", "0.72", "0.708", "70 %", "7/10", "1"]),
        (2 / 3, ["0.67", "0.667", "0.666", "66,6 %", "67%"], ["0.66", "0.7", "0.668", "0.665"]),
        (0.5, ["0.50", "0.500"], ["0.49", "0.51", "0.499", "0.501", "49 %"]),
        (0.125, ["0.13", "0.12", "12,5 %"], ["0.1", "0.14"]),
        (1 / 16, ["0.063", "6,3 %"], ["0.06", "0.1", "0", "0.00"]),
        (0.96, ["0.96"], ["1", "1.0", "100 %"]),
        (cmath.exp(1j * pi / 3), ["0.5 + 0.87i", "e^(1.05i)"], ["0.5 + 0.9i", "0.5 - 0.87i"]),
        (cos(pi / 8) ** 2, ["0.85", "85 %", "0.854", "0.853"], ["0.86", "0.9"]),
        (804, ["804"], ["800", "803"]),
    ],
)
def test_rounding(value, right, wrong):
    assert [text for text in right + wrong if typed_number(text).matches(value)] == right


STATES = [
    (
        [R, 0, 0, R * 1j],
        [
            "(|00> + i|11>)/sqrt(2)",
            "(|00⟩+i|11⟩)/√2",
            "1/√2|00⟩ + i/√2|11⟩",
            "1/sqrt(2) (|00> + i |11>)",
            "1/√2(|00〉 + i∣11〉)",
            "|ψ⟩ = (|0>|0> + i|1>⊗|1>)/√2",
            "[1, 0, 0, i]/√2",
            "[1,0,0,i]/√2",
            "1/√2 [1 0 0 i]",
            "1/√2, 0, 0, i/√2",
            "1/√2 0 0 i/√2",
            r"\frac{1}{\sqrt{2}}(\ket{00} + i|11\rangle)",
            "(|0,0> + i|1 1>)/√2",
            "(|00>\n+ i|11>)/√2",
        ],
    ),
    (
        [0.6, -0.8],
        [
            "0,6|0> − 0,8|1>",
            "0.6*|0> - 0.8*|1>",
            "[0.6, -0.8]",
            "(0,6 ; -0,8)",
            "0,6; −0,8",
            "[0,6, -0,8]",
            "0,6 -0,8",
            "0.6,-0.8",
            "0.6\n-0.8",
            '["3/5", "-4/5"]',
            "[[0.6, 0], [-0.8, 0.0]]",
            "[[0.6], [-0.8]]",
            "(3/5, -4/5)ᵀ",
            "(3|0> - 4|1>)/5",
            "np.array([0.6, -0.8])",
        ],
    ),
    ([0, 1], ["|1>", "[0,1]", "0,1", "(0,1)", "0 1", "| 1 >"]),
    ([R, -R], ["|->", "|−⟩"]),
    ([R, -R * 1j], ["|-i>"]),
    ([R, 0, R, 0], ["|+0>", "|+>|0>", "|+> ⊗ |0>", "(|0> + |1>)|0>/√2"]),
    ([0.5, 0.5, 0.5, -0.5], ["[0,5, 0,5, 0,5, -0,5]", "0,5 0,5 0,5 -0,5", "1/2 (1, 1, 1, -1)", "½[1,1,1,-1]"]),
    ([0.5 + 0.5j, 0.5 - 0.5j], ["[1/2 + i/2, 1/2 - i/2]", "(1+i)/2 |0> + (1 - i)/2 |1>", "0,5 + 0,5i ; 0,5 - 0,5i"]),
]


def test_states():
    for wanted, texts in STATES:
        for text in texts:
            assert np.allclose(np.ravel(typed_vector(text, len(wanted)).value.rows), wanted), text
    assert read_state("(|0> - |1>)/sqrt(2)") == pytest.approx([R, -R])


@pytest.mark.parametrize(
    "text", ["|0> + |11>", "|2>", "|0", "0>", "|0> + 1", "[0,6,0,8]", "[1,0,0,0]", "1/2i|0>", "1", "|" + "0" * 40 + ">"]
)
def test_what_is_no_state_of_one_qubit(text):
    with pytest.raises(UnreadableError):
        typed_vector(text, 2)


MATRICES = [
    (
        [[0, 1], [1, 0]],
        [
            "[[0, 1], [1, 0]]",
            "[[0,1],[1,0]]",
            "[[0,1], [1,0]]",
            "0 1; 1 0",
            "0,1;1,0",
            "0, 1; 1, 0",
            "[0 1; 1 0]",
            "(0 1 ; 1 0)",
            "0 1\n1 0",
            "0\t1\r\n1\t0\r\n",
            "[[0 1]\n [1 0]]",
            "[0 1] [1 0]",
            "((0, 1), (1, 0))",
            "{{0,1},{1,0}}",
            "|0><1| + |1><0|",
            r"\begin{pmatrix} 0 & 1 \\ 1 & 0 \end{pmatrix}",
            "M = [[0, 1], [1, 0]]",
            "[[0 ; 1] ; [1 ; 0]]",
            "[[0, 1],\n [1, 0]]",
        ],
    ),
    (
        [[R, R], [R, -R]],
        [
            "1/√2 [[1, 1], [1, -1]]",
            "1/√2 1 1; 1 -1",
            "1/sqrt(2) * 1 1; 1 -1",
            "(1/√2)*1 1; 1 -1",
            "1/√2\n1 1\n1 -1",
            "1/√2 × 1, 1; 1, -1",
            "1/sqrt(2) * [1 1; 1 -1]",
            "[[1,1],[1,−1]]/√2",
            "(1/√2)(1 1; 1 -1)",
            "1/√2 1/√2; 1/√2 -1/√2",
            "√2/2 [1, 1; 1, -1]",
        ],
    ),
    (
        [[0.5, -0.5], [-0.5, 0.5]],
        [
            "0,5 -0,5; -0,5 0,5",
            "[[0,5, -0,5], [-0,5, 0,5]]",
            "0,5 [[1,-1],[-1,1]]",
            "0,5 [1 -1; -1 1]",
            "[[0,5 ; -0,5] ; [-0,5 ; 0,5]]",
        ],
    ),
    ([[0, -1j], [1j, 0]], ["0 -i; i 0", "0 e^(-i pi/2); exp(i pi/2) 0", "i[0 -1; 1 0]"]),
    ([[1 + 1j, 1 - 1j], [0, 2]], ["1+i 1-i; 0 2", "1 + i 1 - i; 0 2", "(1 + i) (1 - i); 0 2"]),
]


def test_matrices():
    for wanted, texts in MATRICES:
        for text in texts:
            assert np.allclose(typed_matrix(text, (2, 2)).value.rows, wanted), text
            assert np.allclose(read_matrix(text), wanted), text


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([*"01259.,;+-*/^()[]|<>% \n√iπe°†⊗", "sqrt", "|0>", "<1|", "cos"]), max_size=14).map(
        "".join
    )
)
def test_any_text_is_read_or_refused(text):
    for read in (read_number, read_state, read_matrix):
        with contextlib.suppress(UnreadableError):
            read(text)
