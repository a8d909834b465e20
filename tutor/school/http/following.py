"""What a teacher sees of a class's work."""

from dataclasses import replace

from starlette.responses import Response

from curriculum.course import CORE
from tutor.school.http.visit import Visit, download
from tutor.school.work import assignments, difficulties
from tutor.school.work.gradebook import Gradebook
from tutor.school.work.grades import exercise_grade
from tutor.usecases.attempts import list_attempts
from workers.refusal import Json


async def overview(visit: Visit) -> Json:
    """Each student by each item of every assignment, and by each exercise of one course."""
    courses = visit.services.storage.courses
    course, offered = courses.outline(visit.request.query_params.get("course", CORE)), courses.offer().courses
    async with visit.reading() as sql:
        class_ = await visit.taught_class(sql)
    book = await Gradebook.read(visit.school.store, visit.school.courseworks, class_)
    exercises = [each for ids in course.ids.values() for each in ids]
    return {
        "exercises": exercises,
        "students": [
            {
                "id": student.id,
                "name": student.name or student.email,
                "last_active": work.last_active.isoformat() if work.last_active else None,
                "grades": {each.id: book.grade(student, each).plain() for each in book.assignments},
                "exercises": [exercise_grade(work.exercises.get(each)).plain() for each in exercises],
            }
            for student, work in ((student, book.work[student.id]) for student in book.students)
        ],
        "stuck": [each.plain() for each in difficulties.stuck(book, offered)],
        "mistakes": [each.plain() for each in difficulties.shared_mistakes(book, offered)],
    }


async def attempts(visit: Visit) -> Json:
    """Not those on another class's questions, nor on another teacher's course."""
    async with visit.reading() as sql:
        student = await visit.student(sql)
        assigned = {None, *(each.id for each in await assignments.of_class(sql, await visit.taught_class(sql)))}
    offered, asked = visit.services.storage.courses.offer().courses, visit.request.query_params
    found = await list_attempts(
        visit.services,
        replace(visit.caller, learner=student.id),
        exercise_id=asked.get("exercise_id"),
        cursor=asked.get("cursor"),
        among=lambda data: data["course"] in offered and data.get("assignment_id") in assigned,
    )
    return found.plain()


async def grades(visit: Visit) -> Response:
    async with visit.reading() as sql:
        class_ = await visit.taught_class(sql)
    book = await Gradebook.read(visit.school.store, visit.school.courseworks, class_)
    sheet = book.sheet(
        visit.services.storage.courses.outline(CORE), semicolons="semicolons" in visit.request.query_params
    )
    # Without this mark, Excel misreads accents. Moodle skips it.
    return download("\ufeff" + sheet, "text/csv", f"{class_.name}.csv")
