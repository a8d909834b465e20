"""`compare_circuits`: whether two circuits are one operator and, if not, the simplest input that tells them apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from curriculum.catalogue import say
from workers import limits
from workers.explaining.kets import angle_text, ket_text, phase_of
from workers.explaining.operators import gates_of
from workers.explaining.wording import idle_text, order_text, sentences, split_kets, warnings_of
from workers.messages.explanations import Comparison
from workers.program.narrowing import narrowed, qubits_in_use
from workers.program.program import Gate, Program
from workers.simulation.matrices import Complexes, action, apply, expand
from workers.simulation.width import require_simulable

# In an amplitude of size 1. Far above the rounding of a long circuit.
_SAME = 1e-9
_TINY = 1e-3  # What an angle typed with a few decimals leaves.
_WRITTEN_IN_FULL = 12  # Qubits. Past that, the idle ones are left out.


@dataclass(frozen=True)
class _Verdict:
    same_from_zero: bool
    reason: str
    input: str | None = None  # None for the same operator.
    outputs: tuple[str | None, str | None] = (None, None)


def compare(first: Program, second: Program) -> Comparison:
    sizes = first.num_qubits, second.num_qubits
    names = max(first.qubit_names, second.qubit_names, key=len)
    pair = [replace(program, qubit_names=names) for program in (first, second)]
    if len(names) > _WRITTEN_IN_FULL:
        kept = sorted({qubit for program in pair for qubit in qubits_in_use(program)}) or [0]
        pair = [narrowed(program, kept) for program in pair]
    (gates, notes), (others, other_notes) = map(gates_of, pair)
    shown = pair[0]
    if shown.num_qubits > limits.SIMULATED_QUBITS:
        verdict = _compare_tableaux(pair, [gates, others])
    else:
        verdict = _compare_states(gates, others, shown.num_qubits)
    text = verdict.reason
    if sizes[0] != sizes[1]:
        text = sentences(say("operator-sizes-differ", first=sizes[0], second=sizes[1]), text)
    if verdict.input:
        text = sentences(text, idle_text(shown), order_text(shown.qubit_names))
    input, output, other_output = (ket and split_kets(ket, shown) for ket in (verdict.input, *verdict.outputs))
    return Comparison(
        equivalent=verdict.input is None and sizes[0] == sizes[1],
        same_from_zero=verdict.same_from_zero and sizes[0] == sizes[1],
        explanation=split_kets(text, shown),
        input=input,
        output=output,
        other_output=other_output,
        warnings=warnings_of(first, notes),
        other_warnings=warnings_of(second, other_notes),
    )


def _compare_states(gates: Sequence[Gate], others: Sequence[Gate], num_qubits: int) -> _Verdict:
    """No matrix is built. Two operators that differ at all differ on a state with arbitrary phases."""
    size = 1 << num_qubits
    start = _superposition([0], size)
    one, other = _image(gates, start), _image(others, start)
    phase = np.exp(1j * np.angle(np.vdot(one, other)))
    if np.linalg.norm(phase * one - other) > _SAME:
        return _difference(start, one, other, same_from_zero=False)
    probe = np.exp(2j * np.pi * np.random.default_rng(0).random(size))
    # One circuit, then the other undone: the identity, if they are the same.
    gaps = np.abs(_image(others, _image(gates, probe), undo=True) * phase - probe)
    if gaps.max() <= 100 * _SAME:
        angle = phase_of(complex(phase))
        if abs(angle) < _SAME:
            return _Verdict(True, say("operator-same"))
        return _Verdict(True, say("operator-same-up-to-phase", angle=angle_text(angle)))
    # That basis state either goes elsewhere, or takes another phase than |0…0⟩ does.
    index = int(np.argmax(gaps > gaps.max() / 1000))
    start = _superposition([index], size)
    one, other = _image(gates, start), _image(others, start)
    if _distance(one, other) <= _SAME:
        start = _superposition([0, index], size)
        one, other = _image(gates, start), _image(others, start)
    return _difference(start, one, other, same_from_zero=True)


def _difference(start: Complexes, one: Complexes, other: Complexes, same_from_zero: bool) -> _Verdict:
    input, output, other_output = map(ket_text, (start, one, other))
    remark = None
    if _distance(one, other) < _TINY:
        remark = say("operator-tiny")
    elif np.allclose(np.abs(one), np.abs(other), rtol=0, atol=_SAME):
        remark = say("operator-phases")
    reason = sentences(
        say("operator-same-from-zero" if same_from_zero else "operator-differ"),
        say("operator-outputs", input=input, output=output, other=other_output),
        remark,
    )
    return _Verdict(same_from_zero, reason, input, (output, other_output))


def _superposition(indices: Sequence[int], size: int) -> Complexes:
    state = np.zeros(size, dtype=np.complex128)
    state[indices] = len(indices) ** -0.5
    return state


def _image(gates: Sequence[Gate], start: Complexes, undo: bool = False) -> Complexes:
    state = start.copy()
    actions = [action(leaf) for gate in gates for leaf in expand(gate)]
    for each in reversed(actions) if undo else actions:
        apply(each._replace(matrix=each.matrix.conj().T) if undo else each, state)
    return state


def _distance(one: Complexes, other: Complexes) -> float:
    """Global phase aside."""
    return float(np.linalg.norm(np.exp(1j * np.angle(np.vdot(one, other))) * one - other))


def _compare_tableaux(pair: Sequence[Program], gates: Sequence[Sequence[Gate]]) -> _Verdict:
    for program in pair:
        require_simulable(program)
    # Imported late, with Stim: few circuits are wide.
    from workers.simulation.clifford import telling_input

    input = telling_input(pair, gates)
    if input is None:
        return _Verdict(True, say("operator-same-clifford"))
    same_from_zero = bool(input.strip("0"))
    lead = say("operator-same-from-zero" if same_from_zero else "operator-differ")
    return _Verdict(same_from_zero, sentences(lead, say("operator-wide-outputs", input=f"|{input}⟩")), f"|{input}⟩")
