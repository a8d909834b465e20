"""Events to the log's records and back, and a stream folded into a history."""

import uuid
from datetime import datetime

from pydantic import BaseModel, ConfigDict, ValidationError

from eventstore.log import Log, events_of
from eventstore.records import NewEvent, Snapshot, StoredEvent, UnreadableEvent
from tutor.domain import events
from tutor.domain.history import FOLD_VERSION, History, evolve


class _SnapshotHeading(BaseModel):
    model_config = ConfigDict(defer_build=True)

    fold_version: int = 1  # The first fold did not say.


class _SnapshotState(_SnapshotHeading):
    history: History


def encoded(event: events.Event, time: datetime) -> NewEvent:
    return NewEvent(
        id=uuid.uuid4().hex,
        type=type(event).__name__,
        schema_version=event.schema_version(),
        time=time.isoformat(timespec="milliseconds"),
        data=event.data(),
        job_id=event.job_id if isinstance(event, events.JobEvent) else None,
        closes_job=isinstance(event, events.Outcome),
    )


def refiled(stored: StoredEvent, event: events.Event, learner: str) -> NewEvent:
    """It keeps its id, its time, its version, and the fields that this release does not know."""
    return NewEvent(
        id=stored.id,
        type=stored.type,
        schema_version=stored.schema_version,
        time=stored.time,
        data=stored.data | {"learner": learner},
        job_id=event.job_id if isinstance(event, events.JobEvent) else None,
        closes_job=isinstance(event, events.Outcome),
    )


def decoded(stored: StoredEvent) -> events.Event:
    model = events.TYPES.get(stored.type)
    if model is None or stored.schema_version not in range(1, model.schema_version() + 1):
        raise UnreadableEvent("newer", f"{stored.type} {stored.schema_version}")
    try:
        return model.from_version(stored.schema_version, stored.data)
    except ValidationError:
        raise _damaged(stored) from None


def time_of(stored: StoredEvent) -> datetime:
    try:
        time = datetime.fromisoformat(stored.time)
    except ValueError:
        raise _damaged(stored) from None
    if time.tzinfo is None:
        raise _damaged(stored)
    return time


async def replayed(log: Log, learner: str, history: History) -> History:
    """That history, and the events after it."""
    async for stored in events_of(log, learner, history.version):
        history = with_event(history, stored)
    return history


def with_event(history: History, stored: StoredEvent) -> History:
    if stored.version != history.version + 1:
        raise _damaged(stored)
    return evolve(history, decoded(stored), time_of(stored))


async def saved_history(log: Log, learner: str, stream_version: int) -> History:
    """A snapshot is only a cache: one that is unreadable, of another fold or ahead of its stream is passed over."""
    snapshot = await log.snapshot(learner)
    history = snapshot and from_snapshot(snapshot)
    return history if history and history.version <= stream_version else History()


def from_snapshot(snapshot: Snapshot) -> History | None:
    try:
        state = _SnapshotState.model_validate_json(snapshot.state)
    except ValidationError:
        return None
    return state.history if (state.fold_version, state.history.version) == (FOLD_VERSION, snapshot.version) else None


def is_of_older_fold(snapshot: Snapshot) -> bool:
    try:
        return _SnapshotHeading.model_validate_json(snapshot.state).fold_version < FOLD_VERSION
    except ValidationError:
        return False


async def save_snapshot(log: Log, learner: str, history: History) -> None:
    state = _SnapshotState(fold_version=FOLD_VERSION, history=history)
    await log.save_snapshot(learner, Snapshot(history.version, state.model_dump_json()))


def _damaged(stored: StoredEvent) -> UnreadableEvent:
    return UnreadableEvent("damaged", f"position {stored.position}")
