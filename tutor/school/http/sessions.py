"""Signing in and out: the session's cookie, and the requests that need none."""

from starlette.requests import Request
from starlette.responses import Response

from tutor.school.http.visit import Form, Visit, client_address, read_form
from tutor.school.people import signing_in, tokens
from tutor.school.wiring import Identity, School
from tutor.web.answers import answered
from workers.refusal import Json


class SignIn(Form):
    email: str
    password: str


class SignUp(SignIn):
    code: str
    name: str


class Invitation(Form):
    token: str


class Acceptance(Invitation):
    password: str
    name: str = ""


class NewPassword(Form):
    current: str
    new: str


async def identity_of(school: School, request: Request) -> Identity | None:
    """A chat client's token is for `/mcp` alone."""
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return await school.identify(secret.strip(), "personal")
    return await school.identify(request.cookies.get(_cookie(school), ""), "session")


async def sign_in(school: School, request: Request) -> Response:
    form = await read_form(request, SignIn)
    return _opened(school, await signing_in.sign_in(school.store, client_address(request), form.email, form.password))


async def sign_up(school: School, request: Request) -> Response:
    form, address = await read_form(request, SignUp), client_address(request)
    return _opened(
        school, await signing_in.sign_up(school.store, address, form.code, form.email, form.name, form.password)
    )


async def show_invitation(school: School, request: Request) -> Json:
    account = await signing_in.invited(school.store, (await read_form(request, Invitation)).token)
    return {"email": account.email, "name": account.name}


async def accept_invitation(school: School, request: Request) -> Response:
    form = await read_form(request, Acceptance)
    return _opened(school, await signing_in.accept_invitation(school.store, form.token, form.name, form.password))


async def change_password(visit: Visit) -> Response:
    form, address = await read_form(visit.request, NewPassword), client_address(visit.request)
    session = await signing_in.change_password(visit.school.store, address, visit.account, form.current, form.new)
    return _opened(visit.school, session)


async def sign_out(visit: Visit) -> Response:
    async with visit.writing() as sql:
        await tokens.revoke_all(sql, visit.account.id)
    return _opened(visit.school, "")


def _opened(school: School, session: str) -> Response:
    """The cookie ends with the browser, since a school's computers are shared."""
    response, secure = answered({}), school.url.startswith("https:")
    age = None if session else 0
    response.set_cookie(_cookie(school), session, max_age=age, httponly=True, samesite="strict", secure=secure)
    return response


def _cookie(school: School) -> str:
    # With this prefix, no other host of the same domain can set it.
    return "__Host-school" if school.url.startswith("https:") else "school"
