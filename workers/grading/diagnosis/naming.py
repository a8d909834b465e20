"""Names the mistake in a wrong answer, only where a repair proves it, taking the likeliest one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, zip_longest

from curriculum.catalogue import say
from curriculum.context import GradingContext
from workers.grading.counting import leaves
from workers.grading.diagnosis import algorithms, doubt, wiring
from workers.grading.diagnosis.editing.angles import Angles, agreed
from workers.grading.diagnosis.editing.differences import NOT_UNDONE, WRONG
from workers.grading.diagnosis.editing.edits import Edits
from workers.grading.diagnosis.editing.repairs import SLIP, rank
from workers.grading.diagnosis.editing.scopes import scopes_of
from workers.grading.diagnosis.facts import Facts
from workers.grading.diagnosis.layout import Edit, Layout, signature
from workers.grading.diagnosis.phrasing import (
    alternative,
    qubits_in_words,
    register_reminder,
    uncalled_gate,
    worded,
    worded_in_part,
)
from workers.grading.diagnosis.references import References
from workers.grading.diagnosis.search import Search
from workers.grading.judge import Judge, Misses
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates, StateRequirement
from workers.program.program import If

_MOST_OPERATIONS = 120
_MOST_QUBITS = 10
_MOST_AMPLITUDES = 2**19
_DEFINITIONS_SHARE = 0.8
_PHASE_GATES = ("z", "s", "sdg", "t", "tdg", "p", "rz")

# The codes that teach less than a fact about the final state.
_YIELDING_TO_FACTS = ("wrong_qubit", "extra_gate", "missing_gate", "wrong_gate", "mismatch")

_Family = Callable[[Edits], Iterator[Edit]]


def name_mistake(judge: Judge, final: FinalStates, misses: Misses, context: GradingContext) -> Finding:
    facts = Facts(judge, final, misses)
    operations = len(list(islice(leaves(judge.plan.body, judge.cases.boxes), _MOST_OPERATIONS + 1)))
    too_large = judge.program.num_qubits > _MOST_QUBITS or final.branches.states.size > _MOST_AMPLITUDES
    if too_large or operations > _MOST_OPERATIONS:
        finding = facts.about_states()
    else:
        finding = _Diagnoser(judge, facts, context).finding()
    dirty = qubits_in_words(judge.program, facts.dirty_ancillas) if facts.dirty_ancillas else ""
    if finding is None and facts.only_ancillas_miss():
        return Finding("missing_gate", say("mistake-ancillas", qubits=dirty))
    finding = finding or Finding("mismatch", say("mistake-mismatch"))
    if dirty and finding.code in ("mismatch", "missing_gate"):
        return finding.led_by(say("mistake-dirty-ancillas", qubits=dirty))
    return finding


class _Diagnoser:
    def __init__(self, judge: Judge, facts: Facts, context: GradingContext) -> None:
        self._judge, self._facts = judge, facts
        self._layout = Layout(judge.plan, judge.cases.boxes)
        self._search = Search(judge, self._layout, facts.ending, facts.misses)
        separation = judge.criteria.rules.separation
        fences = {name for name in (judge.error_box, separation and separation.after) if name}
        context = context.having_seen({gate.name for gate in self._layout.gates.values()})
        self._references = References(judge, self._layout, fences, context)
        circuit, *definitions = scopes_of(self._layout, fences)
        self._circuit = Edits(circuit, judge.criteria, context.taught, self._search.screen)
        self._definitions = [Edits(each, judge.criteria, context.taught, None) for each in definitions]
        self._angles = Angles(self._layout, facts.task_is_exact())

    def finding(self) -> Finding | None:
        finding = self._in_design() or self._in_gates()
        if finding and finding.code in _YIELDING_TO_FACTS:
            finding = self._beside_facts(finding)
        finding = finding or self._facts.about_states()
        return finding and finding.sparing(self._references.given)

    def _in_design(self) -> Finding | None:
        judge, layout, search = self._judge, self._layout, self._search
        return (
            wiring.measured_too_soon(judge, search, self._references, self._facts.is_mixture())
            or algorithms.kickback(judge, layout, search)
            or self._correction()
            or algorithms.iterations(judge, layout, search)
            or self._bit_order()
        )

    def _correction(self) -> Finding | None:
        """Other corrections can make up for a slip in the gates above them, and are then not at fault."""
        (requirement, _), *others = self._facts.misses
        if others or not isinstance(requirement, StateRequirement):
            return None
        finding = algorithms.correction(self._judge, self._search, requirement)
        parts = self._repair.parts if finding and self._repair else ()
        if not finding or not all(map(self._is_about_corrections, parts)):
            return None
        # Some `if` lines may be right: only those that the repair changes are blamed.
        blamed = [site for part in parts if part.removed for site in (part.site, *part.also) if site]
        return replace(finding, site=blamed[0], also=tuple(blamed[1:])) if blamed else finding

    def _bit_order(self) -> Finding | None:
        """A mirror image is right by luck where it only turns one gate round, or moves one of two like gates."""
        finding = wiring.bit_order(self._judge, self._layout, self._search)
        repair = self._repair if finding else None
        if repair and [part.code for part in repair.parts] == ["control_target"] and not repair.parts[0].also:
            return None
        if repair and [part.code for part in repair.parts] == ["wrong_qubit"] and len(repair.gates) == 1:
            ((_, wanted),) = repair.gates
            if any(signature(gate) == signature(wanted) for gate in self._layout.gates.values()):
                return None
        return finding

    def _is_about_corrections(self, edit: Edit) -> bool:
        top_level = {*self._layout.blocks[0], *range(len(self._layout.ops), self._layout.end)}
        conditional = any(isinstance(op, If) for _, op in edit.inserted)
        about_bits = edit.key in ("mistake-missing-measurement", "mistake-wrong-reading")
        return conditional or (about_bits and not self._judge.bits) or not top_level.issuperset(edit.removed)

    def _in_gates(self) -> Finding | None:
        """From the likeliest reading to the least: what takes a mistake away comes before what adds gates."""
        if not self._references.has_own_gates:
            # Whichever gate would do, the learner has not started: "a gate is missing" would send them hunting.
            return Finding("missing_gate", uncalled_gate(self._layout) or say("mistake-no-gate"))
        repair = self._repair
        if repair and rank(repair).weight == SLIP:
            return self._one_slip(repair)
        if finding := self._worded(wiring.reused_wire(self._layout, self._search)) or self._taking_away():
            other = self._worded(repair) if repair and repair.removed and len(repair.parts) == 1 else None
            return other if other and 0 < len(other.also) < len(finding.also) else finding
        lacking = self._circuit.missing_among(self._references.lacking_gates())
        edit = self._first(Edits.not_undone, 0.15) or next(self._search.mends(lacking, 0.15), None)
        if repair and not edit and rank(repair).weight >= 2 * SLIP:
            edit = self._first(Edits.missing_gate, 0.5)  # One gate that is enough is the simpler story.
        if repair and not edit and (finding := self._as_far_as_sure(repair)):
            return finding
        if not repair:
            edit = edit or self._adding()
        if edit or self._facts.only_ancillas_miss():
            return self._worded(edit and (self._idle_instead(edit) or edit))
        return Finding("mismatch", say("mistake-mismatch"), lead=self._register_reminder())

    def _one_slip(self, repair: Edit) -> Finding:
        edit = self._as_an_angle(repair) or self._simpler_than(repair) or self._idle_instead(repair) or repair
        finding = self._finding(edit)
        if finding.code == "gate_order":
            return finding.followed_by(self._register_reminder())
        turned = self._first(Edits.control_target, 0.2) if finding.code == "wrong_qubit" else None
        if not turned or len({*turned.also}) > len(finding.also):
            return finding
        if turned.site == finding.site:
            return self._finding(turned)
        # Either line could be the one at fault. A slip from the usual answer is the likelier.
        first, second = (repair, turned) if rank(repair).solution == 0 else (turned, repair)
        return self._either(first, second)

    def _as_far_as_sure(self, repair: Edit) -> Finding | None:
        if doubt.is_far_fetched(repair):
            plainer = (
                each
                for each in self._repairs
                if rank(each).weight == rank(repair).weight and not doubt.is_far_fetched(each)
            )
            repair = next(self._search.mends(plainer, 0.3), repair)
        rivals = (other for other in self._repairs if doubt.is_rival(other, repair))
        parts = doubt.sure_parts(repair, next(self._search.mends(rivals, 0.3), None))
        if len(parts) == len(repair.parts):
            return self._finding(repair)
        return worded_in_part(parts[0], self._layout, self._references.given) if parts else None

    def _as_an_angle(self, repair: Edit) -> Edit | None:
        """Other angles than the known answer's may do, and tell what the slip was."""
        gates = [self._layout.gates.get(place) for place in repair.removed]
        if not gates or not all(gate and gate.params for gate in gates) or repair.parts[0].code == "extra_gate":
            return None
        edit = self._angle_slip() or (self._other_angle() if repair.parts[0].code == "wrong_gate" else None)
        return edit if edit and edit.removed == repair.removed else None

    def _simpler_than(self, repair: Edit) -> Edit | None:
        """Gates that differ from the known answer's may be the learner's own way, with one slip in it."""
        (slip,) = repair.parts
        if slip.code == "missing_gate":
            return self._rather_than_missing(repair)
        if slip.code not in ("wrong_qubit", "wrong_gate"):
            return None
        families: list[_Family] = [Edits.control_target] if slip.also else []
        families += [Edits.gate_order] if slip.also or slip.key == WRONG[1] else []
        families += [Edits.not_undone] if rank(repair).distance > 1 or slip.code == "wrong_qubit" else []
        edits = (self._first(family, 0.2) for family in families)
        return next((edit for edit in edits if edit and len({*edit.also}) <= len({*slip.also})), None)

    def _rather_than_missing(self, repair: Edit) -> Edit | None:
        if repair.runs_alone or repair.parts[0].key == NOT_UNDONE[1]:
            return None
        written = [gate for gate in self._layout.gates.values() if gate.operands[-1:] and gate.body is None]
        is_new = {signature(gate) for _, gate in repair.gates}.isdisjoint(map(signature, written))
        undoing = [gate for gate in written if gate.operands[-1] in self._facts.dirty_ancillas]
        if undoing and is_new:
            return next(self._search.mends(self._circuit.missing_among(undoing), 0.15), None)
        # Gates on both sides of another may only turn it into the one that was meant.
        edit = self._first(Edits.wrong_gate, 0.2) if repair.parts[0].is_scattered else None
        return edit if edit and not edit.also else None

    def _idle_instead(self, edit: Edit) -> Edit | None:
        """A phase that does nothing, on the qubits where one is missing, is that gate in the wrong place."""
        if edit.removed or edit.runs_alone or len(edit.inserted) != 1:
            return None
        ((_, missing),) = edit.gates
        idle = [
            edit._replace(code="gate_order", key="mistake-idle-gate", site=gate.site, removed=[place], parts=())
            for place, gate in self._layout.gates.items()
            if gate.operands == missing.operands and gate.name != missing.name and gate.name in _PHASE_GATES
            if sum(other.site == gate.site for other in self._layout.gates.values()) == 1
        ]
        return next(self._search.mends(self._of_the_learner(idle), 0.1), None)

    def _taking_away(self) -> Finding | None:
        edit = self._first(Edits.control_target, 0.1) or self._first(Edits.gate_order, 0.25) or self._angle_slip()
        # Negating every angle of a definition may invert it, when the call is what lacks an `inv`.
        modifier = self._first(Edits.wrong_modifier, 0.15) if edit and edit.call else None
        if edit and (modifier is None or modifier.call):
            return self._reordered(edit) if edit.code == "gate_order" else self._worded(edit)
        return self._worded(
            modifier
            or self._first(Edits.wrong_qubit, 0.22)
            or self._extra
            or wiring.wrong_wire(self._judge, self._layout, self._search, self._references.given)
            or self._other_angle()
            or self._first(Edits.wrong_modifier, 0.15)
            or self._first(Edits.too_few_controls, 0.1)
            or self._first(Edits.wrong_gate, 0.2)
        )

    def _adding(self) -> Edit | None:
        """The rarer missing gates must not use up the budget before a rarer wrong one is tried."""
        edit = (
            self._first(Edits.missing_gate, 0.5)
            or self._first(Edits.wrong_rarer_gate, 0.4)
            or self._first(Edits.missing_rarer_gate, 0.75)
            or self._first(Edits.wrong_gate_and_qubits, 0.7)
        )
        if edit or not self._references.may_need_rotations:
            return edit  # A free angle makes up for almost any mistake on one qubit.
        return self._solved(Edits.any_rotation_instead, 0.4) or self._solved(Edits.any_rotation_more, 1)

    def _beside_facts(self, finding: Finding) -> Finding:
        """A fact about the state teaches most; the edit, if there is one, says where to look."""
        if self._references.has_own_gates and finding.code in ("missing_gate", "mismatch"):
            finding = finding.led_by(uncalled_gate(self._layout))
        if not (fact := self._facts.about_states()):
            return finding
        if finding.code == "mismatch":
            return fact.led_by(finding.lead)
        return replace(finding, code=fact.code, symptom=fact.symptom)

    def _reordered(self, edit: Edit) -> Finding:
        """Another order may pass by luck, so a gate too many is named as well."""
        if self._extra:
            return self._either(edit, self._extra)
        return self._finding(edit).followed_by(self._register_reminder())

    def _either(self, edit: Edit, other: Edit) -> Finding:
        return self._finding(edit).followed_by(alternative(other, self._layout, self._references.given))

    def _register_reminder(self) -> str:
        return "" if self._judge.cases.boxes else register_reminder(self._layout)

    def _angle_slip(self) -> Edit | None:
        mends = filter(self._does_something, self._search.mends(self._of_the_learner(self._angles.slips()), 0.2))
        found = list(islice(mends, 3))
        return agreed(found) if found else None

    def _other_angle(self) -> Edit | None:
        edit = self._search.mend_with_any_angle(self._of_the_learner(self._angles.unknown()), 0.3)
        return edit and self._angles.as_found(edit)

    @cached_property
    def _repair(self) -> Edit | None:
        """The lightest edit towards a known right answer that passes."""
        return next(self._search.mends(self._repairs, 0.4), None)

    @cached_property
    def _repairs(self) -> list[Edit]:
        return list(self._references.repairs(self._search.passes))

    @cached_property
    def _extra(self) -> Edit | None:
        return next(self._mends(Edits.extra_gate, 0.3), None)

    def _first(self, family: _Family, share: float) -> Edit | None:
        return next(filter(self._does_something, self._mends(family, share)), None)

    def _mends(self, family: _Family, share: float) -> Iterator[Edit]:
        """In the circuit, then in its definitions, whose edits cost more and are less often the mistake."""
        yield from self._search.mends(self._of_the_learner(family(self._circuit)), share)
        yield from self._search.mends(self._of_the_learner(self._in_definitions(family)), share * _DEFINITIONS_SHARE)

    def _solved(self, family: _Family, share: float) -> Edit | None:
        edits = chain(family(self._circuit), self._in_definitions(family))
        return self._search.mend_with_any_angle(self._of_the_learner(edits), share)

    def _in_definitions(self, family: _Family) -> Iterator[Edit]:
        """Each one's edits in turn, so that a budget cuts every list at its least likely."""
        lists = [map(edits.scope.in_circuit, family(edits)) for edits in self._definitions]
        yield from filter(None, chain.from_iterable(zip_longest(*lists)))

    def _of_the_learner(self, edits: Iterable[Edit]) -> Iterator[Edit]:
        """Those that leave alone what the starter gave."""
        given = self._references.given
        return (edit for edit in edits if edit.site not in given or not (edit.removed or edit.call))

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
        return self._finding(edit) if edit else None

    def _finding(self, edit: Edit) -> Finding:
        return worded(edit, self._layout, self._references.given)
