"""Failures of the machinery, in the learner's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from curriculum.catalogue import say
from eventstore.records import StorageError
from workers import limits
from workers.processes.crashes import ChildFailed
from workers.refusal import Refusal


def child_failure(failure: ChildFailed, seconds: float = limits.JOB_SECONDS) -> Refusal:
    if failure.reason == "deadline":
        return Refusal("limit_exceeded", say("job-deadline", seconds=round(seconds)))
    if failure.reason == "memory":
        return Refusal("limit_exceeded", say("job-memory", gibibytes=limits.JOB_BYTES >> 30))
    if failure.reason == "exhausted":
        return Refusal("limit_exceeded", say("child-exhausted"))
    if failure.reason == "killed":
        return Refusal("backend_unavailable", say("child-killed"))
    return Refusal("backend_unavailable", f"{say(f'child-{failure.reason}')} {_where_logged(failure)}")


def ibm_child_failure(failure: ChildFailed) -> str:
    stopped = say("job-client-stopped")
    return f"{stopped} {_where_logged(failure)}" if failure.reason in ("crashed", "unstartable") else stopped


def _where_logged(failure: ChildFailed) -> str:
    return say("child-log", path=str(failure.log)) if failure.log else say("child-no-log")


def storage_failure(error: StorageError, database: Path | None) -> Refusal:
    """`database` is SQLite's file, or None on PostgreSQL."""
    if database is None:
        return Refusal("storage_error", say(f"postgres-{error.cause}", detail=error.detail))
    return Refusal("storage_error", say(f"storage-{error.cause}", path=str(database), detail=error.detail))


@contextmanager
def storage_refusals(database: Path | None) -> Iterator[None]:
    try:
        yield
    except StorageError as error:
        raise storage_failure(error, database) from None
