"""Previewing a circuit for the page."""

from workers.messages.previews import Preview, PreviewCircuit
from workers.previewing.preview import preview
from workers.qasm.loading import load
from workers.refusal import Refusal


def circuit(request: PreviewCircuit) -> Preview:
    """A circuit that does not load is an ordinary result: most texts are one while they are typed."""
    try:
        program = load(request.circuit)
    except Refusal as refusal:
        if not refusal.errors:
            raise
        return Preview(valid=False, errors=refusal.errors)
    return preview(program, request.step, request.details)
