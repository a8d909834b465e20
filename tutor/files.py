"""Writing a file so that a full disk or a crash leaves the old one, or none, and never half of the new one."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty draft to fill, which takes the place of `path` unless the block fails."""
    if path.exists() and not path.is_file():
        yield path  # Such as /dev/stdout.
        return
    path = path.resolve()  # A link stays a link.
    draft = path.with_name(f".{uuid.uuid4().hex[:8]}.tmp")
    try:
        draft.touch(exist_ok=False)
        if path.exists():
            shutil.copymode(path, draft)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def drafts_in(folder: Path) -> list[Path]:
    return list(folder.glob(".*.tmp"))


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)
