"""The one place that wires the parts together."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import anyio

from curriculum.catalogue import speaking
from eventstore.sqlite.store import SqliteStore
from tutor.domain import events
from tutor.handlers.hardware import HardwareHandler
from tutor.handlers.local import CheckHandler, RunHandler
from tutor.settings import Settings
from tutor.storage.courses import Courses
from tutor.storage.histories import Ledger
from tutor.usecases.circuits import Practice
from tutor.usecases.hardware import Hardware
from tutor.usecases.jobs import Jobs
from tutor.usecases.lessons import Study
from workers import limits
from workers.processes.pool import Pool
from workers.processes.runner import AT_ONCE, Handler, Runner


@dataclass(frozen=True)
class App:
    settings: Settings
    ledger: Ledger
    study: Study
    practice: Practice
    jobs: Jobs
    hardware: Hardware
    pool: Pool


@asynccontextmanager
async def open_app(settings: Settings, *, stays: bool = True, patient: bool = False) -> AsyncIterator[App]:
    """One that `stays` works on everyone's jobs and warms a child. A `patient` caller may wait as long as it asks."""
    store = SqliteStore(settings.database)
    ledger, runner = Ledger(store, Courses(settings.courses), settings), Runner(store, works_for_others=stays)
    failure: Exception | None = None
    try:
        with speaking(settings.lang):
            async with anyio.create_task_group() as tasks:
                # More children than jobs can take, so that a query always finds one.
                local, ibm = Pool(tasks, "local", 2 * AT_ONCE + 2), Pool(tasks, "ibm", AT_ONCE + 2)
                handlers: dict[str, Handler] = {
                    events.ExerciseSubmitted.kind: CheckHandler(ledger, local),
                    events.RunRequested.kind: RunHandler(ledger, local),
                    events.HardwareRunRequested.kind: HardwareHandler(ledger, ibm, local),
                }
                tasks.start_soon(runner.run, handlers)
                jobs = Jobs(ledger, runner, longest_wait=math.inf if patient else limits.WAIT_SECONDS - 1)
                practice = Practice(ledger, jobs, local)
                study = Study(ledger, warm_up=local.warm if stays else lambda: None)
                try:
                    yield App(
                        settings, ledger, study, practice, jobs, Hardware(ledger, jobs, practice, ibm, tasks), local
                    )
                except Exception as error:  # noqa: BLE001
                    # Raised below as it is: from in here, the task group would wrap it.
                    failure = error
                tasks.cancel_scope.cancel()
    finally:
        await store.close()
    if failure:
        raise failure
