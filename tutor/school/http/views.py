"""Assignments as the pages show them. Times are in the class's zone."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from tutor.school.work.drafts import Assignable, assignable
from tutor.school.work.terms import Release, Terms
from tutor.storage.courses import Courses
from workers.refusal import Json, Refusal


def terms_view(assignment_id: str, terms: Terms, zone: ZoneInfo, now: datetime) -> Json:
    def shown(release: Release) -> str:
        return release.astimezone(zone).isoformat() if isinstance(release, datetime) else release

    return {
        "id": assignment_id,
        "title": terms.title,
        "state": "coming" if now < terms.opens else "open" if now <= terms.deadline else "closed",
        "points": terms.points,
        "time_zone": zone.key,
        "opens": shown(terms.opens),
        "deadline": shown(terms.deadline),
        "hints": shown(terms.hints),
        "solutions": shown(terms.solutions),
    }


def item_views(terms: Terms, courses: Courses) -> list[Json]:
    known: dict[tuple[str, str], Assignable] = {}
    for course in {item.course for item in terms.items}:
        # Grades stand even if a course is no longer offered.
        with suppress(Refusal):
            known |= assignable(courses.outline(course))
    return [
        item.model_dump() | {"title": title_of(found) if (found := known.get((item.kind, item.id))) else item.id}
        for item in terms.items
    ]


def title_of(item: Assignable) -> str:
    return (item.lesson or item.module).title
