"""Every question of every built-in course, and of the manual."""

import functools
import math
import re
from pathlib import Path
from random import Random

import numpy as np
import pytest
import yaml

from curriculum.built_in import outlines
from curriculum.catalogue import LANGUAGES, speaking
from curriculum.course import Lesson
from curriculum.loading import BUILT_IN, CourseSource
from tests.workers.questions import oracle
from workers.questions.asking import draw, mark
from workers.questions.preview import longest_is_right
from workers.questions.scope import Scope
from workers.questions.soundness import shown, variants_of
from workers.refusal import Refusal

USUAL_KEYS = {"probabilities": "chances", "state": "state", "matrix": "unitary"}
MODULES = [(name, index) for name, outline in outlines("fr").items() for index in range(len(outline.modules))]


@functools.cache
def course(name, language):
    return CourseSource(BUILT_IN[name]).load(language)


def as_array(numbers):
    return np.array(numbers) @ [1, 1j]


def assert_agrees(question, variant):
    parameters = question.parameters(variant.number)
    circuit = variant.right_answer if variant.kind == "circuit" else variant.mended or variant.circuit
    evaluate = oracle.Oracle(question, parameters, circuit)
    place = f"{question.id} {parameters}"
    if variant.key:
        wanted = evaluate(question.key or USUAL_KEYS[question.kind]).array
        assert np.allclose(as_array(variant.key), wanted, rtol=1e-9, atol=1e-9), place
    elif variant.options:
        scope = Scope(question, parameters)
        right = {scope.text(option.text).strip() for option in question.options if evaluate(option.right)}
        assert {option.text for option in variant.options if option.right} == right, place
    elif variant.kind == "circuit" and question.goal:
        criteria = variant.criteria
        if question.goal == "probabilities":
            found = oracle.chances(circuit)
            assert np.allclose(
                [found[int(bits, 2)] for bits in criteria["distribution"]], [*criteria["distribution"].values()]
            ), place
        else:
            field, calculate = (
                ("unitary", oracle.unitary) if question.goal == "operator" else ("statevector_check", oracle.state)
            )
            assert is_parallel(as_array(criteria[field]), calculate(circuit)), place
    elif variant.kind == "line" and variant.goal != "text" and runs(variant.circuit):
        calculate = {"probabilities": oracle.chances, "state": oracle.state, "operator": oracle.unitary}[variant.goal]
        assert not is_parallel(calculate(variant.circuit), calculate(variant.mended)), place


def runs(circuit):
    try:
        oracle.load(circuit)
    except Refusal:
        return False
    return True


def is_parallel(one, other):
    return one.shape == other.shape and np.isclose(
        abs(np.vdot(one, other)), np.linalg.norm(one) * np.linalg.norm(other), rtol=1e-9
    )


@pytest.mark.parametrize(("name", "index"), MODULES)
def test_keys_agree_with_qiskit_and_numpy_over_twenty_variants(name, index):
    for lesson in course(name, "fr").modules[index].lessons:
        for question in lesson.standalone_questions:
            variants = list(variants_of(question, 20))
            assert variants
            for variant in variants:
                assert_agrees(question, variant)


# A puzzle is its exercise, and has just one question, for reviews.
@pytest.mark.parametrize(("name", "index"), [(name, index) for name, index in MODULES if name != "puzzles"])
def test_a_lesson_asks_three_questions_of_two_kinds_with_a_prediction_and_a_family(name, index):
    def is_large_family(question):
        seen = set()
        return any(seen.add(shown(variant)) or len(seen) == 20 for variant in variants_of(question, 200))

    module = course(name, "fr").modules[index]
    asked_about = {each.skill for _, lesson in course(name, "fr").lessons() for each in lesson.standalone_questions}
    for lesson in module.lessons:
        questions = sorted(lesson.standalone_questions, key=lambda question: -question.combinations())
        assert len(questions) >= 3 and len({question.kind for question in questions}) >= 2, lesson.title
        assert any(question.before for question in questions) and any(map(is_large_family, questions)), lesson.title
        assert {skill.id for skill in lesson.skills} <= asked_about, lesson.title


def test_the_manuals_examples_are_sound_and_cover_every_kind():
    page = (Path(__file__).parents[3] / "docs" / "questions.md").read_text(encoding="utf-8")
    written = yaml.load("".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)), yaml.BaseLoader)
    example = 'OPENQASM 3.0;\ninclude "stdgates.inc";\nqubit q;\nbit c;\nh q;\nc = measure q;\n'
    lesson = Lesson(id=1, title="Title", concept="Concept", example_circuit=example, **written)
    assert len({question.kind for question in lesson.questions}) == 7
    for question in lesson.standalone_questions:
        for variant in variants_of(question, 20):
            assert_agrees(question, variant)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_translation_changes_no_key(name):
    lessons = [[lesson for module in course(name, each).modules for lesson in module.lessons] for each in LANGUAGES]
    for french, english in zip(*lessons, strict=True):
        for pair in zip(french.standalone_questions, english.standalone_questions, strict=True):
            one, other = (draw(question, None, seed=1) for question in pair)
            assert one.key == other.key and one.criteria == other.criteria, (french.title, pair[0].id)
            assert [each.right for each in one.options or ()] == [each.right for each in other.options or ()]
            assert one.prompt != other.prompt, (french.title, pair[0].id)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_option_and_the_longest_do_no_better_than_chance(language):
    chance = Random(0)
    questions = [
        question
        for name in BUILT_IN
        for module in course(name, language).modules
        for lesson in module.lessons
        for question in lesson.standalone_questions
        if question.kind == "choice" and not question.several
    ]
    with speaking(language):
        variants = [draw(question, None, chance.getrandbits(32)) for question in questions for _ in range(6)]
    odds = [1 / len(variant.options) for variant in variants]
    spread = math.sqrt(sum(each * (1 - each) for each in odds))
    assert sum(mark(variant, "a").correct for variant in variants) <= sum(odds) + 3 * spread
    # Lengths are the authors' doing, not the shuffle's, so the draws of one question are not independent.
    assert sum(map(longest_is_right, variants)) <= sum(odds) + spread
