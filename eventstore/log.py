"""The append-only log, as one transaction sees it."""

from collections.abc import AsyncIterator, Collection, Sequence
from typing import Protocol

from eventstore.records import NewEvent, Snapshot, StoredEvent

PAGE = 500


class Log(Protocol):
    origin: str  # Names this copy of the log, unlike any other.

    async def append(self, stream: str, expected_version: int, events: Sequence[NewEvent]) -> None:
        """Raises `VersionConflict` unless the stream is at that version."""

    async def read(self, stream: str, after_version: int = 0) -> list[StoredEvent]:
        """The stream's next page of events."""

    async def read_all(self, after_position: int = 0) -> list[StoredEvent]:
        """The next page of all streams."""

    async def versions(self, streams: Collection[str] | None = None) -> dict[str, int]:
        """The last version of each of these streams that has events. With None, of every stream."""

    async def known(self, event_ids: Collection[str]) -> dict[str, str]:
        """The stream of each of these events that is here."""

    async def outcomes(self, job_ids: Collection[str]) -> dict[str, StoredEvent]:
        """The event that closed each of these jobs."""

    async def snapshot(self, stream: str) -> Snapshot | None: ...

    async def save_snapshot(self, stream: str, snapshot: Snapshot) -> None: ...

    async def erase(self, stream: str) -> None:
        """Deletes its events, its snapshot and its jobs. `Store.scrub` then wipes what the files keep of them."""


async def events_of(log: Log, stream: str, after_version: int = 0) -> AsyncIterator[StoredEvent]:
    while True:
        page = await log.read(stream, after_version)
        for event in page:
            yield event
        if len(page) < PAGE:
            return
        after_version = page[-1].version
