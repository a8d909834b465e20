"""The matrix of a circuit's gates."""

from curriculum.catalogue import say
from workers import limits
from workers.drawing.tables import table
from workers.explaining.kets import amplitude_text, bits_of, pairs_of
from workers.explaining.operators import gates_of
from workers.explaining.wording import order_text, sentences, split_kets
from workers.messages.pictures import Format, Picture
from workers.program.program import Program
from workers.refusal import Refusal
from workers.simulation.matrices import unitary


def draw_matrix(program: Program, format: Format) -> tuple[Picture, bytes | None]:
    count = program.num_qubits
    if count > limits.MATRIX_QUBITS:
        raise Refusal("limit_exceeded", say("draw-matrix-too-large", qubits=count, limit=limits.MATRIX_QUBITS))
    gates, warnings = gates_of(program)
    matrix = unitary(gates, count)
    picture = Picture(
        view="matrix",
        format=format,
        caption=sentences(say("draw-matrix-caption"), order_text(program.qubit_names)),
        matrix=pairs_of(matrix, 14),
        warnings=warnings,
    )
    kets = [split_kets(f"|{bits_of(index, count)}⟩", program) for index in range(1 << count)]
    entries = [[amplitude_text(complex(entry)) for entry in row] for row in matrix]
    if format == "png":
        from workers.drawing.charts import matrix_png

        return picture, matrix_png(matrix, entries, kets, "\n".join(note.message for note in warnings))
    picture.drawing = table([["", *kets], *([ket, *row] for ket, row in zip(kets, entries, strict=True))])
    return picture, None
