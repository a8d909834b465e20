"""A week of a class, as its teacher and two students live it in a browser."""

from base64 import b64decode
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.computer import RIGHT, WRONG
from tests.school.campus import PASSWORD, Campus, Person, archive_of, exam_files
from tests.web.site import PHONE, WIDE, Workbench, serious_violations

ROSTER = "Nom;Prénom;Adresse de courriel\r\nA;Élève;a@example.org\r\n<b>B</b>;Élève;b@example.org\r\n"


def in_days(days):
    return f"{datetime.now(ZoneInfo('Europe/Paris')) + timedelta(days):%Y-%m-%dT%H:%M}"


def press(place, name):
    """A button or a link."""
    place.get_by_role("button", name=name, exact=True).or_(
        place.get_by_role("link", name=name, exact=True)
    ).first.click()


def fill(place, **fields):
    for name, value in fields.items():
        place.locator(f'[name="{name}"]').fill(value)


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def check(student, circuit):
    Workbench(student, ".doing").type(circuit)
    with student.expect_response("**/check_exercise*"):
        press(student, "Check")


def test_a_week_of_a_class(computer, new_page, node_modules):
    campus, faults = Campus(computer), []
    teacher, first, second = new_page(WIDE | {"timezone_id": "Europe/Paris"}), new_page(), new_page(PHONE, "dark")

    def look(page, name, words):
        expect(page.locator("body")).to_contain_text(words)
        faults.extend((name, *each) for each in serious_violations(page, node_modules))
        if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
            faults.append((name, "too wide"))

    # The teacher sets the class up.
    teacher.goto(campus.command("school", "invite", "teacher@example.org", "--teacher").split()[-1])
    fill(teacher, name="The Teacher", password=PASSWORD)
    look(teacher, "invitation", "Welcome")
    press(teacher, "Start")
    expect(teacher.locator("h1")).to_have_text("Classes")
    files = exam_files("exam")
    broken = {name: text.replace("x q[0];", "z q[0];") for name, text in files.items()}
    for course, words in ((broken, "1-flip.yaml"), (files, "is sound")):
        teacher.locator('[name="file"]').set_input_files(file("exam.zip", b64decode(archive_of(course))))
        press(teacher, "Check and upload")
        look(teacher, f"upload {words}", words)
    fill(teacher, name="Quantum 101")
    press(teacher, "Create the class")
    press(teacher, "Make a code")
    teacher.locator('[name="file"]').set_input_files(file("class.csv", ROSTER.encode("cp1252")))
    press(teacher, "Add")
    link, code = teacher.get_by_label("Link for a@").input_value(), teacher.locator(".class-code").text_content()
    look(teacher, "students", "Élève <b>B</b>")
    with teacher.expect_download() as links:
        press(teacher, "Download the links")
    assert f"a@example.org,{link}" in links.value.path().read_text()

    press(teacher, "Assignments")
    press(teacher, "New assignment")
    teacher.locator("summary").first.click()
    teacher.get_by_label("Exercise 1-1-a").check()
    teacher.get_by_role("spinbutton").fill("2.5")
    teacher.get_by_role("combobox", name="Course").select_option("exam")
    teacher.get_by_text("1. First").click()
    teacher.get_by_text("2. Second").click()
    teacher.get_by_label("Question exam/1-1/fixed").check()
    teacher.get_by_label("Module 2 test").check()
    fill(teacher, title="Week 1", opens=in_days(-7), deadline=in_days(1))
    look(teacher, "new assignment", "own variants")
    press(teacher, "Save")
    expect(teacher.locator("main")).to_contain_text("4.5 points")

    # One student comes by their link, and solves it with a hint.
    first.goto(link)
    fill(first, password=PASSWORD)
    press(first, "Start")
    first.get_by_role("link", name="Exercise 1-1-a").click()
    press(first, "Hint")
    check(first, RIGHT["1-1-a"])
    press(first, "Solution")
    look(first, "solution held", "Its solution opens after")
    press(first, "Assignments")
    first.get_by_role("link", name="Question exam/1-1/fixed").click()
    first.get_by_label("Your answer").fill("7")
    press(first, "Answer")
    look(first, "question", "when your teacher opens the solutions")
    press(first, "Continue")
    expect(first.locator(".prompt")).to_contain_text("twice")
    press(first, "I don't know")
    press(first, "Assignments")
    look(first, "assignments", "2.5 / 4.5")

    # Another comes by the code, on a phone, and gets stuck.
    second.goto(campus.origin)
    look(second, "sign in", "Forgotten")
    press(second, "I am new, and I have a class code")
    fill(second, code=code, name="Student C", email="c@example.org", password=PASSWORD)
    look(second, "join", "will see your answers")
    press(second, "Create my account")
    look(second, "assignments on a phone", "Week 1")
    second.get_by_role("link", name="Exercise 1-1-a").click()
    for _ in range(3):
        check(second, WRONG)

    press(teacher, "Progress")
    look(teacher, "progress", "Student C1-1-a · 3 answers")
    teacher.locator("a.row").click()
    teacher.locator("details.row summary").first.click()
    teacher.locator(".workbench .operation").first.wait_for()
    look(teacher, "attempts", "The student's answer")

    # The deadline passes. Late work counts once it has an extension.
    press(teacher, "Assignments")
    press(teacher, "Edit")
    fill(teacher, deadline=in_days(-1))
    press(teacher, "Save")
    expect(teacher.locator("main")).to_contain_text("Past its deadline")
    check(second, RIGHT["1-1-a"])
    press(second, "Assignments")
    expect(second.locator("main")).to_contain_text("Late")
    press(teacher, "Give an extension")
    teacher.locator('[name="student"]').select_option(label="Student C")
    fill(teacher, deadline=in_days(2))
    look(teacher, "extension", "counts if it came before")
    press(teacher, "Save")
    look(teacher, "assignment list", "Student C has until")
    press(teacher, "Progress")
    with teacher.expect_download() as grades:
        press(teacher, "Grades (CSV)")
    assert "c@example.org,Student C,2.5" in grades.value.path().read_text(encoding="utf-8")
    teacher.get_by_label("Assignment or course").select_option("core")
    look(teacher, "progress in a course", "7-2-a")
    press(teacher, "Settings")
    look(teacher, "settings", "do not move")

    # A chat client sends the first student, who has signed out, to the page.
    press(first, "Account")
    press(first, "Sign out everywhere")
    expect(first.locator("h1")).to_have_text("Sign in")
    assert first.evaluate("localStorage.length") == 0
    registration = {"redirect_uris": [f"{campus.origin}/health"], "client_name": "Chat"}
    client = Person(campus).http.post("/register", json=registration).json()["client_id"]
    first.goto(f"{campus.origin}/authorize?client_id={client}&response_type=code&code_challenge=x&state=s")
    fill(first, email="a@example.org", password=PASSWORD)
    press(first, "Sign in")
    look(first, "consent", "asks to act as a@example.org")
    press(first, "Allow")
    first.wait_for_url("**/health?code=*&state=s")

    # The other takes their data, and is erased.
    press(second, "Account")
    press(second, "New personal token")
    fill(second, name="A script")
    press(second, "Create")
    look(second, "account", "Revoke")
    with second.expect_download() as export:
        press(second, "Download my data")
    assert export.value.path().read_text().count("ExerciseSubmitted") == 4
    press(teacher, "Students")
    press(teacher.locator(".row", has_text="Student C"), "Erase")
    teacher.get_by_label("cannot be undone").check()
    look(teacher, "erasure", "automatic backups")
    press(teacher, "Erase for good")
    expect(teacher.locator("main")).not_to_contain_text("Student C")
    press(second, "Assignments")
    expect(second.locator("h1")).to_have_text("Sign in")
    assert faults == []
