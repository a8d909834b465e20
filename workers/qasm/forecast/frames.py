"""Where a forecast keeps values. A frame is a list, with a slot for each variable of the top level or of one call.

The content of a place is the data that the lowering would find there, or the class `Measured` where the lowering would
leave it to the run, or the class `Unfollowed`. A register whose bits are not all alike in this holds a `Mixed`.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from workers.qasm import places
from workers.qasm.program import Expr
from workers.qasm.values import Type, Value, wrapper

Frame = Any
Reader = Callable[[Frame], Any]
Writer = Callable[[Frame, Any], None]
Runs = Sequence[tuple[int, int]]  # Of neighbouring bits: where each starts, and its length.


class Unfollowed(Exception):
    """Raised when such a content is read."""


class Measured(Unfollowed):
    pass


class Mixed(NamedTuple):
    ones: int
    measured: int
    unfollowed: int


class Table(NamedTuple):
    """The content of an array. Its parts share its `store`, which is emptied once it is no longer followed."""

    store: "list[Any] | _Pair"
    offsets: Sequence[int]
    shape: tuple[int, ...]


class _Pair:
    """The store of two arrays joined by `++`. Even offsets are in the first, and odd ones in the second."""

    def __init__(self, low: Table, high: Table) -> None:
        self._stores = low.store, high.store

    def __bool__(self) -> bool:
        return all(self._stores)

    def __getitem__(self, offset: int) -> Any:
        return self._stores[offset & 1][offset >> 1]

    def __setitem__(self, offset: int, content: Any) -> None:
        self._stores[offset & 1][offset >> 1] = content

    def clear(self) -> None:
        for store in self._stores:
            store.clear()


def ignore(frame: Frame, content: Any) -> None:
    """The writer of what cannot be assigned."""


class Place(NamedTuple):
    """`get` gives a content. `put` takes one, or for an array only a class, which stops it from being followed."""

    type: Type
    get: Reader
    put: Writer = ignore
    rank: int = 0  # An array's number of dimensions.


def unknown(frame: Frame) -> Any:
    return Unfollowed


def computed(type: Type, reader: Reader) -> Value:
    return Value(type, Expr(frozenset(), reader))


def value_at(place: Place) -> Value:
    get = place.get

    def read(frame: Frame) -> Any:
        content = get(frame)
        if type(content) is type:
            raise content
        if type(content) is Mixed:
            raise Measured if content.measured else Unfollowed
        return content

    if place.rank:
        raise Unfollowed
    return computed(place.type, read)


def content_of(reader: Reader) -> Reader:
    def get(frame: Frame) -> Any:
        try:
            return reader(frame)
        except Unfollowed as reason:
            return type(reason)

    return get


def in_slot(type: Type, slot: int, rank: int = 0) -> Place:
    def put(frame: Frame, content: Any) -> None:
        frame[slot] = content

    def lose(frame: Frame, content: Any) -> None:
        if isinstance(table := frame[slot], Table):
            table.store.clear()

    return Place(type, itemgetter(slot), lose if rank else put, rank)


def joined(type: Type, contents: Sequence[Any]) -> Any:
    """After paths between which a measurement chooses."""
    if contents.count(contents[0]) == len(contents):
        return contents[0]
    if type.kind != "bits":
        return Unfollowed if Unfollowed in contents else Measured
    first, measured, unfollowed = _masks(contents[0]).ones, 0, 0
    for each in map(_masks, contents):
        measured |= each.measured | each.ones ^ first
        unfollowed |= each.unfollowed
    return _content(type, first, measured & ~unfollowed, unfollowed)


def runs_of(positions: Iterable[int]) -> Runs:
    runs: list[tuple[int, int]] = []
    for position in positions:
        if runs and sum(runs[-1]) == position:
            runs[-1] = runs[-1][0], runs[-1][1] + 1
        else:
            runs.append((position, 1))
    return runs


def some_bits(whole: Place, selected: Type, find: Reader) -> Place:
    """`find` gives their `Runs`, as a content."""
    is_single, wrap = selected.size == 1, wrapper(whole.type)

    def get(frame: Frame) -> Any:
        runs, content = find(frame), whole.get(frame)
        if type(runs) is type:
            return runs
        if type(content) is int:
            return _gathered(content, runs)
        if type(content) is type:
            return content
        if is_single:
            bit = 1 << runs[0][0]
            if (content.measured | content.unfollowed) & bit:
                return Measured if content.measured & bit else Unfollowed
            return int(content.ones & bit > 0)
        return _content(selected, *[_gathered(mask, runs) for mask in content])

    def put(frame: Frame, part: Any) -> None:
        runs, content = find(frame), whole.get(frame)
        if type(runs) is type:
            content = Unfollowed
        elif type(content) is type(part) is int:
            content = wrap(_scattered(content, part, runs))
        elif whole.type.kind == "bits":
            pairs = zip(_masks(content), _masks(part), strict=True)
            content = _content(whole.type, *[_scattered(mask, bits, runs) for mask, bits in pairs])
        else:
            content = Measured if content is Measured or _masks(part).measured else Unfollowed
        whole.put(frame, content)

    return Place(selected, get, put)


def concatenated(low: Place, high: Place) -> Place:
    size = low.type.size
    whole = Type("bits", size + high.type.size)

    def get(frame: Frame) -> Any:
        pairs = zip(_masks(low.get(frame)), _masks(high.get(frame)), strict=True)
        return _content(whole, *[first & (1 << size) - 1 | second << size for first, second in pairs])

    def put(frame: Frame, content: Any) -> None:
        low.put(frame, _content(low.type, *_masks(content)))
        high.put(frame, _content(high.type, *[mask >> size for mask in _masks(content)]))

    return Place(whole, get, put)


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


def element(array: Place, indices: Sequence[Reader], write: Callable[[Table, int, Any], None]) -> Place:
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
                write(table, offset(frame, table), content)
            except Unfollowed:
                table.store.clear()

    return Place(array.type, content_of(read), put)


def part(array: Place, selectors: Sequence[Reader], rank: int) -> Place:
    def get(frame: Frame) -> Any:
        if isinstance(table := array.get(frame), Table):
            try:
                ranks, shape = places.selection(table.shape, [selector(frame) for selector in selectors], "")
                return Table(table.store, [table.offsets[rank] for rank in ranks], shape)
            except Unfollowed:
                table.store.clear()  # The part may be assigned.
        return Unfollowed

    return Place(array.type, get, array.put, rank)


def new_table(shape: tuple[int, ...], zero: Any) -> Table:
    return Table([zero] * math.prod(shape), range(math.prod(shape)), shape)


def _masks(content: Any) -> Mixed:
    if type(content) is type:
        return Mixed(0, -1, 0) if content is Measured else Mixed(0, 0, -1)
    return content if type(content) is Mixed else Mixed(content, 0, 0)


def _content(type: Type, ones: int, measured: int, unfollowed: int) -> Any:
    every = (1 << type.size) - 1
    measured &= every
    unfollowed &= every
    if not measured and not unfollowed:
        return ones & every
    if every in (measured, unfollowed):
        return Measured if measured else Unfollowed
    return Mixed(ones & every & ~(measured | unfollowed), measured, unfollowed)


def _gathered(number: int, runs: Runs) -> int:
    bits = 0
    for first, length in reversed(runs):
        bits = bits << length | number >> first & (1 << length) - 1
    return bits


def _scattered(number: int, bits: int, runs: Runs) -> int:
    for first, length in runs:
        mask = (1 << length) - 1
        number = number & ~(mask << first) | (bits & mask) << first
        bits >>= length
    return number
