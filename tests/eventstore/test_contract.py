"""What any store must do. A second store joins by adding itself to `STORES`."""

from contextlib import asynccontextmanager
from dataclasses import replace
from itertools import product
from types import SimpleNamespace
from uuid import uuid4

import anyio
import pytest

from eventstore.protocols import PAGE
from eventstore.records import Job, LeaseLost, NewEvent, Snapshot, StorageError, VersionConflict
from eventstore.sqlite.store import SqliteStore

STORES = {"sqlite": lambda folder, lease: SqliteStore(folder / "store.sqlite3", lease=lease)}


@pytest.fixture(params=STORES)
def connect(request, tmp_path):
    """Each call is another process's view of the same store."""

    @asynccontextmanager
    async def opened(lease=60):
        store = STORES[request.param](tmp_path, lease)
        try:
            yield store
        finally:
            await store.close()

    return opened


def event(job_id=None, closes=False, **data):
    return NewEvent(uuid4().hex, "Happened", 1, "2026-01-01T00:00:00+00:00", data, job_id, closes)


def job(name, kind="check", stream="a"):
    return Job(name, stream, kind, "local", {"n": name})


async def enqueue(store, *jobs):
    async with store.write() as work:
        await work.enqueue(*jobs)


async def claim(store, kinds=("check",), busy=(), only=None):
    return await store.claim(kinds, busy, only)


async def test_events_come_back_in_order_with_their_text_intact(connect):
    awkward = "'); DROP TABLE events; -- é \0 \ud800"
    async with connect() as store:
        async with store.write() as work:
            await work.append("a", 0, [event(text=awkward), event()])
            await work.append(awkward[:20], 0, [event()])
            await work.append("a", 2, [event()])
        async with store.read() as work:
            assert [(each.position, each.version) for each in await work.load("a")] == [(1, 1), (2, 2), (4, 3)]
            assert [each.position for each in await work.load("a", 2)] == [4]
            assert (await work.log())[0].data == {"text": awkward}
            assert await work.versions() == {"a": 3, awkward[:20]: 1}


async def test_a_memo_is_gone_once_its_stream_may_have_changed(connect):
    async def append(store):
        async with store.write() as work:
            await work.append("a", (await work.versions()).get("a", 0), [event()])

    async def snapshot(store):
        async with store.write() as work:
            await work.save_snapshot("a", Snapshot(1, "{}"))

    async def roll_back(store):
        with pytest.raises(ZeroDivisionError):
            async with store.write() as work:
                await work.append("a", (await work.versions())["a"], [event()])
                work.memo["a"] = "never committed"
                raise ZeroDivisionError

    async with connect() as ours, connect() as other:
        for change, by in (*product((append, snapshot), (ours, other)), (roll_back, ours)):
            async with ours.read() as work:
                work.memo["a"] = "before"
            await change(by)
            async with ours.read() as work:
                assert "a" not in work.memo


async def test_reading_goes_by_pages(connect):
    async with connect() as store, store.write() as work:
        await work.append("a", 0, [event() for _ in range(PAGE + 1)])
        assert len(await work.log()) == len(await work.load("a")) == PAGE
        assert [each.position for each in await work.log(PAGE)] == [PAGE + 1]


@pytest.mark.parametrize("expected", [0, 2])
async def test_an_append_at_another_version_is_refused(connect, expected):
    async with connect() as store:
        async with store.write() as work:
            await work.append("a", 0, [event()])
        with pytest.raises(VersionConflict):
            async with store.write() as work:
                await work.append("a", expected, [event()])


async def test_a_unit_of_work_that_raises_leaves_nothing(connect):
    async with connect() as store:
        with pytest.raises(KeyError):
            async with store.write() as work:
                await work.append("a", 0, [event()])
                await work.enqueue(job("j"))
                await work.save_snapshot("a", Snapshot(1, "{}"))
                raise KeyError
        async with store.read() as work:
            assert (await work.log(), await work.jobs(["j"]), await work.snapshot("a")) == ([], {}, None)


