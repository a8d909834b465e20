"""A small reader of mathematics as it is typed: numbers, kets, vectors and matrices. Nothing is run as code."""

import cmath
import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from curriculum.arithmetic import algebra
from curriculum.arithmetic.algebra import Matrix, UnreadableError, Value

MAX_CHARACTERS = 4000
MAX_NESTING = 32

Function = Callable[..., Value]
Names = Mapping[str, Value | Function]
Products = Mapping[str, Callable[[Value, Value], Value]]

PRODUCTS: Products = {"*": algebra.multiply, "/": algebra.divide, "⊗": algebra.tensor}
SCHOOL_NAMES: Names = {
    **{"pi": complex(cmath.pi), "i": 1j, "j": 1j, "e": complex(cmath.e)},
    **dict.fromkeys(("sqrt", "racine", "rac"), algebra.root),
    **{name: algebra.on_numbers(getattr(cmath, name)) for name in ("exp", "cos", "sin", "tan", "acos", "asin", "atan")},
    **{f"arc{name}": algebra.on_numbers(getattr(cmath, f"a{name}")) for name in ("cos", "sin", "tan")},
}

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("×·⋅∙•∗", "*")
    | dict.fromkeys("÷⁄∕", "/")
    | dict.fromkeys("⟩〉›", ">")
    | dict.fromkeys("⟨〈‹", "<")
    | dict.fromkeys("∣│", "|")
    | dict.fromkeys("`$\u200b\ufeff", "")
    | {"π": "pi", "{": "(", "}": ")", "≠": "!=", "≤": "<=", "≥": ">="}
)
_LATEX = [
    (r"\\(?:left|right|[,;!])", ""),
    (r"\\ket\{([^{}]*)\}", r"|\1>"),
    (r"\\rangle", ">"),
    (r"\\l?vert", "|"),
    (r"\\(?:cdot|times)", "*"),
    (r"\\otimes", "⊗"),
    (r"\\begin\{[pb]matrix\}", "["),
    (r"\\end\{[pb]matrix\}", "]"),
    (r"\\\\", ";"),
    (r"&", ", "),
    (r"\\[dt]?frac((?:\{(?:[^{}]|\{[^{}]*\})*\}|\d))((?:\{(?:[^{}]|\{[^{}]*\})*\}|\d))", r"(\1/\2)"),
    (r"\\(?=[a-z%])", ""),
]
_LABEL = r"\s*(?:[+-]i|i|[01+-](?:[ ,]?[01+-])*)\s*"
_TOKEN = re.compile(
    rf"""(?P<space>[ \t]*)(?:
        (?P<number>(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+(?![\d.]))?)
      | (?P<braket><{_LABEL}\|{_LABEL}>) | (?P<ket>\|{_LABEL}>) | (?P<bra><{_LABEL}\|)
      | (?P<word>[^\W\d]\w*)
      | (?P<sign>\*\*|[=!<>]=|[-+*/^()\[\],;\n%°√⊗†<>])
      | (?P<stray>.))""",
    re.VERBOSE,
)
_CLOSING = {"(": ")", "[": "]"}
_ORDERS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


def normalised(text: str) -> str:
    """One spelling for each sign, whichever keyboard, word processor or LaTeX it came from."""
    if len(text) > MAX_CHARACTERS:
        raise UnreadableError("answer-too-long", limit=MAX_CHARACTERS)
    text = re.sub(r"[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: f"^{power.group()}", text)
    text = re.sub(r"[¼-¾⅐-⅞]", lambda fraction: f"({fraction.group()})", re.sub(r"(\d)(?=[¼-¾⅐-⅞])", r"\1 1 ", text))
    if "\\" in text:
        for pattern, plain in _LATEX:
            text = re.sub(pattern, plain, text)
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    return text.replace("\r", "").strip()


class Token(NamedTuple):
    kind: str
    text: str
    spaced: bool  # Whether a space comes before it.


def tokens_of(text: str, names: Names) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text.rstrip()):
        kind = found.lastgroup or ""
        written, spaced = found[kind], bool(found["space"])
        if kind == "stray":
            raise UnreadableError("answer-ket" if written == "|" else "answer-stray", text=written)
        if kind == "word":
            first, *others = _split_word(written, names)
            tokens += [first._replace(spaced=spaced), *others]
        else:
            tokens.append(Token(kind, "^" if written == "**" else written, spaced))
    return tokens


