"""Two servers and two workers on one PostgreSQL, with students at work, under random faults.

For a long run: `uv run python -m tests.faults.trial --faults 1000 [--minutes N] [--seed N]`.
"""

import argparse
import json
import random
import signal
import socket
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

import anyio
import httpx2
import psycopg

from tests.computer import RIGHT, WRONG, Computer, eventually
from tests.ibm_stand_in import StandIn
from tests.postgres import PASSWORD, Cluster, query
from tutor.domain import events
from tutor.school import operating
from tutor.school.wiring import school_storage
from tutor.settings import Settings

# Out of 100. A kill costs seconds of imports, so most faults are of the cheap kinds.
WEIGHTS = {"freeze": 46, "cut": 45, "freeze_holding_a_lock": 3, "kill": 4, "crash_database": 2}
STUDENTS = 8
LONG_FREEZE_SECONDS = 13  # Past a lease, and past the time after which the database drops an idle transaction.
PATIENCE_SECONDS = 600


class Node:
    """A server or a worker."""

    def __init__(self, name, computer, settings):
        self.name, self.computer, self.port = name, computer, None
        self.settings = settings | {"database_url": f"{settings['database_url']}?application_name={name}"}
        self.is_frozen = False
        if name.startswith("server"):
            with socket.create_server(("127.0.0.1", 0)) as free:
                self.port = free.getsockname()[1]
        self.start()

    def start(self):
        words = ("school", "serve", "--port", self.port, "--hardware-runs", 10**6) if self.port else ("worker",)
        with (self.computer.folder / "output.log").open("ab") as log:
            self.process = self.computer.start(*words, stdout=log, stderr=log, **self.settings)

    def freeze(self):
        self.is_frozen = True
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)
        self.is_frozen = False


