"""Calling a tool from a command, and showing its reply."""

from typing import Any, TypeVar

import click

from tutor import replies
from tutor.caller import Caller
from tutor.cli.display.waiting import live_waits
from tutor.cli.frame import DONE, FAILED, option, print_json, wants_json, with_services
from tutor.tools import TOOLS
from tutor.usecases.services import Services
from workers.messages.circuits import Validation
from workers.refusal import Reply

Function = TypeVar("Function")


def _named_values(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> dict[str, str] | None:
    if any("=" not in each for each in given):
        raise click.BadParameter("NAME=VALUE")
    return {name.strip(): value for name, _, value in (each.partition("=") for each in given)} or None


def inputs_option(command: Function) -> Function:
    return option("--input", "inputs", metavar="NAME=VALUE", multiple=True, callback=_named_values)(command)


async def called(services: Services, caller: Caller, tool: str, **arguments: Any) -> Reply:
    with live_waits():
        return await TOOLS[tool].call(services, caller, arguments)


def run_tool(tool: str, **arguments: Any) -> int:
    """Gives the exit status."""
    return shown(with_services(lambda services, caller: called(services, caller, tool, **arguments)))


def shown(reply: Reply) -> int:
    if wants_json():
        print_json(reply.plain())
    else:
        from tutor.cli.display.render import console, show

        show(reply, console())
    match reply:
        case replies.CheckResult(passed=False | None) | replies.HardwareResult(check=replies.CheckResult(passed=False)):
            return FAILED
        case Validation(valid=False) | replies.JobReply(status="failed") | replies.Account(usable=False):
            return FAILED
    return DONE
