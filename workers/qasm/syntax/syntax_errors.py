"""Names the slip behind a statement that cannot be parsed, from the tokens around the place where it stuck."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise, takewhile

from workers.qasm.errors import QasmError, Report, nearest
from workers.qasm.signatures import ACCEPTED, STDGATES
from workers.qasm.syntax import foreign
from workers.qasm.syntax.dialect import missing_semicolon
from workers.qasm.syntax.surroundings import CLOSERS, ParseFailure, decimal_comma, unclosed
from workers.qasm.text.tokens import KEYWORDS, MODIFIERS, NUMBERS, OPERATORS, STATEMENT_ENDS, TYPES, words

_DECLARERS = TYPES | words("qubit qreg creg")
_LAST_TOKENS = NUMBERS | words("name physical string bitstring ] ) true false break continue end return barrier")
_BLOCK_HEADS = words("if while for gate def switch box else")
_PYTHON_OPERATORS = {"and": "&&", "or": "||", "not": "!", "xor": "^", "mod": "%"}
_STRAYS = {
    "#": "qasm-comment-form",
    "\\": "qasm-backslash",
    "\ufffd": "qasm-encoding",
    "°": "qasm-degrees",
    '"': "qasm-unclosed-quote",
    "'": "qasm-unclosed-quote",
}
_SPELT_OUT = {"√": "sqrt(…)", "²": "**2", "³": "**3", "½": "0.5", "¼": "0.25", "†": "inv @", "⊕": "^"}
_UNREADABLE = {"open_comment": "qasm-unclosed-comment", "long_number": "qasm-number-too-large"}
_FORMS = {
    "for": "qasm-for-form",
    "gate": "qasm-gate-form",
    "def": "qasm-def-form",
    "switch": "qasm-switch-form",
    "case": "qasm-switch-form",
    "default": "qasm-switch-form",
    "else": "qasm-else-without-if",
    "reset": "qasm-reset-form",
    "const": "qasm-const-form",
    "gphase": "qasm-gphase-form",
    "delay": "qasm-delay-form",
}
_OTHER_COMMENT = re.compile(r"--|%|/(?![*/])|\*|<!--")
_SENTENCE = re.compile(r"[\w\u0300-\u036f]+[ '][^\W\d][^\n;={\[]*$", re.MULTILINE)
_ENTITY = re.compile(r"&(?:gt|lt|amp|quot|nbsp);")


def explain(report: Report, start: int, index: int) -> QasmError:
    failure = ParseFailure(report, start, index)
    for rule in _RULES:
        if error := rule(failure):
            return error
    if failure.token.kind == "eof":
        return QasmError("qasm-unfinished", failure.previous)
    return QasmError("qasm-unexpected", failure.token, word=failure.token.text)


def _foreign(failure: ParseFailure) -> QasmError | None:
    first, text = failure.first, failure.source.text
    if foreign.is_python(text, first):
        return QasmError("qasm-python", first)
    if entity := _ENTITY.search(text, first.start, failure.token.stop + len("&quot;")):
        return QasmError("qasm-html-entity", first._replace(start=entity.start()), word=entity[0])
    if first.text.upper() == "OPENQASM":
        return QasmError("qasm-header-not-first", first)
    if first.text == "opaque":
        return QasmError("qasm-unsupported", first, word=first.text)
    if first.text in ("elif", "elseif"):
        return QasmError("qasm-other-spelling", first, word=first.text, suggestion="else if")
    return None


def _include(failure: ParseFailure) -> QasmError | None:
    hashed = failure.first.text == "#" and failure.at(1).kind == "include"
    misspelt = failure.token.kind == "string" and failure.token.text.endswith('.inc"')
    if hashed or misspelt or (failure.first.kind == "include" and len(failure.read) == 1):
        return QasmError("qasm-include-form", failure.first, suggestion='include "stdgates.inc";')
    return None


def _remark(failure: ParseFailure) -> QasmError | None:
    """A comment with no `//`, or with another language's sign."""
    first, text = failure.first, failure.source.text
    if sign := _OTHER_COMMENT.match(text, first.start):
        return QasmError("qasm-comment-form", first, character=sign[0])
    if first.kind == "name" and first.text.lower() not in ACCEPTED and _SENTENCE.match(text, first.start):
        defined = any(before.kind == "gate" and token.text == first.text for before, token in pairwise(failure.tokens))
        if not defined and nearest(first.text, ("qubit", "measure")) is None:
            return QasmError("qasm-sentence", first)
    return None


