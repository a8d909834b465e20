"""What every command shares: settings as flags, help in the learner's language, refusals and exit status."""

import io
import json
import logging
import math
import os
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import click

from curriculum.catalogue import LANGUAGES, Language, percent, say, speaking
from tutor.app import open_services, personal_storage
from tutor.caller import Caller
from tutor.cli.head_start import HeadStart
from tutor.failures import storage_refusals
from tutor.settings import DEFAULT_LEARNER, Settings, learner_name
from tutor.usecases.services import Services
from workers.refusal import Refusal, quoted
from workers.syntax import CourseSyntax

T = TypeVar("T")

DONE, FAILED, REFUSED, INTERRUPTED = 0, 1, 2, 130

_PREFIX = "QUANTUM_TUTOR_"


class Option(click.Option):
    """Its help is `help-option-<name>`, looked up only when shown: `serve` must start without a catalogue."""

    def __init__(self, *args: Any, help_key: str | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self._help_key = f"help-option-{help_key or self.opts[0].lstrip('-')}"

    def get_help_record(self, ctx: click.Context) -> tuple[str, str] | None:
        self.help = say(self._help_key)
        return super().get_help_record(ctx)


class _Formatter(click.HelpFormatter):
    def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
        super().write_usage(prog, args, say("help-usage") + " ")

    def write_heading(self, heading: str) -> None:
        self.write(say(f"help-heading-{heading.lower()}") + "\n")


class _Context(click.Context):
    formatter_class = _Formatter


class Command(click.Command):
    """Takes the settings wherever they stand on the line. Its help is `help-command-<name>`."""

    context_class = _Context

    def __init__(self, *args: Any, help_key: str | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self._help_key = f"help-command-{help_key or self.name}"
        shared: dict[str, Any] = {"expose_value": False, "callback": _remember, "default": None}
        self.params += [
            Option(["--json"], is_flag=True, **shared),
            Option(["--home"], metavar="PATH", **shared),
            Option(["--lang"], metavar="fr|en", **shared),
            Option(["--syntax"], metavar="openqasm|qiskit", **shared),
            Option(["--learner"], metavar="NAME", **shared),
            Option(["--courses"], metavar="PATHS", multiple=True, **shared),
            Option(["--unlock-all"], is_flag=True, **shared),
            Option(["--allow-paid"], is_flag=True, **shared),
        ]

    def get_short_help_str(self, limit: int = 45) -> str:
        return say(self._help_key).partition("\n")[0]

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        formatter.write_paragraph()
        formatter.write_text(say(self._help_key))

    def get_help_option(self, ctx: click.Context) -> click.Option:
        return Option(["--help", "-h"], is_flag=True, is_eager=True, expose_value=False, callback=_show_help)


class Group(Command, click.Group):
    command_class = Command

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


def option(*names: str, **attributes: Any) -> Callable[[T], T]:
    decorator: Callable[[Any], Any] = click.option(*names, cls=Option, **attributes)
    return decorator


def wants_json() -> bool:
    return bool(click.get_current_context().meta.get("json"))


def print_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False))


def is_given(setting: str) -> bool:
    """As a flag or as a variable, and not left to its default."""
    return setting in click.get_current_context().meta or bool(os.environ.get(_PREFIX + setting.upper()))


def settings() -> Settings:
    flags = click.get_current_context().meta

    def given(name: str) -> str | None:
        return str(flags[name]) if name in flags else os.environ.get(_PREFIX + name.upper()) or None

    def switch(name: str) -> bool:
        try:
            return bool(click.BOOL(given(name) or False))
        except click.BadParameter:
            raise Refusal("invalid_argument", say("argument-switch", name=_PREFIX + name.upper())) from None

    language, home, learner = _language(given("lang")), given("home"), given("learner")
    if language is None:
        raise Refusal("invalid_argument", say("argument-language", value=quoted(given("lang"))))
    folders = os.pathsep.join(flags.get("courses", [given("courses") or ""])).split(os.pathsep)
    return Settings(
        home=_path(home) if home else None,
        lang=language,
        learner=learner_name(DEFAULT_LEARNER if learner is None else learner),
        unlock_all=switch("unlock_all"),
        courses=tuple(_path(folder) for folder in folders if folder),
        allow_paid=switch("allow_paid"),
        syntax=_syntax(given("syntax")),
        database_url=(given("database_url") or "").strip() or None,
    )


