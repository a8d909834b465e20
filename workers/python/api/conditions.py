"""Conditions on measured bits: the pair `(bit or register, value)`, and `qiskit.circuit.classical.expr`."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from workers.python.api.bits import Bit, Register
from workers.python.api.values import Function, Value, wrong
from workers.python.errors import PythonError, PythonLimitError

_MAX_SIZE = 200


@dataclass(frozen=True, eq=False)
class Condition(Value):
    bits: frozenset[Bit]
    evaluate: Callable[[Mapping[Bit, int]], int]
    width: int = 1
    size: int = 1


def lift(value: object) -> Condition:
    match value:
        case Condition():
            return value
        case int(number) if number >= 0:
            return Condition(frozenset(), lambda _: number, max(1, number.bit_length()))
        case Bit(is_quantum=False) as bit:
            return Condition(frozenset([bit]), lambda read: read[bit])
        case Register(is_quantum=False, bits=bits):
            return Condition(frozenset(bits), lambda read: sum(read[b] << k for k, b in enumerate(bits)), len(bits))
        case Bit() | Register():
            raise PythonError("python-condition-on-qubit", name=value.describe())
    raise wrong("python-condition", value)


def _combined(function: Callable[..., Any], *operands: object) -> Condition:
    parts = [lift(each) for each in operands]
    size = 1 + sum(each.size for each in parts)
    if size > _MAX_SIZE:
        raise PythonLimitError("python-too-large")
    is_bitwise = function in (operator.and_, operator.or_, operator.xor)
    return Condition(
        frozenset().union(*(each.bits for each in parts)),
        lambda read: int(function(*(each.evaluate(read) for each in parts))),
        max(each.width for each in parts) if is_bitwise else 1,
        size,
    )


equal = partial(_combined, operator.eq)

_FUNCTIONS: Mapping[str, Callable[..., Condition]] = {
    "lift": lift,
    "equal": equal,
    "not_equal": partial(_combined, operator.ne),
    "less": partial(_combined, operator.lt),
    "less_equal": partial(_combined, operator.le),
    "greater": partial(_combined, operator.gt),
    "greater_equal": partial(_combined, operator.ge),
    "bit_and": partial(_combined, operator.and_),
    "bit_or": partial(_combined, operator.or_),
    "bit_xor": partial(_combined, operator.xor),
    "bit_not": lambda operand: _combined(operator.xor, operand, (1 << lift(operand).width) - 1),
    "logic_and": partial(_combined, lambda left, right: bool(left and right)),
    "logic_or": partial(_combined, lambda left, right: bool(left or right)),
    "logic_not": partial(_combined, operator.not_),
}
EXPR = {name: Function(f"expr.{name}", function) for name, function in _FUNCTIONS.items()}
