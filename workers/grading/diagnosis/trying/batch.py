"""Runs many edits of one answer at once, in one hidden case.

The edits are the values of extra qubits below the answer's own. So a gate works on long runs of numbers however few
qubits there are, and one walk follows the measurements of all the edits together.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

import numpy as np

from workers.grading.diagnosis.layout import Edit, Layout, moved_onto, signature
from workers.grading.diagnosis.trying.budget import AMPLITUDE, CALL, Work
from workers.grading.judge import Judge
from workers.grading.requirements import FinalStates, Indices
from workers.program.program import Gate, Measure, Op, Reset
from workers.simulation.branches import Branches
from workers.simulation.flow import Flow
from workers.simulation.matrices import Action, Complexes, Controls, action
from workers.simulation.walk import Walk, act_ideally

_CHUNK_AMPLITUDES = 2**16  # Stays in the processor's cache.


@dataclass(frozen=True, slots=True)
class _Marker(Gate):
    """Stands for a place in the walk, which hands it back like any gate."""

    place: int = 0


class _Pairing(NamedTuple):
    """A gate that mixes amplitudes two by two: each of `lows` with the one whose index differs by the bits `flip`."""

    lows: Indices
    flip: int
    matrix: Complexes


@dataclass
class _Turn:
    """The gates that rows gain at one moment, one a row at most."""

    rows: list[int] = field(default_factory=list)
    pairings: list[int] = field(default_factory=list)
    others: dict[Hashable, tuple[Gate, list[int]]] = field(default_factory=dict)


class Batch:
    def __init__(self, judge: Judge, layout: Layout, start: Complexes, work: Work) -> None:
        self._judge, self._layout, self._start, self._work = judge, layout, start, work
        self.branches = 1 << min(2, sum(isinstance(op, Measure | Reset) for op in layout.ops))  # An estimate.
        # Up to here the answer is gates alone, and a place is also the number of its step.
        self._static = len(list(takewhile(layout.gates.__contains__, count())))
        self.is_static = self._static == len(layout.ops) - 1
        self._flows: dict[int, Flow] = {}
        self._cases: dict[int, tuple[dict[int, Action], list[Complexes]]] = {}
        self._pairings: list[_Pairing] = []
        self._numbers: dict[Hashable, int] = {}

    def endings(self, edits: Sequence[Edit], case: int) -> Iterator[tuple[list[int], FinalStates]]:
        """Some of the edits at a time, by their numbers, with one row each."""
        firsts = [
            min(
                edit.removed[0] if edit.removed else self._static,
                edit.inserted[0][0] if edit.inserted else self._static,
            )
            for edit in edits
        ]
        order = sorted(range(len(edits)), key=firsts.__getitem__)
        size = max(16, _CHUNK_AMPLITUDES // len(self._start) // self.branches)
        while order:
            # Rows come in powers of two: a second chunk costs less than one that is half empty.
            most = size if len(order) * len(self._start) < 2**13 else min(size, 1 << len(order).bit_length() - 1)
            chunk, order = order[:most], order[most:]
            yield chunk, self._run([edits[number] for number in chunk], case, min(firsts[chunk[0]], self._static))

    def _run(self, edits: Sequence[Edit], case: int, first: int) -> FinalStates:
        shift, dimension = (len(edits) - 1).bit_length(), len(self._start)
        actions, unedited = self.unedited(case)
        removed, inserted = self._filed(edits)

        def act(gate: Gate, states: Complexes) -> None:
            self._work.step(states.size, calls=len(states))
            if not isinstance(gate, _Marker):
                act_ideally(gate, states)
                return
            place, columns = gate.place, states.reshape(len(states), dimension, -1)
            for turn in inserted.get(place, ()):
                if turn.rows:
                    self._mix_pairs(columns, turn)
                for other, owners in turn.others.values():
                    self._work.step(len(columns) * dimension * len(owners), calls=3)
                    part = columns[:, :, owners]
                    apply_to_columns(self._judge.cases.action(other, case), part)
                    columns[:, :, owners] = part
            if place in removed:
                spared = np.array(removed[place])
                before = columns[:, :, spared]
                apply_to_columns(actions[place], columns)
                columns[:, :, spared] = before
            elif place in actions:
                apply_to_columns(actions[place], columns)

        start = Branches(unedited[first].repeat(1 << shift)[None, None], [(0,) * self._judge.program.num_slots])
        end = Walk(self._flow(shift), act).run(start, first)
        states = np.ascontiguousarray(end.states.reshape(len(end), dimension, -1).swapaxes(1, 2)[:, : len(edits)])
        self._work.step(8 * states.size, calls=10)
        return FinalStates(
            Branches(states, end.memories), self._judge.sources(self._layout.plan), np.full(len(edits), case)
        )

    def _mix_pairs(self, columns: Complexes, turn: _Turn) -> None:
        indices, flips, matrices = zip(*[self._pairings[number] for number in turn.pairings], strict=True)
        counts, width = np.array([len(each) for each in indices]), columns.shape[2]
        lows = np.concatenate(indices) * width + np.repeat(turn.rows, counts)
        highs = lows ^ np.repeat(np.array(flips) * width, counts)
        a, b, c, d = np.repeat(np.array(matrices).T, counts, axis=1)
        self._work.step(8 * len(columns) * len(lows), calls=2 + len(columns))
        for flat in columns.reshape(len(columns), -1):
            zero, one = flat[lows], flat[highs]
            flat[lows], flat[highs] = a * zero + b * one, c * zero + d * one

    def _filed(self, edits: Sequence[Edit]) -> tuple[dict[int, list[int]], dict[int, list[_Turn]]]:
        """By place: the rows that lose its gate, and those that gain some before it."""
        removed: dict[int, list[int]] = defaultdict(list)
        inserted: dict[int, list[_Turn]] = defaultdict(list)
        known: dict[int, int] = {}
        for row, edit in enumerate(edits):
            for place in edit.removed:
                removed[place].append(row)
            last, turn = -1, 0
            for place, gate in edit.gates:
                turn, last = turn + 1 if place == last else 0, place
                if len(turns := inserted[place]) == turn:
                    turns.append(_Turn())
                if (number := known.get(id(gate))) is None:
                    number = known[id(gate)] = self._pairing_number(gate)
                if number >= 0:
                    turns[turn].rows.append(row)
                    turns[turn].pairings.append(number)
                else:
                    turns[turn].others.setdefault(signature(gate), (gate, []))[1].append(row)
        return removed, inserted

    def _pairing_number(self, gate: Gate) -> int:
        """Negative for a gate that has no pairing."""
        key = signature(gate)
        if key not in self._numbers:
            self._work.step(0)
            pairing = None if gate.body is not None else _pairing(gate, len(self._start))
            self._numbers[key] = len(self._pairings) if pairing else -1
            self._pairings += [pairing] if pairing else []
        return self._numbers[key]

    def unedited(self, case: int) -> tuple[dict[int, Action], list[Complexes]]:
        """What each gate does in that case, and the state before each of the first ones."""
        if case not in self._cases:
            actions = {place: self._judge.cases.action(gate, case) for place, gate in self._layout.gates.items()}
            states = [self._start]
            for place in range(self._static):
                self._work.left -= CALL + AMPLITUDE * len(self._start)
                states.append(states[-1].copy())
                apply_to_columns(actions[place], states[-1][None, :, None])
            self._cases[case] = actions, states
        return self._cases[case]

    def _flow(self, shift: int) -> Flow:
        def fill(place: int, op: Op | None) -> Iterator[Op]:
            yield _Marker("id", (), (), self._judge.program.start, place=place)
            if isinstance(op, Measure | Reset):
                yield replace(op, qubit=op.qubit + shift)
            elif op and place not in self._layout.gates:
                yield moved_onto(op, [qubit + shift for qubit in op.operands]) if isinstance(op, Gate) else op

        if self.is_static:
            shift = 0  # Markers alone: one flow serves every chunk.
        if shift not in self._flows:
            # With so many rows branches seldom merge, and trying costs more than it saves: every slot is remembered.
            plan = replace(self._layout.plan, body=self._layout.rebuilt(fill))
            self._flows[shift] = self._judge.flow(plan, remember=range(plan.program.num_slots))
        return self._flows[shift]


def apply_to_columns(what: Action, columns: Complexes) -> None:
    """In place, on `[branch, amplitude, row]`."""
    indices = _indices(what.targets, what.controls, columns.shape[1])
    for branch in columns:
        parts = branch.take(indices, axis=0)
        branch[indices] = (what.matrix @ parts.reshape(len(indices), -1)).reshape(parts.shape)


@lru_cache(maxsize=1024)
def _indices(targets: tuple[int, ...], controls: Controls, dimension: int) -> Indices:
    """`[the targets' value, the other qubits' value]`: the amplitudes that a gate mixes."""
    mask, wanted = sum(1 << qubit for qubit, _ in controls), sum(value << qubit for qubit, value in controls)
    every, offsets = np.arange(dimension), np.zeros(1, dtype=np.intp)
    for qubit in targets:
        offsets = np.concatenate([offsets, offsets + (1 << qubit)])
    indices: Indices = offsets[:, None] + every[every & (mask | offsets[-1]) == wanted]
    return indices


def _pairing(gate: Gate, dimension: int) -> _Pairing | None:
    matrix, targets, controls = action(gate)
    flip = sum(1 << qubit for qubit in targets)
    if len(targets) == 1:
        return _Pairing(_indices(targets, controls, dimension)[0], flip, matrix.ravel())
    if gate.name in ("swap", "cswap"):
        return _Pairing(_indices(targets, controls, dimension)[1], flip, matrix[1:3, 1:3].ravel())
    return None
