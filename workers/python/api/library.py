"""The gates and circuits of `qiskit.circuit.library`."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from workers.program.standard_gates import STANDARD_GATES
from workers.python.api import synthesis
from workers.python.api.circuits.circuit import Circuit
from workers.python.api.circuits.gate_methods import pauli
from workers.python.api.circuits.gates import GateObject, standard_call
from workers.python.api.operations import MEASURE, RESET, Operation, composite, phase, standard
from workers.python.api.parameters import angle
from workers.python.api.values import Function, Value, flag, sequence, values_in, whole, wrong
from workers.python.errors import PythonError

_WIDEST = 32
_LARGEST_ARGUMENT = 16
_MOST_BLOCKS = 4  # Each is repeated on every group of qubits, in every layer.
# Qiskit builds these from a few small numbers.
_CIRCUITS = (
    "real_amplitudes efficient_su2 n_local z_feature_map RealAmplitudes EfficientSU2 TwoLocal ZFeatureMap "
    "zz_feature_map ZZFeatureMap DraperQFTAdder CDKMRippleCarryAdder VBERippleCarryAdder"
)
_GATES = "HalfAdderGate FullAdderGate ModularAdderGate AndGate OrGate"


def _standard(name: str, /, *args: Any, **keywords: Any) -> GateObject:
    return GateObject(standard_call(STANDARD_GATES[name].class_name, name, args, keywords, takes_qubits=False)[0])


def _operation(given: object) -> Operation:
    if isinstance(given, Circuit):
        return given.to_gate().operation
    if isinstance(given, GateObject):
        return given.operation
    if isinstance(given, str) and given in ("x", "y", "z", "h", "s", "t", "cx", "cy", "cz", "ch"):
        return standard(given[-1])
    raise wrong("python-not-appendable", given)


def _sources(*given: object) -> list[Value]:
    return [source for each in values_in(given) for source in getattr(each, "sources", [each])]


def _qft(
    num_qubits: int,
    approximation_degree: int = 0,
    do_swaps: object = True,
    inverse: object = False,
    insert_barriers: object = False,
    name: object = None,
) -> Circuit:
    width, degree = whole(num_qubits, 1, _WIDEST), whole(approximation_degree, 0, _WIDEST)
    operation = synthesis.from_library("QFT", width, degree, flag(do_swaps))
    return Circuit.of(operation.inverse() if flag(inverse) else operation)


def _mcmt(gate: object, num_ctrl_qubits: int, num_target_qubits: int, ctrl_state: object = None) -> GateObject:
    base = _operation(gate)
    if base.body is None and base.name in ("cx", "cy", "cz", "ch"):
        base = standard(base.name[1:])
    if base.num_qubits != 1:
        raise PythonError("python-qubit-count", name="MCMT", wanted=1, given=base.num_qubits)
    targets = whole(num_target_qubits, 1, _WIDEST)
    layer = base if targets == 1 else composite("mcmt", targets, [(base, [each]) for each in range(targets)])
    return GateObject(layer, _sources(gate)).control(num_ctrl_qubits, ctrl_state=ctrl_state)


def _grover(
    oracle: object,
    state_preparation: object = None,
    *,
    reflection_qubits: object = None,
    insert_barriers: object = False,
    name: object = None,
) -> Circuit:
    """Built here, and not by Qiskit, so that the oracle keeps its lines and its name."""
    marking = _operation(oracle)
    if (
        isinstance(oracle, Circuit)
        and reflection_qubits is None
        and any(r.is_ancilla for r in oracle.quantum.registers)
    ):
        raise PythonError("python-unsupported", name="grover_operator + AncillaRegister")
    every = range(marking.num_qubits)
    qubits = (
        every if reflection_qubits is None else [whole(each, 0, len(every) - 1) for each in sequence(reflection_qubits)]
    )
    if not qubits or len(set(qubits)) < len(qubits):
        raise wrong("python-wrong-value", reflection_qubits)
    flips = [(standard("x"), [qubit]) for qubit in qubits]
    reflection = [*flips, (standard("z").controlled((True,) * (len(qubits) - 1)), qubits), *flips]
    preparation = composite("hadamards", len(every), [(standard("h"), [qubit]) for qubit in qubits])
    if state_preparation is not None:
        preparation = _operation(state_preparation)
    if preparation.num_qubits > len(every):
        raise PythonError(
            "python-qubit-count", name="state_preparation", wanted=len(every), given=preparation.num_qubits
        )
    start = range(preparation.num_qubits)
    parts = [(marking, every), (preparation.inverse(), start), *reflection, (preparation, start), (phase(math.pi), [])]
    return Circuit.of(composite("Q", len(every), parts), _sources(oracle, state_preparation))


def _from_numbers(name: str, /, *args: object, **keywords: object) -> Operation:
    for each in (*args, *keywords.values()):
        _check_small(each)
    return synthesis.from_library(name, *args, **keywords)


def _check_small(given: object) -> None:
    if isinstance(given, list | tuple):
        whole(len(given), 0, _WIDEST)
        whole(sum(isinstance(each, str) for each in given), 0, _MOST_BLOCKS)
        for each in given:
            _check_small(each)
    elif isinstance(given, int):
        whole(given, -1, _LARGEST_ARGUMENT)
    elif not isinstance(given, str | None):
        raise wrong("python-wrong-value", given)


def _permutation(pattern: object) -> GateObject:
    order = [whole(each, 0, _WIDEST) for each in sequence(pattern)]
    if sorted(order) != list(range(len(order))):
        raise wrong("python-wrong-value", pattern)

    def build() -> Any:
        from qiskit.synthesis import synth_permutation_basic

        return synth_permutation_basic(order)

    return GateObject(synthesis.from_qiskit("PermutationGate", build))


def _state_preparation(
    params: object, num_qubits: object = None, inverse: object = False, label: object = None, normalize: object = False
) -> GateObject:
    operation = synthesis.preparation(params, num_qubits, normalize)
    return GateObject(operation.inverse() if flag(inverse) else operation)


def _mcx(num_ctrl_qubits: int, label: object = None, ctrl_state: object = None) -> GateObject:
    return GateObject(standard("x")).control(num_ctrl_qubits, label, ctrl_state)


def _mcp(lam: object, num_ctrl_qubits: int, label: object = None, ctrl_state: object = None) -> GateObject:
    return GateObject(standard("p", (angle(lam),))).control(num_ctrl_qubits, label, ctrl_state)


def _library_circuit(name: str, /, *args: object, **keywords: object) -> Circuit:
    return Circuit.of(_from_numbers(name, *args, **keywords))


def _library_gate(name: str, /, *args: object, **keywords: object) -> GateObject:
    return GateObject(_from_numbers(name, *args, **keywords))


_MAKERS: Mapping[str, Callable[..., object]] = {
    **{gate.class_name: partial(_standard, name) for name, gate in STANDARD_GATES.items()},
    **{name: partial(_library_circuit, name) for name in _CIRCUITS.split()},
    **{name: partial(_library_gate, name) for name in _GATES.split()},
    "MCXGate": _mcx,
    "C3XGate": partial(_mcx, 3),
    "C4XGate": partial(_mcx, 4),
    "MCPhaseGate": _mcp,
    "MCMTGate": _mcmt,
    "MCMT": lambda gate, num_ctrl_qubits, num_target_qubits: Circuit.of(
        _mcmt(gate, num_ctrl_qubits, num_target_qubits).operation, _sources(gate)
    ),
    "GlobalPhaseGate": lambda phase_, label=None: GateObject(phase(angle(phase_))),
    "PauliGate": lambda label: GateObject(pauli(label)),
    "Measure": lambda: GateObject(MEASURE),
    "Reset": lambda: GateObject(RESET),
    "QFT": _qft,
    "QFTGate": lambda num_qubits: GateObject(synthesis.from_library("QFTGate", whole(num_qubits, 1, _WIDEST))),
    "UnitaryGate": lambda data, label=None: GateObject(synthesis.unitary(data)),
    "DiagonalGate": lambda diag: GateObject(synthesis.diagonal(diag)),
    "Diagonal": lambda diag: Circuit.of(synthesis.diagonal(diag)),
    "PermutationGate": _permutation,
    "StatePreparation": _state_preparation,
    "Initialize": lambda params, num_qubits=None, normalize=False: GateObject(
        synthesis.initialization(synthesis.preparation(params, num_qubits, normalize))
    ),
    "GroverOperator": _grover,
    "grover_operator": _grover,
}
LIBRARY = {name: Function(name, maker) for name, maker in _MAKERS.items()}
