"""What whoever runs the server may do from a terminal."""

from collections.abc import Sequence

from curriculum.catalogue import say
from curriculum.course import CORE
from tutor.admin.erase import erase_learner
from tutor.caller import Role
from tutor.school import address
from tutor.school.people import accounts, classes, enrolment, tokens
from tutor.school.people.accounts import SCHOOL
from tutor.school.people.roster import read_roster
from tutor.school.work.coursework import Courseworks
from tutor.school.work.gradebook import Gradebook
from tutor.storage.storage import Storage
from workers.refusal import Refusal, quoted


async def invite(
    storage: Storage, emails: Sequence[str], role: Role, class_name: str | None, time_zone: str, url: str | None
) -> dict[str, str]:
    """Links by address."""
    people = read_roster("\n".join(emails))
    async with storage.store.writing(SCHOOL) as (_, _, sql):
        origin, class_ = address.origin_of(url) if url else await address.remembered(sql), None
        if class_name is not None:
            class_ = await classes.named(sql, class_name)
            class_ = class_ or await classes.save(sql, classes.new_class(class_name, time_zone))
        invited = await enrolment.invite(sql, people, role, class_)
    return {email: address.invitation_link(origin, invitation) for email, invitation in invited.items()}


async def personal_token(storage: Storage, email: str) -> str:
    async with storage.store.writing(SCHOOL) as (_, _, sql):
        return await tokens.issue(sql, "personal", (await accounts.existing(sql, email)).id)


async def grades(storage: Storage, class_name: str) -> str:
    async with storage.store.reading() as (_, _, sql):
        class_ = await classes.named(sql, class_name)
        if class_ is None:
            names = ", ".join(row["name"] for row in await sql.run("SELECT name FROM classes ORDER BY name"))
            raise Refusal("not_found", say("school-unknown-class", name=quoted(class_name), names=names or "—"))
    book = await Gradebook.read(storage.store, Courseworks(storage.store), class_)
    return book.sheet(storage.courses.outline(CORE))


async def erase(storage: Storage, email: str, *, confirmed: bool) -> str:
    """Gives the address as it was stored."""
    async with storage.store.reading() as (_, _, sql):
        account = await accounts.existing(sql, email)
    if not confirmed:
        raise Refusal("invalid_argument", say("school-erase-unconfirmed", email=account.email))
    await erase_learner(storage, account.id)
    return account.email
