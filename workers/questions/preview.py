"""Variants with their keys, for an author to read."""

from collections.abc import Iterator

from curriculum.catalogue import say
from curriculum.questions import Question
from workers.messages.questions import Variant
from workers.questions.asking import mark
from workers.questions.keys import restored
from workers.questions.soundness import shown, variants_of
from workers.questions.writing import value_text
from workers.refusal import Refusal

PREVIEWED_VARIANTS = 100


def preview_lines(question: Question, count: int) -> Iterator[str]:
    """The lines that describe a sound question, and `count` of its variants."""
    variants = list(variants_of(question, PREVIEWED_VARIANTS))
    different = list({shown(variant): variant for variant in variants}.values())
    names = {"id": question.id, "kind": question.kind, "skill": question.skill or ""}
    yield say("question-preview-head", **names, count=len(different), proved=len(variants))
    if question.kind == "choice" and not question.several:
        longest = sum(map(longest_is_right, different))
        chance = sum(1 / len(variant.options or ()) for variant in different)
        yield say("question-preview-longest", longest=round(longest, 1), chance=round(chance, 1))
    for variant in different[:count]:
        yield from (f"    {line}" for text in _described(variant) for line in text.splitlines())
        yield ""


def longest_is_right(variant: Variant) -> float:
    """The chance of being right by picking the longest option."""
    options = variant.options or []
    longest = [option for option in options if len(option.text) == max(len(each.text) for each in options)]
    return sum(option.right for option in longest) / len(longest)


def _described(variant: Variant) -> Iterator[str]:
    yield variant.prompt
    lines = (variant.circuit or "").splitlines()
    yield from (f"{at + 1:3} {line}" for at, line in enumerate(lines) if line and at > 1)
    for option in variant.options or ():
        yield f"{'✓' if option.right else '✗'} {option.id}) {option.text}" + (f"  [{option.why}]" if option.why else "")
    yield say("question-preview-key", key=variant.right_answer)
    if variant.kind == "line" and (
        others := [str(at + 1) for at in range(len(lines)) if _is_other_key(variant, at + 1)]
    ):
        yield say("question-preview-also", lines=", ".join(others))
    for slip in variant.slips or ():
        yield say("question-preview-slip", belief=slip.belief, value=value_text(restored(slip.value)))
    yield variant.explanation


def _is_other_key(variant: Variant, line: int) -> bool:
    try:
        return str(line) != variant.right_answer and mark(variant, str(line)).correct
    except Refusal:
        return False
