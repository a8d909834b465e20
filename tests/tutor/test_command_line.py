import json
import sys

import click
import pytest

from curriculum.catalogue import LANGUAGES, speaking
from tests.computer import BELL, RIGHT, WRONG
from tutor.cli import root
from tutor.cli.files import read_circuit
from tutor.cli.frame import Group
from workers.qasm.loading import load
from workers.refusal import Refusal


def test_exit_status_tells_right_from_wrong_from_refused(computer):
    assert "✘ 1-1-a" in computer.command("check", "1-1-a", "-", stdin=WRONG, status=1)
    assert json.loads(computer.command("check", "1-1-a", "-", "--json", stdin=RIGHT["1-1-a"]))["passed"]
    assert (
        json.loads(computer.command("--json", "check", "2-1-a", "-", stdin=WRONG, status=2))["code"] == "module_locked"
    )
    assert "nowhere.qasm" in computer.command("run", "nowhere.qasm", status=2)
    assert "FILE" in computer.command("check", "1-1-a", status=2)
    assert "1/2" in computer.command("progress") and "Leçon 1-2" in computer.command("lesson")


def test_counts_are_bars_and_a_learner_s_text_is_never_markup(computer):
    rows = [line.split() for line in computer.command("run", "-", "--shots", "10", stdin=RIGHT["1-2-a"]).splitlines()]
    assert ["01", "█" * 30, "10"] in [row[:3] for row in rows]
    shown = computer.command("validate", "-", stdin=BELL + "oops q; // [bold]:smile:\x1b[2J", status=1)
    assert "[bold]:smile:" in shown and "\x1b" not in shown


def test_a_flag_wins_over_its_variable_wherever_it_stands(computer):
    assert "Lesson 7-2" in computer.command(
        "--lang", "EN", "lesson", "7", "2", "--unlock-all", lang="fr", unlock_all="0"
    )
    computer.command("progress", "--home", "~/elsewhere", "--learner", "zoé")
    assert {path.name for path in (computer.folder / "elsewhere").iterdir()} == {"tutor.sqlite3", "progress-zoé.json"}


@pytest.mark.parametrize(
    "setting", [{"learner": "../up"}, {"learner": "a\n"}, {"lang": "de"}, {"unlock_all": "perhaps"}]
)
def test_a_bad_setting_is_refused_before_anything_is_written(computer, setting):
    computer.command("progress", status=2, **setting)
    assert not computer.home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have other folders")
def test_the_default_folders_are_the_contract_s(computer):
    computer.command("progress", home="")
    assert (computer.folder / ".config/quantum-bridge-mcp/progress.json").exists()
    assert (computer.folder / ".local/share/quantum-bridge-mcp/tutor.sqlite3").exists()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_its_help(language):
    def helps(command):
        yield command.get_help(command.context_class(command))
        for inner in command.commands.values() if isinstance(command, click.Group) else ():
            yield from helps(inner)

    with speaking(language):
        texts = list(helps(Group("quantum-tutor", commands=root.every_command())))
    assert len(texts) > len(root.every_command()) and all(
        {"fr": "La langue", "en": "The language"}[language] in text for text in texts
    )


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8-sig", "\r\n"), ("cp1252", "\r\n"), ("utf-8", "\r")])
def test_a_circuit_file_as_people_save_it_reads_the_same(tmp_path, encoding, newline):
    (tmp_path / "a.qasm").write_text("// intriqués\n" + BELL, encoding=encoding, newline=newline)
    assert [(op.site.line, op.site.text) for op in load(read_circuit(tmp_path / "a.qasm")).ops][:2] == [
        (6, "h q[0]"),
        (7, "cx q[0], q[1]"),
    ]


def test_a_utf16_file_is_named_as_such(tmp_path):
    (tmp_path / "a.qasm").write_text(BELL, encoding="utf-16")
    with pytest.raises(Refusal, match="UTF-8"):
        load(read_circuit(tmp_path / "a.qasm"))


def test_a_picture_goes_to_its_file(computer):
    computer.command("visualize", "-", "--view", "histogram", "-o", "h.png", stdin=BELL)
    assert (computer.folder / "h.png").read_bytes().startswith(b"\x89PNG")
