"""Jobs delivered by procrastinate. A delivery only names a job: the job's own row says who may work on it.

The runner fetches through procrastinate's job manager. Its `Worker` would stop at the first lost connection, has one
limit for all kinds of job, and leaves a learner's next job waiting for a poll.
"""

import time
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime

import anyio
import procrastinate
import psycopg
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Status
from psycopg_pool import AsyncConnectionPool

from eventstore.channel import WORK, Channel
from eventstore.deliveries import Delivery
from eventstore.postgres.connections import SQL, Connection, Server, storage_error, storage_errors, transaction
from eventstore.records import LEASE_SECONDS, DueJob, Job, StorageError
from eventstore.rows import job_from

_TASK = "work_on"
_NEW_DELIVERY = "procrastinate_any_queue_v1"
_SWEEP_SECONDS = 2.0
_RELISTEN_SECONDS = 0.5


class PostgresDeliveries:
    def __init__(
        self,
        server: Server,
        pool: AsyncConnectionPool[Connection],
        channel: Channel,
        open_store: Callable[[], Awaitable[None]],
    ) -> None:
        self._server, self._pool, self._channel, self._open_store = server, pool, channel, open_store
        self._app = procrastinate.App(connector=procrastinate.PsycopgConnector())

    async def defer(self, connection: Connection, job: Job) -> None:
        """In the transaction of that connection."""
        with _engine_errors():
            if job.run_after > time.time():
                # With no lock, since it would hold back the learner's other jobs until its time.
                when = datetime.fromtimestamp(job.run_after, UTC)
                task = self._app.configure_task(_TASK, connection=connection, queue=job.kind, schedule_at=when)
            else:
                # Each job ranks below its learner's earlier ones, so everyone's first comes before anyone's second.
                lock = f"{job.kind} {job.stream}"
                ((priority,),) = await (await connection.execute(SQL["next_priority"], [lock])).fetchall()
                task = self._app.configure_task(
                    _TASK, connection=connection, queue=job.kind, lock=lock, priority=priority
                )
            await task.defer_async(id=job.id, stream=job.stream)

    async def take(self, kinds: Collection[str]) -> Delivery | None:
        await self._open()
        with _engine_errors(), anyio.CancelScope(shield=True):
            # No worker is registered: a job's lease tells whether its worker lives.
            taken = await self._app.job_manager.fetch_job(list(kinds), worker_id=None)  # type: ignore[arg-type]
        if taken is None or taken.id is None:
            return None
        return Delivery(taken.id, DueJob(str(taken.task_kwargs["id"]), str(taken.task_kwargs["stream"]), taken.queue))

    async def finish(self, delivery: Delivery) -> None:
        with _engine_errors():
            await self._app.job_manager.finish_job_by_id_async(delivery.number, Status.SUCCEEDED, delete_job=True)

    async def run(self) -> None:
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._listen)
            while True:
                with suppress(StorageError):
                    await self.sweep()
                await anyio.sleep(_SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Drops the deliveries whose worker is gone, and defers each open job that is left without one."""
        await self._open()
        async with transaction(self._pool, "BEGIN ISOLATION LEVEL READ COMMITTED") as cursor:
            await cursor.execute(SQL["drop_stalled_deliveries"], {"now": time.time(), "lease": LEASE_SECONDS})
            await cursor.execute(SQL["undelivered_jobs"])
            for job in [job_from(*row) for row in await cursor.fetchall()]:
                if job.is_due(time.time()):
                    await self.defer(cursor.connection, job)

    async def _open(self) -> None:
        await self._open_store()
        await self._app.open_async(self._pool)

    async def _listen(self) -> None:
        """What is missed between two connections is found by the runner's polls."""
        while True:
            with suppress(StorageError):
                async with self._server.connection() as connection:
                    await connection.execute(f"LISTEN job_saved; LISTEN {_NEW_DELIVERY}")
                    async for news in connection.notifies():
                        self._channel.announce(WORK if news.channel == _NEW_DELIVERY else news.payload)
            await anyio.sleep(_RELISTEN_SECONDS)


@contextmanager
def _engine_errors() -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except ConnectorException as error:
        cause = error.__cause__
        raise storage_error(cause if isinstance(cause, psycopg.Error) else psycopg.Error(str(error))) from None
