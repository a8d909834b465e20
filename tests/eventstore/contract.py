"""What any store must do. `connect()` gives another process's view of one store, empty at first."""

from dataclasses import replace
from uuid import uuid4

import anyio
import pytest

from eventstore.channel import WORK
from eventstore.log import PAGE, events_of
from eventstore.queue import held
from eventstore.records import LEASE_SECONDS, Job, LeaseLost, NewEvent, Snapshot, StorageError, VersionConflict

NOW = 1_800_000_000.0


def event(job_id=None, closes=False, **data):
    return NewEvent(uuid4().hex, "Happened", 1, "2026-01-01T00:00:00+00:00", data, job_id, closes)


def job(name, kind="check", stream="a"):
    return Job(name, stream, kind, "local", {"n": name})


async def save(store, *jobs):
    async with store.writing(*{each.stream for each in jobs}) as (_, queue, _):
        await queue.save(*jobs)


async def due(store, now=NOW, each=100):
    async with store.reading() as (_, queue, _):
        return [found.id for found in await queue.due(now, each)]


async def events_come_back_in_order_with_their_text_intact(connect):
    awkward = "'); DROP TABLE events; -- é \0 \ud800"
    store = connect()
    async with store.writing("a", awkward[:20]) as (log, _, _):
        await log.append("a", 0, [event(text=awkward), event()])
        await log.append(awkward[:20], 0, [event()])
        await log.append("a", 2, [event()])
    async with connect().reading() as (log, _, _):
        whole = await log.read_all()
        assert [(each.stream, each.version) for each in whole] == [("a", 1), ("a", 2), (awkward[:20], 1), ("a", 3)]
        assert whole[0].data == {"text": awkward}
        assert await log.read("a", 1) == [whole[1], whole[3]]
        assert await log.read_all(whole[1].position) == whole[2:]
        assert await log.versions() == {"a": 3, awkward[:20]: 1}
        assert await log.versions(["a", "nobody"]) == {"a": 3}
        assert await log.known([whole[0].id, "other"]) == {whole[0].id: "a"}


async def reading_goes_by_pages(connect):
    async with connect().writing("a") as (log, _, _):
        await log.append("a", 0, [event() for _ in range(PAGE + 1)])
        assert len(await log.read_all()) == len(await log.read("a")) == PAGE
        assert [each.version async for each in events_of(log, "a")] == list(range(1, PAGE + 2))


async def an_append_at_another_version_is_refused(connect):
    store = connect()
    async with store.writing("a") as (log, _, _):
        await log.append("a", 0, [event()])
    for expected in (0, 2):
        with pytest.raises(VersionConflict):
            async with store.writing("a") as (log, _, _):
                await log.append("a", expected, [event()])


async def each_stream_keeps_its_last_snapshot(connect):
    async with connect().writing("a", "b") as (log, _, _):
        await log.save_snapshot("a", Snapshot(1, "first"))
        await log.save_snapshot("b", Snapshot(5, "other"))
        await log.save_snapshot("a", Snapshot(2, "second"))
    async with connect().reading() as (log, _, _):
        assert [await log.snapshot(name) for name in "abc"] == [(2, "second"), (5, "other"), None]


async def a_transaction_that_raises_leaves_nothing_and_wakes_nobody(connect):
    store = connect()
    with store.channel.listening(WORK) as listener, pytest.raises(KeyError):
        async with store.writing("a") as (log, queue, _):
            await log.append("a", 0, [event()])
            await queue.save(job("j"))
            await log.save_snapshot("a", Snapshot(1, "{}"))
            raise KeyError
    assert not await listener.wait(0)
    async with store.writing("a") as (log, queue, _):
        assert (await log.read_all(), await queue.get(["j"]), await log.snapshot("a")) == ([], {}, None)


async def a_cancelled_writer_finishes_its_transaction_and_frees_the_lock(connect):
    with anyio.CancelScope() as scope:
        async with connect().writing("a") as (log, queue, _):
            scope.cancel()
            await log.append("a", 0, [event()])
            await queue.save(job("j"))
    async with connect().writing("a") as (log, queue, _):
        assert len(await log.read_all()) == len(await queue.get(["j"])) == 1


