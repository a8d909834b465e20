"""The chance of each outcome."""

import cmath
import re
from collections.abc import Iterator
from random import Random

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, UnreadableError, Value
from curriculum.arithmetic.expressions import normalised
from curriculum.arithmetic.numbers import Typed, typed_number
from curriculum.catalogue import say
from workers.messages.questions import Marking, Variant
from workers.questions.keys import against_key, entrywise, key_of, restored, roughly, slips_of, stored, wrong
from workers.questions.scope import FaultyQuestion, Scope
from workers.questions.writing import value_text

_BETWEEN = r"\s*(?:[;|\n]|,(?!\d)|\b(?:et|and)\b)[\s*•]*(?:(?:et|and)\s+|-\s+)?"
_LINK = r"\s*(?:->|=>|[:=→≈]|\s(?:avec|with|à|at)\s|\s)\s*"
_PAIR = re.compile(rf"(?P<bits>[01]+){_LINK}(?P<chance>[^:]+)")
_PAIR_BACKWARDS = re.compile(r"(?P<chance>[^:]+?)\s+(?:pour|for|de|of)\s+(?P<bits>[01]+)")


def draw(scope: Scope, chance: Random) -> Variant:
    key = key_of(scope, "chances")
    chances = algebra.entries(key)
    width = len(chances).bit_length() - 1
    is_distribution = abs(sum(chances) - 1) < EXACT and all(abs(each - abs(each)) < EXACT for each in chances)
    if algebra.shape(key) != (1 << width, 1) or not width or not is_distribution:
        raise FaultyQuestion(("key",), say("question-fault-distribution"))
    pairs = [f"{index:0{width}b}: {value_text(each)}" for index, each in enumerate(chances) if abs(each) > EXACT]
    return Variant(
        kind="probabilities",
        answer_format=say("question-format-probabilities", first="0" * width, last="1" * width),
        right_answer=say("question-outcome-separator").join(pairs),
        key=stored(key),
        slips=slips_of(scope, "chances", first=[("amplitude_as_probability", entrywise(cmath.sqrt, key))]),
    )


def mark(variant: Variant, answer: str) -> Marking:
    key = restored(variant.key)
    typed = _read(answer, len(algebra.entries(key)).bit_length() - 1)
    if marking := against_key(variant, typed.matches):
        return marking
    given = algebra.entries(typed.value)
    if any(abs(each - abs(each)) > EXACT for each in given):
        return wrong("amplitude_as_probability")
    near = roughly(typed, key)
    if not near.misconception and abs(sum(given) - 1) > sum(typed.margins).real + EXACT:
        return wrong("total")
    return near


def _read(answer: str, width: int) -> Typed:
    text = normalised(answer).lower().strip("()[] \n.") if answer.strip()[:1] in "{[" else normalised(answer).lower()
    # `P(00)`, `|00>` and `"00"` all name the outcome 00.
    text = re.sub(r"\b(?:p|pr|prob)\(\s*([01]+)\s*\)|\|([01]+)>", r" \1\2 ", re.sub("[\"'«»“”‘’]", "", text))
    text = re.sub(r"^[*•-]\s+", "", text.strip())
    if certain := re.fullmatch(r"(?:toujours |always )?([01]+)(?: toujours| always)?\.?", text):
        text = f"{certain[1]}: 1"
    chances: dict[int, Typed] = {}
    for bits, written in _pairs(text, width):
        if len(bits) != width:
            raise UnreadableError("answer-outcome-width", text=bits[:20], count=width)
        if int(bits, 2) in chances:
            raise UnreadableError("answer-outcome-twice", text=bits)
        chances[int(bits, 2)] = typed_number(written, among_others=True)
    nothing = Typed(0j, (0j,), 0j)
    entries = [chances.get(outcome, nothing) for outcome in range(1 << width)]
    if not chances:
        raise UnreadableError("answer-empty")
    if any(algebra.number(each.value).real >= 2 for each in entries):
        raise UnreadableError("answer-percentages")
    return Typed(
        _column(each.value for each in entries),
        tuple(each.margins[0] for each in entries),
        _column(each.uncut for each in entries),
    )


def _column(values: Iterator[Value]) -> Value:
    return algebra.column(map(algebra.number, values))


def _pairs(text: str, width: int) -> Iterator[tuple[str, str]]:
    # Before `01:` a comma or a space starts another pair, even between digits.
    text = re.sub(r"(?<=[\d%)])(?:,|[ \t]+)(?=[01]+\s*(?:[:=→]|->))", ";", text)
    text = re.sub(rf"(?<=%)(?:,|[ \t]+)(?=[01]{{{width}}}\s)", ";", text)
    if width > 1:
        text = re.sub(rf"(?<=\d)[ \t]+(?=[01]{{{width}}}[ \t]+\d)", ";", text)
    if re.search(r"\d\.\d", text) and not re.search(r"(?<![\d.])0,\d+\s*(?:$|[;,\n])", text):
        text = text.replace(",", ";")
    for part in filter(None, re.split(_BETWEEN, text)):
        pair = _PAIR_BACKWARDS.fullmatch(part.strip()) or _PAIR.fullmatch(part.strip())
        if not pair:
            raise UnreadableError("answer-outcome-pair", text=part[:40])
        yield pair["bits"], pair["chance"]
