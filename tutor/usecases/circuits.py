"""Trying a circuit freely: a run is a job, and the other questions only borrow a child."""

import secrets

from curriculum.catalogue import say
from curriculum.course import CORE
from tutor.caller import Caller
from tutor.domain import events
from tutor.replies import Drawing, RunResult
from tutor.storage.payloads import RunPayload
from tutor.usecases.allowances import require_room
from tutor.usecases.jobs import new_job_id, reply_of, wait_for
from tutor.usecases.services import Services
from tutor.usecases.syntax import in_syntax
from workers import limits
from workers.messages.circuits import Validate, Validation
from workers.messages.conversions import Conversion, Convert, TargetSyntax
from workers.messages.explanations import Comparison, Explanation
from workers.messages.pictures import Format, View
from workers.messages.teaching import CompareCircuits, Draw, Explain
from workers.refusal import Refusal
from workers.syntax import is_python


async def run_circuit(
    services: Services,
    caller: Caller,
    circuit: str,
    shots: int = 1024,
    return_statevector: bool = False,
    backend: str = "local",
    seed: int | None = None,
    wait_seconds: float = 20,
    inputs: dict[str, str] | None = None,
) -> RunResult:
    request = events.RunRequested(
        learner=caller.learner,
        job_id=new_job_id(),
        circuit=within_size(circuit),
        inputs=inputs,
        backend=backend,
        shots=shots,
        seed=secrets.randbits(31) if seed is None else seed,
    )
    payload = RunPayload(request=request, language=caller.language, return_statevector=return_statevector)
    async with services.storage.histories.writing(caller.learner) as writer:
        await require_room(writer.queue, caller, request.kind)
        job = await writer.open_job(payload)
    result = reply_of(await wait_for(services, caller, job, wait_seconds), RunResult)
    if result.status != "done" or result.counts or not is_python(circuit):
        return result
    # With no counts, a warning shows how to measure.
    return await in_syntax(services, caller, result, (), "qiskit")


async def validate_circuit(services: Services, caller: Caller, circuit: str) -> Validation:
    return await services.ask_child(caller, Validate(circuit=within_size(circuit)))


async def explain_result(
    services: Services,
    caller: Caller,
    circuit: str,
    counts: dict[str, float] | None = None,
    statevector: list[list[float]] | None = None,
    initial_state: str | None = None,
    inputs: dict[str, str] | None = None,
) -> Explanation:
    gates = services.storage.courses.course(CORE).gate_descriptions
    request = Explain(
        circuit=within_size(circuit),
        gates=gates,
        counts=counts,
        statevector=statevector,
        initial_state=initial_state,
        inputs=inputs,
    )
    return await services.ask_child(caller, request)


async def compare_circuits(
    services: Services, caller: Caller, circuit: str, other: str, inputs: dict[str, str] | None = None
) -> Comparison:
    request = CompareCircuits(circuit=within_size(circuit), other=within_size(other), inputs=inputs)
    return await services.ask_child(caller, request)


async def visualize(
    services: Services,
    caller: Caller,
    circuit: str,
    view: View,
    format: Format = "png",
    initial_state: str | None = None,
    inputs: dict[str, str] | None = None,
) -> Drawing:
    request = Draw(circuit=within_size(circuit), view=view, format=format, initial_state=initial_state, inputs=inputs)
    drawn = await services.ask_child(caller, request)
    return Drawing(**dict(drawn.picture), png=drawn.png)


async def convert_circuit(services: Services, caller: Caller, circuit: str, to: TargetSyntax) -> Conversion:
    return await services.ask_child(caller, Convert(circuit=within_size(circuit), to=to))


def within_size(circuit: str) -> str:
    if len(circuit.encode(errors="replace")) > limits.SOURCE_BYTES:
        raise Refusal("limit_exceeded", say("argument-source-size", kibibytes=limits.SOURCE_BYTES // 1024))
    return circuit
