"""A matrix."""

from random import Random

from curriculum.arithmetic import algebra
from curriculum.arithmetic.numbers import typed_matrix
from curriculum.catalogue import say
from workers.messages.questions import Marking, Variant
from workers.questions.keys import entrywise, key_of, mark_array, restored, slips_of, stored
from workers.questions.scope import FaultyQuestion, Scope
from workers.questions.writing import value_text


def draw(scope: Scope, chance: Random) -> Variant:
    key, freedom = key_of(scope), scope.question.up_to or "nothing"
    rows, columns = algebra.shape(key)
    if not (1 < rows <= 8 and 1 < columns <= 8):
        raise FaultyQuestion(("key",), say("question-fault-matrix"))
    conjugate = entrywise(complex.conjugate, key)
    usual = [("conjugate", conjugate), ("transposed", algebra.adjoint(conjugate))]
    return Variant(
        kind="matrix",
        answer_format=say("question-format-matrix", rows=rows, columns=columns, freedom=freedom),
        right_answer=value_text(key),
        key=stored(key),
        slips=slips_of(scope, last=usual if rows == columns else usual[:1]),
        up_to=freedom,
    )


def mark(variant: Variant, answer: str) -> Marking:
    return mark_array(variant, typed_matrix(answer, algebra.shape(restored(variant.key))))
