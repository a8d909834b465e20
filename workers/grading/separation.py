"""Parties that may no longer talk: follows which party each classical value may tell something about."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from curriculum.catalogue import say
from curriculum.criteria import Separation
from workers.grading.replies import Mistake
from workers.qasm.program import Assign, Block, Exit, Gate, If, Measure, Op, Reset, While
from workers.simulation.matrices import expand
from workers.simulation.plan import Plan, qubits_of, slots_read, slots_written

Parties = frozenset[int]


def separation_faults(rule: Separation, plan: Plan, boxes: set[str]) -> Iterator[Mistake]:
    tracker = _Tracker(rule, plan, boxes)
    yield from tracker.follow([*plan.body, *plan.finals], frozenset(), certain=True)
    for index, party in enumerate(rule.parties):
        for bit in party.bits:
            if bit < plan.program.num_bits and tracker.known[bit] - {index}:
                yield Mistake("rule", say("rule-separation-answer", bit=plan.program.bit_names[bit]))


class _Tracker:
    def __init__(self, rule: Separation, plan: Plan, boxes: set[str]) -> None:
        self.known: dict[int, Parties] = defaultdict(frozenset)
        self._rule, self._names, self._boxes = rule, plan.program.qubit_names, boxes
        self._owner = {qubit: index for index, party in enumerate(rule.parties) for qubit in party.qubits}
        self._exits: dict[int, Parties] = {}  # Whoever decided an exit also decides all that it would skip.
        self._apart = False

    def follow(self, ops: Sequence[Op], deciders: Parties, certain: bool = False) -> Iterator[Mistake]:
        for op in ops:
            heard = deciders.union(*self._exits.values(), *(self.known[slot] for slot in slots_read(op)))
            match op:
                case Gate():
                    for gate in expand(op, self._boxes):
                        yield from self._check(gate, heard)
                        self._apart = self._apart or gate.name == self._rule.after
                case Measure() | Reset() | Assign():
                    yield from self._check(op, heard)
                    for slot in slots_written(op):
                        self.known[slot] = heard | self._parties(op) | (frozenset() if certain else self.known[slot])
                case If():
                    yield from self.follow(op.body + op.otherwise, heard)
                case While():
                    before = None
                    while before != (before := (dict(self.known), dict(self._exits), self._apart)):
                        tested = (self.known[slot] for slot in op.condition.reads)
                        yield from self.follow(op.body, heard.union(*tested))
                case Block():
                    yield from self.follow(op.body, heard)
                    self._exits.pop(op.label, None)
                case Exit():
                    self._exits[op.label] = heard

    def _parties(self, op: Op) -> Parties:
        # A qubit that the rule gives to nobody is a party of its own.
        return frozenset(self._owner.get(qubit, -1 - qubit) for qubit in qubits_of(op) if self._apart)

    def _check(self, op: Op, heard: Parties) -> Iterator[Mistake]:
        parties, qubits = self._parties(op), ", ".join(self._names[qubit] for qubit in qubits_of(op))
        if len(parties) > 1 and not (isinstance(op, Gate) and op.name in self._boxes):
            yield Mistake("rule", say("rule-separation-gate", qubits=qubits, box=self._rule.after), op.site)
        elif parties and heard - parties:
            yield Mistake("rule", say("rule-separation-bit", qubits=qubits, box=self._rule.after), op.site)
