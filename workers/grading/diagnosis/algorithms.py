"""Mistakes in how an algorithm is put together, each proved by a repair that passes."""

import math
from itertools import product

import numpy as np

from curriculum.catalogue import say
from workers.grading.diagnosis.layout import Layout, gate_name, grouped, signature
from workers.grading.diagnosis.trying.search import Search
from workers.grading.judge import Judge
from workers.grading.replies import Finding
from workers.grading.requirements import PAULIS, ZERO, StateRequirement
from workers.grading.rules import qubit_list
from workers.grading.shape import judged_bits
from workers.program.program import Gate, If, Measure, Op, Reset, nested, qubits_of
from workers.simulation.branches import weights
from workers.simulation.matrices import Action, Complexes, apply

_MOST_CORRECTED_QUBITS = 3


def kickback(judge: Judge, layout: Layout, search: Search) -> Finding | None:
    """An oracle's output is an argument that every hidden body only flips. Would |−⟩ on it be enough?"""
    ops, calls = _oracle_calls(judge, layout)
    if not calls:
        return None
    call, finals = ops[calls[0]], layout.plan.finals
    assert isinstance(call, Gate)
    matrices = judge.cases.matrices(call.name)
    for argument, qubit in enumerate(call.qubits) if len(call.qubits) > 1 else ():  # It takes inputs to kick back on.
        flipped = np.arange(matrices.shape[-1]) ^ 1 << argument
        if not np.allclose(matrices[:, flipped][:, :, flipped], matrices):
            continue
        clear = [Reset(qubit, call.site)] if qubit in judge.criteria.ancillas else []
        minus: list[Op] = [Reset(qubit, call.site), *(Gate(name, (qubit,), (), call.site) for name in "xh")]
        before, after = ops[: calls[0]], [*ops[calls[0] :], *clear, *finals]
        if search.passes([*before, *minus, *after], with_rules=False) and not (
            clear and search.passes([*before, *after], with_rules=False)
        ):
            finding = Finding("kickback", say("mistake-kickback", qubit=judge.program.qubit_names[qubit]), call.site)
            return finding.followed_by(say("mistake-kickback-ancilla") if clear else "")
    return None


def iterations(judge: Judge, layout: Layout, search: Search) -> Finding | None:
    """A round runs from one call of an oracle to the next. Would more of them, or fewer, be enough?"""
    ops, every_call = _oracle_calls(judge, layout)
    gates = {index: op for index in every_call if isinstance(op := ops[index], Gate)}
    for calls in grouped(gates, lambda index: gates[index].name) if not judge.cases.operator else ():
        # A box that is controlled, or called in several ways, does not mark rounds.
        if len({signature(gates[call]) for call in calls}) > 1 or gates[calls[0]].controls or calls[-1] == len(ops) - 1:
            continue
        if not _marks_items(judge.cases.matrices(gates[calls[0]].name)):
            continue
        last = ops[calls[-1] :]
        most = judge.cases.boxes[gates[calls[0]].name].max_calls or math.inf
        tries = [("mistake-too-few-rounds", ops + last * more) for more in (1, 2, 3) if len(calls) + more <= most]
        tries += [("mistake-too-many-rounds", ops[:call]) for call in calls[1:][-3:]]
        for key, body in tries:
            if search.passes([*body, *layout.plan.finals]):
                return Finding("iterations", say(key, count=len(calls)), last[0].site)
    return None


def _marks_items(bodies: Complexes) -> bool:
    """Whether a box on several qubits only flips signs or bits, as the oracle of a search does."""
    return bodies.shape[-1] > 2 and np.allclose(bodies.imag, 0) and np.allclose(np.abs(bodies).max(axis=-1), 1)


def correction(judge: Judge, search: Search, target: StateRequirement) -> Finding | None:
    """Without its conditions, is the answer right but for a flip that depends on the bits read?"""
    plan, program = judge.plan, judge.program
    conditions = [op for op in plan.body if isinstance(op, If)]
    if len(target.qubits) > _MOST_CORRECTED_QUBITS or not all(isinstance(op, Gate | If) for op in nested(conditions)):
        return None
    if not conditions and judged_bits(judge.criteria):
        return None  # The bits are the result here, and nothing says that they should steer anything.
    ops: list[Op] = [op for op in plan.body if not isinstance(op, If)]
    ops += [op for op in plan.finals if {*qubits_of(op)}.isdisjoint(target.qubits)]
    read = {op.qubit for op in ops if isinstance(op, Measure) and op.slot is not None}
    if read and (flips := _mending_flips(search, target, ops)):
        key = "mistake-correction" if conditions else "mistake-no-correction"
        message = say(key, qubits=qubit_list(program, target.qubits), flips=say(f"mistake-flips-{flips}"))
        return Finding("correction", message)
    # Where gates may not carry the state over, only bits can.
    unread = sorted(set(range(program.num_qubits)) - read - set(target.qubits))
    readings = [Measure(qubit, program.num_slots + qubit, program.start) for qubit in unread]
    rules = judge.criteria.rules
    may_read = rules.measured_qubits is None or {*unread} <= {*rules.measured_qubits}
    if rules.isolate and unread and may_read and _mending_flips(search, target, ops + list[Op](readings)):
        return Finding("no_measurement", say("mistake-nothing-to-send", qubits=qubit_list(program, unread)))
    return None


def _mending_flips(search: Search, target: StateRequirement, ops: list[Op]) -> str | None:
    """The fewest kinds of flip, such as `x`, that mend the state if the bits read choose among them."""
    slots = sorted({op.slot for op in ops if isinstance(op, Measure) and op.slot is not None})
    ending = search.ending_with_readings(ops, slots)
    if ending is None:
        return None
    judged = np.isfinite(target.low[ending.cases, 0])
    parts, shares = target.parts(ending), weights(ending.branches.states)
    memories = ending.branches.memories
    readings = grouped(range(len(memories)), lambda branch: tuple(memories[branch][slot] for slot in slots))
    mends = {}  # For one flip on each qubit, whether it mends each reading.
    for flips in product("ixyz", repeat=len(target.qubits)):
        wanted = target.states[ending.cases]
        for qubit, flip in enumerate(flips):
            if flip != "i":
                apply(Action(PAULIS[flip], (qubit,)), wanted)
        lost = (shares - weights(np.vecdot(wanted[:, None], parts)))[:, judged].max(axis=1)
        mends[flips] = [lost[branches].sum() <= ZERO for branches in readings]
    if any(map(all, mends.values())):
        return None  # The flip does not depend on the bits.
    for kinds in ("x", "z", "xyz"):
        table = np.array([row for flips, row in mends.items() if {*flips} <= {"i", *kinds}])
        if table.any(axis=0).all():
            return kinds
    return None


def _oracle_calls(judge: Judge, layout: Layout) -> tuple[list[Op], list[int]]:
    ops = [op for place in layout.blocks[0] if (op := layout.ops[place])]
    oracles = {box.name for box in judge.criteria.boxes if box.role == "oracle"}
    return ops, [index for index, op in enumerate(ops) if gate_name(op) in oracles]
