"""Each qubit's Bloch vector, and why it is short when it is."""

from collections.abc import Iterator

import numpy as np

from curriculum.catalogue import say
from workers.drawing.tables import bar, table
from workers.explaining.entanglement import entangled_in, weighted_vectors
from workers.explaining.kets import decimal_text, ket_text
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import named, sentences, short_name
from workers.messages.pictures import Cause, Format, Picture, ShortVector
from workers.simulation.matrices import Reals

_SPHERES = 12
_FULL = 1 - 1e-9
_POLES = {"|+⟩": (1, 0, 0), "|−⟩": (-1, 0, 0), "|+i⟩": (0, 1, 0), "|−i⟩": (0, -1, 0)}


def draw_bloch(simulated: SimulatedCircuit, format: Format) -> tuple[Picture, bytes | None]:
    program = simulated.program
    vectors, own_lengths = _vectors(simulated)
    short = list(_short_vectors(simulated, vectors, own_lengths))
    reasons = [
        say("draw-bloch-why", cause=cause, count=len(qubits), qubits=named(program.qubit_names, qubits))
        for cause in dict.fromkeys(each.cause for each in short)
        if (qubits := [each.qubit for each in short if each.cause == cause])
    ]
    caption = sentences(say("draw-bloch-caption"), *reasons)
    picture = Picture(view="bloch", format=format, caption=caption, vectors=vectors.tolist(), short_vectors=short)
    picture.qubit_names = [short_name(name) for name in program.qubit_names]
    if simulated.shots:
        picture.warnings.append(program.start.notice("estimated", say("draw-estimated", shots=simulated.shots)))
    names = picture.qubit_names
    causes = {each.qubit: say("draw-bloch-cause", cause=each.cause) for each in short}
    notes = [causes.get(qubit) or _state_text(vector) for qubit, vector in enumerate(vectors)]
    if format == "png":
        from workers.drawing.spheres import spheres_png

        if len(names) > _SPHERES:
            picture.warnings.append(program.start.notice("shortened", say("draw-cut-spheres", limit=_SPHERES)))
        notes = [note if qubit in causes else say("draw-bloch-state", state=note) for qubit, note in enumerate(notes)]
        footnote = "\n".join([*reasons, *(note.message for note in picture.warnings)])
        return picture, spheres_png(names[:_SPHERES], vectors[:_SPHERES], notes[:_SPHERES], footnote)
    rows = [(say("draw-qubit"), "x", "y", "z", say("draw-length"), "", say("draw-own-state"))]
    for name, vector, note in zip(names, vectors.round(6), notes, strict=True):
        length = float(np.linalg.norm(vector))
        x, y, z, size = (decimal_text(round(part, 3) + 0.0) for part in (*vector, length))
        rows.append((name, x, y, z, bar(length), size, note))
    picture.drawing = table(rows)
    return picture, None


def _vectors(simulated: SimulatedCircuit) -> tuple[Reals, Reals]:
    """The vectors, and the mean length that each has within a branch."""
    vectors, lengths = np.zeros((simulated.program.num_qubits, 3)), np.zeros(simulated.program.num_qubits)
    total = 0.0
    for part in [simulated.branches] if simulated.branches else simulated.sampled_branches():
        each = weighted_vectors(part.states)
        vectors += each.sum(axis=0)
        lengths += np.linalg.norm(each, axis=2).sum(axis=0)
        total += np.vdot(part.states, part.states).real
    return (vectors / total).round(12) + 0.0, lengths / total


def _short_vectors(simulated: SimulatedCircuit, vectors: Reals, own_lengths: Reals) -> Iterator[ShortVector]:
    """Entanglement shortens a vector within each branch; a measurement, by averaging over branches."""
    lengths = np.linalg.norm(vectors, axis=1)
    entangled = set(range(len(vectors)))
    if simulated.state is None:
        groups = entangled_in(simulated.branches, simulated.slots)[0] if simulated.branches else []
        entangled = {qubit for group in groups for qubit in group}
    for qubit in np.flatnonzero(lengths < _FULL).tolist():
        cause: Cause = "undetermined"
        if own_lengths[qubit] >= _FULL:
            cause = "measurement"
        elif qubit in entangled:
            cause = "both" if lengths[qubit] < own_lengths[qubit] - 1e-9 else "entanglement"
        yield ShortVector(qubit=qubit, length=round(lengths[qubit], 12), cause=cause)


def _state_text(vector: Reals) -> str:
    """The state that a full vector stands for. The sphere knows no global phase."""
    for name, pole in _POLES.items():
        if np.allclose(vector, pole, rtol=0, atol=1e-9):
            return name
    half = np.arctan2(np.hypot(vector[0], vector[1]), vector[2]) / 2
    return ket_text(np.array([np.cos(half), np.exp(1j * np.arctan2(vector[1], vector[0])) * np.sin(half)]))
