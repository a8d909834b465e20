"""`visualize`: one view of a circuit, in one format."""

from curriculum.catalogue import say
from workers import limits
from workers.drawing.amplitudes import draw_state
from workers.drawing.bloch import draw_bloch
from workers.drawing.circuit import draw_circuit
from workers.drawing.histogram import draw_histogram
from workers.drawing.matrix import draw_matrix
from workers.explaining.given import read_initial_state
from workers.explaining.kets import ket_text
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import sentences, split_kets, warnings_of
from workers.messages.pictures import Format, Picture, View
from workers.program.program import Program
from workers.refusal import Refusal

_GATE_VIEWS = {"circuit": draw_circuit, "matrix": draw_matrix}
_STATE_VIEWS = {"bloch": draw_bloch, "histogram": draw_histogram, "state": draw_state}


def draw(
    program: Program, view: View, format: Format, initial_state: str | None = None
) -> tuple[Picture, bytes | None]:
    """The reply and, for `png`, the image. Only `png` and `svg` import matplotlib."""
    if format == "svg" and view != "circuit":
        raise Refusal("invalid_argument", say("draw-svg-circuit-only"))
    if not program.num_qubits:
        raise Refusal("invalid_argument", say("draw-no-qubit"))
    if view in _GATE_VIEWS:
        picture, png = _GATE_VIEWS[view](program, format)
        if initial_state:
            picture.warnings.append(program.start.notice("initial_state_ignored", say("draw-initial-ignored")))
    else:
        picture, png = _draw_state_view(program, view, format, initial_state)
    picture.warnings = warnings_of(program, picture.warnings)
    return picture, png


def _draw_state_view(
    program: Program, view: View, format: Format, initial_state: str | None
) -> tuple[Picture, bytes | None]:
    if view != "histogram" and program.num_qubits > limits.SIMULATED_QUBITS:
        raise Refusal("limit_exceeded", say("wide-no-picture", count=program.num_qubits, limit=limits.SIMULATED_QUBITS))
    start, notices = read_initial_state(initial_state, program)
    simulated = SimulatedCircuit(program, start)
    if simulated.branches is None and not simulated.shots and not simulated.wide:
        raise Refusal("limit_exceeded", say("draw-too-costly", qubits=program.num_qubits))
    picture, png = _STATE_VIEWS[view](simulated, format)
    if start is not None:
        picture.caption = sentences(say("draw-initial", state=split_kets(ket_text(start), program)), picture.caption)
    picture.warnings += notices
    return picture, png
