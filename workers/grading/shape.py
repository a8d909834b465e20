"""What an answer must declare and measure before its results can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from curriculum.catalogue import say
from curriculum.criteria import Criteria
from workers.grading.counting import leaves
from workers.grading.replies import Finding
from workers.program.plan import Plan
from workers.program.program import (
    Assign,
    Block,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    While,
    nested,
    qubits_of,
    slots_written,
)


def judged_bits(criteria: Criteria) -> Sequence[int]:
    return criteria.read or range(criteria.bit_count())


def register_slots(criteria: Criteria, program: Program) -> Sequence[int]:
    """The bits that the criteria number: those of the register that the prompt names if it is there, else all."""
    return _named_register(criteria, program) or range(program.num_bits)


def judged_slots(criteria: Criteria, program: Program) -> Sequence[int]:
    named = _named_register(criteria, program)
    return [named[bit] for bit in judged_bits(criteria)] if named else judged_bits(criteria)


def _named_register(criteria: Criteria, program: Program) -> Sequence[int]:
    """Empty unless it is large enough: in `bit a; bit b; bit c;`, that name is a coincidence."""
    slots = next((each.indices for each in program.bit_registers if each.name == criteria.read_register), ())
    return slots if len(slots) > max(judged_bits(criteria), default=0) else ()


def unnamed_register(criteria: Criteria, program: Program) -> Finding | None:
    """Where the first bits were read for want of better, and the learner may have meant others."""
    bits = judged_bits(criteria)
    if not criteria.read_register or _named_register(criteria, program):
        return None
    if len(program.bit_registers) == 1 or program.num_bits == len(bits):
        return None
    read = ", ".join(program.bit_names[bit] for bit in bits)
    return Finding(
        "register_size", say("rule-register-unnamed", name=criteria.read_register, size=max(bits) + 1, bits=read)
    )


def measuring_faults(plan: Plan, criteria: Criteria) -> Iterator[Finding]:
    """Against the rules on when and how to measure or reset."""
    names, rules = plan.program.qubit_names, criteria.rules
    for op in plan.early_measurements if rules.measure_last else ():
        if rules.measure_last is True or op.qubit in (rules.measure_last or ()):
            yield Finding("rule", say("rule-measure-last", qubit=names[op.qubit]), op.site)
    for reset in nested(plan.ops) if rules.no_reset else ():
        if isinstance(reset, Reset):
            yield Finding("rule", say("rule-no-reset", qubit=names[reset.qubit]), reset.site)
    if rules.direct_readout:
        measured, bits = _measured_slots(plan.ops, {}, steered=False), judged_slots(criteria, plan.program)
        qubits = [measured.get(bit) for bit in bits]
        for place, (bit, qubit) in enumerate(zip(bits, qubits, strict=True)):
            if qubit is None or qubit in qubits[:place]:
                yield Finding("rule", say("rule-direct-readout", bit=plan.program.bit_names[bit]))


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
        # The example must itself be allowed.
        qubit = (program.qubit_names or ["q[0]"])[min(criteria.rules.measured_qubits or [0])]
        example = f"{(program.bit_names or ['c[0]'])[0]} = measure {qubit};"
        yield Finding("no_measurement", say(key, wanted=wanted, example=example))
    else:
        yield from _reading_faults(plan, criteria)


def _reading_faults(plan: Plan, criteria: Criteria) -> Iterator[Finding]:
    ops, bits = plan.ops, judged_slots(criteria, plan.program)
    has_distribution = any(checks.distribution for checks in criteria.all_checks())
    measured = _measured_slots(ops, {}, steered=False)
    written = {slot for op in nested(ops) for slot in slots_written(op)}
    for bit in bits:
        if bit not in measured and (has_distribution or criteria.rules.direct_readout or bit in written):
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


def _measured_slots(ops: Sequence[Op], before: Mapping[int, int | None], steered: bool) -> dict[int, int | None]:
    """The slots whose value depends on a measurement. Each has the qubit that it reads, or None if it is computed."""
    measured = dict(before)
    for op in ops:
        if isinstance(op, Measure):
            measured.update(dict.fromkeys(slots_written(op), op.qubit))
        elif isinstance(op, Assign):
            held = {
                slot: None if value.copy_of is None else measured.get(value.copy_of)
                for slot, value in zip(op.slots, op.values, strict=True)
                if steered or not measured.keys().isdisjoint(value.reads)
            }
            measured = {slot: qubit for slot, qubit in measured.items() if slot not in op.slots} | held
        elif isinstance(op, If | While | Block):
            measured = _measured_slots(
                op.body + op.otherwise if isinstance(op, If) else op.body, measured, steered=True
            )
    return measured
