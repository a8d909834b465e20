"""Operations gathered back into the statements that the learner wrote, and what each of those does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import cast

import numpy as np

from curriculum.catalogue import say
from curriculum.course import GateDescription
from workers.explaining.kets import angle_text, decimal_text, ket_text
from workers.explaining.wording import clipped, listed, named, sentences, short_name
from workers.messages.explanations import Step
from workers.program.program import (
    Assign,
    Barrier,
    Expr,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    While,
    qubits_of,
    reads,
)
from workers.program.standard_gates import STANDARD_GATES
from workers.refusal import Refusal
from workers.simulation.matrices import Controls, expand, unitary

Statement = Sequence[Op]  # One operation, or several for a statement on whole registers.

_ONE_INDEX = re.compile(r"\[[^\[\]:{}]*\]")


def statements(ops: Sequence[Op], program: Program) -> Iterator[Statement]:
    group: list[Op] = []
    for op in ops:
        if group and not _continues(group, op, program):
            yield group
            group = []
        group.append(op)
    if group:
        yield group


def is_written(op: Op, program: Program) -> bool:
    """False for the assignments that only serve the lowering's own bookkeeping."""
    if not isinstance(op, Assign):
        return True
    return any(slot < program.num_bits for slot in op.slots) and not re.search(r"\bmeasure\b", op.site.text)


def head_text(op: If | While, program: Program) -> str:
    """As written, then what the text alone leaves open: which bit `c[i]` is, or which case of a `switch` this is."""
    text, slots = clipped(op.site.text, 40), sorted(op.condition.reads, reverse=True)
    if not 0 < len(slots) <= 4 or slots[0] >= program.num_bits:
        return text
    names = [short_name(program.bit_names[slot]) for slot in slots]
    if re.match(r"(if|while)\b", text):
        return f"{text} ← {names[0]}" if len(names) == 1 and names[0] not in text.replace(" ", "") else text
    values = ["".join(map(str, bits)) for bits in product((0, 1), repeat=len(slots)) if _holds(op, slots, bits)]
    return f"{text}: {''.join(names)} = {'|'.join(values) or '∅'}"


def _holds(op: If | While, slots: list[int], bits: tuple[int, ...]) -> bool:
    known = dict(zip(slots, bits, strict=True))
    try:
        return bool(op.condition.evaluate(tuple(known.get(slot, 0) for slot in range(slots[0] + 1))))
    except Refusal:
        return False  # A value that the circuit may never reach.


def step_of(statement: Statement, program: Program, descriptions: Mapping[str, GateDescription]) -> Step:
    """All that can be said of a statement without knowing the state."""
    op = statement[0]
    step = Step(gate=clipped(op.site.text, 100), line=op.site.line, description="")
    qubits = list(dict.fromkeys(qubit for each in statement for qubit in qubits_of(each)))
    match op:
        case Gate():
            own = op.body is not None and op.name in program.definitions
            known = None if own else descriptions.get(op.name)
            step.description = _gate_text(cast(Sequence[Gate], statement), program, known, own)
            step.effect_on_zero = _effect_on_zero(op, known)
            controls, targets = roles_of(op)
            if len(statement) == len(controls) == len(targets) == 1:
                step.control, step.target = controls[0][0], targets[0]
                return step
        case Measure():
            slots = [each.slot for each in cast(Sequence[Measure], statement)]
            bits = [slot for slot in slots if slot is not None and slot < program.num_bits]
            step.description = sentences(
                _short(descriptions.get("measure")),
                say("explain-measure", qubits=named(program.qubit_names, qubits), bits=named(program.bit_names, bits))
                if len(bits) == len(slots)
                else say("explain-measure-aside", qubits=named(program.qubit_names, qubits)),
            )
        case Reset():
            step.description = _short(descriptions.get("reset")) or say("explain-reset")
        case Barrier():
            qubits = list(op.qubits)
            step.description = _short(descriptions.get("barrier")) or say("explain-barrier")
        case Assign():
            step.description = say("explain-assign")
        case While():
            step.description = say("explain-loop")
        case _:
            step.description = say("explain-exit")
    if len(qubits) == 1:
        step.qubit = qubits[0]
    else:
        step.qubits = qubits
    return step


