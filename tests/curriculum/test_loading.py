"""Courses as teachers write and save them."""

import copy
import json
import shutil
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from curriculum.circuits import HEADER
from curriculum.documents import BrokenCourse
from curriculum.loading import CURRICULUM_FOLDER, CourseSource
from scripts.course_files import files
from tests.curriculum.editing import edit

FORMATS = Path(__file__).parents[1] / "formats"

pytestmark = pytest.mark.usefixtures("in_english")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(CURRICULUM_FOLDER / "template" / "en", tmp_path / "Cours d'été")


def lesson_file(folder):
    return next(folder.glob("modules/*/1-*.yaml"))


def faults(folder):
    with pytest.raises(BrokenCourse) as broken:
        CourseSource(folder).load("en")
    return broken.value.faults


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_as_editors_save_them_load_the_same(folder, encoding):
    clean = CourseSource(folder).load("en")
    for file in folder.rglob("*.yaml"):
        file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert CourseSource(folder).load("en") == clean


def test_a_bitstring_without_quotes_stays_a_bitstring(folder):
    edit(lesson_file(folder), '{"00": 0.25, "01": 0.25, "10": 0.25, "11": 0.25}', "{00: 0.5, 01: 0.5}")
    assert CourseSource(folder).load("en").modules[0].exercises[0].criteria.distribution == {"00": 0.5, "01": 0.5}


