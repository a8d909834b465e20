"""A course's Markdown in a terminal, where mathematics is never taken for markup."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from rich.markdown import Markdown

from curriculum.prose import MARKUP
from tutor.cli.display.prose import in_words

_TIMES = re.compile(r"(?<=[\w)|⟩\]])\*+(?=[\w(|⟨√]|-\d)")


def markdown(text: str) -> Markdown:
    def escaped(found: re.Match[str]) -> str:
        plain = in_words(found)
        return found[0] if plain is None else re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", plain)

    # Without HTML, <Z> is text.
    parser = MarkdownIt(options_update={"html": False}).enable(["strikethrough", "table"])
    parser.inline.ruler.before("emphasis", "times", _times)
    shown = Markdown("", hyperlinks=False, code_theme="ansi_dark")
    shown.parsed = parser.parse(MARKUP.sub(escaped, text))
    return shown


def _times(state: StateInline, silent: bool) -> bool:
    """The stars of 2*pi*k multiply."""
    stars = _TIMES.match(state.src, state.pos)
    if stars:
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)
