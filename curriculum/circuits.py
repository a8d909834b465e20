"""Circuits as format 2 lets an author write them, made whole.

The two header lines may be left out. A comment that starts with `fr:` or `en:` is kept in that language only. In a
starter, lines that begin with `___` are a blank, and an answer may be just what fills it.
"""

import re

from curriculum.catalogue import LANGUAGES, Language, say

HEADER = 'OPENQASM 3.0;\ninclude "stdgates.inc";\n'

_TAG = rf"// ?(?:{'|'.join(LANGUAGES)}) ?: ?"
_TAGGED_COMMENT = re.compile(rf"(?P<tag>{_TAG})(?P<words>.*?)(?={_TAG}|$)")
_VERSION_LINE = re.compile(r"^[ \t]*OPENQASM\b", re.MULTILINE)
_MARK = re.compile(r"^([ \t]*)_{3,}(?: |$)", re.MULTILINE)
_BLANK = re.compile(r"(?:^[ \t]*_{3,}(?: .*)?\n)+", re.MULTILINE)
_SEPARATOR = re.compile(r"^[ \t]*_{3,}[ \t]*\n", re.MULTILINE)


def whole_circuit(written: str, language: Language) -> str:
    """An example or a starter as the learner gets it: of a blank, only what follows `___` is left."""
    return _with_header(_MARK.sub(r"\1", in_language(written, language)))


def whole_answer(written: str, starter: str, language: Language) -> str:
    """An answer with an `OPENQASM` line stands alone. Any other fills the blanks of `starter`, if it has some."""
    answer = in_language(written, language)
    around = _BLANK.split(in_language(starter, language))
    if _VERSION_LINE.search(answer):
        return answer
    fills, blanks = _SEPARATOR.split(answer), len(around) - 1
    if len(fills) != max(blanks, 1):
        raise ValueError(say("course-blank-count", blanks=blanks, parts=len(fills)))
    if not blanks:
        return _with_header(answer)
    return _with_header("".join(fixed + fill for fixed, fill in zip(around, [*fills, ""], strict=True)))


def without_comments(circuit: str) -> str:
    return re.sub(r"(?m)^[ \t]*//.*\n|[ \t]*//.*", "", circuit)


def _with_header(circuit: str) -> str:
    return circuit if _VERSION_LINE.search(circuit) else f"{HEADER}\n{circuit}"


def in_language(circuit: str, language: Language) -> str:
    def kept(comment: re.Match[str]) -> str:
        return f"// {comment['words']}" if language in comment["tag"] else ""

    lines = []
    for line in circuit.splitlines():
        translated, comments = _TAGGED_COMMENT.subn(kept, line)
        if not comments:
            lines.append(line)
        elif translated.strip():
            lines.append(translated.rstrip())
    return "".join(f"{line}\n" for line in lines)
