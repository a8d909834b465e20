"""Parties that may no longer talk: follows which party each classical value may tell something about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from curriculum.catalogue import say
from curriculum.criteria import Box, Separation
from workers.grading.replies import Finding
from workers.program.plan import qubits_of, slots_read, slots_written
from workers.program.program import Assign, Block, Exit, Gate, If, Measure, Op, Program, Reset, While
from workers.simulation.matrices import expand

Parties = frozenset[int]


def separation_faults(rule: Separation, program: Program, boxes: Sequence[Box]) -> Iterator[Finding]:
    tracker = _Tracker(rule, program, boxes)
    yield from tracker.follow(program.ops, frozenset(), certain=True)
    for index, party in enumerate(rule.parties):
        for bit in party.bits:
            if bit < program.num_bits and tracker.known[bit] - {index}:
                yield Finding("rule", say("rule-separation-answer", bit=program.bit_names[bit]))


class _Tracker:
    def __init__(self, rule: Separation, program: Program, boxes: Sequence[Box]) -> None:
        self.known: dict[int, Parties] = defaultdict(frozenset)
        self._rule, self._names, self._boxes = rule, program.qubit_names, {box.name for box in boxes}
        self._channels = {box.name for box in boxes if box.qubits}  # The exercise chose what these join.
        self._owner = {qubit: index for index, party in enumerate(rule.parties) for qubit in party.qubits}
        self._exits: dict[int, Parties] = {}  # Whoever decided an exit also decides all that it would skip.
        self._apart = False

    def follow(self, ops: Sequence[Op], deciders: Parties, certain: bool = False) -> Iterator[Finding]:
        for op in ops:
            steering = deciders.union(*self._exits.values())
            heard = self._told(steering, slots_read(op))
            match op:
                case Gate():
                    for gate in expand(op, self._boxes):
                        yield from self._check(gate, heard)
                        self._apart = self._apart or gate.name == self._rule.after
                case Measure() | Reset():
                    yield from self._check(op, heard)
                    self._learn({slot: heard | self._parties(op) for slot in slots_written(op)}, certain)
                case Assign():
                    pairs = zip(op.slots, op.values, strict=True)
                    self._learn({slot: self._told(steering, value.reads) for slot, value in pairs}, certain)
                case If():
                    yield from self.follow(op.body + op.otherwise, heard)
                case While():
                    before = None
                    while before != (before := (dict(self.known), dict(self._exits), self._apart)):
                        yield from self.follow(op.body, self._told(heard, op.condition.reads))
                case Block():
                    yield from self.follow(op.body, heard)
                    self._exits.pop(op.label, None)
                case Exit():
                    self._exits[op.label] = heard

    def _told(self, heard: Parties, slots: frozenset[int]) -> Parties:
        return heard.union(*(self.known[slot] for slot in slots))

    def _learn(self, written: dict[int, Parties], certain: bool) -> None:
        """A write that may not happen leaves the slot with what it knew, too."""
        for slot, parties in written.items():
            self.known[slot] = parties if certain else parties | self.known[slot]

    def _parties(self, op: Op) -> Parties:
        # A qubit that the rule gives to nobody is a party of its own.
        return frozenset(self._owner.get(qubit, -1 - qubit) for qubit in qubits_of(op) if self._apart)

    def _check(self, op: Op, heard: Parties) -> Iterator[Finding]:
        parties, qubits = self._parties(op), ", ".join(self._names[qubit] for qubit in qubits_of(op))
        if len(parties) > 1 and not (isinstance(op, Gate) and op.name in self._channels):
            yield Finding("rule", say("rule-separation-gate", qubits=qubits, box=self._rule.after), op.site)
        elif parties and heard - parties:
            yield Finding("rule", say("rule-separation-bit", qubits=qubits, box=self._rule.after), op.site)
