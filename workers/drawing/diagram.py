"""The circuit as PNG or SVG, by Qiskit's matplotlib drawer."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle
from qiskit import QuantumCircuit

from workers.drawing.canvas import ACCENT, add_footnote, drawable, new_figure, png_of
from workers.drawing.svg import svg_of
from workers.drawing.wiring import DRAWER_OPTIONS, Item, Marker, circuit_of
from workers.messages.pictures import Format
from workers.program.program import Program

_COLUMNS = 22
_TALLEST = 56  # In wires, over all folds.
_INCHES = 0.66  # From one wire to the next.
_STYLE = {"name": "iqp", "margin": [1.6, 0.1, 0.1, 0.2], "displaycolor": {"box_": ("#d9ccf5", "#000000")}}
_FIRST_TAG = 0xF0000  # Private-use characters, which `clipped` never lets through.


class _FixedAxes(Axes):
    """The drawer sets the limits itself, and fitting them to each patch would take most of its time."""

    def add_patch(self, p: Patch) -> Patch:
        self.add_artist(p)
        return p


class _Texts:
    """Qiskit reads labels as TeX. So it is given stand-ins of about the same width, swapped once they are placed."""

    def __init__(self) -> None:
        self._real: list[tuple[str, Marker | None]] = []

    def stand_in(self, text: str, marker: Marker | None) -> str:
        self._real.append((drawable(text), marker))
        return chr(_FIRST_TAG + len(self._real) - 1) + re.sub(r"[^A-Za-z0-9()\[\]=,. ]", "o", drawable(text))

    def restore(self, axes: Axes) -> list[tuple[float, float, int]]:
        """Returns where each marker stands and the depth after it, in the circuit's order."""
        markers = {}
        for artist in axes.texts:
            if (tag := ord(max(artist.get_text(), default=" ")) - _FIRST_TAG) >= 0:
                text, marker = self._real[tag]
                artist.set(text=text, parse_math=False, clip_on=False)
                if marker:
                    x, y = artist.get_position()
                    artist.set(y=y + 0.12, color="#1d3f8a")
                    markers[tag] = (x, y, marker.depth)
        return [markers[tag] for tag in sorted(markers)]


def diagram(items: Sequence[Item], program: Program, format: Format, footnote: str) -> str | bytes | None:
    """None if it is too tall to read."""
    texts = _Texts()
    circuit = circuit_of(items, program, texts.stand_in)
    # Depth is a floor on the number of columns, and far cheaper than a drawing.
    if math.ceil(circuit.depth(lambda _: True) / _COLUMNS) * (circuit.num_qubits + 1) > _TALLEST:
        return None
    with new_figure(10, 10, mathtext=True) as figure:
        # The drawer sizes its fonts by the axes it is given, so a first pass finds the size that they need.
        axes = _draw(circuit, figure)
        (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
        if top - bottom > _TALLEST:
            return None
        figure.set_size_inches((right - left) * _INCHES, (top - bottom) * _INCHES)
        axes = _draw(circuit, figure)
        _shade(axes, texts.restore(axes), circuit)
        add_footnote(figure, footnote)
        return svg_of(figure) if format == "svg" else png_of(figure, dpi=130 if right - left < 12 else 100)


def _draw(circuit: QuantumCircuit, figure: Figure) -> Axes:
    figure.clear()
    axes = figure.add_axes(_FixedAxes(figure, (0, 0, 1, 1)))
    circuit.draw("mpl", ax=axes, style=_STYLE, fold=_COLUMNS, barrier_label_len=200, **DRAWER_OPTIONS)
    return axes


def _shade(axes: Axes, markers: list[tuple[float, float, int]], circuit: QuantumCircuit) -> None:
    """Tints what lies inside a condition or a loop, darker with depth, across folds."""
    pitch = circuit.num_qubits + len(circuit.cregs) + 1
    left, right = np.asarray(axes.lines[0].get_xdata())  # The first qubit's wire.
    for (x, y, depth), (end_x, end_y, _) in pairwise(markers):
        first, last = round(-y / pitch), round(-end_y / pitch)
        for fold in range(first, last + 1) if depth else ():
            start, end = x if fold == first else left, end_x if fold == last else right
            corner, alpha = (start, 0.5 - fold * pitch), min(0.1 * depth, 0.4)
            axes.add_patch(
                Rectangle(corner, end - start, -circuit.num_qubits, color=ACCENT, alpha=alpha, lw=0, zorder=0)
            )
