"""Single key presses, from the terminal or from whatever stands for it."""

import asyncio
import io
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.keys import Keys

ENTER, QUIT = "\n", "q"

_NAMED = {Keys.ControlM: ENTER, Keys.ControlJ: ENTER, Keys.ControlC: QUIT, Keys.ControlD: QUIT}


def has_keyboard() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    # On Windows `NUL` passes for a terminal too, but only a console is not opened as a plain file.
    return sys.platform != "win32" or not isinstance(getattr(sys.stdin.buffer, "raw", None), io.FileIO)


@contextmanager
def listening(pressed: Callable[[str], None]) -> Iterator[None]:
    """Where input has ended or is missing there are no keys, and saves are still checked."""
    if not has_keyboard():
        if sys.stdin is not None:
            threading.Thread(target=_relay, args=(asyncio.get_running_loop(), pressed), daemon=True).start()
        yield
        return
    source = create_input(sys.stdin)

    def ready() -> None:
        for press in source.read_keys():
            pressed(_NAMED.get(press.key, "") if isinstance(press.key, Keys) else press.key.lower())
        if source.closed:
            pressed(QUIT)

    with source.raw_mode(), source.attach(ready):
        yield


def _relay(loop: asyncio.AbstractEventLoop, pressed: Callable[[str], None]) -> None:
    """From a pipe or a file, which Windows cannot wait for in any other way."""
    with suppress(OSError, RuntimeError):  # The loop may be closed first.
        while byte := os.read(sys.stdin.fileno(), 1):
            loop.call_soon_threadsafe(pressed, byte.decode("latin-1").lower())
