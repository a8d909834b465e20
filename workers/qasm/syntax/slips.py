"""Names the slip behind a statement that cannot be parsed, from the tokens around the place where it stuck."""

import re
import unicodedata
from collections.abc import Callable
from itertools import pairwise, takewhile

from workers.qasm.errors import Mistake, Report, nearest
from workers.qasm.signatures import ACCEPTED, STDGATES
from workers.qasm.syntax import foreign
from workers.qasm.syntax.dialect import missing_semicolon
from workers.qasm.syntax.surroundings import CLOSERS, Scene, decimal_comma, unclosed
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


def explain(report: Report, start: int, index: int) -> Mistake:
    scene = Scene(report, start, index)
    for rule in _RULES:
        if mistake := rule(scene):
            return mistake
    if scene.token.kind == "eof":
        return Mistake("qasm-unfinished", scene.previous)
    return Mistake("qasm-unexpected", scene.token, word=scene.token.text)


def _foreign(scene: Scene) -> Mistake | None:
    first, text = scene.first, scene.source.text
    if foreign.is_python(text, first):
        return Mistake("qasm-python", first)
    if entity := _ENTITY.search(text, first.start, scene.token.stop + len("&quot;")):
        return Mistake("qasm-html-entity", first._replace(start=entity.start()), word=entity[0])
    if first.text.upper() == "OPENQASM":
        return Mistake("qasm-header-not-first", first)
    if first.text == "opaque":
        return Mistake("qasm-unsupported", first, word=first.text)
    if first.text in ("elif", "elseif"):
        return Mistake("qasm-other-spelling", first, word=first.text, suggestion="else if")
    return None


def _include(scene: Scene) -> Mistake | None:
    hashed = scene.first.text == "#" and scene.at(1).kind == "include"
    misspelt = scene.token.kind == "string" and scene.token.text.endswith('.inc"')
    if hashed or misspelt or (scene.first.kind == "include" and len(scene.read) == 1):
        return Mistake("qasm-include-form", scene.first, suggestion='include "stdgates.inc";')
    return None


def _remark(scene: Scene) -> Mistake | None:
    """A comment with no `//`, or with another language's sign."""
    first, text = scene.first, scene.source.text
    if sign := _OTHER_COMMENT.match(text, first.start):
        return Mistake("qasm-comment-form", first, character=sign[0])
    if first.kind == "name" and first.text.lower() not in ACCEPTED and _SENTENCE.match(text, first.start):
        defined = any(before.kind == "gate" and token.text == first.text for before, token in pairwise(scene.tokens))
        if not defined and nearest(first.text, ("qubit", "measure")) is None:
            return Mistake("qasm-sentence", first)
    return None


def _semicolon(scene: Scene) -> Mistake | None:
    token, read = scene.token, scene.read
    if not read or scene.first.kind in _BLOCK_HEADS or scene.first.kind == "{":
        return None
    if (scene.previous.kind in _LAST_TOKENS or scene.previous.kind == "}") and not scene.open:
        if scene.starts_line(0) or token.kind in ("}", "eof"):
            return missing_semicolon(scene.previous)
        if token.text in (":", ".", ",") and (scene.starts_line(1) or scene.at(1).kind == "eof"):
            return missing_semicolon(scene.previous)
        opens_statement = token.text in ACCEPTED and scene.at(1).kind in ("name", "physical", "(")
        assigns = token.kind == "name" and any(later.kind == "=" for later in scene.rest[:5])
        keyword = token.kind in KEYWORDS and scene.at(1).kind not in (";", ",") and token.kind != "measure"
        ends_operand = scene.previous.kind in ("]", "name", "string", "physical") and len(read) > 1
        declared = scene.previous.kind != "]" or scene.first.kind not in TYPES | {"qubit"}
        if ends_operand and declared and (opens_statement or assigns or keyword or scene.at(1).text == "measure"):
            return missing_semicolon(scene.previous)
    # The next line's first words may have been taken as this statement's last.
    for back in range(1, min(len(read), 6)):
        if scene.starts_line(-back) and scene.at(-back).kind == "name" and not unclosed(read[:-back]):
            last = scene.at(-back - 1)
            if last.kind in _LAST_TOKENS or last.kind == ",":
                return missing_semicolon(scene.at(-back - 2) if last.kind == "," else last)
    return None


