"""The part of NumPy that builds angles, lists of qubits, states and matrices. Sizes are checked beforehand."""

from __future__ import annotations

import cmath
import math
import operator
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workers.python.api import parameters
from workers.python.api.session import session
from workers.python.api.values import Function, Unknown, UnknownValueError, Value, exposed, unknowns, values_in, wrong
from workers.python.errors import PythonError, PythonLimitError

_MAX_ITEMS = 2**16
_OPERATORS = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul")
_IN_PLACE_METHODS = ("fill", "sort", "resize", "put", "itemset", "partition")
_TYPES = {"int": int, "float": float, "complex": complex}
_NUMPY_TYPES = {"int64": "int", "int32": "int", "float64": "float", "complex128": "complex", "complex_": "complex"}


class Array(Value):
    """With `is_matrix`, an `np.matrix` or an `Operator`, whose `*` and `**` are those of matrices."""

    def __init__(self, data: NDArray[Any], is_matrix: bool = False) -> None:
        self.data, self.is_matrix = data, is_matrix

    def describe(self) -> str:
        return "array"

    def elements(self) -> list[object]:
        session().spend(len(self.data))
        return [self._like(each) for each in self.data]

    def missing(self, name: str) -> object:
        if name in _IN_PLACE_METHODS:
            return super().missing(name)
        if name in ("shape", "size", "ndim", "real", "imag", "T"):
            return self._like(getattr(self.data, name))
        if name in ("conj", "conjugate", "transpose", "copy", "flatten", "reshape", "sum", "tolist", "round"):
            return Function(name, lambda *args: self._like(getattr(self.data, name)(*args)))
        if name == "data":
            return Array(self.data)
        return Unknown(name, "unsupported").missing(name)

    @exposed
    def dot(self, other: object) -> object:
        return self.operate("matmul", other)

    @exposed
    def astype(self, dtype: object) -> object:
        return self._like(self.data.astype(_type(dtype)))

    @exposed
    def adjoint(self) -> object:
        return self._like(self.data.conj().T)

    def operate(self, operator: str, *others: Any) -> object:
        for unknown in unknowns(others):
            raise UnknownValueError(unknown)
        match operator:
            case "len":
                return len(self.data)
            case "iter":
                return self.elements()
            case "getitem":
                return self._like(self.data[self._index(others[0])])
            case "setitem":
                self.data[self._index(others[0])] = numbers(others[1])
                return None
            case "neg" | "abs":
                return self._like(-self.data if operator == "neg" else abs(self.data))
            case "bool" | "eq":
                raise UnknownValueError(Unknown("array == …", "unsupported"))
        name = operator if operator in _OPERATORS else operator[1:]
        if name not in _OPERATORS:
            return super().operate(operator, *others)
        is_matrix = [self.is_matrix, isinstance(others[0], Array) and others[0].is_matrix]
        operands = [self.data, numbers(others[0])][:: -1 if operator == f"r{name}" else 1]
        result = _calculated(name, operands[0], operands[1], any(is_matrix))
        if operator != f"i{name}":
            return wrapped(result, any(is_matrix))
        np.copyto(self.data, result, casting="same_kind")
        return self

    def _index(self, given: object) -> tuple[Any, ...]:
        parts = given if isinstance(given, tuple) else (given,)
        index = tuple(each if isinstance(each, int | slice) else numbers(each) for each in parts)
        shape = self.data.shape
        taken = (
            length if isinstance(each, slice) else np.size(each) for each, length in zip(index, shape, strict=False)
        )
        _afford(math.prod([*taken, *shape[len(index) :]]))
        return index

    def _like(self, data: Any) -> object:
        return wrapped(data, self.is_matrix)


