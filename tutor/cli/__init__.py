"""The command line."""

from collections.abc import Sequence
from typing import NoReturn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    from tutor.cli import frame, root

    frame.run(root.COMMANDS, arguments)
