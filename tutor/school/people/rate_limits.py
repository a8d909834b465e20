"""Counts guesses in the database, so that every server of a school shares the count."""

import math
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from curriculum.catalogue import say
from eventstore.sql import Sql
from eventstore.store import Store
from tutor.school.people.accounts import SCHOOL
from tutor.school.people.tokens import digest
from workers.refusal import Refusal

WINDOW_SECONDS = 900

Limits = Mapping[str, int]  # How many uses each subject has in one window.


def guess_limits(address: str, email: str | None = None) -> Limits:
    """A whole class may share one address. One person's guesses from there lock out no more than one account."""
    by_account = {f"account {email} from {address}": 10, f"account {email}": 50} if email else {}
    return by_account | {f"address {address}": 500}


async def use(sql: Sql, limits: Limits) -> None:
    """A refusal rolls the transaction back, so that it counts against nothing."""
    now = time.time()
    await sql.run("DELETE FROM rate_limits WHERE expires < :now", now=now)
    for subject, most in limits.items():
        (row,) = await sql.run(
            """INSERT INTO rate_limits VALUES (:subject, 1, :expires)
            ON CONFLICT (subject) DO UPDATE SET uses = rate_limits.uses + 1 RETURNING uses, expires""",
            subject=digest(subject),
            expires=now + WINDOW_SECONDS,
        )
        if row["uses"] > most:
            raise Refusal("too_many_tries", say("school-too-many-tries", count=math.ceil((row["expires"] - now) / 60)))


@asynccontextmanager
async def guessing(store: Store, limits: Limits) -> AsyncIterator[None]:
    """A guess is counted before it is tried, so that many at once gain nothing, and given back unless it raises."""
    async with store.writing(SCHOOL) as (_, _, sql):
        await use(sql, limits)
    yield
    async with store.writing(SCHOOL) as (_, _, sql):
        for subject in limits:
            await sql.run("UPDATE rate_limits SET uses = uses - 1 WHERE subject = :subject", subject=digest(subject))
