"""The routes that give the page itself. It holds nothing of anyone's, so they ask for no token."""

import mimetypes
import secrets

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from curriculum.catalogue import Language
from tutor.web.documents import STATIC, page_document

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def page_routes(language: Language, sign_in: str = "uninvited") -> list[BaseRoute]:
    """`sign_in` names the screen that the page shows when the API answers 401."""
    # Windows' registry may call a script plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")

    async def page(_request: Request) -> Response:
        nonce = secrets.token_urlsafe(16)
        headers = {"content-security-policy": _POLICY.format(nonce=nonce), "cache-control": "no-store"}
        return HTMLResponse(page_document(language, nonce, sign_in), headers=headers)

    return [Route("/", page), Mount("/static", StaticFiles(directory=STATIC))]
