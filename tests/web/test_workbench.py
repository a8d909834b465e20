"""The diagram and the code as two views of one text, by mouse, finger and keyboard."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.computer import HEADER
from tests.web.site import PHONE, Workbench, centre

HEAD = f"{HEADER}qubit[3] q;\nbit[3] c;\n"


@pytest.fixture
def sandbox(open_site, visit):
    def opened(text, finger=False):
        page = visit(open_site, f"sandbox?circuit={quote(text)}", **({"device": PHONE} if finger else {}))
        return Workbench(page, finger=finger)

    return opened


@pytest.mark.parametrize("finger", [False, True], ids=["mouse", "finger"])
def test_each_drag_is_a_small_edit_that_keeps_comments_and_can_be_undone(sandbox, finger):
    start = f"{HEAD}x q[1]; // mine\nc = measure q;\n"
    bench = sandbox(start, finger)

    def body():
        return bench.text().removeprefix(HEAD).removesuffix("c = measure q;\n")

    bench.drop("h", 1)
    assert body() == "x q[1]; // mine\nh q[1];\n"
    expect(bench.ket).to_have_text("(|000⟩ − |010⟩)/√2")
    bench.drag(bench.part(0, 1), 2, after=1)
    assert body() == "h q[1];\nx q[2]; // mine\n"
    bench.drop("control-1", 0, on=1)
    bench.drag(bench.part(1, 0), 1, on=1)
    assert body() == "h q[1];\ncx q[1], q[2]; // mine\n"
    expect(bench.ket).to_have_text("(|000⟩ + |110⟩)/√2")
    bench.carry(centre(bench.part(1, 2)), (20, 5))
    assert body() == "h q[1];\n// mine\n"
    for _ in range(5):
        bench.button("Undo").click()
    assert bench.text() == start


def test_a_circuit_is_built_and_checked_with_the_keyboard_alone(open_site, visit):
    page = visit(open_site, "lesson/core/4/1")
    bench = Workbench(page, ".doing")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            bench.settle()

    bench.tile("h").focus()
    press("Enter", "ArrowRight", "Enter", "Tab")
    expect(bench.operations.nth(1)).to_be_focused()
    press("Shift+ArrowDown", "Shift+ArrowLeft")
    assert "x q[1];\nh q[0];" in bench.text()
    expect(bench.operations.nth(0)).to_be_focused()
    expect(bench.operations.nth(0)).to_have_accessible_name(re.compile(r"x on q\[1\], line \d"))
    press("Delete")
    assert "x q" not in bench.text()
    press("Control+z", "Home", "Shift+ArrowRight", "Shift+Tab", "End", "ArrowLeft", "Enter", "Control+Enter")
    assert "h q[0];\ncx q[0], q[1];" in bench.text()
    expect(bench.root.locator(".verdict.passed")).to_be_visible()


def test_a_turn_of_the_slider_is_one_edit(sandbox):
    bench = sandbox(f"{HEAD}ry(0) q[0]; // turn\n")
    bench.operations.first.click()
    slider = bench.root.get_by_role("slider", name="Angle")
    box = slider.bounding_box()
    bench.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 14)
    bench.page.mouse.down()
    bench.page.mouse.move(box["x"] + box["width"] + 20, box["y"] + 14, steps=12)
    bench.page.mouse.up()
    expect(bench.editor).to_contain_text("ry(2*pi) q[0]; // turn")
    expect(bench.ket).to_have_text("−|000⟩")
    bench.button("Undo").click()
    assert bench.text() == f"{HEAD}ry(0) q[0]; // turn\n"


def test_typing_is_completed_underlined_and_drawn(sandbox):
    bench = sandbox(f"{HEAD}h q[0];\n")
    bench.type(f"{HEAD}h q[0];\nhh q[1];\n")
    expect(bench.root.locator(".cm-lintRange-error")).to_have_text("hh")
    expect(bench.root.locator(".notice.error")).to_contain_text("line 6")
    bench.type(f"{HEAD}for int i in [0:2] {{ x q[i]; }}\n")
    expect(bench.ket).to_have_text("|111⟩")
    bench.page.keyboard.type("sw")
    expect(bench.root.locator(".cm-tooltip-autocomplete")).to_contain_text("exchanges two qubits")
    bench.page.keyboard.press("Backspace")
    bench.page.keyboard.press("Backspace")
    bench.settle()
    bench.operations.nth(1).click()
    bench.button("Go to line 5").click()
    expect(bench.editor).to_be_focused()


def test_a_gate_and_its_line_light_each_other_and_the_state_follows_the_step(sandbox):
    bench = sandbox(f"{HEAD}h q[0];\ncx q[0], q[1];\nc[0] = measure q[0];\n")
    bench.operations.nth(1).hover()
    expect(bench.root.locator(".cm-line.pointed")).to_have_text("cx q[0], q[1];")
    bench.root.locator(".cm-line").nth(4).hover()
    expect(bench.root.locator(".operation.pointed")).to_have_accessible_name("h on q[0], line 5")
    bench.button("Next step").click()
    expect(bench.root.locator(".branches button")).to_have_text(["··050%|000⟩", "··150%|011⟩"])
    bench.root.get_by_role("slider", name="Step").fill("1")
    expect(bench.ket).to_have_text("(|000⟩ + |001⟩)/√2")
    bench.root.get_by_role("radio", name="Bloch").check()
    expect(bench.root.locator(".spheres svg").first).to_have_accessible_name("x 1 ; y 0 ; z 0")
    bench.root.get_by_role("radio", name="Matrix").check()
    expect(bench.root.locator(".matrix tbody tr").nth(1).locator("td").nth(1)).to_have_text("−1/√2")


def test_a_late_preview_or_refusal_never_overwrites_a_newer_one(sandbox):
    bench = sandbox(f"{HEAD}h q[0];\n")
    held = []
    bench.page.route("**/preview_circuit*", lambda route: route.continue_() if held else held.append(route))
    bench.editor.click()
    bench.page.keyboard.press("ControlOrMeta+a")
    with bench.page.expect_request("**/preview_circuit*"):
        bench.page.keyboard.insert_text(f"{HEAD}x q[0];\n")
    bench.page.keyboard.insert_text("x q[2];\n")
    # Long enough for the page to have asked again, if it were going to.
    bench.page.wait_for_timeout(400)
    held[0].continue_()
    bench.settle()
    bench.page.wait_for_timeout(200)
    assert bench.ket.inner_text() == "|101⟩"

    refusal = {"code": "limit_exceeded", "message": "Too long."}
    bench.page.route("**/preview_circuit*", lambda route: route.fulfill(status=413, json=refusal), times=1)
    bench.tile("h").click()
    expect(bench.root.get_by_role("alert")).to_have_text("Too long.")
    bench.button("Undo").click()
    expect(bench.root.get_by_role("alert")).to_have_count(0)


def test_a_verdict_marks_the_gate_and_loads_the_failing_case(open_site, visit):
    page = visit(open_site, "exercise/3-3-a")
    bench = Workbench(page, ".doing")
    for gate in ("h", "x"):
        bench.drop(gate, 0)
    bench.button("Check").click()
    expect(bench.root.locator(".operation.blamed")).to_have_accessible_name(re.compile("^x on"))
    expect(bench.root.locator(".cm-line.blamed")).to_have_text("x q[0];")
    expect(bench.root.locator(".comparison")).to_contain_text("Expected")
    bench.button("Solution").click()
    expect(bench.root.get_by_role("alert")).to_contain_text("hint")
    for count in (1, 2, 3):
        bench.button("Hint").click()
        expect(bench.root.locator(".hints > li")).to_have_count(count)
    bench.button("Solution").click()
    expect(bench.root.locator(".solution")).to_contain_text("h q[0];")

    bench.button("Go back to the starting circuit").click()
    bench.drop("ry", 0)
    bench.root.get_by_label("Angle, in radians").fill("0.3 - pi/2")
    bench.page.keyboard.press("Enter")
    before = bench.text().replace("{ h a; }", "{ }")
    bench.type(before)
    bench.button("Check").click()
    bench.button("Load the failing case").click()
    assert bench.text() != before and "ry(0.3 - pi/2) q[0];" in bench.text()


def test_a_shared_circuit_stays_text_and_leaves_the_learner_s_own_alone(open_site, visit, tmp_path):
    page = visit(open_site, "sandbox")
    bench = Workbench(page)
    bench.drop("z", 0)
    own = bench.text()
    markup = '<img src=x onerror="alert(1)"> [a](https://elsewhere.test) & #/ ? % é'
    (tmp_path / "in.qasm").write_bytes(f"\ufeff{HEAD}// {markup}\n{markup};\n".replace("\n", "\r\n").encode())
    page.locator("input[type=file]").set_input_files(tmp_path / "in.qasm")
    expect(bench.root.locator(".notice.error").first).to_be_visible()
    page.get_by_role("button", name="Share").click()
    link = page.get_by_label("holds your circuit").input_value()
    assert open_site.token not in link
    bench.button("Undo").click()

    page.goto(link)
    expect(page.get_by_role("heading", name="Shared circuit")).to_be_visible()
    assert bench.text() == f"{HEAD}// {markup}\n{markup};\n"
    assert page.locator("main img, main a").count() == 0
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save").click()
    assert saved.value.path().read_text(encoding="utf-8") == bench.text()
    page.go_back()
    expect(page.get_by_role("heading", name="Sandbox")).to_be_visible()
    assert bench.text() == own


def test_the_same_gestures_write_python_and_later_lessons_follow(open_site, visit):
    page = visit(open_site, "lesson/core/5/2")
    bench = Workbench(page, ".doing")
    bench.drop("x", 2)
    bench.root.get_by_role("radio", name="Qiskit").click()
    expect(bench.editor).to_contain_text("qc.x(q[2])")
    bench.settle()
    bench.drop("control-1", 0, on=0)
    bench.drop("control-0", 1, on=0)
    assert "qc.ccx(q[0], q[1], q[2], ctrl_state=1)" in bench.text()
    bench.button("Check").click()
    bench.root.get_by_role("link", name="Next lesson").click()
    expect(page.locator(".reading > .eyebrow")).to_contain_text("5.3")
    expect(bench.editor).to_contain_text("QuantumCircuit")
    page.goto(f"{open_site.origin}/#/lesson/core/1/1")
    expect(page.locator(".question pre")).to_contain_text("QuantumCircuit")