async def writers_of_one_stream_take_turns(connect):
    async def add_ten(store):
        for _ in range(10):
            async with store.writing("a") as (log, _, _):
                version = (await log.versions(["a"])).get("a", 0)
                await anyio.sleep(0.001)
                await log.append("a", version, [event()])

    shared = connect()
    async with anyio.create_task_group() as writers:
        for store in (shared, shared, connect(), connect()):
            writers.start_soon(add_ten, store)
    async with shared.reading() as (log, _, _):
        assert await log.versions() == {"a": 40}


async def a_reader_does_not_wait_for_a_writer_and_sees_only_what_is_committed(connect):
    store = connect()
    async with store.writing("a") as (log, _, _):
        await log.append("a", 0, [event()])
    async with store.writing("a") as (log, _, _):
        await log.append("a", 1, [event()])
        for reader in (store, connect()):
            with anyio.fail_after(5):
                async with reader.reading() as (seen, _, _):
                    assert await seen.versions() == {"a": 1}


async def the_events_of_an_erased_stream_may_come_back_in_another(connect):
    moved = event("j", closes=True)
    async with connect().writing("a", "b") as (log, _, _):
        await log.append("a", 0, [moved])
        await log.append("b", 0, [event()])
        await log.save_snapshot("a", Snapshot(1, "{}"))
        await log.erase("a")
        assert (await log.versions(), await log.snapshot("a")) == ({"b": 1}, None)
        await log.append("b", 1, [moved])
        assert await log.known([moved.id]) == {moved.id: "b"}


async def a_job_has_one_outcome(connect):
    store, first = connect(), event("j", closes=True)
    async with store.writing("a") as (log, _, _):
        await log.append("a", 0, [event("j"), first, event("k")])
    with pytest.raises(StorageError):
        async with store.writing("a") as (log, _, _):
            await log.append("a", 3, [event("j", closes=True)])
    async with store.reading() as (log, _, _):
        assert {name: each.id for name, each in (await log.outcomes(["j", "k"])).items()} == {"j": first.id}


async def a_job_comes_back_as_it_was_last_saved(connect):
    store, changed = connect(), replace(job("j").claimed(NOW), backend="b", remote_id="r", payload={}, run_after=1.5)
    await save(store, job("j"), job("k"), job("theirs", stream="b"))
    await save(store, changed)
    async with connect().reading() as (_, queue, _):
        assert await queue.get(["j", "k", "nobody's"]) == {"j": changed, "k": job("k")}
        assert await queue.latest("a", None, 10) == [job("k"), changed]
        assert await queue.latest("a", None, 1) == [job("k")]
        assert await queue.latest("a", "running", 10) == [changed]


async def due_jobs_come_oldest_first_and_a_few_of_each_stream_and_kind(connect):
    store = connect()
    await save(store, job("1"), job("2"), job("3"), job("run", kind="run"), job("theirs", stream="b"))
    assert await due(store, each=2) == ["1", "2", "run", "theirs"]


async def the_queue_and_the_job_agree_on_what_is_due(connect):
    jobs = [
        job("new"),
        job("held").claimed(NOW),
        job("expired").claimed(NOW - LEASE_SECONDS),
        job("held before the clock was put back").claimed(NOW + 10**6),
        job("released").claimed(NOW).released(),
        job("postponed").postponed(NOW + 600, "running"),
        job("woken").postponed(NOW, "running"),
        job("postponed before the clock was put back").postponed(NOW + 10**6, "queued"),
        job("closed").closed("done"),
    ]
    await save(store := connect(), *jobs)
    expected = [each.id for each in jobs if each.id not in ("held", "postponed", "closed")]
    assert await due(store) == [each.id for each in jobs if each.is_due(NOW)] == expected


async def only_the_latest_claim_holds(connect):
    store, stale = connect(), job("j").claimed(NOW)
    for later in (stale.claimed(NOW + 60), stale.released(), stale.postponed(0, "queued"), stale.closed("cancelled")):
        await save(store, stale)
        async with store.writing("a") as (_, queue, _):
            assert await held(queue, stale) == stale
            await queue.save(later)
            with pytest.raises(LeaseLost):
                await held(queue, stale)


async def tokens_tell_of_open_jobs_alone(connect):
    await save(store := connect(), job("new"), job("claimed").claimed(NOW), job("over").closed("done"), job("other"))
    async with store.reading() as (_, queue, _):
        assert await queue.tokens(["new", "claimed", "over", "unknown"]) == {"new": 0, "claimed": 1}


