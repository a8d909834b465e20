"""Names the mistake in a wrong answer, only where it is proved, taking the one that teaches most."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, zip_longest

from curriculum.catalogue import say
from workers.grading.counting import leaves
from workers.grading.diagnosis import algorithms, wiring
from workers.grading.diagnosis.editing.angles import Angles, agreed
from workers.grading.diagnosis.editing.edits import Edits
from workers.grading.diagnosis.editing.layout import Edit, Layout
from workers.grading.diagnosis.editing.scopes import scopes_of
from workers.grading.diagnosis.facts import Facts
from workers.grading.diagnosis.phrasing import qubits_in_words, register_reminder, uncalled_gate, worded
from workers.grading.diagnosis.search import Search
from workers.grading.judge import Judge, Misses
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates, StateRequirement
from workers.program.program import Gate

_MOST_OPERATIONS = 120
_MOST_QUBITS = 10
_MOST_AMPLITUDES = 2**19
_DEFINITIONS_SHARE = 0.8

_Family = Callable[[Edits], Iterator[Edit]]


def name_mistake(judge: Judge, ending: FinalStates, misses: Misses) -> Finding:
    facts = Facts(judge, ending, misses)
    steps = [leaf.op for leaf in islice(leaves(judge.plan.body, judge.cases.boxes), _MOST_OPERATIONS + 1)]
    too_large = judge.program.num_qubits > _MOST_QUBITS or ending.branches.states.size > _MOST_AMPLITUDES
    if too_large or len(steps) > _MOST_OPERATIONS:
        mistake = facts.about_states()
    else:
        has_gates = any(isinstance(op, Gate) and op.name not in judge.cases.boxes for op in steps)
        mistake = _Diagnoser(judge, facts, has_gates).mistake()
    if mistake is None and facts.only_ancillas_miss():
        return Finding("mismatch", say("mistake-ancillas", qubits=qubits_in_words(judge.program, facts.dirty_ancillas)))
    mistake = mistake or Finding("mismatch", say("mistake-mismatch"))
    if facts.dirty_ancillas and mistake.code in ("mismatch", "missing_gate"):
        lead = say("mistake-dirty-ancillas", qubits=qubits_in_words(judge.program, facts.dirty_ancillas))
        return replace(mistake, lead=f"{lead}\n{mistake.lead}".strip())
    return mistake


class _Diagnoser:
    def __init__(self, judge: Judge, facts: Facts, has_gates: bool) -> None:
        self._judge, self._facts, self._has_gates = judge, facts, has_gates
        self._layout = Layout(judge.plan, judge.cases.boxes)
        self._search = Search(judge, self._layout, facts.ending, facts.misses)
        separation = judge.criteria.rules.separation
        fences = {name for name in (judge.error_box, separation and separation.after) if name}
        circuit, *definitions = scopes_of(self._layout, fences)
        self._circuit = Edits(circuit, judge.criteria, self._search.screen)
        self._definitions = [Edits(definition, judge.criteria, None) for definition in definitions]
        self._angles = Angles(self._layout, facts.task_is_exact())

    def mistake(self) -> Finding | None:
        if mistake := self._in_design():
            return mistake
        edit = self._exchange() or self._angle_slip()
        # Negating every angle of a definition may invert it, when the call is what lacks an `inv`.
        modifier = self._first(Edits.wrong_modifier, 0.15) if edit and edit.call else None
        if edit and (modifier is None or modifier.call):
            return self._reordered(edit) if edit.code == "gate_order" else self._worded(edit)
        mistake, fact = self._worded(modifier) or self._in_one_gate(), self._facts.about_states()
        if mistake is None or mistake.code == "missing_gate":
            code, uncalled = mistake.code if mistake else "mismatch", uncalled_gate(self._layout)
            if not self._has_gates:
                # Whichever gate would do, the learner has not started: "one gate away" would send them hunting for it.
                mistake = Finding(code, uncalled or say("mistake-no-gate"))
            elif mistake:
                mistake = replace(mistake, lead=f"{uncalled}\n{mistake.lead}".strip())
            elif not fact and not self._facts.only_ancillas_miss():
                mistake = Finding(code, say("mistake-mismatch"), lead=uncalled or self._register_reminder())
        # The fact teaches most; the edit, if there is one, says where to look.
        if fact and mistake:
            return replace(mistake, code=fact.code, lead=f"{fact.message}\n{mistake.lead}".strip())
        return fact or mistake

    def _reordered(self, edit: Edit) -> Finding:
        """Another order may pass by luck, so a gate too many is named as well."""
        mistake = worded(edit, self._layout)
        if (extra := self._extra) and extra.site:
            other = say("mistake-other-reading", line=extra.site.line, message=worded(extra, self._layout).message)
        else:
            other = self._register_reminder()
        return replace(mistake, message=f"{mistake.message}\n{other}".strip())

    def _register_reminder(self) -> str:
        return "" if self._judge.cases.boxes else register_reminder(self._layout)

    def _in_design(self) -> Finding | None:
        judge, layout, search, misses = self._judge, self._layout, self._search, self._facts.misses
        state = misses[0][0] if len(misses) == 1 and isinstance(misses[0][0], StateRequirement) else None
        return (
            wiring.measured_too_soon(judge, search, self._facts.is_mixture())
            or algorithms.kickback(judge, layout, search)
            or (state and algorithms.correction(judge, search, state))
            or algorithms.iterations(judge, layout, search)
            or wiring.bit_order(judge, layout, search)
        )

    def _exchange(self) -> Edit | None:
        return self._first(Edits.control_target, 0.1) or self._first(Edits.gate_order, 0.25)

    def _angle_slip(self) -> Edit | None:
        mends = filter(self._does_something, self._search.mends(self._angles.slips(), 0.2))
        found = list(islice(mends, 3))
        return agreed(found) if found else None

    def _in_one_gate(self) -> Finding | None:
        return (
            self._worded(self._first(Edits.wrong_qubit, 0.22) or self._extra)
            or wiring.wrong_wire(self._judge, self._layout, self._search)
            or self._worded(self._other_angle() or self._missing_or_wrong())
            or self._worded(self._solved(Edits.any_rotation_instead, 0.4) or self._solved(Edits.any_rotation_more, 1))
        )

    def _missing_or_wrong(self) -> Edit | None:
        """A missing gate is preferred, but the rarer ones must not use up the budget before a wrong one is tried."""
        # A wrong `inv` or `pow` can also be made up for by more calls, which would teach nothing.
        if edit := self._first(Edits.wrong_modifier, 0.15) or self._first(Edits.missing_gate, 0.5):
            return edit
        wrong = self._first(Edits.wrong_gate, 0.5)
        return self._first(Edits.missing_rarer_gate, 0.75) or wrong or self._first(Edits.wrong_gate_and_qubits, 0.7)

    def _other_angle(self) -> Edit | None:
        edit = self._search.mend_with_any_angle(self._angles.unknown(), 0.3)
        return edit and self._angles.as_found(edit)

    @cached_property
    def _extra(self) -> Edit | None:
        return next(self._mends(Edits.extra_gate, 0.3), None)

    def _first(self, family: _Family, share: float) -> Edit | None:
        return next(filter(self._does_something, self._mends(family, share)), None)

    def _mends(self, family: _Family, share: float) -> Iterator[Edit]:
        """In the circuit, then in its definitions, whose edits cost more and are less often the mistake."""
        yield from self._search.mends(family(self._circuit), share)
        yield from self._search.mends(self._in_definitions(family), share * _DEFINITIONS_SHARE)

    def _solved(self, family: _Family, share: float) -> Edit | None:
        return self._search.mend_with_any_angle(chain(family(self._circuit), self._in_definitions(family)), share)

    def _in_definitions(self, family: _Family) -> Iterator[Edit]:
        """Each one's edits in turn, so that a budget cuts every list at its least likely."""
        lists = [map(edits.scope.in_circuit, family(edits)) for edits in self._definitions]
        yield from filter(None, chain.from_iterable(zip_longest(*lists)))

    def _does_something(self, edit: Edit) -> bool:
        """False for an edit that mends only by making idle a gate that should not be there at all."""
        if not (extra := self._extra):
            return True
        unwanted = {self._layout.gates[place].site for place in extra.removed}
        if {*extra.removed} & {*edit.removed}:
            kept = [(place, gate) for place, gate in edit.inserted if gate.site not in unwanted]
        else:
            kept = list(edit.inserted)
        without = edit._replace(removed=sorted({*edit.removed, *extra.removed}), inserted=kept)
        return not self._search.passes(self._layout.edited(without))

    def _worded(self, edit: Edit | None) -> Finding | None:
        return worded(edit, self._layout) if edit else None
