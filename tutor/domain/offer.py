"""The courses on offer, and an exercise's place in them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from curriculum.course import CourseOutline, Exercise, Lesson, ModuleOutline


@dataclass
class Offer:
    """In one language. A broken course is kept by its cause, and troubles no other."""

    courses: dict[str, CourseOutline] = field(default_factory=dict)
    broken: dict[str, str] = field(default_factory=dict)


class CourseExercise(NamedTuple):
    course: CourseOutline
    module: ModuleOutline
    lesson: Lesson
    exercise: Exercise

    @property
    def id(self) -> str:
        return self.course.full_id(self.exercise)
