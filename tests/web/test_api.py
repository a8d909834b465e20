"""The HTTP face, from outside."""

import json
import re
import socket
import sys
from http.client import HTTPConnection

import jsonschema
import pytest

from tests.computer import BELL, RIGHT, Computer, circuit
from tests.web.site import Site
from tutor.tools import TOOLS


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Computer(tmp_path_factory.mktemp("api")) as computer:
        yield computer, Site(computer, lang="en")


@pytest.fixture
def site(shared):
    return shared[1]


def cookie_of(site, token):
    connection = HTTPConnection("127.0.0.1", site.port)
    connection.request("GET", f"/?token={token}")
    response = connection.getresponse()
    connection.close()
    assert (response.status, response.headers["location"]) == (303, "/")
    return response.headers["set-cookie"]


def test_a_pass_on_the_page_is_the_terminal_s_too_and_previews_leave_no_trace(shared):
    computer, site = shared
    assert site.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])["passed"]
    assert json.loads(computer.command("progress", "--json"))["solved"] == ["1-1-a"]
    before = computer.events()
    assert site.call("preview_circuit", circuit=BELL)["valid"]
    assert site.call("preview_circuit", circuit="qubit q;\nhh q;")["errors"][0]["line"] == 2
    assert computer.events() == before
    first = json.loads(site.request("/api/courses/core")[2])["modules"][0]
    assert [lesson["done"] for lesson in first["lessons"]] == [True, False]


@pytest.mark.parametrize("path", ["tools/get_progress", "session", "account", "courses/core", "reference/gates"])
def test_nothing_is_given_without_the_token(site, path):
    body = b"{}" if path.startswith("tools") else None
    assert site.request(f"/api/{path}", body)[0] == 200
    for headers in ({}, {"Authorization": "Bearer"}, {"Authorization": "Bearer é"}, {"Cookie": "a=b"}):
        status, _, refusal = site.request(f"/api/{path}?token={site.token}", body, headers)
        assert (status, json.loads(refusal)["code"]) == (401, "unauthorized")


def test_the_token_earns_a_cookie_that_scripts_and_other_sites_cannot_use(site):
    assert cookie_of(site, "wrong") is None
    cookie = cookie_of(site, site.token)
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and site.token not in cookie
    own = {"Cookie": cookie.partition(";")[0]}
    assert site.request("/api/tools/get_progress", b"{}", own | {"Origin": site.origin})[0] == 200
    for other in ({"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}):
        assert site.request("/api/tools/get_progress", b"{}", own | other)[0] == 403
    assert site.request("/", None, {"Host": f"elsewhere.test:{site.port}"})[0] == 403


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_only_the_learner_can_read_the_cookie_s_file(shared):
    assert (shared[0].home / "web-default.key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("tool", "body", "status", "code"),
    [
        ("get_lesson", b'{"module_id": 5}', 403, "module_locked"),
        ("get_job", b'{"job_id": "none"}', 404, "unknown_job"),
        ("nothing", b"{}", 404, "invalid_argument"),
        ("get_lesson", b"", 400, "invalid_argument"),
        ("get_progress", b"[1]", 400, "invalid_argument"),
        ("get_progress", b"\xff{", 400, "invalid_argument"),
        ("get_progress", b"[" * 100_000, 400, "invalid_argument"),
        ("run_circuit", b'{"circuit": "qubit q; hh q;"}', 422, "invalid_circuit"),
        ("preview_circuit", json.dumps({"circuit": "/" * 300_000}).encode(), 413, "limit_exceeded"),
        ("get_progress", b" " * (2**21 + 1), 413, "limit_exceeded"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_refusal_has_its_status(site, tool, body, status, code):
    got, _, refusal = site.request(f"/api/tools/{tool}", body)
    assert (got, json.loads(refusal)["code"]) == (status, code)


def test_each_request_may_choose_its_language_and_syntax(site):
    titles = [
        json.loads(site.request(f"/api/courses/core{query}")[2])["title"] for query in ("", "?lang=fr", "?lang=x")
    ]
    assert titles[0] == titles[2] != titles[1]
    for syntax, sign in (("qiskit", "QuantumCircuit"), ("x", "OPENQASM")):
        _, _, body = site.request(f"/api/tools/get_question?syntax={syntax}", b'{"module_id": 1, "lesson_id": 1}')
        assert sign in json.loads(body)["circuit"]


def test_the_description_holds_every_tool_and_fits_their_results(site):
    paths = json.loads(site.request("/api/openapi.json")[2])["paths"]
    assert list(paths) == [f"/api/tools/{name}" for name in TOOLS]
    dynamic = circuit("ry(1) q[0];\nc[0] = measure q[0];\nif (c[0]) { x q[1]; }", 2)
    for tool in ("preview_circuit", "run_circuit"):
        schema = paths[f"/api/tools/{tool}"]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        jsonschema.validate(site.call(tool, circuit=dynamic), schema)


def test_the_page_may_run_only_its_own_script(site):
    _, headers, page = site.request("/", headers={})
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy and "unsafe" not in policy
    for name in re.findall(r'"(static/[\w.]+)"', page.decode()):
        assert site.request(f"/{name}", headers={})[0] == 200
    assert site.request("/static/%2e%2e/personal.py")[0] == 404
    assert site.request("/api/courses/core/image?path=../../pyproject.toml")[0] in (400, 404)


def test_a_port_in_use_is_refused_with_a_way_out(computer):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in computer.command("web", "--port", taken.getsockname()[1], "--no-browser", status=2)
