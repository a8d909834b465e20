"""The commands, from outside."""

import json


def test_one_question_and_its_answer_then_a_look_back(computer, sums):
    def run(*words, **options):
        return computer.command(*words, lang="en", courses=sums, **options)

    question_id = json.loads(run("question", "--course", "sums", "--json"))["question_id"]
    assert "does not count" in run("answer", question_id, "1/2i", status=2)
    assert json.loads(run("answer", question_id, "-1", "--json", status=1))["misconception"] == "lost_sign"
    assert "Your answer: -1" in run("attempts", "--failed")
    assert "learning" in run("skills", "--course", "sums")
    assert "Nothing is due" in run("review")


def test_a_test_and_practice_read_answers_from_a_pipe(computer, sums):
    told = computer.command(
        "test", "2", "--course", "sums", stdin="oops\n" + "?\n" * 5, status=1, lang="en", courses=sums
    )
    assert told.count("✘") == 5 and told.count("0 out of 5") == 1
    told = computer.command("practice", "--course", "sums", stdin="?\n?\n", lang="en", courses=sums)
    assert told.count("✘") == 2 and "resumes" in told


def test_an_author_sees_variants_and_course_check_finds_the_faulty_one(computer, sums):
    file = sums / "curriculum.json"
    course = json.loads(file.read_text(encoding="utf-8"))
    course["modules"] = course["modules"][:1]
    course["modules"][0]["lessons"][0]["questions"][0] |= {"draw": {"a": "1..3", "b": "1..3"}, "key": "1/(a - b)"}
    file.write_text(json.dumps(course), encoding="utf-8")
    previewed = computer.command("course", "questions", sums, status=1, lang="en")
    assert "Key: " in previewed and "divides by zero" in previewed
    assert "questions[0].key: With a = " in computer.command("course", "check", sums, status=1, lang="en")


def test_a_course_with_no_exercise_is_finished_by_its_questions(computer, sums):
    file = sums / "curriculum.json"
    module = json.loads(file.read_text(encoding="utf-8"))["modules"][0]
    for lesson in module["lessons"]:
        lesson |= {"exercises": [], "questions": lesson["questions"][1:2]}
    file.write_text(json.dumps({"language": "en", "modules": [module]}), encoding="utf-8")
    told = computer.command("learn", "--course", "sums", stdin="2\n1\n1\n", lang="en", courses=sums)
    assert told.index("Sums 1-1") < told.index("✘") < told.index("Sums 1-2") < told.index("Course finished")
