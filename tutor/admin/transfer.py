"""The log as JSON Lines: one event a line, the first also saying how many there are, so that a cut shows."""

import json
import tempfile
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, TextIO, TypeVar

from pydantic import AwareDatetime, BaseModel, Field, TypeAdapter

from curriculum.catalogue import say
from eventstore.log import PAGE, Log
from eventstore.records import Job, NewEvent, StoredEvent
from eventstore.sqlite.store import SqliteStore
from eventstore.store import Store, Transaction
from tutor.admin.contradictions import Contradictions
from tutor.admin.log import as_line, rebuild, unknown_learner, whole_log
from tutor.admin.rows import JobRows
from tutor.domain import events
from tutor.files import replacing
from tutor.settings import DEFAULT_LEARNER, learner_name
from tutor.storage.folding import refiled
from tutor.storage.storage import Storage
from workers.refusal import Json, Refusal, Reply, quoted

T = TypeVar("T")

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
    stored: StoredEvent
    event: events.Event
    announced: int  # How many events the file holds, where this line says so.


class _Survey(NamedTuple):
    holders: dict[str, set[str]]  # For each learner of the file, the names under which their events are here.
    unfinished: set[str]  # The jobs that have no outcome.


class _Entry(NamedTuple):
    learner: str
    event: NewEvent
    finished: Job | None  # The job that it closes.


async def export(storage: Storage, file: Path, only: str | None = None) -> Exported:
    async with storage.store.reading() as (log, _, _):
        versions = await log.versions()
        await _protect(file, storage, log)
    if only is not None and only not in versions:
        raise unknown_learner(only, versions)
    wanted = versions if only is None else {only: versions[only]}
    total = sum(wanted.values())
    heading: Json = {"export": {"format_version": FORMAT_VERSION, "events": total}}
    try:
        with replacing(file) as draft, draft.open("w", encoding="utf-8", newline="\n") as lines:
            async for event in whole_log(storage.store, only):
                if event.version <= wanted.get(event.stream, 0):
                    lines.write(json.dumps(heading | as_line(event)) + "\n")
                    heading = {}
    except OSError as error:
        raise Refusal("storage_error", say("admin-cannot-write", path=str(file), cause=error.strerror or "")) from None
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
    if first and not await log.known([first.stored.id]):
        raise Refusal("invalid_argument", say("admin-other-export", path=str(file)))


async def import_(
    storage: Storage, file: Path, name: str | None = None, *, instead_of_default: str | None = None
) -> Imported:
    """All or nothing: the file is read once to check it, and once more to file it.

    `instead_of_default` names a learner who kept the default name, unless their history is here already. With it,
    no new history joins another of the same name.
    """
    name = None if name is None else learner_name(name)
    with _opened(file) as text:
        survey = await _survey(text, storage.store)
        if instead_of_default and survey.holders == {DEFAULT_LEARNER: set()}:
            name = learner_name(instead_of_default)
        names = _names(survey.holders, name)
        if instead_of_default:
            await _require_unused(storage.store, [names[theirs] for theirs, ours in survey.holders.items() if not ours])
        text.seek(0)
        learners, entries = sorted(set(names.values())), _entries(text, names, survey.unfinished)
        if isinstance(storage.store, SqliteStore):
            read, added = await _file_through_a_draft(entries, learners, storage.store)
        else:
            read, added = await _file(entries, learners, storage.store)
    async with storage.store.reading() as (log, _, _):
        filed = await log.versions(learners)
    histories = {learner: await rebuild(storage, learner) for learner in filed}
    for learner, history in histories.items():
        await storage.histories.publish(learner, history)
    skipped = read - added
    parts = [say("admin-imported", count=added, skipped=skipped, names=", ".join(learners))]
    parts += [
        say("data-joined", name=theirs, holder=ours) for theirs, ours in names.items() if ours not in (theirs, name)
    ]
    parts += [say("admin-left-out", count=len(survey.unfinished))] if survey.unfinished else []
    return Imported(
        imported=added,
        skipped=skipped,
        unfinished_jobs=len(survey.unfinished),
        learners=learners,
        message=" ".join(parts),
    )


async def _require_unused(store: Store, names: list[str]) -> None:
    """Two people may well have the same name, and so may their files."""
    async with store.reading() as (log, _, _):
        if taken := await log.versions(names):
            raise Refusal("invalid_argument", say("gathering-name-taken", name=min(taken)))


