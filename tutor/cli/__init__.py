"""The command line."""

import gc
from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # At its usual pace the collector takes a seventh of the start, going over imports that live for good.
    gc.set_threshold(100_000)
    from tutor.cli import admin, commands, courses, frame

    frame.run([*commands.COMMANDS, admin.admin, courses.course], arguments)
