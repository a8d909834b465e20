"""Progress as it is shown: a history read against today's courses. Locks, percentages and badges are never stored."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from curriculum.catalogue import say
from curriculum.course import Course, Exercise, Lesson, Module
from tutor.domain.history import History
from tutor.domain.offer import Offer
from tutor.replies import CourseProgress, ModuleProgress, Progress
from workers.refusal import Refusal


@dataclass(frozen=True)
class CourseStatus:
    """What a learner has solved and opened in one course."""

    history: History
    course: Course
    unlock_all: bool

    @cached_property
    def passes(self) -> dict[str, int]:
        return self.history.where("passed")

    def passed(self, exercise: Exercise) -> bool:
        return self.course.full_id(exercise) in self.passes

    def solved(self, module: Module) -> int:
        return len(self.passes.keys() & self.course.ids[module.id])

    def is_complete(self, module: Module) -> bool:
        return self.solved(module) == len(self.course.ids[module.id])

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
        latest = [max([self.passes.get(each, 0) for each in ids]) for ids in self.course.ids.values()]
        last = latest.index(max(latest))
        for module in modules[last:] + modules[:last]:
            if not self.still_needed(module) and (lesson := next(self.unsolved(module), None)):
                return module, lesson
        return None

    def next_step(self) -> str:
        if current := self.current():
            return say("study-next-lesson", module=current[0].id, lesson=current[1].id, title=current[1].title)
        return say("study-course-finished")

    def _before(self, module: Module) -> Module | None:
        index = list(self.course.ids).index(module.id)
        return self.course.modules[index - 1] if index else None


def progress_of(status: CourseStatus, offer: Offer) -> Progress:
    history, course = status.history, status.course
    solved, total = _solved(status.passes, course), _size(course)
    module, lesson = status.current() or (course.modules[-1], course.modules[-1].lessons[-1])
    earned = badges(history, offer)
    return Progress(
        course=course.name,
        current_module=module.id,
        current_lesson=lesson.id,
        modules=[_module_progress(status, each) for each in course.modules],
        total_exercises_solved=len(solved),
        total_exercises=total,
        percent_complete=100 if len(solved) == total else min(99, (200 * len(solved) + total) // (2 * total)),
        solved=solved,
        badges=list(earned),
        badge_titles=earned,
        courses=[
            *(_course_progress(status.passes, each) for each in offer.courses.values()),
            *(
                CourseProgress(id=name, title=name, exercises_solved=0, total_exercises=0, error=cause)
                for name, cause in offer.broken.items()
            ),
        ],
    )


def badges(history: History, offer: Offer) -> dict[str, str]:
    """Titles by id. An id reads the same in every language."""
    earned = {}
    if history.where("superposition"):
        earned["first_superposition"] = say("study-badge-superposition")
    if history.where("entanglement"):
        earned["first_entanglement"] = say("study-badge-entanglement")
    passes, unaided = history.where("passed"), set(history.where("unaided"))
    if any(unaided.issuperset(ids) for course in offer.courses.values() for ids in course.ids.values()):
        earned["module_without_hint"] = say("study-badge-unaided")
    if history.when("hardware"):
        earned["hardware_run"] = say("study-badge-hardware")
    for name, course in offer.courses.items():
        if len(_solved(passes, course)) == _size(course):
            earned[f"course_completed:{name}"] = say("study-badge-course", title=course.title or name)
    return earned


def new_badges(before: History, after: History, offer: Offer) -> dict[str, str]:
    had = badges(before, offer)
    return {badge: title for badge, title in badges(after, offer).items() if badge not in had}


def _solved(passes: Container[str], course: Course) -> list[str]:
    return [each for ids in course.ids.values() for each in ids if each in passes]


def _module_progress(status: CourseStatus, module: Module) -> ModuleProgress:
    solved, total = status.solved(module), len(module.exercises)
    return ModuleProgress(
        id=module.id,
        title=module.title,
        status="completed" if solved == total else "locked" if status.still_needed(module) else "in_progress",
        exercises_solved=solved,
        total_exercises=total,
    )


def _course_progress(passes: Container[str], course: Course) -> CourseProgress:
    return CourseProgress(
        id=course.name,
        title=course.title or course.name,
        exercises_solved=len(_solved(passes, course)),
        total_exercises=_size(course),
    )


def _size(course: Course) -> int:
    return sum(map(len, course.ids.values()))
