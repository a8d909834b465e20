"""The stated rules of an exercise, checked on the expanded circuit without running it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from curriculum.catalogue import say
from curriculum.criteria import Box, Criteria, Rules
from workers.grading.counting import Leaf, counted_as, is_counted_name, leaves, names_called, plain_name
from workers.grading.quotas import exceeded_in_every_run, quotas_of
from workers.grading.replies import Finding
from workers.grading.separation import separation_faults
from workers.grading.shape import register_slots
from workers.program.plan import Plan
from workers.program.program import Gate, Program, qubits_of
from workers.simulation.matrices import whole_power


def broken_rules(plan: Plan, criteria: Criteria) -> Iterator[Finding]:
    if not criteria.boxes and not criteria.rules.model_fields_set:
        return
    program, names = plan.program, {box.name for box in criteria.boxes}
    steps = list(leaves(plan.ops, names))
    for box in criteria.boxes:
        yield from _box_faults(box, criteria, steps, program)
    own = [step for step in steps if isinstance(step.op, Gate) and step.op.name not in names]
    yield from _gate_faults(criteria.rules, own)
    yield from filter(None, (exceeded_in_every_run(quota, steps) for quota in quotas_of(criteria)))
    yield from _place_faults(criteria.rules, steps, names, program)
    if criteria.rules.separation:
        yield from separation_faults(criteria.rules.separation, plan, criteria.boxes, register_slots(criteria, program))


def unknown_gate_faults(rules: Rules) -> Iterator[tuple[str, str]]:
    """For a course's author: each rule that names a gate as the grader does not, with what to write instead."""
    named = {"allowed_gates": rules.allowed_gates or [], "max_gates": rules.max_gates, "min_gates": rules.min_gates}
    for rule, names in named.items():
        for name in names:
            if not is_counted_name(name):
                plain = plain_name(name)
                key = "criteria-gate-alias" if is_counted_name(plain) else "criteria-gate-unknown"
                yield rule, say(key, name=name, plain=plain)


def qubit_name(program: Program, qubit: int) -> str:
    return program.qubit_names[qubit] if qubit < program.num_qubits else f"q[{qubit}]"


def qubit_list(program: Program, qubits: Sequence[int]) -> str:
    return ", ".join(qubit_name(program, qubit) for qubit in qubits)


def _box_faults(box: Box, criteria: Criteria, steps: list[Leaf], program: Program) -> Iterator[Finding]:
    head = f"gate {box.name} {', '.join(box.arguments)}"
    definition = program.definitions.get(box.name)
    if definition is None:
        yield Finding("rule", say("rule-box-undefined", name=box.name, head=head))
        return
    if (definition.num_params, definition.num_qubits) != (0, len(box.arguments)):
        yield Finding("rule", say("rule-box-signature", name=box.name, head=head), definition.site)
        return
    names = {each.name for each in criteria.boxes}
    inputs_to_come = {each.name for each in criteria.boxes if each.role == "input"}
    calls = 0
    touched: set[int] = set()
    for op, conditional, _ in steps:
        if isinstance(op, Gate) and op.name == box.name:
            power = whole_power(op)
            calls += abs(power or 0)
            if power is None or ((op.controls or op.powers) and not (box.modifiers and box.role != "errors")):
                yield Finding("rule", say("rule-box-modifier", name=box.name), op.site)
            elif box.qubits is not None and list(op.qubits) != box.qubits:
                yield Finding(
                    "rule", say("rule-box-qubits", name=box.name, qubits=qubit_list(program, box.qubits)), op.site
                )
            elif box.role != "oracle" and conditional:
                yield Finding("rule", say("rule-box-conditional", name=box.name), op.site)
            elif box.role == "input" and calls == 1 and (early := touched.intersection(op.qubits)):
                yield Finding(
                    "rule", say("rule-box-first", name=box.name, qubit=qubit_name(program, min(early))), op.site
                )
            elif box.role == "errors" and inputs_to_come:
                yield Finding("rule", say("rule-box-order", name=box.name, first=min(inputs_to_come)), op.site)
        elif isinstance(op, Gate) and op.name in names:
            inputs_to_come.discard(op.name)
        elif box.name in names_called([op]):
            yield Finding("rule", say("rule-box-modifier", name=box.name), op.site)
        touched.update(qubits_of(op))
    if not calls:
        yield Finding("rule", say("rule-box-uncalled", name=box.name), definition.site)


def _gate_faults(rules: Rules, steps: list[Leaf]) -> Iterator[Finding]:
    used: Counter[str] = Counter()
    allowed = {*map(plain_name, rules.allowed_gates or ())}
    for op, _, _ in steps:
        assert isinstance(op, Gate)
        if rules.max_gate_qubits is not None and len(op.operands) > rules.max_gate_qubits:
            yield Finding("rule", say("rule-gate-wide", count=len(op.operands), most=rules.max_gate_qubits), op.site)
        for name, times in counted_as(op).items():
            used[name] += times
            if rules.allowed_gates is not None and name not in allowed:
                listed = ", ".join(f"`{each}`" for each in rules.allowed_gates)
                yield Finding("rule", say("rule-gate-forbidden", name=name, allowed=listed), op.site)
    for name, least in rules.min_gates.items():
        if (count := used[plain_name(name)]) < least:
            yield Finding("rule", say("rule-gate-least", name=name, least=least, count=count))


def _place_faults(rules: Rules, steps: list[Leaf], boxes: set[str], program: Program) -> Iterator[Finding]:
    coupled = {frozenset(pair) for pair in rules.coupling or ()}
    reached = [{rule.source} for rule in rules.isolate]
    entered = None
    for op, _, loop in steps:
        if loop and loop is not entered:
            entered = loop
            # In a loop, a gate also comes after those written below it.
            for spread in reached:
                _spread_in_any_order(spread, {frozenset(qubits_of(step.op)) for step in steps if step.loop is loop})
        is_box = isinstance(op, Gate) and op.name in boxes
        if not is_box and (touched := set(rules.untouched_qubits).intersection(qubits_of(op))):
            yield Finding("rule", say("rule-untouched", qubit=qubit_name(program, min(touched))), op.site)
        if not isinstance(op, Gate):
            if rules.measured_qubits is not None and op.qubit not in rules.measured_qubits:
                key = "rule-measured-only" if rules.measured_qubits else "rule-measured-none"
                names = {"qubit": qubit_name(program, op.qubit), "allowed": qubit_list(program, rules.measured_qubits)}
                yield Finding("rule", say(key, **names), op.site)
            continue
        for pair in combinations(op.operands, 2) if rules.coupling is not None and not is_box else ():
            if frozenset(pair) not in coupled:
                linked = {pair[0]}
                _spread_in_any_order(linked, coupled)
                key = "rule-coupling" if pair[1] in linked else "rule-coupling-no-path"
                yield Finding("rule", say(key, qubits=qubit_list(program, pair)), op.site)
        for rule, spread in zip(rules.isolate, reached, strict=True):
            if rule.target in op.operands and (through := spread.intersection(op.operands) - {rule.target}):
                key = "rule-isolate-direct" if rule.source in through else "rule-isolate-through"
                qubits = {"source": rule.source, "target": rule.target, "through": min(through)}
                yield Finding("rule", say(key, **{role: qubit_name(program, q) for role, q in qubits.items()}), op.site)
            if not spread.isdisjoint(op.operands):
                spread.update(op.operands)


def _spread_in_any_order(spread: set[int], links: set[frozenset[int]]) -> None:
    groups = set(links)
    while joined := [group for group in groups if not spread.isdisjoint(group)]:
        spread.update(*joined)
        groups.difference_update(joined)
