"""Assignments, deadlines and grades."""

import asyncio
import csv
import io
import json
import re
import zipfile
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from eventstore.records import StoredEvent
from tests.computer import BELL, RIGHT, WRONG, circuit
from tests.school.campus import archive_of, exam_files, in_hours
from tutor.admin import log
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.school.work.coursework import Coursework, Courseworks
from tutor.school.work.drafts import local_time
from tutor.school.work.grades import grade
from tutor.school.work.terms import Item, Terms
from tutor.settings import Settings
from tutor.usecases.check import check_exercise


def double(question):
    return str(2 * int(re.search(r"\d+", question["prompt"])[0]))


def test_what_is_assigned_is_unlocked_once_it_opens(room):
    student = room.students[0]
    assignment = room.assign({"exercise 4-1-a": 2}, opens=in_hours(0.5))
    assert student.call("check_exercise", 403, exercise_id="4-1-a", circuit=BELL)["code"] == "module_locked"
    (coming,) = student.ask("GET", "/me/assignments")["assignments"]
    assert coming["state"] == "coming" and "items" not in coming and "assignments" not in student.call("get_progress")
    room.assign({"exercise 4-1-a": 2}, assignment)
    assert student.call("get_progress")["assignments"][0]["unsolved"] == ["4-1-a"]
    student.call("get_lesson", module_id=4)
    student.call("get_lesson", 403, module_id=5)
    assert student.call("check_exercise", exercise_id="4-1-a", circuit=BELL)["passed"]
    assert student.ask("GET", "/me/assignments")["assignments"][0]["grade"]["points"] == 2
    assert room.teacher.call("get_solution", exercise_id="7-1-a")["circuit"]


def test_late_work_earns_nothing_until_an_extension_covers_it(room):
    student = room.students[0]
    assignment = room.assign({"exercise 1-1-a": 3}, deadline=in_hours(-0.5))
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    extension = f"/assignments/{assignment}/extensions/{student.id}"
    for deadline, expected in (
        (None, ("late", 0)),
        (in_hours(-0.1), ("late", 0)),
        (in_hours(1), ("done", 3)),
        (None, ("late", 0)),
    ):
        room.ask("PUT", extension, {"deadline": deadline})
        found = room.grade(student, assignment)
        assert (found["items"][0]["status"], found["points"]) == expected
    room.ask("PUT", extension, {"deadline": in_hours(-0.9)}, 400)


def test_each_student_draws_once_and_a_test_is_one_sitting(room):
    exam = room.upload_exam()
    assignment = room.assign({f"question {exam}/1-1/double": 1, f"test {exam}/2": 5})
    prompts = []
    for student, rights in zip(room.students, ([True, True, False], [False, True, True]), strict=True):
        prompts.append([])
        for right in rights:
            question = student.call("get_question", assignment_id=assignment)
            in_french = student.ask("POST", "/api/tools/get_question?lang=fr", {"mode": "assignment"})
            assert in_french["question_id"] == question["question_id"]
            prompts[-1].append(question["prompt"])
            student.call(
                "answer_question", question_id=question["question_id"], answer=double(question) if right else "?"
            )
            again = student.call("answer_question", question_id=question["question_id"], answer=double(question))
            assert again["correct"] == right
        assert student.call("get_question", assignment_id=assignment)["done"]
    assert prompts[0] != prompts[1]
    assert [room.grade(each, assignment)["points"] for each in room.students] == [3.5, 5]
    assert room.ask("GET", "/grades?semicolons").count(";3,5\r\n") == 1


def test_the_time_of_sending_counts_and_not_that_of_the_verdict():
    deadline = datetime(2027, 1, 10, 12, tzinfo=UTC)
    items = [Item(kind="exercise", id="a"), Item(kind="exercise", id="b"), Item(kind="question", id="core/1-1/q")]
    terms = Terms(
        title="T",
        items=items,
        modules=[],
        opens=deadline - timedelta(1),
        deadline=deadline,
        hints="usual",
        solutions="usual",
    )
    answer = {"course": "core", "module": 1, "lesson": 1, "question": "q", "assignment_id": "x", "result": {}}
    work = Coursework()
    for version, (kind, seconds, data) in enumerate(
        [
            ("ExerciseSubmitted", 0, {"job_id": "1", "exercise_id": "a"}),
            ("ExerciseSubmitted", 0.001, {"job_id": "2", "exercise_id": "a"}),
            ("ExerciseSubmitted", 0.001, {"job_id": "3", "exercise_id": "b"}),
            ("ExercisePassed", 5, {"job_id": "2"}),
            ("ExercisePassed", 6, {"job_id": "3"}),
            ("ExercisePassed", 90, {"job_id": "1"}),
            ("QuestionAnswered", 95, answer | {"correct": True, "sent": deadline.isoformat()}),
            ("QuestionAnswered", 96, answer | {"correct": False, "sent": deadline.isoformat()}),
        ],
        1,
    ):
        time = (deadline + timedelta(seconds=seconds)).isoformat()
        work.add(StoredEvent(str(version), version, "s", version, kind, 1, time, data))
    assert [(item.status, item.points) for item in grade("x", terms, work).items] == [
        ("done", 1),
        ("late", 0),
        ("done", 1),
    ]


