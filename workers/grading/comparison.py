"""What was expected beside what was obtained, for the first case that fails."""

from typing import NamedTuple

import numpy as np

from curriculum.catalogue import percent, say
from curriculum.criteria import Checks
from workers.explaining.kets import amplitude_text, bits_of, decimal_text, ket_text
from workers.grading.cases import Cases, definition
from workers.grading.requirements import (
    ExpectationRequirement,
    FinalStates,
    OperatorRequirement,
    OutcomeRequirement,
    Requirement,
    StateRequirement,
)
from workers.grading.rules import qubit_list, qubit_name
from workers.program.program import Gate, Program, nested
from workers.simulation.matrices import Complexes, Reals, expand

_SHOWN_OUTCOMES = 8
_TERMS_AT_A_GLANCE = 4


class Comparison(NamedTuple):
    expected: str
    obtained: str
    context: str = ""
    failing_case: str = ""

    def text(self) -> str:
        sides = say("compare-sides", expected=self.expected, obtained=self.obtained)
        return "\n".join(part for part in (self.context, self.failing_case, sides) if part)


def compare(program: Program, cases: Cases, ending: FinalStates, target: Requirement, row: int) -> Comparison:
    case = int(ending.cases[row])
    match target:
        case OutcomeRequirement():
            sides = _wanted_outcomes(target.checks[case]), _outcomes(ending.outcomes[row])
        case StateRequirement():
            sides = _states(program, target, ending, row)
        case OperatorRequirement():
            sides = _operators(target, ending, row)
        case ExpectationRequirement():
            sides = _expectations(target, ending, row)
        case _:
            raise TypeError(target)
    return Comparison(*sides, *_hidden_case(program, cases, case))


def _hidden_case(program: Program, cases: Cases, case: int) -> tuple[str, str]:
    if not cases.boxes:
        return "", ""
    bodies = dict(cases.criteria.cases[case // len(cases.strikes)].bodies) if cases.criteria.cases else {}
    context = say("compare-hidden-case")
    if box := cases.error_box:
        bodies[box.name] = ""
        if strike := cases.strikes[case % len(cases.strikes)]:
            qubit, error = strike
            gates = (leaf for op in nested(program.ops) if isinstance(op, Gate) for leaf in expand(op, cases.boxes))
            call = next(gate for gate in gates if gate.name == box.name)
            if qubit in call.qubits:
                bodies[box.name] = f"{error} {box.arguments[call.qubits.index(qubit)]};"
            else:
                context = say("compare-stray-error", error=error, qubit=qubit_name(program, qubit), box=box.name)
    return context, "\n".join(definition(box, bodies[name]) for name, box in cases.boxes.items())


def _outcomes(chances: Reals) -> str:
    width = (len(chances) - 1).bit_length()
    likely = [index for index in np.argsort(-chances.round(9), kind="stable").tolist() if chances[index] > 1e-9]
    shown = [
        say("compare-outcome", bits=f"{index:0{width}b}", chance=percent(chances[index]))
        for index in sorted(likely[:_SHOWN_OUTCOMES])
    ]
    return say("compare-separator").join(shown + ["…"] * (len(likely) > _SHOWN_OUTCOMES))


def _listed(bitstrings: list[str]) -> str:
    return ", ".join(
        [f"`{bits}`" for bits in bitstrings[:_SHOWN_OUTCOMES]] + ["…"] * (len(bitstrings) > _SHOWN_OUTCOMES)
    )


def _wanted_outcomes(checks: Checks | None) -> str:
    assert checks
    if checks.distribution:
        chances = np.zeros(1 << len(next(iter(checks.distribution))))
        chances[[int(bits, 2) for bits in checks.distribution]] = list(checks.distribution.values())
        return _outcomes(chances)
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


def _states(program: Program, target: StateRequirement, ending: FinalStates, row: int) -> tuple[str, str]:
    expected, state = ket_text(target.states[ending.cases[row]]), target.obtained(ending, row)
    whole = target.qubits == tuple(range(program.num_qubits))
    if not whole:
        expected = say("compare-on-qubits", state=expected, qubits=qubit_list(program, target.qubits[::-1]))
    fidelity = percent(target.values(ending)[row, 0])
    if state is None:
        return expected, say("compare-mixture" if whole else "compare-no-own-state", fidelity=fidelity)
    if not whole:
        # Part of a state has no phase of its own: show it with its first amplitude positive.
        state = state * np.exp(-1j * np.angle(state[np.argmax(np.abs(state) > 1e-6)]))
    return expected, _beside(target.states[ending.cases[row]], state, target.values(ending)[row, 0])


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


def _operators(target: OperatorRequirement, ending: FinalStates, row: int) -> tuple[str, str]:
    wanted, images = target.images[ending.cases[row]], target.obtained(ending, row)
    if images is None:
        return say("compare-reversible"), say("compare-irreversible")
    overlaps = np.vecdot(wanted, images)
    worst, aside, others = int(np.abs(overlaps).round(9).argmin()), "", list[int]()
    if each_is_right := bool(abs(overlaps[worst]) > 1 - 1e-7):
        # Each input is right by itself, so phases differ between inputs: take as global the one most of them share.
        agreement = (np.abs(overlaps[:, None] - overlaps) < 1e-6).sum(axis=1) - 0.1 * np.abs(overlaps - 1)
        phase = overlaps[agreement.argmax()]
        worst, images = int(np.abs(overlaps - phase).round(9).argmax()), images / phase
        aside = say("compare-phase-aside") if abs(phase - 1) > 1e-6 else ""
        if np.count_nonzero(np.abs(wanted[worst]) > 1e-6) <= _TERMS_AT_A_GLANCE:
            # Alone, one input's phase would pass for a global one: add another that differs, and one that agrees.
            differs = np.abs(overlaps - phase) > 1e-6
            others = [index for index in np.flatnonzero(differs).tolist() if index != worst][:1]
            others += np.flatnonzero(~differs).tolist()[:1]
    image = _beside(wanted[worst], images[worst], target.values(ending)[row, 0], free_phase=not each_is_right)
    width, separator = (wanted.shape[1] - 1).bit_length(), say("compare-separator")
    starts = {index: f"|{target.inputs[index]:0{width}b}⟩ → " for index in (worst, *others)}
    expected = separator.join(start + ket_text(wanted[index]) for index, start in starts.items())
    obtained = separator.join([starts[worst] + image, *(starts[index] + ket_text(images[index]) for index in others)])
    return expected, f"{obtained} {aside}".strip()


def _expectations(target: ExpectationRequirement, ending: FinalStates, row: int) -> tuple[str, str]:
    terms = (
        letters if weight == 1 else f"{_number(weight)}·{letters}" for letters, weight in target.observable.items()
    )
    mean = "⟨" + " + ".join(terms).replace("+ −", "− ") + "⟩"
    low, high = (bound[ending.cases[row], 0] for bound in (target.low, target.high))
    sides = [f"{_number(low)} ≤"] * bool(np.isfinite(low)) + [mean] + [f"≤ {_number(high)}"] * bool(np.isfinite(high))
    return " ".join(sides), f"{mean} = {_number(target.values(ending)[row, 0])}"


def _number(value: float) -> str:
    return decimal_text(round(float(value), 4) + 0, digits=6)
