"""Every route and every tool against every role. Both come from their tables, so a new one cannot be forgotten."""

import json
import re

import pytest

from tests.computer import BELL, RIGHT, WRONG, circuit
from tests.school.campus import PASSWORD, Classroom, Person, in_hours
from tests.school.every_tool import calls_of_every_tool
from tutor.school.http import routes
from tutor.school.wiring import School

PRIVATE = circuit("// PRIVATE")
OPEN_TO_STRANGERS = {"/api/openapi.json", *(routes.PREFIX + path for path in routes.FOR_STRANGERS)}
# A body that would be accepted, so that only the caller can be the reason for a refusal.
BODIES = {
    "change_class": {"name": "Renamed", "time_zone": "UTC"},
    "change_code": {"code": "new"},
    "add_students": {"text": "added@example.org"},
    "save_assignment": {"title": "T", "items": [{"kind": "exercise", "id": "1-1-a"}], "deadline": in_hours(9)},
    "extend": {"deadline": in_hours(99)},
}


def filled(path, **ids):
    return re.sub(r"\{(\w+)\}", lambda found: ids.get(found[1], "x"), path)


def tables(campus):
    names = ("accounts", "classes", "members", "assignments", "extensions", "tokens", "uploaded_courses")
    return [campus.sql(f"SELECT * FROM {name}") for name in names]


def test_a_stranger_is_refused_at_every_route_of_the_api(campus, room):
    async def served(storage):
        class Wired:
            pass

        services = Wired()
        services.storage = storage
        return routes.api_routes(School(services, campus.origin))

    every = [(method, route.path) for route in campus.operate(served) for method in route.methods - {"HEAD"}]
    assert len(every) > 40 and {"/api/tools/{name}", "/api/session"} < {path for _, path in every}
    invitation = room.students[0].link.rpartition("/")[2]
    cookie_of_a_token = Person(campus)
    cookie_of_a_token.http.cookies.set("school", room.teacher.token)
    for stranger in (
        Person(campus),
        Person(campus, token="made-up"),
        Person(campus, token=invitation),
        cookie_of_a_token,
    ):
        for method, path in every:
            if path not in OPEN_TO_STRANGERS:
                stranger.ask(method, filled(path, class_id=room.id, name="get_progress"), status=401)
        assert stranger.mcp("tools/list").status_code == 401


def test_only_its_own_teacher_reaches_a_class(campus, room):
    other, student = Classroom(campus, students=1), room.students[0]
    ids = {"class_id": room.id, "student_id": student.id, "assignment_id": room.assign({"exercise 1-1-a": 1})}
    ids["course"] = room.upload_exam()
    own = {
        "class_id": other.id,
        "student_id": other.students[0].id,
        "assignment_id": other.assign({"exercise 1-1-a": 1}),
    }
    # Being listed by another teacher opens nothing to them.
    assert other.ask("POST", "/students", {"text": student.email})["people"][0]["link"] is None
    before = tables(campus)
    for method, path, handler in routes.FOR_TEACHERS:
        body = BODIES.get(handler.__name__, {})
        for learner in (*room.students, *other.students):
            assert learner.ask(method, filled(path, **ids), body, 403)["code"] == "forbidden"
        # With one id of someone else's in the address, and the others their own.
        for name in re.findall(r"\{(\w+)\}", path):
            if (handler.__name__, name) != ("remove_student", "student_id"):  # It takes back their own listing.
                other.teacher.ask(method, filled(path, **own | {name: ids[name]}), body, 404)
    assert tables(campus) == before

    # The same requests do work for the class's teacher, so it was the caller who was refused above.
    last = ["delete_assignment", "remove_student", "erase_student"]
    for method, path, handler in sorted(
        routes.FOR_TEACHERS, key=lambda each: ["", *last].index(each.handler.__name__ * (each.handler.__name__ in last))
    ):
        if "{class_id}" in path and handler.__name__ != "delete_class":
            body = BODIES.get(handler.__name__, {})
            unique = {"name": f"{room.name}!"} if "name" in body else {"title": method} if "title" in body else {}
            room.teacher.ask(method, filled(path, **ids), body | unique)


def test_no_route_or_tool_shows_or_touches_another_person_s_work(campus, room):
    owner, classmate = room.students
    job = owner.call("check_exercise", exercise_id="1-1-a", circuit=PRIVATE)["job_id"]
    question = owner.call("get_question", module_id=1, lesson_id=1)["question_id"]
    grant, owner_id = owner.ask("GET", "/me")["tokens"][0]["id"], owner.id
    before = owner.ask("GET", "/me/export")
    assert "PRIVATE" in before
    for other in (classmate, room.teacher):
        for tool in ("get_job", "cancel_job"):
            assert other.call(tool, 404, job_id=job)["code"] == "unknown_job"
        assert other.call("answer_question", 404, question_id=question, answer="a")["code"] == "unknown_question"
        other.ask("DELETE", f"/me/tokens/{grant}", status=404)
        other.call("get_progress", 400, learner=owner_id)
        seen = [other.send("GET", path).text for method, path, _ in routes.FOR_EVERYONE if method == "GET"]
        for tool, arguments in calls_of_every_tool("core", "1-1-a", job, question):
            seen.append(other.send("POST", f"/api/tools/{tool}", arguments).text)
            seen.append(other.mcp("tools/call", name=tool, arguments=arguments).text)
        seen.append(other.mcp("resources/read", uri="quantum-tutor://progress").text)
        assert not [text for text in seen if "PRIVATE" in text or owner.email in text or owner_id in text]
    assert owner.ask("GET", "/me/export") == before
    assert "PRIVATE" in json.dumps(room.ask("GET", f"/students/{owner_id}/attempts"))


