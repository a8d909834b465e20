"""A terminal shows a course's mathematics with its meaning."""

import pytest
from rich.console import Console

from curriculum.catalogue import speaking
from tutor.cli.display.latex import latex_to_text
from tutor.cli.display.markdown import markdown


def shown(text):
    out = Console(width=200)
    with speaking("en"), out.capture() as capture:
        out.print(markdown(text))
    return capture.get().strip()


@pytest.mark.parametrize(
    "text",
    ["The mean <Z> is 1", "<Z>", "2*pi*k", "2**n and 3**m", "(a+b)*c*|0>", "a* b and c* d", "$5 or $6", "q[0](1)"],
)
def test_plain_mathematics_is_printed_as_written(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**Bold**, *slanted* and `$x^2$`", "Bold, slanted and $x^2$"),
        (r"$a^* b^* < c_j$ costs \$1", "a* b* < c_j costs $1"),
        ("$$\na\n- b\n$$", "a - b"),
        ("![Two bars](images/bars.png)", "[Image: Two bars]"),
        ("[vectors](lesson:maths/2-1)", "vectors (lesson 2-1, --course maths)"),
    ],
)
def test_markup_is_spelt_out(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (r"\frac{|0\rangle + |1\rangle}{\sqrt{2}}", "(|0⟩ + |1⟩)/√2"),
        (r"\frac{1}{\sqrt2}\begin{pmatrix}1 & 1\\ 1 & -1\end{pmatrix}", "(1/√2)[1, 1; 1, -1]"),
        (r"\cos\frac{\theta}{2}\ket{0} + e^{i\pi/4}\ket 1", "cos(θ/2)|0⟩ + e^(iπ/4)|1⟩"),
        (r"|\alpha|^2 = \frac{a}{2b}", "|α|² = a/(2b)"),
        (r"a/\frac{1}{2} + \frac12\frac13", "a/(1/2) + (1/2)(1/3)"),
        (r"\sqrt{2}x + \sqrt{2x}", "√2·x + √(2x)"),
        (r"U^\dagger \overline{a+b}", "U† conj(a+b)"),
        (r"x_j^2 = 50%", "x_j² = 50%"),
        (r"\unknown{x}", r"\unknown{x}"),
        (r"\frac{1}", r"\frac{1}"),
    ],
)
def test_a_formula_keeps_its_meaning(formula, expected):
    assert latex_to_text(formula).replace(" ", "") == expected.replace(" ", "")
