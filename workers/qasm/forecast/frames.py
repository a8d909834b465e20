"""Where a forecast keeps values. A frame is a list, with a slot for each variable of the top level or of one call.

The content of a place is the data that the lowering would find there, or the class `Measured` where the lowering would
leave it to the run, or the class `Unfollowed`. A register whose bits are not all alike in this holds a `Mixed`.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from workers.program.program import Expr
from workers.qasm.classical.values import Type, Value, wrapper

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
        if (table := frame[slot]) is not Unfollowed:
            table.lose()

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
