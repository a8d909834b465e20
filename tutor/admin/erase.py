"""Removing a person and all that they did, for good."""

import glob
from pathlib import Path

from curriculum.catalogue import say
from eventstore.records import StorageError
from eventstore.sqlite.connection import journal_of
from eventstore.sqlite.store import SqliteStore
from eventstore.store import Store
from tutor.admin.log import unknown_learner, whole_log
from tutor.failures import storage_refusals
from tutor.files import drafts_in
from tutor.storage.backups import backups_in
from tutor.storage.storage import Storage
from workers.refusal import Refusal, Reply


class Erased(Reply):
    message: str


async def erase(storage: Storage, learner: str, *, confirmed: bool) -> Erased:
    async with storage.store.reading() as (log, _, _):
        known = {*await log.versions(), *storage.settings.learners_with_files()}
    if learner not in known:
        raise unknown_learner(learner, sorted(known))
    if not confirmed:
        raise Refusal("invalid_argument", say("gathering-erase-unconfirmed", name=learner))
    await erase_learner(storage, learner)
    sentences = [say("gathering-erase-done", name=learner)]
    # It may be all that is left of the others' work, so it is not ours to delete.
    if damaged := sorted(storage.settings.database.parent.glob("tutor.*.damaged*")):
        sentences.append(say("gathering-erase-damaged-left", paths=", ".join(map(str, damaged))))
    return Erased(message=" ".join(sentences))


async def erase_learner(storage: Storage, learner: str) -> None:
    """The copies go first: if one of them fails, the person can still be named, and it can be tried again."""
    first = _copies(storage)
    event_ids = [event.id async for event in whole_log(storage.store, learner)]
    for copy in first:
        await _erase_from_copy(copy, learner, event_ids)
    await _erase(storage.store, learner)
    # A backup that is being taken, or that a crash cut short, may date from before.
    for draft in drafts_in(storage.settings.backups):
        draft.unlink(missing_ok=True)
    for taken_meanwhile in _copies(storage) - first:
        await _erase_from_copy(taken_meanwhile, learner, event_ids)
    progress = storage.settings.progress_file(learner)
    for file in [storage.settings.web_key(learner), progress, *progress.parent.glob(f"{glob.escape(progress.name)}.*")]:
        file.unlink(missing_ok=True)


def _copies(storage: Storage) -> set[Path]:
    """Also those that a move, to another folder or to PostgreSQL, has left behind."""
    settings = storage.settings
    return {*backups_in(settings.backups), *settings.database.parent.glob("tutor.*.moved")}


async def _erase(store: Store, learner: str) -> None:
    async with store.writing(learner) as (log, _, sql):
        await log.erase(learner)
        # Their tokens, classes and extensions go with it.
        await sql.run("DELETE FROM accounts WHERE id = :id", id=learner)
    await store.scrub()


async def _erase_from_copy(file: Path, learner: str, event_ids: list[str]) -> None:
    """A copy from before an `admin move` has their events under another name."""
    store = SqliteStore(file)
    with storage_refusals(file):
        try:
            async with store.reading() as (log, _, _):
                earlier_names = (await log.known(event_ids)).values()
            for name in {learner, *earlier_names}:
                await _erase(store, name)
        except StorageError as error:
            if error.cause != "damaged":
                raise
            # It can neither be cleaned nor restored.
            file.unlink()
            journal_of(file).unlink(missing_ok=True)
        finally:
            await store.close()
