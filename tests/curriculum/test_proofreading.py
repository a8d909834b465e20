"""What loads, and still is not what its author meant."""

import json
import shutil
from pathlib import Path

import pytest

from curriculum.built_in import outlines
from curriculum.lint.proofreading import proofread
from curriculum.loading import BUILT_IN
from curriculum.prose import UnusableImage, read_image
from tests.curriculum.editing import edit

FORMATS = Path(__file__).parents[1] / "formats"
OUTLINES = outlines("en")
OUR_COURSES = [*BUILT_IN.values(), *(BUILT_IN["core"].parent / "template").iterdir(), *FORMATS.glob("course-[12]")]
PROMPT = "prompt: Make all four results equally likely. Measure both qubits, last."
DISTRIBUTION = 'distribution: {"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}'
SOLUTION = "solution: |\n      h q;\n    other"

pytestmark = pytest.mark.usefixtures("in_english")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMATS / "course-2", tmp_path / "coins")


def edited(folder, old, new):
    """The file and line of the change."""
    file = folder / "modules" / "1-coins" / "2-two-coins.yaml"
    return file, edit(file, old, new)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (PROMPT, "prompt: Flip qubit #0", "“#0” as a comment"),
        (PROMPT, "prompt: Retourne l'état ⟩ 𝜓 # 0", "“# 0” as a comment"),
        (PROMPT, "prompt: #0 is flipped", "as a comment"),
        (PROMPT, r'prompt: "Set $\alpha$ to 1"', "backslash"),
        (PROMPT, r'prompt: "Turn by $\theta$"', "backslash"),
        (PROMPT, r'prompt: "Make $a \neq b$"', "backslash"),
        (PROMPT, "prompt: !Important flip it", "first word"),
        (PROMPT, f"hints: [Try cx q0, q1 first]\n    {PROMPT}", "cuts “Try cx q0, q1 first”"),
        (PROMPT, f"fr: {{prompt: Retourne, puis mesure}}\n    {PROMPT}", "cuts “Retourne, puis mesure”"),
        (DISTRIBUTION, "statevector_check: [0,6, 0,8]", "`0,6` has a decimal comma"),
        (SOLUTION, "solution: >\n      // both\n      h q;\n    other", "joins the lines"),
        (PROMPT, "prompt: See ![bars](images/none.png)", "images/none.png is missing"),
        (PROMPT, "prompt: See ![bars](../other.png)", "outside"),
        (PROMPT, "prompt: See ![bars](https://example.org/bars.png)", "outside"),
        (PROMPT, "prompt: See ![bars](course.yaml)", "must be a PNG"),
        (PROMPT, "prompt: See ![](images/bars.png)", "what the image"),
        (PROMPT, "prompt: See [this](lesson:1-9)", "no lesson"),
        (PROMPT, "prompt: See [this](lesson:nowhere/1-1)", "no lesson"),
        (PROMPT, r"prompt: Reach $\frac{1}{2$", "unmatched"),
        (PROMPT, r"prompt: Reach $ \alpha $", "outside any formula"),
        ("- id: 1-2-a", "- id: 1-2-a\n    hints:\n      - One\n      - Two\n    fr: {hints: [Un]}", "more hints"),
    ],
)
def test_a_slip_gets_its_cause_and_line(folder, old, new, said):
    place = edited(folder, old, new)
    (fault,) = proofread(folder, OUTLINES).faults
    assert (fault.file, fault.line) == place and said in fault.message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (PROMPT, "prompt: 'Flip qubit #0'  # Quoted, so whole."),
        (PROMPT, "prompt: |\n      Flip qubit #0, for $5 or $6. `![not](an image)`, `\\alpha`, $\\{a\\}$, q[0](1)"),
        (PROMPT, r'prompt: "Two\nlines, $\\alpha$"'),
        (PROMPT, f'hints: ["Try cx q0, q1", "Then h"]\n    {PROMPT}'),
        ("qubits: 2", "qubits: 2  # Two coins."),
        (DISTRIBUTION, "statevector_check: [[0,1], [0,0], [0,0], [1,0]]"),
    ],
)
def test_what_is_well_written_is_no_fault(folder, old, new):
    edited(folder, old, new)
    assert proofread(folder, OUTLINES).faults == []


def test_an_exercise_with_no_solution_is_a_fault_and_its_course_still_loads(folder):
    edited(folder, SOLUTION, "other")
    found = proofread(folder, OUTLINES)
    (fault,) = found.faults
    assert fault.place == "exercises[0]" and "no `solution`" in fault.message and found.courses


def test_json_has_its_own_slips(tmp_path):
    course = json.loads((FORMATS / "course-original" / "curriculum.json").read_bytes())
    text = json.dumps(course).replace("Fais lire 1.", r"Vise \beta").replace('"title"', '"title": "x", "title"', 1)
    (tmp_path / "curriculum.json").write_text(text)
    first, second, *_ = proofread(tmp_path, OUTLINES).faults
    assert "backslash" in first.message and first.place.endswith("prompt") and "given twice" in second.message


@pytest.mark.parametrize("name", ["3-more.yaml.txt", "drafts/3-more.yaml"])
def test_a_lesson_file_that_is_not_read_is_named(folder, name):
    file = folder / "modules" / "1-coins" / name
    file.parent.mkdir(exist_ok=True)
    file.write_text("id: 3")
    assert [fault.file for fault in proofread(folder, OUTLINES).faults] == [file]


def test_an_image_is_never_read_outside_the_course(folder, tmp_path):
    (private := tmp_path / "private.png").write_bytes(b"private")
    (folder / "link.png").symlink_to(private)
    for path in ("link.png", "../private.png", "%2e%2e/private.png", str(private), "images/\0.png"):
        with pytest.raises(UnusableImage):
            read_image(folder, path)
    assert read_image(folder, "images/bars.png") == ((folder / "images" / "bars.png").read_bytes(), "image/png")


@pytest.mark.parametrize("path", OUR_COURSES, ids=lambda p: p.name)
def test_our_courses_have_no_slip(path):
    assert [str(fault) for fault in proofread(path, OUTLINES).faults] == []
