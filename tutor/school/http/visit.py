"""One request from someone who is signed in, and the ways to what its address names."""

from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from starlette.requests import Request
from starlette.responses import Response

from curriculum.catalogue import say
from eventstore.sql import Sql
from tutor.caller import Caller
from tutor.school.people import classes, tokens
from tutor.school.people.accounts import SCHOOL, Account
from tutor.school.people.classes import Class, Status
from tutor.school.wiring import School
from tutor.school.work import assignments
from tutor.school.work.assignments import Assignment
from tutor.usecases.services import Services
from tutor.web.answers import json_object
from workers.refusal import Refusal, quoted

Model = TypeVar("Model", bound=BaseModel)
File = Annotated[bytes, BeforeValidator(lambda text: b64decode(str(text), validate=True))]


class Form(BaseModel):
    # A limit on length also refuses a lone surrogate, which no database takes.
    model_config = ConfigDict(extra="forbid", str_max_length=2**20)


async def read_form(request: Request, model: type[Model], most_bytes: int = 2**21) -> Model:
    try:
        return model.model_validate(await json_object(request, most_bytes))
    except ValidationError as invalid:
        name = ".".join(map(str, invalid.errors()[0]["loc"]))
        raise Refusal("invalid_argument", say("school-bad-field", name=quoted(name))) from None


def client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def not_found() -> Refusal:
    """Also for what is someone else's, so that its existence is not told."""
    return Refusal("not_found", say("school-not-found"))


def download(text: str, media_type: str, file_name: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='')}"
    return Response(text, 200, {"content-disposition": disposition, "cache-control": "no-store"}, media_type)


@dataclass(frozen=True)
class Visit:
    school: School
    services: Services  # As this person sees them.
    caller: Caller
    token: tokens.Token
    request: Request

    @property
    def account(self) -> Account:
        return self.token.account

    @property
    def now(self) -> datetime:
        return self.services.storage.histories.clock()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Sql]:
        async with self.school.store.reading() as (_, _, sql):
            yield sql

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Sql]:
        """A request may take any time to arrive, so its token is looked at again."""
        async with self.school.store.writing(SCHOOL) as (_, _, sql):
            if await tokens.is_revoked(sql, self.token):
                raise Refusal("unauthorized", say("school-signed-out"))
            yield sql

    async def taught_class(self, sql: Sql) -> Class:
        """The only way from an address to a class, and so to its students and assignments."""
        membership = (await classes.memberships(sql, self.account)).get(self.request.path_params["class_id"])
        if membership is None or membership.status != "active" or self.account.role != "teacher":
            raise not_found()
        return membership.class_

    async def student(self, sql: Sql, *statuses: Status) -> Account:
        """By default, an active one."""
        for account, status in await classes.members(sql, await self.taught_class(sql)):
            is_named = account.id == self.request.path_params["student_id"]
            if is_named and account.role == "learner" and status in (statuses or ("active",)):
                return account
        raise not_found()

    async def assignment(self, sql: Sql) -> Assignment:
        for assignment in await assignments.of_class(sql, await self.taught_class(sql)):
            if assignment.id == self.request.path_params["assignment_id"]:
                return assignment
        raise not_found()
