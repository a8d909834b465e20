"""The matrices of Qiskit's standard gates, without the cost of importing it. A test holds each to Qiskit's own.

A gate's first qubit is the lowest bit of an index.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

Complexes = NDArray[np.complex128]


def _array(rows: ArrayLike) -> Complexes:
    return np.array(rows, dtype=np.complex128)


_I, _X, _Y, _Z = _array(np.eye(2)), _array([[0, 1], [1, 0]]), _array([[0, -1j], [1j, 0]]), _array([[1, 0], [0, -1]])
_SX = _array([[1 + 1j, 1 - 1j], [1 - 1j, 1 + 1j]]) / 2
_HALF_ROOT = 1 / np.sqrt(2)


def _fixed(rows: ArrayLike) -> Callable[[], Complexes]:
    matrix = _array(rows)
    return lambda: matrix


def _rotation(pauli: ArrayLike) -> Callable[[float], Complexes]:
    axis = _array(pauli)
    return lambda theta: _array(np.cos(theta / 2) * np.eye(len(axis)) - 1j * np.sin(theta / 2) * axis)


def _phase(lam: float) -> Complexes:
    return _array([[1, 0], [0, np.exp(1j * lam)]])


def _u(theta: float, phi: float, lam: float, gamma: float = 0) -> Complexes:
    cos, sin = np.cos(theta / 2), np.sin(theta / 2)
    rows = [[cos, -np.exp(1j * lam) * sin], [np.exp(1j * phi) * sin, np.exp(1j * (phi + lam)) * cos]]
    return _array(np.exp(1j * gamma) * _array(rows))


def _r(theta: float, phi: float) -> Complexes:
    return _u(theta, phi - np.pi / 2, np.pi / 2 - phi)


def _embedded(num_qubits: int, *blocks: tuple[list[int], ArrayLike]) -> Complexes:
    """The identity, but for each block on its basis states."""
    matrix = _array(np.eye(2**num_qubits))
    for states, block in blocks:
        matrix[np.ix_(states, states)] = block
    return matrix


# Functions of the angles. A controlled gate has that of its base, with a fourth angle for `cu`.
MATRICES: dict[str, Callable[..., Complexes]] = {
    "id": _fixed(_I),
    "x": _fixed(_X),
    "y": _fixed(_Y),
    "z": _fixed(_Z),
    "h": _fixed((_X + _Z) * _HALF_ROOT),
    "s": _fixed(np.diag([1, 1j])),
    "sdg": _fixed(np.diag([1, -1j])),
    "t": _fixed(_phase(np.pi / 4)),
    "tdg": _fixed(_phase(-np.pi / 4)),
    "sx": _fixed(_SX),
    "sxdg": _fixed(_SX.conj()),
    "rx": _rotation(_X),
    "ry": _rotation(_Y),
    "rz": _rotation(_Z),
    "r": _r,
    "p": _phase,
    "u1": _phase,
    "u2": lambda phi, lam: _u(np.pi / 2, phi, lam),
    "u3": _u,
    "u": _u,
    "swap": _fixed(_embedded(2, ([1, 2], _X))),
    "iswap": _fixed(_embedded(2, ([1, 2], 1j * _X))),
    "dcx": _fixed([[1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0], [0, 0, 1, 0]]),
    "ecr": _fixed((np.kron(_I, _X) - np.kron(_X, _Y)) * _HALF_ROOT),
    "rxx": _rotation(np.kron(_X, _X)),
    "ryy": _rotation(np.kron(_Y, _Y)),
    "rzz": _rotation(np.kron(_Z, _Z)),
    "rzx": _rotation(np.kron(_X, _Z)),
    "xx_plus_yy": lambda theta, beta: _embedded(2, ([1, 2], _r(theta, beta))),
    "xx_minus_yy": lambda theta, beta: _embedded(2, ([0, 3], _r(theta, beta))),
    "rccx": _fixed(_embedded(3, ([1, 5], _Z), ([3, 7], _Y))),
    "rcccx": _fixed(_embedded(4, ([3, 11], 1j * _Z), ([7, 15], 1j * _Y))),
}
