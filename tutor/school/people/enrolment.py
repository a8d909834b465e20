"""Putting people in classes, and taking them out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from curriculum.catalogue import current_language, say
from eventstore.sql import Sql
from tutor.caller import Role
from tutor.school.people import accounts, classes, tokens
from tutor.school.people.accounts import Account
from tutor.school.people.classes import Class
from tutor.school.people.roster import Person
from workers.refusal import Refusal


class Enrolled(NamedTuple):
    person: Person
    outcome: Literal["invited", "asked", "member", "teacher"]
    invitation: str | None = None


async def invite(sql: Sql, people: Sequence[Person], role: Role, class_: Class | None) -> dict[str, str]:
    """For the operator, who may give anyone a new link and a place in any class. Invitations by address."""
    invited = {}
    for person in people:
        account = await accounts.with_email(sql, person.email)
        if account is None:
            account = await accounts.create(sql, person.email, person.name, role, current_language())
        elif account.role != role and (class_ or role == "teacher"):
            raise Refusal("invalid_argument", say("school-other-role", email=account.email, role=account.role))
        if class_:
            await classes.set_status(sql, class_, account, "active")
        invited[account.email] = await tokens.issue(sql, "invitation", account.id)
    return invited


async def enrol(sql: Sql, class_: Class, teacher: Account, person: Person) -> Enrolled:
    """For a teacher, to whom listing an address must give neither that person's account nor their work."""
    account = await accounts.with_email(sql, person.email)
    if account is None:
        account = await accounts.create(sql, person.email, person.name, "learner", current_language())
    elif account.role == "teacher":
        return Enrolled(person, "teacher")
    else:
        memberships = await classes.memberships(sql, account)
        status = memberships[class_.id].status if class_.id in memberships else "pending"
        # Someone with no class left cannot sign in to accept.
        has_no_class = all(each.status != "active" for each in memberships.values())
        if status == "pending" and not (has_no_class and await is_in_charge(sql, teacher, account)):
            await classes.set_status(sql, class_, account, "pending")
            return Enrolled(person, "asked")
        await accounts.save(sql, account._replace(name=person.name or account.name))
        if status == "active":
            return Enrolled(person, "member")
    await classes.set_status(sql, class_, account, "active")
    if account.password_hash or not await is_in_charge(sql, teacher, account):
        return Enrolled(person, "member")
    return Enrolled(person, "invited", await tokens.issue(sql, "invitation", account.id))


async def join(sql: Sql, class_: Class, student: Account) -> None:
    membership = (await classes.memberships(sql, student)).get(class_.id)
    if student.role != "learner" or (membership and membership.status == "removed"):
        raise Refusal("forbidden", say("school-cannot-join", role=student.role))
    await classes.set_status(sql, class_, student, "active")


async def remove(sql: Sql, class_: Class, student: Account) -> None:
    """Their work stays. With no class left, they cannot sign in."""
    memberships = await classes.memberships(sql, student)
    status = memberships.pop(class_.id).status
    if status == "pending":
        await classes.set_status(sql, class_, student, None)
    elif status == "active":
        await classes.set_status(sql, class_, student, "removed")
        await tokens.revoke_all(sql, student.id)
        if not any(other.status == "active" for other in memberships.values()):
            await sql.run("UPDATE accounts SET password_hash = NULL WHERE id = :id", id=student.id)


async def is_in_charge(sql: Sql, teacher: Account, student: Account) -> bool:
    """A link or an erasure reaches all of a student's work, so it takes a teacher of all their classes."""
    taught = await classes.memberships(sql, teacher)
    joined = {key for key, each in (await classes.memberships(sql, student)).items() if each.status != "pending"}
    return bool(joined) and joined <= taught.keys()
