"""A course's formulas, images and links, spelt out for a terminal."""

import re

from curriculum.catalogue import say
from curriculum.prose import MARKUP, lesson_link


def spelt_out(text: str) -> str:
    """For a sentence that is not shown as Markdown."""
    return MARKUP.sub(lambda found: in_words(found) or found[0], text)


def in_words(found: re.Match[str]) -> str | None:
    if formula := found["display"] or found["inline"]:
        # Most commands print no formula, and pylatexenc is slow to import.
        from tutor.cli.display.latex import latex_to_text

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
