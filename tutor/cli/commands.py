"""Each tool as a command, and the three commands that stay running."""

import re
import sys
from pathlib import Path
from typing import Any, get_args

import anyio
import click

from curriculum.catalogue import say
from curriculum.course import CORE
from eventstore.records import OPEN
from tutor import lifetime, replies
from tutor.app import App
from tutor.cli.frame import DONE, FAILED, Command, option, print_json, settings, wants_json, with_app
from tutor.tools import TOOLS
from tutor.usecases.circuits import answer
from tutor.usecases.reference import PAGES, reference_page
from workers import limits
from workers.messages.pictures import View
from workers.refusal import Refusal, Reply

_HAND_OVER_SECONDS = 60
_LOOK_SECONDS = 15


def read_circuit(file: str | Path) -> str:
    """Bytes that are not UTF-8 are harmless in a comment, and a placed error anywhere else."""
    try:
        with click.open_file(file, encoding="utf-8-sig", errors="replace") as text:
            return str(text.read(limits.SOURCE_BYTES + 1))
    except OSError as error:
        raise Refusal(
            "invalid_argument", say("argument-unreadable", path=str(file), cause=error.strerror or "")
        ) from None


async def _called(app: App, tool: str, **arguments: Any) -> Reply:
    from tutor.cli.waiting import live_waits

    with live_waits():
        return await TOOLS[tool].call(app, arguments)


def shown(reply: Reply) -> int:
    if wants_json():
        print_json(reply.plain())
    else:
        from tutor.cli.render import console, show

        show(reply, console())
    match reply:
        case replies.CheckResult(passed=False | None) | replies.HardwareResult(check=replies.CheckResult(passed=False)):
            return FAILED
        case replies.Validation(valid=False) | replies.JobReply(status="failed") | replies.Account(usable=False):
            return FAILED
    return DONE


def _tool(tool: str, **arguments: Any) -> int:
    return shown(with_app(lambda app: _called(app, tool, **arguments)))


@click.command(cls=Command)
def serve() -> None:
    # A call waits some thirty times for a thread or a pipe, and uvloop wakes sooner than asyncio's own loop.
    anyio.run(lifetime.stay, settings(), lifetime.serve, backend_options={"use_uvloop": sys.platform != "win32"})


@click.command(cls=Command)
def worker() -> None:
    chosen = settings()

    async def idle(app: App) -> None:
        click.echo(say("cli-worker", path=str(chosen.database)), err=True)
        await anyio.sleep_forever()

    anyio.run(lifetime.stay, chosen, idle)


@click.command(cls=Command)
@click.argument("exercise", required=False)
@option("--course", default=CORE)
@option("--folder", type=Path, default=Path("quantum-tutor"))
def learn(exercise: str | None, course: str, folder: Path) -> None:
    from tutor.cli.learn import Session

    with_app(lambda app: Session(app, folder).run(course, exercise), stays=True)


@click.command(cls=Command)
@click.argument("module", required=False)
@click.argument("lesson_id", metavar="[LESSON]", type=int, required=False)
@option("--course", default=CORE)
def lesson(module: str | None, lesson_id: int | None, course: str) -> int:
    # As a heading or an exercise's id writes it.
    if lesson_id is None and (both := re.fullmatch(r"(\d+)[-.](\d{1,9})(-\w+)?", module or "")):
        module, lesson_id = both[1], int(both[2])

    async def fetched(app: App) -> Reply:
        module_id = (await app.study.get_progress(course)).current_module if module is None else module
        return await _called(app, "get_lesson", module_id=module_id, lesson_id=lesson_id, course=course)

    return shown(with_app(fetched))


@click.command(cls=Command)
@click.argument("exercise")
@click.argument("file")
@option("--backend", metavar="local|noisy")
def check(exercise: str, file: str, backend: str | None) -> int:
    return _tool("check_exercise", exercise_id=exercise, circuit=read_circuit(file), backend=backend)


@click.command(cls=Command)
@click.argument("exercise")
def hint(exercise: str) -> int:
    return _tool("get_hint", exercise_id=exercise)


@click.command(cls=Command)
@click.argument("exercise")
def solution(exercise: str) -> int:
    return _tool("get_solution", exercise_id=exercise)


@click.command(cls=Command)
@option("--course")
def progress(course: str | None) -> int:
    return _tool("get_progress", course=course)


@click.command(cls=Command)
@click.argument("file")
@option("--shots", metavar="N")
@option("--backend", metavar="local|noisy")
@option("--seed", metavar="N")
@option("--statevector", "--return-statevector", "return_statevector", is_flag=True)
@option("--wait", "--wait-seconds", "wait_seconds", metavar="SECONDS", default=str(10**9))
def run(file: str, **arguments: Any) -> int:
    return _tool("run_circuit", circuit=read_circuit(file), **arguments)


