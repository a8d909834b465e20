"""The snapshot's noise on our own sampled walk, for loops and arithmetic that no device circuit can express."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray
from qiskit.circuit import Clbit
from qiskit.transpiler import generate_preset_pass_manager
from qiskit_aer.noise import PauliError

from workers.backends import snapshot
from workers.backends.qiskit_circuit import to_qiskit
from workers.program.program import Gate, Measure, Program, Reset, reads
from workers.simulation.branches import Branches, weights
from workers.simulation.flow import Flow, flatten
from workers.simulation.matrices import Action, Complexes, Reals, apply, bind
from workers.simulation.walk import SampledWalk, act_ideally

_BATCH_AMPLITUDES = 2**22


def sample_noisily(program: Program, shots: int, seed: int) -> dict[str, int]:
    walk = _NoisyWalk(program, flatten(program.ops, range(program.num_bits)), np.random.default_rng(seed))
    counts: Counter[str] = Counter()
    batch = _BATCH_AMPLITUDES >> program.num_qubits  # At worst, each shot ends in a branch of its own.
    for done in range(0, shots, batch):
        for part in walk.sample(Branches.start(program.num_qubits, program.num_slots), min(batch, shots - done)):
            for memory, count in zip(part.memories, _shots(part).tolist(), strict=True):
                counts["".join("1" if bit else "0" for bit in reversed(memory[: program.num_bits]))] += count
    return dict(sorted(counts.items()))


class _NoisyWalk(SampledWalk):
    def __init__(self, program: Program, flow: Flow, chance: np.random.Generator) -> None:
        super().__init__(flow, chance)
        self._program = program
        self._qubits = snapshot.patch(program.num_qubits)
        self._transpiler = generate_preset_pass_manager(
            1,
            target=snapshot.cut(self._qubits),
            initial_layout=list(range(program.num_qubits)),
            seed_transpiler=0,
            qubits_initially_zero=False,
        )
        self._native = cache(self._transpiled)

    def _gate(self, gate: Gate, branches: Branches) -> None:
        groups: dict[Gate, list[int]] = defaultdict(list)
        if reads(gate):
            for index, memory in enumerate(branches.memories):
                groups[bind(gate, memory)].append(index)
        else:
            groups[gate] = list(range(len(branches)))
        parts = [part for known, group in groups.items() for part in self._noisily(known, branches.take(group))]
        whole = Branches.joined(parts)
        branches.states, branches.memories = whole.states, whole.memories

    def _noisily(self, gate: Gate, branches: Branches) -> list[Branches]:
        """Only the shots that an error strikes go through the native gates, each in a branch of its own."""
        steps, shots = self._native(gate), _shots(branches)
        strikes = [self._strikes(error, int(shots.sum())) for _, error in steps]
        struck = sorted({shot for each in strikes for shot in each})
        if not struck:
            act_ideally(gate, branches.states)
            return [branches]
        parents = np.searchsorted(shots.cumsum(), struck, side="right")
        faulty = _shared(branches, parents, 1 / shots[parents])
        row = {shot: index for index, shot in enumerate(struck)}
        for (step, _), paulis in zip(steps, strikes, strict=True):
            apply(step, faulty.states)
            for shot, pauli in paulis.items():
                apply(Action(pauli, step.targets), faulty.states[row[shot]])
        left = shots - np.bincount(parents, minlength=len(branches))
        kept = np.flatnonzero(left)
        if not len(kept):
            return [faulty]
        spared = _shared(branches, kept, left[kept] / shots[kept])
        act_ideally(gate, spared.states)
        return [spared, faulty]

    def _strikes(self, error: PauliError | None, shots: int) -> dict[int, Complexes]:
        """The shots that this error strikes, each with its Pauli gate."""
        if error is None:
            return {}
        counts = self._chance.multinomial(shots, error.probabilities).tolist()
        # The first is the identity.
        paulis = [
            each for k in range(1, len(counts)) if counts[k] for each in [error.paulis[k].to_matrix()] * counts[k]
        ]
        return dict(zip(self._chance.choice(shots, len(paulis), replace=False).tolist(), paulis, strict=True))

    def _measure(self, op: Measure | Reset, branches: Branches, place: int) -> Branches:
        # A batch is small enough that the sampled walk sets no branch aside, so each one is seen here.
        read = super()._measure(op, branches, place)
        if isinstance(op, Reset) or (slot := op.slot) is None:
            return read
        wrong, before = snapshot.error_rate("measure", (self._qubits[op.qubit],)), _shots(read)
        shots = self._chance.multinomial(before, [1 - wrong, wrong])
        parents, misread = np.nonzero(shots)
        split = _shared(read, parents, shots[parents, misread] / before[parents])
        for index in np.flatnonzero(misread).tolist():
            memory = split.memories[index]
            split.memories[index] = (*memory[:slot], int(not memory[slot]), *memory[slot + 1 :])
        return split

    def _transpiled(self, gate: Gate) -> list[tuple[Action, PauliError | None]]:
        alone = to_qiskit(replace(self._program, ops=(gate,), bit_names=())).circuit
        # Inside a block, routing puts every qubit back where it was.
        wrapped = alone.copy_empty_like()
        wrapped.add_bits([Clbit()])
        wrapped.if_test((wrapped.clbits[0], True), alone, wrapped.qubits, [])
        native, steps = self._transpiler.run(wrapped), []
        for outer in native.data:
            block = outer.operation.blocks[0]
            for step in block.data:
                where = tuple(native.find_bit(outer.qubits[block.find_bit(each).index]).index for each in step.qubits)
                error = snapshot.pauli_error(step.name, tuple(self._qubits[qubit] for qubit in where))
                steps.append((Action(step.matrix, where), error))
        return steps


def _shots(branches: Branches) -> NDArray[np.int64]:
    return np.rint(weights(branches.states)[:, 0]).astype(np.int64)


def _shared(branches: Branches, parents: NDArray[np.intp], shares: Reals) -> Branches:
    """New branches, each with a share of its parent's shots."""
    states = branches.states[parents]
    states *= np.sqrt(shares)[:, None, None]
    return Branches(states, [branches.memories[parent] for parent in parents.tolist()])
