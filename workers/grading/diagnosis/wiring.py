"""Mistakes in which qubit or bit is which, and in when measurements come."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from operator import itemgetter

from curriculum.catalogue import say
from workers.grading.diagnosis.editing.relabelling import reading_exchanged
from workers.grading.diagnosis.layout import Edit, Layout, moved_onto
from workers.grading.diagnosis.references import References
from workers.grading.diagnosis.trying.search import Search
from workers.grading.judge import Judge
from workers.grading.replies import Finding
from workers.grading.requirements import common_state
from workers.grading.shape import late_gate
from workers.program.narrowing import renumbered
from workers.program.program import (
    Assign,
    Expr,
    Gate,
    If,
    Measure,
    Op,
    Reset,
    Site,
    nested,
    qubits_of,
    slots_read,
    slots_written,
)

_MOST_RESETS = 4


def measured_too_soon(judge: Judge, search: Search, references: References, mixture: bool) -> Finding | None:
    plan = judge.plan
    if mixture and judge.cases.operator:
        found = _irreversible(judge, search)
        # The starter's measurement is where it should be: it is the gate below it that is not.
        return (late_gate(plan) or found) if found and found.site in references.given else found
    if not plan.early_measurements:
        return None
    late, first = late_gate(plan), plan.early_measurements[0]
    steered = any(slots_read(op) for op in nested(plan.body))
    spoils_the_state = mixture and (references.need_no_early_measurement or (late and not steered))
    if not spoils_the_state and not (late and search.passes([*_deferred(plan.body), *plan.finals])):
        return None
    if late and (judge.bits or first.site in references.given):
        return late
    key = "mistake-early-measurement" if late else "mistake-measured-to-steer"
    return Finding("early_measurement", say(key, qubit=judge.program.qubit_names[first.qubit]), first.site)


def reused_wire(layout: Layout, search: Search) -> Edit | None:
    """A qubit used again without a reset, or a bit written again."""
    ops = [*layout.plan.body, *layout.plan.finals]
    readings = {index: op for index, op in enumerate(ops) if isinstance(op, Measure)}
    tries: list[tuple[Edit, Sequence[Op]]] = []
    unreset = [index for index, op in readings.items() if isinstance(_next_on(op.qubit, ops[index + 1 :]), Gate)]
    for chosen in [[index] for index in unreset[:_MOST_RESETS]] + [unreset] * (len(unreset) > 1):
        edited = ops[:]
        for index in reversed(chosen):
            edited.insert(index + 1, Reset(readings[index].qubit, readings[index].site))
        tries.append((Edit("missing_gate", "mistake-missing-reset", readings[chosen[0]].site), edited))
    for index, op in readings.items():
        if op.slot is not None and any(at < index and each.slot == op.slot for at, each in readings.items()):
            tries.append((Edit("extra_gate", "mistake-overwritten", op.site), _replaced(ops, index)))
            for slot in sorted(set(range(layout.plan.program.num_bits)) - {each.slot for each in readings.values()}):
                elsewhere = _replaced(ops, index, replace(op, slot=slot))
                tries.append((Edit("wrong_qubit", "mistake-overwritten", op.site), elsewhere))
    return search.first_passing(tries, share=0.2)


def lost_result(layout: Layout) -> Finding | None:
    """A bit that takes another qubit's result before anything has read it. No edit is needed to show that."""
    unread: dict[int, int] = {}
    for op in layout.plan.ops:
        for slot in (slot for inner in nested([op]) for slot in slots_read(inner)):
            unread.pop(slot, None)
        if isinstance(op, Measure) and op.slot is not None and unread.setdefault(op.slot, op.qubit) != op.qubit:
            return Finding("wrong_qubit", say("mistake-overwritten", gate=op.site.text), op.site)
    return None


def _next_on(qubit: int, ops: Sequence[Op]) -> Op | None:
    return next((op for op in ops if any(qubit in qubits_of(inner) for inner in nested([op]))), None)


