"""Signing a chat client in. The SDK has the protocol; storage and consent are here."""

import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import urlsplit

from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizationParams,
    AuthorizeError,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    RegistrationError,
    TokenError,
    construct_redirect_uri,
)
from mcp.shared.auth import InvalidRedirectUriError, OAuthClientInformationFull, OAuthToken
from pydantic import AnyUrl, InstanceOf

from curriculum.catalogue import say
from eventstore.sql import Sql
from tutor.caller import Caller
from tutor.school.address import LOOPBACK
from tutor.school.http.visit import Form, Visit, read_form
from tutor.school.people import rate_limits, tokens
from tutor.school.people.accounts import SCHOOL
from tutor.school.wiring import School
from workers.refusal import Json, Refusal, quoted

_REGISTRATIONS = {"registrations": 2000}
_LONGEST_REGISTRATION = 4000
_UNUSED_CLIENT_SECONDS = 7 * tokens.DAY
_USED_CLIENT_SECONDS = 365 * tokens.DAY
# A browser would run these, or show them as if they came from the school.
_UNSAFE_SCHEMES = {"javascript", "data", "vbscript", "blob", "file", "about"}


class Client(OAuthClientInformationFull):
    def validate_redirect_uri(self, redirect_uri: AnyUrl | None) -> AnyUrl:
        """A program on the learner's computer listens on whichever port is free (RFC 8252, 7.3)."""
        is_local = redirect_uri and redirect_uri.scheme == "http" and redirect_uri.host in LOOPBACK
        if redirect_uri and is_local and _portless(redirect_uri) in map(_portless, self.redirect_uris or ()):
            return redirect_uri
        return super().validate_redirect_uri(redirect_uri)


class Bearer(AccessToken):
    caller: InstanceOf[Caller]


class Authorization(AuthorizationParams):
    """It travels in the consent page's address, so that a stranger's request stores nothing."""

    client_id: str


class Consent(Form):
    request: str
    allow: bool | None = None  # Left out, the request is only described.


