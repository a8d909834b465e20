"""Runs an application on a socket, inside a process that has its own way to stop."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

_IDLE_SECONDS = 75  # Longer than a proxy keeps a connection, so that it never sends on one that is closing.


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


async def serve_on(listener: socket.socket, app: ASGIApp) -> None:
    """Until cancelled. There is no access log, since an address may hold a token."""
    # asyncio sets this only on sockets that name their protocol. Without it, each answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_keep_alive=_IDLE_SECONDS,
    )
    await _Server(config).serve([listener])