def wrapped(data: Any, is_matrix: bool = False) -> object:
    if isinstance(data, np.generic) or (isinstance(data, np.ndarray) and data.ndim == 0):
        return data.item()
    if isinstance(data, np.ndarray):
        _afford(math.prod(max(1, length) for length in data.shape))  # An empty array may still be long.
        session().spend(data.size // 8)
        return Array(data, is_matrix)
    return data


def numbers(given: object) -> NDArray[Any]:
    if isinstance(given, Array):
        return given.data
    if isinstance(given, list | tuple) and any(values_in(given)):
        _afford(sum(each.data.size for each in values_in(given) if isinstance(each, Array)))
        given = [numbers(each) for each in given]
    if not _is_numeric(given) or (data := np.array(given)).dtype.kind not in "biufc":
        raise wrong("python-numbers", given)
    _afford(data.size)
    return data


def _is_numeric(given: object) -> bool:
    if isinstance(given, list | tuple):
        return all(map(_is_numeric, given))
    return isinstance(given, int | float | complex | np.ndarray)


def _afford(size: float) -> None:
    if size > _MAX_ITEMS:
        raise PythonLimitError("python-too-large")


def _type(dtype: object) -> type | None:
    name = dtype.name if isinstance(dtype, Function) else dtype
    if name is not None and name not in _TYPES:
        raise wrong("python-wrong-value", dtype)
    return _TYPES.get(str(name))


def _calculated(name: str, left: NDArray[Any], right: NDArray[Any], is_matrix: bool = False) -> Any:
    if is_matrix and name == "pow":
        return np.linalg.matrix_power(left, right.item())
    if name == "matmul" or (is_matrix and name == "mul" and left.ndim and right.ndim):
        _afford(math.prod(left.shape[:-1]) * math.prod(right.shape) / right.shape[-2:][0])
        return left @ right
    _afford(math.prod(np.broadcast_shapes(left.shape, right.shape)))
    with np.errstate(all="ignore"):
        return getattr(operator, name)(left, right)


def _function(name: str, function: Callable[..., Any]) -> Function:
    def call(*args: Any, **keywords: Any) -> object:
        for unknown in unknowns((args, keywords)):
            return unknown
        if args and isinstance(args[0], parameters.Formula) and name in parameters.FUNCTIONS:
            return parameters.calculate(name, args[0])
        if keywords.keys() - {"dtype", "num", "endpoint", "decimals", "axis"}:
            return Unknown(f"np.{name}({', '.join(keywords)}=…)", "unsupported")
        dtype = _type(keywords.pop("dtype", None))
        with np.errstate(all="ignore"):
            result = function(*args, **keywords)
        had_matrix = any(isinstance(each, Array) and each.is_matrix for each in args)
        is_matrix = name == "matrix" or (had_matrix and name not in ("array", "asarray", "diag", "outer"))
        return wrapped(result if dtype is None else result.astype(dtype), is_matrix)

    return Function(f"np.{name}", call)


def _of_numbers(function: Callable[..., Any], count: int, /, *args: object, **keywords: Any) -> Any:
    """NumPy would write its result into an argument past `count`."""
    if len(args) != count:
        raise PythonError("python-unsupported", name=f"np.{function.__name__}({', '.join('…' * len(args))})")
    operands = [numbers(each) for each in args]
    _afford(math.prod(each.size for each in operands) if function in (np.kron, np.outer) else 0)
    if isinstance(function, np.ufunc):
        _afford(math.prod(np.broadcast_shapes(*(each.shape for each in operands))))
    return function(*operands, **keywords)


def _filled(value: float, shape: Any, dtype: object = None) -> Any:
    _afford(math.prod(np.atleast_1d(numbers(shape)).tolist()))
    return np.full(shape, value, dtype=_type(dtype))


def _eye(size: int) -> Any:
    _afford(size * size)
    return np.eye(size)


def _diag(given: object) -> Any:
    data = numbers(given)
    _afford(len(data) ** 2)
    return np.diag(data)


def _arange(start: float, stop: float | None = None, step: float = 1) -> Any:
    first, last = (0, start) if stop is None else (start, stop)
    _afford((last - first) / step)
    return np.arange(first, last, step)


def _linspace(start: float, stop: float, num: int = 50, endpoint: bool = True) -> Any:
    _afford(num)
    return np.linspace(float(start), float(stop), num, endpoint)


def _binary_repr(num: int, width: int | None = None) -> str:
    _afford(width or 0)
    return np.binary_repr(num, width)


def _array(given: object, dtype: object = None) -> Any:
    return numbers(given).astype(_type(dtype) or numbers(given).dtype)


_UNARY = (
    "sqrt exp log log2 log10 sin cos tan arcsin arccos arctan asin acos atan sinh cosh tanh abs absolute floor ceil "
    "rint sign square conj conjugate real imag angle deg2rad rad2deg radians degrees sum prod mean max min argmax "
    "argmin cumsum flip transpose trace"
)
_FUNCTIONS: Mapping[str, Callable[..., Any]] = {
    **{name: partial(_of_numbers, getattr(np, name), 1) for name in _UNARY.split()},
    **{
        name: partial(_of_numbers, getattr(np, name), 2) for name in ("arctan2", "power", "mod", "gcd", "kron", "outer")
    },
    **dict.fromkeys(["dot", "matmul"], lambda left, right: _calculated("matmul", numbers(left), numbers(right))),
    **dict.fromkeys(["round", "around"], lambda given, decimals=0: np.round(numbers(given), decimals)),
    **dict.fromkeys(["array", "asarray", "matrix"], _array),
    **dict.fromkeys(["eye", "identity"], _eye),
    "zeros": partial(_filled, 0.0),
    "ones": partial(_filled, 1.0),
    "diag": _diag,
    "arange": _arange,
    "linspace": _linspace,
    "binary_repr": _binary_repr,
}

NUMPY: Mapping[str, object] = {
    **{name: _function(name, function) for name, function in _FUNCTIONS.items()},
    **{"pi": math.pi, "e": math.e, "inf": math.inf},
    **{name: Function(kind, _TYPES[kind]) for name, kind in _NUMPY_TYPES.items()},
}
LINALG: Mapping[str, object] = {
    name: _function(name, partial(_of_numbers, getattr(np.linalg, name), 1)) for name in ("norm", "inv", "det")
}
CMATH: Mapping[str, object] = {
    **{name: _function(name, getattr(cmath, name)) for name in ("exp", "sqrt", "phase", "rect", "polar", "sin", "cos")},
    **{"pi": math.pi, "e": math.e},
}
