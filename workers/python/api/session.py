"""What is learnt of a learner's Python while it runs."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from workers import limits
from workers.program.program import Site
from workers.python.errors import PythonError, PythonLimitError

_WARNINGS = 20
_WORK = 10 * limits.STEPS


@dataclass
class Session:
    site: Site | None = None  # Of the call at hand.
    circuits: list[Any] = field(default_factory=list)
    named_last: object = None  # The value of a name that stands alone on the last line.
    last_unknown: Any = None
    register_variables: dict[Hashable, str] = field(default_factory=dict)
    warnings: dict[Hashable, PythonError] = field(default_factory=dict)
    passed_over: dict[int, Site] = field(default_factory=dict)
    unfinished: list[PythonError] = field(default_factory=list)  # Errors, unless a later line takes them back.
    _clock: int = 0
    _work: int = 0

    def here(self) -> Site:
        if self.site is None:
            # An operator has no place of its own.
            return self.circuits[-1].site if self.circuits else Site(1, 1, "", "")
        return self.site

    def tick(self) -> int:
        self._clock += 1
        return self._clock

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > _WORK:
            raise PythonLimitError("python-too-large")

    def warn(self, key: str, **values: str | int) -> None:
        if len(self.warnings) < _WARNINGS:
            self.warnings.setdefault((key, *values.values()), PythonError(key, self.here(), near=None, **values))

    def warn_old(self, name: str, today: str) -> None:
        self.warn("python-old-name", name=name, suggestion=today)

    def pass_over(self, site: Site | None = None) -> None:
        if site := site or self.site:
            self.passed_over.setdefault(site.line, site)


_current: ContextVar[Session] = ContextVar("session")
session = _current.get


@contextmanager
def new_session() -> Iterator[Session]:
    token = _current.set(Session())
    try:
        yield _current.get()
    finally:
        _current.reset(token)