@click.command(cls=Command)
@click.argument("file")
def validate(file: str) -> int:
    return _tool("validate_circuit", circuit=read_circuit(file))


@click.command(cls=Command)
@click.argument("file")
@option("--counts", metavar="JSON")
def explain(file: str, counts: str | None) -> int:
    return _tool("explain_result", circuit=read_circuit(file), counts=counts)


@click.command(cls=Command)
@click.argument("file")
@option("--view", metavar="|".join(get_args(View)), default="circuit")
@option("--format", "kind", metavar="text|png|svg")
@option("--output", "-o", type=Path)
def visualize(file: str, view: str, kind: str | None, output: Path | None) -> int:
    from base64 import b64decode

    kind = kind or {".png": "png", ".svg": "svg"}.get(output.suffix.lower() if output else "", "text")
    if kind == "png" and not output:
        raise Refusal("invalid_argument", say("cli-png-needs-file"))
    circuit = read_circuit(file)
    drawing = with_app(lambda app: _called(app, "visualize", circuit=circuit, view=view, format=kind))
    assert isinstance(drawing, replies.Drawing)
    if output:
        try:
            output.write_bytes(b64decode(drawing.png) if drawing.png else (drawing.drawing or "").encode())
        except OSError as error:
            raise Refusal(
                "storage_error", say("admin-cannot-write", path=str(output), cause=error.strerror or "")
            ) from None
        drawing.drawing = drawing.drawing if wants_json() else say("cli-picture-written", path=str(output))
    return shown(drawing)


@click.command(cls=Command)
@click.argument("page", type=click.Choice(PAGES))
def reference(page: str) -> None:
    from tutor.cli.render import console, prose
    from tutor.storage.courses import Courses

    console().print(prose(reference_page(Courses(settings().courses).shelf, page)))


@click.command(cls=Command)
def backends() -> int:
    return _tool("list_backends")


@click.command(cls=Command)
def account() -> int:
    return shown(with_app(lambda app: app.hardware.account()))


@click.command(cls=Command)
@click.argument("file")
@option("--device", "--backend", "backend", metavar="NAME")
@option("--shots", metavar="N")
@option("--exercise", "exercise_id", metavar="ID")
@option("--wait", "wait", metavar="SECONDS", type=click.FloatRange(0), default=0)
def hardware(file: str, wait: float, **arguments: Any) -> int:
    from tutor.cli.waiting import live_waits

    circuit = read_circuit(file)

    async def handed_over(app: App) -> Reply:
        reply = await _called(app, "run_on_hardware", circuit=circuit, **arguments)
        assert isinstance(reply, replies.HardwareResult)
        if reply.check and not reply.check.passed:
            return reply
        # No server may be running: stay until IBM has the job.
        with live_waits():
            deadline = anyio.current_time() + wait
            job = await app.jobs.follow(reply.job_id, _HAND_OVER_SECONDS, lambda job: job.remote_id)
            job = await app.jobs.get_job(job.job_id, max(0, deadline - anyio.current_time()))
        return answer(job, replies.HardwareResult).model_copy(
            update={"check": reply.check, "remote_job_id": job.remote_job_id}
        )

    return shown(with_app(handed_over))


@click.command(cls=Command)
@click.argument("job_id")
@option("--wait", "--wait-seconds", "wait", metavar="SECONDS", type=click.FloatRange(0))
def job(job_id: str, wait: float | None) -> int:
    from tutor.cli.waiting import live_waits

    async def looked_up(app: App) -> Reply:
        deadline = anyio.current_time() + (_LOOK_SECONDS if wait is None else wait)
        found = await app.jobs.get_job(job_id)
        # No server may be running: give the job a moment of work.
        if found.kind == "hardware" and found.status in OPEN and wait != 0:
            with live_waits():
                found = await app.jobs.look_afresh(job_id, _HAND_OVER_SECONDS)
            if wait is None:
                return found
        return await _called(app, "get_job", job_id=job_id, wait_seconds=max(0, deadline - anyio.current_time()))

    return shown(with_app(looked_up))


@click.command(cls=Command)
@option("--status", metavar="STATUS")
@option("--limit", metavar="N")
def jobs(**arguments: Any) -> int:
    return _tool("list_jobs", **arguments)


@click.command(cls=Command)
@click.argument("job_id")
def cancel(job_id: str) -> int:
    async def cancelled(app: App) -> Reply:
        found = await _called(app, "cancel_job", job_id=job_id)
        assert isinstance(found, replies.JobView)
        # No server may be running: stay until IBM has been told.
        return await app.jobs.look_afresh(job_id, _HAND_OVER_SECONDS) if found.status in OPEN else found

    shown(with_app(cancelled))
    return DONE


COMMANDS = [
    *(learn, lesson, check, hint, solution, progress, run, validate, explain, visualize, reference),
    *(backends, account, hardware, job, jobs, cancel, serve, worker),
]
