"""Progress as it is shown: a history read against today's courses. Locks, percentages and badges are never stored."""

from collections.abc import Iterator
from dataclasses import dataclass

from curriculum.catalogue import say
from curriculum.course import Course, Exercise, Lesson, Module
from tutor.courses import Shelf
from tutor.history import History
from tutor.replies import CourseProgress, ModuleProgress, Progress
from workers.refusal import Refusal


@dataclass(frozen=True)
class Standing:
    """Where a learner stands in one course."""

    history: History
    course: Course
    unlock_all: bool

    def passed(self, exercise: Exercise) -> bool:
        return self.history.passed(self.course.full_id(exercise))

    def solved(self, module: Module) -> int:
        return sum(map(self.passed, module.exercises))

    def is_complete(self, module: Module) -> bool:
        return all(map(self.passed, module.exercises))

    def still_needed(self, module: Module) -> int:
        """How many more exercises of the module before must be solved for this one to open."""
        before = self._before(module)
        if before is None or self.unlock_all or self.is_complete(module):
            return 0
        return max(0, -(-2 * len(before.exercises) // 3) - self.solved(before))

    def require_open(self, module: Module) -> None:
        if (count := self.still_needed(module)) and (before := self._before(module)):
            message = say("study-module-locked", id=module.id, before=before.id, count=count)
            raise Refusal("module_locked", f"{message} {self.next_step()}")

    def unsolved(self, module: Module) -> Iterator[Lesson]:
        return (lesson for lesson in module.lessons if not all(map(self.passed, lesson.exercises)))

    def current(self) -> tuple[Module, Lesson] | None:
        """The first unsolved lesson from the module of the last pass on, else the first; None once all is solved."""
        modules = self.course.modules
        passes = [
            max(self.history.when("passed", self.course.full_id(each)) for each in one.exercises) for one in modules
        ]
        last = passes.index(max(passes))
        for module in modules[last:] + modules[:last]:
            if not self.still_needed(module) and (lesson := next(self.unsolved(module), None)):
                return module, lesson
        return None

    def next_step(self) -> str:
        if current := self.current():
            return say("study-next-lesson", module=current[0].id, lesson=current[1].id, title=current[1].title)
        return say("study-course-finished")

    def _before(self, module: Module) -> Module | None:
        index = [each.id for each in self.course.modules].index(module.id)
        return self.course.modules[index - 1] if index else None


def progress_of(standing: Standing, shelf: Shelf) -> Progress:
    history, course = standing.history, standing.course
    solved = _solved(history, course)
    total = sum(len(module.exercises) for module in course.modules)
    module, lesson = standing.current() or (course.modules[-1], course.modules[-1].lessons[-1])
    earned = badges(history, shelf)
    return Progress(
        course=course.name,
        current_module=module.id,
        current_lesson=lesson.id,
        modules=[_module_progress(standing, each) for each in course.modules],
        total_exercises_solved=len(solved),
        total_exercises=total,
        percent_complete=100 if len(solved) == total else min(99, (200 * len(solved) + total) // (2 * total)),
        solved=solved,
        badges=list(earned),
        badge_titles=earned,
        courses=[
            *(_course_progress(history, each) for each in shelf.courses.values()),
            *(
                CourseProgress(id=name, title=name, exercises_solved=0, total_exercises=0, error=cause)
                for name, cause in shelf.broken.items()
            ),
        ],
    )


def badges(history: History, shelf: Shelf) -> dict[str, str]:
    """Titles by id. An id reads the same in every language."""
    earned = {}
    if history.ever("superposition"):
        earned["first_superposition"] = say("study-badge-superposition")
    if history.ever("entanglement"):
        earned["first_entanglement"] = say("study-badge-entanglement")
    modules = ((course, module) for course in shelf.courses.values() for module in course.modules)
    if any(
        all(history.when("unaided", course.full_id(each)) for each in module.exercises) for course, module in modules
    ):
        earned["module_without_hint"] = say("study-badge-unaided")
    if history.when("hardware"):
        earned["hardware_run"] = say("study-badge-hardware")
    for name, course in shelf.courses.items():
        if all(history.passed(course.full_id(exercise)) for _, _, exercise in course.places()):
            earned[f"course_completed:{name}"] = say("study-badge-course", title=course.title or name)
    return earned


def new_badges(before: History, after: History, shelf: Shelf) -> dict[str, str]:
    had = badges(before, shelf)
    return {badge: title for badge, title in badges(after, shelf).items() if badge not in had}


def _solved(history: History, course: Course) -> list[str]:
    return [name for _, _, exercise in course.places() if history.passed(name := course.full_id(exercise))]


def _module_progress(standing: Standing, module: Module) -> ModuleProgress:
    solved, total = standing.solved(module), len(module.exercises)
    return ModuleProgress(
        id=module.id,
        title=module.title,
        status="completed" if solved == total else "locked" if standing.still_needed(module) else "in_progress",
        exercises_solved=solved,
        total_exercises=total,
    )


def _course_progress(history: History, course: Course) -> CourseProgress:
    return CourseProgress(
        id=course.name,
        title=course.title or course.name,
        exercises_solved=len(_solved(history, course)),
        total_exercises=sum(len(module.exercises) for module in course.modules),
    )