def _split_word(word: str, names: Names) -> list[Token]:
    """Names that are written together are a product: `ipi`, `sqrt2`, `HZH`."""
    if word in ("and", "or", "not"):
        return [Token("sign", word, False)]
    if word in names:
        return [Token("word", word, False)]
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    parts = re.findall(rf"{known}|\d+", word)
    if "".join(parts) != word:
        raise UnreadableError("answer-word", text=word[:40])
    return [Token("number" if part.isdigit() else "word", part, False) for part in parts]


@dataclass
class Parser:
    """Evaluates as it reads. Where a product could bind in two ways, as in `1/2i`, it refuses to choose."""

    tokens: list[Token]
    names: Names
    spaces_separate: bool = False
    """Inside brackets with no comma, as in `[0 1; 1 0]`."""
    products: Products = field(default_factory=lambda: PRODUCTS)
    place: int = 0
    depth: int = 0
    in_spaced_row: bool = False

    def whole(self) -> Value:
        try:
            value = self._either()
        except ZeroDivisionError:
            raise UnreadableError("answer-division") from None
        except OverflowError:
            raise UnreadableError("answer-too-large") from None
        if self.place < len(self.tokens):
            raise self._unexpected()
        if not all(cmath.isfinite(entry) for entry in algebra.entries(value)):
            raise UnreadableError("answer-too-large")
        return value

    @property
    def _next(self) -> Token:
        return self._ahead(0)

    def _ahead(self, count: int) -> Token:
        return self.tokens[self.place + count] if self.place + count < len(self.tokens) else Token("end", "", False)

    def _take(self, *signs: str) -> str:
        token = self._next
        if token.kind == "sign" and token.text in signs:
            self.place += 1
            return token.text
        return ""

    def _unexpected(self) -> UnreadableError:
        if self._next.kind == "end":
            return UnreadableError("answer-unfinished")
        return UnreadableError("answer-stray", text=self._next.text.replace("\n", "↵"))

    def _either(self) -> Value:
        value = self._both()
        while self._take("or"):
            value = complex(algebra.holds(value) | algebra.holds(self._both()))
        return value

    def _both(self) -> Value:
        value = self._comparison()
        while self._take("and"):
            value = complex(algebra.holds(value) & algebra.holds(self._comparison()))
        return value

    def _comparison(self) -> Value:
        negations = 0
        while self._take("not"):
            negations += 1
        value = self._sum()
        if sign := self._take("==", "!=", *_ORDERS):
            other = self._sum()
            if sign in _ORDERS:
                gap = 0 if algebra.equal(value, other) else algebra.real(value) - algebra.real(other)
                value = complex(_ORDERS[sign](gap, 0))
            else:
                value = complex(algebra.equal(value, other) == (sign == "=="))
        return complex(algebra.holds(value) == (negations % 2 == 0)) if negations else value

    def _sum(self) -> Value:
        value = self._product()
        while not self._starts_entry() and (sign := self._take("+", "-")):
            term = self._product()
            value = algebra.add(value, term if sign == "+" else algebra.multiply(-1, term))
        return value

    def _starts_entry(self) -> bool:
        """In `1 -1` the second number is an entry of its own, and in `1 - i` it is not."""
        if not (self.in_spaced_row and self._next.spaced):
            return False
        return not self._ahead(1).spaced if self._next.text in ("+", "-") else self._starts_factor()

    def _starts_factor(self) -> bool:
        return self._next.kind not in ("sign", "end") or self._next.text in ("(", "[", "√")

    def _product(self) -> Value:
        value, divided = self._signed(), False
        while not self._starts_entry():
            if sign := self._take("*", "/", "⊗"):
                value, divided = self.products[sign](value, self._signed()), sign == "/"
            elif self._starts_factor():
                first = self._next
                if first.kind == "number" and self._ahead(-1).kind == "number":
                    raise UnreadableError("answer-two-numbers", first=self._ahead(-1).text, second=first.text)
                factor = self._power()
                if divided and not first.spaced and not isinstance(factor, Matrix):
                    raise UnreadableError("answer-fraction-two-ways")
                value, divided = self.products["*"](value, factor), False
            else:
                break
        return value

    def _signed(self) -> Value:
        sign = 1
        while taken := self._take("+", "-"):
            sign *= -1 if taken == "-" else 1
        return algebra.multiply(sign, self._power())

    def _power(self) -> Value:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise UnreadableError("answer-too-deep", limit=MAX_NESTING)
        value = self._atom()
        while sign := self._take("%", "°", "†"):
            scale = {"%": 0.01, "°": cmath.pi / 180}
            value = algebra.multiply(scale[sign], value) if sign in scale else algebra.adjoint(value)
        if self._take("^"):
            exponent = self._signed()
            goes_on = self._next.kind in ("word", "number") or self._next.text in ("*", "/")
            if goes_on and self._ahead(-1).text in ("i", "j", "pi") and not self._next.spaced:
                raise UnreadableError("answer-power-two-ways")
            value = algebra.power(value, exponent)
        self.depth -= 1
        return value

    def _atom(self) -> Value:
        token = self._next
        if opening := self._take(*_CLOSING):
            return algebra.from_rows(self._rows(_CLOSING[opening]))
        if self._take("√"):
            return self._root()
        if token.kind in ("sign", "end"):
            raise self._unexpected()
        self.place += 1
        if token.kind == "number":
            return complex(float(token.text))
        if token.kind == "word":
            named = self.names[token.text]
            return self._call(token.text, named) if callable(named) else named
        left, right = (re.sub(r"[<>\s,]", "", label) for label in token.text.split("|"))
        if not left:
            return algebra.ket(right)
        bra = algebra.adjoint(algebra.ket(left))
        return algebra.multiply(bra, algebra.ket(right)) if right else bra

    def _root(self) -> Value:
        if (self._next.text, self._ahead(1).text) == ("1", "/"):
            raise UnreadableError("answer-root-two-ways")
        if self._next.text == "√":
            raise self._unexpected()
        return algebra.root(self._atom())

    def _call(self, name: str, function: Function) -> Value:
        if function is algebra.root and self._next.kind == "number":
            return self._root()
        # As in cos²(x).
        exponent = self._atom() if self._take("^") and self._next.kind == "number" else 1
        if not self._take("("):
            raise UnreadableError("answer-call", name=name)
        arguments = [argument for row in self._rows(")") for argument in row]
        try:
            value = function(*arguments)
        except UnreadableError:
            raise
        except (TypeError, ValueError):
            raise UnreadableError("answer-arguments", name=name) from None
        return value if exponent == 1 else algebra.power(value, exponent)

    def _rows(self, closing: str) -> list[list[Value]]:
        """What a pair of brackets holds, from after the opening one."""
        before = self._ahead(-2) if self.place > 1 else Token("start", "", False)
        is_operand = before.text in ("^", "√") or (before.kind == "word" and callable(self.names[before.text]))
        outer = self.in_spaced_row
        self.in_spaced_row = self.spaces_separate and not is_operand and not self._has_comma()
        rows: list[list[Value]] = [[]]
        while not self._take(closing):
            if self._take(";", "\n"):
                rows.append([])
                continue
            if self._next.kind == "end":
                raise UnreadableError("answer-unclosed", text=closing)
            rows[-1].append(self._either())
            if not (self._take(",") or self._starts_entry() or self._next.text in (closing, ";", "\n", "")):
                raise self._unexpected()
        self.in_spaced_row = outer
        return [row for row in rows if row]

    def _has_comma(self) -> bool:
        depth = 0
        for token in self.tokens[self.place :]:
            depth += (token.text in _CLOSING) - (token.text in _CLOSING.values())
            if depth < 0 or (depth == 0 and token.text == ","):
                return depth == 0
        return False


def evaluate(text: str, names: Names = SCHOOL_NAMES, products: Products = PRODUCTS) -> Value:
    """An author's expression, in which a comma always separates. Raises `UnreadableError`."""
    return Parser(tokens_of(" ".join(normalised(text).split()), names), names, products=products).whole()
