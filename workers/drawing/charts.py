"""The histogram and the amplitudes as PNG."""

import colorsys
import math
import textwrap
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.patches import Circle, Rectangle
from matplotlib.ticker import FuncFormatter

from curriculum.catalogue import percent, say
from workers.drawing.canvas import ACCENT, FAINT, INK, add_footnote, drawable, new_figure, png_of
from workers.explaining.kets import angle_text, decimal_text, phase_of
from workers.messages.pictures import Amplitude, Branch
from workers.simulation.matrices import Complexes

_GRID = "#e3e6eb"
_ROW = 0.42  # Inches.


def histogram_png(chances: Mapping[str, float], footnote: str) -> bytes:
    width, top = len(next(iter(chances))), max(chances.values())
    upright = len(chances) <= 16 and width <= 5
    labels = [textwrap.fill(bits, 64) for bits in chances]
    row = 0.12 + 0.18 * math.ceil(width / 64)
    size = (
        (max(5.5, 1.5 + 0.62 * len(chances)), 4) if upright else (6 + 0.09 * min(width, 64), 1.5 + row * len(chances))
    )
    with new_figure(*size) as figure:
        figure.set_layout_engine("constrained")
        axes = figure.add_subplot()
        places, values = range(len(chances)), list(chances.values())
        if upright:
            bars = axes.bar(places, values, 0.7, color=ACCENT)
            axes.set_ylim(0, top * 1.12)
            _dress(axes.xaxis, axes.yaxis, labels, top)
        else:
            bars = axes.barh(places, values, 0.7, color=ACCENT)
            axes.set(xlim=(0, top * 1.15), ylim=(len(chances) - 0.4, -0.6))
            _dress(axes.yaxis, axes.xaxis, labels, top)
        texts = [_fine_percent(value) if 0 < value < 0.001 else percent(value) for value in values]
        axes.bar_label(bars, texts, padding=3, fontsize=9 if len(chances) > 8 else 11)
        axes.spines[["top", "right"]].set_visible(False)
        axes.set_axisbelow(True)
        axes.set_title(say("draw-histogram-title"), fontweight="bold")
        add_footnote(figure, footnote)
        return png_of(figure)


def _dress(outcomes: Axis, chances: Axis, labels: list[str], top: float) -> None:
    outcomes.set_ticks(range(len(labels)), labels, fontfamily="DejaVu Sans Mono")
    outcomes.set_label_text(say("draw-outcome"))
    chances.set_ticks([tick for tick in chances.get_major_locator()() if 0 <= tick <= min(top * 1.12, 1.001)])
    chances.set_major_formatter(FuncFormatter(lambda value, _: _fine_percent(value)))
    chances.set_label_text(say("draw-probability"))
    chances.grid(True, color=_GRID)


def _fine_percent(chance: float) -> str:
    return say("draw-percent", value=decimal_text(100 * chance))


