"""Who is stuck, on what, and which mistakes a class shares."""

from collections import defaultdict
from collections.abc import Container, Iterator

from curriculum.course import course_of
from tutor.school.work.coursework import Coursework, Mistake
from tutor.school.work.gradebook import Gradebook
from workers.refusal import Reply

STUCK_AFTER_TRIES = 3

_MOST_MISTAKES = 12


class Stuck(Reply):
    student_id: str
    exercise_id: str
    tries: int
    hints: int
    time: str
    mistake: str
    message: str


class SharedMistake(Reply):
    item_id: str
    mistake: str
    message: str  # As one of them was told it.
    student_ids: list[str]


def stuck(book: Gradebook, courses: Container[str]) -> list[Stuck]:
    """The latest first."""
    found = [
        Stuck(
            student_id=student_id,
            exercise_id=exercise_id,
            tries=each.tries,
            hints=each.hints,
            time=each.last_try.isoformat(),
            mistake=each.mistakes[-1].name,
            message=each.mistakes[-1].message,
        )
        for student_id, work in book.work.items()
        for exercise_id, each in work.exercises.items()
        if course_of(exercise_id) in courses and each.tries >= STUCK_AFTER_TRIES and not each.passed
        if each.last_try and each.mistakes
    ]
    return sorted(found, key=lambda each: each.time, reverse=True)


def shared_mistakes(book: Gradebook, courses: Container[str]) -> list[SharedMistake]:
    """The commonest first, whether or not they have been put right since."""
    made: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for student_id, work in book.work.items():
        for item_id, mistake in _mistakes(book, work, courses):
            made[item_id, mistake.name][student_id] = mistake.message
    return [
        SharedMistake(item_id=item_id, mistake=name, message=next(iter(told.values())), student_ids=list(told))
        for (item_id, name), told in sorted(made.items(), key=lambda each: -len(each[1]))[:_MOST_MISTAKES]
    ]


def _mistakes(book: Gradebook, work: Coursework, courses: Container[str]) -> Iterator[tuple[str, Mistake]]:
    for exercise_id, exercise in work.exercises.items():
        if course_of(exercise_id) in courses:
            yield from ((exercise_id, mistake) for mistake in exercise.mistakes)
    for assignment in book.assignments:
        for name, answer in work.answers.get(assignment.id, {}).items():
            if answer.misconception:
                yield name, answer.misconception
