"""The one place that wires the parts together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio

from tutor.domain import events
from tutor.handlers.check import CheckHandler
from tutor.handlers.hardware import HardwareHandler
from tutor.handlers.run import RunHandler
from tutor.settings import Settings
from tutor.storage.backups import Backups
from tutor.storage.courses import Courses
from tutor.storage.histories import Histories
from tutor.storage.progress_file import ProgressFiles
from tutor.storage.storage import Storage
from tutor.storage.stores import open_store
from tutor.usecases.services import Services
from workers.processes.pool import Pool
from workers.processes.runner import Capacity, Handler, Runner
from workers.processes.turns import Turns

_CAPACITY = Capacity()
_SPARE_CHILDREN = 2  # More children than jobs can take, so that a query always finds one.


def personal_storage(settings: Settings) -> Storage:
    """With progress files and backups, unless it is on PostgreSQL. Its store must be closed."""
    store = open_store(settings)
    storage = Storage(settings, store, Histories(store), Courses(settings.courses))
    if settings.database_url:
        return storage
    storage.backups = Backups(store, settings.database, settings.backups, settings.progress_file)
    storage.progress_files = ProgressFiles(settings, store, storage.histories, storage.backups, storage.progress)
    storage.histories.subscribers += [storage.progress_files.update, storage.backups.update]
    return storage


@asynccontextmanager
async def open_services(
    storage: Storage, *, long_lived: bool = True, capacity: Capacity = _CAPACITY
) -> AsyncIterator[Services]:
    """A long-lived process works on everyone's jobs, and a command only on its own. Closes the store at the end."""
    failure: Exception | None = None
    try:
        for earlier in storage.settings.earlier_databases():
            from tutor.admin.restore import adopt

            await adopt(storage, earlier)
        async with anyio.create_task_group() as tasks:
            local = Pool(tasks, "local", 2 * capacity.total + _SPARE_CHILDREN, log=storage.settings.log)
            ibm = Pool(tasks, "ibm", capacity.total + _SPARE_CHILDREN, log=storage.settings.log)
            handlers: dict[str, Handler] = {
                events.ExerciseSubmitted.kind: CheckHandler(storage, local),
                events.RunRequested.kind: RunHandler(storage, local),
                events.HardwareRunRequested.kind: HardwareHandler(storage, ibm, local),
            }
            runner = Runner(storage.store, handlers, capacity, works_for_others=long_lived)
            tasks.start_soon(runner.run)
            try:
                yield Services(storage, runner, local, ibm, tasks, long_lived, Turns(capacity))
            except Exception as error:  # noqa: BLE001
                # Raised below as it is: from in here, the task group would wrap it.
                failure = error
            tasks.cancel_scope.cancel()
    finally:
        await storage.store.close()
    if failure:
        raise failure
