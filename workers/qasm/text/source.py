"""The text as it was sent, its cleaned form, and the way from a place in one to a place in the other."""

import re
from bisect import bisect_right

from workers.program.program import Site
from workers.qasm.text import cleaning

_QUOTED_CHARACTERS = 240
_UNPRINTABLE = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


def clipped(text: str, length: int = _QUOTED_CHARACTERS) -> str:
    """Text that is short and safe to show: no control character, and nothing that UTF-8 cannot encode."""
    return _UNPRINTABLE.sub("\ufffd", text if len(text) <= length else text[:length] + "…")


class Source:
    """Offsets count in `text`, the cleaned form."""

    def __init__(self, sent: str) -> None:
        self._sent = sent
        self._dropped = [match.start() - count for count, match in enumerate(cleaning.INVISIBLE.finditer(sent))]
        ends = [match.span() for match in cleaning.LINE_END.finditer(sent)]
        self._line_starts = [0, *(stop for _, stop in ends)]
        self._line_stops = [*(start for start, _ in ends), len(sent)]
        self.unfenced = cleaning.unfenced(cleaning.plain_characters(cleaning.INVISIBLE.sub("", sent)))
        self.text = self.unfenced.text

    def site(self, start: int, stop: int) -> Site:
        position = start + bisect_right(self._dropped, start)
        line = bisect_right(self._line_starts, position)
        first, last = self._line_starts[line - 1], self._line_stops[line - 1]
        if position - first > _QUOTED_CHARACTERS and last - first > _QUOTED_CHARACTERS:
            shown = "…" + self._sent[position - _QUOTED_CHARACTERS // 4 : min(last, position + _QUOTED_CHARACTERS)]
        else:
            shown = self._sent[first : min(last, first + _QUOTED_CHARACTERS + 1)]
        return Site(line, position - first + 1, self.quote(start, stop), clipped(shown))

    def quote(self, start: int, stop: int) -> str:
        """That part of the text, on one line and without its comments."""
        text = self.text[start : min(stop, start + 16 * _QUOTED_CHARACTERS)]
        if "\n" in text or "/*" in text:
            text = " ".join(cleaning.COMMENT.sub(" ", text).split())
        return clipped(text)
