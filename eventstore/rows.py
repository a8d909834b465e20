"""What both stores do alike: named queries, and records to and from the rows of their tables."""

import json
import re
from dataclasses import fields
from pathlib import Path
from typing import Any

from eventstore.records import Job, Json, NewEvent, StoredEvent, UnreadableEvent


def named_queries(file: Path) -> dict[str, str]:
    """Each stands under a comment of one word, its name."""
    parts = re.split(r"^-- (\w+)\n", file.read_text(encoding="utf-8"), flags=re.M)
    return {name: text.strip() for name, text in zip(parts[1::2], parts[2::2], strict=True)}


def event_row(stream: str, version: int, new: NewEvent) -> tuple[Any, ...]:
    data = json.dumps(new.data)
    return stream, version, new.id, new.type, new.schema_version, new.time, data, new.job_id, new.closes_job


def event_from(*row: Any) -> StoredEvent:
    event_id, position, stream, version, kind, schema_version, moment, text = row
    if (data := _object(text)) is None:
        raise UnreadableEvent("damaged", f"position {position}")
    return StoredEvent(event_id, position, stream, version, kind, schema_version, moment, data)


def job_row(job: Job) -> Json:
    return {field.name: getattr(job, field.name) for field in fields(job)} | {"payload": json.dumps(job.payload)}


def job_from(*row: Any) -> Job:
    job_id, stream, kind, backend, payload, *rest = row
    # One spoilt job must not hold up the queue: with nothing to work on, it fails by itself.
    return Job(job_id, stream, kind, backend, _object(payload) or {}, *rest)


def _object(text: str) -> Json | None:
    try:
        value = json.loads(str(text))
    except ValueError:
        return None
    return value if isinstance(value, dict) else None
