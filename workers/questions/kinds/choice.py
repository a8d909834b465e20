"""One option, or several."""

import re
import unicodedata
from random import Random
from string import ascii_lowercase

from curriculum.arithmetic.algebra import UnreadableError
from curriculum.catalogue import say
from workers.messages.questions import DrawnOption, Marking, Variant
from workers.questions.scope import FaultyQuestion, Scope, reading


def draw(scope: Scope, chance: Random) -> Variant:
    question = scope.question
    by_text: dict[str, DrawnOption] = {}
    for index, option in enumerate(question.options):
        with reading("options", index):
            text, right = scope.text(option.text).strip(), scope.holds(option.right)
            # In some variants a wrong option comes out the same as another, and is left out.
            if right:
                by_text[text] = DrawnOption(id="", text=text, right=True)
            elif text not in by_text:
                why = scope.text(option.why or "")
                by_text[text] = DrawnOption(id="", text=text, right=False, belief=option.belief, why=why)
    options = chance.sample(list(by_text.values()), len(by_text))
    for option_id, drawn in zip(ascii_lowercase, options, strict=False):
        drawn.id = option_id
    right_ids = [drawn.id for drawn in options if drawn.right]
    if len(options) < 2 or not right_ids or (len(right_ids) > 1 and not question.several):
        raise FaultyQuestion(("options",), say("question-fault-right", right=len(right_ids), count=len(options)))
    if any(_plain(drawn.text) == other.id for drawn in options for other in options):
        raise FaultyQuestion(("options",), say("question-fault-letter"))
    return Variant(
        kind="choice",
        answer_format=say("question-format-choices" if question.several else "question-format-choice"),
        right_answer=", ".join(right_ids),
        options=options,
        several=question.several,
    )


def mark(variant: Variant, answer: str) -> Marking:
    options = variant.options or []
    picked = _read(answer, options)
    if len(picked) > 1 and not variant.several:
        raise UnreadableError("answer-one-option")
    mistaken = [option for option in options if option.id in picked and not option.right]
    if mistaken:
        reason = " ".join(dict.fromkeys(option.why or "" for option in mistaken))
        return Marking(correct=False, misconception=mistaken[0].belief, reason=reason)
    if any(option.right and option.id not in picked for option in options):
        return Marking(correct=False, reason=say("question-options-missing"))
    return Marking(correct=True)


def _read(answer: str, options: list[DrawnOption]) -> set[str]:
    """Ids, as in `b`, `B)`, `a et c` and `ac`, or the text of an option, with or without its id."""
    ids, text = {option.id for option in options}, _plain(answer)
    words = [word for word in re.split(r"[\s,;.&+/()\[\]\"']+", text) if word]
    words = [word for word in words if word not in ("et", "and", "option", "options", "réponse", "answer", "la")]
    by_id = set("".join(words)) if len(set("".join(words))) == len("".join(words)) else set()
    if not by_id <= ids:
        by_id = set()
    by_text = {
        option.id
        for option in options
        if re.fullmatch(rf"(?:\(?{option.id}[\s).:-]+)?{re.escape(_plain(option.text))}", text)
    }
    if (by_id and by_text and by_id != by_text and text not in ids) or not (by_id or len(by_text) == 1):
        raise UnreadableError("answer-option", ids=", ".join(sorted(ids)))
    return by_id or by_text


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).lower().replace("`", "").replace("*", "").split()).rstrip(".")
