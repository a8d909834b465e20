"""Classes, and who is in them."""

import re
import secrets
import unicodedata
from functools import cache
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from curriculum.catalogue import say
from eventstore.sql import Row, Sql
from tutor.school.people.accounts import Account, clean_name, new_id
from workers.refusal import Refusal, quoted

# Someone who had an account before a teacher listed them is pending: the teacher sees nothing until they accept.
Status = Literal["pending", "active", "removed"]

MOST_MEMBERS = 2000

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that can be misread from a screen.
_CODE_LENGTH = 10


class Class(NamedTuple):
    id: str
    name: str
    time_zone: str
    code: str | None

    @classmethod
    def of(cls, row: Row) -> "Class":
        return cls(*(row[name] for name in cls._fields))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Member(NamedTuple):
    account: Account
    status: Status


class Membership(NamedTuple):
    class_: Class
    status: Status


def new_class(name: str, time_zone: str) -> Class:
    return Class(new_id(), name, time_zone, None)


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


async def save(sql: Sql, given: Class) -> Class:
    class_ = given._replace(name=clean_name(given.name))
    if not class_.name:
        raise Refusal("invalid_argument", say("school-class-needs-name"))
    if class_.time_zone not in _time_zones():
        raise Refusal("invalid_argument", say("school-bad-time-zone", zone=quoted(class_.time_zone)))
    if (other := await named(sql, class_.name)) and other.id != class_.id:
        raise Refusal("invalid_argument", say("school-class-name-taken", name=class_.name))
    await sql.run(
        """INSERT INTO classes VALUES (:id, :name, :time_zone, :code)
        ON CONFLICT (id) DO UPDATE SET name = :name, time_zone = :time_zone, code = :code""",
        **class_._asdict(),
    )
    return class_


async def delete(sql: Sql, class_: Class) -> None:
    if await students(sql, class_):
        raise Refusal("invalid_argument", say("school-class-not-empty"))
    await sql.run("DELETE FROM classes WHERE id = :id", id=class_.id)


async def named(sql: Sql, name: str) -> Class | None:
    rows = await sql.run("SELECT * FROM classes WHERE name = :name", name=clean_name(name))
    return Class.of(rows[0]) if rows else None


async def with_code(sql: Sql, code: str) -> Class:
    rows = await sql.run("SELECT * FROM classes WHERE code = :code", code=re.sub(r"[^A-Z0-9]", "", code.upper()))
    if not rows:
        raise Refusal("not_found", say("school-unknown-code"))
    return Class.of(rows[0])


async def memberships(sql: Sql, account: Account) -> dict[str, Membership]:
    """By class id, in the order of the classes' names."""
    rows = await sql.run(
        "SELECT * FROM members JOIN classes ON classes.id = class_id WHERE account_id = :id ORDER BY name",
        id=account.id,
    )
    return {row["id"]: Membership(Class.of(row), row["status"]) for row in rows}


async def members(sql: Sql, class_: Class) -> list[Member]:
    rows = await sql.run(
        "SELECT * FROM members JOIN accounts ON accounts.id = account_id WHERE class_id = :id", id=class_.id
    )
    found = [Member(Account.of(row), row["status"]) for row in rows]
    return sorted(
        found, key=lambda each: unicodedata.normalize("NFD", each.account.name or each.account.email).casefold()
    )


async def students(sql: Sql, class_: Class) -> list[Account]:
    every = await members(sql, class_)
    return [account for account, status in every if status == "active" and account.role == "learner"]


async def set_status(sql: Sql, class_: Class, account: Account, status: Status | None) -> None:
    """With None, they were never in it."""
    values = {"class": class_.id, "account": account.id}
    await sql.run("DELETE FROM members WHERE class_id = :class AND account_id = :account", **values)
    if status is None:
        return
    (size,) = await sql.run("SELECT count(*) AS members FROM members WHERE class_id = :class", **values)
    if size["members"] >= MOST_MEMBERS:
        raise Refusal("limit_exceeded", say("school-class-full", limit=MOST_MEMBERS))
    await sql.run("INSERT INTO members VALUES (:class, :account, :status)", status=status, **values)
    if status == "active":
        # A link that another teacher holds would open this class's work too.
        await sql.run("DELETE FROM tokens WHERE account_id = :account AND kind = 'invitation'", **values)


@cache
def _time_zones() -> set[str]:
    return available_timezones()
