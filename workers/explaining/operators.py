"""A circuit taken as an operator, which it is if only gates come before its final measurements."""

from curriculum.catalogue import say
from workers.program.plan import plan_of
from workers.program.program import Assign, Gate, Program, Reset, nested, slots_read
from workers.refusal import Notice, Refusal, quoted


def gates_of(program: Program) -> tuple[list[Gate], list[Notice]]:
    """Its gates, with a warning if resets at the start were left aside."""
    ops = plan_of(program).preparation
    for op in ops:
        if not isinstance(op, Gate | Assign) or slots_read(op):
            message = say("operator-none", line=str(op.site.line), code=quoted(op.site.text))
            raise Refusal("invalid_argument", message, [op.site.notice("not_unitary", message)])
    resets = [op for op in nested(program.ops) if isinstance(op, Reset)]
    warnings = [reset.site.notice("reset_ignored", say("operator-reset-ignored")) for reset in resets[:1]]
    return [op for op in ops if isinstance(op, Gate)], warnings
