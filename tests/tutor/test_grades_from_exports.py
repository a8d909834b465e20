"""A teacher with no server: many exports, edited ones, a regrade, the sheet, and erasing."""

import csv
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tutor.admin import log, transfer, verify
from tutor.admin.erase import erase
from tutor.admin.gathering import import_all
from tutor.admin.move import move
from tutor.admin.regrade import regrade
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.school.work.coursework import Courseworks
from tutor.settings import Settings
from tutor.web.personal import Keys
from workers.refusal import Refusal

FORMATS = Path(__file__).parents[1] / "formats"
SOLVED = ["1-1-a", "1-2-a", "2-1-a"]
# The sample starts with a wrong answer to 1-1-a and its verdict, then a right one and its verdict.
WRONG, FAILED, RIGHT, PASSED = range(4)


def sample(owner="", name="export-1.jsonl"):
    text = re.sub(r'("(?:job_id|id|reset_id)": ")', rf"\g<1>{owner}", (FORMATS / name).read_text(encoding="utf-8"))
    lines = [json.loads(line) for line in text.splitlines()]
    del lines[0]["export"]
    return lines


def saved(file, lines):
    file.parent.mkdir(exist_ok=True)
    file.write_text("".join(json.dumps(line) + "\n" for line in lines))
    return file


def forged(owner=""):
    """A wrong answer under a verdict that is all in order."""
    lines = sample(owner)[:4]
    lines[RIGHT]["data"]["circuit"] = lines[WRONG]["data"]["circuit"]
    return lines


@pytest.fixture
async def storage(computer):
    made = personal_storage(Settings(home=computer.home))
    yield made
    await made.store.close()


async def solved(storage, learner):
    return storage.progress(await storage.histories.read(learner)).solved


async def regraded(storage, **options):
    async with open_services(storage, long_lived=False) as services:
        return await regrade(storage, services.children, **options)


async def test_pupils_who_kept_the_default_name_are_named_after_their_files(storage, tmp_path):
    paths = ["Ada Lovelace.jsonl", "Bob_12_file/export.jsonl", "cut.jsonl", "Cyd_13_file/export.jsonl"]
    files = [saved(tmp_path / path, sample(str(number))) for number, path in enumerate(paths)]
    files[2].write_text(files[2].read_text()[:-40])
    for count in (3 * len(sample()), 0):
        gathered = await import_all(storage, files)
        assert (gathered.imported, gathered.learners) == (count, ["Ada-Lovelace", "Bob_12_file", "Cyd_13_file"])
        assert [each.file for each in gathered.refused] == [str(files[2])]
    assert await solved(storage, "Bob_12_file") == SOLVED and await solved(storage, "default") == []


async def test_two_histories_never_merge_because_their_files_have_one_name(storage, tmp_path):
    await import_all(storage, [saved(tmp_path / "a" / "backup.jsonl", sample("a"))])
    second = await import_all(storage, [saved(tmp_path / "b" / "backup.jsonl", sample("b"))])
    assert second.imported == 0 and "--as backup" in second.refused[0].message


async def test_two_pupils_who_chose_one_name_are_kept_apart(storage, tmp_path):
    files = [saved(tmp_path / f"{each}.jsonl", [line | {"stream": "marie"} for line in sample(each)]) for each in "ab"]
    gathered = await import_all(storage, files)
    assert gathered.imported == len(sample()) and [each.file for each in gathered.refused] == [str(files[1])]


@pytest.mark.parametrize(
    ("index", "old", "new", "line"),
    [
        (FAILED, "ExerciseFailed", "ExercisePassed", 2),
        (FAILED, '"passed": false', '"passed": true', 2),
        (PASSED, "ExercisePassed", "ExerciseFailed", 4),
        (PASSED, "1-1-a", "6-1-a", 4),
        (RIGHT, "1-1-a", "6-1-a", 4),
        (PASSED, '"course": "core"', '"course": "advanced"', 4),
        (PASSED, '"stream": "default"', '"stream": "friend"', 4),
        (PASSED, "ExercisePassed", "HardwareRunCompleted", 4),
    ],
)
async def test_an_event_that_contradicts_itself_refuses_the_file(storage, tmp_path, index, old, new, line):
    lines = sample()
    lines[index] = json.loads(json.dumps(lines[index]).replace(old, new))
    with pytest.raises(Refusal, match=f"ligne {line} se contredit"):
        await transfer.import_(storage, saved(tmp_path / "edited.jsonl", lines))
    assert [event async for event in log.whole_log(storage.store)] == []


async def test_a_misconception_cannot_be_a_right_answer(storage, tmp_path):
    lines = sample(name="export-1-questions.jsonl")
    wrong = next(line["data"] for line in lines if line["data"].get("correct") is False)
    wrong["correct"], wrong["result"]["misconception"] = True, "adds-amplitudes"
    with pytest.raises(Refusal, match="se contredit"):
        await transfer.import_(storage, saved(tmp_path / "edited.jsonl", lines))


async def test_a_regrade_takes_back_a_forged_pass_and_gives_one_that_was_due(storage, tmp_path):
    wronged = sample("w")[:4]
    wronged[WRONG]["data"]["circuit"] = wronged[RIGHT]["data"]["circuit"]
    for name, lines in {"cheat": forged("c"), "honest": sample("h"), "wronged": wronged[:2]}.items():
        await transfer.import_(storage, saved(tmp_path / "file.jsonl", lines), name)
    for dry_run, progress in [(True, [["1-1-a"], SOLVED, []]), (False, [[], SOLVED, ["1-1-a"]])]:
        changes = [(each.learner, each.passed) for each in (await regraded(storage, dry_run=dry_run)).changed]
        assert changes == [("cheat", False), ("wronged", True)]
        assert [await solved(storage, name) for name in ("cheat", "honest", "wronged")] == progress
    assert (await regraded(storage)).changed == []
    assert (await verify.verify(storage, Caller("cheat", "en"))).ok
    works = await Courseworks(storage.store).of(["cheat", "wronged"])
    assert [bool(work.exercises["1-1-a"].passed) for work in works.values()] == [False, True]


