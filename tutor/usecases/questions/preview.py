"""For an author: the questions of some lessons, proved in each language and shown with their keys."""

from pathlib import Path

from curriculum.catalogue import LANGUAGES, current_language, say
from curriculum.documents import BrokenCourse, Fault
from curriculum.loading import MAIN_FILES, CourseSource
from tutor.caller import Caller
from tutor.usecases.services import Services
from workers.messages.questions import PreviewQuestions
from workers.refusal import Refusal, Reply


class QuestionPreviews(Reply):
    lines: list[str]
    faults: list[str]


async def preview_questions(services: Services, caller: Caller, path: Path, count: int) -> QuestionPreviews:
    """`path` is a lesson's file, or a folder of them."""
    path, folder = _in_course(path)
    lines: list[str] = []
    faults: list[Fault] = []
    try:
        source = CourseSource(folder)
        for language in LANGUAGES:
            for first, module in enumerate(source.load(language).modules):
                for second, lesson in enumerate(module.lessons):
                    trail = ("modules", first, "lessons", second)
                    if not lesson.questions or not source.fault(trail, "").file.is_relative_to(path):
                        continue
                    shown = count if language == current_language() else None
                    preview = await services.ask_child(caller, PreviewQuestions(lesson=lesson, count=shown))
                    lines += [f"== {module.id}-{lesson.id} {lesson.title}", *preview.lines] if preview.lines else []
                    faults += [source.fault((*trail, *inner), message, language) for inner, message in preview.faults]
    except BrokenCourse as broken:
        faults += broken.faults
    return QuestionPreviews(lines=lines, faults=list(dict.fromkeys(map(str, faults))))


def _in_course(given: Path) -> tuple[Path, Path]:
    """The path in full, and its course's folder."""
    path = given.resolve()
    for folder in (path, *path.parents):
        if path.exists() and any((folder / name).is_file() for name in MAIN_FILES):
            return path, folder
    raise Refusal("invalid_argument", say("question-preview-no-course", path=str(path)))
