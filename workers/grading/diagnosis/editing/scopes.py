"""The parts of an answer that a learner edits: the circuit itself, and the definition of each gate that it calls."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby, pairwise
from operator import itemgetter
from typing import NamedTuple, cast

from workers.grading.diagnosis.layout import (
    Edit,
    Layout,
    Piece,
    gate_name,
    grouped,
    inverted,
    moved_onto,
    position,
    signature,
)
from workers.program.program import Gate, Site, nested, qubits_of, reads
from workers.simulation.matrices import expand, whole_power

Group = Sequence[Piece]

_OWN_INVERSES = ("h", "x", "y", "z", "cx", "cz", "ch", "swap", "ccx", "ccz")


class Gap(NamedTuple):
    """Where a gate may be missing: one place, or all those that one line or one repeated passage stands for."""

    places: Sequence[int]
    next_qubits: frozenset[int] | None  # Of what follows a single place, if anything does.
    site: Site | None
    pointer: str
    is_scattered: bool = False  # Its places are not all turns of one loop.


class Scope:
    """The circuit itself, where a call of a defined gate is one piece."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.qubits: Sequence[int] = range(layout.plan.program.num_qubits)
        # Each block's pieces, and the place of its end.
        self.blocks = [(pieces, places[-1]) for pieces, places in zip(layout.pieces, layout.blocks, strict=True)]

    def in_circuit(self, edit: Edit) -> Edit:
        """An edit of this scope, in the places of the layout."""
        return edit

    def is_editable(self, piece: Piece) -> bool:
        op = piece.op
        return isinstance(op, Gate) and bool(op.operands) and op.name not in self.layout.fences and not reads(op)

    def touched(self, piece: Piece) -> frozenset[int]:
        if gate_name(piece.op) in self.layout.fences:
            return frozenset(self.qubits)
        return frozenset(qubit for op in nested([piece.op]) for qubit in qubits_of(op))

    @cached_property
    def editable(self) -> list[Piece]:
        found = (piece for pieces, _ in self.blocks for piece in pieces if self.is_editable(piece))
        return sorted(found, key=_first_place)

    def is_one_turn(self, piece: Piece) -> bool:
        """Whether a loop repeats it as it is, so that no edit of the text changes it alone."""
        return piece.places[0] in self._repeated

    def would_cancel(self, gate: Gate, place: int) -> bool:
        """Whether a gate put there only undoes its neighbour, which is then one too many."""
        if gate.name not in _OWN_INVERSES:
            return False
        return any(self._is_clear(gate, min(at + 1, place), max(at, place)) for at in self._places[signature(gate)])

    def _is_clear(self, gate: Gate, start: int, stop: int) -> bool:
        between = (piece for pieces, _ in self.blocks for piece in pieces if start <= piece.places[0] < stop)
        return all(self.touched(piece).isdisjoint(gate.operands) for piece in between)

    @cached_property
    def _places(self) -> dict[Hashable, list[int]]:
        found = defaultdict(list)
        for piece in self.editable:
            found[signature(piece.op)].append(piece.places[0])
        return found

    @cached_property
    def groups(self) -> list[Group]:
        """Whole statements that one slip may have spoilt together: one alone, a layer, or look-alikes."""
        layers = [run for pieces, _ in self.blocks for run in runs(pieces) if all(map(self.is_editable, run))]
        before = {after.places[0]: signature(piece.op) for piece, after in pairwise(self.editable)}

        def company(run: list[Piece]) -> Hashable:
            return tuple(signature(piece.op) for piece in run), before.get(run[0].places[0])

        whole = grouped(self.editable, lambda piece: position(piece.op))
        found = whole + [layer for layer in layers if not self.is_one_turn(layer[0])]
        found += grouped(self.editable, lambda piece: signature(piece.op))
        found += grouped(self.editable, lambda piece: gate_of(piece).name)
        # Gates of one kind that fan in to a qubit, or out of it.
        found += grouped(self.editable, lambda piece: (gate_of(piece).name, qubits_of(piece.op)[-1]))
        found += grouped(self.editable, lambda piece: (gate_of(piece).name, qubits_of(piece.op)[0]))
        # The same layer after the same gate, in rounds that were copied by hand.
        found += [sorted(chain(*twins), key=_first_place) for twins in grouped(layers, company)]
        sizes = {position(pieces[0].op): len(pieces) for pieces in whole}
        found = [each for each in found if len(each) == sum(map(sizes.__getitem__, {position(op) for op, _ in each}))]
        return list({tuple(map(_first_place, group)): group for group in found}.values())

    def parts_of_statements(self) -> Iterator[Group]:
        """Of a statement on several qubits, or of all its copies: its part on one, all but one, the first or last."""
        alone = grouped(self.editable, lambda piece: position(piece.op))
        copied = [each for each in grouped(self.editable, lambda piece: piece.op.site.text) if each not in alone]
        for pieces in alone + copied:
            parts = grouped(pieces, lambda piece: qubits_of(piece.op))
            choices = [[part] for part in parts if len(parts) > 1]
            choices += [[each for each in parts if each is not part] for part in parts if len(parts) > 2]
            choices += [side for cut in range(2, len(parts) - 1) for side in (parts[:cut], parts[cut:])]
            yield from (sorted(chain(*choice), key=_first_place) for choice in choices)

    @cached_property
    def gaps(self) -> list[Gap]:
        single: list[Gap] = []
        twins: dict[Hashable, list[Gap]] = {}
        for number, (pieces, end) in enumerate(self.blocks):
            units = statements(pieces)
            for before, after in zip([None, *units], [*units, None], strict=True) if pieces or not number else ():
                gap = self._gap(before, after, end)
                if not (before and after and self.is_one_turn(before[-1]) and self.is_one_turn(after[0])):
                    single.append(gap)
                last, following = before and before[-1].op, after and after[0].op
                in_a_layer = before and after and _layer_kind(before[-1]) == (_layer_kind(after[0]) or "none")
                keys: list[Hashable] = [] if in_a_layer else [(signature(last or None), signature(following or None))]
                keys += [(side, position(op), signature(op)) for side, op in enumerate((last, following)) if op]
                for key in keys:
                    twins.setdefault(key, []).append(gap)
        repeated = {tuple(sorted(gap.places[0] for gap in gaps)): gaps for gaps in twins.values() if len(gaps) > 1}
        for places, (first, *others) in repeated.items():
            alike = all(gap.next_qubits == first.next_qubits for gap in others)
            next_qubits = first.next_qubits if alike else None
            is_scattered = any(gap.site != first.site for gap in others)
            single.append(first._replace(places=places, next_qubits=next_qubits, is_scattered=is_scattered))
        return single

    @cached_property
    def _repeated(self) -> set[int]:
        turns = grouped(self.editable, lambda piece: (position(piece.op), signature(piece.op)))
        return {piece.places[0] for alike in turns if len(alike) > 1 for piece in alike}

    def _gap(self, before: Group | None, after: Group | None, end: int) -> Gap:
        places = [after[0].places[0] if after else end]
        next_qubits = frozenset[int]().union(*map(self.touched, after)) if after else None
        if before:
            return Gap(places, next_qubits, before[-1].op.site, "mistake-after")
        following = after[0].op if after else next(iter(self.layout.plan.finals), None)
        return Gap(places, next_qubits, following.site if following else None, "mistake-before")


