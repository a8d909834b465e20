"""The numbers behind the page's pictures of one step."""

from collections.abc import Sequence

import numpy as np

from workers.explaining.entanglement import weighted_vectors
from workers.explaining.kets import amplitude_text, bits_of, ket_text, largest, pairs_of
from workers.messages.previews import Branch, Details, State
from workers.program.program import Assign, Barrier, Gate, Op, Program, reads
from workers.simulation.branches import Branches, weights
from workers.simulation.matrices import Complexes, unitary

SHOWN_AMPLITUDES = 64
SHOWN_BRANCHES = 8
_MATRIX_QUBITS = 4
_PATH_QUBITS = 3
_DIGITS = 6


def state_of(branches: Branches, program: Program, step: int) -> State:
    states = branches.states[:, 0]
    shares = weights(states)
    shown = [_branch(branches, index, float(shares[index]), program) for index in largest(shares, SHOWN_BRANCHES)]
    chances = (np.abs(states) ** 2).sum(axis=0)
    likeliest = largest(chances, SHOWN_AMPLITUDES)
    return State(
        step=step,
        branches=sorted(shown, key=lambda branch: branch.bits),
        other_branches=len(branches) - len(shown),
        vectors=(weighted_vectors(states).sum(axis=0).round(_DIGITS) + 0.0).tolist(),
        probabilities={bits_of(index, program.num_qubits): _rounded(chances[index]) for index in likeliest},
    )


def details_of(steps: Sequence[Sequence[Op]], step: int, before: Branches | None, num_qubits: int) -> Details:
    """`before` is the state that the step starts from."""
    details = Details(step=step)
    if num_qubits <= _MATRIX_QUBITS and (matrix := _operator(steps[:step], num_qubits)) is not None:
        details.matrix = pairs_of(matrix, _DIGITS)
        details.matrix_text = [[amplitude_text(complex(entry)) for entry in row] for row in matrix]
    if before is not None and len(before) == 1 and num_qubits <= _PATH_QUBITS:
        last = _operator(steps[step - 1 : step], num_qubits)
        details.paths = None if last is None else pairs_of(last * before.states[0, 0], _DIGITS)
    return details


def _branch(branches: Branches, index: int, share: float, program: Program) -> Branch:
    state = branches.states[index, 0] / np.sqrt(share)
    shown = largest(np.abs(state) ** 2, SHOWN_AMPLITUDES)
    return Branch(
        probability=_rounded(share),
        bits="".join(str(int(bool(bit))) for bit in reversed(branches.memories[index][: program.num_bits])),
        ket=ket_text(state, num_qubits=program.num_qubits),
        amplitudes=[[place, *pair] for place, pair in zip(shown, pairs_of(state[shown], _DIGITS), strict=True)],
    )


def _operator(steps: Sequence[Sequence[Op]], num_qubits: int) -> Complexes | None:
    ops = [op for step in steps for op in step if not isinstance(op, Barrier | Assign)]
    gates = [op for op in ops if isinstance(op, Gate) and not reads(op)]
    return unitary(gates, num_qubits) if len(gates) == len(ops) else None


def _rounded(chance: float) -> float:
    """To a number of figures, so that a rare outcome is not shown as impossible."""
    return float(f"{chance:.9g}")
