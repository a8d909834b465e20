"""A circuit followed one statement at a time: the state after each, and the concepts that those states show."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from curriculum.catalogue import percent, say
from curriculum.course import GateDescription
from workers.explaining.entanglement import EXAMINED_BRANCHES, entangled_in
from workers.explaining.interference import Interference
from workers.explaining.simulated import Effort, TooCostly, stepped
from workers.explaining.statements import Statement, head_text, is_written, statements, step_of
from workers.explaining.wording import sentences, split_kets, state_text
from workers.messages.explanations import ConceptId, Step
from workers.program.program import Assign, Block, Exit, Gate, If, Op, Program, Site, While, nested, qubits_of, reads
from workers.simulation.branches import NEGLIGIBLE, Branches, weights
from workers.simulation.flow import flatten
from workers.simulation.matrices import Complexes
from workers.simulation.walk import TooManyBranches

_EFFORT = 2**27
_STATEMENT_EFFORT = 2**14
_PASSES_PER_STATEMENT = 8
_CHARACTERS = 16_000


def concepts_of(branches: Branches) -> set[ConceptId]:
    """`superposition` and `phase`, where some branch shows them."""
    states = branches.states[:, 0]
    sizes = np.abs(states)
    if not np.any(np.count_nonzero(sizes > np.sqrt(NEGLIGIBLE), axis=1) > 1):
        return set()
    # The amplitudes add up to the sum of their sizes only if they all point the same way.
    aligned = np.abs(states.sum(axis=1)) > sizes.sum(axis=1) * (1 - 1e-12)
    return {"superposition"} if aligned.all() else {"superposition", "phase"}


class Trace:
    """`steps` are the first of `num_steps`. States are known up to the gate at `lost_at`."""

    def __init__(
        self, program: Program, descriptions: Mapping[str, GateDescription], initial_state: Complexes | None = None
    ) -> None:
        self.steps: list[Step] = []
        self.num_steps = 0
        self.concepts: set[ConceptId] = set()
        self.lost_at: Site | None = None
        self._program = program
        self._descriptions = descriptions
        self._effort = Effort(_EFFORT)
        self._room = _CHARACTERS
        # The state grows as qubits come into use, so that a wide circuit's first steps are cheap.
        self._here: Branches | None = Branches.start(0, program.num_slots)
        if initial_state is not None:
            self._here = Branches.of(initial_state, program.num_slots)
        self._elsewhere: list[Branches] = []  # Those that a condition or an exit keeps from running this statement.
        self._exits: list[tuple[int, Branches]] = []
        self._guards: list[str] = []
        self._follow(program.ops)

    def _follow(self, ops: Sequence[Op]) -> None:
        for statement in statements(ops, self._program):
            match op := statement[0]:
                case If():
                    self._condition(op)
                case While():
                    self._loop(op, op)
                case Block():
                    self._block(op)
                case Exit():
                    self._list(statement)
                    if self._here:
                        self._exits.append((op.label, self._here))
                        self._here = self._here.take([])
                case _:
                    self._run(statement, self._list(statement))

    def _block(self, block: Block) -> None:
        last = max((place for place, op in enumerate(block.body) if not isinstance(op, Assign)), default=0)
        if block.body and isinstance(loop := block.body[last], While):
            # The loop's `break` lands at the end of this block, so the two must be walked together.
            self._follow(block.body[:last])
            self._loop(loop, replace(block, body=block.body[last:]))
        else:
            self._follow(block.body)
        self._rejoin([branches for label, branches in self._exits if label == block.label])
        self._exits = [(label, branches) for label, branches in self._exits if label != block.label]

    def _condition(self, op: If) -> None:
        here = self._here
        holds = [bool(op.condition.evaluate(memory)) for memory in here.memories] if here else []
        if here is not None:
            self._elsewhere.append(here.take([index for index, held in enumerate(holds) if not held]))
            self._here = here.take([index for index, held in enumerate(holds) if held])
        self._guarded(op.body, "explain-if", op)
        if self._here is not None:
            self._here, self._elsewhere[-1] = self._elsewhere[-1], self._here
        self._guarded(op.otherwise, "explain-else", op)
        if self._here is not None:
            self._rejoin([self._elsewhere.pop()])

    def _guarded(self, ops: Sequence[Op], key: str, head: If | While) -> None:
        if not ops:
            return
        # Past the last known state, a condition is taken at its word.
        if (self._here or self._here is None) and any(qubits_of(op) for op in nested(ops)):
            self.concepts.add("feed_forward")
        self._guards.append(say(key, head=head_text(head, self._program)) if self._room > 0 else "")
        self._follow(ops)
        self._guards.pop()

    def _loop(self, loop: While, whole: While | Block) -> None:
        """Run in one go: each shot has its own number of turns. The body is listed once, with no state."""
        step = self._list([loop])
        inner = list(nested([whole]))
        labels = {op.label for op in inner if isinstance(op, Block)}
        if self._here is not None and any(isinstance(op, Exit) and op.label not in labels for op in inner):
            self._lose()
        entered = self._here is None or any(loop.condition.evaluate(memory) for memory in self._here.memories)
        self._run([whole], step)
        here, lost_at, concepts = self._here, self.lost_at, set(self.concepts)
        self._here = None
        self._guarded(loop.body, "explain-in-loop", loop)
        if here is not None:
            self._here, self.lost_at = here, lost_at
        if not entered:
            self.concepts = concepts

    def _rejoin(self, parts: list[Branches]) -> None:
        if self._here is not None:
            self._here = _joined([self._here, *parts])

    def _list(self, statement: Statement) -> Step | None:
        if not is_written(statement[0], self._program):
            return None
        self.num_steps += 1
        if self.steps and len(self.steps) == self.num_steps - 1:
            self._room -= len(self.steps[-1].model_dump_json(exclude_none=True))
        if self._room <= 0:
            return None
        step = step_of(statement, self._program, self._descriptions)
        guards = self._guards if len(self._guards) <= 3 else [say("explain-more-guards"), *self._guards[-2:]]
        step.description = sentences(step.description, *guards, self._share_text())
        self.steps.append(step)
        return step

    def _share_text(self) -> str | None:
        if self._here is None:
            return None
        if not self._here:
            return say("explain-never-runs")
        share = float(weights(self._here.states).sum())
        return say("explain-runs", share=percent(share)) if self._guards or share < 1 - 1e-9 else None

    def _run(self, statement: Statement, step: Step | None) -> None:
        if self._here is not None:
            try:
                self._advance(self._here, statement, step)
            except (TooCostly, TooManyBranches):
                self._lose()
        if self._here is None and isinstance(statement[0], Gate):
            self.lost_at = self.lost_at or statement[0].site

    def _lose(self) -> None:
        self._here, self._elsewhere, self._exits = None, [], []

    def _advance(self, before: Branches, statement: Statement, step: Step | None) -> None:
        highest = max((qubit for op in nested(statement) for qubit in qubits_of(op)), default=0)
        others = [*self._elsewhere, *(branches for _, branches in self._exits)]
        size = max(2 << highest, *(part.states.shape[2] for part in (before, *others)))
        count = len(before) + sum(map(len, others))
        self._effort.spend(_PASSES_PER_STATEMENT * size * count + _STATEMENT_EFFORT * min(count, EXAMINED_BRANCHES))
        slots = range(self._program.num_slots)
        flow = flatten(statement, slots)
        before = _widened(before, size)
        self._here = after = stepped(flow, before, self._effort)
        if after and isinstance(statement[0], Gate):
            if reads(statement[0]):
                self.concepts.add("feed_forward")
            if interference := Interference.of(flow, before, after):
                self.concepts.add("interference")
                if step:
                    width = self._program.num_qubits
                    step.cancelled_outcomes = interference.cancelled(width)[0] or None
                    text = interference.text(cast(Sequence[Gate], statement), before, width)
                    step.interference = split_kets(text, self._program)
        whole = _joined([after, *others])
        self.concepts |= concepts_of(whole)
        groups = entangled_in(whole, slots)[0] if step or "entanglement" not in self.concepts else []
        if groups:
            self.concepts.add("entanglement")
        if step and self._program.num_qubits:
            step.entangled_qubits = groups[:12] or None
            step.state_after = state_text(whole, self._program, range(self._program.num_bits))


def _widened(branches: Branches, size: int) -> Branches:
    """With more qubits, at 0."""
    extra = size - branches.states.shape[2]
    return Branches(np.pad(branches.states, ((0, 0), (0, 0), (0, extra))), branches.memories) if extra else branches


def _joined(parts: list[Branches]) -> Branches:
    parts = [part for part in parts if part] or parts[:1]
    size = max(part.states.shape[2] for part in parts)
    return Branches.joined([_widened(part, size) for part in parts])
