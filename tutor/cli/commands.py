"""The commands about lessons and circuits, and those that stay running."""

import re
import sys
from functools import partial
from pathlib import Path
from typing import Any, get_args

import anyio
import click

from curriculum.catalogue import say
from curriculum.course import CORE
from tutor import lifetime, replies
from tutor.caller import Caller
from tutor.cli.calling import called, inputs_option, run_tool, shown
from tutor.cli.files import read_circuit
from tutor.cli.frame import Command, option, settings, wants_json, with_services
from tutor.storage.courses import Courses
from tutor.usecases.progress import get_progress
from tutor.usecases.reading.reference import PAGES, reference_page
from tutor.usecases.services import Services
from workers.messages.pictures import View
from workers.refusal import Refusal, Reply
from workers.syntax import is_python


@click.command(cls=Command)
def serve() -> None:
    from tutor.server import stdio

    chosen = settings()
    face = partial(stdio.serve, caller=Caller(chosen.learner, chosen.lang, syntax=chosen.syntax))
    # A call waits some thirty times for a thread or a pipe, and uvloop wakes sooner than asyncio's own loop.
    anyio.run(lifetime.run_until_stopped, chosen, face, backend_options={"use_uvloop": sys.platform != "win32"})


@click.command(cls=Command)
def worker() -> None:
    from tutor.school.wiring import worker_services

    chosen = settings()

    async def idle(_: Services) -> None:
        click.echo(say("cli-worker", path=str(chosen.store_file or "PostgreSQL")), err=True)
        await anyio.sleep_forever()

    anyio.run(lifetime.run_until_stopped, chosen, idle, worker_services)


@click.command(cls=Command)
@click.argument("exercise", required=False)
@option("--course", default=CORE)
@option("--folder", type=Path, default=Path("quantum-tutor"))
def learn(exercise: str | None, course: str, folder: Path) -> None:
    from tutor.cli.learning.session import Session

    with_services(lambda services, caller: Session(services, caller, folder).run(course, exercise), long_lived=True)


@click.command(cls=Command)
@click.argument("module", required=False)
@click.argument("lesson_id", metavar="[LESSON]", type=int, required=False)
@option("--course", default=CORE)
def lesson(module: str | None, lesson_id: int | None, course: str) -> int:
    # As a heading or an exercise's id writes it.
    if lesson_id is None and (both := re.fullmatch(r"(\d+)[-.](\d{1,9})(-\w+)?", module or "")):
        module, lesson_id = both[1], int(both[2])

    async def fetched(services: Services, caller: Caller) -> Reply:
        module_id = (await get_progress(services, caller, course)).current_module if module is None else module
        return await called(services, caller, "get_lesson", module_id=module_id, lesson_id=lesson_id, course=course)

    return shown(with_services(fetched))


@click.command(cls=Command)
@click.argument("exercise")
@click.argument("file")
@option("--backend", metavar="local|noisy")
@inputs_option
def check(exercise: str, file: str, **arguments: Any) -> int:
    return run_tool("check_exercise", exercise_id=exercise, circuit=read_circuit(file), **arguments)


@click.command(cls=Command)
@click.argument("exercise")
def hint(exercise: str) -> int:
    return run_tool("get_hint", exercise_id=exercise)


@click.command(cls=Command)
@click.argument("exercise")
def solution(exercise: str) -> int:
    return run_tool("get_solution", exercise_id=exercise)


@click.command(cls=Command)
@option("--course")
def progress(course: str | None) -> int:
    return run_tool("get_progress", course=course)


@click.command(cls=Command)
@click.argument("file")
@option("--shots", metavar="N")
@option("--backend", metavar="local|noisy")
@option("--seed", metavar="N")
@option("--statevector", "--return-statevector", "return_statevector", is_flag=True)
@option("--wait", "--wait-seconds", "wait_seconds", metavar="SECONDS", default=str(10**9))
@inputs_option
def run(file: str, **arguments: Any) -> int:
    return run_tool("run_circuit", circuit=read_circuit(file), **arguments)


@click.command(cls=Command)
@click.argument("file")
def validate(file: str) -> int:
    return run_tool("validate_circuit", circuit=read_circuit(file))


@click.command(cls=Command)
@click.argument("file")
@option("--counts", metavar="COUNTS")
@option("--initial-state", metavar="KET")
@inputs_option
def explain(file: str, **arguments: Any) -> int:
    return run_tool("explain_result", circuit=read_circuit(file), **arguments)


@click.command(cls=Command)
@click.argument("file")
@click.argument("other")
@inputs_option
def compare(file: str, other: str, **arguments: Any) -> int:
    return run_tool("compare_circuits", circuit=read_circuit(file), other=read_circuit(other), **arguments)


@click.command(cls=Command)
@click.argument("file")
@option("--to", metavar="openqasm3|qiskit")
def convert(file: str, to: str | None) -> int:
    circuit = read_circuit(file)
    return run_tool("convert_circuit", circuit=circuit, to=to or ("openqasm3" if is_python(circuit) else "qiskit"))


@click.command(cls=Command)
@click.argument("file")
@option("--view", metavar="|".join(get_args(View)), default="circuit")
@option("--format", "kind", metavar="text|png|svg")
@option("--output", "-o", type=Path)
@option("--initial-state", metavar="KET")
@inputs_option
def visualize(file: str, kind: str | None, output: Path | None, **arguments: Any) -> int:
    from base64 import b64decode

    from tutor.files import write_whole

    kind = kind or {".png": "png", ".svg": "svg"}.get(output.suffix.lower() if output else "", "text")
    if kind == "png" and not output:
        raise Refusal("invalid_argument", say("cli-png-needs-file"))
    circuit = read_circuit(file)
    drawing = with_services(
        lambda services, caller: called(services, caller, "visualize", circuit=circuit, format=kind, **arguments)
    )
    assert isinstance(drawing, replies.Drawing)
    if output:
        try:
            write_whole(output, b64decode(drawing.png) if drawing.png else (drawing.drawing or "").encode())
        except OSError as error:
            raise Refusal(
                "storage_error", say("admin-cannot-write", path=str(output), cause=error.strerror or "")
            ) from None
        drawing.drawing = drawing.drawing if wants_json() else say("cli-picture-written", path=str(output))
    return shown(drawing)


@click.command(cls=Command)
@click.argument("page", type=click.Choice(PAGES))
def reference(page: str) -> None:
    from tutor.cli.display.render import console, prose

    console().print(prose(reference_page(Courses(settings().courses), page)))


COMMANDS = [
    learn,
    lesson,
    check,
    hint,
    solution,
    progress,
    run,
    validate,
    explain,
    compare,
    convert,
    visualize,
    reference,
    serve,
    worker,
]