@pytest.mark.parametrize(
    ("written", "in_utc"),
    [
        ("2027-01-15T23:59", "2027-01-15T22:59"),
        ("2027-07-15T23:59", "2027-07-15T21:59"),
        ("2027-03-28T02:30", "2027-03-28T01:30"),  # Skipped.
        ("2027-10-31T02:30", "2027-10-31T01:30"),  # Repeated.
        ("2027-01-15T12:00-05:00", "2027-01-15T17:00"),
    ],
)
def test_a_deadline_is_in_the_class_s_time_zone(written, in_utc):
    assert local_time(written, ZoneInfo("Europe/Paris")).isoformat() == f"{in_utc}:00+00:00"


def test_an_unsound_assignment_is_refused_with_its_cause(room):
    room.assign({"exercise 1-1-a": 1}, title="Taken")
    for items, terms, words in (
        ({}, {}, "at least one"),
        ({"exercise 9-9-z": 1}, {}, "9-9-z"),
        ({"question core/1-1/predict": 1}, {}, "cannot be assigned"),
        ({"question core/1-1/count-flips": 1, "test core/1": 1}, {}, "module's test"),
        ({"exercise 1-1-a": -1}, {}, "points"),
        ({"exercise 1-1-a": 1}, {"deadline": in_hours(-2)}, "after the opening"),
        ({"exercise 1-1-a": 1}, {"deadline": "2090-01-01"}, "with a time"),
        ({"exercise 1-1-a": 1}, {"title": "Taken"}, "another title"),
    ):
        assert words in room.assign(items, status=400, **terms)["message"]


def test_the_teacher_sees_who_is_stuck_on_which_mistake(room):
    stuck, fine = room.students
    for student in (stuck, stuck, stuck, fine):
        told = student.call("check_exercise", exercise_id="1-1-a", circuit=WRONG)["diagnosis"]
    stuck.call("check_exercise", 422, exercise_id="1-2-a", circuit=circuit("oops q;"))
    fine.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    overview, name = room.ask("GET", "/overview"), told.get("misconception", told["code"])
    assert [
        (each["student_id"], each["exercise_id"], each["tries"], each["mistake"]) for each in overview["stuck"]
    ] == [(stuck.id, "1-1-a", 3, name)]
    assert [(each["mistake"], len(each["student_ids"])) for each in overview["mistakes"]] == [
        (name, 2),
        ("invalid_circuit", 1),
    ]
    cells = {
        row["id"]: [(each["status"], each["tries"]) for each in row["exercises"][:2]] for row in overview["students"]
    }
    assert cells == {stuck.id: [("trying", 3), ("trying", 1)], fine.id: [("done", 2), ("untried", 0)]}


def test_the_grade_sheet_keeps_names_as_text(campus, room):
    names = ["=1+1", "@SUM(A1)", "-2", "007", 'Zoé "Z", fille;=cmd()', "Jean-Luc O'Neil"]
    roster = io.StringIO()
    csv.writer(roster).writerows(
        [("email", "name"), *((f"{n}.{room.id}@example.org", name) for n, name in enumerate(names))]
    )
    room.ask("POST", "/students", {"text": roster.getvalue()})
    student = room.students[0]
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    plain = {
        row["email"]: row for row in csv.DictReader(room.ask("GET", "/grades").removeprefix("\ufeff").splitlines())
    }
    assert (plain[student.email]["1-1-a"], plain[student.email]["1-2-a"]) == ("1", "0")

    room.assign({"exercise 1-1-a": 1.5, "exercise 1-2-a": 1}, title="+Week 1")
    printed = campus.command("school", "grades", room.name)
    assert room.ask("GET", "/grades").splitlines() == ("\ufeff" + printed).splitlines()
    heading, *rows = csv.reader(printed.splitlines())
    assert heading == ["email", "name", "'+Week 1"] and [student.email, "", "1.5"] in rows
    assert {row[1] for row in rows} == {"", "'=1+1", "'@SUM(A1)", "'-2", "'007", 'Zoé "Z", fille;\'=cmd()', names[-1]}


