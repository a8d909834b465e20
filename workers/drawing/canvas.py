"""Figures that need no display and share no state: pyplot never holds one."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from io import BytesIO

import matplotlib.style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import findfont, get_font

INK = "#22262e"
FAINT = "#6b7280"
ACCENT = "#3b6fd4"

_PNG_BYTES = 500_000
_FONT = "DejaVu Sans"  # Comes with matplotlib, and has kets.
_STYLE = {"font.family": _FONT, "font.size": 11, "text.color": INK, "svg.fonttype": "none", "svg.hashsalt": "tutor"}


@contextmanager
def new_figure(width: float, height: float, mathtext: bool = False) -> Iterator[Figure]:
    """In inches. Whatever the user's matplotlib settings are, they neither apply nor change."""
    with matplotlib.style.context(["default", _STYLE | {"text.parse_math": mathtext}]):
        figure = Figure(figsize=(width, height))
        FigureCanvasAgg(figure)
        yield figure


def drawable(text: str) -> str:
    """Characters that the font lacks are spelt as code points, since empty boxes would all look alike."""
    return "".join(char if char == "\n" or ord(char) in _glyphs() else f"‹{ord(char):X}›" for char in text)


def add_footnote(figure: Figure, text: str) -> None:
    """Below the figure, so that a picture passed around alone still says what it leaves out."""
    if text:
        columns = int(figure.get_figwidth() * 13)
        lines = [line for part in drawable(text).replace("`", "").split("\n") for line in _wrapped(part, columns)]
        figure.text(0.02, -0.08 / figure.get_figheight(), "\n".join(lines), va="top", fontsize=10, color=FAINT)


def png_of(figure: Figure, dpi: float = 120) -> bytes:
    while True:
        buffer = BytesIO()
        figure.savefig(buffer, format="png", dpi=dpi, bbox_inches="tight", pad_inches=0.15, metadata={"Software": None})
        if buffer.tell() < _PNG_BYTES:
            return buffer.getvalue()
        dpi *= 0.75


def _wrapped(text: str, columns: int) -> list[str]:
    for mark in ":;?!":
        text = text.replace(f" {mark}", f"\N{NO-BREAK SPACE}{mark}")
    return textwrap.wrap(text, columns)


@cache
def _glyphs() -> frozenset[int]:
    return frozenset(get_font(findfont(_FONT)).get_charmap())