def _character(scene: Scene) -> Mistake | None:
    token = scene.token
    if token.kind in _UNREADABLE:
        return Mistake(_UNREADABLE[token.kind], token)
    if token.kind == "string":
        return Mistake("qasm-bitstring-form", token)
    if token.kind != "stray":
        return None
    if token.text in _SPELT_OUT:
        return Mistake("qasm-other-spelling", token, word=token.text, suggestion=_SPELT_OUT[token.text])
    if token.text == "." and scene.previous.text in ("np", "numpy", "math"):
        name = scene.at(1).text
        return Mistake("qasm-other-spelling", scene.previous, word=f"{scene.previous.text}.{name}", suggestion=name)
    if unicodedata.category(token.text) == "Cs":
        return Mistake("qasm-encoding", token)
    key = _STRAYS.get(token.text, "qasm-stray-character")
    return Mistake(key, token, character=token.text, code=f"U+{ord(token.text):04X}")


def _brace(scene: Scene) -> Mistake | None:
    if scene.token.kind == "eof" and scene.previous.kind in STATEMENT_ENDS and scene.open:
        return Mistake("qasm-unclosed", scene.open[-1], opener="{", suggestion="}")
    if not scene.read and scene.token.kind in (";", "}", "eof"):
        if scene.previous.kind not in STATEMENT_ENDS and scene.index:
            return Mistake("qasm-missing-body", scene.previous)
        return Mistake("qasm-unopened", scene.token, closer="}")
    if scene.token.kind == ":" and not scene.read:
        head = takewhile(lambda token: token.kind not in STATEMENT_ENDS, reversed(scene.tokens[: scene.index]))
        is_loop = any(token.kind == "for" for token in head)
        return Mistake("qasm-for-form" if is_loop else "qasm-colon-for-braces", scene.token)
    if scene.token.kind in ("else", "case", "default") and scene.previous.kind in STATEMENT_ENDS:
        return Mistake(_FORMS[scene.token.kind], scene.token)
    return None


def _reserved(scene: Scene) -> Mistake | None:
    token, first = scene.token, scene.first
    declares = first.kind in _DECLARERS or first.kind in ("gate", "def", "let", "const", "for")
    named_here = scene.previous.kind in _DECLARERS | words("] gate def let") or first.kind == "gate"
    typed_argument = first.kind == "gate" and token.kind in _DECLARERS and scene.at(1).kind in ("name", "[")
    if token.kind in KEYWORDS and declares and named_here and not (typed_argument or scene.starts_line(0)):
        return Mistake("qasm-reserved-name", token, name=token.text)
    return None


def _declaration(scene: Scene) -> Mistake | None:
    keyword, statement = scene.first.kind, scene.read + scene.rest
    if keyword not in _DECLARERS or any(token.kind == "=" for token in scene.read):
        return None
    if scene.token.kind == "," and not scene.open:
        return Mistake("qasm-one-declaration", scene.token)
    if scene.token.kind == "=" and keyword in ("qubit", "qreg") and scene.previous.kind in ("name", "]"):
        return Mistake("qasm-assigned-qubit", scene.token, name=scene.quote(scene.read))
    if keyword not in ("qubit", "bit", "qreg", "creg") or scene.open:
        return None
    name = next((token.text for token in reversed(statement) if token.kind == "name"), None)
    size = next((token.text for token in statement if token.kind == "integer"), None)
    if size is None and [token.kind for token in statement[1:5]] == ["name", "[", "name", "]"]:
        name, size = statement[1].text, statement[3].text
    name, size = name or ("q" if keyword[0] == "q" else "c"), size or "2"
    form = f"{keyword} {name}[{size}];" if keyword.endswith("reg") else f"{keyword}[{size}] {name};"
    return Mistake("qasm-declaration-form", scene.token, suggestion=form)


def _condition(scene: Scene) -> Mistake | None:
    token, keyword = scene.token, scene.first.kind
    for word in (token, scene.previous):
        if word.text in _PYTHON_OPERATORS and scene.open:
            return Mistake("qasm-other-spelling", word, word=word.text, suggestion=_PYTHON_OPERATORS[word.text])
    if keyword not in ("if", "while"):
        return None
    if len(scene.read) == 1:
        return Mistake("qasm-condition-form", token, word=keyword)
    if token.kind == "=":
        return Mistake("qasm-assignment-in-condition", token, suggestion="==")
    return Mistake("qasm-measure-in-condition", token) if token.kind == "measure" else None