def test_one_language_serves_both_and_a_translation_wins(folder):
    edit(lesson_file(folder), "title: Two coins", "title: Two coins\nfr: {title: Deux pièces}")
    first, second = CourseSource(folder).load("fr").modules[0].lessons
    assert (first.title, second.title) == ("Deux pièces", "A black box")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("explore: |", "explor: |", "Did you mean `explore`"),
        ("title: Two coins", "title: Two: coins", "not valid YAML"),
        ("explore: |", "title: |", "given twice"),
        ("title: Two coins", "title: *other", "aliases"),
        ("diagnosis: no_measurement", "diagnosis: nope", "nope"),
        ("qubits: 2", "qubits: two", "two"),
        ('"00": 0.25, "01": 0.25', '"00": 0,25, "01": 0,25', "`0,25` has a decimal comma"),
        ("title: Two coins", 'title: "Two \\psi coins"', "backslash"),
        ("title: Two coins", "title: 'Two coins", "not valid YAML"),
        ("title: Two coins", "title:\xa0Two coins", "no-break space"),
        ("      qubits: 2", "\tqubits: 2", "tab"),
        ("id: 1\n", "```yaml\nid: 1\n", "backticks"),
        ("- Which qubit does", "- Think: which qubit does", "colon"),
        ("solution: |\n", "solution: |\n      ___\n", "Blanks in the starter: 1. Parts in this answer: 2"),
        ("criteria:\n      qubits: 2", "criteria:\n      qubits: 2\n      ancillas: [2]", "do not fit"),
        ("explore: |", "en: {exercises: []}\nexplore: |", "can be translated"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(folder, old, new, said):
    line = edit(lesson_file(folder), old, new)
    (fault,) = faults(folder)
    assert (fault.file, fault.line) == (lesson_file(folder), line) and said in fault.message


def test_every_fault_is_reported_at_once(folder):
    second = next(folder.glob("modules/*/2-*.yaml"))
    lines = [edit(lesson_file(folder), "qubits: 2", "qubits: 0"), edit(second, "role: input", "role: x")]
    assert [fault.line for fault in faults(folder)] == lines


def test_a_course_reads_nothing_outside_its_folder_and_runs_no_code(folder, tmp_path):
    edit(lesson_file(folder), "title: Two coins", "title: !!python/name:os.getcwd Two coins")
    assert CourseSource(folder).load("en").modules[0].lessons[0].title == "Two coins"
    (tmp_path / "private.yaml").write_text("id: a private value")
    (folder / "modules" / "2.yaml").symlink_to(tmp_path / "private.yaml")
    (fault,) = faults(folder)
    assert "inside the course's folder" in fault.message


def test_another_encoding_or_a_newer_format_is_named(folder):
    lesson_file(folder).write_bytes("id: 1\ntitle: Été\n".encode("cp1252"))
    assert "UTF-8" in faults(folder)[0].message
    edit(folder / "course.yaml", "format_version: 2", "format_version: 3")
    assert "Update" in faults(folder)[0].message


def test_criteria_that_would_accept_anything_are_refused(tmp_path):
    lesson = {"id": 1, "title": "t", "concept": "c", "example_circuit": "", "what_to_observe": "w"}
    lesson["exercises"] = [{"id": "a", "prompt": "p", "hint": "h", "criteria": {}}]
    (tmp_path / "curriculum.json").write_text(json.dumps({"modules": [{"id": 1, "title": "t", "lessons": [lesson]}]}))
    (fault,) = faults(tmp_path)
    assert fault.place == "modules[0].lessons[0].exercises[0].criteria" and "any answer" in fault.message


def test_a_repeated_id_is_placed_at_its_second_use_and_names_the_first(folder):
    second = next(folder.glob("modules/*/2-*.yaml"))
    line = edit(second, "id: 1-2-a", "id: 1-1-a")
    (fault,) = faults(folder)
    assert (fault.file, fault.line) == (second, line) and f"{lesson_file(folder).name}:" in fault.message


def test_a_module_folder_needs_its_module_file(folder):
    lesson_file(folder).with_name("module.yaml").unlink()
    (fault,) = faults(folder)
    assert fault.file.name == "module.yaml" and "missing" in fault.message


def test_the_sample_of_format_2_loads_whole():
    reading, coins = CourseSource(FORMATS / "course-2").load("fr").modules[0].lessons
    assert (reading.example_circuit, reading.exercises) == (None, [])
    assert "h q[0];  // une pièce\n" in coins.example_circuit
    filled, mended = coins.exercises
    assert filled.starter == f"{HEADER}\nqubit[2] q;\nbit[2] c;\n// Tes portes ici.\nc = measure q;\n"
    assert filled.solution == f"{HEADER}\nqubit[2] q;\nbit[2] c;\nh q;\nc = measure q;\n"
    assert filled.other_solutions[0].startswith(f"{HEADER}qubit[2] coins;")
    (wrong,) = filled.wrong_answers
    assert wrong.misconception == "cnot-copies" and wrong.message.startswith("Le second qubit")
    assert mended.starter.endswith("bit c;\ns q;\nz q;\n\nc = measure q;\n")
    assert mended.solution.endswith("bit c;\nh q;\nz q;\nh q;\nc = measure q;\n")


def test_format_1_takes_every_circuit_as_it_is_written(tmp_path):
    file = next((shutil.copytree(FORMATS / "course-1", tmp_path / "old") / "modules").iterdir())
    file.write_text(
        file.read_text(encoding="utf-8").replace("OPENQASM 3.0;", "// fr: pas de version"), encoding="utf-8"
    )
    exercise = CourseSource(tmp_path / "old").load("en").modules[0].exercises[0]
    assert exercise.solution.startswith('// fr: pas de version\ninclude "stdgates.inc";\nqubit[2] q;')


def _trails(value, trail=()):
    yield trail
    for step in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield from _trails(value[step], (*trail, step))


@pytest.mark.parametrize(
    "odd",
    [None, True, -1, 10**400, 1e308, "", "\ud800", [], [None], [[1, 2]], {}, {"fr": 1}],
    ids=lambda odd: ascii(odd)[:12],
)
def test_any_value_anywhere_loads_or_is_a_fault(odd, tmp_path):
    original = json.loads((FORMATS / "course-original" / "curriculum.json").read_bytes())
    original |= {"format_version": 2, "id": "odd", "language": "fr", "en": {"title": "Odd"}}
    for *path, last in filter(None, _trails(original)):
        course = copy.deepcopy(original)
        reduce(getitem, path, course)[last] = odd
        (tmp_path / "curriculum.json").write_text(json.dumps(course))
        try:
            CourseSource(tmp_path).load("en").model_dump_json()
        except BrokenCourse as broken:
            assert str(broken).encode()


def test_the_schemas_and_curriculum_json_are_up_to_date():
    stale = [file.name for file, content in files().items() if json.loads(file.read_bytes()) != content]
    assert not stale, "run scripts/course_files.py"
