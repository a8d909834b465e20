"""A picture for a chat client that may not show it: the gist in words, and a file to open."""

import hashlib
from base64 import b64decode
from contextlib import suppress
from pathlib import Path

from curriculum.catalogue import percent, say
from tutor.files import write_whole
from tutor.replies import Drawing

_KEPT_FILES = 50
_NAMED_ENTRIES = 8


def describe(drawing: Drawing) -> None:
    """The caption says how to read the picture. This adds what it shows."""
    chances = sorted((drawing.probabilities or {}).items(), key=lambda entry: -entry[1])
    entries = [
        *(f"`{bits}` {percent(chance)}" for bits, chance in chances),
        *(f"|{each.basis}⟩ {each.text}" for each in drawing.amplitudes or ()),
        *(f"{each.title} ({percent(each.probability)})" for each in drawing.branches or ()),
        *(f"({x:z.2f}, {y:z.2f}, {z:z.2f})" for x, y, z in drawing.vectors or ()),
    ]
    if entries:
        listed = "; ".join(entries[:_NAMED_ENTRIES]) + ("; …" if len(entries) > _NAMED_ENTRIES else "")
        drawing.caption = f"{say('picture-shows', view=drawing.view, entries=listed)} {drawing.caption}"
    drawing.caption += " " + say("picture-as-text")


def save(drawing: Drawing, folder: Path) -> None:
    """A picture that cannot be saved is still sent."""
    data = b64decode(drawing.png) if drawing.png else (drawing.drawing or "").encode()
    file = folder / f"{drawing.view}-{hashlib.sha256(data).hexdigest()[:8]}.{drawing.format}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(file, data)
        drawing.path = str(file)
        drawing.caption += " " + say("picture-saved", path=drawing.path)
        ours = [each for kind in ("png", "svg") for each in folder.glob(f"*-{'[0-9a-f]' * 8}.{kind}")]
        for old in sorted(ours, key=lambda each: each.stat().st_mtime)[:-_KEPT_FILES]:
            old.unlink()
