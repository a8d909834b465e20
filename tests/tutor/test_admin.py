"""The admin's commands, on the stored formats as each release wrote them."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tutor.admin import log, transfer, verify
from tutor.admin.classroom import classroom
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.settings import Settings
from tutor.storage import progress_file
from tutor.storage.courses import Courses
from tutor.usecases.jobs import get_job, list_jobs
from workers.refusal import Refusal

FORMATS = Path(__file__).parents[1] / "formats"
EXPORT = FORMATS / "export-1.jsonl"
LINES = EXPORT.read_text(encoding="utf-8").splitlines()
SOLVED = ["1-1-a", "1-2-a", "2-1-a"]
COURSES = Courses([])
CALLER = Caller("default", "fr")


@pytest.fixture
async def storage(computer):
    made = personal_storage(Settings(home=computer.home))
    made.courses = COURSES
    yield made
    await made.store.close()


@pytest.fixture
def _stored(computer):
    computer.home.mkdir()
    shutil.copyfile(FORMATS / "database-1.sqlite3", computer.database)


async def solved(storage, learner="default"):
    return storage.progress(await storage.histories.read(learner)).solved


async def whole(storage):
    return [log.as_line(event) async for event in log.whole_log(storage.store)]


def saved(tmp_path, lines, encoding="utf-8", newline="\n"):
    (tmp_path / "given.jsonl").write_text("".join(line + "\n" for line in lines), encoding=encoding, newline=newline)
    return tmp_path / "given.jsonl"


def changed(number, **fields):
    return [json.dumps(json.loads(line) | fields) if at == number else line for at, line in enumerate(LINES, 1)]


def tamper(computer, statement):
    with closing(sqlite3.connect(computer.database)) as database, database:
        assert database.execute(statement).rowcount


@pytest.mark.usefixtures("_stored")
async def test_a_database_of_format_1_opens_whole(storage):
    assert await whole(storage) == [
        {key: value for key, value in json.loads(line).items() if key != "export"} for line in LINES
    ]
    progress = storage.progress(await storage.histories.read("default"))
    assert (progress.solved, "hardware_run" in progress.badges) == (SOLVED, True)
    async with open_services(storage, long_lived=False) as services:
        jobs = (await list_jobs(services, CALLER, "done")).jobs
        results = [(await get_job(services, CALLER, job.job_id)).result for job in jobs]
    assert results and all(result["counts"] for result in results)
    assert (await verify.verify(storage, CALLER)).faults == []


async def test_the_jobs_left_open_in_a_database_of_format_1_go_on(storage, computer):
    computer.home.mkdir()
    shutil.copyfile(FORMATS / "database-1-open-jobs.sqlite3", computer.database)
    # As that release left a job whose first poll had found its result.
    result = """json_set(payload, '$.counts', json('{"01": 1024}'), '$.asked', NULL)"""
    tamper(computer, f"UPDATE jobs SET payload = {result} WHERE remote_id = 'job2'")
    tamper(computer, "UPDATE jobs SET lease_until = 0, run_after = 0")
    async with open_services(storage, long_lived=False) as services:
        jobs = (await list_jobs(services, CALLER)).jobs
        check, run, unsent, unconfirmed, at_ibm = (job for job in jobs if job.status in ("queued", "running"))
        assert [job.kind for job in (unsent, unconfirmed, at_ibm)] == ["hardware"] * 3
        ended = [(await get_job(services, CALLER, job.job_id, 50)).result for job in (check, run, at_ibm)]
    assert (ended[0]["passed"], ended[1]["counts"].keys(), ended[2]["fidelity"]) == (True, {"00", "11"}, 1)


async def test_a_backup_put_back_by_hand_has_no_job_to_send_again(storage, computer):
    computer.home.mkdir()
    shutil.copyfile(FORMATS / "database-1-open-jobs.sqlite3", computer.database)
    await storage.backups.refresh()
    shutil.copyfile(*storage.backups.files(), computer.database)
    assert (await verify.mend(storage, CALLER)).ok
    async with storage.store.reading() as (_, queue, _):
        jobs = [job for job in await queue.latest("default", None, 100) if job.kind == "hardware"]
    assert sorted((job.remote_id or "", job.status) for job in jobs) == [
        *[("", "failed")] * 2,
        ("job1", "done"),
        ("job2", "queued"),
    ]


async def test_a_progress_file_of_format_1_is_known_as_ours_and_keeps_its_fields(storage):
    old = progress_file.as_ours((FORMATS / "progress-1.json").read_bytes())
    await transfer.import_(storage, EXPORT)
    new = json.loads(storage.settings.progress_file("default").read_bytes())
    assert old.keys() <= new.keys() and old["solved"] == new["solved"] == SOLVED


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        (LINES, {}),
        (LINES, {"encoding": "utf-8-sig", "newline": "\r\n"}),
        (["", *LINES[:3], " ", *LINES[3:], ""], {}),
        (LINES * 2, {}),
    ],
    ids=["clean", "windows", "blank lines", "twice over"],
)
async def test_an_export_as_people_save_it_imports_whole_and_only_once(storage, tmp_path, lines, options):
    file = saved(tmp_path, lines, **options)
    assert (await transfer.import_(storage, file)).imported == len(LINES)
    assert (await transfer.import_(storage, file)).imported == 0
    assert (await solved(storage), (await verify.verify(storage, CALLER)).faults) == (SOLVED, [])
    await transfer.export(storage, tmp_path / "again.jsonl")
    assert (tmp_path / "again.jsonl").read_text().splitlines() == LINES


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        (LINES[:6], 6, "tronqué"),
        ([*LINES[:6], LINES[6][:50]], 7, "tronqué"),
        ([*LINES[:2], *LINES[3:]], 3, "endommagé"),
        ([*LINES[:4], "[1, 2]", *LINES[4:]], 5, "endommagé"),
        (changed(4, data={}), 4, "endommagé"),
        (changed(4, time="yesterday"), 4, "endommagé"),
        (changed(5, stream="../../elsewhere"), 5, "endommagé"),
        (changed(5, schema_version=2), 5, "plus récente"),
        (changed(5, type="ExerciseGraduated"), 5, "plus récente"),
        (changed(1, export={"format_version": 2}), 1, "plus récente"),
        ([], 1, "aucun événement"),
    ],
)
async def test_a_faulty_import_is_refused_with_its_line_and_adds_nothing(storage, tmp_path, lines, line, said):
    with pytest.raises(Refusal) as refusal:
        await transfer.import_(storage, saved(tmp_path, lines))
    assert f"ligne {line}" in refusal.value.message and said in refusal.value.message
    assert await whole(storage) == []


async def test_an_unfinished_job_is_left_out_and_comes_with_a_later_export(storage, tmp_path):
    early = await transfer.import_(storage, saved(tmp_path, changed(1, export=None)[:3]))
    assert (early.imported, early.unfinished_jobs) == (2, 1) and "inachevée" in early.message
    async with storage.store.reading() as (_, queue, _):
        assert await queue.due(0, 1) == []
    assert (await transfer.import_(storage, EXPORT)).imported == len(LINES) - 2


async def test_an_export_overwrites_neither_the_database_nor_another_history(storage, tmp_path):
    await log.reset(storage, CALLER)
    for target in (saved(tmp_path, LINES), storage.settings.database):
        before = target.read_bytes()
        with pytest.raises(Refusal):
            await transfer.export(storage, target)
        assert target.read_bytes() == before


@pytest.mark.usefixtures("_stored")
@pytest.mark.parametrize(
    ("statement", "said"),
    [
        ("UPDATE snapshots SET state = replace(state, 'passed 1-1-a', 'passed 7-2-a')", "admin replay"),
        ("UPDATE snapshots SET state = 'junk'", "admin replay"),
        ("UPDATE snapshots SET version = 900, state = json_set(state, '$.history.version', 900)", "admin replay"),
        ("UPDATE jobs SET status = 'queued' WHERE number = 1", "--mend"),
        ("UPDATE jobs SET stream = 'other' WHERE number = 2", "--mend"),
        ("DELETE FROM jobs WHERE number = 2", "--mend"),
        (
            "INSERT INTO jobs (id, stream, kind, backend, status, payload) VALUES ('x', 'a', 'run', '', 'queued', '')",
            "--mend",
        ),
    ],
)
async def test_verify_names_what_was_tampered_with_and_the_mend_works(computer, storage, statement, said):
    await log.replay(storage, CALLER)
    tamper(computer, statement)
    faults = (await verify.verify(storage, CALLER)).faults
    assert faults and all(said in fault for fault in faults)
    await (log.replay if said == "admin replay" else verify.mend)(storage, CALLER)
    assert ((await verify.verify(storage, CALLER)).faults, await solved(storage), len(await whole(storage))) == (
        [],
        SOLVED,
        len(LINES),
    )


@pytest.mark.usefixtures("_stored")
def test_verify_sees_an_edited_file_and_a_hole_in_the_log_but_not_settings(computer):
    computer.command("admin", "replay", lang="en", unlock_all="1")
    computer.command("admin", "verify")
    computer.progress_file.write_text(computer.progress_file.read_text().replace("2-1-a", "2-2-a"))
    assert "progress.json" in computer.command("admin", "verify", status=1)
    tamper(computer, "DELETE FROM events WHERE position = 3")
    assert "position 4" in computer.command("admin", "verify", status=1)


@pytest.mark.usefixtures("_stored")
def test_reset_asks_and_the_past_can_be_looked_at(computer):
    def count(*words, **options):
        return json.loads(computer.command("admin", *words, "--json", **options))["total_exercises_solved"]

    assert "--yes" in computer.command("admin", "reset", stdin="o\n", status=2)
    assert count("reset", "--module", "1", "--yes") == computer.saved_progress()["total_exercises_solved"] == 1
    assert (count("replay", "--until", "4"), computer.saved_progress()["solved"]) == (1, ["2-1-a"])
    assert count("undo-reset") == 3
    computer.command("admin", "undo-reset", status=2)
    script = [sys.executable, Path(__file__).parents[2] / "scripts" / "admin.py", "log", "--json"]
    assert len(subprocess.check_output(script, env=computer.env()).splitlines()) == len(LINES) + 2


async def test_a_teacher_gathers_a_class(computer, storage, tmp_path):
    await transfer.import_(storage, EXPORT, "élève-1")
    await log.reset(storage, CALLER)
    assert (await solved(storage, "élève-1"), await solved(storage)) == (SOLVED, [])
    assert (computer.home / "progress-élève-1.json").exists()
    room = await classroom(storage)
    assert [(each.name, each.total_exercises_solved) for each in room.learners] == [("default", 0), ("élève-1", 3)]
    assert [(each.exercise_id, each.failures, each.commonest_diagnosis) for each in room.most_failed] == [
        ("1-1-a", 1, "missing_gate")
    ]
    assert "core 3/18" in computer.command("admin", "learners")
    await transfer.export(storage, tmp_path / "class.jsonl")
    with pytest.raises(Refusal, match="--only"):
        await transfer.import_(storage, tmp_path / "class.jsonl", "someone")
    assert (await transfer.export(storage, tmp_path / "one.jsonl", "élève-1")).events == len(LINES)
