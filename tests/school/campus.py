"""`quantum-tutor school serve` as a real process, and the people who use it."""

import io
import json
import re
import secrets
import zipfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path

import anyio
import httpx2

from curriculum.catalogue import speaking
from tutor.school import operating
from tutor.school.wiring import school_storage
from tutor.settings import Settings

EXAM = Path(__file__).with_name("exam")
PASSWORD = "correct horse battery"


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


def fresh_email():
    return f"{secrets.token_hex(6)}@example.org"


def archive_of(files, method=zipfile.ZIP_DEFLATED):
    """As the page sends it."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return b64encode(content.getvalue()).decode()


def exam_files(name):
    texts = {path.relative_to(EXAM).as_posix(): path.read_text(encoding="utf-8") for path in EXAM.rglob("*.yaml")}
    return {f"my course/{path}": text.replace("id: exam", f"id: {name}") for path, text in texts.items()}


class Person:
    """With no token, a browser: it keeps its cookie."""

    def __init__(self, campus, email=None, token=None):
        self.campus, self.email, self.token = campus, email, token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.http = httpx2.Client(base_url=campus.origin, headers=headers, transport=campus.transport, timeout=120)

    def ask(self, method, path, body=None, status=200):
        """`path` is under /api/school unless it starts with /api."""
        response = self.send(method, path, body)
        assert response.status_code == status, response.text
        return response.json() if response.headers["content-type"] == "application/json" else response.text

    def send(self, method, path, body=None):
        address = path if path.startswith("/api") else f"/api/school{path}"
        return self.http.request(method, address, content=None if body is None else json.dumps(body))

    def call(self, tool, status=200, /, **arguments):
        return self.ask("POST", f"/api/tools/{tool}", arguments, status)

    def mcp(self, method, **params):
        """One request, as a client of the older protocol sends it."""
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-06-18"}
        return self.http.post("/mcp", json=message, headers=headers)

    @property
    def id(self):
        return self.ask("GET", "/api/session")["learner"]

    @property
    def is_known(self):
        return self.send("GET", "/api/session").status_code == 200


class Classroom:
    def __init__(self, campus, students, teacher=None):
        self.teacher, self.name = teacher or campus.person("teacher"), f"Class {secrets.token_hex(4)}"
        self.id = self.teacher.ask("POST", "/classes", {"name": self.name, "time_zone": "Europe/Paris"})["id"]
        self.path = f"/classes/{self.id}"
        self.students = [campus.person("learner", self.name) for _ in range(students)]

    def ask(self, method, path="", body=None, status=200):
        return self.teacher.ask(method, self.path + path, body, status)

    def assign(self, items, replacing=None, status=200, **terms):
        """`items` are points by kind and id, as in `{"exercise 1-1-a": 2}`. Open since an hour ago, for an hour."""
        listed = [dict(zip(("kind", "id"), name.split(), strict=True), points=points) for name, points in items.items()]
        draft = {"title": secrets.token_hex(4) + "w", "items": listed, "opens": in_hours(-1), "deadline": in_hours(1)}
        method, path = ("PUT", f"/assignments/{replacing}") if replacing else ("POST", "/assignments")
        answer = self.ask(method, path, draft | terms, status)
        return answer.get("id", answer)

    def upload_exam(self):
        name = f"exam-{secrets.token_hex(4)}"
        report = self.teacher.ask("POST", "/courses", {"name": "exam.zip", "file": archive_of(exam_files(name))})
        assert report["ok"], report
        return name

    def grade(self, student, assignment):
        rows = {row["id"]: row for row in self.ask("GET", "/overview")["students"]}
        return rows[student.id]["grades"][assignment]


class Campus:
    """Keyword arguments are settings, as for `Computer`."""

    def __init__(self, computer, *words, **settings):
        self.computer, self.settings = computer, {"lang": "en"} | settings
        self.errors = computer.folder / "stderr.log"
        with self.errors.open("ab") as errors:
            self.process = computer.start("school", "serve", "--port", 0, *words, stderr=errors, **self.settings)
        self.greeting = self.process.stdout.readline() + self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:\d+", self.greeting)
        assert found, self.errors.read_text()
        self.origin, self.transport = found[0], httpx2.HTTPTransport()

    def operate(self, work):
        """What a command does, without the cost of a process."""

        async def opened():
            database_url = self.settings.get("database_url")
            storage = school_storage(Settings(home=self.computer.home, lang="en", database_url=database_url))
            try:
                with speaking("en"):
                    return await work(storage)
            finally:
                await storage.store.close()

        # In a thread, since the test may have an event loop of its own.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(anyio.run, opened).result()

    def sql(self, statement, **values):
        async def run(storage):
            async with storage.store.writing("school") as (_, _, sql):
                return await sql.run(statement, **values)

        return self.operate(run)

    def person(self, role="learner", class_name=None):
        """With a personal token, and their invitation still to use."""
        email = fresh_email()

        async def make(storage):
            links = await operating.invite(storage, [email], role, class_name, "UTC", None)
            return links[email], await operating.personal_token(storage, email)

        link, token = self.operate(make)
        person = Person(self, email, token)
        person.link = link
        return person

    def accept(self, link, status=200, password=PASSWORD):
        browser = Person(self)
        browser.ask("POST", "/invitation/accept", {"token": link.rpartition("/")[2], "password": password}, status)
        return browser

    def sign_in(self, email, password=PASSWORD, status=200):
        browser = Person(self, email)
        browser.ask("POST", "/sign-in", {"email": email, "password": password}, status)
        return browser

    def command(self, *words, **options):
        return self.computer.command(*words, **self.settings, **options)

    def stop(self):
        self.transport.close()
        self.process.terminate()
        self.process.wait(60)
