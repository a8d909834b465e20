"""What a school sets for one person at one moment. A learner on their own has the defaults, which change nothing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from tutor.domain.answers import place_of

ModuleKey = tuple[str, int]  # A course, and a module of it.
Closed = Mapping[str, datetime | None]  # Exercises by id, each with the time at which it opens, if it ever does.


class Assigned(NamedTuple):
    """One assignment. Its questions are asked nowhere else for as long as that could give a key away."""

    id: str
    title: str
    deadline: datetime
    exercises: tuple[str, ...]
    questions: tuple[str, ...]
    tests: tuple[ModuleKey, ...]
    is_open: bool
    is_reserved: bool
    shows_keys: bool  # After each answer.

    def reserves(self, name: str) -> bool:
        # Until a test opens, its module's questions are what one studies for it.
        return self.is_reserved and (name in self.questions or (self.is_open and place_of(name) in self.tests))


@dataclass(frozen=True)
class Rules:
    teaches: bool = False  # Every module and every solution is open.
    courses: tuple[Path, ...] = ()  # Beside those that everyone is offered.
    open_modules: frozenset[ModuleKey] = frozenset()
    closed_hints: Closed = field(default_factory=dict)
    closed_solutions: Closed = field(default_factory=dict)
    open_solutions: frozenset[str] = frozenset()  # These need no hint and no try.
    assignments: tuple[Assigned, ...] = ()  # The earliest deadline first.
    hardware_runs: int | None = None  # In all, on an IBM account that is not theirs.
    waiting_jobs: int | None = None  # Of one kind.

    def reserves(self, question: str) -> bool:
        return any(each.reserves(question) for each in self.assignments)

    def reserves_test(self, module: ModuleKey) -> bool:
        return any(
            each.is_reserved and (module in each.tests or module in map(place_of, each.questions))
            for each in self.assignments
        )

    def hides_key(self, question: str, asked_for: str | None) -> bool:
        """`asked_for` is the assignment, if any, for which it was drawn."""
        return any(
            each.reserves(question) and not (each.shows_keys and each.id == asked_for) for each in self.assignments
        )
