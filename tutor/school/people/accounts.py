"""Accounts. An account's id names its stream, and says nothing of the person."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from curriculum.catalogue import Language, say
from eventstore.sql import Row, Sql
from tutor.caller import Role
from workers.refusal import Refusal, quoted

# The stream that is locked for every change to the school's tables. It has no events.
SCHOOL = "school"
EMAIL = re.compile(r"\w[\w.%+'-]{0,63}@(?:[\w-]{1,63}\.){1,8}[\w-]{2,63}")

_LONGEST_NAME = 120


class Account(NamedTuple):
    id: str
    email: str
    name: str
    role: Role
    language: Language
    password_hash: str | None

    @classmethod
    def of(cls, row: Row) -> "Account":
        return cls(*(row[name] for name in cls._fields))


def new_id() -> str:
    return secrets.token_hex(10)


def clean_email(given: str) -> str:
    email = unicodedata.normalize("NFC", given).strip().lower()
    if not EMAIL.fullmatch(email):
        raise Refusal("invalid_argument", say("school-bad-email", email=quoted(given)))
    return email


def clean_name(given: str) -> str:
    """One printable line. It may be empty."""
    words = " ".join(unicodedata.normalize("NFC", given).split())
    name = "".join(filter(str.isprintable, words))
    if len(name) > _LONGEST_NAME:
        raise Refusal("invalid_argument", say("school-long-name", name=quoted(name, 30), limit=_LONGEST_NAME))
    return name


async def with_email(sql: Sql, email: str) -> Account | None:
    rows = await sql.run("SELECT * FROM accounts WHERE email = :email", email=email)
    return Account.of(rows[0]) if rows else None


async def existing(sql: Sql, given_email: str) -> Account:
    if account := await with_email(sql, clean_email(given_email)):
        return account
    raise Refusal("not_found", say("school-unknown-account", email=quoted(given_email)))


async def create(sql: Sql, email: str, name: str, role: Role, language: Language) -> Account:
    account = Account(new_id(), email, name, role, language, None)
    await sql.run(
        "INSERT INTO accounts VALUES (:id, :email, :name, :role, :language, :password_hash)", **account._asdict()
    )
    return account


async def save(sql: Sql, account: Account) -> None:
    """Its name and its language."""
    await sql.run("UPDATE accounts SET name = :name, language = :language WHERE id = :id", **account._asdict())


async def require_alive(sql: Sql, account_id: str) -> None:
    """A call that was under way when its account was erased must not start the stream again."""
    if not await sql.run("SELECT id FROM accounts WHERE id = :id", id=account_id):
        raise Refusal("unauthorized", say("school-signed-out"))
