"""Names the mistake in a wrong answer, only where a repair proves it, taking the likeliest one."""

from dataclasses import replace
from functools import cached_property
from itertools import filterfalse, islice

from curriculum.catalogue import say
from curriculum.context import GradingContext
from workers.grading.counting import leaves
from workers.grading.diagnosis import algorithms, doubt, wiring
from workers.grading.diagnosis.editing.differences import MOVED_AND_TURNED, NOT_UNDONE, WRONG
from workers.grading.diagnosis.editing.edits import Edits
from workers.grading.diagnosis.editing.repairs import SLIP, rank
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
from workers.grading.diagnosis.single_edits import Family, SingleEdits
from workers.grading.diagnosis.trying.search import Search
from workers.grading.judge import Judge, Misses
from workers.grading.replies import Finding
from workers.grading.requirements import FinalStates, StateRequirement
from workers.program.program import If

_MOST_OPERATIONS = 120
_MOST_QUBITS = 10
_MOST_AMPLITUDES = 2**19
_PHASE_GATES = ("z", "s", "sdg", "t", "tdg", "p", "rz")

# The codes that teach less than a fact about the final state.
_YIELDING_TO_FACTS = ("wrong_qubit", "extra_gate", "missing_gate", "wrong_gate", "mismatch")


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
        separation = judge.criteria.rules.separation
        fences = {name for name in (judge.error_box, separation and separation.after) if name}
        self._layout = Layout(judge.plan, judge.cases.boxes, fences)
        self._search = Search(judge, self._layout, facts.ending, facts.misses)
        context = context.having_seen({gate.name for gate in self._layout.gates.values()})
        self._references = References(judge, self._layout, context)
        self._edits = SingleEdits(judge.criteria, self._layout, self._search, context.taught, self._references.given)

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
        # Some `if` lines may be right: only those that a repair changes are blamed, and one if that is enough.
        of_one_line = (each for each in self._repairs if rank(each).weight == SLIP and not rank(each).changes_several)
        if any(part.also for part in parts) and (smaller := next(self._search.mends(of_one_line, 0.3), None)):
            parts = smaller.parts
        blamed = [site for part in parts if part.removed for site in (part.site, *part.also) if site]
        return replace(finding, site=blamed[0], also=tuple(blamed[1:])) if blamed else finding

    def _bit_order(self) -> Finding | None:
        """A mirror image is right by luck where it only turns one gate round, or moves one of two like gates."""
        finding = wiring.bit_order(self._judge, self._layout, self._search)
        repair = self._repair if finding else None
        if not finding or not repair or len(repair.parts) > 1:
            return finding
        (slip,) = repair.parts
        if slip.code == "control_target" and not slip.also:
            return None
        if slip.code == "gate_order" and not slip.also:
            return finding.followed_by(alternative(repair, self._layout, self._references.given, "mistake-or-line"))
        if slip.key == "mistake-wrong-reading":
            return replace(self._finding(repair), code="bit_order").followed_by(finding.message)
        if slip.code == "wrong_qubit" and len(repair.gates) == 1:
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
        if reuse := wiring.reused_wire(self._layout, self._search):
            return self._finding(reuse)
        repair = self._repair
        if repair and rank(repair).weight == SLIP:
            return self._one_slip(repair)
        if finding := self._taking_away():
            return self._on_fewer_lines(finding) or finding
        edit = self._edits.first(Edits.not_undone, 0.15) or self._edits.missing_among(self._references.lacking_gates())
        if repair and not edit and rank(repair).weight >= 2 * SLIP:
            edit = self._edits.first(Edits.missing_gate, 0.5)  # One gate that is enough is the simpler story.
        if repair and not edit and (finding := self._as_far_as_sure(repair)):
            return finding
        if not repair:
            edit = edit or self._adding()
        if edit or self._facts.only_ancillas_miss():
            return edit and self._addition(edit)
        return self._unnamed()

    def _unnamed(self) -> Finding:
        mismatch = Finding("mismatch", say("mistake-mismatch"), lead=self._register_reminder())
        return wiring.lost_result(self._layout) or mismatch

    def _on_fewer_lines(self, finding: Finding) -> Finding | None:
        """One edit of several lines may pass by luck, where a known answer is as few slips away."""
        repair = self._repair
        if not repair or not all(part.removed for part in repair.parts):
            return None
        other = self._finding(repair)
        if len(repair.parts) == 1:
            return other if 0 < len(other.also) < len(finding.also) else None
        return self._as_far_as_sure(repair) if 0 < len(other.also) <= len(finding.also) else None

    def _one_slip(self, repair: Edit) -> Finding:
        edit = self._as_an_angle(repair) or self._simpler_than(repair) or repair
        if not edit.removed and rank(repair).distance > 1:
            return self._gone_round(edit) or self._finding(self._edits.first(Edits.wrong_qubit, 0.2) or edit)
        if edit.removed and rank(repair).distance > 1 and (finding := self._gone_round(edit)):
            return finding
        finding = self._finding(edit)
        if finding.code == "gate_order":
            return finding.followed_by(self._register_reminder())
        if finding.code == "control_target" and (rewiring := self._rewiring_instead(repair)):
            return self._either(edit, rewiring)
        if finding.code == "wrong_gate" and rank(repair).is_rare and repair.puts_in_a_rotation:
            return self._rather_than_a_rotation(edit)
        turned = self._edits.first(Edits.control_target, 0.2) if finding.code == "wrong_qubit" else None
        if not turned or len({*turned.also}) > len(finding.also):
            return finding
        if turned.site == finding.site:
            return self._finding(turned)
        # Either line could be the one at fault. A slip from the usual answer is the likelier.
        first, second = (repair, turned) if rank(repair).solution == 0 else (turned, repair)
        return self._either(first, second)

    def _rewiring_instead(self, repair: Edit) -> Edit | None:
        """One slip in a qubit, on another line, from a more usual answer than the repair leads to."""
        slips = (each for each in self._repairs if rank(each)[:2] == (SLIP, 1))
        usual = (each for each in slips if rank(each).solution < rank(repair).solution)
        others = [each for each in usual if each.parts[0].code == "wrong_qubit" and each.removed != repair.removed]
        return next(self._search.mends(others, 0.2), None)

    def _rather_than_a_rotation(self, edit: Edit) -> Finding:
        """It may only cancel a gate too many, or do the work of two gates: the learner's, and one that is missing."""
        if extra := self._edits.extra:
            return self._either(extra, edit)
        additions = (
            self._edits.first(Edits.missing_gate, 0.3),
            self._edits.missing_among(self._references.lacking_gates()),
        )
        for addition in filter(None, additions):
            if not addition.is_scattered and not self._edits.left_useless(addition):
                return self._finding(edit).followed_by(
                    alternative(addition, self._layout, self._references.given, "mistake-or-missing")
                )
        return self._finding(edit)

    def _as_far_as_sure(self, repair: Edit) -> Finding | None:
        if doubt.is_far_fetched(repair):
            as_light = (each for each in self._repairs if rank(each).weight == rank(repair).weight)
            repair = next(self._search.mends(filterfalse(doubt.is_far_fetched, as_light), 0.3), repair)
        rivals = (other for other in self._repairs if doubt.is_rival(other, repair))
        parts = doubt.sure_parts(repair, next(self._search.mends(rivals, 0.3), None))
        if not all(part.removed for part in parts) and self._edits.left_useless(repair):
            parts = [part for part in parts if part.removed]  # What is added only goes round another slip.
        if len(parts) == len(repair.parts):
            return self._finding(repair)
        return worded_in_part(parts[0], self._layout, self._references.given) if parts else None

    def _as_an_angle(self, repair: Edit) -> Edit | None:
        """Other angles than the known answer's may do, and tell what the slip was."""
        gates = [self._layout.gates.get(place) for place in repair.removed]
        if not gates or not all(gate and gate.params for gate in gates) or repair.parts[0].code == "extra_gate":
            return None
        edit = self._edits.angle_slip() or (self._edits.other_angle() if repair.parts[0].code == "wrong_gate" else None)
        is_smaller = edit is not None and not edit.also and bool(repair.parts[0].also)
        return edit if edit and (edit.removed == repair.removed or is_smaller) else None

    def _simpler_than(self, repair: Edit) -> Edit | None:
        """Gates that differ from the known answer's may be the learner's own way, with one slip in it."""
        (slip,) = repair.parts
        if slip.code == "missing_gate":
            return self._rather_than_missing(repair)
        if slip.key == MOVED_AND_TURNED[1]:
            return self._edits.first(Edits.gate_order, 0.2)  # Another angle than the known answer's may do.
        if slip.moves_too:
            family = Edits.control_target if slip.code == "control_target" else Edits.wrong_qubit
            in_place = self._edits.first(family, 0.2)
            if in_place and in_place.removed == repair.removed:
                return in_place
        if slip.code not in ("wrong_qubit", "wrong_gate"):
            return None
        families: list[Family] = [Edits.control_target] if slip.also else []
        families += [Edits.gate_order] if slip.also or slip.key == WRONG[1] else []
        families += [Edits.not_undone] if rank(repair).distance > 1 or slip.code == "wrong_qubit" else []
        edits = (self._edits.first(family, 0.2) for family in families)
        return next((edit for edit in edits if edit and len({*edit.also}) <= len({*slip.also})), None)

    def _rather_than_missing(self, repair: Edit) -> Edit | None:
        if repair.runs_alone or repair.parts[0].key == NOT_UNDONE[1]:
            return None
        written = [gate for gate in self._layout.gates.values() if gate.operands[-1:] and gate.body is None]
        is_new = {signature(gate) for _, gate in repair.gates}.isdisjoint(map(signature, written))
        undoing = [gate for gate in written if gate.operands[-1] in self._facts.dirty_ancillas]
        if undoing and is_new:
            return self._edits.missing_among(undoing)
        joint = [gate for gate in written if len(gate.operands) > 1]
        if len(joint) == 1 and len(repair.gates[0][1].operands) > len(joint[0].operands):
            return self._edits.first(Edits.too_few_controls, 0.1)  # A wider gate may only cancel part of this one.
        # Gates on both sides of another may only turn it into the one that was meant.
        edit = self._edits.first(Edits.wrong_gate, 0.2) if repair.parts[0].is_scattered else None
        return edit if edit and not edit.also else None

    def _addition(self, edit: Edit) -> Finding:
        return self._gone_round(edit) or self._finding(edit)

    def _gone_round(self, edit: Edit) -> Finding | None:
        """A repair that leaves some of the learner's gates with nothing to do has gone round the mistake."""
        useless = self._edits.left_useless(edit)
        if not useless or not useless.site:
            return None
        pairs = (each for each in self._repairs if len(each.parts) > 1 and all(part.removed for part in each.parts))
        if pair := next(self._search.mends(filterfalse(doubt.is_far_fetched, pairs), 0.3), None):
            return self._finding(pair)
        written = [self._layout.gates[place] for place in useless.removed]
        if edit.removed or len(written) > 1 or len(edit.gates) > 1:
            return self._unnamed()
        ((place, wanted),) = edit.gates
        if written[0].name in _PHASE_GATES and written[0].operands == wanted.operands:
            return self._finding(useless._replace(code="gate_order", key="mistake-idle-gate"))
        # One gate comes and one goes: that is a gate written for another.
        is_elsewhere = place - useless.removed[0] not in (0, 1)
        return self._finding(useless._replace(code=WRONG[0], key=WRONG[1], moves_too=is_elsewhere))

    def _taking_away(self) -> Finding | None:
        edit = (
            self._edits.first(Edits.control_target, 0.1)
            or self._edits.first(Edits.gate_order, 0.25)
            or self._edits.angle_slip()
        )
        if edit and edit.code == "angle" and self._references.is_as_usual(edit.removed):
            # Turning a right gate may only cancel the slip in another.
            edit = self._edits.first(Edits.wrong_modifier, 0.15) or edit
        # Negating every angle of a definition may invert it, when the call is what lacks an `inv`.
        modifier = self._edits.first(Edits.wrong_modifier, 0.15) if edit and edit.call else None
        if edit and (modifier is None or modifier.call):
            return self._reordered(edit) if edit.code == "gate_order" else self._worded(edit)
        return self._worded(
            modifier
            or self._edits.first(Edits.wrong_qubit, 0.22)
            or self._edits.extra
            or wiring.wrong_wire(self._judge, self._layout, self._search, self._references.given)
            or self._edits.other_angle()
            or self._edits.first(Edits.wrong_modifier, 0.15)
            or self._edits.first(Edits.too_few_controls, 0.1)
            or self._edits.first(Edits.wrong_gate, 0.2)
        )

    def _adding(self) -> Edit | None:
        """The rarer missing gates must not use up the budget before a rarer wrong one is tried."""
        edit = (
            self._edits.first(Edits.missing_gate, 0.5)
            or self._edits.first(Edits.wrong_rarer_gate, 0.4)
            or self._edits.first(Edits.missing_rarer_gate, 0.75)
            or self._edits.first(Edits.wrong_gate_and_qubits, 0.7)
        )
        if edit or not self._references.may_need_rotations:
            return edit  # A free angle makes up for almost any mistake on one qubit.
        return self._edits.solved(Edits.any_rotation_instead, 0.4) or self._edits.solved(Edits.any_rotation_more, 1)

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
        if self._edits.extra:
            return self._either(edit, self._edits.extra)
        return self._finding(edit).followed_by(self._register_reminder())

    def _either(self, edit: Edit, other: Edit) -> Finding:
        """The other way is told only if it leaves the first one's line as it is."""
        if {*edit.removed} & {*other.removed}:
            return self._finding(edit)
        return self._finding(edit).followed_by(alternative(other, self._layout, self._references.given))

    def _register_reminder(self) -> str:
        return "" if self._judge.cases.boxes else register_reminder(self._layout, self._references.is_as_in_a_solution)

    @cached_property
    def _repair(self) -> Edit | None:
        """The lightest edit towards a known right answer that passes."""
        return next(self._search.mends(self._repairs, 0.4), None)

    @cached_property
    def _repairs(self) -> list[Edit]:
        return list(self._references.repairs(self._search.passes))

    def _worded(self, edit: Edit | None) -> Finding | None:
        return self._finding(edit) if edit else None

    def _finding(self, edit: Edit) -> Finding:
        return worded(edit, self._layout, self._references.given)