def _semicolon(failure: ParseFailure) -> QasmError | None:
    token, read = failure.token, failure.read
    if not read or failure.first.kind in _BLOCK_HEADS or failure.first.kind == "{":
        return None
    if (failure.previous.kind in _LAST_TOKENS or failure.previous.kind == "}") and not failure.open:
        if failure.starts_line(0) or token.kind in ("}", "eof"):
            return missing_semicolon(failure.previous)
        if token.text in (":", ".", ",") and (failure.starts_line(1) or failure.at(1).kind == "eof"):
            return missing_semicolon(failure.previous)
        opens_statement = token.text in ACCEPTED and failure.at(1).kind in ("name", "physical", "(")
        assigns = token.kind == "name" and any(later.kind == "=" for later in failure.rest[:5])
        keyword = token.kind in KEYWORDS and failure.at(1).kind not in (";", ",") and token.kind != "measure"
        ends_operand = failure.previous.kind in ("]", "name", "string", "physical") and len(read) > 1
        declared = failure.previous.kind != "]" or failure.first.kind not in TYPES | {"qubit"}
        if ends_operand and declared and (opens_statement or assigns or keyword or failure.at(1).text == "measure"):
            return missing_semicolon(failure.previous)
    # The next line's first words may have been taken as this statement's last.
    for back in range(1, min(len(read), 6)):
        if failure.starts_line(-back) and failure.at(-back).kind == "name" and not unclosed(read[:-back]):
            last = failure.at(-back - 1)
            if last.kind in _LAST_TOKENS or last.kind == ",":
                return missing_semicolon(failure.at(-back - 2) if last.kind == "," else last)
    return None


def _character(failure: ParseFailure) -> QasmError | None:
    token = failure.token
    if token.kind in _UNREADABLE:
        return QasmError(_UNREADABLE[token.kind], token)
    if token.kind == "string":
        return QasmError("qasm-bitstring-form", token)
    if token.kind != "stray":
        return None
    if token.text in _SPELT_OUT:
        return QasmError("qasm-other-spelling", token, word=token.text, suggestion=_SPELT_OUT[token.text])
    if token.text == "." and failure.previous.text in ("np", "numpy", "math"):
        name = failure.at(1).text
        return QasmError(
            "qasm-other-spelling", failure.previous, word=f"{failure.previous.text}.{name}", suggestion=name
        )
    if unicodedata.category(token.text) == "Cs":
        return QasmError("qasm-encoding", token)
    key = _STRAYS.get(token.text, "qasm-stray-character")
    return QasmError(key, token, character=token.text, code=f"U+{ord(token.text):04X}")


def _brace(failure: ParseFailure) -> QasmError | None:
    if failure.token.kind == "eof" and failure.previous.kind in STATEMENT_ENDS and failure.open:
        return QasmError("qasm-unclosed", failure.open[-1], opener="{", suggestion="}")
    if not failure.read and failure.token.kind in (";", "}", "eof"):
        if failure.previous.kind not in STATEMENT_ENDS and failure.index:
            return QasmError("qasm-missing-body", failure.previous)
        return QasmError("qasm-unopened", failure.token, closer="}")
    if failure.token.kind == ":" and not failure.read:
        head = takewhile(lambda token: token.kind not in STATEMENT_ENDS, reversed(failure.tokens[: failure.index]))
        is_loop = any(token.kind == "for" for token in head)
        return QasmError("qasm-for-form" if is_loop else "qasm-colon-for-braces", failure.token)
    if failure.token.kind in ("else", "case", "default") and failure.previous.kind in STATEMENT_ENDS:
        return QasmError(_FORMS[failure.token.kind], failure.token)
    return None


