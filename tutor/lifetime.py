"""Processes that stay until they are told to stop."""

import logging
import os
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

import anyio

from tutor.app import open_services, personal_storage
from tutor.settings import Settings
from tutor.usecases.services import Services
from workers.refusal import Refusal


def _personal_services(settings: Settings) -> AbstractAsyncContextManager[Services]:
    return open_services(personal_storage(settings))


async def run_until_stopped(
    settings: Settings,
    face: Callable[[Services], Awaitable[None]],
    wire: Callable[[Settings], AbstractAsyncContextManager[Services]] = _personal_services,
) -> None:
    """Works the queue while `face` runs. On SIGTERM or Ctrl-C it gives back its jobs and ends its children first."""
    ended = anyio.Event()

    async def run_face(services: Services) -> None:
        await face(services)
        ended.set()

    async def await_signal() -> None:
        with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGINT) as signals:
            async for _ in signals:
                ended.set()

    try:
        async with anyio.create_task_group() as tasks:
            if sys.platform != "win32":
                tasks.start_soon(await_signal)
            async with wire(settings) as services:
                tasks.start_soon(run_face, services)
                await ended.wait()
            logging.shutdown()
            # The SDK reads input in a thread that nothing can interrupt, and an ordinary exit would wait for it.
            os._exit(0)
    except* Refusal as refusals:
        # Such as a database that cannot be opened. The task group has wrapped it.
        raise refusals.exceptions[0] from None
