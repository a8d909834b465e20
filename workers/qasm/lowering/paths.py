"""Control flow that a measurement decides: alternative paths, and jumps out of them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from workers import limits
from workers.program.program import Block, Exit, Expr, If
from workers.qasm.classical.memory import Path
from workers.qasm.classical.values import lifted
from workers.qasm.errors import LimitError, QasmError, sealed
from workers.qasm.lowering.context import Context, JumpTarget, Leave

Action = Callable[[], object]
Case = tuple[frozenset[int], Action]

_CHAINED_CASES = 4


def nothing() -> None:
    """The action of a path on which nothing happens."""


def path(context: Context, action: Action) -> Path:
    def lower() -> bool:
        try:
            action()
        except Leave as leave:
            _exit(context, leave.target)
            return False
        return True

    # Subroutines can stack their blocks beyond what any one of them shows.
    if context.path_depth >= 2 * limits.NESTING:
        raise LimitError("qasm-too-deep", limit=limits.NESTING)
    context.path_depth += 1
    try:
        return context.memory.aside(lower)
    finally:
        context.path_depth -= 1


def fork(context: Context, condition: Expr, then: Action, otherwise: Action = nothing) -> None:
    paths = path(context, then), path(context, otherwise)
    context.memory.join(paths)
    site = context.site()
    context.memory.ops.append(If(sealed(condition, site), tuple(paths[0].ops), tuple(paths[1].ops), site))
    if not (paths[0].goes_on or paths[1].goes_on):
        raise Leave(None)


def choose(context: Context, selector: Expr, cases: Sequence[Case], default: Action = nothing) -> None:
    """A chain of conditions, which branches in two while it is long so that it stays shallow."""
    if not cases:
        default()
        return
    split = 1 if len(cases) <= _CHAINED_CASES else len(cases) // 2
    numbers = frozenset[int]().union(*(numbers for numbers, _ in cases[:split]))
    first = cases[0][1] if split == 1 else partial(choose, context, selector, cases[:split])
    rest = partial(choose, context, selector, cases[split:], default)
    fork(context, lifted(numbers.__contains__, selector), first, rest)


def fail_when_reached(context: Context, error: QasmError) -> None:
    """For an error on a path that the measurements may never take."""

    def fail(memory: object) -> NoReturn:
        raise error

    site = context.site()
    context.memory.ops.append(If(sealed(Expr(frozenset(), fail), site), (), (), site))


def landing(context: Context, target: JumpTarget, action: Action) -> None:
    """Lowers code that may jump to its own end. It becomes a `Block` only if a measurement decides a jump."""
    memory = context.memory
    begin, goes_on = len(memory.ops), True
    context.targets.append(target)
    try:
        action()
    except Leave as leave:
        if leave.target is not target:
            if not target.exits:
                raise
            _exit(context, leave.target)
            goes_on = False
    finally:
        context.targets.pop()
    if target.exits:
        cells = target.cells()
        if goes_on:
            memory.flush(cells)
        memory.forget(cells)
        memory.ops[begin:] = [Block(target.label, tuple(memory.ops[begin:]), context.site())]
        context.pending_exits -= target.exits


def _exit(context: Context, target: JumpTarget | None) -> None:
    if target is None:
        return
    if not target.exits:
        target.label = context.labels
        context.labels += 1
    target.exits += 1
    context.pending_exits += 1
    context.memory.flush(target.cells())
    context.memory.ops.append(Exit(target.label, target.site or context.site()))
