"""Mistakes in which qubit or bit is which, and in when measurements come."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter

from curriculum.catalogue import say
from workers.grading.diagnosis.editing.layout import Layout, moved_onto
from workers.grading.diagnosis.search import Search
from workers.grading.judge import Judge
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates
from workers.grading.shape import judged_bits, late_gate
from workers.program.plan import slots_read, slots_written
from workers.program.program import Assign, Expr, Gate, If, Measure, Op, Reset, nested
from workers.simulation.branches import Branches


def measured_too_soon(judge: Judge, search: Search, mixture: bool) -> Finding | None:
    plan = judge.plan
    if mixture and judge.cases.operator:
        return _irreversible(judge, search)
    if not plan.early_measurements or not (late := late_gate(plan)):
        return None
    unsteered = not any(slots_read(op) for op in nested(plan.body))
    if not (mixture and unsteered) and not search.passes([*_deferred(plan.body), *plan.finals]):
        return None
    if judged_bits(judge.criteria):
        return late
    first = plan.early_measurements[0]
    message = say("mistake-early-measurement", qubit=judge.program.qubit_names[first.qubit])
    return Finding("early_measurement", message, first.site)


def _irreversible(judge: Judge, search: Search) -> Finding | None:
    """The first measurement or reset after which the circuit is no longer an operator."""
    body = judge.plan.body
    for index, op in enumerate(body):
        if reading := next((inner for inner in nested([op]) if isinstance(inner, Measure | Reset)), None):
            ending = search.ending_with_readings(body[: index + 1], ())
            if ending and any(not _is_pure(ending, row) for row in range(len(ending.cases))):
                message = say("mistake-irreversible", qubit=judge.program.qubit_names[reading.qubit])
                return Finding("early_measurement", message, reading.site)
    return None


def _is_pure(ending: FinalStates, row: int) -> bool:
    return Branches(ending.branches.states[:, row, None], []).single_state() is not None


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
    bits = judged_bits(judge.criteria)
    tries: list[Sequence[Op]] = []
    if len(bits) > 1:
        # Reversed at the very end, so that conditions still read the bits that they were written for.
        copies = tuple(Expr(frozenset([bit]), itemgetter(bit), copy_of=bit) for bit in reversed(bits))
        tries.append((*layout.plan.body, *finals, Assign(tuple(bits), copies, program.start)))
    boxes_may_move = not any(box.qubits for box in judge.criteria.boxes)
    if boxes_may_move and program.num_qubits > 1:
        tries.append(_relabelled(layout, mirror) + finals)
    if boxes_may_move and any(len(box.arguments) > 2 for box in judge.criteria.boxes):
        tries.append(_with_boxes_reversed(layout))
    if any(search.passes(ops) for ops in tries):
        names = program.bit_names if bits else program.qubit_names
        return Finding("bit_order", say("mistake-bit-order", first=names[0], last=names[-1]))
    return None


def wrong_wire(judge: Judge, layout: Layout, search: Search) -> Finding | None:
    """What a batch of edits cannot try: conditions, measurements and resets."""
    found = search.first_passing(_rewirings(judge, layout), share=0.3)
    return found and replace(found, message=say(found.message, gate=found.site.text if found.site else ""))


def _rewirings(judge: Judge, layout: Layout) -> Iterator[tuple[Finding, Sequence[Op]]]:
    """Each with the key of its message, to be worded only once proved."""
    plan, qubits = layout.plan, range(judge.program.num_qubits)
    ops = [*plan.body, *plan.finals]
    for index, op in enumerate(ops):
        if isinstance(op, Reset | If):
            yield Finding("extra_gate", "mistake-extra-gate", op.site), ops[:index] + ops[index + 1 :]
        if isinstance(op, If) and len(op.condition.reads) == 1:
            for slot in sorted(
                {slot for each in nested(ops[:index]) for slot in slots_written(each)} - op.condition.reads
            ):
                changed = [*ops[:index], replace(op, condition=_reading(op.condition, slot)), *ops[index + 1 :]]
                yield Finding("wrong_qubit", "mistake-wrong-condition", op.site), changed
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
            yield Finding("wrong_qubit", "mistake-wrong-reading", op.site), changed


def _reading(condition: Expr, slot: int) -> Expr:
    """The same test, of another slot."""
    (old,) = condition.reads
    return Expr(frozenset([slot]), lambda memory: condition.evaluate((*memory[:old], memory[slot], *memory[old + 1 :])))


def _with_boxes_reversed(layout: Layout) -> tuple[Op, ...]:
    def fill(_: int, op: Op | None) -> Iterator[Op]:
        if isinstance(op, Gate) and op.name in layout.boxes:
            yield moved_onto(op, [*op.operands[: len(op.controls)], *op.qubits[::-1]])
        elif op:
            yield op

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
