"""Plants one mistake in the text of each right answer, and counts how often the diagnosis names it.

It knows nothing of the grader but `grade`, and gives it no solution to lean on.
"""

import random
import re
from itertools import groupby, pairwise
from typing import NamedTuple

from tests.workers.grading.answers import exercises
from workers.grading.verdict import grade
from workers.qasm.loading import load
from workers.refusal import Refusal

# Where several codes hold, the first teaches most.
PREFERENCE = [
    *("rule", "register_size", "no_measurement", "gate_after_measurement", "early_measurement"),
    *("kickback", "correction", "iterations", "bit_order", "control_target", "gate_order", "angle"),
    *("not_entangled", "relative_phase", "wrong_qubit", "extra_gate", "missing_gate", "wrong_gate", "mismatch"),
]
ONE_QUBIT = ["h", "x", "y", "z", "s", "sdg", "t"]
FAMILIES = [ONE_QUBIT, ["cx", "cz", "swap"], ["rx", "ry", "rz"], ["cp", "cry"]]
NOT_GATES = {"OPENQASM", "include", "qubit", "bit", "qreg", "creg", "measure", "reset", "barrier", "const", "let"}
OPERAND = r"\w+(?:\[[^\]]*\])?"
CALL = re.compile(
    rf"(?<=[;{{}}])\s*(?P<call>(?P<modifiers>(?:\w+(?:\([^@;]*\))? @ )*)(?P<name>\w+)(?:\((?P<angles>[^;{{}}]*)\))?"
    rf" (?P<operands>{OPERAND}(?:, {OPERAND})*);)"
)


class Call(NamedTuple):
    start: int
    end: int
    modifiers: str
    name: str
    angles: str | None
    operands: list[str]
    qubits: list[str]  # Those that could be named here.

    def text(self, **changes):
        call = self._replace(**changes)
        return f"{call.modifiers}{call.name}{f'({call.angles})' if call.angles else ''} {', '.join(call.operands)};"


class Outcome(NamedTuple):
    exercise: str
    kind: str
    planted: str
    found: str
    source: str

    @property
    def named(self):
        return PREFERENCE.index(self.found) <= PREFERENCE.index(self.planted)


def calls_in(source, boxes):
    """Every gate call outside the black boxes, whose bodies the grader never reads."""
    declared = [f"{name}[{k}]" for size, name in re.findall(r"qubit\[(\d+)\] (\w+)", source) for k in range(int(size))]
    declared += re.findall(r"qubit (\w+);", source)
    definitions = list(re.finditer(r"gate (\w+)(?:\(.*?\))? ([\w, ]+?)\s*\{[^}]*\}", source))
    for match in CALL.finditer(source):
        around = next((each for each in definitions if each.start() < match.start("call") < each.end()), None)
        if match["name"] not in NOT_GATES and not (around and around[1] in boxes):
            qubits = around[2].split(", ") if around else declared
            parts = match["modifiers"], match["name"], match["angles"], match["operands"].split(", ")
            yield Call(*match.span("call"), *parts, qubits)


def layers_in(source, calls):
    """A one-qubit gate on a whole register, or on several qubits in a row."""
    row, rows = 0, [0] * bool(calls)
    for one, other in pairwise(calls):
        row += bool(source[one.end : other.start].strip()) or one[2:5] != other[2:5] or one.operands == other.operands
        rows.append(row)
    for _, pairs in groupby(zip(rows, calls, strict=True), lambda pair: pair[0]):
        layer = [call for _, call in pairs]
        if len(layer[0].operands) == 1 and (len(layer) > 1 or (layer[0].operands == ["q"] and layer[0].qubits[1:])):
            yield layer


def mistakes(source, boxes):
    """The kind of each, its code, and the changes of text that plant it."""
    calls = list(calls_in(source, boxes))
    for call in calls:
        yield from ((kind, code, [(call, text)]) for kind, code, text in _in_one_call(call, boxes))
    for one, other in pairwise(calls):
        if not source[one.end : other.start].strip():
            yield "two gates exchanged", "gate_order", [(one, other.text()), (other, one.text())]
    for layer in layers_in(source, calls):
        yield "layer left out", "missing_gate", [(call, "") for call in layer]
        for name in {"h", "x", "z"} - {layer[0].name}:
            yield "other layer", "wrong_gate", [(call, call.text(name=name, angles=None)) for call in layer]
    for call in calls:
        if call.qubits[1:] and "q[0]" in call.qubits:
            for name in "hxz":
                yield "layer added", "extra_gate", [(call, f"{call.text()} {name} q;")]
    for name in sorted({call.name for call in calls if call.angles}):
        alike = [call for call in calls if call.name == name and "," not in call.angles]
        for form in ("-({})", "2 * ({})", "({}) / 2.0") if len(alike) > 1 else ():
            yield "all angles", "angle", [(call, call.text(angles=form.format(call.angles))) for call in alike]


def _in_one_call(call, boxes):
    yield "gate left out", "missing_gate", ""
    for qubit in call.qubits:
        for name in ONE_QUBIT:
            yield "gate added", "extra_gate", f"{call.text()} {name} {qubit};"
        for other in call.qubits:
            yield "gate added", "extra_gate", f"cx {qubit}, {other}; {call.text()}"
        for index, operand in enumerate(call.operands):
            if operand in call.qubits and qubit not in call.operands:
                operands = [*call.operands[:index], qubit, *call.operands[index + 1 :]]
                yield "other qubit", "wrong_qubit", call.text(operands=operands)
    for name in next((family for family in FAMILIES if call.name in family), []):
        yield "other gate", "wrong_gate", call.text(name=name)
    if "inv @ " in call.modifiers:
        yield "inverse forgotten", "wrong_gate", call.text(modifiers=call.modifiers.replace("inv @ ", ""))
    if "ctrl" in call.modifiers or (
        call.name in ("cx", "ccx", "ch", "cry", "crx", "crz", "cy") and call.name not in boxes
    ):
        operands = [call.operands[-1], *call.operands[1:-1], call.operands[0]]
        yield "control for target", "control_target", call.text(operands=operands)
    if call.angles and "," not in call.angles:
        for form in ("-({})", "2 * ({})", "({}) / 2.0", "({}) * 180 / pi"):
            yield "angle", "angle", call.text(angles=form.format(call.angles))


def planted(source, changes):
    for call, text in sorted(changes, reverse=True):
        source = source[: call.start] + text + source[call.end :]
    return source


def outcomes(each_kind, seed, kinds_per_answer=None):
    """Up to `each_kind` failing answers for each kind of mistake in each right answer."""
    chance = random.Random(seed)
    for name, exercise in exercises().items():
        boxes = {box.name for box in exercise.criteria.boxes}
        for answer in (exercise.solution, *exercise.other_solutions):
            source = re.sub(r"//.*", "", answer)
            found = sorted(mistakes(source, boxes))
            by_kind = [list(alike) for _, alike in groupby(found, lambda mistake: mistake[0])]
            for alike in chance.sample(by_kind, min(len(by_kind), kinds_per_answer or len(by_kind))):
                for kind, code, changes in chance.sample(alike, min(len(alike), each_kind)):
                    try:
                        program = load(wrong := planted(source, changes))
                    except Refusal:
                        continue  # Such as one qubit named twice in a gate.
                    if diagnosis := grade(program, exercise.criteria):
                        yield Outcome(name, kind, code, diagnosis.code, wrong)
