"""Where classical values are kept while lowering: in the lowering itself if they are known, otherwise in slots."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from workers.program.program import Assign, Expr, Measure, Op, Site
from workers.qasm.classical.values import UNKNOWN, Doubt, as_expr, constant
from workers.qasm.errors import sealed


class Cell:
    """One bit or one number. Its slot holds it when `known` is None; a `shown` cell's slot always does."""

    __slots__ = ("alive", "doubts", "known", "shown", "slot")

    def __init__(self, known: Any = 0) -> None:
        self.known = known
        self.slot: int | None = None
        self.shown = False
        self.alive = True
        self.doubts: tuple[Doubt, ...] = ()


@dataclass(slots=True)
class Path:
    """Operations that may or may not run, and what they leave in the cells that they change."""

    ops: list[Op]
    changes: dict[Cell, Any]
    goes_on: bool


class CellMemory:
    """The operations emitted so far, and what they make of each cell.

    Scratch slots start after the first `reserved`, or after the bits declared so far if those are more.
    """

    def __init__(self, reserved: int, site: Callable[[], Site]) -> None:
        self.ops: list[Op] = []
        self.num_bits = 0
        self.num_slots = reserved
        self.has_scratch = False
        self.bits_came_late = False
        self.rehearsing = False
        self._reserved = reserved
        self._site = site
        self._free: list[int] = []
        self._before: dict[Cell, Any] | None = None

    def show(self, cells: Sequence[Cell]) -> None:
        """Makes these cells the next bits of the result."""
        for cell in cells:
            cell.shown, cell.slot = True, self.num_bits
            self.num_bits += 1
        self.bits_came_late |= self.has_scratch and self.num_bits > self._reserved
        self.num_slots = max(self.num_slots, self.num_bits)

    def release(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            cell.alive = False
            if cell.slot is not None:
                self._free.append(cell.slot)

    def read(self, cell: Cell) -> Any:
        if cell.known is not None:
            return cell.known
        if cell.slot is None:
            return UNKNOWN
        return Expr(frozenset((cell.slot,)), itemgetter(cell.slot), copy_of=cell.slot)

    def write(self, cells: Sequence[Cell], contents: Sequence[Any]) -> None:
        stored = []
        for cell, data in zip(cells, contents, strict=True):
            pending = isinstance(data, Expr)
            if pending or (cell.shown and cell.known != data):
                stored.append((cell, data))
            self._set(cell, None if pending else data)
        if stored:
            site = self._site()
            slots = tuple(self._slot(cell) for cell, _ in stored)
            self.ops.append(Assign(slots, tuple(sealed(as_expr(data), site) for _, data in stored), site))

    def write_one(self, cell: Cell, data: Any) -> None:
        if cell.shown or isinstance(data, Expr):
            self.write((cell,), (data,))
        else:
            self._set(cell, data)

    def doubt(self, cell: Cell, doubts: tuple[Doubt, ...]) -> None:
        """On a path that may not be taken, an earlier doubt stays."""
        if not self.rehearsing and (doubts or self._before is None):
            cell.doubts = doubts[:1]

    def measure(self, qubit: int, cell: Cell | None) -> None:
        self.ops.append(Measure(qubit, None if cell is None else self._slot(cell), self._site()))
        if cell is not None:
            self._set(cell, None)

    def flush(self, cells: Iterable[Cell]) -> None:
        """Makes each cell's slot hold its value."""
        self._store(self.ops, [(cell, cell.known) for cell in cells])

    def forget(self, cells: Iterable[Cell]) -> None:
        """From now on, only their slots tell what these cells hold."""
        for cell in cells:
            self._set(cell, None)

    def aside(self, action: Callable[[], object]) -> Path:
        """Lowers a path, then undoes what it did to the cells. `action` says whether the path reaches its end."""
        outer_ops, outer_before = self.ops, self._before
        ops: list[Op] = []
        before: dict[Cell, Any] = {}
        self.ops, self._before = ops, before
        try:
            goes_on = bool(action())
            return Path(ops, {cell: cell.known for cell in before if cell.alive}, goes_on)
        finally:
            self.ops, self._before = outer_ops, outer_before
            for cell, known in before.items():
                cell.known = known

    def join(self, paths: Sequence[Path]) -> None:
        """Goes on after alternative paths. A cell on which they disagree moves to its slot."""
        paths = [path for path in paths if path.goes_on]
        differing = []
        for cell in {cell: None for path in paths for cell in path.changes}:
            outcomes = {path.changes.get(cell, cell.known) for path in paths}
            if len(outcomes) == 1:
                self._set(cell, outcomes.pop())
            else:
                differing.append(cell)
        for path in paths:
            self._store(path.ops, [(cell, path.changes.get(cell, cell.known)) for cell in differing])
        self.forget(differing)

    def _store(self, ops: list[Op], contents: list[tuple[Cell, Any]]) -> None:
        contents = [(cell, known) for cell, known in contents if known is not None and not cell.shown]
        if contents:
            slots = tuple(self._slot(cell) for cell, _ in contents)
            ops.append(Assign(slots, tuple(constant(known) for _, known in contents), self._site()))

    def _set(self, cell: Cell, known: Any) -> None:
        if self._before is not None:
            self._before.setdefault(cell, cell.known)
        cell.known = known

    def _slot(self, cell: Cell) -> int:
        if cell.slot is None:
            if self.rehearsing:
                return -1
            self.has_scratch = True
            if not self._free:
                self._free.append(self.num_slots)
                self.num_slots += 1
            cell.slot = self._free.pop()
        return cell.slot
