"""The migrations, and the locks that writers and migrations take."""

import hashlib
from collections.abc import Collection
from pathlib import Path

from procrastinate.schema import SchemaManager

from eventstore.postgres.connections import Connection
from eventstore.records import StorageError

_HERE = Path(__file__).parent

# Only ever add to its end. procrastinate is pinned: a version with another schema needs its own migrations listed here.
MIGRATIONS = [
    (_HERE / "migrations" / "001_log.sql").read_text(encoding="utf-8"),
    (_HERE.parent / "sqlite" / "migrations" / "002_school.sql").read_text(encoding="utf-8"),
    SchemaManager.get_schema(),
]

# Every writer shares this lock. Keys of two numbers never meet the streams' keys of one.
LOCK_EVERYTHING = "SELECT pg_advisory_xact_lock(0, 0)"
_SHARE_EVERYTHING = "SELECT pg_advisory_xact_lock_shared(0, 0)"
_MOST_LOCKS = 50  # By default the server has room for 64 for each connection.


def locking(streams: Collection[str]) -> str:
    """Statements that lock these streams, always in one order so that two writers never deadlock."""
    if len(streams) > _MOST_LOCKS:
        return LOCK_EVERYTHING
    digests = (hashlib.sha256(stream.encode()).digest() for stream in streams)
    keys = sorted({int.from_bytes(digest[:8], signed=True) for digest in digests})
    return "; ".join([_SHARE_EVERYTHING, *(f"SELECT pg_advisory_xact_lock({key})" for key in keys)])


def require_known(version: int) -> None:
    if version > len(MIGRATIONS):
        raise StorageError("newer", str(version))


async def migrate(connection: Connection) -> None:
    if await _version(connection) == len(MIGRATIONS):
        return
    await connection.execute(f"BEGIN ISOLATION LEVEL READ COMMITTED; {LOCK_EVERYTHING}")
    # Read again under the lock: another first start may have come before.
    scripts = MIGRATIONS[await _version(connection) :]
    # In one message, so that the server finishes even if this process freezes.
    await connection.execute(";\n".join([*scripts, f"UPDATE identity SET schema_version = {len(MIGRATIONS)}; COMMIT"]))


async def _version(connection: Connection) -> int:
    found = await connection.execute(
        "SELECT FROM pg_tables WHERE tablename = 'identity' AND schemaname = current_schema"
    )
    if not found.rowcount:
        return 0
    ((version,),) = await (await connection.execute("SELECT schema_version FROM identity")).fetchall()
    require_known(version)
    return int(version)
