"""What anyone may see and do of their own: account, tokens, classes and assignments."""

from datetime import UTC, datetime

from starlette.responses import Response

from curriculum.catalogue import Language
from tutor.school.http.views import item_views, terms_view
from tutor.school.http.visit import Form, Visit, client_address, download, not_found, read_form
from tutor.school.people import accounts, classes, enrolment, tokens
from tutor.school.people.rate_limits import guess_limits, guessing
from tutor.school.work import assignments
from tutor.school.work.export import own_export
from tutor.school.work.grades import grade
from workers.refusal import Json


class Preferences(Form):
    language: Language


class TokenName(Form):
    name: str = ""


class Code(Form):
    code: str


class MembershipAnswer(Form):
    accept: bool


async def show_account(visit: Visit) -> Json:
    return await _account_view(visit) | {"mcp": f"{visit.school.url}/mcp"}


async def change_account(visit: Visit) -> None:
    form = await read_form(visit.request, Preferences)
    async with visit.writing() as sql:
        await accounts.save(sql, visit.account._replace(language=form.language))


async def export(visit: Visit) -> Response:
    lines = await own_export(visit.school.store, visit.account.id, visit.caller.rules, await _account_view(visit))
    return download(lines, "application/jsonl", "quantum-tutor.jsonl")


async def new_token(visit: Visit) -> Json:
    name = accounts.clean_name((await read_form(visit.request, TokenName)).name)
    async with visit.writing() as sql:
        return {"token": await tokens.issue(sql, "personal", visit.account.id, {"name": name})}


async def revoke_token(visit: Visit) -> None:
    async with visit.writing() as sql:
        if not await tokens.revoke(sql, visit.account.id, visit.request.path_params["grant_id"]):
            raise not_found()


async def join_class(visit: Visit) -> None:
    form = await read_form(visit.request, Code)
    async with guessing(visit.school.store, guess_limits(client_address(visit.request))), visit.writing() as sql:
        await enrolment.join(sql, await classes.with_code(sql, form.code), visit.account)


async def answer_class(visit: Visit) -> None:
    """To a class that has listed them."""
    form = await read_form(visit.request, MembershipAnswer)
    async with visit.writing() as sql:
        membership = (await classes.memberships(sql, visit.account)).get(visit.request.path_params["listed_id"])
        if membership is None or membership.status != "pending":
            raise not_found()
        await classes.set_status(sql, membership.class_, visit.account, "active" if form.accept else None)


async def list_assignments(visit: Visit) -> Json:
    """Of one that is still to open, only the title and the dates."""
    async with visit.reading() as sql:
        own = await assignments.of_account(sql, visit.account)
    work = (await visit.school.courseworks.of([visit.account.id]))[visit.account.id]
    views = []
    for each in own:
        view = terms_view(each.id, each.terms, each.zone, visit.now)
        view |= {"class_id": each.class_id, "is_extended": each.is_extended}
        if each.terms.opens <= visit.now:
            view["items"] = item_views(each.terms, visit.services.storage.courses)
            view["grade"] = grade(each.id, each.terms, work).plain()
        views.append(view)
    return {"assignments": views}


async def _account_view(visit: Visit) -> Json:
    account = visit.account
    async with visit.reading() as sql:
        lasting = await tokens.lasting(sql, account.id)
        joined = []
        for class_, status in (await classes.memberships(sql, account)).values():
            members = await classes.members(sql, class_)
            teachers = [each.name or each.email for each, _ in members if each.role == "teacher"]
            joined.append({"id": class_.id, "name": class_.name, "status": status, "teachers": teachers})
    return {
        "email": account.email,
        "name": account.name,
        "role": account.role,
        "language": account.language,
        "classes": joined,
        "tokens": [
            {
                "id": row["grant_id"],
                "kind": row["kind"],
                "name": row["details"].get("name", ""),
                "created": datetime.fromtimestamp(row["created"], UTC).isoformat(),
            }
            for row in lasting
        ],
    }
