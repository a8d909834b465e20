"""No hint, solution or key comes early, by any route."""

import json
import re

import pytest

from tests.computer import RIGHT, WRONG
from tests.school.campus import Classroom, archive_of, exam_files, in_hours
from tests.school.every_tool import calls_of_every_tool
from tutor.school.http import routes

SECRET = re.compile(r"SECRET (hint|solution|explanation|reason)|424242")


@pytest.fixture(scope="module")
def author(_shared_campus):
    room = Classroom(_shared_campus, students=0)
    return room.teacher, room.upload_exam()


@pytest.fixture
def exam(author):
    return author[1]


@pytest.fixture
def room(campus, author):
    return Classroom(campus, students=2, teacher=author[0])


def everything_shown(student, exam, question_id):
    """All that the API and MCP will say to them about the course."""
    job = student.call("check_exercise", exercise_id=f"{exam}/flip", circuit=RIGHT["1-1-a"])["job_id"]
    shown = []
    for tool, arguments in calls_of_every_tool(exam, f"{exam}/flip", job, question_id):
        shown.append(student.send("POST", f"/api/tools/{tool}", arguments).text)
        shown.append(student.mcp("tools/call", name=tool, arguments=arguments).text)
    for mode in ("lesson", "practice", "review", "test"):
        for module in (1, 2, None):
            for _ in range(3):
                asked = student.send(
                    "POST", "/api/tools/get_question", {"mode": mode, "course": exam, "module_id": module}
                )
                if other := asked.json().get("question_id"):
                    shown.append(json.dumps(student.call("answer_question", question_id=other, answer="7")))
    for name in re.findall(r'"uri":"(quantum-tutor:[^"]+)"', student.mcp("resources/list").text):
        shown.append(student.mcp("resources/read", uri=name).text)
    for name in ("start", "review_mistake"):
        shown.append(
            student.mcp("prompts/get", name=name, arguments={"course": exam, "exercise_id": f"{exam}/flip"}).text
        )
    shown.append(json.dumps(student.call("list_attempts", limit=100)))
    shown += [student.send("GET", path).text for method, path, _ in routes.FOR_EVERYONE if method == "GET"]
    for path in ("", "/image?path=modules/1-first/1-flip.yaml"):
        shown.append(student.send("GET", f"/api/courses/{exam}{path}").text)
    return {found[0] for text in shown for found in SECRET.finditer(text)}


def test_nothing_comes_before_a_student_s_own_deadline_and_all_of_it_after(room, exam):
    student, extended = room.students
    items = {f"exercise {exam}/flip": 1, f"question {exam}/1-1/fixed": 1, f"test {exam}/2": 1}
    assignment = room.assign(items, hints="deadline", solutions="deadline")
    asked = {each: each.call("get_question", assignment_id=assignment)["question_id"] for each in room.students}
    assert not SECRET.search(student.ask("GET", "/me/export"))
    while not (question := student.call("get_question", mode="assignment"))["done"]:
        told = student.call("answer_question", question_id=question["question_id"], answer="7")
        assert not told["right_answer"] and "misconception" not in told and not SECRET.search(told["feedback"])
    assert everything_shown(student, exam, asked[student]) == set()
    assert "Europe/Paris" in student.call("get_solution", 403, exercise_id=f"{exam}/flip")["message"]

    room.assign(items, assignment, hints="deadline", solutions="deadline", deadline=in_hours(-0.5))
    room.ask("PUT", f"/assignments/{assignment}/extensions/{extended.id}", {"deadline": in_hours(5)})
    assert everything_shown(extended, exam, asked[extended]) == set()
    assert len(everything_shown(student, exam, asked[student])) == 5


