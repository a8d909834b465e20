"""A teacher's database: many learners, long imports, and histories under the wrong name."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from eventstore.sqlite import copies
from eventstore.sqlite.tables import SqliteLog
from tutor.admin import log, transfer, verify
from tutor.admin.move import move
from tutor.app import personal_storage
from tutor.caller import Caller
from tutor.domain import events
from tutor.settings import Settings
from tutor.storage.payloads import RunPayload
from workers.refusal import Refusal

EXPORT = Path(__file__).parents[1] / "formats" / "export-1.jsonl"
LINES = EXPORT.read_text(encoding="utf-8").splitlines()
SOLVED = ["1-1-a", "1-2-a", "2-1-a"]
CALLER = Caller("default", "en")


@pytest.fixture
async def storage(computer):
    made = personal_storage(Settings(home=computer.home))
    yield made
    await made.store.close()


def class_export(folder, size):
    """The sample, once for each learner, with ids of its own."""
    with (folder / "class.jsonl").open("w", encoding="utf-8") as file:
        for number in range(size):
            for line in LINES:
                line = re.sub(r'("(?:job_id|id|reset_id)": ")', rf"\g<1>{number}-", line)
                print(json.dumps(json.loads(line) | {"stream": f"prénom-nom-de-famille-{number}"}), file=file)
    return folder / "class.jsonl"


async def solved(storage, learner):
    return storage.progress(await storage.histories.read(learner)).solved


def can(computer, statement):
    """Whether another process could do this at once."""
    try:
        with closing(sqlite3.connect(computer.database, timeout=0)) as other:
            other.executescript(statement)
    except sqlite3.OperationalError:
        return False
    return True


def probe(monkeypatch, owner, name, look):
    """What `look` finds at each call of that function."""
    found, original = [], getattr(owner, name)

    def probed(*arguments):
        found.append(look())
        return original(*arguments)

    monkeypatch.setattr(owner, name, probed)
    return found


async def test_130_learners_come_in_while_others_read_and_write(computer, storage, tmp_path, monkeypatch):
    await log.reset(storage, CALLER)
    writes = probe(monkeypatch, transfer, "learner_name", lambda: len(writes) % 100 or can(computer, "BEGIN EXCLUSIVE"))
    reads, absorb = [], SqliteLog.absorb

    async def then_read(*arguments):
        count = await absorb(*arguments)
        reads.append(can(computer, "SELECT count(*) FROM events"))
        return count

    monkeypatch.setattr(SqliteLog, "absorb", then_read)
    imported = await transfer.import_(storage, class_export(tmp_path, 130))
    assert computer.database.stat().st_size > 2_100_000  # More than SQLite keeps in memory by default.
    assert writes and all(writes) and reads and all(reads)
    assert (imported.imported, len(imported.learners)) == (130 * len(LINES), 130)
    assert await solved(storage, "prénom-nom-de-famille-129") == SOLVED


async def test_a_job_that_both_computers_finished_keeps_the_outcome_that_is_here(storage, tmp_path):
    await transfer.import_(storage, EXPORT)
    theirs = [json.loads(line) for line in LINES]
    theirs[1]["id"] = "their-own-verdict"
    (tmp_path / "theirs.jsonl").write_text("\n".join(map(json.dumps, theirs)))
    assert (await transfer.import_(storage, tmp_path / "theirs.jsonl")).imported == 0


async def test_verify_holds_a_lock_only_briefly(computer, storage, monkeypatch):
    await transfer.import_(storage, EXPORT)
    in_check = probe(monkeypatch, copies, "damage", lambda: can(computer, "BEGIN EXCLUSIVE"))
    in_fold = probe(monkeypatch, verify, "decoded", lambda: can(computer, "BEGIN IMMEDIATE"))
    assert (await verify.verify(storage, CALLER)).ok
    assert in_check == [True] and in_fold == [True] * len(LINES)


async def test_a_history_that_is_here_under_another_name_is_named_and_never_split(storage, tmp_path):
    (tmp_path / "early.jsonl").write_text("\n".join([json.dumps(json.loads(LINES[0]) | {"export": None}), LINES[1]]))
    await transfer.import_(storage, tmp_path / "early.jsonl", "ada")
    for file in (tmp_path / "early.jsonl", EXPORT):
        with pytest.raises(Refusal, match="admin move ada bob"):
            await transfer.import_(storage, file, "bob")
    joined = await transfer.import_(storage, EXPORT)
    assert joined.learners == ["ada"] and "default" in joined.message
    assert [event.stream async for event in log.whole_log(storage.store)] == ["ada"] * len(LINES)


async def test_a_history_is_renamed_or_merged_whole(computer, storage):
    await transfer.import_(storage, EXPORT, "ada")
    await log.reset(storage, Caller("cyd", "en"))
    await move(storage, "ada", "bob")
    assert (await solved(storage, "ada"), await solved(storage, "bob")) == ([], SOLVED)
    assert not (computer.home / "progress-ada.json").exists()
    for old, new, words in (("bob", "cyd", "--merge"), ("ada", "eve", "bob, cyd"), ("bob", "../x", "../x")):
        with pytest.raises(Refusal, match=words):
            await move(storage, old, new)
    await move(storage, "bob", "cyd", merge=True)
    assert (await solved(storage, "cyd"), (await verify.verify(storage, CALLER)).faults) == (SOLVED, [])
    assert (await transfer.import_(storage, EXPORT, "cyd")).imported == 0


async def test_a_history_with_an_open_job_stays_where_it_is(storage):
    request = events.RunRequested(learner="ada", job_id="j", circuit="", backend="local", shots=1, seed=0)
    async with storage.histories.writing("ada") as writer:
        await writer.open_job(RunPayload(request=request, language="en", return_statevector=False))
    with pytest.raises(Refusal, match="jobs --learner ada"):
        await move(storage, "ada", "bob")


async def test_the_log_of_one_learner(computer, storage):
    await transfer.import_(storage, EXPORT, "ada")
    await log.reset(storage, CALLER)
    printed = computer.command("admin", "log", "--json", "--learner", "ada").splitlines()
    assert [json.loads(line)["stream"] for line in printed] == ["ada"] * len(LINES)
    assert len(computer.events()) == len(LINES) + 1
