"""A teacher's classes, and their people."""

from typing import Literal

from curriculum.catalogue import say
from eventstore.sql import Sql
from tutor.admin.erase import erase_learner
from tutor.school.address import invitation_link
from tutor.school.http.visit import File, Form, Visit, read_form
from tutor.school.people import classes, enrolment, tokens
from tutor.school.people.accounts import Account
from tutor.school.people.roster import read_roster, roster_text
from workers.refusal import Json, Refusal


class ClassForm(Form):
    name: str
    time_zone: str


class CodeForm(Form):
    code: Literal["new", "none"]


class Roster(Form):
    text: str = ""
    file: File | None = None


async def create_class(visit: Visit) -> Json:
    form = await read_form(visit.request, ClassForm)
    async with visit.writing() as sql:
        class_ = await classes.save(sql, classes.new_class(form.name, form.time_zone))
        await classes.set_status(sql, class_, visit.account, "active")
    return class_._asdict()


async def show_class(visit: Visit) -> Json:
    async with visit.reading() as sql:
        class_ = await visit.taught_class(sql)
        members = await classes.members(sql, class_)
    students = [
        {"id": account.id, "email": account.email, "status": status}
        # Of someone who has not accepted, a teacher learns only what they typed.
        | ({} if status == "pending" else {"name": account.name, "has_password": bool(account.password_hash)})
        for account, status in members
        if account.role == "learner"
    ]
    return class_._asdict() | {"students": students}


async def change_class(visit: Visit) -> Json:
    form = await read_form(visit.request, ClassForm)
    async with visit.writing() as sql:
        class_ = await visit.taught_class(sql)
        return (await classes.save(sql, class_._replace(name=form.name, time_zone=form.time_zone)))._asdict()


async def delete_class(visit: Visit) -> None:
    async with visit.writing() as sql:
        await classes.delete(sql, await visit.taught_class(sql))


async def change_code(visit: Visit) -> Json:
    code = classes.new_code() if (await read_form(visit.request, CodeForm)).code == "new" else None
    async with visit.writing() as sql:
        return (await classes.save(sql, (await visit.taught_class(sql))._replace(code=code)))._asdict()


async def add_students(visit: Visit) -> Json:
    form = await read_form(visit.request, Roster)
    people = read_roster(form.text if form.file is None else roster_text(form.file))
    async with visit.writing() as sql:
        class_ = await visit.taught_class(sql)
        enrolled = [await enrolment.enrol(sql, class_, visit.account, person) for person in people]
    return {
        "people": [
            person._asdict()
            | {"outcome": outcome, "link": invitation and invitation_link(visit.school.url, invitation)}
            for person, outcome, invitation in enrolled
        ]
    }


async def new_link(visit: Visit) -> Json:
    async with visit.writing() as sql:
        student = await _in_charge_of(visit, sql, await visit.student(sql))
        return {"link": invitation_link(visit.school.url, await tokens.issue(sql, "invitation", student.id))}


async def remove_student(visit: Visit) -> None:
    async with visit.writing() as sql:
        await enrolment.remove(sql, await visit.taught_class(sql), await visit.student(sql, "active", "pending"))


async def erase_student(visit: Visit) -> None:
    async with visit.reading() as sql:
        student = await _in_charge_of(visit, sql, await visit.student(sql, "active", "removed"))
    await erase_learner(visit.services.storage, student.id)


async def _in_charge_of(visit: Visit, sql: Sql, student: Account) -> Account:
    if not await enrolment.is_in_charge(sql, visit.account, student):
        raise Refusal("forbidden", say("school-not-in-charge"))
    return student
