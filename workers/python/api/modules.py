"""What may be imported, and what each name stands for. No module of this interpreter is ever handed over."""

import math
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from workers.python.api.arrays import CMATH, LINALG, NUMPY, Array, numbers
from workers.python.api.bits import loose_bit, new_register
from workers.python.api.circuits.circuit import Circuit
from workers.python.api.circuits.gates import GateObject
from workers.python.api.conditions import EXPR
from workers.python.api.library import LIBRARY
from workers.python.api.parameters import Parameter, ParameterVector
from workers.python.api.session import session
from workers.python.api.values import Function, Reason, Refused, Unknown, Value, exposed, values_in, wrong
from workers.qasm.text.tokens import words

# Monty has its own, which reach nothing outside it.
IN_SANDBOX = frozenset(["math", "itertools", "functools", "collections", "typing", "dataclasses", "re", "json"])

# These run, draw, time or sign in: nothing of theirs is done.
_PASSED_OVER = words(
    "matplotlib pylab IPython ipywidgets seaborn plotly pandas scipy sympy networkx rustworkx tqdm pprint warnings "
    "logging time datetime getpass dotenv fractions decimal statistics operator string pylatexenc kaleidoscope "
    "google __future__ collections"
)
_QISKIT_BUILDING = ("circuit", "extensions", "synthesis", "algorithms", "aqua", "opflow", "converters", "pulse")
_QISKIT_MODULES = frozenset(_QISKIT_BUILDING) | words(
    "library standard_gates classical quantum_info compiler transpiler visualization tools providers primitives "
    "result qasm2 qasm3 utils"
)
_RUNNERS = words(
    "execute assemble Aer BasicAer IBMQ IBMProvider AerSimulator QasmSimulator StatevectorSimulator "
    "UnitarySimulator BasicSimulator Sampler SamplerV2 Estimator EstimatorV2 StatevectorSampler "
    "StatevectorEstimator Session Batch QiskitRuntimeService least_busy job_monitor display array_to_latex "
    "circuit_drawer visualize_transition SparsePauliOp DensityMatrix partial_trace state_fidelity plt backend "
    "simulator sim sampler estimator service provider get_ipython"
)
_NOT_IN_SANDBOX = ("eval", "exec", "compile", "globals", "locals", "vars", "super", "exit", "quit", "callable")
_READS_OUTSIDE = Refused("open", "python-forbidden")


class Module(Value):
    kind = "module"

    def __init__(self, path: str, signs_in: bool) -> None:
        self._path, self._signs_in = path, signs_in

    def describe(self) -> str:
        return self._path

    def attribute(self, name: str) -> object:
        found = self.member(name)
        return found.missing(name) if isinstance(found, Refused) else found

    def assign(self, name: str, value: object) -> None:
        session().pass_over()

    def member(self, name: str) -> object:
        path, top = f"{self._path}.{name}", self._path.partition(".")[0]
        if name in _MEMBERS.get(self._path, ()):
            return _MEMBERS[self._path][name]
        if path in _MEMBERS or path == "numpy.random":
            return Module(path, self._signs_in)
        if top.startswith(("qiskit", "qc_grader")):
            return self._qiskit_member(name)
        # A key is often read from the environment, on a line that only serves to sign in.
        is_harmless = path in ("sys.path", "sys.version") or (self._signs_in and path in ("os.getenv", "os.environ"))
        if top in ("os", "sys") and not is_harmless:
            return Refused(path, "python-forbidden")
        reason: Reason = "random" if "random" in path else "unsupported"
        return Unknown(path, reason)

    def _qiskit_member(self, name: str) -> object:
        if name in _QISKIT:
            return _QISKIT[name]
        parts = self._path.split(".")
        if name in _QISKIT_MODULES:
            return Module(f"{self._path}.{name}", self._signs_in)
        if parts[-1] in ("qasm2", "qasm3", "qpy") and name.startswith("load"):
            return Refused(f"{parts[-1]}.{name}", "python-loads-qasm")
        if name in ("Aer", "execute") and parts[0] != "qiskit":
            return Unknown(f"{parts[0]}.{name}")
        if (
            name not in _RUNNERS
            and not name.startswith("_")
            and (parts == ["qiskit"] or {*parts} & {*_QISKIT_BUILDING})
        ):
            return Refused(name)
        return Unknown(name, "random" if name.startswith("random") else "result")


class PassManager(Value):
    """Transpiling changes how a circuit is written, and not what it does."""

    def missing(self, name: str) -> object:
        return Unknown("PassManager").missing(name)

    @exposed
    def run(self, circuits: object, **options: object) -> object:
        return _transpile(circuits)


def _transpile(circuits: object, *args: object, **options: object) -> object:
    session().pass_over()
    if isinstance(circuits, list | tuple):
        return [_transpile(each) for each in circuits]
    if not isinstance(circuits, Circuit):
        raise wrong("python-not-appendable", circuits)
    return circuits.view()


def _print(*args: object, **options: object) -> None:
    session().pass_over()


