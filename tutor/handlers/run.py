"""A run on a simulator."""

from eventstore.records import Job
from tutor.domain import events
from tutor.handlers.local import LocalHandler
from tutor.replies import RunResult
from tutor.storage.payloads import RunPayload
from workers.messages.circuits import Simulate


class RunHandler(LocalHandler):
    async def _work(self, claimed: Job) -> None:
        payload = RunPayload.model_validate(claimed.payload)
        request = payload.request
        ran = await self._children.call(
            Simulate(
                circuit=request.circuit,
                inputs=request.inputs,
                backend=request.backend,
                shots=request.shots,
                seed=request.seed,
                return_statevector=payload.return_statevector,
            )
        )
        result = RunResult(
            job_id=claimed.id,
            status="done",
            backend=request.backend,
            shots=request.shots,
            seed=request.seed,
            **dict(ran),
        )
        completed = events.RunCompleted(
            learner=claimed.stream, job_id=claimed.id, result=events.ToldResult(**result.plain())
        )
        async with self._storage.histories.holding(claimed) as (writer, job):
            await writer.close_job(job, completed)
