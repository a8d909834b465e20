"""Checks database, log, queue and projection against each other, as far as the log determines them."""

from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field

from curriculum.catalogue import say
from eventstore.protocols import UnitOfWork
from eventstore.records import OPEN, Job, StorageError
from tutor.admin.log import replay
from tutor.admin.rows import JobRows
from tutor.domain import events
from tutor.domain.history import History, evolve
from tutor.replies import JobError
from tutor.storage import progress_file
from tutor.storage.histories import Ledger, current_history, from_snapshot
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


async def verify(ledger: Ledger) -> Verification:
    try:
        # Under the write lock, so that no progress file is halfway through a change.
        async with ledger.store.write() as work:
            survey = await _survey(work)
            faults = survey.log_faults or [
                *(say("admin-job-differs" if row else "admin-job-missing", id=job.id) for job, row in survey.misfiled),
                *(say("admin-job-stray", id=job_id) for job_id in survey.strays),
                *[fault async for fault in _projection_faults(ledger, work, survey)],
            ]
    except StorageError as error:
        if error.cause != "damaged":
            raise
        message = say("storage-damaged", path=str(ledger.settings.database), detail=error.detail)
        return Verification(ok=False, events=0, faults=[message])
    count = sum(history.version for history in survey.histories.values())
    return Verification(ok=not faults, events=count, faults=faults[:_MOST_FAULTS])


async def mend(ledger: Ledger) -> Verification:
    """Puts the queue and the projection back in line with the log. An unfinished job that was lost fails."""
    async with ledger.store.write() as work:
        survey = await _survey(work)
        if not survey.log_faults:
            await work.discard([*survey.strays, *(job.id for job, _ in survey.misfiled)])
            await work.enqueue(*(job for job, _ in survey.misfiled))
    if not survey.log_faults:
        await replay(ledger)
        for job in (job for job, _ in survey.misfiled if job.status in OPEN):
            async with ledger.writing(job.stream) as entry:
                error = JobError(code="job_lost", message=say("job-lost"))
                await entry.record(events.JobFailed(learner=job.stream, job_id=job.id, error=error))
    return await verify(ledger)


async def _survey(work: UnitOfWork) -> _Survey:
    if damage := await work.damage():
        raise StorageError("damaged", damage[0])
    survey, rows, position = _Survey(strays=await work.jobs_without_events()), JobRows(), 0
    while page := await work.log(position):
        position, finished = page[-1].position, []
        for event in page:
            fact, history = events.read(event), survey.histories[event.stream]
            if event.version != history.version + 1 or rows.is_orphan(fact):
                survey.log_faults.append(say("admin-log-gap", position=str(event.position), name=event.stream))
                return survey
            survey.histories[event.stream] = evolve(history, fact)
            finished += [job] if (job := rows.follow(event.stream, fact)) else []
        await _compare(finished, work, survey)
    await _compare([*rows.open.values()], work, survey)
    return survey


async def _compare(jobs: list[Job], work: UnitOfWork, survey: _Survey) -> None:
    def standing(job: Job) -> tuple[str, str, str]:
        return job.stream, job.kind, "open" if job.status in OPEN else job.status

    rows = await work.jobs([job.id for job in jobs])
    for job in jobs:
        if (row := rows.get(job.id)) is None or standing(row) != standing(job):
            survey.misfiled.append((job, row))


async def _projection_faults(ledger: Ledger, work: UnitOfWork, survey: _Survey) -> AsyncIterator[str]:
    for name in sorted({*survey.histories, ledger.settings.learner}):
        history, snapshot = survey.histories[name], await work.snapshot(name)
        if snapshot and (from_snapshot(snapshot) is None or await current_history(work, name) != history):
            yield say("admin-snapshot-differs", name=name)
        path = ledger.settings.progress_file(name)
        try:
            saved = progress_file.existing(path)
        except OSError:
            saved = b""
        # A file that is not there yet contradicts nothing.
        if saved is not None and _determined(progress_file.as_ours(saved)) != _determined(
            ledger.progress(history).plain()
        ):
            yield say("admin-file-differs", path=str(path))


def _determined(progress: Json | None) -> list[object]:
    return [progress.get(key) for key in _FROM_THE_LOG] if progress else []
