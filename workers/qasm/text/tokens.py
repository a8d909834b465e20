"""Cuts cleaned text into tokens. It never fails: what it cannot read becomes a token that no rule accepts."""

import re
import unicodedata
from typing import NamedTuple


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


TYPES = words("bit int uint float angle bool complex array duration stretch")
MODIFIERS = words("inv pow ctrl negctrl")
VERSION_2_KEYWORDS = words("include qreg creg gate if measure reset barrier")
KEYWORDS = (
    TYPES
    | MODIFIERS
    | VERSION_2_KEYWORDS
    | words("defcalgrammar def cal defcal extern box let break continue else end return for while in switch case")
    | words("default nop input output const readonly mutable qubit void gphase durationof delay true false")
)
NUMBERS = words("integer real imaginary timing binary octal hexadecimal")
OPERATORS = words("+ ++ - * ** / % | || & && ^ ~ ! == != < > <= >= << >>")
STATEMENT_ENDS = words("; { }")


class Token(NamedTuple):
    """The `kind` of a keyword or a symbol is its standard spelling."""

    kind: str
    text: str
    start: int
    stop: int


_LONGEST_NUMBER = 400
_DIGITS = r"[0-9]+(?:_[0-9]+)*"
_NUMBER = rf"(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][-+]?{_DIGITS})?"
_NOT_LETTERS = "²³¹¼½¾⁰-⁹₀-₉"
_TOKEN = re.compile(
    rf"""(?:[ \t\n]+|//[^\n]*|/\*.*?\*/)*+(?:
      (?P<pragma>(?:\#[ \t]*pragma\b|pragma[ \t]+(?=\w))[^\n]*)
    | (?P<name>[^\W\d{_NOT_LETTERS}](?:[^\W{_NOT_LETTERS}]|[\u0300-\u036f])*)
    | (?P<open_comment>/\*.*)
    | (?P<symbol>[][(){{}};,:@~]|->|\+\+|&&|\|\||(?:\*\*|<<|>>|[-+*/%&|^<>=!])=?|[→≠≤≥]|\#dim\b)
    | (?P<binary>0[bB][01]+(?:_[01]+)*)
    | (?P<octal>0o[0-7]+(?:_[0-7]+)*)
    | (?P<hexadecimal>0[xX][0-9a-fA-F]+(?:_[0-9a-fA-F]+)*)
    | (?P<number>(?>{_NUMBER})(?:[ \t]*(?:im|dt|[nuµμm]?s)\b|j\b)?)
    | (?P<physical>\$[0-9]{{1,9}}(?![0-9]))
    | (?P<string>"[^"\n]*"|'[^'\n]*')
    | (?P<stray>.)
    | (?P<eof>\Z))""",
    re.VERBOSE | re.DOTALL,
)
_SYMBOLS = {"→": "->", "≠": "!=", "≤": "<=", "≥": ">="}
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})  # From a PDF.
_BITS = re.compile(r"[01]+(?:_[01]+)*")


def tokenise(text: str) -> list[Token]:
    """The last token is `eof`."""
    tokens = []
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or "eof"
        word = match[kind]
        start, stop = match.span(kind)
        if kind == "symbol":
            kind = word = _SYMBOLS.get(word, word)
        elif kind == "name":
            if not word.isascii():
                word = unicodedata.normalize("NFC", word).translate(_LIGATURES)
            if word in KEYWORDS:
                kind = word
        elif kind == "string":
            # French quotation marks come with spaces inside them.
            word = f'"{word[1:-1].strip()}"'
            if _BITS.fullmatch(word[1:-1]):
                kind = "bitstring"
        elif len(word) > _LONGEST_NUMBER and word[0] in ".0123456789":
            kind = "long_number"
        elif kind == "number":
            # Qiskit exports imaginary numbers as Python writes them.
            word = word.replace("μ", "µ").replace("j", "im")
            kind = _number_kind(word)
        tokens.append(Token(kind, word, start, stop))
        if kind == "eof":
            break
    return tokens


def _number_kind(word: str) -> str:
    if word.replace("_", "").isdigit():
        return "integer"
    if word.endswith("im"):
        return "imaginary"
    return "timing" if word[-1].isalpha() else "real"
