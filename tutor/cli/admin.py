"""`quantum-tutor admin`."""

import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from curriculum.catalogue import say
from curriculum.course import CORE
from tutor.caller import Caller
from tutor.cli.calling import shown
from tutor.cli.frame import DONE, FAILED, Group, is_given, option, print_json, settings, wants_json, with_services
from tutor.storage.storage import Storage
from workers.refusal import Refusal, quoted

T = TypeVar("T")


def _with_storage(work: Callable[[Storage, Caller], Awaitable[T]]) -> T:
    return with_services(lambda services, caller: work(services.storage, caller))


@click.group(cls=Group)
def admin() -> None:
    pass


@admin.command()
def log() -> None:
    from tutor.admin.log import as_line, whole_log

    as_json, one_learner = wants_json(), is_given("learner")

    async def listed(storage: Storage, caller: Caller) -> None:
        async for event in whole_log(storage.store, caller.learner if one_learner else None):
            if as_json:
                print_json(as_line(event))
            else:
                about = (
                    event.data.get(key)
                    for key in ("exercise_id", "course", "module", "job_id")
                    if key != "course" or "exercise_id" not in event.data
                )
                words = (f"{event.position:>6}", event.time[:19], event.stream, event.type, *filter(None, about))
                click.echo("  ".join(map(quoted, words)))

    _with_storage(listed)


@admin.command()
@option("--until", metavar="POSITION", type=click.IntRange(0, 2**62))
@option("--course", default=CORE)
def replay(until: int | None, course: str) -> int:
    from tutor.admin import log

    if until is None:
        return shown(_with_storage(partial(log.replay, course=course)))
    return shown(_with_storage(partial(log.progress_until, position=until, course=course)))


@admin.command()
@option("--module", metavar="N", type=int)
@option("--course")
@option("--yes", "-y", is_flag=True)
def reset(module: int | None, course: str | None, yes: bool) -> int:
    from tutor.admin import log

    if not yes:
        if not sys.stdin.isatty():
            raise Refusal("invalid_argument", say("admin-reset-unconfirmed"))
        key = "admin-ask-module" if module is not None else "admin-ask-course" if course else "admin-ask-all"
        question = say(key, name=settings().learner, module=module or 0, course=quoted(course or CORE))
        reply = click.prompt(question, default="", show_default=False, prompt_suffix=" ", err=True)
        if reply.strip().lower() not in ("o", "oui", "y", "yes"):
            raise Refusal("invalid_argument", say("admin-reset-declined"))
    progress = _with_storage(partial(log.reset, course_name=course, module_id=module))
    click.echo(say("admin-reset-done"), err=True)
    return shown(progress)


@admin.command("undo-reset")
def undo_reset() -> int:
    from tutor.admin import log

    return shown(_with_storage(log.undo_reset))


@admin.command()
@option("--course")
@option("--csv", "as_csv", is_flag=True)
def learners(course: str | None, as_csv: bool) -> None:
    from tutor.admin.classroom import classroom, classroom_csv
    from tutor.cli.display.render import console, table, tell

    if as_csv:
        if wants_json():
            raise Refusal("invalid_argument", say("gathering-csv-or-json"))
        click.echo(_with_storage(lambda storage, _: classroom_csv(storage, course)), nl=False)
        return
    room = _with_storage(lambda storage, _: classroom(storage, course))
    if wants_json():
        print_json(room.plain())
        return
    out = console()
    if not room.learners:
        tell(out, say("admin-no-learners"))
        return
    standings = [
        (
            each.name,
            "\n".join(
                f"{one.id} {one.exercises_solved}/{one.total_exercises}"
                for one in each.courses
                if one.id == room.course or (one.exercises_solved and not course)
            ),
            f"{each.current_module}-{each.current_lesson}",
            each.failures,
            each.last_active[:10],
        )
        for each in room.learners
    ]
    out.print(table(say("admin-learner-columns").split("|"), standings))
    if room.most_failed:
        rows = [(each.exercise_id, each.failures, each.learners, each.commonest_diagnosis) for each in room.most_failed]
        out.print("", table(say("admin-failure-columns").split("|"), rows))


@admin.command()
@option("--mend", is_flag=True)
def verify(mend: bool) -> int:
    from tutor.admin import verify

    found = _with_storage(verify.mend if mend else verify.verify)
    if wants_json():
        print_json(found.plain())
    else:
        click.echo("\n".join(found.faults) or say("admin-verified", count=found.events))
    return DONE if found.ok else FAILED


@admin.command()
@click.argument("file", type=Path)
@option("--only", metavar="NAME")
def export(file: Path, only: str | None) -> int:
    from tutor.admin import transfer

    return shown(_with_storage(lambda storage, _: transfer.export(storage, file, only)))


@admin.command("import")
@click.argument("files", metavar="FILE...", type=Path, nargs=-1, required=True)
@option("--as", "name", metavar="NAME")
def import_(files: tuple[Path, ...], name: str | None) -> int:
    from tutor.admin import gathering, transfer

    if len(files) == 1:
        return shown(_with_storage(lambda storage, _: transfer.import_(storage, files[0], name)))
    if name is not None:
        raise Refusal("invalid_argument", say("gathering-one-name"))
    gathered = _with_storage(lambda storage, _: gathering.import_all(storage, files))
    shown(gathered)
    return FAILED if gathered.refused else DONE


@admin.command()
@option("--dry-run", is_flag=True, help_key="dry-regrade")
def regrade(dry_run: bool) -> int:
    from tutor.admin import regrade

    only = settings().learner if is_given("learner") else None
    return shown(
        with_services(lambda services, _: regrade.regrade(services.storage, services.children, only, dry_run=dry_run))
    )


@admin.command()
@option("--yes", "-y", is_flag=True)
def erase(yes: bool) -> int:
    from tutor.admin import erase

    if not is_given("learner"):
        raise Refusal("invalid_argument", say("gathering-erase-whom"))
    return shown(_with_storage(lambda storage, caller: erase.erase(storage, caller.learner, confirmed=yes)))


@admin.command()
@click.argument("file", type=Path, required=False)
def restore(file: Path | None) -> int:
    from tutor.admin import restore

    return shown(_with_storage(lambda storage, _: restore.restore(storage, file)))


@admin.command()
@click.argument("old")
@click.argument("new")
@option("--merge", is_flag=True)
def move(old: str, new: str, merge: bool) -> int:
    from tutor.admin import move

    return shown(_with_storage(lambda storage, _: move.move(storage, old, new, merge)))
