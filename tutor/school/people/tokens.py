"""Everything that proves who someone is, other than a password. Only hashes are stored."""

import hashlib
import json
import secrets
import time
from typing import Literal, NamedTuple

from eventstore.sql import Row, Sql
from tutor.school.people.accounts import Account, new_id
from workers.refusal import Json

Kind = Literal["invitation", "session", "personal", "code", "access", "refresh"]

DAY = 86_400
LIFETIMES: dict[Kind, int] = {
    "invitation": 14 * DAY,
    "session": 14 * DAY,
    "personal": 365 * DAY,
    "code": 300,
    "access": 3600,
    "refresh": 90 * DAY,
}

_MOST_OF_A_KIND = 50


class Token(NamedTuple):
    account: Account
    grant_id: str
    expires: float
    details: Json


def digest(secret: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


async def issue(sql: Sql, kind: Kind, account_id: str, details: Json | None = None, grant_id: str | None = None) -> str:
    """Past the number that one account may hold, the oldest ends."""
    secret, now = f"qt{secrets.token_urlsafe(32)}", time.time()
    await sql.run("DELETE FROM tokens WHERE expires < :now", now=now)
    await sql.run(
        """DELETE FROM tokens WHERE account_id = :account AND kind = :kind AND hash NOT IN (
            SELECT hash FROM tokens WHERE account_id = :account AND kind = :kind ORDER BY created DESC LIMIT :kept
        )""",
        account=account_id,
        kind=kind,
        kept=0 if kind == "invitation" else _MOST_OF_A_KIND - 1,
    )
    await sql.run(
        "INSERT INTO tokens VALUES (:hash, :kind, :account, :grant, :now, :expires, :details)",
        hash=digest(secret),
        kind=kind,
        account=account_id,
        grant=grant_id or new_id(),
        now=now,
        expires=now + LIFETIMES[kind],
        details=json.dumps(details or {}),
    )
    return secret


async def find(sql: Sql, secret: str, *kinds: Kind) -> Token | None:
    rows = await sql.run(
        "SELECT * FROM tokens JOIN accounts ON accounts.id = account_id WHERE hash = :hash AND expires > :now",
        hash=digest(secret),
        now=time.time(),
    )
    for row in rows:
        if row["kind"] in kinds:
            return Token(Account.of(row), row["grant_id"], row["expires"], json.loads(row["details"]))
    return None


async def is_revoked(sql: Sql, token: Token) -> bool:
    return not await sql.run("SELECT hash FROM tokens WHERE grant_id = :grant", grant=token.grant_id)


async def spend(sql: Sql, secret: str, kind: Kind) -> Token | None:
    """For a token that works once."""
    token = await find(sql, secret, kind)
    spent = token and await sql.run("DELETE FROM tokens WHERE hash = :hash RETURNING hash", hash=digest(secret))
    return token if spent else None


async def lasting(sql: Sql, account_id: str) -> list[Row]:
    """Personal tokens and chat clients, newest first: one row for each grant."""
    rows = await sql.run(
        """SELECT * FROM tokens WHERE account_id = :account AND kind IN ('personal', 'refresh') AND expires > :now
        ORDER BY created DESC""",
        account=account_id,
        now=time.time(),
    )
    return [row | {"details": json.loads(row["details"])} for row in rows]


async def revoke(sql: Sql, account_id: str, grant_id: str) -> bool:
    statement = "DELETE FROM tokens WHERE account_id = :account AND grant_id = :grant RETURNING hash"
    return bool(await sql.run(statement, account=account_id, grant=grant_id))


async def revoke_all(sql: Sql, account_id: str) -> None:
    await sql.run("DELETE FROM tokens WHERE account_id = :account", account=account_id)
