"""Every screen is usable, and nothing that the learner did is lost on the way between them."""

import re

import pytest
from playwright.sync_api import expect

from tests.computer import RIGHT, WRONG, eventually
from tests.ibm_stand_in import StandIn
from tests.web.site import PHONE, WIDE, Site, Workbench, serious_violations

# Each address, and what shows that it is all there.
SCREENS = {
    "": ".module",
    "lesson/core/7/2": ".doing .amplitudes",
    "lesson/maths/3/1": ".question",
    "practice/core": ".question",
    "review": ".empty",
    "sandbox": ".amplitudes",
    "attempts": ".row",
    "search?q=phase": ".match",
    "reference/glossary": ".prose",
    "runs": ".backends",
    "nowhere": ".empty",
}


@pytest.mark.parametrize(
    ("device", "theme", "places"), [(WIDE, "light", [""]), (PHONE, "dark", SCREENS)], ids=["wide light", "phone dark"]
)
def test_axe_finds_nothing_serious_and_nothing_is_too_wide(open_site, visit, node_modules, device, theme, places):
    open_site.call("check_exercise", exercise_id="1-1-a", circuit=WRONG)
    page = visit(open_site, device=device, theme=theme)
    asked, faults = [], []
    page.on("request", lambda request: asked.append(request.url))

    def examine(name):
        faults.extend((name, *each) for each in serious_violations(page, node_modules))
        if page.evaluate("document.documentElement.scrollWidth") > device["viewport"]["width"]:
            faults.append((name, "too wide"))

    for place in places:
        page.goto(f"{open_site.origin}/#/{place}")
        page.locator(SCREENS[place]).first.wait_for()
        examine(place)
    page.goto(f"{open_site.origin}/#/lesson/core/4/1")
    bench = Workbench(page, ".doing")
    for name in ("Check", "Hint", "Run"):
        bench.button(name).click()
    expect(bench.root.locator(".run")).not_to_contain_text("has changed since")
    bench.tile("rx").click()
    bench.root.get_by_role("radio", name="Bloch").check()
    expect(bench.root.locator(".run")).to_contain_text("has changed since")
    examine("a verdict")
    assert faults == []
    assert all(url.startswith(open_site.origin) for url in asked)


def test_a_draft_outlives_back_a_reload_and_a_restart_and_is_its_learner_s_alone(computer, visit):
    site = Site(computer, lang="en")
    page = visit(site, "lesson/core/1/1")
    bench = Workbench(page, ".doing")
    starter = bench.text()
    bench.drop("h", 0)
    page.get_by_role("link", name="Courses").click()
    page.locator(".module").first.wait_for()
    page.go_back()
    assert "h q[0];" in bench.text()

    site.stop()
    bench.editor.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(RIGHT["1-1-a"])
    expect(page.locator(".away")).to_contain_text("not answering")
    site = Site(computer, site.port, lang="en")
    expect(page.locator(".away")).to_be_empty()
    expect(bench.ket).to_have_text("|1⟩")
    page.reload()
    assert bench.text() == RIGHT["1-1-a"]

    site.stop()
    site = Site(computer, site.port, lang="en", learner="ada")
    page.reload()
    expect(page.get_by_role("heading", name="The key is missing")).to_be_visible()
    page.goto(f"{site.address}#/lesson/core/1/1")
    assert bench.text() == starter


def test_a_prediction_comes_before_the_example_and_a_missed_one_comes_back(open_site, visit):
    page = visit(open_site, "lesson/core/2/1")
    question = page.locator(".question")
    expect(page.locator(".veil")).to_be_visible()
    expect(page.locator(".example")).to_have_count(0)
    question.get_by_role("button", name="I don't know").click()
    expect(question.locator(".verdict.failed")).to_be_visible()
    expect(page.locator(".example .state-ket")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Example")).to_be_focused()
    page.get_by_role("link", name="Attempts").click()
    page.get_by_role("radio", name="Missed").check()
    expect(page.locator(".row").first).to_contain_text("Question")


def test_each_kind_of_question_is_answered_in_its_own_way(open_site, visit):
    page = visit(open_site, "lesson/kinds/1/1")
    expect(page.locator(".reading math mfrac")).to_be_visible()
    expect(page.get_by_role("img", name="A dot")).to_have_js_property("naturalWidth", 9)
    expect(page.get_by_role("link", name="the start")).to_have_attribute("href", "#/lesson/core/1/1")
    expect(page.locator(".reading")).to_contain_text("<b onclick=alert(1)>bold</b> run")
    assert page.locator(".reading b, .reading [href^=javascript]").count() == 0

    question = page.locator(".question")

    def answered():
        question.get_by_role("button", name="Answer", exact=True).click()
        question.locator(".verdict.passed").get_by_role("button", name="Continue").click()

    question.get_by_label("Your answer").fill("1/")
    page.keyboard.press("Enter")
    expect(question.get_by_role("alert")).to_be_visible()
    page.reload()
    expect(question.get_by_label("Your answer")).to_have_value("1/")
    question.get_by_label("Your answer").fill("50 %")
    answered()
    for name in ("H", "RY"):
        question.get_by_role("checkbox", name=re.compile(rf" {name}$")).check()
    answered()
    question.get_by_role("radio", name="z q[0];").check()
    answered()
    Workbench(page, ".question").tile("x").click()
    answered()
    expect(page.locator(".all-done")).to_be_visible()


def test_the_language_changes_in_place_and_is_remembered(open_site, visit):
    page = visit(open_site, "lesson/core/1/2")
    bench = Workbench(page, ".doing")
    bench.drop("x", 1)
    page.get_by_role("button", name="Français").click()
    expect(page.locator("h1")).to_have_text("Mesurer plusieurs qubits")
    assert "x q[1];" in bench.text()
    page.reload()
    expect(bench.button("Vérifier")).to_be_visible()


def test_ibm_gets_one_job_and_only_after_the_quota_was_named(computer, visit, node_modules):
    with StandIn() as ibm:
        ibm.hold_jobs = True
        site = Site(computer, lang="en", **ibm.env())
        page = visit(site, "sandbox")
        bench = Workbench(page)
        page.get_by_label("Machine").select_option(label="With noise")
        bench.button("Run").click()
        expect(page.locator(".run")).to_contain_text("1,024 shots", timeout=120_000)
        page.get_by_label("Machine").select_option(label="IBM")
        bench.button("Run").click()
        dialog = page.get_by_role("dialog")
        expect(dialog.locator(".notice")).to_contain_text(re.compile(r"\d+ s"), timeout=120_000)
        assert serious_violations(page, node_modules) == [] and not ibm.jobs
        dialog.get_by_role("button", name="Spend and send").dblclick()
        expect(page.get_by_role("button", name="Cancel this run")).to_be_visible()
        assert page.locator(".stages [aria-current]").inner_text() == page.locator(".stages li").first.inner_text()
        eventually(lambda: ibm.jobs, 120)
        ibm.hold_jobs = False
        expect(page.locator("main")).to_contain_text("Fidelity", timeout=120_000)
        assert len(ibm.jobs) == 1
