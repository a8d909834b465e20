"""Follows every way that a circuit's measurements can go, exactly or for a number of shots."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.program.program import Assign, Gate, Measure, Memory, Reset, reads
from workers.refusal import Refusal
from workers.simulation.branches import NEGLIGIBLE, Branches
from workers.simulation.flow import Flow, Jump, Loop, Turn
from workers.simulation.matrices import Complexes, action, apply, bind, expand
from workers.simulation.recurrence import Turns

MAX_BRANCHES = 16_384
_MAX_AMPLITUDES = 2**24
_ALWAYS_ALLOWED_BRANCHES = 4

Act = Callable[[Gate, Complexes], None]


class TooManyBranches(Exception):
    """An exact walk has passed its budget."""


def act_ideally(gate: Gate, states: Complexes) -> None:
    for leaf in expand(gate):
        apply(action(leaf), states)


class Walk:
    """The exact walk. It works in place, so the starting branches are spent."""

    def __init__(self, flow: Flow, act: Act = act_ideally) -> None:
        self._flow = flow
        self._act = act
        self._waiting: dict[int, list[Branches]] = defaultdict(list)
        self._turns: dict[Loop, Turns] = {}
        self._loop_steps = 0

    def run(self, start: Branches, place: int = 0) -> Branches:
        steps, branches = self._flow.steps, start
        while True:
            if place in self._waiting:
                branches = self._merged(Branches.joined([branches, *self._waiting.pop(place)]), place)
            if not branches.memories:
                if not self._waiting:
                    return branches
                # Always the earliest place first, so that branches meet again after a condition.
                place = min(self._waiting)
                branches = self._waiting[place].pop()
                if not self._waiting[place]:
                    del self._waiting[place]
                continue
            if place == len(steps):
                return branches
            step = steps[place]
            place += 1
            match step:
                case Gate():
                    self._gate(step, branches)
                case Measure() | Reset():
                    branches = self._merged(self._measure(step, branches, place), place)
                case Assign():
                    memories = [assigned(step, memory) for memory in branches.memories]
                    branches = self._merged(Branches(branches.states, memories), place)
                case Jump():
                    branches = self._jump(step, branches)
                case Loop():
                    self._turns.pop(step, None)
                case Turn():
                    branches = self._turned(step, branches)
                    place = step.target

    def _gate(self, gate: Gate, branches: Branches) -> None:
        slots = reads(gate)
        if not slots:
            self._act(gate, branches.states)
            return
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, memory in enumerate(branches.memories):
            groups[tuple(memory[slot] for slot in slots)].append(index)
        for group in groups.values():
            states = branches.states[group]
            self._act(bind(gate, branches.memories[group[0]]), states)
            branches.states[group] = states

    def _measure(self, op: Measure | Reset, branches: Branches, place: int) -> Branches:
        parents, values = np.nonzero(branches.chances(op.qubit).max(axis=1) > NEGLIGIBLE)
        count = len(parents) + sum(len(part) for parts in self._waiting.values() for part in parts)
        affordable = max(_ALWAYS_ALLOWED_BRANCHES, min(MAX_BRANCHES, _MAX_AMPLITUDES // branches.states[0].size))
        if count > affordable:
            raise TooManyBranches
        return _collapsed(op, branches, parents.tolist(), values.tolist())

    def _merged(self, branches: Branches, place: int) -> Branches:
        if len(branches) < 2:
            return branches
        live = self._flow.live[place]
        return branches.merged(lambda memory: tuple([memory[slot] for slot in live]))

    def _jump(self, jump: Jump, branches: Branches) -> Branches:
        holds = [bool(jump.unless and jump.unless.evaluate(memory)) for memory in branches.memories]
        if all(holds):
            return branches
        parts = self._waiting[jump.target]
        parts.append(branches.take([index for index, held in enumerate(holds) if not held]))
        # A loop leaves a part at its exit on each turn: fold them, at once if they are large.
        if len(parts) > (16 if branches.states[0].size < 2**12 else 1):
            parts[:] = [self._merged(Branches.joined(parts), jump.target)]
        return branches.take([index for index, held in enumerate(holds) if held])

    def _turned(self, turn: Turn, branches: Branches) -> Branches:
        loop = turn.loop
        self._loop_steps += loop.steps
        allowed = (limits.STEPS - self._loop_steps) // loop.steps
        if allowed < 0 or loop.is_stuck or self._outlasts(turn, branches, allowed):
            raise endless_loop(loop)
        turns = self._turns.get(loop)
        return branches.take([]) if turns and turns.count == turns.last else branches

    def _outlasts(self, turn: Turn, branches: Branches, turns_allowed: int) -> bool:
        if turn.loop not in self._turns:
            self._turns[turn.loop] = Turns(turn.loop, self._flow.live[turn.target])
        return self._turns[turn.loop].outlasts(branches, turns_allowed)


class SampledWalk(Walk):
    """The walk for a number of shots: a branch's squared norm is how many of them took it."""

    def __init__(self, flow: Flow, chance: np.random.Generator) -> None:
        super().__init__(flow)
        self._chance = chance
        self._set_aside: list[tuple[Branches, int, int]] = []

    def sample(self, start: Branches, shots: int) -> Iterator[Branches]:
        """A few branches at a time, so that memory stays bounded."""
        start.states *= np.sqrt(shots)
        self._set_aside.append((start, 0, 0))
        while self._set_aside:
            branches, place, self._loop_steps = self._set_aside.pop()
            yield self.run(branches, place)

    def _measure(self, op: Measure | Reset, branches: Branches, place: int) -> Branches:
        chances = branches.chances(op.qubit)[:, 0]
        total = chances.sum(axis=1)
        ones = self._chance.binomial(np.rint(total).astype(int), chances[:, 1] / total)
        shots = np.stack([np.rint(total) - ones, ones], axis=1)
        parents, values = np.nonzero(shots)
        split = _collapsed(op, branches, parents.tolist(), values.tolist())
        split.states *= np.sqrt(shots[parents, values] / chances[parents, values])[:, None, None]
        if len(split) == 1 or split.states.size <= _MAX_AMPLITUDES // 4:
            return split
        # Going on with the half that has fewer shots bounds what is set aside by their logarithm.
        order = np.argsort(shots[parents, values], kind="stable").tolist()
        self._set_aside.append((split.take(order[len(order) // 2 :]), place, self._loop_steps))
        return split.take(order[: len(order) // 2])

    def _merged(self, branches: Branches, place: int) -> Branches:
        return branches

    def _outlasts(self, turn: Turn, branches: Branches, turns_allowed: int) -> bool:
        return False


def endless_loop(loop: Loop) -> Refusal:
    return loop.site.past_limit(say("run-endless-loop", line=loop.site.line, limit=limits.STEPS))


def _collapsed(op: Measure | Reset, branches: Branches, parents: list[int], values: list[int]) -> Branches:
    slot = op.slot if isinstance(op, Measure) else None
    return branches.collapsed(op.qubit, parents, values, slot, reset=isinstance(op, Reset))


def assigned(op: Assign, memory: Memory) -> Memory:
    slots = list(memory)
    for slot, value in zip(op.slots, op.values, strict=True):
        slots[slot] = value.evaluate(memory)
    return tuple(slots)
