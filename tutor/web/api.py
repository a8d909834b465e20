"""The routes under `/api`: every tool, and the little else that the page asks for."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import get_args

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from curriculum.catalogue import LANGUAGES, Language, say, speaking
from tutor.caller import Caller
from tutor.failures import storage_refusals
from tutor.replies import Drawing
from tutor.tools import TOOLS
from tutor.usecases.devices.backends import account
from tutor.usecases.images import course_image
from tutor.usecases.reading.course_map import course_map
from tutor.usecases.reading.reference import PAGES, reference_page
from tutor.usecases.services import Services
from tutor.web.answers import answer_to, answered, json_object, refused
from tutor.web.openapi import description
from workers.refusal import Json, Refusal, quoted
from workers.syntax import CourseSyntax

Identify = Callable[[Request], Awaitable[Caller | None]]
Handler = Callable[[Services, Caller, Request], Awaitable[Json | Response]]


@dataclass(frozen=True)
class Api:
    """`identify` says who sent a request, or None for a stranger."""

    services: Services
    identify: Identify

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/openapi.json", _openapi),
            self.route("/api/tools/{name}", _tool, "POST"),
            self.route("/api/session", _session),
            self.route("/api/account", _account),
            self.route("/api/courses/{course}", _course),
            self.route("/api/courses/{course}/image", _image),
            self.route("/api/reference/{name}", _reference),
        ]

    def route(self, path: str, handler: Handler, method: str = "GET") -> Route:
        """For known callers only. `?lang=` and `?syntax=` replace their settings. `handler` may raise `Refusal`."""
        settings = self.services.storage.settings

        async def endpoint(request: Request) -> Response:
            try:
                with speaking(_language(request, settings.lang)), storage_refusals(settings.store_file):
                    caller = await self.identify(request)
                    if caller is None:
                        return refused(401, "unauthorized", say("web-no-token"), {"www-authenticate": "Bearer"})
                language, syntax = _language(request, caller.language), _syntax(request, caller.syntax)
                caller = replace(caller, language=language, syntax=syntax)
                with speaking(language), storage_refusals(settings.store_file):
                    result = await handler(self.services.seen_by(caller), caller, request)
            except Refusal as refusal:
                return answer_to(refusal)
            except ClientDisconnect:
                return Response(status_code=400)
            return result if isinstance(result, Response) else answered(result)

        return Route(path, endpoint, methods=[method])


def _language(request: Request, default: Language) -> Language:
    return next((language for language in LANGUAGES if language == request.query_params.get("lang")), default)


def _syntax(request: Request, default: CourseSyntax) -> CourseSyntax:
    return next((syntax for syntax in get_args(CourseSyntax) if syntax == request.query_params.get("syntax")), default)


async def _openapi(_request: Request) -> Response:
    return answered(description())


async def _tool(services: Services, caller: Caller, request: Request) -> Json | Response:
    name = request.path_params["name"]
    if name not in TOOLS:
        return refused(404, "invalid_argument", say("prompt-unknown", name=quoted(name), names=", ".join(TOOLS)))
    reply = await TOOLS[name].call(services, caller, await json_object(request))
    return reply.plain() | ({"png": reply.png} if isinstance(reply, Drawing) and reply.png else {})


async def _session(services: Services, caller: Caller, _request: Request) -> Json:
    settings = services.storage.settings
    return {
        "learner": caller.learner,
        "role": caller.role,
        "language": caller.language,
        "syntax": caller.syntax,
        "storage_key": sha256(f"{settings.database} {caller.learner}".encode(errors="replace")).hexdigest()[:16],
        "reference": list(PAGES),
    }


async def _account(services: Services, caller: Caller, _request: Request) -> Json:
    return (await account(services, caller)).plain()


async def _course(services: Services, caller: Caller, request: Request) -> Json:
    return (await course_map(services, caller, request.path_params["course"])).plain()


async def _image(services: Services, caller: Caller, request: Request) -> Response:
    course, path = request.path_params["course"], request.query_params.get("path", "")
    content, media_type = course_image(services, caller, course, path)
    return Response(content, media_type=media_type)


async def _reference(services: Services, _caller: Caller, request: Request) -> Json | Response:
    name = request.path_params["name"]
    if name not in PAGES:
        return refused(404, "invalid_argument", say("prompt-unknown", name=quoted(name), names=", ".join(PAGES)))
    return {"text": reference_page(services.storage.courses, name)}