async def _survey(text: TextIO, store: Store) -> _Survey:
    holders: dict[str, set[str]] = {}
    rows, contradictions = JobRows(), Contradictions()
    promised = count = last = 0
    for page in _pages(_lines(text)):
        async with store.reading() as (log, _, _):
            known = await log.known([line.stored.id for line in page])
        for last, stored, event, announced in page:
            promised = promised if count else announced
            count += 1
            if rows.is_orphan(event):
                raise Refusal("invalid_argument", say("admin-line-orphan", line=str(last)))
            if contradictions.found_in(stored.stream, event):
                raise Refusal("invalid_argument", say("gathering-contradiction", line=str(last)))
            holders.setdefault(stored.stream, set())
            if stored.id in known:
                holders[stored.stream].add(known[stored.id])
            rows.follow(stored.stream, event)
    if not count:
        raise Refusal("invalid_argument", say("admin-empty-export"))
    if count < promised:
        raise Refusal("invalid_argument", say("admin-cut-short", line=str(last), count=count, promised=promised))
    return _Survey(holders, {*rows.open})


def _names(holders: dict[str, set[str]], name: str | None) -> dict[str, str]:
    """Under which name each of the file's learners is filed. One history is never split between two."""
    if name is None:
        return {theirs: theirs if theirs in ours else min(ours, default=theirs) for theirs, ours in holders.items()}
    if len(holders) > 1:
        raise Refusal("invalid_argument", say("admin-several-learners", names=quoted(", ".join(sorted(holders)))))
    ((theirs, ours),) = holders.items()
    if ours and name not in ours:
        raise Refusal("invalid_argument", say("data-filed-elsewhere", holder=min(ours), name=name))
    return {theirs: name}


def _entries(text: TextIO, names: dict[str, str], unfinished: set[str]) -> Iterator[_Entry]:
    rows = JobRows()
    for _, stored, event, _ in _lines(text):
        if not (isinstance(event, events.JobEvent) and event.job_id in unfinished):
            learner = names[stored.stream]
            yield _Entry(learner, refiled(stored, event, learner), rows.follow(learner, event))


def _pages(items: Iterator[T]) -> Iterator[list[T]]:
    while page := list(islice(items, PAGE)):
        yield page


async def _file_through_a_draft(entries: Iterator[_Entry], learners: list[str], store: SqliteStore) -> tuple[int, int]:
    """In SQLite, every learner would wait for `_file`."""
    with tempfile.TemporaryDirectory() as folder:
        draft = SqliteStore(path := Path(folder, "draft.sqlite3"))
        try:
            read, _ = await _file(entries, learners, draft)
        finally:
            await draft.close()
        return read, await store.absorb(path)


async def _file(entries: Iterator[_Entry], learners: list[str], store: Store) -> tuple[int, int]:
    """In one transaction. How many events were read, and how many of them were new."""
    read = added = 0
    async with store.writing(*learners) as transaction:
        versions = await transaction.log.versions(learners)
        for page in _pages(entries):
            read += len(page)
            added += await _add(page, versions, transaction)
    return read, added


async def _add(page: list[_Entry], versions: dict[str, int], transaction: Transaction) -> int:
    log, queue, _ = transaction
    known = set(await log.known([entry.event.id for entry in page]))
    # Two copies of one database may each have finished the same job.
    closed = set(await log.outcomes([entry.event.job_id for entry in page if entry.event.job_id]))
    new = []
    for entry in page:
        if entry.event.id not in known and entry.event.job_id not in closed:
            new.append(entry)
            known.add(entry.event.id)
            if entry.finished:
                closed.add(entry.finished.id)
    for learner, entries in groupby(new, key=attrgetter("learner")):
        run = [entry.event for entry in entries]
        await log.append(learner, versions.get(learner, 0), run)
        versions[learner] = versions.get(learner, 0) + len(run)
    await queue.save(*(entry.finished for entry in new if entry.finished))
    return len(new)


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
            stream = learner_name(envelope.stream)
        except Refusal:
            raise Refusal("invalid_argument", say("admin-line-damaged", line=str(number))) from None
        stored = StoredEvent(
            envelope.id, 0, stream, 0, envelope.type, envelope.schema_version, envelope.time, envelope.data
        )
        yield _Line(number, stored, event, envelope.export.events if envelope.export else 0)
