"""How much of a repair to tell. That it passes shows a way to a right answer, and not that it undoes the mistake."""

from collections.abc import Hashable, Sequence

from workers.grading.diagnosis.editing.differences import WRONG_QUBIT
from workers.grading.diagnosis.editing.repairs import SLIP, rank
from workers.grading.diagnosis.layout import Edit
from workers.program.program import qubits_of

# The freer a change, the more circuits it can turn into a right one by chance. The others are recognisable slips.
_FREEDOM = {
    "mistake-wrong-qubit": 2,
    "mistake-wrong-passage": 2,
    "mistake-wrong-part": 2,
    "mistake-wrong-reading": 1,
    "mistake-wrong-gate": 1,
    "mistake-gate-order": 1,
    "mistake-order-of-a-part": 2,
    "mistake-extra-gate": 1,
    "mistake-extra-gates": 1,
    "mistake-missing-steps": 1,
    "mistake-angle-other": 1,
}


def is_far_fetched(repair: Edit) -> bool:
    """Such a repair often leads to a known answer from one that follows another plan, through lines that are right."""
    sites = [part.site for part in repair.parts]
    moves_and_mends = any(part.code == "gate_order" and sites.count(part.site) > 1 for part in repair.parts)
    freedom = sum(map(_freedom, repair.parts))
    if rank(repair).is_rare and len(repair.parts) > 1:
        if rank(repair).distance > len(repair.parts):
            return True  # It passes short of a rarer answer, so by luck.
        if repair.adds_a_rotation:
            freedom += 1
    return rank(repair).weight > SLIP and (moves_and_mends or freedom > 1)


def is_rival(other: Edit, repair: Edit) -> bool:
    """As light, as close to a known answer, as direct and no freer, but with another story."""
    no_freer = sum(map(_freedom, other.parts)) <= sum(map(_freedom, repair.parts))
    as_likely = rank(other)[:3] == rank(repair)[:3] and len(other.parts) <= len(repair.parts) and no_freer
    return as_likely and not {*map(_claim, repair.parts)} <= {*map(_claim, other.parts)}


def sure_parts(repair: Edit, rival: Edit | None) -> Sequence[Edit]:
    """What a rival says too and, of a far-fetched repair, only the recognisable slips in a line that is there."""
    parts = repair.parts
    if is_far_fetched(repair):
        # Controls may wait for other values only because the repair also takes away the X gates before them.
        parts = [part for part in parts if part.key not in (*_FREEDOM, "mistake-control-on-one") and part.removed]
    return [part for part in parts if not rival or _claim(part) in map(_claim, rival.parts)]


def _freedom(part: Edit) -> int:
    if part.code == "extra_gate" and part.removed[0] == 0:
        return 0  # Gates that set up an input to try the circuit on, and were left in.
    if part.code == "gate_order" and part.also:
        return 2  # Several statements move.
    if part.key == WRONG_QUBIT[1] and all(len(qubits_of(op)) == 1 for _, op in part.inserted):
        return 1  # A gate on one qubit has few other places.
    return _FREEDOM.get(part.key, 0)


def _claim(part: Edit) -> Hashable:
    """What is missing may often go in several places, and no line is to blame for it."""
    return part.code, part.site if part.removed else None
