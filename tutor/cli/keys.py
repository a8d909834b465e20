"""Single key presses from the terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys

ENTER, QUIT = "\n", "q"

_NAMED = {Keys.ControlM: ENTER, Keys.ControlJ: ENTER, Keys.ControlC: QUIT, Keys.ControlD: QUIT}


@contextmanager
def listening(pressed: Callable[[str], None]) -> Iterator[None]:
    """Where input has ended or cannot be watched there are no keys, and saves are still checked."""
    source = create_input(sys.stdin)

    def ready() -> None:
        for press in source.read_keys():
            pressed(_NAMED.get(press.key, "") if isinstance(press.key, Keys) else press.key.lower())
        if source.closed and sys.stdin.isatty():
            pressed(QUIT)

    with ExitStack() as stack:
        with suppress(EOFError):
            stack.enter_context(source.raw_mode())
            stack.enter_context(source.attach(ready))
        yield