def _continues(group: list[Op], op: Op, program: Program) -> bool:
    """Whether `op` is the same statement on the next qubits of its registers, and not the next turn of a loop."""
    first = group[0]
    if op.site != first.site or type(op) is not type(first) or not qubits_of(op):
        return False
    if isinstance(op, Gate) and isinstance(first, Gate) and _settings(op) != _settings(first):
        return False
    if any(qubits_of(op) == qubits_of(each) for each in group):
        return False
    if program.syntax == "qiskit":
        return True  # Its text does not tell a list from one qubit.
    operands = op.site.text.rpartition("measure" if isinstance(op, Measure) else ")")[2].partition("->")[0]
    scalars = sum("[" not in program.qubit_names[qubit] for qubit in qubits_of(op))
    return len(_ONE_INDEX.findall(operands)) + scalars < len(qubits_of(op))


def _settings(gate: Gate) -> object:
    return gate.name, [None if isinstance(value, Expr) else value for value in (*gate.params, *gate.powers)]


def roles_of(gate: Gate) -> tuple[Controls, tuple[int, ...]]:
    """The controls, from modifiers or the gate's own, and the targets."""
    count = 0 if gate.body is not None else getattr(STANDARD_GATES.get(gate.name), "num_ctrl_qubits", 0)
    return gate.controls + tuple((qubit, True) for qubit in gate.qubits[:count]), gate.qubits[count:]


def _short(known: GateDescription | None) -> str | None:
    if known is None:
        return None
    text = clipped(known.short, 300)
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def _gate_text(gates: Sequence[Gate], program: Program, known: GateDescription | None, own: bool) -> str:
    gate = gates[0]
    name = clipped(gate.name, 30)
    parts: list[str | None] = []
    if own:
        body = [f"`{clipped(inner[0].site.text, 30)}`" for inner in statements((gate.body or ())[:100], program)]
        line = str(program.definitions[gate.name].site.line)
        parts.append(say("explain-own-gate", name=name, line=line, count=len(body), body=listed(body, 5)))
    elif gate.controls or gate.powers:
        # The course describes the bare gate, which is not what this statement does.
        parts.append(say("explain-modified-gate", name=name))
    else:
        parts.append(_short(known) or say("explain-plain-gate", name=name))
    if gate.params and not own and not reads(gate):
        angles = listed([angle_text(cast(float, angle)) for angle in gate.params])
        parts.append(say("explain-angles", count=len(gate.params), angles=angles))
    parts += [_power_text(power) for power in gate.powers[:3] if not isinstance(power, Expr)]
    if len(gate.powers) > 3:
        parts.append(say("explain-more-powers"))
    if reads(gate):
        parts.append(say("explain-measured-angle"))
    return sentences(*parts, _operands_text(gates, program))


def _power_text(power: float) -> str:
    if power == -1:
        return say("explain-inverse")
    return say("explain-power", power=decimal_text(power, 10))


def _operands_text(gates: Sequence[Gate], program: Program) -> str | None:
    names = program.qubit_names
    controls, targets = roles_of(gates[0])
    if len(gates) > 1:
        rows = [f"`{', '.join(short_name(names[qubit]) for qubit in gate.operands[:4])}`" for gate in gates]
        values = listed([str(int(value)) for _, value in controls])
        return sentences(
            say("explain-broadcast", operands=listed(rows, 4)),
            say("explain-broadcast-controls", count=len(controls), values=values) if controls else None,
        )
    if not controls:
        return None
    tests = [say("explain-control", qubit=short_name(names[qubit]), value=int(value)) for qubit, value in controls]
    return say("explain-controlled", count=len(targets), targets=named(names, targets), tests=listed(tests))


def _effect_on_zero(gate: Gate, known: GateDescription | None) -> str | None:
    if gate.controls or reads(gate):
        return None
    if known and known.effect_on_zero and not gate.params and not gate.powers:
        return clipped(known.effect_on_zero, 300)
    if len(gate.qubits) != 1 or _is_long(gate):
        return None
    image = np.ascontiguousarray(unitary([gate], 1, gate.qubits)[:, 0])
    return say("explain-effect-on-zero", state=ket_text(image))


def _is_long(gate: Gate) -> bool:
    return next(islice(expand(gate), 200, None), None) is not None
