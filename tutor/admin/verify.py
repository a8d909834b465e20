"""Checks database, log, queue and projection against each other, as far as the log determines them.

It goes one learner and one page at a time, so that others go on working. Only a stream's end is read under its lock.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from curriculum.catalogue import say
from eventstore.log import PAGE, Log
from eventstore.queue import Queue
from eventstore.records import OPEN, Job, StorageError
from eventstore.store import Transaction
from tutor.admin.log import replay
from tutor.admin.rows import JobRows
from tutor.caller import Caller
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.failures import storage_failure
from tutor.storage import progress_file
from tutor.storage.folding import decoded, from_snapshot, is_of_older_fold, replayed, time_of
from tutor.storage.storage import Storage
from workers.refusal import Json, Reply

_MOST_FAULTS = 50
_FROM_THE_LOG = ("solved", "total_exercises_solved", "total_exercises", "percent_complete")


class Verification(Reply):
    ok: bool
    events: int
    faults: list[str]


@dataclass
class _Survey:
    learner: str
    history: History = field(default_factory=History)
    rows: JobRows = field(default_factory=JobRows)
    gap: str | None = None
    misfiled: list[tuple[Job, Job | None]] = field(default_factory=list)  # As the log has it, and as the queue does.


async def verify(storage: Storage, caller: Caller) -> Verification:
    faults, count = [], 0
    try:
        for learner in await _learners(storage, caller):
            async with _surveyed(storage, learner) as (survey, transaction):
                if survey.gap:
                    return Verification(ok=False, events=count, faults=[survey.gap])
                faults += [
                    say("admin-job-differs" if row else "admin-job-missing", id=job.id) for job, row in survey.misfiled
                ]
                faults += await _snapshot_faults(transaction.log, survey)
                differs = _file_differs(storage, survey)
            count += survey.history.version
            if storage.progress_files:
                loss = await storage.progress_files.loss(learner, survey.history)
                path = str(storage.progress_files.path(learner))
                faults += [loss] if loss else [say("admin-file-differs", path=path)] if differs else []
        async with storage.store.reading() as (_, queue, _):
            faults += [say("admin-job-stray", id=job_id) for job_id in await queue.without_events()]
    except StorageError as error:
        if error.cause != "damaged":
            raise
        message = storage_failure(error, storage.settings.store_file).message
        return Verification(ok=False, events=0, faults=[message])
    return Verification(ok=not faults, events=count, faults=faults[:_MOST_FAULTS])


async def mend(storage: Storage, caller: Caller) -> Verification:
    """Puts the queue and the projection back in line with the log. An unfinished job that was lost fails."""
    learners = await _learners(storage, caller)
    lost: list[Job] = []
    for learner in learners:
        async with _surveyed(storage, learner) as (survey, transaction):
            if not survey.gap:
                await transaction.queue.save(*(job for job, _ in survey.misfiled))
        if survey.gap:
            return await verify(storage, caller)
        lost += [job for job, _ in survey.misfiled if job.status in OPEN]
    async with storage.store.writing(*learners) as (_, queue, _):
        await queue.remove(await queue.without_events())
    await replay(storage, caller)
    error = events.ToldError(code="job_lost", message=say("job-lost"))
    for job in lost:
        async with storage.histories.writing(job.stream) as writer:
            await writer.close_job(job, events.JobFailed(learner=job.stream, job_id=job.id, error=error))
    return await verify(storage, caller)


async def _learners(storage: Storage, caller: Caller) -> list[str]:
    """Also those of whom only a progress file is left. Raises if the store is damaged."""
    if damage := await storage.store.damage():
        raise StorageError("damaged", damage[0])
    async with storage.store.reading() as (log, _, _):
        names = {*await log.versions(), caller.learner}
    return sorted(names | (storage.settings.learners_with_files() if storage.progress_files else set()))


@asynccontextmanager
async def _surveyed(storage: Storage, learner: str) -> AsyncIterator[tuple[_Survey, Transaction]]:
    """The whole stream, and its lock, so that no job or progress file is halfway through a change."""
    survey, more = _Survey(learner), True
    while more:
        async with storage.store.reading() as transaction:
            more = await _read_page(survey, transaction)
    async with storage.store.writing(learner) as transaction:
        while await _read_page(survey, transaction):
            pass
        await _compare([*survey.rows.open.values()], transaction.queue, survey)
        yield survey, transaction


async def _read_page(survey: _Survey, transaction: Transaction) -> bool:
    """Whether there may be another."""
    page, finished = await transaction.log.read(survey.learner, survey.history.version), []
    for stored in page:
        event = decoded(stored)
        if stored.version != survey.history.version + 1 or survey.rows.is_orphan(event):
            survey.gap = say("admin-log-gap", position=str(stored.position), name=survey.learner)
            return False
        survey.history = evolve(survey.history, event, time_of(stored))
        if job := survey.rows.follow(survey.learner, event):
            finished.append(job)
    await _compare(finished, transaction.queue, survey)
    return len(page) == PAGE


async def _compare(jobs: list[Job], queue: Queue, survey: _Survey) -> None:
    def summary(job: Job) -> tuple[str, str, str]:
        return job.stream, job.kind, "open" if job.status in OPEN else job.status

    rows = await queue.get([job.id for job in jobs])
    for job in jobs:
        if (row := rows.get(job.id)) is None or summary(row) != summary(job):
            survey.misfiled.append((job, row))


async def _snapshot_faults(log: Log, survey: _Survey) -> list[str]:
    snapshot = await log.snapshot(survey.learner)
    if snapshot and not is_of_older_fold(snapshot):
        saved = from_snapshot(snapshot)
        if saved is None or await replayed(log, survey.learner, saved) != survey.history:
            return [say("admin-snapshot-differs", name=survey.learner)]
    return []


def _file_differs(storage: Storage, survey: _Survey) -> bool:
    if storage.progress_files is None:
        return False
    try:
        content = progress_file.existing(storage.progress_files.path(survey.learner))
    except OSError:
        return True
    # A file that is not there yet contradicts nothing.
    wanted = _determined(storage.progress(survey.history).plain())
    return content is not None and _determined(progress_file.as_ours(content)) != wanted


def _determined(progress: Json | None) -> list[object]:
    return [progress.get(key) for key in _FROM_THE_LOG] if progress else []