class Provider(OAuthAuthorizationServerProvider[AuthorizationCode, RefreshToken, AccessToken]):
    def __init__(self, school: School) -> None:
        self._school, self._store = school, school.store
        self.resource = f"{school.url}/mcp"

    async def get_client(self, client_id: str) -> Client | None:
        async with self._store.reading() as (_, _, sql):
            return await _client(sql, client_id)

    async def register_client(self, client_info: OAuthClientInformationFull) -> None:
        if not all(map(_is_safe, client_info.redirect_uris or ())):
            raise RegistrationError("invalid_redirect_uri", "Use HTTPS, a loopback address or a scheme of your own.")
        # Anyone may register, so a secret would prove nothing that PKCE does not, and would have to be stored as it is.
        client_info.token_endpoint_auth_method = "none"
        client_info.client_secret = client_info.client_secret_expires_at = None
        details, now = client_info.model_dump_json(exclude_none=True), time.time()
        if len(details) > _LONGEST_REGISTRATION:
            raise RegistrationError("invalid_client_metadata", "The metadata is too long.")
        try:
            async with self._store.writing(SCHOOL) as (_, _, sql):
                await rate_limits.use(sql, _REGISTRATIONS)
                await sql.run("DELETE FROM oauth_clients WHERE expires < :now", now=now)
                await sql.run(
                    "INSERT INTO oauth_clients VALUES (:id, :details, :expires)",
                    id=client_info.client_id,
                    details=details,
                    expires=now + _UNUSED_CLIENT_SECONDS,
                )
        except Refusal:
            raise RegistrationError("invalid_client_metadata", "Too many registrations. Try later.") from None

    async def authorize(self, client: OAuthClientInformationFull, params: AuthorizationParams) -> str:
        if params.resource and params.resource.rstrip("/") not in (self.resource, self._school.url):
            raise AuthorizeError("invalid_target", f"This server's resource is {self.resource}.")
        request = Authorization(client_id=client.client_id, **dict(params)).model_dump_json()
        return f"{self._school.url}/#/consent/{urlsafe_b64encode(request.encode()).decode()}"

    async def load_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: str
    ) -> AuthorizationCode | None:
        token = await self._find(authorization_code, "code")
        return token and AuthorizationCode(code=authorization_code, expires_at=token.expires, **token.details)

    async def exchange_authorization_code(
        self, client: OAuthClientInformationFull, authorization_code: AuthorizationCode
    ) -> OAuthToken:
        return await self._exchange(client, authorization_code.code, "code")

    async def load_refresh_token(self, client: OAuthClientInformationFull, refresh_token: str) -> RefreshToken | None:
        token = await self._find(refresh_token, "refresh")
        return token and RefreshToken(token=refresh_token, **token.details)

    async def exchange_refresh_token(
        self, client: OAuthClientInformationFull, refresh_token: RefreshToken, scopes: list[str]
    ) -> OAuthToken:
        return await self._exchange(client, refresh_token.token, "refresh")

    async def load_access_token(self, token: str) -> Bearer | None:
        identity = await self._school.identify(token, "access", "personal")
        if identity is None:
            return None
        return Bearer(
            token=token,
            client_id=identity.token.details.get("client_id", ""),
            scopes=identity.token.details.get("scopes", []),
            resource=self.resource,
            subject=identity.caller.learner,
            caller=identity.caller,
        )

    async def revoke_token(self, token: AccessToken | RefreshToken) -> None:
        async with self._store.writing(SCHOOL) as (_, _, sql):
            if found := await tokens.find(sql, token.token, "access", "refresh"):
                await tokens.revoke(sql, found.account.id, found.grant_id)

    async def _find(self, secret: str, kind: tokens.Kind) -> tokens.Token | None:
        async with self._store.reading() as (_, _, sql):
            return await tokens.find(sql, secret, kind)

    async def _exchange(self, client: OAuthClientInformationFull, secret: str, kind: tokens.Kind) -> OAuthToken:
        async with self._store.writing(SCHOOL) as (_, _, sql):
            if spent := await tokens.spend(sql, secret, kind):
                name, expires = quoted(client.client_name or ""), time.time() + _USED_CLIENT_SECONDS
                details = {"client_id": client.client_id, "scopes": spent.details["scopes"], "name": name}
                await sql.run(
                    "UPDATE oauth_clients SET expires = :expires WHERE id = :id", id=client.client_id, expires=expires
                )
                return OAuthToken(
                    access_token=await tokens.issue(sql, "access", spent.account.id, details, spent.grant_id),
                    refresh_token=await tokens.issue(sql, "refresh", spent.account.id, details, spent.grant_id),
                    expires_in=tokens.LIFETIMES["access"],
                )
        raise TokenError("invalid_grant", "It has been used already.")


async def consent(visit: Visit) -> Json:
    """The request has been through the browser, so its client and its redirection are checked again."""
    form, invalid = await read_form(visit.request, Consent), Refusal("invalid_argument", say("school-bad-consent"))
    async with visit.writing() as sql:
        try:
            asked = Authorization.model_validate_json(urlsafe_b64decode(form.request))
            client = await _client(sql, asked.client_id)
            if client is None:
                raise invalid
            target = str(client.validate_redirect_uri(asked.redirect_uri))
        except (ValueError, InvalidRedirectUriError):
            raise invalid from None
        if form.allow is None:
            scheme, host = urlsplit(target)[:2]
            destination = asked.redirect_uri.host if scheme in ("http", "https") else f"{scheme}://{host}"
            return {
                "client": quoted(client.client_name or ""),
                "destination": destination,
                "email": visit.account.email,
            }
        if not form.allow:
            return {"redirect": construct_redirect_uri(target, error="access_denied", state=asked.state)}
        details = asked.model_dump(mode="json", exclude={"state"}) | {"scopes": asked.scopes or []}
        code = await tokens.issue(sql, "code", visit.account.id, details)
    return {"redirect": construct_redirect_uri(target, code=code, state=asked.state)}


async def _client(sql: Sql, client_id: str) -> Client | None:
    rows = await sql.run("SELECT details FROM oauth_clients WHERE id = :id", id=quoted(client_id))
    return Client.model_validate_json(rows[0]["details"]) if rows else None


def _portless(uri: AnyUrl) -> tuple[str | None, ...]:
    return uri.scheme, uri.username, uri.host, uri.path, uri.query, uri.fragment


def _is_safe(uri: AnyUrl) -> bool:
    return uri.host in LOOPBACK if uri.scheme == "http" else uri.scheme not in _UNSAFE_SCHEMES
