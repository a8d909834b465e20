"""Full disks, locks, damage and other programs' files."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from eventstore.records import StorageError
from eventstore.sqlite.store import SqliteStore
from tests import computer as computers
from tests.computer import RIGHT
from tests.ibm_stand_in import StandIn


def passes(server, exercise):
    return server.call("check_exercise", exercise_id=exercise, circuit=RIGHT[exercise])["passed"]


def refusal(server, exercise):
    return server.refused("storage_error", "check_exercise", exercise_id=exercise, circuit=RIGHT[exercise])["message"]


@pytest.fixture
def _bound_by_permissions(monkeypatch):
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root ignores permissions")
        monkeypatch.setattr(computers, "COMMAND", ["setpriv", "--bounding-set=-dac_override", *computers.COMMAND])


def test_several_first_starts_make_one_database(computer):
    starts = [computer.start("hint", "1-1-a", "--json", learner=f"l{number % 2}") for number in range(6)]
    assert sorted(json.loads(each.communicate()[0])["level"] for each in starts) == [1, 1, 2, 2, 3, 3]
    assert [path.name for path in computer.home.iterdir()] == ["tutor.sqlite3"]


def test_the_progress_file_is_mended_and_only_a_stranger_s_is_kept(computer):
    server = computer.serve()
    assert passes(server, "1-1-a")
    right = computer.progress_file.read_bytes()
    edited, foreign = right.replace(b'"1-1-a"', b'"7-2-a"'), b'{"format_version": 1, "theirs": "\xe9"}'
    for found in (None, b"", edited, foreign, foreign, right[:40]):
        computer.progress_file.unlink()
        if found is not None:
            computer.progress_file.write_bytes(found)
        assert server.call("get_progress")["solved"] == ["1-1-a"]
        assert computer.progress_file.read_bytes() == right
    assert {path.read_bytes() for path in computer.home.glob("progress.json.*")} == {foreign, right[:40]}

    computer.progress_file.unlink()
    computer.progress_file.mkdir()
    assert passes(server, "1-2-a")
    assert "progress.json" in computer.command("admin", "replay", status=2)
    computer.progress_file.rmdir()
    assert server.call("get_progress")["solved"] == computer.saved_progress()["solved"] == ["1-1-a", "1-2-a"]


@pytest.mark.usefixtures("_bound_by_permissions")
def test_read_only_files_are_named_and_work_resumes_once_they_are_not(computer):
    server = computer.serve(lang="en")
    assert passes(server, "1-1-a")
    for path, mode in ((computer.home, 0o555), (computer.database, 0o444)):
        before = path.stat().st_mode
        path.chmod(mode)
        assert "read-only" in refusal(server, "1-2-a")
        assert server.call("get_progress")["solved"] == ["1-1-a"]
        path.chmod(before)
        assert server.call("get_hint", exercise_id="1-2-a")["hint"]
    computer.progress_file.chmod(0o444)
    assert passes(server, "1-2-a") and computer.saved_progress()["total_exercises_solved"] == 2


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk_loses_nothing_and_work_resumes_once_there_is_room(computer):
    server = computer.serve(lang="en")
    assert passes(server, "1-1-a")
    before, process = computer.events(), psutil.Process(server.process.pid)
    process.rlimit(psutil.RLIMIT_FSIZE, (6000, psutil.RLIM_INFINITY))
    assert "full" in refusal(server, "1-2-a")
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    assert computer.events() == before
    assert passes(server, "1-2-a")
    computer.command("admin", "verify")


async def test_a_long_lock_is_named_and_work_resumes_once_it_is_lifted(tmp_path):
    store = SqliteStore(tmp_path / "store", patience=0.3)
    with closing(sqlite3.connect(tmp_path / "store", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="locked"):
            async with store.writing("a"):
                pass
    async with store.writing("a") as (log, _, _):
        assert await log.versions() == {}
    await store.close()


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: b"not a database" * 100, "admin import"),
        (lambda data: data[:4096] + b"\xff" * (len(data) - 4096), "admin import"),
        (lambda data: data[:60] + (99).to_bytes(4) + data[64:], "newer version"),  # SQLite's user_version.
    ],
    ids=["overwritten", "damaged", "newer"],
)
def test_a_damaged_or_newer_database_is_refused_and_left_untouched(computer, spoil, said):
    computer.command("hint", "1-1-a")
    computer.database.write_bytes(spoilt := spoil(computer.database.read_bytes()))
    server = computer.serve(lang="en")
    assert said in refusal(server, "1-1-a")
    assert said in server.refused("storage_error", "get_progress")["message"]
    assert said in computer.command("admin", "verify", status=1 if "import" in said else 2, lang="en")
    assert server.close() == 0 and computer.database.read_bytes() == spoilt


def test_a_running_server_follows_a_restore(computer):
    server = computer.serve()
    assert passes(server, "1-1-a")
    computer.command("admin", "export", "backup.jsonl")
    assert passes(server, "1-2-a")
    computer.database.rename(computer.database.with_suffix(".damaged"))
    computer.command("admin", "import", "backup.jsonl")
    assert server.call("get_progress")["solved"] == ["1-1-a"]
    assert passes(server, "1-2-a") and len(computer.events()) == 4


def test_a_fault_after_a_hardware_job_is_recorded_does_not_invite_a_second_one(computer):
    computer.command("hint", "1-1-a")
    with closing(sqlite3.connect(computer.database)) as database:
        database.execute("CREATE TRIGGER stuck BEFORE UPDATE ON jobs BEGIN SELECT RAISE(ABORT, 'stuck'); END")
    with StandIn() as ibm:
        reply = json.loads(computer.command("hardware", "-", "--json", stdin=RIGHT["1-2-a"], lang="en", **ibm.env()))
    assert reply["status"] == "queued" and "stuck" in reply["message"]
    assert "do not send it a second time" in reply["message"] and f"job {reply['job_id']}" in reply["message"]


@pytest.mark.usefixtures("_bound_by_permissions")
def test_a_read_only_database_of_format_1_can_still_be_read(computer):
    computer.home.mkdir()
    shutil.copyfile(Path(__file__).parents[1] / "formats" / "database-1.sqlite3", computer.database)
    computer.database.chmod(0o444)
    assert json.loads(computer.command("progress", "--json"))["solved"] == ["1-1-a", "1-2-a", "2-1-a"]


@pytest.mark.parametrize("first", ["reading", "writing"])
async def test_a_file_emptied_while_it_is_open_is_not_taken_for_a_damaged_one(tmp_path, first):
    store = SqliteStore(file := tmp_path / "tutor.sqlite3")
    try:
        async with store.writing():
            pass
        async with store.reading():
            pass
        file.write_bytes(b"")
        async with getattr(store, first)() as (log, _, _):
            assert await log.versions() == {}
    finally:
        await store.close()