def _reserved(failure: ParseFailure) -> QasmError | None:
    token, first = failure.token, failure.first
    declares = first.kind in _DECLARERS or first.kind in ("gate", "def", "let", "const", "for")
    named_here = failure.previous.kind in _DECLARERS | words("] gate def let") or first.kind == "gate"
    typed_argument = first.kind == "gate" and token.kind in _DECLARERS and failure.at(1).kind in ("name", "[")
    if token.kind in KEYWORDS and declares and named_here and not (typed_argument or failure.starts_line(0)):
        return QasmError("qasm-reserved-name", token, name=token.text)
    return None


def _declaration(failure: ParseFailure) -> QasmError | None:
    keyword, statement = failure.first.kind, failure.read + failure.rest
    if keyword not in _DECLARERS or any(token.kind == "=" for token in failure.read):
        return None
    if failure.token.kind == "," and not failure.open:
        return QasmError("qasm-one-declaration", failure.token)
    if failure.token.kind == "=" and keyword in ("qubit", "qreg") and failure.previous.kind in ("name", "]"):
        return QasmError("qasm-assigned-qubit", failure.token, name=failure.quote(failure.read))
    if keyword not in ("qubit", "bit", "qreg", "creg") or failure.open:
        return None
    name = next((token.text for token in reversed(statement) if token.kind == "name"), None)
    size = next((token.text for token in statement if token.kind == "integer"), None)
    if size is None and [token.kind for token in statement[1:5]] == ["name", "[", "name", "]"]:
        name, size = statement[1].text, statement[3].text
    name, size = name or ("q" if keyword[0] == "q" else "c"), size or "2"
    form = f"{keyword} {name}[{size}];" if keyword.endswith("reg") else f"{keyword}[{size}] {name};"
    return QasmError("qasm-declaration-form", failure.token, suggestion=form)


def _condition(failure: ParseFailure) -> QasmError | None:
    token, keyword = failure.token, failure.first.kind
    for word in (token, failure.previous):
        if word.text in _PYTHON_OPERATORS and failure.open:
            return QasmError("qasm-other-spelling", word, word=word.text, suggestion=_PYTHON_OPERATORS[word.text])
    if keyword not in ("if", "while"):
        return None
    if len(failure.read) == 1:
        return QasmError("qasm-condition-form", token, word=keyword)
    if token.kind == "=":
        return QasmError("qasm-assignment-in-condition", token, suggestion="==")
    return QasmError("qasm-measure-in-condition", token) if token.kind == "measure" else None


def _expression(failure: ParseFailure) -> QasmError | None:
    token, previous = failure.token, failure.previous
    if token.kind == "," and failure.first.kind != "for" and (comma := decimal_comma([previous, token, failure.at(1)])):
        return comma
    if token.kind == "pow":
        return QasmError("qasm-other-spelling", token, word="pow", suggestion="a ** b")
    if token.kind == "|" and previous.kind == "=" and failure.at(2).kind == ">":
        return QasmError("qasm-assigned-qubit", token, name=failure.quote(failure.read[:-1]))
    if token.kind == "++" or (token.kind == ";" and previous.kind == failure.at(-2).kind == "-"):
        sign, name = ("+", previous.text) if token.kind == "++" else ("-", failure.at(-3).text)
        if len(failure.read) in (1, 3):
            return QasmError("qasm-other-spelling", token, word=name + 2 * sign, suggestion=f"{name} {sign}= 1")
    in_expression = bool(failure.open) or any(earlier.kind == "=" for earlier in failure.read)
    juxtaposed = previous.kind in NUMBERS | {")", "name"} and token.kind in NUMBERS | {"name", "("}
    if in_expression and juxtaposed and not unclosed(failure.read + failure.rest):
        left, right = ("(…)" if side.kind in ("(", ")") else side.text for side in (previous, token))
        return QasmError("qasm-missing-operator", token, suggestion=f"{left}*{right}")
    if previous.kind in OPERATORS | words("= [") and token.kind in OPERATORS | words(") ] , ;"):
        return QasmError("qasm-missing-value", token, word=previous.text)
    return None


