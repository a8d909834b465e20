"""Reading a lesson."""

from curriculum.catalogue import say
from curriculum.course import CORE, Exercise, Lesson, Module
from tutor.caller import Caller
from tutor.domain.decisions import free_hint
from tutor.domain.progress import CourseStatus
from tutor.replies import ExerciseView, LessonResult
from tutor.storage.courses import module_of
from tutor.usecases.progress import published_history
from tutor.usecases.services import Services
from workers.refusal import Refusal, quoted


async def get_lesson(
    services: Services, caller: Caller, module_id: int, lesson_id: int | None = None, course: str = CORE
) -> LessonResult:
    storage = services.storage
    status = storage.status(await published_history(services, caller), storage.courses.course(course))
    module = module_of(status.course, module_id)
    lesson = next(status.unsolved(module), None) if lesson_id is None else _lesson_of(module, lesson_id)
    status.require_open(module)
    if lesson is None:
        return _summary(status, module)
    if services.long_lived:
        # An answer will follow the reading.
        services.children.warm()
    exercises = [_view(status, exercise) for exercise in lesson.exercises]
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


def _lesson_of(module: Module, lesson_id: int) -> Lesson:
    for lesson in module.lessons:
        if lesson.id == lesson_id:
            return lesson
    ids = ", ".join(str(lesson.id) for lesson in module.lessons)
    raise Refusal("unknown_lesson", say("study-unknown-lesson", module=module.id, id=quoted(lesson_id), ids=ids))


def _view(status: CourseStatus, exercise: Exercise) -> ExerciseView:
    return ExerciseView(
        id=status.course.full_id(exercise),
        prompt=exercise.prompt,
        hint=free_hint(exercise),
        starter=exercise.starter,
        solved=status.passed(exercise),
    )


def _summary(status: CourseStatus, module: Module) -> LessonResult:
    ids = [each.id for each in status.course.modules]
    return LessonResult(
        course=status.course.name,
        module_id=module.id,
        module_title=module.title,
        title=module.title,
        module_completed=True,
        summary=module.summary or say("study-module-finished", title=module.title),
        next_module=next(iter(ids[ids.index(module.id) + 1 :]), None),
        next_step=status.next_step(),
    )
