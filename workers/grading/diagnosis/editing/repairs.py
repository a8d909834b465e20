"""Reads the differences from a right answer as a few mistakes, and makes the edit that takes them away."""

from collections.abc import Container, Hashable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from workers.grading.diagnosis.editing.differences import (
    EXTRA,
    MISSING,
    MOVED,
    NOT_UNDONE,
    WRONG,
    WRONG_PASSAGE,
    WRONG_QUBIT,
    Difference,
    Name,
    is_unrelated,
)
from workers.grading.diagnosis.editing.steps import Step
from workers.grading.diagnosis.layout import Edit, Layout, gate_name, grouped, position
from workers.program.program import Gate, Op, Site
from workers.simulation.matrices import expand

# The heavier a reading, the less likely it is what happened.
SLIP = 2  # One statement, or the same slip in several.
PASSAGE = 3  # Neighbouring steps that are missing, or too many; or different slips of one kind.
_HEAVIEST = 7  # Of a whole reading.

_MOST_GROUPS = 14
_MOST_BATCHED = 24  # Of each weight.
_MOST_RUN_ALONE = 5


class Rank(NamedTuple):
    """A repair's size: the lower, the likelier that it undoes what the learner did."""

    weight: int
    distance: int  # How many slips would lead all the way to the right answer.
    is_roundabout: int  # It moves gates to other qubits or adds some in several places, which makes up for much.
    changes_several: int  # Statements.
    solution: int  # The right answer's number. The usual one is first.
    differences: int
    is_rare: int  # That right answer follows another plan than the usual one.


def rank(repair: Edit) -> Rank:
    return Rank(*repair.size)


class _Group(NamedTuple):
    """Differences that may be one mistake."""

    members: tuple[Difference, ...]
    weight: int

    @property
    def is_alike(self) -> bool:
        """Whether what is said of one member holds for the others."""
        return self.weight == SLIP or all(
            each.old and each.new and each.name == self.members[0].name for each in self.members
        )