def _irreversible(judge: Judge, search: Search) -> Finding | None:
    """The first measurement or reset after which the circuit is no longer an operator."""
    body = judge.plan.body
    for index, op in enumerate(body):
        if reading := next((inner for inner in nested([op]) if isinstance(inner, Measure | Reset)), None):
            ending = search.ending_with_readings(body[: index + 1], ())
            if ending and any(common_state(row) is None for row in ending.branches.states.swapaxes(0, 1)):
                message = say("mistake-irreversible", qubit=judge.program.qubit_names[reading.qubit])
                return Finding("early_measurement", message, reading.site)
    return None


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


def bit_order(judge: Judge, layout: Layout, search: Search) -> Finding | None:
    program, finals = judge.program, layout.plan.finals
    mirror = dict(zip(range(program.num_qubits), reversed(range(program.num_qubits)), strict=True))
    bits = judge.bits
    tries: list[Sequence[Op]] = []
    if len(bits) > 1:
        # Reversed at the very end, so that conditions still read the bits that they were written for.
        copies = tuple(Expr(frozenset([bit]), itemgetter(bit), copy_of=bit) for bit in reversed(bits))
        tries.append((*layout.plan.body, *finals, Assign(tuple(bits), copies, program.start)))
    boxes_may_move = not any(box.qubits for box in judge.criteria.boxes)
    if boxes_may_move and program.num_qubits > 1:
        tries.append([*(renumbered(op, mirror) for op in layout.plan.body), *finals])
    if boxes_may_move and any(len(box.arguments) > 2 for box in judge.criteria.boxes):
        tries.append(_with_boxes_reversed(layout))
    if any(search.passes(ops) for ops in tries):
        names = [program.bit_names[bit] for bit in bits] if bits else program.qubit_names
        return Finding("bit_order", say("mistake-bit-order", first=names[0], last=names[-1]))
    return None


def wrong_wire(judge: Judge, layout: Layout, search: Search, given: Container[Site]) -> Edit | None:
    """What a batch of edits cannot try: conditions, measurements and resets."""
    variants = (variant for variant in _rewirings(judge, layout) if variant[0].site not in given)
    return search.first_passing(variants, share=0.3)


def _rewirings(judge: Judge, layout: Layout) -> Iterator[tuple[Edit, Sequence[Op]]]:
    plan, qubits = layout.plan, range(judge.program.num_qubits)
    ops = [*plan.body, *plan.finals]
    for index, op in enumerate(ops):
        if isinstance(op, Reset | If):
            yield Edit("extra_gate", "mistake-extra-gate", op.site), _replaced(ops, index)
        if isinstance(op, If) and len(op.condition.reads) == 1:
            written = {slot for each in nested(ops[:index]) for slot in slots_written(each)}
            for slot in sorted(written - op.condition.reads):
                condition = reading_exchanged(op.condition, (min(op.condition.reads), slot))
                changed = _replaced(ops, index, replace(op, condition=condition))
                yield Edit("wrong_qubit", "mistake-wrong-condition", op.site), changed
    measured = {index: op for index, op in enumerate(ops if judge.bits else plan.body) if isinstance(op, Measure)}
    for index, op in measured.items():
        for qubit in set(qubits) - {op.qubit}:
            changed = _replaced(ops, index, replace(op, qubit=qubit))
            for other in (at for at, each in measured.items() if each.qubit == qubit):
                if len({each.qubit for each in measured.values()}) == len(measured):
                    changed[other] = replace(measured[other], qubit=op.qubit)
            yield Edit("wrong_qubit", "mistake-wrong-reading", op.site), changed


def _with_boxes_reversed(layout: Layout) -> tuple[Op, ...]:
    def fill(_: int, op: Op | None) -> Iterator[Op]:
        if isinstance(op, Gate) and op.name in layout.boxes:
            yield moved_onto(op, [*op.operands[: len(op.controls)], *op.qubits[::-1]])
        elif op:
            yield op

    return layout.rebuilt(fill) + layout.plan.finals


def _replaced(ops: Sequence[Op], index: int, *new: Op) -> list[Op]:
    return [*ops[:index], *new, *ops[index + 1 :]]
