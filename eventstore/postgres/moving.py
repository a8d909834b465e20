"""A whole SQLite database, copied into an empty PostgreSQL one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from psycopg import sql

from eventstore.postgres import schema
from eventstore.postgres.connections import Connection
from eventstore.postgres.store import PostgresStore
from eventstore.records import StorageError
from eventstore.sqlite.connection import cause_of

# PostgreSQL numbers the rows itself, in the order in which they come.
_ROW_NUMBERS = {("events", "position"), ("jobs", "number")}


class NotEmpty(Exception):
    """The database has events or accounts already."""


async def copy_database(source: Path, target: PostgresStore) -> dict[str, int]:
    """All or nothing. The source must be migrated, and locked. Counts the rows of each table."""
    await target.open()
    async with target.server.connection() as connection:
        await connection.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {schema.LOCK_EVERYTHING}")
        if (await connection.execute("SELECT FROM events UNION ALL SELECT FROM accounts LIMIT 1")).rowcount:
            raise NotEmpty
        try:
            with closing(sqlite3.connect(source)) as database:
                # In the order of their creation, which is that of their foreign keys.
                query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'identity' ORDER BY rowid"
                tables = [name for (name,) in database.execute(query) if not name.startswith("sqlite_")]
                counts = {table: await _copy_table(database, connection, table) for table in tables}
        except sqlite3.Error as error:
            raise StorageError(cause_of(error), str(error)) from error
        await connection.execute("ANALYZE events, snapshots, jobs; COMMIT")
    return counts


async def _copy_table(database: sqlite3.Connection, connection: Connection, table: str) -> int:
    described = database.execute("SELECT name FROM pragma_table_info(?)", [table])
    names = [name for (name,) in described if (table, name) not in _ROW_NUMBERS]
    name, columns = sql.Identifier(table).as_string(), sql.SQL(", ").join(map(sql.Identifier, names)).as_string()
    # A server that was started once has left its address.
    await connection.execute(f"DELETE FROM {name}")
    cursor = connection.cursor()
    async with cursor.copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
        for row in database.execute(f"SELECT {columns} FROM {name} ORDER BY rowid"):
            await copy.write_row(row)
    return cursor.rowcount
