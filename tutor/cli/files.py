"""Reading a circuit from a file or standard input."""

from pathlib import Path

import click

from curriculum.catalogue import say
from workers import limits
from workers.refusal import Refusal


def read_circuit(file: str | Path) -> str:
    """Bytes that are not UTF-8 are harmless in a comment, and a placed error anywhere else."""
    try:
        with click.open_file(file, encoding="utf-8-sig", errors="replace") as text:
            return str(text.read(limits.SOURCE_BYTES + 1))
    except OSError as error:
        raise Refusal(
            "invalid_argument", say("argument-unreadable", path=str(file), cause=error.strerror or "")
        ) from None
