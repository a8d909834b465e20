"""The course in a terminal: a lesson, a file, and a verdict at each save."""

import math
import signal
import sys
from base64 import b64decode
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import anyio
from anyio.streams.memory import MemoryObjectSendStream
from watchfiles import awatch

from curriculum.catalogue import say
from curriculum.course import course_of
from tutor.caller import Caller
from tutor.cli import keys
from tutor.cli.display.render import console, show, show_exploration, show_refusal, tell
from tutor.cli.display.waiting import live_waits
from tutor.cli.learning.workbook import Workbook
from tutor.cli.questions.quiz import Quiz, Stopped
from tutor.cli.questions.study import Page, Questions, pages_of, study
from tutor.failures import storage_refusals
from tutor.files import write_whole
from tutor.replies import LessonResult
from tutor.settings import DEFAULT_LEARNER
from tutor.usecases.check import check_exercise
from tutor.usecases.circuits import explain_result, run_circuit, visualize
from tutor.usecases.hints import get_hint, get_solution
from tutor.usecases.progress import get_progress, lost_progress
from tutor.usecases.reading.lessons import get_lesson
from tutor.usecases.services import Services
from workers.messages.pictures import View
from workers.refusal import Refusal, Reply

T = TypeVar("T")

_CHANGE = "change"


