"""The course in a terminal: a lesson, a file, and a verdict at each save."""

import math
import signal
import sys
from base64 import b64decode
from collections.abc import Awaitable, Callable
from pathlib import Path

import anyio
from anyio.streams.memory import MemoryObjectSendStream
from watchfiles import awatch

from curriculum.catalogue import say
from curriculum.course import course_of
from tutor.app import App
from tutor.cli import keys
from tutor.cli.commands import read_circuit
from tutor.cli.render import console, prose, show, show_lesson_alone, show_refusal, tell
from tutor.cli.waiting import live_waits
from tutor.failures import storage_refusals
from tutor.replies import ExerciseView, LessonResult
from tutor.settings import DEFAULT_LEARNER
from workers.drawing.replies import View
from workers.refusal import Refusal, Reply

_SAVED = "saved"


class Session:
    _lesson: LessonResult
    _exercise: ExerciseView

    def __init__(self, app: App, folder: Path) -> None:
        self._app, self._out = app, console()
        learner = app.settings.learner
        self._folder = folder.absolute() if learner == DEFAULT_LEARNER else folder.absolute() / learner
        self._checked: str | None = None
        self._finished = False

    async def run(self, course: str, exercise_id: str | None) -> None:
        await self._open(course_of(exercise_id) if exercise_id else course, exercise_id)
        send, happenings = anyio.create_memory_object_stream[str](math.inf)
        with send, happenings, keys.listening(send.send_nowait):
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(self._watch, send)
                if sys.platform != "win32":
                    tasks.start_soon(_quit_on_signal, send)
                send.send_nowait(_SAVED)
                while not self._finished and (happening := await happenings.receive()) != keys.QUIT:
                    await self._react(happening)
                tasks.cancel_scope.cancel()
        tell(self._out, None if self._finished else say("learn-goodbye"), style="dim")

    @property
    def _file(self) -> Path:
        # Ids hold no separator but the one after their course.
        return self._folder / f"{self._exercise.id.replace('/', '+')}.qasm"

    async def _watch(self, send: MemoryObjectSendStream[str]) -> None:
        # The folder, not the file: many editors save by renaming another file onto it. The time-out covers
        # a save made before the watch began, and disks that send no notice.
        watch = awatch(self._folder, debounce=400, step=80, recursive=False, rust_timeout=1000, yield_on_timeout=True)
        async for _ in watch:
            send.send_nowait(_SAVED)

    async def _react(self, happening: str) -> None:
        study, practice = self._app.study, self._app.practice
        example = self._lesson.example_circuit or ""
        actions: dict[str, Callable[[], Awaitable[Reply | None]]] = {
            _SAVED: self._check_if_changed,
            keys.ENTER: self._check,
            "h": lambda: study.get_hint(self._exercise.id),
            "s": lambda: study.get_solution(self._exercise.id),
            "e": lambda: practice.run_circuit(example),
            "r": lambda: practice.run_circuit(read_circuit(self._file), return_statevector=True),
            "x": lambda: practice.explain_result(read_circuit(self._file)),
            "c": lambda: self._draw("circuit"),
            "b": lambda: self._draw("bloch"),
            "a": lambda: self._draw("state"),
            "g": lambda: self._draw("histogram"),
            "l": lambda: self._open(self._lesson.course, self._exercise.id),
            "n": self._skip,
            "p": lambda: study.get_progress(self._lesson.course),
        }
        if happening not in actions:
            return
        try:
            with storage_refusals(self._app.settings.database), live_waits():
                reply = await actions[happening]()
            if reply:
                self._out.print()
                show(reply, self._out)
                self._prompt()
        except Refusal as refusal:
            self._out.print()
            show_refusal(self._out, refusal)
            self._prompt()

    async def _open(self, course: str, exercise_id: str | None) -> None:
        """That exercise, else the current one."""
        if exercise_id:
            place = self._app.ledger.courses.shelf.place(exercise_id)
            self._lesson = await self._app.study.get_lesson(place.module.id, place.lesson.id, place.course.name)
            self._lesson.exercise = next(each for each in self._lesson.exercises or () if each.id == place.id)
        else:
            progress = await self._app.study.get_progress(course)
            self._lesson = await self._app.study.get_lesson(progress.current_module, progress.current_lesson, course)
            self._finished = progress.total_exercises_solved == progress.total_exercises
        assert self._lesson.exercise
        self._exercise = self._lesson.exercise
        self._out.print()
        if self._finished:
            show(progress, self._out)
            tell(self._out, say("study-course-finished"), style="bold green")
            return
        self._write_starter()
        self._checked = self._exercise.starter
        show_lesson_alone(self._lesson, self._out)
        self._prompt()

    def _write_starter(self) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            if not self._file.exists():
                with self._file.open("x", encoding="utf-8") as file:
                    file.write(self._exercise.starter)
        except OSError as error:
            raise Refusal(
                "storage_error", say("learn-cannot-write", path=str(self._file), cause=error.strerror or "")
            ) from None

    async def _check_if_changed(self) -> Reply | None:
        try:
            text = read_circuit(self._file)
        except Refusal:
            return None  # An editor is halfway through its save.
        return await self._check() if text and text != self._checked else None

    async def _check(self) -> Reply | None:
        self._write_starter()
        self._checked = read_circuit(self._file)
        verdict = await self._app.practice.check_exercise(self._exercise.id, self._checked)
        if not verdict.progress_updated:
            return verdict
        self._out.print()
        show(verdict.model_copy(update={"next_step": None}), self._out)
        self._out.print("", prose(f"**{say('cli-explore')}** — {self._lesson.explore}"))
        module = await self._app.study.get_lesson(self._lesson.module_id, course=self._lesson.course)
        if module.module_completed:
            self._out.print()
            show(module.model_copy(update={"next_step": None}), self._out)
        await self._open(self._lesson.course, None)
        return None

    async def _skip(self) -> None:
        """To the next unsolved exercise that is open, going round."""
        course = self._app.ledger.courses.shelf.course(self._lesson.course)
        standing = self._app.ledger.standing(await self._app.ledger.history(self._app.settings.learner), course)
        places = list(course.places())
        here = [course.full_id(exercise) for _, _, exercise in places].index(self._exercise.id)
        for module, _, exercise in places[here + 1 :] + places[:here]:
            if not standing.still_needed(module) and not standing.passed(exercise):
                return await self._open(course.name, course.full_id(exercise))
        raise Refusal("module_locked", say("learn-nothing-else"))

    async def _draw(self, view: View) -> Reply:
        circuit, image = read_circuit(self._file), self._file.with_suffix(f".{view}.png")
        drawing = await self._app.practice.visualize(circuit, view, "text")
        try:
            image.write_bytes(b64decode((await self._app.practice.visualize(circuit, view)).png or ""))
        except OSError:
            return drawing
        drawing.caption += " " + say("cli-picture-written", path=str(image))
        return drawing

    def _prompt(self) -> None:
        shown = self._file.relative_to(Path.cwd()) if self._file.is_relative_to(Path.cwd()) else self._file
        self._out.print()
        tell(self._out, say("learn-edit", path=str(shown)), style="bold")
        tell(self._out, say("learn-keys"), style="dim")


async def _quit_on_signal(send: MemoryObjectSendStream[str]) -> None:
    with anyio.open_signal_receiver(signal.SIGTERM, signal.SIGHUP, signal.SIGINT) as signals:
        async for _ in signals:
            send.send_nowait(keys.QUIT)
