"""Classical values, known now or only once the circuit runs, and the conversions between their types."""

import math
import struct
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from openqasm3 import ast

from workers.program.program import Expr
from workers.qasm.errors import QasmError, QasmValueError

MACHINE_WIDTH = 64


class Type(NamedTuple):
    """`bits` is a register, `bit` a single one. Booleans and bits are the ints 0 and 1, a register the int it spells.

    An angle is its bit pattern. A duration is a complex number: nanoseconds, plus `dt` times i.
    """

    kind: str
    width: int | None = None

    def __str__(self) -> str:
        name = "bit" if self.kind == "bits" else self.kind
        return name if self.width is None else f"{name}[{self.width}]"

    @property
    def size(self) -> int:
        return 1 if self.kind in FLAGS else self.width or (0 if self.kind == "bits" else MACHINE_WIDTH)


BOOL, BIT, INT, UINT = Type("bool"), Type("bit"), Type("int"), Type("uint")
FLOAT, COMPLEX, DURATION = Type("float"), Type("complex"), Type("duration")
FLAGS = frozenset({"bool", "bit"})
INTEGERS = FLAGS | {"bits", "int", "uint"}
REALS = INTEGERS | {"float", "angle"}


class Doubt(NamedTuple):
    """An operation that is valid, but that in an angle is seldom what was meant: `1/2` is 0, and `2^3` is 1."""

    node: ast.BinaryExpression
    when: Expr | None  # None: whatever the measurements give.


class Value:
    """`data` is an `Expr` if it depends on a measurement. `bits` has a register's bits one by one, where known."""

    __slots__ = ("bits", "data", "doubts", "type")

    def __init__(self, type: Type, data: Any, doubts: tuple[Doubt, ...] = (), bits: Sequence[Any] = ()) -> None:
        self.type = type
        self.data = data
        self.doubts = doubts
        self.bits = bits

    @property
    def known(self) -> bool:
        return not isinstance(self.data, Expr)


def constant(data: Any) -> Expr:
    return Expr(frozenset(), lambda memory: data)


def as_expr(data: Any) -> Expr:
    return data if isinstance(data, Expr) else constant(data)


# Stands for any value while code is checked without being run.
UNKNOWN = constant(0)


def lifted(function: Callable[..., Any], *arguments: Any) -> Any:
    """`function(*arguments)`: now if they are all known, otherwise as an expression."""
    if Expr not in map(type, arguments):
        return function(*arguments)
    reads = frozenset[int]().union(*(argument.reads for argument in arguments if isinstance(argument, Expr)))
    parts = [as_expr(argument).evaluate for argument in arguments]
    first, last, known = parts[0], parts[-1], arguments[-1]
    if len(parts) == 1:
        return Expr(reads, lambda memory: function(first(memory)))
    if len(parts) == 2 and not isinstance(known, Expr):
        return Expr(reads, lambda memory: function(first(memory), known))
    if len(parts) == 2:
        return Expr(reads, lambda memory: function(first(memory), last(memory)))
    return Expr(reads, lambda memory: function(*[part(memory) for part in parts]))


def register(bits: Sequence[Any]) -> Value:
    spelt = bits[0] if len(bits) == 1 else lifted(lambda *each: sum(bit << k for k, bit in enumerate(each)), *bits)
    return Value(Type("bits", len(bits)), spelt, bits=bits)


def bits_of(value: Value, positions: Sequence[int]) -> list[Any]:
    if value.bits:
        return [value.bits[position] for position in positions]
    if value.type.size == 1 and value.type.kind != "int":
        return [value.data for _ in positions]
    return [lifted(_bit_at, value.data, position) for position in positions]


def _bit_at(number: int, position: int) -> int:
    return number >> position & 1


def converted(value: Value, target: Type, *, cast: bool = False) -> Value:
    """A `cast` may wrap around a number that a plain assignment to bits would refuse."""
    source = value.type
    if source == target and target.width is None and target.kind not in ("int", "uint"):
        return value
    if source is target is INT and type(value.data) is int and value.data.bit_length() < MACHINE_WIDTH:
        return Value(INT, value.data) if value.doubts else value
    to_bits, plain_number = target.kind in ("bit", "bits"), source.kind in ("int", "uint") and source.width is None
    if to_bits and plain_number and not cast and value.known and not 0 <= value.data < 1 << target.size:
        raise QasmValueError("qasm-does-not-fit", value=str(value.data), type=str(target))
    if source.kind == "bits" and not (cast and target.kind in FLAGS):
        resized = (to_bits or target.kind == "angle") and source.size != target.size
        narrowed = target.kind in ("int", "uint") and source.size > (target.width or source.size)
        if resized or narrowed:
            raise QasmValueError("qasm-bit-sizes-differ", given=source.size, wanted=target.size)
    function = converter(source, target)
    doubts = value.doubts if target.kind in ("float", "angle", "complex") else ()
    if function is None:
        return Value(target, value.data, doubts, value.bits if source == target else ())
    return Value(target, lifted(function, value.data), doubts)


@lru_cache(maxsize=1024)
def converter(source: Type, target: Type) -> Callable[[Any], Any] | None:
    """None if the data stay as they are."""
    origin, kind = source.kind, target.kind
    if kind == "duration" and origin == "duration":
        return None
    if kind == "complex" and origin in REALS - {"angle"} | {"complex"}:
        return complex
    if origin in REALS:
        if kind in FLAGS and (origin in INTEGERS or kind == "bool"):
            return None if source.size == 1 and origin in ("bool", "bit", "bits") else _truth
        if kind == "float":
            return _to_float(source, target)
        if kind == "angle":
            return _to_angle(source, target.size)
        if kind in ("int", "uint") and origin != "angle":
            fits = origin in ("bool", "bit", "bits") and (target.width is None or source.size < target.width)
            return None if fits else wrapper(target)
        if kind == "bits" and origin != "float" and (origin != "angle" or source.size == target.size):
            return None if origin in FLAGS or origin == "bits" else wrapper(target)
    raise QasmError("qasm-wrong-type", given=str(source), wanted=str(target))


def wrapper(target: Type) -> Callable[[Any], int]:
    """Keeps a number's low bits, in two's complement for a signed type. A fraction is dropped first."""
    modulus = 1 << target.size
    half = modulus >> 1 if target.kind == "int" else 0
    return lambda number: (int(number) + half) % modulus - half


def _truth(number: float) -> int:
    return int(number != 0)


def _to_float(source: Type, target: Type) -> Callable[[Any], float]:
    turn = 1 << source.size
    exact: Callable[[Any], float] = (lambda pattern: pattern / turn * math.tau) if source.kind == "angle" else float
    layout = {16: "e", 32: "f"}.get(target.size)
    if layout is None:
        return exact
    return lambda number: struct.unpack(layout, struct.pack(layout, exact(number)))[0]


def _to_angle(source: Type, width: int) -> Callable[[Any], int] | None:
    turn = 1 << width
    if source.kind == "bits":
        return None
    if source.kind == "angle":
        return None if source.size == width else lambda pattern: (pattern << width) >> source.size
    return lambda radians: round(math.fmod(radians, math.tau) / math.tau * turn) % turn


def whole(value: Value) -> Any:
    """The data of an index or a count. A float will do if it is whole, since `floor` gives one."""
    if value.type.kind in INTEGERS:
        return value.data
    if value.type.kind != "float":
        raise QasmError("qasm-wrong-type", given=str(value.type), wanted="int")
    return lifted(_whole_float, value.data)


def _whole_float(number: float) -> int:
    if not number.is_integer():
        raise QasmValueError("qasm-not-whole", value=f"{number:g}")
    return int(number)
