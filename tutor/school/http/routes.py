"""Every route that a school adds to the API, and who may use it."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.school.http import assigning, following, oauth, own, sessions, teaching
from tutor.school.http.visit import Visit, not_found
from tutor.school.wiring import School
from tutor.usecases.services import Services
from tutor.web.api import Api, Handler
from workers.refusal import Json, Refusal

PREFIX = "/api/school"

_CLASS = "/classes/{class_id}"
_STUDENT = _CLASS + "/students/{student_id}"
_ASSIGNMENT = _CLASS + "/assignments/{assignment_id}"


class Endpoint(NamedTuple):
    method: str
    path: str
    handler: Callable[[Visit], Awaitable[Json | Response | None]]


FOR_STRANGERS: dict[str, Callable[[School, Request], Awaitable[Json | Response]]] = {
    "/sign-in": sessions.sign_in,
    "/sign-up": sessions.sign_up,
    "/invitation": sessions.show_invitation,
    "/invitation/accept": sessions.accept_invitation,
}
FOR_EVERYONE = [
    Endpoint("POST", "/sign-out", sessions.sign_out),
    Endpoint("POST", "/password", sessions.change_password),
    Endpoint("POST", "/consent", oauth.consent),
    Endpoint("GET", "/me", own.show_account),
    Endpoint("PUT", "/me", own.change_account),
    Endpoint("GET", "/me/export", own.export),
    Endpoint("POST", "/me/tokens", own.new_token),
    Endpoint("DELETE", "/me/tokens/{grant_id}", own.revoke_token),
    Endpoint("POST", "/me/classes", own.join_class),
    Endpoint("PUT", "/me/classes/{listed_id}", own.answer_class),
    Endpoint("GET", "/me/assignments", own.list_assignments),
]
# Where an address names a class, it must be one that they teach.
FOR_TEACHERS = [
    Endpoint("GET", "/courses", assigning.list_courses),
    Endpoint("POST", "/courses", assigning.upload_course),
    Endpoint("GET", "/courses/{course}", assigning.list_items),
    Endpoint("DELETE", "/courses/{course}", assigning.delete_course),
    Endpoint("POST", "/classes", teaching.create_class),
    Endpoint("GET", _CLASS, teaching.show_class),
    Endpoint("PUT", _CLASS, teaching.change_class),
    Endpoint("DELETE", _CLASS, teaching.delete_class),
    Endpoint("PUT", _CLASS + "/code", teaching.change_code),
    Endpoint("GET", _CLASS + "/overview", following.overview),
    Endpoint("GET", _CLASS + "/grades", following.grades),
    Endpoint("POST", _CLASS + "/students", teaching.add_students),
    Endpoint("GET", _STUDENT + "/attempts", following.attempts),
    Endpoint("POST", _STUDENT + "/link", teaching.new_link),
    Endpoint("POST", _STUDENT + "/remove", teaching.remove_student),
    Endpoint("POST", _STUDENT + "/erase", teaching.erase_student),
    Endpoint("GET", _CLASS + "/assignments", assigning.list_assignments),
    Endpoint("POST", _CLASS + "/assignments", assigning.save_assignment),
    Endpoint("PUT", _ASSIGNMENT, assigning.save_assignment),
    Endpoint("DELETE", _ASSIGNMENT, assigning.delete_assignment),
    Endpoint("PUT", _ASSIGNMENT + "/extensions/{student_id}", assigning.extend),
]


def api_routes(school: School) -> list[BaseRoute]:
    async def identify(request: Request) -> Caller | None:
        identity = await sessions.identity_of(school, request)
        request.state.identity = identity
        return identity.caller if identity else None

    async def stranger(_request: Request) -> Caller:
        return Caller("", school.services.storage.settings.lang)

    def for_stranger(path: str) -> Handler:
        return lambda _services, _caller, request: FOR_STRANGERS[path](school, request)

    def for_known(endpoint: Endpoint) -> Handler:
        async def handler(services: Services, caller: Caller, request: Request) -> Json | Response:
            visit = Visit(school, services, caller, request.state.identity.token, request)
            if endpoint in FOR_TEACHERS and caller.role != "teacher":
                raise Refusal("forbidden", say("school-teachers-only"))
            if not all(map(str.isprintable, request.path_params.values())):
                raise not_found()
            if "class_id" in request.path_params:
                async with visit.reading() as sql:
                    await visit.taught_class(sql)
            return await endpoint.handler(visit) or {}

        return handler

    api, open_api = Api(school.services, identify), Api(school.services, stranger)
    return [
        *api.routes(),
        *(api.route(PREFIX + each.path, for_known(each), each.method) for each in [*FOR_EVERYONE, *FOR_TEACHERS]),
        *(open_api.route(PREFIX + path, for_stranger(path), "POST") for path in FOR_STRANGERS),
    ]
