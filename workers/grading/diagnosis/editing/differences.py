"""Where an answer departs from a right one: a step too many, too few, moved, or in the place of another."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from curriculum.fields import DiagnosisCode
from workers.grading.diagnosis.editing.alignment import Alignment, members
from workers.grading.diagnosis.editing.angles import slip_between
from workers.grading.diagnosis.editing.edits import control_count
from workers.grading.diagnosis.editing.steps import Step
from workers.grading.diagnosis.layout import gate_name, position
from workers.program.program import Gate, Measure, Reset
from workers.simulation.matrices import whole_power

Name = tuple[DiagnosisCode, str]  # A code, and the key of a message.

MOVED: Name = "gate_order", "mistake-gate-order"
MOVED_AND_TURNED: Name = "gate_order", "mistake-order-and-angle"
EXTRA: Name = "extra_gate", "mistake-extra-gate"
MISSING: Name = "missing_gate", "mistake-missing-gate"
NOT_UNDONE: Name = "missing_gate", "mistake-not-undone"
WRONG_QUBIT: Name = "wrong_qubit", "mistake-wrong-qubit"
WRONG: Name = "wrong_gate", "mistake-wrong-gate"
WRONG_PASSAGE: Name = "wrong_gate", "mistake-wrong-passage"
TOO_MANY_CONTROLS: Name = "wrong_gate", "mistake-too-many-controls"


@dataclass(eq=False)
class Difference:
    name: Name
    old: Step | None  # Of the answer.
    new: Step | None  # Of the right answer.
    # It may stand before any step of the answer from `first` to `last`; `new` is put before `at`.
    first: int
    last: int
    at: int
    order: int = 0  # Of `new` in the right answer.

    @property
    def step(self) -> Step:
        step = self.old or self.new
        assert step
        return step


def is_unrelated(difference: Difference) -> bool:
    """Whether another gate on other qubits takes the step's place, which is more than a slip."""
    return difference.name == WRONG and difference.new is not None and difference.new.qubits != difference.step.qubits


def differences(
    answer: Sequence[Step], right: Sequence[Step], before: Sequence[int], alignment: Alignment
) -> list[Difference]:
    twins, common = alignment.twins, set(alignment.twins.values())
    extra = []
    for at, step in enumerate(answer):
        if at not in common:
            walls = [other for other in common if not step.commutes_with(answer[other])]
            first = max((wall + 1 for wall in walls if wall < at), default=0)
            last = min((wall for wall in walls if wall > at), default=len(answer))
            extra.append(Difference(_extra_name(answer, at), step, None, first, last, at))
    missing = []
    for order, last in alignment.missing.items():
        first = max((twins[step] + 1 for step in members(before[order]) if step in twins), default=0)
        missing.append(Difference(_missing_name(right, order, twins), None, right[order], first, last, last, order))

    # A step too many and a step too few may be one slip.
    reordered = not {each.step.key for each in extra}.isdisjoint(each.step.key for each in missing)
    # A layer that already acts on a qubit did not miss it: its other gates are too many, not on the wrong qubit.
    written = {(position(answer[at].op), answer[at].key) for at in common}
    pairs = [
        (_likeness(gone, come, reordered), gone, come)
        for gone in extra
        for come in missing
        if gone.step.key == come.step.key or (position(gone.step.op), come.step.key) not in written
    ]
    for likeness, gone, come in sorted(pairs, key=lambda pair: (-pair[0], _distance(*pair[1:]))):
        if likeness and gone in extra and not come.old:
            assert gone.old and come.new
            extra.remove(gone)
            come.old = gone.old
            if gone.old.key == come.new.key:
                come.name = MOVED
            else:
                come.name = gone.name if gone.name != EXTRA else _replacement_name(gone.old, come.new)
                if come.name[0] == "angle" and _distance(gone, come) and not reordered:
                    come.name = MOVED_AND_TURNED
                come.at = min(max(gone.at, come.first), come.last)
    _join_split_gates(missing)
    for come in reversed(missing):
        come.at = min([come.at, *(later.at for later in missing if before[later.order] >> come.order & 1)])
    return sorted(extra + missing, key=lambda each: (each.at, each.order))


def _join_split_gates(found: Sequence[Difference]) -> None:
    """One gate written for several, as a Toffoli for two CNOTs, is the wrong gate: none of them is missing."""
    for wide in [each for each in found if each.name == TOO_MANY_CONTROLS]:
        assert wide.old and wide.new
        for other in found:
            beside = not other.old and not _distance(wide, other)
            if beside and other.step.kind == wide.new.kind and other.step.qubits | wide.new.qubits == wide.old.qubits:
                other.old, other.at = wide.old, wide.at
                wide.name = other.name = WRONG


def differences_in_place(answer: Sequence[Step], right: Sequence[Step]) -> list[Difference]:
    """Step for step, for circuits of one length. The most steps in common would often tell of a move instead."""
    pairs = list(zip(answer, right, strict=True)) if len(answer) == len(right) else []
    changed = {at: (old, new) for at, (old, new) in enumerate(pairs) if old.key != new.key}
    if any(type(old.op) is not type(new.op) for old, new in changed.values()):
        return []
    found = [Difference(_replacement_name(*pair), *pair, at, at, at, at) for at, pair in changed.items()]
    exchanged = Counter(old.key for old, _ in changed.values()) == Counter(new.key for _, new in changed.values())
    if exchanged and any(each.name[0] != "angle" for each in found):
        return [replace(each, name=MOVED) for each in found]
    # A step that is wanted a little further on is right, unless two gates are taken for each other throughout.
    is_shifted = not {old.key for old, _ in changed.values()}.isdisjoint(new.key for _, new in changed.values())
    confusions = {frozenset((old.kind, new.kind)) for old, new in changed.values()}
    if is_shifted and len(confusions) > 1 and all(each.name == WRONG for each in found):
        return []
    return [] if len(found) > 1 and any(map(is_unrelated, found)) else found


