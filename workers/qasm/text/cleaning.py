"""Undoes what editors, chats and word processors do to text. Every replacement keeps the text's length."""

import re
import unicodedata
from dataclasses import dataclass

_LINE_ENDS = "\n\r\v\x85\u2028\u2029"
LINE_END = re.compile(f"\r\n|[{_LINE_ENDS}]")
# Byte-order mark, soft hyphen, zero-width and direction marks, variation selectors, and DOS's end of file.
INVISIBLE = re.compile("[\x1a\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)

_LOOKALIKES = {
    "\n": _LINE_ENDS,
    " ": "\f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    '"': "“”„‟«»″",
    "'": "‘’‚‛′‹›",
    "-": "−‐‑‒–—―﹣",
    "*": "×·⋅∗",
    "/": "÷⁄∕",
    ";": "\u037e",
    "→": "⟶➔\uf0e0",
    "π": "𝛑𝜋𝝅𝝿𝞹",
}
_FULL_WIDTH = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)}
_PLAIN = _FULL_WIDTH | {ord(odd): plain for plain, odds in _LOOKALIKES.items() for odd in odds}

_FENCE = re.compile(
    r"//[^\n]*|(?P<fence>(?:`{3,}|^[ \t]*~{3,}(?=[ \t]*\w*[ \t]*$))(?:[ \t]*[\w+-]+[ \t]*$|qasm\d?(?= ))?)",
    re.MULTILINE,
)
_CODE_LINE = re.compile(r"[;{}][ \t]*$", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Unfenced:
    text: str
    prose: int | None = None  # Where the first ignored sentence starts.
    second_block: int | None = None


def plain_characters(text: str) -> str:
    return text.translate(_PLAIN)


def unfenced(text: str) -> Unfenced:
    """Blanks a Markdown fence, and the sentences around it. Anything that looks like code is kept."""
    if "`" not in text and "~~~" not in text:
        return Unfenced(text)
    fences = [match.span() for match in _FENCE.finditer(text) if match["fence"]]
    if not fences:
        inline = text.count("`") == 2 and text.strip().startswith("`") and text.strip().endswith("`")
        return Unfenced(text.replace("`", " ") if inline else text)
    if len(fences) > 2:
        return Unfenced(text, second_block=fences[2][0])
    outside = [(0, fences[0][0]), *((stop, len(text)) for _, stop in fences[1:])]
    remains = [_blank_comments(text[start:stop]) for start, stop in outside]
    if any(_CODE_LINE.search(part) for part in remains) or not text[fences[0][1] :].strip():
        return Unfenced(_blanked(text, fences))
    prose = (stop - len(part.lstrip()) for (_, stop), part in zip(outside, remains, strict=True) if part.strip())
    return Unfenced(_blanked(text, fences + outside), prose=next(prose, None))


def _blank_comments(text: str) -> str:
    return COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    for start, stop in spans:
        text = text[:start] + " " * (stop - start) + text[stop:]
    return text
