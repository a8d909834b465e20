"""What a job carries: all that a worker of any server needs, even one that lacks the course.

Open jobs are stored, so a field keeps its name, and a new one has a default.
"""

from pydantic import BaseModel, ConfigDict

from curriculum.catalogue import Language
from curriculum.completion import Completion
from curriculum.context import GradingContext
from curriculum.criteria import Criteria
from eventstore.records import Json
from tutor.domain import events
from tutor.replies import CheckResult
from workers.messages.devices import Placement

ANY_DEVICE = "ibm"  # The backend of a hardware request that names no device.


class Payload(BaseModel):
    model_config = ConfigDict(defer_build=True)

    request: events.Request
    language: Language

    def data(self) -> Json:
        return self.model_dump(mode="json", exclude_defaults=True)


class CheckPayload(Payload):
    request: events.ExerciseSubmitted
    criteria: Criteria
    seed: int
    unaided: bool
    hint: str
    why_it_works: str | None = None
    context: GradingContext | None = None
    completion: Completion | None = None


class RunPayload(Payload):
    request: events.RunRequested
    return_statevector: bool


class Doubt(BaseModel):
    """IBM has given the same troubling answer, `looks` times in a row."""

    kind: tuple[str, bool]  # The error that it would end in, and whether IBM is down.
    since: float
    looks: int


class HardwarePayload(Payload):
    request: events.HardwareRunRequested
    account: str
    allow_paid: bool
    criteria: Criteria | None = None
    check: CheckResult | None = None

    # Set before the submission leaves, and cleared only when it is certain that IBM made no job.
    sent_at: float | None = None
    prepared: Placement | None = None
    tries: int = 0  # Submissions that certainly made no job.

    # What IBM has said.
    twins: tuple[str, ...] = ()  # Other jobs that bear this one's tag, and are still to be cancelled.
    started: bool = False
    doubt: Doubt | None = None
    counts: dict[str, int] | None = None

    # How the last step went.
    looked_at: float | None = None
    unconfirmed: bool = False  # Sent, but IBM has not said that it has the job.
    setback: str = ""
    offered: bool = False  # A server that lacks the account left the job to the others.

    # The learner's wishes, which may arrive during a step.
    cancel: bool = False
    # For fresh news. It stays until IBM has been looked at again. The first release may have stored null.
    asked: bool | None = False