def amplitudes_png(branches: Sequence[Branch], footnote: str) -> bytes:
    """One row for each basis state. Coordinates are inches, so that dials stay round."""
    amplitudes = [each for branch in branches for each in branch.amplitudes]
    start = max(1.3, 0.5 + 0.105 * len(amplitudes[0].ket) - 0.2)
    value = start + 4.5
    width = value + max(1.2, 0.3 + 0.095 * max(len(each.text) for each in amplitudes)) + 1.3
    rows = sum(len(branch.amplitudes) + bool(branch.title) + bool(branch.other_probability) for branch in branches)
    height = _ROW * (rows + 2.2)
    tallest = max(math.sqrt(each.probability) for each in amplitudes)
    with new_figure(width, height) as figure:
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(-height, 0))
        axes.set_axis_off()
        axes.text(width / 2, -0.25, say("draw-state-title"), ha="center", va="center", size=13, weight="bold")
        y = -1.7 * _ROW
        heads = [say("draw-basis-state"), say("draw-size"), say("draw-phase"), say("draw-amplitude")]
        for x, head in zip((0.1, start, start + 3, value), heads, strict=True):
            axes.text(x, y, head, va="center", color=FAINT)
        axes.text(width - 0.1, y, say("draw-probability"), ha="right", va="center", color=FAINT)
        for branch in branches:
            if branch.title:
                y -= _ROW
                axes.add_patch(Rectangle((0, y - _ROW / 2), width, _ROW, color="#f0f2f6"))
                axes.text(0.1, y, drawable(textwrap.shorten(branch.title, 90, placeholder=" …")), va="center")
            for each in branch.amplitudes:
                y -= _ROW
                axes.axhline(y + _ROW / 2, color=_GRID, linewidth=0.8)
                colour = INK if each.probability else FAINT
                axes.text(0.1, y, each.ket, va="center", size=12, color=colour)
                axes.text(value, y, each.text, va="center", color=colour)
                axes.text(width - 0.1, y, percent(each.probability), ha="right", va="center", color=colour)
                if each.probability:
                    _bar_and_dial(axes, each, start, y, 2.7 / tallest)
            if branch.other_probability:
                y -= _ROW
                axes.text(0.1, y, say("draw-rest", rest=percent(branch.other_probability)), va="center", color=FAINT)
        add_footnote(figure, footnote)
        return png_of(figure)


def _bar_and_dial(axes: Axes, amplitude: Amplitude, x: float, y: float, scale: float) -> None:
    colour = _colour_of(amplitude.phase)
    axes.add_patch(Rectangle((x, y - 0.12), scale * math.sqrt(amplitude.probability), 0.24, color=colour))
    centre, radius = x + 3.17, 0.17
    axes.add_patch(Circle((centre, y), radius, facecolor=(*colour, 0.2), edgecolor=colour))
    tip = centre + radius * math.cos(amplitude.phase), y + radius * math.sin(amplitude.phase)
    style = {"arrowstyle": "-|>", "color": INK, "shrinkA": 0, "shrinkB": 0, "mutation_scale": 9}
    axes.annotate("", tip, (centre, y), arrowprops=style)
    axes.text(centre + 0.28, y, angle_text(amplitude.phase), va="center")


def matrix_png(matrix: Complexes, entries: Sequence[Sequence[str]], kets: Sequence[str], footnote: str) -> bytes:
    """Each entry on a tint: its phase gives the hue, and its size the strength. Coordinates are inches."""
    column = max(0.7, 0.25 + 0.09 * max(len(text) for row in (*entries, kets) for text in row))
    width, height = column * (len(kets) + 1), _ROW * (len(kets) + 2.2)
    with new_figure(width, height) as figure:
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, width), ylim=(-height, 0))
        axes.set_axis_off()
        axes.text(width / 2, -0.25, say("draw-matrix-title"), ha="center", va="center", size=13, weight="bold")
        for row, ket in enumerate(kets):
            y = -(row + 2.7) * _ROW
            axes.text((row + 1.5) * column, -1.7 * _ROW, ket, ha="center", va="center", color=FAINT)
            axes.text(column / 2, y, ket, ha="center", va="center", color=FAINT)
            for place, (entry, text) in enumerate(zip(matrix[row], entries[row], strict=True), 1):
                tint = (*_colour_of(phase_of(entry)), 0.45 * min(abs(entry), 1))
                axes.add_patch(Rectangle((place * column, y - _ROW / 2), column, _ROW, facecolor=tint, edgecolor=_GRID))
                colour = FAINT if text == "0" else INK
                axes.text((place + 0.5) * column, y, text, ha="center", va="center", color=colour)
        add_footnote(figure, footnote)
        return png_of(figure)


def _colour_of(phase: float) -> tuple[float, float, float]:
    """Blue for a positive amplitude, orange for a negative one: apart to colour-blind eyes too."""
    return colorsys.hsv_to_rgb((0.6 + phase / math.tau) % 1, 0.72, 0.86)
