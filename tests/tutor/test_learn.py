"""`quantum-tutor learn` in a pseudo-terminal."""

import os
import threading
from contextlib import suppress

import pytest

from tests.computer import COMMAND, RIGHT, WRONG, eventually

pty = pytest.importorskip("pty")


class Terminal:
    def __init__(self, computer):
        self._keyboard, side = pty.openpty()
        self.process = computer.start(
            "learn", stdin=side, stdout=side, stderr=side, lang="en", NO_COLOR="1", COLUMNS="100"
        )
        os.close(side)
        self._screen, self._seen = b"", 0
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self):
        with suppress(OSError):
            while chunk := os.read(self._keyboard, 4096):
                self._screen += chunk

    def press(self, key):
        os.write(self._keyboard, key.encode())

    def shows(self, text):
        self._seen = eventually(lambda: self._screen.find(text.encode(), self._seen) + 1)


def test_saves_are_checked_keys_help_and_work_is_never_overwritten(computer):
    first, second = (computer.folder / "quantum-tutor" / f"{name}.qasm" for name in ("1-1-a", "1-2-a"))
    terminal = Terminal(computer)
    terminal.shows("q quit")
    assert "measure" in first.read_text()
    for key, page in (("\r", "Predict first"), ("z\r", "does not count"), ("?\r", "read on"), ("\r", "Example")):
        terminal.press(key)
        terminal.shows(page)
    for page in ("Enter alone: later", "Exercise 1-1-a"):
        terminal.press("\r")
        terminal.shows(page)
    terminal.press("e")
    terminal.shows("State before")
    first.with_suffix(".example.qasm").write_text(RIGHT["1-2-a"])
    terminal.shows("|01⟩")
    terminal.press("d")
    terminal.shows("Enter alone: later")
    first.write_text(WRONG)
    terminal.shows("✘ 1-1-a")
    first.write_text("oops")
    terminal.shows("oops")
    terminal.press("h")
    terminal.shows("Hint 1 of 3")

    second.write_text(mine := "// begun yesterday\n" + WRONG)
    first.with_suffix(".swp").write_text(RIGHT["1-1-a"], encoding="utf-8-sig", newline="\r\n")
    first.with_suffix(".swp").replace(first)
    terminal.shows("✔ 1-1-a")
    terminal.shows("✘ 1-2-a")
    terminal.press("l")
    terminal.shows("Lesson 1-2")
    terminal.press("c")
    terminal.shows("q[0]:")
    terminal.press("q")
    assert terminal.process.wait(30) == 0 and second.read_text() == mine

    second.write_text(RIGHT["1-2-a"])
    resumed = Terminal(computer)
    resumed.shows("Lesson 1-2")
    resumed.shows("✔ 1-2-a")
    resumed.press("\r")
    resumed.shows("Lesson 2-1")
    resumed.press("\x03")
    assert resumed.process.wait(30) == 0


def test_saves_are_checked_with_no_keyboard_too(computer):
    process = computer.start("learn")
    file = computer.folder / "quantum-tutor" / "1-1-a.qasm"
    eventually(lambda: file.exists() and file.read_text())
    file.write_text(RIGHT["1-1-a"])
    eventually(file.with_name("1-2-a.qasm").exists)
    process.terminate()
    assert process.wait(30) == 0


def test_with_no_standard_input_at_all_saves_are_still_checked(computer, monkeypatch):
    monkeypatch.setattr("tests.computer.COMMAND", ["sh", "-c", 'exec "$@" <&-', "sh", *COMMAND])
    process, answer = computer.start("learn"), computer.folder / "quantum-tutor" / "1-1-a.qasm"
    eventually(lambda: answer.exists() or process.poll())
    answer.write_text(RIGHT["1-1-a"])
    eventually(lambda: answer.with_name("1-2-a.qasm").exists() or process.poll())
    assert process.poll() is None
