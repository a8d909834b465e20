"""A command that is sure to need a child starts it first, so that the two load side by side."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from anyio.abc import Process

from workers.processes.launching import launch

_NEED_A_CHILD = {"check", "run", "validate", "explain", "visualize", "compare", "convert"}


@dataclass
class HeadStart:
    loop: asyncio.Runner  # The child's pipes belong to this event loop.
    child: Process | None = None

    def take_child(self) -> Process | None:
        """Whoever takes it must end it."""
        child, self.child = self.child, None
        return child


@contextmanager
def head_start(words: Sequence[str]) -> Iterator[HeadStart]:
    with asyncio.Runner() as loop:
        start = HeadStart(loop)
        if _NEED_A_CHILD.intersection(words[:1]):
            # If it cannot start, the pool will try again and say why.
            with suppress(OSError):
                start.child = loop.run(launch("local"))
        try:
            yield start
        finally:
            if unused := start.take_child():
                with suppress(ProcessLookupError):
                    unused.kill()
                loop.run(unused.aclose())
