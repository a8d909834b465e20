"""Opens the store that the settings name."""

import sys
from typing import TYPE_CHECKING

from curriculum.catalogue import say
from eventstore.sqlite.store import SqliteStore
from eventstore.store import Store
from tutor.settings import Settings
from workers.refusal import Refusal

if TYPE_CHECKING:
    from eventstore.postgres.store import PostgresStore


def open_store(settings: Settings) -> Store:
    """It must be closed."""
    return open_postgres(settings.database_url) if settings.database_url else SqliteStore(settings.database)


def open_postgres(url: str) -> "PostgresStore":
    if sys.platform == "win32":
        raise Refusal("storage_error", say("postgres-not-on-windows"))
    try:
        from eventstore.postgres.connections import BadAddress
        from eventstore.postgres.store import PostgresStore
    except ImportError:
        raise Refusal("storage_error", say("postgres-not-installed")) from None
    try:
        return PostgresStore(url)
    except BadAddress:
        raise Refusal("invalid_argument", say("postgres-bad-address")) from None