def _distance(gone: Difference, come: Difference) -> int:
    """0 where both could stand at one place."""
    return max(0, gone.first - come.last, come.first - gone.last)


def _likeness(gone: Difference, come: Difference, reordered: bool) -> int:
    """The higher, the likelier that one step was written for the other. 0 where it was not."""
    old, new = gone.step, come.step
    same_qubits, same_kind = old.qubits == new.qubits, old.kind == new.kind
    alike = type(old.op) is type(new.op) and old.condition == new.condition
    near = not _distance(gone, come)
    signs = [
        old.key == new.key,
        near and same_qubits and same_kind,
        near and alike and same_qubits and (gate_name(old.op) == gate_name(new.op) or _differ_by_an_angle(old, new)),
        near and alike and same_kind and not old.qubits.isdisjoint(new.qubits),
        near and alike and same_kind,
        near and alike and same_qubits,
        near and alike and _differ_by_controls(old, new),
        alike and same_qubits and (reordered or same_kind),
        alike and same_qubits and _is_same_rotation(old, new),
    ]
    return len(signs) - signs.index(True) if any(signs) else 0


def _differ_by_controls(one: Step, other: Step) -> bool:
    fewer, more = sorted((one.roles, other.roles), key=len)
    return one.effect.base == other.effect.base and fewer.items() < more.items()


def _differ_by_an_angle(one: Step, other: Step) -> bool:
    """As `p(1)` and `s` do."""
    return isinstance(one.op, Gate) and isinstance(other.op, Gate) and slip_between(one.op, other.op) is not None


def _is_same_rotation(one: Step, other: Step) -> bool:
    """But for its angle."""
    return gate_name(one.op) == gate_name(other.op) and _differ_by_an_angle(one, other)


def _extra_name(answer: Sequence[Step], at: int) -> Name:
    op = answer[at].op
    earlier = [step.op.slot for step in answer[:at] if isinstance(step.op, Measure)]
    overwrites = isinstance(op, Measure) and op.slot is not None and op.slot in earlier
    return ("extra_gate", "mistake-overwritten") if overwrites else EXTRA


def _missing_name(right: Sequence[Step], order: int, twins: dict[int, int]) -> Name:
    step = right[order]
    if isinstance(step.op, Reset):
        return "missing_gate", "mistake-missing-reset"
    if isinstance(step.op, Measure):
        return "no_measurement", "mistake-missing-measurement"
    if step.conditions:
        return "correction", "mistake-missing-correction"
    # Computed, used and uncomputed: the first of two like steps is there, with only logic and signs between them.
    copies = [index for index in range(order) if right[index].key == step.key]
    between = right[copies[-1] : order] if len(copies) % 2 and copies[-1] in twins else ()
    if len(between) > 1 and all(map(_is_logic, between)):
        return MISSING if any(_gives_another_input(other, step) for other in between) else NOT_UNDONE
    return MISSING


def _gives_another_input(step: Step, repeated: Step) -> bool:
    """A gate or a box that runs again on other values does something new, and undoes nothing."""
    is_box = isinstance(repeated.op, Gate) and repeated.op.body is not None
    return any(step.roles.get(qubit) == "x" and (is_box or role == "z") for qubit, role in repeated.roles.items())


def _is_logic(step: Step) -> bool:
    return isinstance(step.op, Gate) and (step.op.body is not None or "any" not in step.roles.values())


def _replacement_name(old: Step, new: Step) -> Name:
    if not isinstance(old.op, Gate) or not isinstance(new.op, Gate):
        return ("wrong_qubit", "mistake-wrong-reading") if isinstance(old.op, Measure) else WRONG_QUBIT
    if old.condition != new.condition:
        if not old.conditions:
            return "correction", "mistake-unconditional"
        return ("wrong_qubit", "mistake-wrong-condition") if new.conditions else WRONG
    if old.kind == new.kind:
        return _rewiring_name(old, new)
    if _differ_by_controls(old, new):
        return ("wrong_gate", "mistake-too-few-controls") if old.qubits < new.qubits else TOO_MANY_CONTROLS
    opposite = whole_power(old.op) == -(whole_power(new.op) or 0)
    if old.op.name == new.op.name and (old.op.body is not None or (opposite and old.op.params == new.op.params)):
        return "wrong_gate", "mistake-inverse" if opposite else "mistake-power"
    if slip := slip_between(old.op, new.op):
        return "angle" if old.op.params else "wrong_gate", slip
    return WRONG


def _rewiring_name(old: Step, new: Step) -> Name:
    assert isinstance(old.op, Gate) and isinstance(new.op, Gate)
    if old.qubits == new.qubits and old.roles == new.roles and old.op.body is None:
        return "wrong_gate", "mistake-control-value" if old.op.controls else "mistake-control-on-one"
    if old.qubits == new.qubits and old.op.operands[-1] != new.op.operands[-1] and control_count(old.op):
        return "control_target", "mistake-control-target"
    return WRONG_QUBIT
