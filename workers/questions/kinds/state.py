"""A state, or any vector."""

from random import Random

import numpy as np

from curriculum.arithmetic import algebra
from curriculum.arithmetic.numbers import typed_vector
from curriculum.catalogue import say
from workers.messages.questions import Marking, Variant
from workers.questions.functions import array
from workers.questions.keys import entrywise, key_of, mark_array, slips_of, stored
from workers.questions.scope import FaultyQuestion, Scope
from workers.questions.writing import kets_text, value_text


def draw(scope: Scope, chance: Random) -> Variant:
    key, freedom = key_of(scope), scope.question.up_to or "phase"
    size, columns = algebra.shape(key)
    if columns != 1 or size < 2:
        raise FaultyQuestion(("key",), say("question-fault-vector"))
    norm = float(np.linalg.norm(array(key)))
    is_state = abs(norm - 1) < algebra.EXACT and size.bit_count() == 1
    if (freedom == "phase" and not is_state) or (freedom == "factor" and norm < algebra.EXACT):
        raise FaultyQuestion(("key",), say("question-fault-norm"))
    usual = [("conjugate", entrywise(complex.conjugate, key))]
    if is_state:
        usual.append(("probability_as_amplitude", entrywise(lambda entry: abs(entry) ** 2, key)))
    return Variant(
        kind="state",
        answer_format=say("question-format-state", size=size, freedom=freedom),
        right_answer=kets_text(key) if is_state else value_text(key),
        key=stored(key),
        slips=slips_of(scope, first=[("lost_sign", entrywise(abs, key))], last=usual),
        up_to=freedom,
    )


def mark(variant: Variant, answer: str) -> Marking:
    return mark_array(variant, typed_vector(answer, len(variant.key or ())))
