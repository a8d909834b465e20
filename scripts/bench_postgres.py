"""The measures of `bench.py postgres`: one class, alone in its database and among 5,000 students."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

import anyio
import httpx2

from tests.postgres import Cluster, programs, query
from tutor.school import operating
from tutor.school.wiring import school_storage
from tutor.settings import Settings

CLASS_SIZE, STUDENTS, CHECKS_EACH = 50, 5000, 100  # A check is two events.
ANSWER = 'OPENQASM 3.0; include "stdgates.inc"; qubit[1] q; bit[1] c; {} c = measure q;'

# One student's real work, copied to the others with ids of their own. The log interleaves them, as a term would.
POPULATE = """
CREATE TEMP TABLE copies AS SELECT n, md5(n::text) AS id FROM generate_series(1, {students} - 1) AS n;
INSERT INTO classes SELECT DISTINCT n / {size}, n / {size}, 'UTC' FROM copies WHERE n >= {size};
INSERT INTO accounts SELECT id, n || '@example.org', 'Student ' || n, 'learner', 'fr' FROM copies;
INSERT INTO members SELECT CASE WHEN n < {size} THEN (SELECT min(class_id) FROM members) ELSE (n / {size})::text END,
    id, 'active' FROM copies;
INSERT INTO tokens SELECT id, 'session', id, id, 0, 1e10, '{{}}' FROM copies;
INSERT INTO snapshots SELECT id, version, state FROM snapshots, copies;
INSERT INTO jobs (id, stream, kind, backend, status, payload)
    SELECT left(md5(jobs.id || n), 20), copies.id, kind, backend, status, payload FROM jobs, copies ORDER BY number, n;
INSERT INTO events (id, stream, version, type, schema_version, time, data, job_id, closes_job)
    SELECT md5(events.id || n), copies.id, version, type, schema_version, time,
        replace(replace(data, job_id, job), stream, copies.id), job, closes_job
    FROM events, copies, left(md5(job_id || n), 20) AS job ORDER BY version, n;
"""


class School:
    def __init__(self, http: httpx2.Client, tokens: Sequence[str], class_id: str) -> None:
        self._http, (self._teacher, self._student) = http, tokens
        self._path = f"/api/school/classes/{class_id}"
        now = datetime.now(UTC)
        dates = {"opens": (now - timedelta(days=1)).isoformat(), "deadline": (now + timedelta(days=1)).isoformat()}
        items = [{"kind": "exercise", "id": "1-1-a", "points": 1}]
        self._ask(self._teacher, "POST", f"{self._path}/assignments", title="Week 1", items=items, **dates)

    def check(self, gates: str = "x q[0];") -> None:
        answer = {"exercise_id": "1-1-a", "circuit": ANSWER.format(gates)}
        assert self._ask(self._student, "POST", "/api/tools/check_exercise", **answer)["passed"] == bool(gates)

    def class_page(self) -> None:
        assert len(self._ask(self._teacher, "GET", f"{self._path}/overview")["students"]) == CLASS_SIZE

    def _ask(self, token: str, method: str, path: str, **body: Any) -> Any:
        response = self._http.request(method, path, json=body or None, headers={"Authorization": f"Bearer {token}"})
        assert response.is_success, response.text
        return response.json()


def measures(tutor: Sequence[str], folder: Path) -> Iterator[tuple[str, float, float, float | None]]:
    if not programs():
        print("PostgreSQL is not installed: its measures are left out.", file=sys.stderr)
        return
    with Cluster() as cluster, ExitStack() as stack:
        schools = [
            stack.enter_context(_school(tutor, folder, cluster.new_database(), size)) for size in (STUDENTS, CLASS_SIZE)
        ]
        among = "among 1,000,000 events and 5,000 students, against one class alone"
        yield f"PostgreSQL, a class's page the first time, {among}", *_medians(1, [s.class_page for s in schools]), None
        yield f"PostgreSQL, a class's page, {among}", *_medians(60, [each.class_page for each in schools]), 1.5
        yield f"PostgreSQL, a check, {among}", *_medians(100, [each.check for each in schools]), 1.5


@contextmanager
def _school(tutor: Sequence[str], folder: Path, url: str, students: int) -> Iterator[School]:
    tokens = anyio.run(_enrol, Settings(home=folder, database_url=url))
    command = [*tutor, "school", "serve", "--port", "0", "--home", str(folder)]
    environment = os.environ | {"QUANTUM_TUTOR_DATABASE_URL": url}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            assert server.stdout
            (origin,) = re.findall(r"http://[\d.]+:\d+", server.stdout.readline())
            with httpx2.Client(base_url=origin, timeout=120, trust_env=False) as http:
                school = School(http, tokens, *query(url, "SELECT id FROM classes")[0])
                for number in range(CHECKS_EACH):
                    school.check("x q[0];" if number % 2 else "")
                query(url, POPULATE.format(students=students, size=CLASS_SIZE))
                query(url, "VACUUM ANALYZE")
                assert query(url, "SELECT count(*) FROM events") == [(2 * CHECKS_EACH * students,)]
                yield school
        finally:
            server.terminate()


async def _enrol(settings: Settings) -> list[str]:
    storage, emails = school_storage(settings), ["teacher@example.org", "student@example.org"]
    try:
        await operating.invite(storage, emails[:1], "teacher", "Bench", "UTC", None)
        await operating.invite(storage, emails[1:], "learner", "Bench", "UTC", None)
        return [await operating.personal_token(storage, email) for email in emails]
    finally:
        await storage.store.close()


def _medians(rounds: int, steps: Sequence[Callable[[], None]]) -> tuple[float, float]:
    """Of the large school and of the small one, taken in turns."""
    times: list[list[float]] = [[] for _ in steps]
    for _ in range(rounds):
        for taken, step in zip(times, steps, strict=True):
            start = time.perf_counter()
            step()
            taken.append(time.perf_counter() - start)
    large, small = map(median, times)
    return large, small
