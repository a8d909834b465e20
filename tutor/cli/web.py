"""The commands of the page."""

import os
import sys
import threading

import anyio
import click

from curriculum.catalogue import say
from tutor import lifetime
from tutor.caller import Caller
from tutor.cli.calling import called
from tutor.cli.files import read_circuit
from tutor.cli.frame import DONE, FAILED, Command, option, print_json, settings, with_services
from tutor.failures import storage_refusals
from tutor.usecases.services import Services


@click.command(cls=Command)
@option("--port", metavar="N", type=click.IntRange(0, 65535))
@option("--no-browser", is_flag=True)
def web(port: int | None, no_browser: bool) -> None:
    from tutor.web.personal import Keys, listen, personal_app
    from tutor.web.serving import serve_on

    chosen = settings()
    with storage_refusals(chosen.store_file):
        keys = Keys.of(chosen.web_key(chosen.learner))
    listener = listen(port)
    bound: int = listener.getsockname()[1]
    address = f"http://127.0.0.1:{bound}/?token={keys.token}"

    async def face(services: Services) -> None:
        services.children.warm()
        click.echo(say("web-ready", address=address))
        click.echo(say("web-stop"))
        if not no_browser:
            _open_in_browser(address)
        await serve_on(
            listener, personal_app(services, Caller(chosen.learner, chosen.lang, syntax=chosen.syntax), keys, bound)
        )

    anyio.run(lifetime.run_until_stopped, chosen, face, backend_options={"use_uvloop": sys.platform != "win32"})


@click.command(cls=Command)
@click.argument("file")
@option("--step", metavar="N")
def preview(file: str, step: str | None) -> int:
    circuit = read_circuit(file)
    result = with_services(
        lambda services, caller: called(services, caller, "preview_circuit", circuit=circuit, step=step)
    ).plain()
    print_json(result)
    return DONE if result["valid"] else FAILED


def _open_in_browser(address: str) -> None:
    import webbrowser

    # With no screen, a text browser would take over the terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