class Definition(Scope):
    """The body of a defined gate, on the qubits of its first call. What is changed there changes in every call."""

    def __init__(self, layout: Layout, calls: Group) -> None:
        super().__init__(layout)
        self._calls, self._first = calls, gate_of(calls[0])
        self._backwards = [(whole_power(gate_of(call)) or 0) < 0 for call in calls]
        body = list(expand(replace(self._first, controls=(), powers=()), layout.boxes))
        self.qubits = self._first.qubits
        self.blocks = [([Piece(gate, [place]) for place, gate in enumerate(body)], len(body))]
        self._copies: dict[Hashable, Gate] = {}

    def in_circuit(self, edit: Edit) -> Edit:
        removed: list[int] = []
        inserted: list[tuple[int, Gate]] = []
        length = self.blocks[0][1]
        for number, ((_, places), backwards) in enumerate(zip(self._calls, self._backwards, strict=True)):
            gates = [(at, self._copy(gate, number, backwards)) for at, gate in edit.gates]
            for start in places[::length]:
                removed += [start + (length - 1 - at if backwards else at) for at in edit.removed]
                if backwards:
                    inserted += [(start + length - at, gate) for at, gate in reversed(gates)]
                else:
                    inserted += [(start + at, gate) for at, gate in gates]
        inserted.sort(key=itemgetter(0))
        return edit._replace(removed=sorted(removed), inserted=inserted, call=self._first)

    def _copy(self, gate: Gate, number: int, backwards: bool) -> Gate:
        key = signature(gate), number
        if key not in self._copies:
            call = gate_of(self._calls[number])
            copy = moved_onto(gate, [call.qubits[self.qubits.index(qubit)] for qubit in gate.operands])
            copy = replace(copy, controls=call.controls + copy.controls) if call.controls else copy
            self._copies[key] = inverted(copy) if backwards else copy
        return self._copies[key]


def scopes_of(layout: Layout) -> Iterator[Scope]:
    yield (circuit := Scope(layout))
    calls = [piece for piece in circuit.editable if layout.is_call(piece.op) and whole_power(gate_of(piece))]
    for alike in grouped(calls, lambda piece: (gate_of(piece).name, gate_of(piece).params)):
        yield Definition(layout, alike)


def gate_of(piece: Piece) -> Gate:
    return cast(Gate, piece.op)


def statements(pieces: Group) -> list[list[Piece]]:
    """A block cut where a line could be put in: not inside a broadcast."""
    return [list(alike) for _, alike in groupby(pieces, lambda piece: position(piece.op))]


def runs(pieces: Group) -> list[list[Piece]]:
    """A block cut into layers (one one-qubit gate on several qubits) and single pieces."""
    found: list[list[Piece]] = []
    for kind, alike in groupby(pieces, _layer_kind):
        found.append([])
        for piece in alike:
            if found[-1] and (not kind or any(qubits_of(other.op) == qubits_of(piece.op) for other in found[-1])):
                found.append([])
            found[-1].append(piece)
    return found


def _first_place(piece: Piece) -> int:
    return piece.places[0]


def _layer_kind(piece: Piece) -> Hashable:
    op = piece.op
    return (op.name, op.params, op.powers) if isinstance(op, Gate) and len(op.operands) == 1 else None
