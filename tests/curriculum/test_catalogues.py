"""No text is missing in either language."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import tutor
import workers
from curriculum.catalogue import LANGUAGES, MESSAGES, percent, say, speaking
from curriculum.loading import BUILT_IN, CourseSource
from tutor.tools import TOOLS

TOPICS = sorted({file.stem for file in MESSAGES.glob("*/*.ftl")})
SOURCE = "\n".join(
    file.read_text(encoding="utf-8")
    for folder in (Path(tutor.__file__).parent, Path(workers.__file__).parent, MESSAGES.parent)
    for file in folder.rglob("*.py")
)


def messages(language, topic):
    """Each key with the variables that its text uses."""
    text = (MESSAGES / language / f"{topic}.ftl").read_text(encoding="utf-8")
    entries = parse(text).body
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {each.id.name: set(re.findall(r"\{\s*\$([\w-]+)", text[each.span.start : each.span.end])) for each in found}


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_messages_with_the_same_variables(topic):
    french = messages("fr", topic)
    assert french == messages("en", topic)
    for language in LANGUAGES:
        with speaking(language):
            for key, names in french.items():
                assert key.startswith(f"{topic}-") and say(key, **dict.fromkeys(names, 2)).strip()


def test_every_key_that_the_source_names_exists():
    known = {key for topic in TOPICS for key in messages("fr", topic)}
    named = set(re.findall(rf"\"((?:{'|'.join(TOPICS)})-[a-z0-9-]*[a-z0-9])\"", SOURCE))
    named |= {
        f"argument-wants-{name.replace('_', '-')}" for tool in TOOLS.values() for name in tool.arguments.model_fields
    }
    assert len(named) > 300
    assert named - known <= {"course-check"}  # A suffix for `help-command-`.


def test_a_percentage_never_rounds_to_impossible_or_certain():
    with speaking("en"):
        assert [percent(p) for p in (0, 1e-5, 0.2534, 0.99999, 1)] == [
            "0%",
            "under 0.1%",
            "25.3%",
            "over 99.9%",
            "100%",
        ]


@pytest.mark.parametrize(("name", "size"), [("core", 18), ("advanced", 54)])
def test_built_in_courses_are_whole_in_both_languages(name, size):
    french, english = (CourseSource(BUILT_IN[name]).load(language) for language in ("fr", "en"))
    assert len(list(french.places())) == size and french.title != english.title
    for gate, words in french.gate_descriptions.items():
        assert words.en.keys() == words.model_fields_set - {"en"}, gate
    for (module, lesson, exercise), (_, translated, same) in zip(french.places(), english.places(), strict=True):
        assert {"title", "summary"} <= module.en.keys()
        assert {"title", "concept", "what_to_observe", "explore"} <= lesson.en.keys()
        assert {"prompt", "hint", "hints", "explanation", "why_it_works"} <= exercise.en.keys()
        circuits = [(lesson.example_circuit, translated.example_circuit), (exercise.starter, same.starter)]
        for one, other in [*circuits, (exercise.solution, same.solution)]:
            assert one != other or not re.search(r"//.*[^\W\d]{4}", one), exercise.id
        assert all(150 <= len(each.concept.split()) <= 380 for each in (lesson, translated)), exercise.id
        assert len(set(exercise.hints)) == len(set(same.hints)) == 3
        assert exercise.other_solutions and sum(bool(wrong.diagnosis) for wrong in exercise.wrong_answers) >= 2


def test_a_long_value_is_said_whole_and_an_endless_one_is_cut():
    cause = "0123456789" * 300
    assert cause in say("sound-invalid", cause=cause)
    endless = say("sound-other-diagnosis", found="angle", stated=cause * 1000, cause="the end")
    assert len(endless) < 13_000 and endless.endswith("the end")
