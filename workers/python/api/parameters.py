"""Angles, which may hold a `Parameter` that gets its value later."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Mapping
from typing import Any

from workers.python.api.session import session
from workers.python.api.values import Value, whole, wrong
from workers.python.errors import PythonError, PythonLimitError

_MAX_SIZE = 200
_MAX_PARAMETERS = 10_000
_LONGEST_VECTOR_NAME = 50  # A name is cut at 60 characters, and must keep its index.
_OPERATORS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "pow": "**"}
FUNCTIONS: Mapping[str, Callable[..., float]] = {
    **{sign: getattr(operator, name) for name, sign in _OPERATORS.items()},
    **{name: getattr(math, name) for name in ("sin", "cos", "tan", "exp", "log", "sqrt")},
    **{f"arc{name}": getattr(math, f"a{name}") for name in ("sin", "cos", "tan")},
}


class Formula(Value):
    """A function of `FUNCTIONS` applied to angles, one of which at least holds a parameter."""

    kind = "parameter"

    def __init__(self, function: str, operands: tuple[Angle, ...]) -> None:
        self.function, self.operands = function, operands
        inner = [each for each in operands if isinstance(each, Formula)]
        self.parameters: frozenset[Parameter] = frozenset().union(*(each.parameters for each in inner))
        self.size: int = 1 + sum(each.size for each in inner)
        if self.size > _MAX_SIZE:
            raise PythonLimitError("python-too-large")

    def describe(self) -> str:
        return "ParameterExpression"

    def bound(self, values: Mapping[Parameter, Angle]) -> Angle:
        return calculate(self.function, *(bound(each, values) for each in self.operands))

    def operate(self, operator: str, *others: Any) -> object:
        name = operator.removeprefix("i")
        if name in _OPERATORS:
            return calculate(_OPERATORS[name], self, angle(others[0]))
        if operator.removeprefix("r") in _OPERATORS:
            return calculate(_OPERATORS[operator[1:]], angle(others[0]), self)
        if operator == "neg":
            return calculate("*", -1.0, self)
        return super().operate(operator, *others)


class Parameter(Formula):
    exposed_fields = ("name",)

    def __init__(self, name: object, order: tuple[str, int] | None = None) -> None:
        if not isinstance(name, str):
            raise wrong("python-wrong-value", name)
        self.name, self.site, self.size = name[:60], session().here(), 1
        self.order = order or (name, -1)  # Qiskit binds a list of values by name, and a vector's by index.
        self.parameters = frozenset([self])

    def describe(self) -> str:
        return self.name

    def bound(self, values: Mapping[Parameter, Angle]) -> Angle:
        return values.get(self, self)


class ParameterVector(Value):
    exposed_fields = ("params",)

    def __init__(self, name: str, length: int = 0) -> None:
        if not isinstance(name, str) or len(name) > _LONGEST_VECTOR_NAME:
            raise wrong("python-wrong-value", name)
        session().spend(20 * whole(length, 0, _MAX_PARAMETERS))
        self.params = [Parameter(f"{name}[{index}]", (name, index)) for index in range(length)]

    def items(self) -> list[Parameter]:
        return self.params

    def operate(self, operator: str, *others: Any) -> object:
        return self.params[others[0]] if operator == "getitem" else super().operate(operator, *others)


Angle = float | Formula


def angle(given: object) -> Angle:
    if isinstance(given, Formula):
        return given
    if isinstance(given, complex) and given.imag == 0:
        given = given.real
    if not isinstance(given, int | float):
        raise wrong("python-angle", given)
    if not math.isfinite(given):
        raise PythonError("qasm-not-finite")
    return float(given)


def bound(given: Angle, values: Mapping[Parameter, Angle]) -> Angle:
    return given.bound(values) if isinstance(given, Formula) else given


def calculate(function: str, *operands: Angle) -> Angle:
    if any(isinstance(each, Formula) for each in operands):
        return Formula(function, operands)
    try:
        return angle(FUNCTIONS[function](*operands))
    except (ArithmeticError, ValueError):
        raise PythonError("qasm-not-finite") from None
