"""A real or complex number."""

import cmath
import math
import re
from collections.abc import Iterator
from random import Random

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, UnreadableError, Value
from curriculum.arithmetic.numbers import EVEN_ODDS, Typed, plain, typed_number
from curriculum.catalogue import say
from curriculum.questions import Quantity
from workers.messages.questions import Marking, Variant
from workers.questions.keys import against_key, key_of, restored, roughly, slips_of, stored
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.questions.writing import value_text

_ANGLE_UNIT = re.compile("pi|π|°|deg|rad", re.IGNORECASE)
_OUT_OF = re.compile(r"(\d{1,9})\s+(?:fois |times? )?(?:sur|out of|in)\s+(\d{1,9})\.?", re.IGNORECASE)


def draw(scope: Scope, chance: Random) -> Variant:
    quantity = scope.question.quantity
    with reading("key"):
        key = algebra.number(key_of(scope))
        if quantity in ("probability", "phase", "degrees"):
            key = complex(algebra.real(key))
    if quantity == "probability" and not -EXACT <= key.real <= 1 + EXACT:
        raise FaultyQuestion(("key",), say("question-fault-probability"))
    return Variant(
        kind="number",
        answer_format=say("question-format-number", quantity=quantity or "any"),
        right_answer=value_text(key),
        key=stored(key),
        slips=slips_of(scope, last=_usual_slips(key, quantity)),
        quantity=quantity,
    )


def _usual_slips(key: complex, quantity: Quantity | None) -> Iterator[tuple[str, Value]]:
    if quantity == "probability":
        yield "amplitude_as_probability", cmath.sqrt(key)
        yield "amplitude_as_probability", -cmath.sqrt(key)
        yield "other_outcome", 1 - key
    if quantity == "amplitude":
        yield "lost_sign", complex(abs(key))
        yield "probability_as_amplitude", complex(abs(key) ** 2)
    yield "lost_sign", -key
    yield "conjugate", key.conjugate()


def mark(variant: Variant, answer: str) -> Marking:
    if variant.quantity == "probability" and EVEN_ODDS.fullmatch(plain(answer)):
        answer = "1/2"
    if variant.quantity is None and (share := _OUT_OF.fullmatch(answer.strip())):
        raise UnreadableError("answer-count-or-fraction", count=share[1], total=share[2])
    typed = typed_number(answer)
    given = algebra.number(typed.value)
    if variant.quantity == "probability" and 2 <= given.real <= 100 and "%" not in answer:
        raise UnreadableError("answer-percentage", text=value_text(given))
    if variant.quantity == "phase" and abs(given.real) > 2 * math.tau and not _ANGLE_UNIT.search(answer):
        raise UnreadableError("answer-degrees", text=value_text(given))
    # An angle typed with its unit is read in radians.
    unit = math.radians(1) if variant.quantity == "degrees" and _ANGLE_UNIT.search(answer) else 1
    marking = against_key(variant, lambda wanted: _matches(typed, unit * algebra.number(wanted), variant.quantity))
    return marking or roughly(typed, unit * algebra.number(restored(variant.key)))


def _matches(typed: Typed, wanted: complex, quantity: Quantity | None) -> bool:
    turns = round((algebra.number(typed.value) - wanted).real / math.tau) if quantity == "phase" else 0
    return abs(turns) < 100 and typed.matches(wanted + turns * math.tau)