def _state_or_operator(name: str, /, data: object, *args: object, **keywords: object) -> object:
    if any(not isinstance(each, Array) for each in values_in(data)):
        return Unknown(f"{name}(…)", "unsupported").call((data,), {})
    return Array(numbers(data).astype(complex), is_matrix=name == "Operator")


def _labelled_state(label: str) -> object:
    half = math.sqrt(0.5)
    states = {
        "0": (1, 0),
        "1": (0, 1),
        "+": (half, half),
        "-": (half, -half),
        "r": (half, half * 1j),
        "l": (half, -half * 1j),
    }
    if not isinstance(label, str) or set(label) - states.keys() or len(label) > 12:
        return Unknown("Statevector.from_label", "unsupported")
    amplitudes: list[complex] = [1]
    for letter in label:
        amplitudes = [left * right for left in amplitudes for right in states[letter]]
    return Array(numbers(amplitudes).astype(complex))


def _copy(given: Any, is_deep: bool) -> object:
    if isinstance(given, Circuit | GateObject):
        return given.copy()
    if isinstance(given, Array):
        return Array(given.data.copy(), given.is_matrix)
    if isinstance(given, list | tuple):
        return type(given)(_copy(each, is_deep) if is_deep else each for each in given)
    return Unknown("copy", "unsupported") if isinstance(given, dict) else given


def _class(name: str, function: Any, makes: type | None = None, **attributes: object) -> dict[str, Function]:
    return {name: Function(name, function, makes, **attributes)}


def _unknown_members(owner: str, names: str) -> dict[str, Any]:
    return {name: Unknown(f"{owner}.{name}", "unsupported") for name in names.split()}


_QASM_LOADERS: dict[str, Any] = {
    name: Refused(name, "python-loads-qasm") for name in ("from_qasm_str", "from_qasm_file")
}
_QISKIT: Mapping[str, object] = {
    **LIBRARY,
    **_class("QuantumCircuit", Circuit, Circuit, **_QASM_LOADERS),
    **_class("QuantumRegister", partial(new_register, True)),
    **_class("ClassicalRegister", partial(new_register, False)),
    **_class("AncillaRegister", partial(new_register, True, prefix="a")),
    **_class("Qubit", partial(loose_bit, True)),
    **_class("Clbit", partial(loose_bit, False)),
    **_class("Parameter", lambda name: Parameter(name), Parameter),
    **_class("ParameterVector", ParameterVector, ParameterVector),
    **_class("transpile", _transpile),
    **_class("generate_preset_pass_manager", lambda *args, **options: PassManager()),
    **_class(
        "Statevector",
        partial(_state_or_operator, "Statevector"),
        from_label=Function("from_label", _labelled_state),
        **_unknown_members("Statevector", "from_instruction from_int"),
    ),
    **_class(
        "Operator", partial(_state_or_operator, "Operator"), **_unknown_members("Operator", "from_circuit from_label")
    ),
    "expr": Module("expr", False),
}
_MEMBERS: Mapping[str, Mapping[str, object]] = {
    "numpy": NUMPY,
    "numpy.linalg": LINALG,
    "cmath": CMATH,
    "expr": EXPR,
    "copy": _class("copy", partial(_copy, is_deep=False)) | _class("deepcopy", partial(_copy, is_deep=True)),
    "tqdm": _class("tqdm", lambda iterable, **options: iterable),
}
_WITHOUT_IMPORT: Mapping[str, object] = {
    **_QISKIT,
    **{name: NUMPY[name] for name in ("pi", "sqrt", "sin", "cos", "tan", "arcsin", "arccos", "arctan", "asin", "acos")},
    **{name: Module(path, False) for name, path in [("np", "numpy"), ("numpy",) * 2, ("cmath",) * 2, ("qiskit",) * 2]},
    **{name: Refused(name) for name in _NOT_IN_SANDBOX},
    **{name: Refused(name) for name in ("PauliEvolutionGate", "PhaseOracle", "PhaseOracleGate", "PhaseEstimation")},
    **{name: Unknown(name, "random") for name in ("random_statevector", "random_unitary", "random_circuit")},
    "Pauli": Unknown("Pauli", "unsupported"),
    **_class("print", _print),
    "__import__": Refused("__import__", "python-forbidden"),
    "random": Module("random", False),
}
COMMON_NAMES = frozenset([*_QISKIT, "pi", "np", "range", "print", "True", "False"])


def is_allowed(path: str) -> bool:
    top = path.partition(".")[0]
    return top.startswith("qiskit") or top in (*_PASSED_OVER, *_MEMBERS, "random", "os", "sys", "qc_grader")


def predefined(name: str, signs_in: bool) -> object:
    """A cell is often pasted without the one that holds its imports. None for any other name."""
    if name in _WITHOUT_IMPORT:
        return _WITHOUT_IMPORT[name]
    if name == "open":
        return Unknown(name, "input") if signs_in else _READS_OUTSIDE
    if name == "input":
        return Unknown(name, "input")
    return Unknown(name) if name in _RUNNERS or name.startswith(("plot_", "Fake")) else None


def starred(path: str, used: Iterable[str]) -> dict[str, object]:
    """What `from path import *` adds to the names that need no import."""
    found = _MEMBERS.get(path, {})
    return {name: found[name] for name in used if name in found}
