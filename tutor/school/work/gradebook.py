"""A class's students, assignments and work, and the grade sheet."""

import csv
import io
from dataclasses import dataclass

from curriculum.course import CourseOutline
from eventstore.store import Store
from tutor.school.people import classes
from tutor.school.people.accounts import Account
from tutor.school.people.classes import Class
from tutor.school.work import assignments
from tutor.school.work.assignments import Assignment
from tutor.school.work.coursework import Coursework, Courseworks
from tutor.school.work.grades import Grade, exercise_grade, grade
from tutor.spreadsheets import as_text


@dataclass(frozen=True)
class Gradebook:
    students: list[Account]
    assignments: list[Assignment]
    work: dict[str, Coursework]  # By account.

    @classmethod
    async def read(cls, store: Store, courseworks: Courseworks, class_: Class) -> "Gradebook":
        async with store.reading() as (_, _, sql):
            students, assigned = await classes.students(sql, class_), await assignments.of_class(sql, class_)
        return cls(students, assigned, await courseworks.of([student.id for student in students]))

    def grade(self, student: Account, assignment: Assignment) -> Grade:
        return grade(assignment.id, assignment.terms_for(student.id), self.work[student.id])

    def sheet(self, course: CourseOutline, *, semicolons: bool = False) -> str:
        """A column for each assignment. A class that has none gets one for each exercise of `course`."""
        exercises = [] if self.assignments else [each for ids in course.ids.values() for each in ids]
        text = io.StringIO()
        rows = csv.writer(text, delimiter=";" if semicolons else ",")
        rows.writerow(["email", "name", *(as_text(each.terms.title) for each in self.assignments), *exercises])
        for student in self.students:
            done = self.work[student.id].exercises
            points = [self.grade(student, each).points for each in self.assignments]
            points += [exercise_grade(done.get(each)).status == "done" for each in exercises]
            # Where spreadsheets separate cells with semicolons, they write decimals with a comma.
            numbers = [f"{each:.10g}".replace(".", "," if semicolons else ".") for each in points]
            rows.writerow([student.email, as_text(student.name), *numbers])
        return text.getvalue()