class Trial:
    def __init__(self, folder, cluster, seed):
        self.folder, self.cluster, self.random = folder, cluster, random.Random(seed)
        self.url = cluster.new_database()
        self.faults, self.refusals = Counter(), Counter()
        self.told, self.accepted = [], []  # Verdicts with what they should be, and hardware jobs.
        self._over = threading.Event()

    def __enter__(self):
        with ExitStack() as stack:
            self.ibm = stack.enter_context(StandIn())
            self.settings = {"database_url": self.url, "lang": "en"} | self.ibm.env()
            tokens = anyio.run(self._enrol)
            self.nodes = [
                Node(name, stack.enter_context(Computer(self.folder / name)), self.settings)
                for name in ("server1", "server2", "worker1", "worker2")
            ]
            self._students = [threading.Thread(target=self._study, args=(token,)) for token in tokens[1:]]
            self._students.append(threading.Thread(target=self._use_hardware, args=(tokens[0],)))
            for student in self._students:
                student.start()
            stack.callback(self._over.set)
            eventually(lambda: self.told and self.accepted and len(self._working()) == 4, PATIENCE_SECONDS)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def inflict(self, fault):
        """Then waits for a verdict, so that the next fault meets a school at work."""
        node = self.random.choice(eventually(self._working, PATIENCE_SECONDS))
        self.faults[getattr(self, f"_{fault}")(node) or fault] += 1
        told = len(self.told)
        eventually(lambda: len(self.told) > told, PATIENCE_SECONDS)

    def _freeze(self, node):
        node.freeze()
        threading.Timer(self.random.uniform(0.1, 1.5), node.thaw).start()

    def _freeze_holding_a_lock(self, node):
        locks = """SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
            WHERE locktype = 'advisory' AND granted AND application_name = %s AND state = 'idle in transaction'"""
        deadline, caught = time.monotonic() + 10, False
        with psycopg.connect(self.url, autocommit=True) as watcher:
            while not caught and time.monotonic() < deadline:
                time.sleep(0.01)
                if watcher.execute(locks, [node.name]).rowcount:
                    node.freeze()
                    time.sleep(0.02)
                    if not (caught := watcher.execute(locks, [node.name]).rowcount):
                        node.thaw()
        node.freeze()
        threading.Timer(LONG_FREEZE_SECONDS, node.thaw).start()
        return None if caught else "long_freeze"

    def _cut(self, node):
        cut = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s"
        query(self.url, cut, [node.name])

    def _kill(self, node):
        node.process.kill()
        node.process.wait()
        node.start()

    def _crash_database(self, _):
        self.cluster.stop()
        self.cluster.start()

    def _working(self):
        """Those that have started and are not frozen."""
        for node in self.nodes:
            # One that starts while the database is down says so and ends. A service manager would start it again.
            if node.process.poll() is not None:
                last_words = (node.computer.folder / "output.log").read_text()[-600:]
                assert node.process.returncode == 2 and "out of reach" in last_words, last_words
                node.start()
        listening = query(self.url, "SELECT application_name FROM pg_stat_activity WHERE query LIKE 'LISTEN%'")
        return [node for node in self.nodes if (node.name,) in listening and not node.is_frozen]

    async def _enrol(self):
        storage = school_storage(Settings(home=self.folder, database_url=self.url))
        emails = [f"student{number}@example.org" for number in range(STUDENTS + 1)]
        try:
            await operating.invite(storage, emails, "learner", "Class", "UTC", None)
            return [await operating.personal_token(storage, email) for email in emails]
        finally:
            await storage.store.close()

    def _call(self, http, tool, **arguments):
        """None where the student got no answer, or a refusal."""
        port = random.choice([node.port for node in self.nodes if node.port])
        with suppress(httpx2.TransportError):
            response = http.post(f"http://127.0.0.1:{port}/api/tools/{tool}", json=arguments)
            if response.status_code == 200:
                return response.json()
            self.refusals[response.json()["code"]] += 1
        return None

    def _study(self, token):
        with _client(token) as http:
            while not self._over.wait(random.uniform(0.2, 1)):
                is_right = random.random() < 0.5
                answer = RIGHT["1-1-a"] if is_right else WRONG
                verdict = self._call(http, "check_exercise", exercise_id="1-1-a", circuit=answer)
                if verdict and verdict["status"] == "done":
                    self.told.append((verdict, is_right))

    def _use_hardware(self, token):
        with _client(token) as http:
            # Each request has a number of shots of its own, by which the stand-in's jobs are told apart.
            for shots in count(1):
                if self._over.wait(3):
                    return
                if job := self._call(http, "run_on_hardware", circuit=RIGHT["1-1-a"], backend="ibm_lima", shots=shots):
                    self.accepted.append(job["job_id"])
                    self._call(http, "get_job", job_id=job["job_id"], wait_seconds=15)

    def verify(self):
        """Lets the school catch up, holds it to its promises, and gives the figures."""
        self._over.set()
        for student in self._students:
            student.join()
        eventually(lambda: len(self._working()) == 4 and self._has_settled(), PATIENCE_SECONDS)
        rows = query(self.url, "SELECT type, data FROM events WHERE job_id IS NOT NULL ORDER BY position")
        log = [(events.TYPES[kind], json.loads(data)) for kind, data in rows]
        outcomes = [(kind, data) for kind, data in log if issubclass(kind, events.Outcome)]
        by_job = {data["job_id"]: data for _, data in outcomes}
        assert len(by_job) == len(outcomes), "an outcome was doubled"
        for verdict, is_right in self.told:
            kept = by_job[verdict["job_id"]]["result"]
            assert (kept["passed"], kept["feedback"]) == (verdict["passed"], verdict["feedback"])
            assert verdict["passed"] == is_right
        opened = {data["job_id"] for kind, data in log if issubclass(kind, events.Request)}
        assert opened >= set(self.accepted) and opened - by_job.keys() == self._in_doubt()
        assert self.ibm.submissions == len({job.shots for job in self.ibm.jobs}), "something was sent twice"
        for node in self.nodes:
            output = (node.computer.folder / "output.log").read_text()
            assert "Traceback" not in output and PASSWORD not in output, output[-5000:]
        self.nodes[0].computer.command("admin", "verify", **self.settings)
        return {
            "faults": dict(self.faults),
            "verdicts told": len(self.told),
            "outcomes": dict(Counter(data.get("error", {}).get("code", kind.__name__) for kind, data in outcomes)),
            "sent to IBM": self.ibm.submissions,
            "in doubt": len(opened - by_job.keys()),
            "refusals": dict(self.refusals),
        }

    def _has_settled(self):
        time.sleep(0.5)
        return {job for (job,) in query(self.url, "SELECT id FROM jobs WHERE payload != '{}'")} == self._in_doubt()

    def _in_doubt(self):
        """Stopped between noting a submission and sending it. They are looked for during minutes, and never sent."""
        tags = {tag for job in self.ibm.jobs for tag in job.tags}
        started = """SELECT id FROM jobs WHERE payload::jsonb ->> 'sent_at' IS NOT NULL
            AND (payload::jsonb ->> 'unconfirmed')::bool"""
        return {job for (job,) in query(self.url, started) if f"quantum-tutor-{job}" not in tags}


def _client(token):
    return httpx2.Client(headers={"Authorization": f"Bearer {token}"}, timeout=120, trust_env=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=float("inf"), help="stop earlier, after this long")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    deadline = time.monotonic() + 60 * options.minutes
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster() as cluster,
        Trial(Path(folder), cluster, options.seed) as trial,
    ):
        while trial.faults.total() < options.faults and time.monotonic() < deadline:
            trial.inflict(*trial.random.choices(list(WEIGHTS), list(WEIGHTS.values())))
            print(f"{trial.faults.total()} faults, {len(trial.told)} verdicts", flush=True)
        print(json.dumps(trial.verify(), indent=2))


if __name__ == "__main__":
    main()
