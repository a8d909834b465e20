"""From `course new` to a learner's progress."""

import base64
import json
import os
import shutil
from pathlib import Path

import pytest

from curriculum.loading import BUILT_IN
from tests.computer import RIGHT, circuit
from tutor.domain.history import History
from tutor.domain.progress import CourseStatus, progress_of
from tutor.storage.courses import Courses
from tutor.usecases.authoring import new_course
from workers.refusal import Refusal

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
    assert "course.yaml:1" in server.refused("unknown_lesson", "get_lesson", module_id=1, course="broken")["message"]

    assert server.call("check_exercise", exercise_id="my-course/1-1-a", circuit=FOUR_WAYS)["passed"]
    assert server.call("get_hint", exercise_id="my-course/1-2-a")["levels"] == 2
    for name, answer in (("1-1-a", RIGHT["1-1-a"]), ("1-1-b", RIGHT["2-1-a"])):
        exercise = server.call("get_lesson", module_id=1, course="course-original")["exercise"]
        assert exercise["id"] == f"course-original/{name}"
        assert not server.call("check_exercise", exercise_id=exercise["id"], circuit=exercise["starter"])["passed"]
        assert server.call("check_exercise", exercise_id=exercise["id"], circuit=answer)["passed"]
    assert server.call("get_lesson", module_id=1, course="course-original")["module_completed"]
    server.refused("solution_locked", "get_solution", exercise_id="course-original/1-1-a")
    assert len(json.loads(computer.command("course", "check", FORMATS / "course-original", "--json"))["unproved"]) == 2

    computer.command("admin", "replay")
    computer.command("admin", "verify")
    assert server.call("get_progress", course="my-course")["solved"] == ["my-course/1-1-a"]
    computer.command("admin", "reset", "--course", "my-course", "--yes", courses=folders)
    assert [
        server.call("get_progress", course=name)["percent_complete"] for name in ("my-course", "course-original")
    ] == [0, 100]


def test_a_lesson_may_be_reading_alone_with_latex_an_image_and_links(computer):
    server = computer.serve(courses=str(FORMATS / "course-2"), lang="en")
    reply = server.request("tools/call", name="get_lesson", arguments={"module_id": 1, "course": "coins"})
    reading, (_, image) = reply["structuredContent"], reply["content"]
    assert r"$|0\rangle$" in reading["concept"] and "lesson 2" in reading["next_step"]
    assert not {"exercise", "example_circuit", "explore"} & reading.keys()
    assert base64.b64decode(image["data"]) == (FORMATS / "course-2" / "images" / "bars.png").read_bytes()
    assert [tuple(link.values()) for link in reading["links"]] == [("coins", 1, 2), ("core", 2, 2)]
    for exercise, answer in (("coins/1-2-a", FOUR_WAYS), ("coins/1-2-b", circuit("h q; z q; h q;", 1))):
        assert server.call("check_exercise", exercise_id=exercise, circuit=answer)["passed"]
    assert server.call("get_lesson", module_id=1, course="coins")["module_completed"]


def test_a_terminal_spells_a_lesson_out_with_all_its_exercises(computer):
    settings = {"courses": str(FORMATS / "course-2"), "lang": "en"}
    reading = computer.command("lesson", "1", "1", "--course", "coins", **settings)
    assert "(|0⟩ + |1⟩)/√2" in reading and "[Image: Two bars" in reading and "Example" not in reading
    tasks = computer.command("lesson", "1", "2", "--course", "coins", **settings)
    assert "coins/1-2-a" in tasks and "coins/1-2-b" in tasks


def test_a_malformed_course_troubles_no_other(tmp_path):
    contents = ['{"modules": null}', '{"modules": 3}', '{"id": {}, "modules": [null]}', "[" * 100_000, "9" * 5000, ""]
    for index, content in enumerate(contents):
        (tmp_path / f"{index}.json").write_text(content)
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    paths = [*sorted(tmp_path.iterdir()), tmp_path / ("long" * 100), FORMATS / "course-2"]
    offer = Courses(paths).offer()
    assert list(offer.courses) == [*BUILT_IN, "coins"] and len(offer.broken) == len(paths) - 1


def test_a_teachers_course_outlives_a_later_built_in_course_of_its_id(monkeypatch):
    monkeypatch.setitem(BUILT_IN, "coins", BUILT_IN["advanced"])
    courses = Courses([FORMATS / "course-2"])
    assert courses.exercise("coins/1-2-b").lesson.id == 2 and not courses.offer().broken


def test_a_new_course_that_could_not_be_written_can_be_tried_again(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        with pytest.raises(Refusal) as refused:
            new_course(tmp_path / "mine")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert refused.value.code == "storage_error" and new_course(tmp_path / "mine") == "mine"


def test_reading_neither_earns_a_badge_nor_opens_a_lock(tmp_path):
    course = json.loads((FORMATS / "course-original" / "curriculum.json").read_bytes())
    reading = {"title": "Reading", "lessons": [{"id": 1, "title": "Read", "concept": "Words."}]}
    first, second = reading | {"id": 2}, reading | {"id": 3}
    for name, modules in (("mixed", [*course["modules"], first, second]), ("book", [first])):
        (tmp_path / f"{name}.json").write_text(json.dumps({"id": name, "modules": modules}))
    courses = Courses(list(tmp_path.iterdir()))
    mixed, book = (
        progress_of(CourseStatus(History(), courses.outline(name), False), courses.offer())
        for name in ("mixed", "book")
    )
    assert [module.status for module in mixed.modules] == ["in_progress", "locked", "locked"]
    assert (book.current_module, book.percent_complete, book.badges) == (2, 0, [])
