"""Runs a school until it is stopped."""

import socket
from collections.abc import Callable

from curriculum.catalogue import say
from tutor import lifetime
from tutor.school import address
from tutor.school.http.site import open_site
from tutor.school.people.accounts import SCHOOL
from tutor.school.wiring import School, opened_storage, school_services
from tutor.settings import Settings
from tutor.usecases.services import Services
from tutor.web.serving import serve_on
from workers.refusal import Refusal, quoted

_EVERY_INTERFACE = ("0.0.0.0", "::", "")


async def serve(
    settings: Settings, host: str, port: int, url: str | None, hardware_runs: int, tell: Callable[[str], None]
) -> None:
    public = url and address.origin_of(url)
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    bound = "127.0.0.1" if host in _EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    local = [address.origin_of(f"http://{name}:{port}") for name in (bound, *address.LOOPBACK)]
    origin = public or local[0]
    has_teacher = await _prepare(settings, origin)

    async def face(services: Services) -> None:
        school = School(services, origin, hardware_runs)
        services.children.warm()
        services.tasks.start_soon(school.keep_backups)
        async with open_site(school, [origin, *local]) as site:
            tell(say("school-ready", address=origin))
            tell(say("school-listening", address=local[0], mcp=f"{origin}/mcp"))
            if host in _EVERY_INTERFACE and not public:
                tell(say("school-no-url"))
            if not address.is_private(origin):
                tell(say("school-not-https"))
            if not has_teacher:
                tell(say("school-no-teacher"))
            await serve_on(listener, site)

    await lifetime.run_until_stopped(settings, face, school_services)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        cause = quoted(error, 200)
        raise Refusal(
            "invalid_argument", say("school-cannot-listen", host=quoted(host), port=str(port), cause=cause)
        ) from None


async def _prepare(settings: Settings, origin: str) -> bool:
    """Refuses at once a database that cannot be written. Says whether the school has a teacher."""
    async with opened_storage(settings) as storage, storage.store.writing(SCHOOL) as (_, _, sql):
        await address.remember(sql, origin)
        return bool(await sql.run("SELECT id FROM accounts WHERE role = 'teacher' LIMIT 1"))
