"""Progress as it is shown: a history read against today's courses. Locks, percentages and badges are never stored."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cached_property

from curriculum.catalogue import say
from curriculum.course import CourseOutline, ExerciseOutline, LessonOutline, ModuleOutline
from curriculum.questions import QuestionOutline
from tutor.domain.answers import full_name
from tutor.domain.history import History
from tutor.domain.offer import Offer
from tutor.replies import CourseProgress, ModuleProgress, Progress
from workers.refusal import Refusal


@dataclass(frozen=True)
class CourseStatus:
    """What a learner has solved and opened in one course."""

    history: History
    course: CourseOutline
    unlock_all: bool
    assigned: Container[tuple[str, int]] = ()  # Modules that a school has opened, by course and id.

    @cached_property
    def passes(self) -> dict[str, int]:
        return self.history.where("passed")

    def passed(self, exercise: ExerciseOutline) -> bool:
        return self.course.full_id(exercise) in self.passes

    def solved(self, module: ModuleOutline) -> int:
        return len(self.passes.keys() & self.course.ids[module.id])

    def is_complete(self, module: ModuleOutline) -> bool:
        if ids := self.course.ids[module.id]:
            return self.solved(module) == len(ids)
        return next(self.unsolved(module), None) is None

    def answered(self, module: ModuleOutline, lesson: LessonOutline) -> bool:
        """Each of its questions has had a right answer."""
        return next(self._unanswered(module, lesson), None) is None

    def unanswered(self, module: ModuleOutline, lesson: LessonOutline) -> list[QuestionOutline]:
        return list(self._unanswered(module, lesson))

    def _unanswered(self, module: ModuleOutline, lesson: LessonOutline) -> Iterator[QuestionOutline]:
        for question in lesson.questions:
            if not self.history.answered_right(full_name(self.course.name, module.id, lesson.id, question.id)):
                yield question

    def tested_out(self, module: ModuleOutline) -> int:
        """The version at which its test was passed; 0 if it was not."""
        tests = self.history.tests_of(self.course.name, module.id).values()
        return max((test.version for test in tests if test.passed), default=0)

    def after(self, module: ModuleOutline) -> ModuleOutline | None:
        return next(iter(self.course.modules[list(self.course.ids).index(module.id) + 1 :]), None)

    def is_done(self, module: ModuleOutline, lesson: LessonOutline) -> bool:
        """By its exercises, else by its questions. A lesson that asks nothing is done once a later one is."""
        if lesson.exercises:
            return all(map(self.passed, lesson.exercises))
        if lesson.questions:
            return self.answered(module, lesson)
        return any(self.is_done(*later) for later in self.lessons_after(module, lesson) if _asks(later[1]))

    def lessons_after(self, module: ModuleOutline, lesson: LessonOutline) -> list[tuple[ModuleOutline, LessonOutline]]:
        lessons = self.course.lessons()
        return lessons[[(each.id, inner.id) for each, inner in lessons].index((module.id, lesson.id)) + 1 :]

    def score(self) -> tuple[int, int]:
        """How many tasks are done, and of how many."""
        done = list(self._tasks_done())
        return sum(done), len(done)

    def is_finished(self) -> bool:
        """A course with no task never is."""
        return all(self._tasks_done()) and any(self._tasks_done())

    def _tasks_done(self) -> Iterator[bool]:
        """A course's tasks are its exercises or, if it has none, the lessons that ask questions."""
        if _size(self.course):
            return (each in self.passes for ids in self.course.ids.values() for each in ids)
        return (self.is_done(module, lesson) for module, lesson in self.course.lessons() if lesson.questions)

    def still_needed(self, module: ModuleOutline) -> int:
        """How many more exercises of the module before must be solved for this one to open."""
        before = self._before(module)
        if before is None or self.unlock_all or self.course.unlocked or self.is_complete(module):
            return 0
        if (self.course.name, module.id) in self.assigned:
            return 0
        place = list(self.course.ids).index(module.id)
        if any(map(self.tested_out, self.course.modules[place - 1 : place + 1])):
            return 0
        return max(0, -(-2 * len(before.exercises) // 3) - self.solved(before))

    def require_open(self, module: ModuleOutline) -> None:
        if (count := self.still_needed(module)) and (before := self._before(module)):
            message = say("study-module-locked", id=module.id, before=before.id, count=count)
            if any(lesson.questions for lesson in module.lessons):
                message += " " + say("quiz-test-opens", id=module.id)
            raise Refusal("module_locked", f"{message} {self.next_step()}")

    def unsolved(self, module: ModuleOutline) -> Iterator[LessonOutline]:
        return (lesson for lesson in module.lessons if not self.is_done(module, lesson))

    def current(self) -> tuple[ModuleOutline, LessonOutline] | None:
        """The first unsolved lesson from the module of the last pass on, else the first; None once all is solved."""
        modules = self.course.modules
        latest = [max([self.passes.get(each, 0) for each in ids], default=0) for ids in self.course.ids.values()]
        # A test that is passed leads to the next module.
        latest = list(map(max, latest, [0, *map(self.tested_out, modules)]))
        last = latest.index(max(latest))
        closing = None
        for module in [*modules[last:], *modules[:last]]:
            if not self.still_needed(module) and (lesson := next(self.unsolved(module), None)):
                if _asks(lesson) or any(_asks(later) for _, later in self.lessons_after(module, lesson)):
                    return module, lesson
                # The reading that closes a course is never done, so it comes after all else.
                closing = closing or (module, lesson)
        return closing

    def next_step(self) -> str:
        if current := self.current():
            return say("study-next-lesson", module=current[0].id, lesson=current[1].id, title=current[1].title)
        return say("study-course-finished")

    def _before(self, module: ModuleOutline) -> ModuleOutline | None:
        """The nearest earlier module that has exercises."""
        earlier = self.course.modules[: list(self.course.ids).index(module.id)]
        return next((each for each in reversed(earlier) if self.course.ids[each.id]), None)


def progress_of(status: CourseStatus, offer: Offer) -> Progress:
    history, course = status.history, status.course
    solved, total = _solved(status.passes, course), _size(course)
    module, lesson = status.current() or (course.modules[-1], course.modules[-1].lessons[-1])
    earned, (done, tasks) = badges(history, offer), status.score()
    return Progress(
        course=course.name,
        current_module=module.id,
        current_lesson=lesson.id,
        modules=[_module_progress(status, each) for each in course.modules],
        total_exercises_solved=len(solved),
        total_exercises=total,
        percent_complete=_percent(done, tasks),
        solved=solved,
        solved_with_solution=_solved(history.solved_with_solution(), course),
        questions_answered=sum(bool(history.answers_to(question)) for question in history.answers.questions) or None,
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
    unaided = set(history.where("unaided"))
    if any(ids and unaided.issuperset(ids) for course in offer.courses.values() for ids in course.ids.values()):
        earned["module_without_hint"] = say("study-badge-unaided")
    if history.when("hardware"):
        earned["hardware_run"] = say("study-badge-hardware")
    for name, course in offer.courses.items():
        if CourseStatus(history, course, unlock_all=True).is_finished():
            earned[f"course_completed:{name}"] = say("study-badge-course", title=course.title or name)
    return earned


def new_badges(before: History, after: History, offer: Offer) -> dict[str, str]:
    had = badges(before, offer)
    return {badge: title for badge, title in badges(after, offer).items() if badge not in had}


def _asks(lesson: LessonOutline) -> bool:
    return bool(lesson.exercises or lesson.questions)


def _percent(done: int, tasks: int) -> int:
    """Rounded, but never up to 100."""
    if not tasks:
        return 0
    return 100 if done == tasks else min(99, (200 * done + tasks) // (2 * tasks))


def _solved(passes: Container[str], course: CourseOutline) -> list[str]:
    return [each for ids in course.ids.values() for each in ids if each in passes]


def _module_progress(status: CourseStatus, module: ModuleOutline) -> ModuleProgress:
    solved, total = status.solved(module), len(module.exercises)
    return ModuleProgress(
        id=module.id,
        title=module.title,
        status="completed"
        if status.is_complete(module)
        else "locked"
        if status.still_needed(module)
        else "in_progress",
        exercises_solved=solved,
        total_exercises=total,
        test_passed=bool(status.tested_out(module)) or None,
    )


def _course_progress(passes: Container[str], course: CourseOutline) -> CourseProgress:
    return CourseProgress(
        id=course.name,
        title=course.title or course.name,
        exercises_solved=len(_solved(passes, course)),
        total_exercises=_size(course),
    )


def _size(course: CourseOutline) -> int:
    return sum(map(len, course.ids.values()))
