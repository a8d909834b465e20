"""Asking and answering, through the tools."""

import json
from dataclasses import replace
from pathlib import Path

import anyio

from tests.computer import RIGHT, WRONG
from tutor.admin import log, transfer, verify

SAMPLE = Path(__file__).parents[2] / "formats" / "export-1-questions.jsonl"


async def types_in(storage):
    return [event.type async for event in log.whole_log(storage.store)]


async def test_a_lesson_predicts_first_and_brings_back_what_was_missed(sitting):
    async with sitting() as learner:
        assert (await learner.call("get_lesson", course="sums", module_id=1))["predict_first"]
        prompts = []
        while not (question := await learner.ask())["done"]:
            prompts.append(question["prompt"])
            await learner.answer(question, right=len(prompts) != 2)
        assert [prompt[:5] for prompt in prompts] == ["Guess", "First", "Secon", "First"] and len(set(prompts)) == 4
        assert question["message"] and question["next_review"]
        assert (await learner.call("get_lesson", course="sums", module_id=1))["questions_left"] == 0
        await learner.refused("module_locked", "get_question", course="sums", module_id=2)
        await learner.refused("module_locked", "get_question", course="sums", module_id=2, mode="practice")
        await learner.refused("unknown_lesson", "get_question", course="sums", module_id=1, lesson_id=9)
        await learner.refused("invalid_argument", "get_question", mode="exam")


async def test_a_missed_prediction_comes_back_as_an_ordinary_question(sitting):
    async with sitting() as learner:
        prediction = await learner.ask()
        assert prediction["before"]
        await learner.answer(prediction, right=False)
        lesson = await learner.call("get_lesson", course="sums", module_id=1)
        assert (lesson["predict_first"], lesson["questions_left"]) == (False, 3)
        for _ in range(2):
            await learner.answer(await learner.ask())
        again = await learner.ask()
        assert again["prompt"] == prediction["prompt"] and "before" not in again


async def test_a_question_outlives_a_restart_and_an_edit_of_its_course(sitting, sums):
    async with sitting() as learner:
        question = await learner.ask("practice")
        assert await learner.ask("practice") == question
        assert not {"key", "right_answer", "slips", "explanation"} & question.keys()
    file = sums / "curriculum.json"
    file.write_text(file.read_text(encoding="utf-8").replace("a + b", "a - b"), encoding="utf-8")
    async with sitting() as learner:
        assert await learner.ask("practice") == question
        await learner.answer(question)
        assert (await learner.ask("practice"))["prompt"] != question["prompt"]


async def test_a_question_has_one_verdict_even_under_concurrent_calls(sitting):
    async with sitting() as one, sitting() as other:
        told = []

        async def note(call):
            told.append(await call)

        async with anyio.create_task_group() as calls:
            for learner in (one, other) * 2:
                calls.start_soon(note, learner.ask())
        assert all(each == told[0] for each in told)
        question_id, told = told[0]["question_id"], []
        async with anyio.create_task_group() as calls:
            for learner, answer in zip((one, other) * 2, "12?1", strict=True):
                calls.start_soon(note, learner.call("answer_question", question_id=question_id, answer=answer))
        assert all(each == told[0] for each in told)
        assert await one.call("answer_question", question_id=question_id, answer="unreadable") == told[0]
        assert await types_in(one.storage) == ["QuestionAsked", "QuestionAnswered"]


async def test_an_unreadable_answer_costs_nothing_and_a_stranger_gets_nothing(sitting):
    async with sitting() as learner:
        question_id = (await learner.ask())["question_id"]
        for answer in ("", "one", "1/2i", "1" * 5000, "\ud800"):
            await learner.refused("invalid_argument", "answer_question", question_id=question_id, answer=answer)
        await learner.refused("unknown_question", "answer_question", question_id="nothing", answer="1")
        assert await types_in(learner.storage) == ["QuestionAsked"]
        assert (await learner.call("answer_question", question_id=question_id, answer=1))["correct"]
        learner.caller = replace(learner.caller, learner="stranger")
        await learner.refused("unknown_question", "answer_question", question_id=question_id, answer="1")


