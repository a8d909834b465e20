"""Every built-in course can be taken in Python."""

import re
from functools import cache

import pytest
import yaml

from curriculum.catalogue import LANGUAGES, MESSAGES, speaking
from curriculum.context import GradingContext
from curriculum.loading import BUILT_IN, CURRICULUM_FOLDER, CourseSource
from tests.workers.python.helpers import in_real_qiskit
from workers.converting.completing import in_starter
from workers.converting.prose import Converter
from workers.grading.verdict import grade
from workers.python.loading import load_completed
from workers.reading import read


@cache
def course(name, language="en"):
    return CourseSource(BUILT_IN[name]).load(language)


MODULES = [(name, module.id) for name in BUILT_IN for module in course(name).modules if module.exercises]


def verdict(program, exercise, name):
    found = grade(program, exercise.criteria, GradingContext.of(exercise, course(name)))
    return found and found.code


@pytest.mark.parametrize(("name", "number"), MODULES)
def test_each_answer_in_python_gets_the_same_verdict_and_diagnosis(name, number):
    for exercise in next(each for each in course(name).modules if each.id == number).exercises:
        right = [exercise.solution, *exercise.other_solutions]
        for circuit in [*right, exercise.starter, *(wrong.circuit for wrong in exercise.wrong_answers)]:
            python = Converter().text(circuit)
            program = read(python)
            expected = None if circuit in right else verdict(read(circuit), exercise, name)
            assert (program.syntax, verdict(program, exercise, name)) == ("qiskit", expected), (exercise.id, python)
            if circuit in (exercise.solution, exercise.starter):
                assert in_real_qiskit(python).num_qubits == program.num_qubits


def texts_of(lesson):
    tasks = ((each.prompt, each.hint, *each.hints, each.explanation, each.why_it_works) for each in lesson.exercises)
    return filter(None, [lesson.concept, lesson.what_to_observe, lesson.explore, *(t for task in tasks for t in task)])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", BUILT_IN)
def test_no_lesson_is_left_speaking_openqasm(name, language):
    with speaking(language):
        for module in course(name, language).modules:
            for lesson in module.lessons:
                converter = Converter([lesson.example_circuit or "", *(each.starter for each in lesson.exercises)])
                if lesson.example_circuit:
                    assert in_real_qiskit(converter.text(lesson.example_circuit)) is not None
                for text in map(converter.text, texts_of(lesson)):
                    left = [code for code in re.findall(r"`([^`\n]+)`", text) if re.search(r";$|@|^gate ", code)]
                    left += re.findall(r"OpenQASM|semicolon|point-virgule|\bbraces?\b|accolade", text)
                    assert not left, f"{module.id}-{lesson.id}: add a phrase to qiskit-wording.yaml"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_reworded_phrase_is_still_in_use(language):
    files = [file for folder in BUILT_IN.values() for file in folder.rglob("*.yaml")] + [*MESSAGES.rglob("*.ftl")]
    written = " ".join(" ".join(file.read_text(encoding="utf-8") for file in files).split())
    phrases = yaml.safe_load((CURRICULUM_FOLDER / "reference" / language / "qiskit-wording.yaml").read_bytes())
    assert [phrase for phrase in phrases if phrase not in written] == []


@pytest.mark.parametrize(
    ("text", "python"),
    [
        ("`cx q[1], q[0];` then `h q`", "`qc.cx(q[1], q[0])` then `qc.h(q)`"),
        ("`x out;` in `oracle`", "`oracle.x(out)` in `oracle`"),
        ("`ctrl(2) @ z`, `[1:3]`, `bit[2] c;`", '`ZGate().control(2)`, `range(1, 4)`, `c = ClassicalRegister(2, "c")`'),
        ("`if (c[0]) { x q[1]; }`", "`with qc.if_test((c[0], 1)): qc.x(q[1])`"),
        (
            "Try:\ngate oracle a, out { x out; }",
            'Try:\noracle = QuantumCircuit(2, name="oracle")\na, out = oracle.qubits\noracle.x(out)',
        ),
        ("`011`, `q[0]`, `ry(pi/2)`, `qc.h(0)`, `a b; c d`, `course check`", None),
    ],
)
def test_quoted_code(text, python):
    assert Converter(["gate oracle x0, out { }"]).text(text) == (python or text)


def test_a_question_about_a_line_keeps_its_numbers():
    circuit = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n\nqubit[2] q;\nbit[2] c;\n\n'
    circuit += "for int i in [0:1] { ry(pi) q[i]; }\nc = measure q;\n"
    python = Converter(keeps_lines=True).text(circuit)
    assert [op.site.line for op in read(python).ops] == [7, 7, 8, 8] and in_real_qiskit(python).size() == 4


@pytest.mark.parametrize(
    ("exercise_id", "typed"),
    [
        ("1-1-a", "qc.x(0)"),
        ("1-1-a", "```python\n  qc.x(q[0])\n  qc.measure(0, 0)\n```"),
        ("1-1-a", "qc.x(0)\nqc.measure_all()\nqc.draw()"),
        ("3-3-a", "qc.h(0)"),
        ("5-1-a", "for k in range(3):\n    qc.cx(0, k) if k else qc.h(0)"),
    ],
)
def test_gates_alone_go_into_the_starter(exercise_id, typed):
    exercise = next(each for _, _, each in course("core").places() if each.id == exercise_id)
    assert verdict(load_completed(in_starter(typed, exercise.starter, exercise.solution), 24), exercise, "core") is None
