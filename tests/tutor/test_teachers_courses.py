"""From `course new` to a learner's progress."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.computer import RIGHT, circuit

FORMATS = Path(__file__).parents[1] / "formats"
FOUR_WAYS = circuit("h q;", 2)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_a_new_course_passes_its_check(computer, language):
    computer.command("course", "new", "Cours d'été", lang=language)
    report = json.loads(computer.command("course", "check", "Cours d'été", "--json"))
    assert report == {"ok": True, "courses": ["Cours-d-été"], "exercises": 2, "faults": []}
    computer.command("course", "new", "Cours d'été", status=2)


def test_a_check_reports_every_fault_with_its_file_and_line(computer):
    file = next((shutil.copytree(FORMATS / "course-1", computer.folder / "mine") / "modules").iterdir())
    text = file.read_text(encoding="utf-8")
    for old, new in [
        ("about 50%", "about 40%"),
        ('{"1": 1}', '{"1": 0.5}'),
        ("          h q[1];\n", ""),
        ("diagnosis: no_measurement", "diagnosis: angle"),
        ('{secret: "x a;"}', '{secret: "xx a;"}'),
    ]:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, encoding="utf-8")
    faults = json.loads(computer.command("course", "check", "mine", "--json", status=1))["faults"]
    assert {fault["file"] for fault in faults} == {str(file.relative_to(computer.folder))}
    assert [text.splitlines()[fault["line"] - 1].strip(" -").partition(":")[0] for fault in faults] == [
        "what_to_observe", "solution", "diagnosis", "probabilities", "criteria",
    ]  # fmt: skip


def test_added_courses_reach_every_tool_and_outlive_their_removal(computer):
    broken = computer.folder / "broken"
    broken.mkdir()
    (broken / "course.yaml").write_text("title: [oops\n")
    folders = os.pathsep.join(
        map(str, [broken, FORMATS / "course-1", FORMATS / "course-original", computer.folder / "gone"])
    )
    server = computer.serve(courses=folders, lang="en")
    listed = {course["id"]: course for course in server.call("get_progress")["courses"]}
    assert [name for name, course in listed.items() if "error" in course] == ["broken", "gone"]
    assert "course.yaml:2" in server.refused("unknown_lesson", "get_lesson", module_id=1, course="broken")["message"]

    assert server.call("check_exercise", exercise_id="my-course/1-1-a", circuit=FOUR_WAYS)["passed"]
    assert server.call("get_hint", exercise_id="my-course/1-2-a")["levels"] == 2
    for name, answer in (("1-1-a", RIGHT["1-1-a"]), ("1-1-b", RIGHT["2-1-a"])):
        exercise = server.call("get_lesson", module_id=1, course="course-original")["exercise"]
        assert exercise["id"] == f"course-original/{name}"
        assert not server.call("check_exercise", exercise_id=exercise["id"], circuit=exercise["starter"])["passed"]
        assert server.call("check_exercise", exercise_id=exercise["id"], circuit=answer)["passed"]
    assert server.call("get_lesson", module_id=1, course="course-original")["module_completed"]
    server.refused("solution_locked", "get_solution", exercise_id="course-original/1-1-a")
    computer.command("course", "check", FORMATS / "course-original")

    computer.command("admin", "replay")
    computer.command("admin", "verify")
    assert server.call("get_progress", course="my-course")["solved"] == ["my-course/1-1-a"]
    computer.command("admin", "reset", "--course", "my-course", "--yes", courses=folders)
    assert [
        server.call("get_progress", course=name)["percent_complete"] for name in ("my-course", "course-original")
    ] == [0, 100]
