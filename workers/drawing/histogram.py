"""The probability of each outcome."""

from curriculum.catalogue import percent, say
from workers.drawing.tables import bar, table
from workers.explaining.kets import bits_of
from workers.explaining.simulated import SimulatedCircuit
from workers.explaining.wording import by_register, order_text, sentences
from workers.messages.pictures import Format, Picture
from workers.refusal import Refusal

_BARS = 32
_BARS_OF_LONG_OUTCOMES = 8
_EVERY_OUTCOME_UP_TO = 4  # Bits. An empty place shows which outcome is impossible.


def draw_histogram(simulated: SimulatedCircuit, format: Format) -> tuple[Picture, bytes | None]:
    program, distribution, measures = simulated.program, simulated.distribution, simulated.plan.measures
    if distribution is None:
        raise Refusal("limit_exceeded", say("draw-too-many-branches"))
    width = distribution.width
    limit = _BARS if width <= 64 else _BARS_OF_LONG_OUTCOMES
    top = distribution.top(limit)
    caption = say("draw-histogram-caption-estimated" if simulated.shots else "draw-histogram-caption")
    names = program.bit_names if measures else program.qubit_names
    picture = Picture(view="histogram", format=format, caption=sentences(caption, order_text(names)), probabilities=top)
    notes = picture.warnings
    if not measures:
        notes.append(program.start.notice("no_measurement", say("draw-unmeasured")))
    if simulated.shots:
        notes.append(program.start.notice("estimated", say("draw-estimated", shots=simulated.shots)))
    if len(top) == limit and (rest := 1 - sum(top.values())) > 1e-9:
        picture.other_probability = rest
        notes.append(program.start.notice("shortened", say("draw-cut-outcomes", limit=limit, rest=percent(rest))))
    if width <= _EVERY_OUTCOME_UP_TO:
        top = {bits_of(index, width): 0.0 for index in range(1 << width)} | top
    top = {" ".join(by_register(bits, names)): chance for bits, chance in top.items()}
    footnote = "\n".join(note.message for note in notes)
    if format == "png":
        from workers.drawing.charts import histogram_png

        return picture, histogram_png(top, footnote)
    rows = [(bits, bar(chance), percent(chance)) for bits, chance in top.items()]
    picture.drawing = table([(say("draw-outcome"), say("draw-probability"), ""), *rows])
    if picture.other_probability:
        picture.drawing += "\n" + say("draw-rest", rest=percent(picture.other_probability))
    return picture, None
