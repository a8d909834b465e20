"""The log as JSON Lines: one event a line, the first also saying how many there are, so that a cut shows."""

import json
import os
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter

from curriculum.catalogue import say
from eventstore.log import PAGE, Log
from eventstore.records import NewEvent
from eventstore.store import Transaction
from tutor.admin.log import as_line, whole_log
from tutor.admin.rows import JobRows
from tutor.domain import events
from tutor.domain.history import History
from tutor.settings import learner_name
from tutor.storage.folding import encoded, replayed, save_snapshot
from tutor.storage.storage import Storage
from workers.refusal import Json, Refusal, Reply, quoted

FORMAT_VERSION = 1

_LONGEST_LINE = 2**23


class Exported(Reply):
    events: int
    message: str


class Imported(Reply):
    imported: int
    skipped: int
    unfinished_jobs: int
    learners: list[str]
    message: str


class _Heading(BaseModel):
    format_version: int
    events: int = 0


class _Envelope(BaseModel):
    id: str = Field(min_length=1, max_length=100)
    stream: str
    type: str
    schema_version: int = Field(ge=1)
    time: str
    data: Json
    export: _Heading | None = None


class _Line(NamedTuple):
    number: int
    envelope: _Envelope
    event: events.Event


async def export(storage: Storage, file: Path, only: str | None = None) -> Exported:
    async with storage.store.reading() as (log, _, _):
        versions = await log.versions()
        await _protect(file, storage, log)
    if only is not None and only not in versions:
        raise Refusal(
            "invalid_argument", say("admin-unknown-learner", name=quoted(only), names=", ".join(versions) or "—")
        )
    wanted = versions if only is None else {only: versions[only]}
    total, draft = sum(wanted.values()), file.with_name(f".{file.name}.{os.getpid()}.tmp")
    heading: Json = {"export": {"format_version": FORMAT_VERSION, "events": total}}
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as lines:
            async for event in whole_log(storage.store):
                if event.version <= wanted.get(event.stream, 0):
                    lines.write(json.dumps(heading | as_line(event)) + "\n")
                    heading = {}
            lines.flush()
            os.fsync(lines.fileno())
        draft.replace(file)
    except OSError as error:
        raise Refusal("storage_error", say("admin-cannot-write", path=str(file), cause=error.strerror or "")) from None
    finally:
        if os.path.exists(draft):  # noqa: PTH110 (never raises)
            draft.unlink()
    return Exported(events=total, message=say("admin-exported", count=total, path=str(file)))


async def _protect(file: Path, storage: Storage, log: Log) -> None:
    """An export replaces an older export of the same history, never the database or another history's backup."""
    if file.resolve() == storage.settings.database.resolve() or (file.exists() and not file.is_file()):
        raise Refusal("invalid_argument", say("admin-not-a-file", path=str(file)))
    try:
        with _opened(file) as text:
            first = next(_lines(text), None)
    except Refusal:
        return
    if first and not await log.known([first.envelope.id]):
        raise Refusal("invalid_argument", say("admin-other-export", path=str(file)))


async def import_(storage: Storage, file: Path, name: str | None = None) -> Imported:
    """All or nothing: the file is read once to check it, and once more inside one transaction."""
    name = None if name is None else learner_name(name)
    with _opened(file) as text:
        streams, unfinished = _survey(text)
        if name and len(streams) > 1:
            raise Refusal("invalid_argument", say("admin-several-learners", names=quoted(", ".join(sorted(streams)))))
        text.seek(0)
        kept = (
            line
            for line in _lines(text)
            if not (isinstance(line.event, events.JobEvent) and line.event.job_id in unfinished)
        )
        learners, rows, read, added = sorted({name} if name else streams), JobRows(), 0, 0
        async with storage.store.writing(*learners) as transaction:
            log = transaction.log
            versions = await log.versions(learners)
            while page := list(islice(kept, PAGE)):
                read += len(page)
                added += await _add(page, name, versions, rows, transaction)
            histories = {
                learner: await replayed(log, learner, History()) for learner in learners if learner in versions
            }
            for learner, history in histories.items():
                await save_snapshot(log, learner, history)
    for learner, history in histories.items():
        await storage.histories.publish(learner, history)
    parts = [say("admin-imported", count=added, skipped=read - added, names=", ".join(learners))]
    parts += [say("admin-left-out", count=len(unfinished))] if unfinished else []
    return Imported(
        imported=added,
        skipped=read - added,
        unfinished_jobs=len(unfinished),
        learners=learners,
        message=" ".join(parts),
    )