class Session:
    _book: Workbook
    _send: MemoryObjectSendStream[str]

    def __init__(self, services: Services, caller: Caller, folder: Path) -> None:
        self._services, self._caller, self._storage, self._out = services, caller, services.storage, console()
        self._folder = folder if caller.learner == DEFAULT_LEARNER else folder / caller.learner
        # With nobody to press a key, nothing waits for one.
        self._paged = keys.has_keyboard() and sys.stdout.isatty()
        self._pages: list[Page] = []
        self._next: Workbook | None = None  # Ready after a pass, while the verdict is being read.
        self._finished = False
        self._needs_no_file = False  # What is left of the course is reading and questions.
        self._listening = ExitStack()
        self._asking = anyio.CancelScope()

    async def run(self, course: str, exercise_id: str | None) -> None:
        tell(self._out, await lost_progress(self._services, self._caller), style="yellow")
        course = course_of(exercise_id) if exercise_id else course
        if book := await self._workbook(course, exercise_id):
            await self._work(book)
        if self._needs_no_file:
            await study(self._services, self._caller, course, self._out)

    async def _work(self, book: Workbook) -> None:
        self._book = book
        self._send, happenings = anyio.create_memory_object_stream[str](math.inf)
        with self._send, happenings, self._listening:
            self._listen()
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._watch)
                tasks.start_soon(self._quit_on_signal)
                await self._open(book)
                if due := (await get_progress(self._services, self._caller)).reviews_due:
                    self._out.print()
                    tell(self._out, say("quiz-due-key" if self._paged else "quiz-due", count=due), style="yellow")
                self._prompt()
                self._send.send_nowait(_CHANGE)
                while not self._finished and (happening := await happenings.receive()) != keys.QUIT:
                    if action := self._on_change() if happening == _CHANGE else self._on_key(happening):
                        await self._perform(action)
                tasks.cancel_scope.cancel()
        tell(self._out, None if self._finished else say("learn-goodbye"), style="dim")

    def _listen(self) -> None:
        self._listening.enter_context(keys.listening(partial(_send_if_open, self._send)))

    async def _quit_on_signal(self) -> None:
        if sys.platform != "win32":
            with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGHUP, signal.SIGINT) as signals:
                async for _ in signals:
                    self._send.send_nowait(keys.QUIT)
                    self._asking.cancel()

    async def _watch(self) -> None:
        # The folder, not the file: many editors save by renaming another file onto it. The time-out covers
        # a save made before the watch began, and disks that send no notice.
        watch = awatch(self._folder, debounce=400, step=80, recursive=False, rust_timeout=1000, yield_on_timeout=True)
        async for _ in watch:
            self._send.send_nowait(_CHANGE)
            # A save is checked at once. The question stays open for later.
            if self._book.was_saved(self._book.answer):
                self._asking.cancel()

    def _on_change(self) -> Callable[[], Awaitable[Reply | None]] | None:
        if self._next and self._next.was_saved(self._next.answer):
            self._book, self._next = self._next, None
        if self._book.was_saved(self._book.answer):
            return self._check
        return self._run_example if self._book.was_saved(self._book.example) else None

    def _on_key(self, key: str) -> Callable[[], Awaitable[Reply | None]] | None:
        services, caller, book = self._services, self._caller, self._book
        actions: dict[str, Callable[[], Awaitable[Reply | None]]] = {
            keys.ENTER: self._go_on,
            "h": partial(get_hint, services, caller, book.exercise.id),
            "s": partial(get_solution, services, caller, book.exercise.id),
            "e": self._run_example,
            "r": self._run,
            "m": partial(self._run, "noisy"),
            "x": self._explain,
            "c": partial(self._draw, "circuit"),
            "b": partial(self._draw, "bloch"),
            "a": partial(self._draw, "state"),
            "g": partial(self._draw, "histogram"),
            "l": partial(self._open, book),
            "t": partial(self._open, book, first_page=-1),
            "n": self._skip,
            "p": partial(get_progress, services, caller, book.lesson.course),
            "i": partial(
                self._quiz, course=book.lesson.course, module_id=book.lesson.module_id, lesson_id=book.lesson.lesson_id
            ),
            "d": partial(self._quiz, mode="practice", course=book.lesson.course),
            "v": partial(self._quiz, mode="review"),
            "?": self._help,
        }
        return actions.get(key)

    async def _perform(self, action: Callable[[], Awaitable[Reply | None]]) -> None:
        self._out.print()
        try:
            with storage_refusals(self._storage.settings.store_file), live_waits():
                reply = await action()
            if reply:
                show(reply, self._out)
        except Refusal as refusal:
            show_refusal(self._out, refusal)
        if not self._finished:
            self._prompt()

    async def _workbook(self, course: str, exercise_id: str | None = None) -> Workbook | None:
        """For that exercise, else the current one. None, with a word of congratulation, once all are solved."""
        if exercise_id:
            asked = self._storage.courses.exercise(exercise_id)
            lesson = await get_lesson(self._services, self._caller, asked.module.id, asked.lesson.id, asked.course.name)
            return Workbook(lesson, next(each for each in lesson.exercises or () if each.id == asked.id), self._folder)
        progress = await get_progress(self._services, self._caller, course)
        if progress.percent_complete == 100:
            show(progress, self._out)
            tell(self._out, say("learn-finished"), style="bold green")
            self._finished = True
            return None
        place = (progress.current_module, progress.current_lesson)
        places = [(module.id, lesson.id) for module, lesson in self._storage.courses.outline(course).lessons()]
        readings: list[LessonResult] = []
        for module_id, lesson_id in places[places.index(place) :] if progress.total_exercises else [place]:
            lesson = await get_lesson(self._services, self._caller, module_id, lesson_id, course)
            if lesson.exercise:
                return Workbook(lesson, lesson.exercise, self._folder, readings)
            readings.append(lesson)
        self._finished = self._needs_no_file = True
        return None

    async def _open(self, book: Workbook, first_page: int = 0) -> None:
        if book is not self._book:
            self._book, self._next = book, None
        pages = [page for reading in book.readings for page in pages_of(reading, [], self._out)]
        pages += pages_of(book.lesson, [book.exercise], self._out)
        self._pages = [page for page in pages[first_page:] if self._paged or not isinstance(page, Questions)]
        await self._turn_page()
        while self._pages and not self._paged:
            await self._turn_page()

    async def _turn_page(self) -> None:
        """Questions that are put off lead straight to the next page."""
        page = self._pages.pop(0)
        if not isinstance(page, Questions):
            page()
        elif await self._with_quiz(page.ask) is False:
            await self._turn_page()

    async def _quiz(self, **wish: object) -> None:
        last = await self._with_quiz(lambda quiz: quiz.run(**wish))
        tell(self._out, last.message if last else None, style="bold")

    async def _with_quiz(self, asking: Callable[[Quiz], Awaitable[T]]) -> T | None:
        """The keyboard gives whole lines meanwhile. None if a save, a signal or the learner ended it."""
        if not self._paged:
            raise Refusal("invalid_argument", say("quiz-needs-keyboard"))
        self._listening.close()
        try:
            with anyio.CancelScope() as self._asking:
                return await asking(Quiz(self._services, self._caller, self._out))
        except Stopped:
            self._send.send_nowait(keys.QUIT)
        finally:
            self._listen()
        return None

    async def _go_on(self) -> None:
        if self._pages:
            await self._turn_page()
        elif self._next:
            await self._open(self._next)
        else:
            await self._check()

    async def _check(self) -> None:
        book = self._book
        book.focus, book.diagnosis, self._pages = book.answer, None, []
        verdict = await check_exercise(self._services, self._caller, book.exercise.id, book.read(book.answer))
        book.diagnosis = verdict.diagnosis
        show(verdict.model_copy(update={"next_step": None}), self._out)
        if verdict.passed and not self._next:
            show_exploration(book.lesson, self._out)
            module = await get_lesson(self._services, self._caller, book.lesson.module_id, course=book.lesson.course)
            self._out.print()
            if module.module_completed and verdict.progress_updated:
                show(module.model_copy(update={"next_step": None}), self._out)
            self._next = await self._workbook(book.lesson.course)
            if self._next and not self._paged:
                await self._open(self._next)

    async def _run_example(self) -> Reply:
        if self._book.lesson.example_circuit is None:
            raise Refusal("invalid_argument", say("learn-no-example"))
        self._book.focus = self._book.example
        return await self._run()

    async def _run(self, backend: str = "local") -> Reply:
        circuit = self._book.read(self._book.focus)
        tell(self._out, say("learn-running", path=str(self._book.focus)), style="bold")
        return await run_circuit(self._services, self._caller, circuit, return_statevector=True, backend=backend)

    async def _explain(self) -> Reply:
        """After a failed check, in the case and from the input on which it failed."""
        book = self._book
        diagnosis = book.diagnosis if book.focus == book.answer else None
        circuit = (diagnosis and diagnosis.failing_circuit) or book.read(book.focus)
        initial_state = diagnosis.initial_state if diagnosis else None
        return await explain_result(self._services, self._caller, circuit, initial_state=initial_state)

    async def _skip(self) -> None:
        """To the next unsolved exercise that is open, going round."""
        course = self._storage.courses.course(self._book.lesson.course)
        status = self._storage.status(await self._storage.histories.read(self._caller.learner), course)
        places = list(course.places())
        here = [course.full_id(exercise) for _, _, exercise in places].index(self._book.exercise.id)
        for module, _, exercise in places[here + 1 :] + places[:here]:
            if not status.still_needed(module) and not status.passed(exercise):
                book = await self._workbook(course.name, course.full_id(exercise))
                return await self._open(book or self._book)
        raise Refusal("module_locked", say("learn-nothing-else"))

    async def _draw(self, view: View) -> Reply:
        circuit, image = self._book.read(self._book.focus), self._book.focus.with_suffix(f".{view}.png")
        drawing = await visualize(self._services, self._caller, circuit, view, "text")
        try:
            write_whole(image, b64decode((await visualize(self._services, self._caller, circuit, view)).png or ""))
        except OSError:
            return drawing
        drawing.caption += " " + say("cli-picture-written", path=str(image))
        return drawing

    async def _help(self) -> None:
        tell(self._out, say("learn-help"))

    def _prompt(self) -> None:
        book = self._book
        if self._pages:
            line = say("learn-read-on", id=book.exercise.id, path=str(book.answer))
        elif self._next:
            line = say(
                "learn-next", id=self._next.exercise.id, title=self._next.lesson.title, path=str(self._next.answer)
            )
        else:
            line = say("learn-edit", path=str(book.answer))
        self._out.print()
        tell(self._out, line, style="bold")
        tell(self._out, say("learn-keys"), style="dim")


def _send_if_open(send: MemoryObjectSendStream[str], key: str) -> None:
    with suppress(anyio.ClosedResourceError):
        send.send_nowait(key)
