"""The log as JSON Lines: one event a line, the first also saying how many there are, so that a cut shows."""

import json
import os
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple, TextIO

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter, ValidationError

from curriculum.catalogue import say
from eventstore.protocols import PAGE, UnitOfWork
from eventstore.records import NewEvent
from tutor.admin.log import as_line, whole_log
from tutor.admin.rows import JobRows
from tutor.domain import events
from tutor.domain.history import History
from tutor.settings import learner_name
from tutor.storage.histories import Ledger, replayed, save_snapshot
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
    schema_version: int
    time: str
    data: Json
    export: _Heading | None = None


class _Line(NamedTuple):
    number: int
    envelope: _Envelope
    fact: events.Fact


async def export(ledger: Ledger, file: Path, only: str | None = None) -> Exported:
    async with ledger.store.read() as work:
        versions = await work.versions()
        await _protect(file, ledger, work)
    if only is not None and only not in versions:
        raise Refusal(
            "invalid_argument", say("admin-unknown-learner", name=quoted(only), names=", ".join(versions) or "—")
        )
    wanted = versions if only is None else {only: versions[only]}
    total, draft = sum(wanted.values()), file.with_name(f".{file.name}.{os.getpid()}.tmp")
    heading: Json = {"export": {"format_version": FORMAT_VERSION, "events": total}}
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as lines:
            async for event in whole_log(ledger.store):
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


async def _protect(file: Path, ledger: Ledger, work: UnitOfWork) -> None:
    """An export replaces an older export of the same history, never the database or another history's backup."""
    if file.resolve() == ledger.settings.database.resolve() or (file.exists() and not file.is_file()):
        raise Refusal("invalid_argument", say("admin-not-a-file", path=str(file)))
    try:
        with _opened(file) as text:
            first = next(_lines(text), None)
    except Refusal:
        return
    if first and not await work.known([first.envelope.id]):
        raise Refusal("invalid_argument", say("admin-other-export", path=str(file)))


async def import_(ledger: Ledger, file: Path, name: str | None = None) -> Imported:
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
            if not (isinstance(line.fact, events.JobFact) and line.fact.job_id in unfinished)
        )
        learners, rows, read, added = sorted({name} if name else streams), JobRows(), 0, 0
        async with ledger.store.write() as work:
            versions = await work.versions()
            while page := list(islice(kept, PAGE)):
                read += len(page)
                added += await _add(page, name, versions, rows, work)
            histories = {
                learner: await replayed(work, learner, History()) for learner in learners if learner in versions
            }
            for learner, history in histories.items():
                await save_snapshot(work, learner, history)
    for learner, history in histories.items():
        await ledger.publish(learner, history)
    parts = [say("admin-imported", count=added, skipped=read - added, names=", ".join(learners))]
    parts += [say("admin-left-out", count=len(unfinished))] if unfinished else []
    return Imported(
        imported=added,
        skipped=read - added,
        unfinished_jobs=len(unfinished),
        learners=learners,
        message=" ".join(parts),
    )


async def _add(page: list[_Line], name: str | None, versions: dict[str, int], rows: JobRows, work: UnitOfWork) -> int:
    known = await work.known([line.envelope.id for line in page])
    # Two copies of one database may each have finished the same job.
    closed = {*await work.outcomes([line.fact.job_id for line in page if isinstance(line.fact, events.JobFact)])}
    new: list[tuple[str, NewEvent]] = []
    finished = []
    for _, envelope, fact in page:
        learner = name or envelope.stream
        job = rows.follow(learner, fact)
        if envelope.id in known or (isinstance(fact, events.JobFact) and fact.job_id in closed):
            continue
        known.add(envelope.id)
        new.append((learner, fact.stored(envelope.id, envelope.time, envelope.data | {"learner": learner})))
        if job:
            closed.add(job.id)
            finished.append(job)
    for learner, pairs in groupby(new, key=lambda pair: pair[0]):
        run = [event for _, event in pairs]
        await work.append(learner, versions.get(learner, 0), run)
        versions[learner] = versions.get(learner, 0) + len(run)
    await work.enqueue(*finished)
    await work.close({job.id: job.status for job in finished})
    return len(new)


def _survey(text: TextIO) -> tuple[set[str], set[str]]:
    """The file's learners, and its jobs that have no outcome."""
    streams, rows, promised, count, last = set[str](), JobRows(), 0, 0, 0
    for count, (last, envelope, fact) in enumerate(_lines(text), 1):
        if count == 1 and envelope.export:
            promised = envelope.export.events
        if rows.is_orphan(fact):
            raise Refusal("invalid_argument", say("admin-line-orphan", line=str(last)))
        streams.add(envelope.stream)
        rows.follow(envelope.stream, fact)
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
            if newer or envelope.type not in events.TYPES or envelope.schema_version > events.SCHEMA_VERSION:
                raise Refusal("invalid_argument", say("admin-line-newer", line=str(number)))
            moments.validate_python(envelope.time)
            fact = events.TYPES[envelope.type].model_validate(envelope.data)
        except ValidationError:
            key = "admin-line-utf16" if number == 1 and "\0" in line[:8] else "admin-line-damaged"
            raise Refusal("invalid_argument", say(key, line=str(number))) from None
        try:
            envelope.stream = learner_name(envelope.stream)
        except Refusal:
            raise Refusal("invalid_argument", say("admin-line-damaged", line=str(number))) from None
        yield _Line(number, envelope, fact)
