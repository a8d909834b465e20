"""Gates whose definition comes from Qiskit itself, which is given checked numbers and nothing else."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from workers.program.standard_gates import STANDARD_GATES
from workers.python.api.arrays import numbers
from workers.python.api.operations import RESET, Operation, composite, phase, standard
from workers.python.api.parameters import Angle, Parameter, calculate
from workers.python.api.session import session
from workers.python.api.values import flag, whole, wrong
from workers.python.errors import PythonError, PythonLimitError

STATE_QUBITS = 10
MATRIX_QUBITS = 6
_TOLERANCE = 1e-8
_LABELS = {"0": [], "1": ["x"], "+": ["h"], "-": ["x", "h"], "r": ["h", "s"], "l": ["h", "sdg"]}


def from_library(name: str, *args: object, **keywords: object) -> Operation:
    """`name` is of `qiskit.circuit.library`."""
    from qiskit.circuit import library

    return from_qiskit(name, lambda: getattr(library, name)(*args, **keywords))


def from_qiskit(name: str, build: Callable[[], Any]) -> Operation:
    from qiskit.exceptions import QiskitError

    session().spend(2000)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _converted(build(), {})
    except QiskitError as error:
        raise PythonError("python-library", name=name, detail=str(error.message)) from None


def _converted(made: Any, parameters: dict[str, Parameter]) -> Operation:
    from qiskit.circuit import QuantumCircuit

    if not isinstance(made, QuantumCircuit):
        known = made.name in STANDARD_GATES and made.base_class.__name__ == STANDARD_GATES[made.name].class_name
        if known:
            return standard(made.name, tuple(_angle(each, parameters) for each in made.params))
        if made.name == "barrier":
            return Operation("barrier", made.num_qubits)
        if made.definition is None:
            raise PythonError("python-unsupported", name=made.name)
    circuit = made if isinstance(made, QuantumCircuit) else made.definition
    parts = [
        (_converted(each.operation, parameters), [circuit.find_bit(qubit).index for qubit in each.qubits])
        for each in circuit.data
    ]
    if circuit.global_phase != 0:
        parts.append((phase(_angle(circuit.global_phase, parameters)), []))
    return composite(made.name, circuit.num_qubits, parts)


def _angle(value: Any, parameters: dict[str, Parameter]) -> Angle:
    """The library's angles are of degree one in each of their parameters; any other is refused."""
    if not (symbols := getattr(value, "parameters", ())):
        return float(value)
    symbol = min(symbols, key=str)
    at_zero, at_one = (value.bind({symbol: each}) for each in (0, 1))
    slope = value.gradient(symbol)
    if symbol in getattr(slope, "parameters", ()) and slope.gradient(symbol) != 0:
        raise PythonError("python-unsupported", name=str(value))
    if symbol.name not in parameters:
        order = (symbol.vector.name, symbol.index) if hasattr(symbol, "vector") else None
        parameters[symbol.name] = Parameter(symbol.name, order)
    constant, factor = _angle(at_zero, parameters), _angle(at_one - at_zero, parameters)
    term = parameters[symbol.name] if factor == 1 else calculate("*", factor, parameters[symbol.name])
    return term if constant == 0 else calculate("+", constant, term)


def unitary(given: object) -> Operation:
    matrix = numbers(given).astype(complex)
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise PythonError("python-matrix-shape")
    _width(len(matrix), MATRIX_QUBITS, "python-matrix-shape")
    if not np.allclose(matrix.conj().T @ matrix, np.eye(len(matrix)), atol=_TOLERANCE):
        raise PythonError("python-not-unitary")
    return _synthesised("UnitaryGate", matrix)


def diagonal(given: object) -> Operation:
    entries = numbers(given).astype(complex).ravel()
    _width(len(entries), STATE_QUBITS, "python-matrix-shape")
    return from_library("DiagonalGate", entries.tolist())


def preparation(given: object, num_qubits: object = None, normalize: object = False) -> Operation:
    """From |0…0⟩, to a list of amplitudes, to a label such as `0+`, or to the basis state of that number."""
    if isinstance(given, int):
        width = whole(num_qubits or max(1, given.bit_length()), 1, 256)
        given = format(whole(given, 0, 2**width - 1), f"0{width}b")
    if isinstance(given, str):
        if not given or set(given) - _LABELS.keys():
            raise wrong("python-wrong-value", given)
        parts = [(standard(name), [qubit]) for qubit, label in enumerate(given[::-1]) for name in _LABELS[label]]
        return composite("state_preparation", len(given), parts)
    state = numbers(given).astype(complex).ravel()
    _width(len(state), STATE_QUBITS, "python-state-length")
    total = float(np.vdot(state, state).real)
    if not (flag(normalize) and 0 < total < np.inf) and not abs(total - 1) < _TOLERANCE:
        raise PythonError("python-not-normalised", total=f"{total:.10g}")
    state /= np.sqrt(total)
    return _synthesised("StatePreparation", state)


def initialization(prepared: Operation) -> Operation:
    qubits = range(prepared.num_qubits)
    return composite("initialize", len(qubits), [*((RESET, [qubit]) for qubit in qubits), (prepared, qubits)])


def _width(length: int, most: int, key: str) -> None:
    if length < 2 or length & (length - 1):
        raise PythonError(key, length=length)
    if length > 2**most:
        raise PythonLimitError("python-synthesis-too-wide", limit=most)


def _synthesised(name: str, data: Any) -> Operation:
    """Synthesis is numerical, and may go astray on data that is nearly degenerate: its result is checked."""
    from qiskit.circuit import library
    from qiskit.quantum_info import Operator, Statevector

    def build() -> Any:
        gate = getattr(library, name)(data)
        reached = (Operator if data.ndim == 2 else Statevector)(gate.definition.decompose(reps=3))
        if not np.allclose(reached.data, data, rtol=0, atol=1e-4):
            raise PythonError("python-synthesis-failed")
        return gate

    return from_qiskit(name, build)
