"""The counts and the statevector that come with a circuit: checked for shape, then read."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from curriculum.catalogue import percent, say
from workers.explaining.kets import decimal_text, ket_text
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import clipped
from workers.program.plan import Plan
from workers.refusal import Refusal
from workers.simulation.matrices import Complexes

_MOST_SHOTS = 10**9


def read_counts(counts: Mapping[str, int], plan: Plan) -> dict[str, int]:
    """Without the spaces that Qiskit puts between registers, and without the outcomes that never came."""
    if not plan.measures:
        raise Refusal("invalid_argument", say("explain-counts-unmeasured"))
    width = plan.program.num_bits
    read: Counter[str] = Counter()
    for key, count in counts.items():
        bits = key.replace(" ", "")
        if len(bits) != width or bits.strip("01"):
            example = "1".zfill(width)
            raise Refusal(
                "invalid_argument", say("explain-counts-key", key=clipped(key, 40), width=width, like=example)
            )
        if isinstance(count, bool) or not isinstance(count, int) or count < 0:
            raise Refusal("invalid_argument", say("explain-counts-value", key=bits))
        read[bits] += count
    if not 0 < read.total() <= _MOST_SHOTS:
        raise Refusal("invalid_argument", say("explain-counts-total", limit=_MOST_SHOTS))
    return +read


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
