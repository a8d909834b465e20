"""The contents of arrays in a forecast, and what is left of them where a measurement chooses the path or the index."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from workers.qasm.classical.values import INT
from workers.qasm.forecast.frames import Frame, Place, Reader, Unfollowed, content_of, joined
from workers.qasm.lowering import places

_WORK_OF_ELEMENT = 8
# By the identity of a list and an offset in it: that list, and a content.
Changes = dict[tuple[int, int], tuple[list[Any], Any]]


class Table(NamedTuple):
    """The content of an array. Its parts share its `store`, which is emptied once it is no longer followed."""

    store: "_Store"
    offsets: Sequence[int]
    shape: tuple[int, ...]

    def lose(self) -> None:
        self.store.clear()


class _Pair:
    """The store of two arrays joined by `++`. Even offsets are in the first, and odd ones in the second."""

    def __init__(self, low: Table, high: Table) -> None:
        self.stores = low.store, high.store

    def __bool__(self) -> bool:
        return all(self.stores)

    def __getitem__(self, offset: int) -> Any:
        return self.stores[offset & 1][offset >> 1]

    def clear(self) -> None:
        for store in self.stores:
            store.clear()


class _AnyOf:
    """The store of a part with indices that are not known. Its offsets are ranks in the whole, were those zero."""

    def __init__(self, whole: Table, axes: Sequence[int]) -> None:
        self.whole, self._axes = whole, axes

    def __bool__(self) -> bool:
        return bool(self.whole.store)

    def __getitem__(self, rank: int) -> Any:
        return Unfollowed

    def clear(self) -> None:
        self.whole.lose()

    def candidates(self, rank: int) -> Iterator[int]:
        shape = self.whole.shape
        shifts = [range(0, math.prod(shape[axis:]), math.prod(shape[axis + 1 :])) for axis in self._axes]
        return (self.whole.offsets[rank + sum(each)] for each in product(*shifts))


_Store = list[Any] | _Pair | _AnyOf


class Journal:
    """Writes elements. On a path that may not be taken it notes what they held, which spares copying the array."""

    def __init__(self, charge: Callable[[int], None]) -> None:
        self._charge = charge
        self._before: Changes | None = None

    def write(self, store: _Store, offset: int, content: Any) -> None:
        if not store:
            store.clear()  # Half of a joined array may still be followed.
        elif isinstance(store, list):
            if self._before is not None:
                self._before.setdefault((id(store), offset), (store, store[offset]))
            store[offset] = content
        elif isinstance(store, _Pair):
            self.write(store.stores[offset & 1], offset >> 1, content)
        else:
            for candidate in store.candidates(offset):
                self._charge(_WORK_OF_ELEMENT)
                if store.whole.store[candidate] != content:
                    self.write(store.whole.store, candidate, Unfollowed)

    def aside(self, action: Reader, frame: Frame) -> tuple[Any, Changes]:
        """Runs a path, then undoes its writes. Gives its result, and what it left in the elements that it wrote."""
        outer, before = self._before, Changes()
        self._before = before
        try:
            return action(frame), {key: (store, store[key[1]]) for key, (store, _) in before.items() if store}
        finally:
            self._before = outer
            self._charge(2 * _WORK_OF_ELEMENT * len(before))
            for (_, offset), (store, content) in before.items():
                if store:
                    store[offset] = content

    def join(self, paths: Sequence[Changes]) -> None:
        for key, store in {key: store for path in paths for key, (store, _) in path.items() if store}.items():
            self._charge(len(paths))
            contents = [path[key][1] if key in path else store[key[1]] for path in paths]
            self.write(store, key[1], joined(INT, contents))  # No element is a register.


def new(shape: tuple[int, ...], zero: Any) -> Table:
    return Table([zero] * math.prod(shape), range(math.prod(shape)), shape)


def is_chosen_later(content: Any) -> bool:
    return isinstance(content, Table) and isinstance(content.store, _AnyOf)


def stacked(low: Place, high: Place) -> Place:
    def get(frame: Frame) -> Any:
        first, second = low.get(frame), high.get(frame)
        if not isinstance(first, Table) or not isinstance(second, Table):
            lose(frame, Unfollowed)  # The whole may be assigned.
            return Unfollowed
        offsets = [2 * offset for offset in first.offsets] + [2 * offset + 1 for offset in second.offsets]
        return Table(_Pair(first, second), offsets, (first.shape[0] + second.shape[0], *first.shape[1:]))

    def lose(frame: Frame, content: Any) -> None:
        low.put(frame, content)
        high.put(frame, content)

    return Place(low.type, get, lose, low.rank)


def element(array: Place, indices: Sequence[Reader], journal: Journal) -> Place:
    """`indices` give contents."""

    def offset(frame: Frame, table: Table) -> int:
        rank = 0
        for index, size in zip(indices, table.shape, strict=True):
            if type(position := index(frame)) is type:
                raise position
            rank = rank * size + range(size)[position]
        return table.offsets[rank]

    def read(frame: Frame) -> Any:
        table = array.get(frame)
        return table.store[offset(frame, table)] if type(table) is Table and table.store else Unfollowed

    def put(frame: Frame, content: Any) -> None:
        if isinstance(table := array.get(frame), Table):
            try:
                journal.write(table.store, offset(frame, table), content)
            except Unfollowed:
                one = _selected(table, [index(frame) for index in indices])
                journal.write(one.store, one.offsets[0], content)

    return Place(array.type, content_of(read), put)


def part(array: Place, selectors: Sequence[Reader], rank: int) -> Place:
    """The selector of a single index gives a content. That of a range or a set raises `Unfollowed`."""

    def get(frame: Frame) -> Any:
        if isinstance(table := array.get(frame), Table):
            try:
                return _selected(table, [selector(frame) for selector in selectors])
            except Unfollowed:
                table.lose()  # The part may be assigned.
        return Unfollowed

    return Place(array.type, get, array.put, rank)


def _selected(table: Table, selectors: list[Any]) -> Table:
    unknown = [axis for axis, selector in enumerate(selectors) if type(selector) is type]
    ranks, shape = places.selection(table.shape, [0 if type(each) is type else each for each in selectors], "")
    if unknown:
        return Table(_AnyOf(table, unknown), ranks, shape)
    return Table(table.store, [table.offsets[rank] for rank in ranks], shape)
