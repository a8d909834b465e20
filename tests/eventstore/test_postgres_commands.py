"""The commands on PostgreSQL, as an operator meets them."""

import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import httpx2
import pytest

from tests.computer import RIGHT
from tests.postgres import PASSWORD, query

EXPORT = Path(__file__).parents[1] / "formats" / "export-1.jsonl"


def check(computer, token, exercise_id, **settings):
    """On a server of its own, which is then stopped."""
    server = computer.start("school", "serve", "--port", 0, **settings)
    origin = re.search(r"http://[\d.]+:\d+", server.stdout.readline())[0]
    with httpx2.Client(base_url=origin, headers={"Authorization": f"Bearer {token}"}, timeout=120) as http:
        answer = {"exercise_id": exercise_id, "circuit": RIGHT[exercise_id]}
        assert http.post("/api/tools/check_exercise", json=answer).json()["passed"]
        solved = http.post("/api/tools/get_progress", json={}).json()["solved"]
    server.terminate()
    assert server.wait(60) == 0 and server.stderr.read() == ""
    return solved


def test_a_school_moves_with_its_accounts_and_an_erasure_reaches_what_it_left(computer, database_url):
    computer.command("school", "invite", "telltale@example.org", "--class", "Physics")
    token = computer.command("school", "token", "telltale@example.org").strip()
    check(computer, token, "1-1-a")
    with closing(sqlite3.connect(computer.database)) as database, database:
        database.execute("INSERT INTO uploaded_courses VALUES ('course', NULL, 'revision', ?)", [b"\0\xff\\"])
    before = computer.events()

    computer.command("school", "move-to-postgres", database_url=database_url)
    assert not computer.database.exists()
    after = computer.command("admin", "log", "--json", database_url=database_url)
    assert [json.loads(line) for line in after.splitlines()] == before
    assert query(database_url, "DELETE FROM uploaded_courses RETURNING archive") == [(b"\0\xff\\",)]
    assert check(computer, token, "1-2-a", database_url=database_url) == ["1-1-a", "1-2-a"]

    computer.command("school", "erase", "telltale@example.org", "--yes", database_url=database_url)
    assert query(database_url, "SELECT id FROM accounts UNION SELECT id FROM events UNION SELECT id FROM jobs") == []
    assert not any(b"telltale" in file.read_bytes() for file in computer.home.rglob("*") if file.is_file())


def test_an_import_leaves_no_file_and_a_move_never_overwrites_it(computer, database_url):
    computer.command("admin", "import", EXPORT, database_url=database_url)
    computer.command("admin", "verify", database_url=database_url)
    assert not computer.home.exists()
    computer.command("school", "invite", "ada@example.org")
    assert "déjà" in computer.command("school", "move-to-postgres", status=2, database_url=database_url)
    assert computer.database.exists() and query(database_url, "SELECT count(*) FROM events") == [(25,)]


@pytest.mark.parametrize("words", [("worker",), ("school", "serve", "--port", 0), ("admin", "log")])
def test_a_database_that_refuses_us_is_said_without_the_password(computer, database_url, words):
    said = computer.command(*words, status=2, lang="en", database_url=f"{database_url}_missing")
    assert "does not exist" in said and "QUANTUM_TUTOR_DATABASE_URL" in said and PASSWORD not in said


def test_without_the_extra_only_postgres_is_refused(computer):
    start = "import sys; sys.modules.update(psycopg=None, procrastinate=None); from tutor.cli import main; main()"
    command = [sys.executable, "-c", start, "admin", "log"]
    assert subprocess.run(command, env=computer.env()).returncode == 0
    refused = subprocess.run(command, env=computer.env(database_url="postgresql:///x"), capture_output=True, text=True)
    assert refused.returncode == 2 and '".[postgres]"' in refused.stderr