async def test_practice_goes_to_the_weakest_skill(sitting):
    async with sitting() as learner:
        await learner.answer(await learner.ask(module_id=1, lesson_id=1))
        await learner.answer(await learner.ask(module_id=1, lesson_id=2), right=False)
        asked = []
        for right in (False, True, True, True, True):
            asked.append(await learner.ask("practice"))
            await learner.answer(asked[-1], right)
        assert [each["skill"][-3:] for each in asked] == ["s12", "s12", "s11", "s12", "s11"]
        assert len({(each["skill"], each["prompt"]) for each in asked}) == 5


async def test_a_test_opens_its_module_and_the_next_at_eighty_percent(sitting):
    async def sit(learner, wrong):
        lessons = []
        while not (question := await learner.ask("test", module_id=2))["done"]:
            assert question["test"] == {"size": 5, "answered": len(lessons), "right": max(0, len(lessons) - wrong)}
            verdict = await learner.answer(question, right=len(lessons) >= wrong)
            lessons.append(question["lesson_id"])
        assert lessons == [1, 2, 1, 2, 1] and verdict["test"] == question["test"]
        return question["test"]["passed"]

    async with sitting() as learner:
        assert "test 2" in await learner.refused("module_locked", "get_lesson", course="sums", module_id=2)
        assert not await sit(learner, wrong=2)
        assert await learner.statuses() == ["in_progress", "locked", "locked", "locked"]
        learner.wait(days=5)
        assert (await learner.ask("review"))["done"]
        assert await sit(learner, wrong=1)
        assert await learner.statuses() == ["in_progress", "in_progress", "in_progress", "locked"]
        assert (await learner.ask("test", module_id=2))["done"]
        progress = await learner.call("get_progress", course="sums")
        assert (progress["current_module"], progress["solved"]) == (3, [])
        history = await learner.storage.histories.read("default")
        assert [(test.right, test.passed) for test in history.tests_of("sums", 2).values()] == [(3, False), (4, True)]
        await log.reset(learner.storage, learner.caller, "sums", 2)
        assert (await learner.statuses())[1:3] == ["locked", "locked"]
        await log.undo_reset(learner.storage, learner.caller)
        assert (await learner.statuses())[1:3] == ["in_progress", "in_progress"]


async def test_a_reset_hides_answers_and_open_questions_until_it_is_undone(sitting):
    async with sitting(unlock_all=True) as learner:
        for module_id in (1, 2):
            await learner.answer(await learner.ask(module_id=module_id))
        before, pending = await learner.skills(), await learner.ask(module_id=1)
        await log.reset(learner.storage, learner.caller, "sums", 1)
        assert [(await learner.skills())[skill]["level"] for skill in ("s11", "s21")] == ["new", "learning"]
        assert (await learner.ask(module_id=1))["before"]
        await learner.answer(pending)
        assert (await learner.skills())["s11"]["level"] == "new"
        await log.undo_reset(learner.storage, learner.caller)
        assert await learner.skills() == before
        assert (await verify.verify(learner.storage, learner.caller)).ok


async def test_an_open_question_travels_and_two_copies_give_one_verdict(sitting, tmp_path):
    file = tmp_path / "export.jsonl"
    async with sitting() as here, sitting("elsewhere", "pupil") as there:
        question = await here.ask()
        await transfer.export(here.storage, file)
        await transfer.import_(there.storage, file, "pupil")
        assert await there.ask() == question
        first = await there.answer(question, right=False)
        await here.answer(question)
        await transfer.export(here.storage, file)
        await transfer.import_(there.storage, file, "pupil")
        assert await there.call("answer_question", question_id=question["question_id"], answer="1") == first
        assert [each["passed"] for each in (await there.call("list_attempts"))["attempts"]] == [False]
        assert (await verify.verify(there.storage, there.caller)).ok


