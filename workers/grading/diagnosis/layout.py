"""An answer's gates and the gaps between them, numbered, so that an edit is a few numbers."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar, cast

from curriculum.fields import DiagnosisCode
from workers.program.narrowing import renumbered
from workers.program.plan import Plan
from workers.program.program import Block, Gate, If, Op, Site, While, qubits_of, reads
from workers.simulation.matrices import expand

_Item = TypeVar("_Item")


class Edit(NamedTuple):
    """Drops what is at the places `removed`, and puts operations in before the given places. Both are in order."""

    code: DiagnosisCode
    key: str  # Of the message, should the edited circuit pass.
    site: Site | None  # Where the message points.
    removed: Sequence[int] = ()
    inserted: Sequence[tuple[int, Op]] = ()
    size: tuple[int, ...] = ()  # Of two edits that mend, the smaller is the likelier mistake.
    pointer: str = ""  # For a missing gate, the key of the sentence that places it beside `site`.
    call: Gate | None = None  # For an edit of a definition, its first call.
    also: Sequence[Site] = ()  # Other statements with the same slip.
    parts: Sequence["Edit"] = ()  # For an edit that takes whole mistakes away, one to describe each.
    is_scattered: bool = False  # What is missing does not all go in one place.
    moves_too: bool = False  # The gate that is rewired must also go elsewhere.
    unknown: int = 0  # Which angle of the new gates is still to be found, if one is.
    runs_alone: bool = False  # It changes more than gates, so no batch can try it.

    @property
    def gates(self) -> Sequence[tuple[int, Gate]]:
        """What is put in, by an edit that does not run alone."""
        return cast(Sequence[tuple[int, Gate]], self.inserted)

    @property
    def puts_in_a_rotation(self) -> bool:
        return any(isinstance(op, Gate) and op.params for _, op in self.inserted)

    @property
    def adds_a_rotation(self) -> bool:
        """Whether one of the mistakes that it takes away is a missing rotation."""
        return any(part.puts_in_a_rotation and not part.removed for part in self.parts)


class Piece(NamedTuple):
    """One operation as it is written. A call of a defined gate opens into several places."""

    op: Op
    places: Sequence[int]


@dataclass
class Layout:
    """Each operation has a place once defined gates are opened. So has the end of each block, where `ops` has None.

    The final measurements have the places after those.
    """

    plan: Plan
    boxes: Container[str]
    fences: Container[str]  # The boxes that mark a moment for every qubit, be it an argument or not.
    ops: list[Op | None] = field(default_factory=list)
    blocks: list[list[int]] = field(default_factory=list)  # The places of each block, in order; the top level first.
    pieces: list[list[Piece]] = field(default_factory=list)  # Of each block.
    gates: dict[int, Gate] = field(default_factory=dict)  # Those whose angles depend on no measurement.
    inner: dict[int, list[int]] = field(default_factory=dict)  # The blocks of each condition or loop.

    def __post_init__(self) -> None:
        self._number(self.plan.body)
        self.finals = [Piece(op, [place]) for place, op in enumerate(self.plan.finals, len(self.ops))]
        self.end = len(self.ops) + len(self.finals)

    def _number(self, ops: Sequence[Op]) -> int:
        number, places, pieces = len(self.blocks), list[int](), list[Piece]()
        self.blocks.append(places)
        self.pieces.append(pieces)
        for op in ops:
            first = len(places)
            for leaf in expand(op, self.boxes) if isinstance(op, Gate) else [op]:
                places.append(place := len(self.ops))
                self.ops.append(leaf)
                if isinstance(leaf, Gate) and not reads(leaf):
                    self.gates[place] = leaf
                elif isinstance(leaf, If | While | Block):
                    bodies = [leaf.body, leaf.otherwise] if isinstance(leaf, If) else [leaf.body]
                    self.inner[place] = [self._number(body) for body in bodies]
            if len(places) > first:
                pieces.append(Piece(op, places[first:]))
        places.append(len(self.ops))
        self.ops.append(None)
        return number

    def is_call(self, op: Op) -> bool:
        """Whether it is a gate that the learner defined, and so was opened."""
        return isinstance(op, Gate) and op.name in self.plan.program.definitions and op.name not in self.boxes

    def is_final(self, place: int) -> bool:
        return place >= len(self.ops)

    def checked(self, edit: Edit) -> Edit:
        """The edit, marked if it changes more than gates."""
        gates_in = all(isinstance(op, Gate) and not reads(op) and not self.is_final(at) for at, op in edit.inserted)
        return edit._replace(runs_alone=not (gates_in and all(place in self.gates for place in edit.removed)))

    def rebuilt(self, fill: Callable[[int, Op | None], Iterable[Op]], block: int = 0) -> tuple[Op, ...]:
        """The body with each place's operation replaced by what `fill` gives for it."""
        ops: list[Op] = []
        for place in self.blocks[block]:
            op = self.ops[place]
            if isinstance(op, If | While | Block):
                body, *otherwise = (self.rebuilt(fill, inner) for inner in self.inner[place])
                op = replace(op, body=body, otherwise=otherwise[0]) if isinstance(op, If) else replace(op, body=body)
            ops += fill(place, op)
        return tuple(ops)

    def edited(self, edit: Edit) -> tuple[Op, ...]:
        def fill(place: int, op: Op | None) -> Iterator[Op]:
            yield from (gate for at, gate in edit.inserted if at == place)
            if op and place not in edit.removed:
                yield op

        finals = enumerate([*self.plan.finals, None], len(self.ops))
        return (*self.rebuilt(fill), *(op for place, final in finals for op in fill(place, final)))


def signature(op: Op | None) -> Hashable:
    if isinstance(op, Gate):
        return op.name, op.qubits, op.params, op.controls, op.powers
    return type(op).__name__, qubits_of(op) if op else ()


def gate_name(op: Op) -> str:
    return op.name if isinstance(op, Gate) else ""


def position(op: Op) -> Hashable:
    """The same for all that one statement gives, be it broadcast or in a loop."""
    return op.site.position


def grouped(items: Iterable[_Item], key: Callable[[_Item], Hashable]) -> list[list[_Item]]:
    groups: dict[Hashable, list[_Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def moved_onto(gate: Gate, operands: Sequence[int]) -> Gate:
    if not gate.controls and not gate.body:
        return Gate(gate.name, tuple(operands), gate.params, gate.site, (), gate.powers, gate.body)
    return cast(Gate, renumbered(gate, dict(zip(gate.operands, operands, strict=True))))


def inverted(gate: Gate) -> Gate:
    return replace(gate, powers=gate.powers[:-1] if gate.powers[-1:] == (-1,) else (*gate.powers, -1.0))


def with_angle(gate: Gate, index: int, angle: float) -> Gate:
    params = (*gate.params[:index], angle, *gate.params[index + 1 :])
    return Gate(gate.name, gate.qubits, params, gate.site, gate.controls, gate.powers)
