"""Connections to the server: their settings, their pools, and their failures as `StorageError`."""

import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import anyio
import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import AsyncConnectionPool

from eventstore.records import Cause, StorageError
from eventstore.rows import named_queries

Connection = psycopg.AsyncConnection[Any]

SQL = named_queries(Path(__file__).with_name("queries.sql"))

# So that a server which vanishes without a word is noticed. The address may set others.
_DEFAULTS = {
    "application_name": "quantum-tutor",
    "connect_timeout": 10,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "tcp_user_timeout": 15_000,
}
_RECONNECT_SECONDS = 4  # The pool doubles its pause between tries, then starts afresh after this long.

# By SQLSTATE, or by its first two characters. Any other failure means that the server is out of reach.
_CAUSES: dict[str, Cause] = {
    "53100": "full",
    "25006": "read-only",
    "42501": "read-only",
    "55P03": "locked",
    "40": "locked",
    "22": "damaged",
    "23": "damaged",
    "42": "damaged",
    "XX": "damaged",
}

# It would log each try and each dropped connection. Whoever needed the connection is told instead.
logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class BadAddress(ValueError):
    """Says nothing more, since any part of the address may be a piece of its password."""


class Server:
    """`patience` is how long a lock or a connection is waited for."""

    def __init__(self, url: str, patience: float) -> None:
        # With a bare @ or / in the password, its end would be read as a host, and named in errors.
        if not re.fullmatch(r"postgres(ql)?://([^@/]*@)?[^@]*", url):
            raise BadAddress
        try:
            given = conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):
            raise BadAddress from None
        if not re.fullmatch(r"[\d,]*", str(given.get("port", ""))):
            raise BadAddress
        self.parameters: dict[str, Any] = _DEFAULTS | given | {"autocommit": True, "client_encoding": "utf8"}
        self.patience = patience

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        """Outside any pool, and with no time-out of ours: for listening, migrating and copying."""
        with storage_errors():
            connection = await psycopg.AsyncConnection.connect(**self.parameters)
            try:
                yield connection
            finally:
                await connection.close()

    def pool(self, size: int) -> AsyncConnectionPool[Connection]:
        return AsyncConnectionPool(
            kwargs=self.parameters,
            min_size=0,
            max_size=size,
            open=False,
            configure=self._configure,
            timeout=self.patience,
            reconnect_timeout=_RECONNECT_SECONDS,
        )

    async def _configure(self, connection: Connection) -> None:
        # Whoever waits for a frozen process's lock must outlast it.
        times = {"patience": f"{self.patience:.3f}s", "idle": f"{self.patience * 2 / 3:.3f}s"}
        await connection.execute(SQL["configure"], times)


@asynccontextmanager
async def transaction(pool: AsyncConnectionPool[Connection], begin: str) -> AsyncIterator[psycopg.AsyncCursor[Any]]:
    """Gives the cursor of `begin`'s last statement. Once it has begun, a cancellation waits for its end."""
    with storage_errors():
        cursor = await _begun(pool, begin)
        with anyio.CancelScope(shield=True):
            try:
                yield await cursor.set_result(-1)
                # COMMIT would roll back without a word.
                if cursor.connection.info.transaction_status == psycopg.pq.TransactionStatus.INERROR:
                    raise StorageError("io", "a statement failed")
                await cursor.connection.execute("COMMIT")
            finally:
                await _give_back(pool, cursor.connection)


async def _begun(pool: AsyncConnectionPool[Connection], begin: str) -> psycopg.AsyncCursor[Any]:
    """After a restart of the server, every connection in the pool is dead, and only its use shows that."""
    deadline = anyio.current_time() + pool.timeout
    while True:
        connection = await pool.getconn()
        with anyio.CancelScope(shield=True):
            try:
                return await connection.execute(begin, prepare=False)
            except BaseException:
                was_dead = connection.broken
                await _give_back(pool, connection)
                if not was_dead or anyio.current_time() > deadline:
                    raise


async def _give_back(pool: AsyncConnectionPool[Connection], connection: Connection) -> None:
    with suppress(psycopg.Error):
        await connection.rollback()
    await pool.putconn(connection)


@contextmanager
def storage_errors() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        raise storage_error(error) from None


def storage_error(error: psycopg.Error) -> StorageError:
    """With the first line alone: the others may quote a row."""
    state = error.sqlstate or ""
    return StorageError(_CAUSES.get(state) or _CAUSES.get(state[:2], "io"), str(error).partition("\n")[0])
