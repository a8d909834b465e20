"""Previewing a circuit for the page."""

from workers.messages.previews import Preview, PreviewCircuit
from workers.previewing.preview import preview
from workers.refusal import Refusal
from workers.tasks.loading import load_declared, without_idle_qubits


def circuit(request: PreviewCircuit) -> Preview:
    """A circuit that does not load is an ordinary result: most texts are one while they are typed."""
    try:
        program = load_declared(request.circuit, None, allow_missing_inputs=True)
        names = program.missing_inputs
        # The page may still hold the value of an input that has just been deleted.
        if given := {name: value for name, value in (request.inputs or {}).items() if name in names}:
            program = load_declared(request.circuit, given, allow_missing_inputs=True)
    except Refusal as refusal:
        if not refusal.errors:
            raise
        return Preview(valid=False, errors=refusal.errors)
    result = preview(without_idle_qubits(program), request.step, request.details, request.initial_state)
    result.inputs = list(names)
    return result
