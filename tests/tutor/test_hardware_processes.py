"""Real processes that are killed, frozen or without a key. Most of the time goes to waiting, so all run at once."""

import json
import math
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from tests.computer import RIGHT, Computer, eventually
from tests.ibm_stand_in import KEY, StandIn

SOURCE, COUNTS = RIGHT["1-2-a"], {"01": 1024}


def send(server):
    return server.call("run_on_hardware", circuit=SOURCE)["job_id"]


def job(server, job_id, wait=0):
    return server.call("get_job", job_id=job_id, wait_seconds=wait)


def counts(server, job_id):
    return eventually(lambda: job(server, job_id, 5).get("result"), 120)["counts"]


def a_silent_ibm_then_a_kill_with_a_job_at_each_stage(computer, ibm):
    ibm.delay, ibm.pricing, ibm.hold_jobs = math.inf, "paygo", True
    first = computer.serve(lang="en", allow_paid=1, **ibm.env())
    local, noisy, hardware = first.call("list_backends")["backends"]
    assert (local["available"], noisy["available"], hardware["available"]) == (True, True, False)
    assert "not answered yet" in hardware["reason"]
    waiting = send(first)
    assert first.call("run_circuit", circuit=SOURCE, wait_seconds=45)["counts"] == COUNTS
    assert first.call("check_exercise", exercise_id="1-2-a", circuit=SOURCE)["passed"]

    ibm.delay = 0
    eventually(lambda: "remote_job_id" in job(first, waiting))
    ibm.hold_submission = True
    submitting = send(first)
    eventually(lambda: len(ibm.jobs) == 2)
    ibm.delay = math.inf
    unsent = send(first)
    first.kill()
    ibm.release()
    ibm.delay, ibm.search_misses = 0, 1

    # Neither a replay nor an import speaks to IBM, and a server with no key leaves the jobs to others.
    keyless = computer.serve(lang="en", **ibm.env(account=False))
    seen = len(ibm.requests)
    computer.command("admin", "replay", **ibm.env())
    computer.command("admin", "export", "log.jsonl", **ibm.env())
    elsewhere = {"home": computer.folder / "elsewhere", **ibm.env()}
    computer.command("admin", "import", "log.jsonl", **elsewhere)
    imported = json.loads(computer.command("jobs", "--json", **elsewhere))["jobs"]
    assert [each["kind"] for each in imported] == ["check", "run"]
    refusal = keyless.refused("backend_unavailable", "run_on_hardware", circuit=SOURCE)["message"]
    assert "quantum.cloud.ibm.com" in refusal and "`noisy`" in refusal
    assert keyless.call("list_backends")["backends"][-1]["reason"] == refusal
    eventually(lambda: all("quantum-tutor worker" in job(keyless, each)["message"] for each in (waiting, unsent)))
    assert len(ibm.requests) == seen

    computer.start("worker", **ibm.env())
    assert [counts(keyless, each) for each in (waiting, submitting, unsent)] == [COUNTS] * 3
    assert ibm.submissions == 3
    computer.command("admin", "verify")


def frozen_while_submitting_then_two_servers(computer, ibm):
    if sys.platform == "win32":
        pytest.skip("A process cannot be frozen by a signal there.")
    first = computer.serve(**ibm.env())
    ibm.hold_submission = ibm.hold_jobs = True
    job_id = send(first)
    eventually(lambda: ibm.jobs)
    # Not in the middle of a write, or the database would stay locked.
    with closing(sqlite3.connect(computer.database, timeout=30)) as database:
        database.execute("BEGIN EXCLUSIVE")
        first.process.send_signal(signal.SIGSTOP)
        eventually(lambda: psutil.Process(first.process.pid).status() == psutil.STATUS_STOPPED)
    ibm.hold_submission = False
    second = computer.serve(**ibm.env())
    eventually(lambda: "remote_job_id" in job(second, job_id))
    first.process.send_signal(signal.SIGCONT)
    ibm.release()
    assert counts(first, job_id) == COUNTS

    job_ids = [job_id, send(second), send(first)]
    assert [counts(second, each) for each in job_ids] == [COUNTS] * 3
    assert sorted(each.tags for each in ibm.jobs) == sorted([f"quantum-tutor-{each}"] for each in job_ids)
    assert [event["type"] for event in computer.events()].count("HardwareJobSubmitted") == ibm.submissions == 3


def a_terminal_with_a_saved_account_and_no_server(computer, ibm):
    def command(*words, **options):
        output = computer.command(*words, lang="en", **options, **ibm.env(account=False))
        assert KEY not in output
        return json.loads(output) if "--json" in words else " ".join(output.split())

    assert "QISKIT_IBM_TOKEN" in command("account", status=1)
    ibm.save_account()
    assert "558 s left" in command("account")
    ibm.hold_jobs = True
    sent = command("hardware", "-", "--json", stdin=SOURCE)
    assert (sent["status"], sent["remote_job_id"]) == ("queued", "job1")
    ibm.requests.clear()
    assert "waiting its turn on ibm_lima" in command("job", sent["job_id"])
    assert ibm.requests.count(("GET", "/jobs/job1")) in (1, 2)  # The next poll may start as the command ends.
    assert "cancelled" in command("cancel", sent["job_id"])
    assert ibm.status(ibm.jobs[0]) == "Cancelled"


STORIES = [
    a_silent_ibm_then_a_kill_with_a_job_at_each_stage,
    frozen_while_submitting_then_two_servers,
    a_terminal_with_a_saved_account_and_no_server,
]


@pytest.fixture(scope="module")
def told(request, tmp_path_factory):
    def tell(story, folder):
        with StandIn() as ibm, Computer(folder) as computer:
            story(computer, ibm)
        assert not [path for path in folder.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]

    chosen = [item.callspec.params["story"] for item in request.session.items if item.module is request.module]
    with ThreadPoolExecutor(len(STORIES)) as threads:
        yield {story: threads.submit(tell, story, tmp_path_factory.mktemp("story")) for story in chosen}


@pytest.mark.parametrize("story", STORIES)
def test_story(told, story):
    told[story].result()