class Repairs:
    def __init__(
        self,
        layout: Layout,
        answer: Sequence[Step],
        right: Sequence[Step],
        found: Sequence[Difference],
        given: Container[Site],
    ) -> None:
        self._layout, self._answer, self._right, self._differences = layout, answer, right, found
        self._given = given

    def edits(self, most_mistakes: int, number: int, *, is_rare: bool) -> Iterator[Edit]:
        """One for each likely choice of mistakes, with a `Rank` as its size."""
        distance = len({_slip(each) for each in self._differences})
        groups = sorted(self._groups(), key=lambda group: -len(group.members))[:_MOST_GROUPS]
        named = {group: self._named(group) for group in groups}
        groups = [group for group in groups if self._could_be_written(group, named[group])]
        choices = [
            choice
            for count in range(most_mistakes)
            for choice in combinations(groups, count + 1)
            # A line that is rewired and moved is two slips already.
            if _is_plausible(choice) and not (count and any(named[group].moves_too for group in choice))
        ]
        choices.sort(key=lambda choice: -len(_members(choice)))
        for alike in grouped(choices, _weight):
            alone = 0
            for choice in alike[:_MOST_BATCHED]:
                edit = self._edit(_members(choice), MISSING)
                alone += edit.runs_alone
                if not edit.runs_alone or alone <= _MOST_RUN_ALONE:
                    parts = [named[group] for group in sorted(choice, key=lambda group: group.members[0].at)]
                    changed = {each.old.op.site for each in _members(choice) if each.old}
                    roundabout = any(part.key == WRONG_QUBIT[1] or part.is_scattered for part in parts)
                    count = len(_members(choice))
                    size = Rank(_weight(choice), distance, roundabout, len(changed) > 1, number, count, is_rare)
                    yield edit._replace(size=size, parts=parts)

    def _could_be_written(self, group: _Group, edit: Edit) -> bool:
        """Not if it changes the starter's lines or only some turns of a loop, or is two slips under one name."""
        extra = [each.step for each in group.members if each.name == EXTRA]
        if group.weight == SLIP and len({self._is_part_of_a_statement(extra, step) for step in extra}) > 1:
            return False
        if edit.call and edit.removed and not self._fits_the_definition(group.members):
            return False
        if not edit.removed:
            left_out = (each for each in self._differences if not each.old and each not in group.members)
            return {*map(self._gap, group.members)}.isdisjoint(map(self._gap, left_out))
        if edit.key == WRONG_QUBIT[1] and self._are_shuffled(group.members):
            return False  # Other qubits alone would not mend those lines.
        if edit.code == "iterations" or edit.key in ("mistake-every-turn", "mistake-too-many-turns"):
            return True
        return edit.site not in self._given and not self._other_turns(group)

    def _fits_the_definition(self, members: Sequence[Difference]) -> bool:
        """A line of a definition is the same in every call, and reaches only the qubits that the call is given."""
        called = [each for each in members if each.old and each.old.call]
        changed = {each.step for each in called}
        statements = {position(step.op) for step in changed}
        in_reach = all(each.new.qubits <= {*each.step.call.operands} for each in called if each.new and each.step.call)
        return in_reach and all(step in changed for step in self._answer if position(step.op) in statements)

    def _are_calls_at_fault(self, members: Sequence[Difference], blamed: Sequence[Step]) -> bool:
        """Rather than their definition: they are on other qubits, in other places, too many, or given other angles."""
        calls = {id(step.call): step.call for step in blamed if step.call}
        if not all(step.call for step in blamed):
            return False
        is_whole = all(step in blamed for step in self._answer if id(step.call) in calls)
        if members[0].name in (EXTRA, MOVED):
            return is_whole
        takes_angles = members[0].name[0] == "angle" and all(call.params for call in calls.values())
        return (is_whole or takes_angles) and not self._fits_the_definition(members)

    def _gap(self, missing: Difference) -> Hashable:
        """The same for what is missing at each turn of a loop."""
        before = self._answer[missing.first - 1] if missing.first else None
        return missing.step.key, before and (position(before.op), before.key)

    def _other_turns(self, group: _Group) -> list[Step]:
        """What the statements of a group also do, at other turns of a loop, and the group leaves alone."""
        changed = {each.old for each in group.members if each.old}
        statements = {(position(step.op), step.key) for step in changed}
        return [step for step in self._answer if step not in changed and (position(step.op), step.key) in statements]

    def _groups(self) -> list[_Group]:
        """They overlap. One that can be read in several ways has the lightest weight."""
        slight = [each for each in self._differences if not is_unrelated(each)]
        slips = [alike for key in (_in_a_statement, _on_a_gate, _slip) for alike in grouped(slight, key)]
        related = grouped([each for each in self._differences if each.old and each.new], lambda each: each.name)
        related += grouped(filter(_changes_a_statement, self._differences), lambda each: each.step.op.site)
        related += grouped([each for each in self._differences if each.name == MISSING], lambda each: each.step.kind)
        passages = _passages([each for each in self._differences if not (each.old and each.new)])
        slips += [alike for passage in passages for alike in grouped(passage, _on_a_gate)]
        # A passage that a loop repeats, or that has a mirror image further down, is one mistake.
        passages += [[each for passage in alike for each in passage] for alike in grouped(passages, _contents)]
        replaced = [each for each in passages if len({bool(member.old) for member in each}) == 2]
        plain = [each for each in passages if each not in replaced]
        found: dict[frozenset[Difference], _Group] = {}
        for weight, groups in ((SLIP, slips), (PASSAGE, related + plain), (2 * SLIP, replaced)):
            for members in groups:
                found.setdefault(frozenset(members), _Group(tuple(members), weight))
        return list(found.values())

    def _named(self, group: _Group) -> Edit:
        """The group's own edit, with what to say of it and where."""
        members = group.members
        name = members[0].name if group.is_alike else self._passage_name(members)
        edit = self._edit(members, WRONG_PASSAGE if name == WRONG and _is_rewritten(members) else name)
        blamed = sorted((each.old for each in members if each.old), key=self._answer.index)
        if members[0].name == NOT_UNDONE and group.weight == SLIP:
            keys = {each.step.key for each in members}
            last_of_each = {step.key: step for step in self._answer[: members[-1].at] if step.key in keys}
            blamed = sorted(last_of_each.values(), key=self._answer.index, reverse=True)
        elif not blamed:
            return self._pointed(edit, members)
        elif members[0].name == MOVED:
            blamed = self._misplaced(members) or blamed
        if self._are_calls_at_fault(members, blamed):
            site, *sites = dict.fromkeys(step.call.site for step in blamed if step.call)
            if edit.code == "extra_gate":
                is_partly_needed = any(
                    step.call and step.call.site == site and step not in blamed for step in self._answer
                )
                edit = edit._replace(key="mistake-extra-qubits" if is_partly_needed else EXTRA[1])
            return edit._replace(site=site, also=sites)
        first, *others = sorted(blamed, key=lambda step: step.op.site in self._given)
        sites = [step.op.site for step in others if (group.is_alike or name == WRONG) and step.op.site != first.op.site]
        if (edit.code, edit.key) == EXTRA and self._is_part_of_a_statement(blamed, first):
            edit = edit._replace(key="mistake-extra-qubits")
        elif (edit.code, edit.key) == WRONG and group.is_alike and self._is_part_of_a_statement(blamed, first):
            edit = edit._replace(key="mistake-wrong-part")
        elif (edit.code, edit.key) == MOVED and self._is_part_of_a_statement(blamed, first):
            edit = edit._replace(key="mistake-order-of-a-part")
        elif (edit.code, edit.key) == EXTRA and len(self._other_turns(group)) == len({step.key for step in blamed}):
            is_one_gate = len({step.key for step in blamed}) == 1 or len(first.qubits) == 1
            key = "mistake-every-turn" if is_one_gate else "mistake-too-many-turns"
            edit = edit._replace(key=key) if not first.call else edit
        site = first.op.site
        if edit.key == "mistake-wrong-condition":
            site, sites = first.conditions[-1][0].site, [step.conditions[-1][0].site for step in others]
        is_rewired = edit.key == WRONG_QUBIT[1] or edit.code == "control_target"
        moves_too = is_rewired and self._also_moves(members)
        return edit._replace(site=site, call=first.call, also=sites, moves_too=moves_too)

    def _misplaced(self, moves: Sequence[Difference]) -> list[Step]:
        """The learner's steps that move or, if they are fewer statements, those that they move past."""
        moved = [each.step for each in moves]
        crossed = [step for each in moves for step in self._crossed(each) if step not in moved]
        if self._are_shuffled(moves) and not any(step.op.site in self._given for step in moved):
            crossed = []  # Moving those past them would not be enough.
        sides = [[step for step in side if step.op.site not in self._given] for side in (moved, crossed)]
        # A side with a line of the starter in it is not mended by moving the learner's alone.
        whole = [own for own, side in zip(sides, (moved, crossed), strict=True) if own and len(own) == len(side)]
        fewest = min(whole, key=lambda side: len({step.op.site for step in side}), default=sides[0] or sides[1])
        places = sorted(map(self._answer.index, fewest))
        # Of two neighbours that change places, moving one is enough.
        is_exchange = not crossed and len(places) == 2 and places[1] == places[0] + 1
        return [self._answer[at] for at in (places[:1] if is_exchange else places)]

    def _also_moves(self, replaced: Sequence[Difference]) -> bool:
        """Whether a step that is wanted would do something else in the place of the one that it replaces."""
        changed = {each.old for each in self._differences}
        for each in replaced:
            start, stop = sorted((self._answer.index(each.step), each.at))
            between = (step for step in self._answer[start:stop] if step not in changed)
            if each.new and not all(step.commutes_with(each.new) for step in between):
                return True
        return False

    def _are_shuffled(self, replaced: Sequence[Difference]) -> bool:
        """Whether the steps that they become stand in another order, one that matters, in the right answer."""
        written = [self._right[each.order] for each in sorted(replaced, key=lambda each: self._answer.index(each.step))]
        wanted = sorted(written, key=self._right.index)
        if [step.key for step in written] == [step.key for step in wanted]:
            return False
        pairs = combinations(written, 2)
        return any(wanted.index(one) > wanted.index(other) and not one.commutes_with(other) for one, other in pairs)

    def _passage_name(self, members: Sequence[Difference]) -> Name:
        steps = [each.step for each in members]
        if self._is_a_round(steps):
            if not any(each.old for each in members):
                return "iterations", "mistake-missing-round"
            if not any(each.new for each in members):
                return "iterations", "mistake-extra-round"
        if not any(each.old for each in members):
            return MISSING if len({step.kind for step in steps}) == 1 else (MISSING[0], "mistake-missing-steps")
        if not any(each.new for each in members):
            return "extra_gate", "mistake-extra-gates"
        old = [each.old for each in members if each.old]
        alone = len({step.op.site for step in old}) == 1 or len({step.kind for step in old}) == 1
        return WRONG if alone else WRONG_PASSAGE

    def _is_a_round(self, steps: Sequence[Step]) -> bool:
        """Whether they are all that the right answer has from one call of a box to the next."""
        keys = [step.key for step in self._right]
        for step in steps:
            if gate_name(step.op) in self._layout.boxes and keys.count(step.key) > 1:
                start = keys.index(step.key)
                between = self._right[start : keys.index(step.key, start + 1)]
                if len(between) > 4 and len(steps) % len(between) == 0:
                    return {each.key for each in steps} == {each.key for each in between}
        return False

    def _pointed(self, edit: Edit, members: Sequence[Difference]) -> Edit:
        """Places what is missing beside the nearest step on its qubits."""
        at, kind = members[0].at, members[0].step.kind
        # The rest of a layer counts too, where it could stand at the same place.
        together = [
            each for each in members if each.at == at or (each.step.kind == kind and each.first <= at < each.at)
        ]
        qubits = {qubit for each in together for qubit in each.step.qubits}
        near = [step for step in self._answer if not qubits.isdisjoint(step.qubits)]
        if not near:
            return edit
        before = [step for step in near if step.places[0] < edit.inserted[0][0]]
        after = near[len(before) :]
        step, pointer = (before[-1], "mistake-after") if before else (after[0], "mistake-before")
        within = bool(before and after) and after[0].call is step.call
        if step.call and (inside := self._in_the_definition(step.call, members, within)):
            step, pointer = inside
            return edit._replace(site=step.op.site, pointer=pointer, call=step.call)
        site = step.call.site if step.call and not within else step.op.site
        # Each turn of a loop has its own place, and all are one in the text.
        first_turn = [alike[0] for alike in grouped(members, self._gap)]
        scattered = max(each.first for each in first_turn) > min(each.last for each in first_turn)
        return edit._replace(site=site, pointer=pointer, call=step.call if within else None, is_scattered=scattered)

    def _in_the_definition(self, call: Gate, members: Sequence[Difference], within: bool) -> tuple[Step, str] | None:
        """The step beside which one line would give every call what it lacks, and on which side."""
        places = (at for at, step in enumerate(self._answer) if step.call and step.call.name == call.name)
        calls = grouped(places, lambda at: id(self._answer[at].call))
        if len(members) % len(calls) or (len(calls) == 1 and not within):
            return None
        for offset in reversed(range(len(calls[0]) + 1)):
            fits = [[each.first <= steps[0] + offset <= each.last for steps in calls] for each in members]
            if all(map(any, fits)) and all(map(any, zip(*fits, strict=True))):
                return self._answer[calls[0][max(offset - 1, 0)]], "mistake-after" if offset else "mistake-before"
        return None

    def _crossed(self, move: Difference) -> list[Step]:
        assert move.old
        start, stop = sorted((self._answer.index(move.old), move.at))
        between = (step for step in self._answer[start:stop] if not self._layout.is_final(step.places[0]))
        return [step for step in between if not step.commutes_with(move.old)]

    def _is_part_of_a_statement(self, blamed: Sequence[Step], first: Step) -> bool:
        site = first.op.site
        needed = {qubit for step in self._answer if step.op.site == site for qubit in step.qubits}
        return bool(needed - {qubit for step in blamed if step.op.site == site for qubit in step.qubits})

    def _edit(self, members: Sequence[Difference], name: Name) -> Edit:
        removed = sorted({place for each in members if each.old for place in each.old.places})
        new = sorted((each for each in members if each.new), key=lambda each: (each.at, each.order))
        only_gates = all(isinstance(each.step.op, Gate) and not each.step.conditions for each in new)
        inserted = sorted((pair for each in new for pair in self._inserted(each, only_gates)), key=lambda pair: pair[0])
        return self._layout.checked(Edit(*name, None, removed, inserted))

    def _inserted(self, difference: Difference, only_gates: bool) -> list[tuple[int, Op]]:
        layout, old, new = self._layout, difference.old, difference.new
        assert new
        ops: list[Op] = list(expand(new.op, layout.boxes)) if isinstance(new.op, Gate) else [new.op]
        at = self._answer[difference.at] if difference.at < len(self._answer) else None
        if old and old is at and old.condition == new.condition:
            return [(old.places[0], op) for op in ops]
        place = at.anchor if at else layout.end
        if only_gates:
            place = min(place, layout.blocks[0][-1])  # Before the final measurements, where a batch can try it.
        return [(place, new.with_conditions(op)) for op in ops]


