"""The measures of `bench.py school`: one real `school serve` on SQLite, with students who each have a connection."""

import json
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any

import anyio
import psutil

from tutor.school import operating
from tutor.school.wiring import school_storage
from tutor.settings import Settings

Row = tuple[str, float, float, float, str]  # The measure, ours, the baseline, the goal for their ratio, and the unit.

HEADER = 'OPENQASM 3.0; include "stdgates.inc";'
FLIP = f"{HEADER} qubit[1] q; bit[1] c; x q[0]; c = measure q;"
BELL = f"{HEADER} qubit[2] q; bit[2] c; h q[0]; cx q[0], q[1]; c = measure q;"
LAYER = "h q; for int k in [0:22] { cx q[k], q[k + 1]; } t q;"
HEAVY = f"{HEADER} qubit[24] q; bit[24] c; for int i in [1:80] {{ {LAYER} }} c = measure q;"


class Student:
    def __init__(self, port: int, token: str) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self._headers = {"Authorization": f"Bearer {token}", "Connection": "close"}

    def call(self, tool: str, **arguments: Any) -> Any:
        self._connection.request("POST", f"/api/tools/{tool}", json.dumps(arguments), self._headers)
        response = self._connection.getresponse()
        result = json.loads(response.read())
        assert response.status == 200, result
        return result

    def check(self) -> float:
        """How long the verdict took."""
        start = time.perf_counter()
        assert self.call("check_exercise", exercise_id="1-1-a", circuit=FLIP)["passed"]
        return time.perf_counter() - start

    def study(self) -> None:
        self.check()
        assert self.call("preview_circuit", circuit=BELL)["valid"]
        assert self.call("run_circuit", circuit=BELL, backend="noisy", wait_seconds=49)["counts"]


def measures(tutor: Sequence[str], folder: Path) -> Iterator[Row]:
    tokens = anyio.run(_enrol, folder, 200)
    command = [*tutor, "school", "serve", "--port", "0", "--home", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(re.findall(r":(\d+)", server.stdout.readline())[0])
            students = [Student(port, token) for token in tokens]
            yield _memory(psutil.Process(server.pid), students[:60])
            yield _crowd(students)
            yield _beside_heavy_jobs(*students[:2])
        finally:
            server.terminate()


async def _enrol(home: Path, count: int) -> list[str]:
    storage, emails = school_storage(Settings(home=home)), [f"{number}@example.org" for number in range(count)]
    try:
        await operating.invite(storage, emails, "learner", "Bench", "UTC", None)
        return [await operating.personal_token(storage, email) for email in emails]
    finally:
        await storage.store.close()


def _memory(server: psutil.Process, students: Sequence[Student]) -> Row:
    """The peak of resident memory, summed over the server and its children. Shared pages count each time."""
    peak = 0
    with ThreadPoolExecutor(len(students)) as threads:
        studies = [threads.submit(student.study) for student in students]
        while not all(study.done() for study in studies):
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(each.memory_info().rss for each in [server, *server.children(recursive=True)]))
            time.sleep(0.1)
        for study in studies:
            study.result()
    return "Memory, 60 students at once check, preview and run with noise, against 1.5 GiB", peak, 1.5 * 2**30, 1, "MiB"


def _crowd(students: Sequence[Student]) -> Row:
    together, in_turn = [], []
    with ThreadPoolExecutor(len(students)) as threads:
        for _ in range(3):
            start = time.perf_counter()
            list(threads.map(Student.check, students))
            together.append((time.perf_counter() - start) / len(students))
            in_turn.append(sum(students[0].check() for _ in range(50)) / 50)
    measure = "Time for each verdict, 200 students at once against one in turn"
    return measure, median(together), median(in_turn), round(1 / 0.7, 2), "ms"


def _beside_heavy_jobs(student: Student, greedy: Student) -> Row:
    idle, busy = [], []
    for _ in range(3):
        idle += [student.check() for _ in range(20)]
        jobs = [greedy.call("run_circuit", circuit=HEAVY, wait_seconds=0)["job_id"] for _ in range(20)]
        time.sleep(3)  # Until the first is past its reading, and simulates.
        busy += [student.check() for _ in range(20)]
        for job in reversed(jobs):
            assert greedy.call("cancel_job", job_id=job)["status"] == "cancelled"
        time.sleep(3)  # Until its child is killed, and another is ready.
    return "A small check beside another student's 20 heavy jobs, against idle", median(busy), median(idle), 3, "ms"