def _expression(scene: Scene) -> Mistake | None:
    token, previous = scene.token, scene.previous
    if token.kind == "," and scene.first.kind != "for" and (comma := decimal_comma([previous, token, scene.at(1)])):
        return comma
    if token.kind == "pow":
        return Mistake("qasm-other-spelling", token, word="pow", suggestion="a ** b")
    if token.kind == "|" and previous.kind == "=" and scene.at(2).kind == ">":
        return Mistake("qasm-assigned-qubit", token, name=scene.quote(scene.read[:-1]))
    if token.kind == "++" or (token.kind == ";" and previous.kind == scene.at(-2).kind == "-"):
        sign, name = ("+", previous.text) if token.kind == "++" else ("-", scene.at(-3).text)
        if len(scene.read) in (1, 3):
            return Mistake("qasm-other-spelling", token, word=name + 2 * sign, suggestion=f"{name} {sign}= 1")
    in_expression = bool(scene.open) or any(earlier.kind == "=" for earlier in scene.read)
    juxtaposed = previous.kind in NUMBERS | {")", "name"} and token.kind in NUMBERS | {"name", "("}
    if in_expression and juxtaposed and not unclosed(scene.read + scene.rest):
        left, right = ("(…)" if side.kind in ("(", ")") else side.text for side in (previous, token))
        return Mistake("qasm-missing-operator", token, suggestion=f"{left}*{right}")
    if previous.kind in OPERATORS | words("= [") and token.kind in OPERATORS | words(") ] , ;"):
        return Mistake("qasm-missing-value", token, word=previous.text)
    return None


def _bracket(scene: Scene) -> Mistake | None:
    token = scene.token
    if scene.open and (left_open := unclosed(scene.read + scene.rest)) and left_open[0].kind != "{":
        opener = next((opener for opener in reversed(scene.open) if opener in left_open), left_open[0])
        return Mistake("qasm-unclosed", opener, opener=opener.text, suggestion=CLOSERS[opener.kind])
    if token.kind in (")", "]") and not scene.open:
        return Mistake("qasm-unopened", token, closer=token.text)
    return None


def _statement(scene: Scene) -> Mistake | None:
    first, token = scene.first, scene.token
    if first.kind in _FORMS:
        return Mistake(_FORMS[first.kind], first if scene.starts_line(0) or token.kind == "eof" else token)
    if any(word.kind == "measure" for word in [*scene.read, *scene.rest]):
        return Mistake("qasm-measure-form", token)
    kinds = [word.kind for word in scene.read]
    if first.kind in MODIFIERS and sum(kind in MODIFIERS for kind in kinds) > kinds.count("@"):
        return Mistake("qasm-modifier-form", token)
    return None


def _gate_call(scene: Scene) -> Mistake | None:
    first, token, previous = scene.first, scene.token, scene.previous
    if (first.kind != "name" and first.kind not in MODIFIERS) or not scene.read:
        return None
    known = ACCEPTED.get(first.text.lower())
    if known is None and len(first.text) > 2 and (keyword := nearest(first.text, KEYWORDS | {"OPENQASM"})):
        opens_block = scene.rest and scene.tokens[scene.index + len(scene.rest)].kind == "{"
        if opens_block or token.kind in ("{", "=", "real") or keyword in ("measure", "include"):
            return Mistake("qasm-unknown-word", first, name=first.text, near=keyword)
    if known and known.num_params and scene.tokens[scene.start + 1].kind != "(":
        return Mistake("qasm-angle-in-parentheses", token, suggestion=f"{first.text}(pi/2) q[0];")
    if known and token.kind == "," and previous.kind == ")" and scene.rest[1:]:
        form = f"{scene.quote(scene.read)} {scene.quote(scene.rest[1:])};"
        return Mistake("qasm-angle-in-parentheses", token, suggestion=form)
    if token.kind == "(" and previous.kind == "name" and scene.at(2).kind == ")":
        return Mistake("qasm-square-brackets", token, suggestion=f"{previous.text}[{scene.at(1).text}]")
    if token.kind == "integer" and not scene.open:
        register = previous.text if previous.kind == "name" and previous is not first else "q"
        return Mistake("qasm-qubit-by-number", token, suggestion=f"{register}[{token.text}]")
    if token.kind in ("name", "physical", "->") and previous.kind in ("]", "name", "physical") and not scene.open:
        if first.text == "then":
            return Mistake("qasm-condition-form", first, word="if")
        if known and len(scene.read) == 2 and previous.text in STDGATES and token.kind != "->":
            form = " ".join(f"{gate.text} {scene.quote(scene.rest)};" for gate in scene.read)
            return Mistake("qasm-two-gates", previous, suggestion=form)
        after = scene.rest[1:] if token.kind == "->" else scene.rest
        return Mistake("qasm-missing-comma", token, suggestion=f"{scene.quote(scene.read)}, {scene.quote(after)};")
    return None


_RULES: tuple[Callable[[Scene], Mistake | None], ...] = (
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
