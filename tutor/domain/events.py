"""What the log records. A class's name is its stored type: never rename one.

An optional field may be added freely. A change that stored events could not meet takes one more of that type's
`upcasters`, each of which turns the data of one version into that of the next.
"""

from collections.abc import Callable
from typing import ClassVar, Literal, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from eventstore.records import Json, Status

Mode = Literal["lesson", "practice", "review", "test", "assignment"]
Help = Literal["none", "hints", "solution"]  # The most that may have been seen before an answer.


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def data(self) -> Json:
        return self.model_dump(mode="json", exclude_none=True)


class Event(Record):
    upcasters: ClassVar[tuple[Callable[[Json], Json], ...]] = ()

    learner: str

    @classmethod
    def schema_version(cls) -> int:
        return len(cls.upcasters) + 1

    @classmethod
    def from_version(cls, version: int, data: Json) -> Self:
        for upcast in cls.upcasters[version - 1 :]:
            data = upcast(data)
        return cls.model_validate(data)


class Stamp(Record):
    """The learner's nth act on one computer. A reset covers the counts that it has seen."""

    origin: str
    tick: int = Field(ge=1)


class Told(Record):
    """Something that the learner was told. Only what we rely on is declared: the rest is kept as it came."""

    model_config = ConfigDict(extra="allow")


class ToldError(Told):
    code: str
    message: str


class ToldDiagnosis(Told):
    code: str
    message: str


class ToldResult(Told):
    job_id: str
    status: Status


class ToldVerdict(ToldResult):
    passed: bool | None = None
    diagnosis: ToldDiagnosis | None = None


class ToldVariant(Told):
    """A question as it was drawn, with its key and its slips."""

    number: int
    prompt: str
    circuit: str | None = None


class ToldAnswer(Told):
    feedback: str
    right_answer: str
    misconception: str | None = None
    diagnosis: Json | None = None


class StampedEvent(Event):
    stamp: Stamp


class ExerciseEvent(StampedEvent):
    course: str
    exercise_id: str


class JobEvent(Event):
    job_id: str = Field(min_length=1, max_length=100)


class Request(JobEvent):
    """Opens a job."""

    kind: ClassVar[str]
    circuit: str
    backend: str
    inputs: dict[str, str] | None = None


class Outcome(JobEvent):
    """Closes a job. Each job has exactly one."""

    closes_as: ClassVar[Status] = "done"


class Failure(Outcome):
    closes_as = "failed"
    error: ToldError


class ExerciseSubmitted(Request, ExerciseEvent):
    kind = "check"


class Verdict(Outcome, ExerciseEvent):
    """Carries its submission's stamp, so that one which arrives after a reset falls under it."""

    seed: int
    criteria_hash: str
    backend: str
    counts: dict[str, int]
    result: ToldVerdict


class ExercisePassed(Verdict):
    unaided: bool = False
    concepts: tuple[str, ...] = ()


class ExerciseFailed(Verdict):
    pass


class Pass(Record):
    job_id: str
    stamp: Stamp
    sent: AwareDatetime
    help: Help


class ExerciseRegraded(Event):
    """Of the answers that it has seen, these pass and no others, whatever their verdicts said."""

    exercise_id: str
    clock: dict[str, int]  # The last tick seen from each origin.
    passes: tuple[Pass, ...]

    def has_seen(self, origin: str, tick: int) -> bool:
        return tick <= self.clock.get(origin, 0)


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
    result: ToldResult


class HardwareRunRequested(Request, StampedEvent):
    kind = "hardware"
    shots: int
    exercise_id: str | None = None


class HardwareSubmissionStarted(JobEvent):
    """Stored before anything is sent: from here on, the job is looked for by its tag and never sent blindly."""

    device: str
    instance: str
    tag: str


class HardwareSubmissionDeferred(JobEvent):
    """It is certain that IBM has no job, so it may be sent again."""

    reason: str


class HardwareJobSubmitted(JobEvent):
    remote_job_id: str
    device: str


class HardwareJobStarted(JobEvent):
    pass


class JobCancelRequested(JobEvent):
    pass


class HardwareRunCompleted(Outcome, StampedEvent):
    result: ToldResult


class HintGiven(ExerciseEvent):
    level: int = Field(ge=1, le=100)


class SolutionShown(ExerciseEvent):
    pass


class InTest(Record):
    id: str
    size: int = Field(ge=1)


class QuestionEvent(StampedEvent):
    question_id: str
    course: str = Field(pattern=r"^[^/]+$")
    module: int = Field(ge=1)
    lesson: int
    question: str = Field(pattern=r"^[^/]+$")  # Its id in the lesson.
    skill: str
    mode: Mode
    test: InTest | None = None
    assignment_id: str | None = None


class QuestionAsked(QuestionEvent):
    request: str  # The call that gives it again until it is answered.
    before: bool = False
    variant: ToldVariant


class QuestionAnswered(QuestionEvent):
    """Carries its question's stamp, so that an answer to one asked before a reset falls under it."""

    prompt: str
    circuit: str | None = None
    answer: str
    sent: AwareDatetime | None = None  # Before it waited to be marked: what a deadline is held against.
    correct: bool
    result: ToldAnswer


class ModuleTestClosed(Event):
    """A failed test's result was given, so that the next request starts a new one."""

    test_id: str


class ProgressReset(Event):
    reset_id: str
    clock: dict[str, int]  # The last tick seen from each origin.
    course: str | None = None
    module: int | None = None
    exercises: list[str] | None = None  # Those of the module at the time.


class ResetUndone(Event):
    reset_id: str


TYPES: dict[str, type[Event]] = {
    each.__name__: each
    for each in (
        *(ExerciseSubmitted, ExercisePassed, ExerciseFailed, SubmissionRejected, HintGiven, SolutionShown),
        *(RunRequested, RunCompleted, JobFailed, JobCancelRequested, JobCancelled, ProgressReset, ResetUndone),
        *(HardwareRunRequested, HardwareSubmissionStarted, HardwareSubmissionDeferred, HardwareJobSubmitted),
        *(HardwareJobStarted, HardwareRunCompleted, QuestionAsked, QuestionAnswered, ModuleTestClosed),
        ExerciseRegraded,
    )
}