def with_services(use_case: Callable[[Services, Caller], Awaitable[T]], *, long_lived: bool = False) -> T:
    """Someone at a terminal may wait as long as they ask."""
    chosen = settings()
    start: HeadStart = click.get_current_context().obj
    caller = Caller(chosen.learner, chosen.lang, longest_wait=math.inf, syntax=chosen.syntax)

    async def opened() -> T:
        with speaking(caller.language), storage_refusals(chosen.store_file):
            async with open_services(personal_storage(chosen), long_lived=long_lived) as services:
                if child := start.take_child():
                    services.children.warm(child)
                    _load_display()
                return await use_case(services, caller)

    return start.loop.run(opened())


def _load_display() -> None:
    """While the child is still starting, and not once its answer is there: Fluent, the language's numbers, and Rich."""
    percent(0)
    if not wants_json():
        import_module("tutor.cli.display.render")


def run(commands: Iterable[click.Command], words: Sequence[str], start: HeadStart) -> NoReturn:
    root = Group("quantum-tutor", commands=list(commands))
    root.params.append(Option(["--version"], is_flag=True, is_eager=True, expose_value=False, callback=_show_version))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    logging.basicConfig(format="%(message)s")
    # Help and mistakes on the line come before the line is understood.
    asked = [after for flag, after in pairwise(words) if flag == "--lang"]
    asked += [word.removeprefix("--lang=") for word in words if word.startswith("--lang=")]
    with speaking(_language(asked[-1] if asked else os.environ.get(_PREFIX + "LANG")) or "fr"):
        try:
            sys.exit(root.main(words or ["--help"], "quantum-tutor", standalone_mode=False, obj=start) or DONE)
        except click.exceptions.NoArgsIsHelpError as error:
            click.echo(error.ctx.get_help(), err=True)
        except click.UsageError as error:
            _refuse(Refusal("invalid_argument", _reworded(error)), as_json="--json" in words)
        except Refusal as refusal:
            _refuse(refusal, as_json="--json" in words)
        except click.Abort:
            sys.exit(INTERRUPTED)
    sys.exit(REFUSED)


def _refuse(refusal: Refusal, as_json: bool) -> None:
    from tutor.cli.display.render import console, show_refusal

    if as_json:
        print_json(refusal.plain())
    show_refusal(console(stderr=True), refusal)


def _reworded(error: click.UsageError) -> str:
    if isinstance(error, click.BadParameter) and error.param:
        name = error.param.opts[0] if isinstance(error.param, click.Option) else error.param.human_readable_name
        problem = say("help-missing" if isinstance(error, click.MissingParameter) else "help-invalid", name=name)
    elif isinstance(error, click.NoSuchOption):
        problem = say("help-no-such-option", name=quoted(error.option_name))
    else:
        problem = say("help-not-understood", detail=error.format_message())
    if not error.ctx:
        return problem
    return f"{problem}\n{error.ctx.get_usage()}\n{say('help-see', command=error.ctx.command_path)}"


def _language(given: str | None) -> Language | None:
    """`EN` and `en_GB.UTF-8` are `en`."""
    code = (given or "fr").strip().lower().replace("-", "_").partition("_")[0]
    return next((language for language in LANGUAGES if language == code), None)


def _syntax(given: str | None) -> CourseSyntax:
    name = (given or "openqasm").strip().lower()
    if name in ("qiskit", "python"):
        return "qiskit"
    if name not in ("openqasm", "openqasm3", "qasm"):
        raise Refusal("invalid_argument", say("argument-syntax", value=quoted(given)))
    return "openqasm"


def _path(given: str) -> Path:
    # A chat client's settings go through no shell.
    return Path(os.path.expanduser(given)).absolute()  # noqa: PTH111 (leaves an unknown ~name as it is)


def _remember(ctx: click.Context, parameter: click.Parameter, value: Any) -> None:
    if ctx.get_parameter_source(str(parameter.name)) is click.core.ParameterSource.COMMANDLINE:
        ctx.meta[str(parameter.name)] = value


def _show_help(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        click.echo(ctx.get_help())
        ctx.exit()


def _show_version(ctx: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        click.echo(version("quantum-tutor"))
        ctx.exit()
