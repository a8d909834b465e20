"""A course's Markdown in a terminal: formulas spelt out, images described, and mathematics never taken for markup."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from rich.markdown import Markdown

from curriculum.catalogue import say
from curriculum.prose import MARKUP, lesson_link

_TIMES = re.compile(r"(?<=[\w)|⟩\]])\*+(?=[\w(|⟨√]|-\d)")


def markdown(text: str) -> Markdown:
    def escaped(found: re.Match[str]) -> str:
        plain = _plain(found)
        return found[0] if plain is None else re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", plain)

    # Without HTML, <Z> is text.
    parser = MarkdownIt(options_update={"html": False}).enable(["strikethrough", "table"])
    parser.inline.ruler.before("emphasis", "times", _times)
    shown = Markdown("", hyperlinks=False, code_theme="ansi_dark")
    shown.parsed = parser.parse(MARKUP.sub(escaped, text))
    return shown


def spelt_out(text: str) -> str:
    """For a sentence that is not shown as Markdown."""
    return MARKUP.sub(lambda found: _plain(found) or found[0], text)


def _plain(found: re.Match[str]) -> str | None:
    if formula := found["display"] or found["inline"]:
        # Most commands print no formula, and pylatexenc is slow to import.
        from tutor.cli.latex import latex_to_text

        return latex_to_text(formula)
    if found["image"]:
        return say("cli-image", description=spelt_out(found["words"]) or found["target"])
    if link := lesson_link(found["target"] or ""):
        words, lesson = spelt_out(found["words"]), f"{link.module_id}-{link.lesson_id}"
        if link.course:
            return say("cli-link-to-course", words=words, lesson=lesson, course=link.course)
        return say("cli-link", words=words, lesson=lesson)
    # q[0](1) is no link.
    is_index = found["target"] and found.string[: found.start()][-1:].isalnum()
    return found[0] if is_index else None


def _times(state: StateInline, silent: bool) -> bool:
    """The stars of 2*pi*k multiply."""
    stars = _TIMES.match(state.src, state.pos)
    if stars:
        state.pending += "" if silent else stars[0]
        state.pos = stars.end()
    return bool(stars)