def test_what_is_assigned_for_later_is_closed_already(room, exam):
    student = room.students[0]
    room.assign({f"exercise {exam}/toss": 1})
    # Drawn in the lesson before it was assigned, and left unanswered.
    early = student.call("get_question", course=exam, module_id=1, lesson_id=1)["question_id"]
    later = room.assign(
        {f"exercise {exam}/flip": 1, f"question {exam}/1-1/fixed": 1}, opens=in_hours(0.5), solutions="usual"
    )
    student.call("get_question", 404, assignment_id=later)
    assert student.call("get_question", mode="assignment")["done"]
    # The other module's questions are free, and they are what has an explanation here.
    assert everything_shown(student, exam, early) == {"SECRET explanation"}
    attempts = student.call("list_attempts", limit=100)["attempts"]
    assert not any(SECRET.search(json.dumps(each)) for each in attempts if each.get("prompt") == "What is the number?")


def test_of_two_assignments_the_stricter_holds(room, exam):
    student, items = room.students[0], {f"exercise {exam}/flip": 1, f"question {exam}/1-1/fixed": 1}
    lenient = room.assign(items, solutions="usual")
    strict = room.assign(items, hints="never", solutions="never", opens=in_hours(-9), deadline=in_hours(-8))
    question = student.call("get_question", assignment_id=lenient)["question_id"]
    assert student.call("answer_question", question_id=question, answer="7")["right_answer"] == ""
    student.call("get_hint", 403, exercise_id=f"{exam}/flip")

    room.ask("DELETE", f"/assignments/{strict}")
    assert student.call("answer_question", question_id=question, answer="424242")["right_answer"] == "424242"
    student.call("get_solution", 403, exercise_id=f"{exam}/flip")  # As usual, it takes the hints and a try.
    student.call("get_hint", exercise_id=f"{exam}/flip")
    student.call("check_exercise", exercise_id=f"{exam}/flip", circuit=WRONG)
    student.call("get_solution", exercise_id=f"{exam}/flip")
    (item, _) = room.grade(student, lenient)["items"]
    assert (item["status"], item["tries"], item["hints"], item["saw_solution"]) == ("trying", 1, 1, True)


def test_a_solution_that_opens_on_a_date_waits_for_an_extension(room, exam):
    student, extended = room.students
    dates = {"opens": in_hours(-9), "deadline": in_hours(-8), "solutions": in_hours(-7), "hints": in_hours(-8.5)}
    assignment = room.assign({f"exercise {exam}/flip": 1}, **dates)
    room.ask("PUT", f"/assignments/{assignment}/extensions/{extended.id}", {"deadline": in_hours(1)})
    student.call("get_solution", exercise_id=f"{exam}/flip")
    extended.call("get_hint", exercise_id=f"{exam}/flip")
    for spelling in (f"{exam}/flip", f" {exam}/flip ", f"core/{exam}/flip"):
        extended.call("get_solution", 403, exercise_id=spelling)


def test_an_image_opens_with_the_hint_solution_or_key_that_shows_it(room):
    student, files = room.students[0], exam_files("pictured")
    lesson = "my course/modules/1-first/1-flip.yaml"
    for name, old, new in [
        ("lesson", "flips a qubit.", "flips a qubit. {}"),
        ("hint", "[SECRET hint]", '["See {}"]'),
        ("solution", "    explanation: SECRET explanation\nskills", "    explanation: See {} ![A](lesson.svg)\nskills"),
        ("key", "Add it to itself.", "See {}"),
    ]:
        files[lesson] = files[lesson].replace(old, new.format(f"![A drawing]({name}.svg)"))
        files[f"my course/{name}.svg"] = f'<svg xmlns="http://www.w3.org/2000/svg" id="{name}"/>'
    report = room.teacher.ask("POST", "/courses", {"name": "exam.zip", "file": archive_of(files)})
    assert report["ok"], report

    def opened():
        paths = ("lesson.svg", "hint.svg", "solution.svg", "modules/../key.svg")
        return [student.send("GET", f"/api/courses/pictured/image?path={each}").is_success for each in paths]

    items = {"exercise pictured/flip": 1, "question pictured/1-1/double": 1}
    assignment = room.assign(items, hints="deadline")
    assert opened() == [True, False, False, False]
    room.assign(items, assignment, hints="deadline", deadline=in_hours(-0.5))
    assert opened() == [True] * 4
