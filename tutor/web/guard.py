"""Keeps other sites out: they may neither rename this server nor send it requests through a learner's browser."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from curriculum.catalogue import Language, say, speaking
from tutor.web.answers import refused

_HEADERS = {
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'; sandbox",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}


class Guard:
    """Middleware. `origins` are this server's own, such as `http://127.0.0.1:8642`. A route's own headers stand."""

    def __init__(self, app: ASGIApp, origins: Collection[str], language: Language) -> None:
        self._app, self._origins, self._language = app, origins, language
        self._hosts = {urlsplit(origin).netloc for origin in origins}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if scope["type"] == "http" and not self._is_own(Headers(scope=scope)):
            with speaking(self._language):
                refusal = refused(403, "forbidden", say("web-other-site", address=next(iter(self._origins))))
            await refusal(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)

    def _is_own(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        return headers.get("host", "").lower() in self._hosts and (origin is None or origin in self._origins)
