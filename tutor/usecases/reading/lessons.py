"""Reading a lesson."""

from curriculum.catalogue import say
from curriculum.course import CORE, Exercise, Lesson, ModuleOutline
from curriculum.prose import images, lesson_link, link_targets
from tutor.caller import Caller
from tutor.domain.choosing import is_prediction, questions_in
from tutor.domain.decisions import free_hint
from tutor.domain.progress import CourseStatus
from tutor.replies import ExerciseView, ImageView, LessonResult, LinkView
from tutor.storage.courses import lesson_of, module_of
from tutor.usecases.progress import published_history
from tutor.usecases.services import Services
from tutor.usecases.syntax import circuits_of, in_syntax
from workers.syntax import CourseSyntax


async def get_lesson(
    services: Services,
    caller: Caller,
    module_id: int,
    lesson_id: int | None = None,
    course: str = CORE,
    syntax: CourseSyntax | None = None,
) -> LessonResult:
    storage = services.storage
    status = storage.status(await published_history(services, caller), storage.courses.outline(course))
    module = module_of(status.course, module_id)
    outline = next(status.unsolved(module), None) if lesson_id is None else lesson_of(module, lesson_id)
    status.require_open(module)
    if outline is None:
        return await in_syntax(services, caller, _summary(status, module), syntax=syntax)
    lesson = storage.courses.lesson(status.course, module, outline)
    if services.long_lived:
        # An answer will follow the reading.
        services.children.warm()
    exercises = [_view(status, exercise) for exercise in lesson.exercises]
    texts, questions = _texts(lesson), questions_in(status.course, module, lesson)
    links = dict.fromkeys(filter(None, map(lesson_link, link_targets(texts))))
    result = LessonResult(
        course=course,
        module_id=module.id,
        module_title=module.title,
        lesson_id=lesson.id,
        title=lesson.title,
        concept=lesson.concept,
        example_circuit=lesson.example_circuit,
        what_to_observe=lesson.what_to_observe,
        figure=lesson.figure,
        exercise=next((each for each in exercises if not each.solved), exercises[0]) if exercises else None,
        exercises=exercises,
        explore=lesson.explore or (say("study-explore") if lesson.example_circuit else None),
        images=[ImageView(path=each.path, description=each.description) for each in dict.fromkeys(images(texts))]
        or None,
        links=[
            LinkView(course=each.course or course, module_id=each.module_id, lesson_id=each.lesson_id) for each in links
        ]
        or None,
        questions_left=len(status.unanswered(module, lesson)),
        predict_first=any(is_prediction(status.history, each) for each in questions),
        next_step=None if exercises else _way_on(status, module, lesson),
    )
    return await in_syntax(services, caller, result, circuits_of(lesson), syntax)


def _way_on(status: CourseStatus, module: ModuleOutline, lesson: Lesson) -> str | None:
    """With no exercise, no verdict will say what comes next."""
    if lesson.questions and not status.answered(module, lesson):
        return say("study-questions-next")
    if not (later := status.lessons_after(module, lesson)):
        return None
    next_module, next_lesson = later[0]
    return say("study-next-lesson", module=next_module.id, lesson=next_lesson.id, title=next_lesson.title)


def _texts(lesson: Lesson) -> str:
    tasks = (text for exercise in lesson.exercises for text in (exercise.prompt, free_hint(exercise)))
    return "\n\n".join(filter(None, [lesson.concept, lesson.what_to_observe, *tasks, lesson.explore]))


def _view(status: CourseStatus, exercise: Exercise) -> ExerciseView:
    return ExerciseView(
        id=status.course.full_id(exercise),
        prompt=exercise.prompt,
        hint=free_hint(exercise),
        starter=exercise.starter,
        solved=status.passed(exercise),
        hints_given=exercise.ladder[: status.history.hint_level(status.course.full_id(exercise))] or None,
    )


def _summary(status: CourseStatus, module: ModuleOutline) -> LessonResult:
    following = status.after(module)
    return LessonResult(
        course=status.course.name,
        module_id=module.id,
        module_title=module.title,
        title=module.title,
        module_completed=True,
        summary=module.summary or say("study-module-finished", title=module.title),
        next_module=following.id if following else None,
        next_step=status.next_step(),
    )
