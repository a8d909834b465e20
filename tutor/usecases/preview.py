"""Following a circuit as it is built. Nothing is stored."""

from tutor.caller import Caller
from tutor.usecases.circuits import within_size
from tutor.usecases.services import Services
from workers.messages.previews import Preview, PreviewCircuit


async def preview_circuit(
    services: Services,
    caller: Caller,
    circuit: str,
    step: int | None = None,
    details: bool = False,
    inputs: dict[str, str] | None = None,
    initial_state: str | None = None,
) -> Preview:
    request = PreviewCircuit(
        circuit=within_size(circuit), step=step, details=details, inputs=inputs, initial_state=initial_state
    )
    return await services.ask_child(caller, request)
