"""The names of the top level or of one definition, and what a statement must do before its own work."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from openqasm3 import ast

from workers import limits
from workers.qasm.classical.values import Type, Value
from workers.qasm.errors import NUMERIC_ERRORS, Mistake
from workers.qasm.forecast.frames import Frame, Place, Reader, Unfollowed, Writer, in_slot
from workers.qasm.forecast.tables import Journal, Table
from workers.qasm.syntax.survey import Survey, Surveyor

BREAK, CONTINUE, RETURN, END, EVERY_PATH_LEFT = 1, 2, 4, 8, 16
# Runs a statement, and gives the jump that ends it, if any.
Action = Callable[[Frame], int | None]
# The text is not checked yet. Its errors are for the lowering to word.
UNREADABLE = (Unfollowed, Mistake, LookupError, TypeError, *NUMERIC_ERRORS)


class Stop(Exception):
    """The limit is passed, or nothing more can be told."""


class Qubits(NamedTuple):
    count: Any  # A number or an `Expr`.


class Opaque(NamedTuple):
    """A name of which nothing is followed. If it is an alias, `put` loses what it stands for."""

    put: Writer


Symbol = Value | Place | Qubits | Opaque


@dataclass(slots=True)
class Tally:
    """What the sketches of one circuit share."""

    version: int
    max_qubits: int
    steering: set[str]
    steps: int = 0
    work: int = 0
    qubits: int = 0
    bits: int = 0
    exits: int = 0  # The kinds of jump that a measurement may have taken, and that have not landed yet.
    depth: int = 0
    routines: dict[str, Callable[["Sketch", Sequence[Any]], Place]] = field(default_factory=dict)
    ending: set[str] = field(default_factory=set)  # The subroutines that may reach `end`.
    survey: Callable[[ast.QASMNode], Survey] = field(default_factory=Surveyor)
    journal: Journal = field(init=False)

    def __post_init__(self) -> None:
        self.journal = Journal(self._charge)

    def _charge(self, work: int) -> None:
        self.work += work
        if self.work > limits.CALCULATION:
            raise Stop


def nothing(frame: Frame) -> None:
    """For a statement that takes no step of its own."""


class Sketch:
    """Calls are taken out of expressions and run first, since an expression stops at the first value that it lacks."""

    def __init__(self, names: dict[str, Symbol], tally: Tally) -> None:
        self.names = ChainMap(names)
        self.tally = tally
        self.size = 0
        self.calls: list[Action] = []  # Of the statement being read.
        self.work = 0  # Likewise: its names, numbers and operators that are worked out.
        self.has_read_array = False  # Likewise.
        self.now: Frame | None = None  # While a top-level declaration is read, since it runs next.

    @property
    def is_top_level(self) -> bool:
        return self.now is not None

    def new_slot(self) -> int:
        self.size += 1
        return self.size - 1

    def allot(self, type: Type, rank: int = 0) -> Place:
        return in_slot(type, self.new_slot(), rank)

    def run_first(self, type: Type, get: Reader, rank: int = 0) -> Place:
        slot = self.new_slot()

        def keep(frame: Frame) -> None:
            frame[slot] = get(frame)

        self.calls.append(keep)
        return in_slot(type, slot, rank)

    def charged(self, get: Reader) -> Reader:
        """For what gives a list or a table, and costs as much as it is long."""

        def run(frame: Frame) -> Any:
            items = get(frame)
            self.tally.work += 0 if type(items) is type else 4 * len(items.offsets if type(items) is Table else items)
            return items

        return run

    def with_calls(self, read: Callable[[], Reader]) -> Reader:
        """What `read` gives, preceded by the calls that it meets."""
        outer, self.calls = self.calls, []
        try:
            last, calls = read(), self.calls
        finally:
            self.calls = outer

        def run(frame: Frame) -> Any:
            for call in calls:
                call(frame)
            return last(frame)

        return run if calls else last

    @contextmanager
    def scope(self) -> Iterator[None]:
        self.names = self.names.new_child()
        try:
            yield
        finally:
            self.names = self.names.parents

    def changed_by(self, node: ast.QASMNode) -> list[Place | Opaque]:
        found = self.tally.survey(node)
        symbols = [(name, self.names.get(name)) for name in sorted(found.assigned | found.passed)]
        return [
            symbol
            for name, symbol in symbols
            if isinstance(symbol, Opaque) or (isinstance(symbol, Place) and (symbol.rank or name in found.assigned))
        ]

    def may_end(self, node: ast.QASMNode) -> bool:
        found = self.tally.survey(node)
        return "end" in found.jumps or not self.tally.ending.isdisjoint(found.called)

    def calls_routine(self, node: ast.QASMNode) -> bool:
        return any(name in self.tally.routines for name in self.tally.survey(node).called)

    def abandon(self, node: ast.QASMNode) -> Action:
        """What is left to do when this code cannot be followed."""
        jumps, changed, may_end = self.tally.survey(node).jumps, self.changed_by(node), self.may_end(node)

        def run(frame: Frame) -> None:
            if may_end:
                raise Stop
            for symbol in changed:
                symbol.put(frame, Unfollowed)
            # Nothing is sure after a jump that may have been taken, until the end of its loop or subroutine.
            if jumps:
                raise Unfollowed

        return run
