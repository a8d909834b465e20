"""Files a learner's history under another name."""

from curriculum.catalogue import say
from eventstore.log import events_of
from tutor.admin.log import rebuild, unknown_learner
from tutor.admin.rows import JobRows
from tutor.settings import learner_name
from tutor.storage.folding import decoded, refiled
from tutor.storage.storage import Storage
from workers.refusal import Refusal, Reply


class Moved(Reply):
    events: int
    message: str


async def move(storage: Storage, old: str, new: str, merge: bool = False) -> Moved:
    """Each event keeps its id and its time. With `merge`, they follow those that `new` has already."""
    old, new = learner_name(old), learner_name(new)
    async with storage.store.writing(old, new) as (log, queue, _):
        versions = await log.versions([old, new])
        if old not in versions:
            raise unknown_learner(old, await log.versions())
        if old == new:
            raise Refusal("invalid_argument", say("data-same-name"))
        if new in versions and not merge:
            raise Refusal("invalid_argument", say("data-name-taken", old=old, new=new))
        rows, moved, finished = JobRows(), [], []
        async for stored in events_of(log, old):
            event = decoded(stored)
            moved.append(refiled(stored, event, new))
            if job := rows.follow(new, event):
                finished.append(job)
        if rows.open:
            raise Refusal("invalid_argument", say("data-open-jobs", name=old))
        await log.erase(old)
        await log.append(new, versions.get(new, 0), moved)
        await queue.save(*finished)
        # Left behind, it would look like the trace of a lost database.
        if storage.progress_files:
            storage.progress_files.remove(old)
    await storage.histories.publish(new, await rebuild(storage, new))
    return Moved(events=len(moved), message=say("data-moved", count=len(moved), old=old, new=new))
