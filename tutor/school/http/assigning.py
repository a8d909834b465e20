"""A teacher's assignments, and the courses that they draw on."""

import anyio

from tutor.school.http.views import item_views, terms_view, title_of
from tutor.school.http.visit import File, Form, Visit, read_form
from tutor.school.people.accounts import new_id
from tutor.school.work import assignments, uploads
from tutor.school.work.drafts import Assignable, Draft, assignable, local_time, terms_of
from workers.refusal import Json


class Extension(Form):
    deadline: str | None


class Upload(Form):
    name: str
    file: File


async def list_assignments(visit: Visit) -> Json:
    async with visit.reading() as sql:
        class_ = await visit.taught_class(sql)
        assigned = await assignments.of_class(sql, class_)
    return {
        "assignments": [
            terms_view(each.id, each.terms, class_.zone, visit.now)
            | {
                "items": item_views(each.terms, visit.services.storage.courses),
                "extensions": {key: time.astimezone(class_.zone).isoformat() for key, time in each.extensions.items()},
            }
            for each in assigned
        ]
    }


async def save_assignment(visit: Visit) -> Json:
    """A new one, unless the address names one."""
    draft = await read_form(visit.request, Draft)
    async with visit.writing() as sql:
        class_ = await visit.taught_class(sql)
        key = (await visit.assignment(sql)).id if "assignment_id" in visit.request.path_params else new_id()
        await assignments.save(
            sql, class_, key, terms_of(draft, visit.services.storage.courses, class_.zone, visit.now)
        )
    return {"id": key}


async def delete_assignment(visit: Visit) -> None:
    async with visit.writing() as sql:
        await assignments.delete(sql, await visit.assignment(sql))


async def extend(visit: Visit) -> None:
    form = await read_form(visit.request, Extension)
    async with visit.writing() as sql:
        zone = (await visit.taught_class(sql)).zone
        deadline = local_time(form.deadline, zone) if form.deadline else None
        await assignments.extend(sql, await visit.assignment(sql), await visit.student(sql), deadline)


async def list_courses(visit: Visit) -> Json:
    async with visit.reading() as sql:
        own = {row["id"] for row in await uploads.offered(sql, visit.account, ())}
    offered = visit.services.storage.courses.offer().courses
    return {
        "courses": [{"id": name, "title": each.title or name, "is_own": name in own} for name, each in offered.items()]
    }


async def list_items(visit: Visit) -> Json:
    courses = visit.services.storage.courses
    course = courses.outline(visit.request.path_params["course"])

    def prompt_of(item: Assignable) -> str | None:
        if item.kind == "exercise":
            return courses.exercise(item.id).exercise.prompt
        questions = courses.lesson(course, item.module, item.lesson).questions if item.lesson else []
        return next((each.prompt for each in questions if item.id.endswith(f"/{each.id}")), None)

    def read() -> list[Json]:
        return [
            {"kind": each.kind, "id": each.id, "title": title_of(each), "prompt": prompt_of(each)}
            | {"module_id": each.module.id, "module_title": each.module.title}
            for each in assignable(course).values()
        ]

    # The first time, this reads every lesson's file.
    return {"items": await anyio.to_thread.run_sync(read)}


async def upload_course(visit: Visit) -> Json:
    form = await read_form(visit.request, Upload, uploads.ARCHIVE_BYTES * 4 // 3)
    return (await uploads.upload(visit.services, visit.account, form.name, form.file)).plain()


async def delete_course(visit: Visit) -> None:
    async with visit.writing() as sql:
        await uploads.delete(sql, visit.account, visit.request.path_params["course"])
