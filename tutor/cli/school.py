"""`quantum-tutor school`."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
import click

from curriculum.catalogue import say
from tutor.cli.frame import Group, option, print_json, settings, wants_json
from tutor.school.address import DEFAULT_PORT
from tutor.storage.storage import Storage

T = TypeVar("T")


@click.group(cls=Group)
def school() -> None:
    # The database and its backups hold everyone's work and password hashes.
    os.umask(0o077)


@school.command(help_key="serve-school")
@option("--host", metavar="HOST", default="127.0.0.1")
@option("--port", metavar="N", type=click.IntRange(0, 65535), default=DEFAULT_PORT, help_key="public-port")
@option("--url", metavar="PUBLIC_URL")
@option("--hardware-runs", metavar="N", type=click.IntRange(0), default=0)
def serve(host: str, port: int, url: str | None, hardware_runs: int) -> None:
    from tutor.school import serving

    arguments = settings(), host, port, url, hardware_runs, click.echo
    anyio.run(serving.serve, *arguments, backend_options={"use_uvloop": sys.platform != "win32"})


@school.command()
@click.argument("emails", metavar="EMAIL...", nargs=-1, required=True)
@option("--class", "class_name", metavar="NAME")
@option("--teacher", is_flag=True)
@option("--time-zone", metavar="ZONE", default="UTC")
@option("--url", metavar="PUBLIC_URL")
def invite(emails: tuple[str, ...], class_name: str | None, teacher: bool, time_zone: str, url: str | None) -> None:
    from tutor.school import operating

    links = _with_storage(
        lambda storage: operating.invite(
            storage, emails, "teacher" if teacher else "learner", class_name, time_zone, url
        )
    )
    if wants_json():
        print_json({"invitations": [{"email": email, "link": link} for email, link in links.items()]})
    else:
        click.echo("\n".join(f"{email}\t{link}" for email, link in links.items()))


@school.command()
@click.argument("email")
def token(email: str) -> None:
    from tutor.school import operating

    _print("token", _with_storage(lambda storage: operating.personal_token(storage, email)))


@school.command()
@click.argument("class_name", metavar="CLASS")
def grades(class_name: str) -> None:
    from tutor.school import operating

    sheet = _with_storage(lambda storage: operating.grades(storage, class_name))
    _print("csv", "\n".join(sheet.splitlines()))


@school.command(help_key="erase-person")
@click.argument("email")
@option("--yes", is_flag=True)
def erase(email: str, yes: bool) -> None:
    from tutor.school import operating

    erased = _with_storage(lambda storage: operating.erase(storage, email, confirmed=yes))
    _print("message", say("school-erased", email=erased))


@school.command("move-to-postgres")
def move_to_postgres() -> None:
    from tutor.school import moving

    _print("message", anyio.run(moving.move_to_postgres, settings()))


def _print(field: str, text: str) -> None:
    if wants_json():
        print_json({field: text})
    else:
        click.echo(text)


def _with_storage(work: Callable[[Storage], Awaitable[T]]) -> T:
    from tutor.school.wiring import opened_storage

    async def opened() -> T:
        async with opened_storage(settings()) as storage:
            return await work(storage)

    return anyio.run(opened)
