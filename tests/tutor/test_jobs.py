"""Jobs that outlast their call, their child or their server."""

import random
import signal
import sqlite3
import threading
from collections import Counter
from contextlib import closing, suppress

import psutil
import pytest

from tests.computer import BELL, ENDLESS, RIGHT, WRONG, ServerEnded, circuit, eventually, has_ended

# Some seconds of work.
LONG = circuit("x q[0]; for int i in [1:3] { h q[1:21]; for int k in [1:20] { cx q[k], q[k + 1]; } t q; }", 22, 1)
OUTCOMES = {"ExercisePassed", "ExerciseFailed", "SubmissionRejected", "JobFailed", "JobCancelled"}


def busy_child(*servers):
    """The one that holds a state of 22 qubits or more."""

    def is_busy(child):
        with suppress(psutil.Error):
            return any(area.rss >= 2**26 for area in child.memory_maps(grouped=False))

    return eventually(lambda: next((child for each in servers for child in each.children() if is_busy(child)), None))


def begin(server, source):
    reply = server.call("run_circuit", circuit=source, wait_seconds=0)
    assert reply["status"] in ("queued", "running") and "counts" not in reply
    return reply["job_id"]


def tamper(computer, statement):
    with closing(sqlite3.connect(computer.database, timeout=30)) as database, database:
        database.execute(statement)


def test_a_long_job_reports_progress_holds_up_nothing_and_stops_when_cancelled(computer):
    server, other = computer.serve(), computer.serve(learner="other")
    job = begin(server, ENDLESS)
    waited = server.request(
        "tools/call", name="get_job", arguments={"job_id": job, "wait_seconds": 3}, _meta={"progressToken": "t"}
    )
    assert waited["structuredContent"]["status"] == "running"
    assert [each["params"]["progressToken"] for each in server.notifications][:1] == ["t"]
    assert server.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])["passed"]
    assert [each["job_id"] for each in server.call("list_jobs", status="running")["jobs"]] == [job]

    assert other.call("list_jobs")["jobs"] == []
    other.refused("unknown_job", "get_job", job_id=job)
    other.refused("unknown_job", "cancel_job", job_id=job)

    child = busy_child(server, other)
    assert "annulée" in computer.command("cancel", job)
    eventually(lambda: has_ended(child))
    assert server.call("cancel_job", job_id=job)["status"] == "cancelled"
    assert [event["type"] for event in computer.events() if event["data"]["job_id"] == job] == [
        "RunRequested",
        "JobCancelled",
    ]


def test_a_child_that_dies_fails_its_job_alone(computer):
    server = computer.serve()
    job = begin(server, ENDLESS)
    busy_child(server).kill()
    failed = server.call("get_job", job_id=job, wait_seconds=50)
    assert failed["status"] == "failed" and "Réessaie" in failed["error"]["message"]
    assert server.call("run_circuit", circuit=BELL)["status"] == "done"


@pytest.mark.parametrize("stop", ["end of input", signal.SIGTERM, signal.SIGKILL])
def test_a_server_that_stops_takes_its_busy_children_with_it(computer, stop):
    server = computer.serve()
    begin(server, ENDLESS)
    busy_child(server)
    children = server.children()
    if stop == "end of input":
        server.process.stdin.close()
    else:
        server.process.send_signal(stop)
    assert server.process.wait(20) == (-9 if stop == signal.SIGKILL else 0)
    eventually(lambda: all(map(has_ended, children)), 20)
    with closing(sqlite3.connect(computer.database)) as database:
        (job,) = database.execute("SELECT status, attempts FROM jobs")
    assert job == (("running", 1) if stop == signal.SIGKILL else ("queued", 0))


def test_a_worker_takes_over_from_a_sleeping_server_which_then_writes_nothing(computer):
    sleeper = computer.serve()
    job = begin(sleeper, LONG)
    busy_child(sleeper)
    # Stopped between transactions: this one waits for any that is under way.
    with closing(sqlite3.connect(computer.database, timeout=30, isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        sleeper.process.send_signal(signal.SIGSTOP)
        database.execute("UPDATE jobs SET lease_until = 0")
        database.execute("COMMIT")
    worker = computer.start("worker")
    eventually(lambda: len(computer.events()) == 2, 120)
    sleeper.process.send_signal(signal.SIGCONT)
    assert sleeper.call("get_job", job_id=job)["result"]["counts"] == {"1": 1024}
    worker.terminate()
    assert (worker.wait(20), sleeper.close()) == (0, 0)
    assert [event["type"] for event in computer.events()] == ["RunRequested", "RunCompleted"]


def test_a_job_that_keeps_killing_its_worker_fails_for_good(computer):
    server = computer.serve()
    job = begin(server, ENDLESS)

    def attempts():
        with closing(sqlite3.connect(computer.database, timeout=30)) as database:
            return database.execute("SELECT attempts FROM jobs").fetchone()[0]

    for attempt in (1, 2, 3):
        eventually(lambda attempt=attempt: attempts() == attempt)
        server.kill()
        tamper(computer, "UPDATE jobs SET lease_until = 0")
        server = computer.serve()
    assert server.call("get_job", job_id=job, wait_seconds=50)["error"]["code"] == "worker_lost"


def test_servers_killed_at_work_lose_and_double_no_verdict(computer):
    chance, told, solved_counts = random.Random(4), {}, []

    def submit(server, seed):
        answers = random.Random(seed).choices([*RIGHT.items(), ("1-1-a", WRONG)], k=10_000)
        with suppress(ServerEnded):
            for exercise, answer in answers:
                verdict = server.call("check_exercise", exercise_id=exercise, circuit=answer)
                told[verdict["job_id"]] = "ExercisePassed" if verdict["passed"] else "ExerciseFailed"

    for _ in range(2):
        servers, goal = [computer.serve(unlock_all="1") for _ in range(2)], len(told) + chance.randint(3, 30)
        threads = [threading.Thread(target=submit, args=(each, chance.random())) for each in servers * 2]
        for thread in threads:
            thread.start()
        for server in servers:
            while len(told) < goal:
                assert any(thread.is_alive() for thread in threads)
                with suppress(FileNotFoundError):
                    solved_counts.append(computer.saved_progress()["total_exercises_solved"])
                threading.Event().wait(0.005)
            server.kill()
            goal += chance.randint(1, 5)
        for thread in threads:
            thread.join()
    tamper(computer, "UPDATE jobs SET lease_until = 0")
    server = computer.serve()
    eventually(lambda: not any(server.call("list_jobs", status=status)["jobs"] for status in ("queued", "running")))
    log = computer.events()
    outcomes = [(event["data"]["job_id"], event["type"]) for event in log if event["type"] in OUTCOMES]
    assert Counter(job for job, _ in outcomes) == {event["data"]["job_id"]: 1 for event in log}
    assert told.items() <= set(outcomes)
    assert solved_counts and solved_counts == sorted(solved_counts)
    server.call("get_progress")
    computer.command("admin", "verify")
