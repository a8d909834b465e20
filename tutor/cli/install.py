"""`quantum-tutor setup` and `quantum-tutor doctor`."""

import anyio
import click

from curriculum.catalogue import say
from tutor.cli.frame import DONE, FAILED, REFUSED, Command, is_given, print_json, settings, wants_json
from tutor.settings import Settings
from workers.refusal import Json, Refusal

_MARKS = {"ok": ("✔", "green"), "note": ("•", ""), "problem": ("✘", "red")}


@click.command(cls=Command)
@click.argument("names", nargs=-1, type=click.Choice(["claude-desktop", "claude-code", "vscode"]))
def setup(names: tuple[str, ...]) -> int:
    from tutor.cli.display.render import console, tell
    from tutor.install.clients import known_clients
    from tutor.install.setup import add_server

    flags, known = _flags_to_pass(settings()), known_clients()
    clients = [known[name] for name in names] or [client for client in known.values() if client.installed]
    if not clients:
        raise Refusal("invalid_argument", say("install-no-client"))
    results: list[Json] = []
    for client in clients:
        try:
            results.append(add_server(client, flags).plain())
        except Refusal as refusal:
            # One client's broken file does not keep the others waiting.
            if len(clients) == 1:
                raise
            results.append({"client": client.title, "path": str(client.file), "changed": False, **refusal.plain()})
    if wants_json():
        print_json({"clients": results})
    else:
        for result in results:
            tell(console(), result["message"], style="red" if "code" in result else "")
    return REFUSED if any("code" in result for result in results) else DONE


def _flags_to_pass(chosen: Settings) -> dict[str, list[str]]:
    """The settings given here, so that the chat finds the same progress as this terminal."""
    on_the_line = click.get_current_context().meta
    flags: dict[str, list[str]] = {}
    for name in ("home", "lang", "syntax", "learner", "courses", "unlock_all", "allow_paid"):
        # Leave to spend money is passed on only when asked for in so many words.
        given = name in on_the_line if name == "allow_paid" else is_given(name)
        if given and (value := getattr(chosen, name)):
            values = () if value is True else value if isinstance(value, tuple) else (value,)
            flags[f"--{name.replace('_', '-')}"] = [str(each) for each in values]
    return flags


@click.command(cls=Command)
def doctor() -> int:
    from tutor.cli.display.render import console, tell
    from tutor.install.doctor import Check, examine

    async def examined(chosen: Settings, as_json: bool) -> list[Check]:
        checks = []
        async for check in examine(chosen):
            checks.append(check)
            if not as_json:
                mark, style = _MARKS[check.status]
                tell(console(), f"{mark} {check.message}", style=style)
        return checks

    checks = anyio.run(examined, settings(), wants_json())
    ok = all(check.status != "problem" for check in checks)
    if wants_json():
        print_json({"ok": ok, "checks": [check.plain() for check in checks]})
    return DONE if ok else FAILED
