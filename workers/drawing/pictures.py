"""`visualize`: one view of a circuit, in one format."""

from typing import get_args

from curriculum.catalogue import say
from workers.drawing.amplitudes import draw_state
from workers.drawing.bloch import draw_bloch
from workers.drawing.circuit import draw_circuit
from workers.drawing.histogram import draw_histogram
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import warnings_of
from workers.messages.pictures import Format, Picture, View
from workers.program.program import Program
from workers.refusal import Refusal

_STATE_VIEWS = {"bloch": draw_bloch, "histogram": draw_histogram, "state": draw_state}


def draw(program: Program, view: View, format: Format) -> tuple[Picture, bytes | None]:
    """The reply and, for `png`, the image. Only `png` and `svg` import matplotlib."""
    if view not in get_args(View) or format not in get_args(Format):
        raise Refusal("invalid_argument", say("draw-unknown-choice"))
    if format == "svg" and view != "circuit":
        raise Refusal("invalid_argument", say("draw-svg-circuit-only"))
    if not program.num_qubits:
        raise Refusal("invalid_argument", say("draw-no-qubit"))
    if view == "circuit":
        picture, png = draw_circuit(program, format)
    else:
        simulated = SimulatedCircuit(program)
        if simulated.branches is None and not simulated.shots:
            raise Refusal("limit_exceeded", say("draw-too-costly", qubits=program.num_qubits))
        picture, png = _STATE_VIEWS[view](simulated, format)
    picture.warnings = warnings_of(program, picture.warnings)
    return picture, png
