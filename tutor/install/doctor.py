"""Says what is wrong with an install, and what to do about it. It changes nothing."""

import os
import platform
import shutil
import uuid
from collections.abc import AsyncIterator
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from curriculum.catalogue import say
from tutor.app import personal_storage
from tutor.failures import storage_refusals
from tutor.install.clients import Client, known_clients
from tutor.install.probe import EVERY_ENGINE, fault_of
from tutor.install.setup import own_launch
from tutor.settings import Settings
from tutor.storage.storage import Storage
from workers.backends.ibm.presence import may_have_account
from workers.refusal import Refusal, Reply, quoted

_LEAST_FREE_BYTES = 50 << 20


class Check(Reply):
    name: str
    status: Literal["ok", "note", "problem"]
    message: str


async def examine(settings: Settings) -> AsyncIterator[Check]:
    """Each check as soon as it is done."""
    about = {"version": version("quantum-tutor"), "python": platform.python_version(), "system": platform.platform()}
    yield Check(name="version", status="ok", message=say("install-version", **about))
    for folder in dict.fromkeys([settings.database.parent, settings.progress_file(settings.learner).parent]):
        yield _folder(folder)
    storage = personal_storage(settings)
    try:
        yield await _database(storage)
    finally:
        await storage.store.close()
    for message in storage.courses.offer().broken.values():
        yield Check(name="courses", status="problem", message=message)
    if fault := await fault_of(own_launch().model_copy(update={"env": dict(os.environ)}), EVERY_ENGINE):
        yield Check(name="server", status="problem", message=say("install-server-fails", cause=fault))
    else:
        yield Check(name="server", status="ok", message=say("install-server-works"))
    for name, client in known_clients().items():
        if client.installed:
            yield await _client(name, client)
    yield Check(name="ibm", status="note", message=say("install-ibm" if may_have_account() else "install-no-ibm"))


def _folder(folder: Path) -> Check:
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        free = shutil.disk_usage(nearest).free
        trial = nearest / f".{uuid.uuid4().hex}"
        trial.touch()
        trial.unlink()
    except OSError as error:
        message = say("install-folder-closed", path=str(folder), cause=error.strerror or "")
        return Check(name="folder", status="problem", message=message)
    if free < _LEAST_FREE_BYTES:
        return Check(
            name="folder", status="problem", message=say("install-disk-full", path=str(folder), free=free >> 20)
        )
    return Check(name="folder", status="ok", message=say("install-folder", path=str(folder)))


async def _database(storage: Storage) -> Check:
    settings = storage.settings
    try:
        with storage_refusals(settings.store_file):
            damage = await storage.store.damage()
            history = await storage.histories.read(settings.learner)
            loss = storage.progress_files and await storage.progress_files.loss(settings.learner, history)
    except Refusal as refusal:
        return Check(name="database", status="problem", message=refusal.message)
    if damage:
        message = say("storage-damaged", path=str(settings.database), detail=quoted(damage[0]))
        return Check(name="database", status="problem", message=message)
    if loss:
        return Check(name="database", status="problem", message=loss)
    return Check(name="database", status="ok", message=say("install-database"))


async def _client(name: str, client: Client) -> Check:
    about = {"client": client.title, "name": name}
    try:
        _, launch = client.read()
    except Refusal as refusal:
        return Check(name=name, status="problem", message=refusal.message)
    if launch is None:
        return Check(name=name, status="note", message=say("install-client-without", **about))
    if not launch.command:
        return Check(name=name, status="note", message=say("install-client-remote", client=client.title))
    if not shutil.which(launch.command):
        message = say("install-client-gone", command=quoted(launch.command, 300), **about)
        return Check(name=name, status="problem", message=message)
    if fault := await fault_of(launch):
        return Check(name=name, status="problem", message=say("install-client-fails", cause=fault, **about))
    if launch.command != own_launch().command:
        message = say("install-client-other", command=quoted(launch.command, 300), **about)
        return Check(name=name, status="note", message=message)
    return Check(name=name, status="ok", message=say("install-client-works", client=client.title))
