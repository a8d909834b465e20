"""Every store keeps the contract, and the contract notices any method that does nothing."""

import sqlite3
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing

import pytest

from eventstore.log import Log
from eventstore.queue import Queue
from eventstore.records import VersionConflict
from eventstore.sqlite.store import SqliteStore
from eventstore.sqlite.tables import SqliteLog, SqliteQueue
from tests.eventstore.contract import CLAUSES, event


@asynccontextmanager
async def sqlite(folder):
    async with AsyncExitStack() as opened:

        def connect():
            store = SqliteStore(folder / "store.sqlite3")
            opened.push_async_callback(store.close)
            return store

        yield connect


@pytest.mark.parametrize("clause", CLAUSES, ids=lambda clause: clause.__name__)
async def test_sqlite(clause, tmp_path):
    async with sqlite(tmp_path) as connect:
        await clause(connect)


def methods(protocol):
    return [name for name in vars(protocol) if not name.startswith("_")]


@pytest.mark.parametrize(
    ("table", "method"),
    [*((SqliteLog, name) for name in methods(Log)), *((SqliteQueue, name) for name in methods(Queue))],
)
async def test_a_method_that_does_nothing_breaks_the_contract(table, method, monkeypatch, tmp_path):
    async def nothing(*_):
        return None if method == "snapshot" else {}

    monkeypatch.setattr(table, method, nothing)
    with pytest.raises((AssertionError, VersionConflict)):
        for clause in CLAUSES:
            async with sqlite(tmp_path / clause.__name__) as connect:
                await clause(connect)


async def test_a_refusal_inside_a_transaction_keeps_the_connection(tmp_path):
    async with sqlite(tmp_path) as connect:
        store = connect()
        with pytest.raises(KeyError):
            async with store.writing("a") as first:
                raise KeyError
        async with store.writing("a") as second:
            assert second.log._connection is first.log._connection


async def test_commits_are_made_to_survive_a_power_cut(tmp_path):
    async with sqlite(tmp_path) as connect, connect().writing("a") as (log, _, _):
        names = ("journal_mode", "synchronous", "fullfsync")
        found = [(await log._connection.execute_fetchall(f"PRAGMA {name}"))[0][0] for name in names]
    assert found == ["delete" if sys.platform == "win32" else "persist", 3, 1]  # 3 is EXTRA.


async def test_the_file_keeps_no_trace_of_an_erased_stream(tmp_path):
    async with sqlite(tmp_path) as connect:
        store = connect()
        async with store.writing("gone") as (log, _, sql):
            # As an earlier release wrote it: what is replaced stays in free pages.
            await sql.run("PRAGMA secure_delete = OFF")
            await log.append("gone", 0, [event(text="telltale")])
            await log.save_snapshot("gone", (1, "telltale" * 5000))
        async with store.writing("gone") as (log, _, _):
            await log.erase("gone")
        assert b"telltale" in (tmp_path / "store.sqlite3").read_bytes()
        await store.scrub()
        assert not any(b"telltale" in path.read_bytes() for path in tmp_path.iterdir())


async def test_a_reader_creates_no_file_and_sees_one_that_appears(tmp_path):
    async with sqlite(tmp_path / "home") as connect:
        reader = connect()
        async with reader.reading() as (log, _, _):
            assert await log.versions() == {} and not (tmp_path / "home").exists()
        async with connect().writing("a") as (log, _, _):
            await log.save_snapshot("a", (1, "{}"))
        async with reader.reading() as (log, _, _):
            assert await log.snapshot("a") == (1, "{}")


async def test_closing_leaves_the_file_alone_and_spares_a_journal_in_use(tmp_path):
    async with sqlite(tmp_path) as connect:
        leaving, staying = connect(), connect()
        async with leaving.writing("a") as (log, _, _):
            await log.append("a", 0, [event()])
        async with staying.writing("a") as (log, _, _):
            await log.append("a", 1, [event()])
            await leaving.close()
            assert (tmp_path / "store.sqlite3-journal").stat().st_size
        async with staying.reading() as (log, _, _):
            assert await log.versions() == {"a": 2}
    assert [path.name for path in tmp_path.iterdir()] == ["store.sqlite3"]


async def test_a_file_that_another_program_keeps_in_wal_mode_is_written_and_scrubbed(tmp_path):
    async with sqlite(tmp_path) as connect:
        store = connect()
        async with store.writing("a") as (log, _, _):
            await log.append("a", 0, [event()])
        await store.close()
        with closing(sqlite3.connect(tmp_path / "store.sqlite3")) as other:
            other.executescript("PRAGMA journal_mode = WAL; SELECT * FROM events;")
            async with store.writing("a") as (log, _, _):
                await log.append("a", 1, [event()])
            await store.scrub()
            assert other.execute("SELECT count(*) FROM events").fetchall() == [(2,)]
