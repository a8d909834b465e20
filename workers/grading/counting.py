"""The operations of an answer as rules count them: with loops and the learner's own gates opened."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from workers.program.program import Block, Exit, Gate, If, Measure, Op, Reset, While, nested
from workers.qasm.signatures import ACCEPTED, RECIPES
from workers.simulation.matrices import expand, whole_power

ROTATIONS = frozenset({"rx", "ry", "rz", "p", "u1", "crx", "cry", "crz", "cp", "cu1", "rxx", "ryy", "rzz", "rzx"})

_SYNONYMS = {"u1": "p", "phase": "p", "cu1": "cp", "cphase": "cp", "u3": "u", "U": "u", "CX": "cx"}
_NICKNAMES = {"not": "x", "hadamard": "h", "toffoli": "ccx", "fredkin": "cswap"}
_LOWERED = {signature.name for signature in ACCEPTED.values()} - RECIPES.keys()
_INVERSES = {"s": "sdg", "t": "tdg", "sx": "sxdg", "cs": "csdg"}
_INVERSES |= {inverse: name for name, inverse in _INVERSES.items()}


class Leaf(NamedTuple):
    op: Gate | Measure | Reset
    conditional: bool = False
    loop: While | None = None  # The outermost loop around it that a measurement ends: it may run any number of times.


def leaves(
    ops: Sequence[Op], keep: Container[str], conditional: bool = False, loop: While | None = None
) -> Iterator[Leaf]:
    for op in ops:
        if isinstance(op, Gate):
            yield from (Leaf(gate, conditional, loop) for gate in expand(op, keep))
        elif isinstance(op, Measure | Reset):
            yield Leaf(op, conditional, loop)
        elif isinstance(op, Block):
            yield from leaves(op.body, keep, conditional, loop)
        elif isinstance(op, If):
            yield from leaves(op.body + op.otherwise, keep, True, loop)
        elif isinstance(op, While):
            yield from leaves(op.body, keep, True, loop or op)
        conditional = conditional or _may_leave(op)


def names_called(ops: Sequence[Op]) -> Iterator[str]:
    """Of every gate, however deep in others."""
    for op in nested(ops):
        if isinstance(op, Gate):
            yield op.name
            yield from names_called(op.body or ())


def plain_name(name: str) -> str:
    """The one name under which a gate with several is counted."""
    if name not in _SYNONYMS and name not in _LOWERED:
        name = name.lower()
        name = (
            "c" * ACCEPTED[name].num_controls + ACCEPTED[name].name if name in ACCEPTED else _NICKNAMES.get(name, name)
        )
    return _SYNONYMS.get(name, name)


def is_counted_name(name: str) -> bool:
    """Whether a gate can be counted under this name: one `c` stands for each control."""
    return (
        name in _SYNONYMS
        or name in ("pow", "gphase")
        or any(name[count:] in _LOWERED for count in range(len(name) - len(name.lstrip("c")) + 1))
    )


def counted_as(gate: Gate) -> Counter[str]:
    """The plain gates that one gate amounts to, so that a modifier hides nothing.

    A power that is not whole, or depends on a measurement, is a gate `pow` besides all that stands under it.
    """
    name, times, controls = plain_name(gate.name), whole_power(gate), len(gate.controls)
    found = Counter(x=2 * sum(not value for _, value in gate.controls))
    if gate.body is not None:
        inner = (counted_as(leaf) for each in gate.body for leaf in expand(each))
        return sum(inner, found + Counter(pow=1))
    if name == "id" or (name == "gphase" and not controls) or times == 0:
        return Counter()
    if name == "gphase":
        name, controls, times = "p", controls - 1, 1
    elif name in ROTATIONS:
        times = 1
    elif times is None:
        found["pow"] = times = 1
    elif times < 0:
        name, times = _INVERSES.get(name, name), -times
    return found + Counter({"c" * controls + name: times})


def _may_leave(op: Op) -> bool:
    """Whether it may skip what follows it."""
    if not isinstance(op, If | While | Block | Exit):
        return False
    inside = list(nested([op]))
    own = {inner.label for inner in inside if isinstance(inner, Block)}
    return any(isinstance(inner, Exit) and inner.label not in own for inner in inside)
