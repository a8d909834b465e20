"""A database that is deleted, emptied, damaged or in another folder loses nothing."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from curriculum.catalogue import speaking
from tests.computer import RIGHT
from tutor import folders
from tutor.admin import log, transfer, verify
from tutor.admin.restore import restore
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.settings import Settings
from tutor.tools import TOOLS
from workers.refusal import Refusal

FORMATS = Path(__file__).parents[1] / "formats"
SOLVED = ["1-1-a", "1-2-a", "2-1-a"]
CALLER = Caller("default", "en")


@pytest.fixture
async def storage(computer):
    """With three exercises solved."""
    made = personal_storage(Settings(home=computer.home))
    await transfer.import_(made, FORMATS / "export-1.jsonl")
    yield made
    await made.store.close()


async def call(storage, tool, **arguments):
    async with open_services(storage, long_lived=False) as services:
        return await TOOLS[tool].call(services, CALLER, arguments)


async def faults(storage):
    with speaking("en"):
        return (await verify.verify(storage, CALLER)).faults


def cut_back(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("DELETE FROM events WHERE position > 4; DELETE FROM jobs WHERE number > 2;")
        connection.executescript("DELETE FROM snapshots;")


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b""), cut_back])
async def test_a_loss_is_told_until_the_backup_is_restored(computer, storage, lose):
    record = computer.progress_file.read_bytes()
    lose(computer.database)
    assert "admin restore" in "".join(await faults(storage))
    with pytest.raises(Refusal, match="deleted, emptied or replaced"):
        await call(storage, "get_lesson", module_id=2)
    (kept,) = computer.home.glob("progress.json.*.lost")
    assert kept.read_bytes() == record and str(kept) in (await call(storage, "get_progress")).warning
    assert "warning" not in computer.saved_progress()
    await log.replay(storage, CALLER)
    assert str(kept) in "".join(await faults(storage))

    await restore(storage)
    progress = await call(storage, "get_progress")
    assert (progress.solved, progress.warning, await faults(storage)) == (SOLVED, None, [])
    assert (await restore(storage)).restored == 0 and not kept.exists()


async def test_with_no_backup_the_record_is_still_kept_and_a_fresh_start_is_a_choice(computer, storage):
    computer.database.unlink()
    shutil.rmtree(computer.home / "backups")
    with pytest.raises(Refusal, match="admin import"):
        await restore(storage)
    await call(storage, "get_hint", exercise_id="1-1-a")
    assert (await call(storage, "get_progress")).warning
    next(computer.home.glob("*.lost")).unlink()
    assert ((await call(storage, "get_progress")).warning, await faults(storage)) == (None, [])


async def test_the_loss_of_nothing_but_answers_to_questions_is_told_and_restored(computer):
    storage = personal_storage(Settings(home=computer.home))
    await call(storage, "get_progress")
    for _ in range(2):
        question = await call(storage, "get_question")
        await call(storage, "answer_question", question_id=question.question_id, answer="?")
    assert (await call(storage, "get_progress")).questions_answered == 2
    computer.database.unlink()
    assert "admin restore" in (await call(storage, "get_progress")).warning

    await restore(storage)
    progress = await call(storage, "get_progress")
    assert (progress.questions_answered, progress.warning) == (2, None)
    record = computer.progress_file.read_bytes()
    await log.reset(storage, CALLER)
    computer.progress_file.write_bytes(record)
    progress = await call(storage, "get_progress")
    assert (progress.questions_answered, progress.warning) == (None, None)


async def test_verify_sees_the_loss_of_a_learner_other_than_its_caller(computer, storage):
    computer.progress_file.rename(computer.home / "progress-zoé.json")
    computer.database.unlink()
    assert "progress-zoé.json" in "".join(await faults(storage))


async def test_a_backup_stays_while_any_learner_of_it_is_missing(computer, storage, tmp_path):
    await log.reset(storage, Caller("ada", "en"))
    await transfer.export(storage, tmp_path / "ada.jsonl", "ada")
    computer.database.unlink()
    await transfer.import_(storage, tmp_path / "ada.jsonl")
    await restore(storage)
    assert (await call(storage, "get_progress")).solved == SOLVED


async def test_a_reset_is_no_loss(computer, storage):
    record = computer.progress_file.read_bytes()
    await log.reset(storage, CALLER)
    computer.progress_file.write_bytes(record)  # As a crash just after the commit leaves it.
    assert (await call(storage, "get_progress")).warning is None


def test_each_pass_is_backed_up_and_work_done_after_a_loss_stays(computer):
    server = computer.serve(unlock_all=1)
    for exercise in ("1-1-a", "1-2-a"):
        server.call("check_exercise", exercise_id=exercise, circuit=RIGHT[exercise])
    server.call("get_progress")
    computer.database.unlink()
    server.call("check_exercise", exercise_id="2-1-a", circuit=RIGHT["2-1-a"])
    assert server.call("get_progress")["warning"]
    computer.command("admin", "restore")
    assert server.call("get_progress")["solved"] == SOLVED


async def test_a_damaged_database_is_put_aside_and_a_damaged_backup_passed_over(computer, storage):
    computer.database.write_bytes(spoilt := computer.database.read_bytes()[:4096] + b"\xff" * 30_000)
    (computer.home / "backups" / "tutor-99990101-000000-000000.sqlite3").write_bytes(b"junk" * 100)
    await restore(storage)
    assert [path.read_bytes() for path in computer.home.glob("*.damaged")] == [spoilt]
    assert (await call(storage, "get_progress")).solved == SOLVED
    with pytest.raises(Refusal, match="admin import"):
        await restore(storage, FORMATS / "export-1.jsonl")


async def test_three_days_of_backups_are_kept(computer, storage):
    (today,) = storage.backups.files()
    older = [f"tutor-202001{day:02}-{hour:02}0000-000000.sqlite3" for day in (9, 5, 1) for hour in (18, 8)]
    for name in older:
        shutil.copy2(today, today.with_name(name))
    await log.reset(storage, CALLER)
    newest, *rest = storage.backups.files()
    assert newest.name > today.name and [file.name for file in rest] == [older[0], older[2]]


async def test_on_windows_chat_and_terminal_get_one_folder_with_what_each_had(monkeypatch, tmp_path):
    local = tmp_path / "AppData" / "Local"
    terminal = personal_storage(Settings(home=local / "quantum-bridge-mcp"))
    await call(terminal, "get_hint", exercise_id="1-1-a")
    await log.reset(terminal, Caller("ada", "en"))
    await terminal.store.close()
    chat = local / "Packages/Claude_abc/LocalCache/Local/quantum-bridge-mcp"
    chat.mkdir(parents=True)
    shutil.copyfile(FORMATS / "database-1.sqlite3", chat / "tutor.sqlite3")
    monkeypatch.setattr(folders, "WINDOWS", True)
    for name, value in {"LOCALAPPDATA": local, "HOME": tmp_path, "USERPROFILE": tmp_path}.items():
        monkeypatch.setenv(name, str(value))

    shared = personal_storage(Settings())
    assert (await call(shared, "get_progress")).solved == SOLVED
    assert {event.stream async for event in log.whole_log(shared.store)} == {"default", "ada"}
    assert await faults(shared) == []
    await shared.store.close()
    assert shared.settings.database == tmp_path / ".quantum-bridge-mcp" / "tutor.sqlite3"
    assert shared.settings.earlier_databases() == []
