"""Mistakes in which qubit or bit is which, and in when measurements come."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from curriculum.catalogue import say
from workers.grading.judge import Judge
from workers.grading.layout import Layout, moved_onto, signature
from workers.grading.replies import Mistake
from workers.grading.search import Search
from workers.grading.shape import judged_bits, late_gate
from workers.qasm.program import Gate, If, Measure, Op, Reset, nested
from workers.simulation.plan import slots_read, slots_written


def measured_too_soon(judge: Judge, search: Search, mixture: bool) -> Mistake | None:
    plan = judge.plan
    if not plan.early_measurements or not (late := late_gate(plan)):
        return None
    unsteered = not any(slots_read(op) for op in nested(plan.body))
    if not (mixture and unsteered) and not search.passes([*_deferred(plan.body), *plan.finals]):
        return None
    if judged_bits(judge.criteria):
        return late
    first = plan.early_measurements[0]
    message = say("mistake-early-measurement", qubit=judge.program.qubit_names[first.qubit])
    return Mistake("early_measurement", message, first.site)


def _deferred(ops: Sequence[Op]) -> Iterator[Op]:
    """Each measurement as late as the use of its bit allows."""
    waiting: list[Measure] = []
    for op in ops:
        if isinstance(op, Measure):
            waiting.append(op)
            continue
        used = {slot for inner in nested([op]) for slot in (*slots_read(inner), *slots_written(inner))}
        due = [each for each in waiting if each.slot in used or (isinstance(op, Reset) and op.qubit == each.qubit)]
        waiting = [each for each in waiting if each not in due]
        yield from (*due, op)
    yield from waiting


def bit_order(judge: Judge, layout: Layout, search: Search) -> Mistake | None:
    program, finals = judge.program, layout.plan.finals
    mirror = dict(zip(range(program.num_qubits), reversed(range(program.num_qubits)), strict=True))
    bits = judged_bits(judge.criteria)
    other_bit = dict(zip(bits, reversed(bits), strict=True))
    tries: list[Sequence[Op]] = []
    if len(bits) > 1:
        ops = (*layout.plan.body, *finals)
        tries.append(
            [
                replace(op, slot=other_bit[op.slot]) if isinstance(op, Measure) and op.slot in other_bit else op
                for op in ops
            ]
        )
    if program.num_qubits > 1:
        tries.append(_relabelled(layout, mirror) + finals)
    for place, call in _box_calls(layout)[:1]:
        if len(call.qubits) > 2:
            tries.append(_with_calls(layout, place, [*call.operands[: len(call.controls)], *call.qubits[::-1]]))
    if any(search.passes(ops) for ops in tries):
        names = program.bit_names if bits else program.qubit_names
        return Mistake("bit_order", say("mistake-bit-order", first=names[0], last=names[-1]))
    return None


def wrong_wire(judge: Judge, layout: Layout, search: Search) -> Mistake | None:
    """What a batch of edits cannot try: the operands of boxes, measurements and resets."""
    for mistake, ops in _rewirings(judge, layout):
        if search.passes(ops):
            return Mistake(
                mistake.code, say(mistake.message, gate=mistake.site.text if mistake.site else ""), mistake.site
            )
    return None


def _rewirings(judge: Judge, layout: Layout) -> Iterator[tuple[Mistake, Sequence[Op]]]:
    """Each with the key of its message, to be worded only once proved."""
    plan, qubits = layout.plan, range(judge.program.num_qubits)
    ops = [*plan.body, *plan.finals]
    for index, op in enumerate(ops):
        if isinstance(op, Reset | If):
            yield Mistake("extra_gate", "mistake-extra-gate", op.site), ops[:index] + ops[index + 1 :]
    for place, call in _box_calls(layout):
        for old, new in combinations(qubits, 2):
            if not judge.cases.boxes[call.name].qubits and {old, new} & {*call.operands}:
                operands = [{old: new, new: old}.get(qubit, qubit) for qubit in call.operands]
                yield Mistake("wrong_qubit", "mistake-wrong-qubit", call.site), _with_calls(layout, place, operands)
    measured = {
        index: op
        for index, op in enumerate(ops if judged_bits(judge.criteria) else plan.body)
        if isinstance(op, Measure)
    }
    for index, op in measured.items():
        for qubit in set(qubits) - {op.qubit}:
            changed = [*ops[:index], replace(op, qubit=qubit), *ops[index + 1 :]]
            for other in (at for at, each in measured.items() if each.qubit == qubit):
                if len({each.qubit for each in measured.values()}) == len(measured):
                    changed[other] = replace(measured[other], qubit=op.qubit)
            yield Mistake("wrong_qubit", "mistake-wrong-reading", op.site), changed


def _box_calls(layout: Layout) -> list[tuple[int, Gate]]:
    """The first of each set of identical calls."""
    calls = [(place, op) for place, op in enumerate(layout.ops) if isinstance(op, Gate) and op.name in layout.boxes]
    return sorted({signature(op): (place, op) for place, op in reversed(calls)}.values(), key=lambda call: call[0])


def _with_calls(layout: Layout, first: int, operands: Sequence[int]) -> tuple[Op, ...]:
    like = signature(layout.ops[first])

    def fill(_: int, op: Op | None) -> list[Op]:
        return [moved_onto(op, operands) if isinstance(op, Gate) and signature(op) == like else op] if op else []

    return layout.rebuilt(fill) + layout.plan.finals


def _relabelled(layout: Layout, new: Mapping[int, int]) -> tuple[Op, ...]:
    def fill(_: int, op: Op | None) -> Iterator[Op]:
        if isinstance(op, Gate):
            yield moved_onto(op, [new[qubit] for qubit in op.operands])
        elif isinstance(op, Measure | Reset):
            yield replace(op, qubit=new[op.qubit])
        elif op:
            yield op

    return layout.rebuilt(fill)
