"""Processes that stay until they are told to stop."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Awaitable, Callable

import anyio

from tutor.app import App, open_app
from tutor.settings import Settings


async def stay(settings: Settings, face: Callable[[App], Awaitable[None]]) -> None:
    """Works the queue while `face` runs. On SIGTERM or Ctrl-C it gives back its jobs and ends its children first."""
    ended = anyio.Event()

    async def run_face(app: App) -> None:
        await face(app)
        ended.set()

    async def await_signal() -> None:
        with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT) as signals:
            async for _ in signals:
                ended.set()

    async with anyio.create_task_group() as tasks:
        if sys.platform != "win32":
            tasks.start_soon(await_signal)
        async with open_app(settings) as app:
            tasks.start_soon(run_face, app)
            await ended.wait()
        logging.shutdown()
        # The SDK reads input in a thread that nothing can interrupt, and an ordinary exit would wait for it.
        os._exit(0)


async def serve(app: App) -> None:
    from mcp.server.stdio import stdio_server

    from tutor.server.protocol import build_server

    server = build_server(app)
    # What was imported lives for good: the collector need not go over it during a call.
    gc.freeze()
    try:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())
    except* BrokenPipeError:
        pass  # A client that is gone may have closed our output first.
