"""Words a proved edit. One repair can often be read in two ways: this takes the likelier, and runs no circuit."""

import math
from collections.abc import Iterator, Sequence
from typing import cast

from curriculum.catalogue import say
from workers.explaining.wording import listed
from workers.grading.diagnosis.editing.layout import Edit, Layout
from workers.grading.replies import Finding
from workers.grading.rules import qubit_name
from workers.program.program import Gate, Op, Program, nested

_FACTORS = ("mistake-angle-half", "mistake-angle-double")
_HALF_ANGLE_GATES = ("rx", "ry", "crx", "cry")


def worded(edit: Edit, layout: Layout) -> Finding:
    gate, call = edit.site.text if edit.site else "", edit.call
    lead = say("mistake-in-definition", name=call.name, line=call.site.line) if call else ""
    if edit.code == "missing_gate":
        message = _missing(edit, layout, gate)
    elif edit.code == "angle":
        message = _angle(edit, layout, gate)
    elif edit.key == "mistake-extra-qubits" and _is_on_a_register(gate, layout.plan.program):
        message = f"{say('mistake-whole-register', gate=gate)} {say('mistake-which-qubits')}"
    else:
        message = say(edit.key, gate=gate)
    return Finding(edit.code, message, edit.site, lead)


def qubits_in_words(program: Program, qubits: Sequence[int]) -> str:
    return listed([qubit_name(program, qubit) for qubit in qubits], limit=len(qubits))


def register_reminder(layout: Layout) -> str:
    """Only for a pair of qubits: on more, a gate on the whole register is usually meant."""
    program = layout.plan.program
    texts = (gate.site.text for gate in layout.gates.values()) if program.num_qubits == 2 else ()
    text = next((text for text in texts if _is_on_a_register(text, program)), None)
    return say("mistake-whole-register", gate=text) if text else ""


def uncalled_gate(layout: Layout) -> str:
    program = layout.plan.program
    unused = [name for name in program.definitions if name not in layout.boxes]
    called = set(_names(program.ops)) if unused else ()
    return next((say("mistake-never-called", name=name) for name in unused if name not in called), "")


def _names(ops: Sequence[Op]) -> Iterator[str]:
    for op in nested(ops):
        if isinstance(op, Gate):
            yield op.name
            yield from _names(op.body or ())


def _is_on_a_register(statement: str, program: Program) -> bool:
    return any(f"{word}[1]" in program.qubit_names for word in statement.split()[-1:])


def _missing(edit: Edit, layout: Layout, gate: str) -> str:
    pointer = f" {say(edit.pointer, gate=gate)}" if edit.pointer and edit.site else ""
    if edit.call:
        return say("mistake-missing-in-definition") + pointer
    qubits = sorted({qubit for _, each in edit.inserted for qubit in each.operands})
    message = say(edit.key, qubits=qubits_in_words(layout.plan.program, qubits)) + pointer
    beside = [each for each in layout.gates.values() if each.site == edit.site]
    if len(beside) != 1 or len(edit.inserted) != 1:
        return message
    # A gate put next to another on the same qubits may only be making up for it.
    old, new = beside[0], edit.inserted[0][1]
    if old.body is not None or new.body is not None:
        return message
    if old.name == f"c{new.name}" and len(qubits) > 1 and _negates_a_control(old, new):
        return say("mistake-control-on-one", gate=gate)
    return f"{message} {say('mistake-or-another-gate')}" if {*old.operands} <= {*qubits} else message


def _negates_a_control(old: Gate, new: Gate) -> bool:
    """As `cx a, t` does beside `ccx a, b, t`."""
    plain = not (old.controls or old.powers or new.controls or new.powers)
    return plain and old.qubits[-1] == new.qubits[-1] and {*new.qubits} < {*old.qubits}


def _angle(edit: Edit, layout: Layout, gate: str) -> str:
    old, new = layout.gates[edit.removed[0]], edit.inserted[0][1]
    total = cast(float, old.params[0]) + cast(float, new.params[0])
    alone = len(edit.removed) == 1 and old.name in ("rx", "ry") and not (old.controls or old.powers)
    if alone and edit.key in _FACTORS and math.isclose(total, math.pi):
        return say("mistake-angle-exchanged", gate=gate)
    sentences = [say(edit.key, gate=gate)]
    if edit.key in _FACTORS and old.name in _HALF_ANGLE_GATES:
        sentences.append(say("mistake-half-angle", name=old.name))
    sites = {layout.gates[place].site for place in edit.removed}
    if len(sites) > 1 and edit.site in sites:
        sentences.append(say("mistake-angles"))
    return " ".join(sentences)
