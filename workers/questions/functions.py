"""The gates and functions that an author's expression may name."""

import cmath
import math
from collections.abc import Callable
from functools import reduce

import numpy as np

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, Matrix, Value, matrix, number, real, whole
from curriculum.arithmetic.expressions import SCHOOL_NAMES, Function
from workers.simulation.matrices import Complexes
from workers.simulation.standard_matrices import MATRICES


def array(value: Value) -> Complexes:
    return np.array(value.rows if isinstance(value, Matrix) else [[value]], dtype=np.complex128)


def _diagonal(*entries: Value) -> Matrix:
    return matrix(np.diag([number(entry) for entry in entries]))


def _gate(name: str, *angles: float) -> Matrix:
    return matrix(MATRICES[name](*angles))


def _with_angle(name: str) -> Function:
    return lambda angle: _gate(name, real(angle))


def _argument(value: Value) -> Value:
    """In (−π, π], on whichever side of −1 rounding fell."""
    if abs(number(value)) < EXACT:
        raise ValueError
    angle = cmath.phase(number(value))
    return complex(math.pi if angle < -math.pi + EXACT else angle)


def _eigenvalue(place: int) -> Function:
    def of(value: Value) -> Value:
        if not algebra.equal(value, algebra.adjoint(value)):
            raise ValueError
        return complex(np.linalg.eigvalsh(array(value))[place])

    return of


def _density(value: Value) -> Complexes:
    given = array(value)
    return given @ given.conj().T if given.shape[1] == 1 else given


def _reduced(value: Value, qubit: Value) -> Value:
    density = _density(value)
    low = 1 << whole(qubit)
    high = len(density) // (2 * low)
    return matrix(np.einsum("aibajb->ij", density.reshape(high, 2, low, high, 2, low)))


def _entry(value: Value, row: Value, column: Value = 0) -> Value:
    if not (0 <= whole(row) < algebra.shape(value)[0] and 0 <= whole(column) < algebra.shape(value)[1]):
        raise ValueError
    return complex(array(value)[whole(row), whole(column)])


def _on_wholes(function: Callable[..., int]) -> Function:
    return lambda *values: complex(function(*map(whole, values)))


def _on_reals(function: Callable[..., float]) -> Function:
    return lambda *values: complex(function(*map(real, values)))


def _order(base: int, modulus: int) -> int:
    if math.gcd(base, modulus) != 1 or not 1 < modulus < 10**5:
        raise ValueError
    return next(count for count in range(1, modulus) if pow(base, count, modulus) == 1)


# In Qiskit's order, as everywhere: CX is `cx q[0], q[1]`, and q[0] is the rightmost bit.
GATES: dict[str, Matrix] = {
    "I": _gate("id"),
    **{name.upper(): _gate(name) for name in ("x", "y", "z", "h", "s", "sdg", "t", "tdg", "swap")},
    "CX": matrix(np.eye(4)[[0, 3, 2, 1]]),
    "CZ": _diagonal(1, 1, 1, -1),
}

NAMES: dict[str, Value | Function] = {
    **SCHOOL_NAMES,
    **GATES,
    "true": 1 + 0j,
    "false": 0j,
    **{name.upper(): _with_angle(name) for name in ("rx", "ry", "rz", "p")},
    "diag": _diagonal,
    "abs": algebra.on_numbers(abs),
    "re": algebra.on_numbers(lambda value: value.real),
    "im": algebra.on_numbers(lambda value: value.imag),
    "arg": _argument,
    "conj": lambda value: matrix(array(value).conj()) if isinstance(value, Matrix) else value.conjugate(),
    "dag": algebra.adjoint,
    "transpose": lambda value: matrix(array(value).T),
    "inv": lambda value: matrix(np.linalg.inv(array(value))),
    "tr": lambda value: complex(np.trace(array(value))),
    "det": lambda value: complex(np.linalg.det(array(value))),
    "norm": lambda value: complex(np.linalg.norm(array(value))),
    "unit": lambda value: algebra.divide(value, complex(np.linalg.norm(array(value)))),
    "inner": lambda left, right: algebra.multiply(algebra.adjoint(left), right),
    "outer": lambda left, right: algebra.multiply(left, algebra.adjoint(right)),
    "kron": lambda *factors: reduce(algebra.tensor, factors),
    "expect": lambda observable, state: complex(np.trace(array(observable) @ _density(state))),
    "reduced": _reduced,
    "entry": _entry,
    "eigmin": _eigenvalue(0),
    "eigmax": _eigenvalue(-1),
    "if": lambda condition, then, otherwise: then if algebra.holds(condition) else otherwise,
    "min": _on_reals(min),
    "max": _on_reals(max),
    "floor": _on_reals(lambda value: math.floor(value + EXACT)),
    "ceil": _on_reals(lambda value: math.ceil(value - EXACT)),
    "round": _on_reals(lambda value: math.floor(value + 0.5 + EXACT)),
    "ln": _on_reals(math.log),
    "log2": _on_reals(math.log2),
    "mod": _on_reals(lambda value, modulus: value - modulus * math.floor(value / modulus + EXACT / 1000)),
    "gcd": _on_wholes(math.gcd),
    "powmod": _on_wholes(pow),
    "order": _on_wholes(_order),
    "xor": _on_wholes(lambda first, second: first ^ second),
    "bitand": _on_wholes(lambda first, second: first & second),
    "bit": _on_wholes(lambda value, place: value >> place & 1),
    "ones": _on_wholes(int.bit_count),
}
