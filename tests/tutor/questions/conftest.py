"""A course of sums, whose keys a test can work out from the prompts, and a learner with a clock of their own."""

import json
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from tests.computer import HEADER, RIGHT
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.settings import Settings
from tutor.tools import TOOLS
from workers.refusal import Refusal


def sums_lesson(module, lesson):
    family = {"kind": "number", "draw": {"a": "1..30", "b": "1..30"}, "key": "a + b", "explanation": "It is <<key>>."}
    return {
        "id": lesson,
        "title": f"Sums {module}-{lesson}",
        "concept": "Élément neutre : zéro.",
        "skills": [{"id": f"s{module}{lesson}", "title": "Adding"}],
        "questions": [
            family | {"id": "first", "prompt": "First, <<a>> + <<b>>?"},
            {
                "id": "guess",
                "kind": "number",
                "before": True,
                "prompt": "Guess 0 + 1.",
                "key": 1,
                "explanation": "One.",
            },
            family | {"id": "second", "prompt": "Second, <<a>> + <<b>>?"},
        ],
        "exercises": [
            {
                "id": f"{module}-{lesson}-a",
                "prompt": "Flip it.",
                "starter": HEADER + "qubit q;\nbit c;\nc = measure q;\n",
                "hints": ["Use X."],
                "solution": RIGHT["1-1-a"],
                "criteria": {"qubits": 1, "distribution": {"1": 1}},
            }
        ],
    }


@pytest.fixture
def sums(tmp_path):
    modules = [
        {"id": module, "title": f"Module {module}", "lessons": [sums_lesson(module, lesson) for lesson in (1, 2)]}
        for module in (1, 2, 3, 4)
    ]
    file = tmp_path / "sums" / "curriculum.json"
    file.parent.mkdir()
    file.write_text(json.dumps({"language": "en", "modules": modules}), encoding="utf-8")
    return file.parent


class Learner:
    def __init__(self, services, name, time):
        self.services, self.storage, self.caller, self.time = services, services.storage, Caller(name, "en"), time
        self.storage.histories.clock = lambda: self.time

    def wait(self, **duration):
        self.time += timedelta(**duration)

    async def call(self, tool, **arguments):
        return (await TOOLS[tool].call(self.services, self.caller, arguments)).plain()

    async def refused(self, code, tool, **arguments):
        with pytest.raises(Refusal) as refusal:
            await self.call(tool, **arguments)
        assert refusal.value.code == code, refusal.value.message
        return refusal.value.message

    async def ask(self, mode="lesson", **place):
        return await self.call("get_question", mode=mode, **{"course": "sums"} | place)

    async def answer(self, question, right=True):
        total = sum(map(int, re.findall(r"\d+", question["prompt"]))) + (not right)
        verdict = await self.call("answer_question", question_id=question["question_id"], answer=str(total))
        assert verdict["correct"] == right
        return verdict

    async def skills(self):
        return {
            each["id"].removeprefix("sums/"): each for each in (await self.call("get_skills", course="sums"))["skills"]
        }

    async def statuses(self):
        return [module["status"] for module in (await self.call("get_progress", course="sums"))["modules"]]


@pytest.fixture
def sitting(tmp_path, sums):
    """Opens the tutor afresh, as a restart does."""

    @asynccontextmanager
    async def opened(home="home", name="default", time=datetime(2027, 3, 1, 10, tzinfo=UTC), **settings):
        async with open_services(
            personal_storage(Settings(home=tmp_path / home, courses=(sums,), **settings))
        ) as services:
            yield Learner(services, name, time)

    return opened