async def jobs_that_the_log_never_opened_are_found_and_removed(connect):
    async with connect().writing("a") as (log, queue, _):
        await log.append("a", 0, [event("j"), event()])
        await queue.save(job("j"), job("stray"))
        assert await queue.without_events() == ["stray"]
        await queue.remove(["stray"])
        assert list(await queue.get(["j", "stray"])) == ["j"]


async def a_commit_wakes_workers_and_whoever_waits_for_its_job(connect):
    store = connect()
    listening = store.channel.listening
    with listening(WORK) as worker, listening("j") as waiter, listening("k") as bystander:
        await save(store, job("j"))
        assert [await each.wait(0) for each in (worker, waiter, bystander)] == [True, True, False]
        await save(store, job("j").closed("done"))
        assert await waiter.wait(0) and not await bystander.wait(0)


async def an_erased_stream_is_gone_and_the_others_stay(connect):
    store = connect()
    for stream in "ab":
        async with store.writing(stream) as (log, queue, _):
            await log.append(stream, 0, [event(stream), event(stream, closes=True)])
            await log.save_snapshot(stream, Snapshot(2, stream))
            await queue.save(job(stream, stream=stream))
    async with store.writing("a") as (log, _, _):
        await log.erase("a")
    await store.scrub()
    async with connect().reading() as (log, queue, _):
        assert await log.versions() == {"b": 2}
        assert [await log.snapshot(name) for name in "ab"] == [None, (2, "b")]
        assert list(await queue.get(["a", "b"])) == list(await log.outcomes(["a", "b"])) == ["b"]


async def other_tables_commit_with_the_log_and_keep_their_values(connect):
    store, name = connect(), "O'Brien :id 100% é"
    account = (
        "INSERT INTO accounts VALUES (:id, :id, :name, 'learner', 'fr', :hash) ON CONFLICT DO NOTHING RETURNING id"
    )
    with pytest.raises(KeyError):
        async with store.writing("a") as (_, _, sql):
            await sql.run(account, id="undone", name=name, hash=None)
            raise KeyError
    async with store.writing("a") as (_, _, sql):
        assert [await sql.run(account, id="a", name=name, hash=None) for _ in range(2)] == [[{"id": "a"}], []]
        await sql.run("INSERT INTO tokens VALUES ('h', 'session', 'a', 'g', :now, :now, '{}')", now=NOW + 0.125)
        assert await sql.run("INSERT INTO uploaded_courses VALUES ('c', 'a', 'r', :zip)", zip=b"\0\xff") == []
    async with connect().reading() as (_, _, sql):
        assert await sql.run("SELECT name, password_hash FROM accounts") == [{"name": name, "password_hash": None}]
        assert await sql.run("SELECT created FROM tokens", unused=1) == [{"created": NOW + 0.125}]
    async with store.writing("a") as (_, _, sql):
        await sql.run("DELETE FROM accounts")
        assert await sql.run("SELECT * FROM tokens") == []
        assert await sql.run("SELECT owner_id, archive FROM uploaded_courses") == [
            {"owner_id": None, "archive": b"\0\xff"}
        ]


async def a_sound_store_reports_no_damage_and_keeps_its_origin(connect):
    async with connect().writing("a") as first:
        pass
    async with connect().writing("b") as second:
        assert first.log.origin and first.log.origin == second.log.origin
    assert await connect().damage() == []


CLAUSES = [
    events_come_back_in_order_with_their_text_intact,
    reading_goes_by_pages,
    an_append_at_another_version_is_refused,
    each_stream_keeps_its_last_snapshot,
    the_events_of_an_erased_stream_may_come_back_in_another,
    a_job_has_one_outcome,
    a_job_comes_back_as_it_was_last_saved,
    due_jobs_come_oldest_first_and_a_few_of_each_stream_and_kind,
    the_queue_and_the_job_agree_on_what_is_due,
    tokens_tell_of_open_jobs_alone,
    jobs_that_the_log_never_opened_are_found_and_removed,
    only_the_latest_claim_holds,
    a_transaction_that_raises_leaves_nothing_and_wakes_nobody,
    a_cancelled_writer_finishes_its_transaction_and_frees_the_lock,
    writers_of_one_stream_take_turns,
    a_reader_does_not_wait_for_a_writer_and_sees_only_what_is_committed,
    a_commit_wakes_workers_and_whoever_waits_for_its_job,
    an_erased_stream_is_gone_and_the_others_stay,
    other_tables_commit_with_the_log_and_keep_their_values,
    a_sound_store_reports_no_damage_and_keeps_its_origin,
]
