"""Why a child failed, and the log that keeps its last words."""

import logging
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

# `memory` is our own limit, and `exhausted` the computer's. `killed` comes from outside, and `crashed` is our fault.
Reason = Literal["deadline", "memory", "exhausted", "killed", "crashed", "unstartable"]

_LOG_BYTES = 1 << 20
_KILL_STATUSES = (-9, -15)  # SIGKILL and SIGTERM.


class ChildFailed(Exception):
    def __init__(self, reason: Reason, log: Path | None = None) -> None:
        super().__init__(reason)
        self.reason, self.log = reason, log


def reason_of(status: int | None, last_words: str) -> Reason:
    """On Windows, a process that is ended from outside has the status 1, like one that printed a traceback."""
    killed = status in _KILL_STATUSES or (status == 1 and "Traceback" not in last_words)
    return "killed" if killed else "crashed"


def write_down(log: Path | None, heading: str, last_words: str) -> Path | None:
    """The log, if it could be written. Otherwise the words go to standard error."""
    entry = f"{datetime.now(UTC).isoformat(timespec='seconds')} {heading}\n{last_words.strip()}\n"
    try:
        if log:
            log.parent.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LOG_BYTES:
                log.replace(log.with_suffix(".old"))
            with log.open("a", encoding="utf-8") as file:
                file.write(entry)
            return log
    except OSError:
        pass
    logging.getLogger(__name__).error(entry)
    return None
