"""What an answer must declare and measure before its results can be compared."""

from collections.abc import Iterator, Sequence
from itertools import chain

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.counting import leaves
from workers.grading.replies import Finding
from workers.program.plan import Plan, qubits_of, slots_written
from workers.program.program import Assign, Block, Gate, If, Measure, Op, While, nested


def judged_bits(criteria: Criteria) -> Sequence[int]:
    return criteria.read or range(criteria.bit_count())


def shape_faults(plan: Plan, criteria: Criteria) -> Iterator[Finding]:
    program, bits, qubits = plan.program, judged_bits(criteria), criteria.qubit_count()
    if qubits not in (None, program.num_qubits):
        message = say("mistake-qubit-count", count=program.num_qubits, wanted=qubits or 0)
        yield Finding("register_size", message, program.start)
    if not bits:
        return
    wanted = max(bits) + 1
    if program.num_bits and (program.num_bits < wanted or (program.num_bits > wanted and not criteria.read)):
        yield Finding("register_size", say("mistake-bit-count", count=program.num_bits, wanted=wanted))
    elif not plan.measures:
        key = "mistake-no-measurement" if program.num_bits else "mistake-no-bits"
        yield Finding("no_measurement", say(key, wanted=wanted))
    else:
        yield from _reading_faults(plan, criteria)


def _reading_faults(plan: Plan, criteria: Criteria) -> Iterator[Finding]:
    ops = [*plan.body, *plan.finals]
    has_distribution = any(checks.distribution for checks in criteria.all_checks())
    measured: set[int] = set()
    _follow_measurements(ops, measured, steered=False)
    written = {slot for op in nested(ops) for slot in slots_written(op)}
    for bit in judged_bits(criteria):
        if bit not in measured and (has_distribution or bit in written):
            yield Finding("no_measurement", say("mistake-bit-unmeasured", bit=plan.program.bit_names[bit]))
    if has_distribution and not criteria.feed_forward and plan.early_measurements:
        first = plan.early_measurements[0]
        message = say("mistake-measurement-not-last", qubit=plan.program.qubit_names[first.qubit])
        yield late_gate(plan) or Finding("early_measurement", message, first.site)


def late_gate(plan: Plan) -> Finding | None:
    """The first gate on a qubit that was already measured."""
    measured: dict[int, Measure] = {}
    ops = (leaf.op for leaf in leaves(plan.body, keep=plan.program.definitions))
    for op in ops:
        if isinstance(op, Measure):
            measured[op.qubit] = op
        elif isinstance(op, Gate) and (late := measured.keys() & qubits_of(op)):
            qubit = min(late)
            names = {"gate": op.site.text, "qubit": plan.program.qubit_names[qubit]}
            again = any(isinstance(later, Measure) and later.qubit == qubit for later in chain(ops, plan.finals))
            key = "mistake-measured-halfway" if again else "mistake-gate-after-measurement"
            message = say(key, measured=measured[qubit].site.line, **names)
            return Finding("gate_after_measurement", message, op.site)
    return None


def _follow_measurements(ops: Sequence[Op], measured: set[int], steered: bool) -> None:
    """Keeps in `measured` the slots whose value depends on a measurement."""
    for op in ops:
        if isinstance(op, Measure):
            measured.update(slots_written(op))
        elif isinstance(op, Assign):
            depends = [steered or not measured.isdisjoint(value.reads) for value in op.values]
            measured.difference_update(op.slots)
            measured.update(slot for slot, held in zip(op.slots, depends, strict=True) if held)
        elif isinstance(op, If | While | Block):
            _follow_measurements(op.body + op.otherwise if isinstance(op, If) else op.body, measured, steered=True)
