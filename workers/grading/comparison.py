"""What was expected beside what was obtained, for the simplest case that fails."""

from collections.abc import Container
from typing import NamedTuple

import numpy as np

from curriculum.catalogue import percent, say
from curriculum.criteria import Checks
from workers.explaining.kets import amplitude_text, bits_of, decimal_text, ket_text
from workers.grading.cases import Cases, definition
from workers.grading.judge import Misses
from workers.grading.requirements import (
    ExpectationRequirement,
    FinalStates,
    OperatorRequirement,
    OutcomeRequirement,
    StateRequirement,
)
from workers.grading.rules import qubit_list, qubit_name
from workers.program.program import Gate, Program, nested
from workers.simulation.matrices import Complexes, Reals, expand

_SHOWN_OUTCOMES = 8
_TERMS_AT_A_GLANCE = 4
_MOST_TERMS = 32


class Sides(NamedTuple):
    expected: str
    obtained: str
    # The same as numbers, where they are few: by bitstring, and without the zeros.
    probabilities: tuple[dict[str, float] | None, dict[str, float] | None] = (None, None)
    amplitudes: tuple[dict[str, list[float]] | None, dict[str, list[float]] | None] = (None, None)
    start: Complexes | None = None  # Where an operator is judged, the simplest input that shows the fault.


class FailingCase(NamedTuple):
    number: int
    definitions: dict[str, str]  # Of each box.
    stray_error: str = ""  # Tells of a hidden error that no definition can hold.

    def text(self) -> str:
        lead = self.stray_error or say("compare-hidden-case")
        return "\n".join([lead, *self.definitions.values()]) if self.definitions else ""


def compare(program: Program, cases: Cases, final: FinalStates, misses: Misses) -> tuple[Sides, FailingCase]:
    failures = [(requirement, row) for requirement, rows in misses for row in rows]
    requirement, row = min(failures, key=lambda failure: _intricacy(cases, int(final.cases[failure[1]])))
    case = int(final.cases[row])
    match requirement:
        case OutcomeRequirement():
            sides = _distributions(requirement.checks[case], final.outcomes[row])
        case StateRequirement():
            sides = _states(program, requirement, final, row)
        case OperatorRequirement():
            sides = _operators(requirement, final, row)
        case ExpectationRequirement():
            sides = _expectations(requirement, final, row)
        case _:
            raise TypeError(requirement)
    return sides, _failing_case(program, cases, case)


def _intricacy(cases: Cases, case: int) -> tuple[bool, int, int]:
    """The simplest case has no hidden error, and the fewest statements in its boxes."""
    own, strike = divmod(case, len(cases.strikes))
    bodies = cases.criteria.cases[own].bodies.values() if cases.criteria.cases else ()
    return bool(strike), sum(body.count(";") for body in bodies), case


