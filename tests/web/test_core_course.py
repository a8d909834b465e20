"""A new learner goes from the first screen to the end of the core course, and drags where a gesture is new."""

import json

from playwright.sync_api import expect

from curriculum.loading import BUILT_IN, CourseSource
from tests.web.site import Site, Workbench


def gates(bench, *placed):
    """`"h0"` is an H dropped on wire 0, at the end."""
    for each in placed:
        bench.drop(each[:-1], int(each[-1]))


def one_in_four(bench):
    gates(bench, "ry0")
    bench.root.get_by_role("slider", name="Angle").fill("8")
    expect(bench.editor).to_contain_text("ry(pi/3) q[0];")


def flip_on_one_and_zero(bench):
    gates(bench, "x2")
    bench.drop("control-1", 0, on=0)
    bench.drop("control-0", 1, on=0)


def deutsch_jozsa(bench):
    gates(bench, "oracle0")
    assert bench.text().count("oracle q[0], q[1], q[2], q[3];") == 2
    bench.button("Undo").click()
    bench.settle()
    for count, (gate, qubit) in enumerate([("x", 3), ("h", 0), ("h", 1), ("h", 2), ("h", 3)]):
        bench.drop(gate, qubit, before=count)
    gates(bench, "h0", "h1", "h2")


def teleportation(bench):
    gates(bench, "h1", "cx1", "cx0", "h0")
    for gate, bit in (("x", 1), ("z", 0)):
        bench.drop(gate, 2, after=bench.operations.count() - 1)
        bench.root.get_by_label("When").select_option(label=f"if c[{bit}] is 1")
        expect(bench.editor).to_contain_text(f"if (c[{bit}]) {{ {gate} q[2]; }}")


# One lesson for each gesture that the course needs.
DRAGGED = {
    "1/1": lambda bench: gates(bench, "x0"),
    "2/3": one_in_four,
    "5/2": flip_on_one_and_zero,
    "6/1": deutsch_jozsa,
    "6/2": teleportation,
}


def test_the_core_course_is_followed_to_its_end_and_each_gesture_passes_a_lesson(computer, visit):
    site = Site(computer, lang="en")
    page = visit(site)
    page.get_by_role("link", name="Begin").click()
    for module, lesson, exercise in CourseSource(BUILT_IN["core"]).load("en").places():
        place = f"{module.id}/{lesson.id}"
        if place not in DRAGGED:
            assert site.call("check_exercise", exercise_id=exercise.id, circuit=exercise.solution)["passed"]
            continue
        if place != "1/1":
            page.goto(f"{site.origin}/#/lesson/core/{place}")
        expect(page.locator(".reading > .eyebrow")).to_contain_text(f"Lesson {place.replace('/', '.')}")
        bench = Workbench(page, ".doing")
        DRAGGED[place](bench)
        bench.button("Check").click()
        assert "passed" in bench.root.locator(".verdict").get_attribute("class"), bench.text()
    page.get_by_role("link", name="Courses").click()
    expect(page.get_by_role("heading", name="Course complete!")).to_be_visible()
    assert json.loads(computer.command("progress", "--json"))["percent_complete"] == 100
