"""What the handlers of jobs on this computer's simulators share: the language, and the ways of failing."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager

from curriculum.catalogue import say, speaking
from eventstore.records import Job, UnreadableEvent
from tutor.domain import events
from tutor.failures import child_failure, storage_failure
from tutor.storage.storage import Storage
from workers.processes.crashes import ChildFailed
from workers.processes.pool import Pool
from workers.refusal import Refusal


def in_its_language(job: Job) -> AbstractContextManager[None]:
    """A job answers in the language that it was asked in, whichever server works on it."""
    return speaking(job.payload.get("language", "fr"))


def told(refusal: Refusal) -> events.ToldError:
    return events.ToldError(**refusal.plain())


class LocalHandler(ABC):
    rejection: type[events.Failure] = events.JobFailed

    def __init__(self, storage: Storage, children: Pool) -> None:
        self._storage, self._children = storage, children

    @abstractmethod
    async def _work(self, claimed: Job) -> None: ...

    async def handle(self, claimed: Job) -> None:
        with in_its_language(claimed):
            try:
                await self._work(claimed)
            except Refusal as refusal:
                await self._fail(claimed, self.rejection, told(refusal))
            except ChildFailed as failure:
                await self._fail(claimed, events.JobFailed, told(child_failure(failure)))
            except UnreadableEvent as error:
                unreadable = storage_failure(error, self._storage.settings.store_file)
                await self._fail(claimed, events.JobFailed, told(unreadable))

    async def give_up(self, claimed: Job) -> None:
        with in_its_language(claimed):
            error = events.ToldError(code="worker_lost", message=say("job-given-up"))
            await self._fail(claimed, events.JobFailed, error)

    async def _fail(self, claimed: Job, failure: type[events.Failure], error: events.ToldError) -> None:
        async with self._storage.histories.holding(claimed) as (writer, job):
            await writer.close_job(job, failure(learner=job.stream, job_id=job.id, error=error))