@pytest.mark.parametrize("edit", ["an answer that is skipped", "a made-up regrade"])
async def test_a_regrade_takes_back_a_pass_that_rests_on_no_answer(storage, tmp_path, edit):
    lines = sample()[:4]
    if edit == "an answer that is skipped":
        lines[RIGHT]["id"] = lines[WRONG]["id"]
    else:
        claim = {"job_id": "j", "stamp": {"origin": "nowhere", "tick": 9}, "sent": lines[0]["time"], "help": "none"}
        data = {"learner": "default", "exercise_id": "1-1-a", "clock": {}, "passes": [claim]}
        lines[RIGHT:] = [lines[RIGHT] | {"type": "ExerciseRegraded", "schema_version": 1, "data": data}]
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", lines))
    assert await solved(storage, "default") == ["1-1-a"]
    assert [each.passed for each in (await regraded(storage)).changed] == [False]
    assert await solved(storage, "default") == []


async def test_a_regrade_undoes_no_reset_and_names_what_it_cannot_grade(storage, tmp_path):
    wronged = sample()[:4]
    wronged[WRONG]["data"]["circuit"] = wronged[RIGHT]["data"]["circuit"]
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", wronged[:2]))
    await log.reset(storage, Caller("default", "en"))
    elsewhere = json.dumps(forged("e")).replace('"core"', '"coins"').replace("1-1-a", "coins/1-1-a")
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", json.loads(elsewhere)), "other")
    found = await regraded(storage)
    assert [each.learner for each in found.changed] == ["default"] and await solved(storage, "default") == []
    assert found.not_graded == ["coins/1-1-a"] and (await storage.histories.read("other")).passed("coins/1-1-a")


async def test_a_stored_regrade_still_counts(storage):
    await transfer.import_(storage, FORMATS / "export-1-regraded.jsonl")
    assert await solved(storage, "007") == []


async def test_erasing_leaves_no_trace_in_any_file_and_spares_the_others(storage, computer, tmp_path):
    for name in ("telltale", "stays"):
        await transfer.import_(storage, saved(tmp_path / "file.jsonl", sample(name)), name)
    (computer.home / "tutor.20260101-000000.moved").write_bytes(computer.database.read_bytes())
    Keys.of(storage.settings.web_key("telltale"))
    (storage.backups.folder / ".0badc0de.tmp").write_bytes(computer.database.read_bytes())
    assert any(b"telltale" in file.read_bytes() for file in storage.backups.files())
    for name, confirmed in [("telltale", False), ("nobody", True)]:
        with pytest.raises(Refusal):
            await erase(storage, name, confirmed=confirmed)
    await erase(storage, "telltale", confirmed=True)
    files = [file for file in computer.home.rglob("*") if file.is_file()]
    assert [file for file in files if b"telltale" in file.name.encode() + file.read_bytes()] == []
    assert await solved(storage, "stays") == SOLVED


async def test_a_backup_whose_damage_stops_an_erasure_halfway_leaves_nothing_behind(storage, tmp_path):
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", sample("telltale")), "telltale")
    (backup,) = storage.backups.files()
    with closing(sqlite3.connect(backup)) as database:
        database.executescript("DROP TABLE accounts")
    await erase(storage, "telltale", confirmed=True)
    assert not [file for file in storage.backups.folder.iterdir() if b"telltale" in file.read_bytes()]


async def test_erasing_names_a_database_that_was_set_aside_and_its_journal(storage, computer, tmp_path):
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", sample("telltale")), "telltale")
    left = [computer.home / f"tutor.20260101-000000.{ending}" for ending in ("damaged", "damaged-journal")]
    for file in left:
        file.touch()
    assert ", ".join(map(str, left)) in (await erase(storage, "telltale", confirmed=True)).message


async def test_erasing_reaches_the_backups_from_before_a_change_of_name(storage, tmp_path):
    await transfer.import_(storage, saved(tmp_path / "file.jsonl", sample("telltale")), "telltale")
    (backup,) = storage.backups.files()
    backup.rename(backup.with_name("tutor-20200101-000000-000000.sqlite3"))
    await move(storage, "telltale", "renamed")
    await erase(storage, "renamed", confirmed=True)
    assert not [file for file in storage.backups.files() if b"telltale" in file.read_bytes()]


def test_from_files_to_a_sheet_in_which_names_stay_text(computer, tmp_path):
    files = [saved(tmp_path / "007.jsonl", forged()), saved(tmp_path / "-A1.jsonl", sample("a"))]
    assert "admin regrade" in computer.command("admin", "import", *files)
    assert "007, 1-1-a" in computer.command("admin", "regrade")
    rows = csv.DictReader(computer.command("admin", "learners", "--csv").splitlines())
    assert [(row["name"], row["solved"], row["1-1-a"]) for row in rows] == [("'-A1", "3", "1"), ("'007", "0", "0")]
    assert "--learner" in computer.command("admin", "erase", "--yes", status=2)
    computer.command("admin", "erase", "--learner", "007", "--yes")
    assert {event["stream"] for event in computer.events()} == {"-A1"}
