"""The single edits of an answer's gates, by the mistake that each would mend."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, compress, filterfalse, pairwise, permutations, product
from operator import and_, itemgetter

from curriculum.criteria import Criteria
from curriculum.fields import DiagnosisCode
from workers.grading.diagnosis.editing.candidates import COMMON, POWERS, Candidates, Gates
from workers.grading.diagnosis.editing.scopes import Gap, Group, Scope, gate_of, runs, statements
from workers.grading.diagnosis.layout import Edit, Piece, gate_name, inverted, moved_onto, position, signature
from workers.grading.diagnosis.trying.screening import Screen, Span, SpanFilter
from workers.program.program import Gate, qubits_of
from workers.program.standard_gates import STANDARD_GATES
from workers.simulation.matrices import expand

_ROTATION_FAMILIES = (("rx", "ry", "rz", "p"), ("crx", "cry", "crz", "cp"), ("rxx", "ryy", "rzz"))
_BY_WIDTH = {width: [name for name in COMMON if STANDARD_GATES[name].num_qubits == width] for width in (1, 2, 3)}
_LIKELY_NAMES = 3  # Of those that a gate may be taken for.
_CHANGES_OF_BASIS = ("h", "rx", "ry", "sx")
_LONGEST_UNDONE = 4  # Counted in statements.
_FARTHEST_MOVE = 5  # Counted in statements on the same qubits.
_FARTHEST_EXCHANGE = 4  # Counted in statements.


class Edits:
    """Of one scope, in its own places."""

    def __init__(self, scope: Scope, criteria: Criteria, taught: Sequence[str] | None, screen: Screen | None) -> None:
        self.scope, self._candidates, self._screen = scope, Candidates(scope, criteria, taught), screen

    def control_target(self) -> Iterator[Edit]:
        for group, gate in self._alike:
            for control in range(min(control_count(gate), len(gate.operands) - 1)):
                order = list(range(len(gate.operands)))
                order[control], order[-1] = order[-1], order[control]
                yield self._reordering("control_target", "mistake-control-target", group, order)

    def gate_order(self) -> Iterator[Edit]:
        for pieces, end in self.scope.blocks:
            yield from self._repeated_exchanges(pieces, end)
            yield from self._moves(pieces, end)
        for pieces, _ in self.scope.blocks:
            for (first, one), (second, other) in combinations(enumerate(statements(pieces)), 2):
                pair = [*one, *other]
                near = 1 < second - first <= _FARTHEST_EXCHANGE and signature(one[0].op) != signature(other[0].op)
                if near and all(self.scope.is_editable(piece) and not self.scope.is_one_turn(piece) for piece in pair):
                    there, back = self._moving(one, other[0].places[0], 0), self._moving(other, one[0].places[0], 0)
                    inserted, size = [*back.inserted, *there.inserted], (len(pair), second - first)
                    yield there._replace(removed=_places(pair), inserted=inserted, size=size, also=[other[0].op.site])

    def wrong_qubit(self) -> Iterator[Edit]:
        for group in self.scope.groups:
            gates = _gates(group)
            for old in sorted(set.intersection(*(set(gate.operands) for gate in gates))):
                for new in self.scope.qubits:
                    if new != old:
                        other = {old: new, new: old}
                        moved = [moved_onto(each, [other.get(q, q) for q in each.operands]) for each in gates]
                        yield self._replacing("wrong_qubit", "mistake-wrong-qubit", group, moved)
        for group, gate in self._alike:
            if gate.body is not None and 2 < len(gate.operands) <= 4:
                for order in permutations(range(len(gate.operands))):
                    yield self._reordering("wrong_qubit", "mistake-wrong-qubit", group, order)

    def extra_gate(self) -> Iterator[Edit]:
        for group in self.scope.groups:
            key = "mistake-extra-gate" if len({position(piece.op) for piece in group}) == 1 else "mistake-extra-gates"
            yield Edit("extra_gate", key, group[0].op.site, _places(group), (), (len(group), -group[0].places[0]))
        for part in self.scope.parts_of_statements():
            yield Edit("extra_gate", "mistake-extra-qubits", part[0].op.site, _places(part), (), (len(part), 0))

    def not_undone(self) -> Iterator[Edit]:
        """A few statements undone, after the one that follows them or at the end."""
        for pieces, end in self.scope.blocks:
            lines = statements(pieces)
            starts = [line[0].places[0] for line in lines] + [end]
            runs_of_lines = combinations(range(len(lines)), 2)
            for first, stop in (run for run in runs_of_lines if run[1] - run[0] <= _LONGEST_UNDONE):
                done = [piece for line in lines[first:stop] for piece in line]
                alone = all(self.scope.is_editable(piece) and not self.scope.is_one_turn(piece) for piece in done)
                if alone:
                    undoing = [leaf for gate in reversed(_gates(done)) for leaf in self._opened(inverted(gate))]
                    for place in dict.fromkeys([starts[stop + 1], end]):
                        inserted = [(place, leaf) for leaf in undoing]
                        edit = Edit("missing_gate", "mistake-not-undone", done[-1].op.site, (), inserted, (len(done),))
                        since = [piece for line in lines[stop : starts.index(place)] for piece in line]
                        if any(gate.name in _CHANGES_OF_BASIS for gate in undoing) or _turns_the_basis(since, undoing):
                            # A superposition is not a passing step, and in another basis a gate undoes nothing.
                            key = "mistake-missing-gate" if len(runs(done)) == 1 else "mistake-missing-steps"
                            site = lines[starts.index(place) - 1][-1].op.site
                            edit = edit._replace(key=key, site=site, pointer="mistake-after")
                        yield edit

    def missing_gate(self) -> Iterator[Edit]:
        yield from self._missing([*self._candidates.likely_layers, *([gate] for gate in self._candidates.likely)])

    def missing_among(self, gates: Gates) -> Iterator[Edit]:
        yield from self._missing([[gate] for gate in gates])

    def missing_rarer_gate(self) -> Iterator[Edit]:
        yield from self._missing([*self._candidates.other_layers, *([gate] for gate in self._candidates.others)])

    def wrong_modifier(self) -> Iterator[Edit]:
        for group, gate in self._alike:
            if gate.body is not None or gate.powers:
                size = 0 if self.scope.layout.is_call(gate) else 1
                yield self._replacing("wrong_gate", "mistake-inverse", group, [*map(inverted, _gates(group))], size)
            elif gate.name in ("s", "sdg", "t", "tdg", "sx"):
                yield self._replacing("wrong_gate", "mistake-angle-sign", group, [*map(inverted, _gates(group))], 1)
            if gate.controls:
                yield from self._other_controls_and_powers(group, gate)

    def too_few_controls(self) -> Iterator[Edit]:
        for group, gate in self._alike:
            used = {qubit for each in _gates(group) for qubit in each.operands}
            free = sorted(set(self.scope.qubits) - used) if control_count(gate) else []
            for value, qubit in product((True, False), free):
                gates = [replace(each, controls=((qubit, value), *each.controls)) for each in _gates(group)]
                yield self._replacing("wrong_gate", "mistake-too-few-controls", group, gates)

    def wrong_gate(self) -> Iterator[Edit]:
        return self._renamed(range(_LIKELY_NAMES))

    def wrong_rarer_gate(self) -> Iterator[Edit]:
        return self._renamed(range(_LIKELY_NAMES, len(COMMON)))

    def _renamed(self, ranks: range) -> Iterator[Edit]:
        # The likeliest name for every group, before the next.
        for rank in ranks:
            for (group, _), names in zip(self._alike, self._other_names, strict=True):
                for name in names[rank : rank + 1]:
                    gates = [
                        Gate(name, each.qubits, () if name in COMMON else each.params, each.site, each.controls)
                        for each in _gates(group)
                    ]
                    yield self._replacing("wrong_gate", "mistake-wrong-gate", group, gates)

    def wrong_gate_and_qubits(self) -> Iterator[Edit]:
        pieces = list(filterfalse(self.scope.is_one_turn, self.scope.editable))
        may_fit = self._span_filter([(piece.places[0], piece.places[-1] + 1) for piece in pieces])
        for candidate in self._candidates.likely + self._candidates.others:
            near = [_may_stand_for(gate_of(piece), candidate) for piece in pieces]
            if may_fit and any(near):
                near = list(map(and_, near, may_fit(list(self._opened(candidate)))))
            for piece in compress(pieces, near):
                yield self._replacing("wrong_gate", "mistake-wrong-gate", (piece,), [candidate], size=2)

    # In the two below, the gates put in have an angle that is still to be found.

    def any_rotation_instead(self) -> Iterator[Edit]:
        for group, gate in self._alike:
            qubits = [qubit for each in _gates(group) for qubit in each.operands]
            for gates in self._candidates.rotations if gate.body is None else ():
                if (
                    len(gates) == len(group)
                    and gates[0].name != gate.name
                    and qubits == [q for g in gates for q in g.qubits]
                ):
                    yield self._replacing("wrong_gate", "mistake-wrong-gate", group, gates)

    def any_rotation_more(self) -> Iterator[Edit]:
        yield from self._inserting(self._candidates.rotations, [gap for gap in self.scope.gaps if len(gap.places) == 1])

    def _missing(self, candidates: Sequence[Gates]) -> Iterator[Edit]:
        single = [gap for gap in self.scope.gaps if len(gap.places) == 1]
        may_fit = self._span_filter([(gap.places[0], gap.places[0]) for gap in single])
        unscreened = [gap for gap in self.scope.gaps if not may_fit or len(gap.places) > 1]
        for gates in candidates:
            hopeful = may_fit([leaf for gate in gates for leaf in self._opened(gate)]) if may_fit else []
            yield from self._inserting([gates], [*compress(single, hopeful), *unscreened])

    def _span_filter(self, spans: Sequence[Span]) -> SpanFilter | None:
        return self._screen.over(spans) if self._screen else None

    def _other_controls_and_powers(self, group: Group, gate: Gate) -> Iterator[Edit]:
        """A control that waits for the other value, or another power of a box."""
        for index in range(len(gate.controls)) if len({each.controls for each in _gates(group)}) == 1 else ():
            controls = tuple((qubit, value != (at == index)) for at, (qubit, value) in enumerate(gate.controls))
            gates = [replace(each, controls=controls) for each in _gates(group)]
            yield self._replacing("wrong_gate", "mistake-control-value", group, gates)
        for power in POWERS if gate.body is not None and len(group) == 1 else ():
            yield self._replacing("wrong_gate", "mistake-power", group, [replace(gate, powers=(power,))])

    def _repeated_exchanges(self, pieces: Group, end: int) -> Iterator[Edit]:
        """Two statements in a loop, or in a passage that was copied, change places every time."""
        twins: dict[Hashable, list[Edit]] = {}
        units = [run for line in statements(pieces) for run in runs(line)]
        following = [unit[0].places[0] for unit in units[2:]] + [end]
        for (first, second), to in zip(pairwise(units), following, strict=False):
            if all(map(self.scope.is_editable, first)):
                exchange = self._moving(first, to, len(second))
                for key in (position, signature):
                    twins.setdefault((key(first[0].op), key(second[0].op)), []).append(exchange)
        for edits in twins.values():
            if len(edits) > 1:
                inserted = sorted((pair for edit in edits for pair in edit.inserted), key=itemgetter(0))
                removed = [place for edit in edits for place in edit.removed]
                yield edits[0]._replace(removed=removed, inserted=inserted, size=(len(removed), 0))

    def _moves(self, pieces: Group, end: int) -> Iterator[Edit]:
        """A gate or a layer carried past one statement on its qubits, or more; the nearest first."""
        scope, lines = self.scope, statements(pieces)
        starts = [line[0].places[0] for line in lines] + [end]
        touched = [frozenset[int]().union(*map(scope.touched, line)) for line in lines]
        units = {(unit[0].places[0], len(unit)): unit for unit in lines + runs(pieces)}
        moves = []
        for unit in units.values():
            if all(map(scope.is_editable, unit)) and not all(map(scope.is_one_turn, unit)):
                qubits = frozenset[int]().union(*map(scope.touched, unit))
                met = [at for at in range(len(lines)) if not qubits.isdisjoint(touched[at])]
                later = [starts[at + 1] for at in met if starts[at] > unit[-1].places[0]]
                earlier = [starts[at] for at in reversed(met) if starts[at + 1] <= unit[0].places[0]]
                for side in (later, earlier):
                    moves += [(distance, unit, to) for distance, to in enumerate(side[:_FARTHEST_MOVE], 1)]
        return (self._moving(unit, to, distance) for distance, unit, to in sorted(moves, key=itemgetter(0)))

    def _inserting(self, candidates: Iterable[Gates], gaps: Sequence[Gap]) -> Iterator[Edit]:
        for gates in candidates if gaps else ():
            key = "mistake-missing-gate" if len(gates) == 1 else "mistake-missing-layer"
            qubits = {qubit for gate in gates for qubit in gate.operands}
            leaves = [leaf for gate in gates for leaf in self._opened(gate)]
            for places, next_qubits, site, pointer, is_scattered in gaps:
                # Before an operation on other qubits, it would be the same circuit as after it.
                is_new = next_qubits is None or not qubits.isdisjoint(next_qubits)
                if is_new and not any(self.scope.would_cancel(gate, places[0]) for gate in gates):
                    inserted = [(place, leaf) for place in places for leaf in leaves]
                    size = len(gates), len(places), -places[0]
                    yield Edit("missing_gate", key, site, (), inserted, size, pointer, is_scattered=is_scattered)

    @cached_property
    def _other_names(self) -> list[list[str]]:
        """For each group of one kind of gate, those that take the same qubits."""
        found = []
        for _, gate in self._alike:
            family = next((names for names in _ROTATION_FAMILIES if gate.name in names and gate.body is None), ())
            names = (*family, *_BY_WIDTH.get(len(gate.qubits), ()))
            found.append([name for name in names if name != gate.name and self._candidates.is_known(name)])
        return found

    @cached_property
    def _alike(self) -> list[tuple[Group, Gate]]:
        """The groups of one kind of gate, each with its first."""
        return [
            (group, gate_of(group[0]))
            for group in self.scope.groups
            if len({(gate.name, len(gate.operands)) for gate in _gates(group)}) == 1
        ]

    def _opened(self, gate: Gate) -> Iterable[Gate]:
        return (gate,) if gate.body is None else expand(gate, self.scope.layout.boxes)

    def _moving(self, unit: Group, to: int, distance: int) -> Edit:
        inserted = [(to, leaf) for piece in unit for leaf in self._opened(gate_of(piece))]
        first, *others = (piece.op.site for piece in unit)
        return Edit(
            "gate_order", "mistake-gate-order", first, _places(unit), inserted, (len(unit), distance), also=others
        )

    def _reordering(self, code: DiagnosisCode, key: str, group: Group, order: Sequence[int]) -> Edit:
        gates = [moved_onto(gate, [gate.operands[index] for index in order]) for gate in _gates(group)]
        return self._replacing(code, key, group, gates)

    def _replacing(self, code: DiagnosisCode, key: str, group: Group, gates: Gates, size: int = 1) -> Edit:
        pairs = zip(group, gates, strict=True)
        inserted = [(piece.places[0], leaf) for piece, gate in pairs for leaf in self._opened(gate)]
        first, *others = (piece.op.site for piece in group)
        return Edit(code, key, first, _places(group), inserted, (len(group), size), also=others)


def _turns_the_basis(pieces: Group, gates: Gates) -> bool:
    """Of one of the qubits of these gates, without turning it back."""
    turned = Counter(qubits_of(piece.op) for piece in pieces if gate_name(piece.op) in _CHANGES_OF_BASIS)
    return any(turned[qubit,] % 2 for gate in gates for qubit in gate.operands)


def _may_stand_for(written: Gate, meant: Gate) -> bool:
    """On the same qubits, or with the same target and other controls. Else it is another idea, not another gate."""
    old, new = {*written.operands}, {*meant.operands}
    if old == new:
        return len(new) > 1
    return (old < new or new < old) and written.operands[-1] == meant.operands[-1]


def _gates(group: Iterable[Piece]) -> list[Gate]:
    return [gate_of(piece) for piece in group]


def _places(group: Group) -> Sequence[int]:
    return group[0].places if len(group) == 1 else [place for piece in group for place in piece.places]


def control_count(gate: Gate) -> int:
    standard = STANDARD_GATES.get(gate.name) if gate.body is None else None
    return len(gate.controls) + (standard.num_ctrl_qubits if standard else 0)
