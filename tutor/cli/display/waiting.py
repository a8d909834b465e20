"""A live line while a job takes its time."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import click

from curriculum.catalogue import say
from tutor.replies import JobView
from tutor.usecases.jobs import on_wait

if TYPE_CHECKING:
    from rich.status import Status


@contextmanager
def live_waits() -> Iterator[None]:
    status: Status | None = None
    awaited: JobView | None = None

    async def report(seconds: float, job: JobView) -> None:
        from rich.text import Text

        from tutor.cli.display.render import console

        nonlocal status, awaited
        awaited = job
        stage = job.message if job.kind == "hardware" else None
        line = Text(say("cli-waiting", seconds=round(seconds), stage=stage or say("cli-simulating")))
        status = status or shown.enter_context(console(stderr=True).status(line))
        status.update(line)

    token = on_wait.set(report)
    try:
        with ExitStack() as shown:
            yield
    except (KeyboardInterrupt, asyncio.CancelledError):
        if awaited:
            click.echo(say("cli-job-goes-on", id=awaited.job_id), err=True)
        raise
    finally:
        on_wait.reset(token)
