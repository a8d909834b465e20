"""The school's public address. A server stores it, so that a command can print whole links."""

from urllib.parse import urlsplit

from curriculum.catalogue import say
from eventstore.sql import Sql
from workers.refusal import Refusal, quoted

DEFAULT_PORT = 8700
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")


def origin_of(url: str) -> str:
    """As a browser writes it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query or parts.username:
        raise Refusal("invalid_argument", say("school-bad-url", url=quoted(url)))
    shown_port = "" if port in (None, {"http": 80, "https": 443}[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{shown_port}"


def is_private(origin: str) -> bool:
    """Whether nobody on the network can read what is sent there."""
    return origin.startswith("https:") or urlsplit(origin).hostname in ("127.0.0.1", "localhost", "::1")


def invitation_link(origin: str, invitation: str) -> str:
    """The token comes after the `#`, so that no proxy sees it or logs it."""
    return f"{origin}/#/invitation/{invitation}"


async def remember(sql: Sql, origin: str) -> None:
    await sql.run(
        "INSERT INTO school_settings VALUES ('url', :url) ON CONFLICT (name) DO UPDATE SET value = :url", url=origin
    )


async def remembered(sql: Sql) -> str:
    rows = await sql.run("SELECT value FROM school_settings WHERE name = 'url'")
    return str(rows[0]["value"]) if rows else f"http://127.0.0.1:{DEFAULT_PORT}"
