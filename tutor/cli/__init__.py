"""The command line."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from tutor.cli.head_start import head_start


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # Pydantic would search every installed package for plugins, here and in each child.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    with head_start(words) as start:
        from tutor.cli import frame, root

        frame.run(root.commands_for(words), words, start)
