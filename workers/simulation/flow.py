"""Nested operations as one list with jumps, so that branches at different places can wait for each other."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from workers.qasm.program import Assign, Block, Exit, Expr, Gate, If, Measure, Op, Reset, Site, While, nested
from workers.simulation.matrices import expand
from workers.simulation.plan import qubits_of, slots_read, slots_written


@dataclass
class Jump:
    """Goes to `target`, unless the condition holds."""

    unless: Expr | None = None
    target: int = -1


@dataclass(eq=False)
class Loop:
    """Stands just before a loop's first test."""

    site: Site
    dimension: int
    steps: int = 0


@dataclass
class Turn:
    """Ends a turn of `loop` and goes back to its test."""

    loop: Loop
    target: int


Step = Gate | Measure | Reset | Assign | Jump | Loop | Turn


@dataclass
class Flow:
    steps: list[Step] = field(default_factory=list)
    live: list[tuple[int, ...]] = field(default_factory=list)  # Before each step, the slots that still matter.
    steering: tuple[int, ...] = ()  # The slots that conditions and angles depend on.


def flatten(ops: Sequence[Op], results: Iterable[int], keep: Container[str] = ()) -> Flow:
    """`results` are the slots wanted at the end. Defined gates are opened, except those in `keep`."""
    flow = Flow()
    _emit(ops, flow.steps, defaultdict(list), keep)
    flow.live = _live(flow.steps, results)
    if any(isinstance(step, Loop) for step in flow.steps):
        flow.steering = _steering(ops)
    return flow


def _emit(ops: Sequence[Op], steps: list[Step], exits: dict[int, list[Jump]], keep: Container[str]) -> None:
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
                qubits = {qubit for inner in nested(op.body) for qubit in qubits_of(inner)}
                steps.append(loop := Loop(op.site, 1 << len(qubits)))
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


def _live(steps: list[Step], results: Iterable[int]) -> list[tuple[int, ...]]:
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


def _steering(ops: Sequence[Op]) -> tuple[int, ...]:
    sources: dict[int, set[int]] = defaultdict(set)
    pending: list[int] = []
    for op in nested(ops):
        if isinstance(op, Assign):
            for slot, value in zip(op.slots, op.values, strict=True):
                sources[slot] |= value.reads
        else:
            pending += slots_read(op)
    found: set[int] = set()
    while pending:
        if (slot := pending.pop()) not in found:
            found.add(slot)
            pending += sources[slot]
    return tuple(found)
