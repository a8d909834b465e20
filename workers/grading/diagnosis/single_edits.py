"""Looks for one edit of a given kind that mends an answer, whatever its plan."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice, zip_longest

from curriculum.criteria import Criteria
from workers.grading.diagnosis.editing.angles import Angles, agreed
from workers.grading.diagnosis.editing.edits import Edits
from workers.grading.diagnosis.editing.scopes import scopes_of
from workers.grading.diagnosis.layout import Edit, Layout, signature
from workers.grading.diagnosis.trying.search import Search
from workers.program.program import Gate, Site

Family = Callable[[Edits], Iterator[Edit]]

_DEFINITIONS_SHARE = 0.8


class SingleEdits:
    """Each `share` is the part of the budget left that a search may spend."""

    def __init__(
        self, criteria: Criteria, layout: Layout, search: Search, taught: Sequence[str] | None, given: Container[Site]
    ) -> None:
        self._layout, self._search, self._given = layout, search, given
        circuit, *definitions = scopes_of(layout)
        self._circuit = Edits(circuit, criteria, taught, search.screen)
        self._definitions = [Edits(each, criteria, taught, None) for each in definitions]
        self._angles = Angles(layout, _is_exact(criteria))

    def mends(self, edits: Iterable[Edit], share: float) -> Iterator[Edit]:
        return self._search.mends(self._of_the_learner(edits), share)

    def missing_among(self, gates: Sequence[Gate]) -> Edit | None:
        return next(self.mends(self._circuit.missing_among(gates), 0.15), None)

    def left_useless(self, repair: Edit) -> Edit | None:
        """The learner's other gates, on the qubits of those that a repair puts in, that it leaves needless."""
        if repair.runs_alone:
            return None
        kept = [gate for place, gate in self._layout.gates.items() if place not in repair.removed]
        copies = Counter(map(signature, [*kept, *(gate for _, gate in repair.gates)]))
        qubits = {qubit for _, gate in repair.gates for qubit in gate.operands}

        def is_near(edit: Edit) -> bool:
            gates = [self._layout.gates[place] for place in edit.removed]
            # One half of a pair, such as X before and after a gate, is often needless by luck.
            is_half = all(copies[signature(gate)] > 1 for gate in gates)
            # So is a power of a box that happens to do nothing.
            is_other = {*edit.removed}.isdisjoint(repair.removed) and all(gate.body is None for gate in gates)
            return is_other and not is_half and any(not qubits.isdisjoint(gate.operands) for gate in gates)

        def with_repair(edit: Edit) -> Edit:
            return edit._replace(removed=sorted([*edit.removed, *repair.removed]), inserted=repair.inserted)

        whole = (edit for edit in self._circuit.extra_gate() if edit.key != "mistake-extra-qubits")
        found = next(self.mends(map(with_repair, filter(is_near, whole)), 0.2), None)
        return found and found._replace(removed=[place for place in found.removed if place not in repair.removed])

    def angle_slip(self) -> Edit | None:
        mends = filter(self._does_something, self.mends(self._angles.slips(), 0.2))
        found = list(islice(mends, 3))
        return agreed(found) if found else None

    def other_angle(self) -> Edit | None:
        edit = self._search.mend_with_any_angle(self._of_the_learner(self._angles.unknown()), 0.3)
        return edit and self._angles.as_found(edit)

    @cached_property
    def extra(self) -> Edit | None:
        return next(self._in_every_scope(Edits.extra_gate, 0.3), None)

    def first(self, family: Family, share: float) -> Edit | None:
        return next(filter(self._does_something, self._in_every_scope(family, share)), None)

    def _in_every_scope(self, family: Family, share: float) -> Iterator[Edit]:
        """In the circuit, then in its definitions, whose edits cost more and are less often the mistake."""
        yield from self.mends(family(self._circuit), share)
        yield from self.mends(self._in_definitions(family), share * _DEFINITIONS_SHARE)

    def solved(self, family: Family, share: float) -> Edit | None:
        edits = chain(family(self._circuit), self._in_definitions(family))
        return self._search.mend_with_any_angle(self._of_the_learner(edits), share)

    def _in_definitions(self, family: Family) -> Iterator[Edit]:
        """Each one's edits in turn, so that a budget cuts every list at its least likely."""
        lists = [map(edits.scope.in_circuit, family(edits)) for edits in self._definitions]
        yield from filter(None, chain.from_iterable(zip_longest(*lists)))

    def _of_the_learner(self, edits: Iterable[Edit]) -> Iterator[Edit]:
        """Those that leave alone what the starter gave."""
        return (edit for edit in edits if edit.site not in self._given or not (edit.removed or edit.call))

    def _does_something(self, edit: Edit) -> bool:
        """False for an edit that mends only by making idle a gate that should not be there at all."""
        if not (extra := self.extra):
            return True
        unwanted = {self._layout.gates[place].site for place in extra.removed}
        if {*extra.removed} & {*edit.removed}:
            kept = [(place, gate) for place, gate in edit.inserted if gate.site not in unwanted]
        else:
            kept = list(edit.inserted)
        without = edit._replace(removed=sorted({*edit.removed, *extra.removed}), inserted=kept)
        return not self._search.passes(self._layout.edited(without))


def _is_exact(criteria: Criteria) -> bool:
    """False where the task is to pass a threshold."""
    return not any(
        checks.expectations or (checks.accepted_outcomes and checks.accepted_outcomes.min_probability < 1)
        for checks in criteria.all_checks()
    )
