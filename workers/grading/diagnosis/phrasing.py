"""Words a proved edit. One repair can often be read in two ways: this takes the likelier, and runs no circuit."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from typing import cast

from curriculum.catalogue import say
from workers.explaining.wording import listed
from workers.grading.counting import names_called
from workers.grading.diagnosis.layout import Edit, Layout, gate_name, grouped, signature
from workers.grading.replies import Finding
from workers.grading.rules import qubit_name
from workers.program.program import Gate, Program, Site, nested, qubits_of

_FACTORS = ("mistake-angle-half", "mistake-angle-double")
_HALF_ANGLE_GATES = ("rx", "ry", "crx", "cry")


def worded(edit: Edit, layout: Layout, given: Container[Site]) -> Finding:
    first, *others = (_one_mistake(part, layout, given) for part in edit.parts or [edit])
    if not others:
        return first.led_by(say("mistake-likeliest"))
    lead = say("mistake-several", count=1 + len(others))
    sites = [site for each in others for site in (each.site, *each.also) if site]
    rest = "\n".join(each.text() for each in others)
    return replace(first.led_by(lead).followed_by(rest), also=(*first.also, *sites))


def worded_in_part(part: Edit, layout: Layout, given: Container[Site]) -> Finding:
    return _one_mistake(part, layout, given).led_by(say("mistake-one-of-several"))


def alternative(edit: Edit, layout: Layout, given: Container[Site], key: str = "mistake-other-reading") -> str:
    """Another single repair, told after the first."""
    finding = _one_mistake(edit.parts[0] if edit.parts else edit, layout, given)
    return say(key, line=finding.site.line, message=finding.message) if finding.site else ""


def _one_mistake(edit: Edit, layout: Layout, given: Container[Site]) -> Finding:
    gate, call = edit.site.text if edit.site else "", edit.call
    lead = say("mistake-in-definition", name=call.name, line=call.site.line) if call else ""
    if edit.inserted and not edit.removed:
        message = _missing(edit, layout, gate)
    elif edit.key == "mistake-angle-other" and _is_in_degrees(layout.gates[edit.removed[0]]):
        message = f"{say('mistake-angle-degrees', gate=gate)} {say('mistake-value-too')}"
    elif edit.key == "mistake-wrong-gate" and _is_in_degrees(layout.gates.get(edit.removed[0])):
        message = f"{say(edit.key, gate=gate)} {say('mistake-degrees-too')}"
    elif edit.key in _FACTORS:
        message = _factor(edit, layout, gate)
    elif edit.key == "mistake-extra-qubits" and edit.site and _names_a_register(edit.site, layout.plan.program):
        message = f"{say('mistake-whole-register', gate=gate)} {say('mistake-which-qubits')}"
    elif edit.code == "control_target" and _blames_a_call(edit, layout):
        message = say("mistake-operand-order", gate=gate)  # Its definition decides which qubit is the control.
    elif edit.key == "mistake-wrong-qubit" and _only_reorders_operands(edit, layout):
        message = say("mistake-operand-order", gate=gate)
    else:
        message = say(edit.key, gate=gate)
    if edit.moves_too:
        message += " " + say("mistake-place-too")
    others = [site for site in edit.also if edit.site and site.line != edit.site.line]
    also = {site.line: site for site in others if site not in given}
    if edit.key == "mistake-not-undone" and len(also) < len({site.line for site in others}):
        message += " " + say("mistake-not-undone-others")
    if also:
        lines = listed([str(line) for line in sorted(also)], limit=len(also))
        message += " " + say(
            "mistake-order-too" if edit.code == "gate_order" else "mistake-same-slip", count=len(also), lines=lines
        )
    return Finding(edit.code, message, edit.site, lead, tuple(also.values())).sparing(given)


def _blames_a_call(edit: Edit, layout: Layout) -> bool:
    return any(layout.is_call(op) and op.site == edit.site for block in layout.pieces for op, _ in block)


def _is_in_degrees(gate: Gate | None) -> bool:
    angles = gate.params if gate else ()
    return any(isinstance(angle, float | int) and angle and angle % 15 == 0 for angle in angles)


def _only_reorders_operands(edit: Edit, layout: Layout) -> bool:
    old = [layout.gates[place] for place in edit.removed if place in layout.gates]
    before = {qubit for gate in old for qubit in gate.operands}
    return not edit.also and before == {qubit for _, gate in edit.gates for qubit in gate.operands}


def qubits_in_words(program: Program, qubits: Sequence[int]) -> str:
    return listed([qubit_name(program, qubit) for qubit in qubits], limit=len(qubits))


def register_reminder(layout: Layout, may_be_right: Callable[[Sequence[int]], bool]) -> str:
    """Only for a pair of qubits: on more, a gate on the whole register is usually meant."""
    program = layout.plan.program
    statements = grouped(layout.gates, lambda place: layout.gates[place].site) if program.num_qubits == 2 else ()
    sites = (layout.gates[places[0]].site for places in statements if not may_be_right(places))
    site = next((site for site in sites if _names_a_register(site, program)), None)
    return f"{say('mistake-whole-register', gate=site.text)} {say('mistake-is-it-meant')}" if site else ""


def uncalled_gate(layout: Layout) -> str:
    program = layout.plan.program
    unused = [name for name in program.definitions if name not in layout.boxes]
    called = set(names_called(program.ops)) if unused else ()
    return next((say("mistake-never-called", name=name) for name in unused if name not in called), "")


def _names_a_register(statement: Site, program: Program) -> bool:
    """Whether it ends with the bare name of one."""
    return any(f"{word}[1]" in program.qubit_names for word in statement.text.split()[-1:])


def _missing(edit: Edit, layout: Layout, gate: str) -> str:
    new = list(nested([op for _, op in edit.inserted]))
    qubits = sorted({qubit for op in new for qubit in qubits_of(op)})
    names = qubits_in_words(layout.plan.program, qubits)
    if edit.key in ("mistake-missing-reset", "mistake-not-undone"):
        return say(edit.key, gate=gate)
    pointer = f" {say(_pointer(edit, layout), gate=gate)}" if edit.pointer and edit.site else ""
    again = f" {say('mistake-missing-again')}" if edit.is_scattered else ""
    if edit.key == "mistake-missing-correction":
        return say(edit.key, qubits=names)  # "Just after" another correction would be inside its `if`.
    if edit.key not in ("mistake-missing-gate", "mistake-missing-layer"):
        return say(edit.key, qubits=names) + pointer
    if len(boxes := {*map(gate_name, new)}) == 1 and (box := boxes.pop()) in layout.boxes:
        return say("mistake-missing-call", name=box) + pointer + again
    if edit.call:
        return say("mistake-missing-in-definition") + pointer
    is_a_layer = all(len(qubits_of(op)) == 1 for op in new) and len({*map(gate_name, new)}) == 1
    if len(qubits) > 1 and is_a_layer and not edit.is_scattered:
        message = say("mistake-missing-layer", qubits=names)
    else:
        alike = len({*map(gate_name, new)}) == 1 < len({*map(signature, new)})
        key = "mistake-missing-joint-gate" if len(qubits) == len(qubits_of(new[0])) > 1 else "mistake-missing-gate"
        message = say("mistake-missing-gates" if alike else key, qubits=names)
    beside = [each for each in layout.gates.values() if each.site == edit.site]
    if len(beside) == len(new) == 1 and isinstance(new[0], Gate) and _negates_a_control(beside[0], new[0]):
        return say("mistake-control-on-one", gate=gate)
    return message + pointer + again


def _pointer(edit: Edit, layout: Layout) -> str:
    """Beside a line of a loop, says whether what is missing belongs outside the loop."""
    turns = [piece for block in layout.pieces for piece in block if piece.op.site == edit.site]
    if not turns or not layout.plan.program.is_in_a_loop(turns[0].op.site):
        return edit.pointer
    first, last = turns[0], turns[-1]
    places = {place for place, _ in edit.inserted}
    if min(places) > last.places[-1]:
        is_one_more_turn = edit.code == "iterations" or all(
            gate_name(op) == gate_name(last.op) for _, op in edit.inserted
        )
        return "mistake-after-a-turn" if is_one_more_turn else "mistake-after-the-loop"
    if max(places) <= first.places[0]:
        return "mistake-before-the-loop"
    return "mistake-after-a-turn" if len(places) == 1 else edit.pointer


def _negates_a_control(old: Gate, new: Gate) -> bool:
    """As `cx a, t` does beside `ccx a, b, t`."""
    plain = not (old.controls or old.powers or new.controls or new.powers)
    one_more = old.name == f"c{new.name}" and len(new.qubits) > 1
    return plain and one_more and old.qubits[-1] == new.qubits[-1] and {*new.qubits} < {*old.qubits}


def _factor(edit: Edit, layout: Layout, gate: str) -> str:
    old, new = layout.gates[edit.removed[0]], edit.inserted[0][1]
    message = say(edit.key, gate=gate)
    if old.name not in _HALF_ANGLE_GATES or not isinstance(new, Gate):
        return message
    alone = len(edit.removed) == 1 and len(old.operands) == 1 and not old.powers
    if alone and math.isclose(cast(float, old.params[0]) + cast(float, new.params[0]), math.pi):
        return say("mistake-angle-exchanged", gate=gate)
    return f"{message} {say('mistake-half-angle', name=old.name)}" if edit.key == "mistake-angle-half" else message
