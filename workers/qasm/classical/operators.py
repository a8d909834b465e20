"""Version 3's operators. Integer arithmetic is C's, on integers wide enough never to overflow before a store."""

import cmath
import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from workers import limits
from workers.qasm.classical.values import (
    BIT,
    BOOL,
    COMPLEX,
    DURATION,
    FLAGS,
    FLOAT,
    INT,
    INTEGERS,
    MACHINE_WIDTH,
    REALS,
    Type,
    converter,
    wrapper,
)
from workers.qasm.errors import QasmError, QasmValueError

Function = Callable[..., Any]
Operation = tuple[Type, Function]

_C_INT_WIDTH = 32
_LARGEST_BITS = 4 * limits.NUMBER_BITS
COMPARISONS: dict[str, Function] = {
    "==": lambda a, b: int(a == b),
    "!=": lambda a, b: int(a != b),
    "<": lambda a, b: int(a < b),
    "<=": lambda a, b: int(a <= b),
    ">": lambda a, b: int(a > b),
    ">=": lambda a, b: int(a >= b),
}
BITWISE: dict[str, Function] = {"&": operator.and_, "|": operator.or_, "^": operator.xor}


def _quotient(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def _float_remainder(a: float, b: float) -> float:
    if b == 0:
        raise ZeroDivisionError
    return math.fmod(a, b)


def _check_size(bits: int) -> None:
    if bits > _LARGEST_BITS:
        raise QasmValueError("qasm-number-too-large")


def _product(a: int, b: int) -> int:
    _check_size(a.bit_length() + b.bit_length())
    return a * b


def _power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise QasmValueError("qasm-negative-exponent")
    _check_size((abs(base).bit_length() - 1) * exponent)
    return int(base**exponent)


def _distance(places: int) -> int:
    if places < 0:
        raise QasmValueError("qasm-negative-shift")
    return places


def _shifted_left(number: int, places: int) -> int:
    _check_size(number.bit_length() + _distance(places))
    return number << places


def _ratio(a: complex, b: complex) -> float:
    ratio = a / b
    if cmath.isnan(ratio) or abs(ratio.imag) > 1e-12 * abs(ratio):
        raise QasmValueError("qasm-device-duration")
    return ratio.real


def _sign(duration: complex) -> float:
    if cmath.isnan(duration) or duration.real * duration.imag < 0:
        raise QasmValueError("qasm-device-duration")
    return duration.real + duration.imag


_COMMON: dict[str, Function] = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_ON_COMPLEX = _COMMON | {"**": operator.pow}
_ON_FLOATS = _COMMON | {"**": math.pow, "%": _float_remainder}
_ON_INTEGERS = _COMMON | {"*": _product, "/": _quotient, "%": lambda a, b: a - b * _quotient(a, b), "**": _power}


@lru_cache(maxsize=1024)
def binary(symbol: str, left: Type, right: Type) -> Operation:
    """The type of the result, and the function of the operands' data that gives it."""
    kinds = {left.kind, right.kind}
    if "duration" in kinds:
        operation = _on_durations(symbol, left, right)
    elif symbol in ("<<", ">>"):
        operation = _shift(symbol, left) if right.kind in INTEGERS else None
    elif symbol in BITWISE:
        operation = _bitwise(symbol, left, right)
    elif "angle" in kinds:
        operation = _on_angles(symbol, left, right) if kinds <= REALS else None
    elif symbol in COMPARISONS and (common := unsigned_type(left, right)):
        operation = _through(common, left, right, (BOOL, COMPARISONS[symbol]))
    elif symbol in COMPARISONS:
        operation = (BOOL, COMPARISONS[symbol]) if "complex" not in kinds or symbol in ("==", "!=") else None
    elif "complex" in kinds:
        operation = (COMPLEX, _ON_COMPLEX[symbol]) if symbol in _ON_COMPLEX else None
    elif "float" in kinds:
        operation = FLOAT, _ON_FLOATS[symbol]
    else:
        # As in C, only a type at least as wide as the machine's own makes the operation unsigned.
        unsigned = [side for side in (left, right) if side.kind == "uint" and (side.width or 0) >= MACHINE_WIDTH]
        operation = _wrapping(max(unsigned), _ON_INTEGERS[symbol]) if unsigned else (INT, _ON_INTEGERS[symbol])
    if operation is None:
        if symbol == "^" and kinds <= REALS:
            raise QasmError("qasm-caret", suggestion="**")
        raise QasmError("qasm-wrong-operands", symbol=symbol, types=f"{left}, {right}")
    return operation


def unsigned_type(left: Type, right: Type) -> Type | None:
    """As in C, the `uint` that an `int` beside it is converted to: one that is no narrower, nor promoted to `int`."""
    signed, unsigned = sorted((left, right), key=lambda side: side.kind)
    converts = (signed.kind, unsigned.kind) == ("int", "uint") and unsigned.size >= max(signed.size, _C_INT_WIDTH)
    return unsigned if converts else None


@lru_cache(maxsize=1024)
def unary(symbol: str, operand: Type) -> Operation:
    kind = operand.kind
    if symbol == "!" and kind in REALS:
        return BOOL, lambda number: int(not number)
    if symbol == "-":
        if kind == "angle":
            return _wrapping(operand, operator.neg)
        return INT if kind in INTEGERS else operand, operator.neg
    if symbol == "~" and kind in INTEGERS | {"angle"}:
        return _wrapping(operand, operator.invert)
    raise QasmError("qasm-wrong-operands", symbol=symbol, types=str(operand))


def _wrapping(result: Type, function: Function) -> Operation:
    wrap = wrapper(result)
    return result, lambda *operands: wrap(function(*operands))


def _shift(symbol: str, left: Type) -> Operation | None:
    if left.kind not in INTEGERS | {"angle"}:
        return None
    fixed_width = left.kind in ("bits", "angle") or (left.kind == "uint" and left.width is not None)
    if symbol == ">>":
        return left if fixed_width else INT, lambda number, places: number >> _distance(places)
    if fixed_width:
        return _wrapping(left, lambda number, places: number << min(_distance(places), left.size))
    return INT, _shifted_left


def _bitwise(symbol: str, left: Type, right: Type) -> Operation | None:
    kinds, function = {left.kind, right.kind}, BITWISE[symbol]
    if kinds <= FLAGS:
        return BIT, function
    if kinds == {"bits"} and left != right:
        raise QasmValueError("qasm-bit-sizes-differ", given=right.size, wanted=left.size)
    if kinds <= {"bool", "bit", "bits", "uint"}:
        return left if left.size >= right.size else right, function
    if kinds <= INTEGERS:
        return INT, function
    return (left, function) if kinds == {"angle"} and left.size == right.size else None


def _through(common: Type, left: Type, right: Type, operation: Operation) -> Operation:
    """The operation, applied once both operands are converted to a common type."""
    if left == right == common:
        return operation
    first, second = (converter(side, common) or (lambda data: data) for side in (left, right))
    result, function = operation
    return result, lambda a, b: function(first(a), second(b))


def _on_angles(symbol: str, left: Type, right: Type) -> Operation:
    angle = Type("angle", max(side.size for side in (left, right) if side.kind == "angle"))
    both = left.kind == right.kind
    if symbol in COMPARISONS:
        # Rounded to an angle, 2π is 0: that suits an equality, not an order.
        common = angle if both or symbol in ("==", "!=") else FLOAT
        return _through(common, left, right, (BOOL, COMPARISONS[symbol]))
    if symbol in ("+", "-"):
        return _through(angle, left, right, _wrapping(angle, _COMMON[symbol]))
    if symbol == "/" and both:
        return _through(angle, left, right, (Type("uint", angle.width), _quotient))
    if (symbol in ("*", "/") and right.kind in INTEGERS) or (symbol == "*" and left.kind in INTEGERS):
        return _wrapping(angle, _ON_INTEGERS[symbol])
    return _through(FLOAT, left, right, (FLOAT, _ON_FLOATS[symbol]))


def _on_durations(symbol: str, left: Type, right: Type) -> Operation | None:
    if left.kind == right.kind:
        if symbol in COMPARISONS:
            return BOOL, lambda a, b: COMPARISONS[symbol](_sign(a - b), 0)
        if symbol == "/":
            return FLOAT, _ratio
        return (DURATION, _COMMON[symbol]) if symbol in ("+", "-") else None
    numbers = INTEGERS | {"float"}
    scales = (symbol in ("*", "/") and right.kind in numbers) or (symbol == "*" and left.kind in numbers)
    return (DURATION, _COMMON[symbol]) if scales else None
