"""Points. Only what was sent by the student's own deadline earns any."""

from typing import Literal

from tutor.domain.answers import place_of
from tutor.school.work.coursework import Answer, Coursework, ExerciseWork
from tutor.school.work.terms import Item, Terms
from workers.refusal import Reply

Status = Literal["untried", "trying", "wrong", "done", "late"]


class ItemGrade(Reply):
    status: Status
    points: float = 0
    tries: int = 0
    hints: int = 0
    saw_solution: bool = False
    time: str | None = None  # Of the answer that counts, else of the last one.


class Grade(Reply):
    points: float
    items: list[ItemGrade]


def grade(assignment_id: str, terms: Terms, work: Coursework) -> Grade:
    answers = work.answers.get(assignment_id, {})
    items = [_item_grade(item, terms, work, answers) for item in terms.items]
    return Grade(points=round(sum(item.points for item in items), 2), items=items)


def exercise_grade(work: ExerciseWork | None) -> ItemGrade:
    """With no deadline and no points."""
    work = work or ExerciseWork()
    time = work.passed or work.last_try
    return ItemGrade(
        status="done" if work.passed else "trying" if work.tries else "untried",
        tries=work.tries,
        hints=work.hints,
        saw_solution=work.saw_solution,
        time=time.isoformat() if time else None,
    )


def _item_grade(item: Item, terms: Terms, work: Coursework, answers: dict[str, Answer]) -> ItemGrade:
    if item.kind == "exercise":
        exercise = work.exercises.get(item.id)
        found = exercise_grade(exercise)
        if exercise and exercise.passed:
            found.status, found.points = ("late", 0) if exercise.passed > terms.deadline else ("done", item.points)
        return found
    if item.kind == "question":
        given = [answers[item.id]] if item.id in answers else []
    else:
        given = [each for name, each in answers.items() if each.test_size and place_of(name) == item.tested_module]
    if not given:
        return ItemGrade(status="untried")
    size, last = given[0].test_size if item.kind == "test" else 1, max(each.sent for each in given)
    right = sum(each.correct and each.sent <= terms.deadline for each in given)
    status: Status = "done" if right else "wrong"
    if last > terms.deadline:
        status = "late"
    elif len(given) < size:
        status = "trying"
    return ItemGrade(status=status, points=item.points * right / size, tries=len(given), time=last.isoformat())
