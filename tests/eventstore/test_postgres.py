"""The contract on PostgreSQL, and what only a server can do: deliver, restart, and outlast a frozen process."""

import time
from contextlib import AsyncExitStack
from dataclasses import replace

import anyio
import pytest

from eventstore.channel import WORK
from eventstore.records import StorageError
from tests.eventstore.contract import CLAUSES, event, job, save
from tests.postgres import PASSWORD, query


@pytest.fixture
async def connect(database_url):
    from eventstore.postgres.store import PostgresStore

    async with AsyncExitStack() as opened:

        def connect(url=database_url, **options):
            store = PostgresStore(url, **options)
            opened.push_async_callback(store.close)
            return store

        yield connect


async def taken(store, kinds=("check",)):
    delivery = await store.deliveries.take(kinds)
    return delivery and delivery.job.id


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.__name__)
async def test_contract(clause, connect):
    await clause(connect)


async def test_a_stream_s_lock_holds_up_no_other_stream(connect):
    async with connect().writing("a"), connect().writing("b") as (log, _, _):
        await log.append("b", 0, [event()])
        with pytest.raises(StorageError) as refused:
            async with connect(patience=1.5).writing("a"):
                pass
    assert refused.value.cause == "locked"


async def test_a_writer_of_very_many_streams_still_keeps_others_out(connect):
    async with connect().writing(*map(str, range(20_000))):
        with pytest.raises(StorageError) as refused:
            async with connect(patience=1.5).writing("7"):
                pass
    assert refused.value.cause == "locked"


async def test_a_frozen_writer_loses_its_lock_and_commits_nothing(connect):
    theirs = event()
    with pytest.raises(StorageError):
        async with connect(patience=3).writing("a") as (frozen, _, _):
            await frozen.append("a", 0, [event()])
            async with connect().writing("a") as (log, _, _):
                await log.append("a", 0, [theirs])
    async with connect().reading() as (log, _, _):
        assert [each.id for each in await log.read_all()] == [theirs.id]


async def test_a_failure_that_is_swallowed_does_not_pass_for_a_commit(connect):
    with pytest.raises(StorageError):
        async with connect().writing("a") as (log, _, sql):
            await log.append("a", 0, [event()])
            with pytest.raises(StorageError):
                await sql.run("SELECT * FROM nowhere")


async def test_a_store_goes_on_after_the_database_has_crashed(connect, cluster):
    store = connect()
    await save(store, job("before"))
    cluster.stop()
    try:
        with pytest.raises(StorageError) as refused:
            await save(connect(), job("meanwhile"))
    finally:
        cluster.start()
    assert refused.value.cause == "io"
    await save(store, job("after"))
    async with store.reading() as (_, queue, _):
        assert set(await queue.get(["before", "meanwhile", "after"])) == {"before", "after"}


async def test_a_newer_schema_is_refused_even_by_a_store_that_is_open(connect, database_url):
    await save(store := connect(), job("j"))
    query(database_url, "UPDATE identity SET schema_version = schema_version + 1")
    for each in (store, connect()):
        with pytest.raises(StorageError) as refused:
            await save(each, job("k"))
        assert refused.value.cause == "newer"


async def test_a_wrong_password_is_not_repeated(connect, database_url, caplog):
    with pytest.raises(StorageError, match="password authentication failed") as refused:
        await save(connect(database_url.replace(PASSWORD, "telltale")), job("j"))
    assert "telltale" not in f"{refused.value!r} {caplog.text}"


@pytest.mark.parametrize(
    "url", ["sqlite:///x", "postgresql://u:a@b@127.0.0.1/d", "postgresql://u:a/b@127.0.0.1/d", "postgres://u:%zz@/d"]
)
def test_an_address_that_could_be_misread_is_refused_without_a_word_of_it(url, cluster):
    from eventstore.postgres.connections import BadAddress, Server

    with pytest.raises(BadAddress, match=r"^$"):
        Server(url, 1)


async def test_a_job_is_delivered_only_if_its_transaction_commits(connect):
    store = connect()
    with pytest.raises(KeyError):
        async with store.writing("a") as (_, queue, _):
            await queue.save(job("undone"))
            raise KeyError
    await save(store, job("j"), job("run", kind="run"))
    assert [await taken(connect()), await taken(store), await taken(store, ["run"])] == ["j", None, "run"]


async def test_learners_take_turns_with_one_job_each(connect):
    store, order = connect(), []
    await save(store, *(job(f"{name}{number}", stream=name) for name in "ab" for number in range(3)))
    first = [await store.deliveries.take(["check"]) for _ in range(3)]
    assert [each and each.job.id for each in first] == ["a0", "b0", None]
    await save(store, job("c0", stream="c"))
    for delivery in first[:2]:
        await store.deliveries.finish(delivery)
    while delivery := await store.deliveries.take(["check"]):
        order.append(delivery.job.id)
        await store.deliveries.finish(delivery)
    assert order == ["c0", "a1", "b1", "a2", "b2"]


async def test_a_postponed_job_waits_and_holds_up_no_other(connect):
    await save(store := connect(), job("later").postponed(time.time() + 600, "queued"), job("now"))
    assert [await taken(store), await taken(store)] == ["now", None]


async def test_a_job_is_delivered_again_once_its_worker_is_gone(connect, database_url):
    store = connect()
    jobs = [job(name, stream=name) for name in ("alive", "dead", "never claimed", "dropped")]
    await save(store, *jobs)
    deliveries = [await store.deliveries.take(["check"]) for _ in jobs]
    await store.deliveries.finish(deliveries[3])
    query(database_url, "UPDATE procrastinate_events SET at = at - interval '1 minute'")
    await save(store, jobs[0].claimed(time.time() + 9), replace(jobs[1].claimed(0), lease_until=time.time() - 1))
    await store.deliveries.sweep()
    await store.deliveries.sweep()
    assert [await taken(store) for _ in jobs] == ["dead", "never claimed", "dropped", None]


async def test_a_commit_wakes_another_process(connect, database_url):
    here, there = connect(), connect()
    listeners = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(here.deliveries.run)
        with here.channel.listening("j") as waiter, here.channel.listening(WORK) as worker, anyio.fail_after(60):
            while not query(database_url, f"{listeners} AND state = 'idle'"):
                await anyio.sleep(0.05)
            await save(there, job("j"))
            assert await waiter.wait(30) and await worker.wait(30)
        tasks.cancel_scope.cancel()
