"""The commands about backends, real devices and jobs."""

from typing import Any

import anyio
import click

from curriculum.catalogue import say
from eventstore.records import OPEN, StorageError
from tutor import replies
from tutor.caller import Caller
from tutor.cli.calling import called, inputs_option, run_tool, shown
from tutor.cli.display.waiting import live_waits
from tutor.cli.files import read_circuit
from tutor.cli.frame import DONE, Command, option, with_services
from tutor.failures import storage_failure
from tutor.usecases.devices.backends import account as read_account
from tutor.usecases.jobs import follow, get_job, look_afresh, reply_of
from tutor.usecases.services import Services
from workers.refusal import Reply

_HAND_OVER_SECONDS = 60
_SENDING_SECONDS = 180  # Outlasts every try to send.
_LOOK_SECONDS = 15


@click.command(cls=Command)
def backends() -> int:
    return run_tool("list_backends")


@click.command(cls=Command)
def account() -> int:
    return shown(with_services(read_account))


@click.command(cls=Command)
@click.argument("file")
@option("--device", "--backend", "backend", metavar="NAME")
@option("--shots", metavar="N")
@option("--exercise", "exercise_id", metavar="ID")
@option("--wait", "wait", metavar="SECONDS", type=click.FloatRange(0), default=0)
@inputs_option
def hardware(file: str, wait: float, **arguments: Any) -> int:
    circuit = read_circuit(file)

    async def handed_over(services: Services, caller: Caller) -> Reply:
        reply = await called(services, caller, "run_on_hardware", circuit=circuit, **arguments)
        assert isinstance(reply, replies.HardwareResult)
        if reply.check and not reply.check.passed:
            return reply
        # No server may be running: stay until IBM has the job.
        try:
            with live_waits():
                deadline = anyio.current_time() + wait
                job = await follow(services, caller, reply.job_id, _SENDING_SECONDS, lambda job: job.remote_id)
                job = await get_job(services, caller, job.job_id, max(0, deadline - anyio.current_time()))
        except StorageError as error:
            # A refusal says to try again, which would cost a second job.
            cause = storage_failure(error, services.storage.settings.store_file).message
            return reply.model_copy(update={"message": say("job-not-followed", id=reply.job_id, cause=cause)})
        return reply_of(job, replies.HardwareResult).model_copy(
            update={"check": reply.check, "remote_job_id": job.remote_job_id}
        )

    return shown(with_services(handed_over))


@click.command(cls=Command)
@click.argument("job_id")
@option("--wait", "--wait-seconds", "wait", metavar="SECONDS", type=click.FloatRange(0))
def job(job_id: str, wait: float | None) -> int:
    async def looked_up(services: Services, caller: Caller) -> Reply:
        deadline = anyio.current_time() + (_LOOK_SECONDS if wait is None else wait)
        found = await get_job(services, caller, job_id)
        # No server may be running: give the job a moment of work.
        if found.kind == "hardware" and found.status in OPEN and wait != 0:
            with live_waits():
                found = await look_afresh(services, caller, job_id, _HAND_OVER_SECONDS)
            if wait is None:
                return found
        return await called(
            services, caller, "get_job", job_id=job_id, wait_seconds=max(0, deadline - anyio.current_time())
        )

    return shown(with_services(looked_up))


@click.command(cls=Command)
@option("--status", metavar="STATUS")
@option("--limit", metavar="N")
def jobs(**arguments: Any) -> int:
    return run_tool("list_jobs", **arguments)


@click.command(cls=Command)
@click.argument("job_id")
def cancel(job_id: str) -> int:
    async def cancelled(services: Services, caller: Caller) -> Reply:
        found = await called(services, caller, "cancel_job", job_id=job_id)
        assert isinstance(found, replies.JobView)
        # No server may be running: stay until IBM has been told.
        return await look_afresh(services, caller, job_id, _HAND_OVER_SECONDS) if found.status in OPEN else found

    shown(with_services(cancelled))
    return DONE


COMMANDS = [backends, account, hardware, job, jobs, cancel]
