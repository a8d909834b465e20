"""The built-in constants and functions."""

import cmath
import math
from collections.abc import Callable, Sequence

from workers.qasm.classical import operators
from workers.qasm.classical.values import COMPLEX, FLOAT, INT, INTEGERS, UINT, Value, converted, lifted, whole
from workers.qasm.errors import QasmError

CONSTANTS = {
    name: Value(FLOAT, number)
    for names, number in ((("pi", "π"), math.pi), (("tau", "τ"), math.tau), (("euler", "ℇ"), math.e))
    for name in names
}

_SMOOTH: dict[str, Callable[[float], float]] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "arcsin": math.asin,
    "arccos": math.acos,
    "arctan": math.atan,
    "exp": math.exp,
    "log": math.log,
    "sqrt": math.sqrt,
}
_ROUNDING = {"floor": math.floor, "ceiling": math.ceil}
_ON_COMPLEX = {"exp": cmath.exp, "sqrt": cmath.sqrt}

ARITIES = {
    **dict.fromkeys([*_SMOOTH, *_ROUNDING, "real", "imag", "popcount"], 1),
    **dict.fromkeys(["mod", "pow", "rotl", "rotr"], 2),
}
# As version 2 and Qiskit's reader of it spell them.
OTHER_SPELLINGS = {"ln": "log", "asin": "arcsin", "acos": "arccos", "atan": "arctan"}


def apply(name: str, arguments: Sequence[Value]) -> Value:
    first = arguments[0]
    if name == "mod":
        result, remainder = operators.binary("%", first.type, arguments[1].type)
        return Value(result, lifted(remainder, first.data, arguments[1].data))
    if name == "pow":
        exponent = arguments[1]
        # As with `**`, an integer's negative power is a float.
        base = converted(first, FLOAT) if first.type.kind in INTEGERS and _is_negative_integer(exponent) else first
        result, power = operators.binary("**", base.type, exponent.type)
        return Value(result, lifted(power, base.data, exponent.data), first.doubts + exponent.doubts)
    if name in ("popcount", "rotl", "rotr"):
        return _on_bits(name, arguments)
    if name in ("real", "imag"):
        return Value(FLOAT, lifted(getattr, converted(first, COMPLEX).data, name), first.doubts)
    if first.type.kind == "complex" and name in _ON_COMPLEX:
        return Value(COMPLEX, lifted(_ON_COMPLEX[name], first.data), first.doubts)
    number = converted(first, FLOAT)
    if name in _ROUNDING:
        # `floor(n/2)` means what it says; `ceiling(n/2)` has lost its half before it is rounded up.
        doubts = number.doubts if name == "ceiling" else ()
        return Value(FLOAT, lifted(lambda data: float(_ROUNDING[name](data)), number.data), doubts)
    return Value(FLOAT, lifted(_SMOOTH[name], number.data), number.doubts)


def _is_negative_integer(value: Value) -> bool:
    return value.type.kind in INTEGERS and value.known and value.data < 0


def _on_bits(name: str, arguments: Sequence[Value]) -> Value:
    pattern = arguments[0]
    if pattern.type.kind not in INTEGERS | {"angle"} or (name != "popcount" and pattern.type == INT):
        raise QasmError("qasm-wrong-type", given=str(pattern.type), wanted="bit[n]")
    width = pattern.type.size
    mask = (1 << width) - 1
    if name == "popcount":
        return Value(UINT, lifted(lambda data: (data & mask).bit_count(), pattern.data))

    def rotated(data: int, distance: int) -> int:
        places = (distance if name == "rotl" else -distance) % width
        return (data << places | (data & mask) >> (width - places)) & mask

    return Value(pattern.type, lifted(rotated, pattern.data, whole(arguments[1])))
