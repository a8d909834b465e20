"""Skills and reviews, under a simulated clock."""

import json
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

from fsrs import Card, Rating, Scheduler

from tutor.admin import log, transfer, verify
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.domain.memory import memories

START = datetime(2027, 3, 1, 10, tzinfo=UTC)


def folded(*answers):
    """Each answer is its hours after the start, and whether it was right."""
    history = History()
    for number, (hours, right) in enumerate(answers):
        place = {"course": "core", "module": 1, "lesson": 1, "question": "q", "skill": "skill", "mode": "practice"}
        shared = place | {"learner": "default", "question_id": str(number), "stamp": history.next_stamp("here")}
        asked = events.QuestionAsked(**shared, request="", variant={"number": 0, "prompt": ""})
        result = {"feedback": "", "right_answer": ""}
        for event in (asked, events.QuestionAnswered(**shared, prompt="", answer="", correct=right, result=result)):
            history = evolve(history, event, START + timedelta(hours=hours))
    return history


def memory_after(*answers):
    return memories(folded(*answers))["skill"]


def test_mastery_takes_clean_days_apart():
    assert memory_after().level == "new"
    assert memory_after((0, True), (24, True)).level == "mastered"
    assert memory_after((0, True), (1, True), (13, True)).level == "learning"
    # One sitting across midnight.
    assert memory_after((13.9, True), (14.1, True)).level == "learning"
    # Each right answer follows the showing of a key.
    assert memory_after((0, False), (0.1, True), (24, False), (24.1, True)).level == "learning"
    assert memory_after((0, True), (24, True), (300, False)).level == "learning"


def test_the_schedule_is_that_of_fsrs():
    scheduler = Scheduler(enable_fuzzing=False, learning_steps=(), relearning_steps=())
    card, answers = Card(card_id=1, due=START), []
    for right in (True, True, False, True, True, True):
        answers.append(((card.due - START) / timedelta(hours=1), right))
        card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, card.due)
        assert memory_after(*answers).due == card.due


def test_an_answer_always_puts_its_skill_off_and_the_history_stays_small():
    chance, hours, answers = Random(1), 0.0, []
    for _ in range(60):
        hours += chance.choice([0.01, 0.5, 7, 11, 13, 23, 25, 200])
        answers.append((hours, chance.random() < 0.6))
        assert memory_after(*answers).due > START + timedelta(hours=hours)
    history = folded(*((hour / 3, hour % 7 > 0) for hour in range(1500)))
    assert len(history.answers_to("core/1-1/q")) <= 14 and not history.answers.open


def test_answers_imported_out_of_order_give_the_same_schedule():
    answers = [(0, True), (48, False), (72, True), (150, True)]
    assert memory_after(*answers).days == memory_after(*reversed(answers)).days


async def test_ninety_days_bring_back_what_was_failed_sooner_and_survive_a_move(sitting, tmp_path):
    known, failed = "sums/s11", "sums/s12"
    days, prompts = {known: [0], failed: [0]}, []
    async with sitting() as learner:
        await learner.answer(await learner.ask(module_id=1, lesson_id=1))
        await learner.answer(await learner.ask(module_id=1, lesson_id=2), right=False)
        saved = (tmp_path / "home" / "progress.json").read_bytes()
        for day in range(1, 91):
            learner.wait(days=1)
            due, asked = (await learner.call("get_progress")).get("reviews_due", 0), 0
            while not (question := await learner.call("get_question", mode="review"))["done"]:
                days[question["skill"]].append(day)
                prompts.append((question["skill"], question["prompt"]))
                await learner.answer(question, right=question["skill"] == known or len(days[failed]) > 4)
                asked += 1
            assert asked == due and datetime.fromisoformat(question["next_review"]) > learner.time
        assert days[known] == [0, 2, 13, 59] and days[failed][:4] == [0, 1, 2, 3]
        gaps = {skill: [later - earlier for earlier, later in pairwise(each)] for skill, each in days.items()}
        assert all(short < long for short, long in zip(gaps[failed], gaps[known], strict=False))
        assert len(set(prompts)) == len(prompts)
        before, after = json.loads(saved), json.loads((tmp_path / "home" / "progress.json").read_bytes())
        assert after == before | {"questions_answered": 6} and "reviews_due" not in before
        skills = await learner.call("get_skills")
        assert [each["level"] for each in skills["skills"] if each["id"] in days] == ["mastered", "mastered"]
        await transfer.export(learner.storage, tmp_path / "export.jsonl")
    async with sitting("elsewhere", "pupil", learner.time) as moved:
        await transfer.import_(moved.storage, tmp_path / "export.jsonl", "pupil")
        assert await moved.call("get_skills") == skills
        await log.replay(moved.storage, moved.caller)
        assert await moved.call("get_skills") == skills
        assert (await verify.verify(moved.storage, moved.caller)).ok
