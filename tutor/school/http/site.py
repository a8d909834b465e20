"""The whole of `school serve`: the page, the API, MCP with its sign-in, and `/health`."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from mcp.server.auth.provider import ProviderTokenVerifier
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions, RevocationOptions
from mcp.server.transport_security import TransportSecuritySettings
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route

from eventstore.records import StorageError
from tutor.caller import Caller
from tutor.school.address import is_private
from tutor.school.http.oauth import Bearer, Provider
from tutor.school.http.routes import api_routes
from tutor.school.wiring import School
from tutor.server.protocol import Context, build_server
from tutor.web.guard import Guard
from tutor.web.page import page_routes


@asynccontextmanager
async def open_site(school: School, origins: Sequence[str]) -> AsyncIterator[Starlette]:
    """`origins` are those that it answers as, the public one first."""
    language, provider = school.services.storage.settings.lang, Provider(school)
    server = build_server(school.services, language, _caller_of)
    # Given as text, the issuer gains no trailing slash, which a client that compares it exactly would refuse.
    auth = AuthSettings.model_validate(
        {
            "issuer_url": school.url,
            "resource_server_url": provider.resource,
            "validate_token_resource": True,
            "client_registration_options": ClientRegistrationOptions(enabled=True),
            "revocation_options": RevocationOptions(enabled=True),
        }
    )
    mcp = server.streamable_http_app(
        # With no session, any server can answer any request.
        stateless_http=True,
        transport_security=TransportSecuritySettings(
            allowed_hosts=[urlsplit(origin).netloc for origin in origins], allowed_origins=list(origins)
        ),
        auth=auth,
        token_verifier=ProviderTokenVerifier(provider),
        # OAuth needs HTTPS. Without it, personal tokens still work.
        auth_server_provider=provider if is_private(school.url) else None,
    )

    async def health(_request: Request) -> Response:
        try:
            async with school.store.reading() as (_, _, sql):
                await sql.run("SELECT name FROM school_settings")
        except StorageError as error:
            return PlainTextResponse(error.cause, 503)
        return PlainTextResponse("ready")

    pages = Starlette(routes=[*api_routes(school), *page_routes(language, sign_in="sign-in")])
    # Only what a cookie opens is behind the guard: a probe has another host, and an OAuth client another origin.
    routes = [
        Route("/health", health),
        *(Route(route.path, mcp) for route in mcp.routes if isinstance(route, Route)),
        Mount("", Guard(pages, origins, language)),
    ]
    async with server.session_manager.run():
        yield Starlette(routes=routes)


def _caller_of(context: Context) -> Caller:
    assert isinstance(context.request, Request)
    bearer = context.request.user.access_token
    assert isinstance(bearer, Bearer)
    return bearer.caller
