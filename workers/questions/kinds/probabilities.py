"""The chance of each outcome."""

import cmath
import re
from collections.abc import Iterator
from random import Random

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, UnreadableError, Value
from curriculum.arithmetic.expressions import normalised
from curriculum.arithmetic.numbers import EVEN_ODDS, Typed, typed_number
from curriculum.catalogue import say
from workers.messages.questions import Marking, Variant
from workers.questions.keys import against_key, entrywise, key_of, restored, roughly, slips_of, stored, wrong
from workers.questions.scope import FaultyQuestion, Scope
from workers.questions.writing import value_text

_BETWEEN = r"\s*(?:[;|\n]|,(?!\d)|\b(?:et|and)\b)[\s*•]*(?:(?:et|and)\s+|-\s+)?"
# No probability is negative, so a dash with a space after it is punctuation.
_LINK = r"\s*(?:->|=>|[:=→≈]|-\s|\s(?:avec|with|à|at)\s(?:(?:une )?probabilit[éy] (?:de |of )?)?|\s)\s*"
_PAIR = re.compile(rf"(?P<bits>[01]+){_LINK}(?P<chance>[^:]+)")
_PAIR_BACKWARDS = re.compile(r"(?P<chance>[^:]+?)\s+(?:pour|for|de|of)\s+(?P<bits>[01]+)")
_EACH = r"\b(?:chacun|chacune|each)\b"
_THE_REST = re.compile(r"(?:[;,\n]|\bet|\band)\s*(?:les |the )?(?:autres|others|reste?)\s*[:=]?\s*0\s*%?\.?$")


def draw(scope: Scope, chance: Random) -> Variant:
    key = key_of(scope)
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
        slips=slips_of(scope, first=[("amplitude_as_probability", entrywise(cmath.sqrt, key))]),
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
    if not near.misconception and not _adds_up(typed):
        return wrong("total")
    return near


def _read(answer: str, width: int) -> Typed:
    text = normalised(answer).lower().strip("()[] \n.") if answer.strip()[:1] in "{[" else normalised(answer).lower()
    # `P(00)`, `|00>` and `"00"` all name the outcome 00.
    text = re.sub(r"\b(?:p|pr|prob)\(\s*([01]+)\s*\)|\|([01]+)>", r" \1\2 ", re.sub("[\"'«»“”‘’]", "", text))
    text = re.sub(r"^[*•-]\s+", "", text.strip())
    if width == 1 and EVEN_ODDS.fullmatch(text):
        text = "0: 1/2; 1: 1/2"
    if certain := re.fullmatch(r"(?:toujours |always )?([01]+)(?: toujours| always)?\.?", text):
        text = f"{certain[1]}: 1"
    if text in ("0 1", "1 0"):  # One outcome and its chance, or the two chances?
        raise UnreadableError("answer-outcome-pair", text=text)
    text = _THE_REST.sub("", text)
    spelt_out = _spelt_out(text, width)
    chances: dict[int, Typed] = {}
    for bits, written in _pairs(spelt_out, width):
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
    typed = Typed(
        _column(each.value for each in entries),
        tuple(each.margins[0] for each in entries),
        _column(each.uncut for each in entries),
    )
    # `00, 11: 1` may give the chance of the two together.
    if spelt_out != text and not re.search(_EACH, text) and not _adds_up(typed):
        raise UnreadableError("answer-outcome-pair", text=text[:40])
    return typed


def _adds_up(typed: Typed) -> bool:
    return abs(sum(algebra.entries(typed.value)) - 1) <= sum(typed.margins).real + EXACT


def _spelt_out(text: str, width: int) -> str:
    """`00 and 11: 1/2 each`, or `all 1/4`, as one pair for each outcome."""
    outcome = f"[01]{{{width}}}"
    group = rf"{outcome}(?:(?:\s*[,=]\s*|,?\s+(?:et|and|ou|or)\s+){outcome})+|all|tous|toutes"
    chance = r"[\d(.](?:(?!, )[^:;=\n])*?"
    shared = re.compile(
        rf"(?<![^;\n]) *(?P<group>{group})(?:, |{_LINK})(?P<chance>{chance})\s*(?:{_EACH})?\.?(?![^;\n])"
    )

    def pairs(found: re.Match[str]) -> str:
        outcomes = re.findall(outcome, found["group"]) or [f"{index:0{width}b}" for index in range(1 << width)]
        return ";".join(f"{bits}: {found['chance']}" for bits in outcomes)

    # On one bit, `0=1, 1 0` is no group.
    return shared.sub(pairs, text) if width > 1 or re.search(_EACH, text) else text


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
