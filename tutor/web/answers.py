"""JSON in and out, and refusals as HTTP statuses."""

import json
from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response

from curriculum.catalogue import say
from workers import limits
from workers.refusal import Json, Refusal

# JSON may spell each byte of the longest source with six.
_BODY_BYTES = 8 * limits.SOURCE_BYTES
_STATUSES = {
    "module_locked": 403,
    "solution_locked": 403,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "too_many_tries": 429,
    "limit_exceeded": 413,
    "invalid_circuit": 422,
    "quota_exhausted": 429,
    "storage_error": 500,
    "backend_unavailable": 503,
}


def answered(result: Json, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(
        json.dumps(result, separators=(",", ":")),
        status,
        {"cache-control": "no-store", **(headers or {})},
        "application/json",
    )


def refused(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return answered({"code": code, "message": message, "errors": []}, status, headers)


def answer_to(refusal: Refusal) -> Response:
    return answered(refusal.plain(), 404 if refusal.code.startswith("unknown_") else _STATUSES.get(refusal.code, 400))


async def json_object(request: Request, most_bytes: int = _BODY_BYTES) -> Json:
    """An empty body is an empty object."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise Refusal("limit_exceeded", say("web-body-size", kibibytes=most_bytes // 1024))
    try:
        found = json.loads(body or b"{}")
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Refusal("invalid_argument", say("web-not-an-object"))
    return found
