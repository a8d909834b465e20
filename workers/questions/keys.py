"""Computed keys and their slips, and how a typed value is held against them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import numpy as np

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, Matrix, UnreadableError, Value
from curriculum.arithmetic.numbers import Typed
from curriculum.catalogue import say
from curriculum.questions import Freedom, Question
from workers.messages.questions import DrawnSlip, Marking, Numbers, Variant
from workers.questions.functions import array
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.refusal import Refusal

_Slip = tuple[str, Value]  # A belief, and the answer that it leads to.


def stored(value: Value) -> Numbers:
    return [[(entry.real + 0, entry.imag + 0) for entry in row] for row in array(value).round(14).tolist()]


def restored(numbers: Numbers | None) -> Value:
    assert numbers, "every typed kind stores a key"
    value = algebra.matrix([complex(*entry) for entry in row] for row in numbers)
    return value.rows[0][0] if value.shape == (1, 1) else value


def key_of(scope: Scope) -> Value:
    with reading("key" if scope.question.key else "circuit"):
        scope.key = scope.value(_expression(scope.question))
    return scope.key


def _expression(question: Question) -> str:
    """Its `key`, or else what its kind asks of a circuit."""
    return question.key or {"probabilities": "chances", "state": "state", "matrix": "unitary"}[question.kind]


def slips_of(scope: Scope, first: Iterable[_Slip] = (), last: Iterable[_Slip] = ()) -> list[DrawnSlip]:
    """The author's own, then the kind's `first`, the misread circuit's, and the kind's `last`. No two are alike."""
    assert scope.key is not None
    slips: list[DrawnSlip] = []
    seen = [scope.key]

    def add(belief: str, value: Value, why: str) -> None:
        if not any(algebra.equal(value, other) for other in seen):
            seen.append(value)
            slips.append(DrawnSlip(value=stored(value), belief=belief, why=why))

    for index, slip in enumerate(scope.question.slips):
        with reading("slips", index):
            value = scope.value(slip.answer)
            if algebra.shape(value) != algebra.shape(scope.key):
                raise FaultyQuestion(("slips", index, "answer"), say("question-fault-slip-shape"))
            add(slip.belief, value, scope.text(slip.why))
    for belief, value in (*first, *_misread(scope), *last):
        add(belief, value, why_not(belief))
    return slips


def _misread(scope: Scope) -> Iterator[_Slip]:
    for belief, misread in scope.misreadings():
        # A belief may leave no answer at all: coin tosses leave no state.
        with suppress(UnreadableError, Refusal):
            yield belief, misread.value(_expression(scope.question))


def why_not(belief: str) -> str:
    return say(f"question-slip-{belief.replace('_', '-')}")


def wrong(belief: str) -> Marking:
    return Marking(correct=False, misconception=belief, reason=why_not(belief))


def against_key(variant: Variant, matches: Callable[[Value], bool]) -> Marking | None:
    """Right, or a known slip, or None."""
    if matches(restored(variant.key)):
        return Marking(correct=True)
    for slip in variant.slips or ():
        if matches(restored(slip.value)):
            return Marking(correct=False, misconception=slip.belief, reason=slip.why)
    return None


def _matches_up_to(freedom: Freedom | None, typed: Typed, wanted: Value) -> bool:
    if freedom in (None, "nothing") or typed.matches(wanted):
        return typed.matches(wanted)
    target, margin = array(wanted).ravel(), np.linalg.norm(typed.margins) + EXACT
    for given in (array(typed.value).ravel(), array(typed.uncut).ravel()):
        overlap = np.vdot(target, given)
        if abs(overlap) > EXACT:
            factor = overlap / (abs(overlap) if freedom == "phase" else np.vdot(target, target))
            if np.linalg.norm(given - factor * target) <= margin:
                return True
    return False


def entrywise(function: Callable[[complex], complex], value: Value) -> Value:
    if isinstance(value, Matrix):
        return algebra.matrix(map(function, row) for row in value.rows)
    return complex(function(value))


def mark_array(variant: Variant, typed: Typed) -> Marking:
    """Of a wrong vector or matrix that is none of the slips, says what it shares with the key."""
    if marking := against_key(variant, lambda wanted: _matches_up_to(variant.up_to, typed, wanted)):
        return marking
    key = restored(variant.key)
    if _matches_up_to("phase", typed, key):
        return wrong("global_phase")
    if _matches_up_to("factor", typed, key):
        return wrong("not_normalised" if variant.up_to == "phase" else "missing_factor")
    sizes = Typed(
        entrywise(abs, typed.value), tuple(map(complex, map(abs, typed.margins))), entrywise(abs, typed.uncut)
    )
    if sizes.matches(entrywise(abs, key)):
        return wrong("lost_sign")
    return roughly(typed, key)


def roughly(typed: Typed, key: Value) -> Marking:
    if not np.allclose(array(typed.value), array(key), rtol=0.05, atol=0.005):
        return Marking(correct=False)
    has_decimals = any(abs(entry - round(entry.real)) > EXACT for entry in algebra.entries(typed.value))
    is_short = np.allclose(array(typed.value).round(2), array(typed.value), rtol=0, atol=EXACT)
    if has_decimals and is_short:
        return wrong("rounding")
    return Marking(correct=False)
