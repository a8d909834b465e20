"""`quantum-tutor course`."""

from pathlib import Path

import click

from curriculum.catalogue import say
from curriculum.documents import Fault
from curriculum.loading import BUILT_IN
from tutor.caller import Caller
from tutor.cli.frame import DONE, FAILED, Group, option, print_json, settings, wants_json, with_services
from tutor.usecases.services import Services


@click.group(cls=Group)
def course() -> None:
    pass


@course.command()
@click.argument("path", type=Path)
def new(path: Path) -> None:
    from tutor.usecases.authoring import new_course

    settings()
    name = new_course(path)
    if wants_json():
        print_json({"id": name, "path": str(path)})
    else:
        click.echo(say("admin-course-written", path=str(path), id=name))


@course.command(help_key="course-check")
@click.argument("path", type=Path, required=False)
def check(path: Path | None) -> int:
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    from tutor.cli.display.render import console, tell
    from tutor.usecases.authoring import check_courses

    paths = [path] if path else [*BUILT_IN.values()]
    aside = console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=aside, transient=True, disable=not aside.is_terminal) as bar:
        task = bar.add_task("", total=None)

        def report(done: int, total: int, label: str) -> None:
            bar.update(task, completed=done, total=total, description=label)
            if not aside.is_terminal:
                tell(aside, f"{done + 1}/{total} {label}")

        found = with_services(
            lambda services, _: check_courses(
                paths, services.storage.courses.offer().courses, services.children, report
            )
        )
    if wants_json():
        print_json(found.plain())
    elif found.ok and found.unproved:
        tell(console(), say("lint-unproved", ids=", ".join(found.unproved)), style="yellow")
    elif found.ok:
        tell(console(), say("admin-course-sound", count=found.exercises, names=", ".join(found.courses)), style="green")
    else:
        tell(console(), *(str(Fault(Path(each.file), each.message, each.line, each.place)) for each in found.faults))
        tell(console(), say("admin-course-faults", count=len(found.faults)), style="bold red")
    return DONE if found.ok else FAILED


@course.command()
@click.argument("paths", metavar="PATH", type=Path, nargs=-1, required=True)
@option("--show", metavar="N", type=click.IntRange(0), default=2)
def questions(paths: tuple[Path, ...], show: int) -> int:
    from tutor.usecases.questions.preview import QuestionPreviews, preview_questions

    async def previewed(services: Services, caller: Caller) -> list[QuestionPreviews]:
        return [await preview_questions(services, caller, path, show) for path in paths]

    previews = with_services(previewed)
    lines = [line for each in previews for line in each.lines]
    faults = [fault for each in previews for fault in each.faults]
    if wants_json():
        print_json({"lines": lines, "faults": faults})
    else:
        click.echo(
            "\n".join([*lines, *(faults or [say("question-preview-sound" if lines else "question-preview-none")])])
        )
    return FAILED if faults else DONE
