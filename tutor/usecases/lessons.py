"""Use cases that need no circuit to be read: lessons, progress, hints and solutions."""

from collections.abc import Callable

from curriculum.catalogue import say
from curriculum.course import CORE, Exercise, Lesson, Module
from tutor.domain import decisions as decider
from tutor.domain.history import History
from tutor.domain.progress import Standing
from tutor.replies import ExerciseView, HintResult, LessonResult, Progress, SolutionResult
from tutor.storage.courses import Place, module_of
from tutor.storage.histories import Ledger
from workers.refusal import Refusal, quoted


class Study:
    def __init__(self, ledger: Ledger, warm_up: Callable[[], None]) -> None:
        self._ledger, self._warm_up = ledger, warm_up
        self._learner = ledger.settings.learner

    async def get_progress(self, course: str = CORE) -> Progress:
        return self._ledger.progress(await self._published(), course)

    async def get_lesson(self, module_id: int, lesson_id: int | None = None, course: str = CORE) -> LessonResult:
        standing = self._ledger.standing(await self._published(), self._ledger.courses.shelf.course(course))
        module = module_of(standing.course, module_id)
        lesson = next(standing.unsolved(module), None) if lesson_id is None else _lesson_of(module, lesson_id)
        standing.require_open(module)
        if lesson is None:
            return _summary(standing, module)
        # An answer will follow the reading.
        self._warm_up()
        exercises = [_view(standing, exercise) for exercise in lesson.exercises]
        return LessonResult(
            course=course,
            module_id=module.id,
            module_title=module.title,
            lesson_id=lesson.id,
            title=lesson.title,
            concept=lesson.concept,
            example_circuit=lesson.example_circuit,
            what_to_observe=lesson.what_to_observe,
            exercise=next((each for each in exercises if not each.solved), exercises[0]),
            exercises=exercises,
            explore=lesson.explore or say("study-explore"),
        )

    async def get_hint(self, exercise_id: str) -> HintResult:
        place = self._ledger.courses.shelf.place(exercise_id)
        async with self._ledger.writing(self._learner) as entry:
            self._ledger.standing(entry.history, place.course).require_open(place.module)
            given = decider.give_hint(entry.history, place, self._learner, entry.stamp())
            await entry.record(given)
        ladder = place.exercise.ladder
        last = given.level == len(ladder) and place.exercise.solution is not None
        return HintResult(
            exercise_id=place.id,
            hint=ladder[given.level - 1],
            level=given.level,
            levels=len(ladder),
            next_step=say("study-last-hint") if last else None,
        )

    async def get_solution(self, exercise_id: str) -> SolutionResult:
        place = self._ledger.courses.shelf.place(exercise_id)
        async with self._ledger.writing(self._learner) as entry:
            self._ledger.standing(entry.history, place.course).require_open(place.module)
            await entry.record(decider.show_solution(entry.history, place, self._learner, entry.stamp()))
        exercise = place.exercise
        explanation = exercise.explanation or exercise.why_it_works or say("study-no-explanation")
        return SolutionResult(exercise_id=place.id, circuit=exercise.solution or "", explanation=explanation)

    async def _published(self) -> History:
        history = await self._ledger.history(self._learner)
        await self._ledger.publish(self._learner, history)
        return history


def earned_hint(history: History, place: Place) -> str:
    """The furthest hint that was asked for, else the free one."""
    asked = place.exercise.ladder[: history.hint_level(place.id)]
    return asked[-1] if asked else _free_hint(place.exercise)


def _free_hint(exercise: Exercise) -> str:
    return exercise.hint or next(iter(exercise.hints), None) or say("study-plain-hint")


def _lesson_of(module: Module, lesson_id: int) -> Lesson:
    for lesson in module.lessons:
        if lesson.id == lesson_id:
            return lesson
    ids = ", ".join(str(lesson.id) for lesson in module.lessons)
    raise Refusal("unknown_lesson", say("study-unknown-lesson", module=module.id, id=quoted(lesson_id), ids=ids))


def _view(standing: Standing, exercise: Exercise) -> ExerciseView:
    return ExerciseView(
        id=standing.course.full_id(exercise),
        prompt=exercise.prompt,
        hint=_free_hint(exercise),
        starter=exercise.starter,
        solved=standing.passed(exercise),
    )


def _summary(standing: Standing, module: Module) -> LessonResult:
    ids = [each.id for each in standing.course.modules]
    return LessonResult(
        course=standing.course.name,
        module_id=module.id,
        module_title=module.title,
        title=module.title,
        module_completed=True,
        summary=module.summary or say("study-module-finished", title=module.title),
        next_module=next(iter(ids[ids.index(module.id) + 1 :]), None),
        next_step=standing.next_step(),
    )
