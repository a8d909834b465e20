"""A program as a Qiskit circuit that is meant for drawing, never for running.

Conditions and loops become labelled markers across all qubits, in the learner's own words: Qiskit's control-flow
boxes need its own expressions, which a lowered condition no longer has.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from qiskit import ClassicalRegister, QuantumCircuit, QuantumRegister, circuit

from curriculum.catalogue import say
from workers.backends.qiskit_gates import QISKIT_GATES
from workers.explaining.kets import angle_text, decimal_text
from workers.explaining.statements import head_text, is_written
from workers.explaining.wording import clipped, short_name
from workers.program.program import Assign, Barrier, Block, Exit, Expr, Gate, If, Measure, Op, Program, Reset, While

_LABEL = 36

# Every choice is spelt out, or the user's Qiskit settings would make it.
DRAWER_OPTIONS = {"cregbundle": True, "reverse_bits": False, "idle_wires": True, "measure_arrows": True}


@dataclass(frozen=True)
class Marker:
    """`depth` is the number of conditions and loops that are open after it."""

    text: str
    depth: int


Item = Gate | Measure | Reset | Barrier | Marker
Label = Callable[[str, Marker | None], str]  # Gives what the drawer should be told for some text of the learner's.


def items_of(
    ops: Sequence[Op], program: Program, depth: int = 0, labels: dict[int, int] | None = None
) -> Iterator[Item]:
    labels = {} if labels is None else labels
    for op in ops:
        match op:
            case If(body=(), otherwise=()) | Gate(operands=()) | Barrier(qubits=()):
                pass
            case If() | While():
                yield Marker(f"{head_text(op, program)} {{", depth + 1)
                yield from items_of(op.body, program, depth + 1, labels)
                if isinstance(op, If) and op.otherwise:
                    yield Marker("} else {", depth + 1)
                    yield from items_of(op.otherwise, program, depth + 1, labels)
                yield Marker("}", depth)
            case Block():
                yield from items_of(op.body, program, depth, labels)
                if op.label in labels:
                    yield Marker(f"▸{labels[op.label]}", depth)
            case Exit():
                yield Marker(f"{clipped(op.site.text, 16)} ▸{labels.setdefault(op.label, len(labels) + 1)}", depth)
            case Assign():
                if is_written(op, program):
                    yield Marker(clipped(op.site.text, _LABEL), depth)
            case _:
                yield op


def circuit_of(items: Sequence[Item], program: Program, label: Label) -> QuantumCircuit:
    """Only the classical registers that a drawn measurement writes get a wire."""
    names = _distinct([short_name(name) for name in program.qubit_names])
    drawn = QuantumCircuit(*(QuantumRegister(1, label(name, None)) for name in names))
    owners = [name.partition("[")[0] for name in program.bit_names]
    slots = {item.slot for item in items if isinstance(item, Measure)}
    used = list(dict.fromkeys(owner for slot, owner in enumerate(owners) if slot in slots))
    shown = _distinct([*names, *map(short_name, used)])[len(names) :]
    registers = {
        owner: ClassicalRegister(owners.count(owner), label(name, None))
        for owner, name in zip(used, shown, strict=True)
    }
    for register in registers.values():
        drawn.add_register(register)
    for item in items:
        match item:
            case Marker():
                drawn.barrier(label=label(item.text, item))
            case Barrier():
                drawn.barrier(*item.qubits)
            case Reset():
                drawn.reset(item.qubit)
            case Measure(slot=int(slot)) if slot < program.num_bits:
                drawn.measure(item.qubit, registers[owners[slot]][slot - owners.index(owners[slot])])
            case Measure():
                drawn.append(_box(label(say("draw-measure"), None), 1), [item.qubit])
            case Gate():
                drawn.append(_operation(item, label), item.operands, copy=False)
    return drawn


def _distinct(names: list[str]) -> list[str]:
    """Shortening may have made two names alike, which Qiskit refuses."""
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name}#{seen[name]}")
    return distinct


def _box(text: str, num_qubits: int) -> circuit.Gate:
    # Under a name of its own, or a learner's `swap` or `z` would be drawn as the standard gate.
    return circuit.Gate("box_", num_qubits, [], label=text)


def _operation(gate: Gate, label: Label) -> circuit.Gate:
    if not gate.qubits or any(isinstance(value, Expr) for value in (*gate.params, *gate.powers)):
        # A controlled phase has no target and a measured angle no value: the statement's own words say it all.
        return _box(label(clipped(gate.site.text.rpartition(")")[0] + ")", _LABEL), None), len(gate.operands))
    values = [value for _, value in gate.controls]
    standard = None if gate.body is not None else QISKIT_GATES.get("u" if gate.name == "U" else gate.name)
    base: Any
    if standard is None or gate.powers or (gate.controls and gate.name == "cu"):
        base = _box(label(_title(gate), None), len(gate.qubits))
    else:
        base = standard.base_class(*gate.params)
        if values and isinstance(base, circuit.ControlledGate):
            values += [True] * base.num_ctrl_qubits
            base = base.base_gate
    if not values:
        return base
    state = sum(value << place for place, value in enumerate(values))
    return circuit.ControlledGate(
        "controlled_", len(gate.operands), base.params, num_ctrl_qubits=len(values), ctrl_state=state, base_gate=base
    )


def _title(gate: Gate) -> str:
    """Numbers are written as in code here, since commas part the arguments."""
    text = clipped(gate.name, 20)
    if gate.params:
        angles = [angle_text(cast(float, angle)).replace(",", ".") for angle in gate.params[:4]]
        text += f"({', '.join(angles + ['…'] * (len(gate.params) > 4))})"
    for power in cast(tuple[float, ...], gate.powers[:3]):
        text = f"({text})" if "^" in text else text
        text += "†" if power == -1 else "^" + decimal_text(power, 6).replace(",", ".")
    return text + "…" * (len(gate.powers) > 3)
