"""Invitations, passwords, sessions, tokens and erasure."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.computer import RIGHT, WRONG, circuit, eventually
from tests.school.campus import PASSWORD, Campus, Classroom, Person, fresh_email

FORMATS = Path(__file__).parents[1] / "formats"


def test_a_link_works_once_and_expires_and_a_new_one_replaces_it(campus, room):
    first, second = room.students
    campus.accept(first.link, 400, password="short")
    body = {"token": first.link.rpartition("/")[2], "password": PASSWORD}
    with ThreadPoolExecutor(3) as threads:
        answers = threads.map(lambda _: Person(campus).send("POST", "/invitation/accept", body), range(3))
    assert sorted(each.status_code for each in answers) == [200, 404, 404]

    renewed = room.ask("POST", f"/students/{second.id}/link")["link"]
    campus.accept(second.link, 404)
    campus.sql("UPDATE tokens SET expires = 1 WHERE account_id = :id AND kind = 'invitation'", id=second.id)
    campus.accept(renewed, 404)


@pytest.mark.parametrize("act", ["sign-out", "password", "link", "removal"])
def test_every_session_and_token_ends(campus, room, act):
    email, path = room.students[0].email, f"/students/{room.students[0].id}"
    here = campus.accept(room.students[0].link)
    elsewhere, script = (
        campus.sign_in(f" {email.upper()} "),
        Person(campus, token=here.ask("POST", "/me/tokens")["token"]),
    )
    assert elsewhere.is_known and script.mcp("tools/list").status_code == 200
    if act == "sign-out":
        here.ask("POST", "/sign-out")
    elif act == "password":
        here.ask("POST", "/password", {"current": "a wrong guess", "new": "un mot de passe ne\u0301"}, 403)
        here.ask("POST", "/password", {"current": PASSWORD, "new": "un mot de passe ne\u0301"})
    elif act == "link":
        campus.accept(room.ask("POST", f"{path}/link")["link"], password="another password")
    else:
        room.ask("POST", f"{path}/remove")
    assert here.is_known == (act == "password") and not elsewhere.is_known and not script.is_known
    assert script.mcp("tools/list").status_code == 401 and room.students[1].is_known
    campus.sign_in(email, status=200 if act == "sign-out" else 401)
    if act == "password":
        campus.sign_in(email, "un mot de passe né")


def test_a_request_under_way_at_sign_out_gets_no_token(campus, room):
    student = room.students[0]
    with closing(HTTPConnection(campus.origin.removeprefix("http://"), timeout=120)) as slow:
        headers = {"Authorization": f"Bearer {student.token}", "Content-Length": "2", "Expect": "100-continue"}
        slow.request("POST", "/api/school/me/tokens", headers=headers)
        # The server asks for the body once it knows who is sending it.
        assert b"100 Continue" in slow.sock.recv(1000)
        student.ask("POST", "/sign-out")
        slow.send(b"{}")
        assert slow.getresponse().status == 401


def test_a_student_who_moves_between_a_teacher_s_classes_gets_a_link(campus, room):
    student, assignment = room.students[0], {"exercise 1-1-a": 2}
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    room.ask("POST", f"/students/{student.id}/remove")
    others, own = Classroom(campus, students=0), Classroom(campus, students=0, teacher=room.teacher)
    assert others.ask("POST", "/students", {"text": student.email})["people"][0]["link"] is None
    browser = campus.accept(own.ask("POST", "/students", {"text": student.email})["people"][0]["link"])
    assert own.grade(browser, own.assign(assignment))["points"] == 2


def test_a_removed_student_comes_back_with_their_work(campus, room):
    student, assignment = room.students[0], room.assign({"exercise 1-1-a": 2})
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    room.ask("POST", f"/students/{student.id}/remove")
    assert student.email not in room.ask("GET", "/grades")
    browser = campus.accept(room.ask("POST", "/students", {"text": student.email})["people"][0]["link"])
    assert room.grade(browser, assignment)["points"] == 2


def test_a_token_s_owner_revokes_it(campus, room):
    student = room.students[0]
    printed = Person(campus, token=campus.command("school", "token", student.email).strip())
    assert printed.id == student.id
    student.ask("DELETE", f"/me/tokens/{student.ask('GET', '/me')['tokens'][0]['id']}")
    assert not printed.is_known and student.is_known


def test_guesses_are_limited_even_when_sent_at_once(campus, room):
    email = room.students[0].email
    campus.accept(room.students[0].link)

    def guess(password, address):
        body = {"email": email, "password": password}
        return Person(campus).http.post("/api/school/sign-in", json=body, headers={"X-Forwarded-For": address})

    with ThreadPoolExecutor(14) as threads:
        statuses = [each.status_code for each in threads.map(lambda n: guess(f"guess {n}", "192.0.2.1"), range(14))]
    assert sorted(statuses) == [401] * 10 + [429] * 4
    assert guess(PASSWORD, "192.0.2.1").status_code == 429
    assert guess(PASSWORD, "192.0.2.2").status_code == 200  # The guesser has not locked its owner out.


def test_a_class_code_lets_students_in_until_it_is_withdrawn(campus, room):
    code = room.ask("PUT", "/code", {"code": "new"})["code"]
    form = {"code": f" {code[:5].lower()}-{code[5:]}", "email": fresh_email(), "name": "Zoé", "password": PASSWORD}
    (newcomer := Person(campus)).ask("POST", "/sign-up", form)
    assert newcomer.ask("GET", "/me")["role"] == "learner"
    Person(campus).ask("POST", "/sign-up", form | {"email": room.teacher.email}, 400)
    campus.person("teacher").ask("POST", "/me/classes", {"code": code}, 403)
    campus.person().ask("POST", "/me/classes", {"code": code})
    assert len(room.ask("GET")["students"]) == 4
    room.ask("PUT", "/code", {"code": "none"})
    for given in (code, ""):
        Person(campus).ask("POST", "/sign-up", form | {"email": fresh_email(), "code": given}, 404)


def test_a_student_s_export_is_imported_at_home(room, computer):
    student, assignment = room.students[0], room.assign({"question core/1-1/count-flips": 1})
    student.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    for wish in ({"assignment_id": assignment}, {"module_id": 1, "lesson_id": 1}):
        student.call("answer_question", question_id=student.call("get_question", **wish)["question_id"], answer="?")
    student.call("get_question", mode="practice")
    (file := computer.folder / "mine.jsonl").write_text(export := student.ask("GET", "/me/export"))
    assert json.loads(export.splitlines()[0])["export"]["account"]["email"] == student.email
    computer.command("admin", "import", file, "--as", "default")
    assert computer.saved_progress()["solved"] == ["1-1-a"]


def test_erasing_leaves_no_trace_and_no_secret_was_ever_stored(computer):
    campus = Campus(computer)
    email = "erased.person@example.org"
    link = campus.command("school", "invite", f"Telltale Name <{email}>", "--class", "Physics").split()[-1]
    browser, kept = campus.accept(link), campus.person("learner", "Physics")
    token, stream = browser.ask("POST", "/me/tokens")["token"], browser.id
    browser.call("check_exercise", exercise_id="1-1-a", circuit=circuit("// telltale answer"))
    kept.call("check_exercise", exercise_id="1-1-a", circuit=WRONG)
    # A server takes a backup as it starts, if the last one is stale.
    campus.stop()
    shutil.rmtree(computer.home / "backups", ignore_errors=True)
    campus = Campus(computer)
    (backup,) = eventually(lambda: list(computer.home.glob("backups/*.sqlite3")))

    def files_with(text):
        return {path for path in computer.folder.rglob("*") if path.is_file() and text.encode() in path.read_bytes()}

    traces = (email, stream, "Telltale Name", "telltale answer")
    assert all(files_with(each) == {computer.database, backup} for each in (*traces, "$argon2id$"))
    assert not any(map(files_with, (PASSWORD, token, link.rpartition("/")[2], browser.http.cookies["school"])))
    log = campus.command("admin", "log", "--json")
    assert email not in log and "Telltale" not in log and not list(computer.home.glob("progress*"))

    assert "--yes" in campus.command("school", "erase", email, status=2)
    campus.command("school", "erase", email, "--yes")
    assert not any(map(files_with, traces)) and not Person(campus, token=token).is_known
    assert files_with(kept.email) == {computer.database, backup}
    assert len(Person(campus, token=kept.token).call("list_attempts")["attempts"]) == 1


def test_a_call_that_outlives_its_account_writes_nothing(campus):
    async def write(storage):
        async with storage.histories.writing("erased"):
            pass

    with pytest.raises(Exception, match="not signed in"):
        campus.operate(write)


def test_the_commands_say_what_is_wrong(campus, room):
    assert "not an email" in campus.command("school", "token", "nobody", status=2)
    assert room.name in campus.command("school", "grades", "Nothing", status=2)
    assert "student's account" in campus.command("school", "invite", room.students[0].email, "--teacher", status=2)
    assert "no path" in campus.command("school", "serve", "--url", "https://example.org/quantum", status=2)
    assert "--port" in campus.command("school", "serve", "--port", campus.origin.rpartition(":")[2], status=2)


def test_behind_a_proxy_links_and_cookies_are_those_of_the_public_address(computer):
    campus = Campus(computer, "--url", "https://Quantum.Example.org:443/")
    link = Classroom(campus, students=1).students[0].link
    assert link.startswith("https://quantum.example.org/#/invitation/")
    proxied = {"Host": "quantum.example.org", "Origin": "https://quantum.example.org"}
    body, http = {"token": link.rpartition("/")[2], "password": PASSWORD}, Person(campus).http
    cookie = http.post("/api/school/invitation/accept", json=body, headers=proxied).headers["set-cookie"]
    assert cookie.startswith("__Host-") and all(each in cookie for each in ("Secure", "HttpOnly", "SameSite=strict"))
    assert http.get("/.well-known/oauth-authorization-server").json()["issuer"] == "https://quantum.example.org"


def test_without_https_mcp_takes_personal_tokens_only(computer):
    campus = Campus(computer, "--url", "http://lab.example.org:8700")
    assert "not HTTPS" in campus.process.stdout.readline()
    assert campus.person().mcp("tools/list").status_code == 200 and Person(campus).mcp("tools/list").status_code == 401
    assert Person(campus).http.post("/register", json={}).status_code == 404


def test_a_school_s_database_of_format_2_opens_whole(computer):
    computer.home.mkdir()
    shutil.copyfile(FORMATS / "database-2.sqlite3", computer.database)
    campus = Campus(computer)
    teacher, student = campus.sign_in("teacher@example.org"), campus.sign_in("student@example.org")
    (class_,) = teacher.ask("GET", "/me")["classes"]
    sheet = teacher.ask("GET", f"/classes/{class_['id']}/grades")
    assert sheet == "\ufeffemail,name,Week 1\r\nstudent@example.org,Élève,4.5\r\n"
    (assignment,) = student.ask("GET", "/me/assignments")["assignments"]
    assert assignment["is_extended"] and assignment["grade"]["items"][0]["hints"] == 1
    assert student.call("get_lesson", course="exam", module_id=2)["title"] == "Tossing"
    student.call("get_solution", 403, exercise_id="exam/flip")
