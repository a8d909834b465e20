"""A new learner goes from the first screen to the end of the core course, and types nothing."""

import json

from playwright.sync_api import expect

from tests.web.site import Site, Workbench


def gates(bench, *placed):
    """`"h0"` is an H dropped on wire 0, at the end."""
    for each in placed:
        bench.drop(each[:-1], int(each[-1]))


def last_gate(bench):
    return bench.root.locator(".operation:not(:has(.readout))").count() - 1


def z_on_three(bench):
    gates(bench, "z2")
    for qubit in (0, 1):
        bench.drop("control-1", qubit, on=last_gate(bench))


def one_in_four(bench):
    gates(bench, "ry0")
    bench.root.get_by_role("slider", name="Angle").fill("8")
    expect(bench.editor).to_contain_text("ry(pi/3) q[0];")


def flip_on_one_and_zero(bench):
    gates(bench, "x2")
    bench.drop("control-1", 0, on=0)
    bench.drop("control-0", 1, on=0)


def one_negative_sign(bench):
    gates(bench, "h0", "h1", "h2", "x0")
    z_on_three(bench)
    gates(bench, "x0")


def deutsch_jozsa(bench):
    for count, (gate, qubit) in enumerate([("x", 3), ("h", 0), ("h", 1), ("h", 2), ("h", 3)]):
        bench.drop(gate, qubit, before=count)
    gates(bench, "h0", "h1", "h2")


def teleportation(bench):
    gates(bench, "h1", "cx1", "cx0", "h0")
    for gate, bit in (("x", 1), ("z", 0)):
        bench.drop(gate, 2, after=bench.operations.count() - 1)
        bench.root.get_by_label("When").select_option(label=f"if c[{bit}] is 1")
        expect(bench.editor).to_contain_text(f"if (c[{bit}]) {{ {gate} q[2]; }}")


def phase_oracle(bench):
    gates(bench, "x2")
    z_on_three(bench)
    gates(bench, "x2")


def grover(bench):
    for qubit in range(3):
        bench.drop("h", qubit, before=qubit)
    for turn in range(2):
        gates(bench, *["oracle0"] * turn, "h0", "h1", "h2", "x0", "x1", "x2")
        z_on_three(bench)
        gates(bench, "x0", "x1", "x2", "h0", "h1", "h2")


ANSWERS = {
    "1/1": "x0",
    "1/2": "x0",
    "2/1": "h0",
    "2/2": "x0 h0",
    "2/3": one_in_four,
    "3/1": "h0 z0 h0",
    "3/2": "h0 s0",
    "3/3": "h0",
    "4/1": "h0 cx0",
    "4/2": "x0 x1 h0 cx0",
    "4/3": "h1 cx0 h1",
    "5/1": "h0 cx0 cx1",
    "5/2": flip_on_one_and_zero,
    "5/3": one_negative_sign,
    "6/1": deutsch_jozsa,
    "6/2": teleportation,
    "7/1": phase_oracle,
    "7/2": grover,
}


def test_the_core_course_is_done_by_dragging(computer, visit):
    page = visit(Site(computer, lang="en"))
    page.get_by_role("link", name="Begin").click()
    for lesson, answer in ANSWERS.items():
        expect(page.locator(".reading > .eyebrow")).to_contain_text(f"Lesson {lesson.replace('/', '.')}")
        bench = Workbench(page, ".doing")
        if callable(answer):
            answer(bench)
        else:
            gates(bench, *answer.split())
        bench.button("Check").click()
        verdict = bench.root.locator(".verdict")
        assert "passed" in verdict.get_attribute("class"), bench.text()
        verdict.get_by_role("link", name="Courses" if lesson == "7/2" else "Next lesson").click()
    expect(page.get_by_role("heading", name="Course complete!")).to_be_visible()
    assert json.loads(computer.command("progress", "--json"))["percent_complete"] == 100