def test_a_student_of_two_classes_accepts_first_and_each_teacher_sees_only_their_part(campus, room):
    other, student = Classroom(campus, students=0), room.students[0]
    path = f"/students/{student.id}"
    assignment = room.assign({"question core/1-1/count-flips": 1, f"exercise {(exam := room.upload_exam())}/flip": 1})
    asked = student.call("get_question", assignment_id=assignment)
    student.call("answer_question", question_id=asked["question_id"], answer="?")
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    for _ in range(3):
        student.call("check_exercise", exercise_id=f"{exam}/flip", circuit=WRONG)

    listed = other.ask("POST", "/students", {"text": f"{student.email}\n{room.teacher.email}"})["people"]
    assert [(each["outcome"], each["link"]) for each in listed] == [("asked", None), ("teacher", None)]
    assert other.ask("GET", "/overview")["students"] == [] and student.email not in other.ask("GET", "/grades")
    room.students[1].ask("PUT", f"/me/classes/{other.id}", {"accept": True}, 404)
    link = room.ask("POST", f"{path}/link")["link"]
    student.ask("PUT", f"/me/classes/{other.id}", {"accept": True})
    campus.accept(link, 404)

    assert [each["exercise_id"] for each in other.ask("GET", f"{path}/attempts")["attempts"]] == ["1-1-a"]
    assert exam not in json.dumps(other.ask("GET", "/overview"))
    assert len(room.ask("GET", f"{path}/attempts")["attempts"]) == 5
    for each in (room, other):
        each.ask("POST", f"{path}/link", status=403)
        each.ask("POST", f"{path}/erase", status=403)
    # Nor does taking them out and listing them again give a link.
    other.ask("POST", f"{path}/remove")
    assert other.ask("POST", "/students", {"text": student.email})["people"][0]["link"] is None


def test_an_uploaded_course_is_seen_by_its_teacher_and_once_assigned_by_the_class(campus, room):
    outsider, student, exam = Classroom(campus, students=1), room.students[0], room.upload_exam()

    def sees(person):
        answers = [
            person.send("POST", "/api/tools/get_lesson", {"module_id": 1, "course": exam}).status_code == 200,
            person.send("GET", f"/api/courses/{exam}").status_code == 200,
            exam in json.dumps(person.call("get_progress")),
            exam in person.mcp("resources/read", uri="quantum-tutor://progress").text,
            exam in json.dumps(person.call("search_lessons", query="Tossing")),
        ]
        assert len(set(answers)) == 1
        return answers[0]

    assignment = room.assign({f"exercise {exam}/flip": 1}, opens=in_hours(0.5))
    assert sees(room.teacher) and not sees(student)
    assert exam not in json.dumps(student.ask("GET", "/me/assignments"))
    room.assign({f"exercise {exam}/flip": 1}, assignment)
    assert sees(student) and not sees(outsider.teacher) and not sees(outsider.students[0])
    outsider.assign({f"exercise {exam}/flip": 1}, status=404)


def test_another_site_can_use_neither_the_cookie_nor_mcp(campus, room):
    browser = campus.accept(room.students[0].link)
    for headers in ({"Origin": "https://elsewhere.example"}, {"Host": "elsewhere.example"}):
        assert browser.http.post("/api/school/sign-out", headers=headers).status_code == 403
        assert room.teacher.http.post("/mcp", json={}, headers=headers).status_code in (403, 421)
    assert browser.is_known and browser.mcp("tools/list").status_code == 401
    assert browser.http.get("/health", headers={"Host": "10.0.0.7"}).status_code == 200


@pytest.mark.parametrize("text", ["\0", "\ud800", "x" * 3000, "'; DROP TABLE accounts; --"], ids=range(4))
def test_odd_text_in_any_field_breaks_nothing(campus, room, text):
    ids = {"class_id": room.id, "student_id": room.students[0].id, "assignment_id": room.assign({"exercise 1-1-a": 1})}
    item = {"kind": "exercise", "id": "1-1-a"}
    person = {"email": "odd@example.org", "password": PASSWORD}
    requests = [
        *(
            (method, path, BODIES[each.__name__])
            for method, path, each in routes.FOR_TEACHERS
            if each.__name__ in BODIES
        ),
        ("POST", "/courses", {"name": "a.zip", "file": ""}),
        ("POST", "/me/tokens", {"name": ""}),
        ("POST", "/me/classes", {"code": ""}),
        ("POST", "/consent", {"request": ""}),
        ("POST", "/invitation", {"token": ""}),
        ("POST", "/sign-up", person | {"code": "", "name": ""}),
    ]
    for method, path, body in requests:
        for name in body:
            odd = [item | {"id": text}] if name == "items" else text
            assert room.teacher.send(method, filled(path, **ids), body | {name: odd}).status_code < 500, (path, name)
    assert room.students[0].call("run_circuit", circuit=BELL)["status"] == "done"
