"""Assignments and extensions, as they are stored."""

from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from curriculum.catalogue import say
from eventstore.sql import Sql
from tutor.school.people.accounts import Account
from tutor.school.people.classes import Class
from tutor.school.work.terms import Terms
from workers.refusal import Refusal

_MOST_IN_A_CLASS = 200


class Assignment(NamedTuple):
    id: str
    terms: Terms
    extensions: dict[str, datetime]  # By account.

    def terms_for(self, account_id: str) -> Terms:
        return self.terms.extended(self.extensions.get(account_id))


class OwnAssignment(NamedTuple):
    """As it holds for one member of its class."""

    id: str
    class_id: str
    zone: ZoneInfo
    terms: Terms
    is_extended: bool


async def of_class(sql: Sql, class_: Class) -> list[Assignment]:
    """The earliest deadline first."""
    found = {
        row["id"]: Assignment(row["id"], Terms.model_validate_json(row["terms"]), {})
        for row in await sql.run("SELECT id, terms FROM assignments WHERE class_id = :id", id=class_.id)
    }
    for row in await sql.run(
        "SELECT * FROM extensions JOIN assignments ON assignments.id = assignment_id WHERE class_id = :id", id=class_.id
    ):
        found[row["assignment_id"]].extensions[row["account_id"]] = datetime.fromtimestamp(row["deadline"], UTC)
    return sorted(found.values(), key=lambda each: (each.terms.deadline, each.terms.title))


async def of_account(sql: Sql, account: Account) -> list[OwnAssignment]:
    """Those that are not open yet too. The earliest deadline first."""
    rows = await sql.run(
        """SELECT assignments.id, members.class_id, time_zone, terms, deadline FROM members
        JOIN classes ON classes.id = members.class_id
        JOIN assignments ON assignments.class_id = members.class_id
        LEFT JOIN extensions ON assignment_id = assignments.id AND extensions.account_id = members.account_id
        WHERE members.account_id = :id AND status = 'active'""",
        id=account.id,
    )
    found = []
    for row in rows:
        terms = Terms.model_validate_json(row["terms"])
        own = terms.extended(row["deadline"] and datetime.fromtimestamp(row["deadline"], UTC))
        found.append(OwnAssignment(row["id"], row["class_id"], ZoneInfo(row["time_zone"]), own, own is not terms))
    return sorted(found, key=lambda each: (each.terms.deadline, each.terms.title))


async def every_terms(sql: Sql) -> list[Terms]:
    return [Terms.model_validate_json(row["terms"]) for row in await sql.run("SELECT terms FROM assignments")]


async def save(sql: Sql, class_: Class, assignment_id: str, terms: Terms) -> None:
    titles = [each.terms.title for each in await of_class(sql, class_) if each.id != assignment_id]
    if terms.title in titles:
        raise Refusal("invalid_argument", say("school-title-taken", title=terms.title))
    if len(titles) >= _MOST_IN_A_CLASS:
        raise Refusal("limit_exceeded", say("school-many-assignments", limit=_MOST_IN_A_CLASS))
    await sql.run(
        "INSERT INTO assignments VALUES (:id, :class_id, :terms) ON CONFLICT (id) DO UPDATE SET terms = :terms",
        id=assignment_id,
        class_id=class_.id,
        terms=terms.model_dump_json(),
    )


async def delete(sql: Sql, assignment: Assignment) -> None:
    await sql.run("DELETE FROM assignments WHERE id = :id", id=assignment.id)


async def extend(sql: Sql, assignment: Assignment, student: Account, deadline: datetime | None) -> None:
    """With None, the class's deadline holds again."""
    if deadline and deadline <= assignment.terms.deadline:
        raise Refusal("invalid_argument", say("school-extension-too-early"))
    values = {"assignment": assignment.id, "account": student.id}
    await sql.run("DELETE FROM extensions WHERE assignment_id = :assignment AND account_id = :account", **values)
    if deadline:
        await sql.run("INSERT INTO extensions VALUES (:assignment, :account, :end)", end=deadline.timestamp(), **values)
