"""The course in a terminal: a lesson, a file, and a verdict at each save."""

import math
import signal
import sys
from base64 import b64decode
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import anyio
from anyio.streams.memory import MemoryObjectSendStream
from watchfiles import awatch

from curriculum.catalogue import say
from curriculum.course import course_of
from tutor.app import App
from tutor.cli import keys
from tutor.cli.render import console, lesson_pages, show, show_exploration, show_refusal, tell
from tutor.cli.waiting import live_waits
from tutor.cli.workbook import Workbook
from tutor.failures import storage_refusals
from tutor.settings import DEFAULT_LEARNER
from workers.messages.pictures import View
from workers.refusal import Refusal, Reply

_CHANGE = "change"


class Session:
    _book: Workbook

    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._out = app, console()
        learner = app.settings.learner
        self._folder = folder if learner == DEFAULT_LEARNER else folder / learner
        # With nobody to press a key, nothing waits for one.
        self._paged = sys.stdin.isatty() and sys.stdout.isatty()
        self._pages: list[Callable[[], None]] = []
        self._next: Workbook | None = None  # Ready after a pass, while the verdict is being read.
        self._finished = False

    async def run(self, course: str, exercise_id: str | None) -> None:
        book = await self._workbook(course_of(exercise_id) if exercise_id else course, exercise_id)
        if book is None:
            return
        self._book = book
        send, happenings = anyio.create_memory_object_stream[str](math.inf)
        with send, happenings, keys.listening(send.send_nowait):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._watch, send)
                if sys.platform != "win32":
                    tasks.start_soon(_quit_on_signal, send)
                await self._open(book)
                self._prompt()
                send.send_nowait(_CHANGE)
                while not self._finished and (happening := await happenings.receive()) != keys.QUIT:
                    if action := self._on_change() if happening == _CHANGE else self._on_key(happening):
                        await self._perform(action)
                tasks.cancel_scope.cancel()
        tell(self._out, None if self._finished else say("learn-goodbye"), style="dim")

    async def _watch(self, send: MemoryObjectSendStream[str]) -> None:
        # The folder, not the file: many editors save by renaming another file onto it. The time-out covers
        # a save made before the watch began, and disks that send no notice.
        watch = awatch(self._folder, debounce=400, step=80, recursive=False, rust_timeout=1000, yield_on_timeout=True)
        async for _ in watch:
            send.send_nowait(_CHANGE)

    def _on_change(self) -> Callable[[], Awaitable[Reply | None]] | None:
        if self._next and self._next.was_saved(self._next.answer):
            self._book, self._next = self._next, None
        if self._book.was_saved(self._book.answer):
            return self._check
        return self._run_example if self._book.was_saved(self._book.example) else None

    def _on_key(self, key: str) -> Callable[[], Awaitable[Reply | None]] | None:
        study, book = self._app.study, self._book
        actions: dict[str, Callable[[], Awaitable[Reply | None]]] = {
            keys.ENTER: self._go_on,
            "h": partial(study.get_hint, book.exercise.id),
            "s": partial(study.get_solution, book.exercise.id),
            "e": self._run_example,
            "r": self._run,
            "m": partial(self._run, "noisy"),
            "x": lambda: self._app.practice.explain_result(book.read(book.focus)),
            "c": partial(self._draw, "circuit"),
            "b": partial(self._draw, "bloch"),
            "a": partial(self._draw, "state"),
            "g": partial(self._draw, "histogram"),
            "l": partial(self._open, book),
            "t": partial(self._open, book, first_page=-1),
            "n": self._skip,
            "p": partial(study.get_progress, book.lesson.course),
            "?": self._help,
        }
        return actions.get(key)

    async def _perform(self, action: Callable[[], Awaitable[Reply | None]]) -> None:
        self._out.print()
        try:
            with storage_refusals(self._app.settings.database), live_waits():
                reply = await action()
            if reply:
                show(reply, self._out)
        except Refusal as refusal:
            show_refusal(self._out, refusal)
        if not self._finished:
            self._prompt()

    async def _workbook(self, course: str, exercise_id: str | None = None) -> Workbook | None:
        """For that exercise, else the current one. None, with a word of congratulation, once all are solved."""
        study = self._app.study
        if exercise_id:
            place = self._app.ledger.courses.shelf.place(exercise_id)
            lesson = await study.get_lesson(place.module.id, place.lesson.id, place.course.name)
            return Workbook(lesson, next(each for each in lesson.exercises or () if each.id == place.id), self._folder)
        progress = await study.get_progress(course)
        if progress.total_exercises_solved == progress.total_exercises:
            show(progress, self._out)
            tell(self._out, say("learn-finished"), style="bold green")
            self._finished = True
            return None
        lesson = await study.get_lesson(progress.current_module, progress.current_lesson, course)
        assert lesson.exercise
        return Workbook(lesson, lesson.exercise, self._folder)

    async def _open(self, book: Workbook, first_page: int = 0) -> None:
        if book is not self._book:
            self._book, self._next = book, None
        self._pages = lesson_pages(book.lesson, book.exercise, self._out)[first_page:]
        self._pages.pop(0)()
        while self._pages and not self._paged:
            self._pages.pop(0)()

    async def _go_on(self) -> None:
        if self._pages:
            self._pages.pop(0)()
        elif self._next:
            await self._open(self._next)
        else:
            await self._check()

    async def _check(self) -> None:
        book = self._book
        book.focus, self._pages = book.answer, []
        verdict = await self._app.practice.check_exercise(book.exercise.id, book.read(book.answer))
        show(verdict.model_copy(update={"next_step": None}), self._out)
        if verdict.passed and not self._next:
            show_exploration(book.lesson, self._out)
            module = await self._app.study.get_lesson(book.lesson.module_id, course=book.lesson.course)
            self._out.print()
            if module.module_completed and verdict.progress_updated:
                show(module.model_copy(update={"next_step": None}), self._out)
            self._next = await self._workbook(book.lesson.course)
            if self._next and not self._paged:
                await self._open(self._next)

    async def _run_example(self) -> Reply:
        self._book.focus = self._book.example
        return await self._run()

    async def _run(self, backend: str = "local") -> Reply:
        circuit = self._book.read(self._book.focus)
        tell(self._out, say("learn-running", path=str(self._book.focus)), style="bold")
        return await self._app.practice.run_circuit(circuit, return_statevector=True, backend=backend)

    async def _skip(self) -> None:
        """To the next unsolved exercise that is open, going round."""
        course = self._app.ledger.courses.shelf.course(self._book.lesson.course)
        standing = self._app.ledger.standing(await self._app.ledger.history(self._app.settings.learner), course)
        places = list(course.places())
        here = [course.full_id(exercise) for _, _, exercise in places].index(self._book.exercise.id)
        for module, _, exercise in places[here + 1 :] + places[:here]:
            if not standing.still_needed(module) and not standing.passed(exercise):
                book = await self._workbook(course.name, course.full_id(exercise))
                return await self._open(book or self._book)
        raise Refusal("module_locked", say("learn-nothing-else"))

    async def _draw(self, view: View) -> Reply:
        circuit, image = self._book.read(self._book.focus), self._book.focus.with_suffix(f".{view}.png")
        drawing = await self._app.practice.visualize(circuit, view, "text")
        try:
            image.write_bytes(b64decode((await self._app.practice.visualize(circuit, view)).png or ""))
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


async def _quit_on_signal(send: MemoryObjectSendStream[str]) -> None:
    with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGHUP, signal.SIGINT) as signals:
        async for _ in signals:
            send.send_nowait(keys.QUIT)
