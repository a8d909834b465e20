"""Nested operations as one list with jumps, so that branches at different places can wait for each other."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from workers.program.program import (
    Assign,
    Block,
    Exit,
    Expr,
    Gate,
    If,
    Measure,
    Op,
    Reset,
    Site,
    While,
    nested,
    slots_read,
    slots_written,
)
from workers.simulation.matrices import expand


@dataclass
class Jump:
    """Goes to `target`, unless the condition holds."""

    unless: Expr | None = None
    target: int = -1


@dataclass(eq=False)
class Loop:
    """Stands just before a loop's first test. Only its `qubits` and `slots` have a part in when it ends."""

    site: Site
    qubits: tuple[int, ...]
    slots: tuple[int, ...]
    is_stuck: bool  # No turn changes what it tests, or leaves it.
    steps: int = 0


@dataclass
class Turn:
    """Ends a turn of `loop` and goes back to its test."""

    loop: Loop
    target: int


Instruction = Gate | Measure | Reset | Assign | Jump | Loop | Turn


@dataclass
class Flow:
    steps: list[Instruction] = field(default_factory=list)
    live: list[tuple[int, ...]] = field(default_factory=list)  # Before each step, the slots that still matter.


def flatten(ops: Sequence[Op], results: Iterable[int], keep: Container[str] = ()) -> Flow:
    """`results` are the slots wanted at the end. Defined gates are opened, except those in `keep`."""
    flow = Flow()
    _emit(ops, flow.steps, defaultdict(list), keep)
    flow.live = _live(flow.steps, results)
    return flow


def _emit(ops: Sequence[Op], steps: list[Instruction], exits: dict[int, list[Jump]], keep: Container[str]) -> None:
    for op in ops:
        match op:
            case Gate():
                steps += expand(op, keep)
            case Measure() | Reset() | Assign():
                steps.append(op)
            case If():
                steps.append(skip := Jump(op.condition))
                _emit(op.body, steps, exits, keep)
                steps.append(leave := Jump())
                skip.target = len(steps)
                _emit(op.otherwise, steps, exits, keep)
                leave.target = len(steps)
            case While():
                steps.append(loop := _loop(op))
                head = len(steps)
                steps.append(leave := Jump(op.condition))
                _emit(op.body, steps, exits, keep)
                loop.steps = len(steps) - head
                steps.append(Turn(loop, head))
                leave.target = len(steps)
            case Block():
                _emit(op.body, steps, exits, keep)
                for jump in exits.pop(op.label, []):
                    jump.target = len(steps)
            case Exit():
                steps.append(jump := Jump())
                exits[op.label].append(jump)


def _live(steps: list[Instruction], results: Iterable[int]) -> list[tuple[int, ...]]:
    """Backward liveness, repeated until loops have carried it round."""
    live: list[tuple[int, ...]] = [()] * len(steps) + [tuple(sorted(set(results)))]
    loops = any(isinstance(step, Turn) for step in steps)
    while True:
        changed = False
        for place in reversed(range(len(steps))):
            step, found = steps[place], live[place + 1]
            if isinstance(step, Jump) and step.unless:
                found = tuple(sorted({*found, *live[step.target], *step.unless.reads}))
            elif isinstance(step, Jump | Turn):
                found = live[step.target]
            elif not isinstance(step, Loop):
                read, written = slots_read(step), slots_written(step)
                if read or written:
                    found = tuple(sorted(set(found).difference(written) | read))
            changed = changed or found != live[place]
            live[place] = found
        if not (loops and changed):
            return live


def _loop(loop: While) -> Loop:
    # A slot k is written ~k here, beside the qubits.
    sources: dict[int, set[int]] = defaultdict(set)
    pending: list[int] = []
    inside = list(nested([loop]))
    for op in inside:
        if isinstance(op, Gate):
            for qubit in op.operands:
                sources[qubit].update(op.operands, (~slot for slot in slots_read(op)))
        elif isinstance(op, Measure) and op.slot is not None:
            sources[~op.slot].add(op.qubit)
        elif isinstance(op, Assign):
            for slot, value in zip(op.slots, op.values, strict=True):
                sources[~slot].update(~read for read in value.reads)
        else:
            pending += (~slot for slot in slots_read(op))
    found: set[int] = set()
    while pending:
        if (each := pending.pop()) not in found:
            found.add(each)
            pending += sources[each]
    labels = {op.label for op in inside if isinstance(op, Block)}
    may_leave = any(isinstance(op, Exit) and op.label not in labels for op in inside)
    is_stuck = not may_leave and all(loop.condition.reads.isdisjoint(slots_written(op)) for op in inside)
    qubits, slots = sorted(each for each in found if each >= 0), sorted(~each for each in found if each < 0)
    return Loop(loop.site, tuple(qubits), tuple(slots), is_stuck)
