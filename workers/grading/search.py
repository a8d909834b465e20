"""Finds an edit that mends an answer, by running thousands of them as the rows of one batch."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

import numpy as np

from workers.grading.edits import with_angle
from workers.grading.judge import Judge
from workers.grading.layout import Edit, Layout, signature
from workers.grading.targets import Indices
from workers.qasm.program import Gate, Op
from workers.refusal import Refusal
from workers.simulation.matrices import Complexes, Reals, action
from workers.simulation.walk import TooManyBranches

# Budgets count work, never time, so that the same answer always gets the same diagnosis.
_AMPLITUDE_STEPS = 12_000_000
_EDIT_OVERHEAD = 600  # What listing and filing one edit costs, in amplitude steps.
_CONFIRMED_STEPS = 1_500

# A target's values are sums of sines and cosines of half an angle and of the angle: five samples fix them.
_SAMPLES = np.arange(5) * 4 * np.pi / 5
_GAP = "gap before"


class Search:
    def __init__(self, judge: Judge, layout: Layout, failing_case: int, branches: int) -> None:
        self._judge, self._layout = judge, layout
        self._failing = np.array([failing_case])
        operator = judge.cases.operator
        self._start, probe = operator.probe() if operator else (judge.cases.start(), None)
        self._targets = [probe] if probe else judge.cases.targets
        self._row_cost = len(self._start) * branches * (len(layout.ops) + 4) + _EDIT_OVERHEAD
        self._budget = _AMPLITUDE_STEPS
        self._confirmations = _CONFIRMED_STEPS // (len(layout.ops) + 10)
        self._tables = _Tables(len(self._start))

    def passes(self, ops: Sequence[Op], *, with_rules: bool = True) -> bool:
        self._confirmations -= 1
        return self._confirmations >= 0 and self._judge.passes(ops, with_rules=with_rules)

    def first_mend(self, edits: Iterable[Edit], share: float = 1) -> Edit | None:
        """The first edit whose circuit passes, among those that a `share` of the remaining budget pays for."""
        hopeful = self._affordable(edits, 1, share)
        every_case = self._judge.cases_for(self._layout.plan)
        some_cases = every_case[:: max(1, len(every_case) // 6 | 1)]
        for cases in (self._failing, some_cases) if len(every_case) > 1 else (self._failing,):
            if cases is some_cases:
                hopeful = self._affordable(hopeful, len(cases), 1)
            if hopeful:
                excess = self._excess(self._values(hopeful, cases), cases)
                hopeful = [edit for edit, over in zip(hopeful, excess, strict=True) if over <= 0]
        return next((edit for edit in hopeful if self.passes(self._layout.edited(edit))), None)

    def first_mend_with_any_angle(self, edits: Iterable[Edit]) -> Edit | None:
        """For edits that put one rotation in: finds each one's best angle from five samples."""
        hopeful = self._affordable(edits, 4 * len(_SAMPLES), 1)
        if not hopeful:
            return None
        turned = {
            id(gate): [with_angle(gate, 0, angle) for angle in _SAMPLES] for _, gate in (e.inserted[0] for e in hopeful)
        }
        sampled = [
            edit._replace(inserted=[(place, gate)])
            for edit in hopeful
            for place, rotation in edit.inserted
            for gate in turned[id(rotation)]
        ]
        values = self._values(sampled, self._failing).reshape(len(hopeful), len(_SAMPLES), -1)
        series = np.linalg.solve(_harmonics(_SAMPLES), values)
        best, rows = np.zeros(len(hopeful)), np.arange(len(hopeful))
        for step in 4 * np.pi / 32 / 16.0 ** np.arange(4):
            angles = best[:, None] + step * np.arange(-16, 17)
            excess = self._excess((_harmonics(angles) @ series)[..., None, :], self._failing)
            best, least = angles[rows, excess.argmin(axis=1)], excess.min(axis=1)
        return self.first_mend(
            edit._replace(inserted=[(place, with_angle(gate, 0, angle)) for place, gate in edit.inserted])
            for edit, angle, over in zip(hopeful, best.tolist(), least, strict=True)
            if over <= 0
        )

    def _affordable(self, edits: Iterable[Edit], rows_each: int, share: float) -> list[Edit]:
        cost = self._row_cost * rows_each
        taken = list(islice(edits, int(self._budget * share) // cost))
        self._budget -= cost * len(taken)
        return taken

    def _excess(self, values: Reals, cases: Indices) -> Reals:
        """By how much the worst value passes its bound, over the last two axes: cases and values."""
        low = np.hstack([target.low[cases] for target in self._targets])
        high = np.hstack([target.high[cases] for target in self._targets])
        excess: Reals = np.maximum(low - values, values - high).max(axis=(-1, -2))
        return excess

    def _values(self, edits: list[Edit], cases: Indices) -> Reals:
        """`[edit, case, value]` of all targets."""
        batch = _Batch(edits, len(cases), self._tables)
        rows = np.tile(cases, len(edits))
        ordinary = self._judge.cases.act(rows)

        def fill(place: int, op: Op | None) -> Iterator[Op]:
            # A stand-in gate carries its place; the walk hands it back to `act`.
            if place in batch.inserted or place in batch.removed:
                yield Gate(_GAP, (), (place,), self._judge.program.start)
            if op and place not in batch.removed:
                yield op

        def act(gate: Gate, states: Complexes) -> None:
            if gate.name != _GAP:
                ordinary(gate, states)
                return
            place = int(gate.params[0])  # type: ignore[arg-type]
            batch.insert(place, states)
            if place in batch.removed:
                spared = batch.rows(batch.removed[place])
                before = states[:, spared]
                ordinary(self._layout.gates[place], states)
                states[:, spared] = before

        plan = replace(self._layout.plan, body=self._layout.rebuilt(fill))
        try:
            ending = self._judge.run(plan, rows, act=act, start=self._start)
        except (TooManyBranches, Refusal):
            # One edit that makes a loop endless spoils the batch, and proves nothing.
            return np.full((len(edits), len(cases), sum(each.low.shape[1] for each in self._targets)), np.nan)
        return np.hstack([target.values(ending) for target in self._targets]).reshape(len(edits), len(cases), -1)


def _harmonics(angles: Reals) -> Reals:
    return np.stack([np.ones_like(angles), *(wave(angles * k) for k in (0.5, 1) for wave in (np.cos, np.sin))], axis=-1)


class _Tables:
    """Gates as `new[i] = Σ factors[k, i] * old[sources[k, i]]`, so that each row of a batch can have its own.

    Two terms are enough for nearly every named gate. One that needs more comes out wrong, and so proves nothing:
    a screened edit is always confirmed by the judge.
    """

    def __init__(self, dimension: int) -> None:
        self._indices = np.arange(dimension)
        self._numbers: dict[Hashable, int] = {}
        self.sources: list[Indices] = []
        self.factors: list[Complexes] = []

    def number(self, gate: Gate) -> int:
        key = signature(gate)
        if key not in self._numbers:
            self._numbers[key] = len(self.sources)
            self._add(gate)
        return self._numbers[key]

    def _add(self, gate: Gate) -> None:
        matrix, targets, controls = action(gate)
        indices = self._indices
        row = sum((indices >> qubit & 1) << place for place, qubit in enumerate(targets))
        columns = np.argsort(-np.abs(matrix), axis=1)[:, :2]
        spread = sum((columns >> place & 1) << qubit for place, qubit in enumerate(targets))
        sources = (indices & ~sum(1 << qubit for qubit in targets)) | np.asarray(spread)[row].T
        factors = np.take_along_axis(matrix, columns, axis=1)[row].T
        if controls:
            mask, wanted = sum(1 << qubit for qubit, _ in controls), sum(value << qubit for qubit, value in controls)
            idle = indices & mask != wanted
            sources[:, idle], factors[:, idle] = indices[idle], [[1], [0]]
        self.sources.append(sources)
        self.factors.append(factors)


class _Batch:
    """Edits filed by place. Edit number e owns the rows from e × width on."""

    def __init__(self, edits: list[Edit], width: int, tables: _Tables) -> None:
        self._width = width
        self.removed: dict[int, list[int]] = defaultdict(list)
        self.inserted: dict[int, list[list[tuple[int, int]]]] = defaultdict(list)  # By turn: (edit, table).
        known: dict[int, int] = {}
        for number, edit in enumerate(edits):
            for place in edit.removed:
                self.removed[place].append(number)
            last, turn = -1, 0
            for place, gate in edit.inserted:
                turn, last = turn + 1 if place == last else 0, place
                if len(turns := self.inserted[place]) == turn:
                    turns.append([])
                if id(gate) not in known:
                    known[id(gate)] = tables.number(gate)
                turns[turn].append((number, known[id(gate)]))
        self._sources, self._factors = np.array(tables.sources), np.array(tables.factors)

    def rows(self, edits: Sequence[int] | Indices) -> Indices:
        return np.ravel(np.array(edits)[:, None] * self._width + np.arange(self._width))

    def insert(self, place: int, states: Complexes) -> None:
        for turn in self.inserted.get(place, ()):
            edits, tables = np.array(turn).T
            rows, tables = self.rows(edits), tables.repeat(self._width)
            terms = states[:, rows[:, None, None], self._sources[tables]] * self._factors[tables]
            states[:, rows] = terms[:, :, 0] + terms[:, :, 1]
