"""What a course's Markdown holds besides words: LaTeX, images, and links to lessons."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from curriculum.catalogue import say

# In base64, this stays under the 1 MB that some chat clients allow a reply.
IMAGE_BYTES = 700_000
MEDIA_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}

# Code and escapes come first, so that nothing is found inside them. Prices such as "$5 or $6" are not LaTeX.
MARKUP = re.compile(
    r"""
      (?P<ticks>`+) .+? (?P=ticks)
    | \\ [$`!\[]
    | \$\$ (?P<display> .+? ) \$\$
    | \$ (?P<inline> (?!\s) (?: \\. | (?!\n\s*\n) [^$\\] )+? (?<!\s) ) \$ (?!\d)
    | (?P<image>!)? \[ (?P<words> (?: [^\[\]] | \[ [^\[\]]* \] )* ) \]
      \( (?P<target> [^()\n"]+? ) (?: [ ] "[^"\n]*" )? \)
    """,
    re.VERBOSE | re.DOTALL,
)
_LESSON = re.compile(r"lesson:(?:(?P<course>[\w.-]+)/)?(?P<module>\d{1,9})-(?P<lesson>\d{1,9})")


class Image(NamedTuple):
    path: str
    """From the course's folder, as the text gives it."""
    description: str


class LessonLink(NamedTuple):
    course: str | None
    """None for the course that holds the link."""
    module_id: int
    lesson_id: int


class UnusableImage(Exception):
    """Its text says why."""


def images(text: str) -> Iterator[Image]:
    return (Image(found["target"], found["words"]) for found in MARKUP.finditer(text) if found["image"])


def link_targets(text: str) -> Iterator[str]:
    return (found["target"] for found in MARKUP.finditer(text) if found["target"] and not found["image"])


def lesson_link(target: str) -> LessonLink | None:
    found = _LESSON.fullmatch(target)
    return LessonLink(found["course"], int(found["module"]), int(found["lesson"])) if found else None


def read_image(folder: Path, path: str) -> tuple[bytes, str]:
    """The content and media type of an image of the course in `folder`. No other file is ever read."""
    try:
        file = (folder / unquote(path)).resolve()
        if "://" in path or not file.is_relative_to(folder.resolve()):
            raise UnusableImage(say("lint-image-outside", path=path))
        if not file.is_file():
            raise UnusableImage(say("lint-image-missing", path=path))
        if file.suffix.lower() not in MEDIA_TYPES or file.stat().st_size > IMAGE_BYTES:
            raise UnusableImage(say("lint-image-kind", path=path, kilobytes=IMAGE_BYTES // 1000))
        return file.read_bytes(), MEDIA_TYPES[file.suffix.lower()]
    # A loop of symbolic links is a RuntimeError, and a null byte a ValueError.
    except (OSError, RuntimeError, ValueError):
        raise UnusableImage(say("lint-image-missing", path=path)) from None
