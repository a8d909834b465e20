"""Every sentence a learner reads outside a course, from the Fluent files of `messages/<language>/`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

Language = Literal["fr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
MESSAGES = Path(__file__).with_name("messages")

_SHORT_VALUE = 200
_LONGEST_VALUE = 12_000

_language: ContextVar[Language] = ContextVar("language", default="fr")


def current_language() -> Language:
    return _language.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def say(key: str, /, **values: str | int | float) -> str:
    """The message `key` in the current language. A key's first word names its file: `qasm-empty` is in `qasm.ftl`.

    Numbers are written the language's way (1 024 or 1,024): pass a string for one that belongs to code.
    """
    bundle = _bundle(current_language(), key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    # Fluent refuses a part of a message past 2,500 characters, so long values are put in afterwards.
    long = {name: value for name, value in values.items() if isinstance(value, str) and len(value) > _SHORT_VALUE}
    formatted, errors = bundle.format_pattern(pattern, values | {name: f"\0{name}\0" for name in long})
    if errors:
        raise errors[0]
    text = str(formatted)
    for name, value in long.items():
        text = text.replace(f"\0{name}\0", value if len(value) <= _LONGEST_VALUE else f"{value[:_LONGEST_VALUE]}…")
    return text


def percent(probability: float) -> str:
    """A probability as a percentage, never rounded to an impossibility or a certainty that it is not."""
    if 1e-9 < probability < 0.0005:
        return say("common-percent-below", value=0.1)
    if 1e-9 < 1 - probability < 0.0005:
        return say("common-percent-above", value=99.9)
    return say("common-percent", value=round(abs(100 * float(probability)), 1))


@cache
def _bundle(language: Language, key: str) -> FluentBundle:
    """One message: Fluent's parser is slow, and a command says a few of a file's many. None refers to another."""
    # Imported late: listing the tools needs no sentence, and start-up time is a goal.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(_entries(language, key.partition("-")[0])[key]))
    return bundle


@cache
def _entries(language: Language, topic: str) -> dict[str, str]:
    """The source of each message, by key. Only a key starts a line with a letter."""
    text = (MESSAGES / language / f"{topic}.ftl").read_text(encoding="utf-8")
    return {entry.partition("=")[0].strip(): entry for entry in re.split(r"(?m)^(?=[a-z])", text)}