async def _add(
    page: list[_Line], name: str | None, versions: dict[str, int], rows: JobRows, transaction: Transaction
) -> int:
    log, queue, _ = transaction
    known = await log.known([line.envelope.id for line in page])
    # Two copies of one database may each have finished the same job.
    closed = {*await log.outcomes([line.event.job_id for line in page if isinstance(line.event, events.JobEvent)])}
    new: list[tuple[str, NewEvent]] = []
    finished = []
    for _, envelope, event in page:
        learner = name or envelope.stream
        job = rows.follow(learner, event)
        if envelope.id in known or (isinstance(event, events.JobEvent) and event.job_id in closed):
            continue
        known.add(envelope.id)
        new.append((learner, _as_it_came(envelope, event, learner)))
        if job:
            closed.add(job.id)
            finished.append(job)
    for learner, pairs in groupby(new, key=lambda pair: pair[0]):
        run = [event for _, event in pairs]
        await log.append(learner, versions.get(learner, 0), run)
        versions[learner] = versions.get(learner, 0) + len(run)
    await queue.save(*finished)
    return len(new)


def _as_it_came(envelope: _Envelope, event: events.Event, learner: str) -> NewEvent:
    """An imported event keeps its id, its time, its version, and the fields that this release does not know."""
    return replace(
        encoded(event, datetime.fromisoformat(envelope.time)),
        id=envelope.id,
        time=envelope.time,
        schema_version=envelope.schema_version,
        data=envelope.data | {"learner": learner},
    )


def _survey(text: TextIO) -> tuple[set[str], set[str]]:
    """The file's learners, and its jobs that have no outcome."""
    streams, rows, promised, count, last = set[str](), JobRows(), 0, 0, 0
    for count, (last, envelope, event) in enumerate(_lines(text), 1):
        if count == 1 and envelope.export:
            promised = envelope.export.events
        if rows.is_orphan(event):
            raise Refusal("invalid_argument", say("admin-line-orphan", line=str(last)))
        streams.add(envelope.stream)
        rows.follow(envelope.stream, event)
    if not count:
        raise Refusal("invalid_argument", say("admin-empty-export"))
    if count < promised:
        raise Refusal("invalid_argument", say("admin-cut-short", line=str(last), count=count, promised=promised))
    return streams, {*rows.open}


def _opened(file: Path) -> TextIO:
    try:
        if file.exists() and not file.is_file():
            raise Refusal("invalid_argument", say("admin-not-a-file", path=str(file)))
        return file.open(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise Refusal(
            "invalid_argument", say("argument-unreadable", path=str(file), cause=error.strerror or "")
        ) from None


def _lines(text: TextIO) -> Iterator[_Line]:
    moments = TypeAdapter[AwareDatetime](AwareDatetime)
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
        if not line.strip():
            continue
        try:
            envelope = _Envelope.model_validate_json(line)
            newer = envelope.export and envelope.export.format_version > FORMAT_VERSION
            model = events.TYPES.get(envelope.type)
            if newer or model is None or envelope.schema_version > model.schema_version():
                raise Refusal("invalid_argument", say("admin-line-newer", line=str(number)))
            moments.validate_python(datetime.fromisoformat(envelope.time))
            event = model.from_version(envelope.schema_version, envelope.data)
        except ValueError:
            key = "admin-line-utf16" if number == 1 and "\0" in line[:8] else "admin-line-damaged"
            raise Refusal("invalid_argument", say(key, line=str(number))) from None
        try:
            envelope.stream = learner_name(envelope.stream)
        except Refusal:
            raise Refusal("invalid_argument", say("admin-line-damaged", line=str(number))) from None
        yield _Line(number, envelope, event)
