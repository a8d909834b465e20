"""Bloch spheres as PNG."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from qiskit.visualization.bloch import Bloch

from curriculum.catalogue import say
from workers.drawing.canvas import FAINT, add_footnote, drawable, new_figure, png_of
from workers.explaining.kets import decimal_text
from workers.simulation.matrices import Reals

_WIDTH, _HEIGHT = 3.6, 3.9  # Of one sphere with its labels, in inches.
_ARROW = "#d6246e"


def spheres_png(names: Sequence[str], vectors: Reals, notes: Sequence[str], footnote: str) -> bytes:
    rows = math.ceil(len(names) / 4)
    columns = math.ceil(len(names) / rows)
    width, height = max(columns * _WIDTH, 4.5), rows * _HEIGHT
    with new_figure(width, height) as figure:
        # Cropping does not see the labels of 3D axes: this keeps room for them.
        figure.add_artist(Rectangle((0, 0), 1, 1, fill=False, linewidth=0))
        for place, (name, vector, note) in enumerate(zip(names, vectors, notes, strict=True)):
            row, column = divmod(place, columns)
            x, top = (column + 0.5) / columns, 1 - row / rows
            box = (x - 1.35 / width, top - 3.1 / height, 2.55 / width, 2.55 / height)
            _sphere(figure.add_axes(box, projection="3d"), vector)
            length = say("draw-bloch-length", length=decimal_text(round(float(np.linalg.norm(vector)), 3)))
            figure.text(x, top - 0.2 / height, drawable(name), ha="center", size=14, weight="bold")
            figure.text(x, top - 3.4 / height, note, ha="center", size=12 if len(note) < 30 else 10)
            figure.text(x, top - 3.65 / height, length, ha="center", size=10, color=FAINT)
        add_footnote(figure, footnote)
        return png_of(figure, dpi=120 if rows == 1 else 90)


def _sphere(axes: Axes, vector: Reals) -> None:
    sphere = Bloch(axes=axes, font_size=11)
    sphere.xlabel, sphere.ylabel, sphere.zlabel = ["x  |+⟩", "|−⟩"], ["y  |+i⟩", "|−i⟩"], ["z  |0⟩", "|1⟩"]
    sphere.xlpos, sphere.ylpos, sphere.zlpos = [1.6, -1.5], [1.4, -1.3], [1.25, -1.3]
    sphere.sphere_color, sphere.sphere_alpha, sphere.frame_alpha = "#dbe6fb", 0.12, 0.15
    sphere.vector_color, sphere.vector_width, sphere.vector_mutation = [_ARROW], 3, 16
    # A shorter arrow would be all head, and look longer than it is.
    if np.linalg.norm(vector) > 0.15:
        sphere.add_vectors(vector.tolist())
    axes.view_init(elev=20, azim=-65)  # type: ignore[attr-defined]
    sphere.render()
    # Qiskit's sphere has its x along matplotlib's −y.
    x, y, z = vector[1], -vector[0], vector[2]
    axes.plot([0, x, x], [0, y, y], [0, 0, z], color=_ARROW, linestyle=":", linewidth=1)
    axes.plot([x], [y], [z], "o", color=_ARROW, markersize=5 if vector.any() else 9, zorder=10)