def _in_a_statement(difference: Difference) -> Hashable:
    return difference.name, position(difference.old.op) if difference.old else difference.step.key


def _on_a_gate(difference: Difference) -> Hashable:
    return _slip(difference), difference.step.kind


def _slip(difference: Difference) -> Hashable:
    """The same for differences that one misunderstanding would bring about together."""
    old, new = difference.old, difference.new
    if old and new and difference.name == WRONG_QUBIT:
        return difference.name, old.qubits ^ new.qubits
    if difference.name == MISSING and len(difference.step.qubits) > 1:
        return difference.name, difference.step.key
    if difference.name in (MISSING, EXTRA, WRONG):
        # In no order: two gates that are taken for each other are one slip.
        return difference.name, frozenset(step.kind for step in (old, new) if step)
    return difference.name


def _is_rewritten(members: Sequence[Difference]) -> bool:
    """More than one gate taken for another: unlike gates all go, or the new ones reach qubits that they left alone."""
    old, new = [each.old for each in members if each.old], [each.new for each in members if each.new]
    qubits = {qubit for step in old for qubit in step.qubits}
    confusions = {frozenset(map(_bare_name, (each.old, each.new))) for each in members if each.old and each.new}
    unlike = len(confusions) > 1 and len({*map(_bare_name, old)}) > 1
    return unlike or not all(step.qubits <= qubits for step in new)


