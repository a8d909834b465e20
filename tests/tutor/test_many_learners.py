"""One process, several learners: none sees or suffers anything of another."""

import json
import sqlite3
from contextlib import closing

import anyio
import pytest

from eventstore.records import Job
from eventstore.sqlite.store import SqliteStore
from tests.computer import BELL, ENDLESS, RIGHT, WRONG
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.settings import Settings
from tutor.tools import TOOLS
from workers.processes.runner import Capacity, Runner
from workers.refusal import Refusal

FRENCH, ENGLISH = Caller("first", "fr"), Caller("second", "en")


async def call(services, caller, tool, **arguments):
    return (await TOOLS[tool].call(services, caller, arguments)).plain()


async def refused(services, caller, tool, **arguments):
    with pytest.raises(Refusal) as refusal:
        await call(services, caller, tool, **arguments)
    return refusal.value


async def test_two_learners_in_two_languages_at_once(tmp_path):
    told = {FRENCH.learner: [], ENGLISH.learner: []}

    async def submit(caller, exercise, circuit):
        told[caller.learner].append(
            await call(services, caller, "check_exercise", exercise_id=exercise, circuit=circuit)
        )

    async with open_services(personal_storage(Settings(home=tmp_path))) as services:
        async with anyio.create_task_group() as calls:
            for caller, exercise in ((FRENCH, "1-1-a"), (ENGLISH, "1-2-a")):
                for _ in range(5):
                    calls.start_soon(submit, caller, exercise, RIGHT[exercise])
                    calls.start_soon(submit, caller, "1-1-a", WRONG)
        for caller, other, solved, word in (
            (FRENCH, ENGLISH, "1-1-a", "Attendu"),
            (ENGLISH, FRENCH, "1-2-a", "Expected"),
        ):
            assert all(word in each["feedback"] for each in told[caller.learner] if not each["passed"])
            assert sum(each["progress_updated"] for each in told[caller.learner]) == 1
            assert (await call(services, caller, "get_progress"))["solved"] == [solved]
            assert json.loads((tmp_path / f"progress-{caller.learner}.json").read_bytes())["solved"] == [solved]
            jobs = (await call(services, caller, "list_jobs"))["jobs"]
            assert {job["job_id"] for job in jobs} == {each["job_id"] for each in told[caller.learner]}
            for tool in ("get_job", "cancel_job"):
                assert (await refused(services, other, tool, job_id=jobs[0]["job_id"])).code == "unknown_job"


async def test_one_learner_s_endless_runs_leave_room_for_another(tmp_path):
    async with open_services(personal_storage(Settings(home=tmp_path)), capacity=Capacity(1, 2)) as services:
        for _ in range(4):
            await call(services, FRENCH, "run_circuit", circuit=ENDLESS, wait_seconds=0)
        assert (await call(services, ENGLISH, "run_circuit", circuit=BELL, wait_seconds=45))["status"] == "done"
        jobs = (await call(services, FRENCH, "list_jobs"))["jobs"]
        assert [job["status"] for job in jobs] == ["queued", "queued", "queued", "running"]


@pytest.mark.parametrize("spoil", ["data = 'junk'", "data = '{}'", "type = 'FromTheFuture'", "time = 'noon'"])
async def test_an_unreadable_event_troubles_only_its_learner_whose_job_ends(tmp_path, spoil):
    settings = Settings(home=tmp_path)
    # A command works only on its own jobs, and this one leaves before it has.
    async with open_services(personal_storage(settings), long_lived=False) as services:
        await call(services, FRENCH, "get_hint", exercise_id="1-1-a")
        hasty = Caller(FRENCH.learner, "fr", longest_wait=0)
        left = await call(services, hasty, "check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"])
    with closing(sqlite3.connect(settings.database)) as database, database:
        database.execute(f"UPDATE events SET {spoil} WHERE position = 1")
        database.execute("DELETE FROM snapshots")
    async with open_services(personal_storage(settings)) as services:
        assert (await call(services, ENGLISH, "run_circuit", circuit=BELL, wait_seconds=45))["status"] == "done"
        job = await call(services, FRENCH, "get_job", job_id=left["job_id"], wait_seconds=45)
        assert (job["status"], job["error"]["code"]) == ("failed", "storage_error")
        assert (await refused(services, FRENCH, "get_progress")).code == "storage_error"
        assert (await call(services, ENGLISH, "check_exercise", exercise_id="1-1-a", circuit=RIGHT["1-1-a"]))["passed"]


class Recorder:
    """A handler that closes each job, and notes it."""

    def __init__(self, store, done):
        self.store, self.done = store, done

    async def handle(self, job):
        self.done.append(job.id)
        async with self.store.writing(job.stream) as (_, queue, _):
            await queue.save(job.closed("done"))

    async def give_up(self, job):
        self.done.append(f"gave up {job.id}")


async def worked_off(folder, names, runners):
    stores, done = [SqliteStore(folder / "store") for _ in range(runners)], []
    async with stores[0].writing(*{name[0] for name in names}) as (_, queue, _):
        await queue.save(*(Job(name, name[0], "check", "local", {}) for name in names))
    with anyio.fail_after(60):
        async with anyio.create_task_group() as tasks:
            for store in stores:
                handlers = {"check": Recorder(store, done)}
                tasks.start_soon(Runner(store, handlers, Capacity(1, 1), works_for_others=True).run)
            while set(done) != set(names):
                await anyio.sleep(0.01)
            tasks.cancel_scope.cancel()
    for store in stores:
        await store.close()
    return done


async def test_learners_take_turns_whoever_queued_most(tmp_path):
    done = await worked_off(tmp_path, ["a1", "a2", "a3", "a4", "b1", "b2", "c1"], runners=1)
    assert done == ["a1", "b1", "c1", "a2", "b2", "a3", "a4"]


async def test_competing_workers_never_share_a_job(tmp_path):
    names = [f"{learner}{number}" for learner in "abcd" for number in range(10)]
    assert sorted(await worked_off(tmp_path, names, runners=4)) == names


async def test_a_second_waiter_hears_of_an_end_that_the_first_was_told(tmp_path):
    async with open_services(personal_storage(Settings(home=tmp_path))) as services:
        job_id = (await call(services, FRENCH, "run_circuit", circuit=BELL, wait_seconds=45))["job_id"]
        channel = services.storage.store.channel
        with channel.listening(job_id) as first:
            assert await first.wait(10)
            with channel.listening(job_id) as second:
                assert await second.wait(10)