def _bracket(failure: ParseFailure) -> QasmError | None:
    token = failure.token
    if failure.open and (left_open := unclosed(failure.read + failure.rest)) and left_open[0].kind != "{":
        opener = next((opener for opener in reversed(failure.open) if opener in left_open), left_open[0])
        return QasmError("qasm-unclosed", opener, opener=opener.text, suggestion=CLOSERS[opener.kind])
    if token.kind in (")", "]") and not failure.open:
        return QasmError("qasm-unopened", token, closer=token.text)
    return None


def _statement(failure: ParseFailure) -> QasmError | None:
    first, token = failure.first, failure.token
    if first.kind in _FORMS:
        return QasmError(_FORMS[first.kind], first if failure.starts_line(0) or token.kind == "eof" else token)
    if any(word.kind == "measure" for word in [*failure.read, *failure.rest]):
        return QasmError("qasm-measure-form", token)
    kinds = [word.kind for word in failure.read]
    if first.kind in MODIFIERS and sum(kind in MODIFIERS for kind in kinds) > kinds.count("@"):
        return QasmError("qasm-modifier-form", token)
    return None


def _gate_call(failure: ParseFailure) -> QasmError | None:
    first, token, previous = failure.first, failure.token, failure.previous
    if (first.kind != "name" and first.kind not in MODIFIERS) or not failure.read:
        return None
    known = ACCEPTED.get(first.text.lower())
    if known is None and len(first.text) > 2 and (keyword := nearest(first.text, KEYWORDS | {"OPENQASM"})):
        opens_block = failure.rest and failure.tokens[failure.index + len(failure.rest)].kind == "{"
        if opens_block or token.kind in ("{", "=", "real") or keyword in ("measure", "include"):
            return QasmError("qasm-unknown-word", first, name=first.text, near=keyword)
    if known and known.num_params and failure.tokens[failure.start + 1].kind != "(":
        return QasmError("qasm-angle-in-parentheses", token, suggestion=f"{first.text}(pi/2) q[0];")
    if known and token.kind == "," and previous.kind == ")" and failure.rest[1:]:
        form = f"{failure.quote(failure.read)} {failure.quote(failure.rest[1:])};"
        return QasmError("qasm-angle-in-parentheses", token, suggestion=form)
    if token.kind == "(" and previous.kind == "name" and failure.at(2).kind == ")":
        return QasmError("qasm-square-brackets", token, suggestion=f"{previous.text}[{failure.at(1).text}]")
    if token.kind == "integer" and not failure.open:
        register = previous.text if previous.kind == "name" and previous is not first else "q"
        return QasmError("qasm-qubit-by-number", token, suggestion=f"{register}[{token.text}]")
    if token.kind in ("name", "physical", "->") and previous.kind in ("]", "name", "physical") and not failure.open:
        if first.text == "then":
            return QasmError("qasm-condition-form", first, word="if")
        if known and len(failure.read) == 2 and previous.text in STDGATES and token.kind != "->":
            form = " ".join(f"{gate.text} {failure.quote(failure.rest)};" for gate in failure.read)
            return QasmError("qasm-two-gates", previous, suggestion=form)
        after = failure.rest[1:] if token.kind == "->" else failure.rest
        return QasmError(
            "qasm-missing-comma", token, suggestion=f"{failure.quote(failure.read)}, {failure.quote(after)};"
        )
    return None


_RULES: tuple[Callable[[ParseFailure], QasmError | None], ...] = (
    _foreign,
    _include,
    _remark,
    _reserved,
    _semicolon,
    _character,
    _brace,
    _declaration,
    _condition,
    _expression,
    _bracket,
    _statement,
    _gate_call,
)
