"""A learner who changes language keeps the question that they were asked."""

import json
from dataclasses import replace

import pytest

SIGNS = {"+": ("plus", "plus"), "-": ("moins", "minus"), "*": ("fois", "times"), "/": ("sur", "over")}
CHOICE = {
    "id": "sign",
    "kind": "choice",
    "draw": {"a": "3..900"},
    "prompt": "Which sign doubles <<a>>?",
    "explanation": "A sum.",
    "fr": {"prompt": "Quel signe double <<a>> ?", "explanation": "Une somme."},
    "options": [
        {"text": f"{english} <<a>>", "right": sign == "+", "belief": "sign", "why": "No.", "fr": {"text": french}}
        for sign, (french, english) in SIGNS.items()
    ],
}


def ask_only(sums, question):
    file = sums / "curriculum.json"
    course = json.loads(file.read_text(encoding="utf-8"))
    course["modules"][0]["lessons"][0]["questions"] = [question]
    file.write_text(json.dumps(course), encoding="utf-8")


def speak(learner, language):
    learner.caller = replace(learner.caller, language=language)


@pytest.mark.parametrize("mode", ["lesson", "practice", "test"])
async def test_the_open_question_is_the_same_in_each_language_and_is_answered_once(sitting, mode):
    async with sitting() as learner:
        english = await learner.ask(mode, module_id=1)
        speak(learner, "fr")
        french = await learner.ask(mode, module_id=1)
        assert (french["question_id"], french["prompt"]) == (english["question_id"], english["prompt"])
        assert french["answer_format"] != english["answer_format"]
        await learner.answer(french)
        speak(learner, "en")
        assert (await learner.ask(mode, module_id=1))["prompt"] != english["prompt"]


async def test_a_translated_choice_keeps_its_values_and_its_letters(sitting, sums):
    ask_only(sums, CHOICE)
    async with sitting() as learner:
        for _ in range(4):
            speak(learner, "en")
            english = await learner.ask("practice", module_id=1, lesson_id=1)
            speak(learner, "fr")
            french = await learner.ask("practice", module_id=1, lesson_id=1)
            assert french["prompt"] == f"Quel signe double {english['prompt'].split()[-1][:-1]} ?"
            pairs = zip(french["options"], english["options"], strict=True)
            letters = {(one["text"], other["text"].split()[0]): one["id"] for one, other in pairs}
            assert letters.keys() == set(SIGNS.values())
            right = letters[SIGNS["+"]]
            verdict = await learner.call("answer_question", question_id=french["question_id"], answer=right)
            assert verdict["correct"] and verdict["right_answer"] == right and "Une somme." in verdict["feedback"]


async def test_a_choice_that_took_several_letters_still_does_after_an_edit(sitting, sums):
    ask_only(sums, CHOICE | {"several": True})
    async with sitting() as learner:
        question = await learner.ask()
    ask_only(sums, CHOICE)
    async with sitting() as learner:
        speak(learner, "fr")
        verdict = await learner.call("answer_question", question_id=question["question_id"], answer="a, b")
        assert not verdict["correct"]


@pytest.mark.parametrize(
    ("old", "new"), [("a + b", "a + b + 1"), ("a + b", "1/0"), ('"first"', '"renamed"'), ("modules", "")]
)
async def test_after_an_edit_of_its_course_a_question_stays_as_it_was_asked(sitting, sums, old, new):
    async with sitting() as learner:
        await learner.answer(await learner.ask())
        question = await learner.ask()
    file = sums / "curriculum.json"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    async with sitting() as learner:
        speak(learner, "fr")
        assert "It is" in (await learner.answer(question))["feedback"]
