"""Moving a school from SQLite to PostgreSQL."""

from curriculum.catalogue import say
from eventstore.sqlite.store import SqliteStore
from tutor.failures import storage_refusals
from tutor.settings import Settings
from tutor.storage.stores import open_postgres
from workers.refusal import Refusal


async def move_to_postgres(settings: Settings) -> str:
    """Says what was moved."""
    file = settings.database
    if not settings.database_url:
        raise Refusal("invalid_argument", say("postgres-move-no-address"))
    if not file.is_file():
        raise Refusal("not_found", say("postgres-move-no-source", path=str(file)))
    source, target = SqliteStore(file), open_postgres(settings.database_url)
    from eventstore.postgres.moving import NotEmpty, copy_database

    kept = file.with_name("tutor.before-postgres.moved")
    try:
        with storage_refusals(file):
            # This migrates the file, and keeps out a server that was left running.
            async with source.writing():
                with storage_refusals(None):
                    counts = await copy_database(file, target)
                # Open jobs have moved too: worked on in both places, one could be sent to IBM twice.
                file.rename(kept)
    except NotEmpty:
        raise Refusal("invalid_argument", say("postgres-move-not-empty")) from None
    finally:
        await source.close()
        await target.close()
    return say("postgres-moved", accounts=counts["accounts"], events=counts["events"], path=str(kept))
