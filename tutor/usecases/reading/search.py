"""Searching the lessons. Solutions, keys and the results of examples are not searched."""

from __future__ import annotations

import re
import unicodedata
from array import array
from collections.abc import Iterator
from functools import cache, lru_cache

import anyio.to_thread

from curriculum.catalogue import say
from curriculum.course import Lesson
from curriculum.prose import MARKUP
from tutor.caller import Caller
from tutor.replies import LessonMatch, SearchResult
from tutor.storage.courses import Courses
from tutor.usecases.services import Services
from workers.refusal import Refusal

_MOST_MATCHES = 20
_EXCERPT = 200
_SHORT_WORD = 3
_EMPTY_WORDS = {
    *("le", "la", "les", "l", "un", "une", "de", "du", "des", "d", "et", "en", "est", "ce", "c", "qu", "que", "quoi"),
    *("comment", "pourquoi", "the", "a", "an", "of", "and", "is", "are", "in", "what", "how", "why", "does"),
    *("marche", "fonctionne", "explique", "moi", "work", "works", "explain", "do"),
}
_SPELLINGS = {"œ": "oe", "’": "'", "⟩": ">", "⟨": "<", "−": "-"}


async def search_lessons(services: Services, caller: Caller, query: str) -> SearchResult:
    phrase = " ".join(_folded(query)[0].split())
    if not phrase:
        raise Refusal("invalid_argument", say("quiz-empty-query"))
    # The first search reads every course, which must not hold up other calls.
    ranked = await anyio.to_thread.run_sync(lambda: list(_matches(services.storage.courses, phrase)))
    matches = [match for _, match in sorted(ranked, key=lambda each: each[0], reverse=True)[:_MOST_MATCHES]]
    return SearchResult(matches=matches, message=None if matches else say("quiz-no-match"))


def _matches(courses: Courses, phrase: str) -> Iterator[tuple[tuple[int, ...], LessonMatch]]:
    whole, terms = _pattern(phrase), [_pattern(word) for word in _words(phrase)]
    for course in map(courses.course, courses.offer().courses):
        for module in course.modules:
            for lesson in module.lessons:
                text = _text(lesson)
                (body, places), title = _folded(text), _folded(lesson.title)[0]
                around = f"{title} {_folded(module.title)[0]}"
                if not all(term.search(body) or term.search(around) for term in terms):
                    continue
                found = whole.search(body) or next(filter(None, (term.search(body) for term in terms)), None)
                rank = (
                    sum(bool(each.search(title)) for each in (whole, *terms)),
                    bool(whole.search(body)),
                    sum(len(term.findall(body)) for term in terms),
                )
                excerpt = _excerpt(text, places[found.start()] if found else 0)
                yield (
                    rank,
                    LessonMatch(
                        course=course.name,
                        module_id=module.id,
                        lesson_id=lesson.id,
                        title=lesson.title,
                        excerpt=excerpt,
                    ),
                )


def _words(phrase: str) -> list[str]:
    """Beside other words, `la` and `of` say nothing. A ket is looked for as it is."""
    words = [phrase] if "|" in phrase else re.findall(r"\w+", phrase)
    return [word for word in words if word not in _EMPTY_WORDS] or words or [phrase]


def _pattern(term: str) -> re.Pattern[str]:
    """A long word also finds its other endings."""
    stem = term.removesuffix("s") if len(term) > _SHORT_WORD + 1 else term
    start = r"\b" * term[0].isalnum()
    end = r"\b" * (len(term) <= _SHORT_WORD and term[-1].isalnum())
    return re.compile(start + re.escape(stem) + end)


def _text(lesson: Lesson) -> str:
    parts = [lesson.concept, *(each.prompt for each in lesson.exercises), lesson.explore or ""]
    parts += [skill.title for skill in lesson.skills]
    return " ".join(MARKUP.sub(_on_one_line, " ".join(parts)).replace("**", "").split())


def _on_one_line(markup: re.Match[str]) -> str:
    """A formula stays in its sentence, and a link or an image is only its words."""
    if markup["display"]:
        return f"${markup['display'].strip()}$"
    is_link = markup["image"] or re.match("lesson:|https?://", markup["target"] or "")
    return markup["words"] if is_link else markup[0]


@lru_cache(maxsize=1024)
def _folded(text: str) -> tuple[str, array[int]]:
    """Without case or accents, and where each character came from."""
    pieces = [_plain(character) for character in text]
    return "".join(pieces), array("I", (at for at, piece in enumerate(pieces) for _ in piece))


@cache
def _plain(character: str) -> str:
    letters = unicodedata.normalize("NFKD", character.casefold())
    return "".join(_SPELLINGS.get(letter, letter) for letter in letters if not unicodedata.combining(letter))


def _excerpt(text: str, place: int) -> str:
    """Cut between words, and never inside a formula or code."""
    spaces = MARKUP.sub(lambda markup: "_" * len(markup[0]), text)
    start = spaces.rfind(" ", 0, max(0, place - _EXCERPT // 3)) + 1
    end = spaces.find(" ", max(start + _EXCERPT, place))
    return "…" * (start > 0) + (text[start:] if end < 0 else f"{text[start:end]}…")
