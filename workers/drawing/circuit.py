"""The circuit diagram, cut down until it can be read."""

from collections.abc import Iterator, Sequence
from itertools import islice

from curriculum.catalogue import say
from workers.drawing.wiring import DRAWER_OPTIONS, Item, Marker, circuit_of, items_of
from workers.explaining.wording import sentences
from workers.messages.pictures import Format, Picture
from workers.program.program import Block, Gate, Measure, Program, nested
from workers.refusal import Refusal

_MOST_ITEMS = {"text": 200, "png": 160, "svg": 100}
_MOST_QUBITS = 54
_CHARACTERS = 24_000
_COLUMNS = 100


def draw_circuit(program: Program, format: Format) -> tuple[Picture, bytes | None]:
    if program.num_qubits > _MOST_QUBITS:
        raise Refusal("limit_exceeded", say("draw-too-wide", limit=_MOST_QUBITS))
    every = items_of(program.ops, program)
    items = list(islice(every, _MOST_ITEMS[format]))
    total = len(items) + sum(1 for _ in every)
    while True:
        cut = say("draw-cut-circuit", shown=len(items), total=total) if len(items) < total else ""
        depth = next((item.depth for item in reversed(items) if isinstance(item, Marker)), 0)
        drawing = _drawn([*items, Marker("…", depth)] if cut else items, program, format, cut)
        if isinstance(drawing, bytes) or (drawing is not None and len(drawing) <= _CHARACTERS):
            break
        if not items:
            raise Refusal("limit_exceeded", say("draw-too-wide", limit=_MOST_QUBITS))
        items = items[: int(len(items) * (0.6 if drawing is None else 0.95 * _CHARACTERS / len(drawing)))]
    picture = Picture(view="circuit", format=format, caption=sentences(*_caption(items, program)))
    if cut:
        picture.warnings.append(program.start.notice("shortened", cut))
    if isinstance(drawing, bytes):
        return picture, drawing
    picture.drawing = drawing
    return picture, None


def _drawn(items: Sequence[Item], program: Program, format: Format, footnote: str) -> str | bytes | None:
    """None for an image that is too tall to read."""
    if format == "text":
        circuit = circuit_of(items, program, lambda text, _: text)
        drawing = circuit.draw("text", fold=_COLUMNS, barrier_label_len=_COLUMNS, **DRAWER_OPTIONS)
        return "\n".join(line.rstrip() for line in drawing.lines())
    from workers.drawing.diagram import diagram

    return diagram(items, program, format, footnote)


def _caption(items: Sequence[Item], program: Program) -> Iterator[str]:
    """Only the symbols that this diagram has."""
    gates = [item for item in items if isinstance(item, Gate)]
    yield say("draw-circuit-caption")
    if any(gate.controls or (gate.body is None and gate.name.startswith("c")) for gate in gates):
        yield say("draw-circuit-controls")
    if any(not value for gate in gates for _, value in gate.controls):
        yield say("draw-circuit-negative-controls")
    if any(gate.body is not None for gate in gates):
        yield say("draw-circuit-own-gates")
    if any(gate.powers for gate in gates):
        yield say("draw-circuit-powers")
    if any(isinstance(item, Measure) for item in items):
        yield say("draw-circuit-measurements")
    if any(isinstance(item, Marker) and item.depth for item in items):
        yield say("draw-circuit-conditions")
    if any(isinstance(op, Block) for op in nested(program.ops)):
        yield say("draw-circuit-exits")
    if any(isinstance(op, Gate) and not op.operands for op in nested(program.ops)):
        yield say("draw-circuit-global-phase")
