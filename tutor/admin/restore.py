"""Brings the history of another database into this one: a backup, or the database of an earlier folder."""

import logging
import tempfile
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import anyio

from curriculum.catalogue import say
from eventstore.records import StorageError
from eventstore.sqlite import copies
from eventstore.sqlite.connection import journal_of
from eventstore.sqlite.store import SqliteStore
from tutor.admin import transfer
from tutor.failures import storage_refusals
from tutor.storage.storage import Storage
from workers.refusal import Refusal, Reply


class Restored(Reply):
    restored: int
    backups: list[str]
    message: str


async def restore(storage: Storage, file: Path | None = None) -> Restored:
    """Adds what the backups hold and the log lacks, so nothing that was done since is lost."""
    backups = storage.backups
    files = [file] if file else backups.files() if backups else []
    if not files:
        raise Refusal("invalid_argument", say("data-no-backup"))
    if file and not file.is_file():
        raise Refusal("invalid_argument", say("data-not-a-backup", path=str(file)))
    sentences = await _set_aside_if_damaged(storage) if storage.settings.store_file else []
    count, used = 0, []
    for each in files:
        if file or (backups and await backups.is_ahead(each)):
            try:
                added = await _merge(storage, each)
            except Refusal as refusal:
                if file:
                    raise
                sentences.append(refusal.message)
                continue
            count += added
            used.append(str(each))
    sentences.append(say("data-restored", count=count, paths=", ".join(used)) if count else say("data-nothing-lost"))
    return Restored(restored=count, backups=used, message=" ".join(sentences))


async def adopt(storage: Storage, earlier: Path) -> None:
    """Takes over a database from a folder that is no longer used. If that fails, the next start tries again."""
    database = storage.settings.database
    if not earlier.exists():
        return  # Inside Claude Desktop's package, two paths lead to one file.
    if not database.exists() and not journal_of(earlier).exists():
        # Whole, with its open jobs. Windows renames neither a file that is in use nor onto another.
        with suppress(OSError):
            database.parent.mkdir(parents=True, exist_ok=True)
            earlier.rename(database)
            return
    try:
        await _merge(storage, earlier)
        earlier.rename(earlier.with_suffix(f".{_stamp()}.moved"))
    except (OSError, Refusal, StorageError) as error:
        logging.getLogger(__name__).warning(say("data-not-moved", path=str(earlier), cause=str(error)))


async def _merge(storage: Storage, source: Path) -> int:
    """Through an export of a copy, since opening an older database migrates it."""
    with tempfile.TemporaryDirectory() as folder:
        duplicate, export = Path(folder, "copy.sqlite3"), Path(folder, "export.jsonl")
        store = SqliteStore(duplicate)
        try:
            await anyio.to_thread.run_sync(copies.copy, source, duplicate)
            count = (await transfer.export(replace(storage, store=store), export)).events
        except StorageError as error:
            if error.cause == "damaged":
                raise Refusal("invalid_argument", say("data-not-a-backup", path=str(source))) from None
            with storage_refusals(source):
                raise
        finally:
            await store.close()
        return (await transfer.import_(storage, export)).imported if count else 0


async def _set_aside_if_damaged(storage: Storage) -> list[str]:
    try:
        if not await storage.store.damage():
            return []
    except StorageError as error:
        if error.cause != "damaged":
            raise
    await storage.store.close()
    database = storage.settings.database
    aside = database.with_suffix(f".{_stamp()}.damaged")
    try:
        database.rename(aside)
        if journal_of(database).exists():
            journal_of(database).rename(journal_of(aside))
    except OSError as error:
        raise Refusal("storage_error", say("data-in-use", path=str(database), cause=error.strerror or "")) from None
    return [say("data-set-aside", path=str(aside))]


def _stamp() -> str:
    return time.strftime("%Y%m%d-%H%M%S")