def _failing_case(program: Program, cases: Cases, case: int) -> FailingCase:
    bodies = dict(cases.criteria.cases[case // len(cases.strikes)].bodies) if cases.criteria.cases else {}
    stray_error = ""
    if box := cases.error_box:
        bodies[box.name] = ""
        if strike := cases.strikes[case % len(cases.strikes)]:
            qubit, error = strike
            gates = (leaf for op in nested(program.ops) if isinstance(op, Gate) for leaf in expand(op, cases.boxes))
            call = next(gate for gate in gates if gate.name == box.name)
            if qubit in call.qubits:
                bodies[box.name] = f"{error} {box.arguments[call.qubits.index(qubit)]};"
            else:
                stray_error = say("compare-stray-error", error=error, qubit=qubit_name(program, qubit), box=box.name)
    return FailingCase(case, {name: definition(box, bodies[name]) for name, box in cases.boxes.items()}, stray_error)


def _distributions(checks: Checks | None, obtained: Reals) -> Sides:
    assert checks
    wanted = None
    if checks.distribution:
        wanted = np.zeros(len(obtained))
        wanted[[int(bits, 2) for bits in checks.distribution]] = list(checks.distribution.values())
    named = [int(bits, 2) for bits in checks.accepted_outcomes.bitstrings] if checks.accepted_outcomes else []
    named = named if len(named) <= _SHOWN_OUTCOMES // 2 else []
    expected = _bounds(checks) if wanted is None else _outcomes(wanted)
    return Sides(expected, _outcomes(obtained, named), probabilities=(_probabilities(wanted), _probabilities(obtained)))


def _probabilities(chances: Reals | None) -> dict[str, float] | None:
    terms = _terms(chances)
    return None if terms is None else {bits: chance.real for bits, chance in terms.items()}


def _amplitudes(state: Complexes | None) -> dict[str, list[float]] | None:
    terms = _terms(state)
    return None if terms is None else {bits: [value.real, value.imag] for bits, value in terms.items()}


def _terms(values: Reals | Complexes | None) -> dict[str, complex] | None:
    if values is None:
        return None
    rounded, width = values.round(9) + 0j, (len(values) - 1).bit_length()
    indices = np.flatnonzero(rounded).tolist()
    return (
        {bits_of(index, width): complex(rounded[index]) for index in indices} if len(indices) <= _MOST_TERMS else None
    )


def _outcomes(chances: Reals, named: Container[int] = ()) -> str:
    """The likeliest, and before them the `named` ones."""
    width = (len(chances) - 1).bit_length()
    likely = np.flatnonzero(chances > 1e-9).tolist()
    likely.sort(key=lambda index: (index not in named, -round(float(chances[index]), 9)))
    shown = [
        say("compare-outcome", bits=f"{index:0{width}b}", chance=percent(chances[index]))
        for index in sorted(likely[:_SHOWN_OUTCOMES])
    ]
    return say("compare-separator").join(shown + ["…"] * (len(likely) > _SHOWN_OUTCOMES))


def _listed(bitstrings: list[str]) -> str:
    return ", ".join(
        [f"`{bits}`" for bits in bitstrings[:_SHOWN_OUTCOMES]] + ["…"] * (len(bitstrings) > _SHOWN_OUTCOMES)
    )


def _bounds(checks: Checks) -> str:
    parts = []
    for each in checks.required_outcomes[:_SHOWN_OUTCOMES]:
        key = "compare-required" if each.min_ratio is not None or each.max_ratio < 1 else "compare-possible"
        parts.append(say(key, bits=each.bitstring, least=percent(each.min_ratio or 0), most=percent(each.max_ratio)))
    if accepted := checks.accepted_outcomes:
        key = "compare-always" if accepted.min_probability == 1 else "compare-at-least"
        listed, least = _listed(accepted.bitstrings), percent(accepted.min_probability)
        parts.append(say(key, count=len(accepted.bitstrings), bits=listed, least=least))
    if checks.forbidden_outcomes:
        parts.append(say("compare-never", bits=_listed(checks.forbidden_outcomes)))
    return say("compare-separator").join(parts)


def _states(program: Program, requirement: StateRequirement, final: FinalStates, row: int) -> Sides:
    wanted, state = requirement.states[final.cases[row]], requirement.obtained(final, row)
    expected = ket_text(wanted)
    whole = requirement.qubits == tuple(range(program.num_qubits))
    if not whole:
        expected = say("compare-on-qubits", state=expected, qubits=qubit_list(program, requirement.qubits[::-1]))
    fidelity = percent(requirement.values(final)[row, 0])
    if state is None:
        obtained = say("compare-mixture" if whole else "compare-no-own-state", fidelity=fidelity)
        return Sides(expected, obtained, amplitudes=(_amplitudes(wanted), None))
    if not whole:
        # Part of a state has no phase of its own: show it with its first amplitude positive.
        state = state * np.exp(-1j * np.angle(state[np.argmax(np.abs(state) > 1e-6)]))
    obtained = _beside(wanted, state, requirement.values(final)[row, 0])
    return Sides(expected, obtained, amplitudes=(_amplitudes(wanted), _amplitudes(state)))


def _beside(wanted: Complexes, state: Complexes, fidelity: float, free_phase: bool = True) -> str:
    """A state, with what helps to tell it from the one wanted."""
    text = say("compare-close", state=ket_text(state)) if fidelity > 0.999 else ket_text(state)
    shared = (np.abs(wanted) > 1e-6) & (np.abs(state) > 1e-6)
    if min(np.count_nonzero(np.abs(each) > 1e-6) for each in (wanted, state)) <= _TERMS_AT_A_GLANCE:
        return text
    # The global phase is free: take the one that makes most terms agree.
    turns = np.exp(1j * np.angle(wanted[shared] / state[shared]))[:64]
    turn = 1
    if free_phase and len(turns):
        turn = turns[((np.abs(turns[:, None] - turns) < 1e-6).sum(axis=1) - 0.1 * np.abs(turns - 1)).argmax()]
    index = int(np.argmax(np.abs(wanted - turn * state) > 1e-6))
    amplitudes = {"obtained": amplitude_text(turn * state[index]), "expected": amplitude_text(wanted[index])}
    key = "compare-first-term" if abs(turn - 1) < 1e-6 else "compare-first-term-turned"
    return f"{text} {say(key, bits=bits_of(index, (len(state) - 1).bit_length()), **amplitudes)}"


def _operators(requirement: OperatorRequirement, final: FinalStates, row: int) -> Sides:
    wanted, images = requirement.images[final.cases[row]], requirement.obtained(final, row)
    if images is None:
        return Sides(say("compare-reversible"), say("compare-irreversible"))
    overlaps = np.vecdot(wanted, images)
    simplest_first = sorted(range(len(overlaps)), key=lambda index: requirement.inputs[index].bit_count())
    errors = 1 - np.abs(overlaps)
    # An input that is only slightly off would hide the fault.
    worst = next(index for index in simplest_first if errors[index] >= errors.max() - abs(errors.max()) / 2)
    aside, others, together = "", list[int](), [worst]
    if each_is_right := bool(errors.max() < 1e-7):
        # Each input is right by itself, so phases differ between inputs: take as global the one most of them share.
        agreement = (np.abs(overlaps[:, None] - overlaps) < 1e-6).sum(axis=1) - 0.1 * np.abs(overlaps - 1)
        phase = overlaps[agreement.argmax()]
        worst, images = int(np.abs(overlaps - phase).round(9).argmax()), images / phase
        aside = say("compare-phase-aside") if abs(phase - 1) > 1e-6 else ""
        # Alone, one input's phase would pass for a global one: it takes another, that agrees, to show it.
        differs = np.abs(overlaps - phase) > 1e-6
        together = sorted({worst, next(index for index in simplest_first if not differs[index])})
        if np.count_nonzero(np.abs(wanted[worst]) > 1e-6) <= _TERMS_AT_A_GLANCE:
            others = [index for index in np.flatnonzero(differs).tolist() if index != worst][:1]
            others += np.flatnonzero(~differs).tolist()[:1]
        else:
            aside = f"{aside} {say('compare-phase-by-input')}".strip()
    image = _beside(wanted[worst], images[worst], requirement.values(final)[row, 0], free_phase=not each_is_right)
    width, separator = (wanted.shape[1] - 1).bit_length(), say("compare-separator")
    starts = {index: f"|{requirement.inputs[index]:0{width}b}⟩ → " for index in (worst, *others)}
    expected = separator.join(start + ket_text(wanted[index]) for index, start in starts.items())
    obtained = separator.join([starts[worst] + image, *(starts[index] + ket_text(images[index]) for index in others)])
    start = np.zeros(wanted.shape[1], dtype=np.complex128)
    start[[requirement.inputs[index] for index in together]] = share = len(together) ** -0.5
    wanted_end, end = (_amplitudes(share * side[together].sum(axis=0)) for side in (wanted, images))
    return Sides(expected, f"{obtained} {aside}".strip(), amplitudes=(wanted_end, end), start=start)


def _expectations(requirement: ExpectationRequirement, final: FinalStates, row: int) -> Sides:
    terms = (
        letters if weight == 1 else f"{_number(weight)}·{letters}" for letters, weight in requirement.observable.items()
    )
    mean = "⟨" + " + ".join(terms).replace("+ −", "− ") + "⟩"
    low, high = (bound[final.cases[row], 0] for bound in (requirement.low, requirement.high))
    sides = [f"{_number(low)} ≤"] * bool(np.isfinite(low)) + [mean] + [f"≤ {_number(high)}"] * bool(np.isfinite(high))
    return Sides(" ".join(sides), f"{mean} = {_number(requirement.values(final)[row, 0])}")


def _number(value: float) -> str:
    return decimal_text(round(float(value), 4) + 0, digits=6)
