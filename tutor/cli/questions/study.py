"""Lessons in a terminal, with their questions between their pages."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from rich.console import Console

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.cli.display.render import lesson_pages, show, show_exploration, tell
from tutor.cli.questions.quiz import Quiz, Stopped
from tutor.replies import ExerciseView, LessonResult
from tutor.usecases.circuits import run_circuit
from tutor.usecases.progress import get_progress
from tutor.usecases.reading.lessons import get_lesson
from tutor.usecases.services import Services


class Questions(NamedTuple):
    """A lesson's predictions, or all its questions that are left."""

    lesson: LessonResult
    predictions: bool = False

    async def ask(self, quiz: Quiz) -> bool:
        """Whether any was answered."""
        place = {"course": self.lesson.course, "module_id": self.lesson.module_id, "lesson_id": self.lesson.lesson_id}
        has_answered = False
        while not (question := await quiz.fetch(**place)).done:
            is_later = self.predictions and not question.before
            if is_later or not await quiz.put(question):
                break
            has_answered = True
        return has_answered


Page = Callable[[], None] | Questions


def pages_of(lesson: LessonResult, exercises: Sequence[ExerciseView], out: Console) -> list[Page]:
    """The idea, the predictions, the example, the other questions, then each task."""
    idea, *rest = lesson_pages(lesson, exercises, out)
    example, tasks = rest[: len(rest) - len(exercises)], rest[len(rest) - len(exercises) :]
    predictions = [Questions(lesson, predictions=True)] if lesson.predict_first else []
    others = [Questions(lesson)] if lesson.questions_left else []
    return [idea, *predictions, *example, *others, *tasks]


async def study(services: Services, caller: Caller, course: str, out: Console) -> None:
    """From the current lesson to the end of a course that has no exercise left, and so needs no file."""
    storage, quiz = services.storage, Quiz(services, caller, out)
    status = storage.status(await storage.histories.read(caller.learner), storage.courses.outline(course))
    current = status.current() or status.course.lessons()[-1]
    with suppress(Stopped):
        for module, outline in [current, *status.lessons_after(*current)]:
            if status.is_done(module, outline):
                continue
            lesson = await get_lesson(services, caller, module.id, outline.id, course)
            for number, page in enumerate(pages_of(lesson, [], out)):
                if isinstance(page, Questions):
                    has_shown = await page.ask(quiz)
                else:
                    page()
                    has_shown = True
                    if number and lesson.example_circuit:
                        run = await run_circuit(services, caller, lesson.example_circuit, return_statevector=True)
                        # The learner did not ask for this run, so its advice is not for them.
                        show(run.model_copy(update={"warnings": None}), out)
                if has_shown:
                    await quiz.pause()
            show_exploration(lesson, out)
            out.print()
        show(await get_progress(services, caller, course), out)
    tell(out, say("learn-goodbye"), style="dim")
