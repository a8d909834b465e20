"""A command that runs out of room leaves nothing in the way of a second try."""

import subprocess

import pytest

from tests.computer import BELL, COMMAND

resource = pytest.importorskip("resource")


def on_a_full_disk(computer, *words):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

    env = computer.env(PYTHONDONTWRITEBYTECODE=1)
    options = {"env": env, "cwd": computer.folder, "preexec_fn": limit, "input": b"q", "capture_output": True}
    done = subprocess.run([*COMMAND, *words], timeout=120, **options)
    assert done.returncode == 2 and b"Traceback" not in done.stderr, done.stderr


def test_learn_writes_its_whole_starter_the_second_time(computer):
    computer.command("progress")
    on_a_full_disk(computer, "learn")
    assert list((computer.folder / "quantum-tutor").iterdir()) == []
    computer.command("learn", stdin="q")
    assert "measure" in (computer.folder / "quantum-tutor/1-1-a.qasm").read_text(encoding="utf-8")


def test_a_drawing_is_whole_or_the_old_one_stays(computer):
    (computer.folder / "bell.qasm").write_text(BELL)
    (computer.folder / "old.txt").write_text("an earlier drawing")
    for name in ("old.txt", "new.txt"):
        on_a_full_disk(computer, "visualize", "bell.qasm", "--view", "state", "-o", name)
    assert sorted(path.name for path in computer.folder.iterdir() if path.is_file()) == ["bell.qasm", "old.txt"]
    assert (computer.folder / "old.txt").read_text() == "an earlier drawing"
