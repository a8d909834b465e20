"""A course at a glance: every lesson, and what is done."""

from tutor.caller import Caller
from tutor.usecases.services import Services
from workers.refusal import Reply


class MapLesson(Reply):
    id: int
    title: str
    done: bool
    exercises: list[str]


class MapModule(Reply):
    id: int
    title: str
    status: str
    has_test: bool
    lessons: list[MapLesson]


class CourseMap(Reply):
    id: str
    title: str
    modules: list[MapModule]


async def course_map(services: Services, caller: Caller, name: str) -> CourseMap:
    storage = services.storage
    history, course = await storage.histories.read(caller.learner), storage.courses.outline(name)
    status = storage.status(history, course)
    modules = []
    for module, progress in zip(course.modules, storage.progress(history, name).modules, strict=True):
        lessons = [
            MapLesson(
                id=lesson.id,
                title=lesson.title,
                done=status.is_done(module, lesson),
                exercises=[course.full_id(exercise) for exercise in lesson.exercises],
            )
            for lesson in module.lessons
        ]
        has_test = any(lesson.questions for lesson in module.lessons)
        modules.append(
            MapModule(id=module.id, title=module.title, status=progress.status, has_test=has_test, lessons=lessons)
        )
    return CourseMap(id=course.name, title=course.title or course.name, modules=modules)
