"""Adds the server to a chat client's settings."""

import os
import shutil
import sys
import sysconfig
import time
from itertools import islice
from pathlib import Path

from curriculum.catalogue import say
from tutor.files import replacing, write_whole
from tutor.install import jsonc
from tutor.install.clients import SERVER_NAME, Client, Launch
from workers.refusal import Refusal, Reply

# The settings that an entry may hold.
_VALUED_FLAGS = ("--home", "--lang", "--syntax", "--learner", "--courses")
_SWITCHES = ("--unlock-all", "--allow-paid")
# They move our default folders, and a client does not pass them on by itself.
_FOLDER_VARIABLES = ("XDG_DATA_HOME", "XDG_CONFIG_HOME")


class ClientSetup(Reply):
    client: str
    path: str
    changed: bool
    backup: str | None = None
    message: str


def own_launch() -> Launch:
    """By its full path: a client does not have the terminal's PATH."""
    script = shutil.which(SERVER_NAME, path=sysconfig.get_path("scripts"))
    if script:
        return Launch(command=os.path.abspath(script), args=["serve"])  # noqa: PTH100 (a link is not followed)
    return Launch(command=sys.executable, args=["-P", "-m", "tutor", "serve"])


def add_server(client: Client, flags: dict[str, list[str]]) -> ClientSetup:
    """`flags` go to `serve`, each with its value if it has one. Those of an earlier entry stay, unless given again."""
    text, before = client.read()
    entry = before.model_dump(exclude_unset=True) if before else {}
    if client.names_transport:
        entry["type"] = "stdio"
    launch, flags = own_launch(), (_flags_of(before) if before else {}) | flags
    entry["command"] = launch.command
    entry["args"] = [*launch.args, *(word for flag, values in flags.items() for word in _words(flag, values))]
    if folders := {name: os.environ[name] for name in _FOLDER_VARIABLES if os.environ.get(name)}:
        entry["env"] = folders | entry.get("env", {})
    about = {"client": client.title, "path": str(client.file)}
    if before == Launch(**entry):
        return ClientSetup(
            client=client.title, path=str(client.file), changed=False, message=say("install-same", **about)
        )
    try:
        backup = _back_up(client.file)
        client.file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(client.file, jsonc.with_value(text, [client.servers_key, SERVER_NAME], entry).encode())
    except OSError as error:
        raise Refusal("storage_error", say("install-cannot-write", cause=error.strerror or "", **about)) from None
    message = say("install-added", **about)
    if backup:
        message += " " + say("install-backup", path=backup)
    return ClientSetup(client=client.title, path=str(client.file), changed=True, backup=backup, message=message)


def _flags_of(launch: Launch) -> dict[str, list[str]]:
    """Ours may stand on either side of `serve`, among those of a launcher such as `uv`."""
    flags: dict[str, list[str]] = {}
    words = iter(launch.args)
    for word in words:
        flag, *value = word.split("=", 1)
        if flag in _SWITCHES:
            flags[flag] = []
        elif flag in _VALUED_FLAGS:
            flags.setdefault(flag, []).extend(value or islice(words, 1))
    return flags


def _words(flag: str, values: list[str]) -> list[str]:
    return [word for value in values for word in (flag, value)] or [flag]


def _back_up(file: Path) -> str | None:
    """With the file's permissions, since it may hold keys. An earlier backup is never replaced."""
    if not file.exists():
        return None
    backup = file.with_name(f"{file.name}.{time.strftime('%Y%m%d-%H%M%S')}.bak")
    if not backup.exists():
        with replacing(backup) as draft:
            shutil.copymode(file, draft)
            shutil.copyfile(file, draft)
    return str(backup)
