"""What the log records. A class's name is its stored type: never rename one, and only add optional fields.

A change that old events could not meet takes a new `SCHEMA_VERSION`, and a step in `read` that upgrades them.
"""

import uuid
from datetime import UTC, datetime
from typing import ClassVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from eventstore.records import Event, NewEvent, Status, StorageError
from tutor.replies import CheckResult, HardwareResult, JobError, RunResult
from workers.refusal import Json, Reply

SCHEMA_VERSION = 1


class Stamp(BaseModel):
    """When a learner acted, as a count of their acts on one computer. A reset covers the counts that it has seen."""

    origin: str
    tick: int = Field(ge=1)


class Fact(Reply):
    model_config = ConfigDict(frozen=True)

    learner: str

    def stored(self, event_id: str | None = None, time: str | None = None, data: Json | None = None) -> NewEvent:
        """An imported fact keeps its id, its time, and the fields that this release does not know."""
        return NewEvent(
            id=event_id or uuid.uuid4().hex,
            type=type(self).__name__,
            schema_version=SCHEMA_VERSION,
            time=time or datetime.now(UTC).isoformat(timespec="milliseconds"),
            data=data or self.plain(),
            job_id=self.job_id if isinstance(self, JobFact) else None,
            closes_job=isinstance(self, Outcome),
        )


class Stamped(Fact):
    stamp: Stamp


class ExerciseFact(Stamped):
    course: str
    exercise_id: str


class JobFact(Fact):
    job_id: str = Field(min_length=1, max_length=100)


class Request(JobFact):
    """Opens a job."""

    kind: ClassVar[str]
    circuit: str
    backend: str


class Outcome(JobFact):
    """Closes a job. Each job has exactly one."""

    closes_as: ClassVar[Status] = "done"


class Failure(Outcome):
    closes_as = "failed"
    error: JobError


class ExerciseSubmitted(Request, ExerciseFact):
    kind = "check"


class Verdict(Outcome, ExerciseFact):
    """Carries its submission's stamp, so that one which arrives after a reset falls under it."""

    seed: int
    criteria_hash: str
    backend: str
    counts: dict[str, int]
    result: CheckResult


class ExercisePassed(Verdict):
    unaided: bool = False
    concepts: list[str] = []


class ExerciseFailed(Verdict):
    pass


class SubmissionRejected(Failure):
    """No verdict: the circuit is invalid, or past a limit."""


class JobFailed(Failure):
    pass


class JobCancelled(Outcome):
    closes_as = "cancelled"
    message: str | None = None


class RunRequested(Request):
    kind = "run"
    shots: int
    seed: int


class RunCompleted(Outcome):
    result: RunResult


class HardwareRunRequested(Request, Stamped):
    kind = "hardware"
    shots: int
    exercise_id: str | None = None


class HardwareSubmissionStarted(JobFact):
    """Stored before anything is sent: from here on, the job is looked for by its tag and never sent blindly."""

    device: str
    instance: str
    tag: str


class HardwareSubmissionDeferred(JobFact):
    """It is certain that IBM has no job, so it may be sent again."""

    reason: str


class HardwareJobSubmitted(JobFact):
    remote_job_id: str
    device: str


class HardwareJobStarted(JobFact):
    pass


class JobCancelRequested(JobFact):
    pass


class HardwareRunCompleted(Outcome, Stamped):
    result: HardwareResult


class HintGiven(ExerciseFact):
    level: int = Field(ge=1, le=100)


class SolutionShown(ExerciseFact):
    pass


class ProgressReset(Fact):
    reset_id: str
    clock: dict[str, int]  # The last tick seen from each origin.
    course: str | None = None
    module: int | None = None
    exercises: list[str] | None = None  # Those of the module at the time.


class ResetUndone(Fact):
    reset_id: str


TYPES: dict[str, type[Fact]] = {
    each.__name__: each
    for each in (
        *(ExerciseSubmitted, ExercisePassed, ExerciseFailed, SubmissionRejected, HintGiven, SolutionShown),
        *(RunRequested, RunCompleted, JobFailed, JobCancelRequested, JobCancelled, ProgressReset, ResetUndone),
        *(HardwareRunRequested, HardwareSubmissionStarted, HardwareSubmissionDeferred, HardwareJobSubmitted),
        *(HardwareJobStarted, HardwareRunCompleted),
    )
}


def read(event: Event) -> Fact:
    if event.type not in TYPES or event.schema_version != SCHEMA_VERSION:
        raise StorageError("newer", f"{event.type} {event.schema_version}")
    try:
        return TYPES[event.type].model_validate(event.data)
    except ValidationError:
        raise StorageError("damaged", f"position {event.position}") from None
