"""Checks database, log, queue and projection against each other, as far as the log determines them."""

from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from curriculum.catalogue import say
from eventstore.log import Log
from eventstore.queue import Queue
from eventstore.records import OPEN, Job, StorageError
from eventstore.store import Transaction
from tutor.admin.log import replay
from tutor.admin.rows import JobRows
from tutor.caller import Caller
from tutor.domain import events
from tutor.domain.history import History, evolve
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
    histories: dict[str, History] = field(default_factory=lambda: defaultdict(History))
    log_faults: list[str] = field(default_factory=list)
    misfiled: list[tuple[Job, Job | None]] = field(default_factory=list)  # As the log has it, and as the queue does.
    strays: list[str] = field(default_factory=list)


async def verify(storage: Storage, caller: Caller) -> Verification:
    try:
        async with _locked(storage, caller) as transaction:
            survey = await _survey(transaction)
            faults = survey.log_faults or [
                *(say("admin-job-differs" if row else "admin-job-missing", id=job.id) for job, row in survey.misfiled),
                *(say("admin-job-stray", id=job_id) for job_id in survey.strays),
                *[fault async for fault in _projection_faults(storage, caller, transaction.log, survey)],
            ]
    except StorageError as error:
        if error.cause != "damaged":
            raise
        message = say("storage-damaged", path=str(storage.settings.database), detail=error.detail)
        return Verification(ok=False, events=0, faults=[message])
    count = sum(history.version for history in survey.histories.values())
    return Verification(ok=not faults, events=count, faults=faults[:_MOST_FAULTS])


async def mend(storage: Storage, caller: Caller) -> Verification:
    """Puts the queue and the projection back in line with the log. An unfinished job that was lost fails."""
    async with _locked(storage, caller) as transaction:
        survey = await _survey(transaction)
        if not survey.log_faults:
            await transaction.queue.remove(survey.strays)
            await transaction.queue.save(*(job for job, _ in survey.misfiled))
    if not survey.log_faults:
        await replay(storage, caller)
        error = events.ToldError(code="job_lost", message=say("job-lost"))
        for job in (job for job, _ in survey.misfiled if job.status in OPEN):
            async with storage.histories.writing(job.stream) as writer:
                await writer.close_job(job, events.JobFailed(learner=job.stream, job_id=job.id, error=error))
    return await verify(storage, caller)


@asynccontextmanager
async def _locked(storage: Storage, caller: Caller) -> AsyncIterator[Transaction]:
    """Every learner's stream, so that no job or progress file is halfway through a change."""
    if damage := await storage.store.damage():
        raise StorageError("damaged", damage[0])
    async with storage.store.reading() as (log, _, _):
        learners = await log.versions()
    async with storage.store.writing(caller.learner, *learners) as transaction:
        yield transaction


async def _survey(transaction: Transaction) -> _Survey:
    log, queue, _ = transaction
    survey, rows, position = _Survey(strays=await queue.without_events()), JobRows(), 0
    while page := await log.read_all(position):
        position, finished = page[-1].position, []
        for stored in page:
            event, history = decoded(stored), survey.histories[stored.stream]
            if stored.version != history.version + 1 or rows.is_orphan(event):
                survey.log_faults.append(say("admin-log-gap", position=str(stored.position), name=stored.stream))
                return survey
            survey.histories[stored.stream] = evolve(history, event, time_of(stored))
            finished += [job] if (job := rows.follow(stored.stream, event)) else []
        await _compare(finished, queue, survey)
    await _compare([*rows.open.values()], queue, survey)
    return survey


async def _compare(jobs: list[Job], queue: Queue, survey: _Survey) -> None:
    def summary(job: Job) -> tuple[str, str, str]:
        return job.stream, job.kind, "open" if job.status in OPEN else job.status

    rows = await queue.get([job.id for job in jobs])
    for job in jobs:
        if (row := rows.get(job.id)) is None or summary(row) != summary(job):
            survey.misfiled.append((job, row))


async def _projection_faults(storage: Storage, caller: Caller, log: Log, survey: _Survey) -> AsyncIterator[str]:
    for name in sorted({*survey.histories, caller.learner}):
        history, snapshot = survey.histories[name], await log.snapshot(name)
        if snapshot and not is_of_older_fold(snapshot):
            saved = from_snapshot(snapshot)
            if saved is None or await replayed(log, name, saved) != history:
                yield say("admin-snapshot-differs", name=name)
        if storage.progress_files is None:
            continue
        path = storage.progress_files.path(name)
        try:
            content = progress_file.existing(path)
        except OSError:
            content = b""
        # A file that is not there yet contradicts nothing.
        wanted = _determined(storage.progress(history).plain())
        if content is not None and _determined(progress_file.as_ours(content)) != wanted:
            yield say("admin-file-differs", path=str(path))


def _determined(progress: Json | None) -> list[object]:
    return [progress.get(key) for key in _FROM_THE_LOG] if progress else []
