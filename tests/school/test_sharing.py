"""The children, the queue and the IBM account, shared between students."""

import json
from concurrent.futures import ThreadPoolExecutor

import anyio

from tests.computer import BELL, ENDLESS, RIGHT, eventually
from tests.ibm_stand_in import StandIn
from tests.school.campus import Campus
from tutor.school.wiring import WAITING_JOBS
from workers.processes.runner import Capacity
from workers.processes.turns import Turns


def test_one_student_s_endless_runs_are_bounded_and_hold_up_nobody(room):
    greedy, other = room.students

    def run():
        return greedy.send("POST", "/api/tools/run_circuit", {"circuit": ENDLESS, "wait_seconds": 0})

    jobs = [run().json()["job_id"]]
    try:
        eventually(lambda: greedy.call("list_jobs", status="running")["jobs"])
        jobs += [run().json()["job_id"] for _ in range(WAITING_JOBS)]
        assert run().json()["code"] == "limit_exceeded"
        assert len(greedy.call("list_jobs", status="running")["jobs"]) == 1
        assert other.call("run_circuit", circuit=BELL, wait_seconds=49)["status"] == "done"
        assert greedy.call("check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])["passed"]
    finally:
        for job in reversed(jobs):
            greedy.call("cancel_job", job_id=job)


async def test_a_heap_of_one_learner_s_queries_waits_behind_itself():
    turns, served, release = Turns(Capacity(per_learner=1, total=2)), [], anyio.Event()

    async def query(learner):
        async with turns.taken(learner):
            served.append(learner)
            await release.wait()

    async with anyio.create_task_group() as queries:
        for learner in [*["greedy"] * 20, "other", "third"]:
            queries.start_soon(query, learner)
        await anyio.wait_all_tasks_blocked()
        assert served == ["greedy", "other"]
        release.set()
    assert served[2] == "third" and len(served) == 22


def test_ibm_is_off_unless_allowed_and_then_each_has_their_share(computer):
    with StandIn() as ibm:
        campus = Campus(computer, **ibm.env())
        student = campus.person()
        assert "does not use IBM" in student.call("run_on_hardware", 503, circuit=BELL)["message"]
        assert "does not use IBM" in student.call("list_backends")["backends"][-1]["reason"]
        assert not student.ask("GET", "/api/account")["usable"]
        campus.stop()

        campus = Campus(computer, "--hardware-runs", 2, **ibm.env())
        student, other = campus.person(), campus.person()
        student.call("run_on_hardware", 400, circuit=BELL, shots=100_000)
        with ThreadPoolExecutor(4) as threads:
            answers = list(
                threads.map(lambda _: student.send("POST", "/api/tools/run_on_hardware", {"circuit": BELL}), range(4))
            )
        assert sorted(each.status_code for each in answers) == [200, 200, 429, 429]
        eventually(lambda: json.dumps(student.call("list_jobs")).count("remote_job_id") == 2, 180)
        assert ibm.submissions == 2 and not student.ask("GET", "/api/account")["usable"]
        assert other.ask("GET", "/api/account") == {
            "usable": True,
            "message": "The school allows you 2 more runs on a real device.",
        }
