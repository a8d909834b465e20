"""The MCP App in a host built on the SDK's bridge, in a sandbox with no network, against the stdio server."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.computer import BELL, Computer, circuit
from tests.web.site import UI, Workbench, serious_violations

SHOWN = {"get_lesson", "check_exercise", "run_circuit", "visualize", "get_question"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("chat")) as computer:
        yield computer.serve(lang="en", unlock_all=1)


@pytest.fixture(scope="module")
def host_script(node_modules):
    bundler = [shutil.which("npx"), "--no", "--", "rolldown", "test-host.js", "--format", "iife", "--file"]
    subprocess.run([*bundler, node_modules / ".test-host.js"], cwd=UI, check=True, capture_output=True)
    return node_modules / ".test-host.js"


@pytest.fixture
def show(new_page, server, host_script):
    """Calls a tool as the model would, and gives the host's page and the frame of the view."""

    def shown(tool, **arguments):
        listed = {each["name"]: each for each in server.request("tools/list")["tools"]}
        (view,) = server.request("resources/read", uri=listed[tool]["_meta"]["ui"]["resourceUri"])["contents"]
        assert view["mimeType"] == "text/html;profile=mcp-app"
        page = new_page()
        page.expose_function("callTool", lambda params: server.request("tools/call", **params))
        page.add_script_tag(path=host_script)
        result = server.request("tools/call", name=tool, arguments=arguments)
        page.evaluate("show", {"html": view["text"], "input": arguments, "result": result})
        return page, page.frames[1]

    return shown


def told(page, words):
    page.wait_for_function("words => toldToModel.at(-1)?.includes(words)", arg=words)


def test_five_tools_name_the_view_and_the_preview_is_kept_from_the_model(server):
    views = {tool["name"]: tool.get("_meta", {}).get("ui", {}) for tool in server.request("tools/list")["tools"]}
    assert {name for name, view in views.items() if view.get("resourceUri", "").startswith("ui://")} == SHOWN
    assert {name for name, view in views.items() if view.get("visibility") == ["app"]} == {"preview_circuit"}
    assert len(server.call("preview_circuit", circuit=circuit("for int i in [1:99] { h q; }", 6))["states"]) == 64


def test_a_wrong_answer_is_mended_in_the_view_and_the_model_is_told(show, server, node_modules):
    page, view = show("check_exercise", exercise_id="4-1-a", circuit=circuit("h q[0];\ncx q[1], q[0];", 2))
    bench = Workbench(view)
    expect(bench.root.locator(".operation.blamed")).to_have_count(1)
    assert view.evaluate("document.documentElement.style.colorScheme") == "dark"
    assert serious_violations(view, node_modules) == []
    bench.operations.nth(1).click()
    view.get_by_role("combobox", name="Target").select_option(label="q[1]")
    told(page, "cx q[0], q[1];")
    bench.button("Check").click()
    told(page, '"passed":true')
    assert server.call("get_progress")["solved"] == ["4-1-a"]


def test_a_lesson_a_picture_and_a_question_are_live(show):
    page, view = show("get_lesson", module_id=3, lesson_id=1)
    view.get_by_role("radio", name="Example").check()
    view.get_by_role("button", name="after your prediction").click()
    expect(view.locator(".paths")).to_contain_text("cancel")
    page.close()
    page, view = show("visualize", circuit=BELL, view="bloch", format="text")
    expect(view.locator(".spheres figcaption").first).to_contain_text("length 0")
    page.close()
    page, view = show("get_question", module_id=1, lesson_id=1)
    view.get_by_role("button", name="I don't know").click()
    told(page, '"correct":false')