def test_a_course_is_kept_only_when_sound_and_never_loses_what_is_assigned(campus, room):
    exam = room.upload_exam()
    files, lesson = exam_files(exam), "my course/modules/1-first/1-flip.yaml"
    assignment = room.assign({f"exercise {exam}/flip": 1})

    def upload(changed, status=200, teacher=room.teacher):
        return teacher.ask("POST", "/courses", {"name": "exam.zip", "file": archive_of(changed)}, status)

    report = upload(files | {lesson: files[lesson].replace("x q[0];", "z q[0];")})
    assert not report["ok"] and report["faults"][0]["file"] == "modules/1-first/1-flip.yaml"
    assert "assignment" in upload(files | {lesson: files[lesson].replace("id: flip", "id: flop")}, 400)["message"]
    assert "already has the id" in upload(files, 400, campus.person("teacher"))["message"]
    assert "0 courses" in upload({"notes.txt": ""}, 400)["message"]
    upload(files | {"big": "0" * (41 << 20)}, 413)
    assert room.students[0].call("get_lesson", course=exam, module_id=1)["title"] == "Flipping"

    assert upload(files | {lesson: files[lesson].replace("Flipping", "Turning"), "../../outside.txt": ""})["ok"]
    assert room.students[0].call("get_lesson", course=exam, module_id=1)["title"] == "Turning"
    assert all(exam in path.parts for path in campus.computer.folder.rglob("outside.txt"))
    room.teacher.ask("DELETE", f"/courses/{exam}", status=400)
    room.ask("DELETE", f"/assignments/{assignment}")
    room.teacher.ask("DELETE", f"/courses/{exam}")
    assert exam not in json.dumps(room.teacher.ask("GET", "/courses"))


def test_a_reset_draws_no_assigned_question_again(campus, room):
    student, exam = room.students[0], room.upload_exam()
    assignment = room.assign({f"question {exam}/1-1/double": 1, f"test {exam}/2": 4})
    while not (question := student.call("get_question", assignment_id=assignment))["done"]:
        campus.operate(lambda storage: log.reset(storage, Caller(student.id, "en")))
        assert student.call("get_question", assignment_id=assignment) == question
        student.call("answer_question", question_id=question["question_id"], answer=double(question))
    assert room.grade(student, assignment)["points"] == 5


def test_a_module_s_own_test_does_not_use_up_the_assigned_sitting(room):
    student, exam = room.students[0], room.upload_exam()
    assignment = room.assign({f"test {exam}/2": 4}, deadline=in_hours(-0.5))
    student.call("get_question", assignment_id=assignment)
    while not (question := student.call("get_question", mode="test", course=exam, module_id=2))["done"]:
        student.call("answer_question", question_id=question["question_id"], answer="?")
    room.ask("PUT", f"/assignments/{assignment}/extensions/{student.id}", {"deadline": in_hours(1)})
    while not (question := student.call("get_question", assignment_id=assignment))["done"]:
        student.call("answer_question", question_id=question["question_id"], answer=double(question))
    assert room.grade(student, assignment)["points"] == 4


def test_a_test_that_takes_the_place_of_a_question_can_earn_all_its_points(room):
    student, exam, assignment = room.students[0], room.upload_exam(), None
    for item in (f"question {exam}/2-1/small", f"test {exam}/2"):
        assignment = room.assign({item: 4}, assignment)
        while not (question := student.call("get_question", assignment_id=assignment))["done"]:
            student.call("answer_question", question_id=question["question_id"], answer=double(question))
        assert room.grade(student, assignment)["points"] == 4


async def test_an_answer_is_dated_before_it_waits_for_a_child(computer):
    storage, caller = personal_storage(Settings(home=computer.home)), Caller("default", "en")
    sent = datetime(2027, 1, 10, 12, tzinfo=UTC)
    # An hour passes at the first wait.
    storage.histories.clock = lambda: sent + timedelta(hours=has_waited.is_set())
    has_waited = asyncio.Event()
    async with open_services(storage, long_lived=False) as services:
        asyncio.get_running_loop().call_soon(has_waited.set)
        await check_exercise(services, caller, "1-1-a", "qc.x(0)")
        work = (await Courseworks(storage.store).of(["default"]))["default"]
    assert work.exercises["1-1-a"].passed == sent


def test_an_archive_whose_unpacking_cannot_be_bounded_is_refused(room):
    file = archive_of(exam_files("squeezed"), zipfile.ZIP_BZIP2)
    assert "ZIP" in room.teacher.ask("POST", "/courses", {"name": "exam.zip", "file": file}, 400)["message"]
