"""Submitting an answer, and waiting for its verdict."""

import secrets
from contextlib import suppress

from curriculum.completion import Completion, completion_of
from curriculum.context import GradingContext
from curriculum.course import Exercise
from eventstore.records import StorageError
from tutor.caller import Caller
from tutor.domain import decisions, events
from tutor.replies import CheckResult
from tutor.storage.payloads import CheckPayload
from tutor.usecases.allowances import require_room
from tutor.usecases.circuits import within_size
from tutor.usecases.jobs import new_job_id, reply_of, wait_for
from tutor.usecases.services import Services
from tutor.usecases.syntax import circuits_of, in_syntax
from workers.messages.conversions import CompleteInPython
from workers.refusal import Refusal
from workers.syntax import CourseSyntax, is_python, is_python_gates


async def check_exercise(
    services: Services,
    caller: Caller,
    exercise_id: str,
    circuit: str,
    backend: str = "local",
    inputs: dict[str, str] | None = None,
) -> CheckResult:
    storage, sent = services.storage, services.storage.histories.clock()
    asked = storage.courses.exercise(exercise_id)
    completion = await _completion(services, caller, within_size(circuit), asked.exercise)
    async with storage.histories.writing(caller.learner) as writer:
        # A deadline is held against this, so the waits for a child and for the lock must not count.
        writer.time = sent
        storage.status(writer.history, asked.course).require_open(asked.module)
        await require_room(writer.queue, caller, events.ExerciseSubmitted.kind)
        request = events.ExerciseSubmitted(
            learner=caller.learner,
            job_id=new_job_id(),
            course=asked.course.name,
            exercise_id=asked.id,
            circuit=completion.circuit if completion else circuit,
            inputs=inputs,
            backend=backend,
            stamp=writer.stamp(),
        )
        job = await writer.open_job(
            CheckPayload(
                request=request,
                language=caller.language,
                criteria=asked.exercise.criteria,
                context=GradingContext.of(asked.exercise, asked.course),
                seed=secrets.randbits(31),
                unaided=decisions.is_unaided(writer.history, asked.id),
                hint=decisions.earned_hint(writer.history, asked),
                why_it_works=asked.exercise.why_it_works,
                completion=completion,
            )
        )
    verdict = reply_of(await wait_for(services, caller, job), CheckResult)
    if verdict.progress_updated:
        # Whoever judged it may not have written the progress file yet.
        with suppress(StorageError):
            await storage.histories.publish(caller.learner, await storage.histories.read(caller.learner))
    if verdict.status != "done" or (verdict.passed and "`" not in (verdict.feedback or "")):
        return verdict
    # The verdict speaks the language of the answer, whatever the setting.
    syntax: CourseSyntax = "qiskit" if is_python(circuit) else "openqasm"
    try:
        return await in_syntax(services, caller, verdict, circuits_of(asked.lesson), syntax)
    except Refusal:
        return verdict  # It is stored, and is better told in OpenQASM's words than not at all.


async def _completion(services: Services, caller: Caller, answer: str, exercise: Exercise) -> Completion | None:
    if not is_python(answer):
        return completion_of(answer, exercise.starter, exercise.solution)
    if not is_python_gates(answer):
        return None
    request = CompleteInPython(answer=answer, starter=exercise.starter, solution=exercise.solution)
    return (await services.ask_child(caller, request)).completion
