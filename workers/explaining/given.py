"""The states that a caller sends: one to start from, and one to hold against the circuit's own."""

import re

import numpy as np

from curriculum.catalogue import percent, say
from workers import limits
from workers.explaining.kets import decimal_text, ket_text
from workers.explaining.simulated import SimulatedCircuit
from workers.program.program import Program
from workers.refusal import Notice, Refusal
from workers.simulation.matrices import Complexes

_BASIS_STATE = re.compile(r"[01 ]+|(?:\|[01 ]+[>⟩] *)+")


def read_initial_state(text: str | None, program: Program) -> tuple[Complexes | None, list[Notice]]:
    """A ket as people type it, with a warning if it had to be scaled to norm 1."""
    if not text:
        return None, []
    count = program.num_qubits
    if count > limits.SIMULATED_QUBITS:
        raise Refusal("limit_exceeded", say("explain-initial-too-wide", limit=limits.SIMULATED_QUBITS))
    state = _amplitudes(text.strip(), count)
    norm = float(np.linalg.norm(state))
    if not 1e-9 < norm < 1e9:
        raise Refusal("invalid_argument", say("explain-initial-zero"))
    state /= norm
    if abs(norm - 1) < 0.01:
        return state, []
    return state, [program.start.notice("normalised", say("explain-initial-normalised", state=ket_text(state)))]


def _amplitudes(text: str, count: int) -> Complexes:
    # Imported late: most calls start from zero.
    from curriculum.arithmetic.numbers import UnreadableError, read_state

    if _BASIS_STATE.fullmatch(text):
        bits = re.sub("[^01]", "", text)
        if len(bits) == count:
            state = np.zeros(1 << count, dtype=np.complex128)
            state[int(bits, 2)] = 1
            return state
    else:
        try:
            amplitudes = read_state(text)
        except UnreadableError as error:
            raise Refusal("invalid_argument", say("explain-initial-unreadable", cause=str(error))) from None
        if len(amplitudes) == 1 << count:
            return np.array(amplitudes, dtype=np.complex128)
    raise Refusal("invalid_argument", say("explain-initial-size", count=count, like=f"|{'1'.zfill(count)}⟩"))


def read_statevector(pairs: list[list[float]], num_qubits: int) -> Complexes:
    if len(pairs) != 1 << num_qubits:
        message = say("explain-statevector-length", given=len(pairs), qubits=num_qubits, expected=1 << num_qubits)
        raise Refusal("invalid_argument", message)
    for index, pair in enumerate(pairs):
        # Written so that NaN fails too.
        if len(pair) != 2 or not all(abs(part) <= 1.01 for part in pair):
            raise Refusal("invalid_argument", say("explain-statevector-pair", index=str(index)))
    state = np.array(pairs, dtype=np.float64).view(np.complex128).ravel()
    total = float(np.vdot(state, state).real)
    if abs(total - 1) > 0.05:
        raise Refusal("invalid_argument", say("explain-statevector-norm", total=decimal_text(total)))
    return state


def compare_statevector(given: Complexes, simulated: SimulatedCircuit) -> tuple[bool | None, str]:
    """Whether it is the circuit's state before the final measurements, up to a global phase, and why."""
    state = simulated.state
    if state is None:
        return None, say("explain-statevector-mixture" if simulated.branches else "explain-statevector-unknown")
    tolerance = _tolerance(given)
    if _same(given, state, tolerance):
        return True, say("explain-statevector-same")
    unit = given / np.linalg.norm(given)
    text = say("explain-statevector-other", given=ket_text(unit, 4), overlap=percent(abs(np.vdot(unit, state)) ** 2))
    if _same(given.reshape((2,) * simulated.program.num_qubits).T.ravel(), state, tolerance):
        return False, f"{text} {say('explain-statevector-reversed')}"
    if np.abs(np.abs(given) - np.abs(state)).max() <= tolerance:
        return False, f"{text} {say('explain-statevector-phases')}"
    return False, text


def _tolerance(given: Complexes) -> float:
    """What rounding to its number of decimals may have cost. A vector of norm 1, such as (1, 0), was not rounded."""
    if abs(np.vdot(given, given).real - 1) > 1e-9:
        for decimals in range(2, 6):
            if np.allclose(given, given.round(decimals), rtol=0, atol=1e-12):
                return float(1.5 * 10.0**-decimals)
    return 2e-6


def _same(given: Complexes, state: Complexes, tolerance: float) -> bool:
    phase = np.exp(1j * np.angle(np.vdot(state, given)))
    return bool(np.abs(given - phase * state).max() <= tolerance)
