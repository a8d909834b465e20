"""A chat client that knows only the address."""

import hashlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import parse_qs, urlsplit

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client

from tests.computer import RIGHT
from tests.school.campus import Person

CALLBACK, VERIFIER = "http://127.0.0.1:33418/callback", "v" * 50


def consent_to(person, location, allow=True):
    """What the page does with the address that the client opened."""
    return person.ask("POST", "/consent", {"request": location.rpartition("/")[2], "allow": allow})["redirect"]


class ByHand:
    def __init__(self, campus):
        self.campus, self.http = campus, Person(campus).http
        self.id = self.http.post("/register", json={"redirect_uris": [CALLBACK], "client_name": "By hand"}).json()[
            "client_id"
        ]

    def authorize(self, **changes):
        challenge = urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("=")
        asked = {"client_id": self.id, "response_type": "code", "code_challenge": challenge, "redirect_uri": CALLBACK}
        return self.http.get("/authorize", params=asked | {"state": "s"} | changes)

    def code(self, person):
        return parse_qs(urlsplit(consent_to(person, self.authorize().headers["location"])).query)["code"][0]

    def exchange(self, code, **changes):
        form = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER, "redirect_uri": CALLBACK}
        return self.http.post("/token", data=form | {"client_id": self.id} | changes).json()

    def refresh(self, token):
        return self.http.post(
            "/token", data={"grant_type": "refresh_token", "refresh_token": token, "client_id": self.id}
        ).json()

    def works(self, token):
        return Person(self.campus, token=token).mcp("tools/list").status_code == 200


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_the_sdk_s_own_client_signs_in_and_takes_a_lesson(campus, room, mode):
    student, classmate = room.students
    foreign_job = classmate.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])["job_id"]

    def browse(url):
        with httpx2.Client(trust_env=False) as browser:
            while "#/consent/" not in url:
                url = browser.get(url).headers["location"]
            browser.get(consent_to(student, url))

    async def open_url(url):
        tasks.start_soon(anyio.to_thread.run_sync, browse, url)

    auth = BrowserAuth(
        "Test client", open_url=open_url, http_client_factory=lambda: httpx2.AsyncClient(trust_env=False)
    )
    async with (
        anyio.create_task_group() as tasks,
        httpx2.AsyncClient(auth=auth, trust_env=False, timeout=120) as http,
        Client(streamable_http_client(f"{campus.origin}/mcp", http_client=http), mode=mode) as client,
    ):
        lesson = (await client.call_tool("get_lesson", {"module_id": 1})).structured_content
        answer = {"exercise_id": lesson["exercise"]["id"], "circuit": RIGHT["1-1-a"]}
        assert (await client.call_tool("check_exercise", answer)).structured_content["progress_updated"]
        assert "unknown_job" in (await client.call_tool("get_job", {"job_id": foreign_job})).content[0].text
    assert student.call("get_progress")["solved"] == ["1-1-a"]
    assert student.ask("GET", "/me")["tokens"][0]["name"] == "Test client"


def test_a_code_and_a_refresh_token_work_once_and_for_their_own_client(campus, room):
    client, other, student = ByHand(campus), ByHand(campus), room.students[0]
    code = client.code(student)
    assert not client.works(code)
    assert other.exchange(code)["error"] == client.exchange(code, code_verifier="w" * 50)["error"] == "invalid_grant"
    first = client.exchange(code)
    assert client.exchange(code)["error"] == "invalid_grant"
    assert client.works(first["access_token"]) and not client.works(first["refresh_token"])
    assert not Person(campus, token=first["access_token"]).is_known  # It is for /mcp alone.
    assert "error" in other.refresh(first["refresh_token"]) and "error" in client.refresh(first["access_token"])
    second = client.refresh(first["refresh_token"])
    assert client.works(second["access_token"]) and client.refresh(first["refresh_token"])["error"] == "invalid_grant"


@pytest.mark.parametrize("by", ["client", "owner", "sign-out"])
def test_a_revoked_token_is_refused(campus, room, by):
    client, student = ByHand(campus), room.students[0]
    tokens = client.exchange(client.code(student))
    if by == "client":
        client.http.post("/revoke", data={"token": tokens["refresh_token"], "client_id": client.id})
    elif by == "owner":
        student.ask("DELETE", f"/me/tokens/{student.ask('GET', '/me')['tokens'][0]['id']}")
    else:
        student.ask("POST", "/sign-out")
    assert not client.works(tokens["access_token"]) and "error" in client.refresh(tokens["refresh_token"])


def test_a_code_goes_only_where_the_client_registered(campus, room):
    client, student = ByHand(campus), room.students[0]
    assert "#/consent/" in client.authorize(redirect_uri="http://127.0.0.1:50123/callback").headers["location"]
    for elsewhere in ("https://elsewhere.example/callback", "http://127.0.0.1:33418/other"):
        assert client.authorize(redirect_uri=elsewhere).status_code == 400
    assert "invalid_target" in client.authorize(resource="https://elsewhere.example/mcp").headers["location"]
    for unsafe in ("javascript:alert(1)", "http://elsewhere.example/"):
        assert client.http.post("/register", json={"redirect_uris": [unsafe]}).status_code == 400

    location = client.authorize().headers["location"]
    edited = urlsafe_b64decode(location.rpartition("/")[2]).replace(b"127.0.0.1", b"elsewhere.example")
    student.ask("POST", "/consent", {"request": urlsafe_b64encode(edited).decode(), "allow": True}, 400)
    assert consent_to(student, location, allow=False) == f"{CALLBACK}?error=access_denied&state=s"
