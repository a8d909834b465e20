"""Reads the header, and respells version 2 and the forgiven forms as the tokens of version 3's grammar."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from workers import limits
from workers.qasm.errors import LimitError, QasmError, Report
from workers.qasm.syntax import foreign
from workers.qasm.text.tokens import (
    KEYWORDS,
    OPERATORS,
    STATEMENT_ENDS,
    VERSION_2_KEYWORDS,
    Token,
    tokenise,
    words,
)

_VERSIONS = {"2": 2, "2.0": 2, "3": 3, "3.0": 3, "3.1": 3}
_VERSION_3_ONLY = KEYWORDS - VERSION_2_KEYWORDS - {"gphase"}
_BEFORE_UNARY = OPERATORS | words("( [ , : =")
_BEFORE_DATA = words("= , [ in")
_BEFORE_STATEMENT = STATEMENT_ENDS | words(") else @")


@dataclass(frozen=True, slots=True)
class Dialect:
    version: int
    physical_qubits: dict[int, Token]  # Those in use, each with its first mention.
    gate_names: dict[str, Token]  # Every name that follows `gate` or `def`, however far down.
    has_end: bool


def read_dialect(report: Report) -> Dialect:
    """Also leaves in `report.tokens` what the parser is to read."""
    tokens = tokenise(report.source.text)
    foreign.check_text(report, tokens)
    if tokens[0].text.upper() == "OPENQASM":
        version = _read_header(report, tokens)
        tokens = tokens[3:]
    else:
        version = _guess_version(report, tokens)
    if version == 2:
        tokens = list(_from_version_2(report, tokens))
    if any(before.kind == "gate" and token.kind == "nop" for before, token in pairwise(tokens)):
        # The parser's grammar is ahead of version 3.1, in which `nop` is a name like any other.
        tokens = [token._replace(kind="name") if token.kind == "nop" else token for token in tokens]
    tokens = report.tokens = list(_forgiven(report, _beyond_the_grammar(_in_lower_case(report, tokens))))
    _check_nesting(tokens)
    kinds = {token.kind for token in tokens}
    names = {}
    if "gate" in kinds or "def" in kinds:
        names = {tokens[k + 1].text: token for k, token in enumerate(tokens) if token.kind in ("gate", "def")}
    return Dialect(version, _physical_qubits(tokens) if "physical" in kinds else {}, names, "end" in kinds)


def missing_semicolon(after: Token) -> QasmError:
    return QasmError("qasm-missing-semicolon", after._replace(start=after.stop), suggestion=";")


def _read_header(report: Report, tokens: list[Token]) -> int:
    word, number = tokens[:2]
    if number.text not in _VERSIONS:
        if number.kind in ("integer", "real"):
            raise QasmError("qasm-unknown-version", number, version=number.text, suggestion="OPENQASM 3.0;")
        raise QasmError("qasm-header-form", word, suggestion="OPENQASM 3.0;")
    version = _VERSIONS[number.text]
    standard = f"OPENQASM {version}.0;"
    if tokens[2].kind != ";":
        if tokens[2].start == number.stop and tokens[2].kind != "eof" and tokens[2].text[0] in ",.":
            raise QasmError("qasm-header-form", tokens[2], suggestion=standard)
        raise missing_semicolon(number)
    if word.text != "OPENQASM":
        report.warn(QasmError("qasm-letter-case", word, name=word.text, suggestion=standard))
    return version


def _guess_version(report: Report, tokens: list[Token]) -> int:
    foreign.check_opening(report, tokens)
    spelt = {token.text.lower() for token in tokens}
    declares_as_2 = "qreg" in spelt and not spelt & {"qubit", '"stdgates.inc"'}
    version = 2 if declares_as_2 and ('"qelib1.inc"' in spelt or not spelt & (_VERSION_3_ONLY | {"="})) else 3
    report.warn(QasmError("qasm-missing-header", tokens[0], suggestion=f"OPENQASM {version}.0;"))
    return version


def _from_version_2(report: Report, tokens: list[Token]) -> Iterator[Token]:
    """Later keywords may be names there, `^` is a power in parameters, and `opaque` is a gate with no body."""
    names = _declared_in_version_2(tokens)
    previous, parentheses, in_opaque, warned = ";", 0, False, False
    for token in tokens:
        kind = token.kind
        if kind in names:
            token = token._replace(kind="name")
        elif kind == "(" and (parentheses or previous in ("name", "gphase")):
            parentheses += 1
        elif kind == ")" and parentheses:
            parentheses -= 1
        elif kind == "^" and parentheses:
            token = token._replace(kind="**", text="**")
        elif token.text == "opaque" and previous in STATEMENT_ENDS:
            token, in_opaque = token._replace(kind="gate"), True
        elif kind == ";" and in_opaque:
            yield token._replace(kind="{")
            token, in_opaque = token._replace(kind="}"), False
        elif (kind in _VERSION_3_ONLY or kind == "=") and not warned:
            report.warn(QasmError("qasm-version-3-syntax", token, word=token.text, suggestion="OPENQASM 3.0;"))
            warned = True
        previous = token.kind
        yield token


def _declared_in_version_2(tokens: list[Token]) -> set[str]:
    names, declaring = set(), False
    for token in tokens:
        if token.text in ("qreg", "creg", "gate", "opaque"):
            declaring = True
        elif token.kind in STATEMENT_ENDS or token.kind == "[":
            declaring = False
        elif declaring and token.kind in KEYWORDS - VERSION_2_KEYWORDS:
            names.add(token.kind)
    return names


def _in_lower_case(report: Report, tokens: list[Token]) -> list[Token]:
    """Respells `Measure`, `QUBIT` and their like, unless the word also stands where only a name can."""
    odd = [
        (index, token)
        for index, token in enumerate(tokens)
        if token.kind == "name" and token.text not in KEYWORDS and token.text.lower() in KEYWORDS
    ]
    names = {token.text for index, token in odd if index and not _may_be_keyword(token, tokens[index - 1])}
    for index, token in odd:
        if token.text not in names and tokens[index + 1].kind != "=":
            keyword = token.text.lower()
            report.warn(QasmError("qasm-letter-case", token, name=token.text, suggestion=keyword))
            tokens[index] = token._replace(kind=keyword, text=keyword)
    return tokens


def _may_be_keyword(token: Token, previous: Token) -> bool:
    word = token.text.lower()
    if word in ("true", "false"):
        return previous.kind in _BEFORE_UNARY
    if word == "measure" and previous.kind in ("=", "return"):
        return True
    # After a parenthesis, a word may as well be one of a gate's qubits.
    return previous.kind in _BEFORE_STATEMENT and (previous.kind != ")" or word in ("measure", "reset"))


def _beyond_the_grammar(tokens: list[Token]) -> list[Token]:
    """The language has two operators that its grammar lacks.

    `i in {0, 3}` is read as `i == in(0, 3)`, and the `++` of an assignment as `||`. Each token keeps its place in the
    text, by which the lowering knows it.
    """
    respelt: list[Token] = []
    in_for = in_let = assigns = in_set = False
    for token, following in pairwise(tokens):
        kind = token.kind
        if kind == "in" and not in_for and following.kind == "{":
            respelt += [token._replace(kind="==", text="=="), token._replace(kind="name")]
            in_set = True
        elif in_set and kind in ("{", "}"):
            in_set = kind == "{"
            respelt.append(token._replace(kind="(" if in_set else ")"))
        elif kind == "++" and assigns and not in_let and respelt[-1].kind in ("name", "]") and following.kind == "name":
            respelt.append(token._replace(kind="||", text="||"))
        else:
            respelt.append(token)
        if kind in STATEMENT_ENDS:
            in_for = in_let = assigns = False
        in_for = kind == "for" or (in_for and kind != "in")
        in_let, assigns = in_let or kind == "let", assigns or kind == "="
    return [*respelt, tokens[-1]]


def _forgiven(report: Report, tokens: list[Token]) -> Iterator[Token]:
    """Drops pragmas, annotations, empty statements and unary pluses; respells what the grammar lacks."""
    text = report.source.text
    previous, skip_to = ";", 0
    in_data: list[bool] = []
    for index, token in enumerate(tokens):
        kind = token.kind
        if token.start < skip_to:
            continue
        if kind == "pragma":
            # Any other pragma may be ignored. This one is a whole statement, though it has no semicolon.
            if token.text.partition("pragma")[2].split()[:1] == ["braket"] and "verbatim" not in token.text:
                previous = ";"
                yield token
            continue
        if (kind == ";" and previous in STATEMENT_ENDS) or (kind == "+" and previous in _BEFORE_UNARY):
            continue
        if kind == "@" and previous in STATEMENT_ENDS and text[token.stop : token.stop + 1].isidentifier():
            line_end = text.find("\n", token.start)
            # An annotation runs to the end of its line; a line that ends as a statement is more likely one.
            if line_end > 0 and not text[token.start : line_end].rstrip().endswith(";"):
                skip_to = line_end
                continue
        if previous == "for" and kind == "name" and tokens[index + 1].kind == "in":
            yield Token("float" if _lists_reals(tokens, index + 2) else "int", "", token.start, token.start)
        if kind == "pow" and previous in _BEFORE_UNARY | {"return"} and _has_two_arguments(tokens, index + 1):
            token = token._replace(kind="name")
        yield token
        if kind == "{":
            in_data.append(previous in _BEFORE_DATA or (previous == "{" and in_data[-1]))
        # The brace that closes a list of values ends no statement.
        previous = "]" if kind == "}" and in_data and in_data.pop() else kind


def _has_two_arguments(tokens: list[Token], start: int) -> bool:
    """What tells the function `pow` from the modifier, which is all that the grammar knows."""
    depth = 0
    for index in range(start, len(tokens)):
        kind = tokens[index].kind
        depth += (kind in ("(", "[")) - (kind in (")", "]"))
        if not 0 < depth <= limits.NESTING or (depth == 1 and kind == ","):
            return depth == 1
    return False


def _lists_reals(tokens: list[Token], start: int) -> bool:
    if tokens[start].kind != "{":
        return False
    for index in range(start + 1, len(tokens)):
        if tokens[index].kind in STATEMENT_ENDS:
            break
        if tokens[index].kind in ("real", "name"):
            return True
    return False


def _check_nesting(tokens: list[Token]) -> None:
    """Before the parser, whose time and stack grow with the depth."""
    brackets = braces = operators = 0
    previous = ";"
    for token in tokens:
        kind = token.kind
        if kind in OPERATORS or (kind == "[" and previous == "]"):
            operators += 1
            if operators > limits.CHAINED_OPERATORS:
                raise LimitError("qasm-long-expression", token, limit=limits.CHAINED_OPERATORS)
        if kind in ("(", "["):
            brackets += 1
        elif kind in (")", "]"):
            brackets -= 1
        elif kind == ";":
            brackets = operators = 0
        elif kind in ("{", "}"):
            braces += 1 if kind == "{" else -1
        elif kind == "," and brackets <= 1:
            operators = 0
        previous = kind
        # The statement's own parenthesis, or the index of the innermost operand, is not a level.
        if brackets > limits.NESTING + 1 or braces > 2 * limits.NESTING + 1:
            raise LimitError("qasm-too-deep", token, limit=limits.NESTING)


def _physical_qubits(tokens: list[Token]) -> dict[int, Token]:
    """A device's export may name every idle qubit in a delay or a barrier: those are not in use."""
    used: dict[int, Token] = {}
    idle = False
    for token in tokens:
        if token.kind in ("barrier", "delay", "nop"):
            idle = True
        elif token.kind == ";":
            idle = False
        elif token.kind == "physical" and not idle:
            used.setdefault(int(token.text[1:]), token)
    return used
