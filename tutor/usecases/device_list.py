"""IBM's devices, asked for in the background: a slow answer is not abandoned, and serves the next call."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import anyio
from anyio.abc import TaskGroup

from curriculum.catalogue import Language, current_language
from workers.messages.devices import Device
from workers.refusal import Refusal

_FRESH_SECONDS = 120

Fetch = Callable[[], Awaitable[list[Device]]]


@dataclass
class _Listing:
    done: anyio.Event = field(default_factory=anyio.Event)
    found: list[Device] | Refusal | None = None
    good_until: float = math.inf


class DeviceList:
    def __init__(self) -> None:
        self._listings: dict[Language, _Listing] = {}  # By language, since a refusal is worded.

    async def within(self, seconds: float, fetch: Fetch, tasks: TaskGroup) -> list[Device] | Refusal | None:
        """None if IBM has not answered by then."""
        listing = self._listings.get(current_language())
        if listing is None or listing.good_until < anyio.current_time():
            listing = self._listings[current_language()] = _Listing()
            tasks.start_soon(_fill, listing, fetch)
        with anyio.move_on_after(seconds):
            await listing.done.wait()
            listing.good_until = -math.inf
        return listing.found


async def _fill(listing: _Listing, fetch: Fetch) -> None:
    try:
        listing.found, listing.good_until = await fetch(), anyio.current_time() + _FRESH_SECONDS
    except Refusal as refusal:
        listing.found, listing.good_until = refusal, -math.inf
    listing.done.set()
