"""Proves a question over its variants."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from curriculum.catalogue import say
from curriculum.course import Lesson
from curriculum.documents import Trail
from curriculum.questions import EXAMPLE, Question
from workers.messages.questions import Variant
from workers.questions.asking import numbers_after, variant_of
from workers.questions.scope import FaultyQuestion

PROVED_VARIANTS = 24


def variants_of(question: Question, limit: int = PROVED_VARIANTS) -> Iterator[Variant]:
    """Always the same ones. A fault names the parameters that show it."""
    chance = Random(question.id)
    for number in islice(numbers_after(question, 0), limit):
        try:
            yield variant_of(question, number, chance)
        except FaultyQuestion as fault:
            drawn = ", ".join(f"{name} = {value}" for name, value in question.parameters(number).items())
            message = say("question-fault-with", parameters=drawn, message=fault.message) if drawn else fault.message
            raise FaultyQuestion(fault.trail, message) from None


def faults_in_questions(lesson: Lesson, limit: int = PROVED_VARIANTS) -> Iterator[tuple[Trail, str]]:
    """Each with its place within the lesson."""
    for index, (written, question) in enumerate(zip(lesson.questions, lesson.standalone_questions, strict=True)):
        if written.circuit == EXAMPLE and question.circuit is None:
            yield ("questions", index, "circuit"), say("question-fault-no-example")
        else:
            yield from ((("questions", index, *trail), text) for trail, text in question_faults(question, limit))


def question_faults(question: Question, limit: int = PROVED_VARIANTS) -> Iterator[tuple[Trail, str]]:
    """Each with its place within the question."""
    try:
        variants = list(variants_of(question, limit))
    except FaultyQuestion as fault:
        yield fault.trail, fault.message
        return
    if not variants:
        yield ("where",), say("question-fault-no-variant")
    keys: dict[tuple[object, ...], str] = {}
    for variant in variants:
        if "<<" in variant.prompt + variant.explanation:
            yield ("prompt" if "<<" in variant.prompt else "explanation",), say("question-fault-placeholder")
            return
        key = str(sorted(option.text for option in variant.options if option.right)) if variant.options else ""
        key = key or ("" if variant.kind == "circuit" else variant.right_answer)
        if keys.setdefault(shown(variant), key) != key:
            yield ("prompt",), say("question-fault-hidden-parameter")
            return


def shown(variant: Variant) -> tuple[object, ...]:
    """What a learner sees, whatever the order of the options."""
    return variant.prompt, variant.circuit, *sorted(option.text for option in variant.options or ())
