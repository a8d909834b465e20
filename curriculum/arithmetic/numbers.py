"""Numbers, states and matrices as people type them, in French or in English.

A comma between two digits may be a decimal mark or a separator, and a space may separate or multiply. Every reading
is tried, and one stands only if no other fits. Each function raises `UnreadableError` otherwise.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import product

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import EXACT, Matrix, UnreadableError, Value
from curriculum.arithmetic.expressions import SCHOOL_NAMES, Parser, Token, normalised, tokens_of
from curriculum.catalogue import current_language

__all__ = ["UnreadableError", "read_matrix", "read_number", "read_state"]

# Of a probability, `50/50` is not 1, nor `50-50` 0.
EVEN_ODDS = re.compile(r"(?:50 ?%?|moitié|fifty) ?[-/:] ?(?:50 ?%?|moitié|fifty)\.?")
_TIGHT_COMMA = re.compile(r"(?<=\d),(?=\d)")
_PAIR = re.compile(r"\[\s*(-?[\d.e-]+)\s*,\s*(-?[\d.e-]+)\s*\](?=\s*[],])")
# In front of bare rows, as in `1/√2 * 1 1; 1 -1`.
_FACTOR = re.compile(
    r"(?P<factor>[^\s;,[]*[/√.][^\s;,[]*?)(?P<sign>\s*\*\s*|\s+)(?P<rows>[^[(;*]+[;\n][^[]*[\w)][, \t]+-?[\w√/]+)"
)
_KET = r"(\|[^|>]*>)"
_ABOUT = r"(?:[≈≃~]|(?:environ|about|approx\w*\.?|around|à peu près)\s)"
_LEAD = re.compile(rf"^(?:[^=≈\n\d]{{0,12}}(?:\([01]+\)|\^2)?\s*(?:=(?!=)|≈))?\s*{_ABOUT}?\s*")
_WORDS = [
    (r"\b(?:np|numpy|math|cmath)\.|\barray(?=\()", ""),
    (r"\s*(?:pour ?cents?|per ?cent)\b", "%"),
    (r"\s*(?:degrés?|degrees?|deg)\b", "°"),
    (r"\s*(?:radians?|rad)\b", ""),
    (r"\b(?:racine(?: carrée)? de|(?:square )?root(?: of)?)\s*", "√"),
    (r"\bv(?=[\d(])", "√"),  # As on a keyboard with no √.
    (r"\s(?:chances? |fois |times? )?(?:sur|over|out of|in)\s", "/"),
    # The Bell states, by the names that the lessons give them.
    (r"\|(?:φ|phi)\^?([+-])>", r"((|00> \1 |11>)/√2)"),
    (r"\|(?:ψ|psi)\^?([+-])>", r"((|01> \1 |10>)/√2)"),
    (r"(?<=[)\]])\^?[tᵀ]$", "ᵀ"),
]


@dataclass(frozen=True)
class Typed:
    """A typed value, and how far each entry may be from the true one, since decimals may be rounded."""

    value: Value
    margins: tuple[complex, ...]  # For the real and the imaginary part.
    uncut: Value  # The middle of what it stands for if its longer decimals were cut short, not rounded.

    def matches(self, wanted: Value) -> bool:
        return algebra.shape(wanted) == algebra.shape(self.value) and any(
            all(map(_within, algebra.entries(value), algebra.entries(wanted), self.margins))
            for value in (self.value, self.uncut)
        )


def _within(given: complex, wanted: complex, margin: complex) -> bool:
    gap, noise = given - wanted, EXACT * max(abs(wanted) / 1000, 1)
    return abs(gap.real) <= margin.real + noise and abs(gap.imag) <= margin.imag + noise


def read_number(text: str) -> complex:
    return algebra.number(typed_number(text).value)


def read_state(text: str) -> list[complex]:
    return algebra.entries(typed_vector(text).value)


def read_matrix(text: str) -> list[list[complex]]:
    value = typed_matrix(text).value
    assert isinstance(value, Matrix)
    return [list(row) for row in value.rows]


def typed_number(text: str, among_others: bool = False) -> Typed:
    """Of `√2/2 ≈ 0.71`, the first side, provided that the others agree with it."""
    first, *others = (_number(side.strip(), among_others) for side in re.split("[=≈]", " ".join(plain(text).split())))
    if not all(other.matches(first.value) for other in others):
        raise UnreadableError("answer-sides-differ")
    return first


def _number(text: str, among_others: bool) -> Typed:
    if current_language() == "en" and re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", text):
        raise UnreadableError("answer-thousands", whole=text.replace(",", ""), decimal=text.replace(",", "."))
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}(?:(?: \d{3})+|(?:,\d{3}){2,})", text):
        text = re.sub("[ ,]", "", text)
    tokens = _tokens(_TIGHT_COMMA.sub(".", text))
    algebra.number(Parser(tokens, SCHOOL_NAMES).whole())
    return _with_margins(tokens, False, among_others)


def typed_vector(text: str, size: int | None = None) -> Typed:
    """Kets, a list of entries, or the `[re, im]` pairs that a run gives."""
    text = _PAIR.sub(r"((\1) + (\2)*i)", text) if size and len(_PAIR.findall(text)) == size else text

    def fits(rows: int, columns: int) -> bool:
        return columns == 1 and (rows == size if size else rows > 1)

    misfit = UnreadableError("answer-vector-size", size=size) if size else UnreadableError("answer-vector-needed")
    return _only_reading(plain(text).removesuffix("ᵀ"), fits, misfit)


def typed_matrix(text: str, shape: tuple[int, int] | None = None) -> Typed:
    def fits(rows: int, columns: int) -> bool:
        return (rows, columns) == shape if shape else rows == columns > 1

    misfit = UnreadableError("answer-matrix-needed")
    if shape:
        misfit = UnreadableError("answer-matrix-size", rows=shape[0], columns=shape[1])
    return _only_reading(plain(text), fits, misfit)


def plain(text: str) -> str:
    """Without what people put around a value: `p = `, `about`, quotes, a full stop."""
    text = _LEAD.sub("", re.sub("[\"'«»“”‘’]", "", normalised(text).lower()).strip()).removesuffix(".").strip()
    for pattern, sign in _WORDS:
        text = re.sub(pattern, sign, text)
    if not text:
        raise UnreadableError("answer-empty")
    return text


def _tokens(text: str) -> list[Token]:
    tokens = tokens_of(text, SCHOOL_NAMES)
    for token in tokens:
        # Conditions are for authors.
        if token.text in ("<", ">", "<=", ">=", "==", "!=", "and", "or", "not"):
            raise UnreadableError("answer-ket" if token.text == ">" else "answer-stray", text=token.text)
    return tokens


def _only_reading(text: str, fits: Callable[[int, int], bool], misfit: UnreadableError) -> Typed:
    readings: list[tuple[Value, list[Token], bool]] = []
    errors: list[UnreadableError] = []
    has_kets = "|" in text
    if has_kets:
        text = " ".join(text.split())
    for spelling, spaces in product(_spellings(text), (False,) if has_kets else (False, True)):
        try:
            tokens = _tokens(spelling)
            value = Parser(tokens, SCHOOL_NAMES, spaces).whole()
        except UnreadableError as error:
            errors.append(error)
            continue
        if not fits(*algebra.shape(value)):
            errors.append(misfit)
        elif not any(algebra.equal(value, other) for other, _, _ in readings):
            readings.append((value, tokens, spaces))
    if len(readings) > 1:
        raise UnreadableError("answer-list-two-ways")
    if not readings:
        # The reading that got furthest says the most.
        raise min(
            errors,
            key=lambda error: (not error.key.endswith("two-ways"), error is not misfit, error.key != "answer-ragged"),
        )
    return _with_margins(*readings[0][1:], among_others=True)


def _spellings(text: str) -> Iterator[str]:
    """With decimal commas, then with commas that separate; with brackets around it all, then as it is."""
    text = re.sub(r"\]\s*\[", "], [", text)
    parts = re.split(_KET, text)
    decimal = "".join(part if part.startswith("|") else _TIGHT_COMMA.sub(".", part) for part in parts)
    # In `0,5, 0,5` the writer has told the two kinds of comma apart.
    told_apart = any(_TIGHT_COMMA.search(row) and ", " in row.strip(", ") for row in re.split(r"[][;\n]", text))
    # A factor in front of a list has no use for a separator.
    separated = re.sub(r"^(-?\d+),(?=\d+\s*\*?\s*[\[(])", r"\1.", text)
    for spelling in dict.fromkeys([decimal] if told_apart or "|" in text else [decimal, separated]):
        factored = _FACTOR.fullmatch(spelling)
        if factored:
            yield f"({factored['factor']}) * [{factored['rows']}]"
        # Nobody writes `* 1` or `* 0` inside an entry.
        if not (factored and re.match(r"-?[01]\b(?!\.)", factored["rows"]) and "*" in factored["sign"]):
            yield f"[{spelling}]"
            yield spelling


def _with_margins(tokens: list[Token], spaces: bool, among_others: bool) -> Typed:
    def value_with(shifts: dict[int, float]) -> Value:
        shifted = [
            token._replace(text=repr(float(token.text) + shifts[at])) if at in shifts else token
            for at, token in enumerate(tokens)
        ]
        return Parser(shifted, SCHOOL_NAMES, spaces).whole()

    value = value_with({})
    margins = [0j] * len(algebra.entries(value))
    cut: dict[int, float] = {}
    for at, figures, half_unit in _rounded(tokens, among_others):
        moved = algebra.entries(value_with({at: half_unit}))
        for index, (before, after) in enumerate(zip(algebra.entries(value), moved, strict=True)):
            margins[index] += complex(abs((after - before).real), abs((after - before).imag))
        if figures > 2:
            cut[at] = half_unit * (1 - 1e-3)
    return Typed(value, tuple(margins), value_with(cut) if cut else value)


def _rounded(tokens: list[Token], among_others: bool) -> Iterator[tuple[int, int, float]]:
    """The place, the significant figures and half the last unit of each number that may have been rounded."""
    for at, token in enumerate(tokens):
        if token.kind != "number" or not float(token.text):
            continue
        _, digits, exponent = Decimal(token.text).as_tuple()
        assert isinstance(exponent, int)
        is_percentage = [each.text for each in tokens[at + 1 : at + 2]] == ["%"]
        decimals = 2 * is_percentage - exponent
        if not is_percentage and (exponent >= 0 or token.text.endswith(".0")):
            continue
        # Beside 0.93, nobody writes 0.067 for 0.07.
        if len(digits) >= 2 or (among_others and decimals >= 2):
            yield at, len(digits), 0.5 * 10.0**exponent