async def test_a_cancelled_writer_finishes_its_transaction_and_frees_the_lock(connect):
    async with connect() as store, connect() as other:
        with anyio.CancelScope() as scope:
            async with store.write() as work:
                scope.cancel()
                await work.append("a", 0, [event()])
                await work.enqueue(job("j"))
        async with other.write() as work:
            assert len(await work.log()) == len(await work.jobs(["j"])) == 1


async def test_a_job_has_one_outcome(connect):
    first = event("j", closes=True)
    async with connect() as store:
        async with store.write() as work:
            await work.append("a", 0, [event("j"), first])
        with pytest.raises(StorageError):
            async with store.write() as work:
                await work.append("a", 2, [event("j", closes=True)])
        async with store.read() as work:
            assert (await work.outcomes(["j", "k"]))["j"].id == first.id
            assert await work.known([first.id, "other"]) == {first.id}


async def test_claims_go_oldest_first_within_what_is_asked(connect):
    async with connect() as store:
        await enqueue(store, job("run", kind="run"), job("1"), job("2"), job("3"), job("4"))
        assert (await claim(store, only=["4"])).id == "4"
        assert (await claim(store, busy=["1"])).id == "2"
        assert [(await claim(store)).id for _ in range(2)] == ["1", "3"]
        assert await claim(store) is None


async def test_competing_workers_never_share_a_job(connect):
    taken = []

    async def drain():
        async with connect() as store:
            while claimed := await claim(store):
                taken.append(claimed.id)

    async with connect() as store:
        await enqueue(store, *(job(str(number)) for number in range(40)))
    async with anyio.create_task_group() as workers:
        for _ in range(4):
            workers.start_soon(drain)
    assert sorted(taken, key=int) == [str(number) for number in range(40)]


async def test_an_expired_lease_is_taken_over_and_its_holder_fenced_out(connect):
    async with connect(lease=0) as sleeper, connect() as other:
        await enqueue(other, job("j"))
        stale, fresh = await claim(sleeper), await claim(other)
        assert (stale.attempts, fresh.attempts) == (1, 2)
        assert not await sleeper.renew(stale)
        await sleeper.release(stale)
        assert await claim(other) is None
        with pytest.raises(LeaseLost):
            async with sleeper.write() as work:
                await work.hold(stale)
        assert await other.renew(fresh)


async def test_a_lease_from_a_clock_that_was_put_back_does_not_block_a_job(connect):
    async with connect(lease=10**6) as ahead, connect() as store:
        await enqueue(store, job("j"))
        await claim(ahead)
        assert (await claim(store)).id == "j"


async def test_giving_back_or_waiting_uses_no_attempt(connect):
    async with connect() as store:
        await enqueue(store, job("j"))
        await store.release(await claim(store))
        claimed = await claim(store)
        assert claimed.attempts == 1
        async with store.write() as work:
            await work.reschedule("j", 600, "queued")
        assert await claim(store) is None
        async with store.write() as work:
            await work.amend(replace(claimed, payload={"step": 2}, remote_id="r"))
        again = await claim(store)
        assert (again.attempts, again.payload, again.remote_id) == (1, {"step": 2}, "r")


async def test_closing_ends_the_claim_and_the_job(connect):
    async with connect() as store:
        await enqueue(store, job("j"), job("k"), job("theirs", kind="run", stream="b"))
        claimed = await claim(store)
        async with store.write() as work:
            await work.close({"j": "cancelled"})
            assert [each.id for each in await work.latest_jobs("a", None, 10)] == ["k", "j"]
            assert [each.id for each in await work.latest_jobs("a", "cancelled", 10)] == ["j"]
        assert not await store.renew(claimed)
        assert (await claim(store)).id == "k"


async def test_a_job_offered_to_a_taker_is_claimed_once_unless_its_transaction_is_given_up(connect):
    taken = []
    async with connect() as store:
        store.offer_new_jobs_to(SimpleNamespace(has_room_for=lambda each: each.id != "later", take=taken.append))
        with pytest.raises(KeyError):
            async with store.write() as work:
                await work.enqueue(job("undone"))
                raise KeyError
        for name in ("now", "later", "now"):
            await enqueue(store, job(name))
        assert [each.id for each in taken] == ["now"] and await store.renew(taken[0])
        assert [(await claim(store)).id, await claim(store)] == ["later", None]
