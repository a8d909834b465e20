"""From a student's assignments to what they may see now. Where two assignments differ, the stricter holds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime

from tutor.domain.rules import Assigned, Closed, Rules
from tutor.school.work.assignments import OwnAssignment
from tutor.school.work.terms import Release


def with_assignments(rules: Rules, assignments: Sequence[OwnAssignment], now: datetime) -> Rules:
    opened = [each.terms for each in assignments if each.terms.opens <= now]
    closed_solutions = _closed(((each, each.terms.solutions) for each in assignments), now)
    released = {exercise for terms in opened if terms.solutions != "usual" for exercise in terms.ids("exercise")}
    return replace(
        rules,
        open_modules=frozenset(module for terms in opened for module in terms.modules),
        closed_hints=_closed(((each, each.terms.hints) for each in assignments), now),
        closed_solutions=closed_solutions,
        open_solutions=frozenset(released - closed_solutions.keys()),
        assignments=tuple(_assigned(each, now) for each in assignments),
    )


def _closed(releases: Iterable[tuple[OwnAssignment, Release]], now: datetime) -> Closed:
    closed: dict[str, datetime | None] = {}
    for assignment, release in releases:
        time = assignment.terms.time_of(release)
        if time is None or now <= time:
            for exercise in assignment.terms.ids("exercise"):
                other = closed.get(exercise, time)
                closed[exercise] = max(time, other).astimezone(assignment.zone) if time and other else None
    return closed


def _assigned(assignment: OwnAssignment, now: datetime) -> Assigned:
    terms = assignment.terms
    release = terms.time_of(terms.solutions)
    shows_keys = release is not None and now > release
    return Assigned(
        id=assignment.id,
        title=terms.title,
        deadline=terms.deadline.astimezone(assignment.zone),
        exercises=tuple(terms.ids("exercise")),
        questions=tuple(terms.ids("question")),
        tests=tuple(item.tested_module for item in terms.items if item.kind == "test"),
        is_open=terms.opens <= now,
        is_reserved=now <= terms.deadline or not shows_keys,
        shows_keys=shows_keys,
    )
