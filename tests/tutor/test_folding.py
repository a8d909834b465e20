"""Events of any version, and snapshots of any fold, give the right history."""

import json
from datetime import UTC, datetime

import pytest

from eventstore.log import PAGE
from eventstore.records import Snapshot, StoredEvent, UnreadableEvent
from eventstore.sqlite.store import SqliteStore
from tutor.domain import events
from tutor.domain.history import FOLD_VERSION
from tutor.storage.folding import decoded, encoded, from_snapshot
from tutor.storage.histories import Histories

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


class Timed(events.Event):
    upcasters = (
        lambda data: data | {"seconds": 60 * data["minutes"]},
        lambda data: data | {"milliseconds": 1000 * data["seconds"]},
    )
    milliseconds: int


def test_each_type_has_its_own_version_and_is_upcast_step_by_step(monkeypatch):
    def read(version, **data):
        return decoded(StoredEvent("e", 1, "l", 1, "Timed", version, NOON.isoformat(), {"learner": "l", **data}))

    monkeypatch.setitem(events.TYPES, "Timed", Timed)
    assert read(1, minutes=2) == read(2, seconds=120) == read(3, milliseconds=120_000)
    assert encoded(read(1, minutes=2), NOON).schema_version == 3
    assert events.HintGiven.schema_version() == 1
    with pytest.raises(UnreadableEvent, match="newer"):
        read(4, milliseconds=1)


def hint(tick):
    stamp = events.Stamp(origin="here", tick=tick)
    return encoded(events.HintGiven(learner="l", course="core", exercise_id="1-1-a", level=2, stamp=stamp), NOON)


@pytest.mark.parametrize(
    "state",
    [
        {"version": PAGE + 1},
        {"history": {"version": PAGE + 1}},
        {"fold_version": FOLD_VERSION - 1, "history": {"version": PAGE + 1}},
        {"fold_version": FOLD_VERSION + 1, "history": {"version": PAGE + 1}},
    ],
)
async def test_a_snapshot_of_another_fold_is_rebuilt(tmp_path, state):
    store = SqliteStore(tmp_path / "store")
    async with store.writing("l") as (log, _, _):
        await log.append("l", 0, [hint(tick) for tick in range(1, PAGE + 2)])
        await log.save_snapshot("l", Snapshot(PAGE + 1, json.dumps(state)))
    history = await Histories(store).read("l")
    async with store.reading() as (log, _, _):
        rebuilt = from_snapshot(await log.snapshot("l"))
    await store.close()
    assert (history.hint_level("1-1-a"), history.last_active, rebuilt) == (2, NOON, history)