def _bare_name(step: Step) -> str:
    return gate_name(step.op).lstrip("c")


def _changes_a_statement(difference: Difference) -> bool:
    return difference.old is not None and difference.name != MOVED


def _members(choice: Sequence[_Group]) -> list[Difference]:
    return [each for group in choice for each in group.members]


def _weight(choice: Sequence[_Group]) -> int:
    return sum(group.weight for group in choice)


def _is_plausible(choice: Sequence[_Group]) -> bool:
    members = _members(choice)
    statements = [
        site for group in choice for site in {each.step.op.site for each in filter(_changes_a_statement, group.members)}
    ]
    return _weight(choice) <= _HEAVIEST and len({*members}) == len(members) and len({*statements}) == len(statements)


def _contents(passage: Sequence[Difference]) -> Hashable:
    """What the answer has there, or else what it lacks."""
    written = frozenset(each.old.key for each in passage if each.old)
    return bool(written), written or frozenset(each.step.key for each in passage)


def _passages(found: Sequence[Difference]) -> list[list[Difference]]:
    """Runs of differences that no common step keeps apart."""
    passages: list[list[Difference]] = []
    last = -1
    for each in sorted(found, key=lambda each: each.last):
        if each.first > last:
            passages.append([])
            last = each.last
        passages[-1].append(each)
    return [sorted(passage, key=found.index) for passage in passages]
