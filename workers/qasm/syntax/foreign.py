"""Recognises what is not OpenQASM at all: another encoding, Python, prose, a vendor's own instructions."""

import re
from itertools import pairwise

from workers.qasm.errors import QasmError, Report
from workers.qasm.signatures import ACCEPTED
from workers.qasm.text.cleaning import plain_characters
from workers.qasm.text.tokens import KEYWORDS, Token

_PYTHON = re.compile(
    r"""^[ \t]*(?:
        from[ \t]+[\w.]+[ \t]+import\b | import[ \t]+[\w.]+ | print[ \t]*\( | [%!]pip\b
        | (?:def|class|with|try|elif)\b[^\n;{]*:[ \t]*$
        | (?:[\w, ]+=[ \t]*)?(?:[^\W\d]\w*\.[^\W\d][\w.]*\(|Quantum(?:Circuit|Register)\(|ClassicalRegister\()
        | \w+[ \t]*=[ \t]*[fr]?(?:\"\"\"|''')
    )""",
    re.VERBOSE | re.MULTILINE,
)
_COMMENTED_CODE = re.compile(r"//(?!/)(?:[^;/]|/(?!/))*;")
_LONGEST_PYTHON_LINE = 200
_MISREAD_MARK = plain_characters("\ufeff".encode().decode("latin-1"))
_QUIRK = re.compile(r"""\s*(?:\{[^;]{0,2000}?["']cols["']\s*:|\S{0,200}#circuit=)""")
_DOCUMENTS = ("{\\rtf", "PK\x03\x04", "%PDF", "<!DOCTYPE", "<html")


def check_text(report: Report, tokens: list[Token]) -> None:
    source = report.source
    if source.text.startswith(_DOCUMENTS):
        raise QasmError("qasm-not-plain-text")
    if _QUIRK.match(source.text):
        raise QasmError("qasm-quirk")
    if (position := source.text.find("\0")) >= 0:
        raise QasmError("qasm-encoding", _at(position))
    if source.unfenced.second_block is not None:
        raise QasmError("qasm-several-blocks", _at(source.unfenced.second_block))
    if len(tokens) == 1:
        raise QasmError("qasm-empty")
    if "\n" not in source.text.strip() and (comment := _COMMENTED_CODE.search(source.text, tokens[-2].stop)):
        report.warn(QasmError("qasm-one-line", _at(comment.start())))
    if source.unfenced.prose is not None:
        report.warn(QasmError("qasm-prose-ignored", _at(source.unfenced.prose)))


def check_opening(report: Report, tokens: list[Token]) -> None:
    """For a text that does not start with a header."""
    first, text = tokens[0], report.source.text
    if text.startswith(_MISREAD_MARK):
        raise QasmError("qasm-encoding", first)
    if first.text.upper().startswith(("OPENQASM", "IBMQASM")) or f"{first.text}{tokens[1].text}".upper() == "OPENQASM":
        raise QasmError("qasm-header-form", first, suggestion="OPENQASM 3.0;")
    if first.text.lower() in KEYWORDS or first.text.lower() in ACCEPTED or first.kind in ("pragma", "open_comment"):
        return
    openers = [first, *(token for before, token in pairwise(tokens) if "\n" in text[before.stop : token.start])]
    if len(openers) > 2 and all(token.kind in ("integer", "real", ">", "eof") for token in openers[:3]):
        raise QasmError("qasm-line-prefix", first, word=first.text)
    for token in openers:
        if is_python(text, token):
            raise QasmError("qasm-python", token)
    if first.text == "#":
        return
    if any(token.text == "OPENQASM" for token in tokens):
        raise QasmError("qasm-text-before-header", first)
    if all(token.kind != ";" for token in tokens):
        raise QasmError("qasm-not-qasm", first)


def is_python(text: str, token: Token) -> bool:
    """Whether the line of that token reads as Python."""
    earliest = max(0, token.start - _LONGEST_PYTHON_LINE)
    start = max(earliest, text.rfind("\n", earliest, token.start) + 1)
    return _PYTHON.match(text[start : start + _LONGEST_PYTHON_LINE]) is not None


def _at(position: int) -> Token:
    return Token("stray", "", position, position)
