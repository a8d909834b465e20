"""Parties that may no longer talk: follows which party each classical value may tell something about."""

from collections.abc import Collection, Iterator, Sequence

from curriculum.catalogue import say
from curriculum.criteria import Box, Separation
from workers.grading.replies import Finding
from workers.program.plan import Plan
from workers.program.program import (
    Assign,
    Block,
    Exit,
    Expr,
    Gate,
    If,
    Measure,
    Op,
    Program,
    Reset,
    While,
    qubits_of,
    slots_written,
)
from workers.refusal import Refusal
from workers.simulation.matrices import expand

Parties = frozenset[int]
Knowledge = dict[int, Parties]  # By slot.

# Up to this many bits, every value of an expression is tried to see which of them it depends on.
_MOST_BITS_TRIED = 8


def separation_faults(rule: Separation, plan: Plan, boxes: Sequence[Box], bits: Sequence[int]) -> Iterator[Finding]:
    """`bits` are the slots that the rule numbers."""
    tracker = _Tracker(rule, plan.program, boxes)
    yield from tracker.follow(plan.ops, frozenset())
    for index, party in enumerate(rule.parties):
        for slot in (bits[bit] for bit in party.bits if bit < len(bits)):
            if tracker.known.get(slot, frozenset()) - {index}:
                yield Finding("rule", say("rule-separation-answer", bit=plan.program.bit_names[slot]))


class _Tracker:
    def __init__(self, rule: Separation, program: Program, boxes: Sequence[Box]) -> None:
        self.known: Knowledge = {}
        self._rule, self._program, self._boxes = rule, program, {box.name for box in boxes}
        self._channels = {box.name for box in boxes if box.qubits}  # The exercise chose what these join.
        self._owner = {qubit: index for index, party in enumerate(rule.parties) for qubit in party.qubits}
        self._exits: dict[int, Parties] = {}  # Whoever decided an exit also decides all that it would skip.
        self._known_at_exits: dict[int, Knowledge] = {}
        self._apart = False

    def follow(self, ops: Sequence[Op], deciders: Parties) -> Iterator[Finding]:
        for op in ops:
            steering = deciders.union(*self._exits.values())
            match op:
                case Gate():
                    for gate in expand(op, self._boxes):
                        yield from self._check(gate, steering.union(*map(self._told_by, _expressions(gate))))
                        self._apart = self._apart or gate.name == self._rule.after
                case Measure() | Reset():
                    yield from self._check(op, steering)
                    self.known = self.known | dict.fromkeys(slots_written(op), steering | self._parties(op))
                case Assign():
                    pairs = zip(op.slots, op.values, strict=True)
                    self.known = self.known | {slot: steering | self._told_by(value) for slot, value in pairs}
                case If():
                    before, heard = self.known, steering | self._told_by(op.condition)
                    yield from self.follow(op.body, heard)
                    after_body, self.known = self.known, before
                    yield from self.follow(op.otherwise, heard)
                    self.known = _either(after_body, self.known)
                case While():
                    yield from self._follow_loop(op, steering)
                case Block():
                    yield from self.follow(op.body, steering)
                    self._exits.pop(op.label, None)
                    self.known = _either(self.known, self._known_at_exits.pop(op.label, {}))
                case Exit():
                    self._exits[op.label] = steering
                    self._known_at_exits[op.label] = _either(self.known, self._known_at_exits.get(op.label, {}))
                    self.known = {}  # Nothing goes on from here.

    def _follow_loop(self, loop: While, steering: Parties) -> Iterator[Finding]:
        """Until one more turn tells nobody anything new."""
        while True:
            known, exits, apart = self.known, dict(self._exits), self._apart
            yield from self.follow(loop.body, steering | self._told_by(loop.condition))
            self.known = _either(known, self.known)
            if (known, exits, apart) == (self.known, self._exits, self._apart):
                return

    def _told_by(self, value: Expr) -> Parties:
        return frozenset().union(*(self.known.get(slot, ()) for slot in _depends_on(value, self._program)))

    def _parties(self, op: Op) -> Parties:
        # A qubit that the rule gives to nobody is a party of its own.
        return frozenset(self._owner.get(qubit, -1 - qubit) for qubit in qubits_of(op) if self._apart)

    def _check(self, op: Op, heard: Parties) -> Iterator[Finding]:
        parties, qubits = self._parties(op), ", ".join(self._program.qubit_names[qubit] for qubit in qubits_of(op))
        if len(parties) > 1 and not (isinstance(op, Gate) and op.name in self._channels):
            yield Finding("rule", say("rule-separation-gate", qubits=qubits, box=self._rule.after), op.site)
        elif parties and heard - parties:
            yield Finding("rule", say("rule-separation-bit", qubits=qubits, box=self._rule.after), op.site)


def _either(one: Knowledge, other: Knowledge) -> Knowledge:
    return {slot: one.get(slot, frozenset()) | other.get(slot, frozenset()) for slot in one.keys() | other.keys()}


def _expressions(gate: Gate) -> Iterator[Expr]:
    yield from (value for value in (*gate.params, *gate.powers) if isinstance(value, Expr))
    for inner in gate.body or ():
        yield from _expressions(inner)


def _depends_on(value: Expr, program: Program) -> Collection[int]:
    """Of the slots that it reads, those that can change it: `c & 1` reads all of `c`, and tells of one bit."""
    slots = sorted(value.reads)
    if not 1 < len(slots) <= _MOST_BITS_TRIED or slots[-1] >= program.num_bits:
        return slots
    results = []
    for number in range(1 << len(slots)):
        memory = [0] * program.num_slots
        for place, slot in enumerate(slots):
            memory[slot] = number >> place & 1
        try:
            results.append(value.evaluate(tuple(memory)))
        except Refusal:
            return slots
    return [
        slot
        for place, slot in enumerate(slots)
        if any(result != results[number ^ 1 << place] for number, result in enumerate(results))
    ]
