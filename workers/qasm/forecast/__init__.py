"""Counts a long circuit's steps without lowering it, which is tens of times quicker.

Each statement becomes a function of a frame. Only the values that steer the count are worked out, and the count is
never more than the lowering's: what cannot be followed counts for what it had taken so far, and makes whatever it may
assign unknown.
"""

from collections.abc import Sequence

from openqasm3 import ast

from workers import limits
from workers.qasm.errors import Excess
from workers.qasm.forecast.control import Outline
from workers.qasm.forecast.frames import Frame, Unfollowed
from workers.qasm.forecast.sketch import UNREADABLE, Stop, Tally
from workers.qasm.forecast.steering import steering_names


def first_past_limit(
    statements: Sequence[ast.QASMNode], version: int, max_qubits: int = limits.SIMULATED_QUBITS
) -> ast.QASMNode | None:
    """A top-level statement by the end of which the circuit is sure to have passed the limit on steps.

    Raises `Excess` if it meets another limit first.
    """
    tally = Tally(version, max_qubits, steering_names(statements))
    outline = Outline(tally)
    frame: Frame = []
    for statement in statements:
        try:
            action, abandon, _ = outline.top_level(statement, frame)
            frame += [Unfollowed] * (outline.top.size - len(frame))
            try:
                stopped = bool(action(frame))
            except Unfollowed:
                stopped = bool(abandon(frame))
        except Excess as excess:
            excess.at = excess.at or statement
            raise
        except (Stop, RecursionError, *UNREADABLE):
            stopped = True
        if tally.steps > limits.STEPS:
            return statement
        if tally.work > limits.CALCULATION:
            raise Excess("qasm-too-much-calculation", statement, limit=limits.CALCULATION)
        if stopped:
            break
    return None


# CPython maps and unmaps memory whenever calls cross the end of a 16 KiB chunk of frames, which doubles the time of
# deep expressions and calls. One very large frame makes it take a chunk with room for all the others.
first_past_limit.__code__ = first_past_limit.__code__.replace(co_stacksize=70_000)
