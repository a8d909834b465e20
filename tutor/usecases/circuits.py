"""Use cases on a circuit: those that are jobs, and the pure queries that only borrow a child."""

import secrets
from collections.abc import Mapping
from typing import Any, TypeVar, get_args

import anyio

from curriculum.catalogue import say
from curriculum.course import CORE
from tutor.domain import decisions as decider
from tutor.domain import events
from tutor.failures import child_failure
from tutor.replies import CheckResult, Drawing, JobReply, JobView, RunResult, Validation
from tutor.storage.histories import Ledger
from tutor.usecases.jobs import Jobs, new_job_id, open_job
from tutor.usecases.lessons import earned_hint
from workers import limits
from workers.messages.explanations import Explanation
from workers.messages.pictures import Format, View
from workers.processes.pool import ChildFailed, Pool
from workers.refusal import Json, Refusal, RefusalCode

Result = TypeVar("Result", bound=JobReply)


class Practice:
    def __init__(self, ledger: Ledger, jobs: Jobs, pool: Pool) -> None:
        self._ledger, self._jobs, self._pool = ledger, jobs, pool
        self._learner = ledger.settings.learner

    async def check_exercise(
        self, exercise_id: str, circuit: str, backend: str = "local", wait_seconds: float | None = None
    ) -> CheckResult:
        place = self._ledger.courses.shelf.place(exercise_id)
        async with self._ledger.writing(self._learner) as entry:
            self._ledger.standing(entry.history, place.course).require_open(place.module)
            request = events.ExerciseSubmitted(
                learner=self._learner,
                job_id=new_job_id(),
                course=place.course.name,
                exercise_id=place.id,
                circuit=within_size(circuit),
                backend=backend,
                stamp=entry.stamp(),
            )
            payload = {
                "criteria": place.exercise.criteria.model_dump(mode="json", exclude_defaults=True),
                "seed": secrets.randbits(31),
                "unaided": decider.is_unaided(entry.history, place.id),
                "hint": earned_hint(entry.history, place),
                "why_it_works": place.exercise.why_it_works,
            }
            await open_job(entry, request, payload)
        job = await self._jobs.follow(request.job_id, self._jobs.longest_wait if wait_seconds is None else wait_seconds)
        verdict = answer(job, CheckResult)
        if verdict.progress_updated:
            # Another server may have judged it, and not have written the file yet.
            await self._ledger.publish(self._learner)
        return verdict

    async def run_circuit(
        self,
        circuit: str,
        shots: int = 1024,
        return_statevector: bool = False,
        backend: str = "local",
        seed: int | None = None,
        wait_seconds: float = 20,
    ) -> RunResult:
        request = events.RunRequested(
            learner=self._learner,
            job_id=new_job_id(),
            circuit=within_size(circuit),
            backend=backend,
            shots=shots,
            seed=secrets.randbits(31) if seed is None else seed,
        )
        async with self._ledger.writing(self._learner) as entry:
            await open_job(entry, request, {"return_statevector": return_statevector})
        return answer(await self._jobs.follow(request.job_id, wait_seconds), RunResult)

    async def validate_circuit(self, circuit: str) -> Validation:
        return Validation(**await self.ask("circuits.validate", circuit))

    async def explain_result(
        self, circuit: str, counts: Mapping[str, int] | None = None, statevector: list[list[float]] | None = None
    ) -> Explanation:
        described = self._ledger.courses.shelf.course(CORE).gate_descriptions
        gates = {name: words.model_dump(exclude={"fr", "en"}) for name, words in described.items()}
        return Explanation(
            **await self.ask("teaching.explanation", circuit, gates=gates, counts=counts, statevector=statevector)
        )

    async def visualize(self, circuit: str, view: View, format: Format = "png") -> Drawing:
        return Drawing(**await self.ask("teaching.picture", circuit, view=view, format=format))

    async def ask(self, task: str, circuit: str, /, **arguments: Any) -> Json:
        """A query has no job to come back for, so it ends with the call's own wait."""
        seconds = min(self._jobs.longest_wait, limits.JOB_SECONDS)
        try:
            with anyio.move_on_after(self._jobs.longest_wait):
                return await self._pool.call(task, seconds, circuit=within_size(circuit), **arguments)
            raise ChildFailed("deadline")
        except ChildFailed as failure:
            raise child_failure(failure, seconds) from None


def within_size(circuit: str) -> str:
    if len(circuit.encode(errors="replace")) > limits.SOURCE_BYTES:
        raise Refusal("limit_exceeded", say("argument-source-size", kibibytes=limits.SOURCE_BYTES // 1024))
    return circuit


def answer(job: JobView, shape: type[Result]) -> Result:
    """What the tool that opened the job says of it."""
    if job.result:
        return shape(**job.result)
    if job.error and job.error.code in get_args(RefusalCode):
        raise Refusal.from_plain(job.error.plain())
    return shape(job_id=job.job_id, status=job.status, message=job.message, error=job.error)
