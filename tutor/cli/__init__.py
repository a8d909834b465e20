"""The command line."""

from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    from tutor.cli import admin, commands, courses, frame

    frame.run([*commands.COMMANDS, admin.admin, courses.course], arguments)
