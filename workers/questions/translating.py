"""A variant that was drawn in one language, for a learner who has since changed to another."""

from random import Random

from curriculum.catalogue import Language, speaking
from curriculum.questions import Question
from workers.messages.questions import Variant
from workers.questions.asking import variant_of
from workers.questions.scope import FaultyQuestion


def translated(variant: Variant, language: Language, original: Question, translation: Question) -> Variant:
    """`variant` itself where the course has changed, or its translation would not take the same answers."""
    try:
        # With one seed, the options of the two come in the same order.
        with speaking(language):
            redrawn = variant_of(original, variant.number, Random(0))
        reworded = variant_of(translation, variant.number, Random(0))
    except FaultyQuestion:
        return variant
    if variant.options:
        twins = dict(zip((each.text for each in redrawn.options or ()), reworded.options or (), strict=False))
        if twins.keys() != {each.text for each in variant.options}:
            return variant
        reworded.options = [twins[each.text].model_copy(update={"id": each.id}) for each in variant.options]
        reworded.right_answer = variant.right_answer
    is_unchanged = (redrawn.prompt, redrawn.circuit, redrawn.mended) == (
        variant.prompt,
        variant.circuit,
        variant.mended,
    )
    return reworded if is_unchanged and _key(reworded) == _key(variant) else variant


def _key(variant: Variant) -> tuple[object, ...]:
    """What decides the verdict."""
    choice = variant.several, [option.right for option in variant.options or ()]
    line = variant.right_answer if variant.kind == "line" else None
    return variant.kind, variant.key, variant.quantity, variant.up_to, variant.goal, variant.criteria, choice, line
