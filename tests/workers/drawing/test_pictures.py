import subprocess
import sys
from io import BytesIO
from xml.etree import ElementTree

import matplotlib
import matplotlib.image
import numpy as np
import pytest
from matplotlib import pyplot
from qiskit.quantum_info import Pauli, Statevector

from curriculum.catalogue import speaking
from tests.workers.explaining.circuits import BELL, COIN_TOSSES, HEADER, TELEPORT, program, random_circuit
from workers.drawing.pictures import draw
from workers.refusal import Refusal

VIEWS = ["circuit", "bloch", "histogram", "state"]


def picture(body, view, format="text"):
    return draw(program(body), view, format)[0]


def svg_texts(body):
    root = ElementTree.fromstring(picture(body, "circuit", "svg").drawing)
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    return ["".join(text.itertext()) for text in root.iterfind(".//{*}text")]


def codes(drawn):
    return [warning.code for warning in drawn.warnings]


@pytest.mark.parametrize("view", VIEWS)
def test_a_png_ignores_the_users_settings_and_leaves_no_state(view):
    reply, first = draw(program(BELL), view, "png")
    with matplotlib.rc_context({"text.usetex": True, "font.size": 40}):
        _, second = draw(program(BELL), view, "png")
        assert matplotlib.rcParams["font.size"] == 40
    assert first == second and len(first) < 500_000 and matplotlib.image.imread(BytesIO(first)).std() > 0.02
    assert reply.caption and reply.drawing is None and not pyplot.get_fignums()


def test_replies_need_no_heavy_library_and_text_no_matplotlib():
    script = f"""
import sys, workers.messages.pictures, workers.messages.explanations
assert not {{"numpy", "qiskit", "openqasm3"}} & set(sys.modules)
from workers.drawing.pictures import draw
from workers.qasm.loading import load
assert all(draw(load({HEADER + BELL!r}), view, "text")[0].drawing for view in {VIEWS})
assert "matplotlib" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("seed", range(6))
def test_the_numbers_are_qiskits(seed):
    body, circuit = random_circuit(seed, 3, 12)
    state = Statevector(circuit)
    vectors = [[state.expectation_value(Pauli(axis), [qubit]).real for axis in "XYZ"] for qubit in range(3)]
    assert np.allclose(picture(body, "bloch").vectors, vectors)
    amplitudes = picture(body, "state").amplitudes
    assert np.allclose([complex(each.re, each.im) for each in amplitudes], state.data)
    assert np.allclose([np.sqrt(each.probability) * np.exp(1j * each.phase) for each in amplitudes], state.data)
    expected = {bits: chance for bits, chance in state.probabilities_dict().items() if chance > 1e-12}
    assert picture(body, "histogram").probabilities == pytest.approx(expected)


@pytest.mark.parametrize(
    ("body", "causes"),
    [
        ("qubit q; bit c; h q; c = measure q;", {}),
        (BELL, {0: "entanglement", 1: "entanglement"}),
        (BELL + "x q;", {0: "measurement", 1: "measurement"}),
        ("qubit[2] q; h q[0]; cx q[0], q[1]; reset q[0];", {1: "measurement"}),
        (TELEPORT, {0: "measurement", 1: "measurement"}),
        (
            "qubit[3] q; bit c; h q[0]; c = measure q[0]; ry(1) q[1]; cx q[1], q[2]; if (c == 1) { x q[2]; }",
            {0: "measurement", 1: "entanglement", 2: "both"},
        ),
    ],
)
def test_why_a_bloch_vector_is_short(body, causes):
    drawn = picture(body, "bloch")
    assert {each.qubit: each.cause for each in drawn.short_vectors} == causes
    assert ("because of entanglement" in drawn.caption) == ("entanglement" in causes.values())


def test_a_mixture_is_drawn_by_branch():
    drawn = picture("qubit q; bit c; ry(pi/3) q; c = measure q; h q;", "state")
    assert drawn.amplitudes is None and codes(drawn) == ["no_single_state"]
    assert [(each.title, [a.text for a in each.amplitudes]) for each in drawn.branches] == [
        ("If c = 0 (75%)", ["1/√2", "1/√2"]),
        ("If c = 1 (25%)", ["1/√2", "−1/√2"]),
    ]


def test_past_the_branch_budget_pictures_are_estimates_or_refused():
    drawn = picture(COIN_TOSSES + "x q;", "bloch")
    assert codes(drawn) == ["estimated"] and np.linalg.norm(drawn.vectors) < 0.06
    with pytest.raises(Refusal, match="bloch"):
        picture(COIN_TOSSES, "state")


def test_conditions_and_loops_enclose_what_they_guard():
    body = """qubit q; bit c; h q; c = measure q;
    if (c == 1) { x q; } else { y q; } while (c == 0) { s q; h q; c = measure q; } t q;"""
    labels, wire = picture(body, "circuit").drawing.split("\n")[:2]
    assert [char for char in wire if char in "HMXYST░"] == list("HM░X░Y░░SHM░T")
    assert labels.index("if (c == 1) {") < labels.index("} else {") < labels.index("while (c == 0) {")


def test_modifiers_are_drawn():
    drawing = picture("qubit[3] q; negctrl @ ctrl @ pow(2) @ inv @ rx(pi/2) q[2], q[0], q[1];", "circuit").drawing
    first, second, third = (line for line in drawing.split("\n") if line.startswith("q["))
    assert "■" in first and "rx(π/2)†^2" in second and "o" in third


def test_names_stay_text():
    texts = svg_texts(
        "gate a_b_c _ { h _; } qubit _; qubit θ_é; bit c_1_; a_b_c _; c_1_ = measure _; if (c_1_ < 1) { x θ_é; }"
    )
    assert {"_", "θ_é", "a_b_c", "c_1_", "if (c_1_ < 1) {"} <= set(texts)
    assert {"$71", "$3"} <= set(svg_texts("cx $71, $3;"))


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("view", ["circuit", "bloch"])
@pytest.mark.parametrize("body", ["qubit 量子; h 量子;", "h $71; cx $71, $3;"])
def test_odd_names_in_a_png(body, view):
    assert draw(program(body), view, "png")[1].startswith(b"\x89PNG")


@pytest.mark.parametrize("format", ["text", "svg"])
def test_a_long_circuit_is_cut(format):
    drawn = picture("qubit[2] q; for int i in [1:500] { h q[0]; }", "circuit", format)
    assert len(drawn.drawing) < 25_000 and "of 500" in drawn.warnings[0].message


@pytest.mark.parametrize("view", ["histogram", "state"])
def test_many_outcomes_are_cut(view):
    drawn = picture("qubit[7] q; bit[7] c; h q; c = measure q;", view)
    assert codes(drawn) == ["shortened"] and drawn.other_probability == pytest.approx(0.75)


def test_french_labels():
    with speaking("fr"):
        assert "Probabilité" in picture(BELL, "histogram").drawing and "intriqué" in picture(BELL, "bloch").drawing


@pytest.mark.parametrize(
    ("body", "view", "format", "code"),
    [
        (BELL, "bloch", "svg", "invalid_argument"),
        ("bit c;", "circuit", "png", "invalid_argument"),
        ("qubit[24] q; for int i in [0:99] { h q; }", "state", "text", "limit_exceeded"),
    ],
)
def test_refusals(body, view, format, code):
    with pytest.raises(Refusal) as refusal:
        picture(body, view, format)
    assert refusal.value.code == code
