"""What a gate does to states. Matrices are Qiskit's: a gate's first qubit is the lowest bit of an index."""

import math
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from curriculum.catalogue import say
from workers.program.program import Expr, Gate, Memory
from workers.program.standard_gates import STANDARD_GATES
from workers.simulation.standard_matrices import MATRICES
from workers.simulation.standard_matrices import Complexes as Complexes

Reals = NDArray[np.float64]
Controls = tuple[tuple[int, bool], ...]

# Beyond this, rounding would show in the result.
_MAX_POWER = 2**30
# Up to this many, the time goes in calling NumPy, so one product beats several cheaper passes.
_FEW_AMPLITUDES = 128


class Action(NamedTuple):
    """`matrix` on `targets` where every control has its value. One matrix, or one for each hidden case."""

    matrix: Complexes
    targets: tuple[int, ...]
    controls: Controls = ()


def bind(gate: Gate, memory: Memory) -> Gate:
    def known(values: tuple[float | Expr, ...]) -> tuple[float, ...]:
        return tuple(float(value.evaluate(memory)) if isinstance(value, Expr) else value for value in values)

    body = gate.body and tuple(bind(inner, memory) for inner in gate.body)
    return replace(gate, params=known(gate.params), powers=known(gate.powers), body=body)


def whole_power(gate: Gate) -> int | None:
    """The one whole power that the gate's modifiers amount to, if they do."""
    if any(isinstance(power, Expr) or power != int(power) for power in gate.powers):
        return None
    return math.prod(int(cast(float, power)) for power in gate.powers)


def expand(gate: Gate, keep: Container[str] = ()) -> Iterator[Gate]:
    """Opens defined gates, except those in `keep` and those under a power that is not whole."""
    if gate.body is None or gate.name in keep or (power := whole_power(gate)) is None:
        yield gate
        return
    leaves = [leaf for inner in gate.body for leaf in expand(inner, keep)]
    if power < 0:
        leaves = [replace(leaf, powers=(*leaf.powers, -1.0)) for leaf in reversed(leaves)]
    if gate.controls:
        leaves = [replace(leaf, controls=gate.controls + leaf.controls) for leaf in leaves]
    for _ in range(abs(power) if leaves else 0):
        yield from leaves


def action(gate: Gate) -> Action:
    """Of a gate whose angles are known. Controls stay apart: a dense controlled matrix grows as 4^n."""
    if gate.body is None:
        matrix, count = _standard(gate.name, gate.params)
    else:
        matrix, count = unitary(gate.body, len(gate.qubits), gate.qubits), 0
    for power in cast(tuple[float, ...], gate.powers):
        if abs(power) > _MAX_POWER:
            raise gate.site.past_limit(say("run-power-too-large", limit=_MAX_POWER, line=gate.site.line))
        matrix = raised(matrix, power)
    return Action(matrix, gate.qubits[count:], gate.controls + tuple((qubit, True) for qubit in gate.qubits[:count]))


def unitary(gates: Iterable[Gate], num_qubits: int, qubits: Sequence[int] | None = None) -> Complexes:
    """The operator of `gates`, which act on `qubits` (by default 0, 1, …)."""
    place = {qubit: index for index, qubit in enumerate(range(num_qubits) if qubits is None else qubits)}
    images = np.eye(1 << num_qubits, dtype=np.complex128)
    for gate in gates:
        for matrix, targets, controls in map(action, expand(gate)):
            moved = tuple((place[qubit], value) for qubit, value in controls)
            apply(Action(matrix, tuple(place[qubit] for qubit in targets), moved), images)
    return images.T


def raised(matrix: Complexes, power: float) -> Complexes:
    if power == int(power):
        base = matrix if power >= 0 else matrix.conj().swapaxes(-1, -2)
        return np.linalg.matrix_power(base, abs(int(power)))
    from scipy.linalg import schur

    diagonal, basis = schur(matrix, output="complex")
    angles = np.angle(np.diag(diagonal))
    # The principal branch holds π and not -π, on whichever side rounding fell.
    angles[angles < -np.pi + 1e-9] += 2 * np.pi
    return cast(Complexes, (basis * np.exp(1j * power * angles)) @ basis.conj().T)


def apply(what: Action, states: Complexes) -> None:
    """In place, along the last axis of a contiguous array. A stack of matrices goes along the axis before it."""
    matrix, targets, controls = what
    if states.size <= _FEW_AMPLITUDES and matrix.shape == (2, 2) and not controls:
        pairs = states.reshape(-1, 2, 1 << targets[0])
        pairs[...] = matrix @ pairs
        return
    shape, index, axes = _layout(targets, controls)
    view = states.reshape(states.shape[:-1] + shape)[index]
    if matrix.ndim == 2 and len(targets) == 1:
        after = (slice(None),) * (-axes[0] - 1)
        _apply_to_halves(matrix, view[..., 0, *after], view[..., 1, *after])
        return
    view = np.moveaxis(view, axes, range(-1, -len(axes) - 1, -1))
    rows = view.reshape(*states.shape[:-1], -1, matrix.shape[-1])
    if matrix.ndim == 2:
        rows = rows.reshape(-1, matrix.shape[-1])
    view[...] = (rows @ matrix.swapaxes(-1, -2)).reshape(view.shape)


def _apply_to_halves(matrix: Complexes, zero: Complexes, one: Complexes) -> None:
    (a, b), (c, d) = matrix.tolist()
    if b == c == 0:
        if a != 1:
            zero *= a
        one *= d
    elif a == d == 0:
        kept = zero * c
        np.multiply(one, b, out=zero)
        one[...] = kept
    else:
        kept = zero * c
        zero *= a
        zero += b * one
        one *= d
        one += kept


@lru_cache(maxsize=4096)
def _layout(targets: tuple[int, ...], controls: Controls) -> tuple[tuple[int, ...], tuple[Any, ...], tuple[int, ...]]:
    """A shape with one axis for each operand, the index that fixes the controls, and the targets' axes after it."""
    fixed = dict(controls)
    shape: list[int] = []
    index: list[Any] = []
    axis: dict[int, int] = {}
    below = kept = 0
    for qubit in sorted((*targets, *fixed)):
        shape += [1 << (qubit - below), 2]
        index += [slice(None), int(fixed[qubit]) if qubit in fixed else slice(None)]
        kept += 1 if qubit in fixed else 2
        axis[qubit] = -kept
        below = qubit + 1
    return (-1, *reversed(shape)), (..., *reversed(index)), tuple(axis[qubit] for qubit in targets)


@lru_cache(maxsize=4096)
def _standard(name: str, params: tuple[float, ...]) -> tuple[Complexes, int]:
    """The matrix where the gate's own controls are all 1, and how many of those it has."""
    if name == "gphase":
        return np.exp([[1j * params[0]]]), 0
    if name == "U":
        return np.exp(0.5j * params[0]) * _standard("u", params)[0], 0
    gate = STANDARD_GATES[name]
    return MATRICES[gate.base or name](*params), gate.num_ctrl_qubits
