"""The courses on offer, and an exercise's place in them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from curriculum.course import Course, Exercise, Lesson, Module


@dataclass
class Offer:
    """In one language. A broken course is kept by its cause, and troubles no other."""

    courses: dict[str, Course] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)


class CourseExercise(NamedTuple):
    course: Course
    module: Module
    lesson: Lesson
    exercise: Exercise

    @property
    def id(self) -> str:
        return self.course.full_id(self.exercise)