async def test_a_pass_after_the_solution_is_marked_and_masters_nothing(sitting):
    async with sitting() as learner:
        for exercise_id, looks in (("sums/1-1-a", True), ("sums/1-2-a", False)):
            await learner.call("check_exercise", exercise_id=exercise_id, circuit=WRONG)
            await learner.call("get_hint", exercise_id=exercise_id)
            for _ in range(2):
                if looks:
                    await learner.call("get_solution", exercise_id=exercise_id)
                await learner.call("check_exercise", exercise_id=exercise_id, circuit=RIGHT["1-1-a"])
                await learner.call("get_solution", exercise_id=exercise_id)
                learner.wait(days=2)
        progress = await learner.call("get_progress", course="sums")
        assert (len(progress["solved"]), progress["solved_with_solution"]) == (2, ["sums/1-1-a"])
        assert {skill["level"] for skill in (await learner.skills()).values()} == {"new"}


async def test_attempts_are_listed_newest_first_with_their_diagnoses(sitting):
    async def listed(**filters):
        return [each["answer"] for each in (await learner.call("list_attempts", **filters))["attempts"]]

    async with sitting() as learner:
        circuits = ["x q[0", WRONG, RIGHT["1-1-a"]]
        await learner.refused("invalid_circuit", "check_exercise", exercise_id="1-1-a", circuit=circuits[0])
        for circuit in circuits[1:]:
            learner.wait(days=3)
            await learner.call("check_exercise", exercise_id="1-1-a", circuit=circuit)
        await learner.answer(await learner.ask(), right=False)
        await learner.ask()
        attempts = (await learner.call("list_attempts"))["attempts"]
        assert [each["answer"] for each in attempts] == ["2", *reversed(circuits)]
        codes = [each.get("diagnosis", {}).get("code") for each in attempts]
        assert codes == ["mismatch", None, "missing_gate", "invalid_circuit"] and attempts[0]["right_answer"] == "1"
        assert await listed(passed=False, since="2027-03-03") == ["2", WRONG]
        assert await listed(course="sums") == ["2"] and len(await listed(exercise_id="1-1-a")) == 3
        page = await learner.call("list_attempts", limit=3)
        await learner.answer(await learner.ask())
        rest = await learner.call("list_attempts", cursor=page["next_cursor"])
        assert page["attempts"] + rest["attempts"] == attempts and "next_cursor" not in rest
        for faulty in ({"cursor": "nowhere"}, {"since": "last week"}, {"limit": 0}):
            await learner.refused("invalid_argument", "list_attempts", **faulty)


async def test_searching_minds_neither_case_nor_accents(sitting):
    async def found(query):
        return (await learner.call("search_lessons", query=query))["matches"]

    async with sitting() as learner:
        assert await found("ELEMENT neutre") == await found("e\u0301lément NEUTRE") != []
        assert "Élément" in (await found("element neutre"))[0]["excerpt"]
        excerpts = [match["excerpt"] for match in await found("tensor product")]
        assert any("\\otimes" in each for each in excerpts)
        assert not any(each.count("$") % 2 or each.count("`") % 2 or "lesson:" in each for each in excerpts)
        assert "eleport" in (await found("What is teleportation?"))[0]["title"]
        assert await found("How does Grover work?") == await found("Grover") != []
        assert (
            await found("|+>")
            and "GHZ" in (await found("the GHZ state"))[0]["title"]
            and not await found("giraffe")
            and not await found("(.*[")
        )
        await learner.refused("invalid_argument", "search_lessons", query="  ")


async def test_the_stored_sample_of_questions_still_opens_and_grades(sitting):
    lines = [json.loads(line) for line in SAMPLE.read_text(encoding="utf-8").splitlines()]
    async with sitting() as learner:
        await transfer.import_(learner.storage, SAMPLE)
        history = await learner.storage.histories.read("default")
        assert [(test.right, test.closed) for test in history.tests_of("sample", 1).values()] == [(0, True)]
        asked = [line["data"] for line in lines if line["data"].get("question_id") in history.answers.open]
        assert len({each["variant"]["kind"] for each in asked}) == 7
        for each in asked:
            answer = each["variant"]["right_answer"]
            assert (await learner.call("answer_question", question_id=each["question_id"], answer=answer))["correct"]
        assert (await verify.verify(learner.storage, learner.caller)).ok
