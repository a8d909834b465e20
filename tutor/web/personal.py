"""`quantum-tutor web`: one learner's page, on loopback."""

import os
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.usecases.services import Services
from tutor.web.api import Api
from tutor.web.guard import Guard
from tutor.web.page import page_routes
from workers.refusal import Refusal

# A browser keeps drafts by address, so the same port is tried first each time.
_USUAL_PORTS = range(8642, 8662)
_COOKIE_SECONDS = 365 * 24 * 3600


@dataclass(frozen=True)
class Keys:
    """The printed `token` is new at each start. It earns a lasting `cookie`, so an open page outlives a restart."""

    token: str
    cookie: str

    @classmethod
    def of(cls, path: Path) -> "Keys":
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "a+", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if file.tell() == 0:
                file.write(secrets.token_urlsafe(32))
            file.seek(0)
            return cls(secrets.token_urlsafe(24), file.read().strip())


def listen(port: int | None) -> socket.socket:
    """With no `port`, the first usual one that is free, else any."""
    if port is None:
        for usual in _USUAL_PORTS:
            with suppress(OSError):
                return socket.create_server(("127.0.0.1", usual))
    try:
        return socket.create_server(("127.0.0.1", port or 0))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise Refusal("invalid_argument", say("web-port-taken", port=str(port), cause=cause)) from None


def personal_app(services: Services, caller: Caller, keys: Keys, port: int) -> ASGIApp:
    # Cookies know nothing of ports: two learners' servers must not replace each other's.
    cookie = f"quantum-tutor-{port}"

    async def identify(request: Request) -> Caller | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return caller if _same(token.strip(), keys.token) else None
        return caller if _same(request.cookies.get(cookie, ""), keys.cookie) else None

    routes = Starlette(routes=[*Api(services, identify).routes(), *page_routes(caller.language)])

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        token = Request(scope).query_params.get("token") if scope["path"] == "/" else None
        if token is None:
            return await routes(scope, receive, send)
        # The token leaves the address bar, so that a link copied from there gives nothing away.
        response = RedirectResponse("/", 303)
        if _same(token, keys.token):
            response.set_cookie(cookie, keys.cookie, max_age=_COOKIE_SECONDS, httponly=True, samesite="strict")
        return await response(scope, receive, send)

    suffix = "" if port == 80 else f":{port}"
    return Guard(app, [f"http://127.0.0.1{suffix}", f"http://localhost{suffix}"], caller.language)


def _same(given: str, secret: str) -> bool:
    return bool(given) and secrets.compare_digest(given.encode(errors="replace"), secret.encode())
