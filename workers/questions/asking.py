"""From a question to a variant, and from an answer to its marking."""

import math
import re
from collections.abc import Iterator
from random import Random

from curriculum.arithmetic.algebra import UnreadableError
from curriculum.catalogue import say
from curriculum.questions import Question
from workers.messages.questions import Marking, Variant
from workers.qasm.loading import load
from workers.questions.kinds import KINDS
from workers.questions.scope import FaultyQuestion, Scope, reading
from workers.refusal import Refusal

MAX_TRIED = 5000

_DO_NOT_KNOW = re.compile(r"\?+|je (ne )?sais pas|i (do not|don['’]?t) know|aucune idée|no idea")


def numbers_after(question: Question, last: int) -> Iterator[int]:
    """The combinations that `where` keeps, each once. The long stride changes most parameters at each step."""
    count = question.combinations()
    stride = next(each for each in range(int(count * 0.618) or 1, 2 * count + 1) if math.gcd(each, count) == 1)
    for step in range(1, min(count, MAX_TRIED) + 1):
        number = (last + step * stride) % count
        with reading("where"):
            kept = question.where is None or Scope(question, question.parameters(number)).holds(question.where)
        if kept:
            yield number


def variant_of(question: Question, number: int, chance: Random) -> Variant:
    """Raises `FaultyQuestion` unless the variant is sound, down to accepting its own right answer."""
    scope = Scope(question, question.parameters(number))
    with reading("prompt"):
        prompt = scope.text(question.prompt)
    variant = KINDS[question.kind].draw(scope, chance)
    variant.number, variant.prompt = number, prompt
    if variant.circuit is None and (circuit := scope.circuit):
        with reading("circuit"):
            load(circuit)
        variant.circuit = circuit
    scope.right_answer = variant.right_answer
    with reading("explanation"):
        variant.explanation = scope.text(question.explanation)
    field = "solution" if question.kind == "circuit" else "key"
    with reading(field):
        marking = KINDS[question.kind].mark(variant, variant.right_answer)
    if not marking.correct:
        raise FaultyQuestion((field,), say("sound-right-fails", cause=marking.reason or variant.right_answer))
    return variant


def draw(question: Question, last: int | None, seed: int) -> Variant:
    """The variant after the one asked `last`: none comes back until all have been asked."""
    chance = Random(seed)
    fault = FaultyQuestion(("where",), say("question-fault-no-variant"))
    numbers = numbers_after(question, chance.randrange(question.combinations()) if last is None else last)
    # `course check` proves only some variants of a large family, so a faulty one is passed over.
    for _, number in zip(range(20), numbers, strict=False):
        try:
            return variant_of(question, number, chance)
        except FaultyQuestion as found:
            fault = found
    raise fault


def mark(variant: Variant, answer: str) -> Marking:
    """Refuses an answer that cannot be read, or reads in two ways."""
    if _DO_NOT_KNOW.fullmatch(answer.strip().strip("`\"'.").lower()):
        return Marking(correct=False, reason=say("question-not-known"))
    try:
        if not answer.strip():
            raise UnreadableError("answer-empty")
        return KINDS[variant.kind].mark(variant, answer)
    except UnreadableError as error:
        raise Refusal("invalid_argument", say("question-unreadable", cause=str(error))) from None
