"""Finds the edits that mend an answer: a batch screens them in one hidden case, and the judge confirms them in all.

An edit that the judge turns down shows a case that the batch had not tried, and the others are screened in it too.
"""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile, zip_longest
from typing import TypeVar

import numpy as np

from workers.grading.diagnosis.layout import Edit, Layout, grouped, with_angle
from workers.grading.diagnosis.trying import budget
from workers.grading.diagnosis.trying.batch import Batch
from workers.grading.diagnosis.trying.screening import Screen
from workers.grading.judge import Judge, Misses
from workers.grading.requirements import FinalStates, Requirement
from workers.program.plan import Plan
from workers.program.program import Op
from workers.refusal import Refusal
from workers.simulation.matrices import Reals
from workers.simulation.walk import TooManyBranches

_GRID = 48  # Angles tried for each rotation that shares the unknown one, before the best is refined.
_NEAR = 0.1  # More than a chance can change within half a step of that grid.
_LEAST_USEFUL_WORK = 2_000_000  # Less would not pay for a batch and a confirmation.
_AMPLITUDES_PER_FIRST_CASE = 2**10
_MOST_FIRST_CASES = 10

_Label = TypeVar("_Label")


class Search:
    def __init__(self, judge: Judge, layout: Layout, ending: FinalStates, misses: Misses) -> None:
        self._judge, self._layout, self._ending = judge, layout, ending
        self._telling_cases = _first_cases(ending, misses)
        self._work = budget.Work(
            judge.program.num_qubits, len(layout.ops), is_dynamic=bool(judge.plan.early_measurements)
        )
        operator = judge.cases.operator
        start, probe = operator.probe() if operator else (judge.cases.start(), None)
        self._targets: Sequence[Requirement] = [probe] if probe else judge.cases.requirements
        self._batch = Batch(judge, layout, start, self._work)
        self.screen = Screen(judge, self._batch, self._targets, self._telling_cases[:], self._work)
        self._row_cost = len(start) * self._batch.branches * (len(layout.ops) // 2 + 8) * budget.AMPLITUDE
        self._insertion_cost = len(start) * self._batch.branches * 4 * budget.AMPLITUDE

    def ending_with_readings(self, ops: Sequence[Op], slots: Sequence[int]) -> FinalStates | None:
        """Makes every measurement, final or not, and keeps apart the values of `slots`, which may be new ones."""
        program = replace(self._judge.program, num_slots=max(self._judge.program.num_slots, max(slots, default=0) + 1))
        return self._run(Plan(program, tuple(ops), tuple(ops), ()), slots)

    def passes(self, ops: Sequence[Op], *, with_rules: bool = True) -> bool:
        return self._misses(ops, with_rules) == []

    def first_passing(self, variants: Iterable[tuple[_Label, Sequence[Op]]], share: float) -> _Label | None:
        """For what a batch cannot try: one whole run each, while a `share` of the budget left lasts."""
        floor = (1 - share) * self._work.left
        affordable = takewhile(lambda _: self._work.left > floor, variants)
        return next((label for label, ops in affordable if self.passes(ops)), None)

    def mends(self, edits: Iterable[Edit], share: float = 1) -> Iterator[Edit]:
        """The edits whose circuit passes, smallest first, among those that a `share` of the budget left pays for."""
        floor = self._work.left * (1 - 1.5 * share)
        hopeful, screened, confirmations = self._affordable(edits, 1, share), 0, 0
        while hopeful and self._work.left > (max(0, floor) if confirmations > 1 else 0):
            if screened < len(self._telling_cases):
                excess = self._excess(hopeful, self._telling_cases[screened]).max(axis=1, initial=0)
                hopeful = sorted((hopeful[row] for row in np.flatnonzero(excess <= 0)), key=_rank)
                screened += 1
                continue
            confirmations += 1
            if self._confirmed(edit := hopeful.pop(0)):
                yield edit

    def mend_with_any_angle(self, edits: Iterable[Edit], share: float = 1) -> Edit | None:
        """For edits whose new gates are rotations by one angle: finds each one's best angle from a few samples."""
        for alike in sorted(grouped(self._affordable(edits, 6, share), _degree), key=lambda each: _degree(each[0])):
            if found := self._solved(sorted(alike, key=_rank)):
                return found
        return None

    def _misses(self, ops: Sequence[Op], with_rules: bool) -> list[int] | None:
        """The cases that a variant of the answer fails. None if it cannot be run, or only breaks a rule."""
        self._work.left -= budget.CALL * (10 + len(ops) // 2)
        if self._work.left < 0:
            return None
        plan = self._judge.plan_for(ops)
        if plan.body == self._judge.plan.body and plan.is_static:
            ending: FinalStates | None = FinalStates(
                self._ending.branches, self._judge.sources(plan), self._ending.cases
            )
        else:
            ending = self._run(plan)
        if ending is None:
            return None
        failing = [int(ending.cases[row]) for _, rows in self._judge.misses(ending) for row in rows]
        return None if with_rules and not failing and self._judge.formal_fault(plan) else failing

    def _run(self, plan: Plan, remember: Sequence[int] = ()) -> FinalStates | None:
        try:
            return self._judge.run(plan, remember, lambda size: self._work.step(2 * size, calls=2))
        except (TooManyBranches, Refusal, budget.Exhausted):
            return None  # A variant that cannot be followed to its end proves nothing.

    def _solved(self, hopeful: list[Edit]) -> Edit | None:
        """With k rotations, each value is a sum of waves in the half angle, up to the 2k-th: 4k + 1 samples fix it."""
        degree = _degree(hopeful[0])
        samples = np.arange(4 * degree + 1) * 4 * np.pi / (4 * degree + 1)
        to_series = np.linalg.inv(_waves(samples, degree))
        series, angles, screened = np.zeros((len(hopeful), len(samples), 0)), np.zeros(0), 0
        while hopeful and self._work.left > 0:
            if screened < len(self._telling_cases):
                values = self._excess(_turned(hopeful, samples.tolist()), self._telling_cases[screened])
                series = np.concatenate([series, to_series @ values.reshape(*series.shape[:2], -1)], axis=2)
                self._work.left -= series.size * _GRID
                rows, angles = _best_angles(series, degree)
                hopeful, series, screened = [hopeful[row] for row in rows], series[rows], screened + 1
                continue
            (edit,) = _turned(hopeful[:1], angles[:1].tolist())
            if self._confirmed(edit):
                return edit
            if screened == len(self._telling_cases):
                hopeful, series, angles = hopeful[1:], series[1:], angles[1:]
        return None

    def _confirmed(self, edit: Edit) -> bool:
        failing = self._misses(self._layout.edited(edit), with_rules=True)
        if failing and not {*failing} & {*self._telling_cases}:
            self._telling_cases.append(failing[len(failing) // 2])
        return failing == []

    def _affordable(self, edits: Iterable[Edit], rows_each: int, share: float) -> list[Edit]:
        # Listing may cost work of its own, and later cases and confirmations need their part.
        floor, owed, taken = self._work.left * (1 - 0.85 * share), 0, []
        for edit in edits if self._work.left > _LEAST_USEFUL_WORK else ():
            listing = budget.EDIT + budget.INSERTION * len(edit.inserted)
            owed += rows_each * (listing + self._row_cost + self._insertion_cost * len(edit.inserted))
            if owed < self._work.left:
                taken.append(edit)
            if self._work.left - owed < floor:
                break
        return taken

    def _excess(self, edits: list[Edit], case: int) -> Reals:
        """`[edit, bound]`: by how much each bound of that case is passed. Edits that were not followed pass all."""
        bounds = [(each, each.low[case] > each.span[0], each.high[case] < each.span[1]) for each in self._targets]
        bounds = [(target, low, high) for target, low, high in bounds if low.any() or high.any()]
        excess = np.ones((len(edits), sum(low.sum() + high.sum() for _, low, high in bounds)))
        self._work.left -= budget.EDIT * len(edits) + budget.INSERTION * sum(len(edit.inserted) for edit in edits)
        batched = [row for row, edit in enumerate(edits) if not edit.runs_alone]
        try:
            for rows, ending in self._batch.endings([edits[row] for row in batched], case) if bounds else ():
                sides = []
                for target, low, high in bounds:
                    values = target.values(ending)
                    sides += [(target.low[case] - values)[:, low], (values - target.high[case])[:, high]]
                excess[[batched[row] for row in rows]] = np.hstack(sides)
        except (TooManyBranches, Refusal, budget.Exhausted):
            pass  # One edit that makes a loop endless spoils its chunk, and proves nothing.
        excess[self._may_spare(edits, case)] = 0
        excess[[row for row, edit in enumerate(edits) if edit.runs_alone]] = 0  # Left to the judge.
        return excess

    def _may_spare(self, edits: list[Edit], case: int) -> list[int]:
        """The edits that may take out of use the qubit that an error strikes in that case, which then tells nothing."""
        cases, gates = self._judge.cases, self._layout.gates
        if not (strike := cases.strikes[case % len(cases.strikes)]):
            return []
        call = next(place for place, gate in gates.items() if gate.name == self._judge.error_box)
        uses = {place for place, gate in gates.items() if place <= call and strike[0] in gate.operands}
        return [row for row, edit in enumerate(edits) if uses.issubset(edit.removed)]


def _first_cases(ending: FinalStates, misses: Misses) -> list[int]:
    """A failing case and, where the judge is costly to ask for more, others that fail or pass."""
    failing = [row for _, rows in misses for row in rows]
    passing = sorted(set(range(len(ending.cases))) - {*failing})
    more = min(_MOST_FIRST_CASES, ending.branches.states.size // _AMPLITUDES_PER_FIRST_CASE) // 2
    chance = random.Random(0)  # Evenly spaced cases would all be of one kind.
    others = [chance.sample(rows, min(more, len(rows))) for rows in (passing, failing)]
    rows = [failing[0], *(row for pair in zip_longest(*others) for row in pair if row is not None)]
    return list(dict.fromkeys(ending.cases[rows].tolist()))


def _rank(edit: Edit) -> tuple[bool, tuple[int, ...]]:
    return edit.call is not None, edit.size


def _degree(edit: Edit) -> int:
    return len(edit.inserted)


def _turned(edits: Sequence[Edit], angles: Sequence[float]) -> list[Edit]:
    gates = {(id(gate), edit.unknown): gate for edit in edits for _, gate in edit.gates}
    turned = {key: [with_angle(gate, key[1], angle) for angle in angles] for key, gate in gates.items()}
    return [
        edit._replace(inserted=[(place, turned[id(gate), edit.unknown][index]) for place, gate in edit.inserted])
        for edit in edits
        for index in range(len(angles))
    ]


def _waves(angles: Reals, degree: int) -> Reals:
    turns = angles[..., None] * np.arange(1, 2 * degree + 1) / 2
    return np.concatenate([np.ones_like(turns[..., :1]), np.cos(turns), np.sin(turns)], axis=-1)


def _best_angles(series: Reals, degree: int) -> tuple[list[int], Reals]:
    """The rows of `[row, wave, bound]` that pass no bound at some angle, and those angles."""
    step = 4 * np.pi / (_GRID * degree)
    grid = np.arange(_GRID * degree) * step - 2 * np.pi
    worst = (series.swapaxes(1, 2) @ _waves(grid, degree).T).max(axis=1, initial=-1)
    rows = np.flatnonzero(worst.min(axis=1) < _NEAR)
    best, least = grid[worst[rows].argmin(axis=1)], worst[rows].min(axis=1)
    for _ in range(5 if len(rows) else 0):
        step /= 5
        angles = best[:, None] + step * np.arange(-5, 6)
        worst = (_waves(angles, degree) @ series[rows]).max(axis=2, initial=-1)
        best, least = angles[np.arange(len(rows)), worst.argmin(axis=1)], worst.min(axis=1)
    return rows[least <= 0].tolist(), best[least <= 0]
