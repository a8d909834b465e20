"""A state's amplitudes with their phases, branch by branch where measurements left several states."""

import math
from collections.abc import Sequence

import numpy as np

from curriculum.catalogue import percent, say
from workers.drawing.tables import bar, table
from workers.explaining.kets import amplitude_text, angle_text, bits_of, largest, phase_of
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import branch_title, heaviest, order_text, sentences, split_kets
from workers.messages.pictures import Amplitude, Branch, Format, Picture
from workers.program.program import Program
from workers.refusal import Refusal
from workers.simulation.branches import NEGLIGIBLE
from workers.simulation.matrices import Complexes

_ROWS = 32
_ROWS_PER_BRANCH = 8
_ARROWS = "→↗↑↖←↙↓↘"


def draw_state(simulated: SimulatedCircuit, format: Format) -> tuple[Picture, bytes | None]:
    program = simulated.program
    if simulated.branches is None:
        raise Refusal("limit_exceeded", say("draw-too-many-branches"))
    caption = say("draw-state-caption-png" if format == "png" else "draw-state-caption-text")
    caption = sentences(caption, say("draw-state-caption"), order_text(program.qubit_names))
    picture = Picture(view="state", format=format, caption=caption)
    if simulated.state is not None:
        state = simulated.state
        indices = range(len(state)) if program.num_qubits <= 4 else largest(np.abs(state) ** 2, _ROWS)
        shown = [_branch(program, state, indices, "", 1)]
        picture.amplitudes, picture.other_probability = shown[0].amplitudes, shown[0].other_probability
    else:
        picture.branches = shown = []
        for index, values, share in heaviest(simulated.branches, program, simulated.slots):
            state = simulated.branches.states[index, 0] / math.sqrt(share)
            indices = largest(np.abs(state) ** 2, _ROWS_PER_BRANCH)
            shown.append(_branch(program, state, indices, branch_title(values, share), share))
        count = len(simulated.branches)
        message = say("draw-mixture", count=count, shown=len(shown), more=count - len(shown))
        picture.warnings.append(program.start.notice("no_single_state", message))
    if cut := next((branch for branch in shown if branch.other_probability), None):
        picture.warnings.append(
            program.start.notice("shortened", say("draw-cut-amplitudes", limit=len(cut.amplitudes)))
        )
    if format == "png":
        from workers.drawing.charts import amplitudes_png

        return picture, amplitudes_png(shown, "\n".join(note.message for note in picture.warnings))
    picture.drawing = "\n\n".join(map(_text, shown))
    return picture, None


def _branch(program: Program, state: Complexes, indices: Sequence[int], title: str, share: float) -> Branch:
    chances = np.abs(state) ** 2
    amplitudes = [_amplitude(program, bits_of(index, program.num_qubits), complex(state[index])) for index in indices]
    chances[indices] = 0
    rest = float(chances.sum()) if chances.max() > NEGLIGIBLE else None
    return Branch(title=title, probability=round(share, 14), amplitudes=amplitudes, other_probability=rest)


def _amplitude(program: Program, basis: str, value: complex) -> Amplitude:
    if abs(value) ** 2 <= NEGLIGIBLE:
        value = 0j
    re, im, phase = (round(part, 14) + 0.0 for part in (value.real, value.imag, phase_of(value)))
    ket = split_kets(f"|{basis}⟩", program)
    return Amplitude(
        basis=basis, ket=ket, re=re, im=im, probability=abs(value) ** 2, phase=phase, text=amplitude_text(value)
    )


def _text(branch: Branch) -> str:
    rows = [
        (say("draw-basis-state"), say("draw-amplitude"), say("draw-size"), say("draw-phase"), say("draw-probability"))
    ]
    for each in branch.amplitudes:
        phase = f"{_ARROWS[round(each.phase * 4 / math.pi) % 8]} {angle_text(each.phase)}" if each.probability else ""
        rows.append((each.ket, each.text, bar(math.sqrt(each.probability)), phase, percent(each.probability)))
    rest = say("draw-rest", rest=percent(branch.other_probability)) if branch.other_probability else ""
    return "\n".join(part for part in (branch.title, table(rows), rest) if part)
