"""Asking for a run on a real device. It does not wait for IBM."""

from dataclasses import replace

from curriculum.catalogue import say
from tutor.caller import Caller
from tutor.domain import events
from tutor.replies import HardwareResult
from tutor.storage.payloads import ANY_DEVICE, HardwarePayload
from tutor.usecases.allowances import require_hardware_run
from tutor.usecases.check import check_exercise
from tutor.usecases.circuits import within_size
from tutor.usecases.devices.backends import require_account
from tutor.usecases.jobs import new_job_id
from tutor.usecases.services import Services
from workers.backends.ibm.presence import account_mark
from workers.messages.hardware import Vet
from workers.refusal import Refusal, quoted

_CHECK_SECONDS = 30


async def run_on_hardware(
    services: Services,
    caller: Caller,
    circuit: str,
    backend: str | None = None,
    shots: int = 1024,
    exercise_id: str | None = None,
    inputs: dict[str, str] | None = None,
) -> HardwareResult:
    if backend in ("local", "noisy"):
        raise Refusal("invalid_argument", say("argument-not-hardware", name=backend))
    await require_account(services)
    storage, check, criteria = services.storage, None, None
    if exercise_id is not None:
        check = await check_exercise(
            services, replace(caller, longest_wait=_CHECK_SECONDS), exercise_id, circuit, inputs=inputs
        )
        if not check.passed:
            message = say("job-wrong-not-sent" if check.status == "done" else "job-ungraded-not-sent")
            return HardwareResult(job_id=check.job_id, status=check.status, check=check, message=message)
        criteria = storage.courses.exercise(exercise_id).exercise.criteria
        circuit = check.completed_circuit or circuit
    await services.ask_child(caller, Vet(circuit=within_size(circuit), inputs=inputs))
    async with storage.histories.writing(caller.learner) as writer:
        await require_hardware_run(writer.log, writer.queue, caller, shots)
        request = events.HardwareRunRequested(
            learner=caller.learner,
            job_id=new_job_id(),
            circuit=circuit,
            inputs=inputs,
            backend=quoted(backend.strip()) if backend else ANY_DEVICE,
            shots=shots,
            exercise_id=check.exercise_id if check else None,
            stamp=writer.stamp(),
        )
        await writer.open_job(
            HardwarePayload(
                request=request,
                language=caller.language,
                account=account_mark(),
                allow_paid=storage.settings.allow_paid,
                criteria=criteria,
                check=check,
            )
        )
    # Nothing may fail from here on: a refusal would invite a second request.
    services.runner.take_up(request.job_id)
    return HardwareResult(job_id=request.job_id, status="queued", check=check, message=say("job-hardware-accepted"))
